//! The findings of a check on one board, and their three forms: a line for scripts, JSON for
//! programs and sentences for people. Every front end words a diagnosis through this module.

pub(crate) mod columns;
mod findings;
mod json;
mod line;
mod sentences;
mod slips;
#[cfg(test)]
mod tests;
#[cfg(feature = "variants")]
mod variant;
mod wording;

use ninefold::{CellSet, Diagnosis, Grid, Mistakes, Slip, Solver, Verdict};

pub(crate) use sentences::describe_mistakes;
#[cfg(feature = "variants")]
pub use variant::VariantReport;

use crate::{Board, Invalid};
use findings::Findings;

/// How many slips the sentences name.
const SLIPS_NAMED: usize = 3;

/// All that a check finds out about a board. It displays as the line that `ninefold check` prints.
///
/// ```
/// use ninefold::Solver;
/// use ninefold_formats::{CheckReport, read_one};
///
/// let board = read_one(
///     "55..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
/// )?;
/// let report = CheckReport::new(&Solver::new(), board, CheckReport::DEFAULT_LIMIT);
/// assert!(report.to_string().starts_with("conflict 5 in row 1 at r1c1 r1c2;"));
/// assert_eq!(report.to_json()["status"], "conflict");
/// assert_eq!(report.sentences()[1], "Row 1 and box 1 have 5 twice, in r1c1 and r1c2.");
/// # Ok::<(), ninefold_formats::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{} {}", self.status(), self.details())]
#[non_exhaustive]
pub struct CheckReport {
    /// The board that was checked.
    pub board: Board,
    /// The diagnosis of the puzzle as it was set, without the player's work.
    pub diagnosis: Diagnosis,
    /// The player's mistakes, if there are entries or marks and a solution to check them against.
    pub mistakes: Option<Mistakes>,
    /// The verdict on a solution that came with the puzzle, after [`verify`](Self::verify).
    pub claim: Option<Claim>,
    /// The slips in copying that would explain a faulty puzzle, the likeliest first. A Sukaku has none.
    pub slips: Vec<Slip>,
}

/// The verdict on a solution that came with a puzzle, as in a data set's solution column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// It solves the puzzle.
    Right,
    /// It does not. These cells differ from the puzzle's one solution or, if the puzzle is not
    /// unique, are blank, clash or contradict a clue.
    Wrong(CellSet),
    /// It is not a grid.
    Unreadable,
}

impl CheckReport {
    /// How far to count solutions when the user has not said: enough to tell a puzzle that lacks
    /// one clue from a board that lacks many, and quick enough to check as the user types.
    pub const DEFAULT_LIMIT: u64 = 1000;

    /// Checks a board, counting its solutions up to `limit`.
    pub fn new(solver: &Solver, board: Board, limit: u64) -> Self {
        Self::many(solver, &[board], limit).remove(0)
    }

    /// [`new`](Self::new) for each board, in order, and faster than a call for each.
    pub fn many(solver: &Solver, boards: &[Board], limit: u64) -> Vec<Self> {
        let mut reports = Self::many_without_slips(solver, boards, limit);
        for report in
            reports.iter_mut().filter(|it| !matches!(it.diagnosis, Diagnosis::Unique { .. }))
        {
            if let Board::Position(position) = report.board {
                report.slips = solver.slips(&position.givens);
            }
        }
        reports
    }

    /// [`many`](Self::many) without the search for [`slips`](Self::slips), which the line leaves out.
    pub fn many_without_slips(solver: &Solver, boards: &[Board], limit: u64) -> Vec<Self> {
        let puzzles: Vec<_> = boards.iter().map(Board::clues).collect();
        let report = |(&board, diagnosis): (&Board, Diagnosis)| {
            let mistakes = match board {
                Board::Position(position) if position != position.givens.into() => {
                    solver.mistakes(&position)
                }
                _ => None,
            };
            Self { board, diagnosis, mistakes, claim: None, slips: Vec::new() }
        };
        boards.iter().zip(solver.diagnose_many(&puzzles, limit)).map(report).collect()
    }

