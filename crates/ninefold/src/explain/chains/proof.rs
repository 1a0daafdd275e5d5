//! Works out the branches of a chain from its claim.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::claim::{Claim, Shape};
use super::family::Family;
use super::graph::{Graph, Group, Id, Node, Place};
use super::memory::Chains;
use super::nested::Rules;
use super::simple::cycle_victims;
use super::trail::{Event, Trail};
use crate::Cancelled;
use crate::explain::state::{CandidateSet, Deduction, Effect};
use crate::explain::view::View;
use crate::explain::{ChainForm, Link, LinkCause, Reason};
use crate::progress::Poll;

/// A chain, and what an outer chain needs to know to use it.
pub struct Proof {
    pub deduction: Deduction,
    /// The candidates whose absence it may rest on.
    pub span: CandidateSet,
    /// A hash of its nodes, by which an outer chain counts it once however often it is used.
    pub fingerprint: u64,
}

impl Chains {
    /// Follows each branch of a claim again. The links are written out only if `explain` is set.
    pub(super) fn prove(
        &mut self,
        view: &View,
        family: Family,
        claim: Claim,
        explain: bool,
        poll: Poll,
    ) -> Result<Proof, Cancelled> {
        let Self { graph, trails, inner, .. } = self;
        let rules = Rules { graph, view, family, links: claim.links, explain };
        let trail = &mut trails[0];
        let (mut span, mut hasher) = (CandidateSet::default(), DefaultHasher::new());
        let (mut branches, mut cycle, mut followed) = (Vec::new(), Vec::new(), None);
        for (start, end) in claim.shape.ends(graph) {
            if followed.replace(start) != Some(start) {
                rules.follow(inner, start, trail, poll)?;
            }
            let branch = trail.branch(graph, end);
            let mut links = if explain { links(graph, trail, &branch) } else { Vec::new() };
            cycle.extend(branch.iter().map(|&(node, _)| node));
            if let Shape::Cycle { start, last, closing } = claim.shape {
                let (weak, strong) =
                    (shared(graph, last, closing), pair(graph, claim, closing, start));
                links.push(link(graph, Node::off(closing), cause(weak), vec![branch.len() - 1]));
                links.push(link(graph, Node::on(start), cause(strong), vec![branch.len()]));
                cycle.push(Node::off(closing));
                strong.add_span(&mut span);
            }
            for (node, event) in branch {
                (graph.candidate(node.id), node.holds).hash(&mut hasher);
                match event {
                    Event::Forced(_, group) if node.holds => group.add_span(&mut span),
                    Event::Inferred(index) => span |= trail.inferences[usize::from(index)].span,
                    _ => {}
                }
            }
            branches.push(links);
        }
        if let Shape::Group(_, group) = claim.shape {
            group.add_span(&mut span);
        }
        let effect = match claim.shape.conclusion() {
            Some(node) => effect(graph, node),
            None => Effect::Remove(cycle_victims(graph, &cycle)),
        };
        let deduction = deduction(claim, effect, branches);
        Ok(Proof { deduction, span, fingerprint: hasher.finish() })
    }
}

pub fn effect(graph: &Graph, proved: Node) -> Effect {
    let candidate = graph.candidate(proved.id);
    if proved.holds {
        Effect::Place(candidate)
    } else {
        Effect::Remove(CandidateSet::of(candidate.cell.into(), candidate.digit.into()))
    }
}

pub fn deduction(claim: Claim, effect: Effect, branches: Vec<Vec<Link>>) -> Deduction {
    let form = match claim.shape {
        Shape::Cycle { .. } => ChainForm::Cycle,
        Shape::Reversal(_) => ChainForm::Reversal,
        Shape::Contradiction(..) => ChainForm::Contradiction,
        Shape::EitherWay(..) => ChainForm::EitherWay,
        Shape::Group(_, group) => match group.place() {
            Place::Cell(cell) => ChainForm::Cell(cell),
            Place::House(house, digit) => ChainForm::House(house, digit),
        },
    };
    let reason = Reason::Chain { form, branches };
    Deduction { technique: claim.technique, rating: claim.rank.rating, effect, reason }
}

fn links(graph: &Graph, trail: &Trail, branch: &[(Node, Event)]) -> Vec<Link> {
    let write = |&(node, event): &(Node, Event)| {
        let cause = match (event, event.truth()) {
            (_, Some(truth)) if !node.holds => cause(shared(graph, truth, node.id)),
            (Event::Assumed(_), _) => LinkCause::Assumed,
            (Event::Forced(_, group), _) => cause(group),
            (Event::Inferred(index), _) => {
                let step = trail.inferences[usize::from(index)].step.clone();
                LinkCause::Step(step.expect("the trail was followed to be explained"))
            }
        };
        let parents: Vec<Node> = trail.parents(graph, node).collect();
        let from = (0..branch.len()).filter(|&index| parents.contains(&branch[index].0));
        link(graph, node, cause, from.collect())
    };
    branch.iter().map(write).collect()
}

fn link(graph: &Graph, node: Node, cause: LinkCause, from: Vec<usize>) -> Link {
    Link { candidate: graph.candidate(node.id), holds: node.holds, cause, from }
}

fn cause(group: Group) -> LinkCause {
    match group.place() {
        Place::Cell(_) => LinkCause::Cell,
        Place::House(house, _) => LinkCause::House(house),
    }
}

/// The first group of two rivals.
fn shared(graph: &Graph, a: Id, b: Id) -> Group {
    let mut groups = graph.groups(a).into_iter();
    groups.find(|group| graph.groups(b).contains(group)).expect("rivals share a group")
}

/// The first group that has only these two members, among those that the claim may use.
fn pair(graph: &Graph, claim: Claim, a: Id, b: Id) -> Group {
    let mut groups = claim.links.forcing_groups().map(|kind| graph.groups(a)[kind]);
    groups.find(|&group| graph.partner(a, group) == Some(b)).expect("partners share a group")
}
