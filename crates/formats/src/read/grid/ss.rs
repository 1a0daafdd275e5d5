//! What follows a grid in Simple Sudoku's files, and on its clipboard.
//!
//! A file has moves: `I405` enters 5 in cell 40, counting from 0, and `E02004` removes candidate 4
//! from cell 2. The clipboard has the givens, then the state of play, then the candidates.

use ninefold::{Cell, Digit, Position};

use crate::read::{Cause, Found, Ledger, Line, choose};
use crate::{Board, format::SS_BORDER, marks};

/// The last grids, which what follows may still add to.
#[derive(Default)]
pub struct Games {
    grids: Vec<Found>,
    /// Whether a grid has had Simple Sudoku's border.
    has_border: bool,
    /// Whether the last grid has had moves.
    has_moves: bool,
}

impl Games {
    pub fn is_empty(&self) -> bool {
        self.grids.is_empty()
    }

    pub fn is_saved_game(&self) -> bool {
        self.has_border
    }

    pub fn extend(&mut self, grids: Vec<Found>) {
        self.grids.extend(grids);
    }

    /// Whether a rule is one of Simple Sudoku's borders.
    pub fn ends_grid(&mut self, rule: &str) -> bool {
        self.has_border |= rule.trim() == SS_BORDER;
        self.has_border && rule.trim().starts_with("*-")
    }

    /// If this border closes the clipboard's wide grid of candidates, joins that to its puzzle.
    pub fn join(&mut self, border: &str) {
        let Some((Found { board: Ok(candidates), .. }, before)) = self.grids.split_last() else {
            return;
        };
        let mut chain = vec![candidates.givens()];
        for grid in before.iter().rev().take(2).map_while(Found::grid) {
            chain.extend(choose::extends(&chain[chain.len() - 1], &grid).then_some(grid));
        }
        if let ([_, state, ..], true) = (&chain[..], border.trim() != SS_BORDER) {
            let mut game = Position::from(chain[chain.len() - 1]);
            (game.entries, game.marks) = match *candidates {
                Board::Sukaku(marks) => (*state, Some(marks)),
                Board::Position(position) => (position.grid(), position.marks),
            };
            self.grids.truncate(self.grids.len() + 1 - chain.len());
            self.grids.last_mut().into_iter().for_each(|it| it.board = Ok(game.tidied().into()));
            self.has_border = false;
        }
    }

    /// Plays a move on the last grid.
    pub fn play(&mut self, line: &Line) {
        let Some(found) = self.grids.last_mut() else { return };
        let Ok(Board::Position(position)) = &mut found.board else { return };
        let text = line.text.trim();
        let cell = text[1..3].parse().ok().and_then(Cell::new);
        self.has_moves = true;
        match cell.zip(text[3..].parse().ok().and_then(Digit::new)) {
            Some((cell, digit)) if text.starts_with('E') => position.strike(cell, digit),
            Some((cell, digit)) => position.place(cell, digit),
            None => {
                found.board =
                    Err(line.invalid(Cause::Expected("a cell from 00 to 80, then a digit")));
            }
        }
    }

    /// Hands over all the grids, or all that no later one can join.
    pub fn hand_over(&mut self, is_end: bool, ledger: &mut Ledger) {
        let has_moves = std::mem::take(&mut self.has_moves);
        if let Some(Found { board: Ok(Board::Position(game)), .. }) =
            self.grids.last_mut().filter(|_| has_moves)
        {
            *game = marks::after_removals(*game);
        }
        let kept = if self.has_border && !has_moves && !is_end { 2 } else { 0 };
        self.grids.drain(..self.grids.len().saturating_sub(kept)).for_each(|it| ledger.put(it));
    }
}
