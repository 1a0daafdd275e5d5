//! Puzzles with one solution: which clues could they do without?

use super::{
    Diagnosis,
    variation::{clues, with},
};
use crate::{Candidates, CellSet, Solver};

/// A clue is redundant if no solution of the other clues disobeys it. Data sets are mostly sound
/// puzzles, so all of their questions go to the engine in one batch.
pub(super) fn diagnose(
    solver: &Solver,
    puzzles: impl Iterator<Item = Candidates>,
) -> Vec<Diagnosis> {
    let mut clue_sets = Vec::new();
    let mut disobeyed = Vec::new();
    for puzzle in puzzles {
        let cells = clues(&puzzle);
        disobeyed.extend(cells.iter().map(|cell| with(&puzzle, cell, !puzzle[cell])));
        clue_sets.push(cells);
    }
    let mut counts = solver.count_many(&disobeyed, 1).into_iter();
    let diagnosis = |cells: CellSet| Diagnosis::Unique {
        clues: cells.len(),
        redundant: cells.iter().filter(|_| counts.next() == Some(0)).collect(),
    };
    clue_sets.into_iter().map(diagnosis).collect()
}
