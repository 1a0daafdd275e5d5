//! Small facts about cells that several notations need.

use ninefold::variant::Coord;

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
    let mut seen = std::collections::BTreeSet::new();
    cells.iter().copied().filter(|&cell| seen.insert(cell)).collect()
}

/// The four cells of the square with this top left one.
pub fn square(Coord { row, column }: Coord) -> Vec<Coord> {
    (0..4).map(|at| Coord::new(row + at / 2, column + at % 2)).collect()
}
