//! Seeded draws that are the same on every platform and in every version.
//!
//! The bits come from PCG, whose output `rand_pcg` holds stable. Ranges and shuffles are made from
//! them here, because those of `rand` may change between its releases. Any change to this file
//! changes every seeded puzzle.

use rand_pcg::{
    Pcg64Mcg,
    rand_core::{Rng, SeedableRng},
};

use crate::Grid;

/// A stream of draws.
pub(crate) struct Random(Pcg64Mcg);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// An unrelated stream for each key.
    pub fn branch(mut self, key: u64) -> Self {
        Self::new(self.bits() ^ key)
    }

    /// An unrelated stream for each grid, so that its place in a collection does not matter.
    pub fn branch_on(self, grid: &Grid) -> Self {
        let pack = |cells: &[u8]| cells.iter().fold(0, |key, &value| key << 4 | u64::from(value));
        grid.values().chunks(16).map(pack).fold(self, Self::branch)
    }

    /// An unrelated stream for each text.
    pub fn branch_on_text(self, text: &str) -> Self {
        text.bytes().map(u64::from).fold(self.branch(text.len() as u64), Self::branch)
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`. The bias, `bound / 2^64`, is far too small to see.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers from 0 to `N - 1` in a random order.
    pub fn permutation<const N: usize>(&mut self) -> [u8; N] {
        let mut numbers = std::array::from_fn(|number| number as u8);
        self.shuffle(&mut numbers);
        numbers
    }
}
