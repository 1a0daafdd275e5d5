//! Which nodes go into play next, and what each puzzle has found. This is all scalar code.

use super::arena::{Arena, Slot};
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
    next_puzzle: usize,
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
    /// The puzzles of a batch, each with its tally at 0. The goal's limit is at least 1.
    pub fn batch(
        puzzles: PuzzleSlice<'a>,
        tallies: &'a mut [Tally],
        goal: Goal,
        patience: u64,
    ) -> Self {
        Self {
            puzzles,
            next_puzzle: 0,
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
            Self::batch(PuzzleSlice::Grids(&[]), std::slice::from_mut(tally), goal, patience);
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
        let seats = self.puzzles.len().min(SEATS_PER_LANE * lanes);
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
        let slot = self.arena.push(&mut self.seats[seat_of(owner)].waiting, owner);
        self.arena[slot] = node;
    }

    /// Puts nodes in play, as many as `owners` has room for, and returns how many. Each idle seat
    /// gives one. Only if that makes fewer than `needed` does a puzzle give a second, which would
    /// be wasted if the first took it to its limit.
    #[inline(always)]
    pub(super) fn deal(&mut self, needed: usize, owners: &mut [u16], slots: &mut [Slot]) -> usize {
        let mut dealt = 0;
        while dealt < owners.len()
            && let Some(owner) = self.idle.pop()
        {
            if self.has_waiting(owner) || self.seat_next_puzzle(owner) {
                owners[dealt] = owner;
                dealt += 1;
            }
        }
        // Pop only after all seating, as a new puzzle would overwrite the slot of a popped node.
        for (owner, slot) in owners[..dealt].iter_mut().zip(&mut *slots) {
            (*owner, *slot) = self.play(*owner);
        }
        if dealt < needed {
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
    fn seat_next_puzzle(&mut self, owner: u16) -> bool {
        if self.next_puzzle == self.puzzles.len() {
            return false;
        }
        let seat = &mut self.seats[seat_of(owner)];
        while self.arena.pop(&mut seat.waiting).is_some() {}
        (seat.puzzle, seat.patience) = (self.next_puzzle, self.patience);
        self.next_puzzle += 1;
        let root = self.arena.push(&mut seat.waiting, owner);
        self.puzzles.write_cells(seat.puzzle, &mut self.arena[root]);
        true
    }

    /// Whether enough solutions are wanted to make looking for twins worthwhile.
    #[inline(always)]
    pub(super) fn counts_many(&self) -> bool {
        self.goal.limit > 2
    }

    /// Notes a guess, and returns the place for its other branch. If the two are `twins`, the guess
    /// counts double instead.
    #[inline(always)]
    pub(super) fn guess(&mut self, owner: &mut u16, twins: bool) -> Slot {
        let seat = &mut self.seats[seat_of(*owner)];
        if seat.patience == 1 {
            self.stalled.push(seat.puzzle);
        }
        seat.patience = seat.patience.saturating_sub(1);
        self.guesses += 1;
        if twins {
            *owner += DOUBLING;
            return Slot::NONE;
        }
        self.arena.push(&mut seat.waiting, *owner)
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
        (is_first && self.goal.wants_solution).then_some(&mut tally.first)
    }

    /// Takes a dead or solved node out of play.
    #[inline(always)]
    pub(super) fn retire(&mut self, owner: u16) {
        let seat = &mut self.seats[seat_of(owner)];
        seat.in_play -= 1;
        if seat.in_play == 0 {
            self.idle.push(owner % DOUBLING);
        }
    }
}
