//! The same search without recursion, so that it can stop after any event and go on later.
//!
//! All that a waiting call of the recursive search remembers is its cell and the digit that it is
//! trying. That digit is written on the board, so a stack of cells is enough.

use std::iter::FusedIterator;

use super::{recursion::Work, worksheet::Worksheet};
use crate::{Cell, Digit, Grid};

/// One thing that the search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A digit is tested against a cell. If it fits, the next event places it.
    Try {
        /// The blank that the search is filling.
        cell: Cell,
        /// The digit tested.
        digit: Digit,
        /// A cell in the same row, column or box that already holds the digit; `None` if it fits.
        blocker: Option<Cell>,
    },
    /// A digit is written in, and the search moves on to the next blank.
    Place {
        /// The cell filled.
        cell: Cell,
        /// The digit written.
        digit: Digit,
    },
    /// Everything that could follow a placement has been tried, so it is taken back.
    Undo {
        /// The cell cleared.
        cell: Cell,
        /// The digit that it held.
        digit: Digit,
    },
    /// The board is full, and [`Trace::grid`] is a solution. The search goes on to look for more.
    Solved,
    /// The limit allows no more tries. This is the last event.
    OutOfTries,
}

/// A search in progress, made by [`Backtracker::trace`](super::Backtracker::trace).
///
/// Each `next` takes one step, and the memory used is bounded. The events end when the whole
/// tree has been searched; there are none if the givens clash.
///
/// ```
/// use ninefold::{Grid, textbook::{Backtracker, Event, Method}};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let mut trace = Backtracker::new(Method::Scan).trace(&puzzle);
/// assert!(matches!(trace.next(), Some(Event::Try { blocker: None, .. })));
/// assert!(matches!(trace.next(), Some(Event::Place { .. })));
///
/// trace.find(|&event| event == Event::Solved);
/// assert!(trace.grid().solves(&puzzle));
/// assert_eq!(trace.work().undos, 4_157);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    sheet: Worksheet,
    /// The cells that the search has filled, in that order.
    path: Vec<Cell>,
    next: Next,
    try_limit: u64,
    work: Work,
}

/// Where the recursive search would be in its code.
#[derive(Clone, Copy, Debug)]
enum Next {
    /// At the start of a call.
    Choose,
    /// At the top of the loop, done with the digits up to this one.
    TryAfter(Cell, Option<Digit>),
    Place(Cell, Digit),
    /// Returning to the caller.
    Backtrack,
    Finished,
}

impl Trace {
    pub(super) fn new(sheet: Worksheet, try_limit: u64) -> Self {
        let next = if sheet.is_hopeless() { Next::Finished } else { Next::Choose };
        Self { sheet, path: Vec::new(), next, try_limit, work: Work::default() }
    }

    /// The board after the last event.
    pub fn grid(&self) -> Grid {
        self.sheet.grid
    }

    /// How many of the search's own digits are on the board: its depth in the tree.
    pub fn depth(&self) -> usize {
        self.path.len()
    }

    /// The work done so far.
    pub fn work(&self) -> Work {
        self.work
    }

    fn choose(&mut self) -> Option<Event> {
        let Some(cell) = self.sheet.next_cell() else {
            self.next = Next::Backtrack;
            return Some(Event::Solved);
        };
        self.try_after(cell, None)
    }

    fn try_after(&mut self, cell: Cell, last: Option<Digit>) -> Option<Event> {
        let Some(digit) = self.sheet.choices(cell).iter().find(|&digit| Some(digit) > last) else {
            return self.backtrack();
        };
        if self.work.tries == self.try_limit {
            self.next = Next::Finished;
            return Some(Event::OutOfTries);
        }
        self.work.tries += 1;
        if self.sheet.fits(cell, digit) {
            self.next = Next::Place(cell, digit);
            Some(Event::Try { cell, digit, blocker: None })
        } else {
            self.next = Next::TryAfter(cell, Some(digit));
            Some(Event::Try { cell, digit, blocker: self.sheet.scan(cell, digit) })
        }
    }

    fn place(&mut self, cell: Cell, digit: Digit) -> Event {
        self.work.guesses += u64::from(!self.sheet.is_forced(cell));
        self.sheet.place(cell, digit);
        self.work.placements += 1;
        self.path.push(cell);
        self.next = Next::Choose;
        Event::Place { cell, digit }
    }

    /// Takes back the last placement. With none to take back, the search is over.
    fn backtrack(&mut self) -> Option<Event> {
        self.next = Next::Finished;
        let cell = self.path.pop()?;
        let digit = self.sheet.grid.get(cell)?;
        self.sheet.undo(cell, digit);
        self.work.undos += 1;
        self.next = Next::TryAfter(cell, Some(digit));
        Some(Event::Undo { cell, digit })
    }
}

impl Iterator for Trace {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        match self.next {
            Next::Choose => self.choose(),
            Next::TryAfter(cell, last) => self.try_after(cell, last),
            Next::Place(cell, digit) => Some(self.place(cell, digit)),
            Next::Backtrack => self.backtrack(),
            Next::Finished => None,
        }
    }
}

impl FusedIterator for Trace {}
