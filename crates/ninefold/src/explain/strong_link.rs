//! The parts of an alternating chain.

use crate::{CellSet, Digit, House};

/// The statement that a digit is in one of some cells, all of one house. Most have just one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct ChainNode {
    /// The digit.
    pub digit: Digit,
    /// The cells, each of which has it as a candidate.
    pub cells: CellSet,
}

/// Two statements of which at least one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct StrongLink {
    /// If this is false...
    pub from: ChainNode,
    /// ...then this is true.
    pub to: ChainNode,
    /// Why.
    pub within: Within,
}

/// What makes a [`StrongLink`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Within {
    /// Its ends are all the places of their digit in this house.
    House(House),
    /// These cells of one house have one digit more than there are cells, so they can do without
    /// only one. That is an almost locked set, or a lone cell with two candidates.
    Cells(CellSet),
}

impl StrongLink {
    pub(super) fn in_house(house: House, digit: Digit, from: CellSet, to: CellSet) -> Self {
        let [from, to] = [from, to].map(|cells| ChainNode { digit, cells });
        Self { from, to, within: Within::House(house) }
    }

    pub(super) fn in_cell(cell: crate::Cell, from: Digit, to: Digit) -> Self {
        let cells = cell.into();
        let [from, to] = [from, to].map(|digit| ChainNode { digit, cells });
        Self { from, to, within: Within::Cells(cells) }
    }

    pub(super) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}
