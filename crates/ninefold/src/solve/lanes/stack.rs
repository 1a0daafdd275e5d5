//! The nodes that wait for a lane.

use fearless_simd::prelude::*;

use super::{Lanes, MAX_LANES, members};
use crate::{Cell, solve::node::Node};

/// The row that names each node's puzzle. The 81 before it are the cells.
pub(super) const OWNERS: usize = 81;
const ROWS: usize = 82;

/// A row for each cell and a column for each node, so that a vector moves many nodes at once.
///
/// It grows as needed. It cannot grow far: a guess removes at least one of 729 candidates, and the
/// lanes pop the newest nodes, so at most a vector's worth waits at each of 729 depths.
#[derive(Clone, Default)]
pub struct Stack {
    rows: Vec<u16>,
    capacity: usize,
    len: usize,
}

impl Stack {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn set_len(&mut self, len: usize) {
        debug_assert!(len <= self.capacity);
        self.len = len;
    }

    #[inline(always)]
    pub(super) fn reserve(&mut self, more: usize) {
        if self.len + more > self.capacity {
            self.grow(self.len + more);
        }
    }

    #[cold]
    fn grow(&mut self, needed: usize) {
        // An odd number of cache lines a row keeps the rows in different cache sets.
        let capacity = ((2 * needed).div_ceil(MAX_LANES) | 1) * MAX_LANES;
        let mut rows = vec![0; ROWS * capacity];
        for row in 0..ROWS {
            let len = self.len;
            rows[row * capacity..][..len].copy_from_slice(&self.row(row)[..len]);
        }
        (self.rows, self.capacity) = (rows, capacity);
    }

    #[inline(always)]
    pub(super) fn row(&mut self, row: usize) -> &mut [u16] {
        &mut self.rows[row * self.capacity..][..self.capacity]
    }

    /// A vector's worth of a row, from node `base` up.
    #[inline(always)]
    pub(super) fn slots<S: Simd>(&mut self, row: usize, base: usize) -> &mut [u16] {
        &mut self.rows[row * self.capacity + base..][..Lanes::<S>::LEN]
    }

    pub fn push(&mut self, owner: u16, candidates: impl Fn(Cell) -> u16) {
        self.reserve(2 * MAX_LANES);
        let top = self.len;
        for cell in Cell::all() {
            self.row(cell.index())[top] = candidates(cell);
        }
        self.row(OWNERS)[top] = owner;
        self.len += 1;
    }

    /// Empties the stack. Yields each node with its owner, bottom first.
    pub fn drain(&mut self) -> impl Iterator<Item = (usize, Node)> {
        let len = std::mem::take(&mut self.len);
        let at = |row: usize, node: usize| self.rows[row * self.capacity + node];
        (0..len).map(move |node| {
            (usize::from(at(OWNERS, node)), Node::from_fn(|cell| at(cell.index(), node)))
        })
    }

    /// Makes dead ends of a puzzle's nodes.
    #[inline(always)]
    pub(super) fn abandon<S: Simd>(&mut self, simd: S, owner: u16) {
        for base in (0..self.len).step_by(Lanes::<S>::LEN) {
            let owners = Lanes::<S>::from_slice(simd, self.slots::<S>(OWNERS, base));
            for lane in members(owners.simd_eq(owner).to_bitmask()) {
                self.row(0)[base + lane] = 0;
            }
        }
        while self.len > 0 && self.rows[self.len - 1] == 0 {
            self.len -= 1;
        }
    }
}
