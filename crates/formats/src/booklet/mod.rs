//! Puzzles on paper.
//!
//! `layout` turns a booklet into pages of lines and text, which `pdf` and `svg` then write out, so
//! the two formats look the same.

mod layout;
mod pdf;
mod svg;
#[cfg(test)]
mod tests;

use ninefold::{Grid, Level};

/// Numbered puzzles to print, with their answers at the back.
///
/// ```
/// use ninefold::{Grid, Level};
/// use ninefold_formats::{Booklet, Paper, PerPage};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let solution = ninefold::solve(&puzzle).unique().unwrap();
///
/// let mut booklet =
///     Booklet::new().with_title("Class 4B").with_paper(Paper::Letter).with_per_page(PerPage::One);
/// booklet.push(puzzle, solution, Level::Easy);
/// assert_eq!(booklet.page_count(), 2);
/// assert!(booklet.to_pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Booklet {
    title: String,
    paper: Paper,
    per_page: PerPage,
    answers: bool,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    puzzle: Grid,
    solution: Grid,
    level: Level,
}

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PerPage {
    /// One, in large print.
    One,
    /// One above the other.
    Two,
    /// Two rows of two.
    #[default]
    Four,
    /// Three rows of two.
    Six,
}

/// Why a booklet's title cannot be printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TitleError {
    /// The title holds a character that cannot be drawn at all, such as an escape.
    #[error("the title holds {}, which is not printable", Shown(*found))]
    Unprintable {
        /// The first such character.
        found: char,
    },
    /// The PDF's font lacks one of the title's characters.
    #[error(
        "the PDF font cannot show {} in the title: it has only Western European letters; \
         change the title, or print to SVG",
        Shown(*found)
    )]
    NotInFont {
        /// The first such character.
        found: char,
    },
    /// The title does not fit on one line, even in small type.
    #[error("the title is too long for the page; at most its first {fitting} characters fit")]
    TooLong {
        /// How many of its characters would fit.
        fitting: usize,
    },
}

/// A character with its code point, as some look like others or like nothing.
#[derive(derive_more::Display)]
#[display("{_0:?} (U+{:04X})", u32::from(*_0))]
struct Shown(char);

impl Booklet {
    /// A booklet with no puzzles yet, titled "Sudoku", on A4, four to a page, with answers.
    pub fn new() -> Self {
        Self {
            title: "Sudoku".to_owned(),
            paper: Paper::default(),
            per_page: PerPage::default(),
            answers: true,
            entries: Vec::new(),
        }
    }

    /// Sets the line at the head of every page. Each run of white space in it becomes one space.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        Self { title: title.split_whitespace().collect::<Vec<_>>().join(" "), ..self }
    }

    /// Sets the size of the pages.
    #[must_use]
    pub fn with_paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets how many puzzles share a page.
    #[must_use]
    pub fn with_per_page(self, per_page: PerPage) -> Self {
        Self { per_page, ..self }
    }

    /// Sets whether pages of answers follow the puzzles.
    #[must_use]
    pub fn with_answers(self, answers: bool) -> Self {
        Self { answers, ..self }
    }

    /// Adds a puzzle. They are numbered from 1 in the order added.
    pub fn push(&mut self, puzzle: Grid, solution: Grid, level: Level) {
        self.entries.push(Entry { puzzle, solution, level });
    }
}

impl Default for Booklet {
    fn default() -> Self {
        Self::new()
    }
}
