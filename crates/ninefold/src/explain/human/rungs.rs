//! The patterns of the human ladder, and how hard each is to see. [Seeds bind](super) all of it.

use crate::explain::chains::Family;
use crate::explain::patterns::{
    almost_locked, alternating, bivalue, bug, colouring, finned_fish, fish, hidden_sets, locked,
    naked_sets, rectangles, shortest, single_digit, sue_de_coq, unique_loops, wings,
};
use crate::explain::state::Deduction;
use crate::explain::survey::Survey;
use crate::explain::{Ladder, Reason, Technique, Technique::*};
use crate::{DigitSet, House};

/// The techniques from the easiest, with the effort of finding and following a typical step. The
/// numbers are a judgement. They decide between ways to a digit, so that one Skyscraper is preferred
/// to three pairs but not to two pointings.
#[rustfmt::skip]
const EFFORTS: &[(Technique, usize)] = &[
    (FullHouse, 0), (HiddenSingle, 1), (NakedSingle, 3), (Pointing, 10), (Claiming, 11),
    (NakedPair, 12), (HiddenPair, 14), (NakedTriple, 16), (HiddenTriple, 19), (XWing, 21),
    (Skyscraper, 22), (TwoStringKite, 23), (UniqueRectangle, 24), (Bug, 24), (XyWing, 25),
    (RemotePair, 25), (NakedQuad, 26), (Swordfish, 26), (TurbotFish, 27), (WWing, 27),
    (EmptyRectangle, 28), (XyzWing, 28), (FinnedXWing, 29), (HiddenQuad, 30), (HiddenRectangle, 30),
    (AvoidableRectangle, 30), (SimpleColouring, 31), (Jellyfish, 32), (UniqueLoop, 33),
    (FinnedSwordfish, 34), (XCycle, 35), (XChain, 35), (XyChain, 36), (FinnedJellyfish, 40),
    (SueDeCoq, 42), (AlsXz, 44), (Aic, 45), (AlsXyWing, 50), (Nishio, 70), (CellForcingChains, 75),
    (HouseForcingChains, 75), (DynamicChains, 90), (DynamicChainsPlus, 110), (BruteForce, 1000),
];

impl Ladder {
    /// Its techniques, easiest first.
    pub fn techniques(self) -> impl DoubleEndedIterator<Item = Technique> + Clone {
        let techniques: Vec<_> = match self {
            Self::Explainer => Technique::all().collect(),
            Self::Human => EFFORTS.iter().map(|row| row.0).collect(),
        };
        techniques.into_iter()
    }
}

/// A technique's place on the ladder.
pub fn rank(technique: Technique) -> usize {
    EFFORTS.iter().position(|row| row.0 == technique).unwrap_or(EFFORTS.len())
}

/// The effort of one step, which grows with the size of its pattern.
pub fn effort(step: &Deduction) -> usize {
    let size = match &step.reason {
        Reason::HiddenSingle { .. } => usize::from(step.rating > step.technique.base()),
        Reason::Alternating { links, .. } => 2 * shortest::length(links).saturating_sub(6),
        Reason::RemotePair { cells, .. } => cells.len() - 4,
        Reason::Colouring { houses, .. } => houses.len() - 3,
        Reason::SueDeCoq { wings, .. } => 2 * (wings[0] | wings[1]).len() - 4,
        Reason::UniqueLoop { escape: crate::Escape::NakedSet { cells, .. }, .. } => 3 * cells.len(),
        Reason::Chain { branches, .. } => 2 * branches.iter().map(Vec::len).sum::<usize>(),
        _ => 0,
    };
    EFFORTS[rank(step.technique)].1 + size
}

/// A search for every instance of some techniques.
pub struct Rung(pub &'static [Technique], pub fn(&mut Survey));

/// A way to a digit uses a tier only if the tiers before it run out.
pub const TIERS: [&[Rung]; 5] = [
    &[
        Rung(&[Pointing, Claiming], |it| {
            _ = locked::each(it.view, DigitSet::ALL, |step| it.keep(step))
        }),
        Rung(&[NakedPair], |it| naked(it, 2)),
        Rung(&[HiddenPair], |it| hidden(it, 2)),
        Rung(&[NakedTriple], |it| naked(it, 3)),
        Rung(&[HiddenTriple], |it| hidden(it, 3)),
    ],
    &[
        Rung(&[XWing], |it| plain_fish(it, 2)),
        Rung(&[Skyscraper, TwoStringKite, TurbotFish], single_digit::turbots),
        Rung(&[UniqueRectangle, HiddenRectangle, AvoidableRectangle], rectangles::each),
        Rung(&[Bug], |it| _ = bug::find(it.view).and_then(|step| it.keep(step))),
        Rung(&[XyWing], |it| _ = wings::xy(it.view, |step| it.keep(step))),
        Rung(&[RemotePair], bivalue::remote_pairs),
        Rung(&[NakedQuad], |it| naked(it, 4)),
        Rung(&[Swordfish], |it| plain_fish(it, 3)),
        Rung(&[WWing], bivalue::w_wings),
        Rung(&[EmptyRectangle], single_digit::empty_rectangles),
        Rung(&[XyzWing], |it| _ = wings::xyz(it.view, |step| it.keep(step))),
        Rung(&[FinnedXWing], |it| finned_fish::each(it, 2)),
        Rung(&[HiddenQuad], |it| hidden(it, 4)),
        Rung(&[SimpleColouring], colouring::each),
    ],
    &[
        Rung(&[Jellyfish], |it| plain_fish(it, 4)),
        Rung(&[UniqueLoop], |it| unique_loops::each_loop(it.view, |step| _ = it.keep(step))),
        Rung(&[FinnedSwordfish], |it| finned_fish::each(it, 3)),
        Rung(&[XCycle, XChain], alternating::x_chains),
        Rung(&[XyChain], alternating::xy_chains),
        Rung(&[FinnedJellyfish], |it| finned_fish::each(it, 4)),
        Rung(&[SueDeCoq], sue_de_coq::each),
    ],
    &[Rung(&[AlsXz], almost_locked::xz), Rung(&[Aic], alternating::mixed)],
    &[Rung(&[AlsXyWing], almost_locked::xy_wing), Rung(&[Aic], alternating::through_sets)],
];

/// The chains that branch, which follow the tiers one family at a time. The work of a search is this
/// many times the square of the number of candidates.
pub const BRANCHING: [(&[Technique], Family, usize); 4] = [
    (&[Nishio], Family::Nishio, 2),
    (&[CellForcingChains, HouseForcingChains], Family::Static, 10),
    (&[DynamicChains], Family::Dynamic(0), 30),
    (&[DynamicChainsPlus], Family::Dynamic(1), 200),
];

fn naked(survey: &mut Survey, size: usize) {
    for house in House::all().rev() {
        naked_sets::in_house(survey.view, house, size, &mut |step| survey.keep(step));
    }
}

fn hidden(survey: &mut Survey, size: usize) {
    for house in House::all().rev() {
        hidden_sets::in_house(survey.view, house, size, &mut |step| survey.keep(step));
    }
}

fn plain_fish(survey: &mut Survey, size: usize) {
    fish::each(survey.view, DigitSet::ALL, size, |step| survey.keep(step));
}
