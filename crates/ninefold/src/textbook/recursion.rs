//! The recursive search. The whole algorithm is [`Recursion::fill`].

use std::ops::ControlFlow::{self, Break, Continue};

use super::worksheet::Worksheet;
use crate::Grid;

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Work {
    /// The digits tested against a cell. A limit counts these.
    pub tries: u64,
    /// The tries that fitted, and so were written in.
    pub placements: u64,
    /// The placements that were taken back.
    pub undos: u64,
    /// The placements in a cell that had other digits to try. That is all of them, but for
    /// [`Method::Fewest`](super::Method::Fewest), which knows when a digit is forced.
    pub guesses: u64,
}

/// The search used up its tries before it had the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("gave up after {limit} tries")]
#[non_exhaustive]
pub struct OutOfTries {
    /// The tries that it was allowed.
    pub limit: u64,
}

pub(super) struct Recursion<'a, Visit> {
    sheet: Worksheet,
    tries_left: u64,
    work: &'a mut Work,
    visit: Visit,
}

/// Why a search left part of its tree unexplored.
enum Stop {
    SeenEnough,
    OutOfTries,
}

impl<'a, Visit: FnMut(&Grid, &Work) -> ControlFlow<()>> Recursion<'a, Visit> {
    pub fn run(
        sheet: Worksheet,
        limit: u64,
        work: &'a mut Work,
        visit: Visit,
    ) -> Result<(), OutOfTries> {
        if sheet.is_hopeless() {
            return Ok(());
        }
        match (Self { sheet, tries_left: limit, work, visit }).fill() {
            Continue(()) | Break(Stop::SeenEnough) => Ok(()),
            Break(Stop::OutOfTries) => Err(OutOfTries { limit }),
        }
    }

    /// Fills the blanks in every way that they can be filled.
    ///
    /// A `?` passes a [`Stop`] up through all the calls. Otherwise a call leaves the board as it
    /// found it, which is what lets its caller go on to the next digit.
    fn fill(&mut self) -> ControlFlow<Stop> {
        let Some(cell) = self.sheet.next_cell() else {
            // No blank is left, and every digit fitted when it was placed: this is a solution.
            return (self.visit)(&self.sheet.grid, self.work).map_break(|()| Stop::SeenEnough);
        };
        for digit in self.sheet.choices(cell) {
            self.count_try()?;
            if self.sheet.fits(cell, digit) {
                self.work.guesses += u64::from(!self.sheet.is_forced(cell));
                self.sheet.place(cell, digit);
                self.work.placements += 1;

                self.fill()?;

                self.sheet.undo(cell, digit);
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
