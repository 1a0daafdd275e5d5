//! The givens of a known solution, and what can be seen without search about taking one out.
//!
//! A given can go if the others force it as a single. It must stay if it is one of some blank cells
//! that can trade digits, for that makes a second solution. Two kinds of trade are quick to find,
//! and between them they account for half of the givens that stay:
//!
//! ```text
//!   two digits                 two lines
//!   1 . . | 2 . . | . . .      1 . . | 2 . . | 3 . .
//!   . . . | 1 . . | 2 . .      2 . . | 3 . . | 1 . .
//!   2 . . | . . . | 1 . .
//! ```

use std::ops::{BitOrAssign, SubAssign};

use crate::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, House};

/// A cell's houses, in the forms that are needed here. A table is quicker than working them out.
struct Surroundings {
    itself: CellSet,
    /// Its row, column and box: their other cells, their indexes, and a bit for each index.
    others: [CellSet; 3],
    houses: [u8; 3],
    house_bits: u32,
}

static SURROUNDINGS: [Surroundings; 81] = {
    let mut table = [const {
        Surroundings {
            itself: CellSet::EMPTY,
            others: [CellSet::EMPTY; 3],
            houses: [0; 3],
            house_bits: 0,
        }
    }; 81];
    let mut index = 0;
    while index < 81 * 3 {
        let (cell, kind) = (Cell::from_index(index / 3), index % 3);
        let (around, house) = (&mut table[cell.index()], cell.houses()[kind]);
        around.itself.insert(cell);
        around.others[kind] = CellSet::from_bits(house.cells().bits() - around.itself.bits());
        around.houses[kind] = house.index() as u8;
        around.house_bits |= 1 << house.index();
        index += 1;
    }
    table
};

/// The cells of each set of rows, of columns and of boxes.
static UNIONS: [[CellSet; 512]; 3] = {
    let mut unions = [[CellSet::EMPTY; 512]; 3];
    let mut index: usize = 3;
    while index < 512 * 3 {
        let (set, kind) = (index / 3, index % 3);
        let first = House::from_index(kind * 9 + set.trailing_zeros() as usize).cells();
        unions[kind][set] = CellSet::from_bits(first.bits() | unions[kind][set & (set - 1)].bits());
        index += 1;
    }
    unions
};

pub(super) struct Givens {
    solution: [Digit; 81],
    /// Where the solution has each digit.
    cells_of: [CellSet; 9],
    cells: CellSet,
    marks: Candidates,
    in_house: [DigitSet; 27],
    /// For each digit, the houses where it is given, a bit each.
    of_digit: [u32; 9],
}

/// What can be seen, without search, about a given that has just been taken out.
pub(super) enum QuickCheck {
    /// The other givens force it, so it can go.
    Forced,
    /// Without it some cells can trade digits, so it must stay.
    Tradable,
    /// Only these other digits might fit in its cell.
    Rivals(DigitSet),
}

impl Givens {
    /// Every cell of a solution.
    pub fn all(grid: &Grid) -> Self {
        let solution = grid.0.map(|value| Digit::from_index(usize::from(value - 1)));
        let mut cells_of = [CellSet::EMPTY; 9];
        for (digit, around) in solution.iter().zip(&SURROUNDINGS) {
            cells_of[digit.index()] |= around.itself;
        }
        Self {
            solution,
            cells_of,
            cells: CellSet::ALL,
            marks: Candidates(solution.map(DigitSet::from)),
            in_house: [DigitSet::ALL; 27],
            of_digit: [(1 << 27) - 1; 9],
        }
    }

    pub fn solution(&self) -> Grid {
        Grid(self.solution.map(Digit::get))
    }

    /// A given has its digit, and a blank all nine.
    pub fn marks(&self) -> &Candidates {
        &self.marks
    }

