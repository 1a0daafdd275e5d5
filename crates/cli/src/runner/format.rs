//! The values of `--format`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold_formats::OutputFormat;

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
    /// Whatever the command writes, as it stands.
    Raw,
}

impl Format {
    pub(super) fn parser() -> impl TypedValueParser<Value = Self> {
        let general = [
            ("text", "Boxed grids and sentences; the default on a terminal"),
            ("line", "One line for each puzzle; the default in a pipe or a file"),
            ("json", "One JSON object a line"),
            ("csv", "The input's columns, then the results"),
        ];
        let boards = OutputFormat::all()
            .filter(|&format| matches!(format.into(), Self::Board(_)))
            .map(|format| (format.name(), format.description()));
        let values = general
            .into_iter()
            .chain(boards)
            .map(|(name, help)| PossibleValue::new(name).help(help));
        PossibleValuesParser::new(values)
            .map(|name| name.parse::<OutputFormat>().map_or(Self::Text, Self::from))
    }
}

impl From<OutputFormat> for Format {
    fn from(format: OutputFormat) -> Self {
        match format {
            OutputFormat::Line => Self::Line,
            OutputFormat::Json => Self::Json,
            OutputFormat::Csv => Self::Csv,
            format => Self::Board(format),
        }
    }
}
