//! Which nodes go into play next, and what each puzzle has found.

use fearless_simd::Simd;

use super::{
    arena::{Arena, Slot},
    layout::members,
};
use crate::{
    Grid,
    solve::{
        puzzle::PuzzleSlice,
        tally::{Goal, Tally},
        vector::NodeCells,
    },
};

/// Puzzles in play for each lane: one in the lane, and about one in each pile.
const SEATS_PER_LANE: usize = 3;
/// With fewer nodes than this, a lone puzzle goes faster one node at a time.
pub const FEWEST_NODES: usize = 6;
/// Solutions abound while each takes fewer guesses than this.
const GUESSES_A_SOLUTION: u64 = 12;
/// Whole trees are searched while at most one puzzle in this many is cut short.
const PUZZLES_A_CUT: usize = 8;

/// A node's owner has its puzzle's seat in the low byte. The high byte says how often its solutions
/// are doubled, for the [twins](super::twins) that were left out on the way to it: at most 40 times,
/// since each such guess closes two cells or more.
const DOUBLING: u16 = 1 << 8;

#[inline(always)]
fn seat_of(owner: u16) -> usize {
    usize::from(owner % DOUBLING)
}

/// How many times each solution of a node is counted.
#[inline(always)]
fn weight_of(owner: u16) -> u64 {
    1 << (owner / DOUBLING)
}

/// The place of one puzzle in play. When that is done, the next puzzle takes its seat.
#[derive(Clone, Copy, Default)]
struct Seat {
    puzzle: usize,
    /// The newest of the puzzle's waiting nodes, which depth-first search takes next.
    waiting: Slot,
    /// How many of its nodes are in the lanes and the piles.
    in_play: usize,
    /// The guesses that it may still make before its next solution. 0 once it is done or stalled:
    /// its nodes in play are then finished but not counted.
    patience: u64,
}

/// The work of the lanes: a batch of puzzles, or the open nodes of one.
pub struct Agenda<'a> {
    puzzles: PuzzleSlice<'a>,
    /// The indexes of those to search.
    queue: &'a [usize],
    /// How many of them have had a seat.
    seated: usize,
    /// How many of those reached the limit or stalled, and so left part of their tree unsearched.
    cut_short: usize,
    /// The solutions that came after a puzzle's first or reached its limit. Proving a puzzle unique
    /// gives none.
    surplus: u64,
    tallies: &'a mut [Tally],
    goal: Goal,
    patience: u64,
    /// The guesses after which a lone puzzle is handed back. A batch runs to its end.
    lone_budget: Option<u64>,
    seats: Vec<Seat>,
    /// The seats with no node in play.
    idle: Vec<u16>,
    pub(super) arena: Arena,
    /// The puzzles that made `patience` guesses without a solution. Their tallies are incomplete.
    pub stalled: Vec<usize>,
    pub guesses: u64,
}

impl<'a> Agenda<'a> {
    /// The puzzles in `queue`, each with its tally at 0. The goal's limit is at least 1.
    pub fn batch(
        puzzles: PuzzleSlice<'a>,
        queue: &'a [usize],
        tallies: &'a mut [Tally],
        goal: Goal,
        patience: u64,
    ) -> Self {
        Self {
            puzzles,
            queue,
            seated: 0,
            cut_short: 0,
            surplus: 0,
            tallies,
            goal,
            patience,
            lone_budget: None,
            seats: Vec::new(),
            idle: Vec::new(),
            arena: Arena::new(),
            stalled: Vec::new(),
            guesses: 0,
        }
    }

    /// The open nodes of a puzzle whose tally is under the limit, for about `budget` guesses.
    pub fn lone(
        nodes: impl Iterator<Item = NodeCells>,
        tally: &'a mut Tally,
        goal: Goal,
        patience: u64,
        budget: u64,
    ) -> Self {
        let mut agenda =
            Self::batch(PuzzleSlice::Grids(&[]), &[], std::slice::from_mut(tally), goal, patience);
        agenda.lone_budget = Some(budget);
        agenda.seats.push(Seat { patience, ..Seat::default() });
        nodes.for_each(|node| agenda.put_back(0, node));
        agenda
    }

    /// The nodes that a lone puzzle still has open, newest first, each with its weight. None if it
    /// has reached the limit.
    pub fn open_nodes(&mut self) -> impl Iterator<Item = (NodeCells, u64)> {
        let unfinished = self.wants_nodes_back();
        let next = || {
            self.arena
                .pop(&mut self.seats[0].waiting)
                .map(|slot| (self.arena[slot], weight_of(self.arena.owner(slot))))
        };
        std::iter::from_fn(next).take_while(move |_| unfinished)
    }

    pub(super) fn make_seats(&mut self, lanes: usize) {
        let seats = self.queue.len().min(SEATS_PER_LANE * lanes);
        self.seats.extend(std::iter::repeat_n(Seat::default(), seats));
        self.idle.extend(0..seats as u16);
    }

    #[inline(always)]
    pub(super) fn should_halt(&self, nodes_in_lanes: usize) -> bool {
        match self.lone_budget {
            None => nodes_in_lanes == 0,
            Some(budget) => {
                nodes_in_lanes < FEWEST_NODES
                    || self.guesses > budget
                    || self.seats[0].patience == 0
            }
        }
    }

    pub(super) fn wants_nodes_back(&self) -> bool {
        self.lone_budget.is_some() && self.tallies[0].count < self.goal.limit
    }

    pub(super) fn put_back(&mut self, owner: u16, node: NodeCells) {
        let slot = self.add_waiting(owner);
        self.arena[slot] = node;
    }

