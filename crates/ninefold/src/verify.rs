//! Verifying answers that came from elsewhere: a model, a student's solver, a data set's column.

use std::array;

use crate::{Cell, CellSet, Grid, Outcome, Puzzle, Solver};

/// What was given as the answer to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer<G = Grid> {
    /// A grid, which may have blanks and need not keep the givens.
    Grid(G),
    /// The claim that the puzzle has no solution.
    Unsolvable,
    /// Nothing.
    Missing,
    /// Something that is not a grid of the puzzle's size.
    Unreadable,
}

/// What an [`Answer`] comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict<Cells = CellSet> {
    /// It is a solution, any of several; or it says that there is none, and there is none.
    Right,
    /// It is not. If the puzzle has one solution, these cells differ from it. Otherwise there is
    /// nothing to compare with, and they are the cells that are blank, contradict a clue, clash or
    /// break a rule. A grid always has some, and a false claim of no solution has none.
    Wrong(Cells),
    /// There was no answer.
    Missing,
    /// The answer could not be read.
    Unreadable,
}

impl<G> From<G> for Answer<G> {
    fn from(grid: G) -> Self {
        Self::Grid(grid)
    }
}

impl<Cells> Verdict<Cells> {
    /// `right`, `wrong`, `missing` or `unreadable`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong(_) => "wrong",
            Self::Missing => "missing",
            Self::Unreadable => "unreadable",
        }
    }
}

impl Solver {
    /// The verdict on an answer, which is usually a [`Grid`].
    ///
    /// ```
    /// use ninefold::{Answer, Cell, Digit, Grid, Solver, Verdict};
    ///
    /// let puzzle: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let (solver, cell) = (Solver::new(), Cell::at(0, 2).unwrap());
    /// let mut answer = solver.solve(&puzzle).unique().unwrap();
    /// assert_eq!(solver.verify(&puzzle, answer), Verdict::Right);
    ///
    /// answer.set(cell, Digit::new(1));
    /// assert_eq!(solver.verify(&puzzle, answer), Verdict::Wrong(cell.into()));
    /// assert_eq!(solver.verify(&puzzle, Answer::Unsolvable).name(), "wrong");
    /// # Ok::<(), ninefold::ParseGridError>(())
    /// ```
    pub fn verify(&self, puzzle: &impl Puzzle, answer: impl Into<Answer>) -> Verdict {
        let answer = answer.into();
        at_sight(puzzle, &answer).unwrap_or_else(|| against(&self.solve(puzzle), puzzle, &answer))
    }

    /// [`verify`](Self::verify) for each puzzle and the answer in the same place. Only the puzzles
    /// whose answers do not solve them are searched.
    ///
    /// # Panics
    ///
    /// If there are not as many answers as puzzles.
    pub fn verify_many<P: Puzzle, A: Into<Answer> + Copy>(
        &self,
        puzzles: &[P],
        answers: &[A],
    ) -> Vec<Verdict> {
        assert_eq!(puzzles.len(), answers.len(), "each puzzle needs one answer");
        let pairs = || puzzles.iter().zip(answers.iter().map(|&answer| answer.into()));
        let known: Vec<_> = pairs().map(|(puzzle, answer)| at_sight(puzzle, &answer)).collect();
        let open = puzzles.iter().zip(&known).filter(|(_, verdict)| verdict.is_none());
        let outcomes = self.solve_many(&open.map(|(&puzzle, _)| puzzle).collect::<Vec<_>>());
        let mut outcomes = outcomes.iter();
        let mut outcome = || outcomes.next().expect("each open puzzle was solved");
        let verdict = |((puzzle, answer), known): (_, Option<_>)| {
            known.unwrap_or_else(|| against(outcome(), puzzle, &answer))
        };
        pairs().zip(known).map(verdict).collect()
    }
}

/// The verdict, if it takes no search.
#[inline]
fn at_sight(puzzle: &impl Puzzle, answer: &Answer) -> Option<Verdict> {
    match answer {
        Answer::Grid(grid) => (puzzle.allows(grid) && is_finished(grid)).then_some(Verdict::Right),
        Answer::Unsolvable => None,
        Answer::Missing => Some(Verdict::Missing),
        Answer::Unreadable => Some(Verdict::Unreadable),
    }
}

/// The verdict on an answer that is not a solution.
fn against(outcome: &Outcome, puzzle: &impl Puzzle, answer: &Answer) -> Verdict {
    match (answer, outcome) {
        (Answer::Grid(grid), Outcome::Unique(solution)) => Verdict::Wrong(differ(grid, solution)),
        (Answer::Grid(grid), _) => {
            let clues = puzzle.to_candidates();
            let is_allowed = |cell| grid.get(cell).is_some_and(|digit| clues[cell].contains(digit));
            let outside = Cell::all().filter(|&cell| !is_allowed(cell)).collect();
            Verdict::Wrong(grid.clashes().iter().fold(outside, |cells, clash| cells | clash.cells))
        }
        (_, Outcome::Unsolvable) => Verdict::Right,
        _ => Verdict::Wrong(CellSet::EMPTY),
    }
}

/// Whether every house has all nine digits. [`Grid::has_clash`] takes about as long as solving.
fn is_finished(grid: &Grid) -> bool {
    let bits: [u16; 81] = array::from_fn(|cell| 1 << grid.0[cell]);
    let (mut columns, mut common) = ([0; 9], u16::MAX);
    for band in bits.as_chunks::<27>().0 {
        let triads: [u16; 9] =
            array::from_fn(|it| band[3 * it] | band[3 * it + 1] | band[3 * it + 2]);
        for at in 0..3 {
            common &= triads[3 * at] | triads[3 * at + 1] | triads[3 * at + 2];
            common &= triads[at] | triads[at + 3] | triads[at + 6];
        }
        columns = array::from_fn(|it| columns[it] | band[it] | band[it + 9] | band[it + 18]);
    }
    columns.iter().fold(common, |common, column| common & column) == 0b11_1111_1110
}

/// The cells in which two grids differ.
fn differ(a: &Grid, b: &Grid) -> CellSet {
    let row = |start: usize| {
        (0..9).fold(0u16, |bits, at| bits | u16::from(a.0[start + at] != b.0[start + at]) << at)
    };
    CellSet::from_bits((0..9).rev().fold(0, |bits, index| bits << 9 | u128::from(row(9 * index))))
}
