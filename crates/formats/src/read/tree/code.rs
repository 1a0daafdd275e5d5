//! Arrays and objects as programmers paste them. Whatever is JSON goes to `serde_json`, and one
//! forgiving parser reads the rest, since languages differ only in what it skips.

use std::borrow::Cow;

use super::node::{Node, Value};
use super::{json, token, token::Token};
use crate::read::{Cause, Fault};

pub struct Parser<'a> {
    /// Its brackets are within the limit of depth.
    pub text: &'a str,
    pub at: usize,
    /// The brackets before this place were opened by an earlier slab.
    pub reopened: usize,
    /// The first slip in JSON's punctuation that spoils no value.
    pub slip: Option<Fault<'a>>,
}

impl<'a> Parser<'a> {
    /// The values up to the bracket that closes this one, or up to the end if it is empty.
    pub fn contents(&mut self, opener: &str) -> Node<'a> {
        let (start, is_inner) = (self.at - opener.len(), !opener.is_empty());
        let (mut nodes, mut key, mut last) = (Vec::<Node<'a>>::new(), None, Token::Open);
        let (mut has_quoted_key, mut is_closed, mut slip) = (false, false, None);
        while !is_closed && let Some((token, span)) = token::next(self.text, self.at, true) {
            let source = &self.text[span.clone()];
            let follows_value = matches!(last, Token::Word | Token::Text | Token::Close);
            let expected = match token {
                Token::Close if !is_inner => "nothing after the last bracket",
                Token::Close | Token::Separator if key.take().is_some() => "a value",
                Token::Close if source != token::closer(opener) => token::closer(opener),
                Token::Word | Token::Text | Token::Open if follows_value && is_inner => "a comma",
                _ => "",
            };
            slip = slip.or((!expected.is_empty()).then_some((source, Cause::Json(expected))));
            (self.at, is_closed) = (span.end, token == Token::Close && is_inner);
            // `[5,3,,,7,,,,]` has nine cells to the eye, though only eight to JavaScript.
            let ends_in_hole =
                || [8, 80].contains(&nodes.len()) && nodes.iter().any(|it| it.source.is_empty());
            let is_hole =
                is_inner && !follows_value && (source == "," || is_closed && ends_in_hole());
            // Empty brackets after a word belong to a type or a call: `int[9][]`.
            let is_attached = matches!(last, Token::Prefix | Token::Close);
            let is_type =
                |it: &Node<'_>| is_attached && ["[]", "()", "{}", "[9]"].contains(&it.source);
            let node = match token {
                _ if is_hole => Some(Node::new(&source[..0], Value::Word)),
                Token::Word => Some(Node::new(source, Value::Word)),
                Token::Text => Some(Node::new(source, Value::Text(string(source)))),
                Token::Open => Some(self.bracket(source)).filter(|node| !is_type(node)),
                _ => None,
            };
            nodes.extend(node.map(|node| node.named(key.take().unwrap_or_default())));
            // A puzzle that is a key is kept, and in `board: Type = …` the first name counts.
            let is_key = token == Token::Key && follows_value;
            if let Some(node) = nodes.pop_if(|node| is_key && node.source.len() < 81) {
                has_quoted_key |= matches!(node.value, Value::Text(_));
                key = Some(match node.value {
                    _ if !node.name.is_empty() => node.name,
                    Value::Text(text) => text,
                    _ => node.source.into(),
                });
            }
            last = if token == Token::Open { Token::Close } else { token };
        }

        // Only what is written as JSON is held to JSON's punctuation.
        let source = &self.text[start..self.at];
        let is_json = (is_closed || !is_inner) && looks_like_json(source);
        let stray = nodes.iter().find(|node| node.name.is_empty() && node.source.len() < 81);
        let stray = stray.filter(|_| has_quoted_key && !source.contains('('));
        let slip = slip.or(stray.map(|node| (node.head(), Cause::Json("a key"))));
        let value = match slip.filter(|_| is_json) {
            Some(slip) if has_quoted_key && is_inner => Value::Broken(slip),
            _ if has_quoted_key => Value::Object,
            _ if nodes.iter().any(|node| !node.name.is_empty()) => Value::Code,
            // `Some(5)`, `list("53..7....")` and `np.array([…])` stand for what is in them.
            _ if opener == "(" && nodes.len() == 1 && is_closed => return nodes.remove(0),
            slip => {
                self.slip = self.slip.take().or(slip);
                Value::List
            }
        };
        let is_partial = !is_closed || start < self.reopened;
        Node { children: nodes, is_partial, ..Node::new(source, value) }
    }

    /// The value that the bracket just passed opens.
    fn bracket(&mut self, opener: &str) -> Node<'a> {
        let start = self.at - opener.len();
        let json = if start < self.reopened { None } else { json::parse(&self.text[start..]) };
        let Some(node) = json else { return self.contents(opener) };
        self.at = start + node.source.len();
        node
    }
}

/// Whether brackets open on a string in double quotes.
fn looks_like_json(source: &str) -> bool {
    let inner = source.trim_start_matches(|mark: char| "[{".contains(mark) || mark.is_whitespace());
    inner.starts_with('"') && inner.len() < source.len()
}

fn string(source: &str) -> Cow<'_, str> {
    let inner = source[1..].strip_suffix(&source[..1]).unwrap_or(&source[1..]);
    match inner.contains('\\') {
        true => serde_json::from_str(source).unwrap_or_else(|_| inner.replace("\\n", "\n")).into(),
        false => inner.into(),
    }
}
