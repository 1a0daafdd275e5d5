//! Gathers a link that a mail program has wrapped over several lines.

use super::rows::Fit;
use crate::variant::error::TEXT_LIMIT;
use crate::variant::link::{self, Link};
use crate::variant::{iss, parse};

/// No program wraps at a greater width.
const WIDEST: usize = 200;
/// A shorter line cannot be told from a word by its looks, but only by whether it mends the link.
const SHORTEST: usize = 16;

pub struct Wrapped {
    is_iss: bool,
    /// The length of its first line, and all of its lines so far.
    width: usize,
    text: String,
}

impl Wrapped {
    /// Starts on a line that may have only the first part of its link. Packed data shows where it ends,
    /// and ISS text does not.
    pub fn start(link: Link, line: &str) -> Option<Self> {
        let is_open = line.len() <= WIDEST
            && match link {
                Link::Fpuzzles(data) | Link::SudokuPad(data) => link::unpack(data).is_err(),
                Link::Iss(query) => line.ends_with(query),
                Link::Scf | Link::Short => false,
            };
        let is_iss = matches!(link, Link::Iss(_));
        is_open.then(|| Self { is_iss, width: line.len(), text: String::new() })
    }

    pub fn push(&mut self, line: &str) -> Fit {
        let is_word = !line.is_empty() && !line.contains(char::is_whitespace);
        let is_another = link::find(line).is_some() || line.starts_with(".Shape");
        let is_like_link = match self.is_iss {
            true => line.contains('~') && (line.len() <= self.width || !iss::is_start(line)),
            false => {
                let has_both_cases =
                    line.contains(char::is_lowercase) && line.contains(char::is_uppercase);
                line.len() >= SHORTEST && has_both_cases && !line.contains(['~', ':', '"'])
            }
        };
        let joined = || format!("{}\n{line}", self.text);
        let fit = match () {
            () if self.text.is_empty() => Fit::Part,
            () if !is_word || is_another || line.len() > WIDEST => Fit::Other,
            () if is_like_link => Fit::Part,
            () if parse(&self.text).is_err() && parse(&joined()).is_ok() => Fit::Last,
            () => Fit::Other,
        };
        if self.text.len() <= TEXT_LIMIT {
            self.text.extend(["\n", line]);
        }
        fit
    }

    /// Whether it is one line, which could well be all of a link.
    pub fn may_be_whole(&self) -> bool {
        self.is_iss && self.text.len() <= self.width + 1
    }
}