    /// Also checks what [`Record::claimed_solution`](crate::Record::claimed_solution) gave.
    pub fn verify(&mut self, solver: &Solver, claimed: Result<Grid, Invalid>) {
        self.claim = Some(match claimed.map(|grid| solver.verify(&self.board.clues(), grid)) {
            Ok(Verdict::Right) => Claim::Right,
            Ok(Verdict::Wrong(cells)) => Claim::Wrong(cells),
            _ => Claim::Unreadable,
        });
    }

    /// `unique`, `multiple`, `unsolvable` or `conflict`.
    pub fn status(&self) -> &'static str {
        match self.diagnosis {
            Diagnosis::Unique { .. } => "unique",
            Diagnosis::Multiple { .. } => "multiple",
            Diagnosis::Unsolvable { .. } => "unsolvable",
            Diagnosis::Conflict { .. } => "conflict",
        }
    }

    /// The cells that are wrong, or likeliest to be. A drawing marks them boldly.
    pub fn faulty_cells(&self) -> CellSet {
        let clues = match &self.diagnosis {
            // With several solutions, many slips are often as likely as each other.
            Diagnosis::Multiple { .. } if self.has_many_likely_slips() => CellSet::EMPTY,
            Diagnosis::Unique { .. } | Diagnosis::Multiple { .. } => self.likely_cells(),
            Diagnosis::Conflict { clashes, .. } => {
                clashes.iter().fold(self.likely_cells(), |cells, clash| cells | clash.cells)
            }
            Diagnosis::Unsolvable { .. } if !self.slips.is_empty() => self.likely_cells(),
            Diagnosis::Unsolvable { suspects, fixes, incompatible, .. } if fixes.is_empty() => {
                *suspects | *incompatible
            }
            Diagnosis::Unsolvable { .. } => self.fixable_cells(),
        };
        let play = self.mistakes.unwrap_or_default();
        clues | play.entries | play.marks | play.incompatible
    }

    /// The other cells that the report points to: undecided ones, and the less likely suspects. A
    /// drawing marks them lightly.
    pub fn doubtful_cells(&self) -> CellSet {
        let cells = match self.diagnosis {
            Diagnosis::Multiple { undecided, .. } => undecided,
            Diagnosis::Unsolvable { suspects, .. } if self.slips.is_empty() => suspects,
            Diagnosis::Unsolvable { .. } | Diagnosis::Conflict { .. } => {
                self.named_slips().iter().fold(self.fixable_cells(), |all, slip| all | slip.cells)
            }
            Diagnosis::Unique { .. } => CellSet::EMPTY,
        };
        cells - self.faulty_cells()
    }

    fn findings(&self) -> Findings {
        Findings::classic(&self.board, &self.diagnosis)
    }

    fn named_slips(&self) -> &[Slip] {
        &self.slips[..self.slips.len().min(SLIPS_NAMED)]
    }

    /// Whether slips that are not named are about as likely as those that are.
    fn has_many_likely_slips(&self) -> bool {
        self.slips.get(SLIPS_NAMED).is_some_and(|slip| slip.is_likely)
    }

    fn likely_cells(&self) -> CellSet {
        self.slips.iter().filter(|slip| slip.is_likely).flat_map(|slip| slip.cells).collect()
    }

    fn fixable_cells(&self) -> CellSet {
        self.diagnosis.fixes().iter().map(|fix| fix.cell).collect()
    }
}

impl Claim {
    /// `right`, `wrong` or `unreadable`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong(_) => "wrong",
            Self::Unreadable => "unreadable",
        }
    }

    fn cells(self) -> CellSet {
        if let Self::Wrong(cells) = self { cells } else { CellSet::EMPTY }
    }
}
