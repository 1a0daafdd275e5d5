//! The page's game, to and from the library's types.

use ninefold::{Candidates, Cell, Digit, DigitSet, Position};
use ninefold_formats::Board;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsError;

/// A position and, for a pencil-mark puzzle, the digits that each cell may take.
#[derive(Clone, Copy)]
pub struct Game {
    pub position: Position,
    /// A given overrides its cell's candidates, so that clues can be typed over a Sukaku.
    sukaku: Option<Candidates>,
}

/// A game as JSON. Marks are a string of digits for each cell.
#[derive(Serialize, Deserialize)]
struct Json {
    givens: String,
    entries: String,
    marks: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sukaku: Option<Vec<String>>,
}

impl Game {
    pub fn parse(json: &str) -> Result<Self, JsError> {
        let json: Json = serde_json::from_str(json)?;
        let mut position = Position::default();
        position.givens = json.givens.parse()?;
        position.entries = json.entries.parse()?;
        position.marks = Some(parse_marks(&json.marks));
        Ok(Self { position, sukaku: json.sukaku.as_deref().map(parse_marks) })
    }

    /// The puzzle as it was set, without the player's work.
    pub fn board(&self) -> Board {
        match self.sukaku {
            Some(_) => Board::Sukaku(self.clues()),
            None => self.position.givens.into(),
        }
    }

    /// [`board`](Self::board) in the form that the solver takes.
    pub fn clues(&self) -> Candidates {
        let allowed = self.sukaku.unwrap_or(Candidates::ALL);
        Candidates::from_fn(|cell| self.position.givens.get(cell).map_or(allowed[cell], Into::into))
    }
}

impl From<Board> for Game {
    fn from(board: Board) -> Self {
        let mut game = Self { position: board.givens().into(), sukaku: None };
        match board {
            Board::Position(position) => game.position = position,
            Board::Sukaku(candidates) => {
                let open =
                    |cell| candidates[cell].single().map_or(candidates[cell], |_| DigitSet::ALL);
                game.sukaku = Some(Candidates::from_fn(open));
            }
            _ => {}
        }
        game
    }
}

impl Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Position { givens, entries, marks, .. } = self.position;
        Json {
            givens: givens.to_string(),
            entries: entries.to_string(),
            marks: write_marks(&marks.unwrap_or(Candidates::EMPTY)),
            sukaku: self.sukaku.as_ref().map(write_marks),
        }
        .serialize(serializer)
    }
}

fn parse_marks(marks: &[String]) -> Candidates {
    let digits = |cell: Cell| marks.get(cell.index()).map_or("", String::as_str).chars();
    Candidates::from_fn(|cell| digits(cell).filter_map(Digit::from_char).collect())
}

fn write_marks(marks: &Candidates) -> Vec<String> {
    Cell::all().map(|cell| marks[cell].iter().map(char::from).collect()).collect()
}
