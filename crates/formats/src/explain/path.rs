//! A whole path: its steps with runs of singles folded, and a summary of its techniques.

use std::ops::Range;

use ninefold::{Ladder, Rating, Reason, Step, Technique, TechniqueSet, sorting};
use serde_json::{Value, json};

use super::outline::{Outline, Sentence, indented};
use super::{HintDegree, RatingReport, StepReport};

/// This many singles fit a line of 79 columns.
const SINGLES_PER_LINE: usize = 4;

/// The steps that solve a puzzle, in words.
///
/// ```
/// use ninefold::{Grid, Solver};
/// use ninefold_formats::PathReport;
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let steps: Vec<_> = Solver::new().explain(&puzzle)?.collect();
/// let report = PathReport::new(&steps);
/// assert_eq!(report.passages()[0].title, "Steps 1 to 51: Singles (1.2)");
/// assert_eq!(report.summary().iter().map(|tally| tally.steps).sum::<usize>(), 51);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PathReport<'a> {
    steps: &'a [Step],
    folds: bool,
    rating: Option<RatingReport>,
}

/// One step of a path, or a run of singles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// Which of the path's steps, counted from 0.
    pub steps: Range<usize>,
    /// A heading, such as `Step 12: X-Wing (3.2)`.
    pub title: String,
    /// The text, laid out as [`StepReport::sentences`] are.
    pub sentences: Vec<String>,
    /// The same text as data. The placements of a run of singles are its details.
    pub outline: Vec<Sentence>,
}

/// How much a path uses one technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The technique.
    pub technique: Technique,
    /// The number of steps that use it.
    pub steps: usize,
    /// The highest rating among them.
    pub rating: Rating,
}

impl<'a> PathReport<'a> {
    /// The report on a path, with runs of singles folded.
    pub fn new(steps: &'a [Step]) -> Self {
        Self { steps, folds: true, rating: None }
    }

    /// Whether a run of singles makes one passage, or one each.
    #[must_use]
    pub fn with_folding(self, folds: bool) -> Self {
        Self { folds, ..self }
    }

    /// Sets the puzzle's rating, from [`Tutor::rate_with`](ninefold::Tutor::rate_with). Only
    /// Sudoku Explainer's path from the givens can do without, as it comes to that rating itself.
    #[must_use]
    pub fn with_rating(self, rating: RatingReport) -> Self {
        Self { rating: Some(rating), ..self }
    }

    fn ladder(&self) -> Ladder {
        self.steps.first().map_or(Ladder::Explainer, |step| step.ladder)
    }

    /// The path in passages, in order.
    pub fn passages(&self) -> Vec<Passage> {
        let mut done = 0;
        let passage = |run: &[Step]| {
            let steps = done..done + run.len();
            done = steps.end;
            let rating = run.iter().map(|step| step.rating).max().unwrap_or_default();
            if run.len() == 1 {
                let report = StepReport::last_of(&self.steps[..done]);
                let title = format!("Step {done}: {}", report.heading());
                return Passage {
                    steps,
                    title,
                    sentences: report.sentences(),
                    outline: report.outline(),
                };
            }
            let mut title = format!("Steps {} to {done}: Singles", steps.start + 1);
            if self.ladder() == Ladder::Explainer {
                title += &format!(" ({rating})");
            }
            let outline = list(run);
            Passage { steps, title, sentences: indented(&outline), outline }
        };
        let together = |a: &Step, b: &Step| self.folds && is_single(a) && is_single(b);
        self.steps.chunk_by(together).map(passage).collect()
    }

    /// The techniques that the path uses, easiest first.
    pub fn summary(&self) -> Vec<Tally> {
        let tally = |technique| {
            let steps = self.steps.iter().filter(move |step| step.technique == technique);
            let rating = steps.clone().map(|step| step.rating).max()?;
            Some(Tally { technique, steps: steps.count(), rating })
        };
        let mut tallies: Vec<_> = TechniqueSet::ALL.iter().filter_map(tally).collect();
        match self.ladder() {
            Ladder::Explainer => {
                sorting::sort_by_key(&mut tallies, |tally| *tally.technique.ratings().start())
            }
            ladder => sorting::sort_by_key(&mut tallies, |tally| {
                ladder.techniques().position(|it| it == tally.technique)
            }),
        }
        tallies
    }

    /// The rating that was set, or else that which the path comes to.
    pub fn rating(&self) -> RatingReport {
        self.rating.unwrap_or_else(|| RatingReport::Rated(self.steps.iter().collect()))
    }

    /// The path as a JSON object: the members of [`RatingReport::to_json`], then `summary`,
    /// `passages` and `steps` (see [`StepReport::to_json`]).
    pub fn to_json(&self) -> Value {
        let tally = |Tally { technique, steps, rating }| {
            let (name, title, rating) = (technique.name(), technique.title(), f64::from(rating));
            json!({ "technique": name, "title": title, "steps": steps, "rating": rating })
        };
        let passage = |Passage { steps, title, sentences, .. }| {
            let Range { start, end } = steps;
            json!({ "start": start, "end": end, "title": title, "sentences": sentences })
        };
        let step = |end| StepReport::last_of(&self.steps[..end]).to_json(HintDegree::Step);
        let mut object = self.rating().to_json();
        object["summary"] = self.summary().into_iter().map(tally).collect();
        object["passages"] = self.passages().into_iter().map(passage).collect();
        object["steps"] = (1..=self.steps.len()).map(step).collect();
        object
    }

    /// Each step in a few words: its technique, then what it does as a player would enter it, as in
    /// `hidden-single r1c6=8` or `pointing r3c6-9 r3c7-9`.
    pub fn trace(&self) -> Vec<String> {
        let line = |step: &Step| {
            let mut line = step.technique.name().to_owned();
            line.extend(step.placement.map(|placement| format!(" {placement}")));
            for removed in step.eliminations.chunk_by(|a, b| a.cell == b.cell) {
                line += &format!(" {}-", removed[0].cell);
                line.extend(removed.iter().map(|candidate| char::from(candidate.digit)));
            }
            line
        };
        self.steps.iter().map(line).collect()
    }

    /// The members of [`RatingReport::to_json`] but for `sentences`, then [`trace`](Self::trace).
    pub fn to_compact_json(&self) -> Value {
        let mut object = self.rating().to_json();
        object.as_object_mut().and_then(|members| members.shift_remove("sentences"));
        object["trace"] = self.trace().into();
        object
    }
}

fn is_single(step: &Step) -> bool {
    matches!(
        step.technique,
        Technique::FullHouse | Technique::HiddenSingle | Technique::NakedSingle
    )
}

fn list(singles: &[Step]) -> Vec<Sentence> {
    let entry = |step: &Step| {
        let place = match step.reason {
            Reason::FullHouse { house, .. } | Reason::HiddenSingle { house, .. } => {
                house.to_string()
            }
            _ => "cell".into(),
        };
        Some(format!("{} ({place})", step.placement?))
    };
    let entries: Vec<_> = singles.iter().filter_map(entry).collect();
    let mut opening =
        "Fill these in, in order. Each digit has no other place in the row, column or box named"
            .to_owned();
    if singles.iter().any(|step| step.reason == Reason::NakedSingle) {
        opening += ", or is the last candidate of its cell";
    }
    let lines = entries.chunks(SINGLES_PER_LINE).map(|line| {
        let padded: String = line.iter().map(|entry| format!("{entry:19}")).collect();
        padded.trim_end().to_owned()
    });
    let mut outline = Outline::new([opening + "."]);
    outline.nest(Outline::new(lines));
    outline.0
}
