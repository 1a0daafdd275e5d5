//! Unique rectangles, unique loops and the bivalue universal grave: a pattern that the grid must
//! avoid, the extra candidates that can save it, and what follows from one of them being true.

use ninefold::{Candidate, Cell, DigitSet, Escape};

use super::phrases::{by_digits, confined, each_of, restricted};
use crate::explain::{evidence::cells_of, outline::Outline};
use crate::prose::{all_of, any_of, by_count, clauses, spelled};

pub fn ring(ring: &[Cell], digits: DigitSet, extras: &[Candidate], escape: Escape) -> Outline {
    let shape = match ring.len() {
        4 => "They lie in just two rows, two columns and two boxes.",
        _ => "Every row, column and box has two of them or none.",
    };
    let opening = [
        format!("Cells {} all have the candidates {}.", all_of(ring), all_of(digits)),
        shape.into(),
        "If they held only those two digits, swapping the two would give a second solution.".into(),
    ];
    Outline::new(opening.into_iter().chain(consequence(extras, escape)))
}

pub fn bug(extras: &[Candidate], escape: Escape) -> Outline {
    let extra = |(digits, cells)| format!("{} in {}", all_of(digits), all_of(cells));
    let opening = [
        format!(
            "But for {}, every empty cell would have two candidates, each with two places in its \
             row, its column and its box.",
            clauses(by_digits(extras).map(extra).collect()),
        ),
        "A grid like that has several solutions or none.".into(),
    ];
    Outline::new(opening.into_iter().chain(consequence(extras, escape)))
}

/// What follows from one of the extras being true.
fn consequence(extras: &[Candidate], escape: Escape) -> Vec<String> {
    let extra_cells = cells_of(extras);
    let option = |(digits, cells)| format!("{} is {}", any_of(cells), any_of(digits));
    let options = by_digits(extras).map(option).collect::<Vec<_>>().join(", or ");
    let mut sentences = vec![format!("The puzzle has just one solution, so {options}.")];
    match escape {
        Escape::OneDigit => {
            let them = if extra_cells.len() == 1 { "it" } else { each_of(extra_cells.len()) };
            sentences.push(format!("No cell that sees {them} can be {}.", extras[0].digit));
        }
        Escape::NakedSet { house, cells, digits, .. } => sentences.extend([
            restricted(house, cells, digits),
            format!(
                "Counting one of {}, {} cells use up the {1} digits, leaving none for the rest of {house}.",
                all_of(extra_cells),
                spelled(digits.len()),
            ),
        ]),
        Escape::HiddenSet { house, cells, digits, .. } => sentences.extend([
            format!("{}.", confined(digits, house, cells | extra_cells)),
            format!(
                "As {} can take only one of those digits between them, the {} {}.",
                all_of(extra_cells),
                by_count(cells.len(), "other fills", "others fill"),
                all_of(cells),
            ),
        ]),
        Escape::LockedDigit { house, digit, .. } => {
            let choice = |cell| {
                let own = extras.iter().filter(|extra| extra.cell == cell).map(|extra| extra.digit);
                format!("{cell} is {}", any_of(own.chain([digit]).collect::<DigitSet>()))
            };
            sentences.extend([
                format!("{}.", confined(digit, house, extra_cells)),
                format!(
                    "One of the two is {digit} and the other takes its extra digit, so {}.",
                    clauses(extra_cells.iter().map(choice).collect()),
                ),
            ]);
        }
        _ => {}
    }
    sentences
}
