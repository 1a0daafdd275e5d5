//! The bivalue universal grave, or BUG: two candidates in every open cell, and two places for every
//! digit in every house. Such a grid has no solution or several, so an extra candidate must be true.

use super::subsets;
use crate::explain::state::{CandidateSet, Deduction, Effect};
use crate::explain::view::{View, cells_at, common_peers, count, shared_houses, slots_of};
use crate::explain::{Escape, Reason, Technique};
use crate::{CellSet, Digit, DigitSet, House};

pub fn find(view: &View) -> Option<Deduction> {
    let extras = extras(view)?;
    let cells = extras.cells();
    let digits: DigitSet = Digit::all().filter(|&digit| !extras[digit].is_empty()).collect();
    let (escape, surcharge, effect) = if cells.len() == 1 {
        (Escape::OneCell, 0, view.removal(cells, !digits)?)
    } else {
        one_digit(view, cells, digits)
            .or_else(|| locked_digit(view, &extras, digits))
            .or_else(|| naked_set(view, cells, digits))?
    };
    let (technique, reason) =
        (Technique::Bug, Reason::Bug { extras: extras.iter().collect(), escape });
    Some(Deduction { technique, rating: technique.base().plus(surcharge), effect, reason })
}

/// The candidates without which the grid would be a BUG. The scale finds one only if, in one of its
/// houses, no other cell with three or more candidates has that digit.
fn extras(view: &View) -> Option<CandidateSet> {
    let suspects = view.undecided - view.bivalue;
    let mut extras = CandidateSet::default();
    for house in House::all() {
        for digit in Digit::all().filter(|&digit| count(view.slots(house, digit)) > 2) {
            let cells = view.places(digit) & house.cells() & suspects;
            cells.first()?;
            extras[digit] |= cells.single().into_iter().collect();
        }
    }
    let two_marks = |cell| count((view.marks(cell) - extras.at(cell)).bits()) == 2;
    let two_places = |house: House| {
        let left = |digit| (view.places(digit) - extras[digit]) & house.cells();
        Digit::all().all(|digit| matches!(left(digit).len(), 0 | 2))
    };
    (suspects.iter().all(two_marks) && House::all().all(two_places)).then_some(extras)
}

/// How the BUG is avoided, the tenths that this adds to the rating, and the result.
type Consequence = (Escape, usize, Effect);

fn one_digit(view: &View, cells: CellSet, digits: DigitSet) -> Option<Consequence> {
    digits.single()?;
    Some((Escape::OneDigit, 1, view.removal(common_peers(cells), digits)?))
}

fn locked_digit(view: &View, extras: &CandidateSet, digits: DigitSet) -> Option<Consequence> {
    let cells = extras.cells();
    let house = shared_houses(cells).next().filter(|_| cells.len() == 2)?;
    let digit = cells.iter().fold(!digits, |shared, cell| shared & view.marks(cell)).single()?;
    let mut removed = CandidateSet::from_fn(|other| (view.places(other) & cells) - extras[other]);
    removed[digit] = CellSet::EMPTY;
    Some((Escape::LockedDigit { house, digit }, 1, Effect::Remove(removed)))
}

fn naked_set(view: &View, extra_cells: CellSet, extras: DigitSet) -> Option<Consequence> {
    shared_houses(extra_cells).filter(|_| extras.len() > 1).find_map(|house| {
        let marks = view.marks_in(house);
        let pool = subsets::with_at_least(&marks, 2) & !slots_of(house, extra_cells);
        (2..=6).find_map(|size| {
            subsets::extend(&marks, size, pool, (0, 0), size - 1, &mut |slots, digits| {
                let (cells, digits) = (cells_at(house, slots), DigitSet::from_bits(digits));
                let effect = view.removal(house.cells() - cells - extra_cells, digits)?;
                let escape = Escape::NakedSet { house, cells, digits };
                extras.is_subset(digits).then_some((escape, size, effect))
            })
        })
    })
}
