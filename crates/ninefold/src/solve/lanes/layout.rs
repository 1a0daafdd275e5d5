//! How nodes lie in vectors: a row for each cell, and a lane for each node.

use fearless_simd::prelude::*;

/// One cell of every lane's node.
pub type Lanes<S> = <S as Simd>::u16s;
/// A vector's worth of nodes: the cells in reading order, and then the owners.
pub type Rows<S> = [Lanes<S>; ROWS];

pub const ROWS: usize = 82;
pub const OWNERS: usize = 81;
/// The most lanes on any instruction set.
pub const MAX_LANES: usize = 32;

/// The shuffle that moves nothing. Moving its lanes gives the shuffle that does the same to any row.
#[inline(always)]
pub fn lane_order<S: Simd>(simd: S) -> Lanes<S> {
    Lanes::<S>::from_bytes(S::u8s::from_fn(simd, |i| i as u8))
}

/// The lanes in a set, ascending.
#[inline(always)]
pub fn members(mut lanes: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (lanes != 0).then(|| lanes.trailing_zeros() as usize)?;
        lanes &= lanes - 1;
        Some(lowest)
    })
}
