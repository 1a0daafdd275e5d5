//! Hints: the way from a player's position to the next digit.

use std::ops::ControlFlow;

use super::board::Board;
use super::path::{carry_on, uncancelled};
use super::{NotUnique, PathProgress, Step, Steps};
use crate::{Cancelled, Candidates, DigitSet, Mistakes, Position, Solver};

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

impl Solver {
    /// A hint for a player. It builds on their entries and on the candidates that their pencil marks
    /// rule out, once it has checked both.
    ///
    /// ```
    /// use ninefold::{Grid, Hint, Position, Solver};
    ///
    /// let puzzle: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let mut position = Position::from(puzzle);
    /// while let Hint::Steps(steps) = Solver::new().hint(&position)? {
    ///     let placed = steps.last().and_then(|step| step.placement).unwrap();
    ///     position.entries.set(placed.cell, placed.digit);
    /// }
    /// assert!(position.board().solves(&puzzle));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, position: &Position) -> Result<Hint, NotUnique> {
        uncancelled(self.hint_with(position, carry_on))
    }

    /// [`hint`](Self::hint) with reports of progress, any of which can cancel it.
    pub fn hint_with(
        &self,
        position: &Position,
        mut progress: impl FnMut(PathProgress) -> ControlFlow<()>,
    ) -> Result<Result<Hint, NotUnique>, Cancelled> {
        if let Err(error) = self.require_unique(&position.givens) {
            return Ok(Err(error));
        }
        if let Some(mistakes) = self.mistakes(position).filter(|mistakes| !mistakes.is_empty()) {
            return Ok(Ok(Hint::Mistakes(mistakes)));
        }
        let marks = Candidates::from_fn(|cell| {
            let marks = position.marks.map(|marks| marks[cell]);
            marks.filter(|marks| !marks.is_empty()).unwrap_or(DigitSet::ALL)
        });
        let mut path = Steps::new(Board::new(&position.board()).within(&marks));
        let mut steps = Vec::new();
        while let Some(step) = path.next_with(&mut progress)? {
            let places = step.placement.is_some();
            steps.push(step);
            if places {
                return Ok(Ok(Hint::Steps(steps)));
            }
        }
        Ok(Ok(Hint::Solved))
    }
}
