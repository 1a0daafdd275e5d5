//! Messages for standard error.
//!
//! ```text
//! error: puzzle.txt:4:9: row 4 has 8 cells
//!   |
//! 4 | 8...6..3
//!   |         ^
//! ```

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    sync::LazyLock,
};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use ninefold_formats::{Advice, Invalid};

use super::style;

/// Styled text, ready to print. What follows a label may hold a user's text, and is escaped.
pub struct Message {
    text: String,
    /// The input and the size that it asks for. Every record of a file would say the same.
    pub missing_size: Option<(String, usize)>,
}

impl Message {
    /// Something failed.
    pub fn error(text: impl Display) -> Self {
        Self::render(title(Level::ERROR, text))
    }

    /// Something worked, but perhaps not as meant.
    pub fn warning(text: impl Display) -> Self {
        Self::render(title(Level::WARNING, text))
    }

    /// Something worth knowing.
    pub fn note(text: impl Display) -> Self {
        Self::render(title(Level::NOTE, text))
    }

    /// Our own text with no label, styles and all.
    pub fn plain(text: impl Display) -> Self {
        Self { text: format!("{text}\n"), missing_size: None }
    }

    /// Damaged input: its place and cause on one line, then the line itself with the spot marked.
    pub fn invalid(file: &str, invalid: &Invalid) -> Self {
        Self::with_spot(Level::ERROR, file, invalid)
    }

    /// The same for input that was passed over.
    pub fn doubtful(file: &str, warning: &Invalid) -> Self {
        Self::with_spot(Level::WARNING, file, warning)
    }

    fn with_spot(level: Level, file: &str, invalid: &Invalid) -> Self {
        let (line, text) = (invalid.line(), invalid.text());
        let flag = match invalid.advice() {
            Some(Advice::Size(side)) => format!(" (--size {side})"),
            Some(Advice::Format(format)) => format!(" (--input-format {format})"),
            Some(Advice::Column) => " (--column NAME)".into(),
            _ => String::new(),
        };
        let title = title(level, located(file, invalid) + &flag);
        let spot = AnnotationKind::Primary.span(invalid.span());
        let snippet = Snippet::source(text).line_start(line as usize).annotation(spot);
        let group = if text.trim().is_empty() { title } else { title.element(snippet) };
        let Some(Advice::Size(side)) = invalid.advice() else { return Self::render(group) };
        let help = format!(
            "a run has one --size; to mix sizes, rewrite these as links, which state their own: \
             ninefold convert --size {side} --format link"
        );
        let group = group.element(Level::HELP.message(help));
        let group =
            group.element(Level::NOTE.message("any more like it in this input are not listed"));
        Self { missing_size: Some((file.into(), side)), ..Self::render(group) }
    }

    fn render(group: Group) -> Self {
        Self::plain(Renderer::styled().render(&[group]))
    }

    /// Its length in bytes.
    pub fn len(&self) -> usize {
        self.text.len()
    }

    /// Prints it. If even that fails, there is nowhere left to say so.
    pub fn print(&self) {
        static COLOUR: LazyLock<bool> =
            LazyLock::new(|| style::wants_colour(io::stderr().is_terminal()));
        let plain = (!*COLOUR).then(|| anstream::adapter::strip_str(&self.text).to_string());
        _ = io::stderr().write_all(plain.as_ref().unwrap_or(&self.text).as_bytes());
    }
}

/// The place of a fault and its cause.
pub fn located(file: &str, invalid: &Invalid) -> String {
    match invalid.place() {
        Some((line, column)) => format!("{file}:{line}:{column}: {invalid}"),
        None => format!("{file}: {invalid}"),
    }
}

fn title(level: Level<'_>, text: impl Display) -> Group<'_> {
    Group::with_title(level.primary_title(escape_controls(&text.to_string())))
}

/// The text with each control character written as in JSON, so that a terminal does not obey it.
pub fn escape_controls(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character.is_control() {
            true => escaped += &format!("\\u{:04x}", u32::from(character)),
            false => escaped.push(character),
        }
    }
    escaped
}

/// A system error in words, without its number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split_once(" (os error").map_or(&*text, |(words, _)| words).into()
}
