//! A digit that is in one of two areas is in the other too.

use super::{Constraint, Required};
use crate::variant::{
    engine::{
        board::{Board, Deduction},
        cnf::Cnf,
    },
    mask::{Mask, all_if, bits, is_single},
};

pub struct SameSet {
    cells: Vec<usize>,
    areas: [Required; 2],
}

impl SameSet {
    pub fn new(areas: &[Vec<usize>; 2]) -> Self {
        Self { cells: areas.concat(), areas: areas.each_ref().map(|area| Required::new(area, 0)) }
    }
}

impl Constraint for SameSet {
    fn variables(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&mut self, board: &mut Board) -> Deduction {
        let (mut shared, mut solved) = (Mask::MAX, 0);
        for area in &self.areas {
            let mut possible = 0;
            for mask in area.variables().iter().map(|&cell| board.get(cell)) {
                possible |= mask;
                solved |= mask & all_if(is_single(mask));
            }
            shared &= possible;
        }
        self.cells.iter().try_for_each(|&cell| board.narrow(cell, shared))?;
        self.areas.iter().try_for_each(|area| area.demand(board, solved))
    }

    fn encode(&self, cnf: &mut Cnf) -> Option<()> {
        let possible = self.cells.iter().fold(0, |digits, &cell| digits | cnf.masks()[cell]);
        for digit in bits(possible) {
            let is_there = cnf.fresh();
            for area in &self.areas {
                let places = cnf.places(area.variables(), digit);
                places.iter().for_each(|&place| cnf.implies(place, [is_there]));
                cnf.implies(is_there, places);
            }
        }
        Some(())
    }
}
