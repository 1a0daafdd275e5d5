//! The values of `--format`.

use clap::builder::{PossibleValue, TypedValueParser};
use ninefold_formats::{OutputFormat, variant::VariantFormat};

use super::values::one_of;

/// How results are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// For people.
    Text,
    /// One line for each puzzle.
    Line,
    /// One JSON object a line.
    Json,
    /// The user's columns, then the results.
    Csv,
    /// A puzzle format, for commands whose results are boards.
    Board(OutputFormat),
    /// The same for a form that holds any size and rules.
    Variant(VariantFormat),
    /// Whatever the command writes, as it stands.
    Raw,
}

impl Format {
    /// Whether it gives a puzzle in its one-line form.
    pub fn needs_line(self) -> bool {
        matches!(self, Self::Line | Self::Json | Self::Csv)
    }

    /// It takes the puzzle formats whether or not the help shows them.
    pub(super) fn parser(shows_puzzle_formats: bool) -> impl TypedValueParser<Value = Self> {
        let general = [
            ("text", "Boxed grids and sentences; the default on a terminal", Self::Text),
            ("line", "One line for each puzzle; the default in a pipe or a file", Self::Line),
            ("json", "One JSON object a line", Self::Json),
            ("csv", "The input's columns, then the results", Self::Csv),
        ];
        let boards = OutputFormat::all()
            .filter(move |format| general.iter().all(|&(name, ..)| name != format.name()))
            .map(|format| (format.name(), format.description(), Self::Board(format)));
        let variants = [
            ("fpuzzles", "f-puzzles JSON, with every rule", Self::Variant(VariantFormat::Fpuzzles)),
            (
                "link",
                "A link that opens that JSON in SudokuPad",
                Self::Variant(VariantFormat::Link),
            ),
        ];
        let formats = general.into_iter().chain(boards).chain(variants);
        one_of(formats.map(move |(name, help, format)| {
            let is_hidden =
                !shows_puzzle_formats && matches!(format, Self::Board(_) | Self::Variant(_));
            (PossibleValue::new(name).help(help).hide(is_hidden), format)
        }))
    }
}
