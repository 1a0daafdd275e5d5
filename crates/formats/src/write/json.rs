//! JSON objects and LeetCode arrays.

use std::fmt::{self, Write};

use ninefold::{Cell, Grid};
use serde_json::json;

use super::grid::digits;
use crate::{Board, marks::tidy};

pub(super) fn object(out: &mut impl Write, board: &Board) -> fmt::Result {
    let mut object = json!({ "puzzle": board.to_string() });
    if let Board::Position(position) = *board {
        let position = tidy(position);
        if position.entries != Grid::EMPTY {
            object["entries"] = position.entries.to_string().into();
        }
        if let Some(marks) = position.marks {
            object["marks"] = Cell::all().map(|cell| digits(marks[cell])).collect();
        }
    }
    writeln!(out, "{object}")
}

pub(super) fn leetcode(out: &mut impl Write, grid: &Grid) -> fmt::Result {
    let cells = grid.to_ascii().map(char::from);
    writeln!(out, "{}", json!(cells.chunks(9).collect::<Vec<_>>()))
}

pub(super) fn note(out: &mut impl Write, text: &str) -> fmt::Result {
    writeln!(out, "{}", json!({ "status": text }))
}
