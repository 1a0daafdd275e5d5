//! Patterns of cells that hold only the same two digits: W-Wings and remote pairs.

use super::links;
use crate::explain::survey::Survey;
use crate::explain::{Reason, StrongLink, Technique};
use crate::{Cell, CellSet, Digit, DigitSet};

/// A longer chain is hard to follow, and there can be very many.
const MOST_CELLS: usize = 10;

/// The cells that have just the two candidates of this one.
fn alike(survey: &Survey, cell: Cell) -> CellSet {
    survey.marks(cell).iter().fold(survey.bivalue, |cells, digit| cells & survey.places(digit))
}

/// Two such cells each see an end of a conjugate pair of one digit, so one of them holds the other.
pub fn w_wings(survey: &mut Survey) {
    for digit in Digit::all() {
        let holders = survey.bivalue & survey.places(digit);
        for pair in links::pairs(survey, digit) {
            let ends = pair.from.cells | pair.to.cells;
            let seeing =
                |end: CellSet| end.iter().fold(holders - ends, |all, end| all & end.peers());
            for first in seeing(pair.from.cells) {
                let Some(other) = (survey.marks(first) - digit.into()).first() else { continue };
                for last in (seeing(pair.to.cells) & alike(survey, first)) - first.peers() {
                    if first < last {
                        let links = vec![
                            StrongLink::in_cell(first, other, digit),
                            pair,
                            StrongLink::in_cell(last, digit, other),
                        ];
                        survey
                            .offer(Technique::WWing, Reason::Alternating { links, is_ring: false });
                    }
                }
            }
        }
    }
}

/// Along a chain of such cells the digits alternate, so the ends of an even number hold one each.
pub fn remote_pairs(survey: &mut Survey) {
    for first in survey.bivalue {
        let (rest, digits) = (alike(survey, first) - first.into(), survey.marks(first));
        if rest.len() >= 3 {
            extend(survey, &mut vec![first], rest, digits);
        }
    }
}

fn extend(survey: &mut Survey, chain: &mut Vec<Cell>, rest: CellSet, digits: DigitSet) {
    let (first, last) = (chain[0], chain[chain.len() - 1]);
    let is_remote = chain.len().is_multiple_of(2) && !first.peers().contains(last);
    if is_remote && first < last && survey.removal(first.peers() & last.peers(), digits).is_some() {
        survey.offer(Technique::RemotePair, Reason::RemotePair { cells: chain.clone(), digits });
    }
    if chain.len() < MOST_CELLS {
        for next in rest & last.peers() {
            chain.push(next);
            extend(survey, chain, rest - next.into(), digits);
            chain.pop();
        }
    }
}
