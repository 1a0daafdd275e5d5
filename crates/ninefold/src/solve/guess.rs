//! Where to guess: the cell in which either answer will set off the most deduction.
//!
//! Each cell gets a rank, and the highest wins.
//!
//! ```text
//!  15 14 | 13 ...... 7 | 6 ... 0
//!  class |    reach    |  cell
//! ```
//!
//! The class is 3 for two candidates, 2 for three, 1 for more and 0 for a closed cell. The reach
//! adds up signs that a guess will carry far:
//!
//! - its digits are *chained*: two pairs (cells with two candidates) of one of its houses hold them,
//!   so placing one solves another cell at once;
//! - its digits are *loose*: neither its row nor its column has them locked in one box yet, so
//!   placing one tells both its band and its stack something new;
//! - as a tie-break, its box has many digits that are not locked in one row or one column.

use fearless_simd::{SimdInto, prelude::*};

use super::{
    deduce::row_triads,
    vector::{ALL_DIGITS, BOX, Seen, Vector, flip, seen_across, seen_in, seen_in_threes},
};

/// The bits of a rank that say which cell it is.
pub const CELL: u16 = 0x7F;
const REACH: u16 = 1 << 7;
const CLASS: u16 = 1 << 14;
/// The reach for each chained or loose digit, of at most four. The tie-break is at most 18.
const DIGIT_REACH: u16 = 8 * REACH;

/// What ranking needs to know of three cells in line in a box.
#[derive(Clone, Copy)]
pub struct Triad<V> {
    pub digits: V,
    pub in_pairs: Seen<V>,
}

/// The same for a house.
#[derive(Clone, Copy)]
pub struct HouseDigits<V> {
    pub chained: V,
    pub loose: V,
}

/// A cell's digits if it is a pair, and its class in the spare bits above them. A closed cell may
/// pass for a pair, since no peer shares its digit.
#[inline(always)]
pub fn pair<S: Simd, V: Vector<S>>(cell: V) -> V {
    let beyond_one = cell & (cell - 1);
    let beyond_two = beyond_one & (beyond_one - 1);
    let beyond_three = beyond_two & (beyond_two - 1);
    // One class up for each test passed. A closed cell passes all three, and wraps around to 0.
    let tests = minus_one_if_equal(beyond_one, 0)
        + minus_one_if_equal(beyond_two, 0)
        + minus_one_if_equal(beyond_three, 0);
    (cell & minus_one_if_equal(beyond_two, 0)) + CLASS - tests * CLASS
}

/// The lanes in which none of these has three candidates or more, given [`pair`] of each.
#[inline(always)]
pub fn only_pairs<S: Simd, V: Vector<S>>(pairs: &[V; 81]) -> u64 {
    let mut least = pairs[0] & ALL_DIGITS;
    for &pair in pairs {
        least = least.min(pair & ALL_DIGITS);
    }
    least.simd_ne(0).to_bitmask()
}

/// Nine cells in threes: those of a line, or the rows of a box.
#[inline(always)]
pub fn triads<S: Simd, V: Vector<S>>(cells: &[V; 9], pairs: &[V; 9]) -> [Triad<V>; 3] {
    let (digits, in_pairs) = (row_triads(cells), seen_in_threes(pairs));
    [
        Triad { digits: digits[0], in_pairs: in_pairs[0] },
        Triad { digits: digits[1], in_pairs: in_pairs[1] },
        Triad { digits: digits[2], in_pairs: in_pairs[2] },
    ]
}

#[inline(always)]
pub fn house<S: Simd, V: Vector<S>>([a, b, c]: [Triad<V>; 3]) -> HouseDigits<V> {
    HouseDigits {
        chained: seen_across([a.in_pairs, b.in_pairs, c.in_pairs]).twice,
        loose: seen_in([a.digits, b.digits, c.digits]).twice,
    }
}

/// The highest rank in a box, given the lines through it. Its cell is counted from the box's corner.
#[inline(always)]
pub fn best_in_box<S: Simd, V: Vector<S>>(
    cells: &[V; 9],
    pairs: &[V; 9],
    rows: &[HouseDigits<V>; 3],
    columns: &[HouseDigits<V>; 3],
) -> V {
    let by_rows = house(triads(cells, pairs));
    let by_columns = house(triads(&flip(cells), &flip(pairs)));
    let top = best_in_row(0, cells, pairs, rows, columns, by_rows.chained);
    let middle = best_in_row(1, cells, pairs, rows, columns, by_rows.chained);
    let bottom = best_in_row(2, cells, pairs, rows, columns, by_rows.chained);
    top.max(middle).max(bottom)
        + (by_rows.loose.count_ones() + by_columns.loose.count_ones()) * REACH
}

#[inline(always)]
fn best_in_row<S: Simd, V: Vector<S>>(
    row: usize,
    cells: &[V; 9],
    pairs: &[V; 9],
    rows: &[HouseDigits<V>; 3],
    columns: &[HouseDigits<V>; 3],
    chained_in_box: V,
) -> V {
    let mut best = V::splat(chained_in_box.token(), 0);
    for (i, column) in (3 * row..).zip(columns) {
        let chained = cells[i] & (rows[row].chained | chained_in_box | column.chained);
        let loose = cells[i] & rows[row].loose & column.loose;
        // For a cell with two candidates, "all match" plus "some match" is how many of them match.
        let all = minus_one_if_equal(chained, cells[i]) + minus_one_if_equal(loose, cells[i]);
        let none = minus_one_if_equal(chained, 0) + minus_one_if_equal(loose, 0);
        let class = pairs[i] & (3 * CLASS);
        best = best.max(class + (none + 2 - all) * DIGIT_REACH + BOX[i] as u16);
    }
    best
}

/// All ones or all zeros, which is what a vector comparison gives at no further cost.
#[inline(always)]
fn minus_one_if_equal<S: Simd, V: Vector<S>>(a: V, b: impl SimdInto<V, S>) -> V {
    a.simd_eq(b).select(V::splat(a.token(), !0), V::splat(a.token(), 0))
}

/// Splits a cell's candidates into the digit to try first and the rest.
#[inline(always)]
pub fn split(candidates: u16) -> (u16, u16) {
    let rest = candidates & candidates.wrapping_sub(1);
    (candidates ^ rest, rest)
}
