//! A puzzle: a shape, clues in its cells, and rules.

use super::{Coord, DigitSet, Malformed, Rule, Shape, Solution};
use crate::{Candidates, Cell, Digit, Grid};

/// Far above any real puzzle. They bound the time and memory of setting one up.
const MOST_CELLS_IN_RULES: usize = 20_000;
const MOST_CELLS_A_RULE: usize = 1_000;

/// A puzzle of any size, with any rules. The [module](super) has an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    shape: Shape,
    givens: Vec<Option<u8>>,
    limits: Vec<DigitSet>,
    /// What each cell's given and limit leave it.
    allowed: Vec<DigitSet>,
    rules: Vec<Rule>,
    /// The sum of [`Self::extent`] over the rules.
    cells_in_rules: usize,
}

impl Variant {
    /// An empty grid, with no rule but that its rows, columns and regions hold each digit once.
    pub fn new(shape: Shape) -> Self {
        let allowed = vec![DigitSet::up_to(shape.side()); shape.cells().len()];
        let (givens, limits) = (vec![None; allowed.len()], allowed.clone());
        Self { shape, givens, limits, allowed, rules: Vec::new(), cells_in_rules: 0 }
    }

    /// Adds a clue: the cell must take one of these digits. One digit is a given, and several are a
    /// [limit](Self::limits), as for an odd or an even cell. Both of two clues for a cell hold.
    pub fn restrict(&mut self, cell: Coord, digits: DigitSet) -> Result<(), Malformed> {
        let (what, side) = ("clue", self.shape.side());
        if !self.shape.contains(cell) {
            return Err(Malformed::OffGrid { what, cell, side });
        }
        if !(digits - DigitSet::up_to(side)).is_empty() {
            let fault = "has a digit that is too large for the grid";
            return Err(Malformed::Rule { what, at: Some(cell), fault });
        }
        let index = self.shape.index(cell);
        self.allowed[index] &= digits;
        match (digits.single(), self.givens[index]) {
            (Some(digit), None) => self.givens[index] = Some(digit),
            (Some(digit), Some(given)) if digit == given => {}
            (Some(_), Some(_)) => self.limits[index] = DigitSet::EMPTY,
            (None, _) => self.limits[index] &= digits,
        }
        Ok(())
    }

    /// Takes away a cell's given and its limit.
    pub fn clear(&mut self, cell: Coord) {
        if self.shape.contains(cell) {
            self.limits[self.shape.index(cell)] = DigitSet::up_to(self.shape.side());
            self.clear_given(cell);
        }
    }

    /// Takes away a cell's given, and leaves its limit.
    pub(super) fn clear_given(&mut self, cell: Coord) {
        let index = self.shape.index(cell);
        (self.givens[index], self.allowed[index]) = (None, self.limits[index]);
    }

    /// Adds a rule after the others. It may name up to 1,000 cells, and all the rules together 20,000,
    /// of which a global rule counts for the whole grid.
    pub fn add(&mut self, rule: impl Into<Rule>) -> Result<(), Malformed> {
        let rule = rule.into();
        let (what, cells, side) = (rule.name(), rule.cells(&self.shape), self.shape.side());
        if let Some(&cell) = cells.iter().find(|&&cell| !self.shape.contains(cell)) {
            return Err(Malformed::OffGrid { what, cell, side });
        }
        let fault = match cells.len() {
            0 if !rule.is_global() => Some("has no cells"),
            ..=MOST_CELLS_A_RULE => rule.definition().fault(&self.shape),
            _ => Some("has too many cells"),
        };
        if let Some(fault) = fault {
            return Err(Malformed::Rule { what, at: cells.first().copied(), fault });
        }
        let cells_in_rules = self.cells_in_rules + self.extent(&rule);
        if cells_in_rules > MOST_CELLS_IN_RULES {
            return Err(Malformed::TooManyRules(MOST_CELLS_IN_RULES));
        }
        self.cells_in_rules = cells_in_rules;
        self.rules.push(rule);
        Ok(())
    }

    /// How many cells a rule bears on.
    fn extent(&self, rule: &Rule) -> usize {
        if rule.is_global() { self.allowed.len() } else { rule.cells(&self.shape).len() }
    }

    /// Takes away the rule with this index in [`rules`](Self::rules).
    ///
    /// # Panics
    ///
    /// If there is none.
    pub fn remove(&mut self, index: usize) -> Rule {
        self.cells_in_rules -= self.extent(&self.rules[index]);
        self.rules.remove(index)
    }

    /// The rules, for changes that keep them well formed.
    pub(super) fn rules_mut(&mut self) -> &mut [Rule] {
        &mut self.rules
    }

    /// Its size and regions.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The digits that the clues allow in each cell, in reading order: all of them in a blank.
    pub fn allowed(&self) -> &[DigitSet] {
        &self.allowed
    }

    /// The cells that have a given, each with its digit, in reading order.
    pub fn givens(&self) -> Vec<(Coord, u8)> {
        self.shape.cells().filter_map(|cell| Some((cell, self.given(cell)?))).collect()
    }

    pub(super) fn given(&self, cell: Coord) -> Option<u8> {
        self.givens[self.shape.index(cell)]
    }

    /// What [`allowed`](Self::allowed) would be without the givens. An odd cell has the odd digits here,
    /// even if it is given.
    pub fn limits(&self) -> &[DigitSet] {
        &self.limits
    }

    /// Its rules, in the order that they were added.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// Whether a full grid keeps every clue and rule. It is tested plainly, with no search.
    pub fn is_solved_by(&self, solution: &Solution) -> bool {
        solution.side() == self.shape.side()
            && self.allowed.iter().zip(solution.digits()).all(|(it, &digit)| it.contains(digit))
            && self.shape.houses().iter().all(|house| solution.all_differ(house))
            && self.rules.iter().all(|rule| rule.definition().holds(&self.shape, solution))
    }

    /// Its clues, if it is a 9×9 puzzle with the usual boxes and no further rule.
    pub fn as_classic(&self) -> Option<Candidates> {
        let marks = |cell: Cell| self.allowed[cell.index()].iter().filter_map(Digit::new).collect();
        let is_classic = self.rules.is_empty() && self.shape.boxes() == Some((3, 3));
        is_classic.then(|| Candidates::from_fn(marks))
    }
}

impl From<&Candidates> for Variant {
    fn from(clues: &Candidates) -> Self {
        let mut puzzle = Self::new(Shape::new(9).expect("9 is among the sides"));
        for cell in Cell::all() {
            puzzle.restrict(cell.into(), clues[cell].into()).expect("the clue fits a 9×9 grid");
        }
        puzzle
    }
}

impl From<&Grid> for Variant {
    fn from(givens: &Grid) -> Self {
        Self::from(&Candidates::from(givens))
    }
}
