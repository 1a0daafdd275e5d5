//! Drawing cages on a full grid, so that their sums alone give it back.
//!
//! The first cages are drawn at random, larger for a higher level. Wherever the level's steps then get
//! stuck, a few are drawn again. If a lower level turns out to be enough, cages are merged.

use super::{
    cages::{Cages, Combinations, MOST_IN_CAGE},
    cells::{List, Set},
    layout::Layout,
    logic::{Filled, Logic, Sums},
};
use crate::{Level, generate::Random};

/// After this many redrawings in a row that gain nothing, a cell may become a cage by itself.
const PATIENCE: u64 = 24;

/// Room for the cells of three cages and their images.
type Freed = List<{ 3 * 8 * MOST_IN_CAGE }>;

pub struct Killer<'a> {
    pub layout: &'a Layout,
    pub combinations: &'a Combinations,
    /// Cages are joined and parted together with their images.
    pub images: &'a [List<8>],
    pub solution: &'a Filled,
    /// Without one, easy and medium will both do.
    pub level: Option<Level>,
    pub random: &'a mut Random,
    pub work: &'a mut u64,
}

impl<'a> Killer<'a> {
    /// Cages that can be solved, and the level that they need.
    pub fn draw(&mut self) -> Option<(Cages, Level)> {
        let mut cages = self.first_cages();
        let level = self.ease(&mut cages)?;
        let level = self.harden(&mut cages, level);
        // A cage of one cell is a given in disguise. A symmetry makes several at once.
        let lone = self.layout.cells().filter(|&cell| cages.size_at(cell) == 1).count();
        (lone < self.layout.cells().len() / 25 + self.images[0].len()).then_some((cages, level))
    }

    fn most(&self) -> Level {
        self.level.unwrap_or(Level::Medium)
    }

    fn largest(&self) -> usize {
        if self.most() == Level::Easy || self.layout.side <= 6 { 4 } else { MOST_IN_CAGE }
    }

    fn first_cages(&mut self) -> Cages {
        let (mut cages, mut cells) = (Cages::default(), Vec::from_iter(self.layout.cells()));
        cells.iter().for_each(|&cell| cages.isolate(cell, self.solution[cell]));
        self.pair_up(&mut cages, &mut cells, 0);
        let joins = match self.most() {
            Level::Easy => 0,
            Level::Medium => cells.len() / 8,
            Level::Hard => cells.len() / 3,
            _ => cells.len() / 2,
        };
        (0..joins / self.images[0].len()).for_each(|_| _ = self.join_any(&mut cages));
        cages
    }

    /// Draws cages again until they can be solved, keeping each change that leaves no more candidates.
    fn ease(&mut self, cages: &mut Cages) -> Option<Level> {
        let (mut outcome, mut idle) = (self.solve(cages), 0);
        for _ in 0..8 * self.layout.cells().len() {
            let stuck = match &outcome {
                Ok(level) => return Some(*level),
                Err(stuck) => stuck,
            };
            let cell = stuck.wanted.iter().nth(self.random.below(stuck.wanted.len()))?;
            let mut redrawn = cages.clone();
            let freed = self.redraw(&mut redrawn, cell, idle);
            idle += 1;
            *self.work += 32;
            // Cages that do nothing where the old ones got stuck are not worth solving from the start.
            if !stuck.gains_from(self.sums(&redrawn), &freed) {
                continue;
            }
            let new = self.solve(&redrawn);
            let (before, after) =
                (candidates(stuck), new.as_ref().map_or_else(|it| candidates(it), |_| 0));
            if after < before {
                idle = 0;
            }
            if after <= before {
                (*cages, outcome) = (redrawn, new);
            }
        }
        None
    }

    /// Merges cages, for as long as they can be solved, until they need the level asked for.
    fn harden(&mut self, cages: &mut Cages, mut level: Level) -> Level {
        for _ in self.layout.cells() {
            if self.level.is_none_or(|wanted| level == wanted) {
                break;
            }
            let mut merged = cages.clone();
            if self.join_any(&mut merged)
                && let Ok(needed) = self.solve(&merged)
            {
                (*cages, level) = (merged, needed);
            }
        }
        level
    }

