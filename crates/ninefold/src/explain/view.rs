//! A board indexed three ways, so that every pattern is a few operations on small masks.
//!
//! ```text
//! state.places(digit)    81 bits: the cells that have the digit
//! marks(cell)             9 bits: the digits that the cell has
//! slots(house, digit)     9 bits: where the digit is among the house's cells, in reading order
//! ```
//!
//! Singles need only the first, so the other two are brought up to date when singles run out.

use derive_more::{BitOrAssign, Deref};

use super::state::State;
use crate::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

/// The order in which the scale goes through the kinds of house.
pub(super) const SCAN_ORDER: [HouseKind; 3] = [HouseKind::Box, HouseKind::Column, HouseKind::Row];

/// The order in which it goes through the houses of one cell.
pub(super) const PEER_ORDER: [HouseKind; 3] = [HouseKind::Box, HouseKind::Row, HouseKind::Column];

/// For each cell, its three houses and its slot in each.
static SLOTS: [[(House, u8); 3]; 81] = {
    let mut slots = [[(House::from_index(0), 0); 3]; 81];
    let mut index = 0;
    while index < 81 * 3 {
        let house = Cell::from_index(index / 3).house(PEER_ORDER[index % 3]);
        let earlier = house.cells().bits() & ((1 << (index / 3)) - 1);
        slots[index / 3][index % 3] = (house, earlier.count_ones() as u8);
        index += 1;
    }
    slots
};

static MEMBERS: [[Cell; 9]; 27] = {
    let mut members = [[Cell::from_index(0); 9]; 27];
    let mut index = 0;
    while index < 81 * 3 {
        let (house, slot) = SLOTS[index / 3][index % 3];
        members[house.index()][slot as usize] = Cell::from_index(index / 3);
        index += 1;
    }
    members
};

/// The cells of a house, by slot.
pub(super) fn members(house: House) -> &'static [Cell; 9] {
    &MEMBERS[house.index()]
}

/// The cells in these slots of a house.
pub(super) fn cells_at(house: House, slots: u16) -> CellSet {
    bits(slots).map(|slot| members(house)[slot]).collect()
}

/// The slots of a house that these cells are in.
pub(super) fn slots_of(house: House, cells: CellSet) -> u16 {
    members(house).iter().rev().fold(0, |slots, &cell| slots << 1 | u16::from(cells.contains(cell)))
}

/// A cell's houses, in peer order.
pub(super) fn houses_of(cell: Cell) -> [House; 3] {
    SLOTS[cell.index()].map(|(house, _)| house)
}

/// The houses that hold all of these cells, in peer order.
pub(super) fn shared_houses(cells: CellSet) -> impl Iterator<Item = House> + Clone {
    let houses = cells.first().into_iter().flat_map(houses_of);
    houses.filter(move |house| cells.is_subset(house.cells()))
}

/// The cells that see all of these.
pub(super) fn common_peers(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |common, cell| common & cell.peers())
}

/// The peers of a cell that are in `among`: those of its box, then its row, then its column.
pub(super) fn peers_in_order(cell: Cell, among: CellSet) -> impl Iterator<Item = Cell> + Clone {
    let [block, row, column] = houses_of(cell).map(|house| house.cells() & cell.peers() & among);
    block.iter().chain(row - block).chain(column - block)
}

/// The positions of the set bits of a 9-bit mask, ascending.
pub(super) fn bits(mask: u16) -> impl Iterator<Item = usize> + Clone {
    DigitSet::from_bits(mask).iter().map(Digit::index)
}

/// The number of set bits of a 9-bit mask. A table, as baseline x86-64 has no instruction for it.
pub(super) fn count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 1;
        while mask < 512 {
            counts[mask] = counts[mask / 2] + (mask % 2) as u8;
            mask += 1;
        }
        counts
    };
    usize::from(COUNTS[usize::from(mask) % 512])
}

/// The cells and digits that have lost a candidate since a technique last found nothing. Any new
/// instance of it must involve them.
#[derive(Clone, Copy, Default, BitOrAssign)]
pub(super) struct Changes {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Changes {
    pub const ALL: Self = Self { cells: CellSet::ALL, digits: DigitSet::ALL };

    /// The houses with a changed cell, in scan order.
    pub fn houses(self) -> impl Iterator<Item = House> {
        let houses = (0..27).map(|index| House::from_index((2 - index / 9) * 9 + index % 9));
        houses.filter(move |house| !(house.cells() & self.cells).is_empty())
    }
}

/// A [`State`] with its indexes.
#[derive(Clone, Deref)]
pub(super) struct View {
    #[deref]
    state: State,
    marks: [u16; 81],
    slots: [[u16; 9]; 27],
    /// The cells with exactly two candidates.
    pub bivalue: CellSet,
    /// The cells with exactly three.
    pub trivalue: CellSet,
    /// The cells with two or more.
    pub undecided: CellSet,
}

impl View {
    pub fn new(state: &State) -> Self {
        let none = CellSet::EMPTY;
        let (marks, slots) = ([0; 81], [[0; 9]; 27]);
        let mut view =
            Self { state: *state, marks, slots, bivalue: none, trivalue: none, undecided: none };
        Digit::all().for_each(|digit| view.toggle(digit, state.places(digit)));
        view.count_marks();
        view
    }

    /// Catches up with a later state of the same board.
    pub fn update(&mut self, state: &State) -> Changes {
        let mut changes = Changes::default();
        for digit in Digit::all() {
            let cells = self.state.places(digit) - state.places(digit);
            if !cells.is_empty() {
                self.toggle(digit, cells);
                changes |= Changes { cells, digits: digit.into() };
            }
        }
        self.state = *state;
        self.count_marks();
        changes
    }

    fn toggle(&mut self, digit: Digit, cells: CellSet) {
        for cell in cells {
            self.marks[cell.index()] ^= 1 << digit.index();
            for (house, slot) in SLOTS[cell.index()] {
                self.slots[house.index()][digit.index()] ^= 1 << slot;
            }
        }
    }

    fn count_marks(&mut self) {
        let [mut one, mut two, mut three, mut four] = [CellSet::EMPTY; 4];
        for places in Digit::all().map(|digit| self.state.places(digit)) {
            four |= three & places;
            three |= two & places;
            two |= one & places;
            one |= places;
        }
        (self.bivalue, self.trivalue, self.undecided) = (two - three, three - four, two);
    }

    /// The candidates of a cell: none if it is filled.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.marks[cell.index()])
    }

    /// The candidates of a house's cells, by slot.
    pub fn marks_in(&self, house: House) -> [u16; 9] {
        members(house).map(|cell| self.marks[cell.index()])
    }

    /// The digits that any of these cells has.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.marks(cell))
    }

    /// Where a digit is in a house.
    pub fn slots(&self, house: House, digit: Digit) -> u16 {
        self.slots[house.index()][digit.index()]
    }

    /// Where each digit is in a house.
    pub fn slots_in(&self, house: House) -> &[u16; 9] {
        &self.slots[house.index()]
    }

    /// The number of open cells in a house.
    pub fn open_in(&self, house: House) -> usize {
        count(self.slots_in(house).iter().fold(0, |open, slots| open | slots))
    }
}
