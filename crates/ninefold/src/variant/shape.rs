//! The size of a grid, and its boxes or jigsaw pieces.

use std::ops::RangeInclusive;

use super::{Coord, Malformed};

/// A square grid and its regions. Each row, column and region holds each digit once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    side: usize,
    /// Each cell's region. They are numbered by their first cells, so equal layouts compare equal.
    region_of: Vec<Option<u8>>,
}

impl Shape {
    /// The sides that a grid may have.
    pub const SIDES: RangeInclusive<usize> = 4..=25;

    /// The usual grid of this side. Its boxes are as near square as can be, and no taller than
    /// wide: 2 rows by 3 columns for 6. A prime side has none.
    pub fn new(side: usize) -> Result<Self, Malformed> {
        Self::check_side(side)?;
        let rows = (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows)).unwrap_or(1);
        Self::with_boxes(rows, side / rows)
    }

    /// A grid whose boxes have this many rows and columns. If either is 1, it has no regions.
    pub fn with_boxes(rows: usize, columns: usize) -> Result<Self, Malformed> {
        let side = rows.saturating_mul(columns);
        Self::check_side(side)?;
        let region = |index: usize| index / side / rows * rows + index % side / columns;
        let has_boxes = rows > 1 && columns > 1;
        let region_of = (0..side * side).map(|index| has_boxes.then(|| region(index) as u8));
        Ok(Self { side, region_of: region_of.collect() })
    }

    /// A grid with a label for each cell, in reading order. Cells with one label form a region,
    /// which need not be connected. A cell may be in none.
    pub fn jigsaw<L: PartialEq>(labels: &[Option<L>]) -> Result<Self, Malformed> {
        let side = labels.len().isqrt();
        if side * side != labels.len() {
            return Err(Malformed::NotSquare(labels.len()));
        }
        let (mut shape, mut regions) = (Self::with_boxes(1, side)?, 0);
        for (first, label) in labels.iter().enumerate() {
            if label.is_none() || shape.region_of[first].is_some() {
                continue;
            }
            let members: Vec<_> =
                (first..labels.len()).filter(|&at| labels[at] == *label).collect();
            if members.len() != side {
                let (first, cells) = (shape.cell(first), members.len());
                return Err(Malformed::Region { first, cells, side });
            }
            members.into_iter().for_each(|member| shape.region_of[member] = Some(regions));
            regions += 1;
        }
        Ok(shape)
    }

    fn check_side(side: usize) -> Result<(), Malformed> {
        if Self::SIDES.contains(&side) { Ok(()) } else { Err(Malformed::Side(side)) }
    }

    /// The number of rows, of columns and of digits: the grid's size.
    #[inline]
    pub fn side(&self) -> usize {
        self.side
    }

    /// The rows and columns of a box, if the regions are boxes.
    pub fn boxes(&self) -> Option<(usize, usize)> {
        let first = self.region_of[0]?;
        let columns = self.region_of.iter().take_while(|&&region| region == Some(first)).count();
        let rows = self.side / columns;
        Self::with_boxes(rows, columns).is_ok_and(|it| it == *self).then_some((rows, columns))
    }

    /// Whether the grid has this cell.
    #[inline]
    pub fn contains(&self, cell: Coord) -> bool {
        cell.row < self.side && cell.column < self.side
    }

    /// The cells in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Coord> + Clone {
        (0..self.side * self.side).map(|index| self.cell(index))
    }

    /// The place of a cell in reading order, from 0.
    ///
    /// # Panics
    ///
    /// If the grid lacks the cell.
    #[inline]
    pub fn index(&self, cell: Coord) -> usize {
        assert!(self.contains(cell), "{cell} is off the grid");
        cell.row * self.side + cell.column
    }

    #[inline]
    pub(super) fn cell(&self, index: usize) -> Coord {
        Coord::new(index / self.side, index % self.side)
    }

    /// The cell this many rows down and columns to the right of another, if the grid has it.
    #[inline]
    pub fn step(&self, from: Coord, (down, right): (isize, isize)) -> Option<Coord> {
        let row = from.row.checked_add_signed(down)?;
        Some(Coord::new(row, from.column.checked_add_signed(right)?))
            .filter(|&to| self.contains(to))
    }

    /// Each two cells that share a side, the upper or left one first.
    pub fn neighbours(&self) -> impl Iterator<Item = [Coord; 2]> {
        self.pairs_apart(&[(0, 1), (1, 0)])
    }

    /// Each cell with each cell that one of these [steps](Self::step) takes it to.
    pub(super) fn pairs_apart(&self, steps: &[(isize, isize)]) -> impl Iterator<Item = [Coord; 2]> {
        self.cells().flat_map(move |from| {
            steps.iter().filter_map(move |&step| Some([from, self.step(from, step)?]))
        })
    }

    /// The index of a cell's region in [`regions`](Self::regions), if it is in one.
    #[inline]
    pub fn region_of(&self, cell: Coord) -> Option<usize> {
        self.contains(cell).then(|| self.region_of[self.index(cell)]).flatten().map(usize::from)
    }

    /// The boxes or jigsaw pieces, each in reading order.
    pub fn regions(&self) -> Vec<Vec<Coord>> {
        let mut regions: Vec<Vec<Coord>> = Vec::new();
        for (cell, region) in self.cells().filter_map(|cell| Some((cell, self.region_of(cell)?))) {
            regions.resize_with(regions.len().max(region + 1), Vec::new);
            regions[region].push(cell);
        }
        regions
    }

    /// The rows, then the columns, then the regions.
    pub fn houses(&self) -> Vec<Vec<Coord>> {
        let lines = 0..self.side;
        let edges = lines.clone().map(super::Edge::Left).chain(lines.map(super::Edge::Top));
        edges.map(|edge| edge.line(self.side)).chain(self.regions()).collect()
    }
}
