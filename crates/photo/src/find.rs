//! Which of a picture's lattices is the puzzle.

use crate::cells;
use crate::chances::{Chances, clashing, likeliest_digits};
use crate::error::Error;
use crate::geometry::{Point, Quad, mean};
use crate::lattice::{LEAST_PRESENCE, Lattice};
use crate::lines::Profile;
use crate::pyramid::Pyramid;
use crate::ranking::best_first;
use crate::seeds::seeds;

/// The work allowed, in cells of lattices tried. It bounds the time on a tiled floor or a fabric.
const MOST_CELLS: usize = 1500;

/// How often a place is grown over before its other seeds are given up.
const TRIES: usize = 3;

/// The presence of a lattice that is plainly drawn. Clutter reaches about 0.5.
const CLEAR: f32 = 0.75;

/// The presence of a lattice that no second try would better.
const SURE: f32 = 0.9;

/// How many 9×9 lattices are searched for digits.
const MOST_READ: usize = 4;

/// The fewest digits that make a lattice a Sudoku. A puzzle has 17, but some may be unclear.
const FEWEST_DIGITS: f32 = 11.0;

/// The part of a grid's area from which another beside it is a second puzzle, and not an answer.
const RIVAL: f32 = 0.5;

/// The part of a grid's area from which another is its equal.
const EQUAL: f32 = 0.8;

/// So many clashing digits suggest that a grid was cut in the wrong place.
const MANY_CLASHES: usize = 4;

/// The puzzle in a picture.
pub struct Sudoku {
    /// The right way up.
    pub lattice: Lattice,
    pub chances: [Chances; 81],
    /// How many grids of about its size there are, with itself.
    pub grids: usize,
}

/// The ground that a lattice covers.
struct Extent {
    outline: Quad,
    cells: usize,
}

impl Extent {
    fn of(lattice: &Lattice) -> Self {
        Self { outline: Quad(lattice.corners()), cells: lattice.rows() * lattice.columns() }
    }

    /// A cell's area against that of this lattice's cells.
    fn ratio(&self, cell: &Quad) -> f32 {
        cell.area() * self.cells as f32 / self.outline.area()
    }

    fn covers(&self, cell: &Quad) -> bool {
        self.outline.contains(cell.at(0.5, 0.5))
    }

    /// Whether a cell is one of this lattice's.
    fn has(&self, cell: &Quad) -> bool {
        self.covers(cell) && (0.75..1.33).contains(&self.ratio(cell))
    }
}

/// A lattice that is drawn in the picture.
struct Found {
    lattice: Lattice,
    extent: Extent,
    presence: f32,
    /// Whether it was grown as boxes and then divided, which is the rougher way.
    is_rough: bool,
}

impl Found {
    fn new(pyramid: &Pyramid, lattice: Lattice, is_rough: bool) -> Self {
        Self {
            extent: Extent::of(&lattice),
            presence: lattice.presence(pyramid),
            lattice,
            is_rough,
        }
    }

    /// Its cells along the shorter side and along the longer.
    fn sides(&self) -> (usize, usize) {
        let (rows, columns) = (self.lattice.rows(), self.lattice.columns());
        (rows.min(columns), rows.max(columns))
    }

    /// Large and well drawn is best.
    fn merit(&self) -> f32 {
        self.extent.outline.area().sqrt()
            * self.presence.powi(2)
            * if self.is_rough { 0.7 } else { 1.0 }
    }

    /// Whether a seed need not be grown: it would give this lattice again, or something far smaller.
    fn explains(&self, cell: &Quad) -> bool {
        let (ratio, covers) = (self.extent.ratio(cell), self.extent.covers(cell));
        match self.sides() {
            _ if self.is_rough => false,
            (9, 9) => self.presence > SURE && (covers && ratio < 2.0 || ratio < 0.1),
            (6.., _) => self.presence > CLEAR && covers && ratio < 0.2,
            _ => false,
        }
    }
}

