//! Sudoku Explainer's ladder. Ratings, and so seeded puzzles, come from it, so it never changes.

use self::Rung::{Chains, Pattern};
use super::chains::Family;
use super::patterns::{
    aligned, bug, fish, hidden_sets, locked, naked_sets, singles, unique_loops, wings,
};
use super::state::Deduction;
use super::view::{Changes, View};
use super::{Rating, Technique, Technique::*};

/// The Sudoku Explainer 1.2.1 scale, in the order tried. The least ratings of its rungs ascend. Full
/// houses and hidden singles come before them, and brute force after.
pub const EXPLAINER: &[Rung] = &[
    Pattern(&[DirectPointing], |view, changes| locked::direct(view, changes.digits)),
    Pattern(&[DirectHiddenPair], |view, changes| hidden_sets::direct(view, changes, 2)),
    Pattern(&[NakedSingle], |view, _| singles::naked(view)),
    Pattern(&[DirectHiddenTriple], |view, changes| hidden_sets::direct(view, changes, 3)),
    Pattern(&[Pointing, Claiming], |view, changes| locked::each(view, changes.digits, Some)),
    Pattern(&[NakedPair], |view, changes| naked_sets::each(view, changes, 2, Some)),
    Pattern(&[XWing], |view, changes| fish::each(view, changes.digits, 2, Some)),
    Pattern(&[HiddenPair], |view, changes| hidden_sets::each(view, changes, 2, Some)),
    Pattern(&[NakedTriple], |view, changes| naked_sets::each(view, changes, 3, Some)),
    Pattern(&[Swordfish], |view, changes| fish::each(view, changes.digits, 3, Some)),
    Pattern(&[HiddenTriple], |view, changes| hidden_sets::each(view, changes, 3, Some)),
    Pattern(&[XyWing], |view, _| wings::xy(view, Some)),
    Pattern(&[XyzWing], |view, _| wings::xyz(view, Some)),
    Pattern(&[UniqueRectangle, UniqueLoop], |view, _| unique_loops::find(view)),
    Pattern(&[NakedQuad], |view, changes| naked_sets::each(view, changes, 4, Some)),
    Pattern(&[Jellyfish], |view, changes| fish::each(view, changes.digits, 4, Some)),
    Pattern(&[HiddenQuad], |view, changes| hidden_sets::each(view, changes, 4, Some)),
    Pattern(&[Bug], |view, _| bug::find(view)),
    Pattern(&[AlignedPairExclusion], |view, changes| aligned::pair(view, changes.cells)),
    Chains(&[XCycle, YCycle, XChain, Cycle, ForcingChain], Family::Simple),
    Pattern(&[AlignedTripleExclusion], |view, changes| aligned::triple(view, changes.cells)),
    Chains(&[Nishio], Family::Nishio),
    Chains(&[CellForcingChains, HouseForcingChains], Family::Static),
    Chains(&[DynamicChains], Family::Dynamic(0)),
    Chains(&[DynamicChainsPlus], Family::Dynamic(1)),
    Chains(&[NestedChains], Family::Dynamic(2)),
    Chains(&[NestedChains], Family::Dynamic(3)),
    Chains(&[NestedChains], Family::Dynamic(4)),
    Chains(&[NestedChains], Family::Dynamic(5)),
];

/// One search, and the techniques of the steps that it can find, easiest first.
#[derive(Clone, Copy)]
pub enum Rung {
    Pattern(&'static [Technique], fn(&View, Changes) -> Option<Deduction>),
    Chains(&'static [Technique], Family),
}

impl Rung {
    pub fn least_rating(self) -> Rating {
        match self {
            Pattern(techniques, _) => techniques[0].base(),
            Chains(_, family) => family.base(),
        }
    }
}

impl Technique {
    /// Whether the Sudoku Explainer 1.2.1 scale has it. Only such a technique bears on a rating.
    pub fn is_on_scale(self) -> bool {
        let finds = |(Pattern(found, _) | Chains(found, _)): &Rung| found.contains(&self);
        matches!(self, FullHouse | HiddenSingle | BruteForce) || EXPLAINER.iter().any(finds)
    }
}
