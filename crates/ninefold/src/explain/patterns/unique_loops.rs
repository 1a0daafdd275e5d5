//! Unique rectangles and loops: a ring of cells must not be left with just two digits.
//!
//! ```text
//! ab ─── ab      Each house that the ring touches holds one odd and one even cell of it. Were
//! │       │      the extra `c` false, `a` and `b` could be swapped round the ring, and the
//! ab ─── abc     puzzle would have two solutions.
//! ```

use super::subsets;
use crate::explain::bitboard::alone_anywhere;
use crate::explain::state::{CandidateSet, Deduction, Effect};
use crate::explain::view::{
    View, cells_at, common_peers, count, houses_of, shared_houses, slots_of,
};
use crate::explain::{Escape, Rating, Reason, Technique};
use crate::{Cell, CellSet, DigitSet, House};

/// The instance with the lowest rating, then the lowest type, then the first found.
pub fn find(view: &View) -> Option<Deduction> {
    let mut best: Option<(Rank, Deduction)> = None;
    each(view, &mut |rank, deduction| {
        if best.as_ref().is_none_or(|(best, _)| rank < *best) {
            best = Some((rank, deduction));
        }
    });
    best.map(|(_, deduction)| deduction)
}

/// Visits the rings of more than four cells. The same ring may come several times.
pub fn each_loop(view: &View, mut visit: impl FnMut(Deduction)) {
    each(view, &mut |_, deduction| {
        if deduction.technique == Technique::UniqueLoop {
            visit(deduction);
        }
    });
}

fn each(view: &View, visit: &mut dyn FnMut(Rank, Deduction)) {
    for start in view.bivalue {
        let digits = view.marks(start);
        let holders = digits.iter().fold(CellSet::ALL, |cells, digit| cells & view.places(digit));
        // A ring's cell has a partner in each of its houses, which rules out most starts.
        let (mut viable, mut before) = (holders, CellSet::EMPTY);
        while viable.contains(start) && viable != before {
            (viable, before) = (viable - alone_anywhere(viable), viable);
        }
        let mut ring = Ring { view, digits, holders, viable, cells: [start; 18], len: 0, visit };
        ring.grow(start, None, [0; 2], 0, DigitSet::EMPTY);
    }
}

/// The rating; whether it loses ties; and the type.
type Rank = (Rating, bool, u8);

struct Ring<'a> {
    view: &'a View,
    digits: DigitSet,
    /// The cells that have both digits, and are not in the ring so far.
    holders: CellSet,
    /// The cells that could be in a ring at all.
    viable: CellSet,
    cells: [Cell; 18],
    len: usize,
    visit: &'a mut dyn FnMut(Rank, Deduction),
}

