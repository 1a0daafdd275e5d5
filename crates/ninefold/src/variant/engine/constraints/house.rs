//! Each digit has a place in a house.

use super::Constraint;
use crate::variant::{
    engine::{
        board::{Board, Contradiction, Deduction},
        cnf::Cnf,
    },
    mask::{all_if, bits, is_single, up_to},
};

/// Hidden singles: a digit with one place left goes there.
pub struct House(pub Vec<usize>);

impl Constraint for House {
    fn variables(&self) -> &[usize] {
        &self.0
    }

    fn prune(&mut self, board: &mut Board) -> Deduction {
        let (mut once, mut twice, mut solved) = (0, 0, 0);
        for &cell in &self.0 {
            let mask = board.get(cell);
            twice |= once & mask;
            once |= mask;
            solved |= mask & all_if(is_single(mask));
        }
        if once != up_to(self.0.len() as i64) {
            return Err(Contradiction);
        }
        let hidden = once & !twice & !solved;
        if hidden != 0 {
            for &cell in &self.0 {
                match board.get(cell) & hidden {
                    0 => {}
                    digit if is_single(digit) => board.narrow(cell, digit)?,
                    _ => return Err(Contradiction),
                }
            }
        }
        Ok(())
    }

    fn encode(&self, cnf: &mut Cnf) -> Option<()> {
        (0..self.0.len()).for_each(|digit| cnf.any(cnf.places(&self.0, digit)));
        Some(())
    }
}

/// Locked candidates, in any geometry: a digit leaves the cells that see all its places in a house.
pub struct Intersections(pub Vec<usize>);

impl Constraint for Intersections {
    fn variables(&self) -> &[usize] {
        &self.0
    }

    fn prune(&mut self, board: &mut Board) -> Deduction {
        // The digits with more than 0, 1, 2... places. Few cells see more places than a box is wide.
        let mut more_than = [0; 6];
        for &cell in &self.0 {
            let mask = board.get(cell);
            (1..6).rev().for_each(|count| more_than[count] |= more_than[count - 1] & mask);
            more_than[0] |= mask;
        }
        let few = more_than[1] & !more_than[self.0.len().isqrt().max(3)];
        bits(few).try_for_each(|digit| {
            // Every cell is written down, and one that lacks the digit is written over: no branch.
            let (mut places, mut count) = ([0; 6], 0);
            for &cell in &self.0 {
                places[count] = cell;
                count += (board.get(cell) >> digit & 1) as usize;
            }
            board.point(&places[..count], digit)
        })
    }
}
