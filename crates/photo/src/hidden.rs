//! The cells that cannot be seen. To the network a cell under a thumb, in glare or past the
//! picture's edge is a sure blank, and the solver seldom misses one given.

use ninefold::{Cell, CellSet, Grid};

use crate::geometry::quantile;
use crate::lattice::Lattice;
use crate::lines::Profile;
use crate::looks::{Colour, Look, distance};
use crate::pyramid::Pyramid;

/// The part of the usual side's strength below which a side is wiped out.
const WIPED: f32 = 0.25;

/// How far a cover's colour is from the page's, at least.
const OTHER_COLOUR: f32 = 25.0;

/// How near two grounds are if they are one colour.
const SAME_COLOUR: f32 = 4.0;

/// The part of the way from the ink to the page within which a ground is a blot.
const INKY: f32 = 0.15;

/// The cells that may hold a digit, or another one, that the picture does not show.
pub fn cells(pyramid: &Pyramid, lattice: &Lattice, looks: &[Look; 81], digits: &Grid) -> CellSet {
    let page = usual(looks, CellSet::ALL, |look| look.ground);
    let ink = usual(looks, digits.filled(), |look| look.ink);
    let lost_sides = lost_sides(pyramid, lattice);
    let is_hidden = |&cell: &Cell| {
        let (index, ground) = (cell.index(), looks[cell.index()].ground);
        let quad = lattice.cell(index / 9, index % 9);
        let middle = [(0.3, 0.3), (0.7, 0.3), (0.7, 0.7), (0.3, 0.7)];
        let is_cut = middle.iter().any(|&(x, y)| !pyramid.contains(quad.at(x, y)));
        let is_covered = lost_sides[index] >= 3 && distance(ground, page) > OTHER_COLOUR;
        let is_blotted = distance(ground, ink) < INKY * distance(page, ink);
        // A colour that digits show on is a highlight.
        let shares = |other: &Cell| distance(looks[other.index()].ground, ground) < SAME_COLOUR;
        let is_lit = digits.filled().iter().filter(shares).count() >= 2;
        is_cut || digits.get(cell).is_none() && !is_lit && (is_covered || is_blotted)
    };
    Cell::all().filter(is_hidden).collect()
}

fn usual(looks: &[Look; 81], cells: CellSet, colour: fn(&Look) -> Colour) -> Colour {
    [0, 1, 2].map(|i| quantile(cells.iter().map(|cell| colour(&looks[cell.index()])[i]), 0.5))
}

/// How many of each cell's four sides are wiped out.
fn lost_sides(pyramid: &Pyramid, lattice: &Lattice) -> [usize; 81] {
    let (upright, level) = (lattice.rungs(pyramid), lattice.turned().rungs(pyramid));
    let strengths = upright.iter().chain(&level).flatten().map(Profile::strength);
    let least = WIPED * quantile(strengths, 0.5);
    std::array::from_fn(|index| {
        let (row, column) = (index / 9, index % 9);
        let sides = upright[row][column..][..2].iter().chain(&level[column][8 - row..][..2]);
        sides.filter(|side| side.strength() < least).count()
    })
}