/// The best 9×9 lattice that has digits in it, or the first of its equals.
pub fn sudoku(pyramid: &Pyramid) -> Result<Sudoku, Error> {
    let (nines, otherwise) = search(pyramid);
    let is_clear = |lattice: &Lattice| lattice.presence(pyramid) > CLEAR;
    let Some(best) = best_with_digits(pyramid, &mut nines.iter()) else {
        let is_bare = otherwise == Error::NoGrid && nines.iter().any(is_clear);
        return Err(if is_bare { Error::FewDigits } else { otherwise });
    };
    let area = |lattice: &Lattice| Extent::of(lattice).outline.area();
    let largest = &best.0;
    let mut grids = vec![largest];
    for nine in nines.iter().filter(|nine| area(nine) > RIVAL * area(largest)) {
        if !grids.iter().any(|grid| overlap(grid, nine)) && is_clear(nine) {
            grids.push(nine);
        }
    }
    let equals = grids.iter().filter(|grid| area(grid) > EQUAL * area(largest));
    let first = equals.fold(largest, |a, &b| if comes_before(b, a, largest) { b } else { a });
    // If the first is another grid, it has not been read yet, and may have been cut in several ways.
    let mut cuts = nines.iter().filter(|nine| !overlap(first, largest) && overlap(first, nine));
    let grids = grids.len();
    let (lattice, chances) = best_with_digits(pyramid, &mut cuts).unwrap_or(best);
    match (rows_in_view(pyramid, &lattice), rows_in_view(pyramid, &lattice.turned())) {
        (9, 9) => Ok(Sudoku { lattice, chances, grids }),
        (rows, columns) => Err(Error::OtherSize { rows, columns }),
    }
}

fn middle(lattice: &Lattice) -> Point {
    lattice.cell(4, 4).at(0.5, 0.5)
}

fn overlap(a: &Lattice, b: &Lattice) -> bool {
    Extent::of(a).outline.contains(middle(b)) || Extent::of(b).outline.contains(middle(a))
}

/// Whether one grid is before another in reading order, on a page that lies as `upright` does.
fn comes_before(a: &Lattice, b: &Lattice, upright: &Lattice) -> bool {
    let [origin, right, _, bottom] = upright.corners();
    let (across, down, step) = (right - origin, bottom - origin, middle(b) - middle(a));
    let grids_down = across.cross(step) / across.cross(down);
    if grids_down.abs() > 0.5 { grids_down > 0.0 } else { step.cross(down) > 0.0 }
}

/// The rows that are mostly in the picture. A lattice made from boxes may reach past its edge.
fn rows_in_view(pyramid: &Pyramid, lattice: &Lattice) -> usize {
    let is_seen = |row, column| pyramid.contains(lattice.cell(row, column).at(0.5, 0.5));
    (0..9).filter(|&row| (0..9).filter(|&column| is_seen(row, column)).count() > 4).count()
}

/// The first lattice that has digits in it, the right way up, and what its cells look like.
fn best_with_digits(
    pyramid: &Pyramid,
    nines: &mut dyn Iterator<Item = &Lattice>,
) -> Option<(Lattice, [Chances; 81])> {
    let mut best: Option<(Lattice, [Chances; 81])> = None;
    for lattice in nines.take(MOST_READ) {
        // After a puzzle is found, only another cut of the same grid can take its place.
        let cell = lattice.cell(4, 4);
        if best
            .as_ref()
            .is_some_and(|best| clashes(&best.1) < MANY_CLASHES || !Extent::of(&best.0).has(&cell))
        {
            continue;
        }
        let (lattice, chances) = cells::read_upright(pyramid, lattice.clone());
        // A player's mistakes clash too, and a cut that misses the digits has few to clash.
        let is_better = best.as_ref().is_none_or(|(_, best)| {
            2 * clashes(&chances) < clashes(best) && sound(&chances) > 0.85 * sound(best)
        });
        if is_better && chances.iter().map(Chances::legible).sum::<f32>() >= FEWEST_DIGITS {
            best = Some((lattice, chances));
        }
    }
    best
}

/// How many of the likeliest digits see their twin.
fn clashes(chances: &[Chances; 81]) -> usize {
    clashing(&likeliest_digits(chances)).len()
}

/// How many of the likeliest digits see no twin.
fn sound(chances: &[Chances; 81]) -> f32 {
    (likeliest_digits(chances).filled().len() - clashes(chances)) as f32
}

/// The best 9×9 lattice, as it lies.
pub fn nine_by_nine(pyramid: &Pyramid) -> Result<Lattice, Error> {
    let (nines, otherwise) = search(pyramid);
    nines.into_iter().next().ok_or(otherwise)
}

/// The 9×9 lattices, best first, and what to say if none of them is a puzzle.
fn search(pyramid: &Pyramid) -> (Vec<Lattice>, Error) {
    let (mut nines, mut others): (Vec<Found>, Vec<Found>) =
        lattices(pyramid).into_iter().partition(|found| found.sides() == (9, 9));
    others.retain(|other| !other.is_rough && other.sides().0 >= 4 && other.presence > CLEAR);
    nines.retain(|nine| !others.iter().any(|other| overshadows(other, nine)));
    let mut distinct: Vec<Lattice> = Vec::new();
    for Found { lattice, extent, .. } in best_first(nines, Found::merit) {
        let is_twin = |other: &Lattice| {
            let cell = other.cell(4, 4);
            extent.has(&cell) && cell.contains(lattice.cell(4, 4).at(0.5, 0.5))
        };
        if !distinct.iter().any(is_twin) {
            distinct.push(lattice);
        }
    }

    // The boxes of a 16×16 grid are a lattice too, so the finest is the one to name.
    let worth = |grid: &Found| grid.extent.cells as f32 * grid.merit();
    let other = others.iter().max_by(|a, b| worth(a).total_cmp(&worth(b)));
    let otherwise = other.map_or(Error::NoGrid, |Found { lattice, .. }| Error::OtherSize {
        rows: lattice.rows(),
        columns: lattice.columns(),
    });
    (distinct, otherwise)
}

