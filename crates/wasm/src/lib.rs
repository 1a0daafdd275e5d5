//! The engine as WebAssembly, for the page in `web/` and private to it.
//!
//! Values cross as JSON text, whose shapes `web/src/engine/types.ts` describes. A cell is its index
//! in reading order, and a grid is 81 characters. Nothing here reports progress or checks for
//! cancellation: the page runs long calls in a worker, and ends the worker to cancel them.

mod backtracking;
mod game;
mod play;
mod puzzle;
mod steps;

use ninefold::Cell;
use wasm_bindgen::prelude::*;

/// JSON text, or an exception in JavaScript.
type Reply = Result<String, JsError>;

fn reply(value: impl serde::Serialize) -> Reply {
    Ok(serde_json::to_string(&value)?)
}

fn indexes(cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
    cells.into_iter().map(Cell::index).collect()
}

/// The vector instructions in use: `wasm` in a build with SIMD.
#[wasm_bindgen(js_name = instructionSet)]
pub fn instruction_set() -> String {
    ninefold::InstructionSet::best().to_string()
}
