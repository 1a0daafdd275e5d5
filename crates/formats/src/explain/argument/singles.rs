//! Singles, and the filled cells that show why a digit cannot go elsewhere.

use ninefold::{Candidate, CellSet, Digit, DigitSet, House, Step};

use super::phrases::confined;
use crate::explain::{evidence::blockers, outline::Outline};
use crate::prose::{all_of, by_count, clauses};

pub fn full_house(house: House, Candidate { cell, digit }: Candidate) -> Outline {
    Outline::new([format!(
        "The only empty cell of {house} is {cell}, and the only digit missing is {digit}."
    )])
}

/// That a house has a digit only in these cells, and why.
pub fn only_in(step: &Step, house: House, digit: Digit, cells: CellSet) -> String {
    format!("{}{}.", confined(digit, house, cells), why_not(step, house.cells() - cells, digit))
}

pub fn naked(step: &Step, Candidate { cell, digit }: Candidate) -> Outline {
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
        reasons.push(lost(cell.into(), others));
    }
    Outline::new([format!("Only {digit} fits in {cell}: {}.", clauses(reasons))])
}

/// Why the empty ones among some cells cannot hold a digit, to end a sentence: a colon and the
/// reasons, or nothing if no cell is empty.
pub fn why_not(step: &Step, cells: CellSet, digit: Digit) -> String {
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
        reasons.push(lost(unexplained, digit.into()));
    }
    if reasons.is_empty() { String::new() } else { format!(": {}", clauses(reasons)) }
}

/// Candidates that no filled cell rules out, but an earlier step or the pencil marks did.
fn lost(cells: CellSet, digits: DigitSet) -> String {
    let has = by_count(cells.len(), "has", "have");
    let candidate = by_count(digits.len(), "candidate", "candidates");
    format!("{} {has} already lost the {candidate} {}", all_of(cells), all_of(digits))
}
