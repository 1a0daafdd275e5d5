//! The search for one puzzle: a numbered series of tries, of which the first to succeed counts.
//!
//! Tries come in generations. Those of the first all start from new grids, which is enough for a
//! common kind of puzzle. From then on most vary the nearest miss so far, and so climb towards a
//! rare kind. A try depends only on earlier generations, so those of one can be made side by side.

use std::ops::Range;

use super::{
    dig::Draft,
    target::{Generated, Judgement, Miss},
};

/// The tries in a generation.
const GENERATION: u64 = 32;
/// One try in this many starts from a new grid, in every generation.
const FRESH_EVERY: u64 = 8;
/// After this many tries the nearest miss is forgotten, as its grid may lead to nothing better.
const RESTART_EVERY: u64 = 128 * GENERATION;

/// The search for a puzzle used up its [effort](super::Recipe::with_effort).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "found no {} in {tries} tries, an effort of {effort}",
    if *found_grid { "such puzzle" } else { "full grid that keeps those rules" }
)]
#[non_exhaustive]
pub struct OutOfEffort {
    /// The index of the puzzle sought.
    pub index: u64,
    /// The puzzles made and turned down.
    pub tries: u64,
    /// The effort allowed.
    pub effort: u64,
    /// Whether any try got as far as a full grid. With several [rules](crate::variant::Kind) at once,
    /// such grids can be rare, and then no other option will help.
    pub found_grid: bool,
}

pub(super) struct HillClimb {
    pub index: u64,
    /// The tries that have been judged.
    pub tries: u64,
    pub spent: u64,
    pub result: Option<Result<Generated, OutOfEffort>>,
    /// The nearest miss of the earlier generations.
    parent: Option<(Miss, Draft)>,
    /// The nearest miss of all.
    nearest: Option<(Miss, Draft)>,
}

impl HillClimb {
    pub fn new(index: u64) -> Self {
        Self { index, tries: 0, spent: 0, result: None, parent: None, nearest: None }
    }

    /// The numbers of the next few tries. Those after a success are wasted, so their count grows
    /// only with the number that have failed.
    pub fn next_tries(&self, at_most: usize) -> Range<u64> {
        let left = if self.result.is_some() { 0 } else { GENERATION - self.tries % GENERATION };
        self.tries..self.tries + (1 + self.tries / 4).min(left).min(at_most as u64)
    }

    /// The draft that the try of this number varies, if it does not start afresh.
    pub fn parent(&self, number: u64) -> Option<&(Miss, Draft)> {
        self.parent.as_ref().filter(|_| !number.is_multiple_of(FRESH_EVERY))
    }

    /// Turns down the puzzle found, and goes on from new grids.
    pub fn start_over(&mut self) {
        (self.result, self.parent, self.nearest) = (None, None, None);
        self.tries = self.tries.next_multiple_of(GENERATION);
    }

    /// Takes the judgement on the next try.
    pub fn record(&mut self, draft: Draft, judgement: Judgement, effort: u64) {
        if self.spent >= effort {
            self.result.get_or_insert(Err(OutOfEffort {
                index: self.index,
                tries: self.tries,
                effort,
                found_grid: true,
            }));
        }
        if self.result.is_some() {
            return;
        }
        self.tries += 1;
        self.spent += judgement.effort;
        match judgement.result {
            Ok(puzzle) => self.result = Some(Ok(puzzle)),
            // A tie goes to the newer draft, so that the search keeps moving on a plateau.
            Err(miss) if self.nearest.is_none_or(|(nearest, _)| miss <= nearest) => {
                self.nearest = Some((miss, draft));
            }
            Err(_) => {}
        }
        if self.tries.is_multiple_of(RESTART_EVERY) {
            self.nearest = None;
        }
        if self.tries.is_multiple_of(GENERATION) {
            self.parent = self.nearest;
        }
    }
}
