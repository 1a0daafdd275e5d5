//! Nodes whose solutions come in twins, so that counting needs only one branch.
//!
//! Suppose that no cell has more than two candidates, and that in each house every open digit has
//! exactly two places. Then giving each open cell its other candidate turns any solution into
//! another. The two branches of a guess hold equally many, so one is searched and counted twice.
//! Where there are many solutions, nearly every last guess is of this kind.

use fearless_simd::prelude::*;

use crate::solve::{
    guess::{but_lowest, if_equal},
    vector::{ALL_DIGITS, Vector},
};

/// The lanes whose solutions come in twins.
#[inline(always)]
pub fn lanes<S: Simd, V: Vector<S>>(cells: &[V; 81]) -> u64 {
    // Each house adds up its digits in a solution and in the twin. The solution's make up half of
    // the sum. Nine bits add up to the other half only if they all differ, so the twin is a solution.
    let none = V::splat(cells[0].token(), 0);
    let (mut wrong, mut columns) = (none, [none; 9]);
    for band in cells.as_chunks::<27>().0 {
        let mut boxes = [none; 3];
        for cells in band.as_chunks::<9>().0 {
            let mut row = none;
            for (column, &cell) in cells.iter().enumerate() {
                wrong |= but_lowest(but_lowest(cell));
                // A closed cell has the same digit in both.
                let both = cell + (cell & if_equal(but_lowest(cell), 0));
                row += both;
                columns[column] += both;
                boxes[column / 3] += both;
            }
            wrong |= excess(&[row]);
        }
        wrong |= excess(&boxes);
    }
    (wrong | excess(&columns)).simd_eq(0).to_bitmask()
}

/// 0 if each of these sums is twice all the digits.
#[inline(always)]
fn excess<S: Simd, V: Vector<S>>(sums: &[V]) -> V {
    let mut excess = V::splat(sums[0].token(), 0);
    for &sum in sums {
        excess |= sum ^ (2 * ALL_DIGITS);
    }
    excess
}
