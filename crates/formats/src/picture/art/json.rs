//! The members that a puzzle's rules add to its picture's JSON.

use serde_json::{Value, json};

use super::canvas::Art;
use crate::picture::figure::{Figure, hex, rounded};

impl Art {
    pub fn add_to(self, picture: &mut Value) {
        picture["under"] = self.under.iter().map(figure).collect();
        picture["over"] = self.over.iter().map(figure).collect();
        picture["margins"] = json!(self.margins.map(rounded));
        picture["rules"] = json!([self.rules, self.notes].concat());
        for cell in self.shaped {
            picture["squares"][cell]["marks"] = json!([]);
        }
    }
}

fn figure(figure: &Figure) -> Value {
    match figure {
        Figure::Shape(path, paint) => {
            [("d", path.to_string())].into_iter().chain(paint.attributes()).collect()
        }
        Figure::Label { text, at, size, grey } => {
            json!({ "text": text, "at": at.map(rounded), "size": rounded(*size), "fill": hex(*grey) })
        }
    }
}
