//! Anti-king.

use crate::variant::{Shape, Solution, definition::Definition, model::Model};

/// Cells that are a chess king's move apart hold different digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AntiKing;

impl AntiKing {
    /// The moves to a later cell, but for those within a row or a column.
    pub(in crate::variant) const MOVES: [(isize, isize); 2] = [(1, -1), (1, 1)];
}

impl Definition for AntiKing {
    fn name(&self) -> &'static str {
        "anti-king"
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
