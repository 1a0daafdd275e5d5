//! One puzzle's solutions, from guessing and clause learning in turns.
//!
//! Most puzzles fall to a few guesses, so nothing else is set up at first. One that does not gets the
//! implied rules and the dearer deductions, and starts again. If guessing then goes long without a
//! solution, clause learning takes a turn, and is told what guessing has ruled out.

use std::collections::BTreeSet;

use fearless_simd::Level;

use super::{
    implied::add_implied,
    learner::{Answer, Learner},
    network::{Network, Strength},
    schedule::{FEW_FAILURES, FIRST_RESTART, STEPS_A_POLL, Schedule},
    search::{Search, Stop},
};
use crate::{
    Cancelled, Stats,
    progress::{Poll, go_on},
    variant::{
        Variant,
        mask::{Mask, bits},
        model::Model,
    },
};

/// A search that starts again must know the solutions that it has reported, so it does so only while they
/// are fewer than this.
const MOST_REMEMBERED: usize = 64;

pub struct Engine {
    model: Model,
    level: Level,
    strength: Strength,
    /// Absent if deduction alone showed that there is no solution.
    search: Option<Search>,
    /// What the variables may be before any guess.
    root: Vec<Mask>,
    learner: Option<Learner>,
    /// A cell, and the digit that it has in the solutions that are wanted.
    premise: Option<(usize, Mask)>,
    /// Solutions that have been reported, and that the search may come upon again.
    reported: BTreeSet<Vec<Mask>>,
    is_finished: bool,
    schedule: Schedule,
    /// The search's work at which its turn ends, and at which the progress function is next called.
    turn_ends: u64,
    next_poll: u64,
    /// What is left of the learner's turn, which follows the search's.
    decisions_left: u64,
    /// How often the search must have failed before it may next start again.
    next_restart: u64,
    stats: Stats,
}

impl Engine {
    pub fn new(puzzle: &Variant, level: Level) -> Self {
        let mut model = Model::new(puzzle.shape(), puzzle.allowed());
        puzzle.rules().iter().for_each(|rule| rule.definition().lower(puzzle.shape(), &mut model));
        let search = Network::new(&model, Strength::Quick, level).and_then(Search::new);
        let quick = Schedule::quick(&model);
        Self {
            model,
            level,
            strength: Strength::Quick,
            root: search.as_ref().map_or(Vec::new(), |it| it.network.board.masks().to_vec()),
            turn_ends: search.as_ref().map_or(0, Search::work) + quick,
            search,
            learner: None,
            premise: None,
            reported: BTreeSet::new(),
            is_finished: false,
            schedule: Schedule::default(),
            next_poll: STEPS_A_POLL,
            decisions_left: 0,
            next_restart: FIRST_RESTART,
            stats: Stats::default(),
        }
    }

    /// An engine that tries its hardest from the start, with turns of these lengths.
    #[cfg(test)]
    pub fn with_turns(puzzle: &Variant, steps: u64, decisions: u64) -> Self {
        let mut engine = Self::new(puzzle, Level::new());
        engine.try_harder();
        (engine.schedule.steps, engine.schedule.decisions) = (steps, decisions);
        engine.start_turn();
        engine
    }

    #[cfg(test)]
    pub fn remembered(&self) -> usize {
        self.reported.len()
    }

    /// The next solution, as the digit of each cell. Each comes once.
    pub fn next(&mut self, poll: Poll) -> Result<Option<Vec<Mask>>, Cancelled> {
        while let Some(search) = self.search.as_mut().filter(|_| !self.is_finished) {
            match search.run(self.next_poll.min(self.turn_ends)) {
                Stop::Solved if self.reported.contains(search.cells()) => {}
                Stop::Solved => {
                    let solution = search.cells().to_vec();
                    if self.strength == Strength::Quick || self.reported.len() < MOST_REMEMBERED {
                        self.reported.insert(solution.clone());
                    }
                    if self.strength == Strength::Thorough {
                        self.start_turn();
                    }
                    return Ok(Some(solution));
                }
                Stop::Finished => self.is_finished = true,
                Stop::Paused if search.work() >= self.next_poll => {
                    self.next_poll = search.work() + STEPS_A_POLL;
                    self.restart_if_lost();
                    go_on(poll())?;
                }
                Stop::Paused if self.strength == Strength::Quick => {
                    // Filling a large, empty grid takes long, but is no stall. A long count must move on
                    // even if it never fails, as until then every solution is remembered.
                    if search.failures < FEW_FAILURES && self.reported.len() < MOST_REMEMBERED {
                        self.turn_ends = search.work() + 1;
                    } else {
                        self.try_harder();
                    }
                }
                Stop::Paused => {
                    if let Some(solution) = self.learn(poll)? {
                        return Ok(Some(solution));
                    }
                }
            }
        }
        Ok(None)
    }

