//! The extent of a pattern: the candidates that it removes, and those on which it rests.
//!
//! A hint leaves out the steps that it does not need, so a pattern is told in a position with more
//! candidates than the one where it was found. It still holds there if the two agree on its `basis`.

use super::patterns::fish::cells_of;
use super::state::{CandidateSet, State};
use super::view::{View, common_peers};
use super::{ChainForm, ChainNode, Escape, LinkCause, Reason, StrongLink, Within};
use crate::{Candidate, CellSet, DigitSet};

fn of(cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> CandidateSet {
    CandidateSet::of(cells.into(), digits.into())
}

/// The candidates that cannot be true together with a node.
pub fn rivals(ChainNode { digit, cells }: ChainNode) -> CandidateSet {
    let mut rivals = of(cells.single().map_or(CellSet::EMPTY, CellSet::from), DigitSet::ALL);
    rivals[digit] = common_peers(cells);
    rivals
}

/// All that a pattern shows to be false, whether or not the position still has it. A BUG and a
/// forcing chain give nothing here, as they remove only what their searches say.
pub fn victims(view: &View, reason: &Reason) -> CandidateSet {
    match *reason {
        Reason::Locked { digit, base, cover, .. } => of(cover.cells() - base.cells(), digit),
        Reason::NakedSet { cells, digits, .. } => of(common_peers(cells), digits),
        Reason::HiddenSet { cells, digits, .. } => of(cells, !digits),
        Reason::Fish { digit, ref bases, ref covers, .. } => {
            of(cells_of(covers) - cells_of(bases), digit)
        }
        Reason::FinnedFish { digit, ref bases, ref covers, fins, .. } => {
            of((cells_of(covers) - cells_of(bases)) & common_peers(fins), digit)
        }
        Reason::Wing { pivot, pincers, digit } => {
            let cells = CellSet::from_iter(pincers) | pivot.into();
            of(common_peers(cells & view.places(digit)), digit)
        }
        Reason::UniqueLoop { digits, ref extras, escape, .. } => {
            let roof: CellSet = extras.iter().map(|extra| extra.cell).collect();
            match escape {
                Escape::OneCell => of(roof, digits),
                Escape::OneDigit => of(common_peers(roof), extras[0].digit),
                Escape::NakedSet { house, cells, digits } => {
                    of(house.cells() - cells - roof, digits)
                }
                Escape::HiddenSet { cells, digits, .. } => of(cells, !digits),
                Escape::LockedDigit { digit, .. } => of(roof, digits - digit.into()),
                Escape::Diagonal { digit, .. } => of(roof, digit),
                Escape::Hidden { corner, digit } => of(corner, digits - digit.into()),
            }
        }
        Reason::Colouring { digit, colours, .. } => {
            let seen = colours.map(seen_by_any);
            let clashing = |side: usize| match (seen[side] & colours[side]).is_empty() {
                true => CellSet::EMPTY,
                false => colours[side],
            };
            of((seen[0] & seen[1]) | clashing(0) | clashing(1), digit)
        }
        Reason::RemotePair { ref cells, digits } => {
            let seen = |first| seen_by_any(cells.iter().copied().skip(first).step_by(2).collect());
            of(seen(0) & seen(1), digits)
        }
        Reason::SueDeCoq { crossing, houses, wings, digits } => (0..2)
            .map(|side| of(houses[side].cells() - crossing - wings[side], digits[side]))
            .collect(),
        Reason::Alternating { ref links, is_ring } => chain_victims(view, links, is_ring),
        _ => CandidateSet::default(),
    }
}

fn seen_by_any(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | cell.peers())
}

pub fn chain_victims(view: &View, links: &[StrongLink], is_ring: bool) -> CandidateSet {
    let mut victims = rivals(links[0].from) & rivals(links[links.len() - 1].to);
    if !is_ring {
        return victims;
    }
    links.windows(2).for_each(|pair| victims |= rivals(pair[0].to) & rivals(pair[1].from));
    // In a ring, a set lacks one of its two linking digits, and so holds all its others.
    for link in links {
        let Within::Cells(cells) = link.within else { continue };
        for digit in view.digits_in(cells) - link.from.digit.into() - link.to.digit.into() {
            victims[digit] |= common_peers(cells & view.places(digit));
        }
    }
    victims
}

