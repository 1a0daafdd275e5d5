//! The search of one puzzle: the nodes still open, and who works on them next.
//!
//! The open nodes never overlap, and between them they hold every solution not yet found. Three
//! workers keep that true, so they can take turns and a count stays exact:
//!
//! 1. `dive`, one node at a time, which is all that an easy puzzle needs;
//! 2. `run_lanes`, many nodes at a time, once the tree has proved large;
//! 3. `rescue` by clause learning, once guessing has gone too long without a solution.

mod clauses;
mod rescue;

use fearless_simd::{Level, prelude::*};

use super::{
    Stats, guess,
    instruction_set::on_level,
    lanes::{self, Agenda},
    node::{Node, Settled},
    tally::{Goal, Tally},
};
use crate::{Cancelled, Grid, progress::Progress};
use clauses::{Clauses, Order};

/// Guesses between two calls to a progress function: a few milliseconds.
pub const SLICE: u64 = 1 << 14;
/// Guesses without a solution before clause learning is asked: about what asking it costs.
pub const PATIENCE: u64 = 2048;
/// The lanes take over only after this many guesses: a smaller tree would leave too many idle.
const DIVE_GUESSES: u64 = 128;
/// The lanes also need this many open nodes to start on.
const NODES_FOR_LANES: usize = lanes::FEWEST_NODES + 2;

pub struct Search {
    level: Level,
    root: Node,
    open: Vec<Node>,
    clauses: Option<Box<Clauses>>,
    order: Order,
    /// The guesses allowed between solutions. It grows while clause learning does no better.
    patience: u64,
    /// The value of `stats.guesses` at the last solution or rescue.
    last_progress: u64,
    /// Its value when the search began, or began again.
    began: u64,
    stats: Stats,
}

impl Search {
    pub fn new(level: Level, root: Node) -> Self {
        let mut open = Vec::with_capacity(NODES_FOR_LANES);
        open.push(root);
        let stats = Stats::default();
        Self {
            level,
            root,
            open,
            clauses: None,
            order: Order::TightestFirst,
            patience: PATIENCE,
            last_progress: 0,
            began: 0,
            stats,
        }
    }

    pub fn is_done(&self) -> bool {
        self.open.is_empty()
    }

