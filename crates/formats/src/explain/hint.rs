//! A hint as a line, as sentences and as JSON.

use std::fmt;

use ninefold::{Hint, Mistakes, Step};
use serde_json::{Value, json};

use super::{HintDegree, StepReport};
use crate::check::describe_mistakes;
use crate::prose::{by_count, spelled};

/// A hint in words, giving away as much as was asked for. It displays as the line that `ninefold hint` prints.
///
/// ```
/// use ninefold::{Grid, Solver};
/// use ninefold_formats::{HintDegree, HintReport};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let hint = Solver::new().hint(&puzzle.into())?;
/// assert_eq!(HintReport::new(&hint, HintDegree::Where).sentences(), ["Look at box 2."]);
/// assert!(HintReport::new(&hint, HintDegree::Step).to_string().starts_with("r1c6=8 Hidden single:"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintReport<'a> {
    hint: &'a Hint,
    reveal: HintDegree,
}

impl<'a> HintReport<'a> {
    /// The report on a hint. Mistakes are always told by cell, with no digit.
    pub fn new(hint: &'a Hint, reveal: HintDegree) -> Self {
        Self { hint, reveal }
    }

    /// `steps`, `mistakes` or `solved`.
    pub fn status(&self) -> &'static str {
        match self.hint {
            Hint::Steps(_) => "steps",
            Hint::Mistakes(_) => "mistakes",
            Hint::Solved => "solved",
        }
    }

    /// The steps up to the next placement, or none if there are mistakes or the puzzle is solved.
    pub fn steps(&self) -> &'a [Step] {
        if let Hint::Steps(steps) = self.hint { steps } else { &[] }
    }

    /// What comes before the steps: the mistakes, that the puzzle is solved, or that it takes more
    /// than one step to place a digit.
    pub fn opening(&self) -> Vec<String> {
        match self.hint {
            Hint::Mistakes(mistakes) => ask_to_correct(mistakes),
            Hint::Solved => vec!["The puzzle is solved: every cell is filled and right.".into()],
            Hint::Steps(steps) if steps.len() == 1 => vec![],
            Hint::Steps(steps) => vec![format!(
                "The next digit takes {} steps, and {} candidates.",
                spelled(steps.len()),
                by_count(steps.len() - 1, "the first only removes", "all but the last only remove"),
            )],
        }
    }

    /// The whole hint: the [`opening`](Self::opening), then each step, under a heading if it is
    /// whole. They are laid out as [`StepReport::sentences`] are.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = self.opening();
        for (index, step) in self.steps().iter().enumerate() {
            let mut lines = StepReport::new(step).sentences_for(self.reveal);
            if self.reveal == HintDegree::Step {
                lines.insert(0, format!("{}.", step.technique.title()));
            }
            if self.steps().len() > 1 {
                lines[0].insert_str(0, &format!("Step {}: ", index + 1));
            }
            sentences.extend(lines);
        }
        sentences
    }

    /// The hint as a JSON object: `status`, `degree`, `sentences`, then `steps` (see
    /// [`StepReport::to_json`]) and `mistakes`, either of which may be empty.
    pub fn to_json(&self) -> Value {
        let step = |step| StepReport::new(step).to_json(self.reveal);
        let mistakes = if let Hint::Mistakes(it) = self.hint { *it } else { Mistakes::default() };
        json!({
            "status": self.status(),
            "degree": self.reveal.name(),
            "sentences": self.sentences(),
            "steps": self.steps().iter().map(step).collect::<Value>(),
            "mistakes": crate::json::mistakes(mistakes),
        })
    }
}

impl fmt::Display for HintReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.steps().last().and_then(|step| step.placement) {
            Some(placed) if self.reveal == HintDegree::Step => {
                write!(f, "{placed}")?;
                self.steps().iter().try_for_each(|step| write!(f, " {}", StepReport::new(step)))
            }
            Some(_) => write!(f, "{} {}", self.reveal, self.sentences().join(" ")),
            None => write!(f, "{} {}", self.status(), self.sentences().join(" ")),
        }
    }
}

fn ask_to_correct(mistakes: &Mistakes) -> Vec<String> {
    let mut sentences = describe_mistakes(mistakes);
    let cells = by_count((mistakes.entries | mistakes.marks).len(), "that cell", "those cells");
    sentences.push(format!("Rub out {cells}, then ask again."));
    sentences
}
