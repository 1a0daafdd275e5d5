//! Clashes: a digit given twice where it may not repeat.

use crate::variant::{Coord, Variant, model::Model};

/// A digit that is given more than once among cells that must differ.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clash {
    /// What makes them differ.
    pub within: Within,
    /// The digit that is repeated.
    pub digit: u8,
    /// The two or more cells that hold it, in reading order.
    pub cells: Vec<Coord>,
}

/// A house or a rule, by its index from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Within {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
    /// A box or a jigsaw piece.
    Region(usize),
    /// A rule, such as a cage or anti-knight.
    Rule(usize),
}

impl Variant {
    /// Every clash: in rows, columns and regions, and then under each rule.
    pub fn clashes(&self) -> Vec<Clash> {
        let (shape, side) = (self.shape(), self.shape().side());
        let mut clashes = Vec::new();
        let mut look = |within, mut cells: Vec<Coord>| {
            cells.sort_unstable();
            for digit in 1..=side as u8 {
                let has_it = |cell: &Coord| self.given(*cell) == Some(digit);
                let cells: Vec<_> = cells.iter().copied().filter(has_it).collect();
                clashes.extend((cells.len() > 1).then_some(Clash { within, digit, cells }));
            }
        };
        for (index, house) in shape.houses().into_iter().enumerate() {
            look([Within::Row, Within::Column, Within::Region][index / side](index % side), house);
        }
        for (index, rule) in self.rules().iter().enumerate() {
            let mut model = Model::new(shape, self.allowed());
            model.houses.clear();
            rule.definition().lower(shape, &mut model);
            for group in model.houses.iter().chain(&model.groups) {
                look(Within::Rule(index), group.iter().map(|&cell| shape.cell(cell)).collect());
            }
        }
        clashes
    }
}
