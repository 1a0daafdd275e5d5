//! Tells givens from entries where their shapes do not.
//!
//! On paper the network knows print from handwriting. An app sets both in type, and marks its
//! givens by colour, weight or ground. So the digits of the one picture are sorted into groups that
//! look alike, and the givens are the group that is a proper puzzle.

use ninefold::{Cell, CellSet, Grid};

use crate::chances::{Chances, likeliest_digits};
use crate::geometry::{mean, quantile};
use crate::looks::{Look, distance, tint};
use crate::ranking::best_first;

/// The fewest digits in a group of givens. A puzzle has 17, but a highlight may recolour some.
pub const FEWEST_GIVENS: usize = 13;

/// How much wider bold strokes are than plain ones, at least. Halves of one font differ by less.
const BOLDER: f32 = 1.2;

/// The same for fewer than [`FEW`] plain digits. The thinnest few of one font differ by more.
const FAR_BOLDER: f32 = 1.35;
const FEW: usize = 4;

/// The most givens that a published puzzle usually has, and the most that an easy one has.
const USUAL_GIVENS: usize = 40;
const MOST_GIVENS: usize = 46;

/// What may set givens apart.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Tint,
    Colour,
    /// Strokes wider than this are bold.
    Weight(f32),
    Ground,
}

impl Mark {
    fn is_same(self, a: &Look, b: &Look) -> bool {
        match self {
            Self::Tint => distance(tint(a.ink), tint(b.ink)) < 16.0 && a.is_dark() == b.is_dark(),
            Self::Colour => distance(a.ink, b.ink) < 36.0,
            Self::Weight(bold) => (a.weight > bold) == (b.weight > bold),
            Self::Ground => distance(a.ground, b.ground) < 7.0,
        }
    }

    /// How much a look is that of a given: plain and strong, or heavy, or on a shaded ground.
    fn strength(self, look: &Look) -> f32 {
        match self {
            Self::Weight(_) => look.weight,
            Self::Ground => -distance(look.ink, look.ground),
            _ => distance(look.ink, look.ground) - 2.0 * distance(tint(look.ink), [0.0; 3]),
        }
    }
}