    fn sums<'b>(&'b self, cages: &'b Cages) -> Sums<'b> {
        Sums { cages, combinations: self.combinations }
    }

    /// The level that the cages need, or else the marks at which the steps get stuck.
    fn solve(&mut self, cages: &Cages) -> Result<Level, Box<Logic<'a>>> {
        let mut logic = Logic::new(self.layout, Some(self.sums(cages)));
        let (level, work) = (logic.solve(self.solution, self.most()), logic.work);
        let stuck = || Box::new(Logic::blank(self.layout, &logic.marks, logic.wanted));
        let outcome = level.ok_or_else(stuck);
        *self.work += work;
        outcome
    }

    /// Draws new cages in place of a cell's own and up to two beside it, and gives their cells.
    fn redraw(&mut self, cages: &mut Cages, cell: u8, idle: u64) -> Freed {
        let own = cages.cells(cages.label(cell));
        let mut beside = || {
            let member = own[self.random.below(own.len())];
            self.any_neighbour(member)
        };
        let starts = [cell, beside(), beside()];
        let images = starts.iter().flat_map(|&it| self.images[usize::from(it)].iter());
        let members = images.flat_map(|&image| cages.cells(cages.label(image)));
        let freed: Freed = members.copied().collect::<Set>().iter().collect();
        freed.iter().for_each(|&cell| cages.isolate(cell, self.solution[cell]));
        let alone: &[u8] = if idle < PATIENCE { &[] } else { &self.images[usize::from(cell)] };
        let mut joining: Freed = freed.iter().copied().filter(|it| !alone.contains(it)).collect();
        self.pair_up(cages, &mut joining, idle);
        freed
    }

    /// Joins each of these cells that is alone to a neighbour's cage. It prefers a small cage with few
    /// combinations, but leaves more to chance after many `idle` redrawings.
    fn pair_up(&mut self, cages: &mut Cages, cells: &mut [u8], idle: u64) {
        self.random.shuffle(cells);
        for &cell in cells.iter() {
            if cages.size_at(cell) > 1 {
                continue;
            }
            let (mut choices, mut chance) = ([(u64::MAX, 0); 4], self.random.bits());
            for (choice, &other) in choices.iter_mut().zip(self.layout.neighbours[cell].iter()) {
                if let Some((size, sum)) = cages.together(cell, other) {
                    let cost = self.combinations.of(size, sum).len() + 3 * (size - 2);
                    *choice = ((cost as u64 + idle / 2) * (32 + chance % 128), other);
                    chance >>= 8;
                }
            }
            while let Some(best) = choices.iter_mut().min().filter(|it| it.0 < u64::MAX)
                && !self.join(cages, cell, best.1)
            {
                best.0 = u64::MAX;
            }
        }
    }

    fn any_neighbour(&mut self, cell: u8) -> u8 {
        let neighbours = &self.layout.neighbours[cell];
        neighbours[self.random.below(neighbours.len())]
    }

    /// Tries to merge the cages of two neighbours.
    fn join_any(&mut self, cages: &mut Cages) -> bool {
        let cell = self.random.below(self.layout.cells().len()) as u8;
        let neighbour = self.any_neighbour(cell);
        cages.label(cell) != cages.label(neighbour) && self.join(cages, cell, neighbour)
    }

    /// Merges the cages of two cells, and those of their images, unless that breaks one.
    fn join(&self, cages: &mut Cages, a: u8, b: u8) -> bool {
        let [a, b] = [a, b].map(|cell| &self.images[usize::from(cell)]);
        let before = (a.len() > 1).then(|| Box::new(cages.clone()));
        for (&a, &b) in a.iter().zip(b.iter()) {
            if cages.together(a, b).is_some_and(|(size, _)| size <= self.largest()) {
                cages.merge(a, b);
            } else if cages.label(a) != cages.label(b) {
                before.into_iter().for_each(|before| *cages = *before);
                return false;
            }
        }
        true
    }
}

fn candidates(stuck: &Logic) -> u32 {
    stuck.wanted.iter().map(|cell| stuck.candidates(cell).count_ones()).sum()
}
