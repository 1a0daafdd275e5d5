//! Writing. Nothing here has state, so threads can write records side by side.

mod csv;
mod grid;
mod hodoku;
mod json;
mod opensudoku;
mod pencil_marks;

use std::fmt::{self, Write};

pub use csv::CsvTable;
pub use hodoku::position_line;
use ninefold::{Candidates, Cell, Position};
use serde_json::json;

use crate::{Board, OutputFormat, marks};

/// A file is its [`header`](Self::header), its records with a [`separator`](Self::separator)
/// between them, and its [`footer`](Self::footer).
///
/// ```
/// use ninefold::Grid;
/// use ninefold_formats::OutputFormat;
///
/// let grid: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let text = OutputFormat::Ss.display(&grid.into()).to_string();
/// assert_eq!(text.lines().next(), Some("53.|.7.|..."));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
impl OutputFormat {
    /// What comes before the first record.
    pub fn header(self) -> &'static str {
        match self {
            Self::Csv => "puzzle\n",
            Self::OpenSudoku => opensudoku::HEADER,
            _ => "",
        }
    }

    /// What comes between two records.
    pub fn separator(self) -> &'static str {
        match self {
            Self::Grid | Self::Sdk | Self::Ss | Self::PencilMarks => "\n",
            _ => "",
        }
    }

    /// What comes after the last record.
    pub fn footer(self) -> &'static str {
        if self == Self::OpenSudoku { opensudoku::FOOTER } else { "" }
    }

    /// Whether [`display`](Self::display) keeps all of this board. Every format keeps the givens,
    /// but only some keep entries, pencil marks or the candidates of a Sukaku.
    #[inline]
    pub fn holds(self, board: &Board) -> bool {
        *board == board.givens().into() || self.holds_all_of(without_full_marks(board))
    }

    fn holds_all_of(self, board: Board) -> bool {
        match (self, board) {
            _ if board == board.givens().into() => true,
            // Lone digits and dashes look like an ordinary grid, with dashes for blanks.
            (Self::PencilMarks, Board::Sukaku(marks))
                if Cell::all().all(|it| marks[it].len() < 2) =>
            {
                false
            }
            (Self::PencilMarks, _) => {
                without_full_marks(&marks::to_board(&pencil_marks::cells(&board), false)) == board
            }
            (Self::Json | Self::Csv | Self::Sukaku, Board::Sukaku(candidates)) => {
                marks::as_clues(candidates) == board
            }
            (Self::Json | Self::Sdk | Self::OpenSudoku, Board::Position(_)) => true,
            (Self::Ss, Board::Position(position)) => grid::ss_holds(&position),
            _ => false,
        }
    }

    /// One record, with its final newline.
    pub fn display(self, board: &Board) -> impl fmt::Display {
        fmt::from_fn(move |out| match self {
            Self::Line => writeln!(out, "{}", board.givens()),
            Self::Sdm => writeln!(out, "{}", grid::with_zeros(&board.givens())),
            Self::Csv => writeln!(out, "{board}"),
            Self::Grid => grid::boxed(out, &board.givens()),
            Self::Sdk => grid::sdk(out, &position(board)),
            Self::Ss => grid::ss(out, &position(board)),
            Self::Json => writeln!(out, "{}", board.to_json()),
            Self::Leetcode => json::leetcode(out, &board.givens()),
            Self::OpenSudoku => opensudoku::game(out, &position(board)),
            Self::PencilMarks => pencil_marks::write(out, board),
            // An ordinary puzzle has all nine candidates in its blanks, so only givens stand alone.
            Self::Sukaku => writeln!(out, "{}", Board::Sukaku(board.clues())),
        })
    }

    /// A word such as `invalid` in the place of a record, with its final newline. It keeps the
    /// file well-formed: in XML it is a comment, and in JSON an object with a `status`.
    pub fn note(self, text: &str) -> impl fmt::Display {
        fmt::from_fn(move |out| match self {
            Self::Json | Self::Leetcode => writeln!(out, "{}", json!({ "status": text })),
            Self::OpenSudoku => opensudoku::note(out, text),
            Self::Csv => writeln!(out, "{}", csv::escaped(text)),
            _ => writeln!(out, "{}", text.replace(char::is_control, " ")),
        })
    }

    /// A whole file of boards.
    pub fn document(self, boards: impl IntoIterator<Item = Board>) -> String {
        let mut text = String::from(self.header());
        for (index, board) in boards.into_iter().enumerate() {
            let separator = if index == 0 { "" } else { self.separator() };
            write!(text, "{separator}{}", self.display(&board)).expect("a String takes any text");
        }
        text + self.footer()
    }
}

/// The board for a format that has no Sukaku: its candidates become a player's marks.
fn position(board: &Board) -> Position {
    let position = match *board {
        Board::Position(position) => position,
        Board::Sukaku(candidates) => {
            let mut position = Position::from(candidates.singles());
            position.marks = Some(candidates);
            position
        }
    };
    position.tidied()
}

/// The board without its marks if they say nothing, being all that its digits allow.
fn without_full_marks(board: &Board) -> Board {
    let Board::Position(position) = *board else { return *board };
    let (mut position, mut full) = (position.tidied(), position);
    if position.marks.is_some() {
        full.marks = Some(Candidates::allowed_by(&position.grid()));
        position.marks.take_if(|marks| Some(*marks) == full.tidied().marks);
    }
    position.into()
}
