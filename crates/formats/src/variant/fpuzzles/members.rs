//! The members that each rule's clues have. Any other might change the rule, and is refused.

use serde_json::Value;

use crate::variant::error::{Cause, clipped};
use crate::variant::json::is_set;

/// A drawing with one of these only mirrors a rule that has its own key.
pub const MIRRORS: [&str; 4] =
    ["isNewConstraint", "isLLConstraint", "fromConstraint", "fromRangskSolver"];
/// These only say how a clue looks.
const LOOKS: [&str; 9] =
    ["baseC", "outlineC", "fontC", "color", "colour", "width", "height", "size", "angle"];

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
    let is_known = |name: &str| [known, &LOOKS, &MIRRORS].iter().any(|it| it.contains(&name));
    let mut members = clue.as_object().into_iter().flatten();
    match members.find(|(name, value)| is_set(value) && !is_known(name)) {
        Some((name, _)) => Err(Cause::UnknownMember(clipped(name), known.join(" or "))),
        None => Ok(()),
    }
}
