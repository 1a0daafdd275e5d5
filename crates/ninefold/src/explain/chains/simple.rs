//! Chains that do not branch: forcing chains and cycles.
//!
//! A forcing chain's size is a shortest distance, so all assumptions are followed at once, one bit
//! each. What a cycle removes depends on its very path, which only the ordered search gives. But
//! whatever it removes also has a forcing chain round that cycle, so the bits show the few places
//! where that search is worth starting.

use super::claim::{Claim, Shape, Shortlist};
use super::graph::{Graph, Id, Node};
use super::trail::{Links, Mode, Trail};
use crate::CellSet;
use crate::explain::Technique;
use crate::explain::board::CandidateSet;

/// The links that a pass follows, and the techniques of its cycles and its forcing chains.
type Pass = (Links, Technique, Option<Technique>);

const PASSES: [Pass; 3] = [
    (Links::X, Technique::XCycle, Some(Technique::XChain)),
    (Links::Y, Technique::YCycle, None),
    (Links::All, Technique::Cycle, Some(Technique::ForcingChain)),
];

pub fn search(graph: &Graph, trail: &mut Trail, shortlist: &mut Shortlist) {
    for pass in PASSES {
        if shortlist.has_room(pass.1.base(), 4) {
            match graph.len() {
                0..=128 => Reach::<2>::new(graph, pass.0).search(pass, trail, shortlist),
                129..=256 => Reach::<4>::new(graph, pass.0).search(pass, trail, shortlist),
                _ => Reach::<12>::new(graph, pass.0).search(pass, trail, shortlist),
            }
        }
    }
}

/// A set of candidates, by number.
#[derive(Clone, Copy, PartialEq)]
struct Ids<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Ids<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);

    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn insert(&mut self, id: Id) {
        self.0[usize::from(id) / 64 % WORDS] |= 1 << (id % 64);
    }

    fn iter(self) -> impl Iterator<Item = Id> {
        (0..).step_by(64).zip(self.0).flat_map(|(first, mut word): (Id, u64)| {
            std::iter::from_fn(move || {
                let bit = (word != 0).then(|| word.trailing_zeros() as Id)?;
                word &= word - 1;
                Some(first + bit)
            })
        })
    }

    fn contains(&self, id: Id) -> bool {
        self.0[usize::from(id) / 64 % WORDS] >> (id % 64) & 1 == 1
    }
}

/// The candidates that are a pair with this one in some group, so that one of the two is true.
fn partners(graph: &Graph, links: Links, id: Id) -> impl Iterator<Item = Id> {
    let groups = graph.groups(id);
    links.forcing_groups().filter_map(move |kind| graph.partner(id, groups[kind]))
}

/// For each candidate, the candidates that if true would make it true or false within some distance.
/// Only one with a partner can be inside a chain, so the others are left empty.
struct Reach<'a, const WORDS: usize> {
    graph: &'a Graph,
    /// The candidates that have a partner.
    inner: Vec<Id>,
    /// If the first is false, the second is true.
    strong: Vec<(Id, Id)>,
    /// If the first is true, the second is false.
    weak: Vec<(Id, Id)>,
    rivals: Vec<Ids<WORDS>>,
    on: Vec<Ids<WORDS>>,
    off: Vec<Ids<WORDS>>,
}

impl<'a, const WORDS: usize> Reach<'a, WORDS> {
    fn new(graph: &'a Graph, links: Links) -> Self {
        let (mut strong, mut count) = (vec![(0, 0); 4 * graph.len() + 1], 0);
        let (mut inner, mut inner_count) = (vec![0; graph.len() + 1], 0);
        let mut is_inner = vec![false; graph.len()];
        // Which entries are kept is unpredictable, so each is written and the count moves or not.
        for id in graph.ids() {
            let before = count;
            for &group in &graph.groups(id)[links.forcing_groups()] {
                let partner = graph.partner(id, group);
                strong[count] = (id, partner.unwrap_or(id));
                count += usize::from(partner.is_some());
            }
            is_inner[usize::from(id)] = count > before;
            inner[inner_count] = id;
            inner_count += usize::from(count > before);
        }
        strong.truncate(count);
        inner.truncate(inner_count);

        let (mut weak, mut count) = (vec![(0, 0); 28 * inner.len() + 1], 0);
        let mut rivals = vec![Ids::<WORDS>::EMPTY; graph.len()];
        for &id in &inner {
            for &rival in graph.rivals(id, links.clears_cell()) {
                rivals[usize::from(id)].insert(rival);
                weak[count] = (id, rival);
                count += usize::from(is_inner[usize::from(rival)]);
            }
        }
        weak.truncate(count);
        let (on, off) = (vec![Ids::EMPTY; graph.len()], rivals.clone());
        Self { graph, inner, strong, weak, rivals, on, off }
    }

