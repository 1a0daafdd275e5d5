//! The slips in copying that could have made a faulty puzzle out of a proper one.
//!
//! `undo` lists every grid that one slip turns into the puzzle, with how often people slip that way.
//! The engine keeps those with exactly one solution, and `pattern` weighs how much each looks like a
//! published puzzle. The product of the two ranks them.

mod kind;
mod pattern;
mod undo;

use std::cmp::Reverse;

use super::edits;
use crate::{Cell, CellSet, Grid, Solver, Symmetry, sorting};
pub use kind::SlipKind;
use undo::Undone;

/// Further slips are too unlikely, or too many alike, to be worth a look.
const MOST_SLIPS: usize = 10;

/// A slip is likely unless another is more than this many times as likely.
const CLEAR_LEAD: u128 = 8;

/// A guess at what went wrong when a puzzle was copied. Only the original can confirm it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Slip {
    /// What happened.
    pub kind: SlipKind,
    /// The cells that differ from the original.
    pub cells: CellSet,
    /// What the original may have been. Each has exactly one solution. There are several if more than
    /// one digit would do for a changed or a dropped clue.
    pub originals: Vec<Grid>,
    /// A symmetry that the original's pattern of givens has, and the copy's lacks.
    pub restores: Option<Symmetry>,
    /// Whether no other slip is much likelier.
    pub is_likely: bool,
}

impl Solver {
    /// The slips in copying that would explain why a puzzle lacks exactly one solution: the ten
    /// likeliest at most, in order. A puzzle with exactly one has none.
    ///
    /// ```
    /// use ninefold::{Grid, SlipKind, Solver};
    ///
    /// let copy: Grid =
    ///     "37.6..519..4....232..5..7467..32.......1.5.......87..1683..9..792....1..14.7.6.98".parse()?;
    /// let slip = &Solver::new().slips(&copy)[0];
    /// assert_eq!((slip.kind, format!("{:?}", slip.cells)), (SlipKind::Moved, "{r9c3, r9c4}".into()));
    /// # Ok::<(), ninefold::ParseGridError>(())
    /// ```
    pub fn slips(&self, copy: &Grid) -> Vec<Slip> {
        let is_solvable = match self.count(copy, 2) {
            1 => return Vec::new(),
            count => count > 0,
        };
        let mut undone = undo::every_slip(copy, is_solvable);
        undone.retain(|it| edits::may_be_unique(&(&it.original).into()));
        let originals: Vec<_> = undone.iter().map(|it| it.original).collect();
        let mut counts = self.count_many(&originals, 2).into_iter();
        undone.retain(|_| counts.next() == Some(1));

        let same_slip = |a: &Undone, b: &Undone| {
            a.kind == b.kind && changed(copy, &a.original) == changed(copy, &b.original)
        };
        let mut weighed: Vec<_> = undone.chunk_by(same_slip).map(|it| weigh(copy, it)).collect();
        sorting::sort_rarely(&mut weighed, |(weight, slip)| (Reverse(*weight), slip.cells.first()));
        weighed.truncate(MOST_SLIPS);
        let best = weighed.first().map_or(0, |&(weight, _)| weight);
        let judged = |(weight, slip)| Slip { is_likely: weight * CLEAR_LEAD >= best, ..slip };
        weighed.into_iter().map(judged).collect()
    }
}

/// One slip and its weight, from originals that differ only in a digit. The weight is a whole
/// number, so that the order is the same on every machine.
fn weigh(copy: &Grid, alike: &[Undone]) -> (u128, Slip) {
    let Undone { kind, original, .. } = &alike[0];
    let frequency: u128 = alike.iter().map(|it| u128::from(it.frequency)).sum();
    let slip = Slip {
        kind: *kind,
        cells: changed(copy, original),
        originals: alike.iter().map(|it| it.original).collect(),
        restores: pattern::restored(copy.filled(), original.filled()),
        is_likely: false,
    };
    (frequency << pattern::evidence(original.filled(), copy.filled().len()), slip)
}

fn changed(copy: &Grid, original: &Grid) -> CellSet {
    Cell::all().filter(|&cell| copy.get(cell) != original.get(cell)).collect()
}
