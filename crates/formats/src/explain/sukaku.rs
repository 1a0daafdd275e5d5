//! Hints for a puzzle whose candidates are the clues.

use std::ops::ControlFlow;

use ninefold::{
    Cancelled, Candidates, Cell, CellSet, DigitSet, Hint, Mistakes, NotUnique, Outcome,
    PathProgress, Position, Solver,
};

/// What [`Solver::hint_with`] is for an ordinary puzzle, for the `clues` of a
/// [`Board::Sukaku`](crate::Board::Sukaku). `play` holds the player's entries and marks, if any.
pub fn sukaku_hint(
    solver: &Solver,
    clues: &Candidates,
    play: &Position,
    mut progress: impl FnMut(PathProgress) -> ControlFlow<()>,
) -> Result<Result<Hint, NotUnique>, Cancelled> {
    let solution = match solver.solve(clues) {
        Outcome::Unique(solution) => Candidates::from(&solution),
        Outcome::Unsolvable => return Ok(Err(NotUnique::Unsolvable)),
        Outcome::Multiple(_) => return Ok(Err(NotUnique::Multiple)),
    };
    let written = |cell: Cell| match (play.entries.get(cell), play.marks) {
        (Some(digit), _) => digit.into(),
        (None, Some(marks)) if !marks[cell].is_empty() => marks[cell],
        (None, _) => DigitSet::ALL,
    };
    let left = Candidates::from_fn(|cell| clues[cell] & written(cell));
    let wrong: CellSet =
        Cell::all().filter(|&cell| !solution[cell].is_subset(left[cell])).collect();
    if !wrong.is_empty() {
        let mut mistakes = Mistakes::default();
        mistakes.entries = wrong & play.entries.filled();
        mistakes.marks = wrong - mistakes.entries;
        return Ok(Ok(Hint::Mistakes(mistakes)));
    }

    let mut path = solver.explain(&left).expect("right entries keep the one solution");
    let mut steps = Vec::new();
    while let Some(step) = path.next_with(&mut progress)? {
        let places = step.placement.is_some();
        steps.push(step);
        if places {
            return Ok(Ok(Hint::Steps(steps)));
        }
    }
    Ok(Ok(Hint::Solved))
}
