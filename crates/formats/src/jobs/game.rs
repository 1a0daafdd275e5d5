//! A game on a puzzle of any size and rules: what a `Position` is to a classic one.

use std::{collections::BTreeSet, ops::ControlFlow};

use ninefold::{
    Cancelled, Cell, Digit, Marking, Position, Solver,
    variant::{Coord, DigitSet, Outcome, Shape, Solution, Variant},
};
use serde_json::{Value, json};

use super::{
    error::{ErrorKind, Result},
    options::{Options, text},
};
use crate::{
    picture::{Content, Picture},
    variant::{VariantBoard, VariantFormat},
};

pub struct Game<'a> {
    board: &'a VariantBoard,
    /// A blank is 0, and so is a cell that has a given.
    entries: Vec<u8>,
    marks: Vec<DigitSet>,
}

impl<'a> Game<'a> {
    /// Takes the options `entries` and `marks`. Digits are 1 to 9 and then A to P, in any alphabet.
    pub fn new(board: &'a VariantBoard, work: &mut Options) -> Result<Self> {
        let (side, allowed) = (board.variant.shape().side(), board.variant.allowed());
        let mut entries = vec![0; allowed.len()];
        for grid in work.list("entries", |value| grid(&text(value), side))? {
            for (index, digit) in grid.into_iter().enumerate().filter(|&(_, digit)| digit > 0) {
                match allowed[index].single() {
                    None => entries[index] = digit,
                    Some(given) if given == digit => {}
                    Some(given) => {
                        let cell = Coord::new(index / side, index % side);
                        let cause =
                            format!("{cell} is given as {given}, but your grid has {digit}");
                        return Err(ErrorKind::Option.because(cause));
                    }
                }
            }
        }
        let marks = work.take("marks", |value| marks(value, side))?;
        // Only classic puzzles have their marks judged, but a bad value is still an error.
        work.word::<Marking>("marking")?;
        Ok(Self { board, entries, marks: marks.unwrap_or(vec![DigitSet::EMPTY; allowed.len()]) })
    }

    /// A classic puzzle with the entries of this position.
    pub fn classic(board: &'a VariantBoard, position: Position) -> Self {
        let entries = position.tidied().entries;
        let entries = Cell::all().map(|cell| entries.get(cell).map_or(0, Digit::get)).collect();
        Self { board, entries, marks: vec![DigitSet::EMPTY; 81] }
    }

