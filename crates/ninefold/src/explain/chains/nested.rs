//! Following an assumption further, with patterns and other chains, once plain implications run out.

use super::claim::Shortlist;
use super::family::Family;
use super::graph::{Graph, Id, Links, Node};
use super::memory::Chains;
use super::trail::{Inference, Mode, Trail};
use crate::explain::patterns::{fish, hidden_sets, locked, naked_sets};
use crate::explain::state::{CandidateSet, Deduction, Effect, State};
use crate::explain::view::{Changes, View};
use crate::explain::{Ladder, Reason};
use crate::progress::Poll;
use crate::{Cancelled, DigitSet};

/// Where and how assumptions are followed.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub graph: &'a Graph,
    pub view: &'a View,
    pub family: Family,
    pub links: Links,
    /// Whether inferences are written out as steps.
    pub explain: bool,
}

impl Rules<'_> {
    /// Makes `trail` everything that a family of chains derives from a node.
    pub fn follow(
        self,
        inner: &mut Option<Box<Chains>>,
        node: Node,
        trail: &mut Trail,
        poll: Poll,
    ) -> Result<(), Cancelled> {
        let Rules { graph, view, family, links, explain } = self;
        let mut tallies = graph.tallies;
        trail.assume(graph, node);
        trail.spread(graph, links, family.mode(), &mut tallies);
        if !matches!(family, Family::Dynamic(1..)) {
            return Ok(());
        }
        let mut stalled =
            Stalled { graph, view: view.clone(), changes: Changes::default(), trail, explain };
        while stalled.trail.clash.is_none() {
            stalled.catch_up();
            let mut moved = stalled.try_patterns();
            for &family in family.inner() {
                moved = moved || stalled.try_chains(inner.get_or_insert_default(), family, poll)?;
            }
            if !moved {
                break;
            }
            stalled.trail.spread(graph, links, Mode::Dynamic, &mut tallies);
        }
        Ok(())
    }
}

/// A trail with no implications left to follow, and the grid without the candidates that it has
/// made false.
struct Stalled<'a> {
    graph: &'a Graph,
    view: View,
    /// What has changed since the assumption. A pattern must involve it, as chains are sought only
    /// in positions that have no pattern.
    changes: Changes,
    trail: &'a mut Trail,
    explain: bool,
}

impl Stalled<'_> {
    fn catch_up(&mut self) {
        let mut struck = CandidateSet::default();
        let falses = self.trail.falses().iter().map(|&id| self.graph.candidate(id));
        falses.for_each(|it| struck[it.digit].insert(it.cell));
        let mut state: State = *self.view;
        state.remove(&struck);
        self.changes |= self.view.update(&state);
    }

    /// Uses every instance of the first pattern that has any.
    fn try_patterns(&mut self) -> bool {
        let (view, changes) = (&self.view, self.changes);
        let mut found = Vec::new();
        for pattern in 0..4 {
            let keep = |deduction| {
                found.push(deduction);
                None::<()>
            };
            match pattern {
                0 => locked::each(view, changes.digits, keep),
                1 => hidden_sets::each(view, changes, 2, keep),
                2 => naked_sets::each(view, changes, 2, keep),
                _ => fish::each(view, changes.digits, 2, keep),
            };
            if !found.is_empty() {
                break;
            }
        }
        let mut moved = false;
        for deduction in found {
            moved |= self.infer(span(&deduction.reason), (0, 0), deduction);
        }
        moved
    }

    /// Uses every chain of a family, the best first.
    fn try_chains(
        &mut self,
        chains: &mut Chains,
        family: Family,
        poll: Poll,
    ) -> Result<bool, Cancelled> {
        chains.graph.rebuild(&self.view);
        let mut shortlist = Shortlist::Each(vec![None; chains.graph.len()]);
        chains.search(&self.view, family, DigitSet::ALL, &mut shortlist, poll)?;
        let mut moved = false;
        for claim in shortlist.into_claims() {
            let proof = chains.prove(&self.view, family, claim, self.explain, poll)?;
            moved |= self.infer(proof.span, (proof.fingerprint, claim.rank.size), proof.deduction);
        }
        Ok(moved)
    }

    fn infer(&mut self, span: CandidateSet, weight: (u64, usize), deduction: Deduction) -> bool {
        let Self { graph, view, .. } = self;
        let struck =
            CandidateSet::from_fn(|digit| span[digit] & (graph.source[digit] - view.places(digit)));
        let needs: Vec<Id> = graph.ids_of(&struck);
        let victims = graph.ids_of(&match deduction.effect {
            Effect::Remove(removed) => removed,
            Effect::Place(it) => CandidateSet::of(it.cell.into(), !DigitSet::from(it.digit)),
        });
        let step = self.explain.then(|| Box::new(deduction.into_step(view, Ladder::Explainer)));
        !needs.is_empty() && self.trail.infer(Inference { span, needs, weight, step }, &victims)
    }
}

/// The candidates that must be absent for a pattern to hold.
fn span(reason: &Reason) -> CandidateSet {
    match *reason {
        Reason::Locked { digit, base, cover, .. } => {
            CandidateSet::of(base.cells() - cover.cells(), digit.into())
        }
        Reason::HiddenSet { house, cells, digits } => {
            CandidateSet::of(house.cells() - cells, digits)
        }
        Reason::NakedSet { cells, digits, .. } => CandidateSet::of(cells, !digits),
        Reason::Fish { digit, ref bases, ref covers, .. } => {
            CandidateSet::of(fish::cells_of(bases) - fish::cells_of(covers), digit.into())
        }
        _ => unreachable!("no other pattern is used inside chains"),
    }
}
