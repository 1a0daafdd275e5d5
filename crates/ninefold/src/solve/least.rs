//! From any solution to the least in reading order.
//!
//! Which solution a search meets first depends on the lanes and the batch, and an answer must not.

use fearless_simd::Level;

use super::{
    Stats,
    node::Node,
    search::{Search, settle},
    vector::candidates_of,
};
use crate::{Cell, Grid};

/// Fixes the cells in reading order. For each it asks for a solution with a lower digit there than
/// the best so far has, until there is none.
pub fn least(level: Level, mut node: Node, mut best: Grid, stats: &mut Stats) -> Grid {
    settle(level, &mut node);
    let mut search = Search::new(level, node);
    for cell in Cell::all() {
        if node.get(cell).is_power_of_two() {
            continue;
        }
        let digit_of = |solution: &Grid| candidates_of(solution.0[cell.index()]);
        loop {
            let mut lower = node;
            lower.set(cell, node.get(cell) & (digit_of(&best) - 1));
            let found = (lower.get(cell) != 0).then(|| search.find_within(lower)).flatten();
            let Some(better) = found else { break };
            best = better;
        }
        node.set(cell, digit_of(&best));
        settle(level, &mut node);
    }
    *stats += search.stats();
    best
}
