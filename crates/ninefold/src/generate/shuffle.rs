//! The changes that turn a puzzle into one that looks different and has the same logic.

use std::{array, iter};

use super::random::Random;
use crate::{Cell, Grid};

/// One way to make an equivalent grid: rename the digits, reorder the bands and the rows within
/// each, reorder the stacks and the columns within each, and perhaps transpose.
///
/// Use it to change several grids alike, such as a puzzle and its solution.
///
/// ```
/// use ninefold::{Grid, Transformation};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let solution: Grid =
///     "534678912672195348198342567859761423426853791713924856961537284287419635345286179".parse()?;
/// let change = Transformation::random(7);
/// assert!(change.apply(&solution).solves(&change.apply(&puzzle)));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transformation {
    /// The cell that each cell takes its digit from.
    sources: [Cell; 81],
    /// The new value of each value; a blank stays blank.
    values: [u8; 10],
}

impl Transformation {
    /// One of the 1,218,998,108,160 transformations, all equally likely. A seed gives the same one
    /// on every platform and in every version.
    pub fn random(seed: u64) -> Self {
        Self::draw(&mut Random::new(seed))
    }

    /// An endless series of transformations that depends only on a grid and a seed. The first is
    /// the one that [`shuffle`] applies.
    pub fn series(grid: &Grid, seed: u64) -> impl Iterator<Item = Self> + use<> {
        let mut random = Random::new(seed).branch_on(grid);
        iter::repeat_with(move || Self::draw(&mut random))
    }

    /// The transformation that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let mut inverse = *self;
        Cell::all().zip(self.sources).for_each(|(cell, from)| inverse.sources[from.index()] = cell);
        (0..).zip(self.values).for_each(|(old, new)| inverse.values[usize::from(new)] = old);
        inverse
    }

    /// The equivalent of `grid`.
    pub fn apply(&self, grid: &Grid) -> Grid {
        Grid(self.sources.map(|source| self.values[usize::from(grid.0[source.index()])]))
    }

    fn draw(random: &mut Random) -> Self {
        let (rows, columns) = (line_order(random), line_order(random));
        let (row_step, column_step) = if random.below(2) == 0 { (9, 1) } else { (1, 9) };
        let digits = random.permutation::<9>();
        let source = |cell: usize| rows[cell / 9] * row_step + columns[cell % 9] * column_step;
        Self {
            sources: array::from_fn(|cell| Cell::from_index(source(cell))),
            values: array::from_fn(|value| if value == 0 { 0 } else { digits[value - 1] + 1 }),
        }
    }
}

/// An order of nine rows or columns that keeps each group of three together.
fn line_order(random: &mut Random) -> [usize; 9] {
    let groups = random.permutation::<3>();
    let within = groups.map(|_| random.permutation::<3>());
    array::from_fn(|line| usize::from(groups[line / 3] * 3 + within[line / 3][line % 3]))
}

/// A random equivalent of `grid`, with as many solutions and the same logic.
///
/// The result depends only on the grid and the seed. One seed serves a whole collection, as each
/// grid gets a [`Transformation`] of its own.
///
/// ```
/// use ninefold::{Grid, canon, shuffle};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let disguised = shuffle(&puzzle, 7);
/// assert_ne!(disguised, puzzle);
/// assert_eq!(canon(&disguised), canon(&puzzle));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn shuffle(grid: &Grid, seed: u64) -> Grid {
    Transformation::series(grid, seed).next().expect("the series is endless").apply(grid)
}
