//! Tells givens from entries where their shapes do not.
//!
//! On paper the network knows print from handwriting. An app sets both in type, and marks its
//! givens by colour, weight or ground. So the digits of the one picture are sorted into groups that
//! look alike, and the givens are the group that is a proper puzzle.

use ninefold::{Cell, CellSet, Grid, Outcome};

use crate::chances::{Chances, likeliest_digits};
use crate::geometry::{mean, quantile};
use crate::looks::{Look, distance, tint};
use crate::ranking::best_first;

/// The fewest digits in a group of givens. A puzzle has 17, but a highlight may recolour some.
const FEWEST_GIVENS: usize = 13;

/// How much wider bold strokes are than plain ones, at least. Halves of one font differ by less.
const BOLDER: f32 = 1.2;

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

    /// How much a look is that of a given: plain and strong, or heavy.
    fn strength(self, look: &Look) -> f32 {
        match self {
            Self::Weight(_) => look.weight,
            _ => distance(look.ink, look.ground) - 2.0 * distance(tint(look.ink), [0.0; 3]),
        }
    }
}

/// Some digits as givens and the rest as entries, with those that might be either.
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
        let marks = [&[Mark::Tint, Mark::Colour], &self.weights()[..], &[Mark::Ground]].concat();
        let splits = || marks.iter().copied().filter_map(|mark| self.split(mark));
        let proper = splits().find(is_proper);
        // A clean scan is flat too, and there a hand is a surer sign than a colour.
        let is_scan = has_both && self.solution(printed).is_some();
        if is_scan && proper.as_ref().is_none_or(|split| !(split.givens & written).is_empty()) {
            return None;
        }
        // A misread digit spoils the givens, and then all the digits together as well.
        proper.or_else(|| splits().next().filter(|_| !is_proper(&all))).or(Some(all))
    }

    fn look(&self, cell: Cell) -> &Look {
        &self.looks[cell.index()]
    }

    /// The three widths that best part the digits into plain and bold, by Otsu's method. A digit's
    /// shape sways its measure, so there may be no gap, and the solver must choose among them.
    fn weights(&self) -> Vec<Mark> {
        let weights = self.grid.filled().iter().map(|cell| self.look(cell).weight);
        let weights = best_first(weights, |weight| -weight);
        let cuts = (1..weights.len()).map(|count| {
            let (plain, bold) = weights.split_at(count);
            let ratio = mean(bold.iter().copied()) / mean(plain.iter().copied());
            (ratio.ln().powi(2) * (plain.len() * bold.len()) as f32, ratio, plain[count - 1])
        });
        let cuts = best_first(cuts, |cut| cut.0);
        cuts.iter().take(3).filter(|cut| cut.1 > BOLDER).map(|cut| Mark::Weight(cut.2)).collect()
    }

    /// The one solution of some of the digits.
    fn solution(&self, cells: CellSet) -> Option<Grid> {
        let mut givens = Grid::EMPTY;
        cells.iter().for_each(|cell| givens.set(cell, self.grid.get(cell)));
        if let Outcome::Unique(solution) = ninefold::solve(&givens) { Some(solution) } else { None }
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
        let merit = |&group: &CellSet| {
            let strength = mean(group.iter().map(|cell| mark.strength(self.look(cell))));
            strength + if self.solution(group).is_some() { 1000.0 } else { 0.0 }
        };
        let main = groups.iter().copied().filter(may_be_givens);
        let main = main.max_by(|a, b| merit(a).total_cmp(&merit(b)))?;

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
                Split { givens: main, unclear: unclear.iter().filter(is_right).collect() }
            }
            None => Split { givens: main | unclear, unclear },
        })
    }

    /// Whether a group may owe its look to a highlight, which hides what its digits are.
    fn is_highlight(&self, mark: Mark, group: CellSet, main: CellSet, is_proper: bool) -> bool {
        if mark == Mark::Ground {
            let plain = self.groups(mark, CellSet::ALL - main).into_iter().max_by_key(|g| g.len());
            return plain.is_none_or(|plain| !group.is_subset(plain));
        }
        // Apps light up the selected cell, and every cell with its digit.
        let digit = group.first().and_then(|cell| self.grid.get(cell));
        let stands_out = self.like(Mark::Ground, group, main).is_empty();
        group.iter().all(|cell| self.grid.get(cell) == digit)
            && (group.len() > 1 || stands_out || !is_proper)
    }
}