    /// Takes a given out, or puts it back. No other given of its digit shares a house with it.
    #[inline(always)]
    pub fn set(&mut self, cell: Cell, is_given: bool) {
        fn put<S: BitOrAssign + SubAssign>(set: &mut S, members: S, present: bool) {
            if present { *set |= members } else { *set -= members }
        }
        let (digit, around) = (self.solution[cell.index()], &SURROUNDINGS[cell.index()]);
        put(&mut self.cells, around.itself, is_given);
        self.marks[cell] = if is_given { digit.into() } else { DigitSet::ALL };
        put(&mut self.of_digit[digit.index()], around.house_bits, is_given);
        for house in around.houses {
            put(&mut self.in_house[usize::from(house)], digit.into(), is_given);
        }
    }

    /// What can be seen about a cell whose given has been taken out.
    #[inline(always)]
    pub fn quick_check(&self, cell: Cell) -> QuickCheck {
        let (digit, around) = (self.solution[cell.index()], &SURROUNDINGS[cell.index()]);
        let seen = |seen, &house: &u8| seen | self.in_house[usize::from(house)];
        let rivals = !around.houses.iter().fold(DigitSet::from(digit), seen);
        let open = self.open_to(digit);
        // The least of these is 0 if any is, which spares three branches that cannot be predicted.
        let any = |cells: CellSet| cells.bits() as u64 | (cells.bits() >> 64) as u64;
        let fewest = around
            .others
            .iter()
            .fold(rivals.bits().into(), |least, &house| any(house & open).min(least));
        if fewest == 0 {
            QuickCheck::Forced
        } else if self.digits_trade(cell, rivals, open) || self.lines_trade(cell, rivals, open) {
            QuickCheck::Tradable
        } else {
            QuickCheck::Rivals(rivals)
        }
    }

    /// The blank cells that see no given of a digit.
    #[inline(always)]
    fn open_to(&self, digit: Digit) -> CellSet {
        let houses = self.of_digit[digit.index()] as usize;
        !(0..3).fold(self.cells, |seen, kind| seen | UNIONS[kind][houses >> (9 * kind) & 511])
    }

    /// Whether the cell's digit, which could go in the `open` cells, can trade with a rival.
    #[inline(always)]
    fn digits_trade(&self, cell: Cell, rivals: DigitSet, open: CellSet) -> bool {
        // Most rivals fail at the first step, and are sifted out without a branch.
        let closed = cell.peers() - open;
        let passes = |digit: usize| u16::from((self.cells_of[digit] & closed).is_empty()) << digit;
        let own = self.cells_of[self.solution[cell.index()].index()];
        (rivals & DigitSet::from_bits((0..9).map(passes).sum())).iter().any(|rival| {
            let theirs = self.cells_of[rival.index()];
            let fixed = (theirs - open) | (own - self.open_to(rival));
            let (mut unmet, mut unvisited) = (own | theirs, SURROUNDINGS[cell.index()].itself);
            // If a cell trades, so must the three cells with the other digit that it sees.
            while let Some(next) = unvisited.first() {
                let met = next.peers() & unmet;
                if !(met & fixed).is_empty() {
                    return false;
                }
                unvisited = CellSet::from_bits(unvisited.bits() & (unvisited.bits() - 1)) | met;
                unmet -= met | SURROUNDINGS[cell.index()].itself;
            }
            true
        })
    }

    /// Whether the cell can trade with a neighbour in its box, and so on along their two lines.
    #[inline(always)]
    fn lines_trade(&self, cell: Cell, rivals: DigitSet, open: CellSet) -> bool {
        let [row, column, block] = SURROUNDINGS[cell.index()].others;
        ((row | column) & block & open).iter().any(|partner| {
            let mut incoming = self.solution[partner.index()];
            if !rivals.contains(incoming) {
                return false;
            }
            let line = if partner.index().abs_diff(cell.index()) < 9 { column } else { row };
            // The trade closes when the digit that comes in is the cell's own.
            while let Some(ours) = (self.cells_of[incoming.index()] & line).first() {
                let theirs = ours.index() + partner.index() - cell.index();
                if self.marks[ours] & self.marks.0[theirs] != DigitSet::ALL {
                    return false;
                }
                incoming = self.solution[theirs];
            }
            true
        })
    }
}
