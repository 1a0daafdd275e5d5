//! Alternating inference chains: strong links, each of whose ends rules out the start of the next.
//! If the first statement is false the last is true, so whatever both rule out can go.
//!
//! The kinds differ only in the links that they may use.

use super::links;
use super::shortest::Shortest;
use crate::explain::extent::{chain_victims, rivals};
use crate::explain::state::CandidateSet;
use crate::explain::survey::Survey;
use crate::explain::{ChainNode, StrongLink, Technique};
use crate::{Cell, Digit};

/// Chains and rings on one digit.
pub fn x_chains(survey: &mut Survey) {
    let name = |is_ring| if is_ring { Technique::XCycle } else { Technique::XChain };
    for digit in Digit::all() {
        search(survey, links::pairs(survey, digit), 2, name);
    }
}

/// Chains and rings of cells with two candidates. Two such cells would be a naked pair.
pub fn xy_chains(survey: &mut Survey) {
    search(survey, links::cells(survey), 3, |_| Technique::XyChain);
}

/// Chains and rings of any links between candidates and groups.
pub fn mixed(survey: &mut Survey) {
    search(survey, plain_links(survey), 2, |_| Technique::Aic);
}

/// The same, through almost locked sets too.
pub fn through_sets(survey: &mut Survey) {
    let mut links = plain_links(survey);
    for set in links::sets(survey).iter().filter(|set| set.cells.len() > 1) {
        // A digit that nothing outside sees leads nowhere.
        let is_seen = |digit: &Digit| !set.seers[digit.index()].is_empty();
        for from in set.digits.iter().filter(is_seen) {
            let others = (set.digits - from.into()).iter().filter(is_seen);
            links.extend(others.map(|to| set.link(from, to)));
        }
    }
    search(survey, links, 2, |_| Technique::Aic);
}

fn plain_links(survey: &Survey) -> Vec<StrongLink> {
    let mut links = links::cells(survey);
    links.extend(Digit::all().flat_map(|digit| links::pairs(survey, digit)));
    links.extend(Digit::all().flat_map(|digit| links::groups(survey, digit)));
    links
}

/// The ends of some strong links, numbered.
struct Graph {
    links: Vec<StrongLink>,
    nodes: Vec<ChainNode>,
    /// For each node, the candidates of the position that it rules out.
    rivals: Vec<CandidateSet>,
    /// For each node, the nodes that it rules out.
    weak: Vec<Vec<usize>>,
    /// For each node, those that are true if it is false, each with its link.
    strong: Vec<Vec<(usize, usize)>>,
}

impl Graph {
    /// Of two links with the same ends, the earlier is used.
    fn new(survey: &Survey, links: Vec<StrongLink>) -> Self {
        let (mut nodes, mut strong) = (Vec::<ChainNode>::new(), Vec::<Vec<_>>::new());
        // Most nodes are soon found among those that start in the same cell.
        let mut by_cell = vec![Vec::<usize>::new(); 81];
        for (index, link) in links.iter().enumerate() {
            let [from, to] = [link.from, link.to].map(|node| {
                let known = &mut by_cell[node.cells.first().map_or(0, Cell::index)];
                known.iter().copied().find(|&at| nodes[at] == node).unwrap_or_else(|| {
                    known.push(nodes.len());
                    nodes.push(node);
                    strong.push(Vec::new());
                    nodes.len() - 1
                })
            });
            strong[from].push((to, index));
        }
        let remaining = survey.remaining();
        let rivals: Vec<_> = nodes.iter().map(|&node| rivals(node) & remaining).collect();
        let ruled_out = |rivals: &CandidateSet| {
            let is_rival =
                |&other: &usize| nodes[other].cells.is_subset(rivals[nodes[other].digit]);
            (0..nodes.len()).filter(is_rival).collect()
        };
        Self { weak: rivals.iter().map(ruled_out).collect(), links, nodes, rivals, strong }
    }

    /// Whether some candidate is ruled out by both.
    fn share_a_rival(&self, a: usize, b: usize) -> bool {
        !(self.rivals[a] & self.rivals[b]).is_empty()
    }

    /// Whether some candidate is part of both.
    fn overlap(&self, a: usize, b: usize) -> bool {
        let (a, b) = (self.nodes[a], self.nodes[b]);
        a.digit == b.digit && !(a.cells & b.cells).is_empty()
    }

    fn rules_out(&self, a: usize, b: usize) -> bool {
        self.nodes[b].cells.is_subset(self.rivals[a][self.nodes[b].digit])
    }
}

/// A node that is true if the start is false.
#[derive(Clone, Copy)]
struct Reached {
    node: usize,
    /// The link that makes it true, and that link's first node.
    link: usize,
    from: usize,
    /// Where in the queue the link before that one ends.
    before: Option<usize>,
}

/// Such a ring is sound, but it seems to undo its own argument.
fn removes_own_node(survey: &Survey, ring: &[StrongLink]) -> bool {
    let victims = chain_victims(survey, ring, true);
    let mut nodes = ring.iter().flat_map(|link| [link.from, link.to]);
    nodes.any(|node| !(victims[node.digit] & node.cells).is_empty())
}

/// Goes breadth first from each node being false, so that each chain is the shortest between its ends.
fn search(
    survey: &mut Survey,
    links: Vec<StrongLink>,
    fewest_links: usize,
    name: fn(bool) -> Technique,
) {
    if links.len() < 2 * fewest_links {
        return;
    }
    let graph = Graph::new(survey, links);
    let count = graph.nodes.len();
    let mut shortest = Shortest::new();
    let (mut queue, mut chain, mut passed) = (Vec::<Reached>::new(), Vec::new(), Vec::new());
    // The start for which each node was last found false, and true.
    let (mut is_false, mut is_true) = (vec![usize::MAX; count], vec![usize::MAX; count]);
    for start in 0..count {
        queue.clear();
        let mut deny = |from: usize, before, queue: &mut Vec<Reached>| {
            if std::mem::replace(&mut is_false[from], start) != start {
                for &(node, link) in &graph.strong[from] {
                    if std::mem::replace(&mut is_true[node], start) != start {
                        queue.push(Reached { node, link, from, before });
                    }
                }
            }
        };
        deny(start, None, &mut queue);
        let mut next = 0;
        while let Some(&Reached { node: end, .. }) = queue.get(next) {
            graph.weak[end].iter().for_each(|&from| deny(from, Some(next), &mut queue));
            survey.work += 4 + graph.weak[end].len();
            let is_ring = graph.rules_out(end, start);
            if is_ring || graph.share_a_rival(start, end) {
                chain.clear();
                passed.clear();
                for it in std::iter::successors(Some(queue[next]), |it| Some(queue[it.before?])) {
                    chain.push(graph.links[it.link]);
                    passed.extend([it.node, it.from]);
                }
                // A chain that uses a candidate twice is hard to follow. Only its ends may meet.
                let inner = &passed[usize::from(start == end)..];
                let crosses = (1..inner.len())
                    .any(|at| inner[..at].iter().any(|&earlier| graph.overlap(earlier, inner[at])));
                if chain.len() >= fewest_links && !crosses {
                    chain.reverse();
                    survey.work += 100;
                    if !(is_ring && removes_own_node(survey, &chain)) {
                        shortest.offer(survey, &chain, is_ring);
                    }
                }
            }
            next += 1;
        }
    }
    shortest.finish(survey, name);
}
