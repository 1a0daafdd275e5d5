//! The findings of a check on a puzzle of any size and rules.

use std::ops::ControlFlow;

use ninefold::{
    Cancelled, Solver,
    variant::{Clash, Clue, Coord, Diagnosis, Fix, Within},
};
use serde_json::Value;

use super::{
    findings::{Change, Findings, Name, Number, Outcome, Repeat},
    json, line,
    wording::{describe_claim, phrases, shortened},
};
use crate::{
    VerifyReport,
    json::strings,
    picture::{Highlight, Picture},
    prose::{all_of, any_of, by_count},
    variant::{VariantBoard, rule_names},
};

/// What [`CheckReport`](crate::CheckReport) is for a classic puzzle, in the same three forms. It
/// displays as the line that `ninefold check` prints.
///
/// ```
/// use std::ops::ControlFlow::Continue;
///
/// use ninefold_formats::{VariantReport, variant::parse};
///
/// let board = parse(".Shape~4x4.~R1C1_1~R1C3_3~R2C1_3~R3C2_1~R4C4_1~R3C4_3.Cage~9~R4C1~R4C3")?;
/// let report = VariantReport::new(&ninefold::Solver::new(), board, 1000, |_| Continue(()))?;
/// assert_eq!(report.to_string(), "unsolvable suspects cage@r4c1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{}", format!("{} {}", self.status(), self.details()).trim_end())]
#[non_exhaustive]
pub struct VariantReport {
    /// The puzzle that was checked.
    pub board: VariantBoard,
    /// What was found.
    pub diagnosis: Diagnosis,
    /// The clues and rules that a unique puzzle could do without, once they have been
    /// [sought](Self::find_unneeded).
    pub unneeded: Option<Vec<Clue>>,
    /// The verdict on a solution that came with the puzzle.
    pub claim: Option<VerifyReport>,
    rule_names: Vec<Name>,
}

impl VariantReport {
    /// The sentences cut a longer list short.
    #[doc(hidden)]
    pub const LONGEST_LIST: usize = super::wording::LONGEST_LIST;

    /// Checks a puzzle and any solution that came with it, counting solutions up to `limit`.
    /// `progress` is that of [`Solver::diagnose_variant_with`].
    pub fn new(
        solver: &Solver,
        board: VariantBoard,
        limit: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Self, Cancelled> {
        let (puzzle, shape) = (&board.variant, board.variant.shape());
        let diagnosis = solver.diagnose_variant_with(puzzle, limit, &mut progress)?;
        let answer = board.claimed_solution.as_ref().map(|it| it.digits().to_vec().into());
        let verdict = answer.map(|answer| solver.verify_variant_with(puzzle, &answer, progress));
        let claim = verdict.transpose()?.map(VerifyReport::from);
        let name = |(rule, (id, phrase)): (&ninefold::variant::Rule, _)| Name {
            id,
            phrase,
            rule: Some(rule.cells(shape)),
        };
        let rule_names = puzzle.rules().iter().zip(rule_names(puzzle)).map(name).collect();
        Ok(Self { board, diagnosis, unneeded: None, claim, rule_names })
    }

    /// Finds [`unneeded`](Self::unneeded). That takes a search for each clue, so the line leaves it out.
    pub fn find_unneeded(
        &mut self,
        solver: &Solver,
        progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), Cancelled> {
        if let Diagnosis::Unique { givens, redundant, .. } = self.diagnosis {
            let is_minimal = redundant.is_none() && givens == self.board.variant.clues().len();
            self.unneeded = Some(match is_minimal {
                true => Vec::new(),
                false => solver.unneeded_clues_with(&self.board.variant, progress)?,
            });
        }
        Ok(())
    }

    /// `unique`, `multiple`, `unsolvable` or `conflict`.
    pub fn status(&self) -> &'static str {
        self.findings().status()
    }

    /// The line without its first word.
    pub fn details(&self) -> String {
        let claim = self.claim.iter().map(|it| line::claim(it.status(), it.cells()));
        self.findings().details(claim.collect())
    }

    /// The members of a classic report, but for `slips`, and with `unneeded` if that was sought.
    pub fn to_json(&self) -> Value {
        let mut object = self.findings().to_json();
        if let Some(unneeded) = &self.unneeded {
            object["unneeded"] = strings(self.names(unneeded).iter().map(|name| &name.id));
        }
        if let Some(claim) = &self.claim {
            object["claimed_solution"] = json::claim(claim.status(), claim.cells());
        }
        object
    }

    /// The verdict on the puzzle and where to look first.
    pub fn summary(&self) -> Vec<String> {
        let findings = self.findings();
        findings.verdict_sentences().into_iter().chain(findings.blame()).collect()
    }

