//! Random full grids, made without search.
//!
//! Call the three cells that a box has in one column a triad. Once it is settled which digits each
//! triad holds, the columns and boxes are right in any order, and each band can put its triads in
//! order without regard to the others. There are always at least 96 ways that make its rows right.
//!
//! So the triads are dealt at random, and each band draws one of its ways, all equally likely. The
//! same is then done to the transpose, and so on. This is Gibbs sampling, which tends to the
//! uniform distribution over all grids.

use std::mem;

use super::random::Random;
use crate::Grid;

/// After this many, counts of rectangles and of repeated triads match those of uniform grids.
const PASSES: usize = 3;

/// The rows that a triad's three digits can go to, two bits a digit.
const ORDERS: [u64; 6] = [0b00_01_10, 0b00_10_01, 0b01_00_10, 0b01_10_00, 0b10_00_01, 0b10_01_00];
/// Stands for an index into [`ORDERS`] where there is none.
const NO_ORDER: u8 = 6;

/// For the rows that three digits take in one box, the two of [`ORDERS`] that put each in another
/// row. There are none only if all three share a row.
const ORDERS_AVOIDING: [[u8; 2]; 64] = {
    let mut table = [[NO_ORDER; 2]; 64];
    let mut pair = 0;
    while pair < 64 * 6 {
        let (rows, order) = (pair / 6, pair % 6);
        let moved = rows as u64 ^ ORDERS[order];
        if moved & 0b11 != 0 && moved & 0b11_00 != 0 && moved & 0b11_00_00 != 0 {
            table[rows] = [table[rows][1], order as u8];
        }
        pair += 1;
    }
    table
};

/// Nine lines of nine digits: a grid's columns, or else its rows.
type Lines = [[u8; 9]; 9];

/// A random solution.
pub(super) fn full_grid(random: &mut Random) -> Grid {
    // Each pass turns columns into rows, which the next pass takes for columns.
    let (mut columns, mut rows) = (&mut deal(random), &mut [[0; 9]; 9]);
    for _ in 0..PASSES {
        for (band, rows) in rows.as_chunks_mut().0.iter_mut().enumerate() {
            order_triads(|column, at| columns[column][band * 3 + at], rows, random);
        }
        mem::swap(&mut columns, &mut rows);
    }
    let mut grid = Grid::EMPTY;
    grid.0.copy_from_slice(columns.as_flattened());
    grid
}

/// Columns whose triads give every box all nine digits.
fn deal(random: &mut Random) -> Lines {
    let mut columns = [[0; 9]; 9];
    for stack in columns.as_chunks_mut::<3>().0 {
        let digits = random.permutation::<9>();
        // From one band to the next, this many digits of each triad move one column along and the
        // rest two. Of the 56 ways to do so, two keep the triads whole.
        let near = match random.below(56) {
            0 => 0,
            1 => 3,
            other => 1 + other % 2,
        };
        for at in 0..3 {
            let step = if at < near { 1 } else { 2 };
            for band in 0..3 {
                for column in 0..3 {
                    stack[(column + band * step) % 3][band * 3 + at] = digits[column * 3 + at] + 1;
                }
            }
        }
    }
    columns
}

/// Fills a band's rows, so that each has all nine digits, from the digits of each column's triad.
///
/// The left box is drawn freely. That leaves each middle triad two orders, and those settle the
/// right box. About one draw in nine works out.
fn order_triads(triads: impl Fn(usize, usize) -> u8, rows: &mut [[u8; 9]; 3], random: &mut Random) {
    // A box is held as the row of each digit, two bits a digit, twice over: arranged as the digits
    // are in the middle box, then as in the right. So each of those triads can be read as six bits.
    const FAILED: u64 = 1 << 40;
    let rows_of = |placed: u64, column: usize| (placed >> (6 * (column - 3)) & 63) as usize;
    let digit = |column, at| usize::from(triads(column, at) & 15);
    let (mut unit, mut shift) = ([0u64; 16], [0; 16]);
    for column in 3..9 {
        for at in 0..3 {
            shift[digit(column, at)] = 6 * (column - 3) + 2 * at;
            unit[digit(column, at)] |= 1 << (6 * (column - 3) + 2 * at);
        }
    }
    let mut ways = [[FAILED; 8]; 6];
    for (column, ways) in ways.iter_mut().enumerate() {
        for (way, order) in ways.iter_mut().zip(ORDERS) {
            *way = (0..3).map(|at| (order >> (2 * at) & 3) * unit[digit(column, at)]).sum();
        }
    }

    let boxes = loop {
        // Twenty bits choose each left triad's order, and one each middle triad's.
        let bits = random.bits();
        let (mut left, mut middle) = (0, 0);
        for (column, ways) in ways[..3].iter().enumerate() {
            left += ways[(((bits >> (20 * column) & 0xF_FFFF) * 6) >> 20) as usize];
        }
        for (column, ways) in (3..6).zip(&ways[3..]) {
            let order =
                ORDERS_AVOIDING[rows_of(left, column)][(bits >> (57 + column) & 1) as usize];
            middle += ways[usize::from(order & 7)];
        }
        // A digit's rows in the three boxes add up to 3.
        let right = !(left + middle);
        let orders = ORDERS.iter().fold(0u64, |set, order| set | 1 << order);
        if u64::from(middle < FAILED) & orders >> rows_of(right, 6) & orders >> rows_of(right, 7)
            == 1
        {
            break [left, middle, right];
        }
    };
    for column in 0..9 {
        for at in 0..3 {
            let row = boxes[column / 3] >> shift[digit(column, at)] & 3;
            rows[row as usize][column] = triads(column, at);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many rectangles within a band hold two digits that could be swapped.
    fn rectangles(value: impl Fn(usize, usize) -> u8) -> usize {
        let rows = (0..9).map(|row| (row, row / 3 * 3 + (row + 1) % 3));
        let corners =
            rows.flat_map(|rows| (0..9).flat_map(move |c| (0..c).map(move |d| (rows, c, d))));
        corners
            .filter(|&((r, s), c, d)| value(r, c) == value(s, d) && value(r, d) == value(s, c))
            .count()
    }

    /// The mean over all grids is 11.58, half in each direction. One pass alone gives 5.2 in one.
    #[test]
    fn grids_are_valid_and_have_as_many_rectangles_as_uniform_ones() {
        let (mut across, mut down) = (0, 0);
        for grid in (0..20_000).map(|seed| full_grid(&mut Random::new(seed))) {
            assert!(grid.solves(&Grid::EMPTY));
            across += rectangles(|row, column| grid.0[row * 9 + column]);
            down += rectangles(|column, row| grid.0[row * 9 + column]);
        }
        for mean in [across, down].map(|total| total as f64 / 20_000.0) {
            assert!((mean - 5.79).abs() < 0.07, "{mean}");
        }
    }
}