    pub fn shape(&self) -> &'a Shape {
        self.board.variant.shape()
    }

    /// The cells whose digit is repeated where it may not be, or is not one that the cell may hold.
    pub fn clashes(&self) -> BTreeSet<Coord> {
        let is_barred = |&(cell, digit): &(Coord, u8)| {
            !self.board.variant.allowed()[self.shape().index(cell)].contains(digit)
        };
        let repeats = self.given(self.entered()).clashes().into_iter().flat_map(|it| it.cells);
        repeats.chain(self.entered().filter(is_barred).map(|(cell, _)| cell)).collect()
    }

    pub fn is_solved(&self) -> bool {
        let digits = (0..self.entries.len()).map(|cell| self.digit(cell)).collect();
        Solution::new(digits).is_some_and(|full| self.board.variant.is_solved_by(&full))
    }

    /// The cells that cannot hold the same digit as this one.
    pub fn peers(&self, cell: Coord) -> BTreeSet<Coord> {
        let groups = self.groups().into_iter().filter(|group| group.contains(&cell));
        groups.flatten().filter(|&other| other != cell).collect()
    }

    /// Enters a digit and, unless it clashes, rubs it out of its peers' marks. 0 rubs out the entry.
    pub fn enter(&mut self, cell: Coord, digit: u8) -> Result<()> {
        let shape = self.shape();
        if self.board.variant.allowed()[shape.index(cell)].single().is_some() {
            return Err(ErrorKind::Option.because(format!("{cell} is given")));
        }
        self.entries[shape.index(cell)] = digit;
        if digit > 0 && !self.clashes().contains(&cell) {
            self.marks[shape.index(cell)] = DigitSet::EMPTY;
            for peer in self.peers(cell) {
                let marks = &mut self.marks[shape.index(peer)];
                *marks = *marks - DigitSet::only(digit);
            }
        }
        Ok(())
    }

    /// Marks each blank cell that has no marks with every digit that none of its peers holds.
    pub fn pencil_in(&mut self) {
        let (shape, mut open) = (self.shape(), self.board.variant.allowed().to_vec());
        for group in self.groups() {
            let cells = || group.iter().map(|&cell| shape.index(cell));
            let held: DigitSet = cells().map(|cell| self.digit(cell)).collect();
            cells().for_each(|cell| open[cell] = open[cell] - held);
        }
        for (cell, digits) in open.into_iter().enumerate() {
            if self.digit(cell) == 0 && self.marks[cell].is_empty() {
                self.marks[cell] = digits;
            }
        }
    }

    /// The entries that differ from the only solution. With several solutions, some entries that fit
    /// none together, and would without any one of them.
    pub fn mistakes(
        &self,
        progress: impl Fn(u64) -> ControlFlow<()> + Copy,
    ) -> Result<(Outcome, Vec<Coord>), Cancelled> {
        let (solver, puzzle) = (Solver::new(), &self.board.variant);
        let fit = |entries: &[(Coord, u8)]| {
            let solution = solver.solve_any_variant_with(&self.given(entries.to_vec()), progress);
            solution.map(|it| it.is_some())
        };
        let outcome = solver.solve_variant_with(puzzle, progress)?;
        let mut wrong: Vec<_> = self.entered().collect();
        match &outcome {
            Outcome::Unique(solution) => wrong.retain(|&(cell, digit)| solution[cell] != digit),
            Outcome::Multiple(_) if !fit(&wrong)? => {
                for index in (0..wrong.len()).rev() {
                    let entry = wrong.remove(index);
                    if fit(&wrong)? {
                        wrong.insert(index, entry);
                    }
                }
            }
            _ => wrong.clear(),
        }
        Ok((outcome, wrong.into_iter().map(|(cell, _)| cell).collect()))
    }

    pub fn picture(&self) -> Value {
        let mut picture = Picture::from(self.board);
        for (cell, square) in picture.squares.iter_mut().enumerate() {
            match (self.digit(cell), self.entries[cell], self.marks[cell]) {
                (0, _, DigitSet::EMPTY) => {}
                (0, _, marks) => {
                    square.content = Content::Marks(marks.iter().map(|it| (it, None)).collect());
                }
                (_, 0, _) => {}
                (_, entry, _) => square.content = Content::Entry(entry),
            }
        }
        picture.to_json_keeping_marks(|cell| !self.marks[cell].is_empty())
    }

    /// The same members as a classic position has.
    pub fn to_json(&self) -> Value {
        let symbol = |digit: u8| match char::from_digit(digit.into(), 36) {
            Some('0') | None => '.',
            Some(symbol) => symbol.to_ascii_uppercase(),
        };
        let marks = self.marks.iter().map(|marks| marks.iter().map(symbol).collect::<String>());
        json!({
            "puzzle": VariantFormat::Line.write(self.board).ok(),
            "entries": self.entries.iter().copied().map(symbol).collect::<String>(),
            "marks": marks.collect::<Value>(),
        })
    }

    /// The given or the entry of the cell with this index, or 0.
    fn digit(&self, cell: usize) -> u8 {
        self.board.variant.allowed()[cell].single().unwrap_or(self.entries[cell])
    }

    fn entered(&self) -> impl Iterator<Item = (Coord, u8)> {
        self.shape().cells().zip(self.entries.iter().copied()).filter(|&(_, digit)| digit > 0)
    }

    /// The puzzle with these as further givens.
    fn given(&self, digits: impl IntoIterator<Item = (Coord, u8)>) -> Variant {
        let mut puzzle = self.board.variant.clone();
        for (cell, digit) in digits {
            puzzle.restrict(cell, DigitSet::only(digit)).expect("the digits fit the grid");
        }
        puzzle
    }

    /// Each group of cells that must differ. They are the clashes of a grid with one digit all over.
    fn groups(&self) -> Vec<Vec<Coord>> {
        let mut puzzle = self.board.variant.clone();
        for cell in self.shape().cells() {
            puzzle.clear(cell);
            puzzle.restrict(cell, DigitSet::only(1)).expect("the cell is on the grid");
        }
        puzzle.clashes().into_iter().map(|clash| clash.cells).collect()
    }
}

/// A number, or a letter from A for 10.
fn digit(written: &str, side: usize) -> Option<u8> {
    let digit = u8::from_str_radix(written, if written.len() == 1 { 36 } else { 10 }).ok();
    digit.filter(|&it| (1..=side).contains(&it.into()))
}

/// The words of a text that has spaces, or else its characters.
fn items(text: &str) -> Vec<&str> {
    match text.trim().contains(char::is_whitespace) {
        true => text.split_whitespace().collect(),
        false => text.trim().matches(|_| true).collect(),
    }
}

fn grid(text: &str, side: usize) -> Result<Vec<u8>, String> {
    let cell = |it| if matches!(it, "." | "0") { Some(0) } else { digit(it, side) };
    let cells: Option<Vec<_>> = items(text).into_iter().map(cell).collect();
    let cells = cells.filter(|cells| cells.is_empty() || cells.len() == side * side);
    cells.ok_or_else(|| format!("expected {} cells, each blank or from 1 to {side}", side * side))
}

/// Each cell is a string such as `"12C"`, or a list such as `[1, 2, 12]`.
fn marks(value: &Value, side: usize) -> Result<Vec<DigitSet>, String> {
    let cell = |written: &Value| match written {
        Value::Null => Some(DigitSet::EMPTY),
        Value::Array(list) => list.iter().map(|it| digit(&text(it), side)).collect(),
        _ => items(&text(written)).into_iter().map(|it| digit(it, side)).collect(),
    };
    let cells = value.as_array().filter(|cells| cells.len() == side * side);
    let marks = cells.and_then(|cells| cells.iter().map(cell).collect());
    marks.ok_or_else(|| {
        format!("expected digits from 1 to {side} for each of {} cells", side * side)
    })
}
