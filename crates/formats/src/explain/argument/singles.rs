//! Singles, and the filled cells that show why a digit cannot go elsewhere.

use ninefold::{Candidate, CellSet, Digit, DigitSet, House, Ladder, Step};

use super::phrases::confined;
use crate::explain::{evidence::blockers, outline::Outline};
use crate::prose::{all_of, by_count, clauses, grouped};

pub fn full_house(house: House, Candidate { cell, digit }: Candidate) -> Outline {
    Outline::new([format!(
        "The only empty cell of {house} is {cell}, and the only digit missing is {digit}."
    )])
}

/// That a house has a digit only in these cells, and why.
pub fn only_in(
    step: &Step,
    earlier: &[Step],
    house: House,
    digit: Digit,
    cells: CellSet,
) -> String {
    format!(
        "{}{}.",
        confined(digit, house, cells),
        why_not(step, earlier, house.cells() - cells, digit)
    )
}

pub fn naked(step: &Step, earlier: &[Step], Candidate { cell, digit }: Candidate) -> Outline {
    let mut others = !DigitSet::from(digit);
    let mut reasons = Vec::new();
    for house in cell.houses() {
        let held = house.cells().iter().filter_map(|cell| step.grid.get(cell)).collect();
        if !(others & held).is_empty() {
            reasons.push(format!("{house} has {}", all_of(others & held)));
        }
        others -= held;
    }
    if !others.is_empty() {
        reasons.extend(lost(step, earlier, cell.into(), others));
    }
    Outline::new([format!("Only {digit} fits in {cell}: {}.", clauses(reasons))])
}

/// Why the empty ones among some cells cannot hold a digit, to end a sentence: a colon and the
/// reasons, or nothing if no cell is empty.
pub fn why_not(step: &Step, earlier: &[Step], cells: CellSet, digit: Digit) -> String {
    let (seen, unexplained) = blockers(step, cells, digit);
    let mut reasons = Vec::new();
    if !seen.is_empty() {
        let blocked = cells - step.grid.filled() - unexplained;
        let (s, rule) = if seen.len() == 1 { ("", "rules") } else { ("s", "rule") };
        let blocked = if blocked.len() > 1 && unexplained.is_empty() {
            "the other empty cells".into()
        } else {
            all_of(blocked)
        };
        reasons.push(format!("the {digit}{s} in {} {rule} out {blocked}", all_of(seen)));
    }
    if !unexplained.is_empty() {
        reasons.extend(lost(step, earlier, unexplained, digit.into()));
    }
    if reasons.is_empty() { String::new() } else { format!(": {}", clauses(reasons)) }
}

/// Candidates that no filled cell rules out, but an earlier step or the pencil marks did.
fn lost(step: &Step, earlier: &[Step], cells: CellSet, digits: DigitSet) -> Vec<String> {
    if step.ladder == Ladder::Explainer {
        let has = by_count(cells.len(), "has", "have");
        let candidate = by_count(digits.len(), "candidate", "candidates");
        return vec![format!(
            "{} {has} already lost the {candidate} {}",
            all_of(cells),
            all_of(digits)
        )];
    }
    let gone =
        cells.iter().flat_map(|cell| digits.iter().map(move |digit| Candidate { cell, digit }));
    let by_step = |it| (earlier.iter().position(|step| step.eliminations.contains(&it)), it);
    let clause = |(index, gone): (Option<usize>, Vec<Candidate>)| {
        let digits = all_of(gone.iter().map(|it| it.digit).collect::<DigitSet>());
        let cells = all_of(gone.iter().map(|it| it.cell).collect::<CellSet>());
        match index {
            Some(index) => format!("step {} removed {digits} from {cells}", index + 1),
            None => format!("the pencil marks of {cells} leave out {digits}"),
        }
    };
    grouped(gone.map(by_step)).into_iter().map(clause).collect()
}
