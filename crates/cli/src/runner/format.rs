//! The values of `--format`.

use clap::builder::{PossibleValue, TypedValueParser};
use ninefold_formats::{OutputFormat, variant::VariantFormat};

use super::one_of;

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
    pub(super) fn parser() -> impl TypedValueParser<Value = Self> {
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
        one_of(formats.map(|(name, help, it)| (PossibleValue::new(name).help(help), it)))
    }
}
