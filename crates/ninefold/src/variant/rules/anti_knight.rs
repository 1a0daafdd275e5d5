//! Anti-knight.

use crate::variant::{Shape, Solution, definition::Definition, model::Model};

/// Cells that are a chess knight's move apart hold different digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AntiKnight;

impl AntiKnight {
    /// The moves to a later cell.
    pub(in crate::variant) const MOVES: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
}

impl Definition for AntiKnight {
    fn name(&self) -> &'static str {
        "anti-knight"
    }

    fn is_global(&self) -> bool {
        true
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        shape.pairs_apart(&Self::MOVES).all(|pair| solution.all_differ(&pair))
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        shape.pairs_apart(&Self::MOVES).for_each(|pair| model.distinct(&pair));
    }
}
