//! Rectangles as players know them: unique ones of types 1 to 6, hidden ones and avoidable ones.
//!
//! Four cells in two rows, two columns and two boxes cannot end up with only two digits, if the
//! clues would let those be swapped. That rests on the clues alone. So, unlike in `unique_loops`, a
//! corner may have lost one of the two digits, or have been filled in by the player.

use super::subsets;
use crate::explain::state::CandidateSet;
use crate::explain::survey::Survey;
use crate::explain::view::{cells_at, shared_houses, slots_of};
use crate::explain::{Escape, Reason, Technique};
use crate::{Cell, CellSet, DigitSet, HouseKind};

struct Rectangle {
    /// In order round it, so that opposite corners are two apart.
    ring: [Cell; 4],
    corners: CellSet,
    digits: DigitSet,
    /// The corners that have other digits too.
    roof: CellSet,
}

pub fn each(survey: &mut Survey) {
    let swappable: CellSet = Cell::all().filter(|&cell| survey.clues[cell].len() > 1).collect();
    let after = |cell: Cell, kind| {
        (cell.house(kind).cells() & swappable).iter().filter(move |&it| it > cell)
    };
    for first in swappable {
        for right in after(first, HouseKind::Row) {
            for below in after(first, HouseKind::Column) {
                let last = Cell::from_index(below.row() * 9 + right.column());
                let in_box = |cell: Cell| cell.box_index() == first.box_index();
                if in_box(right) != in_box(below) && swappable.contains(last) {
                    examine(survey, [first, right, last, below]);
                }
            }
        }
    }
}

fn examine(survey: &mut Survey, ring: [Cell; 4]) {
    let corners = CellSet::from_iter(ring);
    let held = |cell: Cell| survey.grid().get(cell);
    let mut pairs = ring.map(|cell| survey.marks(cell));
    if !corners.is_subset(survey.open()) {
        // The filled corners must be on their way to the pattern: one digit on each diagonal.
        let diagonal =
            |at: usize| [ring[at], ring[at + 2]].into_iter().filter_map(held).collect::<DigitSet>();
        let (Some(a), Some(b)) = (diagonal(0).single(), diagonal(1).single()) else { return };
        pairs = [DigitSet::from_iter([a, b]); 4];
    }
    for (at, &digits) in pairs.iter().enumerate().filter(|(_, digits)| digits.len() == 2) {
        let can_swap = |cell: Cell| {
            let blocks = |peer: Cell| survey.grid().get(peer).is_some_and(|it| digits.contains(it));
            digits.is_subset(survey.clues[cell])
                && (!survey.open().contains(cell)
                    || !(survey.marks(cell) & digits).is_empty()
                        && !(cell.peers() - corners - survey.open()).iter().any(blocks))
        };
        if pairs[..at].contains(&digits) || !ring.into_iter().all(can_swap) {
            continue;
        }
        let roof = corners.iter().filter(|&cell| !survey.marks(cell).is_subset(digits)).collect();
        let rectangle = Rectangle { ring, corners, digits, roof };
        if corners.is_subset(survey.open()) {
            rectangle.by_extras(survey, Technique::UniqueRectangle);
            rectangle.by_sets(survey);
            rectangle.by_places(survey);
        } else {
            rectangle.by_extras(survey, Technique::AvoidableRectangle);
        }
    }
}

impl Rectangle {
    fn offer(&self, survey: &mut Survey, technique: Technique, escape: Escape) {
        let extras =
            (CandidateSet::of(self.roof, !self.digits) & survey.remaining()).iter().collect();
        let reason =
            Reason::UniqueLoop { ring: self.ring.into(), digits: self.digits, extras, escape };
        survey.offer(technique, reason);
    }

    /// Types 1, 2 and 5.
    fn by_extras(&self, survey: &mut Survey, technique: Technique) {
        if self.roof.len() == 1 {
            self.offer(survey, technique, Escape::OneCell);
        } else if (survey.digits_in(self.roof) - self.digits).len() == 1 {
            self.offer(survey, technique, Escape::OneDigit);
        }
    }

    /// Type 3.
    fn by_sets(&self, survey: &mut Survey) {
        let extras = survey.digits_in(self.roof) - self.digits;
        for house in shared_houses(self.roof).filter(|_| self.roof.len() == 2 && extras.len() > 1) {
            let marks = survey.marks_in(house);
            let pool = subsets::with_at_least(&marks, 2) & !slots_of(house, self.roof);
            for size in extras.len()..=4 {
                subsets::extend::<()>(
                    &marks,
                    size,
                    pool,
                    (0, extras.bits()),
                    size - 1,
                    &mut |slots, digits| {
                        let (cells, digits) = (cells_at(house, slots), DigitSet::from_bits(digits));
                        self.offer(
                            survey,
                            Technique::UniqueRectangle,
                            Escape::NakedSet { house, cells, digits },
                        );
                        None
                    },
                );
            }
        }
    }

    /// Types 4 and 6 and the hidden rectangle, in which one digit has no way out of some sides.
    fn by_places(&self, survey: &mut Survey) {
        if self.roof.len() < 2 {
            return;
        }
        for digit in self.digits {
            let places = survey.places(digit);
            let is_confined =
                |house: crate::House| places & house.cells() == self.corners & house.cells();
            for house in shared_houses(self.roof).filter(|&house| is_confined(house)).take(1) {
                self.offer(
                    survey,
                    Technique::UniqueRectangle,
                    Escape::LockedDigit { house, digit },
                );
            }
            for at in 0..4 {
                let (corner, opposite) = (self.ring[at], self.ring[(at + 2) % 4]);
                let sides = [HouseKind::Row, HouseKind::Column];
                if !self.roof.contains(opposite)
                    && sides.iter().all(|&kind| is_confined(corner.house(kind)))
                {
                    self.offer(
                        survey,
                        Technique::HiddenRectangle,
                        Escape::Hidden { corner, digit },
                    );
                }
                let mut parallels =
                    sides.into_iter().map(|kind| [corner, opposite].map(|it| it.house(kind)));
                if at < 2
                    && self.roof == CellSet::from_iter([corner, opposite])
                    && let Some(lines) =
                        parallels.find(|lines| lines.iter().all(|&line| is_confined(line)))
                {
                    self.offer(
                        survey,
                        Technique::UniqueRectangle,
                        Escape::Diagonal { lines, digit },
                    );
                }
            }
        }
    }
}
