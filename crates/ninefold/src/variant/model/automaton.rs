//! A rule that reads a line of cells, unrolled into a graph with a layer of moves for each cell.

use crate::variant::mask::{Mask, bits};

/// The state before the first cell.
pub const START: usize = 0;
/// The state after the last cell.
pub const ACCEPT: usize = 1;

/// The digits of the cells must spell a path from [`START`] to [`ACCEPT`].
pub struct Automaton {
    pub cells: Vec<usize>,
    pub layers: Vec<Vec<Move>>,
    /// How many states there are. No two layers share one.
    pub states: usize,
}

/// Any of these digits leads from one state to the other.
#[derive(Clone, Copy)]
pub struct Move {
    pub from: usize,
    pub to: usize,
    pub digits: Mask,
}

impl Automaton {
    /// Starts from 0, and follows `step(place, state, digit)` for the digits that `allowed` gives each
    /// cell. Any state that is left after the last cell is accepted.
    pub fn unroll(
        cells: Vec<usize>,
        allowed: &[Mask],
        step: impl Fn(usize, i64, u8) -> Option<i64>,
    ) -> Self {
        let (mut layers, mut states) = (Vec::with_capacity(cells.len()), 2);
        let mut reached = vec![(0, START)];
        let mut moves: Vec<(i64, usize, Mask)> = Vec::new();
        for (place, &cell) in cells.iter().enumerate() {
            let is_last = place + 1 == cells.len();
            for (state, from) in reached.drain(..) {
                for digit in bits(allowed[cell]) {
                    let Some(next) = step(place, state, digit as u8 + 1) else { continue };
                    match moves.last_mut() {
                        Some(last) if (last.0, last.1) == (next, from) => last.2 |= 1 << digit,
                        _ => moves.push((next, from, 1 << digit)),
                    }
                }
            }
            moves.sort_by_key(|&(next, ..)| next);
            let layer = moves.drain(..).map(|(next, from, digits)| {
                if reached.last().is_none_or(|&(state, _)| state != next) {
                    reached.push((next, states));
                    states += 1;
                }
                Move { from, to: if is_last { ACCEPT } else { states - 1 }, digits }
            });
            layers.push(layer.collect());
        }
        Self { cells, layers, states }.without_dead_ends()
    }

    /// A path for each pattern, which gives the digits that each cell may hold.
    pub fn of_patterns(cells: Vec<usize>, patterns: impl Iterator<Item = Vec<Mask>>) -> Self {
        let (mut layers, mut states) = (vec![Vec::new(); cells.len()], 2);
        for pattern in patterns.filter(|pattern| !pattern.contains(&0)) {
            let mut from = START;
            for (place, digits) in pattern.into_iter().enumerate() {
                let to = if place + 1 == cells.len() { ACCEPT } else { states };
                layers[place].push(Move { from, to, digits });
                (from, states) = (to, states + 1);
            }
        }
        Self { cells, layers, states }
    }

    fn without_dead_ends(mut self) -> Self {
        let mut leads_on = vec![false; self.states];
        leads_on[ACCEPT] = true;
        for layer in self.layers.iter_mut().rev() {
            layer.retain(|it| leads_on[it.to]);
            layer.iter().for_each(|it| leads_on[it.from] = true);
        }
        self
    }
}
