//! The families of chains. Each is one rung of a ladder, and the best chain in it is taken.

use super::graph::Links;
use super::trail::Mode;
use crate::explain::{Rating, Technique};

/// Chains that the scale compares with each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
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

    pub(super) fn links(self) -> Links {
        if self == Self::Nishio { Links::X } else { Links::All }
    }

    pub(super) fn mode(self) -> Mode {
        match self {
            Self::Simple => Mode::Exhaustive,
            Self::Static => Mode::Static,
            Self::Nishio | Self::Dynamic(_) => Mode::Dynamic,
        }
    }

    /// The chains that may be used inside one of this family, in the order tried.
    pub(super) fn inner(self) -> &'static [Family] {
        match self {
            Self::Dynamic(2) => &[Self::Simple],
            Self::Dynamic(3) => &[Self::Simple, Self::Static],
            Self::Dynamic(4) => &[Self::Dynamic(0)],
            Self::Dynamic(5) => &[Self::Dynamic(0), Self::Dynamic(2)],
            _ => &[],
        }
    }
}
