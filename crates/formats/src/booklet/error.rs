//! Why a booklet cannot be printed.

/// Why a booklet cannot be printed. `TitleError` is another name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// The title or another text holds a character that cannot be drawn at all, such as an escape.
    #[error("the title or another text holds {}, which is not printable", Shown(*found))]
    Unprintable {
        /// The first such character.
        found: char,
    },
    /// Every font lacks a character of the title or another text.
    #[error("the fonts cannot show {}: Latin, Greek and Cyrillic are built in", Shown(*found))]
    NotInFont {
        /// The first such character.
        found: char,
    },
    /// The title does not fit on three lines, even in small type.
    #[error("the title is too long for the page; at most its first {fitting} characters fit")]
    TooLong {
        /// How many of its characters would fit.
        fitting: usize,
    },
    /// Another text that has to stay on one line has thousands of characters.
    #[error("a heading or another text is too long for a line")]
    LineTooLong,
    /// The margins leave too little of the page.
    #[error("the margins leave too little of the page")]
    NoRoom,
    /// A grid would be too small to read, or its name or its rules would not fit beside it.
    #[error(
        "{} {number} and its words do not fit legibly at {per_page} to a page{}",
        if *is_answer { "the answer to puzzle" } else { "puzzle" },
        if *fitting > 0 { format!("; {fitting} would fit") } else { String::new() }
    )]
    #[non_exhaustive]
    DoesNotFit {
        /// The puzzle's number.
        number: usize,
        /// Whether it is its answer that does not fit.
        is_answer: bool,
        /// How many were to share the page.
        per_page: usize,
        /// How many could, which may be none.
        fitting: usize,
    },
    /// A cropped grid would be too small to read.
    #[error("puzzle {number} would be too small to read at that width")]
    #[non_exhaustive]
    TooNarrow {
        /// The puzzle's number.
        number: usize,
    },
    /// A font's outlines could not be copied into the PDF.
    #[error("a font is damaged, or of a kind that cannot be embedded")]
    DamagedFont,
}

/// A character with its code point, as some look like others or like nothing.
#[derive(derive_more::Display)]
#[display("{_0:?} (U+{:04X})", u32::from(*_0))]
struct Shown(char);
