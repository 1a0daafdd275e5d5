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

/// The next token from `at`, past spaces and comments. Unless the text `is_whole`, there is none
/// where the last token or comment may go on.
pub fn next(text: &str, mut at: usize, is_whole: bool) -> Option<(Token, Range<usize>)> {
    let rest = loop {
        let rest = text[at..].trim_start();
        let end = match rest.as_bytes() {
            [b'/', b'*', ..] => "*/",
            [b'#', ..] | [b'/', b'/', ..] => "\n",
            _ => break rest,
        };
        at = text.len() - rest.len() + rest.find(end)? + end.len();
    };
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
