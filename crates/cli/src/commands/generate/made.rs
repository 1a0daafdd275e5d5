//! A puzzle that was made, in each form of output.

use std::io::{self, Write};

use ninefold::{Generated, Level, Position, Rating, variant};
use ninefold_formats::{
    Board, position_line,
    variant::{VariantBoard, VariantFormat},
};

use crate::{
    runner::{Answer, CsvRow, JsonObject, ascii},
    terminal::{Drawing, style::BOLD},
};

/// A classic puzzle.
pub struct Made {
    pub number: u64,
    pub made: Generated,
    /// Where the required technique applies, if that was asked for.
    pub position: Option<Position>,
}

impl Made {
    fn clues(&self) -> usize {
        self.made.puzzle.filled().len()
    }

    fn rating(&self) -> Rating {
        self.made.difficulty.expect("the formats that show a rating ask for one").rating
    }
}

impl Answer for Made {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        match &self.position {
            Some(position) => out.write_all(position_line(position).as_bytes()),
            None => out.write_all(&self.made.puzzle.to_ascii()),
        }
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let (Self { number, made, .. }, clues, rating) = (self, self.clues(), self.rating());
        let board = self.position.unwrap_or(made.puzzle.into());
        let (drawing, level) = (Drawing::new(&Board::from(board)), rating.level());
        writeln!(
            out,
            "{drawing}{BOLD}Puzzle {number}:{BOLD:#} {level}, rated {rating}, {clues} clues"
        )?;
        let line = |position| writeln!(out, "ninefold hint '{}'", position_line(position));
        self.position.as_ref().map_or(Ok(()), line)
    }

    fn json(&self, object: &mut JsonObject) {
        object.generated(&self.made, self.position.as_ref());
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        let (solution, rating) = (self.made.solution.to_ascii(), self.rating());
        let (clues, level) = (self.clues().to_string(), rating.level().name());
        let (rating, position) = (rating.to_string(), self.position.as_ref().map(position_line));
        let fields = [ascii(&solution), &clues, &rating, level];
        row.write(&fields.into_iter().chain(position.as_deref()).collect::<Vec<_>>())
    }

    fn board(&self) -> Result<Board, &str> {
        Ok(self.position.unwrap_or(self.made.puzzle.into()).into())
    }
}

/// A puzzle of another size or with more rules. It has a level and no rating.
pub struct MadeVariant {
    number: u64,
    pub board: VariantBoard,
    solution: variant::Solution,
    level: Level,
}

impl MadeVariant {
    pub fn new(number: u64, made: variant::Generated) -> Self {
        let board = VariantBoard::from(made.puzzle);
        Self { number, solution: made.solution, board, level: made.level }
    }

    fn clues(&self) -> usize {
        self.board.variant.givens().len()
    }
}

impl Answer for MadeVariant {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        out.write_all(
            VariantFormat::Line.write(&self.board).expect("a line holds what is made").as_bytes(),
        )
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let (Self { number, level, .. }, drawing) = (self, Drawing::new(&self.board));
        write!(out, "{drawing}{BOLD}Puzzle {number}:{BOLD:#} {level}")?;
        match self.clues() {
            0 => writeln!(out),
            clues => writeln!(out, ", {clues} clues"),
        }
    }

    fn json(&self, object: &mut JsonObject) {
        object.generated_variant(&self.board, &self.solution, self.level);
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        let solution = self.board.alphabet.solution(&self.solution);
        row.write(&[&solution, &self.clues().to_string(), "", self.level.name()])
    }

    fn variant(&self, _: VariantFormat) -> Result<VariantBoard, &str> {
        Ok(self.board.clone())
    }
}
