//! The JSON that the reports share. Cells are strings such as `"r4c7"`, and digits are numbers.

use std::fmt::Display;

use ninefold::Mistakes;
use serde_json::{Value, json};

pub fn strings(items: impl IntoIterator<Item: Display>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}

pub fn mistakes(mistakes: Mistakes) -> Value {
    json!({
        "entries": strings(mistakes.entries),
        "marks": strings(mistakes.marks),
        "incompatible": strings(mistakes.incompatible),
    })
}
