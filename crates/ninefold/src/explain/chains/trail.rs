//! The implication search that all chains share: what follows from one assumption, and why.
//!
//! The search is breadth first, and a node keeps the first reason found for it. Each false node
//! points at an *event*, and each event at the false nodes that it needed:
//!
//! ```text
//! Assumed(a) ──► b false ──► Forced(c) ──► d false ─┬─► Forced(f) ──► ...
//!            └─► e false ───────────────────────────┘
//! ```

use super::graph::{Graph, Group, Id, Links, MEMBER, Node};
use crate::explain::Step;
use crate::explain::state::CandidateSet;
use crate::sorting;

/// How a search treats what it has derived.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// The grid stays as it is, and the search goes on past contradictions.
    Exhaustive,
    /// The grid stays as it is, and a contradiction ends the search.
    Static,
    /// False candidates are struck from the grid, and a contradiction ends the search.
    Dynamic,
}

#[derive(Clone, Copy)]
pub enum Event {
    Assumed(Node),
    /// A candidate is true, as the rest of a group is false.
    Forced(Id, Group),
    /// A step inside the chain, as an index into the trail's inferences.
    Inferred(u16),
}

impl Event {
    /// The candidate that it makes true.
    pub fn truth(self) -> Option<Id> {
        match self {
            Self::Assumed(Node { id, holds: true }) | Self::Forced(id, _) => Some(id),
            _ => None,
        }
    }
}

/// A pattern or a chain that an assumption has made possible.
#[derive(Clone)]
pub struct Inference {
    /// The candidates whose absence it may rest on.
    pub span: CandidateSet,
    /// Those of them that the trail has made false.
    pub needs: Vec<Id>,
    /// What tells an inner chain from others, and its size. A pattern's size is 0.
    pub weight: (u64, usize),
    pub step: Option<Box<Step>>,
}

const UNKNOWN: u16 = u16::MAX;

#[derive(Clone, Default)]
pub struct Trail {
    pub events: Vec<Event>,
    pub inferences: Vec<Inference>,
    /// The node that contradicted an earlier one, and so ended the search.
    pub clash: Option<Node>,
    /// For each candidate, the events that made it false and true. One more entry, always true,
    /// stands for "no candidate" and saves the search a branch.
    why: Vec<[u16; 2]>,
    /// The first `false_count` are the false candidates in order.
    falses: Vec<Id>,
    false_count: usize,
    /// How many of the events and of the false candidates have been followed up.
    handled: (usize, usize),
    /// For each event, the number of nodes that it rests on. Empty until measured.
    sizes: Vec<u16>,
}

impl Trail {
    pub fn assume(&mut self, graph: &Graph, node: Node) {
        self.events.clear();
        self.inferences.clear();
        self.sizes.clear();
        self.why.clear();
        self.why.resize(graph.len(), [UNKNOWN; 2]);
        self.why.push([UNKNOWN, 0]);
        self.falses.resize(graph.len() + 1, 0);
        self.events.push(Event::Assumed(node));
        self.why[usize::from(node.id)][usize::from(node.holds)] = 0;
        self.falses[0] = node.id;
        (self.false_count, self.handled, self.clash) = (usize::from(!node.holds), (0, 0), None);
    }

