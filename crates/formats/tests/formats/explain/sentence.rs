//! Takes a sentence apart into its shape and the cells, digits and houses that it names.

use ninefold::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};

/// "The 1 and 2 of row 4 can go only in r4c1 and r4c4." has the shape "The D of H can go only in C".
#[derive(Default)]
pub struct Sentence {
    pub shape: String,
    pub cells: Vec<CellSet>,
    pub digits: Vec<DigitSet>,
    pub houses: Vec<House>,
}

impl Sentence {
    pub fn new(text: &str) -> Self {
        let mut it = Self::default();
        for spelling in text.trim_end_matches(['.', ':']).split_whitespace() {
            let word = spelling.trim_matches(['(', ')', ',', ';']);
            let digit = |byte: u8| Digit::from_char(byte.into()).unwrap();
            let letter = match *word.as_bytes() {
                [b'r', row, b'c', column] if row.is_ascii_digit() => {
                    let cell = Cell::at(digit(row).index(), digit(column).index()).unwrap();
                    if !it.continues('C') {
                        it.cells.push(CellSet::EMPTY);
                    }
                    it.cells.last_mut().unwrap().insert(cell);
                    "C"
                }
                [byte @ b'1'..=b'9'] | [byte @ b'1'..=b'9', b's'] => it.number(digit(byte)),
                _ => word,
            };
            it.shape += letter;
            it.shape += if spelling.ends_with([',', ';']) { ", " } else { " " };
        }
        it.shape.pop();
        it
    }

    fn number(&mut self, digit: Digit) -> &'static str {
        for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
            if let Some(rest) = self.shape.strip_suffix(&format!("{kind} ")) {
                self.shape = rest.into();
                self.houses.extend(House::new(kind, digit.index()));
                return "H";
            }
        }
        if !self.continues('D') {
            self.digits.push(DigitSet::EMPTY);
        }
        self.digits.last_mut().unwrap().insert(digit);
        "D"
    }

    /// Whether a list of this kind goes on. If so, it is taken off the shape.
    fn continues(&mut self, letter: char) -> bool {
        let strip = |joint| self.shape.strip_suffix(joint)?.strip_suffix(letter).map(str::len);
        let start = [", ", " and ", " or "].into_iter().find_map(strip);
        start.inspect(|&start| self.shape.truncate(start)).is_some()
    }

    pub fn cell(&self, index: usize) -> Cell {
        self.cells[index].single().unwrap()
    }

    pub fn digit(&self, index: usize) -> Digit {
        self.digits[index].single().unwrap()
    }

    /// The cell and the digit with this index.
    pub fn candidate(&self, index: usize) -> Candidate {
        Candidate { cell: self.cell(index), digit: self.digit(index) }
    }

    /// Each list of cells crossed with its list of digits.
    pub fn candidates(&self) -> Vec<Candidate> {
        let mut all = Vec::new();
        for (&cells, &digits) in self.cells.iter().zip(&self.digits) {
            all.extend(
                cells
                    .iter()
                    .flat_map(|cell| digits.iter().map(move |digit| Candidate { cell, digit })),
            );
        }
        all.sort();
        all
    }
}

/// The clauses of "a", "a, and b" or "a; b; and c".
pub fn clauses(text: &str) -> impl Iterator<Item = Sentence> {
    let parts = text.split("; ").flat_map(|part| part.split(", and "));
    parts.filter(|part| !part.is_empty()).map(|it| Sentence::new(it.trim_start_matches("and ")))
}
