//! Which cells bear directly on which: those that must differ, and those that a table binds.

use super::cell_set::CellSets;
use crate::variant::{
    mask::{Mask, bits},
    model::{Model, Pair},
};

/// For each cell, every cell that must differ from it, whichever rule says so.
pub struct Peers(pub CellSets);

impl Peers {
    pub fn new(model: &Model) -> Self {
        let cells = model.allowed.len();
        let (mut peers, mut members) = (Self(CellSets::new(cells, cells)), CellSets::new(1, cells));
        for group in model.houses.iter().chain(&model.groups) {
            members.words.fill(0);
            group.iter().for_each(|&cell| members.insert(0, cell));
            for &cell in group {
                let words = peers.0.words[cell * members.width..].iter_mut();
                words.zip(&members.words).for_each(|(word, members)| *word |= members);
                peers.0.remove(cell, cell);
            }
        }
        for pair in model.pairs.iter().filter(|pair| model.is_inequality(pair.table)) {
            peers.join(pair.cells);
        }
        // Cells that are equal differ from the same cells.
        for pair in model.pairs.iter().filter(|pair| model.is_equality(pair.table)) {
            let [a, b] = pair.cells;
            for peer in Vec::from_iter(peers.0.cells(a).chain(peers.0.cells(b))) {
                peers.join([a, peer]);
                peers.join([b, peer]);
            }
        }
        peers
    }

    fn join(&mut self, [a, b]: [usize; 2]) {
        if a != b {
            self.0.insert(a, b);
            self.0.insert(b, a);
        }
    }

    #[inline]
    pub fn differ(&self, a: usize, b: usize) -> bool {
        self.0.contains(a, b)
    }

    /// Cuts cells into few groups that each all differ. Each group starts from the house that has most
    /// of the cells that are left.
    pub fn cut(&self, mut cells: Vec<usize>, houses: &[Vec<usize>]) -> Vec<Vec<usize>> {
        let (mut groups, mut is_left) =
            (Vec::new(), vec![false; self.0.words.len() / self.0.width]);
        cells.iter().for_each(|&cell| is_left[cell] = true);
        while !cells.is_empty() {
            let mut group = Vec::new();
            let share = |house: &&Vec<usize>| house.iter().filter(|&&cell| is_left[cell]).count();
            if cells.len() > 3
                && let Some(house) = houses.iter().max_by_key(share)
            {
                group.extend(house.iter().filter(|&&cell| is_left[cell]));
            }
            for &cell in &cells {
                if group.iter().all(|&other| self.differ(cell, other)) {
                    group.push(cell);
                }
            }
            group.iter().for_each(|&cell| is_left[cell] = false);
            cells.retain(|&cell| is_left[cell]);
            groups.push(group);
        }
        groups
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
