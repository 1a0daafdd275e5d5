//! Some cells must hold some digits between them, as around a quadruple.

use super::Constraint;
use crate::variant::{
    engine::{
        board::{Board, Contradiction, Deduction},
        cnf::Cnf,
    },
    mask::{Mask, bits, is_single},
};

pub struct Required {
    cells: Vec<usize>,
    digits: Mask,
}

impl Required {
    pub fn new(cells: &[usize], digits: Mask) -> Self {
        Self { cells: cells.to_vec(), digits }
    }

    /// Draws what follows if these are the digits that the cells must hold.
    pub fn demand(&self, board: &mut Board, digits: Mask) -> Deduction {
        let masks = self.cells.iter().map(|&cell| board.get(cell));
        let missing = masks.clone().filter(|&mask| is_single(mask)).fold(digits, |a, b| a & !b);
        if missing == 0 {
            return Ok(());
        }
        let (mut once, mut twice, mut hosts) = (0, 0, 0);
        for mask in masks {
            twice |= once & mask;
            once |= mask;
            hosts += u32::from(mask & missing != 0);
        }
        if missing & !once != 0 || hosts < missing.count_ones() {
            return Err(Contradiction);
        }
        for &cell in &self.cells {
            let wanted = board.get(cell) & missing;
            if wanted & !twice != 0 {
                board.narrow(cell, wanted & !twice)?;
            } else if wanted != 0 && hosts == missing.count_ones() {
                board.narrow(cell, wanted)?;
            }
        }
        bits(missing & twice).try_for_each(|digit| board.point(&self.cells, digit))
    }
}

impl Constraint for Required {
    fn variables(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&mut self, board: &mut Board) -> Deduction {
        self.demand(board, self.digits)
    }

    fn encode(&self, cnf: &mut Cnf) -> Option<()> {
        bits(self.digits).for_each(|digit| cnf.any(cnf.places(&self.cells, digit)));
        Some(())
    }
}
