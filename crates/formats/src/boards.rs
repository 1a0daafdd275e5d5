//! Many boards, arranged for the engine's `_many` calls.

use std::{borrow::Cow, ops::Range};

use ninefold::{Candidates, Grid};

use crate::{Batch, Board};

/// Boards sorted into the two kinds of slice that the engine takes: grids and Sukakus. Asking about
/// a slice is several times faster than asking about each board.
///
/// ```
/// use ninefold::{Candidates, Grid, Solver};
/// use ninefold_formats::{Board, Boards};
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
    /// For each Sukaku, how many grids come before it.
    grids_before: Vec<usize>,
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
            let mut grids_before = 0;
            for record in records() {
                if record.grid_index().is_some() {
                    grids_before += 1;
                } else if let Ok(board) = record.board() {
                    boards.sukakus.push(board.clues());
                    boards.grids_before.push(grids_before);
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
                self.sukakus.push(candidates);
                self.grids_before.push(self.grids.len());
            }
        }
    }

    /// Adds an ordinary puzzle. It saves making a [`Board`], which is several times larger.
    #[inline]
    pub fn push_grid(&mut self, grid: Grid) {
        self.grids.to_mut().push(grid);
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
        let (mut of_grids, mut answers, mut taken) = (of_grids.into_iter(), Vec::new(), 0);
        for (answer, &before) in of_sukakus(&self.sukakus).into_iter().zip(&self.grids_before) {
            answers.extend(of_grids.by_ref().take(before - taken).chain([answer]));
            taken = before;
        }
        answers.extend(of_grids);
        answers
    }
}
