//! Tells a list with a puzzle on each line from one puzzle that is spread over several.
//!
//! ISS has no mark for the end of a puzzle. But a line of a spread puzzle usually has one item, or
//! items of one kind, while a whole puzzle is large and has several kinds or those of the next.

use super::names::{is_like_item, meant};
use super::read::{Item, items};

/// A single item with this many arguments may be a puzzle, as 17 givens are.
const FEWEST_ARGUMENTS: usize = 17;

/// Whether some text starts with an item, as a grid such as `.A..B` does not.
pub fn is_start(text: &str) -> bool {
    let Some(item) = text.strip_prefix('.') else {
        return text.starts_with("~R") && text.contains('_');
    };
    let name = &item[..item.bytes().take_while(u8::is_ascii_alphabetic).count()];
    match (name.as_bytes(), item[name.len()..].chars().next()) {
        ([] | [b'A'..=b'Z', ..], Some('~')) => true,
        ([b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..], None | Some('.' | ' ')) => true,
        ([b'A'..=b'Z', b'a'..=b'z', b'A'..=b'Z', b'a'..=b'z', ..], None | Some('.' | ' ')) => true,
        _ => name == "Or" || !name.is_empty() && is_like_item(text),
    }
}

/// Whether a field of the user's data holds items. A short unknown name, such as `.Net`, is just data.
pub fn is_field(text: &str) -> bool {
    is_start(text) && (text.len() > 5 || text.contains('~') || meant(&text[1..]).is_some())
}

/// Whether a line has enough in it to be a puzzle by itself.
pub fn may_be_puzzle(line: &str) -> bool {
    items(&[line]).len() > 1 || line.matches('~').count() >= FEWEST_ARGUMENTS
}

/// The lines of one puzzle so far.
#[derive(Default)]
pub struct Lines {
    count: usize,
    /// How many of them, from the first on, could each be a puzzle.
    large: usize,
    /// The name that every item of the last line has, if they have just one.
    kind: Option<String>,
    has_shape: bool,
}

impl Lines {
    /// Adds a line, unless it starts another puzzle.
    pub fn push(&mut self, line: &str) -> bool {
        let items = items(&[line]);
        let kind =
            items.first().map(Item::name).filter(|&name| items.iter().all(|it| it.name() == name));
        let has_shape = items.iter().any(|item| item.name() == "Shape");
        let is_large = may_be_puzzle(line);
        let is_like_whole = kind.is_none() || self.kind.is_none() || kind == self.kind.as_deref();
        let is_another = match has_shape {
            _ if self.count == 0 || !line.starts_with('.') => false,
            true => kind.is_none() || self.has_shape,
            false => self.may_be_whole() && is_large && is_like_whole,
        };
        if !is_another {
            self.count += 1;
            self.large += usize::from(is_large && self.large + 1 == self.count);
            (self.kind, self.has_shape) = (kind.map(String::from), self.has_shape || has_shape);
        }
        !is_another
    }

    /// Whether they are one line, which could well be a puzzle.
    pub fn may_be_whole(&self) -> bool {
        (self.count, self.large) == (1, 1)
    }

    /// Whether the first two could each have been a puzzle.
    pub fn are_doubtful(&self) -> bool {
        self.large > 1
    }
}
