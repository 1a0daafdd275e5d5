//! One step in words: where to look, the technique, or all of it.

use std::fmt;

use ninefold::Step;

use super::argument::{argument, conclusion, name_houses};
use super::outline::{Sentence, indented};
use super::{Focus, HintDegree, idea::idea};
use crate::prose::all_of;

/// A step in words. It displays as a line: the technique and the reasoning, without its details.
///
/// ```
/// use ninefold::{Grid, Solver};
/// use ninefold_formats::{HintDegree, StepReport};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let step = Solver::new().explain(&puzzle)?.next().unwrap();
/// let report = StepReport::new(&step);
/// assert_eq!(report.look(), "Look at box 2.");
/// assert_eq!(report.technique(), "Hidden single: some digit has only one place left there.");
/// assert_eq!(report.sentences().last().unwrap(), "So r1c6 is 8.");
/// assert_eq!(report.to_json(HintDegree::Step)["placements"][0]["digit"], 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepReport<'a> {
    pub(super) step: &'a Step,
}

impl<'a> StepReport<'a> {
    /// The report on a step.
    pub fn new(step: &'a Step) -> Self {
        Self { step }
    }

    /// A sentence that says where to look, and names no digit.
    pub fn look(&self) -> String {
        let Focus { houses, cells, .. } = Focus::region(self.step);
        format!("Look at {}.", if houses.is_empty() { all_of(cells) } else { name_houses(&houses) })
    }

    /// A sentence to follow [`look`](Self::look): the technique and what to search for, but no digit.
    pub fn technique(&self) -> String {
        format!("{}: {}.", self.step.technique.title(), self.idea())
    }

    /// What to search for, as a clause with no capital or full stop.
    pub fn idea(&self) -> &'static str {
        idea(self.step.technique)
    }

    /// The whole step: the reasoning, then a last sentence with the conclusion.
    pub fn outline(&self) -> Vec<Sentence> {
        let mut outline = argument(self.step);
        outline.push(conclusion(self.step));
        outline.0
    }

    /// The [`outline`](Self::outline) as lines of text, with details indented by two spaces a level.
    pub fn sentences(&self) -> Vec<String> {
        indented(&self.outline())
    }

    /// What a drawing should mark. Below the whole step, that is only where to look.
    pub fn focus(&self, reveal: HintDegree) -> Focus {
        match reveal {
            HintDegree::Where | HintDegree::Technique => Focus::region(self.step),
            HintDegree::Step => Focus::whole(self.step),
        }
    }

    /// The sentences of a hint that gives this much away.
    pub(super) fn sentences_for(&self, reveal: HintDegree) -> Vec<String> {
        match reveal {
            HintDegree::Where => vec![self.look()],
            HintDegree::Technique => vec![self.look(), self.technique()],
            HintDegree::Step => self.sentences(),
        }
    }
}

impl fmt::Display for StepReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.step.technique.title())?;
        self.outline().iter().filter(|it| it.depth == 0).try_for_each(|it| write!(f, " {it}"))
    }
}
