//! Where to guess: the cell in which either answer will set off the most deduction.
//!
//! Each open cell gets a rank, and the highest wins.
//!
//! ```text
//!  15 ....... 7 | 6 ... 0
//!     points    |  cell
//! ```
//!
//! | Points | For a cell |
//! |--:|---|
//! | 8 | with at most three candidates |
//! | 1 | with just two: a *pair* |
//! | 2 | with a *loose* digit |
//! | 2 | with only loose digits |
//! | 1 | with a digit that has just one other place in the box |
//! | 1 | with a digit that two pairs of the box hold |
//! | 1 | with a digit that its two triads have nowhere else |
//! | ⅛ each | for the digits that its box has in several rows, and for those in several columns |
//!
//! A digit is loose if the cell's row and column both have it outside this box too, so that placing
//! it tells the band and the stack something new. The points are tuned for the fewest guesses.

use fearless_simd::{SimdInto, prelude::*};

use super::{
    deduce::{column_triads, row_triads},
    vector::{BOX, Vector, flip, seen_across, seen_in, seen_in_threes},
};

/// The bits of a rank that say which cell it is.
pub const CELL: u16 = 0x7F;
const EIGHTH: u16 = CELL + 1;
const POINT: u16 = 8 * EIGHTH;

/// The digits that each line through a box has elsewhere, given the triads of the two other boxes.
#[inline(always)]
pub fn elsewhere<S: Simd, V: Vector<S>>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2]]
}

/// The highest rank in a box, given the digits that its lines have [`elsewhere`]. Its cell is
/// counted from the box's corner.
#[inline(always)]
pub fn best_in_box<S: Simd, V: Vector<S>>(cells: &[V; 9], rows: [V; 3], columns: [V; 3]) -> V {
    let (in_row, in_column) = (seen_in_threes(cells), seen_in_threes(&flip(cells)));
    let ([r0, r1, r2], [c0, c1, c2]) = (row_triads(cells), column_triads(cells));
    let (in_rows, in_columns) = (seen_in([r0, r1, r2]).twice, seen_in([c0, c1, c2]).twice);
    let twice_in_a_row = in_row[0].twice | in_row[1].twice | in_row[2].twice;
    // The digits with three places or more.
    let thrice = twice_in_a_row & in_rows | r0 & r1 & r2 | c0 & c1 & c2;
    let mut pairs = *cells;
    for cell in &mut pairs {
        // A closed cell may pass for a pair, since no other holds its digit.
        *cell &= if_equal(but_lowest(but_lowest(*cell)), 0);
    }
    let in_two_pairs = seen_across(seen_in_threes(&pairs)).twice;

    let mut best = V::splat(thrice.token(), 0);
    for row in 0..3 {
        for column in 0..3 {
            let (cell, offset) = (cells[3 * row + column], BOX[3 * row + column] as u16);
            let beyond_two = but_lowest(but_lowest(cell));
            let loose = cell & rows[row] & columns[column];
            let shared = cell & (in_row[row].twice | in_column[column].twice);

            // Each of these is -1 where it holds. The last four are the lack of a row of the table.
            let few = if_equal(but_lowest(beyond_two), 0);
            let pair = if_equal(beyond_two, 0);
            let all_loose = if_equal(loose, cell);
            let none_loose = if_equal(loose, 0);
            let all_thrice = if_equal(cell & thrice, cell);
            let none_paired = if_equal(cell & in_two_pairs, 0);
            let all_shared = if_equal(shared, cell);
            let lost = (few * 4 + all_loose - none_loose) * 2 + pair
                - all_thrice
                - none_paired
                - all_shared;
            // At most 5 are lost, so from 8 any open cell beats the 18 eighths of a box with none.
            let rank = V::splat(cell.token(), 8 * POINT + offset) - lost * POINT;
            best = best.max(rank & !if_equal(but_lowest(cell), 0));
        }
    }
    best + (in_rows.count_ones() + in_columns.count_ones()) * EIGHTH
}

/// The candidates after the lowest.
#[inline(always)]
pub fn but_lowest<S: Simd, V: Vector<S>>(cell: V) -> V {
    cell & (cell - 1)
}

/// All ones or all zeros, which is what a vector comparison gives at no further cost.
#[inline(always)]
pub fn if_equal<S: Simd, V: Vector<S>>(a: V, b: impl SimdInto<V, S>) -> V {
    a.simd_eq(b).select(V::splat(a.token(), !0), V::splat(a.token(), 0))
}

/// Splits a cell's candidates into the digit to try first and the rest.
#[inline(always)]
pub fn split(candidates: u16) -> (u16, u16) {
    let rest = candidates & candidates.wrapping_sub(1);
    (candidates ^ rest, rest)
}

/// [`split`] in the lanes where `here` is all ones. In the others both halves are the whole cell.
#[inline(always)]
pub fn split_lanes<S: Simd, V: Vector<S>>(cell: V, here: V) -> (V, V) {
    let rest = cell & (cell + here);
    (cell ^ rest & here, rest)
}
