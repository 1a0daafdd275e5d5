//! A puzzle's clues, and puzzles that differ from it in one of them.

use std::ops::RangeInclusive;

use crate::variant::{Coord, Digits, Rule, Variant, rules::Relation};

/// One thing that a puzzle says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Clue {
    /// A given, or a cell that is limited to some digits.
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

    /// The cells that are allowed just one digit, each with its digit, in reading order.
    pub fn givens(&self) -> Vec<(Coord, u8)> {
        self.shape().cells().filter_map(|cell| Some((cell, self.given(cell)?))).collect()
    }

    pub(super) fn given(&self, cell: Coord) -> Option<u8> {
        self.allowed()[self.shape().index(cell)].single()
    }

    /// The puzzle with a fix made. A rule with a new number becomes the last.
    ///
    /// # Panics
    ///
    /// If the fix does not fit this puzzle.
    #[must_use]
    pub fn fixed(&self, Fix { clue, value }: Fix) -> Self {
        let mut fixed = self.clone();
        match clue {
            Clue::Cell(cell) => {
                fixed.clear(cell);
                value.map(|digit| fixed.restrict(cell, Digits::only(digit as u8)))
            }
            Clue::Rule(index) => {
                let rule = fixed.remove(index);
                value.map(|number| fixed.add(with_number(rule, number)))
            }
        }
        .transpose()
        .expect("the fix fits the puzzle");
        fixed
    }

    pub(super) fn without(&self, clue: Clue) -> Self {
        self.fixed(Fix { clue, value: None })
    }

    /// A puzzle that has every solution that dropping the clue would let in. A cell is forbidden what it
    /// was allowed, which leaves less to search than clearing it. A rule is just dropped.
    pub(super) fn doubting(&self, clue: Clue) -> Self {
        let mut doubted = self.without(clue);
        if let Clue::Cell(cell) = clue {
            let others =
                Digits::up_to(self.shape().side()) - self.allowed()[self.shape().index(cell)];
            doubted.restrict(cell, others).expect("the cell is on the grid");
        }
        doubted
    }

    /// The other digits or numbers that a clue might have been.
    pub(super) fn other_values(&self, clue: Clue) -> Vec<i32> {
        let side = self.shape().side() as i32;
        let (range, own) = match clue {
            Clue::Cell(cell) => (Some(1..=side), self.given(cell).map(i32::from)),
            Clue::Rule(index) => {
                let rule = &self.rules()[index];
                (numbers(rule, rule.cells(self.shape()).len() as i32, side), rule.number())
            }
        };
        range.into_iter().flatten().filter(|&value| Some(value) != own).collect()
    }
}

impl Rule {
    /// The number that is written on it, such as a cage's sum, if it has one.
    pub fn number(&self) -> Option<i32> {
        Some(match self {
            Self::Cage(cage) => cage.sum?.into(),
            Self::LittleKiller(clue) => clue.sum.into(),
            Self::Sandwich(clue) => clue.sum.into(),
            Self::XSum(clue) => clue.sum.into(),
            Self::Skyscraper(clue) => clue.seen.into(),
            Self::Sum(sum) => sum.total,
            Self::Dot(dot) => match dot.relation {
                Relation::Difference(it) | Relation::Ratio(it) | Relation::Sum(it) => it.into(),
                Relation::Greater => return None,
            },
            _ => return None,
        })
    }
}

/// A range with every number that the rule could have and still be met.
fn numbers(rule: &Rule, cells: i32, side: i32) -> Option<RangeInclusive<i32>> {
    rule.number().map(|_| match rule {
        Rule::Sum(sum) => {
            let ends =
                sum.terms.iter().map(|&(_, factor)| [1, side].map(|it| it * i32::from(factor)));
            ends.clone().map(|[a, b]| a.min(b)).sum()..=ends.map(|[a, b]| a.max(b)).sum()
        }
        Rule::Sandwich(_) => 0..=side * (side - 1) / 2,
        Rule::XSum(_) => 1..=side * (side + 1) / 2,
        Rule::Skyscraper(_) => 1..=side,
        _ => 1..=cells * side,
    })
}

fn with_number(mut rule: Rule, number: i32) -> Rule {
    match &mut rule {
        Rule::Cage(cage) => cage.sum = Some(number as u16),
        Rule::LittleKiller(clue) => clue.sum = number as u16,
        Rule::Sandwich(clue) => clue.sum = number as u16,
        Rule::XSum(clue) => clue.sum = number as u16,
        Rule::Skyscraper(clue) => clue.seen = number as u8,
        Rule::Sum(sum) => sum.total = number,
        Rule::Dot(dot) => match &mut dot.relation {
            Relation::Difference(it) | Relation::Ratio(it) | Relation::Sum(it) => {
                *it = number as u8
            }
            Relation::Greater => {}
        },
        _ => {}
    }
    rule
}
