//! The rules of play. None of this searches, so the page calls it between one frame and the next.

use ninefold::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Step};
use wasm_bindgen::prelude::*;

use crate::{Reply, game::Game, indexes, reply};

/// The cells whose digit is repeated in a row, column or box.
#[wasm_bindgen]
pub fn clashes(grid: &str) -> Reply {
    let cells = grid.parse::<Grid>()?.clashes().into_iter().flat_map(|clash| clash.cells);
    reply(indexes(cells.collect::<CellSet>()))
}

/// The cells that share a row, column or box with this one.
#[wasm_bindgen]
pub fn peers(cell: usize) -> Reply {
    reply(indexes(Cell::new(cell).map_or(CellSet::EMPTY, Cell::peers)))
}

/// The game with a digit entered, and rubbed out of the pencil marks that it rules out.
#[wasm_bindgen]
pub fn enter(game: &str, cell: usize, digit: u8) -> Reply {
    let mut game = Game::parse(game)?;
    if let Some((cell, digit)) = Cell::new(cell).zip(Digit::new(digit)) {
        place(&mut game, Candidate { cell, digit });
    }
    reply(game)
}

/// The game with every candidate pencilled into the blank cells that have no marks.
#[wasm_bindgen(js_name = pencilIn)]
pub fn pencil_in(game: &str) -> Reply {
    let mut game = Game::parse(game)?;
    let board = game.position.grid();
    let (allowed, marks) = (Candidates::allowed_by(&board), game.marks_mut());
    for cell in CellSet::ALL - board.filled() {
        if marks[cell].is_empty() {
            marks[cell] = allowed[cell];
        }
    }
    reply(game)
}

/// Does what a step says. Its eliminations are kept as pencil marks, for later hints to build on.
pub fn apply(game: &mut Game, step: &Step) {
    for &Candidate { cell, digit } in &step.eliminations {
        let marks = &mut game.marks_mut()[cell];
        *marks = if marks.is_empty() { DigitSet::ALL } else { *marks } & step.marks[cell];
        marks.remove(digit);
    }
    if let Some(placement) = step.placement {
        place(game, placement);
    }
}

fn place(game: &mut Game, Candidate { cell, digit }: Candidate) {
    game.position.entries.set(cell, digit);
    // A digit that clashes is a slip of the finger, which should cost no marks.
    let board = game.position.grid();
    if cell.peers().iter().any(|peer| board.get(peer) == Some(digit)) {
        return;
    }
    let marks = game.marks_mut();
    marks[cell] = DigitSet::EMPTY;
    cell.peers().iter().for_each(|peer| marks[peer].remove(digit));
}
