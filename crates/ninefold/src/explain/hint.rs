//! Hints: the way from a player's position to the next digit.

use std::ops::ControlFlow;

use super::{Candidate, Ladder, NotUnique, Obstacle, PathProgress, Step};
use crate::progress::{never_cancel, uncancelled};
use crate::{Cancelled, Candidates, Marking, Mistakes, Position, Solver};

/// What a player should know next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Some entries or pencil marks are wrong, and must be put right first.
    Mistakes(Mistakes),
    /// The easiest way on. The last step places a digit, and any before it remove candidates.
    Steps(Vec<Step>),
    /// The grid is full and right.
    Solved,
}

/// The steps of [`Tutor::hint`](crate::Tutor::hint), of which a solved puzzle has none.
impl From<Vec<Step>> for Hint {
    fn from(steps: Vec<Step>) -> Self {
        if steps.is_empty() { Self::Solved } else { Self::Steps(steps) }
    }
}

impl Position {
    /// Takes a step of a hint. Its eliminations are kept as pencil marks, for later hints to build on.
    /// Marks that are known to be partial cannot hold them, so there they are
    /// [ruled out](Self::rule_out).
    pub fn apply(&mut self, step: &Step) {
        for &Candidate { cell, digit } in &step.eliminations {
            if self.marking == Marking::Partial {
                // Only a given is refused, and it has no candidates to lose.
                _ = self.rule_out(cell, digit.into());
            } else {
                let left = self.written()[cell] & step.marks[cell];
                self.marks_mut()[cell] = left - digit.into();
            }
        }
        if let Some(Candidate { cell, digit }) = step.placement {
            self.enter(cell, digit);
        }
    }
}

impl Solver {
    /// A hint for a player. It builds on their entries and on the candidates that their pencil marks
    /// rule out, once it has checked both. Its steps are Sudoku Explainer's: for the patterns that
    /// players learn, see [`tutor`](Self::tutor).
    ///
    /// ```
    /// use ninefold::{Grid, Hint, Position, Solver};
    ///
    /// let puzzle: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let mut position = Position::from(puzzle);
    /// while let Hint::Steps(steps) = Solver::new().hint(&position)? {
    ///     steps.iter().for_each(|step| position.apply(step));
    /// }
    /// assert!(position.grid().solves(&puzzle));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, position: &Position) -> Result<Hint, NotUnique> {
        uncancelled(self.hint_with(position, never_cancel))
    }

    /// [`hint`](Self::hint) with reports of progress, any of which can cancel it.
    pub fn hint_with(
        &self,
        position: &Position,
        progress: impl FnMut(PathProgress) -> ControlFlow<()>,
    ) -> Result<Result<Hint, NotUnique>, Cancelled> {
        self.hint_sukaku_with(&Candidates::ALL, position, progress)
    }

    /// [`hint`](Self::hint) for a pencil-mark puzzle, or Sukaku, in which each cell must take one of
    /// its `clues`. Any givens of the position are clues as well, so play starts from
    /// [`Position::default`].
    pub fn hint_sukaku(&self, clues: &Candidates, position: &Position) -> Result<Hint, NotUnique> {
        uncancelled(self.hint_sukaku_with(clues, position, never_cancel))
    }

    /// [`hint_sukaku`](Self::hint_sukaku) with reports of progress, any of which can cancel it.
    pub fn hint_sukaku_with(
        &self,
        clues: &Candidates,
        position: &Position,
        progress: impl FnMut(PathProgress) -> ControlFlow<()>,
    ) -> Result<Result<Hint, NotUnique>, Cancelled> {
        let steps = match self.tutor_sukaku(clues, position) {
            Ok(tutor) => tutor.hint_with(Ladder::Explainer, progress)?,
            Err(Obstacle::Mistakes(mistakes)) => return Ok(Ok(Hint::Mistakes(mistakes))),
            Err(Obstacle::NotUnique(error)) => return Ok(Err(error)),
        };
        Ok(Ok(steps.into()))
    }
}
