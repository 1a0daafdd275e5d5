//! A puzzle as a list of primitives. Cells are numbered in reading order here.

use std::sync::Arc;

use super::Automaton;
use crate::variant::{
    Coord, DigitSet, Shape,
    coord::has_repeat,
    mask::{Mask, bits, up_to},
};

/// The most sets that [`Model::one_set_of`] takes: a bit of a mask for each.
pub const MOST_SETS: usize = Mask::BITS as usize;

/// What the rules of a puzzle come to.
#[derive(Default)]
pub struct Model {
    pub side: usize,
    pub allowed: Vec<Mask>,
    /// Groups of as many cells as digits, all different: the rows, columns and regions come first.
    pub houses: Vec<Vec<usize>>,
    /// How many of the houses are regions.
    pub regions: usize,
    pub has_boxes: bool,
    /// Other groups of cells that all differ.
    pub groups: Vec<Vec<usize>>,
    pub pairs: Vec<Pair>,
    /// For each digit of a pair's first cell, the digits that its second may hold.
    pub tables: Vec<Vec<Mask>>,
    pub equations: Vec<Equation>,
    /// Equations that follow from the others and from the houses.
    pub implied: Vec<Equation>,
    pub digit_sets: Vec<(Vec<usize>, Vec<Mask>)>,
    pub required: Vec<(Vec<usize>, Mask)>,
    pub same_sets: Vec<[Vec<usize>; 2]>,
    /// They can be large, so a network shares them.
    pub automata: Vec<Arc<Automaton>>,
    /// Digits that the search should place before others.
    pub key_digits: Mask,
}

/// Two different cells, and the index of the table that binds them.
#[derive(Clone, Copy)]
pub struct Pair {
    pub cells: [usize; 2],
    pub table: usize,
}

/// The digits of some cells, each times its factor, add up to a total.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Equation {
    /// In reading order, each cell once. No factor is 0, and the first is positive.
    pub terms: Vec<(usize, i64)>,
    pub total: i64,
}

impl Equation {
    pub fn new(mut terms: Vec<(usize, i64)>, total: i64) -> Self {
        terms.sort_unstable();
        terms.dedup_by(|later, earlier| {
            let is_repeat = later.0 == earlier.0;
            earlier.1 += if is_repeat { later.1 } else { 0 };
            is_repeat
        });
        terms.retain(|&(_, factor)| factor != 0);
        let sign = terms.first().map_or(1, |&(_, factor)| factor.signum());
        terms.iter_mut().for_each(|(_, factor)| *factor *= sign);
        Self { terms, total: total * sign }
    }

    /// Whether each cell counts just once, as in a cage.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|&(_, factor)| factor == 1)
    }

    pub fn cells(&self) -> Vec<usize> {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }
}

impl Model {
    /// A grid with these clues, and no rule yet but those of its houses.
    pub fn new(shape: &Shape, allowed: &[DigitSet]) -> Self {
        let side = shape.side();
        let allowed = allowed.iter().map(|digits| digits.0).collect();
        let mut model =
            Self { side, allowed, has_boxes: shape.boxes().is_some(), ..Self::default() };
        shape.houses().iter().for_each(|house| model.distinct(house));
        model.regions = model.houses.len() - 2 * side;
        model
    }

    /// Every digit of the grid.
    pub fn digits(&self) -> Mask {
        up_to(self.side as i64)
    }

    fn index(&self, cell: Coord) -> usize {
        cell.row * self.side + cell.column
    }

    fn indexes(&self, cells: &[Coord]) -> Vec<usize> {
        cells.iter().map(|&cell| self.index(cell)).collect()
    }

    /// The cell holds one of these digits.
    pub fn restrict(&mut self, cell: Coord, digits: DigitSet) {
        let cell = self.index(cell);
        self.allowed[cell] &= digits.0;
    }

    /// No digit repeats in these cells.
    pub fn distinct(&mut self, cells: &[Coord]) {
        let indexes = self.indexes(cells);
        if has_repeat(cells) || cells.len() > self.side {
            self.restrict(cells[0], DigitSet::EMPTY);
        } else if cells.len() == self.side {
            self.houses.push(indexes);
        } else {
            self.groups.push(indexes);
        }
    }

