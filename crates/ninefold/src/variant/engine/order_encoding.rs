//! An equation as clauses, with a literal for "the first so many terms come to at least this".
//!
//! Clauses over bounds are few, and what is learned from one sum holds for all that are larger.

use batsat::Lit;

use super::cnf::Cnf;
use crate::variant::{
    mask::{Mask, bits, largest, smallest},
    model::Equation,
};

/// An equation with more partial sums than this gets no clauses.
const MOST_SUMS: usize = 20_000;

/// A number that is one of a few values.
struct Number {
    /// Ascending, each with a literal that is true if the number is at least that.
    values: Vec<(i64, Lit)>,
}

impl Number {
    fn new(cnf: &mut Cnf, values: &[i64]) -> Self {
        let mut number = Self { values: Vec::with_capacity(values.len()) };
        for &value in values {
            let below = number.values.last().map(|&(_, below)| below);
            let at_least = if below.is_some() { cnf.fresh() } else { cnf.truth };
            cnf.implies(at_least, below.or(Some(cnf.truth)));
            number.values.push((value, at_least));
        }
        number
    }

    /// A cell's digit times a factor.
    fn term(cnf: &mut Cnf, cell: usize, factor: i64) -> Self {
        let values = bits(cnf.masks()[cell]).map(|digit| factor * (digit as i64 + 1));
        let mut values: Vec<_> = values
            .map(|value| match factor {
                0.. => (value, cnf.at_least(cell, value / factor)),
                _ => (value, !cnf.at_least(cell, value / factor + 1)),
            })
            .collect();
        if factor < 0 {
            values.reverse();
        }
        Self { values }
    }

    fn at_least(&self, cnf: &Cnf, bound: i64) -> Lit {
        let index = self.values.partition_point(|&(value, _)| value < bound);
        self.values.get(index).map_or(!cnf.truth, |&(_, at_least)| at_least)
    }
}

/// Gives `None` if the clauses would be too many.
pub fn encode(cnf: &mut Cnf, Equation { terms, total }: &Equation) -> Option<()> {
    let ends = |mask: Mask, factor: i64| {
        let (a, b) = (factor * smallest(mask), factor * largest(mask));
        (a.min(b), a.max(b))
    };
    // What the terms that are still to come can add.
    let all = terms.iter().map(|&(cell, factor)| ends(cnf.masks()[cell], factor));
    let (mut least, mut most) = all.fold((0, 0), |sum, term| (sum.0 + term.0, sum.1 + term.1));
    cnf.any((least..=most).contains(total).then_some(cnf.truth));
    let (mut before, mut count) = (Number::new(cnf, &[0]), 0);
    for &(cell, factor) in terms {
        let (term, (low, high)) =
            (Number::term(cnf, cell, factor), ends(cnf.masks()[cell], factor));
        (least, most) = (least - low, most - high);
        let sums = before.values.iter().flat_map(|a| term.values.iter().map(|b| a.0 + b.0));
        let mut sums: Vec<_> = sums.filter(|sum| (least..=most).contains(&(total - sum))).collect();
        sums.sort_unstable();
        sums.dedup();
        count += sums.len();
        if count > MOST_SUMS {
            return None;
        }
        cnf.any((!sums.is_empty()).then_some(cnf.truth));
        let after = Number::new(cnf, &sums);
        for &(a, a_or_more) in &before.values {
            for &(b, b_or_more) in &term.values {
                cnf.any([!a_or_more, !b_or_more, after.at_least(cnf, a + b)]);
                let more = [before.at_least(cnf, a + 1), term.at_least(cnf, b + 1)];
                cnf.implies(after.at_least(cnf, a + b + 1), more);
            }
        }
        before = after;
    }
    Some(())
}
