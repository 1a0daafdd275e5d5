//! Nodes whose solutions come in twins, so that counting needs only one branch.
//!
//! Suppose that no cell has more than two candidates, and that in each house every open digit has
//! exactly two places. Then giving each open cell its other candidate turns any solution into
//! another. The two branches of a guess hold equally many, so one is searched and counted twice.
//! Where there are many solutions, nearly every last guess is of this kind.

use fearless_simd::prelude::*;

use crate::solve::vector::{ALL_DIGITS, BOX, COLUMN, ROW, Vector, corner};

/// The lanes whose solutions come in twins, of those with no more than two candidates in any cell.
#[inline(always)]
pub fn lanes<S: Simd, V: Vector<S>>(cells: &[V; 81]) -> u64 {
    // A cell's digit in a solution plus its digit in the twin. A closed cell has the same in both.
    let mut both = *cells;
    for cell in &mut both {
        *cell = (*cell & (*cell - 1)).simd_eq(0).select(*cell + *cell, *cell);
    }
    // The solution's digits make up half of each house's sum. Nine bits add up to the other half
    // only if they all differ, so the twin is a solution too.
    let mut wrong = V::splat(cells[0].token(), 0);
    for house in 0..9 {
        wrong |= excess(&both, 9 * house, &ROW)
            | excess(&both, house, &COLUMN)
            | excess(&both, corner(house / 3, house % 3), &BOX);
    }
    wrong.simd_eq(0).to_bitmask()
}

/// How far a house's sum is from twice all the digits.
#[inline(always)]
fn excess<S: Simd, V: Vector<S>>(cells: &[V; 81], first: usize, shape: &[usize; 9]) -> V {
    let mut sum = cells[first] - 2 * ALL_DIGITS;
    for offset in &shape[1..] {
        sum += cells[first + offset];
    }
    sum
}