/// The candidates that must be as they are in `state`, there or gone, for a reason to hold.
pub fn basis(state: &State, reason: &Reason) -> CandidateSet {
    let whole = |cells: CellSet| of(cells, DigitSet::ALL);
    // A pattern that keeps some candidates within bounds does not mind more of them inside.
    let bounded = |all: CandidateSet, inside: CandidateSet| all - (inside - state.remaining());
    match *reason {
        Reason::HiddenSingle { .. } | Reason::FullHouse { .. } | Reason::NakedSingle => {
            CandidateSet::default()
        }
        Reason::Locked { digit, base, cover, .. } => {
            bounded(of(base.cells(), digit), whole(cover.cells()))
        }
        Reason::NakedSet { cells, digits, .. } => bounded(whole(cells), of(cells, digits)),
        Reason::HiddenSet { house, cells, digits } => {
            bounded(of(house.cells(), digits), whole(cells))
        }
        Reason::Fish { digit, ref bases, ref covers, .. }
        | Reason::FinnedFish { digit, ref bases, ref covers, .. } => {
            bounded(of(cells_of(bases), digit), whole(cells_of(covers)))
        }
        Reason::Wing { pivot, pincers, .. } => whole(CellSet::from_iter(pincers) | pivot.into()),
        Reason::UniqueLoop { ref ring, digits, ref extras, escape } => {
            let ring: CellSet = ring.iter().copied().collect();
            let roof: CellSet = extras.iter().map(|extra| extra.cell).collect();
            let any_extras = bounded(whole(ring), whole(roof) | of(ring, digits));
            let these_extras = bounded(whole(ring), of(ring, digits));
            match escape {
                Escape::OneCell => any_extras,
                Escape::OneDigit => these_extras,
                Escape::NakedSet { cells, .. } => these_extras | whole(cells),
                Escape::HiddenSet { house, digits, .. } => these_extras | of(house.cells(), digits),
                Escape::LockedDigit { house, digit } => any_extras | of(house.cells(), digit),
                Escape::Diagonal { lines, digit } => any_extras | of(cells_of(&lines), digit),
                Escape::Hidden { corner, digit } => {
                    let lines = cells_of(&corner.houses()[..2]);
                    bounded(whole(ring), whole(ring & lines)) | of(lines, digit)
                }
            }
        }
        Reason::Colouring { digit, ref houses, .. } => of(cells_of(houses), digit),
        Reason::RemotePair { ref cells, .. } => whole(cells.iter().copied().collect()),
        Reason::SueDeCoq { crossing, wings, .. } => whole(crossing | wings[0] | wings[1]),
        Reason::Alternating { ref links, .. } => {
            let span = |link: &StrongLink| match link.within {
                Within::House(house) => of(house.cells(), link.from.digit),
                Within::Cells(cells) => whole(cells),
            };
            links.iter().map(span).collect()
        }
        Reason::Chain { form, ref branches } => {
            let spans = branches.iter().flatten().map(|link| {
                let Candidate { cell, digit } = link.candidate;
                match link.cause {
                    LinkCause::Cell if link.holds => whole(cell.into()),
                    LinkCause::House(house) if link.holds => of(house.cells(), digit),
                    LinkCause::Step(ref inner) => basis(state, &inner.reason) | of(cell, digit),
                    _ => of(cell, digit),
                }
            });
            let cases = match form {
                ChainForm::Cell(cell) => whole(cell.into()),
                ChainForm::House(house, digit) => of(house.cells(), digit),
                _ => CandidateSet::default(),
            };
            spans.chain([cases]).collect()
        }
        Reason::Bug { .. } | Reason::AlignedExclusion { .. } | Reason::BruteForce => {
            whole(CellSet::ALL)
        }
    }
}

/// Brings up to date the parts of a reason that its basis leaves free.
pub fn restate(state: &State, reason: &mut Reason) {
    match reason {
        Reason::Locked { digit, base, cells, .. } => *cells = state.places(*digit) & base.cells(),
        Reason::Fish { digit, bases, cells, .. }
        | Reason::FinnedFish { digit, bases, cells, .. } => {
            *cells = state.places(*digit) & cells_of(bases);
        }
        Reason::UniqueLoop { ring, digits, extras, .. } => {
            let ring: CellSet = ring.iter().copied().collect();
            *extras = (of(ring, !*digits) & state.remaining()).iter().collect();
        }
        _ => {}
    }
}
