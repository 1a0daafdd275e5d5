//! Indexing.

use crate::variant::{Coord, Edge, Shape, Solution, definition::Definition, model::Model};

/// A cell whose digit says where another digit is. Rows, columns and places count from 1 here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Indexer {
    /// If row r, column c holds v, then row r, column v holds c.
    Column(Coord),
    /// If row r, column c holds v, then row v, column c holds r.
    Row(Coord),
    /// If place i of a region holds v, then its place v holds i.
    Box(Coord),
}

impl Indexer {
    /// The marked cell.
    pub fn cell(self) -> Coord {
        let (Self::Column(cell) | Self::Row(cell) | Self::Box(cell)) = self;
        cell
    }

    /// The cells among which it points, in order.
    pub fn house(self, shape: &Shape) -> Vec<Coord> {
        match self {
            Self::Column(cell) => Edge::Left(cell.row).line(shape.side()),
            Self::Row(cell) => Edge::Top(cell.column).line(shape.side()),
            Self::Box(cell) => {
                shape.regions().into_iter().find(|it| it.contains(&cell)).unwrap_or_default()
            }
        }
    }
}

impl Definition for Indexer {
    fn name(&self) -> &'static str {
        match self {
            Self::Column(_) => "column indexer",
            Self::Row(_) => "row indexer",
            Self::Box(_) => "box indexer",
        }
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        vec![self.cell()]
    }

    fn fault(&self, shape: &Shape) -> Option<&'static str> {
        self.house(shape).is_empty().then_some("is in no box")
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        let house = self.house(shape);
        let pointed_at = house[usize::from(solution[self.cell()]) - 1];
        house[usize::from(solution[pointed_at]) - 1] == self.cell()
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        let house = self.house(shape);
        let Some(own) = (1..).zip(&house).find(|it| *it.1 == self.cell()).map(|it| it.0) else {
            return;
        };
        for (place, &cell) in (1..).zip(&house) {
            model.relate([[self.cell(), cell]], |pointer, digit| {
                (pointer == place) == (digit == own)
            });
        }
    }
}
