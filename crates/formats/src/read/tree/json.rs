//! Real JSON. Each value is taken as its own text, so that a fault in it can be shown in place.

use std::{borrow::Cow, fmt};

use serde::de::{Deserialize, Deserializer as _, MapAccess, Visitor};
use serde_json::{Deserializer, value::RawValue};

use super::node::{Node, Value};
use crate::read::cell;

/// The tree of the value that some text starts with, if that is JSON.
pub fn parse(text: &str) -> Option<Node<'_>> {
    node(<&RawValue>::deserialize(&mut Deserializer::from_str(text)).ok()?)
}

/// The keys and values of an object, as they were written.
pub fn members(source: &str) -> Option<Vec<(&RawValue, &RawValue)>> {
    let mut json = Deserializer::from_str(source);
    json.deserialize_map(Members).ok().filter(|_| json.end().is_ok())
}

/// The grid, if the text is just nine arrays of nine cells, each a digit or a dot. Matching
/// that one outline is five times as fast as parsing it.
pub fn plain_grid(text: &[u8]) -> Option<ninefold::Grid> {
    let (mut cells, mut outline, mut is_quoted) =
        (Vec::with_capacity(81), Vec::with_capacity(200), false);
    for &byte in text {
        match byte {
            b'0'..=b'9' | b'.' if cells.len() < 81 => {
                cells.push(byte);
                outline.push(b'0');
            }
            b'"' => is_quoted = !is_quoted,
            b'[' | b']' | b',' if !is_quoted => outline.push(byte),
            b' ' | b'\t' | b'\n' if !is_quoted => {}
            _ => return None,
        }
    }
    let rows = outline.strip_prefix(b"[")?.strip_suffix(b"]").filter(|rows| rows.len() == 179)?;
    cell::plain(&cells)
        .filter(|_| rows.chunks(20).all(|row| b"[0,0,0,0,0,0,0,0,0],".starts_with(row)))
}

fn node<'a>(raw: &'a RawValue) -> Option<Node<'a>> {
    let source = raw.get();
    let items = |source| serde_json::from_str::<Vec<&RawValue>>(source).ok();
    let member = |(key, value): (&'a RawValue, _)| Some(node(value)?.named(string(key.get())?));
    let (value, children) = match source.as_bytes()[0] {
        b'[' => match plain_grid(source.as_bytes()) {
            Some(grid) => return Some(Node::new(source, Value::Grid(grid))),
            None => (Value::List, items(source)?.into_iter().map(node).collect::<Option<_>>()),
        },
        b'{' => (Value::Object, members(source)?.into_iter().map(member).collect()),
        b'"' => return Some(Node::new(source, Value::Text(string(source)?))),
        _ => return Some(Node::new(source, Value::Word)),
    };
    Some(Node { children: children?, ..Node::new(source, value) })
}

/// The text of a value as it was written, if that is a string.
pub fn string(source: &str) -> Option<Cow<'_, str>> {
    match source.strip_prefix('"')?.strip_suffix('"')? {
        text if text.contains('\\') => serde_json::from_str::<String>(source).ok().map(Cow::from),
        text => Some(text.into()),
    }
}

/// Takes an object's members in order, also where two have the same key.
struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(&'a RawValue, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
