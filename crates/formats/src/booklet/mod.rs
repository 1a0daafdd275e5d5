//! Puzzles on paper.
//!
//! ```text
//!  card ──▶ pages ──▶ sheet + frame ──▶ shapes ──▶ pdf, svg
//!    └────▶ cropped ──────────────────────┘
//! ```
//!
//! Both formats are written from the same shapes and measured with the same fonts, so they look the same.

mod card;
mod cropped;
mod error;
mod font;
mod frame;
mod kind;
mod pages;
mod paper;
mod pdf;
mod settings;
mod shape;
mod sheet;
mod subset;
mod svg;
#[cfg(test)]
mod tests;
mod text;

use std::num::NonZero;

use ninefold::{
    Cell, Digit, Grid, Level,
    variant::{Solution, Variant},
};

use self::{
    card::{cards, on_one_line},
    frame::Frame,
    settings::{Entry, Settings},
    shape::Document,
    sheet::Tools,
    svg::Letters,
    text::Typesetter,
};
pub use self::{
    cropped::Cropped,
    error::PrintError,
    font::{Font, FontError},
    paper::{Length, Margins, PageSize, Paper, ParseLengthError},
};
use crate::{picture::Words, variant::VariantBoard};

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
#[derive(Clone, Debug, Default)]
pub struct Booklet {
    settings: Settings,
    entries: Vec<Entry>,
}

/// How many puzzles share a page. [`Booklet::with_puzzles_per_page`] takes any number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PerPage {
    /// One.
    One,
    /// One above the other.
    Two,
    /// Two rows of two.
    #[default]
    Four,
    /// Three rows of two.
    Six,
}

impl Booklet {
    /// A booklet with no puzzles yet, titled "Sudoku", on A4, with answers. A page has four puzzles,
    /// or fewer if they would be too small to solve with ease.
    pub fn new() -> Self {
        Self::default()
    }

    fn with(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(&mut self.settings);
        self
    }

