//! One step in words: where to look, the technique, or all of it.

use std::fmt;

use ninefold::{Ladder, Reason, Step, Technique};

use super::argument::{argument, name_houses, result};
use super::outline::{Sentence, indented};
use super::{Focus, HintDegree, idea::idea, notation::eureka, title::title};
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
    earlier: &'a [Step],
}

impl<'a> StepReport<'a> {
    /// The report on a step.
    pub fn new(step: &'a Step) -> Self {
        Self { step, earlier: &[] }
    }

    /// The report on the last of some steps, which are numbered from 1. On the human ladder, it names
    /// the step that removed a candidate.
    ///
    /// # Panics
    ///
    /// If there are no steps.
    pub fn last_of(steps: &'a [Step]) -> Self {
        let (step, earlier) = steps.split_last().expect("there is a step to report on");
        Self { step, earlier }
    }

    /// What the step is called. On the human ladder that is its very form, such as `Locked pair`,
    /// `Sashimi X-Wing` or `Unique rectangle, type 4`.
    pub fn title(&self) -> String {
        title(self.step)
    }

    /// The title with the rating, unless the step is of the human ladder, which ratings do not order.
    pub fn heading(&self) -> String {
        match self.step.ladder {
            Ladder::Explainer => format!("{} ({})", self.title(), self.step.rating),
            _ => self.title(),
        }
    }

    /// An alternating chain on one line, in the Eureka notation of the forums.
    pub fn notation(&self) -> Option<String> {
        eureka(self.step)
    }

    /// A type's number would pass for a digit, so a lesser hint names only the technique.
    pub(super) fn title_for(&self, reveal: HintDegree) -> String {
        if reveal == HintDegree::Step { self.title() } else { self.step.technique.title().into() }
    }

    /// The step in one sentence, for a list of alternatives.
    pub(super) fn summary(&self, reveal: HintDegree) -> String {
        match reveal {
            HintDegree::Where => self.look(),
            HintDegree::Technique => {
                format!("{}: look at {}.", self.title_for(reveal), self.region())
            }
            HintDegree::Step => {
                format!("{} in {}: {}.", self.title(), self.region(), result(self.step))
            }
        }
    }

    fn region(&self) -> String {
        let Focus { houses, cells, .. } = Focus::region(self.step);
        if houses.is_empty() { all_of(cells) } else { name_houses(&houses) }
    }

    /// A sentence that says where to look, and names no digit.
    pub fn look(&self) -> String {
        format!("Look at {}.", self.region())
    }

    /// A sentence to follow [`look`](Self::look): the technique and what to search for, but no digit.
    pub fn technique(&self) -> String {
        format!("{}: {}.", self.step.technique.title(), self.idea())
    }

    /// What to search for, as a clause with no capital or full stop.
    pub fn idea(&self) -> &'static str {
        match (&self.step.reason, self.step.technique, self.step.ladder) {
            (Reason::Alternating { .. }, Technique::XChain, _) => {
                "follow one digit through houses where it has two places, to find that one end holds it"
            }
            (Reason::BruteForce, _, Ladder::Human) => "there is no short reason for any digit here",
            (_, technique, _) => idea(technique),
        }
    }

    /// The whole step: the reasoning, then a last sentence with the conclusion.
    pub fn outline(&self) -> Vec<Sentence> {
        let mut outline = argument(self.step, self.earlier);
        outline.push(format!("So {}.", result(self.step)));
        outline.0
    }

    /// The [`outline`](Self::outline) as lines of text, with details indented by two spaces a level.
    /// Any [`notation`](Self::notation) follows as a last detail.
    pub fn sentences(&self) -> Vec<String> {
        let notation = self.notation().map(|chain| format!("  Eureka: {chain}"));
        indented(&self.outline()).into_iter().chain(notation).collect()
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
        write!(f, "{}:", self.title())?;
        self.outline().iter().filter(|it| it.depth == 0).try_for_each(|it| write!(f, " {it}"))?;
        self.notation().map_or(Ok(()), |chain| write!(f, " Eureka: {chain}"))
    }
}
