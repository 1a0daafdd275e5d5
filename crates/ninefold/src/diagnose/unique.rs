//! Puzzles with one solution: is there a clue that they could do without?

use super::{
    Diagnosis,
    edits::{clues, with},
};
use crate::{Candidates, Cell, CellSet, Solver};

/// How many clues of each puzzle are tested in each round. A puzzle with a clue to spare usually
/// has many, and drops out early.
const ROUNDS: [usize; 4] = [1, 2, 5, 81];

/// The search for one puzzle's first redundant clue.
struct Audit {
    puzzle: Candidates,
    untested: CellSet,
    redundant: Option<Cell>,
}

/// A clue is redundant if the other clues have no solution with another digit in its cell. Most
/// puzzles of a data set come here, so the questions about all of them share batches.
pub(super) fn diagnose(
    solver: &Solver,
    puzzles: impl Iterator<Item = Candidates>,
) -> Vec<Diagnosis> {
    let mut audits: Vec<_> =
        puzzles.map(|puzzle| Audit { puzzle, untested: clues(&puzzle), redundant: None }).collect();
    for round in ROUNDS {
        let mut questions = Vec::new();
        for Audit { puzzle, untested, .. } in &audits {
            questions
                .extend(untested.iter().take(round).map(|cell| with(puzzle, cell, !puzzle[cell])));
        }
        let mut counts = solver.count_many(&questions, 1).into_iter();
        for audit in &mut audits {
            for (cell, count) in audit.untested.iter().take(round).zip(&mut counts) {
                audit.untested.remove(cell);
                if count == 0 && audit.redundant.is_none() {
                    audit.redundant = Some(cell);
                    audit.untested = CellSet::EMPTY;
                }
            }
        }
    }
    let diagnosis = |audit: &Audit| Diagnosis::Unique {
        clues: clues(&audit.puzzle).len(),
        redundant: audit.redundant,
    };
    audits.iter().map(diagnosis).collect()
}
