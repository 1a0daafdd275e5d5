//! What the parts of a search cost, and how much a search may. The unit is making one unrated puzzle.

use std::ops::RangeInclusive;

use super::{Recipe, Symmetry};
use crate::Rating;

/// About how many unrated puzzles could be made in the time of one human path.
pub(super) const HUMAN_PATH_EFFORT: u64 = 10;
/// A second or two: the effort for a request that the default effort would not meet either.
const BRIEF_EFFORT: u64 = 50_000;
const RATING_OUT_OF_REACH: Rating = Rating::from_tenths(105);

/// Roughly how many unrated puzzles could be made in the time that it takes to rate this far.
pub(super) fn rating_effort(rating: Rating) -> u64 {
    match rating.tenths() {
        ..=44 => 1,
        45..=64 => 2,
        65..=75 => 20,
        76..=84 => 100,
        85..=90 => 400,
        91..=94 => 2_000,
        _ => 50_000,
    }
}

/// The effort for a recipe that sets none.
pub(super) fn default_effort(
    symmetry: Symmetry,
    most_clues: usize,
    ratings: Option<&RangeInclusive<Rating>>,
) -> u64 {
    let is_too_hard = ratings.is_some_and(|it| *it.start() >= RATING_OUT_OF_REACH);
    if is_too_hard || most_clues <= clues_out_of_reach(symmetry) {
        BRIEF_EFFORT
    } else {
        Recipe::DEFAULT_EFFORT
    }
}

/// Each is at least three below the fewest clues that half a million tries reached, since a lucky
/// search goes a little further. With no symmetry they reach 18, and 17 is thousands of times as rare.
fn clues_out_of_reach(symmetry: Symmetry) -> usize {
    match symmetry {
        Symmetry::None | Symmetry::QuarterTurn => 17,
        Symmetry::HalfTurn | Symmetry::LeftRight | Symmetry::TopBottom => 18,
        Symmetry::Diagonal | Symmetry::AntiDiagonal => 18,
        Symmetry::Mirrors | Symmetry::Diagonals => 19,
        Symmetry::Full => 20,
    }
}
