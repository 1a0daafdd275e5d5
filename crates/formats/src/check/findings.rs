//! A diagnosis with its clues named. Classic puzzles and all others are worded from this.

use ninefold::{Cell, CellSet, Diagnosis, Digit, variant::Coord};

use crate::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    pub outcome: Outcome,
    pub suspects: Vec<Name>,
    /// Those of one clue are together.
    pub fixes: Vec<Change>,
    /// The number of cells of the grid.
    pub cells: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Unique { clues: usize, redundant: Option<Coord> },
    Multiple { solutions: u64, limit_reached: bool, undecided: Vec<Coord> },
    Unsolvable { incompatible: Vec<Name> },
    Conflict { clashes: Vec<Repeat> },
}

/// What a clue or a house is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    /// In a line or in JSON: `r1c2`, `row 1` or `cage@r1c1`.
    pub id: String,
    /// In a sentence: `r1c2`, `row 1` or `the cage at r1c1`.
    pub phrase: String,
    /// The cells of a rule, of which a global one has none.
    pub rule: Option<Vec<Coord>>,
}

/// A digit or a rule's number, and how the puzzle writes it.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{text}")]
pub struct Number {
    pub value: i32,
    pub text: String,
}

/// A fix to one clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub clue: Name,
    pub old: Option<Number>,
    /// `None` removes the clue.
    pub new: Option<Number>,
}

/// A clash: a digit that stands more than once in a house or in the cells of a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub house: Name,
    pub digit: Number,
    pub cells: Vec<Coord>,
}

impl Name {
    pub fn plain(name: impl ToString) -> Self {
        Self { id: name.to_string(), phrase: name.to_string(), rule: None }
    }
}

impl From<i32> for Number {
    fn from(value: i32) -> Self {
        Self { value, text: value.to_string() }
    }
}

impl From<Digit> for Number {
    fn from(digit: Digit) -> Self {
        i32::from(digit.get()).into()
    }
}

impl Change {
    pub fn classic(board: &Board, fix: &ninefold::Fix) -> Self {
        let old = if let Board::Position(it) = board { it.givens.get(fix.cell) } else { None };
        Self {
            clue: Name::plain(fix.cell),
            old: old.map(Into::into),
            new: fix.digit.map(Into::into),
        }
    }
}

impl Findings {
    pub fn classic(board: &Board, diagnosis: &Diagnosis) -> Self {
        let coords = |cells: CellSet| cells.iter().map(Coord::from).collect();
        let names = |cells: CellSet| cells.iter().map(Name::plain).collect();
        let (outcome, suspects) = match *diagnosis {
            Diagnosis::Unique { clues, redundant, .. } => {
                (Outcome::Unique { clues, redundant: redundant.map(Coord::from) }, Vec::new())
            }
            Diagnosis::Multiple { solutions, limit_reached, undecided, .. } => {
                let undecided = coords(undecided);
                (Outcome::Multiple { solutions, limit_reached, undecided }, Vec::new())
            }
            Diagnosis::Unsolvable { suspects, incompatible, .. } => {
                (Outcome::Unsolvable { incompatible: names(incompatible) }, names(suspects))
            }
            Diagnosis::Conflict { ref clashes, suspects, .. } => {
                let repeat = |it: &ninefold::Clash| Repeat {
                    house: Name::plain(it.house),
                    digit: it.digit.into(),
                    cells: coords(it.cells),
                };
                (
                    Outcome::Conflict { clashes: clashes.iter().map(repeat).collect() },
                    names(suspects),
                )
            }
        };
        let fixes = diagnosis.fixes().iter().map(|fix| Change::classic(board, fix)).collect();
        Self { outcome, suspects, fixes, cells: Cell::all().len() }
    }

    pub fn status(&self) -> &'static str {
        match self.outcome {
            Outcome::Unique { .. } => "unique",
            Outcome::Multiple { .. } => "multiple",
            Outcome::Unsolvable { .. } => "unsolvable",
            Outcome::Conflict { .. } => "conflict",
        }
    }

    pub fn is_fixable(&self, clue: &Name) -> bool {
        self.fixes.iter().any(|fix| fix.clue == *clue)
    }
}
