//! Puzzles with several solutions: where do they differ, and which added given would settle it?

use std::collections::HashSet;

use super::{Clue, Diagnosis, Fix, Inquiry};
use crate::{
    Cancelled,
    variant::{Coord, Digits, Solution, Variant, definition::all_pairs},
};

/// Up to this many solutions are listed. If that is all of them, nothing more need be asked.
const LISTED: usize = 1000;

pub fn diagnose(
    inquiry: &mut Inquiry<'_>,
    puzzle: &Variant,
    limit: u64,
) -> Result<Diagnosis, Cancelled> {
    let listed = inquiry.solutions(puzzle, LISTED)?;
    let mut tally = Tally::new(puzzle);
    listed.iter().for_each(|solution| tally.add(solution));
    let mut solutions = limit.min(listed.len() as u64);
    if listed.len() == LISTED {
        complete(inquiry, puzzle, &listed[0], &mut tally)?;
        if limit > solutions {
            solutions = inquiry
                .ask(|solver, progress| solver.count_variant_with(puzzle, limit, progress))?;
        }
    }

    let (mut undecided, mut fixes) = (Vec::new(), Vec::new());
    for (index, cell) in puzzle.shape().cells().enumerate() {
        undecided.extend((tally.once[index].len() > 1).then_some(cell));
        fixes.extend((tally.once[index] - tally.twice[index]).iter().map(|it| giving(cell, it)));
    }
    Ok(Diagnosis::Multiple { solutions, limit_reached: solutions == limit, undecided, fixes })
}

/// Finds more solutions, until the tally is what all of them would make it.
fn complete(
    inquiry: &mut Inquiry<'_>,
    puzzle: &Variant,
    known: &Solution,
    tally: &mut Tally,
) -> Result<(), Cancelled> {
    // A sparse puzzle has thousands of candidates to ask about, and renaming digits answers for most.
    for solution in renamings(puzzle, known) {
        tally.add(&solution);
    }
    let mut narrowed = puzzle.clone();
    let candidates = inquiry.ask(|solver, progress| solver.candidates_with(puzzle, progress))?;
    let candidates: Vec<_> = puzzle.shape().cells().zip(candidates.into_iter().flatten()).collect();
    for &(cell, digits) in &candidates {
        narrowed.restrict(cell, digits).expect("candidates fit their puzzle");
    }
    for (index, &(cell, digits)) in candidates.iter().enumerate() {
        for digit in digits.iter() {
            if !tally.twice[index].contains(digit) {
                let found = inquiry.solutions(&narrowed.fixed(giving(cell, digit)), 2)?;
                found.iter().for_each(|solution| tally.add(solution));
                let renamed = found.iter().filter(|_| tally.found.len() < 2 * LISTED);
                let renamed: Vec<_> = renamed.flat_map(|it| renamings(puzzle, it)).collect();
                renamed.iter().for_each(|solution| tally.add(solution));
            }
        }
    }
    Ok(())
}

/// The solutions that come from exchanging two digits that no given uses.
fn renamings(puzzle: &Variant, solution: &Solution) -> Vec<Solution> {
    let used: Digits = puzzle.givens().into_iter().map(|(_, digit)| digit).collect();
    let free: Vec<_> = (Digits::up_to(solution.side()) - used).iter().collect();
    let exchanged = |(a, b): (u8, u8)| {
        let rename = |&digit: &u8| if digit == a || digit == b { a + b - digit } else { digit };
        Solution::new(solution.digits().iter().map(rename).collect())
    };
    all_pairs(&free).filter_map(exchanged).filter(|it| puzzle.is_solved_by(it)).collect()
}

fn giving(cell: Coord, digit: u8) -> Fix {
    Fix { clue: Clue::Cell(cell), value: Some(digit.into()) }
}

/// For each cell, the digits that it has in at least one of the solutions found, and in at least two.
struct Tally {
    found: HashSet<Solution>,
    once: Vec<Digits>,
    twice: Vec<Digits>,
}

impl Tally {
    fn new(puzzle: &Variant) -> Self {
        let none = vec![Digits::EMPTY; puzzle.allowed().len()];
        Self { found: HashSet::new(), once: none.clone(), twice: none }
    }

    fn add(&mut self, solution: &Solution) {
        if self.found.insert(solution.clone()) {
            for (index, &digit) in solution.digits().iter().enumerate() {
                self.twice[index] = self.twice[index] | self.once[index] & Digits::only(digit);
                self.once[index] = self.once[index] | Digits::only(digit);
            }
        }
    }
}
