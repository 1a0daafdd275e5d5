//! A hint as a line, as sentences and as JSON.

use std::fmt;

use ninefold::{Candidate, Hint, Ladder, Mistakes, Step, sorting};
use serde_json::{Value, json};

use super::{HintDegree, StepReport};
use crate::check::describe_mistakes;
use crate::prose::{by_count, grouped, spelled};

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
    is_list: bool,
}

impl<'a> HintReport<'a> {
    /// The report on a hint. Mistakes are always told by cell, with no digit.
    pub fn new(hint: &'a Hint, reveal: HintDegree) -> Self {
        Self { hint, reveal, is_list: false }
    }

    /// Sets whether the steps are a list of alternatives, as those of
    /// [`Tutor::open_steps`](ninefold::Tutor::open_steps) are. Each then takes one sentence.
    #[must_use]
    pub fn with_list(self, is_list: bool) -> Self {
        Self { is_list, ..self }
    }

    /// The report on each step.
    pub fn step_reports(&self) -> impl Iterator<Item = StepReport<'a>> + use<'a> {
        let (steps, is_list) = (self.steps(), self.is_list);
        (0..steps.len())
            .map(move |at| StepReport::last_of(&steps[if is_list { at } else { 0 }..=at]))
    }

    /// The index of the step to lead with. On the human ladder that is the hardest.
    pub fn key_step(&self) -> usize {
        let rank = |step: &Step| match step.ladder {
            Ladder::Human if !self.is_list => {
                step.ladder.techniques().position(|it| it == step.technique)
            }
            _ => None,
        };
        (0..self.steps().len()).rev().max_by_key(|&at| rank(&self.steps()[at])).unwrap_or(0)
    }

    /// What a player should add to their entries to go on from a whole hint: `r3c6-9` for each cell
    /// that loses candidates, and then `r1c6=8`. Removals that the digit itself makes are left out.
    pub fn next_entries(&self) -> Vec<String> {
        let Some(placed) = self.placement().filter(|_| self.reveal == HintDegree::Step) else {
            return vec![];
        };
        let is_moot = |it: &Candidate| {
            it.cell == placed.cell
                || it.digit == placed.digit && it.cell.peers().contains(placed.cell)
        };
        let mut removed: Vec<_> = self.steps().iter().flat_map(|step| &step.eliminations).collect();
        removed.retain(|it| !is_moot(it));
        sorting::sort(&mut removed);
        let by_cell = grouped(removed.iter().map(|it| (it.cell, char::from(it.digit))));
        let removal = |(cell, digits)| format!("{cell}-{}", String::from_iter::<Vec<char>>(digits));
        by_cell.into_iter().map(removal).chain([placed.to_string()]).collect()
    }

    fn placement(&self) -> Option<Candidate> {
        self.steps().last().filter(|_| !self.is_list)?.placement
    }

    /// The opening of a human hint of several steps.
    fn lead(&self, steps: &[Step]) -> String {
        let (key, count) = (self.key_step(), steps.len());
        let place = format!("step {} of {count}", key + 1);
        let title = StepReport::new(&steps[key]).title_for(self.reveal);
        match (self.reveal, self.placement()) {
            (HintDegree::Where, _) => format!("The key to the next digit is {place}."),
            (HintDegree::Step, Some(Candidate { cell, digit })) => {
                format!("Key step: {title} ({place}), which leads to the {digit} in {cell}.")
            }
            _ => format!("Key step: {title} ({place})."),
        }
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
    /// than one step to place a digit, and on the human ladder which is the key.
    pub fn opening(&self) -> Vec<String> {
        match self.hint {
            Hint::Mistakes(mistakes) => ask_to_correct(mistakes),
            Hint::Solved => vec!["The puzzle is solved: every cell is filled and right.".into()],
            Hint::Steps(steps) if self.is_list => vec![match steps.len() {
                0 => "No such step is open here.".into(),
                1 => "One step is open here.".into(),
                count => format!("There are {} steps open here, easiest first.", spelled(count)),
            }],
            Hint::Steps(steps) if steps.len() == 1 => vec![],
            Hint::Steps(steps) if steps.iter().any(|it| it.ladder == Ladder::Human) => {
                vec![self.lead(steps)]
            }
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
        for (index, report) in self.step_reports().enumerate() {
            if self.is_list {
                sentences.push(report.summary(self.reveal));
                continue;
            }
            let mut lines = report.sentences_for(self.reveal);
            if self.reveal == HintDegree::Step {
                lines.insert(0, format!("{}.", report.title()));
            }
            if self.steps().len() > 1 {
                lines[0].insert_str(0, &format!("Step {}: ", index + 1));
            }
            sentences.extend(lines);
        }
        sentences
    }

    /// The hint as a JSON object: `status`, `degree`, `sentences`, then `steps` (see
    /// [`StepReport::to_json`]) and `mistakes`, either of which may be empty, and `next`.
    pub fn to_json(&self) -> Value {
        let step = |report: StepReport| report.to_json(self.reveal);
        let mistakes = if let Hint::Mistakes(it) = self.hint { *it } else { Mistakes::default() };
        json!({
            "status": self.status(),
            "degree": self.reveal.name(),
            "sentences": self.sentences(),
            "steps": self.step_reports().map(step).collect::<Value>(),
            "mistakes": crate::json::mistakes(mistakes),
            "next": self.next_entries(),
        })
    }
}

impl fmt::Display for HintReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.placement() {
            Some(placed) if self.reveal == HintDegree::Step => {
                write!(f, "{placed}")?;
                self.step_reports().try_for_each(|report| write!(f, " {report}"))
            }
            Some(_) => write!(f, "{} {}", self.reveal, self.sentences().join(" ")),
            None => write!(f, "{} {}", self.status(), self.sentences().join(" ")),
        }
    }
}

fn ask_to_correct(mistakes: &Mistakes) -> Vec<String> {
    let mut sentences = describe_mistakes(mistakes);
    let cells = by_count((mistakes.entries | mistakes.marks).len(), "that cell", "those cells");
    // A removed candidate cannot be rubbed out.
    let undo = if mistakes.marks.is_empty() { "Rub out" } else { "Undo what you did in" };
    sentences.push(format!("{undo} {cells}, then ask again."));
    sentences
}
