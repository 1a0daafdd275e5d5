//! The level of a puzzle that comes without one.

use super::{
    cages::{Cages, Combinations, MOST_IN_CAGE},
    cells::MOST_SIDE,
    layout::Layout,
    logic::{Filled, Logic, Sums},
};
use crate::{
    Level,
    variant::{DigitSet, GlobalRule, Rule, Solution, Variant, rules::Cage},
};

impl Variant {
    /// Its level, as [`generate_variant`](crate::Solver::generate_variant) defines them.
    ///
    /// There is none if that could not make a puzzle of this size and rules, if it is beyond expert,
    /// or if this is not its one solution. A classic puzzle has [its own scale](crate::Solver::grade).
    pub fn level(&self, solution: &Solution) -> Option<Level> {
        let is_served = self.shape().side() <= MOST_SIDE && self.as_classic().is_none();
        if !is_served || !self.is_solved_by(solution) {
            return None;
        }
        let has = |rule: &GlobalRule| rule.rules().iter().all(|it| self.rules().contains(it));
        let global = || GlobalRule::all().filter(has);
        let (layout, mut filled) = (Layout::new(self.shape(), global()), Filled::default());
        for (cell, &digit) in layout.cells().zip(solution.digits()) {
            filled[cell] = DigitSet::only(digit).0;
        }
        let global: Vec<_> = global().flat_map(GlobalRule::rules).collect();
        let others: Vec<_> = self.rules().iter().filter(|it| !global.contains(it)).collect();
        let killer = match others[..] {
            [] => None,
            _ => Some((self.cages(&others, &filled)?, Combinations::new(layout.side))),
        };

        let sums = killer.as_ref().map(|(cages, combinations)| Sums { cages, combinations });
        let mut logic = Logic::new(&layout, sums);
        for (cell, allowed) in layout.cells().zip(self.allowed()) {
            logic.strike(cell, !allowed.0);
        }
        let steps = logic.solve(&filled, Level::Expert)?;
        Some(if sums.is_some() { steps } else { with_givens(steps, self.givens().len(), &layout) })
    }

    /// These rules as a killer's cages, if they are small cages with sums that cover each cell once.
    fn cages(&self, rules: &[&Rule], solution: &Filled) -> Option<Cages> {
        let (mut cages, mut covered) = (Cages::default(), 0);
        for rule in rules {
            let Rule::Cage(Cage { cells, sum: Some(_) }) = rule else { return None };
            let cells = Vec::from_iter(cells.iter().map(|&cell| self.shape().index(cell) as u8));
            if cells.len() > MOST_IN_CAGE {
                return None;
            }
            for &cell in &cells {
                if cages.cells(cages.label(cell)).contains(&cell) {
                    return None;
                }
                cages.isolate(cell, solution[cell]);
            }
            cells.iter().skip(1).for_each(|&cell| cages.merge(cells[0], cell));
            covered += cells.len();
        }
        (covered == self.allowed().len()).then_some(cages)
    }
}

/// An easy puzzle has half of its cells given.
pub fn easy_clues(layout: &Layout) -> usize {
    layout.cells().len().div_ceil(2)
}

/// The level of a puzzle that has this many givens and needs the steps of this level.
pub fn with_givens(steps: Level, givens: usize, layout: &Layout) -> Level {
    if givens < easy_clues(layout) { steps.max(Level::Medium) } else { steps }
}
