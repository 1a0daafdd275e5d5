//! Gathers the rows of a bare grid, and judges whether a line holds one whole.

use ninefold::variant::Shape;

use crate::text::characters;
use crate::variant::bare::{self, cut, is_border, is_count, words};
use crate::variant::{Alphabet, drawn};

/// The fewest cells in a line that needs no size. Shorter ones are more often damaged 9×9 puzzles.
const FEWEST_CELLS: usize = 144;
/// The most wrong symbols with which such a line is still a grid, so that the error names a cell.
const MOST_SLIPS: usize = 3;
/// The most lines that are held to see whether they are a grid.
const MOST_LINES: usize = 200;
/// A line with more bytes than this is no row or border of any grid.
const LONGEST_ROW: usize = 2000;

/// The digits of some cells, if each is a digit or a blank of a grid of this side.
fn digits(cells: &[&str], side: usize) -> Option<Vec<u8>> {
    let alphabet = Alphabet::of(cells, side);
    cells.iter().map(|cell| alphabet.digit(cell, side)).collect()
}

/// The side of the grid that a line holds, if it is beyond doubt.
pub fn evident_side(line: &str) -> Option<usize> {
    let side = (line.len() >= FEWEST_CELLS).then(|| bare::line_side(line))??;
    let cells = bare::one_line(line, side)?.0;
    let alphabet = Alphabet::of(&cells, side);
    let digits: Vec<_> = cells.iter().filter_map(|cell| alphabet.digit(cell, side)).collect();
    if digits.len() + MOST_SLIPS < cells.len() {
        return None;
    }
    // Four classic puzzles have as many cells as an 18×18.
    let may_be_classic = side == 18 && digits.iter().all(|&digit| digit <= 9);
    (side * side >= FEWEST_CELLS && !may_be_classic && !is_classic(line)).then_some(side)
}

fn is_classic(line: &str) -> bool {
    words(line).any(|word| matches!(word.len(), 81 | 729)) || cut(line, 81).is_some()
}

/// Whether a line is meant as cells of a grid of this side, sound or not, rather than as words.
fn is_meant(line: &str, side: usize) -> bool {
    let cells: Vec<_> = words(line).flat_map(characters).collect();
    let is_sound = |count| cut(line, count).is_some_and(|cells| digits(&cells, side).is_some());
    let plain = cells.iter().filter(|cell| "0123456789.-_*".contains(**cell)).count();
    let is_date = cells.len() == 10 && [cells[4], cells[7]] == ["-"; 2];
    let is_mostly_cells = plain * if side > 9 { 3 } else { 1 } * 4 >= cells.len() * 3;
    is_sound(side)
        || is_sound(side * side)
        || cells.len() + 1 >= side && is_mostly_cells && !is_date
}

/// Whether a line is meant as a whole grid of this side.
pub fn is_whole(line: &str, side: usize) -> bool {
    let is_sound = bare::one_line(line, side).is_some_and(|(it, _)| digits(&it, side).is_some());
    let is_damaged = || bare::width(line) > side * side / 2 + 1 && cut(line, side).is_none();
    let is_damaged = || is_damaged() && !is_border(line, side) && is_meant(line, side);
    !is_classic(line) && (is_sound || is_damaged())
}

/// What a line is to the rows before it.
#[derive(PartialEq, Eq)]
pub enum Fit {
    Part,
    Last,
    Other,
}

pub struct Rows {
    /// The side, if it was given. Rows of it are then a record even if they are damaged.
    known: Option<usize>,
    /// Each side that the rows so far fit, and how many rows it has.
    sides: Vec<(usize, usize)>,
    lines: usize,
}

impl Rows {
    pub fn new(known: Option<usize>) -> Self {
        let sides = known.map_or(Shape::SIDES, |side| side..=side).filter(|&side| side != 9);
        Self { known, sides: sides.map(|side| (side, 0)).collect(), lines: 0 }
    }

    /// Adds a line, which follows `last`.
    pub fn push(&mut self, last: Option<&str>, line: &str) -> Fit {
        if line.len() > LONGEST_ROW {
            return Fit::Other;
        } else if last.is_some_and(|it| self.lines == 1 && drawn::is_column_labels(it, line)) {
            self.sides.iter_mut().for_each(|(_, rows)| *rows = 0);
        }
        let (known, is_gap) = (self.known.is_some(), line.trim().is_empty());
        let cuts: Vec<_> = bare::cuts(line).collect();
        let cut_to = |count| cuts.iter().find(|cells| cells.len() == count);
        let advance = |&(side, rows): &(usize, usize)| {
            // An empty line may part two bands, and anywhere else it ends the grid.
            let height = side.isqrt().max(2);
            let ends_band = (2..=height + 1).any(|it| side % it == 0 && rows % it == 0);
            let is_row = || match known {
                true => {
                    let is_nine = rows == 0 && cut_to(9).is_some() && cut_to(side).is_none();
                    !is_nine && !is_classic(line) && !is_whole(line, side) && is_meant(line, side)
                }
                false => cut_to(side).is_some_and(|cells| digits(cells, side).is_some()),
            };
            match is_border(line, side) {
                true if rows > 0 && (rows % side == 0 || is_gap && !ends_band) => None,
                true => (!is_classic(line)).then_some((side, rows)),
                false if rows == 0 && self.lines < 2 && is_count(line) => Some((side, 0)),
                false => is_row().then_some((side, rows + 1)),
            }
        };
        let sides: Vec<_> = self.sides.iter().filter_map(advance).collect();
        if sides.is_empty() || self.lines == MOST_LINES {
            return Fit::Other;
        }
        (self.sides, self.lines) = (sides, self.lines + 1);
        // Without a size, one row too many shows that the grid was something else.
        let is_full = |&(side, rows): &(usize, usize)| rows == if known { side } else { 2 * side };
        if self.sides.iter().any(is_full) { Fit::Last } else { Fit::Part }
    }

    pub fn is_full(&self) -> bool {
        self.sides.iter().any(|&(side, rows)| rows == side)
    }

    /// The side of the grid that the lines start with, and how many of them it takes.
    pub fn grid(&self, lines: &[&str]) -> Option<(usize, usize)> {
        let is_complete = |&&(side, rows): &&(usize, usize)| {
            rows > 0 && (self.known.is_some() || rows % side == 0)
        };
        let &(side, rows) = self.sides.iter().find(is_complete)?;
        let is_row = |&at: &usize| bare::is_row(lines, at, side) && !is_count(lines[at]);
        let places: Vec<_> = (0..lines.len()).filter(is_row).take(side.min(rows)).collect();
        // With no digit above 9 past its first row and column, which may be labels, a large grid is
        // rather a classic one with margins, or a list of small ones.
        let has_large_digit = || {
            let rows = places.iter().skip(1).filter_map(|&at| cut(lines[at], side));
            let is_large = |cell: &str| {
                !cell.eq_ignore_ascii_case("x")
                    && u16::from_str_radix(cell, 36).is_ok_and(|it| it > 9)
            };
            rows.flat_map(|cells| cells.into_iter().skip(1)).any(is_large)
        };
        (self.known.is_some() || side < 9 || has_large_digit())
            .then_some((side, places.last()? + 1))
    }
}