    /// Sets the line at the head of every page. Each run of white space in it becomes one space.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        self.with(|it| it.title = on_one_line(title))
    }

    /// Sets the size of the pages to A4 or Letter.
    #[must_use]
    pub fn with_paper(self, paper: Paper) -> Self {
        self.with_page_size(paper.into())
    }

    /// Sets the size of the pages.
    #[must_use]
    pub fn with_page_size(self, size: PageSize) -> Self {
        self.with(|it| it.size = size)
    }

    /// Sets the space that stays blank at the edges.
    #[must_use]
    pub fn with_margins(self, margins: Margins) -> Self {
        self.with(|it| it.margins = Some(margins))
    }

    /// Makes pages face each other, with their numbers at the outer edge and this much more margin at
    /// the spine, which may be none. An odd page is on the right.
    #[must_use]
    pub fn with_gutter(self, gutter: Length) -> Self {
        self.with(|it| it.gutter = Some(gutter))
    }

    /// Sets the number of the first page, for a book that has others before it.
    #[must_use]
    pub fn with_first_page(self, number: NonZero<u32>) -> Self {
        self.with(|it| it.first_page = number)
    }

    /// Sets how many puzzles share a page, to one of the usual numbers.
    #[must_use]
    pub fn with_per_page(self, per_page: PerPage) -> Self {
        self.with(|it| it.per_page = NonZero::new([1, 2, 4, 6][per_page as usize]))
    }

    /// Sets how many puzzles share a page.
    #[must_use]
    pub fn with_puzzles_per_page(self, count: NonZero<usize>) -> Self {
        self.with(|it| it.per_page = Some(count))
    }

    /// Sets whether there are pages of puzzles. Without them, the answers are a booklet of their own.
    #[must_use]
    pub fn with_puzzles(self, puzzles: bool) -> Self {
        self.with(|it| it.puzzles = puzzles)
    }

    /// Sets whether pages of answers follow the puzzles.
    #[must_use]
    pub fn with_answers(self, answers: bool) -> Self {
        self.with(|it| it.answers = answers)
    }

    /// Sets how many answers share a page.
    #[must_use]
    pub fn with_answers_per_page(self, count: NonZero<usize>) -> Self {
        self.with(|it| it.answers_per_page = Some(count))
    }

    /// Sets whether the digits that answers fill in are black, rather than red.
    #[must_use]
    pub fn with_black_answers(self, is_black: bool) -> Self {
        self.with(|it| it.black_answers = is_black)
    }

    /// Sets whether puzzles are sorted by kind, which is their size and rules, and then by level,
    /// with each section starting a page.
    #[must_use]
    pub fn with_sections(self, sections: bool) -> Self {
        self.with(|it| it.sections = sections)
    }

    /// Sets whether words and digits are of 16 points or more, and all black.
    #[must_use]
    pub fn with_large_print(self, is_large: bool) -> Self {
        self.with(|it| it.large_print = is_large)
    }

    /// Sets the fixed words.
    #[must_use]
    pub fn with_words(self, words: Words) -> Self {
        self.with(|it| it.words = words)
    }

    /// Adds a font for the words. Each is set in the first font that has its letters, trying those of its
    /// weight first and the built-in one last.
    #[must_use]
    pub fn with_font(self, font: Font) -> Self {
        self.with(|it| it.fonts.push(font))
    }

    /// Adds a classic puzzle. They are numbered from 1 in the order printed.
    pub fn push(&mut self, puzzle: Grid, solution: Grid, level: Level) {
        let solution = Cell::all().map(|cell| solution.get(cell).map_or(0, Digit::get)).collect();
        let (board, level) = (Variant::from(&puzzle).into(), Some(level.to_string()));
        self.entries.push(Entry { board, solution, level });
    }

    /// Adds a puzzle of any size and rules. A level that is not the name of a [`Level`] is printed as
    /// it stands.
    ///
    /// # Panics
    ///
    /// If the solution is of another size.
    pub fn push_variant(&mut self, board: VariantBoard, solution: &Solution, level: Option<&str>) {
        assert_eq!(solution.side(), board.variant.shape().side(), "the solution's size");
        let level = level.map(on_one_line).filter(|it| !it.is_empty());
        self.entries.push(Entry { board, solution: solution.digits().to_vec(), level });
    }

    /// The number of pages, answers included. It is 1 with no puzzles, and 0 if they do not fit.
    pub fn page_count(&self) -> usize {
        self.lay_out(|document, _| Ok(document.page_count)).unwrap_or(0)
    }

    /// The booklet as a PDF file, with its fonts embedded. The same booklet always gives the same bytes.
    pub fn to_pdf(&self) -> Result<Vec<u8>, PrintError> {
        self.lay_out(|document, fault| fault.map_or_else(|| pdf::write(document), Err))
    }

    /// The booklet as one SVG image at true size, with its pages one below another. A viewer shows
    /// the second page alone for the address `book.svg#page-2`.
    ///
    /// Its words are text in the viewer's fonts, unless it has been given a font. They are then paths.
    pub fn to_svg(&self) -> Result<String, PrintError> {
        let letters = if self.settings.fonts.is_empty() { Letters::Text } else { Letters::Paths };
        self.lay_out(|document, fault| fault.map_or_else(|| svg::write(document, letters), Err))
    }

    /// Each puzzle by itself, and then each answer. Without a width, a cell is a centimetre wide.
    pub fn cropped(&self, width: Option<Length>) -> impl Iterator<Item = Cropped<'_>> {
        let settings = &self.settings;
        let parts = [settings.puzzles.then_some(false), settings.answers.then_some(true)];
        parts.into_iter().flatten().flat_map(move |is_answer| {
            let cropped = move |card| Cropped { card, settings, is_answer, width };
            cards(&self.entries, settings).into_iter().map(cropped)
        })
    }

    /// Gives `write` the pages, and any fault in the title.
    fn lay_out<T>(
        &self,
        write: impl FnOnce(&Document, Option<PrintError>) -> Result<T, PrintError>,
    ) -> Result<T, PrintError> {
        let settings = &self.settings;
        let (typesetter, cards) =
            (&Typesetter::new(&settings.fonts), cards(&self.entries, settings));
        let frame = Frame::new(settings, typesetter, &cards)?;
        let tools = Tools { settings, typesetter, frame };
        let sheets = pages::sheets(&tools, &cards)?;
        let document = Document {
            title: &settings.title,
            size: settings.size.0,
            page_count: sheets.len(),
            page: &|page| sheets[page].draw(page),
            typesetter,
        };
        write(&document, tools.frame.fault)
    }
}
