//! Guessing, for a vector's worth of stuck nodes at once.

use fearless_simd::prelude::*;

use super::{
    Agenda,
    arena::Slot,
    layout::{Lanes, MAX_LANES, OWNERS},
    pile::{Ready, Stuck},
    transpose, twins,
};
use crate::solve::{
    guess::{self, HouseDigits},
    vector::{BOX, COLUMN, ROW, corner, gather},
};

/// Scratch space for choosing guesses, kept so that it is not cleared each time.
pub struct Brancher<S: Simd> {
    cells: [Lanes<S>; 81],
    pairs: [Lanes<S>; 81],
    /// By band or stack.
    rows: [[HouseDigits<Lanes<S>>; 3]; 3],
    columns: [[HouseDigits<Lanes<S>>; 3]; 3],
}

impl<S: Simd> Brancher<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = Lanes::<S>::splat(simd, 0);
        let lines = [[HouseDigits { chained: none, loose: none }; 3]; 3];
        Self { cells: [none; 81], pairs: [none; 81], rows: lines, columns: lines }
    }

    /// Takes nodes off `stuck` and splits each in two: the guess is `ready`, and the rest waits.
    #[inline(always)]
    pub fn branch(&mut self, stuck: &mut Stuck<S>, ready: &mut Ready<S>, agenda: &mut Agenda<'_>) {
        let taken = stuck.len().min(Lanes::<S>::LEN);
        let (from, to) = (stuck.shrink(taken), ready.grow(taken));
        for index in 0..81 {
            let cell = stuck.load(index, from);
            ready.store(index, to, cell);
            (self.cells[index], self.pairs[index]) = (cell, guess::pair(cell));
        }
        let mut owners = stuck.load(OWNERS, from);
        let twins = if agenda.counts_many() { self.twins() } else { 0 };
        let mut slots = [Slot::NONE; MAX_LANES];
        for (lane, slot) in slots[..taken].iter_mut().enumerate() {
            *slot = agenda.guess(&mut owners[lane], twins >> lane & 1 == 1);
        }
        ready.store(OWNERS, to, owners);
        transpose::to_slots::<S>(&self.cells, &mut agenda.arena, &slots);

        // Both branches are copies so far. They differ in one cell, which is cheaper set singly.
        let chosen = self.choose();
        for (lane, &slot) in slots[..taken].iter().enumerate() {
            let cell = usize::from(chosen[lane]);
            (*ready.at(cell, to + lane), agenda.arena[slot][cell]) =
                guess::split(self.cells[cell][lane]);
        }
    }

    /// The lanes whose solutions come in twins.
    #[inline(always)]
    fn twins(&self) -> u64 {
        match guess::only_pairs(&self.pairs) {
            0 => 0,
            lanes => lanes & twins::lanes(&self.cells),
        }
    }

    /// The index of each lane's best cell.
    #[inline(always)]
    fn choose(&mut self) -> Lanes<S> {
        for line in 0..9 {
            self.rows.as_flattened_mut()[line] = self.line(9 * line, &ROW);
            self.columns.as_flattened_mut()[line] = self.line(line, &COLUMN);
        }
        let mut best = Lanes::<S>::splat(self.cells[0].token(), 0);
        for band in 0..3 {
            for stack in 0..3 {
                let corner = corner(band, stack);
                let (cells, pairs) =
                    (gather(&self.cells, corner, &BOX), gather(&self.pairs, corner, &BOX));
                let rank =
                    guess::best_in_box(&cells, &pairs, &self.rows[band], &self.columns[stack]);
                best = best.max(rank + corner as u16);
            }
        }
        best & guess::CELL
    }

    #[inline(always)]
    fn line(&self, first: usize, shape: &[usize; 9]) -> HouseDigits<Lanes<S>> {
        guess::house(guess::triads(
            &gather(&self.cells, first, shape),
            &gather(&self.pairs, first, shape),
        ))
    }
}
