//! A puzzle's clues, and puzzles that differ from it in one of them.

use crate::variant::{
    Coord, DigitSet, Rule, Solution, Variant,
    rules::{Dot, Relation},
};

/// One thing that a puzzle says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Clue {
    /// A cell's given, or else its [limit](Variant::limits). If the two contradict each other, it is both.
    Cell(Coord),
    /// The rule with this index in [`Variant::rules`].
    Rule(usize),
}

/// A change to one clue that gives a puzzle exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Fix {
    /// What to change.
    pub clue: Clue,
    /// The cell's new digit or the rule's new [number](Rule::number), or `None` to remove the clue.
    pub value: Option<i32>,
}

impl Variant {
    /// The cells with a clue, in reading order, and then the rules.
    pub fn clues(&self) -> Vec<Clue> {
        let cells = self.shape().cells().zip(self.allowed());
        let cells = cells.filter(|(_, digits)| digits.len() < self.shape().side());
        let rules = (0..self.rules().len()).map(Clue::Rule);
        cells.map(|(cell, _)| Clue::Cell(cell)).chain(rules).collect()
    }

    /// The puzzle with a fix made, or `None` if the fix is not one that this puzzle can take.
    ///
    /// A rule with a new number becomes the last. Where a dot is removed, a negative rule that spared
    /// its cells binds them, as it does wherever there is no mark.
    pub fn fixed(&self, Fix { clue, value }: Fix) -> Option<Self> {
        let exists = match clue {
            Clue::Cell(cell) => self.shape().contains(cell),
            Clue::Rule(index) => index < self.rules().len(),
        };
        let mut fixed = exists.then(|| self.without(clue))?;
        match (clue, value) {
            (Clue::Cell(_), None) => {}
            (Clue::Cell(cell), Some(digit)) => {
                let digits = DigitSet::only(digit.try_into().ok()?);
                let limit = self.limits()[self.shape().index(cell)];
                fixed.clear(cell);
                if limit.contains(digits.single()?) {
                    fixed.restrict(cell, limit).ok()?;
                }
                fixed.restrict(cell, digits).ok()?;
            }
            (Clue::Rule(index), Some(number)) => {
                fixed.add(self.rules()[index].clone().with_number(number)?).ok()?;
            }
            (Clue::Rule(index), None) => {
                if let Rule::Dot(dot) = self.rules()[index] {
                    fixed.stop_sparing(dot);
                }
            }
        }
        Some(fixed)
    }

    /// [`fixed`](Self::fixed), for a fix that was made for this puzzle.
    pub(super) fn with_fix(&self, fix: Fix) -> Self {
        self.fixed(fix).expect("the fix fits the puzzle")
    }

    /// The puzzle with a clue dropped and nothing more, so that it keeps every solution.
    pub(super) fn without(&self, clue: Clue) -> Self {
        let mut rest = self.clone();
        match clue {
            Clue::Cell(cell) if self.allowed_given(cell).is_some() => rest.clear_given(cell),
            Clue::Cell(cell) => rest.clear(cell),
            Clue::Rule(index) => drop(rest.remove(index)),
        }
        rest
    }

    /// A cell's given, unless its limit forbids that.
    fn allowed_given(&self, cell: Coord) -> Option<u8> {
        self.given(cell).filter(|&digit| self.limits()[self.shape().index(cell)].contains(digit))
    }

    /// After a dot is removed, the negative rules of its family, Kropki or XV, apply to its two cells,
    /// unless another dot of that family is there.
    fn stop_sparing(&mut self, gone: Dot) {
        let family = |relation| match relation {
            Relation::Greater => None,
            _ => Some(matches!(relation, Relation::Sum(_))),
        };
        let is_kin = |relation| family(relation) == family(gone.relation);
        let is_there = |&[a, b]: &[Coord; 2]| [a, b] == gone.cells || [b, a] == gone.cells;
        let is_twin = |rule: &Rule| match rule {
            Rule::Dot(dot) => is_kin(dot.relation) && is_there(&dot.cells),
            _ => false,
        };
        if self.rules().iter().any(is_twin) {
            return;
        }
        for rule in self.rules_mut() {
            if let Rule::Negative(negative) = rule
                && is_kin(negative.relation)
            {
                negative.except.retain(|pair| !is_there(pair));
            }
        }
    }

    /// The puzzle in which this clue is wrong, as far as that can be said: a cell may take only the digits
    /// that it could not, and a rule is dropped. It has every solution that dropping the clue lets in.
    pub(super) fn denying(&self, clue: Clue) -> Self {
        let mut denied = self.without(clue);
        if let Clue::Cell(cell) = clue {
            let others =
                DigitSet::up_to(self.shape().side()) - self.allowed()[self.shape().index(cell)];
            denied.restrict(cell, others).expect("the cell is on the grid");
        }
        denied
    }

    /// The other digits or numbers that a clue might have been. `known` are some solutions without it.
    pub(super) fn other_values(&self, clue: Clue, known: &[Solution]) -> Vec<i32> {
        match clue {
            Clue::Rule(index) => self.rules()[index].other_numbers(self.shape(), known),
            Clue::Cell(cell) => {
                let digits = self.without(clue).allowed()[self.shape().index(cell)];
                let own = self.allowed_given(cell);
                digits.iter().filter(|&it| Some(it) != own).map(i32::from).collect()
            }
        }
    }
}