impl Ring<'_> {
    /// Adds a cell and tries every way on. `visited` has the houses of the even and the odd cells
    /// so far, and `with_extras` counts the cells that have more than the two digits.
    fn grow(
        &mut self,
        cell: Cell,
        arrived_by: Option<House>,
        mut visited: [u32; 2],
        with_extras: usize,
        mut extras: DigitSet,
    ) {
        let houses = houses_of(cell).iter().fold(0, |set, house| set | 1 << house.index());
        if visited[self.len % 2] & houses != 0 || !self.viable.contains(cell) {
            return;
        }
        visited[self.len % 2] |= houses;
        self.cells[self.len] = cell;
        self.len += 1;
        if self.len >= 4 && visited[0] == visited[1] && cell.peers().contains(self.cells[0]) {
            self.judge();
        } else {
            self.holders.remove(cell);
            for house in houses_of(cell).into_iter().filter(|&house| Some(house) != arrived_by) {
                for next in house.cells() & self.holders {
                    // The scale keeps the extras of cells tried earlier when it tries later ones.
                    extras |= self.view.marks(next) - self.digits;
                    let plain = self.view.bivalue.contains(next);
                    if plain || with_extras < 2 || count(extras.bits()) == 1 {
                        let with_extras = with_extras + usize::from(!plain);
                        self.grow(next, Some(house), visited, with_extras, extras);
                    }
                }
            }
            self.holders.insert(cell);
        }
        self.len -= 1;
    }

    /// Offers what follows from a closed ring.
    fn judge(&mut self) {
        let view = self.view;
        let extra_cells = CellSet::from_iter(self.cells[..self.len].iter().copied()) - view.bivalue;
        let extras = view.digits_in(extra_cells) - self.digits;
        if extra_cells.len() == 1 {
            return self.offer(Escape::OneCell, 0, view.removal(extra_cells, self.digits));
        }
        if extras.len() == 1 {
            self.offer(Escape::OneDigit, 0, view.removal(common_peers(extra_cells), extras));
        }
        if extra_cells.len() != 2 {
            return;
        }
        if extras.len() > 1 {
            for size in extras.len()..=4 {
                for house in shared_houses(extra_cells) {
                    self.naked_sets(house, extra_cells, extras, size);
                    self.hidden_sets(house, extra_cells, extras, size);
                }
            }
        }
        let locked = self.digits.iter().find_map(|digit| {
            let house =
                shared_houses(extra_cells).find(|&house| count(view.slots(house, digit)) == 2)?;
            Some((house, digit))
        });
        if let Some((house, digit)) = locked {
            let effect = view.removal(extra_cells, self.digits - digit.into());
            self.offer(Escape::LockedDigit { house, digit }, 0, effect);
        }
    }

    fn naked_sets(&mut self, house: House, extra_cells: CellSet, extras: DigitSet, size: usize) {
        let view = self.view;
        if view.open_in(house) < 2 * size {
            return;
        }
        let marks = view.marks_in(house);
        let pool = subsets::with_at_least(&marks, 2) & !slots_of(house, extra_cells);
        let in_both = extra_cells.iter().fold(extras, |digits, cell| digits & view.marks(cell));
        let start = (0, in_both.bits());
        subsets::extend::<()>(&marks, size, pool, start, size - 1, &mut |slots, digits| {
            let (cells, digits) = (cells_at(house, slots), DigitSet::from_bits(digits));
            if extras.is_subset(digits) {
                let effect = view.removal(house.cells() - cells - extra_cells, digits);
                self.offer(Escape::NakedSet { house, cells, digits }, size - 1, effect);
            }
            None
        });
    }

    fn hidden_sets(&mut self, house: House, extra_cells: CellSet, extras: DigitSet, size: usize) {
        let view = self.view;
        if view.open_in(house) <= 2 * size {
            return;
        }
        let places = view.slots_in(house);
        let pool = subsets::with_at_least(places, 1) & !(extras | self.digits).bits();
        let own = self.digits.iter().fold(0, |slots, digit| slots | view.slots(house, digit));
        // The two cells with extras count as one place, so the set spans one more.
        let start = (self.digits.bits(), own);
        subsets::extend::<()>(places, size + 1, pool, start, size - 2, &mut |digits, slots| {
            let (cells, digits) =
                (cells_at(house, slots) - extra_cells, DigitSet::from_bits(digits));
            let effect = view.removal(cells, !digits);
            self.offer(Escape::HiddenSet { house, cells, digits }, size - 2, effect);
            None
        });
    }

    fn offer(&mut self, escape: Escape, surcharge: usize, effect: Option<Effect>) {
        let Some(effect) = effect else { return };
        let (technique, rating) = match self.len {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let rating = Rating::from_tenths(rating).plus(surcharge);
        // The scale adds tenths in binary floating point, where these sums come out a little low.
        let wins_ties = self.len == 6 && surcharge % 2 == 1;
        let kind = match escape {
            Escape::OneCell => 1,
            Escape::OneDigit => 2,
            Escape::NakedSet { .. } | Escape::HiddenSet { .. } => 3,
            _ => 4,
        };
        let rank = (rating, !wins_ties, kind);
        let (ring, digits) = (self.cells[..self.len].to_vec(), self.digits);
        let all = CandidateSet::of(ring.iter().copied().collect(), !digits);
        let extras = all.iter().filter(|it| self.view.marks(it.cell).contains(it.digit)).collect();
        let reason = Reason::UniqueLoop { ring, digits, extras, escape };
        (self.visit)(rank, Deduction { technique, rating, effect, reason });
    }
}
