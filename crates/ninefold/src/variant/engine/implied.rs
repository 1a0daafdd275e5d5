//! What follows from the rules and prunes sooner than they do. Interactive Sudoku Solver's optimiser
//! showed which of these are worth having.

use std::{cmp::Reverse, collections::HashSet};

use super::wiring::Peers;
use crate::{
    sorting,
    variant::model::{Equation, Model},
};

/// A sum of more innies and outies than this seldom prunes, unless it is far from the average.
const MOST_TERMS: usize = 5;
/// The [`skew`] from which a longer sum is worth having.
const TELLING_SKEW: f64 = 0.4;
/// The most sums that are tried against each other for merging.
const MOST_MERGED: usize = 20;

/// Some houses that do not overlap.
struct Area {
    cells: Vec<usize>,
    /// For each cell of the grid, whether it is one of them.
    has: Vec<bool>,
    houses: usize,
}

impl Area {
    fn of(houses: &[Vec<usize>]) -> Self {
        let cells = houses.concat();
        let mut has = vec![false; houses[0].len().pow(2)];
        cells.iter().for_each(|&cell| has[cell] = true);
        Self { has, cells, houses: houses.len() }
    }

    fn overlap(&self, cells: &[usize]) -> usize {
        cells.iter().filter(|&&cell| self.has[cell]).count()
    }
}

pub fn add_implied(model: &mut Model) {
    let has_sums = model.equations.iter().any(Equation::is_plain);
    if !has_sums && model.has_boxes {
        return;
    }
    let side = model.side;
    let (lines, others) = model.houses.split_at(2 * side);
    let mut areas = Vec::new();
    for lines in lines.chunks(side) {
        areas.extend((1..side).flat_map(|count| lines.windows(count)).map(Area::of));
    }
    let regions = &others[..model.regions];
    if !model.has_boxes {
        model.same_sets.extend(areas.iter().filter_map(|area| leftovers(area, regions)));
    }
    if has_sums {
        areas.extend(others.chunks(1).map(Area::of));
        for (at, region) in regions.iter().enumerate() {
            areas.extend(regions[..at].iter().map(|it| Area::of(&[it.clone(), region.clone()])));
        }
        areas.push(Area::of(&lines[..side]));
        model.implied = [innies_and_outies(model, &areas), merged(model)].concat();
    }
}

/// The law of leftovers. Some rows hold the same digits as that many regions do, so what sticks out of
/// the one matches what sticks out of the other.
fn leftovers(lines: &Area, regions: &[Vec<usize>]) -> Option<[Vec<usize>; 2]> {
    let mut regions = regions.to_vec();
    sorting::sort_rarely(&mut regions, |region| Reverse(lines.overlap(region)));
    let regions = Area::of(regions.get(..lines.houses)?);
    let beyond = |area: &Area, other: &Area| -> Vec<usize> {
        area.cells.iter().copied().filter(|&cell| !other.has[cell]).collect()
    };
    let sides = [beyond(lines, &regions), beyond(&regions, lines)];
    (1..lines.cells.len() / lines.houses).contains(&sides[0].len()).then_some(sides)
}

/// An area's sum is known. Taking away the cages that lie in it, or mostly do, leaves a sum of the cells
/// that they miss, less those by which they stick out.
fn innies_and_outies(model: &Model, areas: &[Area]) -> Vec<Equation> {
    let house_sum = (model.side * (model.side + 1) / 2) as i64;
    let cages: Vec<(Vec<usize>, i64)> = model
        .equations
        .iter()
        .filter(|it| it.is_plain())
        .map(|it| (it.cells(), it.total))
        .collect();
    let mut known: HashSet<Equation> = model.equations.iter().cloned().collect();
    let mut found = Vec::new();
    for area in areas {
        let overlaps: Vec<usize> = cages.iter().map(|(cells, _)| area.overlap(cells)).collect();
        // Whether to take a cage, by its cells inside and outside: for innies, for outies, for fewest.
        let policies: [fn(usize, usize) -> bool; 3] =
            [|_, outside| outside == 0, |_, _| true, |inside, outside| inside > outside];
        for takes in policies {
            let (mut terms, mut total) = (Vec::new(), house_sum * area.houses as i64);
            let mut covered = vec![false; area.has.len()];
            for ((cells, sum), &inside) in cages.iter().zip(&overlaps) {
                if inside > 0
                    && takes(inside, cells.len() - inside)
                    && !cells.iter().any(|&cell| covered[cell])
                {
                    cells.iter().for_each(|&cell| covered[cell] = true);
                    let outies = cells.iter().filter(|&&cell| !area.has[cell]);
                    terms.extend(outies.map(|&cell| (cell, -1)));
                    total -= sum;
                }
            }
            let innies = area.cells.iter().filter(|&&cell| !covered[cell]);
            terms.extend(innies.map(|&cell| (cell, 1)));
            let is_telling = terms.len() <= MOST_TERMS
                || terms.len() <= 2 * model.side && skew(&terms, total, model.side) >= TELLING_SKEW;
            if !covered.contains(&true) || !is_telling {
                continue;
            }
            let equation = Equation::new(terms, total);
            if known.insert(equation.clone()) {
                found.push(equation);
            }
        }
    }
    found
}

/// How far the total of some digits, each added or taken away, is from their average total: 0 if it is
/// just that, and 1 if every digit must be the smallest or the largest.
fn skew(terms: &[(usize, i64)], total: i64, side: usize) -> f64 {
    let twice_average: i64 = terms.iter().map(|&(_, sign)| sign * (side as i64 + 1)).sum();
    (2 * total - twice_average).abs() as f64 / (terms.len() * (side - 1)) as f64
}

/// Sums that run side by side, as little killers do, share houses. Their digits then cannot all be large,
/// or all small, and only the sum of both shows it.
fn merged(model: &Model) -> Vec<Equation> {
    let peers = Peers::new(model);
    // How far the total is from the nearer of its extremes, as a share of the way between them.
    let looseness = |equation: &Equation| {
        let side = model.side as i64;
        let sizes =
            peers.cut(equation.cells(), &model.houses).into_iter().map(|it| it.len() as i64);
        let (least, range) =
            sizes.fold((0, 0), |(a, b), k| (a + k * (k + 1) / 2, b + k * (side - k)));
        let slack = (equation.total - least).min(least + range - equation.total);
        slack as f64 / range.max(1) as f64
    };
    let loose = model.equations.iter().filter(|it| it.is_plain() && !peers.all_differ(&it.cells()));
    let mut pool: Vec<_> = loose.take(MOST_MERGED).map(|it| (looseness(it), it.clone())).collect();
    let mut found = Vec::new();
    loop {
        // The tightest pair is merged, unless that is much looser than one of the two alone.
        let pairs = (0..pool.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let merges = pairs.filter_map(|(a, b)| {
            let (first, second) = (&pool[a].1, &pool[b].1);
            let both = Equation::new(
                [&first.terms[..], &second.terms].concat(),
                first.total + second.total,
            );
            let score = both.is_plain().then(|| looseness(&both))?;
            (score < pool[a].0.min(pool[b].0) + 0.1).then_some((score, both, a, b))
        });
        let Some((score, both, a, b)) = merges.min_by(|x, y| x.0.total_cmp(&y.0)) else {
            return found;
        };
        found.push(both.clone());
        pool[a] = (score, both);
        pool.remove(b);
    }
}
