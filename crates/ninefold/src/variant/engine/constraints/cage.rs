//! Cells that all differ, and whose digits are one of a few sets: a killer cage, or a renban.
//!
//! Which set it is, is a variable of the board, so the search can guess it. The sets are all tried at
//! once, each in a lane of a vector.

use fearless_simd::{Level, dispatch, prelude::*, u32x8};

use super::Constraint;
use crate::variant::{
    engine::{
        board::{Board, Deduction},
        cnf::Cnf,
    },
    mask::{Mask, bits},
};

const LANES: usize = 8;

#[derive(Clone)]
pub struct Cage {
    /// The variable that chooses the set, then the cells.
    variables: Vec<usize>,
    /// Filled up with empty sets to a whole number of vectors.
    sets: Vec<Mask>,
    level: Level,
    /// Room to work in, with a place for each cell.
    trials: Vec<Trial>,
}

#[derive(Clone, Copy, Default)]
struct Trial {
    mask: Mask,
    /// The cell's digits under each of the sets that are being tried, and under any set that fits.
    digits: [Mask; LANES],
    support: Mask,
}

impl Cage {
    pub fn new(choice: usize, cells: &[usize], mut sets: Vec<Mask>, level: Level) -> Self {
        sets.resize(sets.len().next_multiple_of(LANES), 0);
        let trials = vec![Trial::default(); cells.len()];
        Self { variables: [&[choice], cells].concat(), sets, level, trials }
    }

    pub fn choice(&self) -> usize {
        self.variables[0]
    }

    pub fn cells(&self) -> &[usize] {
        &self.variables[1..]
    }

    /// Those of its sets that have all of these digits.
    pub fn sets_with(&self, digits: Mask) -> Mask {
        self.sets.iter().rfold(0, |sets, set| sets << 1 | Mask::from(set & digits == digits))
    }

    /// The digits that are in every set that is left.
    pub fn required(&self, board: &Board) -> Mask {
        bits(board.get(self.choice())).fold(Mask::MAX, |digits, index| digits & self.sets[index])
    }

    #[inline(always)]
    fn prune_on<S: Simd>(&mut self, simd: S, board: &mut Board) -> Deduction {
        let (choice, cells) = (self.variables[0], &self.variables[1..]);
        let (mut once, mut twice) = (0, 0);
        for (trial, &cell) in self.trials.iter_mut().zip(cells) {
            (trial.mask, trial.support) = (board.get(cell), 0);
            twice |= once & trial.mask;
            once |= trial.mask;
        }
        let (mut fitting, mut optional) = (0, 0);
        for (index, sets) in self.sets.chunks_exact(LANES).enumerate() {
            let live = board.get(choice) >> (index * LANES) & 0xff;
            if live != 0 {
                let found =
                    try_sets(u32x8::from_slice(simd, sets), live, &mut self.trials, once, twice);
                fitting |= found.0 << (index * LANES);
                optional |= found.1;
            }
        }
        board.narrow(choice, fitting)?;
        for (trial, &cell) in self.trials.iter().zip(cells) {
            board.narrow(cell, trial.support)?;
        }
        for digit in bits(twice & !optional) {
            board.point(cells, digit)?;
        }
        Ok(())
    }
}

/// Tries the live sets by a round of hidden and of naked singles, and adds to each cell's support.
/// Gives the sets that fit, and the digits that one of those lacks. `once` and `twice` have the digits
/// that so many cells or more may hold.
#[inline(always)]
fn try_sets<S: Simd>(
    sets: u32x8<S>,
    live: Mask,
    trials: &mut [Trial],
    once: Mask,
    twice: Mask,
) -> (Mask, Mask) {
    let none = u32x8::splat(sets.simd, 0);
    let lanes = u32x8::from_fn(sets.simd, |lane| 1 << lane);
    // A lane that is not 0 here has failed.
    let mut faults = (lanes & !live) | (sets & !once);
    let mut singles = none;
    for trial in trials.iter_mut() {
        let hidden = sets & (trial.mask & !twice);
        let digits = hidden.simd_eq(none).select(sets & trial.mask, hidden);
        let single = (digits & (digits - 1)).simd_eq(none).select(digits, none);
        faults |= (hidden & (hidden - 1)) | (singles & single);
        singles |= single;
        digits.store_slice(&mut trial.digits);
    }
    for trial in trials.iter_mut() {
        let digits = u32x8::from_slice(sets.simd, &trial.digits);
        let digits = (digits & (digits - 1)).simd_eq(none).select(digits, digits & !singles);
        faults |= digits.simd_eq(none).select(lanes, none);
        digits.store_slice(&mut trial.digits);
    }
    let fits = faults.simd_eq(none);
    for trial in trials.iter_mut() {
        trial.support |= union(fits.select(u32x8::from_slice(sets.simd, &trial.digits), none));
    }
    (union(fits.select(lanes, none)), union(fits.select(!sets, none)))
}

#[inline(always)]
fn union<S: Simd>(masks: u32x8<S>) -> Mask {
    masks.as_slice().iter().fold(0, |all, mask| all | mask)
}

impl Constraint for Cage {
    fn variables(&self) -> &[usize] {
        &self.variables
    }

    fn prune(&mut self, board: &mut Board) -> Deduction {
        board.work += 2;
        dispatch!(self.level, simd => self.prune_on(simd, board))
    }

    /// A literal for each digit says whether the cage has it, and ties the cells to the sets.
    fn encode(&self, cnf: &mut Cnf) -> Option<()> {
        let masks = self.cells().iter().map(|&cell| cnf.masks()[cell]);
        for digit in bits(masks.chain(self.sets.iter().copied()).fold(0, |all, mask| all | mask)) {
            let (is_there, places) = (cnf.fresh(), cnf.places(self.cells(), digit));
            places.iter().for_each(|&place| cnf.implies(place, [is_there]));
            cnf.implies(is_there, places);
            let with_it = self.sets_with(1 << digit);
            cnf.implies(is_there, cnf.among(self.choice(), with_it));
            cnf.implies(!is_there, cnf.among(self.choice(), !with_it));
        }
        Some(())
    }
}
