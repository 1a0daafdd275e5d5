//! Random full grids, made without search.
//!
//! Call the three cells that a box has in one column a triad. Once it is settled which digits each
//! triad holds, the columns and boxes are right in any order, and each band can put its triads in
//! order without regard to the others. There are always at least 96 ways that make its rows right.
//!
//! So the triads are dealt at random, and each band draws one of its ways, all equally likely. The
//! same is then done to the transpose, and so on. This is Gibbs sampling, which tends to the
//! uniform distribution over all grids.

use std::array;

use super::random::Random;
use crate::Grid;

/// After this many, counts of rectangles and of repeated triads match those of uniform grids.
const PASSES: usize = 3;

/// A band's triads from left to right, with digits counted from 0.
type Band = [[u8; 3]; 9];

/// The rows that a triad's three digits can go to, two bits a digit.
const ORDERS: [u64; 6] = [0b00_01_10, 0b00_10_01, 0b01_00_10, 0b01_10_00, 0b10_00_01, 0b10_01_00];

/// For the rows that three digits take in one box, the two of [`ORDERS`] that put each in another
/// row. There are none only if all three share a row.
const ORDERS_AVOIDING: [Option<[u8; 2]>; 64] = {
    let mut table = [None::<[u8; 2]>; 64];
    let mut pair = 0;
    while pair < 64 * 6 {
        let (rows, order) = (pair / 6, (pair % 6) as u8);
        let moved = rows as u64 ^ ORDERS[order as usize];
        if moved & 0b11 != 0 && moved & 0b11_00 != 0 && moved & 0b11_00_00 != 0 {
            table[rows] = match table[rows] {
                Some([first, _]) => Some([first, order]),
                None => Some([order; 2]),
            };
        }
        pair += 1;
    }
    table
};

/// A random solution.
pub(super) fn full_grid(random: &mut Random) -> Grid {
    let mut bands = deal(random);
    for _ in 0..PASSES {
        bands.iter_mut().for_each(|band| order_triads(band, random));
        bands = transpose(&bands);
    }
    Grid(array::from_fn(|cell| bands[cell / 27][cell % 9][cell / 9 % 3] + 1))
}

/// Triads that give every box and every column all nine digits.
fn deal(random: &mut Random) -> [Band; 3] {
    let mut bands = [[[0; 3]; 9]; 3];
    for stack in 0..3 {
        let digits = random.permutation::<9>();
        // From one band to the next, this many digits of each triad move one column along and the
        // rest two. Of the 56 ways to do so, two keep the triads whole.
        let near = match random.below(56) {
            0 => 0,
            1 => 3,
            other => 1 + other % 2,
        };
        for (index, digit) in digits.into_iter().enumerate() {
            let (column, at) = (index / 3, index % 3);
            let step = if at < near { 1 } else { 2 };
            (0..3).for_each(|band| bands[band][stack * 3 + (column + band * step) % 3][at] = digit);
        }
    }
    bands
}

/// Puts each triad in an order such that every row has all nine digits.
///
/// The left box is drawn freely. That leaves each middle triad two orders, and those settle the
/// right box. About one draw in nine works out.
fn order_triads(band: &mut Band, random: &mut Random) {
    // A box is held as the row of each digit, two bits a digit, twice over: arranged as the digits
    // are in the middle box, then as in the right. So each of those triads can be read as six bits.
    let mut unit = [0u64; 9];
    for (slot, &digit) in band[3..].as_flattened().iter().enumerate() {
        unit[usize::from(digit)] |= 1 << (2 * slot);
    }
    let rows_of = |rows: u64, triad: usize| rows >> (6 * (triad - 3)) & 63;
    let mut ways = [[0; 6]; 6];
    for (ways, triad) in ways.iter_mut().zip(*band) {
        for (way, order) in ways.iter_mut().zip(ORDERS) {
            *way = (0..3).map(|at| (order >> (2 * at) & 3) * unit[usize::from(triad[at])]).sum();
        }
    }
    let boxes = loop {
        let draw = random.below(8 * 6 * 6 * 6);
        let left = ways[0][draw / 8 % 6] + ways[1][draw / 48 % 6] + ways[2][draw / 288];
        let (mut middle, mut fits) = (0, true);
        for triad in 3..6 {
            let orders = ORDERS_AVOIDING[rows_of(left, triad) as usize];
            fits &= orders.is_some();
            middle += ways[triad][usize::from(orders.unwrap_or_default()[draw >> (triad - 3) & 1])];
        }
        // A digit's rows in the three boxes add up to 3.
        let right = !(left + middle);
        let is_order =
            |rows: u64| ORDERS.iter().fold(0u64, |set, order| set | 1 << order) >> rows & 1 == 1;
        if fits & is_order(rows_of(right, 6)) & is_order(rows_of(right, 7)) {
            break [left, middle, right];
        }
    };
    for (column, triad) in band.iter_mut().enumerate() {
        for digit in *triad {
            let row = boxes[column / 3] >> unit[usize::from(digit)].trailing_zeros() & 3;
            triad[row as usize] = digit;
        }
    }
}

fn transpose(bands: &[Band; 3]) -> [Band; 3] {
    array::from_fn(|stack| {
        array::from_fn(|row| array::from_fn(|at| bands[row / 3][stack * 3 + at][row % 3]))
    })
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
