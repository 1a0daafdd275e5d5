//! The techniques in the order that the scale tries them.

use super::board::{Board, Deduction, Effect};
use super::chains::{Chains, Family, Poll};
use super::patterns::{
    aligned, bug, fish, hidden_sets, locked, naked_sets, singles, unique_loops, wings,
};
use super::view::{Changes, View};
use super::{Candidate, Rating, Reason, Technique};
use crate::{Cancelled, Solver};

enum Rung {
    Pattern(Technique, fn(&View, Changes) -> Option<Deduction>),
    Chains(Family),
}

/// Everything after the hidden singles. The least ratings ascend.
const RUNGS: [Rung; 29] = {
    use {Rung::*, Technique::*};
    [
        Pattern(DirectPointing, |view, changes| locked::direct(view, changes.digits)),
        Pattern(DirectHiddenPair, |view, changes| hidden_sets::direct(view, changes, 2)),
        Pattern(NakedSingle, |view, _| singles::naked(view)),
        Pattern(DirectHiddenTriple, |view, changes| hidden_sets::direct(view, changes, 3)),
        Pattern(Pointing, |view, changes| locked::each(view, changes.digits, Some)),
        Pattern(NakedPair, |view, changes| naked_sets::each(view, changes, 2, Some)),
        Pattern(XWing, |view, changes| fish::each(view, changes.digits, 2, Some)),
        Pattern(HiddenPair, |view, changes| hidden_sets::each(view, changes, 2, Some)),
        Pattern(NakedTriple, |view, changes| naked_sets::each(view, changes, 3, Some)),
        Pattern(Swordfish, |view, changes| fish::each(view, changes.digits, 3, Some)),
        Pattern(HiddenTriple, |view, changes| hidden_sets::each(view, changes, 3, Some)),
        Pattern(XyWing, |view, _| wings::xy(view)),
        Pattern(XyzWing, |view, _| wings::xyz(view)),
        Pattern(UniqueRectangle, |view, _| unique_loops::find(view)),
        Pattern(NakedQuad, |view, changes| naked_sets::each(view, changes, 4, Some)),
        Pattern(Jellyfish, |view, changes| fish::each(view, changes.digits, 4, Some)),
        Pattern(HiddenQuad, |view, changes| hidden_sets::each(view, changes, 4, Some)),
        Pattern(Bug, |view, _| bug::find(view)),
        Pattern(AlignedPairExclusion, |view, changes| aligned::pair(view, changes.cells)),
        Chains(Family::Simple),
        Pattern(AlignedTripleExclusion, |view, changes| aligned::triple(view, changes.cells)),
        Chains(Family::Nishio),
        Chains(Family::Static),
        Chains(Family::Dynamic(0)),
        Chains(Family::Dynamic(1)),
        Chains(Family::Dynamic(2)),
        Chains(Family::Dynamic(3)),
        Chains(Family::Dynamic(4)),
        Chains(Family::Dynamic(5)),
    ]
};

/// A board being solved, and what is known about it from earlier steps.
#[derive(Clone)]
pub(super) struct Ladder {
    pub board: Board,
    /// Made when the singles first run out, which in an easy puzzle they never do.
    upper: Option<Box<Upper>>,
}

#[derive(Clone)]
struct Upper {
    view: View,
    changes: [Changes; RUNGS.len()],
    chains: Chains,
}

impl Ladder {
    pub fn new(board: Board) -> Self {
        Self { board, upper: None }
    }

    /// The next deduction, not yet applied. Techniques that always rate above `up_to` are not tried.
    /// A chain comes with its branches only if `explain` is set.
    pub fn next(
        &mut self,
        up_to: Rating,
        explain: bool,
        poll: Poll,
    ) -> Result<Option<Deduction>, Cancelled> {
        let board = &self.board;
        let single = singles::full_house(board).or_else(|| singles::hidden(board));
        if single.is_some() || board.open().is_empty() || up_to <= singles::IN_LINE {
            return Ok(single);
        }
        let Upper { view, changes, chains } = &mut **self.upper.get_or_insert_with(|| {
            let (view, changes) = (View::new(board), [Changes::ALL; RUNGS.len()]);
            Box::new(Upper { view, changes, chains: Chains::default() })
        });
        let latest = view.update(board);
        changes.iter_mut().for_each(|changes| *changes |= latest);
        for (rung, changes) in RUNGS.iter().zip(changes) {
            let found = match *rung {
                Rung::Pattern(technique, find) if technique.base() <= up_to => find(view, *changes),
                Rung::Chains(family) if family.base() <= up_to => {
                    chains.best(view, family, changes.digits, explain, poll)?
                }
                _ => return Ok(None),
            };
            if found.is_some() {
                return Ok(found);
            }
            *changes = Changes::default();
        }
        Ok(brute_force(board))
    }
}

/// No puzzle is known to get this far, but none is proved not to.
fn brute_force(board: &Board) -> Option<Deduction> {
    let cell = board.open().first()?;
    let digit = Solver::new().solve_any(&board.candidates())?.get(cell)?;
    let effect = Effect::Place(Candidate { cell, digit });
    Some(Deduction::new(Technique::BruteForce, effect, Reason::BruteForce))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brute_force_alone_reaches_the_solution() {
        let puzzle =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
        let puzzle = puzzle.parse().unwrap();
        let mut board = Board::new(&puzzle);
        while let Some(deduction) = brute_force(&board) {
            assert_eq!(deduction.rating, Rating::MAX);
            board.apply(&deduction.effect);
        }
        assert!(board.grid().solves(&puzzle));
    }
}
