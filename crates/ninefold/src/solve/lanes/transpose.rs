//! Converts between nodes as columns, as the lanes work on them, and nodes as arrays, as they wait
//! in the arena.

use fearless_simd::{prelude::*, u8x16};

use super::{
    arena::{Arena, Slot},
    layout::{Lanes, MAX_LANES, Rows},
    pile::Ready,
};
use crate::{Grid, solve::vector::value_of};

/// The lanes in 128 bits. Shuffles that stay inside such a block are the cheap ones.
const BLOCK: usize = 8;
/// The cell that no square covers: 80 cells divide well into vectors, and 81 do not.
const LAST: usize = 80;

/// As many vectors as a vector has lanes; the rest is unused.
type Square<S> = [Lanes<S>; MAX_LANES];

/// Writes out each lane's node to that lane's slot.
#[inline(always)]
pub fn to_slots<S: Simd>(cells: &[Lanes<S>; 81], arena: &mut Arena, slots: &[Slot; MAX_LANES]) {
    let width = Lanes::<S>::LEN;
    for start in square_starts(width) {
        let mut square = [cells[LAST]; MAX_LANES];
        for (row, &cell) in square.iter_mut().zip(&cells[start..][..width]) {
            *row = cell;
        }
        transpose::<S>(&mut square);
        for lane in 0..width {
            square[lane].store_slice(&mut arena[slots[lane]][start..][..width]);
        }
    }
    for lane in 0..width {
        arena[slots[lane]][LAST] = cells[LAST][lane];
    }
}

/// Reads a vector's worth of slots into a pile, from `column` up.
#[inline(always)]
pub fn to_columns<S: Simd>(
    simd: S,
    arena: &Arena,
    slots: &[Slot; MAX_LANES],
    pile: &mut Ready<S>,
    column: usize,
) {
    let width = Lanes::<S>::LEN;
    for start in square_starts(width) {
        let mut square = [Lanes::<S>::splat(simd, 0); MAX_LANES];
        for lane in 0..width {
            square[lane] = Lanes::<S>::from_slice(simd, &arena[slots[lane]][start..][..width]);
        }
        transpose::<S>(&mut square);
        for (cell, &lanes) in (start..).zip(&square[..width]) {
            pile.store(cell, column, lanes);
        }
    }
    for lane in 0..width {
        *pile.at(LAST, column + lane) = arena[slots[lane]][LAST];
    }
}

/// Writes out the digits of a solved lane.
#[inline(always)]
pub fn to_grid<S: Simd>(rows: &Rows<S>, lane: usize, grid: &mut Grid) {
    // The low byte of a cell is enough: a 9 leaves it 0, and so has eight bits below it.
    for (value, cell) in grid.0.iter_mut().zip(&rows[..LAST]) {
        *value = cell[lane] as u8;
    }
    for values in grid.0.as_chunks_mut::<16>().0 {
        let below = u8x16::from_slice(rows[0].token(), values) - 1;
        (below.count_ones() + 1).store_slice(values);
    }
    grid.0[LAST] = value_of(rows[LAST][lane]);
}

/// The first cell of each square. The last square may overlap the one before.
#[inline(always)]
fn square_starts(width: usize) -> impl Iterator<Item = usize> {
    (0..LAST.div_ceil(width)).map(move |square| (square * width).min(LAST - width))
}

/// Zipping the two halves of 2ⁿ rows together n times transposes them. This does so first within
/// each 8×8 block, and then to the blocks.
#[inline(always)]
fn transpose<S: Simd>(rows: &mut Square<S>) {
    let (width, blocks) = (Lanes::<S>::LEN, Lanes::<S>::LEN / BLOCK);
    for block in 0..blocks {
        let rows = &mut rows[block * BLOCK..][..BLOCK];
        for _ in 0..BLOCK.ilog2() {
            let mut old = [rows[0]; BLOCK];
            old.copy_from_slice(rows);
            for i in 0..BLOCK / 2 {
                (rows[2 * i], rows[2 * i + 1]) = zip::<S>(old[i], old[i + BLOCK / 2], 1, BLOCK);
            }
        }
    }
    for _ in 0..blocks.ilog2() {
        let old = *rows;
        for i in 0..width / 2 {
            let to = i / BLOCK * 2 * BLOCK + i % BLOCK;
            (rows[to], rows[to + BLOCK]) = zip::<S>(old[i], old[i + width / 2], BLOCK, width);
        }
    }
}

/// Takes `unit` lanes from `a` and `b` in turn, separately within each `span` of lanes: from the low
/// half of the span for the first result, and from the high half for the second.
#[inline(always)]
fn zip<S: Simd>(a: Lanes<S>, b: Lanes<S>, unit: usize, span: usize) -> (Lanes<S>, Lanes<S>) {
    let low = S::u8s::from_fn(
        a.token(),
        #[inline(always)]
        |byte| {
            let (lane, turn) = (byte / 2, byte / 2 % span / unit);
            let source =
                turn % 2 * Lanes::<S>::LEN + lane / span * span + turn / 2 * unit + lane % unit;
            (2 * source + byte % 2) as u8
        },
    );
    (a.concat_swizzle_dyn(b, low), a.concat_swizzle_dyn(b, low + span as u8))
}
