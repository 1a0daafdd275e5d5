//! Aligned exclusion: list the ways to fill two or three cells, strike out those that would empty a
//! cell that sees them all, and remove the candidates that no way is left to use.

use crate::explain::bitboard::several;
use crate::explain::state::{CandidateSet, Deduction, Effect};
use crate::explain::view::{View, count, houses_of, peers_in_order};
use crate::explain::{Reason, Technique};
use crate::{Cell, CellSet, DigitSet};

pub fn pair(view: &View, changed: CellSet) -> Option<Deduction> {
    pairs(view, view.bivalue)
        .find_map(|(a, b, excluders)| exclude(view, changed, [a, b], excluders))
}

pub fn triple(view: &View, changed: CellSet) -> Option<Deduction> {
    let small = view.bivalue | view.trivalue;
    pairs(view, small).find_map(|(a, b, excluders)| {
        let mut thirds = (small & seeing_two(excluders)) - a.into() - b.into();
        if small.contains(b) {
            // An earlier third has been paired with `a` already. If `b` sees either, it was tried then.
            thirds -= before(b) & if a.peers().contains(b) { CellSet::ALL } else { b.peers() };
        }
        peers_in_order(a, thirds)
            .chain(peers_in_order(b, thirds - a.peers()))
            .find_map(|c| exclude(view, changed, [a, b, c], excluders & c.peers()))
    })
}

fn before(cell: Cell) -> CellSet {
    CellSet::from_bits((1 << cell.index()) - 1)
}

/// The cells that see two or more of these.
fn seeing_two(cells: CellSet) -> CellSet {
    let add = |(one, two), cell: Cell| (one | cell.peers(), two | one & cell.peers());
    cells.iter().fold((CellSet::EMPTY, CellSet::EMPTY), add).1
}

/// The pairs of undecided cells that both see two or more cells of `small`, with those cells.
fn pairs(view: &View, small: CellSet) -> impl Iterator<Item = (Cell, Cell, CellSet)> {
    view.undecided.iter().flat_map(move |b| {
        let earlier = before(b) & view.undecided;
        let near = small & b.peers();
        (earlier & seeing_two(near)).iter().map(move |a| (a, b, near & a.peers()))
    })
}

fn exclude<const N: usize>(
    view: &View,
    changed: CellSet,
    chosen: [Cell; N],
    excluders: CellSet,
) -> Option<Deduction> {
    let cells: CellSet = chosen.into_iter().collect();
    // Within one house this would be a naked or hidden set, and those have been tried.
    let is_local =
        |cells: CellSet| houses_of(chosen[0]).iter().any(|it| cells.is_subset(it.cells()));
    if !several(excluders)
        || ((cells | excluders) & changed).is_empty()
        || is_local(cells | excluders)
    {
        return None;
    }
    let marks = chosen.map(|cell| view.marks(cell));
    let absent = !marks.iter().fold(DigitSet::EMPTY, |all, &marks| all | marks);
    let excluders = absent.iter().fold(excluders, |cells, digit| cells - view.places(digit));
    if is_local(cells | excluders) || excluders.is_empty() {
        return None;
    }
    let survivors = |excluders| {
        let mut ways = Ways { view, chosen, excluders, picks: marks, used: [DigitSet::EMPTY; N] };
        ways.fill(0, DigitSet::EMPTY);
        ways.used
    };
    let used = survivors(excluders);
    if used == marks {
        return None;
    }
    let excluders = excluders.iter().fold(excluders, |needed, cell| {
        let others = needed - cell.into();
        if survivors(others) == used { others } else { needed }
    });
    let mut removed = CandidateSet::default();
    for (cell, used) in chosen.into_iter().zip(used) {
        removed |= CandidateSet::of(cell.into(), view.marks(cell) - used);
    }
    let technique = [Technique::AlignedPairExclusion, Technique::AlignedTripleExclusion][N - 2];
    let reason = Reason::AlignedExclusion { cells, excluders };
    Some(Deduction::new(technique, Effect::Remove(removed), reason))
}

/// Goes through the ways to fill the chosen cells, and notes the digits that each cell takes.
struct Ways<'a, const N: usize> {
    view: &'a View,
    chosen: [Cell; N],
    excluders: CellSet,
    picks: [DigitSet; N],
    used: [DigitSet; N],
}

impl<const N: usize> Ways<'_, N> {
    fn fill(&mut self, index: usize, taken: DigitSet) {
        let cell = self.chosen[index];
        let mut options = self.view.marks(cell);
        for earlier in (0..index).filter(|&earlier| cell.peers().contains(self.chosen[earlier])) {
            options -= self.picks[earlier];
        }
        for left in self.excluders.iter().map(|excluder| self.view.marks(excluder) - taken) {
            options -= if count(left.bits()) == 1 { left } else { DigitSet::EMPTY };
        }
        if index + 1 < N {
            for digit in options {
                self.picks[index] = digit.into();
                self.fill(index + 1, taken | digit.into());
            }
        } else if !options.is_empty() {
            self.picks[index] = options;
            self.used.iter_mut().zip(self.picks).for_each(|(used, picks)| *used |= picks);
        }
    }
}
