//! A puzzle's clues, and puzzles that differ from it in one of them.

use std::{collections::BTreeSet, ops::RangeInclusive};

use crate::variant::{
    Coord, DigitSet, Rule, Solution, Variant,
    rules::{Dot, Relation},
};

/// A sum with large factors could have millions of totals. No more than this many are tried in turn.
const MOST_TOTALS: usize = 1000;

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

    /// The puzzle with a fix made. A rule with a new number becomes the last. Where a dot is removed, a
    /// negative rule that spared its cells binds them, as it does wherever there is no mark.
    ///
    /// # Panics
    ///
    /// If the fix does not fit this puzzle.
    #[must_use]
    pub fn fixed(&self, Fix { clue, value }: Fix) -> Self {
        let mut fixed = self.without(clue);
        let change = match (clue, value) {
            (Clue::Cell(_), None) => Ok(()),
            (Clue::Cell(cell), Some(digit)) => {
                let (limit, digit) = (self.limits()[self.shape().index(cell)], digit as u8);
                fixed.clear(cell);
                let kept = if limit.contains(digit) { fixed.restrict(cell, limit) } else { Ok(()) };
                kept.and(fixed.restrict(cell, DigitSet::only(digit)))
            }
            (Clue::Rule(index), Some(number)) => {
                fixed.add(with_number(self.rules()[index].clone(), number))
            }
            (Clue::Rule(index), None) => {
                if let Rule::Dot(dot) = self.rules()[index] {
                    fixed.stop_sparing(dot);
                }
                Ok(())
            }
        };
        change.expect("the fix fits the puzzle");
        fixed
    }

    /// The puzzle with a clue dropped and nothing more, so that it keeps every solution.
    pub(super) fn without(&self, clue: Clue) -> Self {
        let mut rest = self.clone();
        match clue {
            Clue::Cell(cell) if self.sound_given(cell).is_some() => rest.clear_given(cell),
            Clue::Cell(cell) => rest.clear(cell),
            Clue::Rule(index) => drop(rest.remove(index)),
        }
        rest
    }

    /// A cell's given, unless its limit forbids that.
    fn sound_given(&self, cell: Coord) -> Option<u8> {
        self.given(cell).filter(|&digit| self.limits()[self.shape().index(cell)].contains(digit))
    }

    /// Makes the negative rules of a dot's family, Kropki or XV, bind its cells if they have no other such dot.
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

    /// A puzzle that has every solution that dropping the clue would let in. A cell is forbidden what it
    /// was allowed, which leaves less to search than clearing it. A rule is just dropped.
    pub(super) fn doubting(&self, clue: Clue) -> Self {
        let mut doubted = self.without(clue);
        if let Clue::Cell(cell) = clue {
            let others =
                DigitSet::up_to(self.shape().side()) - self.allowed()[self.shape().index(cell)];
            doubted.restrict(cell, others).expect("the cell is on the grid");
        }
        doubted
    }

    /// The other digits or numbers that a clue might have been. `known` are some solutions without it.
    pub(super) fn other_values(&self, clue: Clue, known: &[Solution]) -> Vec<i32> {
        let rule = match clue {
            Clue::Rule(index) => &self.rules()[index],
            Clue::Cell(cell) => {
                let digits = self.without(clue).allowed()[self.shape().index(cell)];
                let own = self.sound_given(cell);
                return digits.iter().filter(|&it| Some(it) != own).map(i32::from).collect();
            }
        };
        let (cells, side) = (rule.cells(self.shape()).len() as i32, self.shape().side() as i32);
        let values: BTreeSet<i32> = match (rule, numbers(rule, cells, side)) {
            (Rule::Sum(sum), Some(range)) if range.clone().nth(MOST_TOTALS).is_some() => {
                let total = |solution: &Solution| -> i32 {
                    let term =
                        |&(cell, by): &(Coord, i16)| i32::from(solution[cell]) * i32::from(by);
                    sum.terms.iter().map(term).sum()
                };
                known.iter().map(total).collect()
            }
            (_, range) => range.into_iter().flatten().collect(),
        };
        values.into_iter().filter(|&value| Some(value) != rule.number()).collect()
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
