//! Wings: a pivot `xy` or `xyz` sees pincers `xz` and `yz`, so one of them holds `z`.

use crate::explain::bitboard::several;
use crate::explain::state::{Deduction, Visit};
use crate::explain::view::{View, count, peers_in_order};
use crate::explain::{Reason, Technique};
use crate::{CellSet, DigitSet};

pub fn xy<T>(view: &View, visit: impl Visit<T>) -> Option<T> {
    each(view, Technique::XyWing, view.bivalue, 1, visit)
}

pub fn xyz<T>(view: &View, visit: impl Visit<T>) -> Option<T> {
    each(view, Technique::XyzWing, view.trivalue, 2, visit)
}

/// Each pincer has `shared` digits in common with the pivot.
fn each<T>(
    view: &View,
    technique: Technique,
    pivots: CellSet,
    shared: usize,
    mut visit: impl Visit<T>,
) -> Option<T> {
    for pivot in pivots {
        let marks = view.marks(pivot);
        let fits = |cell: &_| count((view.marks(*cell) & marks).bits()) == shared;
        let pincers: CellSet = (view.bivalue & pivot.peers()).iter().filter(fits).collect();
        if !several(pincers) {
            continue;
        }
        let mut rest = peers_in_order(pivot, pincers);
        while let Some(first) = rest.next() {
            for second in rest.clone() {
                let (a, b) = (view.marks(first), view.marks(second));
                let Some(digit) = (a & b).single() else { continue };
                if marks | DigitSet::from(digit) != a | b {
                    continue;
                }
                let mut victims = first.peers() & second.peers();
                if marks.contains(digit) {
                    victims &= pivot.peers();
                }
                if let Some(effect) = view.removal(victims, digit.into()) {
                    let reason = Reason::Wing { pivot, pincers: [first, second], digit };
                    if let Some(result) = visit(Deduction::new(technique, effect, reason)) {
                        return Some(result);
                    }
                }
            }
        }
    }
    None
}
