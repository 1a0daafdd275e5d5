//! What each variable may still be, and what has to be looked at again because that changed.
//!
//! The first variables are the cells. Each later one is a choice among a cage's sets of digits.

use super::{
    cell_set::CellSet,
    wiring::{Links, Peers},
};
use crate::variant::mask::{Mask, bits, is_single};

/// The board has no solution.
pub struct Contradiction;

pub type Deduction = Result<(), Contradiction>;

pub struct Board {
    masks: Vec<Mask>,
    /// For each digit, the cells that may hold it: the cells' masks, transposed.
    places: Vec<CellSet>,
    pub cells: usize,
    pub peers: Peers,
    /// Cells that have changed, and whose peers and links have yet to hear of it.
    changed: Vec<usize>,
    /// For each cell, whether a change that leaves it open should put it in `changed`.
    tells_links: Vec<bool>,
    /// A bit for each constraint that is due to run.
    due: Vec<u64>,
    /// For each variable, the bits that a change to it sets in `due`.
    watchers: Vec<u64>,
    /// How often a variable has come down to one value.
    pub solved: u64,
    /// A count of steps, which stands in for time.
    pub work: u64,
    /// The cell that was last left with no digit, or whose peers or links were.
    pub culprit: usize,
}

/// Boards that have been put aside, the last on top.
pub struct Saved {
    masks: Vec<Mask>,
    places: Vec<CellSet>,
}

impl Board {
    /// A board with these masks, on which everything is due.
    pub fn new(side: usize, masks: Vec<Mask>, peers: Peers, links: &Links, count: usize) -> Self {
        let (cells, words) = (side * side, count.div_ceil(64));
        let mut places = vec![CellSet::default(); side];
        for (cell, &mask) in masks[..cells].iter().enumerate() {
            bits(mask).for_each(|digit| places[digit].insert(cell));
        }
        let mut changed = Vec::with_capacity(2 * cells);
        changed.extend((0..cells).filter(|&it| is_single(masks[it]) || !links.of(it).is_empty()));
        let mut due = vec![0; words];
        (0..count).for_each(|constraint| due[constraint / 64] |= 1 << (constraint % 64));
        let (tells_links, watchers) = (vec![false; cells], vec![0; words * masks.len()]);
        let (solved, work, culprit) = (0, 0, 0);
        Self {
            masks,
            places,
            cells,
            peers,
            changed,
            tells_links,
            due,
            watchers,
            solved,
            work,
            culprit,
        }
    }

    /// Makes a constraint due whenever this variable changes.
    pub fn watch(&mut self, variable: usize, constraint: usize) {
        self.watchers[variable * self.due.len() + constraint / 64] |= 1 << (constraint % 64);
    }

    #[inline]
    pub fn masks(&self) -> &[Mask] {
        &self.masks
    }

    #[inline]
    pub fn get(&self, variable: usize) -> Mask {
        self.masks[variable]
    }

    /// Leaves a variable only these of its values.
    #[inline]
    pub fn narrow(&mut self, variable: usize, keep: Mask) -> Deduction {
        let lost = self.masks[variable] & !keep;
        if lost == 0 { Ok(()) } else { self.take(variable, lost) }
    }

    /// Takes away some values that a variable has.
    #[inline]
    fn take(&mut self, variable: usize, lost: Mask) -> Deduction {
        let left = self.masks[variable] ^ lost;
        if left == 0 {
            return Err(Contradiction);
        }
        self.masks[variable] = left;
        self.work += 1;
        let watchers = &self.watchers[variable * self.due.len()..];
        self.due.iter_mut().zip(watchers).for_each(|(due, watchers)| *due |= watchers);
        if variable < self.cells {
            bits(lost).for_each(|digit| self.places[digit].remove(variable));
            if is_single(left) || self.tells_links[variable] {
                self.solved += u64::from(is_single(left));
                self.tells_links[variable] = false;
                self.changed.push(variable);
            }
        }
        Ok(())
    }

    /// One of these cells holds the digit, so no cell does that differs from all of them that can.
    #[inline]
    pub fn point(&mut self, cells: &CellSet, digit: usize) -> Deduction {
        let mut targets = self.places[digit];
        (targets & *cells).for_each(|cell| targets = targets & self.peers.of(cell));
        if targets.is_empty() {
            return Ok(());
        }
        targets.try_for_each(|cell| self.take(cell, 1 << digit))
    }

    /// The cheapest deductions, until there are no more: a solved cell's digit leaves its peers, and a
    /// changed cell narrows those that it is linked to.
    #[inline]
    pub fn spread(&mut self, links: &Links) -> Deduction {
        while let Some(cell) = self.changed.pop() {
            let (mask, linked) = (self.masks[cell], links.of(cell));
            (self.culprit, self.tells_links[cell]) = (cell, !linked.is_empty());
            if is_single(mask) {
                let targets = self.places[mask.trailing_zeros() as usize] & self.peers.of(cell);
                targets.try_for_each(|peer| self.take(peer, mask))?;
            }
            for same_table in linked.chunk_by(|a, b| a.table == b.table) {
                let support = links.support(same_table[0].table, mask);
                self.work += 1;
                same_table.iter().try_for_each(|link| self.narrow(link.to, support))?;
            }
        }
        Ok(())
    }

    /// The first constraint that is due.
    #[inline]
    pub fn next_due(&self) -> Option<usize> {
        let word = self.due.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.due[word].trailing_zeros() as usize)
    }

    #[inline]
    pub fn set_done(&mut self, constraint: usize) {
        self.due[constraint / 64] &= !(1 << (constraint % 64));
    }

    /// Room for a board for each variable, which is the most that a search can need.
    pub fn room_to_save(&self) -> Saved {
        let depth = self.masks.len() + 2;
        let masks = Vec::with_capacity(depth * self.masks.len());
        Saved { masks, places: Vec::with_capacity(depth * self.places.len()) }
    }

    /// Puts a copy aside. Nothing may be due.
    pub fn save(&self, saved: &mut Saved) {
        saved.masks.extend_from_slice(&self.masks);
        saved.places.extend_from_slice(&self.places);
    }

    /// Goes back to the board that has `depth` others below it, and drops it and those above.
    pub fn restore(&mut self, saved: &mut Saved, depth: usize, links: &Links) {
        let (variables, side) = (self.masks.len(), self.places.len());
        self.masks.copy_from_slice(&saved.masks[depth * variables..][..variables]);
        self.places.copy_from_slice(&saved.places[depth * side..][..side]);
        saved.masks.truncate(depth * variables);
        saved.places.truncate(depth * side);
        self.due.fill(0);
        self.changed.drain(..).for_each(|cell| self.tells_links[cell] = !links.of(cell).is_empty());
    }
}

impl Saved {
    pub fn clear(&mut self) {
        self.masks.clear();
        self.places.clear();
    }
}
