//! Rectangles on the human ladder: the pattern to avoid, and then the one way out that each type has.

use ninefold::{Candidate, Cell, CellSet, DigitSet, Escape, Step};

use super::phrases::{confined, name_houses, one_of, restricted};
use crate::explain::{evidence::cells_of, outline::Outline};
use crate::prose::{all_of, any_of, by_count, spelled};

pub fn argument(
    step: &Step,
    ring: &[Cell],
    digits: DigitSet,
    extras: &[Candidate],
    escape: Escape,
) -> Outline {
    let (corners, roof): (CellSet, _) = (ring.iter().copied().collect(), cells_of(extras));
    let (filled, both) = (corners & step.grid.filled(), all_of(digits));
    let floor = match escape {
        Escape::Hidden { corner, .. } => corners - corner.peers() - corner.into(),
        _ => corners - roof - filled,
    };
    let mut sentences = Outline::new([format!(
        "If {} held only {both}, the two digits could be swapped, giving a second solution.",
        all_of(corners)
    )]);
    if !filled.is_empty() {
        let is = by_count(filled.len(), "is", "are");
        let cell = by_count(filled.len(), "Cell", "Cells");
        sentences.push(format!(
            "{cell} {} {is} filled in that way already, and not given.",
            all_of(filled)
        ));
    }
    if !floor.is_empty() {
        let cell = by_count(floor.len(), "Cell", "Cells");
        sentences.push(format!("{cell} {} can hold nothing else.", all_of(floor)));
    }
    let others: DigitSet = extras.iter().map(|extra| extra.digit).collect();
    let other = |digit| all_of(digits - DigitSet::from(digit));
    sentences.append(Outline::new(match escape {
        Escape::OneDigit => vec![
            format!("The only other candidate in the rectangle is {}.", all_of(others)),
            one_of(roof, extras[0].digit),
        ],
        Escape::NakedSet { house, cells, digits, .. } => vec![
            format!("That means that {} is {}.", any_of(roof), any_of(others)),
            restricted(house, cells, digits),
            format!(
                "With that corner, {} cells use up the {0} digits, leaving none for the rest of {house}.",
                spelled(digits.len())
            ),
        ],
        Escape::LockedDigit { house, digit, .. } => vec![
            format!("{}.", confined(digit, house, roof)),
            format!("One of those two is {digit}, so the other must not be {}.", other(digit)),
        ],
        Escape::Diagonal { lines, digit, .. } => vec![
            format!("The {digit}s of {} can go only in the rectangle, so they take opposite corners.", name_houses(&lines)),
            format!("If they took {}, then {} would both be {}, completing the pattern.", all_of(roof), all_of(floor), other(digit)),
        ],
        Escape::Hidden { corner, digit, .. } => {
            let neighbours = corners & corner.peers();
            let opposite = all_of(floor);
            vec![
                format!("The {digit}s of {} can go only in the rectangle.", all_of(&corner.houses()[..2])),
                format!(
                    "If {corner} were {}, then {} would both be {digit} and {opposite} would be {0}, completing the pattern.",
                    other(digit),
                    all_of(neighbours)
                ),
            ]
        }
        _ => vec![format!("Only {} can break the pattern, by taking another digit.", all_of(roof))],
    }));
    sentences
}