    /// The digits of each of these pairs of cells are in a relation.
    pub fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = [Coord; 2]>,
        holds: impl Fn(u8, u8) -> bool,
    ) {
        let digits = DigitSet(self.digits()).iter();
        let row = |a| digits.clone().filter(|&b| holds(a, b)).collect::<DigitSet>().0;
        let rows: Vec<Mask> = digits.clone().map(row).collect();
        // Rules of one kind tend to come together, so only the last table is looked at.
        if self.tables.last() != Some(&rows) {
            self.tables.push(rows);
        }
        for [a, b] in pairs {
            if a == b {
                self.restrict(a, digits.clone().filter(|&digit| holds(digit, digit)).collect());
            } else {
                let cells = [self.index(a), self.index(b)];
                self.pairs.push(Pair { cells, table: self.tables.len() - 1 });
            }
        }
    }

    /// The digits, each times its factor, add up to the total.
    pub fn equation(&mut self, terms: impl IntoIterator<Item = (Coord, i64)>, total: i64) {
        let terms = terms.into_iter().map(|(cell, factor)| (self.index(cell), factor));
        self.equations.push(Equation::new(terms.collect(), total));
    }

    /// The digits add up to the total.
    pub fn sum(&mut self, cells: &[Coord], total: u16) {
        self.equation(cells.iter().map(|&cell| (cell, 1)), total.into());
    }

    /// All of these parts have the same sum.
    pub fn equal_sums(&mut self, parts: &[&[Coord]]) {
        // A part is tied to the next few, not to all, so that a long line costs little.
        for (at, left) in parts.iter().enumerate() {
            for right in parts[at + 1..].iter().take(4) {
                let left = left.iter().map(|&cell| (cell, 1));
                self.equation(left.chain(right.iter().map(|&cell| (cell, -1))), 0);
            }
        }
    }

    /// The digits all differ, and together are one of these sets: at most [`MOST_SETS`], each with as
    /// many digits as there are cells.
    pub fn one_set_of(&mut self, cells: &[Coord], sets: impl IntoIterator<Item = DigitSet>) {
        self.distinct(cells);
        if cells.len() <= self.side {
            let sets = sets.into_iter().map(|set| set.0).collect();
            self.digit_sets.push((self.indexes(cells), sets));
        }
    }

    /// Each of these digits is in one or more of the cells, which are all different cells.
    pub fn require(&mut self, cells: &[Coord], digits: DigitSet) {
        self.required.push((self.indexes(cells), digits.0));
    }

    /// A digit that is in one of two areas is in the other too. Neither names a cell twice.
    pub fn same_set(&mut self, areas: [&[Coord]; 2]) {
        self.same_sets.push(areas.map(|area| self.indexes(area)));
    }

    /// Read in order from state 0, the digits never make `step(place, state, digit)` give `None`.
    pub fn automaton(&mut self, cells: &[Coord], step: impl Fn(usize, i64, u8) -> Option<i64>) {
        self.automata.push(Automaton::unroll(self.indexes(cells), &self.allowed, step).into());
    }

    /// The cells fit one of these patterns, which gives the digits that each of them may hold.
    pub fn one_pattern_of(
        &mut self,
        cells: &[Coord],
        patterns: impl Iterator<Item = Vec<DigitSet>>,
    ) {
        let masks = patterns.map(|pattern| pattern.into_iter().map(|digits| digits.0).collect());
        self.automata.push(Automaton::of_patterns(self.indexes(cells), masks).into());
    }

    /// Whether a table allows a digit only beside itself.
    pub fn is_equality(&self, table: usize) -> bool {
        bits(self.digits()).all(|digit| self.tables[table][digit] & !(1 << digit) == 0)
    }

    /// Whether a table allows no digit beside itself.
    pub fn is_inequality(&self, table: usize) -> bool {
        bits(self.digits()).all(|digit| self.tables[table][digit] & 1 << digit == 0)
    }
}
