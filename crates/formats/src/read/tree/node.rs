//! The tree that JSON, code and XML all become.

use std::borrow::Cow;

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
        match &self.value {
            Value::List(nodes) => write_all(out, '[', nodes, ']', Self::write_json),
            Value::Object(nodes) | Value::Code(nodes) => {
                write_all(out, '{', nodes, '}', Self::write_member)
            }
            Value::Text(text) => write_string(out, text),
            _ => match self.source {
                "None" | "" => *out += "null",
                "True" | "False" => *out += &self.source.to_lowercase(),
                word if serde_json::from_str::<serde::de::IgnoredAny>(word).is_ok() => *out += word,
                word => write_string(out, word),
            },
        }
    }

    pub fn write_member(&self, out: &mut String) {
        write_string(out, self.name());
        out.push(':');
        self.write_json(out);
    }
}

pub fn write_string(out: &mut String, text: &str) {
    *out += &serde_json::to_string(text).expect("any text is a JSON string");
}

fn write_all<'a>(
    out: &mut String,
    open: char,
    nodes: &[Node<'a>],
    close: char,
    write: fn(&Node<'a>, &mut String),
) {
    out.push(open);
    for (index, node) in nodes.iter().enumerate() {
        out.extend((index > 0).then_some(','));
        write(node, out);
    }
    out.push(close);
}
