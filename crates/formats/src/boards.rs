//! Many boards, arranged for the engine's `_many` calls.

use std::{borrow::Cow, ops::Range};

use ninefold::{Candidates, Grid};

use crate::{Batch, Board};

/// Boards sorted into the two kinds of slice that the engine takes: grids and Sukakus. Asking about
/// a slice is several times faster than asking about each board.
///
/// ```
/// use ninefold::{Candidates, Grid, Solver};
/// use ninefold_formats::{Board, jobs::Boards};
///
/// let mut boards = Boards::default();
/// boards.push(Board::Sukaku(Candidates::EMPTY));
/// boards.push_grid(Grid::EMPTY);
/// let solver = Solver::new();
/// let counts = boards.ask(|grids| solver.count_many(grids, 5), |rest| solver.count_many(rest, 5));
/// assert_eq!(counts, [0, 5]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Boards<'a> {
    grids: Cow<'a, [Grid]>,
    sukakus: Vec<Candidates>,
    /// The place of each Sukaku among all the boards.
    places: Vec<usize>,
}

impl<'a> Boards<'a> {
    /// No boards, with room for this many grids.
    pub fn with_capacity(grids: usize) -> Self {
        Self { grids: Vec::with_capacity(grids).into(), ..Self::default() }
    }

    /// The boards of these records, but for the damaged ones. The grids are borrowed.
    ///
    /// # Panics
    ///
    /// If the range ends beyond the batch.
    pub fn from_records(batch: &'a Batch, range: Range<usize>) -> Self {
        let records = || range.clone().map(|index| batch.record(index));
        let first = records().find_map(|record| record.grid_index());
        let last = records().rev().find_map(|record| record.grid_index());
        let grids = first.zip(last).map_or(&[][..], |(first, last)| &batch.grids()[first..=last]);
        let mut boards = Self { grids: grids.into(), ..Self::default() };
        if grids.len() < range.len() {
            for (place, board) in records().filter_map(|record| record.board().ok()).enumerate() {
                if let Board::Sukaku(candidates) = board {
                    boards.sukakus.push(candidates);
                    boards.places.push(place);
                }
            }
        }
        boards
    }

    /// Adds a board, without a player's entries and marks.
    pub fn push(&mut self, board: Board) {
        match board {
            Board::Position(position) => self.push_grid(position.givens),
            Board::Sukaku(candidates) => {
                self.places.push(self.grids.len() + self.sukakus.len());
                self.sukakus.push(candidates);
            }
        }
    }

    /// Adds an ordinary puzzle. It saves making a [`Board`], which is several times larger.
    #[inline]
    pub fn push_grid(&mut self, grid: Grid) {
        self.grids.to_mut().push(grid);
    }

    /// The grids, each with its place among all the boards.
    pub(crate) fn placed_grids(&self) -> impl Iterator<Item = (usize, &Grid)> {
        (0..).filter(|&place| !self.is_sukaku(place)).zip(&*self.grids)
    }

    /// Sorts a value for each board into those of the grids and those of the Sukakus.
    pub(crate) fn split<'v, T: Copy>(&self, values: &'v [T]) -> (Cow<'v, [T]>, Vec<T>) {
        if self.sukakus.is_empty() {
            return (values.into(), Vec::new());
        }
        let of_grids = self.placed_grids().map(|(place, _)| values[place]).collect();
        (of_grids, self.places.iter().map(|&place| values[place]).collect())
    }

    fn is_sukaku(&self, place: usize) -> bool {
        self.places.binary_search(&place).is_ok()
    }

    /// Asks about all the grids and all the Sukakus, and gives the answers in the order of the boards.
    /// Each function must give one answer for each puzzle.
    pub fn ask<R>(
        &self,
        of_grids: impl FnOnce(&[Grid]) -> Vec<R>,
        of_sukakus: impl FnOnce(&[Candidates]) -> Vec<R>,
    ) -> Vec<R> {
        let of_grids = of_grids(&self.grids);
        if self.sukakus.is_empty() {
            return of_grids;
        }
        let mut answers = [of_grids, of_sukakus(&self.sukakus)].map(Vec::into_iter);
        let answer = |place| answers[usize::from(self.is_sukaku(place))].next();
        (0..).map_while(answer).collect()
    }
}
