//! The lane engine: each vector lane holds its own search node, and all take the same steps.
//!
//! A node is 81 sets of nine candidate bits and an *owner*, the puzzle that it belongs to. While it
//! is in play it is a column, so that one vector holds the same cell of many nodes:
//!
//! ```text
//!              ready                 lanes                  stuck
//!   r1c1  [ ▪ ▪ ▪ ▪ ▪   ]       [ ▪ ▪ ▪ ▪ ▪ ▪ ]       [ ▪ ▪ ▪     ]
//!   r1c2  [ ▪ ▪ ▪ ▪ ▪   ]  ──▶  [ ▪ ▪ ▪ ▪ ▪ ▪ ]  ──▶  [ ▪ ▪ ▪     ]
//!    ...                exchange     sweep    exchange      │
//!   r9c9  [ ▪ ▪ ▪ ▪ ▪   ]       [ ▪ ▪ ▪ ▪ ▪ ▪ ]       [ ▪ ▪ ▪     ]
//!   owner [ 4 0 7 2 9   ]       [ 3 8 1 5 6 a ]       [ b d c     ]
//!            ▲    ▲                    │ dead or solved     │ branch
//!            │    └─────── the guess ──┼────────────────────┤
//!            │ its puzzle's next node, ▼                    │ the other candidates
//!            └─ or a new puzzle ─── agenda: a list for ◀────┘
//!                                   each puzzle in play
//! ```
//!
//! A step is one `exchange` and a few `sweep`s of deduction. Choosing a guess costs as much as two
//! sweeps and only some lanes need one, so they wait in `stuck` until `branch` has a full vector.
//!
//! Any lane serves any puzzle. A proper puzzle's whole tree must be searched, so while a batch is
//! mostly those, the other candidates skip the agenda and go straight to `ready` too. Otherwise each
//! puzzle has one node in play, and so does no work past its limit. When puzzles run short, each puts
//! more in play, and so one hard puzzle spreads its tree over all the lanes.

mod agenda;
mod arena;
mod branch;
mod exchange;
mod layout;
mod pile;
mod sweep;
mod transpose;
mod twins;

use std::array::from_fn;

use fearless_simd::{Level, prelude::*};

pub use agenda::{Agenda, FEWEST_NODES};

use super::instruction_set::on_level;
use arena::Slot;
use branch::Brancher;
use layout::{Lanes, MAX_LANES, OWNERS, ROWS, members};
use pile::{Ready, Stuck};
use sweep::Triads;

/// Works through the agenda until it is done or asks to halt.
pub fn run(level: Level, agenda: &mut Agenda<'_>) {
    on_level!(level, simd => run_on(simd, agenda));
}

#[inline(always)]
fn run_on<S: Simd>(simd: S, agenda: &mut Agenda<'_>) {
    let width = Lanes::<S>::LEN;
    let mut rows = [Lanes::<S>::splat(simd, 0); ROWS];
    let (mut ready, mut stuck) = (Ready::new(simd), Stuck::new(simd));
    let (mut triads, mut brancher) = (Triads::new(simd), Brancher::new(simd));
    agenda.make_seats(width);
    // Sets of lanes are bit masks.
    let (mut busy, mut settled) = (0u64, 0u64);
    loop {
        // Fill free lanes by branching a full vector of stuck nodes if there is one, or else from the
        // agenda, and only then by branching a partial vector.
        let free = width - busy.count_ones() as usize;
        if ready.len() < free && stuck.len() < width {
            refill(simd, free - ready.len(), &mut ready, agenda);
        }
        if stuck.len() >= width || stuck.len() > 0 && ready.len() < free {
            brancher.branch(&mut triads, &mut stuck, &mut ready, agenda);
        }
        busy = exchange::exchange(&mut rows, busy, settled, &mut stuck, &mut ready);
        settled = 0;
        let in_lanes = busy.count_ones() as usize;
        if in_lanes < width && stuck.len() > 0 {
            // Branch those rather than sweep with lanes to spare.
            continue;
        }
        if agenda.should_halt(in_lanes) {
            break;
        }

        let swept = triads.sweep(&mut rows);
        let solved = busy & swept.alive & swept.full;
        for lane in members(solved) {
            if let Some(solution) = agenda.count_solution(rows[OWNERS][lane]) {
                transpose::to_grid::<S>(&rows, lane, solution);
            }
        }
        let ended = solved | busy & !swept.alive;
        for lane in members(ended) {
            agenda.retire(rows[OWNERS][lane]);
        }
        settled = busy & !ended & swept.settled;
        busy &= !ended & !settled;
    }

    if agenda.wants_nodes_back() {
        let in_lanes =
            members(busy).map(|lane| (rows[OWNERS][lane], from_fn(|cell| rows[cell][lane])));
        for (owner, node) in ready.nodes().chain(stuck.nodes()).chain(in_lanes) {
            agenda.put_back(owner, node);
        }
    }
}

/// Moves up to a vector's worth of nodes from the agenda to `ready`.
#[inline(always)]
fn refill<S: Simd>(simd: S, needed: usize, ready: &mut Ready<S>, agenda: &mut Agenda<'_>) {
    let (mut owners, mut slots) = (Lanes::<S>::splat(simd, 0), [Slot::NONE; MAX_LANES]);
    let dealt = agenda.deal(simd, needed, owners.as_mut_slice(), &mut slots);
    if dealt > 0 {
        let column = ready.grow(dealt);
        transpose::to_columns(simd, &agenda.arena, &slots, ready, column);
        ready.store(OWNERS, column, owners);
    }
}
