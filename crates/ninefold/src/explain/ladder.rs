//! Ladders: which techniques are tried, and in what order.
//!
//! A [`Technique`] is only a name until a ladder has a rung for it. Ratings, and so seeded puzzles,
//! come from [`EXPLAINER`], which therefore never changes. Any other technique needs another ladder.

use super::chains::Family;
use super::patterns::{
    aligned, bug, fish, hidden_sets, locked, naked_sets, singles, unique_loops, wings,
};
use super::state::Deduction;
use super::view::{Changes, View};
use super::{Rating, Technique, Technique::*};

/// The rungs in the order tried. Full houses and hidden singles always come before them, and brute
/// force after.
pub type Ladder = &'static [Rung];

/// The Sudoku Explainer 1.2.1 scale. The least ratings of its rungs ascend.
pub const EXPLAINER: Ladder = &[
    pattern(&[DirectPointing], |view, changes| locked::direct(view, changes.digits)),
    pattern(&[DirectHiddenPair], |view, changes| hidden_sets::direct(view, changes, 2)),
    pattern(&[NakedSingle], |view, _| singles::naked(view)),
    pattern(&[DirectHiddenTriple], |view, changes| hidden_sets::direct(view, changes, 3)),
    pattern(&[Pointing, Claiming], |view, changes| locked::each(view, changes.digits, Some)),
    pattern(&[NakedPair], |view, changes| naked_sets::each(view, changes, 2, Some)),
    pattern(&[XWing], |view, changes| fish::each(view, changes.digits, 2, Some)),
    pattern(&[HiddenPair], |view, changes| hidden_sets::each(view, changes, 2, Some)),
    pattern(&[NakedTriple], |view, changes| naked_sets::each(view, changes, 3, Some)),
    pattern(&[Swordfish], |view, changes| fish::each(view, changes.digits, 3, Some)),
    pattern(&[HiddenTriple], |view, changes| hidden_sets::each(view, changes, 3, Some)),
    pattern(&[XyWing], |view, _| wings::xy(view)),
    pattern(&[XyzWing], |view, _| wings::xyz(view)),
    pattern(&[UniqueRectangle, UniqueLoop], |view, _| unique_loops::find(view)),
    pattern(&[NakedQuad], |view, changes| naked_sets::each(view, changes, 4, Some)),
    pattern(&[Jellyfish], |view, changes| fish::each(view, changes.digits, 4, Some)),
    pattern(&[HiddenQuad], |view, changes| hidden_sets::each(view, changes, 4, Some)),
    pattern(&[Bug], |view, _| bug::find(view)),
    pattern(&[AlignedPairExclusion], |view, changes| aligned::pair(view, changes.cells)),
    chains(&[XCycle, YCycle, XChain, Cycle, ForcingChain], Family::Simple),
    pattern(&[AlignedTripleExclusion], |view, changes| aligned::triple(view, changes.cells)),
    chains(&[Nishio], Family::Nishio),
    chains(&[CellForcingChains, HouseForcingChains], Family::Static),
    chains(&[DynamicChains], Family::Dynamic(0)),
    chains(&[DynamicChainsPlus], Family::Dynamic(1)),
    chains(&[NestedChains], Family::Dynamic(2)),
    chains(&[NestedChains], Family::Dynamic(3)),
    chains(&[NestedChains], Family::Dynamic(4)),
    chains(&[NestedChains], Family::Dynamic(5)),
];

/// One search, and the techniques of the steps that it can find, easiest first.
pub struct Rung {
    techniques: &'static [Technique],
    pub finder: Finder,
}

#[derive(Clone, Copy)]
pub enum Finder {
    Pattern(FindPattern),
    Chains(Family),
}

type FindPattern = fn(&View, Changes) -> Option<Deduction>;

const fn pattern(techniques: &'static [Technique], find: FindPattern) -> Rung {
    Rung { techniques, finder: Finder::Pattern(find) }
}

const fn chains(techniques: &'static [Technique], family: Family) -> Rung {
    Rung { techniques, finder: Finder::Chains(family) }
}

impl Rung {
    pub fn least_rating(&self) -> Rating {
        match self.finder {
            Finder::Pattern(_) => self.techniques[0].base(),
            Finder::Chains(family) => family.base(),
        }
    }
}

impl Technique {
    /// Whether the Sudoku Explainer 1.2.1 scale has it. Only such a technique bears on a rating.
    pub fn is_on_scale(self) -> bool {
        matches!(self, FullHouse | HiddenSingle | BruteForce)
            || EXPLAINER.iter().any(|rung| rung.techniques.contains(&self))
    }
}
