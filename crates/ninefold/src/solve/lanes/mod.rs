//! The lane engine: each vector lane holds its own search node, and all take the same steps.
//!
//! ```text
//!                 lanes                             the stack that they share
//!           0   1   2   3  ...                    bottom            top
//!   r1c1  [ ▪ | ▪ | ▪ | ▪ |    ]                  [ ▪ ▪ ▪ ▪ ▪ ▪ ▪ ▪ ▪ |     ]
//!   r1c2  [ ▪ | ▪ | ▪ | ▪ |    ]  ── a guess ──▶  [ ▪ ▪ ▪ ▪ ▪ ▪ ▪ ▪ ▪ |     ]
//!    ...                          ◀─ free lane ─
//!   r9c9  [ ▪ | ▪ | ▪ | ▪ |    ]                  [ ▪ ▪ ▪ ▪ ▪ ▪ ▪ ▪ ▪ |     ]
//!   owner [ 7 | 7 | 9 | 4 |    ]                  [ 4 4 7 9 4 7 7 9 9 |     ] ◀─ new puzzles
//!
//!   ▪ = nine candidate bits in a u16; a node is one column
//! ```
//!
//! A step is `exchange` (lanes that guess push their other branch, free lanes pop), a few `sweep`s
//! of deduction, and `choose` (where each lane would guess). A node names the puzzle that owns it,
//! so any lane serves any puzzle: a batch keeps every lane busy, and so does one hard puzzle.

mod choose;
mod exchange;
mod stack;
mod sweep;
mod transpose;

use fearless_simd::{Level, dispatch, prelude::*};

pub use stack::Stack;

use super::puzzle::Puzzles;
use crate::Grid;

/// One cell of every lane's node.
type Lanes<S> = <S as Simd>::u16s;

/// The most lanes on any instruction set.
const MAX_LANES: usize = 32;
/// The most puzzles in a [`Job`]: an owner has to fit in a lane.
pub const MAX_PUZZLES: usize = 1 << 16;
const SWEEPS_PER_STEP: usize = 3;

/// What is known of one puzzle's solutions.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// How many were found, at most the limit.
    pub count: u64,
    /// The first one found, if `count` is not 0.
    pub first: Grid,
}

/// Work for the lanes: the nodes on the stack, then the puzzles from `next` on.
pub struct Job<'a> {
    pub puzzles: Puzzles<'a>,
    pub next: usize,
    /// One for each owner.
    pub tallies: &'a mut [Tally],
    /// A puzzle is done once it has this many solutions. At least 1.
    pub limit: u64,
    /// The lanes stop after this many guesses without a solution or a new puzzle.
    pub patience: u64,
    /// The lanes stop once `guesses` passes this.
    pub max_guesses: u64,
    pub guesses: u64,
}

/// Why the lanes stopped. Unless they are `Done`, the nodes still open are on the stack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Done,
    OutOfPatience,
    OutOfGuesses,
}

/// A vector's worth of nodes.
struct Nodes<S: Simd> {
    simd: S,
    /// In reading order.
    cells: [Lanes<S>; 81],
    /// By band, then stack.
    row_triads: [[[Lanes<S>; 3]; 3]; 3],
    column_triads: [[[Lanes<S>; 3]; 3]; 3],
    owners: Lanes<S>,
}

pub fn run(level: Level, job: &mut Job<'_>, stack: &mut Stack) -> Stop {
    dispatch!(level, simd => run_on(simd, job, stack))
}

#[inline(always)]
fn run_on<S: Simd>(simd: S, job: &mut Job<'_>, stack: &mut Stack) -> Stop {
    let none = Lanes::<S>::splat(simd, 0);
    let triads = [[[none; 3]; 3]; 3];
    let mut nodes =
        Nodes { simd, cells: [none; 81], row_triads: triads, column_triads: triads, owners: none };
    // Sets of lanes are bit masks.
    let all = (1 << Lanes::<S>::LEN) - 1;
    let (mut live, mut guessing, mut chosen) = (0u64, 0u64, none);
    let mut last_progress = job.guesses;
    loop {
        stack.reserve(2 * MAX_LANES);
        let free = all & !live;
        if stack.len() < free.count_ones() as usize && job.next < job.puzzles.len() {
            job.next += transpose::push_puzzles(simd, job.puzzles, job.next, stack);
            last_progress = job.guesses;
        }
        job.guesses += u64::from(guessing.count_ones());
        live |= nodes.exchange(stack, guessing, chosen, free);
        if live == 0 {
            return Stop::Done;
        }
        let stalled = job.guesses - last_progress > job.patience;
        if stalled || job.guesses > job.max_guesses {
            nodes.park(stack, live);
            return if stalled { Stop::OutOfPatience } else { Stop::OutOfGuesses };
        }

        let (settled, complete) = nodes.sweep(SWEEPS_PER_STEP);
        let choice = nodes.choose();
        chosen = choice.cells;
        live &= complete & !choice.with_empty_cell;
        let solved = live & settled & choice.all_closed;
        live &= !solved;

        if solved != 0 {
            last_progress = job.guesses;
            live &= !nodes.record(job, solved, stack);
        }
        guessing = live & settled;
    }
}

impl<S: Simd> Nodes<S> {
    /// Counts the solved lanes. A puzzle that reaches the limit loses its nodes on the stack, and
    /// the lanes that hold its other nodes are returned.
    #[inline(always)]
    fn record(&self, job: &mut Job<'_>, solved: u64, stack: &mut Stack) -> u64 {
        let (mut firsts, mut finished) = (0, 0);
        for lane in members(solved) {
            let owner = self.owners[lane];
            let count = &mut job.tallies[usize::from(owner)].count;
            firsts |= u64::from(*count == 0) << lane;
            *count += u64::from(*count < job.limit);
            if *count == job.limit {
                finished |= self.owners.simd_eq(owner).to_bitmask();
                stack.abandon(self.simd, owner);
            }
        }
        self.write_solutions(firsts, job.tallies);
        finished
    }
}

/// The lanes in a set, ascending.
#[inline(always)]
fn members(mut lanes: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (lanes != 0).then(|| lanes.trailing_zeros() as usize)?;
        lanes &= lanes - 1;
        Some(lowest)
    })
}