/// Some digits as givens and the rest as entries, with those that might be either.
#[derive(Clone, Copy)]
struct Split {
    givens: CellSet,
    unclear: CellSet,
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

/// Whether this is a screenshot or a clean scan. No lamp lights a page so evenly.
fn is_flat(looks: &[Look; 81]) -> bool {
    let twins = |a: &Look| looks.iter().filter(|b| distance(a.ground, b.ground) < 1.8).count();
    let grain = quantile(looks.iter().map(|look| look.grain), 0.5);
    grain <= 0.6 || grain <= 2.0 && looks.iter().any(|look| twins(look) >= 33)
}

/// Whether four in five of some cells are among others.
fn is_mostly(cells: CellSet, others: CellSet) -> bool {
    5 * (cells & others).len() >= 4 * cells.len()
}

/// Late in a game the entries have one solution too. Gives the group that is more like a published
/// puzzle, and its cells again if that is only a guess.
fn likelier_givens(stronger: CellSet, weaker: CellSet) -> (CellSet, CellSet) {
    let is_symmetric = |group: CellSet| {
        group.iter().filter_map(|cell| Cell::new(80 - cell.index())).all(|it| group.contains(it))
    };
    match (is_symmetric(stronger), is_symmetric(weaker)) {
        (true, false) => (stronger, CellSet::EMPTY),
        (false, true) => (weaker, CellSet::EMPTY),
        _ if stronger.len() <= USUAL_GIVENS => (stronger, CellSet::EMPTY),
        _ if stronger.len() <= MOST_GIVENS => (stronger, stronger),
        _ => (weaker, weaker),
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
        let all = Split { givens: filled, unclear: CellSet::EMPTY };

        if !is_flat(self.looks) {
            // Light changes every look in a photo, so only a clear tint counts.
            let is_clear = |split: &Split| (filled - split.givens).len() >= 3 && is_proper(split);
            let tinted = self.split(Mark::Tint).filter(|split| !has_both && is_clear(split));
            return tinted.or((!has_print).then_some(all));
        }
        // Print is never the player's where the givens would be by hand.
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
        let split = splits.first().copied().filter(|_| is_spoilt).unwrap_or(all);
        if !has_print || !takes_hand(&split) {
            Some(split)
        } else if has_both {
            (!is_spoilt).then_some(Split { unclear: written, ..split })
        } else {
            // A digit or two may be a hand, or an odd shape in the font.
            Some(Split { givens: split.givens - written, unclear: split.unclear | written })
        }
    }

    /// The split by each mark that the digits differ in, from the surest mark. What is bold is
    /// measured on the `typeset` ones.
    fn splits(&self, typeset: CellSet) -> Vec<Split> {
        let marks =
            [&[Mark::Tint, Mark::Colour], &self.weights(typeset)[..], &[Mark::Ground]].concat();
        marks.into_iter().filter_map(|mark| self.split(mark)).collect()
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
        let mut grid = Grid::EMPTY;
        cells.iter().for_each(|cell| grid.set(cell, self.grid.get(cell)));
        grid
    }

    fn look(&self, cell: Cell) -> &Look {
        &self.looks[cell.index()]
    }

    /// The three widths that best part the digits into plain and bold, by Otsu's method. A digit's
    /// shape sways its measure, so there may be no gap, and the solver must choose among them.
    fn weights(&self, cells: CellSet) -> Vec<Mark> {
        let weights = cells.iter().map(|cell| self.look(cell).weight);
        let weights = best_first(weights, |weight| -weight);
        let cuts = (1..weights.len()).map(|count| {
            let (plain, bold) = weights.split_at(count);
            let ratio = mean(bold.iter().copied()) / mean(plain.iter().copied());
            let is_bolder = ratio > if count < FEW { FAR_BOLDER } else { BOLDER };
            (ratio.ln().powi(2) * (plain.len() * bold.len()) as f32, is_bolder, plain[count - 1])
        });
        let cuts = best_first(cuts, |cut| cut.0);
        cuts.iter().take(3).filter(|cut| cut.1).map(|cut| Mark::Weight(cut.2)).collect()
    }

    /// The one solution of some of the digits.
    fn solution(&self, cells: CellSet) -> Option<Grid> {
        ninefold::solve(&self.only(cells)).unique()
    }

    /// Those of `cells` that look like some of `others`.
    fn like(&self, mark: Mark, cells: CellSet, others: CellSet) -> CellSet {
        let is_like = |&a: &Cell| others.iter().any(|b| mark.is_same(self.look(a), self.look(b)));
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
        let (filled, blanks) = (self.grid.filled(), CellSet::ALL - self.grid.filled());
        let groups = self.groups(mark, filled);
        // A ground that blanks have too is a highlight, or the shading of a box.
        let may_be_givens = |group: &CellSet| {
            (FEWEST_GIVENS..filled.len()).contains(&group.len())
                && (mark != Mark::Ground || self.like(mark, blanks, *group).is_empty())
        };
        let candidates = groups.iter().copied().filter(may_be_givens);
        let strength =
            |group: &CellSet| mean(group.iter().map(|cell| mark.strength(self.look(cell))));
        let candidates = best_first(candidates, strength);
        // A highlight on one digit takes some of the givens from their group.
        let lit = groups.iter().filter(|group| group.len() > 1 && self.is_one_digit(**group));
        let lit = lit.fold(CellSet::EMPTY, |all, &group| all | group);
        let mut proper = candidates.iter().copied().filter(|&it| self.solution(it | lit).is_some());
        let (main, disputed) = match (proper.next(), proper.next()) {
            (Some(stronger), Some(weaker)) => likelier_givens(stronger, weaker),
            (only, _) => (only.or(candidates.first().copied())?, CellSet::EMPTY),
        };

        let mut unclear = CellSet::EMPTY;
        let solution = self.solution(main);
        for &group in groups.iter().filter(|&&group| group != main) {
            if self.is_highlight(mark, group, main, solution.is_some()) {
                unclear |= group;
            }
        }
        Some(match solution {
            // A digit that is not in the solution is no given.
            Some(solution) => {
                let is_right = |&cell: &Cell| solution.get(cell) == self.grid.get(cell);
                let unclear: CellSet = unclear.iter().filter(is_right).collect();
                Split { givens: main, unclear: unclear | disputed }
            }
            None => Split { givens: main | unclear, unclear: unclear | disputed },
        })
    }

    fn is_one_digit(&self, group: CellSet) -> bool {
        let digit = group.first().and_then(|cell| self.grid.get(cell));
        group.iter().all(|cell| self.grid.get(cell) == digit)
    }

    /// Whether a group may owe its look to a highlight, which hides what its digits are.
    fn is_highlight(&self, mark: Mark, group: CellSet, main: CellSet, is_proper: bool) -> bool {
        if mark == Mark::Ground {
            let plain = self.groups(mark, CellSet::ALL - main).into_iter().max_by_key(|g| g.len());
            return plain.is_none_or(|plain| !group.is_subset(plain));
        }
        // Apps light up the selected cell, and every cell with its digit.
        let stands_out = self.like(Mark::Ground, group, main).is_empty();
        self.is_one_digit(group) && (group.len() > 1 || stands_out || !is_proper)
    }
}
