//! The tree that JSON, code and XML all become.

use std::borrow::Cow;

use ninefold::Grid;
use serde_json::{json, value::RawValue};

use crate::read::{Fault, Meaning, fold::folded};

pub struct Node<'a> {
    /// Its key, which is empty if it has none.
    pub name: Cow<'a, str>,
    /// The node as it was written: a slice of its document.
    pub source: &'a str,
    pub value: Value<'a>,
    pub children: Vec<Node<'a>>,
    /// Whether it has more children than these, before or after them.
    pub is_partial: bool,
}

#[derive(PartialEq)]
pub enum Value<'a> {
    /// A number or a name.
    Word,
    Text(Cow<'a, str>),
    /// Nine arrays of nine plain cells.
    Grid(Grid),
    List,
    Object,
    /// Assignments, or an object without quotes on its keys. Much code has no puzzle in it.
    Code,
    /// Brackets whose punctuation has failed.
    Broken(Fault<'a>),
}

impl<'a> Node<'a> {
    pub fn new(source: &'a str, value: Value<'a>) -> Self {
        Self { name: "".into(), source, value, children: Vec::new(), is_partial: false }
    }

    pub fn named(self, name: impl Into<Cow<'a, str>>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub fn meaning(&self) -> Meaning {
        Meaning::of(&self.name)
    }

    /// The folded text of a word or a string.
    pub fn scalar(&self) -> Option<Cow<'_, str>> {
        match &self.value {
            Value::Word => Some(folded(self.source)),
            Value::Text(text) => Some(folded(text)),
            _ => None,
        }
    }

    pub fn lacks_end_quote(&self) -> bool {
        matches!(self.value, Value::Text(_)) && !self.source[1..].ends_with(&self.source[..1])
    }

    pub fn is_object(&self) -> bool {
        self.value == Value::Object
    }

    /// Whether it is a word or a string that passes a test.
    pub fn is(&self, test: fn(&str) -> bool) -> bool {
        self.scalar().is_some_and(|text| test(&text))
    }

    /// The keys of an object, or of the first in a list.
    pub fn keys(&self) -> Option<Vec<&str>> {
        match self.value {
            Value::Object | Value::Code => Some(self.children.iter().map(|it| &*it.name).collect()),
            _ => self.children.first()?.keys(),
        }
    }

    /// What a fault in the node as a whole points at: a scalar, or the opening bracket.
    pub fn head(&self) -> &'a str {
        let is_scalar = matches!(self.value, Value::Word | Value::Text(_));
        if is_scalar { self.source } else { &self.source[..self.source.ceil_char_boundary(1)] }
    }

    /// The node as JSON on one line. Numbers stay as they were written.
    pub fn to_json(&self) -> String {
        let children = |write| self.children.iter().map(write).collect::<Vec<_>>().join(",");
        match (&self.value, self.source) {
            (Value::List, _) => format!("[{}]", children(Self::to_json as fn(&Self) -> String)),
            (Value::Object | Value::Code, _) => format!("{{{}}}", children(Self::to_member)),
            (Value::Grid(_), source) => source.split_whitespace().collect(),
            (Value::Text(text), _) => json!(text).to_string(),
            (_, "None" | "") => "null".into(),
            (_, word @ ("True" | "False")) => word.to_lowercase(),
            (_, word) if serde_json::from_str::<&RawValue>(word).is_ok() => word.into(),
            (_, word) => json!(word).to_string(),
        }
    }

    /// The same with its key.
    pub fn to_member(&self) -> String {
        format!("{}:{}", json!(self.name), self.to_json())
    }
}