    /// Puts nodes in play, as many as `owners` has room for, and returns how many. Each idle seat
    /// gives one. Only if that makes fewer than `needed` does a puzzle give a second, which would
    /// be wasted if the first took it to its limit.
    #[inline(always)]
    pub(super) fn deal<S: Simd>(
        &mut self,
        simd: S,
        needed: usize,
        owners: &mut [u16],
        slots: &mut [Slot],
    ) -> usize {
        let mut dealt = 0;
        while dealt < owners.len()
            && let Some(owner) = self.idle.pop()
        {
            if self.has_waiting(owner) || self.seat_next_puzzle(simd, owner) {
                owners[dealt] = owner;
                dealt += 1;
            }
        }
        // Pop only after all seating, as a new puzzle would overwrite the slot of a popped node.
        for (owner, slot) in owners[..dealt].iter_mut().zip(&mut *slots) {
            (*owner, *slot) = self.play(*owner);
        }
        if dealt < needed && !self.is_in_order() {
            for owner in 0..self.seats.len() as u16 {
                while dealt < owners.len() && self.has_waiting(owner) {
                    (owners[dealt], slots[dealt]) = self.play(owner);
                    dealt += 1;
                }
            }
        }
        dealt
    }

    #[inline(always)]
    fn has_waiting(&self, owner: u16) -> bool {
        let seat = &self.seats[seat_of(owner)];
        seat.patience > 0 && seat.waiting != Slot::NONE
    }

    #[inline(always)]
    fn play(&mut self, owner: u16) -> (u16, Slot) {
        let seat = &mut self.seats[seat_of(owner)];
        seat.in_play += 1;
        let slot = self.arena.pop(&mut seat.waiting).expect("a node is waiting");
        (self.arena.owner(slot), slot)
    }

    /// Returns whether there was another puzzle.
    #[inline(always)]
    fn seat_next_puzzle<S: Simd>(&mut self, simd: S, owner: u16) -> bool {
        let Some(&puzzle) = self.queue.get(self.seated) else { return false };
        let seat = &mut self.seats[seat_of(owner)];
        while self.arena.pop(&mut seat.waiting).is_some() {}
        (seat.puzzle, seat.patience) = (puzzle, self.patience);
        self.seated += 1;
        let root = self.arena.push(&mut seat.waiting, owner);
        self.puzzles.write_cells(simd, seat.puzzle, &mut self.arena[root]);
        true
    }

    /// Whether enough solutions are wanted to make looking for twins worthwhile.
    #[inline(always)]
    pub(super) fn counts_many(&self) -> bool {
        self.goal.limit > 2
    }

    /// Whether each puzzle must search its nodes one by one, in reading order.
    #[inline(always)]
    pub(super) fn is_in_order(&self) -> bool {
        self.goal.in_order
    }

    /// Whether a solution takes few guesses, so that choosing them with care would save little.
    #[inline(always)]
    pub(super) fn solutions_abound(&self) -> bool {
        GUESSES_A_SOLUTION * self.surplus > self.guesses
    }

    /// Whether nearly every node is likely to be searched, so that none need wait for its turn.
    #[inline(always)]
    pub(super) fn wants_whole_trees(&self) -> bool {
        let seldom_cut_short = PUZZLES_A_CUT * self.cut_short <= self.seated;
        self.lone_budget.is_some() || self.goal.limit > 1 && seldom_cut_short
    }

    /// Notes a guess in each lane, and returns those that fork: whose other branch is wanted too.
    /// It is not if the puzzle is done, nor if the two are `twins`, as the guess then counts double.
    #[inline(always)]
    pub(super) fn guess(&mut self, owners: &mut [u16], twins: u64) -> u64 {
        let mut forks = 0;
        for (lane, owner) in owners.iter_mut().enumerate() {
            let seat = &mut self.seats[seat_of(*owner)];
            if seat.patience == 1 {
                self.stalled.push(seat.puzzle);
                self.cut_short += 1;
            }
            seat.patience = seat.patience.saturating_sub(1);
            // A lone puzzle that stalls is handed back, with all its nodes.
            forks |= u64::from(seat.patience > 0 || self.lone_budget.is_some()) << lane;
            *owner += (twins >> lane & 1) as u16 * DOUBLING;
        }
        self.guesses += owners.len() as u64;
        forks & !twins
    }

    /// Notes that each of these lanes has put a second node in play.
    #[inline(always)]
    pub(super) fn play_rests(&mut self, owners: &[u16], forks: u64) {
        for lane in members(forks) {
            self.seats[seat_of(owners[lane])].in_play += 1;
        }
    }

    /// Returns the place for a node that is to wait.
    #[inline(always)]
    pub(super) fn add_waiting(&mut self, owner: u16) -> Slot {
        self.arena.push(&mut self.seats[seat_of(owner)].waiting, owner)
    }

    /// Counts a solution. Returns the place for its digits, if they are wanted.
    #[inline(always)]
    pub(super) fn count_solution(&mut self, owner: u16) -> Option<&mut Grid> {
        let seat = &mut self.seats[seat_of(owner)];
        if seat.patience == 0 {
            return None;
        }
        let tally = &mut self.tallies[seat.puzzle];
        let is_first = tally.count == 0;
        tally.add(weight_of(owner), self.goal);
        seat.patience = if tally.count < self.goal.limit { self.patience } else { 0 };
        self.cut_short += usize::from(seat.patience == 0);
        self.surplus += u64::from(seat.patience == 0 || !is_first);
        (is_first && self.goal.wants_solution).then_some(&mut tally.first)
    }

    /// Takes a node out of play: it is dead, solved or put back.
    #[inline(always)]
    pub(super) fn retire(&mut self, owner: u16) {
        let seat = &mut self.seats[seat_of(owner)];
        seat.in_play -= 1;
        if seat.in_play == 0 {
            self.idle.push(owner % DOUBLING);
        }
    }
}
