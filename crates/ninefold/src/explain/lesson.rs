//! What the generator asks of the human ladder: which patterns a puzzle takes, and where.

use super::human::Human;
use super::state::State;
use super::{Ladder, Technique, TechniqueSet};
use crate::{Grid, Position, Solver};

/// The techniques on a puzzle's human path. If it needs one harder than `hardest`, the error has
/// those before that.
pub(crate) fn human_techniques(
    puzzle: &Grid,
    solution: Grid,
    hardest: Technique,
) -> Result<TechniqueSet, TechniqueSet> {
    let human = Human { clues: puzzle.into(), solution };
    let (mut state, mut used) = (State::new(puzzle), TechniqueSet::EMPTY);
    while !state.open().is_empty() {
        for step in human.next_digit_up_to(&state, hardest).ok_or(used)? {
            used.insert(step.technique);
            state.apply(&step.effect);
        }
    }
    Ok(used)
}

/// The position in which a puzzle's path first uses a technique.
pub(crate) fn position_for(
    puzzle: &Grid,
    ladder: Ladder,
    technique: Technique,
) -> Option<Position> {
    let mut path = Solver::new().tutor(&(*puzzle).into()).ok()?.path(ladder);
    let step = path.find(|step| step.technique == technique)?;
    let mut position = Position::from(*puzzle);
    (position.entries, position.marks) = (step.grid, Some(step.marks));
    Some(position.tidied())
}
