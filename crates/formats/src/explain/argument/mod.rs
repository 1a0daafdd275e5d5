//! Why a step is right, in sentences that can be checked against the grid one by one.
//!
//! A chain can rest on other steps, so `chains` takes any step, and hands those that are not chains
//! to `patterns`.

mod aligned;
mod chains;
mod patterns;
mod phrases;
mod singles;
mod uniqueness;

use ninefold::{Candidate, Step};

pub use chains::argument;
pub use phrases::name_houses;

use self::phrases::by_digits;
use crate::prose::{all_of, clauses};

/// What the step does, as a sentence.
pub fn conclusion(step: &Step) -> String {
    if let Some(Candidate { cell, digit }) = step.placement {
        return format!("So {cell} is {digit}.");
    }
    let removal = |(digits, cells)| format!("{} from {}", all_of(digits), all_of(cells));
    format!("So remove {}.", clauses(by_digits(&step.eliminations).map(removal).collect()))
}
