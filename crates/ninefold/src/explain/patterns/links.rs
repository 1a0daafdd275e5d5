//! The strong links of a position, each given in both directions.

use crate::explain::view::{
    View, cells_at, common_peers, count, houses_of, shared_houses, slots_of,
};
use crate::explain::{ChainNode, StrongLink, Within};
use crate::{CellSet, Digit, DigitSet, House, HouseKind};

/// Conjugate pairs: the only two places of a digit in a house. A pair that lies in a box and a line
/// is given for the line.
pub fn pairs(view: &View, digit: Digit) -> Vec<StrongLink> {
    let mut links: Vec<StrongLink> = Vec::new();
    for house in House::all().filter(|&house| count(view.slots(house, digit)) == 2) {
        let cells = view.places(digit) & house.cells();
        let first = cells.iter().take(1).collect();
        let link = StrongLink::in_house(house, digit, first, cells - first);
        if !links.iter().any(|known| (known.from, known.to) == (link.from, link.to)) {
            links.extend([link, link.reversed()]);
        }
    }
    links
}

/// The two candidates of each cell that has no more.
pub fn cells(view: &View) -> Vec<StrongLink> {
    let mut links = Vec::new();
    for cell in view.bivalue {
        for from in view.marks(cell) {
            let to = view.marks(cell) - from.into();
            links.extend(to.iter().map(|to| StrongLink::in_cell(cell, from, to)));
        }
    }
    links
}

/// Three or more places of a digit that make up two groups, each where a box meets a line. In a box,
/// a place on both lines may go with either.
pub fn groups(view: &View, digit: Digit) -> Vec<StrongLink> {
    let mut links: Vec<StrongLink> = Vec::new();
    for house in House::all().filter(|&house| matches!(count(view.slots(house, digit)), 3..=6)) {
        let places = view.places(digit) & house.cells();
        let crossing =
            |other: &House| (other.kind() == HouseKind::Box) != (house.kind() == HouseKind::Box);
        let is_group = |cells: CellSet| {
            let mut houses = cells.first().into_iter().flat_map(houses_of).filter(crossing);
            houses.any(|other| cells.is_subset(other.cells()))
        };
        for other in places.iter().flat_map(houses_of).filter(crossing) {
            let group = places & other.cells();
            let link = StrongLink::in_house(house, digit, group, places - group);
            if is_group(places - group) && !links.contains(&link) {
                links.extend([link, link.reversed()]);
            }
        }
    }
    links
}

/// Cells of one house with one digit more than there are cells.
pub struct AlmostLockedSet {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// For each digit, its places in the set.
    pub places: [CellSet; 9],
    /// For each digit, its places outside that see all those.
    pub seers: [CellSet; 9],
}

/// Only a Sukaku has more sets than this. The largest are then left out, to bound the searches.
const MOST_SETS: usize = 600;

/// The almost locked sets, smallest first.
pub fn sets(view: &View) -> Vec<AlmostLockedSet> {
    let mut by_size: [Vec<(CellSet, DigitSet)>; 9] = Default::default();
    for house in House::all() {
        let (marks, open) = (view.marks_in(house), slots_of(house, view.open()));
        let mut unions = [0; 512];
        // The choices ascend, so each comes after the one without its first cell.
        for slots in super::subsets::choices(open) {
            let digits =
                unions[usize::from(slots & (slots - 1))] | marks[slots.trailing_zeros() as usize];
            unions[usize::from(slots)] = digits;
            if count(digits) == count(slots) + 1 {
                let cells = cells_at(house, slots);
                // A set that lies in several houses is taken from the first.
                if shared_houses(cells).min() == Some(house) {
                    by_size[count(slots)].push((cells, DigitSet::from_bits(digits)));
                }
            }
        }
    }
    let index = |(cells, digits): (CellSet, DigitSet)| {
        let (mut places, mut seers) = ([CellSet::EMPTY; 9], [CellSet::EMPTY; 9]);
        for digit in digits {
            places[digit.index()] = view.places(digit) & cells;
            seers[digit.index()] = view.places(digit) & common_peers(places[digit.index()]);
        }
        AlmostLockedSet { cells, digits, places, seers }
    };
    by_size.into_iter().flatten().take(MOST_SETS).map(index).collect()
}

impl AlmostLockedSet {
    /// The link that says that without one digit the set holds another.
    pub fn link(&self, from: Digit, to: Digit) -> StrongLink {
        let [from, to] =
            [from, to].map(|digit| ChainNode { digit, cells: self.places[digit.index()] });
        StrongLink { from, to, within: Within::Cells(self.cells) }
    }

    /// The digits that cannot be in both sets, as each place in one sees each place in the other.
    pub fn restricted(&self, other: &Self) -> DigitSet {
        let sees = |digit: &Digit| other.places[digit.index()].is_subset(self.seers[digit.index()]);
        (self.digits & other.digits).iter().filter(sees).collect()
    }
}
