//! The solver for Sudoku Explainer's ladder: it tries the rungs in order, and takes the first step.

use super::chains::Chains;
use super::explainer::{EXPLAINER, Rung};
use super::patterns::singles;
use super::state::{Deduction, Effect, State};
use super::view::{Changes, View};
use super::{Candidate, Rating, Reason, Technique};
use crate::progress::Poll;
use crate::{Cancelled, Solver};

/// A board being solved, and what is known about it from earlier steps.
#[derive(Clone)]
pub(super) struct Reasoner {
    pub state: State,
    /// Made when the singles first run out, which in an easy puzzle they never do.
    caches: Option<Box<Caches>>,
}

#[derive(Clone)]
struct Caches {
    view: View,
    /// For each rung, what has changed since it last found nothing.
    changes: Vec<Changes>,
    chains: Chains,
}

impl Reasoner {
    pub fn new(state: State) -> Self {
        Self { state, caches: None }
    }

    /// The next deduction, not yet applied. It stops at a rung that always rates above `up_to`.
    /// A chain comes with its branches only if `explain` is set.
    pub fn next(
        &mut self,
        up_to: Rating,
        explain: bool,
        poll: Poll,
    ) -> Result<Option<Deduction>, Cancelled> {
        let state = &self.state;
        let single = singles::full_house(state).or_else(|| singles::hidden(state));
        if single.is_some() || state.open().is_empty() || up_to <= singles::IN_LINE {
            return Ok(single);
        }
        let Caches { view, changes, chains } = &mut **self.caches.get_or_insert_with(|| {
            let (view, changes) = (View::new(state), vec![Changes::ALL; EXPLAINER.len()]);
            Box::new(Caches { view, changes, chains: Chains::default() })
        });
        let latest = view.update(state);
        changes.iter_mut().for_each(|changes| *changes |= latest);
        for (rung, changes) in EXPLAINER.iter().zip(changes) {
            let found = match *rung {
                _ if rung.least_rating() > up_to => return Ok(None),
                Rung::Pattern(_, find) => find(view, *changes),
                Rung::Chains(_, family) => {
                    chains.best(view, family, changes.digits, explain, poll)?
                }
            };
            if found.is_some() {
                return Ok(found);
            }
            *changes = Changes::default();
        }
        Ok(brute_force(state))
    }
}

/// No puzzle is known to get this far, but none is proved not to.
fn brute_force(state: &State) -> Option<Deduction> {
    let cell = state.open().first()?;
    let digit = Solver::new().solve_any(&state.candidates())?.get(cell)?;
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
        let mut state = State::new(&puzzle);
        while let Some(deduction) = brute_force(&state) {
            assert_eq!(deduction.rating, Rating::MAX);
            state.apply(&deduction.effect);
        }
        assert!(state.grid().solves(&puzzle));
    }
}
