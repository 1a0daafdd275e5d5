//! Puzzles with several solutions: where do they differ, and which added given would settle it?

use std::collections::HashSet;

use super::{Clue, Diagnosis, Fix, Inquiry, random_walk::random_walk};
use crate::{
    Cancelled,
    variant::{Coord, DigitSet, Solution, Variant},
};

/// Up to this many solutions are listed. If that is all of them, nothing more need be asked.
const LISTED: usize = 1000;

pub fn diagnose(
    inquiry: &mut Inquiry<'_>,
    puzzle: &Variant,
    limit: u64,
) -> Result<Diagnosis, Cancelled> {
    let listed = inquiry.solutions(puzzle, LISTED)?;
    let mut seen = Sightings::new(puzzle);
    listed.iter().for_each(|solution| _ = seen.add(solution));
    let mut solutions = limit.min(listed.len() as u64);
    if listed.len() == LISTED {
        complete(inquiry, puzzle, &listed[0], &mut seen)?;
        if limit > solutions {
            solutions = inquiry
                .ask(|solver, progress| solver.count_variant_with(puzzle, limit, progress))?;
        }
    }

    let (mut undecided, mut fixes) = (Vec::new(), Vec::new());
    for (index, cell) in puzzle.shape().cells().enumerate() {
        undecided.extend((seen.once[index].len() > 1).then_some(cell));
        fixes.extend((seen.once[index] - seen.twice[index]).iter().map(|it| giving(cell, it)));
    }
    Ok(Diagnosis::Multiple { solutions, limit_reached: solutions == limit, undecided, fixes })
}

/// Finds more solutions, until `seen` is what all of them would make it.
fn complete(
    inquiry: &mut Inquiry<'_>,
    puzzle: &Variant,
    known: &Solution,
    seen: &mut Sightings,
) -> Result<(), Cancelled> {
    random_walk(inquiry, puzzle, known.clone(), |solution| seen.add(solution))?;
    let mut candidates = plain_candidates(puzzle);
    // One engine rules out many candidates faster than an engine for each.
    let unseen = candidates.iter().zip(&seen.once).map(|(&all, &once)| (all - once).len());
    if unseen.sum::<usize>() > candidates.len() {
        let found = inquiry.ask(|solver, progress| solver.candidates_with(puzzle, progress))?;
        candidates = found.unwrap_or(candidates);
    }
    let mut narrowed = puzzle.clone();
    for (cell, &digits) in puzzle.shape().cells().zip(&candidates) {
        narrowed.restrict(cell, digits).expect("candidates fit their puzzle");
    }
    for (index, cell) in puzzle.shape().cells().enumerate() {
        for digit in candidates[index].iter() {
            if !seen.twice[index].contains(digit) {
                let mut found = inquiry.solutions(&narrowed.with_fix(giving(cell, digit)), 2)?;
                found.iter().for_each(|solution| _ = seen.add(solution));
                if let Some(last) = found.pop() {
                    random_walk(inquiry, puzzle, last, |solution| seen.add(solution))?;
                }
            }
        }
    }
    Ok(())
}

/// The digits that each cell is allowed, but for those that are given elsewhere in its houses.
fn plain_candidates(puzzle: &Variant) -> Vec<DigitSet> {
    let mut digits = puzzle.allowed().to_vec();
    for house in puzzle.shape().houses() {
        let given: DigitSet = house.iter().filter_map(|&cell| puzzle.given(cell)).collect();
        for cell in house.into_iter().filter(|&cell| puzzle.given(cell).is_none()) {
            digits[puzzle.shape().index(cell)] = digits[puzzle.shape().index(cell)] - given;
        }
    }
    digits
}

fn giving(cell: Coord, digit: u8) -> Fix {
    Fix { clue: Clue::Cell(cell), value: Some(digit.into()) }
}

/// For each cell, the digits that it has in at least one of the solutions found, and in at least two.
struct Sightings {
    found: HashSet<Solution>,
    once: Vec<DigitSet>,
    twice: Vec<DigitSet>,
}

impl Sightings {
    fn new(puzzle: &Variant) -> Self {
        let none = vec![DigitSet::EMPTY; puzzle.allowed().len()];
        Self { found: HashSet::new(), once: none.clone(), twice: none }
    }

    /// Counts a solution, and says whether that changed anything.
    fn add(&mut self, solution: &Solution) -> bool {
        let is_known =
            self.twice.iter().zip(solution.digits()).all(|(it, &digit)| it.contains(digit));
        let is_new = !is_known && self.found.insert(solution.clone());
        if is_new {
            for (index, &digit) in solution.digits().iter().enumerate() {
                self.twice[index] |= self.once[index] & DigitSet::only(digit);
                self.once[index] |= DigitSet::only(digit);
            }
        }
        is_new
    }
}
