//! The tokens that the languages share.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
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

#[derive(Default)]
pub(super) struct Scanner {
    /// What ends the comment that the scanner is in. A line's end is `\n`.
    comment_end: Option<&'static str>,
    /// Whether the last bracket opened right after a word or another bracket, as in `int[][]`.
    is_attached: bool,
    previous: Option<Token>,
}

impl Scanner {
    /// Whether the bracket that just closed, if it was empty, belongs to a type or a call.
    pub fn closed_a_type(&self) -> bool {
        self.is_attached
    }

    pub fn awaits_value(&self) -> bool {
        matches!(self.previous, Some(Token::Open | Token::Separator))
    }

    /// The next token from `at`, which it advances. Unless the text `ends` its line, it stops
    /// before a token that may go on.
    pub fn next(
        &mut self,
        text: &str,
        at: &mut usize,
        ends: bool,
    ) -> Option<(Token, Range<usize>)> {
        self.skip(text, at, ends)?;
        let rest = &text[*at..];
        let (token, length) = match rest.as_bytes() {
            [b'[' | b'{' | b'(', ..] => (Token::Open, 1),
            [b']' | b'}' | b')', ..] => (Token::Close, 1),
            [b':', b':', ..] => (Token::Prefix, 2),
            [b'=', b'>', ..] => (Token::Key, 2),
            [b':' | b'=', ..] => (Token::Key, 1),
            [b',' | b';', ..] => (Token::Separator, 1),
            [quote @ (b'"' | b'\'' | b'`'), inner @ ..] => (Token::Text, 1 + quoted(inner, *quote)),
            _ => {
                let ends_word =
                    |mark: char| mark.is_whitespace() || "[]{}(),;:=\"'`".contains(mark);
                let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
                let is_prefix = after.starts_with(['[', '{', '(', '"', '\''])
                    || after.starts_with("::")
                    || ["new", "+", "\\", "|"].contains(&word);
                (if is_prefix { Token::Prefix } else { Token::Word }, word.len())
            }
        };
        if !ends && length + 1 >= rest.len() {
            return None;
        }
        if token == Token::Open {
            self.is_attached = matches!(self.previous, Some(Token::Prefix | Token::Close));
        }
        self.previous = Some(token);
        *at += length;
        Some((token, *at - length..*at))
    }

    /// Skips spaces and comments, and says whether anything is left.
    fn skip(&mut self, text: &str, at: &mut usize, ends: bool) -> Option<()> {
        loop {
            if let Some(end) = self.comment_end {
                let Some(length) = text[*at..].find(end) else {
                    *at = text.len() - usize::from(!ends && text[*at..].ends_with('*'));
                    self.comment_end.take_if(|end| ends && *end == "\n");
                    return None;
                };
                *at += length + end.len();
            }
            let rest = text[*at..].trim_start();
            *at = text.len() - rest.len();
            self.comment_end = match rest.as_bytes() {
                [b'/', b'*', ..] => Some("*/"),
                [b'#', ..] | [b'/', b'/', ..] => Some("\n"),
                _ => None,
            };
            match self.comment_end {
                Some(end) => *at += end.len(),
                None => return (!rest.is_empty()).then_some(()),
            }
        }
    }
}

/// The length of a string after its opening quote. One that is not closed ends with the line.
fn quoted(inner: &[u8], quote: u8) -> usize {
    let mut is_escaped = false;
    let end = inner.iter().position(|&byte| {
        let closes = byte == quote && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    });
    end.map_or(inner.len(), |end| end + 1)
}
