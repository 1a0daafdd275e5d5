//! The names of the formats.

use std::str::FromStr;

/// The border of a Simple Sudoku saved game. Moves may follow a grid that has it.
pub(crate) const SS_BORDER: &str = "*-----------*";

/// Some text is not the name of an [`InputFormat`] or an [`OutputFormat`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown format {name:?}; expected one of {}", known.join(", "))]
pub struct ParseFormatError {
    name: String,
    known: &'static [&'static str],
}

macro_rules! formats {
    ($(#[$doc:meta])* $format:ident { $($variant:ident = $name:literal: $about:literal,)* }) => {
        $(#[$doc])*
        ///
        /// It displays as its [`name`](Self::name), and parses from that in any letter case.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
        #[display("{}", self.name())]
        #[non_exhaustive]
        pub enum $format {
            $(#[doc = $about] $variant,)*
        }

        impl $format {
            /// Every format.
            pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
                [$(Self::$variant),*].into_iter()
            }

            /// The name that users type.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// A line that describes the format, for menus and help.
            pub const fn description(self) -> &'static str {
                match self {
                    $(Self::$variant => $about,)*
                }
            }
        }

        impl FromStr for $format {
            type Err = ParseFormatError;

            fn from_str(name: &str) -> Result<Self, ParseFormatError> {
                let found = Self::all().find(|format| format.name().eq_ignore_ascii_case(name));
                found.ok_or_else(|| ParseFormatError { name: name.into(), known: &[$($name),*] })
            }
        }
    };
}

formats! {
    /// A format to read, for input that could be taken in two ways.
    InputFormat {
        Line = "line": "One puzzle a line",
        Grid = "grid": "Nine rows, bare or drawn",
        Json = "json": "JSON or JSON Lines",
        Leetcode = "leetcode": "Arrays as programmers write them",
        Csv = "csv": "A data set with a puzzle column, in CSV or TSV",
        Sheet = "sheet": "A 9×9 block from a spreadsheet, in CSV or TSV",
        Sdk = "sdk": "SadMan and SudoCue puzzle files",
        Sdm = "sdm": "SadMan collections",
        Sdx = "sdx": "SadMan games, whose candidates are a player's notes",
        Ss = "ss": "Simple Sudoku files",
        OpenSudoku = "opensudoku": "OpenSudoku XML",
        Hodoku = "hodoku": "HoDoKu library lines",
        PencilMarks = "pencilmarks": "Grids of candidates that the solution must keep to",
        Sukaku = "sukaku": "729 characters, nine for each cell",
    }
}

formats! {
    /// A format to write.
    OutputFormat {
        Line = "line": "81 characters, dots for blanks",
        Grid = "grid": "Nine rows in ASCII boxes",
        Json = "json": "One JSON object a line",
        Leetcode = "leetcode": "A JSON array of nine arrays of one-character strings",
        Csv = "csv": "A data set with a puzzle column",
        Sdk = "sdk": "SadMan and SudoCue puzzle file",
        Sdm = "sdm": "81 digits, zeros for blanks",
        Ss = "ss": "Simple Sudoku file",
        OpenSudoku = "opensudoku": "OpenSudoku XML",
        PencilMarks = "pencilmarks": "A grid of candidates",
        Sukaku = "sukaku": "729 characters, nine for each cell",
    }
}
