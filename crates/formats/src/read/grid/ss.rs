//! What follows a grid in Simple Sudoku's files, and on its clipboard.
//!
//! A file has moves: `I405` enters 5 in cell 40, counting from 0, and `E02004` removes candidate 4
//! from cell 2. The clipboard has the givens, then the state of play, then the candidates.

use ninefold::{Cell, Digit, Position};

use crate::read::{Cause, Found, Line, choose};
use crate::{Board, marks};

/// Joins the last grid, of candidates, to the one or two that it extends. Says whether it did.
pub fn join(found: &mut Vec<Found>) -> bool {
    let Some((&Found { board: Ok(candidates), .. }, before)) = found.split_last() else {
        return false;
    };
    let mut chain = vec![candidates.givens()];
    for grid in before.iter().rev().take(2).map_while(Found::grid) {
        let last = chain[chain.len() - 1];
        chain.extend((last == grid || choose::extends(&last, &grid)).then_some(grid));
    }
    let [_, state, ..] = chain[..] else { return false };
    let mut game = Position::from(chain[chain.len() - 1]);
    (game.entries, game.marks) = match candidates {
        Board::Sukaku(marks) => (state, Some(marks)),
        Board::Position(position) => (position.grid(), position.marks),
    };
    let first = found.len() - chain.len();
    found[first].board = Ok(game.tidied().into());
    found.truncate(first + 1);
    true
}

pub fn play(found: &mut Found, line: &Line) {
    let (Ok(Board::Position(game)), text) = (&mut found.board, line.text.trim()) else { return };
    let cell = text[1..3].parse().ok().and_then(Cell::new);
    let Some((cell, digit)) = cell.zip(text[3..].parse().ok().and_then(Digit::new)) else {
        found.board = Err(line.invalid(Cause::Expected("a cell from 00 to 80, then a digit")));
        return;
    };
    match text.starts_with('E') {
        true => game.strike(cell, digit),
        false => game.place(cell, digit),
    }
    *game = marks::after_removals(*game);
}
