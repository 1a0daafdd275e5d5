//! Option values that the commands for making puzzles share.

use std::hash::{BuildHasher, RandomState};

use clap::builder::{PossibleValue, TypedValueParser};
use ninefold::Symmetry;

use crate::{
    runner::{Session, values::one_of},
    terminal::message::Message,
};

/// The seed given, or else a new one, short enough to write down.
pub fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000)
}

/// Says how to repeat a run whose seed was picked for it.
pub fn tell_seed(session: &Session, seed: u64) {
    session.tell(&Message::note(format!("--seed {seed} repeats this run")));
}

/// Takes the symmetries' names, and those that other generators use for them.
pub fn symmetries() -> impl TypedValueParser<Value = Symmetry> {
    one_of(Symmetry::all().map(|symmetry| {
        let (help, aliases): (&str, &[&str]) = match symmetry {
            Symmetry::None => ("Any pattern", &[]),
            Symmetry::HalfTurn => {
                ("The same upside down, as in newspapers", &["rotational", "rotate180", "180"])
            }
            Symmetry::QuarterTurn => ("The same after a quarter turn", &["rotate90", "90"]),
            Symmetry::LeftRight => ("The right half mirrors the left", &["mirror"]),
            Symmetry::TopBottom => ("The bottom half mirrors the top", &["flip"]),
            Symmetry::Mirrors => ("Both of those mirrors", &[]),
            Symmetry::Diagonal => ("Mirrored in the diagonal from the top left", &[]),
            Symmetry::AntiDiagonal => ("Mirrored in the diagonal from the top right", &[]),
            Symmetry::Diagonals => ("Mirrored in both diagonals", &[]),
            Symmetry::Full => ("Every turn and mirror", &[]),
            _ => ("", &[]),
        };
        (PossibleValue::new(symmetry.name()).help(help).aliases(aliases), symmetry)
    }))
}
