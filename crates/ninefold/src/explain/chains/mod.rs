//! Chains: assume that a candidate is true or false, and see what follows.
//!
//! ```text
//! graph       the candidates and their links
//! trail       the consequences of one assumption: the search that every kind of chain shares
//! reach       the distances from all assumptions at once, which spare most trails
//! simple      chains and cycles that do not branch       ┐ each offers its finds,
//! branching   Nishio, static and dynamic forcing chains  ┘ as claims, to a shortlist
//! claim       a chain in outline, its rating, and the choice of the best
//! nested      patterns and chains used inside a chain
//! proof       a claim's branches, worked out only for the one that is taken
//! ```

mod branching;
mod claim;
mod graph;
mod nested;
mod proof;
mod reach;
mod simple;
mod trail;

use std::ops::ControlFlow;

use self::claim::Shortlist;
use self::graph::{Graph, Links};
use self::nested::Follower;
use self::trail::{Mode, Trail};
use super::board::Deduction;
use super::view::View;
use super::{Rating, Technique};
use crate::{Cancelled, DigitSet};

/// Asked before each search whether to go on.
pub(super) type Poll<'a, 'b> = &'a mut (dyn FnMut() -> ControlFlow<()> + 'b);

/// The chains that the scale compares with each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Simple,
    Nishio,
    Static,
    /// With nothing inside at depth 0, patterns at 1, and ever harder chains from 2 to 5.
    Dynamic(u8),
}

impl Family {
    /// The least rating of a chain of this family.
    pub fn base(self) -> Rating {
        match self {
            Self::Simple => Technique::XCycle.base(),
            Self::Nishio => Technique::Nishio.base(),
            Self::Static => Technique::CellForcingChains.base(),
            Self::Dynamic(depth) => Technique::DynamicChains.base().plus(5 * usize::from(depth)),
        }
    }

    fn links(self) -> Links {
        if self == Self::Nishio { Links::X } else { Links::All }
    }

    fn mode(self) -> Mode {
        match self {
            Self::Simple => Mode::Exhaustive,
            Self::Static => Mode::Static,
            Self::Nishio | Self::Dynamic(_) => Mode::Dynamic,
        }
    }
}

/// The search for chains, and the memory that it reuses from step to step.
#[derive(Clone, Default)]
pub(super) struct Chains {
    graph: Graph,
    trails: Vec<Trail>,
    follower: Follower,
    sets: Vec<u64>,
}

impl Chains {
    /// The best chain of a family. `digits` have changed since the family last found none.
    pub fn best(
        &mut self,
        view: &View,
        family: Family,
        digits: DigitSet,
        explain: bool,
        poll: Poll,
    ) -> Result<Option<Deduction>, Cancelled> {
        self.graph.rebuild(view);
        let mut shortlist = Shortlist::Best(None);
        self.search(view, family, digits, &mut shortlist, poll)?;
        let Shortlist::Best(Some(claim)) = shortlist else { return Ok(None) };
        Ok(Some(match claim.shape.conclusion().filter(|_| !explain) {
            Some(node) => proof::deduction(claim, proof::effect(&self.graph, node), Vec::new()),
            None => self.prove(view, family, claim, explain, poll)?.deduction,
        }))
    }

    fn search(
        &mut self,
        view: &View,
        family: Family,
        digits: DigitSet,
        shortlist: &mut Shortlist,
        poll: Poll,
    ) -> Result<(), Cancelled> {
        if poll().is_break() {
            return Err(Cancelled);
        }
        if family != Family::Simple {
            return self.search_branching(view, family, digits, shortlist, poll);
        }
        self.trails.resize_with(self.trails.len().max(1), Trail::default);
        simple::search(&self.graph, &mut self.trails[0], shortlist);
        Ok(())
    }
}
