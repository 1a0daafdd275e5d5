//! The tokens that the programming languages share.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Open,
    Close,
    /// `:` or `=`.
    Key,
    Separator,
    /// A string or a character, with its quotes.
    Text,
    /// A number or a name.
    Word,
    /// A word that only leads up to a value, as in `vec![`, `new int[`, `np.array(` and `b'5'`.
    Prefix,
}

/// The place after any spaces and whole comments.
pub fn skip(text: &str, at: usize) -> usize {
    let mut rest = text[at..].trim_start();
    while let Some((_, after)) = comment_end(rest).and_then(|end| rest.split_once(end)) {
        rest = after.trim_start();
    }
    text.len() - rest.len()
}

/// What ends the comment that the text starts with.
fn comment_end(text: &str) -> Option<&'static str> {
    match text.as_bytes() {
        [b'/', b'*', ..] => Some("*/"),
        [b'#', ..] | [b'/', b'/', ..] => Some("\n"),
        _ => None,
    }
}

/// The next token from `at`. Unless the text `is_whole`, there is none where the last may go on.
pub fn next(text: &str, at: usize, is_whole: bool) -> Option<(Token, Range<usize>)> {
    let rest = Some(&text[skip(text, at)..]).filter(|rest| comment_end(rest).is_none())?;
    let (token, length) = match rest.as_bytes() {
        [] => return None,
        [b'[' | b'{' | b'(', ..] => (Token::Open, 1),
        [b']' | b'}' | b')', ..] => (Token::Close, 1),
        [b':', b':', ..] => (Token::Prefix, 2),
        [b'=', b'>', ..] => (Token::Key, 2),
        [b':' | b'=', ..] => (Token::Key, 1),
        [b',' | b';', ..] => (Token::Separator, 1),
        [quote @ (b'"' | b'\'' | b'`'), inner @ ..] => (Token::Text, 1 + quoted(inner, *quote)),
        _ => {
            let ends_word = |mark: char| mark.is_whitespace() || "[]{}(),;:=\"'`".contains(mark);
            let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
            let is_prefix = after.starts_with(['[', '{', '(', '"', '\''])
                || after.starts_with("::")
                || ["new", "+", "\\", "|"].contains(&word);
            (if is_prefix { Token::Prefix } else { Token::Word }, word.len())
        }
    };
    let start = text.len() - rest.len();
    (is_whole || length + 1 < rest.len()).then_some((token, start..start + length))
}

/// The length of a string after its opening quote. One that is not closed ends with the line.
fn quoted(inner: &[u8], quote: u8) -> usize {
    let mut is_escaped = false;
    let end = inner.iter().position(|&byte| {
        let closes = byte == quote && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes || byte == b'\n'
    });
    end.map_or(inner.len(), |end| end + usize::from(inner[end] == quote))
}

/// The bracket that closes this one.
pub fn closer(opener: &str) -> &'static str {
    match opener {
        "[" => "]",
        "{" => "}",
        _ => ")",
    }
}
