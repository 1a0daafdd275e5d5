//! What follows from the rules and prunes sooner than they do. Interactive Sudoku Solver's optimiser
//! showed which of these are worth having.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{cell_set::CellSet, wiring::Peers};
use crate::variant::model::{Equation, Model};

/// Some houses that do not overlap.
struct Area {
    cells: Vec<usize>,
    members: CellSet,
    houses: usize,
}

impl Area {
    fn of(houses: &[Vec<usize>]) -> Self {
        let cells = houses.concat();
        Self { members: CellSet::of(&cells), cells, houses: houses.len() }
    }

    fn overlap(&self, cells: &[usize]) -> usize {
        cells.iter().filter(|&&cell| self.members.contains(cell)).count()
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
        let sums = innies_and_outies(model, &areas);
        model.equations.extend(sums);
    }
}

/// The law of leftovers. Some rows hold the same digits as that many regions do, so what sticks out of
/// the one matches what sticks out of the other.
fn leftovers(lines: &Area, regions: &[Vec<usize>]) -> Option<[Vec<usize>; 2]> {
    let mut regions = regions.to_vec();
    regions.sort_by_cached_key(|region| Reverse(lines.overlap(region)));
    let regions = Area::of(regions.get(..lines.houses)?);
    let beyond = |area: &Area, other: &Area| -> Vec<usize> {
        area.cells.iter().copied().filter(|&cell| !other.members.contains(cell)).collect()
    };
    let sides = [beyond(lines, &regions), beyond(&regions, lines)];
    (1..lines.cells.len() / lines.houses).contains(&sides[0].len()).then_some(sides)
}

/// An area's sum is known. Taking away the cages that lie in it, or mostly do, leaves a sum of the cells
/// that they miss, less those by which they stick out.
fn innies_and_outies(model: &Model, areas: &[Area]) -> Vec<Equation> {
    let peers = Peers::new(model);
    let house_sum = (model.side * (model.side + 1) / 2) as i64;
    let cages: Vec<(Vec<usize>, i64)> = model
        .equations
        .iter()
        .filter(|it| it.is_plain())
        .map(|it| (it.cells(), it.total))
        .collect();
    let mut known: BTreeSet<Equation> = model.equations.iter().cloned().collect();
    let mut found = Vec::new();
    for area in areas {
        let overlaps: Vec<usize> = cages.iter().map(|(cells, _)| area.overlap(cells)).collect();
        // Whether to take a cage, by its cells inside and outside: for innies, for outies, for fewest.
        let policies: [fn(usize, usize) -> bool; 3] =
            [|_, outside| outside == 0, |_, _| true, |inside, outside| inside > outside];
        for takes in policies {
            let (mut terms, mut total) = (Vec::new(), house_sum * area.houses as i64);
            let mut covered = CellSet::default();
            for ((cells, sum), &inside) in cages.iter().zip(&overlaps) {
                if inside > 0
                    && takes(inside, cells.len() - inside)
                    && !cells.iter().any(|&cell| covered.contains(cell))
                {
                    cells.iter().for_each(|&cell| covered.insert(cell));
                    let outies = cells.iter().filter(|&&cell| !area.members.contains(cell));
                    terms.extend(outies.map(|&cell| (cell, -1)));
                    total -= sum;
                }
            }
            let innies = area.cells.iter().filter(|&&cell| !covered.contains(cell));
            terms.extend(innies.map(|&cell| (cell, 1)));
            if covered.is_empty() || terms.len() > model.side.max(9) {
                continue;
            }
            let equation = Equation::new(terms, total);
            let is_cage = equation.is_plain() && peers.all_differ(&equation.cells());
            let most = 6;
            if (is_cage || equation.terms.len() <= most) && known.insert(equation.clone()) {
                found.push(equation);
            }
        }
    }
    found
}
