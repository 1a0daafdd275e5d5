//! Moving nodes between the lanes and the piles.

use fearless_simd::prelude::*;

use super::{
    layout::{Lanes, Rows, lane_order},
    pile::{Ready, Stuck},
};

/// Pushes the `settled` lanes on `stuck`, and fills all but the `busy` ones from `ready` as far as it
/// goes. Returns the lanes that then hold a node.
///
/// One shuffle sorts the lanes for both moves, and it is the same for all 82 rows:
///
/// ```text
///   before     B s · B s · · B       B busy, s settled, · ended
///   sorted     s s · · · B B B   →   stored on `stuck`, which grows by two
///   after      r r r r r B B B   ←   the low lanes loaded from `ready`
/// ```
#[inline(always)]
pub fn exchange<S: Simd>(
    rows: &mut Rows<S>,
    busy: u64,
    settled: u64,
    stuck: &mut Stuck<S>,
    ready: &mut Ready<S>,
) -> u64 {
    let (simd, width) = (rows[0].token(), Lanes::<S>::LEN);
    let free = width - busy.count_ones() as usize;
    let kept = (1 << width) - (1 << free);
    let keeps = S::mask16s::from_bitmask(simd, kept);
    let in_order = lane_order(simd);
    let busy_last = in_order.compress(S::mask16s::from_bitmask(simd, busy)).expand(keeps);
    let settled_first = in_order.compress(S::mask16s::from_bitmask(simd, settled));
    let sort = keeps.select(busy_last, settled_first).to_bytes();

    let popped = free.min(ready.len());
    let (to, from) = (stuck.grow(settled.count_ones() as usize), ready.shrink(popped));
    for (index, row) in rows.iter_mut().enumerate() {
        let sorted = row.swizzle_dyn(sort);
        stuck.store(index, to, sorted);
        *row = keeps.select(sorted, ready.load(index, from));
    }
    kept | ((1 << popped) - 1)
}
