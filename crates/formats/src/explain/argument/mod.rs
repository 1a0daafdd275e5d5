//! Why a step is right, in sentences that can be checked against the grid one by one.
//!
//! A chain can rest on other steps, so `chains` takes any step, and hands those that are not chains
//! to `patterns`. A step of the human ladder goes to `human` first.

mod aligned;
mod alternating;
mod chains;
mod human;
mod patterns;
mod phrases;
mod rectangles;
mod singles;
mod uniqueness;

use ninefold::{Candidate, Ladder, Step};

pub use phrases::name_houses;

use self::phrases::by_digits;
use super::outline::Outline;
use crate::prose::{all_of, clauses};

/// The reasoning of a step that follows some `earlier` ones, up to but without the conclusion.
pub fn argument(step: &Step, earlier: &[Step]) -> Outline {
    let own = (step.ladder == Ladder::Human).then(|| human::argument(step, earlier)).flatten();
    own.unwrap_or_else(|| chains::argument(step))
}

/// What the step does, as a clause.
pub fn result(step: &Step) -> String {
    if let Some(Candidate { cell, digit }) = step.placement {
        return format!("{cell} is {digit}");
    }
    let removal = |(digits, cells)| format!("{} from {}", all_of(digits), all_of(cells));
    format!("remove {}", clauses(by_digits(&step.eliminations).map(removal).collect()))
}
