//! Chains that do not branch: forcing chains and cycles.
//!
//! A forcing chain's size is a shortest distance, which [`Reach`] gives for all of them at once. What
//! a cycle removes depends on its very path, which only a [`Trail`] gives. But whatever it removes
//! also has a forcing chain round that cycle, so few trails are worth starting.

use std::iter::successors;

use super::claim::{Kind, Shape, Shortlist};
use super::graph::{Graph, Id, Links, Node};
use super::reach::{Ids, Reach};
use super::trail::{Mode, Trail};
use crate::explain::Technique;
use crate::explain::state::CandidateSet;
use crate::{CellSet, sorting};

/// The links that each pass follows, and the techniques of its cycles and its forcing chains.
const PASSES: [(Links, Technique, Option<Technique>); 3] = [
    (Links::X, Technique::XCycle, Some(Technique::XChain)),
    (Links::Y, Technique::YCycle, None),
    (Links::All, Technique::Cycle, Some(Technique::ForcingChain)),
];

pub fn search(graph: &Graph, trail: &mut Trail, shortlist: &mut Shortlist) {
    let pass = match graph.len() {
        0..=128 => pass::<2>,
        129..=256 => pass::<4>,
        _ => pass::<12>,
    };
    for (links, cycle, chain) in PASSES {
        let kind = |technique: Technique| Kind { technique, base: technique.base(), links };
        if shortlist.has_room(cycle.base(), 4) {
            pass(graph, kind(cycle), chain.map(kind), trail, shortlist);
        }
    }
}

/// Offers ever longer chains, until none could be kept. Ties go by the scale's order: by candidate,
/// and for each the cycles, the chain from true and the chain from false.
fn pass<const WORDS: usize>(
    graph: &Graph,
    cycle: Kind,
    chain: Option<Kind>,
    trail: &mut Trail,
    shortlist: &mut Shortlist,
) {
    let mut reach = Reach::<WORDS>::new(graph, cycle.links);
    let mut tried = Ids::<WORDS>::EMPTY;
    for size in (4..).step_by(2) {
        // A cycle can be two nodes smaller than the forcing chain that reveals it.
        if !shortlist.has_room(cycle.base, size - 2) || !reach.advance() {
            return;
        }
        let refuted = reach.refuted();
        if refuted == Ids::EMPTY {
            continue;
        }
        if let Some(chain) = chain.filter(|chain| shortlist.has_room(chain.base, size)) {
            for node in refuted.iter().map(Node::off).chain(reach.proved().map(Node::on)) {
                let order = 3 * usize::from(node.id) + 1 + usize::from(node.holds);
                shortlist.offer(graph, chain.claim(Shape::Reversal(node), size, order));
            }
        }
        for &start in &reach.inner {
            if !tried.contains(start) && reach.may_cycle(start, refuted) {
                tried.insert(start);
                cycles(graph, cycle, start, trail, shortlist);
            }
        }
    }
}

/// Offers the cycles that close along the breadth-first tree from `start`.
fn cycles(graph: &Graph, kind: Kind, start: Id, trail: &mut Trail, shortlist: &mut Shortlist) {
    trail.assume(graph, Node::on(start));
    trail.spread(graph, kind.links, Mode::Exhaustive, &mut graph.tallies.clone());
    // Each way back to the start, as the event of the last true node and the false node after it.
    let mut returns = Vec::new();
    for closing in graph.partners(start, kind.links) {
        for &last in graph.rivals(closing, kind.links.clears_cell()) {
            if let Some(event @ 1..) = trail.event_of(Node::on(last)) {
                let rivals = graph.rivals(last, kind.links.clears_cell());
                returns.push((event, rivals.iter().position(|&id| id == closing), last, closing));
            }
        }
    }
    sorting::sort(&mut returns);
    returns.dedup();
    let mut path = Vec::new();
    for (_, _, last, closing) in returns {
        path.clear();
        path.extend(successors(Some(Node::on(last)), |&node| trail.parents(graph, node).next()));
        if !shortlist.has_room(kind.base, path.len() + 1) {
            return;
        }
        if !path.contains(&Node::off(closing)) {
            path.push(Node::off(closing));
            let shape = Shape::Cycle { start, last, closing };
            let claim = kind.claim(shape, path.len(), 3 * usize::from(start));
            shortlist.offer_against(claim, graph.ids_of(&cycle_victims(graph, &path)));
        }
    }
}

/// The candidates outside a cycle's cells that see a true node and a false node of their digit.
pub fn cycle_victims(graph: &Graph, cycle: &[Node]) -> CandidateSet {
    let (mut seeing, mut cells) = ([CandidateSet::default(); 2], CellSet::EMPTY);
    for node in cycle {
        let candidate = graph.candidate(node.id);
        seeing[usize::from(node.holds)][candidate.digit] |= candidate.cell.peers();
        cells.insert(candidate.cell);
    }
    CandidateSet::from_fn(|digit| {
        (seeing[0][digit] & seeing[1][digit] & graph.source[digit]) - cells
    })
}
