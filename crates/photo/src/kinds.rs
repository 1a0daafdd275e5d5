//! Tells givens from entries where their shapes do not.
//!
//! On paper the network knows print from handwriting. An app sets both in type, and marks its
//! givens by colour, weight or ground. So the digits of the one picture are sorted into groups that
//! look alike, and the givens are the group that is a proper puzzle.

use ninefold::{Cell, CellSet, Grid};

use crate::chances::{Chances, grid_of, likeliest_digits};
use crate::geometry::mean;
use crate::looks::{Look, distance, is_flat, tint};
use crate::picture::lightness;
use crate::ranking::best_first;
use crate::weight::{self, Weights};

/// The fewest digits in a group of givens. A puzzle has 17, but a highlight may recolour some.
pub const FEWEST_GIVENS: usize = 13;

/// The least lead in [`Mark::strength`] by which one ink is plainly the givens'. Black leads mid grey by 130.
const STRONGER_INK: f32 = 25.0;

/// The most givens that a published puzzle usually has, and the most that an easy one has.
const USUAL_GIVENS: usize = 40;
const MOST_GIVENS: usize = 46;

/// What may set givens apart.
#[derive(Clone, Copy)]
enum Mark {
    Tint,
    Colour,
    Weight(Weights),
    Ground,
}

impl Mark {
    /// How much a look is that of a given: plain and strong, or heavy, or on a shaded ground.
    fn strength(self, look: &Look) -> f32 {
        match self {
            Self::Weight(_) => look.weight,
            Self::Ground => -distance(look.ink, look.ground),
            Self::Tint | Self::Colour => {
                let contrast = (lightness(look.ink) - lightness(look.ground)).abs();
                contrast - distance(tint(look.ink), [0.0; 3])
            }
        }
    }
}

/// Some digits as givens and the rest as entries, with those that might be either.
#[derive(Clone, Copy)]
struct Split {
    givens: CellSet,
    unclear: CellSet,
}

impl Split {
    fn sure(givens: CellSet) -> Self {
        Self { givens, unclear: CellSet::EMPTY }
    }

    fn guess(givens: CellSet) -> Self {
        Self { givens, unclear: givens }
    }
}

struct Digits<'a> {
    grid: Grid,
    looks: &'a [Look; 81],
}

/// Moves each digit's chance to the kind that the picture as a whole shows it to be.
/// Gives the cells whose kind is unclear.
pub fn sort(looks: &[Look; 81], chances: &mut [Chances; 81]) -> CellSet {
    let grid = likeliest_digits(chances);
    let printed = grid.filled().iter().filter(|cell| chances[cell.index()].is_print()).collect();
    let Some(Split { givens, unclear }) = (Digits { grid, looks }).best_split(printed) else {
        return CellSet::EMPTY;
    };
    for cell in grid.filled() {
        let other = if unclear.contains(cell) { 0.3 } else { 0.003 };
        chances[cell.index()].share(if givens.contains(cell) { 1.0 - other } else { other });
    }
    unclear
}

/// Whether four in five of some cells are among others.
fn is_mostly(cells: CellSet, others: CellSet) -> bool {
    5 * (cells & others).len() >= 4 * cells.len()
}

/// Whether a half turn leaves these cells in place, as it does the givens of most published puzzles.
fn is_symmetric(cells: CellSet) -> bool {
    cells.iter().filter_map(|cell| Cell::new(80 - cell.index())).all(|it| cells.contains(it))
}

/// Late in a game the entries have one solution too. Gives the group that is more like a published
/// puzzle, with all its cells unclear if that is only a guess.
fn likelier_givens(stronger: CellSet, weaker: CellSet, is_close: bool) -> Split {
    match (is_symmetric(stronger), is_symmetric(weaker)) {
        (true, false) => Split::sure(stronger),
        (false, true) => Split::sure(weaker),
        _ if is_close => {
            Split::guess(if weaker.len() < stronger.len() { weaker } else { stronger })
        }
        _ if stronger.len() <= USUAL_GIVENS => Split::sure(stronger),
        _ if stronger.len() <= MOST_GIVENS => Split::guess(stronger),
        _ => Split::guess(weaker),
    }
}

