//! One puzzle's solutions, from guessing and clause learning in turns.
//!
//! Most puzzles fall to a few guesses, so nothing else is set up at first. One that does not gets the
//! implied rules and the dearer deductions, and starts again. If guessing then goes long without a
//! solution, clause learning takes a turn. All of this is timed in steps, never by a clock, so the
//! solutions come in the same order on every machine.

use std::collections::BTreeSet;

use super::{
    implied::add_implied,
    learner::{Answer, Learner, Pulse, beat},
    network::{Effort, Network},
    search::{Search, Stop},
};
use crate::{
    Cancelled, Stats,
    variant::{Variant, mask::Mask, model::Model},
};

/// Steps of search between calls to the progress function: about a millisecond.
const SLICE: u64 = 50_000;

pub struct Engine {
    model: Model,
    /// Absent if deduction alone showed that there is no solution.
    search: Option<Search>,
    effort: Effort,
    /// What the variables may be before any guess.
    root: Vec<Mask>,
    learner: Option<Learner>,
    /// A cell, and the digit that it has in the solutions that are wanted.
    premise: Option<(usize, Mask)>,
    /// Solutions that have been given, and that the search may yet come upon.
    given: BTreeSet<Vec<Mask>>,
    is_finished: bool,
    /// The search's work at which the next call to the progress function, and its turn's end, are due.
    next_beat: u64,
    turn_ends: u64,
    /// The length of the search's turn, in steps, and of the learner's, in decisions.
    patience: u64,
    decisions: u64,
    stats: Stats,
}

impl Engine {
    pub fn new(puzzle: &Variant) -> Self {
        let mut model = Model::new(puzzle.shape(), puzzle.allowed());
        puzzle.rules().iter().for_each(|rule| rule.definition().lower(puzzle.shape(), &mut model));
        let search = Network::new(&model, Effort::Quick).and_then(Search::new);
        let root = search.as_ref().map_or(Vec::new(), |it| it.network.board.masks().to_vec());
        let turn_ends = search.as_ref().map_or(0, Search::work) + 10_000;
        Self {
            model,
            search,
            effort: Effort::Quick,
            root,
            learner: None,
            premise: None,
            given: BTreeSet::new(),
            is_finished: false,
            next_beat: SLICE,
            turn_ends,
            patience: 300_000,
            decisions: 2000,
            stats: Stats::default(),
        }
    }

    /// The next solution, as the digit of each cell. Each comes once.
    pub fn next(&mut self, pulse: Pulse<'_>) -> Result<Option<Vec<Mask>>, Cancelled> {
        while let Some(search) = self.search.as_mut().filter(|_| !self.is_finished) {
            match search.run(self.next_beat.min(self.turn_ends)) {
                Stop::Solved if self.given.contains(search.cells()) => {}
                Stop::Solved => {
                    match self.effort {
                        Effort::Quick => _ = self.given.insert(search.cells().to_vec()),
                        Effort::Thorough => {
                            self.turn_ends = search.work().saturating_add(self.patience)
                        }
                    }
                    return Ok(Some(search.cells().to_vec()));
                }
                Stop::Finished => self.is_finished = true,
                Stop::Paused if search.work() >= self.next_beat => {
                    self.next_beat = search.work() + SLICE;
                    beat(pulse)?;
                }
                Stop::Paused if self.effort == Effort::Quick => self.try_harder(),
                Stop::Paused => {
                    if let Some(solution) = self.learn(pulse)? {
                        return Ok(Some(solution));
                    }
                }
            }
        }
        Ok(None)
    }

    /// Starts the search again, with all that can be deduced.
    fn try_harder(&mut self) {
        self.stats = self.stats();
        let cells = self.model.allowed.len();
        self.model.allowed.copy_from_slice(&self.root[..cells]);
        add_implied(&mut self.model);
        self.effort = Effort::Thorough;
        self.search = Network::new(&self.model, self.effort).and_then(Search::new);
        if let Some(search) = &self.search {
            self.root = search.network.board.masks().to_vec();
            (self.next_beat, self.turn_ends) = (0, search.work().saturating_add(self.patience));
        }
    }

    /// The learner's turn. It goes on with the next call if it finds a solution.
    fn learn(&mut self, pulse: Pulse<'_>) -> Result<Option<Vec<Mask>>, Cancelled> {
        let Some(search) = &self.search else { return Ok(None) };
        if self.learner.is_none() {
            self.learner = Learner::new(&search.network, &self.root, pulse)?;
            if let Some(learner) = self.learner.as_mut().filter(|_| self.premise.is_none()) {
                self.given.iter().for_each(|solution| learner.forbid(solution));
            }
        }
        let Some(learner) = &mut self.learner else {
            (self.patience, self.turn_ends) = (u64::MAX, u64::MAX);
            return Ok(None);
        };
        learner.exclude(self.premise, search.path());
        self.stats.fallbacks += 1;
        let before = learner.work();
        match learner.solve(self.premise, self.decisions, pulse)? {
            Answer::Solution(solution) => {
                learner.forbid(&solution);
                self.given.insert(solution.clone());
                return Ok(Some(solution));
            }
            Answer::Unsolvable => self.is_finished = true,
            Answer::OutOfBudget => {
                let share = if self.model.side >= 16 { 1 } else { 100 };
                self.patience = (learner.work() - before) * share / 4;
                self.decisions += self.decisions / 2;
                self.turn_ends = search.work() + self.patience;
            }
        }
        Ok(None)
    }

    /// For each cell, the digits that it has in some solution, given those `seen` in some already.
    ///
    /// It asks about each other candidate in turn. A solution found for one answers for many, the more so
    /// as unseen digits are guessed first. One that has none is struck, which shortens later searches.
    pub fn candidates(
        &mut self,
        mut seen: Vec<Mask>,
        pulse: Pulse<'_>,
    ) -> Result<Vec<Mask>, Cancelled> {
        if self.effort == Effort::Quick {
            self.try_harder();
        }
        // The solutions that the learner has been told to leave out have all been seen.
        self.given.clear();
        for cell in 0..seen.len() {
            for digit in crate::variant::mask::bits(self.root[cell]).map(|index| 1 << index) {
                let Some(search) = self.search.as_mut().filter(|_| seen[cell] & digit == 0) else {
                    continue;
                };
                search.preferred.iter_mut().zip(&seen).for_each(|(it, seen)| *it = !seen);
                search.restart(cell, digit);
                self.turn_ends = search.work().saturating_add(self.patience);
                (self.premise, self.is_finished) = (Some((cell, digit)), false);
                if let Some(solution) = self.next(pulse)? {
                    seen.iter_mut().zip(solution).for_each(|(seen, digit)| *seen |= digit);
                } else if let Some(search) = &mut self.search {
                    search.rule_out(cell, digit);
                }
            }
        }
        Ok(seen)
    }

    pub fn stats(&self) -> Stats {
        let guesses = self.stats.guesses + self.search.as_ref().map_or(0, |it| it.guesses);
        let conflicts = self.learner.as_ref().map_or(0, Learner::conflicts);
        Stats { guesses, conflicts, ..self.stats }
    }
}
