//! The recursive search. The whole algorithm is [`Search::fill`].

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Board, OutOfTries, Work};
use crate::Grid;

pub(super) struct Search<'a, Visit> {
    board: Board,
    tries_left: u64,
    work: &'a mut Work,
    visit: Visit,
}

/// Why a search left part of its tree unexplored.
enum Stop {
    SeenEnough,
    OutOfTries,
}

impl<'a, Visit: FnMut(&Grid) -> ControlFlow<()>> Search<'a, Visit> {
    pub fn run(
        board: Board,
        limit: u64,
        work: &'a mut Work,
        visit: Visit,
    ) -> Result<(), OutOfTries> {
        if board.is_hopeless() {
            return Ok(());
        }
        match (Self { board, tries_left: limit, work, visit }).fill(0) {
            Continue(()) | Break(Stop::SeenEnough) => Ok(()),
            Break(Stop::OutOfTries) => Err(OutOfTries { limit }),
        }
    }

    /// Fills the blanks from number `depth` on, in every way that they can be filled.
    ///
    /// A `?` passes a [`Stop`] up through all the calls. Otherwise a call leaves the board as it
    /// found it, which is what lets its caller go on to the next digit.
    fn fill(&mut self, depth: usize) -> ControlFlow<Stop> {
        let Some(&cell) = self.board.blanks.get(depth) else {
            // No blank is left, and every digit fitted when it was placed: this is a solution.
            return (self.visit)(&self.board.grid).map_break(|()| Stop::SeenEnough);
        };
        for digit in self.board.choices[cell] {
            self.count_try()?;
            if self.board.fits(cell, digit) {
                self.board.place(cell, digit);
                self.work.placements += 1;

                self.fill(depth + 1)?;

                self.board.undo(cell, digit);
                self.work.undos += 1;
            }
        }
        // Out of digits: backtrack.
        Continue(())
    }

    fn count_try(&mut self) -> ControlFlow<Stop> {
        if self.tries_left == 0 {
            return Break(Stop::OutOfTries);
        }
        self.tries_left -= 1;
        self.work.tries += 1;
        Continue(())
    }
}
