//! Which cells bear directly on which: those that must differ, and those that a table binds.

use super::cell_set::CellSet;
use crate::variant::{
    mask::{Mask, bits},
    model::{Model, Pair},
};

/// For each cell, every cell that must differ from it, whichever rule says so.
pub struct Peers(Vec<CellSet>);

impl Peers {
    pub fn new(model: &Model) -> Self {
        let mut peers = Self(vec![CellSet::default(); model.allowed.len()]);
        for group in model.houses.iter().chain(&model.groups) {
            let members = CellSet::of(group);
            for &cell in group {
                peers.0[cell] = peers.0[cell] | members;
                peers.0[cell].remove(cell);
            }
        }
        for pair in model.pairs.iter().filter(|pair| model.is_inequality(pair.table)) {
            peers.join(pair.cells);
        }
        // Cells that are equal differ from the same cells.
        for pair in model.pairs.iter().filter(|pair| model.is_equality(pair.table)) {
            let [a, b] = pair.cells;
            peers.0[a].for_each(|peer| peers.join([b, peer]));
            peers.0[b].for_each(|peer| peers.join([a, peer]));
        }
        peers
    }

    fn join(&mut self, [a, b]: [usize; 2]) {
        if a != b {
            self.0[a].insert(b);
            self.0[b].insert(a);
        }
    }

    #[inline]
    pub fn of(&self, cell: usize) -> CellSet {
        self.0[cell]
    }

    #[inline]
    pub fn differ(&self, a: usize, b: usize) -> bool {
        self.0[a].contains(b)
    }

    pub fn all_differ(&self, cells: &[usize]) -> bool {
        (1..cells.len()).all(|at| cells[..at].iter().all(|&other| self.differ(cells[at], other)))
    }
}

/// The two-cell tables, as seen from each cell.
pub struct Links {
    /// Those of cell `c` are `links[starts[c]..starts[c + 1]]`, with those of one table together.
    starts: Vec<usize>,
    links: Vec<Link>,
    rows: Vec<Mask>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    from: usize,
    /// Where its table starts in `rows`.
    pub table: usize,
    pub to: usize,
}

impl Links {
    pub fn new(model: &Model, peers: &Peers) -> Self {
        // Each table is kept four ways: from either end, and for cells that may or may not be equal.
        let side = model.side;
        let mut rows = vec![0; 4 * side * model.tables.len()];
        for (table, ways) in model.tables.iter().zip(rows.chunks_mut(4 * side)) {
            for (a, b) in (0..side).flat_map(|a| bits(table[a]).map(move |b| (a, b))) {
                ways[a] |= 1 << b;
                ways[side + b] |= 1 << a;
            }
            (0..2 * side).for_each(|at| ways[2 * side + at] = ways[at] & !(1 << (at % side)));
        }
        let mut links = Vec::with_capacity(2 * model.pairs.len());
        for &Pair { cells: [a, b], table } in &model.pairs {
            let table = (4 * table + 2 * usize::from(peers.differ(a, b))) * side;
            let is_symmetric = rows[table..][..side] == rows[table + side..][..side];
            let backwards = if is_symmetric { table } else { table + side };
            links.extend([
                Link { from: a, table, to: b },
                Link { from: b, table: backwards, to: a },
            ]);
        }
        links.sort_unstable();
        links.dedup();
        let start = |cell| links.partition_point(|link| link.from < cell);
        Self { starts: (0..=model.allowed.len()).map(start).collect(), links, rows }
    }

    #[inline]
    pub fn of(&self, cell: usize) -> &[Link] {
        &self.links[self.starts[cell]..self.starts[cell + 1]]
    }

    /// The digits that a table allows beside one or more of these.
    #[inline]
    pub fn support(&self, table: usize, digits: Mask) -> Mask {
        bits(digits).fold(0, |support, digit| support | self.rows[table + digit])
    }
}