    /// Goes two links further, and says whether that reached anything new.
    fn advance(&mut self) -> bool {
        let (on, off) = (&mut self.on[..], &mut self.off[..]);
        let mut news = Ids::<WORDS>::EMPTY;
        for &(from, to) in &self.strong {
            let (old, new) = (on[usize::from(to)], off[usize::from(from)]);
            news = news.or(Ids(std::array::from_fn(|word| new.0[word] & !old.0[word])));
            on[usize::from(to)] = old.or(new);
        }
        for &(from, to) in &self.weak {
            off[usize::from(to)] = off[usize::from(to)].or(on[usize::from(from)]);
        }
        news != Ids::EMPTY
    }

    fn search(mut self, (links, cycle, chain): Pass, trail: &mut Trail, shortlist: &mut Shortlist) {
        let graph = self.graph;
        let mut tried = Ids::<WORDS>::EMPTY;
        let mut size = 4;
        // A cycle can be two nodes smaller than the forcing chain that gives it away.
        while shortlist.has_room(cycle.base(), size - 2) && self.advance() {
            let refuted = self
                .inner
                .iter()
                .map(|&id| usize::from(id))
                .fold(Ids::EMPTY, |all, id| all.or(self.on[id].and(self.rivals[id])));
            if refuted != Ids::EMPTY {
                if let Some(chain) = chain.filter(|chain| shortlist.has_room(chain.base(), size)) {
                    let proved = self
                        .strong
                        .iter()
                        .filter(|&&(id, partner)| self.on[usize::from(id)].contains(partner));
                    for node in
                        refuted.iter().map(Node::off).chain(proved.map(|&(id, _)| Node::on(id)))
                    {
                        let order = 3 * usize::from(node.id) + 1 + usize::from(node.holds);
                        shortlist.offer(
                            graph,
                            Claim::new(
                                chain,
                                chain.base(),
                                links,
                                Shape::Reversal(node),
                                size,
                                order,
                            ),
                        );
                    }
                }
                for &start in &self.inner {
                    if !tried.contains(start) && self.may_cycle(links, start, refuted) {
                        tried.insert(start);
                        cycles(graph, links, cycle, start, trail, shortlist);
                    }
                }
            }
            size += 2;
        }
    }

    /// Whether a cycle through `start` could remove a refuted candidate. The cycle's true nodes lead
    /// to `start` and follow from it, and each of its false nodes is a partner of one of those.
    fn may_cycle(&self, links: Links, start: Id, refuted: Ids<WORDS>) -> bool {
        let leading = self.on[usize::from(start)];
        let victims = refuted.and(leading).and(self.off[usize::from(start)]);
        if victims == Ids::EMPTY {
            return false;
        }
        let (mut seeing_true, mut seeing_false) = (Ids::EMPTY, Ids::EMPTY);
        for id in leading.iter().filter(|&id| self.on[usize::from(id)].contains(start)) {
            seeing_true = self.rivals[usize::from(id)].or(seeing_true);
            for partner in partners(self.graph, links, id) {
                seeing_false = self.rivals[usize::from(partner)].or(seeing_false);
            }
        }
        victims.and(seeing_true).and(seeing_false) != Ids::EMPTY
    }
}

/// Offers the cycles that close along the breadth-first tree from `start`.
fn cycles(
    graph: &Graph,
    links: Links,
    technique: Technique,
    start: Id,
    trail: &mut Trail,
    shortlist: &mut Shortlist,
) {
    trail.assume(graph, Node::on(start));
    trail.spread(graph, links, Mode::Exhaustive, &mut graph.tallies.clone());
    let closers: Vec<Id> = partners(graph, links, start).collect();
    let mut path = Vec::new();
    for last in trail.events[1..].iter().filter_map(|event| event.truth()) {
        for &closing in
            graph.rivals(last, links.clears_cell()).iter().filter(|id| closers.contains(id))
        {
            path.clear();
            path.extend(std::iter::successors(Some(Node::on(last)), |&node| {
                trail.parents(graph, node).next()
            }));
            if !shortlist.has_room(technique.base(), path.len() + 1) {
                return;
            }
            if !path.contains(&Node::off(closing)) {
                path.push(Node::off(closing));
                let shape = Shape::Cycle { start, last, closing };
                let claim = Claim::new(
                    technique,
                    technique.base(),
                    links,
                    shape,
                    path.len(),
                    3 * usize::from(start),
                );
                shortlist.offer_against(claim, graph.ids_of(&cycle_victims(graph, &path)));
            }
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
