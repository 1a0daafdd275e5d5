//! Puzzles with no solution: which clue is to blame, and what should it have been?

use std::iter;

use super::{Clash, Clue, Diagnosis, Fix, Inquiry, Within};
use crate::{Cancelled, variant::Variant};

/// If a puzzle has fewer solutions than this without a clue, listing them settles all of its fixes.
const FEW: usize = 64;

pub fn diagnose(inquiry: &mut Inquiry<'_>, puzzle: &Variant) -> Result<Diagnosis, Cancelled> {
    // If one clue alone is wrong, it is in every clash.
    let (clashes, mut culprits) = (puzzle.clashes(), puzzle.clues());
    culprits.retain(|&clue| clashes.iter().all(|clash| involves(clash, clue)));
    let suspects =
        inquiry.select(&culprits, |clue| puzzle.denying(clue), |_, it| it.solution().is_some())?;

    let mut fixes = Vec::new();
    for &clue in &suspects {
        fixes.extend(fixes_of(inquiry, puzzle, clue)?);
    }
    if !clashes.is_empty() {
        return Ok(Diagnosis::Conflict { clashes, suspects, fixes });
    }
    let incompatible =
        if suspects.is_empty() { incompatible(inquiry, puzzle)? } else { Vec::new() };
    Ok(Diagnosis::Unsolvable { suspects, fixes, incompatible })
}

fn involves(clash: &Clash, clue: Clue) -> bool {
    match clue {
        Clue::Cell(cell) => clash.cells.contains(&cell),
        Clue::Rule(index) => clash.within == Within::Rule(index),
    }
}

fn fixes_of(
    inquiry: &mut Inquiry<'_>,
    puzzle: &Variant,
    clue: Clue,
) -> Result<Vec<Fix>, Cancelled> {
    let known = inquiry.solutions(&puzzle.denying(clue), FEW)?;
    let values = iter::once(None).chain(puzzle.other_values(clue, &known).into_iter().map(Some));
    let is_all = known.len() < FEW;
    let mut changes = Vec::new();
    for fix in values.map(|value| Fix { clue, value }) {
        inquiry.check_in()?;
        let fixed = puzzle.with_fix(fix);
        let kept = known.iter().filter(|solution| fixed.is_solved_by(solution)).take(2).count();
        changes.extend((kept == 1 || kept == 0 && !is_all).then_some(fix));
    }
    if is_all {
        return Ok(changes);
    }
    inquiry.select(&changes, |fix| puzzle.with_fix(fix), |_, outcome| outcome.unique().is_some())
}

/// A minimal set of clues that keeps the puzzle unsolvable.
///
/// Each clue is dropped in turn, and put back if that lets a solution in. They go from the last, so that
/// the rules still to be tried keep their indexes.
fn incompatible(inquiry: &mut Inquiry<'_>, puzzle: &Variant) -> Result<Vec<Clue>, Cancelled> {
    let (mut rest, mut needed) = (puzzle.clone(), Vec::new());
    for clue in puzzle.clues().into_iter().rev() {
        // A cell may have a limit under its given.
        loop {
            if inquiry.is_solvable(&rest.denying(clue))? {
                needed.insert(0, clue);
                break;
            }
            rest = rest.without(clue);
            if matches!(clue, Clue::Rule(_)) || !rest.clues().contains(&clue) {
                break;
            }
        }
    }
    Ok(needed)
}