    fn start_turn(&mut self) {
        let now = self.search.as_ref().map_or(0, Search::work);
        self.turn_ends = now.saturating_add(self.schedule.steps);
        self.decisions_left = self.schedule.decisions;
    }

    /// Starts the search again, with all that can be deduced.
    fn try_harder(&mut self) {
        (self.stats, self.strength) = (self.stats(), Strength::Thorough);
        if self.search.take().is_none() {
            return;
        }
        self.model.allowed = self.root[..self.model.allowed.len()].to_vec();
        add_implied(&mut self.model);
        self.search = Network::new(&self.model, self.strength, self.level).and_then(Search::new);
        if let Some(search) = &self.search {
            self.root = search.network.board.masks().to_vec();
            (self.schedule, self.next_poll) = (Schedule::new(&self.model, &self.root), 0);
            self.start_turn();
        }
    }

    /// The first guesses were made before the weights knew anything. A search that has finished with
    /// almost none of the puzzle loses little by making them again. It does so ever less often.
    fn restart_if_lost(&mut self) {
        let Some(search) = self.search.as_mut().filter(|it| it.failures >= self.next_restart)
        else {
            return;
        };
        self.next_restart = search.failures + search.failures / 2;
        if self.reported.len() < MOST_REMEMBERED && search.share_finished() < 0.01 {
            search.restart(self.premise);
        }
    }

    /// The learner's turn, or what is left of it after a solution.
    fn learn(&mut self, poll: Poll) -> Result<Option<Vec<Mask>>, Cancelled> {
        let Some(search) = &self.search else { return Ok(None) };
        if self.learner.is_none() {
            self.learner = Learner::new(&search.network, &self.root, poll)?;
        }
        let Some(learner) = &mut self.learner else {
            (self.schedule.steps, self.turn_ends) = (u64::MAX, u64::MAX);
            return Ok(None);
        };
        if self.decisions_left == self.schedule.decisions {
            learner.exclude(self.premise, search.path());
            self.stats.fallbacks += 1;
        }
        match learner.solve(self.premise, &mut self.decisions_left, poll)? {
            Answer::Solution(solution) => {
                learner.forbid(&solution);
                return Ok(self.reported.insert(solution.clone()).then_some(solution));
            }
            Answer::Unsolvable => self.is_finished = true,
            Answer::OutOfBudget => {
                self.schedule.lengthen(learner.propagations());
                self.start_turn();
            }
        }
        Ok(None)
    }

    /// For each cell, the digits that it has in some solution. `seen` has those of the ones reported so far.
    ///
    /// It asks about each other candidate in turn. A solution found for one answers for many, the more so
    /// as unseen digits are guessed first. One that has none is struck, which shortens later searches.
    pub fn candidates(&mut self, mut seen: Vec<Mask>, poll: Poll) -> Result<Vec<Mask>, Cancelled> {
        if self.strength == Strength::Quick {
            self.try_harder();
        }
        for cell in 0..seen.len() {
            for digit in bits(self.model.allowed[cell]).map(|index| 1 << index) {
                let Some(search) = self.search.as_mut().filter(|_| seen[cell] & digit == 0) else {
                    continue;
                };
                // No solution so far has this digit here, so none of them can come again.
                self.reported.clear();
                (self.premise, self.is_finished) = (Some((cell, digit)), false);
                search.preferred.iter_mut().zip(&seen).for_each(|(it, seen)| *it = !seen);
                // Most of these questions are easy, and the extras would take most of their time.
                search.extras_from = search.failures + FEW_FAILURES;
                search.restart(self.premise);
                self.start_turn();
                if let Some(solution) = self.next(poll)? {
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