impl Digits<'_> {
    /// The split to use, or none if the network's own idea of what is `printed` should stand.
    fn best_split(&self, printed: CellSet) -> Option<Split> {
        let filled = self.grid.filled();
        let (written, has_print) = (filled - printed, printed.len() >= FEWEST_GIVENS);
        let has_both = has_print && written.len() >= 3;
        let is_proper = |split: &Split| self.solution(split.givens).is_some();
        // With nothing to set them apart, a screen's digits are all givens, as are those copied by hand.
        let all = Split::sure(filled);

        if !is_flat(self.looks) {
            // Light changes every look in a photo, so only a clear tint counts.
            let is_clear = |split: &Split| (filled - split.givens).len() >= 3 && is_proper(split);
            let tinted = self.split(Mark::Tint).filter(|split| !has_both && is_clear(split));
            return tinted.or((!has_print).then_some(all));
        }
        // No puzzle has handwritten givens and printed entries.
        let is_backwards = |split: &Split| {
            let (givens, entries) = (split.givens, filled - split.givens);
            has_print && is_mostly(givens, written) && is_mostly(entries, printed)
        };
        // A stray pen stroke says nothing of the weights of the type.
        let mut splits = self.splits(if has_print && !has_both { printed } else { filled });
        splits.retain(|split| !is_backwards(split));
        let proper = splits.iter().copied().find(is_proper);
        let takes_hand = |split: &Split| !(split.givens & written).is_empty();
        // A clean scan is flat too, and there a hand is a surer sign than a colour.
        let is_scan = has_both && self.solution(printed).is_some();
        if is_scan && proper.as_ref().is_none_or(takes_hand) {
            return None;
        }
        if let Some(split) = proper {
            return Some(self.without_right_entries(split));
        }
        // A misread digit spoils the givens, and then all the digits together as well.
        let is_spoilt = !is_proper(&all);
        let split = match splits.first() {
            Some(&split) if is_spoilt => split,
            // Some digits look different, but the puzzle needs at least one of them.
            Some(split) => Split { unclear: filled - split.givens, ..all },
            None => all,
        };
        if !has_print || !takes_hand(&split) {
            Some(split)
        } else if has_both {
            (!is_spoilt).then_some(Split { unclear: split.unclear | written, ..split })
        } else {
            // A digit or two may be a hand, or an odd shape in the font.
            Some(Split { givens: split.givens - written, unclear: split.unclear | written })
        }
    }

    /// The split by each mark that the digits differ in, from the surest mark. What is bold is
    /// measured on the `typeset` ones.
    fn splits(&self, typeset: CellSet) -> Vec<Split> {
        let weight = weight::part(&self.grid, typeset, self.looks).map(Mark::Weight);
        let marks = [Some(Mark::Tint), Some(Mark::Colour), weight, Some(Mark::Ground)];
        marks.into_iter().filter_map(|mark| self.split(mark?)).collect()
    }

    /// A colour may set only the mistakes apart, and then another mark tells the other entries.
    fn without_right_entries(&self, split: Split) -> Split {
        let solution = self.solution(split.givens).unwrap_or(Grid::EMPTY);
        let entries = self.grid.filled() - split.givens - split.unclear;
        if entries.is_empty()
            || entries.iter().any(|cell| self.grid.get(cell) == solution.get(cell))
        {
            return split;
        }
        let rest = Digits { grid: self.only(split.givens), looks: self.looks };
        let finer = rest
            .splits(split.givens)
            .into_iter()
            .find(|finer| self.solution(finer.givens).is_some());
        finer.map_or(split, |finer| Split { unclear: finer.unclear | split.unclear, ..finer })
    }

    fn only(&self, cells: CellSet) -> Grid {
        grid_of(|cell| self.grid.get(cell).filter(|_| cells.contains(cell)))
    }

    fn look(&self, cell: Cell) -> &Look {
        &self.looks[cell.index()]
    }

    fn is_alike(&self, mark: Mark, one: Cell, other: Cell) -> bool {
        let (a, b) = (self.look(one), self.look(other));
        match mark {
            Mark::Tint => distance(tint(a.ink), tint(b.ink)) < 16.0 && a.is_dark() == b.is_dark(),
            Mark::Colour => distance(a.ink, b.ink) < 36.0,
            Mark::Weight(Weights { bold, .. }) => bold.contains(one) == bold.contains(other),
            Mark::Ground => distance(a.ground, b.ground) < 7.0,
        }
    }

    /// The one solution of some of the digits.
    fn solution(&self, cells: CellSet) -> Option<Grid> {
        ninefold::solve(&self.only(cells)).unique()
    }

    /// Those of `cells` that look like some of `others`.
    fn like(&self, mark: Mark, cells: CellSet, others: CellSet) -> CellSet {
        let is_like = |&a: &Cell| others.iter().any(|b| self.is_alike(mark, a, b));
        cells.iter().filter(is_like).collect()
    }

    /// Cells in groups, with a clear gap in looks between any two groups.
    fn groups(&self, mark: Mark, mut rest: CellSet) -> Vec<CellSet> {
        let mut groups = Vec::new();
        while let Some(first) = rest.first() {
            let (mut group, mut more) = (CellSet::EMPTY, CellSet::from_iter([first]));
            while !more.is_empty() {
                (group, rest) = (group | more, rest - more);
                more = self.like(mark, rest, more);
            }
            groups.push(group);
        }
        groups
    }

    /// The split by one mark, if the digits differ in it.
    fn split(&self, mark: Mark) -> Option<Split> {
        let groups = self.groups(mark, self.grid.filled());
        let Split { givens: main, unclear: disputed } = self.main_group(mark, &groups)?;
        let solution = self.solution(main);
        let is_lit = |&group: &CellSet| {
            group != main && self.is_highlight(mark, group, main, solution.is_some())
        };
        let lit: CellSet = groups.iter().copied().filter(is_lit).flatten().collect();
        let between =
            if let Mark::Weight(weights) = mark { weights.unclear } else { CellSet::EMPTY };
        let Some(solution) = solution else {
            return Some(Split { givens: main | lit | between, unclear: lit | between | disputed });
        };
        // A digit that is not in the solution is no given.
        let is_right = |&cell: &Cell| solution.get(cell) == self.grid.get(cell);
        let right: CellSet = Cell::all().filter(is_right).collect();
        let givens =
            if self.are_likely_givens(lit & right, main) { main | lit & right } else { main };
        Some(Split { givens, unclear: (lit | between) & right | disputed })
    }

    /// The group that has the givens, or all but the highlighted ones.
    fn main_group(&self, mark: Mark, groups: &[CellSet]) -> Option<Split> {
        let filled = self.grid.filled();
        // A ground that blanks have too is a highlight, or the shading of a box.
        let may_be_givens = |group: &CellSet| {
            (FEWEST_GIVENS..filled.len()).contains(&group.len())
                && (!matches!(mark, Mark::Ground)
                    || self.like(mark, CellSet::ALL - filled, *group).is_empty())
        };
        let strength =
            |group: &CellSet| mean(group.iter().map(|cell| mark.strength(self.look(cell))));
        let candidates = best_first(groups.iter().copied().filter(may_be_givens), strength);
        // A highlight on one digit takes some givens from their group, but a red clash looks the same.
        let is_lit = |group: &CellSet| group.len() > 1 && self.is_one_digit(*group);
        let lit: CellSet = groups.iter().copied().filter(is_lit).flatten().collect();
        let is_proper = |&group: &CellSet| {
            self.solution(group).or_else(|| self.solution(group | lit)).is_some()
        };
        let mut proper = candidates.iter().copied().filter(is_proper);
        match (proper.next(), proper.next()) {
            (Some(stronger), Some(weaker)) => {
                let is_close = matches!(mark, Mark::Tint | Mark::Colour)
                    && strength(&stronger) - strength(&weaker) < STRONGER_INK;
                Some(likelier_givens(stronger, weaker, is_close))
            }
            (only, _) => only.or(candidates.first().copied()).map(Split::sure),
        }
    }

    /// The better guess at highlighted digits that the puzzle does not need. They are givens if they
    /// complete its symmetry, or if they are light on dark, or the reverse, in a game not yet begun.
    fn are_likely_givens(&self, lit: CellSet, main: CellSet) -> bool {
        let is_inverted = |a| main.iter().all(|b| self.look(a).is_dark() != self.look(b).is_dark());
        let is_unplayed = main | lit == self.grid.filled() && lit.iter().all(is_inverted);
        !is_symmetric(main) && (is_symmetric(main | lit) || is_unplayed)
    }

    fn is_one_digit(&self, group: CellSet) -> bool {
        let digit = group.first().and_then(|cell| self.grid.get(cell));
        group.iter().all(|cell| self.grid.get(cell) == digit)
    }

    /// Whether a group may owe its look to a highlight, which hides what its digits are.
    fn is_highlight(&self, mark: Mark, group: CellSet, main: CellSet, is_proper: bool) -> bool {
        if matches!(mark, Mark::Ground) {
            let plain = self.groups(mark, CellSet::ALL - main).into_iter().max_by_key(|g| g.len());
            return plain.is_none_or(|plain| !group.is_subset(plain));
        }
        // Apps light up the selected cell, and every cell with its digit.
        let stands_out = self.like(Mark::Ground, group, main).is_empty();
        self.is_one_digit(group) && (group.len() > 1 || stands_out || !is_proper)
    }
}
