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
use crate::{
    Cancelled, Cell, DigitSet, Grid,
    progress::{Progress, never_cancel, uncancelled},
};

/// Fixes the cells in reading order, each to the lowest digit that still leaves a solution. The best
/// solution so far shows that its own digit does, so only lower ones need a search.
pub fn least_with(
    level: Level,
    mut node: Node,
    mut best: Grid,
    progress: Progress<'_>,
    stats: &mut Stats,
) -> Result<Grid, Cancelled> {
    settle(level, &mut node);
    let mut search = Search::new(level, node);
    for cell in Cell::all() {
        let digit_of = |solution: &Grid| candidates_of(solution.0[cell.index()]);
        if node.get(cell) == digit_of(&best) {
            continue;
        }
        let lower = DigitSet::from_bits(node.get(cell) & (digit_of(&best) - 1));
        let solution_with = |digit| {
            node.set(cell, DigitSet::from(digit).bits());
            search.find_within(node, progress).transpose()
        };
        best = lower.iter().find_map(solution_with).unwrap_or(Ok(best))?;
        node.set(cell, digit_of(&best));
        settle(level, &mut node);
    }
    *stats += search.stats();
    Ok(best)
}

pub fn least(level: Level, node: Node, known: Grid, stats: &mut Stats) -> Grid {
    uncancelled(least_with(level, node, known, &mut never_cancel, stats))
}
