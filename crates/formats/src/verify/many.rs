//! Verifying a batch of classic puzzles, and noticing answers that are out of step with it.

use ninefold::{Answer, Grid, Solver, Verdict};

use crate::boards::Boards;
use crate::read::choose;

/// The verdict on each board's answer, and the place of the first answer that seems to be another
/// puzzle's solution.
pub fn verify_boards(
    solver: &Solver,
    boards: &Boards<'_>,
    answers: &[Answer],
) -> (Vec<Verdict>, Option<usize>) {
    let (of_grids, of_sukakus) = boards.split(answers);
    let verdicts = boards.ask(
        |grids| solver.verify_many(grids, &of_grids),
        |sukakus| solver.verify_many(sukakus, &of_sukakus),
    );
    let is_stray = |&(place, givens): &(usize, &Grid)| {
        verdicts[place] != Verdict::Right
            && matches!(&answers[place], Answer::Grid(grid) if solves_another(grid, givens))
    };
    let stray = boards.placed_grids().find(is_stray).map(|(place, _)| place);
    (verdicts, stray)
}

/// Whether a grid changes most of a puzzle's givens though each of its rows has all nine digits. So
/// does another puzzle's solution, or one that is made of the rows of two.
#[inline]
pub fn solves_another(grid: &Grid, puzzle: &Grid) -> bool {
    let is_complete = |row: &[u8]| (1..=9).all(|digit| row.contains(&digit));
    !choose::resembles(grid, puzzle) && grid.values().chunks(9).all(is_complete)
}
