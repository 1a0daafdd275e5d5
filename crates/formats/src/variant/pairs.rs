//! Pairs and groups of cells, as several notations need them.

use std::collections::BTreeSet;

use ninefold::variant::{Coord, Shape};

/// Whether two cells share a side.
pub fn are_neighbours([a, b]: [Coord; 2]) -> bool {
    a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1
}

/// Each cell with each later one.
pub fn all_pairs(cells: &[Coord]) -> impl Iterator<Item = [Coord; 2]> {
    cells.iter().enumerate().flat_map(|(at, &a)| cells[at + 1..].iter().map(move |&b| [a, b]))
}

/// Each cell with the next.
pub fn successive(cells: &[Coord]) -> impl Iterator<Item = [Coord; 2]> {
    cells.windows(2).map(|pair| [pair[0], pair[1]])
}

/// The cells in order, each only once.
pub fn distinct(cells: &[Coord]) -> Vec<Coord> {
    let mut seen = BTreeSet::new();
    cells.iter().copied().filter(|&cell| seen.insert(cell)).collect()
}

/// The four cells of the square with this top left one.
pub fn square(Coord { row, column }: Coord) -> Vec<Coord> {
    (0..4).map(|at| Coord::new(row + at / 2, column + at % 2)).collect()
}

/// Whether the cells are such a square, in any order.
pub fn is_square(cells: &[Coord]) -> bool {
    let corners = cells.iter().min().map(|&first| square(first)).unwrap_or_default();
    cells.len() == 4 && corners.iter().all(|corner| cells.contains(corner))
}

/// Each label with its cells, from a label for each cell in reading order.
pub fn grouped<L: Copy + PartialEq>(side: usize, labels: &[L]) -> Vec<(L, Vec<Coord>)> {
    let cells = (0..).map(|at| Coord::new(at / side, at % side));
    crate::prose::grouped(labels.iter().copied().zip(cells))
}

/// A label for each cell, which is the same for cells that these pairs connect.
pub fn components(shape: &Shape, joined: impl Iterator<Item = [Coord; 2]>) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..shape.cells().len()).collect();
    for pair in joined {
        let [kept, merged] = pair.map(|cell| labels[shape.index(cell)]);
        labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
    }
    labels
}

/// The pairs as a set, whichever way round each was given.
pub fn unordered(pairs: impl IntoIterator<Item = [Coord; 2]>) -> BTreeSet<[Coord; 2]> {
    pairs.into_iter().map(|[a, b]| [a.min(b), a.max(b)]).collect()
}

/// Whether the cells are in one piece, joined by their sides.
pub fn is_connected(cells: &[Coord]) -> bool {
    let mut left = cells.to_vec();
    let mut reached = Vec::from_iter(left.pop());
    while let Some(from) = reached.pop() {
        reached.extend(left.extract_if(.., |&mut to| are_neighbours([from, to])));
    }
    left.is_empty()
}
