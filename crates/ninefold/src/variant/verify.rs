//! Verifying an answer to a puzzle of any size and rules.

use std::ops::ControlFlow;

use super::{Coord, DigitSet, Outcome, Rule, Solution, Variant, model::Model};
use crate::{
    Answer, Cancelled, Solver, Verdict,
    progress::{never_cancel, uncancelled},
};

impl Solver {
    /// [`verify`](Self::verify) for a puzzle of any size and rules. A grid is its digits in reading
    /// order, with 0 for a blank. One that does not fit the puzzle is unreadable.
    ///
    /// ```
    /// use ninefold::{Answer, Solver, Verdict, variant::{Coord, Shape, Variant}};
    ///
    /// let puzzle = Variant::new(Shape::new(4)?);
    /// let answer = Answer::Grid(vec![0, 2, 3, 4, 4, 3, 2, 1, 2, 1, 4, 3, 3, 4, 1, 2]);
    /// assert_eq!(Solver::new().verify_variant(&puzzle, &answer), Verdict::Wrong(vec![Coord::new(0, 0)]));
    /// # Ok::<(), ninefold::variant::Malformed>(())
    /// ```
    pub fn verify_variant(
        &self,
        puzzle: &Variant,
        answer: &Answer<Vec<u8>>,
    ) -> Verdict<Vec<Coord>> {
        uncancelled(self.verify_variant_with(puzzle, answer, never_cancel))
    }

    /// [`verify_variant`](Self::verify_variant) that can be watched and cancelled. A solution is
    /// verified at sight, and any other answer takes [a search](Self::solve_variant_with).
    pub fn verify_variant_with(
        &self,
        puzzle: &Variant,
        answer: &Answer<Vec<u8>>,
        progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Verdict<Vec<Coord>>, Cancelled> {
        let (shape, side) = (puzzle.shape(), puzzle.shape().side());
        let fits = |digits: &[u8]| {
            digits.len() == side * side && digits.iter().all(|&digit| usize::from(digit) <= side)
        };
        let digits = match answer {
            Answer::Grid(digits) if fits(digits) => digits,
            Answer::Grid(_) | Answer::Unreadable => return Ok(Verdict::Unreadable),
            Answer::Missing => return Ok(Verdict::Missing),
            Answer::Unsolvable => {
                let solution = self.solve_any_variant_with(puzzle, progress)?;
                return Ok(solution.map_or(Verdict::Right, |_| Verdict::Wrong(Vec::new())));
            }
        };
        if Solution::new(digits.clone()).is_some_and(|full| puzzle.is_solved_by(&full)) {
            return Ok(Verdict::Right);
        }
        Ok(Verdict::Wrong(match self.solve_variant_with(puzzle, progress)? {
            Outcome::Unique(it) => {
                shape.cells().filter(|&cell| it[cell] != digits[shape.index(cell)]).collect()
            }
            _ => faults(puzzle, digits),
        }))
    }
}

/// The cells that are blank, contradict a clue or clash and, in a full grid, those of a broken rule.
fn faults(puzzle: &Variant, digits: &[u8]) -> Vec<Coord> {
    let (shape, mut filled, mut faults) = (puzzle.shape(), puzzle.clone(), Vec::new());
    for ((cell, &digit), allowed) in shape.cells().zip(digits).zip(puzzle.allowed()) {
        faults.extend((!allowed.contains(digit)).then_some(cell));
        filled.clear(cell);
        filled.restrict(cell, DigitSet::only(digit)).expect("the digits fit the grid");
    }
    faults.extend(filled.clashes().into_iter().flat_map(|clash| clash.cells));
    if let Some(full) = Solution::new(digits.to_vec()) {
        let broken = puzzle.rules().iter().filter(|rule| !rule.definition().holds(shape, &full));
        faults.extend(broken.flat_map(|rule| cells_at_fault(puzzle, rule, digits)));
    }
    shape.cells().filter(|cell| faults.contains(cell)).collect()
}

/// The cells of a broken rule. A global one is drawn nowhere, so the pairs that break it stand for it.
fn cells_at_fault(puzzle: &Variant, rule: &Rule, digits: &[u8]) -> Vec<Coord> {
    let shape = puzzle.shape();
    if !rule.is_global() {
        return rule.cells(shape);
    }
    let mut model = Model::new(shape, puzzle.allowed());
    rule.definition().lower(shape, &mut model);
    let broken = model.pairs.iter().filter(|pair| {
        let [first, second] = pair.cells.map(|cell| digits[cell]);
        !DigitSet(model.tables[pair.table][usize::from(first) - 1]).contains(second)
    });
    broken.flat_map(|pair| pair.cells).map(|cell| shape.cell(cell)).collect()
}
