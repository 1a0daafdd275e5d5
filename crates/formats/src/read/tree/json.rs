//! Real JSON. Each value is taken as its own text, so that a fault in it can be shown in place.

use std::{borrow::Cow, fmt};

use ninefold::Grid;
use serde::{
    Deserializer as _,
    de::{MapAccess, Visitor},
};
use serde_json::{Deserializer, value::RawValue};

use super::node::{Node, Value};
use crate::read::DEPTH_LIMIT;

/// The tree of some text, if it is JSON within the limit of depth.
pub fn parse(text: &str) -> Option<Node<'_>> {
    let text = text.trim_ascii();
    text.starts_with(['[', '{']).then(|| node(text, 0))?
}

/// The grid, if the text is just nine arrays of nine cells, each a digit or a dot. Matching
/// that one outline is five times as fast as parsing it.
pub fn plain_grid(text: &[u8]) -> Option<Grid> {
    let (mut values, mut cells, mut outline) = ([0; 81], 0, Vec::with_capacity(200));
    let mut quotes = 0;
    for &byte in text {
        match byte {
            b'0'..=b'9' | b'.' => {
                *values.get_mut(cells)? = byte.saturating_sub(b'0');
                cells += 1;
                outline.push(b'0');
            }
            b'"' => quotes += 1,
            b'[' | b']' | b',' if quotes % 2 == 0 => outline.push(byte),
            b' ' | b'\t' | b'\n' if quotes % 2 == 0 => {}
            _ => return None,
        }
    }
    let rows = outline.strip_prefix(b"[")?.strip_suffix(b"]").filter(|rows| rows.len() == 179)?;
    let is_row = |row: &[u8]| b"[0,0,0,0,0,0,0,0,0],".starts_with(row);
    Grid::from_values(values).ok().filter(|_| rows.chunks(20).all(is_row))
}

/// The keys and values of an object, as they were written.
pub fn members(source: &str) -> Option<Vec<(&RawValue, &RawValue)>> {
    let mut json = Deserializer::from_str(source);
    json.deserialize_map(Members).ok().filter(|_| json.end().is_ok())
}

fn node(source: &str, depth: usize) -> Option<Node<'_>> {
    let child = |value| node(RawValue::get(value), depth + 1);
    // A grid of ones and zeros may be a mask, and needs its tree.
    let is_grid = |grid: &Grid| grid.values().iter().any(|&value| value > 1);
    if let Some(grid) =
        source.starts_with('[').then(|| plain_grid(source.as_bytes())).flatten().filter(is_grid)
    {
        return Some(Node::new(source, Value::Grid(grid)));
    }
    let value = match source.as_bytes()[0] {
        b'[' | b'{' if depth == DEPTH_LIMIT => return None,
        b'[' => {
            let values: Vec<&RawValue> = serde_json::from_str(source).ok()?;
            Value::List(values.into_iter().map(child).collect::<Option<_>>()?)
        }
        b'{' => {
            let member = |(key, value): (_, _)| {
                Some(Node { key: Some(string(RawValue::get(key))?), ..child(value)? })
            };
            Value::Object(members(source)?.into_iter().map(member).collect::<Option<_>>()?)
        }
        b'"' => Value::Text(string(source)?),
        _ => Value::Word,
    };
    Some(Node::new(source, value))
}

fn string(source: &str) -> Option<Cow<'_, str>> {
    match source.contains('\\') {
        true => serde_json::from_str::<String>(source).ok().map(Cow::from),
        false => Some(source[1..source.len() - 1].into()),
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
