//! Every naked and hidden subset of a house at once, by Régin's matching. Large-Sudoku-Solver showed
//! how much this decides on large grids.

use super::Constraint;
use crate::variant::{
    engine::board::{Board, Contradiction, Deduction},
    mask::{Mask, all_if, bits, is_single, lowest},
};

pub struct Subsets(pub Vec<usize>);

/// A cell for each digit that has been given one.
struct Matching {
    owners: [usize; 32],
    taken: Mask,
}

impl Matching {
    /// Finds the cell a digit, if need be by moving other cells to digits that have not been tried.
    fn seat(&mut self, board: &Board, cell: usize, tried: &mut Mask) -> bool {
        let (free, rivals) = (board.get(cell) & !self.taken, board.get(cell) & !*tried);
        *tried |= rivals;
        let digit = bits(free)
            .next()
            .or_else(|| bits(rivals).find(|&digit| self.seat(board, self.owners[digit], tried)));
        let Some(digit) = digit else { return false };
        self.owners[digit] = cell;
        self.taken |= 1 << digit;
        true
    }
}

impl Constraint for Subsets {
    fn variables(&self) -> &[usize] {
        &self.0
    }

    fn prune(&mut self, board: &mut Board) -> Deduction {
        let mut matching = Matching { owners: [0; 32], taken: 0 };
        for &cell in self.0.iter().filter(|&&cell| !is_single(board.get(cell))) {
            if !matching.seat(board, cell, &mut 0) {
                return Err(Contradiction);
            }
        }
        // A digit leads to the other digits of its cell. Cells can trade digits only round a circle,
        // so each keeps just the digits that both lead to its own and are led to from it.
        let (mut left, owners) = (matching.taken, matching.owners);
        board.work += u64::from(left.count_ones());
        while left != 0 {
            let leads_to = |digit: usize| board.get(owners[digit]);
            let ahead = closure(lowest(left), |_, new| {
                bits(new).fold(0, |next, digit| next | leads_to(digit)) & left
            });
            let circle = closure(lowest(left), |all, _| {
                let leads_in = |digit| all_if(leads_to(digit) & all != 0) & 1 << digit;
                bits(ahead & !all).fold(0, |next, digit| next | leads_in(digit))
            });
            bits(circle).try_for_each(|digit| board.narrow(owners[digit], circle))?;
            left &= !circle;
        }
        Ok(())
    }
}

/// Grows a set by `grow(all of it, its newest members)` until it grows no more.
fn closure(seed: Mask, grow: impl Fn(Mask, Mask) -> Mask) -> Mask {
    let (mut all, mut new) = (seed, seed);
    while new != 0 {
        new = grow(all, new) & !all;
        all |= new;
    }
    all
}
