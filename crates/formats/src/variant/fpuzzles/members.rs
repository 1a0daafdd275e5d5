//! The members that cells and each rule's clues have. Any other might change the puzzle, and is refused.

use serde_json::Value;

use crate::variant::error::{Cause, clipped};
use crate::variant::json::is_set;

/// A drawing with one of these only mirrors a rule that has its own key.
pub const MIRRORS: [&str; 4] =
    ["isNewConstraint", "isLLConstraint", "fromConstraint", "fromRangskSolver"];
/// These only say how a clue looks.
const LOOKS: [&str; 9] =
    ["baseC", "outlineC", "fontC", "color", "colour", "width", "height", "size", "angle"];

/// The four keys of a cell's colours, and then a player's notes in it.
#[rustfmt::skip]
pub const NOTES: [&str; 7] = [
    "c", "cArray", "highlight", "highlightArray", "centerPencilMarks", "cornerPencilMarks",
    "candidates",
];

/// Refuses a cell if it has a member that would not be read. Otherwise, says whether its value is a given.
pub fn check_cell(cell: &Value) -> Result<bool, Cause> {
    only(cell, &["value", "given", "givenPencilMarks", "parity", "region"], &NOTES, "a cell")?;
    match &cell["given"] {
        Value::Bool(is_given) => Ok(*is_given),
        Value::Null => Ok(false),
        other => Err(Cause::found("true or false for \"given\"", &other.to_string())),
    }
}

/// Refuses a clue of a known rule if it has a member that would not be read.
pub fn check(key: &str, clue: &Value) -> Result<(), Cause> {
    let known: &[&str] = match key {
        "odd" | "even" | "minimum" | "maximum" => &["cell"],
        "killercage" | "difference" | "ratio" | "xv" => &["cells", "value"],
        "extraregion" | "columnindexer" | "rowindexer" | "boxindexer" => &["cells"],
        "whispers" => &["lines", "value"],
        "arrow" => &["cells", "lines"],
        "quadruple" => &["cells", "values"],
        "clone" => &["cells", "cloneCells"],
        "littlekillersum" => &["cell", "cells", "direction", "value"],
        "sandwichsum" | "xsum" | "skyscraper" => &["cell", "value"],
        _ => &["lines"],
    };
    only(clue, known, &MIRRORS, "this rule")
}

fn only(object: &Value, read: &[&str], idle: &[&str], owner: &'static str) -> Result<(), Cause> {
    let is_known = |name: &str| [read, idle, &LOOKS].iter().any(|it| it.contains(&name));
    let mut members = object.as_object().into_iter().flatten();
    match members.find(|(name, value)| is_set(value) && !is_known(name)) {
        Some((name, _)) => Err(Cause::UnknownMember(clipped(name), owner, read.join(" or "))),
        None => Ok(()),
    }
}
