//! What a cell may hold, and how likely each thing is.

use ninefold::{Cell, CellSet, Digit, Grid};

/// The chance of each thing that a cell may hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chances {
    /// Nothing, or only pencil marks.
    pub blank: f32,
    /// Each digit as a given.
    pub printed: [f32; 9],
    /// Each digit as a player's entry.
    pub written: [f32; 9],
    /// Something else: a letter, or a digit that is not upright.
    pub stray: f32,
}

impl Chances {
    /// The chance of the likeliest digit, in print or not.
    pub fn legible(&self) -> f32 {
        Digit::all().map(|digit| self.of(digit)).fold(0.0, f32::max)
    }

    /// The likeliest digit, unless a blank is likelier.
    pub fn digit(&self) -> Option<Digit> {
        let best = self.legible();
        Digit::all().find(|&digit| self.of(digit) == best).filter(|_| best > self.blank)
    }

    pub fn is_print(&self) -> bool {
        self.printed.iter().sum::<f32>() > self.written.iter().sum()
    }

    /// Shares each digit's chance out anew, with `printed` of it as a given.
    pub fn share(&mut self, printed: f32) {
        for digit in Digit::all() {
            let chance = self.of(digit);
            self.printed[digit.index()] = chance * printed;
            self.written[digit.index()] = chance * (1.0 - printed);
        }
    }

    /// Multiplies the odds of print against handwriting.
    pub fn favour_print(&mut self, factor: f32) {
        for digit in Digit::all() {
            let (chance, printed) = (self.of(digit), factor * self.printed[digit.index()]);
            let scale = chance / (printed + self.written[digit.index()]).max(f32::MIN_POSITIVE);
            self.printed[digit.index()] = printed * scale;
            self.written[digit.index()] *= scale;
        }
    }

    /// Multiplies the odds of a blank.
    pub fn favour_blank(&mut self, factor: f32) {
        let total = 1.0 + (factor - 1.0) * self.blank;
        self.blank *= factor / total;
        let others = self.printed.iter_mut().chain(&mut self.written).chain([&mut self.stray]);
        others.for_each(|chance| *chance /= total);
    }

    fn of(&self, digit: Digit) -> f32 {
        self.printed[digit.index()] + self.written[digit.index()]
    }
}

/// The cells that see their own digit elsewhere.
pub fn clashing(grid: &Grid) -> CellSet {
    grid.clashes().iter().flat_map(|clash| clash.cells).collect()
}

/// Each cell's likeliest digit, in print or not.
pub fn likeliest_digits(chances: &[Chances; 81]) -> Grid {
    grid_of(|cell| chances[cell.index()].digit())
}

pub fn grid_of(digit: impl Fn(Cell) -> Option<Digit>) -> Grid {
    let mut grid = Grid::EMPTY;
    Cell::all().for_each(|cell| grid.set(cell, digit(cell)));
    grid
}
