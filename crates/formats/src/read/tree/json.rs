//! Real JSON. Each value is taken as its own text, so that a fault in it can be shown in place.

use std::{borrow::Cow, fmt};

use ninefold::Grid;
use serde::{
    Deserializer as _,
    de::{MapAccess, Visitor},
};
use serde_json::{Deserializer, value::RawValue};

use super::node::{Node, Value};
use crate::read::{DEPTH_LIMIT, cell};

/// The tree of some text, if it is JSON within the limit of depth.
pub fn parse(text: &str) -> Option<Node<'_>> {
    let text = text.trim_ascii();
    text.starts_with(['[', '{']).then(|| node(text, 0))?
}

/// The grid, if the text is just nine arrays of nine cells. This saves building their tree.
pub fn plain_grid(text: &str) -> Option<Grid> {
    let rows: [[&RawValue; 9]; 9] = serde_json::from_str(text).ok()?;
    cell::grid(rows.as_flattened().iter().map(|value| value.get())).ok()
}

fn node(source: &str, depth: usize) -> Option<Node<'_>> {
    let child = |value| node(RawValue::get(value), depth + 1);
    let value = match source.as_bytes()[0] {
        b'[' | b'{' if depth == DEPTH_LIMIT => return None,
        b'[' => {
            let values: Vec<&RawValue> = serde_json::from_str(source).ok()?;
            Value::List(values.into_iter().map(child).collect::<Option<_>>()?)
        }
        b'{' => {
            let mut json = Deserializer::from_str(source);
            let members = json.deserialize_map(Members).ok().filter(|_| json.end().is_ok())?;
            let member = |(key, value): (_, _)| {
                Some(Node { key: Some(string(RawValue::get(key))?), ..child(value)? })
            };
            Value::Object(members.into_iter().map(member).collect::<Option<_>>()?)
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
