//! Guessing, for a vector's worth of stuck nodes at once.

use fearless_simd::prelude::*;

use super::{
    Agenda,
    arena::Slot,
    layout::{Lanes, MAX_LANES, OWNERS, lane_order, members},
    pile::{Ready, Stuck},
    sweep::Triads,
    transpose, twins,
};
use crate::solve::{
    guess::{self, but_lowest, elsewhere, if_equal},
    vector::{corner, gather},
};

/// A handicap that puts a cell after every pair.
const PAIRS_FIRST: u16 = guess::CELL + 1;

/// Scratch space for choosing guesses, kept so that it is not cleared each time.
pub struct Brancher<S: Simd> {
    cells: [Lanes<S>; 81],
}

impl<S: Simd> Brancher<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { cells: [Lanes::<S>::splat(simd, 0); 81] }
    }

    /// Takes nodes off `stuck` and splits each in two: the guess, which is `ready`, and the rest.
    /// `triads` is only scratch space.
    #[inline(always)]
    pub fn branch(
        &mut self,
        triads: &mut Triads<S>,
        stuck: &mut Stuck<S>,
        ready: &mut Ready<S>,
        agenda: &mut Agenda<'_>,
    ) {
        let taken = stuck.len().min(Lanes::<S>::LEN);
        let from = stuck.shrink(taken);
        for (index, cell) in self.cells.iter_mut().enumerate() {
            *cell = stuck.load(index, from);
        }
        let mut owners = stuck.load(OWNERS, from);
        let chosen = if agenda.is_in_order() {
            self.first_open(0)
        } else if agenda.solutions_abound() {
            self.first_open(PAIRS_FIRST)
        } else {
            self.best(triads)
        };
        let twins = if agenda.counts_many() { twins::lanes(&self.cells) } else { 0 };
        let forks = agenda.guess(&mut owners.as_mut_slice()[..taken], twins);
        if agenda.wants_whole_trees() {
            if !ready.has_room_to_fork() {
                set_aside_oldest(ready, agenda);
            }
            agenda.play_rests(owners.as_slice(), forks);
            self.ready_both(chosen, owners, taken, forks, ready);
        } else {
            self.ready_guesses(chosen, owners, taken, forks, ready, agenda);
        }
    }

    /// Makes the guesses ready, and under them the rests of the lanes that fork.
    #[inline(always)]
    fn ready_both(
        &self,
        mut chosen: Lanes<S>,
        owners: Lanes<S>,
        taken: usize,
        forks: u64,
        ready: &mut Ready<S>,
    ) {
        let simd = chosen.token();
        let pack = lane_order(simd).compress(S::mask16s::from_bitmask(simd, forks)).to_bytes();
        let (rests, guesses) = (ready.grow(forks.count_ones() as usize), ready.grow(taken));
        // `chosen` counts down, so in each lane it is 0 at that lane's cell.
        for (index, &cell) in self.cells.iter().enumerate() {
            let (guess, rest) = guess::split_lanes(cell, if_equal(chosen, 0));
            ready.store(index, rests, rest.swizzle_dyn(pack));
            ready.store(index, guesses, guess);
            chosen -= 1;
        }
        ready.store(OWNERS, rests, owners.swizzle_dyn(pack));
        ready.store(OWNERS, guesses, owners);
    }

    /// Makes the guesses ready, and leaves the rests of the lanes that fork to wait in the agenda.
    #[inline(always)]
    fn ready_guesses(
        &self,
        chosen: Lanes<S>,
        owners: Lanes<S>,
        taken: usize,
        forks: u64,
        ready: &mut Ready<S>,
        agenda: &mut Agenda<'_>,
    ) {
        let (to, mut slots) = (ready.grow(taken), [Slot::NONE; MAX_LANES]);
        for (index, &cell) in self.cells.iter().enumerate() {
            ready.store(index, to, cell);
        }
        ready.store(OWNERS, to, owners);
        for lane in members(forks) {
            slots[lane] = agenda.add_waiting(owners[lane]);
        }
        transpose::to_slots::<S>(&self.cells, &mut agenda.arena, &slots);
        // Both branches are copies so far. They differ in one cell, which is cheaper set singly.
        for (lane, &slot) in slots[..taken].iter().enumerate() {
            let cell = usize::from(chosen[lane]);
            (*ready.at(cell, to + lane), agenda.arena[slot][cell]) =
                guess::split(self.cells[cell][lane]);
        }
    }

    /// The index of each lane's best cell.
    #[inline(always)]
    fn best(&self, triads: &mut Triads<S>) -> Lanes<S> {
        triads.set_all(&self.cells);
        let (rows, columns) = (&triads.rows, &triads.columns);
        let mut best = Lanes::<S>::splat(self.cells[0].token(), 0);
        for band in 0..3 {
            for stack in 0..3 {
                let rank = guess::best_in_box(
                    &gather(&self.cells, corner(band, stack)),
                    elsewhere(rows[band][(stack + 1) % 3], rows[band][(stack + 2) % 3]),
                    elsewhere(columns[(band + 1) % 3][stack], columns[(band + 2) % 3][stack]),
                );
                best = best.max(rank + corner(band, stack) as u16);
            }
        }
        best & guess::CELL
    }

    /// The index of each lane's first open cell, if those with three candidates or more are counted
    /// as `handicap` cells later.
    #[inline(always)]
    fn first_open(&self, handicap: u16) -> Lanes<S> {
        let none = Lanes::<S>::splat(self.cells[0].token(), 0);
        let (mut first, mut index) = (!none, none);
        for &cell in &self.cells {
            let beyond_one = but_lowest(cell);
            let late = !if_equal(but_lowest(beyond_one), 0) & handicap;
            first = first.min(index | late | if_equal(beyond_one, 0));
            index += 1;
        }
        first & guess::CELL
    }
}

/// Makes room in `ready`. It is the oldest nodes that must wait, as in any depth-first search: if the
/// newest did, they would pile up without end while older ones were searched.
#[cold]
fn set_aside_oldest<S: Simd>(ready: &mut Ready<S>, agenda: &mut Agenda<'_>) {
    let oldest = ready.len() / 2;
    for (owner, node) in ready.nodes().take(oldest) {
        agenda.put_back(owner, node);
        agenda.retire(owner);
    }
    ready.remove_bottom(oldest);
}
