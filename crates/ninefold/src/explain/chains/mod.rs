//! Chains: assume that a candidate is true or false, and see what follows.
//!
//! ```text
//! family      the kinds of chain, and the rules that each follows
//! graph       the candidates and their links
//! trail       the consequences of one assumption: the search that every kind of chain shares
//! reach       the distances from all assumptions at once, which spare most trails
//! simple      chains and cycles that do not branch       ┐ each offers its finds,
//! branching   Nishio, static and dynamic forcing chains  ┘ as claims, to a shortlist
//! claim       a chain without its branches, its rating, and the choice of the best
//! nested      patterns and chains used inside a chain, which makes the search recursive
//! memory      the buffers that are reused from step to step
//! proof       a claim's branches, worked out only for the one that is taken
//! ```

mod branching;
mod claim;
mod family;
mod graph;
mod memory;
mod nested;
mod proof;
mod reach;
mod simple;
mod trail;

use self::claim::Shortlist;
pub use self::family::Family;
pub use self::memory::Chains;
use self::trail::Trail;
use super::state::Deduction;
use super::view::View;
use crate::progress::{Poll, go_on};
use crate::{Cancelled, DigitSet};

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

    /// The best few chains of a family, each against other candidates, with their branches.
    pub fn several(
        &mut self,
        view: &View,
        family: Family,
        most: usize,
        poll: Poll,
    ) -> Result<Vec<Deduction>, Cancelled> {
        self.graph.rebuild(view);
        let mut shortlist = Shortlist::Each(vec![None; self.graph.len()]);
        self.search(view, family, DigitSet::ALL, &mut shortlist, poll)?;
        let claims = shortlist.into_claims().into_iter().take(most);
        claims.map(|claim| Ok(self.prove(view, family, claim, true, poll)?.deduction)).collect()
    }

    fn search(
        &mut self,
        view: &View,
        family: Family,
        digits: DigitSet,
        shortlist: &mut Shortlist,
        poll: Poll,
    ) -> Result<(), Cancelled> {
        go_on(poll())?;
        if family != Family::Simple {
            return self.search_branching(view, family, digits, shortlist, poll);
        }
        self.trails.resize_with(self.trails.len().max(1), Trail::default);
        simple::search(&self.graph, &mut self.trails[0], shortlist);
        Ok(())
    }
}