/// Whether a grid of another size shows that a 9×9 lattice is not what the picture is of.
fn overshadows(other: &Found, nine: &Found) -> bool {
    let cell = nine.lattice.cell(4, 4);
    let ratio = other.extent.ratio(&cell);
    if other.extent.covers(&cell) {
        // The nine is a part of it where growth stopped early, or a worse fit to the same lines.
        let is_as_large = other.extent.outline.area() > 0.95 * nine.extent.outline.area();
        let (short, long) = other.sides();
        // Every second line of a true grid is a lattice too, so a coarser one must be far better.
        is_as_large
            && if ratio > 0.75 {
                // It gets the benefit of the doubt only if the nine could be a part of it.
                other.presence > nine.presence - if short >= 9 { 0.03 } else { 0.0 }
            } else {
                short == long && short >= 6 && other.presence > nine.presence + 0.2
            }
    } else {
        // The puzzle is cut off, and the nine is an answer printed small beside it.
        matches!(other.sides(), (7.., ..=9)) && ratio < 0.4
    }
}

/// Grows each seed, unless its place is already explained.
fn lattices(pyramid: &Pyramid) -> Vec<Found> {
    let (mut found, mut tried): (Vec<Found>, Vec<Extent>) = (Vec::new(), Vec::new());
    let mut work = 0;
    for seed in seeds(pyramid) {
        if work > MOST_CELLS
            || found.iter().any(|found| found.explains(&seed))
            || tried.iter().filter(|tried| tried.cells >= 9 && tried.has(&seed)).count() >= TRIES
        {
            continue;
        }
        let mut lattice = Lattice::from(&seed);
        work += 1;
        if lattice.presence(pyramid) < LEAST_PRESENCE {
            continue;
        }
        lattice.grow(pyramid);
        work += lattice.rows() * lattice.columns();
        tried.push(Extent::of(&lattice));
        // Three by three may be the boxes of a grid whose thin lines are faint, or absent.
        let is_rough = matches!((lattice.rows(), lattice.columns()), (3, 3 | 4) | (4, 3));
        if is_rough {
            lattice = lattice.in_thirds();
            lattice.fit(pyramid);
            work += 40;
        } else {
            lattice.trim(pyramid);
        }
        let windows = windows(pyramid, &lattice);
        if windows.is_empty() {
            found.push(Found::new(pyramid, lattice, is_rough));
        }
        for mut window in windows {
            window.fit(pyramid);
            found.push(Found::new(pyramid, window, is_rough));
        }
    }
    found
}

/// Where the Sudoku may be in a lattice, which may have run on into a keypad or a second grid.
fn windows(pyramid: &Pyramid, lattice: &Lattice) -> Vec<Lattice> {
    let (rows, columns) = (lattice.rows(), lattice.columns());
    if rows.min(columns) != 9 {
        return Vec::new();
    }
    // A grid is whole boxes, at one end of the lattice or a row from it.
    let starts = |cells: usize| (0..=cells - 9).filter(move |&at| at <= 1 || at + 10 >= cells);
    let places = starts(rows).flat_map(|row| starts(columns).map(move |column| (row, column)));
    let scored = places.map(|(row, column)| lattice.window(row, column)).map(|window| {
        let boxes = boxiness(pyramid, &window) + boxiness(pyramid, &window.turned());
        (window.presence(pyramid) + 0.1 * boxes, window)
    });
    let scored: Vec<(f32, Lattice)> = scored.collect();
    let best = scored.iter().map(|(score, _)| *score).fold(f32::MIN, f32::max);
    scored.into_iter().filter(|(score, _)| *score > best - 0.04).map(|(_, window)| window).collect()
}

/// How much bolder every third upright line is than the rest, as a logarithm.
fn boxiness(pyramid: &Pyramid, lattice: &Lattice) -> f32 {
    let rungs = lattice.rungs(pyramid);
    let boldness =
        |line: usize| mean(rungs.iter().map(|row| Profile::strength(&row[line]))).ln_1p();
    mean([0, 3, 6, 9].map(boldness)) - mean([1, 2, 4, 5, 7, 8].map(boldness))
}
