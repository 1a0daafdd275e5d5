//! The number that is written on a rule, and what else it might have been.

use crate::{
    sorting,
    variant::{Rule, Shape, Solution, rules::Relation},
};

/// A sum with large factors could have millions of totals. No more than this many are tried in turn.
const MOST_TOTALS: i32 = 1000;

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

    /// The rule with another number, if it takes one and has room for this.
    pub(super) fn with_number(mut self, number: i32) -> Option<Self> {
        let (wide, narrow) = (u16::try_from(number).ok(), u8::try_from(number).ok());
        match &mut self {
            Self::Cage(cage) => cage.sum = Some(wide?),
            Self::LittleKiller(clue) => clue.sum = wide?,
            Self::Sandwich(clue) => clue.sum = wide?,
            Self::XSum(clue) => clue.sum = wide?,
            Self::Skyscraper(clue) => clue.seen = narrow?,
            Self::Sum(sum) => sum.total = number,
            Self::Dot(dot) => match &mut dot.relation {
                Relation::Difference(it) | Relation::Ratio(it) | Relation::Sum(it) => *it = narrow?,
                Relation::Greater => return None,
            },
            _ => return None,
        }
        Some(self)
    }

    /// The other numbers that it might have had, ascending. A sum with too many to try gets those of the
    /// `known` solutions.
    pub(super) fn other_numbers(&self, shape: &Shape, known: &[Solution]) -> Vec<i32> {
        let Some(own) = self.number() else { return Vec::new() };
        let side = shape.side() as i32;
        let (least, most) = match self {
            Self::Sum(sum) => sum.terms.iter().fold((0, 0), |(least, most), &(_, factor)| {
                let (a, b) = (i32::from(factor), i32::from(factor) * side);
                (least + a.min(b), most + a.max(b))
            }),
            Self::Sandwich(_) => (0, side * (side - 1) / 2),
            Self::XSum(_) => (1, side * (side + 1) / 2),
            Self::Skyscraper(_) => (1, side),
            _ => (1, self.cells(shape).len() as i32 * side),
        };
        let mut numbers: Vec<i32> = match self {
            Self::Sum(sum) if most - least >= MOST_TOTALS => {
                let mut totals: Vec<_> =
                    known.iter().map(|solution| sum.total_in(solution)).collect();
                sorting::sort_rarely(&mut totals, |&total| total);
                totals.dedup();
                totals
            }
            _ => (least..=most).collect(),
        };
        numbers.retain(|&number| number != own);
        numbers
    }
}
