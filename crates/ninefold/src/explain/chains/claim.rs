//! A claim, which is a chain without its branches; its rating; and the choice among claims.

use super::graph::{Graph, Group, Id, Links, Node};
use crate::explain::{Rating, Technique};
use crate::sorting;

/// Enough about a chain to find its branches again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// From `start` true to `last` true, which makes `closing` false and so `start` true again.
    Cycle { start: Id, last: Id, closing: Id },
    /// From the opposite of a node to the node.
    Reversal(Node),
    /// From the opposite of a node to a candidate both true and false.
    Contradiction(Node, Id),
    /// To a node, from a candidate true and from it false.
    EitherWay(Node, Id),
    /// To a node, from each member of a group.
    Group(Node, Group),
}

impl Shape {
    /// The node that it proves. A cycle proves none of its own.
    pub fn conclusion(self) -> Option<Node> {
        match self {
            Self::Cycle { .. } => None,
            Self::Reversal(node)
            | Self::Contradiction(node, _)
            | Self::EitherWay(node, _)
            | Self::Group(node, _) => Some(node),
        }
    }

    /// The first and last node of each branch.
    pub fn ends(self, graph: &Graph) -> Vec<(Node, Node)> {
        match self {
            Self::Cycle { start, last, .. } => vec![(Node::on(start), Node::on(last))],
            Self::Reversal(node) => vec![(node.opposite(), node)],
            Self::Contradiction(node, id) => {
                vec![(node.opposite(), Node::on(id)), (node.opposite(), Node::off(id))]
            }
            Self::EitherWay(node, id) => vec![(Node::on(id), node), (Node::off(id), node)],
            Self::Group(node, group) => {
                graph.members(group).iter().map(|&id| (Node::on(id), node)).collect()
            }
        }
    }
}

/// The tenths that a chain of this many nodes adds to its base rating: one for each of 4, 6, 8, 12,
/// 16, 24, 32 and so on that `size - 2` exceeds.
fn surcharge(size: usize) -> usize {
    match size.saturating_sub(3) {
        0..4 => 0,
        last => 2 * (last.ilog2() as usize - 2) + 1 + (last >> (last.ilog2() - 1) & 1),
    }
}

/// The order of preference among the chains of one family. The least is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub rating: Rating,
    loses_ties: bool,
    pub size: usize,
    form: u8,
    order: usize,
}

/// A chain that has been found. Its branches are worked out only if it is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Claim {
    pub rank: Rank,
    pub technique: Technique,
    pub links: Links,
    pub shape: Shape,
}

/// What the chains of one search have in common.
#[derive(Clone, Copy)]
pub struct Kind {
    pub technique: Technique,
    /// The rating of the shortest.
    pub base: Rating,
    pub links: Links,
}

impl Kind {
    /// `order` is the chain's place in the order in which the scale comes upon them.
    pub fn claim(self, shape: Shape, size: usize, order: usize) -> Claim {
        let Self { technique, base, links } = self;
        let rating = base.plus(surcharge(size));
        // The scale adds tenths in binary floating point, where these sums come out a little low.
        let wins_ties =
            technique == Technique::XChain && matches!(rating.tenths(), 67 | 69 | 72 | 74);
        let form = match shape {
            Shape::EitherWay(..) => 0,
            Shape::Cycle { .. } | Shape::Reversal(_) => 1 + links as u8,
            Shape::Group(_, group) => 4 + u8::from(!group.is_cell()),
            Shape::Contradiction(..) => 6,
        };
        let rank = Rank { rating, loses_ties: !wins_ties, size, form, order };
        Claim { rank, technique, links, shape }
    }
}

/// The best chains offered so far.
pub enum Shortlist {
    /// The one best, for a step.
    Best(Option<Claim>),
    /// The best against each candidate, for use inside another chain.
    Each(Vec<Option<Claim>>),
}

impl Shortlist {
    /// Whether a chain of this base rating and size might yet be kept.
    pub fn has_room(&self, base: Rating, size: usize) -> bool {
        match self {
            Self::Best(Some(Claim { rank, .. })) => {
                (base.plus(surcharge(size)), size) <= (rank.rating, rank.size)
            }
            _ => true,
        }
    }

    /// The distinct chains kept, the best first.
    pub fn into_claims(self) -> Vec<Claim> {
        let mut claims: Vec<Claim> = match self {
            Self::Best(best) => best.into_iter().collect(),
            Self::Each(bests) => bests.into_iter().flatten().collect(),
        };
        sorting::sort_by_key(&mut claims, |claim| claim.rank);
        claims.dedup();
        claims
    }

    /// Offers a chain that proves a node.
    pub fn offer(&mut self, graph: &Graph, claim: Claim) {
        match claim.shape.conclusion() {
            Some(Node { id, holds: true }) => {
                let cell = graph.members(graph.groups(id)[0]).iter().copied();
                self.offer_against(claim, cell.filter(|&other| other != id));
            }
            Some(Node { id, holds: false }) => self.offer_against(claim, [id]),
            None => {}
        }
    }

    /// Offers a chain that removes these candidates. With none, it is ignored.
    pub fn offer_against(&mut self, claim: Claim, victims: impl IntoIterator<Item = Id>) {
        for id in victims {
            let best = match self {
                Self::Best(best) => best,
                Self::Each(bests) => &mut bests[usize::from(id)],
            };
            if best.is_none_or(|best| claim.rank < best.rank) {
                *best = Some(claim);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_surcharge_rises_after_each_size_of_the_scale() {
        let sizes = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514];
        for (tenths, size) in sizes.into_iter().enumerate() {
            assert_eq!((super::surcharge(size), super::surcharge(size + 1)), (tenths, tenths + 1));
        }
    }
}
