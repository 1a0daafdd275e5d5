//! The steps beyond singles, each with the level that needs it.
//!
//! A step that applies to some marks does at least as much with fewer. So what a level can deduce
//! does not depend on the order of its steps, and a puzzle has one level.

use super::{
    cages::Cages,
    cells::{List, MOST_SIDE, PerCell, Set},
    logic::{CANDIDATES, Filled, Logic, Sums, is_pair},
};
use crate::{
    Level,
    variant::mask::{Mask, bits, smallest},
};

/// The most cells whose sum is worked out from that of their house.
const MOST_INNIES: usize = 3;

impl Logic<'_> {
    /// Places the wanted cells with the steps of levels up to `most`, if it can, and gives the highest
    /// level that it needed. `solution` only saves work: no step rests on it.
    pub fn solve(&mut self, solution: &Filled, most: Level) -> Option<Level> {
        let mut needed = Level::Easy;
        loop {
            self.settle().ok()?;
            if self.wanted.is_empty() {
                return Some(needed);
            }
            let mut levels = Level::all().skip(1).take_while(|&level| level <= most);
            needed = needed.max(levels.find(|level| match level {
                Level::Medium => self.sums.is_some_and(|it| self.sum_houses(it.cages, solution)),
                Level::Hard => self.lock_candidates() || self.find_pairs(),
                _ => self.try_digits(solution),
            })?);
        }
    }

    /// A house's sum is known, and so are those of the cages within it. That leaves the sum of its
    /// other cells, the innies, and that of the rest of their cages, the outies.
    fn sum_houses(&mut self, cages: &Cages, solution: &Filled) -> bool {
        let layout = self.layout;
        // For each cage, the houses that hold all its open cells, and how many those are.
        let (mut within, mut open) = (PerCell([u128::MAX; 256]), PerCell::<u8>::default());
        for cell in self.open_cells().iter() {
            within[cages.label(cell)] &= layout.houses_of[usize::from(cell)];
            open[cages.label(cell)] += 1;
        }
        let (mut sums, before) = (Vec::new(), self.marks);
        for (number, house) in layout.houses.iter().enumerate() {
            let mut innies = List::<{ MOST_SIDE + 1 }>::default();
            for &cell in house.iter() {
                let sticks_out = within[cages.label(cell)] >> number & 1 == 0;
                innies.push_if(sticks_out & (self.candidates(cell) != 0), cell);
            }
            let (mut labels, mut in_cages) = (Set::default(), 0);
            for label in innies.iter().map(|&cell| cages.label(cell)) {
                in_cages += usize::from(open[label]) * usize::from(!labels.contains(label));
                labels.insert(label);
            }
            if in_cages == innies.len() + 1 {
                let cells = cages.cells(cages.label(innies[0])).iter().copied();
                sums.push(
                    cells.filter(|&it| self.candidates(it) != 0 && !house.contains(&it)).collect(),
                );
            }
            if (1..=MOST_INNIES).contains(&innies.len()) {
                sums.push(innies);
            }
        }
        self.work += 2 * layout.houses.len() as u64;
        for cells in sums {
            _ = self.fit_sum(&cells, cells.iter().map(|&cell| smallest(solution[cell])).sum());
        }
        layout.cells().any(|cell| self.marks[cell] != before[cell])
    }

    /// A digit that a house or a cage must hold is in no cell that sees all its places there. Cells
    /// of one cage see each other.
    fn lock_candidates(&mut self) -> bool {
        let (layout, mut places, mut found) = (self.layout, [Set::default(); MOST_SIDE], false);
        for cell in layout.cells() {
            bits(self.candidates(cell)).for_each(|digit| places[digit].insert(cell));
        }
        for house in &layout.houses {
            let open = house.iter().fold(0, |digits, &cell| digits | self.candidates(cell));
            found |= self.lock(house, open, &places);
        }
        if let Some(cages) = self.sums.map(|sums| sums.cages) {
            for label in layout.cells().filter(|&label| cages.cells(label).len() > 1) {
                let held = self.fit_sum(cages.cells(label), cages.sum(label)).unwrap_or(0);
                found |= self.lock(cages.cells(label), held, &places);
            }
        }
        found
    }

    #[inline]
    fn lock(&mut self, cells: &[u8], digits: Mask, places: &[Set; MOST_SIDE]) -> bool {
        if digits == 0 {
            return false;
        }
        self.work += 4;
        let (mut seeing, mut found) = (*places, false);
        for &cell in cells {
            let mut sees = self.layout.sees[usize::from(cell)];
            if let Some(Sums { cages, .. }) = self.sums {
                cages
                    .cells(cages.label(cell))
                    .iter()
                    .for_each(|&it| sees.insert_if(it != cell, it));
            }
            for digit in bits(self.candidates(cell) & digits) {
                seeing[digit] = seeing[digit] & sees;
            }
        }
        for digit in bits(digits).filter(|&digit| !seeing[digit].is_empty()) {
            seeing[digit].iter().for_each(|cell| found |= self.strike(cell, 1 << digit));
        }
        found
    }

    /// Two cells of a house that have only the same two digits, or are the only places for them.
    fn find_pairs(&mut self) -> bool {
        let mut found = false;
        for house in &self.layout.houses {
            self.work += 4;
            let (mut digits_at, mut places_of) = ([0; MOST_SIDE], [0; MOST_SIDE]);
            for (at, &cell) in house.iter().enumerate() {
                digits_at[at] = self.candidates(cell);
                bits(digits_at[at]).for_each(|digit| places_of[digit] |= 1 << at);
            }
            let naked = twins(&digits_at[..house.len()]);
            let hidden = twins(&places_of[..house.len()]).map(|(digits, places)| (places, digits));
            for (places, digits) in naked.chain(hidden) {
                for (at, &cell) in house.iter().enumerate() {
                    found |=
                        self.strike(cell, if places >> at & 1 == 1 { !digits } else { digits });
                }
            }
        }
        found
    }

    /// A cell has two candidates, and one of them leads by singles to a contradiction.
    fn try_digits(&mut self, solution: &Filled) -> bool {
        let mut found = false;
        for cell in self.layout.cells() {
            if !is_pair(self.candidates(cell)) {
                continue;
            }
            let mut trial = self.clone();
            trial.wanted = Set::up_to(self.layout.cells().len());
            // The right digit leads to none, so it need not be tried.
            trial.strike(cell, solution[cell]);
            let fails = trial.settle().is_err();
            self.work = trial.work + 4;
            if fails {
                found = self.strike(cell, !solution[cell]);
                if self.settle().is_err() || self.wanted.is_empty() {
                    break;
                }
            }
        }
        found
    }

    fn open_cells(&self) -> Set {
        Set::of(&self.marks.0[..self.layout.cells().len()], |marks| marks & CANDIDATES != 0)
    }
}

/// For each two equal masks that have two bits: a mask of their indexes, and the mask itself.
fn twins(masks: &[Mask]) -> impl Iterator<Item = (Mask, Mask)> {
    let pairs = masks.iter().enumerate().filter(|&(_, &mask)| is_pair(mask));
    pairs.filter_map(|(at, &mask)| {
        Some((1 << at | 1 << masks[..at].iter().position(|&other| other == mask)?, mask))
    })
}
