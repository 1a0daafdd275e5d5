//! Puzzles that stand inside what the lenient reader has open: a row's field, or a value in JSON.

use super::scanner::{Scanner, has_classic};
use super::{object::Object, rows};
use crate::variant::bare::{self, DELIMITERS};
use crate::variant::link::{self, Link};
use crate::variant::notation::{is_object, is_strict};
use crate::variant::{Options, ParseError, VariantBoard, parse, parse_with};

impl<L: Clone> Scanner<L> {
    /// Reads a field of a data set, if it is in a strict notation or is a grid of another size.
    pub fn read_field(
        &self,
        text: &str,
        solution: Option<&str>,
        may_be_bare: bool,
        is_before_classic: bool,
    ) -> Option<Result<VariantBoard, ParseError>> {
        let size = match is_strict(text) {
            true => self.options.size,
            false => Some(self.line_side(text, is_before_classic).filter(|_| may_be_bare)?),
        };
        let board = parse_with(text, &Options { size, ..self.options.clone() });
        Some(board.map(|board| VariantBoard {
            claimed_solution: solution.and_then(|it| bare::solution(it, &board)),
            ..board
        }))
    }

    /// The same for a string in JSON, where a short link only says where a puzzle came from.
    pub fn read_string(
        &self,
        text: &str,
        is_before_classic: bool,
    ) -> Option<Result<VariantBoard, ParseError>> {
        let is_aside = link::find(text).is_some_and(|it| it == Link::Short || has_classic(text));
        (!is_aside).then(|| self.read_field(text, None, true, is_before_classic))?
    }

    /// Reads an object inside other JSON, if it is from f-puzzles. Where that finds an empty
    /// classic grid, the cells are some other program's.
    pub fn read_object(&self, text: &str) -> Option<Result<VariantBoard, ParseError>> {
        let mut object = Object::default();
        let is_fpuzzles = text.contains("\"size\"")
            && is_object(text)
            && object.push(text)
            && object.is_fpuzzles();
        let says_nothing = |board: VariantBoard| {
            board.as_classic().is_some() && board.variant.allowed().iter().all(|it| it.len() == 9)
        };
        (is_fpuzzles && !parse(text).is_ok_and(says_nothing))
            .then(|| parse_with(text, &self.options))
    }

    /// Whether one of a line's fields is a bare grid of the size that was given.
    pub fn has_bare_field(&self, line: &str) -> bool {
        let side = self.options.side().filter(|&side| side != 9 && line.contains(DELIMITERS));
        side.is_some_and(|side| line.split(DELIMITERS).any(|field| rows::is_whole(field, side)))
    }
}
