//! Messages for standard error.
//!
//! ```text
//! error: puzzle.txt:4:9: row 4 has 8 cells
//!  4 | 8...6..3
//!    |         ^
//! ```

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    sync::LazyLock,
};

use anstyle::{AnsiColor, Style};
use ninefold_formats::Invalid;
use unicode_width::UnicodeWidthStr;

use super::style::{self, BAD, BOLD, NOTICE};

const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const GUTTER: Style = AnsiColor::Blue.on_default().bold();

/// Styled text, ready to print.
pub struct Message(String);

impl Message {
    /// Something failed.
    pub fn error(text: impl Display) -> Self {
        Self(format!("{BAD}error:{BAD:#} {text}\n"))
    }

    /// Something worked, but perhaps not as meant.
    pub fn warning(text: impl Display) -> Self {
        Self(format!("{WARNING}warning:{WARNING:#} {text}\n"))
    }

    /// Something worth knowing.
    pub fn note(text: impl Display) -> Self {
        Self(format!("{NOTICE}note:{NOTICE:#} {text}\n"))
    }

    /// A line with no label.
    pub fn plain(text: impl Display) -> Self {
        Self(format!("{text}\n"))
    }

    /// Damaged input: its place and cause on one line, then the line itself with the spot marked.
    pub fn invalid(file: &str, invalid: &Invalid) -> Self {
        let (line, column, text, span) =
            (invalid.line(), invalid.column(), invalid.text(), invalid.span());
        let Self(title) = Self::error(format!("{file}:{line}:{column}: {BOLD}{invalid}{BOLD:#}"));
        if text.trim().is_empty() {
            return Self(title);
        }
        // A tab's width depends on the terminal, and would put the marks astray.
        let width = |part: Option<&str>| part.unwrap_or_default().replace('\t', " ").width();
        let indent = " ".repeat(width(text.get(..span.start)));
        let marks = "^".repeat(width(text.get(span)).max(1));
        let (text, margin) = (text.replace('\t', " "), " ".repeat(line.to_string().len()));
        Self(format!(
            "{title} {GUTTER}{line} |{GUTTER:#} {text}\n \
             {GUTTER}{margin} |{GUTTER:#} {indent}{BAD}{marks}{BAD:#}\n"
        ))
    }

    /// Its length in bytes.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Prints it. If even that fails, there is nowhere left to say so.
    pub fn print(&self) {
        static COLOUR: LazyLock<bool> =
            LazyLock::new(|| style::wants_colour(io::stderr().is_terminal()));
        let plain = (!*COLOUR).then(|| anstream::adapter::strip_str(&self.0).to_string());
        _ = io::stderr().write_all(plain.as_ref().unwrap_or(&self.0).as_bytes());
    }
}

/// A system error in words, without its number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split_once(" (os error").map_or(&*text, |(words, _)| words).into()
}
