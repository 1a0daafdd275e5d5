//! Nodes on their way into or out of the lanes.

use fearless_simd::prelude::*;

use super::layout::{Lanes, OWNERS, ROWS};
use crate::solve::vector::NodeCells;

/// Nodes that need a guess. With W lanes it holds fewer than W before an exchange, which stores W.
pub type Stuck<S> = Pile<S, 2>;

/// Nodes that need a lane. It can always hold every node in play, since only two things add to
/// those, each at most W: a refill, while each pile holds fewer than W, and a fork that
/// [has room](Pile::has_room_to_fork). Half of it must leave that room, so any size from 10 up is
/// safe; at 14, nodes seldom have to be set aside.
pub type Ready<S> = Pile<S, 14>;

/// The `u16`s in a cache line.
const CACHE_LINE: usize = 32;

/// A row for each cell and a column for each node, so that a vector moves many nodes at once. It
/// has room for `VECTORS` vectors' worth of nodes, and indexing checks that.
pub struct Pile<S: Simd, const VECTORS: usize> {
    simd: S,
    rows: Vec<u16>,
    /// Where in `rows` the first cache line starts.
    start: usize,
    len: usize,
}

impl<S: Simd, const VECTORS: usize> Pile<S, VECTORS> {
    const CAPACITY: usize = VECTORS * Lanes::<S>::LEN;

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let rows = vec![0; ROWS * Self::CAPACITY + CACHE_LINE];
        let start = rows.as_ptr().align_offset(2 * CACHE_LINE).min(CACHE_LINE);
        Self { simd, rows, start, len: 0 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it could also take all of `stuck` (2W), the lanes (W) and W new nodes, and still have
    /// W columns for a store to reach past them.
    #[inline(always)]
    pub fn has_room_to_fork(&self) -> bool {
        self.len + 5 * Lanes::<S>::LEN <= Self::CAPACITY
    }

    /// Adds this many columns on top, and returns the first of them.
    #[inline(always)]
    pub fn grow(&mut self, nodes: usize) -> usize {
        self.len += nodes;
        self.len - nodes
    }

    /// Takes this many columns off the top, and returns the first of them.
    #[inline(always)]
    pub fn shrink(&mut self, nodes: usize) -> usize {
        self.len -= nodes;
        self.len
    }

    /// Takes this many columns from under the others.
    pub fn remove_bottom(&mut self, nodes: usize) {
        let kept = nodes..self.len;
        (0..ROWS).for_each(|row| self.row(row).copy_within(kept.clone(), 0));
        self.len -= nodes;
    }

    #[inline(always)]
    fn row(&mut self, row: usize) -> &mut [u16] {
        // Slicing to the whole length first lets a loop over the rows check its bounds just once.
        &mut self.rows[self.start..][..ROWS * Self::CAPACITY][row * Self::CAPACITY..]
            [..Self::CAPACITY]
    }

    #[inline(always)]
    pub fn at(&mut self, row: usize, column: usize) -> &mut u16 {
        &mut self.row(row)[column]
    }

    #[inline(always)]
    pub fn load(&mut self, row: usize, column: usize) -> Lanes<S> {
        Lanes::<S>::from_slice(self.simd, &self.row(row)[column..][..Lanes::<S>::LEN])
    }

    #[inline(always)]
    pub fn store(&mut self, row: usize, column: usize, lanes: Lanes<S>) {
        lanes.store_slice(&mut self.row(row)[column..][..Lanes::<S>::LEN]);
    }

    /// Each node's owner and cells.
    pub fn nodes(&self) -> impl Iterator<Item = (u16, NodeCells)> {
        let at = |row: usize, node: usize| self.rows[self.start + row * Self::CAPACITY + node];
        (0..self.len)
            .map(move |node| (at(OWNERS, node), std::array::from_fn(|cell| at(cell, node))))
    }
}
