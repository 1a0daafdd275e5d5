//! From all the steps that a search took, the few that a digit needs.
//!
//! Each step was found in the position that those before it left. It *needs* the candidates of its
//! basis that they removed, and holds after any choice of them that removes those too.

use std::cell::OnceCell;

use super::rungs::effort;
use crate::DigitSet;
use crate::explain::extent::{basis, restate, victims};
use crate::explain::patterns::singles;
use crate::explain::state::{CandidateSet, Deduction, Effect, State};
use crate::explain::view::View;
use crate::explain::{Candidate, Reason};

/// A step, measured against the position that the search began from.
pub struct Entry {
    deduction: Deduction,
    effort: usize,
    /// The candidates that it rests on and that were still there when it was found.
    pub uses: CandidateSet,
    needs: CandidateSet,
    pub removes: CandidateSet,
    /// Earlier steps that meet its needs, and theirs in turn.
    support: OnceCell<Vec<usize>>,
}

/// Some steps of a log, in order, after which a digit can be placed.
pub struct Plan {
    pub effort: usize,
    pub steps: Vec<Deduction>,
}

/// The steps taken since `start`.
pub struct Log {
    start: State,
    pub entries: Vec<Entry>,
}

impl Log {
    pub fn new(start: State) -> Self {
        Self { start, entries: Vec::new() }
    }

    /// Measures a step that was found in `view`.
    pub fn entry(&self, view: &View, deduction: Deduction) -> Entry {
        let (basis, at_start) = (basis(view, &deduction.reason), self.start.remaining());
        let removes = match deduction.effect {
            Effect::Remove(removed) => removed | victims(view, &deduction.reason),
            Effect::Place(Candidate { cell, digit }) => {
                CandidateSet::of(cell.into(), !DigitSet::from(digit))
            }
        };
        Entry {
            effort: effort(&deduction),
            uses: basis & view.remaining(),
            needs: (basis & at_start) - view.remaining(),
            removes: removes & at_start,
            support: OnceCell::new(),
            deduction,
        }
    }

    /// The easiest way to any of the singles in `state`, which the steps so far have led to.
    pub fn best_plan(&self, state: &State) -> Option<Plan> {
        let way = |single: Deduction| {
            let Effect::Place(Candidate { cell, digit }) = single.effect else { return None };
            let group = match single.reason {
                Reason::HiddenSingle { house } => CandidateSet::of(house.cells(), digit.into()),
                _ => CandidateSet::of(cell.into(), DigitSet::ALL),
            };
            let needs = (group & self.start.remaining()) - state.remaining();
            let chosen = self.support(needs, self.entries.len());
            Some((self.effort_of(&chosen) + effort(&single), chosen))
        };
        let (_, mut chosen) = singles::all(state).into_iter().filter_map(way).min()?;
        // The choice was greedy, so a step may be spare, or an earlier digit may have come free.
        while let Some(spare) = (0..chosen.len())
            .rev()
            .find(|&at| self.leads_to_a_digit(chosen[..at].iter().chain(&chosen[at + 1..])))
        {
            chosen.remove(spare);
        }
        Some(self.replay(&chosen))
    }

    fn effort_of(&self, chosen: &[usize]) -> usize {
        chosen.iter().map(|&index| self.entries[index].effort).sum()
    }

    /// Steps before `end` that remove `needs`, with their own support, in order. Each pick is the one
    /// that adds the least effort for each candidate that it takes care of.
    fn support(&self, mut needs: CandidateSet, end: usize) -> Vec<usize> {
        let mut chosen: Vec<usize> = Vec::new();
        while !needs.is_empty() {
            let offer = |(index, entry): (usize, &Entry)| {
                let met = (entry.removes & needs).len();
                (met > 0).then(|| {
                    let support = entry.support.get_or_init(|| self.support(entry.needs, index));
                    let mut added: Vec<_> =
                        support.iter().copied().filter(|it| !chosen.contains(it)).collect();
                    added.push(index);
                    (60 * self.effort_of(&added) / met, added)
                })
            };
            let offers = self.entries[..end].iter().enumerate().filter_map(offer);
            let (_, added) = offers.min().expect("an earlier step removed each candidate");
            added.iter().for_each(|&index| needs = needs - self.entries[index].removes);
            chosen.extend(added);
        }
        (0..end).filter(|index| chosen.contains(index)).collect()
    }

    fn leads_to_a_digit<'a>(&self, chosen: impl Iterator<Item = &'a usize>) -> bool {
        let mut state = self.start;
        for entry in chosen.map(|&index| &self.entries[index]) {
            if !(entry.needs & state.remaining()).is_empty() {
                return false;
            }
            state.remove(&entry.removes);
        }
        singles::any(&state)
    }

    /// Tells each step as it stands once the others are left out, and then places the digit.
    fn replay(&self, chosen: &[usize]) -> Plan {
        let (mut state, mut steps) = (self.start, Vec::new());
        for entry in chosen.iter().map(|&index| &self.entries[index]) {
            let mut step = entry.deduction.clone();
            restate(&state, &mut step.reason);
            if let Effect::Remove(removed) = &mut step.effect {
                *removed = entry.removes & state.remaining();
            }
            state.remove(&entry.removes);
            steps.push(step);
        }
        // A forcing chain may place its digit itself.
        match steps.iter().position(|step| matches!(step.effect, Effect::Place(_))) {
            Some(placing) => steps.truncate(placing + 1),
            None => steps.extend(singles::easiest(&state)),
        }
        Plan { effort: steps.iter().map(effort).sum(), steps }
    }
}
