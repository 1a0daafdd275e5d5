//! Chains that branch: Nishio, cell and house forcing chains, and dynamic forcing chains.

use super::claim::{Kind, Shape, Shortlist};
use super::family::Family;
use super::graph::{Graph, Id, Node};
use super::memory::Chains;
use super::nested::Rules;
use super::trail::{Event, Trail};
use crate::explain::Technique;
use crate::explain::view::View;
use crate::progress::Poll;
use crate::{Cancelled, DigitSet, sorting};

impl Chains {
    /// Nishio looks only at `digits`: the others have not changed since it last found nothing.
    pub(super) fn search_branching(
        &mut self,
        view: &View,
        family: Family,
        digits: DigitSet,
        shortlist: &mut Shortlist,
        poll: Poll,
    ) -> Result<(), Cancelled> {
        let Self { graph, trails, inner, sets } = self;
        let graph = &*graph;
        // A trail for each candidate true, and one more for whichever is being assumed false.
        let denial = graph.len();
        trails.resize_with(trails.len().max(denial + 1), Trail::default);
        let mut judge = Judge { graph, family, shortlist, sets, found: 0, common: Vec::new() };
        let rules = Rules { graph, view, family, links: family.links(), explain: false };
        let mut follow = |trail: &mut Trail, node| rules.follow(inner, node, trail, poll);
        let options = |id: Id| graph.members(graph.groups(id)[0]);

        if family == Family::Nishio {
            for id in graph.ids().filter(|&id| digits.contains(graph.candidate(id).digit)) {
                for node in [Node::on(id), Node::off(id)] {
                    follow(&mut trails[0], node)?;
                    judge.contradiction(&mut trails[0], node);
                }
            }
            return Ok(());
        }

        for id in graph.ids() {
            follow(&mut trails[usize::from(id)], Node::on(id))?;
        }
        // The scale's static chains pass over cells with two candidates, and so over any house whose
        // first place for a digit is in such a cell.
        let least_options = if family == Family::Static { 3 } else { 2 };
        for id in graph.ids().filter(|&id| options(id).len() >= least_options) {
            if family != Family::Static {
                judge.contradiction(&mut trails[usize::from(id)], Node::on(id));
                follow(&mut trails[denial], Node::off(id))?;
                judge.contradiction(&mut trails[denial], Node::off(id));
                if options(id).len() > 2 {
                    judge.agreement(trails, &[id, denial as Id], |node| Shape::EitherWay(node, id));
                }
            }
            let [cell, houses @ ..] = graph.groups(id);
            let from_here = houses
                .into_iter()
                .filter(|&house| matches!(graph.members(house), [first, _, ..] if *first == id));
            for group in from_here.chain((options(id).last() == Some(&id)).then_some(cell)) {
                judge.agreement(trails, graph.members(group), |node| Shape::Group(node, group));
            }
        }
        Ok(())
    }
}

/// Draws conclusions from trails, and offers them.
struct Judge<'a> {
    graph: &'a Graph,
    family: Family,
    shortlist: &'a mut Shortlist,
    sets: &'a mut Vec<u64>,
    /// How many chains have been offered.
    found: usize,
    common: Vec<Node>,
}

impl Judge<'_> {
    fn contradiction(&mut self, trail: &mut Trail, assumed: Node) {
        if let Some(Node { id, .. }) = trail.clash {
            trail.measure(self.graph, self.sets);
            let branches = [(&*trail, Node::on(id)), (&*trail, Node::off(id))];
            self.offer(Shape::Contradiction(assumed.opposite(), id), branches.into_iter());
        }
    }

    /// Offers each node that all the chosen trails reach.
    fn agreement(&mut self, trails: &mut [Trail], chosen: &[Id], shape: impl Fn(Node) -> Shape) {
        let mut common = std::mem::take(&mut self.common);
        common.clear();
        let index = |nth: usize| usize::from(chosen[nth]);
        let (first, second) = (&trails[index(0)], &trails[index(1)]);
        common.extend(first.nodes().filter(|&node| second.has(node)));
        for nth in 2..chosen.len() {
            common.retain(|&node| trails[index(nth)].has(node));
        }
        if !common.is_empty() {
            (0..chosen.len()).for_each(|nth| trails[index(nth)].measure(self.graph, self.sets));
        }
        for &node in &common {
            self.offer(shape(node), (0..chosen.len()).map(|nth| (&trails[index(nth)], node)));
        }
        self.common = common;
    }

    fn offer<'t>(
        &mut self,
        shape: Shape,
        branches: impl Iterator<Item = (&'t Trail, Node)> + Clone,
    ) {
        let base = self.family.base();
        let mut size = branches.clone().map(|(trail, end)| trail.size(end)).sum();
        if !self.shortlist.has_room(base, size) {
            return;
        }
        let technique = match (self.family, shape) {
            (Family::Nishio, _) => Technique::Nishio,
            (Family::Dynamic(0), _) => Technique::DynamicChains,
            (Family::Dynamic(1), _) => Technique::DynamicChainsPlus,
            (Family::Dynamic(_), _) => {
                size += inner_size(self.graph, branches);
                Technique::NestedChains
            }
            (_, Shape::Group(_, group)) if group.is_cell() => Technique::CellForcingChains,
            _ => Technique::HouseForcingChains,
        };
        self.found += 1;
        let kind = Kind { technique, base, links: self.family.links() };
        self.shortlist.offer(self.graph, kind.claim(shape, size, self.found));
    }
}

/// The sizes of the distinct chains inside some branches, added up.
fn inner_size<'t>(graph: &Graph, branches: impl Iterator<Item = (&'t Trail, Node)>) -> usize {
    let mut weights = Vec::new();
    for (trail, end) in branches {
        for (_, event) in trail.branch(graph, end) {
            if let Event::Inferred(index) = event {
                weights.push(trail.inferences[usize::from(index)].weight);
            }
        }
    }
    sorting::sort(&mut weights);
    weights.dedup();
    weights.iter().map(|&(_, size)| size).sum()
}
