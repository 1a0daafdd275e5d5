//! What each variable may still be, and what has to be looked at again because that changed.
//!
//! The first variables are the cells. Each later one is a choice among a cage's sets of digits.

use super::{
    cell_set::{CellSets, Word, cells_of},
    wiring::{Links, Peers},
};
use crate::variant::mask::{Mask, bits, is_single};

/// The board has no solution.
pub struct Contradiction;

pub type Deduction = Result<(), Contradiction>;

pub struct Board {
    masks: Vec<Mask>,
    /// For each digit, the cells that may hold it: the cells' masks, transposed.
    places: CellSets,
    pub side: usize,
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
    places: Vec<Word>,
}

impl Board {
    /// A board with these masks, on which everything is due.
    pub fn new(side: usize, masks: Vec<Mask>, peers: Peers, links: &Links, count: usize) -> Self {
        let (cells, words) = (side * side, count.div_ceil(64));
        let mut places = CellSets::new(side, cells);
        for (cell, &mask) in masks[..cells].iter().enumerate() {
            bits(mask).for_each(|digit| places.insert(digit, cell));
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
            side,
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
            bits(lost).for_each(|digit| self.places.remove(digit, variable));
            if is_single(left) || self.tells_links[variable] {
                self.solved += u64::from(is_single(left));
                self.tells_links[variable] = false;
                self.changed.push(variable);
            }
        }
        Ok(())
    }

    /// One of these cells holds the digit, so no cell does that differs from all of them that can.
    #[inline(always)]
    pub fn point(&mut self, cells: &[usize], digit: usize) -> Deduction {
        for index in 0..self.places.width {
            let targets = cells.iter().fold(self.places.word(digit, index), |targets, &cell| {
                let all_if_absent = Word::from(self.masks[cell] >> digit & 1).wrapping_sub(1);
                targets & (self.peers.0.word(cell, index) | all_if_absent)
            });
            cells_of(targets, index).try_for_each(|cell| self.take(cell, 1 << digit))?;
        }
        Ok(())
    }

    /// The cheapest deductions, until there are no more: a solved cell's digit leaves its peers, and a
    /// changed cell narrows those that it is linked to.
    #[inline]
    pub fn spread(&mut self, links: &Links) -> Deduction {
        while let Some(cell) = self.changed.pop() {
            let (mask, linked) = (self.masks[cell], links.of(cell));
            (self.culprit, self.tells_links[cell]) = (cell, !linked.is_empty());
            if is_single(mask) {
                for index in 0..self.places.width {
                    let places = self.places.word(mask.trailing_zeros() as usize, index);
                    let targets = places & self.peers.0.word(cell, index);
                    cells_of(targets, index).try_for_each(|peer| self.take(peer, mask))?;
                }
            }
            for same_table in linked.chunk_by(|a, b| a.table == b.table) {
                let support = links.support(same_table[0].table, mask);
                self.work += 1;
                same_table.iter().try_for_each(|link| self.narrow(link.to, support))?;
            }
        }
        Ok(())
    }

    /// The first constraint that is due, from this one on.
    #[inline]
    pub fn first_due(&self, from: usize) -> Option<usize> {
        let mut index = from / 64;
        let mut word = self.due.get(index)? & u64::MAX << (from % 64);
        while word == 0 {
            index += 1;
            word = *self.due.get(index)?;
        }
        Some(index * 64 + word.trailing_zeros() as usize)
    }

    #[inline]
    pub fn set_done(&mut self, constraint: usize) {
        self.due[constraint / 64] &= !(1 << (constraint % 64));
    }

    /// Room for a board for each cell, which a search seldom outgrows.
    pub fn room_to_save(&self) -> Saved {
        let depth = self.cells;
        let masks = Vec::with_capacity(depth * self.masks.len());
        Saved { masks, places: Vec::with_capacity(depth * self.places.words.len()) }
    }

    /// Puts a copy aside. What is due is not kept, so deduction should have finished.
    pub fn save(&self, saved: &mut Saved) {
        saved.masks.extend_from_slice(&self.masks);
        saved.places.extend_from_slice(&self.places.words);
    }

    /// Goes back to the board that has `depth` others below it, and drops it and those above.
    pub fn restore(&mut self, saved: &mut Saved, depth: usize, links: &Links) {
        let (variables, words) = (self.masks.len(), self.places.words.len());
        self.masks.copy_from_slice(&saved.masks[depth * variables..][..variables]);
        self.places.words.copy_from_slice(&saved.places[depth * words..][..words]);
        saved.masks.truncate(depth * variables);
        saved.places.truncate(depth * words);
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