    pub fn open_nodes(&self) -> usize {
        self.open.len()
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Splits off a search that takes over every other open node.
    pub fn split(&mut self) -> Self {
        let mut other = Self::new(self.level, self.root);
        let mut theirs = false;
        let alternate = |_: &mut Node| {
            theirs = !theirs;
            theirs
        };
        other.open = self.open.extract_if(.., alternate).collect();
        // This search's clauses may later forbid solutions in those nodes. That is harmless, as the
        // nodes never come back here.
        other
    }

    /// Some solution within a part of the puzzle. What was learned helps with the next such question.
    pub fn find_within(
        &mut self,
        part: Node,
        progress: Progress<'_>,
    ) -> Result<Option<Grid>, Cancelled> {
        self.open.clear();
        self.open.push(part);
        (self.began, self.last_progress) = (self.stats.guesses, self.stats.guesses);
        // Once clause learning has answered, it is set up and likely to again, so it is asked early.
        if self.clauses.is_some()
            && let Some(solution) = self.dive(DIVE_GUESSES).or_else(|| self.rescue())
        {
            return Ok(Some(solution));
        }
        Ok(self.tally(Goal::ANY_SOLUTION, progress)?.solution())
    }

    /// Searches until it reaches the goal or no solution is left, unless `progress` stops it.
    pub fn tally(&mut self, goal: Goal, progress: Progress<'_>) -> Result<Tally, Cancelled> {
        let mut tally = Tally::default();
        while tally.count < goal.limit && !self.is_done() {
            let slices = self.stats.guesses / SLICE;
            self.count(&mut tally, goal, SLICE);
            if self.stats.guesses / SLICE > slices && progress(tally.count).is_break() {
                return Err(Cancelled);
            }
        }
        Ok(tally)
    }

    pub fn next_solution(&mut self) -> Option<Grid> {
        while !self.is_done() {
            if let Some(solution) = self.dive(self.patience_left()).or_else(|| self.rescue()) {
                return Some(solution);
            }
        }
        None
    }

    /// Adds to the tally until it reaches the goal, or no solution is left, or about `budget` more
    /// guesses are spent. A search that has reached the goal cannot go on: it may have dropped nodes.
    pub fn count(&mut self, tally: &mut Tally, goal: Goal, budget: u64) {
        let end = self.stats.guesses.saturating_add(budget);
        while tally.count < goal.limit && !self.is_done() && self.stats.guesses <= end {
            let solution = if self.patience_left() == 0 {
                self.rescue()
            } else if self.stats.guesses < self.began + DIVE_GUESSES {
                self.dive(self.began + DIVE_GUESSES - self.stats.guesses)
            } else if self.open.len() < NODES_FOR_LANES {
                self.dive(1)
            } else {
                self.run_lanes(tally, goal, end - self.stats.guesses);
                None
            };
            if let Some(solution) = solution {
                if tally.count == 0 {
                    tally.first = solution;
                }
                tally.count += 1;
            }
        }
    }

    fn patience_left(&self) -> u64 {
        self.patience.saturating_sub(self.stats.guesses - self.last_progress)
    }

    /// The next solution, if depth-first search finds it within this many guesses.
    fn dive(&mut self, guesses: u64) -> Option<Grid> {
        on_level!(self.level, simd => self.dive_on(simd, self.stats.guesses + guesses))
    }

    #[inline(always)]
    fn dive_on<S: Simd>(&mut self, simd: S, end: u64) -> Option<Grid> {
        while self.stats.guesses < end {
            let node = self.open.last_mut()?;
            match node.settle(simd) {
                Settled::Dead => drop(self.open.pop()),
                Settled::Solved => {
                    let solution = node.solution();
                    self.open.pop();
                    self.last_progress = self.stats.guesses;
                    return Some(solution);
                }
                Settled::Open(cell) => {
                    let guess = node.split(simd, cell);
                    self.open.push(guess);
                    self.stats.guesses += 1;
                }
            }
        }
        None
    }

    /// Hands the open nodes to the lanes, and takes back what they leave.
    fn run_lanes(&mut self, tally: &mut Tally, goal: Goal, budget: u64) {
        let (patience, found) = (self.patience, tally.count);
        let mut agenda = Agenda::lone(
            self.open.drain(..).map(|node| node.cells()),
            tally,
            goal,
            patience,
            budget,
        );
        lanes::run(self.level, &mut agenda);
        // Open nodes have no weights, so a node whose solutions count several times is finished
        // here. That is quick, as it is nearly solved.
        let mut doubled = 0;
        for (cells, weight) in agenda.open_nodes() {
            if weight == 1 {
                self.open.push(Node::from_cells(cells));
            } else {
                doubled += weight * count_pairs(self.level, Node::from_cells(cells));
            }
        }
        self.open.reverse();
        self.stats.guesses += agenda.guesses;
        let stalled = !agenda.stalled.is_empty();
        tally.add(doubled, goal);
        if !stalled && tally.count > found {
            self.last_progress = self.stats.guesses;
        }
    }
}

/// The solutions of a node that has no more than two candidates in any cell.
fn count_pairs(level: Level, mut node: Node) -> u64 {
    match settle(level, &mut node) {
        Settled::Dead => 0,
        Settled::Solved => 1,
        Settled::Open(cell) => {
            let (digit, rest) = guess::split(node.get(cell));
            let count = |candidates| {
                node.set(cell, candidates);
                count_pairs(level, node)
            };
            [digit, rest].map(count).iter().sum()
        }
    }
}

pub fn settle(level: Level, node: &mut Node) -> Settled {
    on_level!(level, simd => node.settle(simd))
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;

    #[test]
    fn a_tally_can_be_cancelled() {
        let mut search = Search::new(Level::new(), Node::from_grid(&Grid::EMPTY));
        assert!(search.tally(Goal::count(u64::MAX), &mut |_| ControlFlow::Break(())).is_err());
    }

    #[test]
    fn a_long_count_keeps_few_nodes_open() {
        let mut search = Search::new(Level::new(), Node::from_grid(&Grid::EMPTY));
        for _ in 0..50 {
            search.count(&mut Tally::default(), Goal::count(u64::MAX), 1 << 14);
            // About 100 nodes are in play on the widest vectors, and each leaves one for each guess above it.
            assert!(search.open_nodes() < 100 * 60, "{}", search.open_nodes());
        }
    }
}
