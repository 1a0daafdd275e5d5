//! The members of those results that have no report of their own.

use std::fmt::Display;

use ninefold::{Generated, Grid, NotUnique, Position, variant::DigitSet};
use serde_json::json;

use super::JsonObject;
use crate::{Board, CheckReport, position_line};
#[cfg(feature = "variants")]
use {crate::variant::VariantBoard, ninefold::variant::Solution};

/// The status of a puzzle whose time ran out.
pub const UNDECIDED: &str = "undecided";

impl JsonObject<'_> {
    #[inline]
    pub fn status(&mut self, status: &'static str) -> &'static str {
        self.member("status", status);
        status
    }

    #[inline]
    pub fn solution(&mut self, solution: Option<Grid>) {
        self.grid("solution", solution);
    }

    /// It is written in the alphabet that its puzzle was read in.
    #[cfg(feature = "variants")]
    pub fn variant_solution(&mut self, board: &VariantBoard, solution: &Solution) {
        self.member("solution", board.alphabet.solution(solution));
    }

    #[inline]
    pub fn count(&mut self, count: u64, limit: u64) {
        self.member("count", count).member("limit_reached", count == limit);
    }

    /// There are no cells if there is no solution.
    pub fn candidates(&mut self, cells: Option<&[DigitSet]>) -> &'static str {
        let lists = |cells: &[DigitSet]| -> Vec<Vec<u8>> {
            cells.iter().map(|digits| digits.iter().collect()).collect()
        };
        self.member("candidates", cells.map(lists)).status(candidates_status(cells))
    }

    /// The puzzle must have been rated. `position` is where its required technique applies.
    pub fn generated(&mut self, made: &Generated, position: Option<&Position>) {
        let rating = made.difficulty.expect("it was made with a rating").rating;
        self.solution(Some(made.solution));
        self.member("clues", made.puzzle.filled().len());
        self.member("rating", f64::from(rating)).member("level", rating.level().name());
        if let Some(position) = position {
            self.member("position", position_line(position));
        }
    }

    /// A puzzle of another size or with more rules has a level, and no rating.
    #[cfg(feature = "variants")]
    pub fn generated_variant(
        &mut self,
        board: &VariantBoard,
        solution: &Solution,
        level: ninefold::Level,
    ) {
        self.variant_solution(board, solution);
        self.member("clues", board.variant.givens().len());
        self.member("rating", None::<f64>).member("level", level.name());
    }

    /// A player's `entries` and `marks`, if there are any.
    pub fn work(&mut self, board: &Board) {
        if *board != board.givens().into() {
            self.report(board.to_json());
        }
    }

    /// The `doubtful` cells, if the record was read from a photo.
    #[cfg(feature = "photos")]
    pub fn doubtful(&mut self, record: crate::Record) {
        if let Some(photo) = record.photo() {
            self.member("doubtful", crate::json::strings(photo.reading.doubtful));
        }
    }

    /// The `title` and the `author`, where they are known.
    #[cfg(feature = "variants")]
    pub fn credits(&mut self, board: &VariantBoard) {
        for (name, text) in [("title", &board.title), ("author", &board.author)] {
            if let Some(text) = text {
                self.member(name, text);
            }
        }
    }

    /// The diagnosis that stands in for a result which needs exactly one solution.
    pub fn not_unique(&mut self, fault: NotUnique, report: &CheckReport) -> &'static str {
        let status = self.status(not_unique_status(fault));
        self.member("sentences", report.summary()).member("diagnosis", report.to_json());
        status
    }

    pub fn undecided(&mut self) {
        self.status(UNDECIDED);
        self.member("sentences", ["Undecided: the time that the timeout allows ran out."]);
    }

    /// What stands in for a record that cannot be read or served, with its line and column.
    pub fn invalid(&mut self, file: Option<&str>, place: (u64, usize), cause: &dyn Display) {
        let mut error = file.map_or(json!({}), |file| json!({ "file": file }));
        error["line"] = place.0.into();
        error["column"] = place.1.into();
        error["cause"] = cause.to_string().into();
        self.status("invalid");
        self.member("error", error);
    }
}

pub fn candidates_status(cells: Option<&[DigitSet]>) -> &'static str {
    match cells {
        None => "unsolvable",
        Some(cells) if cells.iter().all(|digits| digits.len() == 1) => "unique",
        Some(_) => "multiple",
    }
}

pub fn not_unique_status(fault: NotUnique) -> &'static str {
    match fault {
        NotUnique::Unsolvable => "unsolvable",
        NotUnique::Multiple => "multiple",
    }
}
