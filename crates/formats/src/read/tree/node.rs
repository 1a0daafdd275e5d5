//! The tree that JSON, code and XML all become.

use std::borrow::Cow;

use ninefold::Grid;
use serde::de::IgnoredAny;

use crate::read::{Cause, text::folded};

pub struct Node<'a> {
    pub key: Option<Cow<'a, str>>,
    /// The node as it was written: a slice of its document.
    pub source: &'a str,
    pub value: Value<'a>,
    /// Whether it has more members than these, before or after them.
    pub is_partial: bool,
}

pub enum Value<'a> {
    /// A number or a name.
    Word,
    Text(Cow<'a, str>),
    /// Nine arrays of nine plain cells.
    Grid(Grid),
    List(Vec<Node<'a>>),
    Object(Vec<Node<'a>>),
    /// Assignments, or an object without quotes on its keys. Much code has no puzzle in it.
    Code(Vec<Node<'a>>),
    /// Brackets whose punctuation has failed, at this spot.
    Broken(&'a str, Cause),
}

impl<'a> Node<'a> {
    pub fn new(source: &'a str, value: Value<'a>) -> Self {
        Self { key: None, source, value, is_partial: false }
    }

    pub fn name(&self) -> &str {
        self.key.as_deref().unwrap_or_default()
    }

    /// The folded text of a word or a string.
    pub fn scalar(&self) -> Option<Cow<'_, str>> {
        match &self.value {
            Value::Word => Some(folded(self.source)),
            Value::Text(text) => Some(folded(text)),
            _ => None,
        }
    }

    pub fn is_object(&self) -> bool {
        matches!(self.value, Value::Object(_))
    }

    pub fn children(&self) -> &[Self] {
        match &self.value {
            Value::List(nodes) | Value::Object(nodes) | Value::Code(nodes) => nodes,
            _ => &[],
        }
    }

    /// Marks this node and its first or last descendants as partial, to this depth.
    pub fn mark_partial(
        &mut self,
        depth: usize,
        pick: for<'b> fn(&'b mut [Self]) -> Option<&'b mut Self>,
    ) {
        self.is_partial |= depth > 0;
        if let Value::List(nodes) | Value::Object(nodes) | Value::Code(nodes) = &mut self.value
            && let Some(child) = pick(nodes).filter(|_| depth > 1)
        {
            child.mark_partial(depth - 1, pick);
        }
    }

    /// What a fault in the node as a whole points at: a scalar, or the opening bracket.
    pub fn head(&self) -> &'a str {
        match self.value {
            Value::Word | Value::Text(_) => self.source,
            _ => &self.source[..self.source.ceil_char_boundary(1)],
        }
    }

    /// Writes the node as JSON on one line. Numbers stay as they were written.
    pub fn write_json(&self, out: &mut String) {
        match (&self.value, self.source) {
            (Value::List(items), _) => {
                out.push('[');
                for (index, item) in items.iter().enumerate() {
                    out.extend((index > 0).then_some(','));
                    item.write_json(out);
                }
                out.push(']');
            }
            (Value::Object(members) | Value::Code(members), _) => {
                let mut object = String::new();
                members.iter().for_each(|member| member.write_member(&mut object));
                out.extend([if members.is_empty() { "{" } else { &object }, "}"]);
            }
            (Value::Grid(_), source) => out.extend(source.split_whitespace()),
            (Value::Text(text), _) => write_string(out, text),
            (_, "None" | "") => *out += "null",
            (_, word @ ("True" | "False")) => *out += &word.to_lowercase(),
            (_, word) if serde_json::from_str::<IgnoredAny>(word).is_ok() => *out += word,
            (_, word) => write_string(out, word),
        }
    }

    /// Adds the node to an object that lacks only its closing brace, or starts one.
    pub fn write_member(&self, object: &mut String) {
        write_key(object, self.name());
        self.write_json(object);
    }
}

pub fn write_key(object: &mut String, key: &str) {
    object.push(if object.is_empty() { '{' } else { ',' });
    write_string(object, key);
    object.push(':');
}

fn write_string(out: &mut String, text: &str) {
    *out += &serde_json::to_string(text).expect("any text is a JSON string");
}
