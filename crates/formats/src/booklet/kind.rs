//! What a kind of puzzle is called at the head of its sections.

use ninefold::variant::{Rule, Variant, rules::Relation};

use crate::picture::art::capitalised;

/// More names than this would not fit a page's head.
const MOST_NAMES: usize = 3;

/// A name such as `Classic`, `6×6` or `Diagonal, killer`, which puzzles of one size and rules share.
pub(super) fn name(puzzle: &Variant) -> String {
    let (shape, side) = (puzzle.shape(), puzzle.shape().side());
    let mut names: Vec<_> = puzzle.rules().iter().map(of_rule).collect();
    let regions = if shape.regions().is_empty() { "no boxes" } else { "jigsaw" };
    names.extend(shape.boxes().is_none().then_some(regions));
    names.extend(puzzle.limits().iter().any(|it| it.len() < side).then_some("marked cells"));
    names.sort_unstable();
    names.dedup();
    let rules = if names.len() > MOST_NAMES { "mixed rules".into() } else { names.join(", ") };
    match side {
        9 if rules.is_empty() => "Classic".into(),
        9 => capitalised(&rules),
        _ => format!("{side}×{side} {rules}").trim_end().into(),
    }
}

/// Rules that are two halves of one game share a name, as a puzzle may happen to have only one.
fn of_rule(rule: &Rule) -> &'static str {
    match rule {
        Rule::Cage(_) => "killer",
        Rule::Fortress(_) => "fortress",
        Rule::Dot(dot) => match dot.relation {
            Relation::Difference(_) | Relation::Ratio(_) => "Kropki",
            Relation::Sum(5 | 10) => "XV",
            _ => rule.name(),
        },
        _ => rule.name(),
    }
}
