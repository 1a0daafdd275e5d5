//! What the kernels are made of: vectors of candidate sets, and the shape of a box.
//!
//! A vector holds one cell in each lane, as nine candidate bits. The caller decides what the lanes
//! stand for: different nodes in `lanes`, the nine boxes of one node in `node`.
//!
//! A *band* is three boxes side by side, and a *stack* three boxes one above another.
//!
//! Every function on vectors is `inline(always)`, so that it is compiled for its caller's
//! instruction set. That is also why the kernels use plain loops and hardly any closures.

use fearless_simd::prelude::*;

/// The candidate bits of all nine digits.
pub const ALL_DIGITS: u16 = 0x1FF;

/// The candidates of a node's cells, in reading order.
pub type NodeCells = [u16; 81];

/// A vector of candidate sets.
pub trait Vector<S: Simd>: SimdInt<S, Element = u16> {}
impl<S: Simd, V: SimdInt<S, Element = u16>> Vector<S> for V {}

/// How far in reading order each cell of a box is from its first.
pub const BOX: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

/// The first cell of a box.
#[inline(always)]
pub const fn corner(band: usize, stack: usize) -> usize {
    27 * band + 3 * stack
}

/// The cells of the box that has this first cell.
#[inline(always)]
pub fn gather<V: Copy>(cells: &[V], corner: usize) -> [V; 9] {
    let mut gathered = [cells[corner]; 9];
    for i in 1..9 {
        gathered[i] = cells[corner + BOX[i]];
    }
    gathered
}

/// A box with its columns for rows.
#[inline(always)]
pub fn flip<V: Copy>(&[a, b, c, d, e, f, g, h, i]: &[V; 9]) -> [V; 9] {
    [a, d, g, b, e, h, c, f, i]
}

/// The candidates that a grid's value allows: its digit, or all nine for a blank.
#[inline(always)]
pub fn candidates_of(value: u8) -> u16 {
    if value == 0 { ALL_DIGITS } else { (1u32 << (value & 15) >> 1) as u16 }
}

/// The value of a cell with one candidate.
#[inline(always)]
pub fn value_of(candidates: u16) -> u8 {
    u32::from(candidates).trailing_zeros() as u8 + 1
}

/// The digits that occur in some sets at least once, and at least twice.
#[derive(Clone, Copy)]
pub struct Seen<V> {
    pub once: V,
    pub twice: V,
}

#[inline(always)]
pub fn seen_in<S: Simd, V: Vector<S>>([a, b, c]: [V; 3]) -> Seen<V> {
    Seen { once: a | b | c, twice: a & b | c & (a | b) }
}

/// In each three of nine cells.
#[inline(always)]
pub fn seen_in_threes<S: Simd, V: Vector<S>>(
    &[a, b, c, d, e, f, g, h, i]: &[V; 9],
) -> [Seen<V>; 3] {
    [seen_in([a, b, c]), seen_in([d, e, f]), seen_in([g, h, i])]
}

/// In three groups together.
#[inline(always)]
pub fn seen_across<S: Simd, V: Vector<S>>([a, b, c]: [Seen<V>; 3]) -> Seen<V> {
    let groups = seen_in([a.once, b.once, c.once]);
    Seen { once: groups.once, twice: groups.twice | a.twice | b.twice | c.twice }
}