    /// Follows implications until there are no more. True nodes are followed up before false ones.
    pub fn spread(
        &mut self,
        graph: &Graph,
        links: Links,
        mode: Mode,
        tallies: &mut [u16; Group::COUNT],
    ) {
        let Self { events, why, falses, .. } = self;
        let (why, falses) = (&mut why[..], &mut falses[..]);
        let (mut count, (mut next_event, mut next_false)) = (self.false_count, self.handled);
        let nobody = why.len() - 1;
        self.clash = 'search: loop {
            while let Some(event) = events.get(next_event) {
                for &rival in
                    event.truth().map_or(&[][..], |id| graph.rivals(id, links.clears_cell()))
                {
                    let [made_false, made_true] = &mut why[usize::from(rival)];
                    let is_new = *made_false == UNKNOWN;
                    *made_false = (*made_false).min(next_event as u16);
                    if mode != Mode::Exhaustive && *made_true != UNKNOWN {
                        break 'search Some(Node::off(rival));
                    }
                    falses[count] = rival;
                    count += usize::from(is_new);
                }
                next_event += 1;
            }
            if next_false == count {
                break None;
            }
            let struck = falses[next_false];
            next_false += 1;
            for &group in &graph.groups(struck)[links.forcing_groups()] {
                let rest = tallies[group.index()] - (MEMBER + struck);
                if mode == Mode::Dynamic {
                    tallies[group.index()] = rest;
                }
                let last = rest.wrapping_sub(MEMBER);
                let [made_false, made_true] = &mut why[usize::from(last).min(nobody)];
                if *made_true == UNKNOWN {
                    *made_true = events.len() as u16;
                    events.push(Event::Forced(last, group));
                    if mode != Mode::Exhaustive && *made_false != UNKNOWN {
                        break 'search Some(Node::on(last));
                    }
                }
            }
        };
        (self.false_count, self.handled) = (count, (next_event, next_false));
    }

    /// Makes candidates false by an inference, and says whether any of them was not false already.
    pub fn infer(&mut self, inference: Inference, victims: &[Id]) -> bool {
        let before = self.false_count;
        for &id in victims {
            if self.event_of(Node::off(id)).is_none() {
                self.why[usize::from(id)][0] = self.events.len() as u16;
                self.falses[self.false_count] = id;
                self.false_count += 1;
            }
        }
        if self.false_count > before {
            self.events.push(Event::Inferred(self.inferences.len() as u16));
            self.inferences.push(inference);
        }
        self.false_count > before
    }

    pub fn falses(&self) -> &[Id] {
        &self.falses[..self.false_count]
    }

    /// What has been derived short of a clash: the true nodes in order, then the false.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        let trues = self.events.iter().filter_map(|event| event.truth().map(Node::on));
        trues
            .filter(|&node| Some(node) != self.clash)
            .chain(self.falses().iter().map(|&id| Node::off(id)))
    }

    /// Whether this is one of the [`nodes`](Self::nodes).
    pub fn has(&self, node: Node) -> bool {
        self.event_of(node).is_some() & (Some(node) != self.clash)
    }

    /// The index of the event that gave a node.
    pub fn event_of(&self, node: Node) -> Option<usize> {
        Some(self.cause(node)).filter(|&event| event != usize::from(UNKNOWN))
    }

    fn cause(&self, node: Node) -> usize {
        usize::from(self.why[usize::from(node.id)][usize::from(node.holds)])
    }

    /// The false candidates that an event needed.
    pub fn needs<'a>(&'a self, graph: &'a Graph, event: Event) -> impl Iterator<Item = Id> {
        let ids = match event {
            Event::Assumed(_) => &[],
            Event::Forced(_, group) => graph.members(group),
            Event::Inferred(index) => &self.inferences[usize::from(index)].needs[..],
        };
        ids.iter().copied().filter(move |&id| Some(id) != event.truth())
    }

    /// Works out every [`size`](Self::size), unless that is done already.
    pub fn measure(&mut self, graph: &Graph, sets: &mut Vec<u64>) {
        if !self.sizes.is_empty() {
            return;
        }
        // For each event, a bit for every false candidate that it rests on, and for every true one.
        let words = (graph.len() + self.events.len()).div_ceil(64);
        sets.clear();
        sets.resize(words * self.events.len(), 0);
        let mut sizes = std::mem::take(&mut self.sizes);
        for (index, &event) in self.events.iter().enumerate() {
            let (earlier, rest) = sets.split_at_mut(index * words);
            let set = &mut rest[..words];
            for id in self.needs(graph, event) {
                let parent = &earlier[self.cause(Node::off(id)) * words..][..words];
                set.iter_mut().zip(parent).for_each(|(word, parent)| *word |= parent);
                set[usize::from(id) / 64] |= 1 << (id % 64);
            }
            let own = graph.len() + index;
            set[own / 64] |= u64::from(event.truth().is_some()) << (own % 64);
            sizes.push(set.iter().map(|word| word.count_ones() as u16).sum());
        }
        self.sizes = sizes;
    }

    /// The number of nodes in the branch that ends with this one. The trail must have been measured.
    pub fn size(&self, node: Node) -> usize {
        usize::from(self.sizes[self.cause(node)]) + usize::from(!node.holds)
    }

    /// The nodes on which this one rests, and itself, each with its event and after those it needs.
    pub fn branch(&self, graph: &Graph, end: Node) -> Vec<(Node, Event)> {
        let (mut nodes, mut next) = (vec![end], 0);
        while let Some(&node) = nodes.get(next) {
            for parent in self.parents(graph, node) {
                if !nodes.contains(&parent) {
                    nodes.push(parent);
                }
            }
            next += 1;
        }
        sorting::sort_by_key(&mut nodes, |&node| (self.cause(node), !node.holds, node.id));
        nodes.into_iter().map(|node| (node, self.events[self.cause(node)])).collect()
    }

    /// The nodes from which this one follows directly.
    pub fn parents<'a>(&'a self, graph: &'a Graph, node: Node) -> impl Iterator<Item = Node> {
        let event = self.events[self.cause(node)];
        let truth = event.truth().filter(|_| !node.holds);
        let needs = self.needs(graph, event).take_while(move |_| truth.is_none());
        truth.map(Node::on).into_iter().chain(needs.map(Node::off))
    }
}
