//! The deductions and the choice of guess, for one box, without a branch.
//!
//! A vector holds one cell in each lane, as nine candidate bits. What the lanes stand for is the
//! caller's business: different nodes in `lanes`, the nine boxes of one node in `node`.
//!
//! A box knows the rest of the board only through *triads*: the union of the three cells that a
//! box has in one row or one column.
//!
//! ```text
//!   cells    row triads          a band: a digit takes one row in each box, so it
//!   0 1 2  →  0                  may take row 0 of this box only if it can take rows
//!   3 4 5  →  1                  1 and 2 of the other two, in one order or the other
//!   6 7 8  →  2
//!   ↓ ↓ ↓                              this     a     b
//!   0 1 2  column triads         0      ?
//!                                1              ●     ○
//!                                2              ○     ●
//! ```
//!
//! Every function here is `inline(always)`, so that it is compiled for its caller's instruction set.

use fearless_simd::prelude::*;

/// The candidate bits of all nine digits.
pub const ALL_DIGITS: u16 = 0x1FF;

/// A vector of candidate sets.
pub trait Vector<S: Simd>: SimdInt<S, Element = u16> {}
impl<S: Simd, V: SimdInt<S, Element = u16>> Vector<S> for V {}

#[inline(always)]
pub fn row_triads<S: Simd, V: Vector<S>>(c: &[V; 9]) -> [V; 3] {
    [c[0] | c[1] | c[2], c[3] | c[4] | c[5], c[6] | c[7] | c[8]]
}

#[inline(always)]
pub fn column_triads<S: Simd, V: Vector<S>>(c: &[V; 9]) -> [V; 3] {
    [c[0] | c[3] | c[6], c[1] | c[4] | c[7], c[2] | c[5] | c[8]]
}

/// The digits that may use each triad of a box, given the triads of the two boxes in line with it.
#[inline(always)]
pub fn allowed<S: Simd, V: Vector<S>>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    [a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
}

/// The digits that at least two of the three hold.
#[inline(always)]
fn majority<S: Simd, V: Vector<S>>(a: V, b: V, c: V) -> V {
    a & b | c & (a | b)
}

/// Applies locked candidates, naked singles and hidden singles to a box, once each. Returns the
/// digits that still have a place in it.
#[inline(always)]
pub fn deduce<S: Simd, V: Vector<S>>(simd: S, c: &mut [V; 9], rows: [V; 3], columns: [V; 3]) -> V {
    // Locked candidates. This also carries a solved cell along its row and column.
    for i in 0..9 {
        c[i] &= rows[i / 3] & columns[i % 3];
    }

    // Naked singles.
    let none = V::splat(simd, 0);
    let (mut singles, mut placed) = ([none; 9], none);
    for i in 0..9 {
        singles[i] = (c[i] & (c[i] - 1)).simd_eq(0).select(c[i], none);
        placed |= singles[i];
    }
    for i in 0..9 {
        c[i] = c[i] & !placed | singles[i];
    }

    // Hidden singles. After locked candidates, those of a row or column are also those of a box.
    let once = row_triads(c);
    let mut twice = majority(once[0], once[1], once[2]);
    for row in 0..3 {
        twice |= majority(c[3 * row], c[3 * row + 1], c[3 * row + 2]);
    }
    for cell in c {
        let hidden = *cell & !twice;
        *cell = hidden.simd_eq(0).select(*cell, hidden);
    }
    once[0] | once[1] | once[2]
}

/// Triads only lose digits, so this sum stays the same only while they all do. A node's 54 triads
/// add up to less than 2¹⁶.
#[inline(always)]
pub fn checksum<S: Simd, V: Vector<S>>(rows: [V; 3], columns: [V; 3]) -> V {
    rows[0] + rows[1] + rows[2] + columns[0] + columns[1] + columns[2]
}

/// A cell's rank as the place to guess; the least wins.
///
/// ```text
///  15 14 | 13 ............ 7 | 6 ..... 0
///  class | 127 less openness | which cell
/// ```
///
/// The class is 0, 1 or 2 for two, three or more candidates, and 3 for a closed cell. Openness is
/// the number of candidates in the triads of the cell's row, column and box: at most 27 each.
pub mod rank {
    use super::*;

    pub const CELL: u16 = 0x7F;
    pub const OPENNESS_SHIFT: u32 = 7;
    /// This rank and higher ones belong to cells with at most one candidate.
    pub const CLOSED: u16 = 0xC000;

    /// The rank, less its `CELL` bits. `openness` comes shifted into place.
    #[inline(always)]
    pub fn of<S: Simd, V: Vector<S>>(simd: S, cell: V, openness: V) -> V {
        // The high byte for each number of candidates, and last the low byte.
        const BYTES: [u8; 16] =
            [0xFF, 0xFF, 0x3F, 0x7F, 0xBF, 0xBF, 0xBF, 0xBF, 0xBF, 0xBF, 0, 0, 0, 0, 0, 0x80];
        look_up(simd, &BYTES, cell.count_ones() << 8 | 15) - openness
    }
}

/// Replaces each byte of `indexes`, which must be under 16, with that entry of the table.
#[inline(always)]
pub fn look_up<S: Simd, V: Vector<S>>(simd: S, table: &[u8; 16], indexes: V) -> V {
    let table = V::ByteVector::from_fn(
        simd,
        #[inline(always)]
        |i| table[i % 16],
    );
    V::from_bytes(table.swizzle_dyn_within_blocks(indexes.to_bytes()))
}

/// Splits a cell's candidates into the digit to try first and the rest.
#[inline(always)]
pub fn split(candidates: u16) -> (u16, u16) {
    let rest = candidates & candidates.wrapping_sub(1);
    (candidates ^ rest, rest)
}
