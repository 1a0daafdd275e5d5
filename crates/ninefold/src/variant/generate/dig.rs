//! Taking givens out of a full grid for as long as the steps of a level can put them back.

use super::{
    cells::{List, MOST_SIDE, PerCell, Set},
    layout::Layout,
    logic::{Filled, Logic, PLACED},
};
use crate::{
    Level,
    variant::mask::{Mask, bits},
};

/// Some givens of a solution, and the candidates that they leave.
#[derive(Clone)]
pub struct Givens<'a> {
    layout: &'a Layout,
    solution: &'a Filled,
    marks: PerCell<Mask>,
    /// The givens of each digit.
    places: [Set; MOST_SIDE],
    pub count: usize,
}

impl<'a> Givens<'a> {
    pub fn all(layout: &'a Layout, solution: &'a Filled) -> Self {
        let (mut marks, mut places) = (PerCell::default(), [Set::default(); MOST_SIDE]);
        for cell in layout.cells() {
            marks[cell] = solution[cell] << PLACED;
            places[solution[cell].trailing_zeros() as usize].insert(cell);
        }
        Self { layout, solution, marks, places, count: layout.cells().len() }
    }

    #[inline]
    pub fn contains(&self, cell: u8) -> bool {
        self.marks[cell] >> PLACED != 0
    }

    /// Tries each orbit in turn, and leaves at least `floor` givens. It gives the work done.
    pub fn dig(&mut self, orbits: &[List<8>], floor: usize, level: Level) -> u64 {
        let mut work = 0;
        for orbit in orbits {
            if self.count < floor + orbit.len() {
                continue;
            }
            let mut is_plain = true;
            for &cell in orbit.iter() {
                self.take(cell);
                is_plain = is_plain && self.is_single(cell);
            }
            work += 4;
            if !is_plain {
                // With these cells back, the rest follows as it did before.
                let wanted = orbit.iter().copied().collect();
                let mut logic = Logic::from_marks(self.layout, &self.marks, wanted);
                if logic.solve(self.solution, level).is_none() {
                    orbit.iter().for_each(|&cell| self.put_back(cell));
                }
                work += logic.work;
            }
        }
        work
    }

    /// The level of the steps that the puzzle needs, given one that suffices.
    pub fn level(&self, enough: Level) -> Level {
        if enough < Level::Hard {
            return Level::Easy;
        }
        let blanks = self.layout.cells().filter(|&cell| !self.contains(cell)).collect();
        let mut logic = Logic::from_marks(self.layout, &self.marks, blanks);
        logic.solve(self.solution, Level::Hard).unwrap_or(enough)
    }

    fn take(&mut self, cell: u8) {
        let (layout, digit) = (self.layout, self.solution[cell]);
        self.places[digit.trailing_zeros() as usize].remove(cell);
        self.count -= 1;
        self.marks[cell] = self.allowed(cell, layout.all_digits);
        for &peer in layout.peers[usize::from(cell)].iter() {
            self.marks[peer] |= self.allowed(peer, digit) * Mask::from(!self.contains(peer));
        }
        for &neighbour in layout.neighbours[cell].iter().filter(|_| layout.is_non_consecutive) {
            if !self.contains(neighbour) {
                self.marks[neighbour] = self.allowed(neighbour, layout.all_digits);
            }
        }
    }

    fn put_back(&mut self, cell: u8) {
        let (layout, digit) = (self.layout, self.solution[cell]);
        self.places[digit.trailing_zeros() as usize].insert(cell);
        self.count += 1;
        self.marks[cell] = digit << PLACED;
        layout.peers[usize::from(cell)].iter().for_each(|&peer| self.marks[peer] &= !digit);
        for &neighbour in layout.neighbours[cell].iter().filter(|_| layout.is_non_consecutive) {
            self.marks[neighbour] &= !((digit << 1 | digit >> 1) & layout.all_digits);
        }
    }

    /// Those of these digits that no given rules out of a cell.
    #[inline]
    fn allowed(&self, cell: u8, mut digits: Mask) -> Mask {
        if self.layout.is_non_consecutive {
            for &neighbour in self.layout.neighbours[cell].iter() {
                let given = self.marks[neighbour] >> PLACED;
                digits &= !(given << 1 | given >> 1);
            }
        }
        let sees = self.layout.sees[usize::from(cell)];
        bits(digits).map(|digit| Mask::from((sees & self.places[digit]).is_empty()) << digit).sum()
    }

    /// Whether one look gives a blank's digit: it has no other, or a house has no other place for it.
    fn is_single(&self, cell: u8) -> bool {
        let (digit, houses_of) = (self.solution[cell], &self.layout.houses_of);
        let rivals = self.layout.peers[usize::from(cell)].iter().fold(0, |houses, &peer| {
            houses | (houses_of[usize::from(peer)] * u128::from(self.marks[peer] & digit != 0))
        });
        self.marks[cell] == digit || houses_of[usize::from(cell)] & !rivals != 0
    }
}
