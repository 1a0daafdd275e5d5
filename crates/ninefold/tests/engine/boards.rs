//! Seeded random boards. The benchmarks use this file too.

use ninefold::{Candidates, Cell, Digit, DigitSet, Grid, Transformation};
use rand_pcg::{
    Pcg64,
    rand_core::{Rng, SeedableRng},
};

pub struct Boards(Pcg64);

impl Boards {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn cell(&mut self) -> Cell {
        Cell::new(self.below(81)).unwrap()
    }

    /// One of the lowest so many digits.
    pub fn digit(&mut self, digits: usize) -> Digit {
        Digit::new(1 + self.below(digits) as u8).unwrap()
    }

    pub fn equivalent(&mut self, grid: &Grid) -> Grid {
        Transformation::random(self.0.next_u64()).apply(grid)
    }

    /// Up to so many random clues from the lowest so many digits, with no clash.
    pub fn sparse(&mut self, clues: usize, digits: usize) -> Grid {
        let (mut grid, mut placed) = (Grid::EMPTY, 0);
        for _ in 0..4 * clues {
            let (cell, digit) = (self.cell(), self.digit(digits));
            let fits = grid.get(cell).is_none()
                && cell.peers().iter().all(|peer| grid.get(peer) != Some(digit));
            if fits && placed < clues {
                grid.set(cell, digit);
                placed += 1;
            }
        }
        grid
    }

    pub fn full(&mut self) -> Grid {
        loop {
            if let Some(grid) = ninefold::solve(&self.sparse(14, 9)).solution() {
                return self.equivalent(&grid);
            }
        }
    }

    /// So many of a full grid's digits.
    pub fn solvable(&mut self, clues: usize) -> Grid {
        let (mut grid, mut filled) = (self.full(), 81);
        while filled > clues {
            let cell = self.cell();
            filled -= usize::from(grid.get(cell).is_some());
            grid.set(cell, None);
        }
        grid
    }

    /// Pencil marks that allow each digit with this chance in a hundred, and every digit of `planted`.
    pub fn marks(&mut self, percent: usize, planted: &Grid) -> Candidates {
        Candidates::from_fn(|cell| {
            let random: DigitSet = Digit::all().filter(|_| self.below(100) < percent).collect();
            random | planted.get(cell).into_iter().collect()
        })
    }
}
