//! Calls that never search, which the page makes between one frame and the next.

use ninefold::{Cell, CellSet, Digit, Grid};
use ninefold_formats::{Board, picture::Picture};
use wasm_bindgen::prelude::*;

use crate::{Reply, game::Game, indexes, reply};

/// The cells whose digit is repeated in a row, column or box.
#[wasm_bindgen]
pub fn clashes(grid: &str) -> Reply {
    reply(indexes(grid.parse::<Grid>()?.clashes().into_iter().flat_map(|clash| clash.cells)))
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
        game.position.enter(cell, digit);
    }
    reply(game)
}

/// The game with every candidate pencilled into the blank cells that have no marks.
#[wasm_bindgen(js_name = pencilIn)]
pub fn pencil_in(game: &str) -> Reply {
    let mut game = Game::parse(game)?;
    game.position.pencil_in();
    reply(game)
}

/// The picture of a game's givens, entries and pencil marks.
#[wasm_bindgen]
pub fn picture(game: &str) -> Reply {
    reply(Picture::from(&Board::from(Game::parse(game)?.position)).to_json())
}

/// A game's puzzle as one word: 81 characters, or 729 for a Sukaku.
#[wasm_bindgen]
pub fn line(game: &str) -> Result<String, JsError> {
    Ok(Game::parse(game)?.board().to_string())
}
