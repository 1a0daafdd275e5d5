//! Singles: the last cell of a house, the last place of a digit, the last candidate of a cell.

use crate::explain::bitboard::{alone, alone_anywhere};
use crate::explain::state::{CandidateSet, Deduction, Effect, State};
use crate::explain::view::{SCAN_ORDER, View};
use crate::explain::{Candidate, Rating, Reason, Technique};
use crate::{Cell, CellSet, Digit, HouseKind};

/// The rating of a hidden single in a row or a column.
pub const IN_LINE: Rating = Rating::from_tenths(15);

fn only_candidate(state: &State, cell: Cell) -> Option<Candidate> {
    let digit = Digit::all().find(|&digit| state.places(digit).contains(cell))?;
    Some(Candidate { cell, digit })
}

pub fn full_house(state: &State) -> Option<Deduction> {
    SCAN_ORDER.into_iter().find_map(|kind| {
        let cell = alone(state.open(), kind).iter().min_by_key(|cell| cell.house(kind))?;
        let (effect, house) = (Effect::Place(only_candidate(state, cell)?), cell.house(kind));
        Some(Deduction::new(Technique::FullHouse, effect, Reason::FullHouse { house }))
    })
}

pub fn hidden(state: &State) -> Option<Deduction> {
    hidden_in(state, HouseKind::Box).or_else(|| {
        let found =
            hidden_in(state, HouseKind::Column).or_else(|| hidden_in(state, HouseKind::Row));
        found.map(|found| Deduction { rating: IN_LINE, ..found })
    })
}

#[inline(always)]
fn hidden_in(state: &State, kind: HouseKind) -> Option<Deduction> {
    let mut singles = CandidateSet::default();
    for digit in Digit::all() {
        singles[digit] = alone(state.places(digit), kind);
    }
    let house = singles.cells().iter().map(|cell| cell.house(kind)).min()?;
    let (cell, digit) =
        Digit::all().find_map(|digit| Some(((singles[digit] & house.cells()).first()?, digit)))?;
    let effect = Effect::Place(Candidate { cell, digit });
    Some(Deduction::new(Technique::HiddenSingle, effect, Reason::HiddenSingle { house }))
}

pub fn naked(view: &View) -> Option<Deduction> {
    naked_at(view, (view.open() - view.undecided).first()?)
}

/// The open cells with one candidate.
fn lone_candidates(state: &State) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for places in Digit::all().map(|digit| state.places(digit)) {
        twice |= once & places;
        once |= places;
    }
    once - twice
}

fn naked_at(state: &State, cell: Cell) -> Option<Deduction> {
    let effect = Effect::Place(only_candidate(state, cell)?);
    Some(Deduction::new(Technique::NakedSingle, effect, Reason::NakedSingle))
}

/// Whether there is a single of any kind.
pub fn any(state: &State) -> bool {
    !lone_candidates(state).is_empty()
        || Digit::all().any(|digit| !alone_anywhere(state.places(digit)).is_empty())
}

pub fn easiest(state: &State) -> Option<Deduction> {
    let naked = || naked_at(state, lone_candidates(state).first()?);
    full_house(state).or_else(|| hidden(state)).or_else(naked)
}

/// Every single, once for each way to see it.
pub fn all(state: &State) -> Vec<Deduction> {
    let mut found = Vec::new();
    for kind in SCAN_ORDER {
        for placed in alone(state.open(), kind).iter().filter_map(|it| only_candidate(state, it)) {
            let reason = Reason::FullHouse { house: placed.cell.house(kind) };
            found.push(Deduction::new(Technique::FullHouse, Effect::Place(placed), reason));
        }
        for placed in CandidateSet::from_fn(|digit| alone(state.places(digit), kind)).iter() {
            let reason = Reason::HiddenSingle { house: placed.cell.house(kind) };
            let single = Deduction::new(Technique::HiddenSingle, Effect::Place(placed), reason);
            let rating = if kind == HouseKind::Box { single.rating } else { IN_LINE };
            found.push(Deduction { rating, ..single });
        }
    }
    found.extend(lone_candidates(state).iter().filter_map(|cell| naked_at(state, cell)));
    found
}

/// Places hidden singles, in boxes or also in lines, until none is left. The result is the same in
/// any order, so rating uses this once such singles can no longer raise the rating.
pub fn fill(state: &mut State, lines_too: bool) {
    let mut seen = [CellSet::EMPTY; 9];
    loop {
        let open = state.open();
        for digit in Digit::all() {
            let places = state.places(digit);
            if std::mem::replace(&mut seen[digit.index()], places) != places {
                let singles =
                    if lines_too { alone_anywhere(places) } else { alone(places, HouseKind::Box) };
                singles.iter().for_each(|cell| state.place(Candidate { cell, digit }));
            }
        }
        if state.open() == open {
            return;
        }
    }
}
