//! The ways to make a sum of different digits.

use std::ops::RangeInclusive;

use crate::variant::mask::Mask;

/// Each set of `count` of these digits that has this sum, unless there are more than `most`.
pub fn sets_with_sum(
    digits: RangeInclusive<i64>,
    count: usize,
    sum: i64,
    most: usize,
) -> Option<Vec<Mask>> {
    let mut sets = Vec::with_capacity(12);
    let mut keep = |set| (sets.len() < most).then(|| sets.push(set));
    extend(0, digits, count as i64, sum, &mut keep)?;
    Some(sets)
}

fn extend(
    set: Mask,
    digits: RangeInclusive<i64>,
    count: i64,
    sum: i64,
    keep: &mut impl FnMut(Mask) -> Option<()>,
) -> Option<()> {
    if count == 0 {
        return if sum == 0 { keep(set) } else { Some(()) };
    }
    // The digit chosen here is the set's smallest, and the others must be able to make the rest.
    let (others, last) = (count - 1, *digits.end());
    let steps = others * count / 2;
    let from = (sum - (others * (last + 1) - steps)).max(*digits.start());
    for digit in (from..=last - others).take_while(|digit| count * digit + steps <= sum) {
        extend(set | 1 << (digit - 1), digit + 1..=last, others, sum - digit, keep)?;
    }
    Some(())
}
