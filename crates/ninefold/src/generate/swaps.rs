//! Second solutions that can be seen without search.
//!
//! Some cells of a solution can trade digits among themselves and leave every house right. If none
//! of them is a given, the puzzle has a second solution. Two kinds are quick to find, and between
//! them they account for half of the givens that have to stay:
//!
//! ```text
//!   two digits              two lines
//!   1 . . | 2 . . | . . .   1 . . | 2 . . | 3 . .
//!   . . . | 1 . . | 2 . .   2 . . | 3 . . | 1 . .
//!   2 . . | . . . | 1 . .
//! ```

use crate::{Cell, CellSet, Digit, DigitSet, Grid, House};

/// A solution, indexed both ways.
pub(super) struct Solution {
    digits: [Digit; 81],
    cells: [CellSet; 9],
}

/// What the givens leave open around a blank cell.
pub(super) struct Opening {
    pub cell: Cell,
    /// The digits that could go in the cell, other than its own.
    pub rivals: DigitSet,
    /// The other cells where its own digit could go.
    pub elsewhere: CellSet,
    pub givens: CellSet,
}

impl Solution {
    pub fn new(grid: &Grid) -> Self {
        let mut solution = Self { digits: [Digit::from_index(0); 81], cells: [CellSet::EMPTY; 9] };
        for (cell, digit) in grid.digits() {
            solution.digits[cell.index()] = digit;
            solution.cells[digit.index()].insert(cell);
        }
        solution
    }

    pub fn grid(&self) -> Grid {
        Grid(self.digits.map(Digit::get))
    }

    #[inline]
    pub fn digit(&self, cell: Cell) -> Digit {
        self.digits[cell.index()]
    }

    /// Whether some swap among blank cells changes the opening's cell.
    pub fn has_swap(&self, opening: &Opening) -> bool {
        self.swaps_digits(opening) || self.swaps_lines(opening)
    }

    fn swaps_digits(&self, &Opening { cell, rivals, elsewhere, givens }: &Opening) -> bool {
        // Most rivals fail at once, and sifting them without a branch saves much time.
        let closed = cell.peers() - elsewhere;
        let likely = (0..9).fold(0, |bits, digit| {
            bits | u16::from((self.cells[digit] & closed).is_empty()) << digit
        });
        let own = self.cells[self.digit(cell).index()];
        (rivals & DigitSet::from_bits(likely)).iter().any(|rival| {
            let theirs = self.cells[rival.index()];
            let fixed = (own & givens) | (theirs - elsewhere);
            let (mut swapped, mut unvisited) = (CellSet::from(cell), cell.peers() & theirs);
            // Each of the rival's cells draws in the three of our own that it sees, and so on.
            while let Some(next) = unvisited.first() {
                swapped.insert(next);
                unvisited = (unvisited | (next.peers() & (own | theirs))) - swapped;
                if !(unvisited & fixed).is_empty() {
                    return false;
                }
            }
            true
        })
    }

    fn swaps_lines(&self, &Opening { cell, rivals, elsewhere, givens }: &Opening) -> bool {
        let [row, column, block] = cell.houses().map(House::cells);
        ((row | column) & block & elsewhere).iter().any(|partner| {
            if !rivals.contains(self.digit(partner)) {
                return false;
            }
            let line = if column.contains(partner) { row } else { column };
            let mut opposite = partner;
            loop {
                let Some(next) = (self.cells[self.digit(opposite).index()] & line).first() else {
                    return false;
                };
                if next == cell {
                    return true;
                }
                opposite = Cell::from_index(next.index() + partner.index() - cell.index());
                if givens.contains(next) | givens.contains(opposite) {
                    return false;
                }
            }
        })
    }
}
