//! Chains of two or three almost locked sets. A digit that is *restricted* between two sets is in
//! at most one of them, so the other is left with as many digits as cells, and holds them all.

use super::links::{AlmostLockedSet, sets};
use super::shortest::Shortest;
use crate::explain::Technique;
use crate::explain::survey::Survey;
use crate::{Digit, DigitSet};

/// Those of some digits that a cell outside would rule out of both sets.
fn seen_in_both(
    a: &AlmostLockedSet,
    b: &AlmostLockedSet,
    digits: DigitSet,
) -> impl Iterator<Item = Digit> {
    let is_seen = |digit: &Digit| !(a.seers[digit.index()] & b.seers[digit.index()]).is_empty();
    (a.digits & b.digits & digits).iter().filter(is_seen)
}

/// ALS-XZ: two sets with a restricted digit. With two such digits they make a ring.
pub fn xz(survey: &mut Survey) {
    let (sets, mut shortest) = (sets(survey), Shortest::new());
    for (index, b) in sets.iter().enumerate().filter(|(_, set)| set.cells.len() > 1) {
        survey.work += 4 * index;
        for a in &sets[..index] {
            let restricted = a.restricted(b);
            let mut digits = restricted.iter();
            if let (Some(x), Some(y)) = (digits.next(), digits.next()) {
                survey.work += 100;
                shortest.offer(survey, &[a.link(y, x), b.link(x, y)], true);
            }
            for x in restricted {
                for z in seen_in_both(a, b, !restricted) {
                    survey.work += 100;
                    shortest.offer(survey, &[a.link(z, x), b.link(x, z)], false);
                }
            }
        }
    }
    shortest.finish(survey, |_| Technique::AlsXz);
}

/// ALS-XY-Wing: a middle set has one restricted digit with each of two others.
pub fn xy_wing(survey: &mut Survey) {
    let (sets, mut shortest) = (sets(survey), Shortest::new());
    for middle in &sets {
        let mut wings = Vec::new();
        for set in &sets {
            wings.extend(middle.restricted(set).iter().map(|digit| (set, digit)));
        }
        survey.work += 4 * sets.len() + wings.len() * wings.len();
        for (index, &(b, y)) in wings.iter().enumerate() {
            for &(a, x) in wings[..index].iter().filter(|&&(a, x)| x != y && a.cells != b.cells) {
                for z in seen_in_both(a, b, !DigitSet::from_iter([x, y])) {
                    survey.work += 100;
                    shortest.offer(survey, &[a.link(z, x), middle.link(x, y), b.link(y, z)], false);
                }
            }
        }
    }
    shortest.finish(survey, |_| Technique::AlsXyWing);
}
