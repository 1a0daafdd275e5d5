//! JSON objects and LeetCode arrays.

use std::fmt::{self, Write};

use ninefold::{Cell, Grid};
use serde_json::{Value, json};

use super::grid::digits;
use crate::Board;

impl Board {
    /// The object that [`OutputFormat::Json`](crate::OutputFormat::Json) writes: `puzzle`, and a
    /// player's `entries` and `marks` if there are any.
    pub fn to_json(&self) -> Value {
        let mut object = json!({ "puzzle": self.to_string() });
        if let Self::Position(position) = self {
            let position = position.tidied();
            if position.entries != Grid::EMPTY {
                object["entries"] = position.entries.to_string().into();
            }
            if let Some(marks) = position.marks {
                object["marks"] = Cell::all().map(|cell| digits(marks[cell])).collect();
            }
        }
        object
    }
}

pub(super) fn leetcode(out: &mut impl Write, grid: &Grid) -> fmt::Result {
    let cells = grid.to_ascii().map(char::from);
    writeln!(out, "{}", json!(cells.chunks(9).collect::<Vec<_>>()))
}
