//! Every grid that one slip could have turned into a copy, and how often people slip that way.
//!
//! The frequencies are relative, for one slip in one place with one digit. They are estimates, not
//! counts: people copy row by row, so they miscount blanks more often than they misread a digit.

use super::SlipKind;
use crate::{Candidates, Cell, Digit, Grid};

const MOVED_SIDEWAYS: u8 = 45;
const DROPPED: u8 = 40;
const MOVED_PAST_ROWS_END: u8 = 25;
const CHANGED_TO_SIMILAR: u8 = 16;
const MOVED_UP_OR_DOWN: u8 = 15;
const SWAPPED_SIDE_BY_SIDE: u8 = 12;
const SHIFTED: u8 = 12;
const CHANGED: u8 = 8;
const SWAPPED_OTHERWISE: u8 = 6;
const ADDED: u8 = 5;
const MOVED_FURTHER: u8 = 3;

/// Digits that are misread for each other. Neighbouring keys count as similar too.
const LOOK_ALIKE: [(u8, u8); 6] = [(1, 7), (2, 7), (3, 8), (4, 9), (6, 8), (6, 9)];

/// A copy with one slip taken back.
pub(super) struct Undone {
    pub kind: SlipKind,
    pub original: Grid,
    pub frequency: u8,
}

/// The originals with no clash. Those of one changed or dropped clue come together.
pub(super) fn every_slip(copy: &Grid, is_solvable: bool) -> Vec<Undone> {
    let mut undone = Vec::new();
    let mut offer = |kind, original: Grid, frequency| {
        if original != *copy && !original.has_clash() {
            undone.push(Undone { kind, original, frequency });
        }
    };
    for (cell, digit) in copy.digits() {
        // One clue fewer can only add solutions.
        if !is_solvable {
            offer(SlipKind::Added, with(copy, cell, None), ADDED);
        }
        for other in Digit::all() {
            offer(SlipKind::Changed, with(copy, cell, Some(other)), change_frequency(digit, other));
        }
        for other in Cell::all() {
            let exchanged = || with(&with(copy, cell, copy.get(other)), other, Some(digit));
            let (kind, frequency) = match copy.get(other) {
                None => (SlipKind::Moved, move_frequency(cell, other)),
                Some(_) => (SlipKind::Swapped, swap_frequency(copy, cell, other)),
            };
            if let Some(frequency) = frequency {
                offer(kind, exchanged(), frequency);
            }
        }
    }
    if is_solvable {
        let allowed = Candidates::allowed_by(copy);
        for cell in !copy.filled() {
            for digit in allowed[cell] {
                offer(SlipKind::Dropped, with(copy, cell, Some(digit)), DROPPED);
            }
        }
    }
    shifts(copy).into_iter().for_each(|original| offer(SlipKind::Shifted, original, SHIFTED));
    undone
}

fn with(grid: &Grid, cell: Cell, digit: Option<Digit>) -> Grid {
    let mut grid = *grid;
    grid.set(cell, digit);
    grid
}

fn change_frequency(a: Digit, b: Digit) -> u8 {
    let (low, high) = (a.get().min(b.get()), a.get().max(b.get()));
    if high - low == 1 || LOOK_ALIKE.contains(&(low, high)) { CHANGED_TO_SIMILAR } else { CHANGED }
}

/// How many rows and how many columns two cells are apart.
fn distance(a: Cell, b: Cell) -> (usize, usize) {
    (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()))
}

fn move_frequency(from: Cell, to: Cell) -> Option<u8> {
    match distance(from, to) {
        (0, 1) => Some(MOVED_SIDEWAYS),
        (1, 0) => Some(MOVED_UP_OR_DOWN),
        _ if from.index().abs_diff(to.index()) == 1 => Some(MOVED_PAST_ROWS_END),
        // Three cells off is the same place in the next box.
        (1, 1) | (0, 2 | 3) | (3, 0) => Some(MOVED_FURTHER),
        _ => None,
    }
}

/// For two clues that follow each other in a row, or touch in a column. Each pair counts one way round.
fn swap_frequency(copy: &Grid, first: Cell, second: Cell) -> Option<u8> {
    let between = copy.values().get(first.index() + 1..second.index())?;
    match distance(first, second) {
        (0, 1) => Some(SWAPPED_SIDE_BY_SIDE),
        (1, 0) => Some(SWAPPED_OTHERWISE),
        (0, _) if between.iter().all(|&value| value == 0) => Some(SWAPPED_OTHERWISE),
        _ => None,
    }
}

/// A blank too few or too many shifts the clues after it until the count is put right: within a
/// row's length, or only at the very end. These are the copy with such a run moved back.
fn shifts(copy: &Grid) -> Vec<Grid> {
    let clues: Vec<usize> = copy.filled().iter().map(Cell::index).collect();
    let is_blank = |index: usize| copy.values().get(index) == Some(&0);
    let mut originals = Vec::new();
    for (place, &first) in clues.iter().enumerate() {
        let ends_run = |&last: &&usize| last - first < 9 || Some(last) == clues.last();
        for &last in clues[place + 1..].iter().filter(ends_run) {
            if first > 0 && is_blank(first - 1) {
                let mut earlier = *copy;
                earlier.0[first - 1..=last].rotate_left(1);
                originals.push(earlier);
            }
            if is_blank(last + 1) {
                let mut later = *copy;
                later.0[first..=last + 1].rotate_right(1);
                originals.push(later);
            }
        }
    }
    originals
}
