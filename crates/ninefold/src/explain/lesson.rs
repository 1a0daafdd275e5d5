//! What the generator asks of the human ladder: which patterns a puzzle teaches, and where.
//!
//! A puzzle *teaches* a technique if, at some step of its path, a hint would begin with it.

use super::human::Human;
use super::state::State;
use super::{Ladder, Step, Technique, TechniqueSet};
use crate::{Grid, Position, Solver};

/// The techniques on a puzzle's human path, but for those of `lessons` that it does not teach. If it
/// needs one harder than `hardest`, the error has those before that.
pub(crate) fn human_techniques(
    puzzle: &Grid,
    solution: Grid,
    lessons: TechniqueSet,
    hardest: Technique,
) -> Result<TechniqueSet, TechniqueSet> {
    let human = Human { clues: puzzle.into(), solution };
    let (mut state, mut used) = (State::new(puzzle), TechniqueSet::EMPTY);
    while !state.open().is_empty() {
        for (index, step) in human.next_digit_up_to(&state, hardest).ok_or(used)?.iter().enumerate()
        {
            let technique = step.technique;
            let leads = || {
                human
                    .next_digit_up_to(&state, hardest)
                    .is_some_and(|it| it[0].technique == technique)
            };
            if index == 0 || !lessons.contains(technique) || leads() {
                used.insert(technique);
            }
            state.apply(&step.effect);
        }
    }
    Ok(used)
}

/// The first position on a puzzle's path in which a hint begins with a technique.
pub(crate) fn position_for(
    puzzle: &Grid,
    ladder: Ladder,
    technique: Technique,
) -> Option<Position> {
    let tutor = |position: &Position| Solver::new().tutor(position).ok();
    let before = |step: Step| {
        let mut position = Position::from(*puzzle);
        (position.entries, position.marks) = (step.grid, Some(step.marks));
        position.tidied()
    };
    let leads = |position: &Position| {
        let first = tutor(position).and_then(|tutor| tutor.path(ladder).next());
        first.is_some_and(|step| step.technique == technique)
    };
    let path = tutor(&(*puzzle).into())?.path(ladder);
    path.filter(|step| step.technique == technique).map(before).find(leads)
}
