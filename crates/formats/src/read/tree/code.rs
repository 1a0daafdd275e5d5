//! Arrays and objects as programmers paste them. One forgiving parser reads every language, since
//! they differ only in what it skips. Only what is written as JSON is held to JSON's punctuation.

use std::borrow::Cow;

use super::node::{Node, Value};
use super::token::{self, Token};
use crate::read::{Cause, Fault};

/// The values in some text, and the first slip of punctuation that spoils none of them. The text's
/// brackets are within the limit of depth.
pub fn parse(text: &str) -> (Vec<Node<'_>>, Option<Fault<'_>>) {
    let mut parser = Parser { text, at: 0, slip: None };
    let Bracket { nodes, slip, .. } = parser.contents("");
    let is_json = nodes.first().is_some_and(|node| looks_like_json(node.source));
    let is_broken = nodes.iter().any(|node| matches!(node.value, Value::Broken(..)));
    (nodes, parser.slip.or(slip.filter(|_| is_json && !is_broken)))
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    slip: Option<Fault<'a>>,
}

/// What lies between two brackets.
#[derive(Default)]
struct Bracket<'a> {
    nodes: Vec<Node<'a>>,
    has_quoted_key: bool,
    is_closed: bool,
    slip: Option<Fault<'a>>,
}

impl<'a> Parser<'a> {
    fn contents(&mut self, opener: &str) -> Bracket<'a> {
        let mut bracket = Bracket::default();
        let (mut key, mut last, mut has_holes) = (None, Token::Open, false);
        while let Some((token, span)) = token::next(self.text, self.at, true) {
            let source = &self.text[span.clone()];
            self.at = span.end;
            let mut slip = |what: &str| {
                bracket.slip.get_or_insert((source, Cause::Json(format!("expected {what}"))));
            };
            let follows_value = matches!(last, Token::Word | Token::Text | Token::Close);
            let mut next = token;
            let node = match token {
                Token::Close if opener.is_empty() => {
                    slip("nothing after the last bracket");
                    None
                }
                Token::Close | Token::Separator if key.take().is_some() => {
                    slip("a value");
                    self.at = span.start;
                    next = Token::Word;
                    None
                }
                Token::Close => {
                    if source != token::closer(opener) {
                        slip(token::closer(opener));
                    }
                    // `[5,3,,,7,,,,]` has nine cells to the eye, though only eight to JavaScript.
                    if has_holes
                        && last == Token::Separator
                        && [8, 80].contains(&bracket.nodes.len())
                    {
                        bracket.nodes.push(Node::new(&source[..0], Value::Word));
                    }
                    bracket.is_closed = true;
                    break;
                }
                Token::Separator if source == "," && !follows_value && !opener.is_empty() => {
                    has_holes = true;
                    Some(Node::new(&source[..0], Value::Word))
                }
                Token::Key => {
                    // A puzzle that is a key is kept, and in `board: Type = …` the first name counts.
                    if let Some(node) =
                        bracket.nodes.pop_if(|node| follows_value && node.source.len() < 81)
                    {
                        bracket.has_quoted_key |= matches!(node.value, Value::Text(_));
                        let name = if let Value::Text(text) = node.value {
                            text
                        } else {
                            node.source.into()
                        };
                        key = node.key.or(Some(name));
                    }
                    None
                }
                Token::Separator | Token::Prefix => None,
                Token::Word | Token::Text | Token::Open => {
                    if follows_value && !opener.is_empty() {
                        slip("a comma");
                    }
                    match token {
                        Token::Word => Some(Node::new(source, Value::Word)),
                        Token::Text => Some(Node::new(source, Value::Text(string(source)))),
                        _ => {
                            next = Token::Close;
                            // These brackets after a word belong to a type or a call: `int[9][]`.
                            let is_attached = matches!(last, Token::Prefix | Token::Close);
                            let node = self.bracket(span.start, source);
                            let is_empty = node.scalar().is_none()
                                && ["[]", "()", "{}", "[9]"].contains(&node.source);
                            (!is_attached || !is_empty).then_some(node)
                        }
                    }
                }
            };
            bracket.nodes.extend(node.map(|node| Node { key: key.take(), ..node }));
            last = next;
        }
        bracket
    }

    fn bracket(&mut self, start: usize, opener: &str) -> Node<'a> {
        let Bracket { mut nodes, has_quoted_key, is_closed, slip } = self.contents(opener);
        let source = &self.text[start..self.at];
        let slip = slip.filter(|_| is_closed && looks_like_json(source));
        let stray = nodes.iter().find(|node| node.key.is_none() && node.source.len() < 81);
        let stray = stray.filter(|_| {
            has_quoted_key && is_closed && looks_like_json(source) && !source.contains('(')
        });
        let value = match (slip, stray) {
            (Some((spot, cause)), _) if has_quoted_key => Value::Broken(spot, cause),
            (_, Some(stray)) => Value::Broken(stray.head(), Cause::Json("expected a key".into())),
            _ if has_quoted_key => Value::Object(nodes),
            _ if nodes.iter().any(|node| node.key.is_some()) => Value::Code(nodes),
            // `Some(5)`, `list("53..7....")` and `np.array([…])` stand for what is in them.
            _ if opener == "(" && nodes.len() == 1 && is_closed => return nodes.remove(0),
            (slip, _) => {
                self.slip = self.slip.take().or(slip);
                Value::List(nodes)
            }
        };
        Node { is_partial: !is_closed, ..Node::new(source, value) }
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
