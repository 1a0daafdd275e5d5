//! Pencil marks that say where a digit can go, rather than what a cell can hold.
//!
//! In Snyder's notation a digit is marked only where it has two places left in a box. A cell's marks
//! then often lack its true digit, and yet nothing is wrong.

use crate::{Candidates, CellSet, Digit, Grid, House, HouseKind, Position};

/// A digit that is marked in more of a box's cells than this is one sign of full marks.
const MOST_PLACES: usize = 3;

/// So is a digit marked in exactly three. Some players note those in partial marks too, so all such
/// digits together count as at most this many signs.
const THREE_PLACES: usize = 2;

/// Marks in every blank count as this many signs of full marks. Late in a game there is no other
/// sign, and it must outweigh a true candidate or two that were rubbed out by mistake.
const EVERY_BLANK_MARKED: usize = 2;

/// A player's marks, digit by digit.
pub(super) struct Places {
    blanks: CellSet,
    /// The blanks that have marks.
    marked_cells: CellSet,
    /// For each digit, the blanks where it is marked.
    marked: [CellSet; 9],
    /// For each digit, the blanks that see no cell with it.
    open: [CellSet; 9],
    /// The cells with a mark that misleads: no house has it together with a mark on its digit's true place.
    pub unsound: CellSet,
    /// The same without a digit's only mark in a box, whose other places may be yet to be marked.
    pub misplaced: CellSet,
}

impl Places {
    pub fn new(position: &Position, solution: &Grid) -> Self {
        let blanks = !position.grid().filled();
        let by_digit = |candidates: Candidates| -> [CellSet; 9] {
            std::array::from_fn(|index| {
                let digit = Digit::from_index(index);
                blanks.iter().filter(|&cell| candidates[cell].contains(digit)).collect()
            })
        };
        let marked = by_digit(position.marks.unwrap_or(Candidates::EMPTY));
        let open = by_digit(Candidates::allowed_by(&position.grid()));
        let open_at_start = by_digit(Candidates::allowed_by(&position.givens));
        let truth = by_digit(Candidates::from(solution));

        let (mut unsound, mut misplaced) = (CellSet::EMPTY, CellSet::EMPTY);
        for digit in 0..9 {
            // A mark that an entry has overtaken is only stale.
            let mut sound = open_at_start[digit] - open[digit];
            let mut unfinished = CellSet::EMPTY;
            for house in House::all() {
                let here = marked[digit] & house.cells();
                if house.kind() == HouseKind::Box && here.len() == 1 {
                    unfinished |= here & open[digit];
                }
                // Marks for different boxes line up by chance, so a line must have all its places.
                let is_meant =
                    house.kind() == HouseKind::Box || (open[digit] & house.cells()).is_subset(here);
                if is_meant && !(here & truth[digit]).is_empty() {
                    sound |= here;
                }
            }
            unsound |= marked[digit] - sound;
            misplaced |= marked[digit] - sound - unfinished;
        }
        let marked_cells = marked.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
        Self { blanks, marked_cells, marked, open, unsound, misplaced }
    }

    /// Weighs the signs. Partial marks leave a digit out of a whole box, though marked cells there
    /// could hold it. Full marks crowd a box with a digit, or list it without its true place.
    pub fn look_partial(&self) -> bool {
        let (mut for_partial, mut for_full, mut threes) = (0, self.unsound.len(), 0);
        for cells in House::all().filter(|house| house.kind() == HouseKind::Box).map(House::cells) {
            for (&marked, &open) in self.marked.iter().zip(&self.open) {
                if (marked & cells).is_empty() {
                    for_partial += (open & cells & self.marked_cells).len();
                }
                let places = (marked & open & cells).len();
                for_full += usize::from(places > MOST_PLACES);
                threes += usize::from(places == MOST_PLACES);
            }
        }
        if self.marked_cells == self.blanks {
            for_full += EVERY_BLANK_MARKED;
        }
        for_partial > for_full + threes.min(THREE_PLACES)
    }
}
