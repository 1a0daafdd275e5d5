//! Which of a picture's lattices is the puzzle.

use crate::cells;
use crate::error::Error;
use crate::geometry::{Quad, mean};
use crate::lattice::Lattice;
use crate::lines::Profile;
use crate::network::Chances;
use crate::pyramid::Pyramid;
use crate::seeds::seeds;

/// The work allowed, in cells of lattices tried. It bounds the time on a tiled floor or a fabric.
const MOST_CELLS: usize = 2500;

/// How often a place is grown over before its other seeds are given up.
const TRIES: usize = 4;

/// The presence of a lattice that is surely drawn. Clutter reaches about 0.5.
const CLEAR: f32 = 0.8;

/// The least side of a cell whose digit can be read, in pixels.
const LEAST_SIDE: f32 = 9.0;

/// How many 9×9 lattices are searched for digits.
const MOST_READ: usize = 4;

/// The fewest digits that make a lattice a Sudoku. A puzzle has 17, but this may be half typed.
const FEWEST_DIGITS: f32 = 8.0;

/// A lattice that is drawn in the picture.
struct Found {
    lattice: Lattice,
    outline: Quad,
    presence: f32,
}

impl Found {
    fn new(pyramid: &Pyramid, lattice: Lattice) -> Self {
        Self { outline: Quad(lattice.corners()), presence: lattice.presence(pyramid), lattice }
    }

    fn size(&self) -> (usize, usize) {
        (self.lattice.rows(), self.lattice.columns())
    }

    fn cells(&self) -> usize {
        self.lattice.rows() * self.lattice.columns()
    }

    /// Large and well drawn is best.
    fn merit(&self) -> f32 {
        self.outline.area().sqrt() * self.presence.powi(2)
    }

    /// Whether a cell is one of this lattice's.
    fn has(&self, cell: &Quad) -> bool {
        let ratio = cell.area() * self.cells() as f32 / self.outline.area();
        (0.5..2.0).contains(&ratio) && self.outline.contains(cell.at(0.5, 0.5))
    }

    /// Whether a lattice from this cell could be neither a rival of this one nor a finer view of it.
    fn explains(&self, cell: &Quad) -> bool {
        let ratio = cell.area() * self.cells() as f32 / self.outline.area();
        let is_inside = self.outline.contains(cell.at(0.5, 0.5));
        self.presence > CLEAR
            && if self.size() == (9, 9) {
                is_inside && ratio < 2.0 || ratio < 0.1
            } else {
                is_inside && ratio < 0.5 && self.size().0.min(self.size().1) >= 6
            }
    }
}

/// The best 9×9 lattice that has digits in it, the right way up, and what its cells look like.
pub fn sudoku(pyramid: &Pyramid) -> Result<(Lattice, [Chances; 81]), Error> {
    let (nines, otherwise) = search(pyramid);
    let read = |lattice| cells::read_upright(pyramid, lattice);
    let mut readings = nines.into_iter().take(MOST_READ).map(read);
    let digits = |cells: &[Chances]| cells.iter().map(Chances::legible).sum::<f32>();
    readings.find(|(_, cells)| digits(cells) >= FEWEST_DIGITS).ok_or(otherwise)
}

/// The best 9×9 lattice, as it lies.
pub fn nine_by_nine(pyramid: &Pyramid) -> Result<Lattice, Error> {
    let (nines, otherwise) = search(pyramid);
    nines.into_iter().next().ok_or(otherwise)
}

/// The 9×9 lattices, best first, and what to say if none of them is a puzzle.
fn search(pyramid: &Pyramid) -> (Vec<Lattice>, Error) {
    let found = lattices(pyramid);
    let (mut nines, others): (Vec<Found>, Vec<Found>) =
        found.into_iter().partition(|found| found.size() == (9, 9));
    nines.sort_by(|a, b| b.merit().total_cmp(&a.merit()));

    let grids = others.iter().filter(|other| other.size().0.min(other.size().1) >= 4);
    let worth = |grid: &Found| grid.cells() as f32 * grid.merit();
    let other =
        grids.filter(|grid| grid.presence > CLEAR).max_by(|a, b| worth(a).total_cmp(&worth(b)));
    // Growth that stopped early may leave 9×9 cells of a larger grid.
    if let Some(other) = other.filter(|other| other.size().0.min(other.size().1) > 9) {
        nines.retain(|nine| !other.has(&nine.lattice.cell(4, 4)));
    }
    let otherwise = other.map_or(Error::NoGrid, |other| {
        let (rows, columns) = other.size();
        Error::OtherSize { rows, columns }
    });
    (nines.into_iter().map(|nine| nine.lattice).collect(), otherwise)
}

/// Grows each seed, as a cell and as a box, unless its place is already explained.
fn lattices(pyramid: &Pyramid) -> Vec<Found> {
    let mut found: Vec<Found> = Vec::new();
    let mut work = 0;
    for (seed, cells) in seeds(pyramid).iter().flat_map(|seed| [(seed, 1), (seed, 3)]) {
        let mut lattice = Lattice::new(seed, cells);
        let cell = lattice.cell(0, 0);
        let tries = found.iter().filter(|found| found.cells() >= 9 && found.has(&cell)).count();
        let is_explained = found.iter().any(|found| found.explains(&cell));
        if is_explained || tries >= TRIES || cell.area() < LEAST_SIDE * LEAST_SIDE {
            continue;
        }
        if work > MOST_CELLS {
            break;
        }
        work += 1;
        if lattice.presence(pyramid) < 0.45 {
            continue;
        }
        lattice.fit(pyramid);
        lattice.grow(pyramid);
        work += lattice.rows() * lattice.columns();
        lattice.trim(pyramid);
        let mut lattice = without_neighbours(pyramid, lattice);
        lattice.fit(pyramid);
        found.push(Found::new(pyramid, lattice));
    }
    found
}

/// The Sudoku in a lattice that has run on into a keypad or a second grid. Others are unchanged.
fn without_neighbours(pyramid: &Pyramid, lattice: Lattice) -> Lattice {
    let (rows, columns) = (lattice.rows(), lattice.columns());
    if rows.min(columns) != 9 || rows == columns {
        return lattice;
    }
    let windows = (0..=rows - 9).flat_map(|row| (0..=columns - 9).map(move |column| (row, column)));
    let scored = windows.map(|(row, column)| lattice.window(row, column)).map(|window| {
        let boxes = boxiness(pyramid, &window) + boxiness(pyramid, &window.turned());
        (window.presence(pyramid) + 0.1 * boxes, window)
    });
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map_or_else(|| lattice.clone(), |best| best.1)
}

/// How much bolder every third upright line is than the rest, as a logarithm.
fn boxiness(pyramid: &Pyramid, lattice: &Lattice) -> f32 {
    let rungs = lattice.rungs(pyramid);
    let boldness =
        |line: usize| mean(rungs.iter().map(|row| Profile::strength(&row[line]))).ln_1p();
    mean([0, 3, 6, 9].map(boldness)) - mean([1, 2, 4, 5, 7, 8].map(boldness))
}