    /// The whole report in sentences.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = self.summary();
        match &self.unneeded {
            Some(unneeded) => sentences.push(self.describe_unneeded(unneeded)),
            // Every given is needed, but some rule may not be, so "minimal" would say too much.
            None if matches!(self.diagnosis, Diagnosis::Unique { redundant: None, .. })
                && !self.board.variant.rules().is_empty() => {}
            None => sentences.extend(self.findings().remedies()),
        }
        sentences.extend(self.claim.iter().map(|it| describe_claim(it.status(), it.cells())));
        sentences
    }

    fn describe_unneeded(&self, unneeded: &[Clue]) -> String {
        let rules = self.board.variant.rules().len();
        let counts = [(self.board.variant.clues().len() - rules, "clue"), (rules, "rule")];
        let counts = counts.into_iter().filter(|&(count, _)| count > 0);
        let has =
            all_of(counts.map(|(count, it)| format!("{count} {it}{}", by_count(count, "", "s"))));
        let spare = any_of(shortened(phrases(&self.names(unneeded))));
        match unneeded.len() {
            0 => format!("It has {has} and is minimal: every one of them is needed."),
            1 => format!("It has {has}, and could do without {spare}."),
            _ => format!("It has {has}, and could do without any one of these: {spare}."),
        }
    }

    /// The puzzle, with the cells that are likeliest to be at fault marked boldly, and those that are
    /// undecided or less likely marked lightly.
    pub fn picture(&self) -> Picture {
        let cells = |clues: &mut dyn Iterator<Item = Clue>| -> Vec<Coord> {
            let cells = |clue| match clue {
                Clue::Cell(cell) => vec![cell],
                Clue::Rule(index) => self.rule_names[index].rule.clone().unwrap_or_default(),
            };
            clues.flat_map(cells).collect()
        };
        let fixable = cells(&mut self.diagnosis.fixes().iter().map(|fix| fix.clue));
        let (faulty, doubtful) = match &self.diagnosis {
            Diagnosis::Unique { .. } => (Vec::new(), Vec::new()),
            Diagnosis::Multiple { undecided, .. } => (Vec::new(), undecided.clone()),
            Diagnosis::Conflict { clashes, .. } => {
                (clashes.iter().flat_map(|clash| clash.cells.clone()).collect(), Vec::new())
            }
            Diagnosis::Unsolvable { suspects, fixes, incompatible, .. } if fixes.is_empty() => {
                (cells(&mut suspects.iter().chain(incompatible).copied()), Vec::new())
            }
            Diagnosis::Unsolvable { suspects, .. } => {
                (fixable, cells(&mut suspects.iter().copied()))
            }
        };
        let mut picture = Picture::from(&self.board);
        for (cells, how) in [(doubtful, Highlight::Notice), (faulty, Highlight::Wrong)] {
            for cell in cells {
                picture.squares[self.board.variant.shape().index(cell)].highlights = vec![how];
            }
        }
        picture
    }

    fn findings(&self) -> Findings {
        let (outcome, suspects) = match self.diagnosis {
            Diagnosis::Unique { givens, redundant, .. } => {
                (Outcome::Unique { clues: givens, redundant }, Vec::new())
            }
            Diagnosis::Multiple { solutions, limit_reached, ref undecided, .. } => {
                let undecided = undecided.clone();
                (Outcome::Multiple { solutions, limit_reached, undecided }, Vec::new())
            }
            Diagnosis::Unsolvable { ref suspects, ref incompatible, .. } => (
                Outcome::Unsolvable { incompatible: self.names(incompatible) },
                self.names(suspects),
            ),
            Diagnosis::Conflict { ref clashes, ref suspects, .. } => {
                let clashes = clashes.iter().map(|clash| self.repeat(clash)).collect();
                (Outcome::Conflict { clashes }, self.names(suspects))
            }
        };
        let fixes = self.diagnosis.fixes().iter().map(|&fix| self.change(fix)).collect();
        Findings { outcome, suspects, fixes, cells: self.board.variant.allowed().len() }
    }

    fn name(&self, clue: Clue) -> Name {
        match clue {
            Clue::Cell(cell) => Name::plain(cell),
            Clue::Rule(index) => self.rule_names[index].clone(),
        }
    }

    fn names(&self, clues: &[Clue]) -> Vec<Name> {
        clues.iter().map(|&clue| self.name(clue)).collect()
    }

    fn digit(&self, digit: u8) -> Number {
        Number { value: digit.into(), text: self.board.alphabet.symbol(digit) }
    }

    fn change(&self, Fix { clue, value, .. }: Fix) -> Change {
        let puzzle = &self.board.variant;
        let (old, new) = match clue {
            Clue::Cell(cell) => {
                let old = puzzle.allowed()[puzzle.shape().index(cell)].single();
                (old.map(|it| self.digit(it)), value.map(|it| self.digit(it as u8)))
            }
            Clue::Rule(index) => {
                (puzzle.rules()[index].number().map(Into::into), value.map(Into::into))
            }
        };
        Change { clue: self.name(clue), old, new }
    }

    fn repeat(&self, clash: &Clash) -> Repeat {
        let numbered = |kind, index: usize| Name::plain(format!("{kind} {}", index + 1));
        let has_boxes = self.board.variant.shape().boxes().is_some();
        let house = match clash.within {
            Within::Row(index) => numbered("row", index),
            Within::Column(index) => numbered("column", index),
            Within::Region(index) => numbered(if has_boxes { "box" } else { "region" }, index),
            Within::Rule(index) => self.name(Clue::Rule(index)),
        };
        Repeat { house, digit: self.digit(clash.digit), cells: clash.cells.clone() }
    }
}
