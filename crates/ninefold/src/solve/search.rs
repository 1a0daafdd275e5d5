//! The search of one puzzle: the nodes still open, and who works on them next.
//!
//! The open nodes never overlap, and between them they hold every solution not yet found. Three
//! workers keep that true, so they can take turns and a count stays exact:
//!
//! 1. `dive`, one node at a time, which is all that an easy puzzle needs;
//! 2. `spread` over the lanes, once the tree has proved large;
//! 3. `rescue` by clause learning, once guessing has gone too long without a solution.

use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    Stats,
    clauses::Clauses,
    guess,
    lanes::{self, Agenda},
    node::{Node, Settled},
    tally::{Goal, Tally},
    vector::candidates_of,
};
use crate::Grid;

/// Guesses without a solution before clause learning is asked: about what asking it costs.
pub const PATIENCE: u64 = 2048;
/// The same for further questions about a puzzle that has stalled, and whose clauses are built.
const PATIENCE_WITH_CLAUSES: u64 = 128;
/// The lanes take over only after this many guesses, so never on a puzzle that one dive solves.
const DIVE_GUESSES: u64 = 64;
/// And only with this many nodes to start on.
const SPREAD_NODES: usize = 2 * lanes::FEWEST_NODES;

pub struct Search {
    level: Level,
    root: Node,
    open: Vec<Node>,
    clauses: Option<Box<Clauses>>,
    /// The value of `stats.guesses` when the last solution was found or the question was put.
    last_progress: u64,
    patience: u64,
    stats: Stats,
}

impl Search {
    pub fn new(level: Level, root: Node) -> Self {
        let mut open = Vec::with_capacity(SPREAD_NODES);
        open.push(root);
        Self {
            level,
            root,
            open,
            clauses: None,
            last_progress: 0,
            patience: PATIENCE,
            stats: Stats::default(),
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
        // The clauses may come to forbid the other's solutions, but those never come back here.
        other
    }

    /// Some solution within a part of the puzzle. What was learned helps with the next such question.
    pub fn find_within(&mut self, part: Node) -> Option<Grid> {
        self.open.clear();
        self.open.push(part);
        if self.clauses.is_some() {
            self.patience = PATIENCE_WITH_CLAUSES;
        }
        self.last_progress = self.stats.guesses;
        self.next_solution()
    }

    pub fn next_solution(&mut self) -> Option<Grid> {
        self.dive(self.patience_left()).or_else(|| self.rescue())
    }

    /// Adds to the tally until it reaches the goal, or no solution is left, or about `budget` more
    /// guesses are spent. A search that has reached the goal cannot go on: it may have dropped nodes.
    pub fn count(&mut self, tally: &mut Tally, goal: Goal, budget: u64) {
        let end = self.stats.guesses.saturating_add(budget);
        while tally.count < goal.limit && !self.is_done() && self.stats.guesses <= end {
            let solution = if self.patience_left() == 0 {
                self.rescue()
            } else if self.stats.guesses < DIVE_GUESSES {
                self.dive(DIVE_GUESSES - self.stats.guesses)
            } else if self.open.len() < SPREAD_NODES {
                self.dive(1)
            } else {
                self.spread(tally, goal, end - self.stats.guesses);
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

    /// The next solution, if depth-first search finds it within so many guesses.
    fn dive(&mut self, guesses: u64) -> Option<Grid> {
        dispatch!(self.level, simd => self.dive_on(simd, self.stats.guesses + guesses))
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
                    let (digit, rest) = guess::split(node.get(cell));
                    let top = self.open.len() - 1;
                    self.open.extend_from_within(top..);
                    self.open[top].set(cell, rest);
                    self.open[top + 1].set(cell, digit);
                    self.stats.guesses += 1;
                }
            }
        }
        None
    }

    /// Hands the open nodes to the lanes, and takes back what they leave.
    fn spread(&mut self, tally: &mut Tally, goal: Goal, budget: u64) {
        let (patience, found) = (self.patience, tally.count);
        let mut agenda = Agenda::lone(
            self.open.drain(..).map(|node| node.cells()),
            tally,
            goal,
            patience,
            budget,
        );
        lanes::run(self.level, &mut agenda);
        self.open.extend(agenda.open_nodes().map(Node::from_cells));
        self.open.reverse();
        self.stats.guesses += agenda.guesses;
        if agenda.stalled.is_empty() && tally.count > found {
            self.last_progress = self.stats.guesses;
        }
    }

    /// Finds the next solution by clause learning, and drops the nodes that prove to have none.
    ///
    /// Nodes that fail usually fail for one reason, so it asks about many at once: about their
    /// union, cell by cell. A solution there may lie in none of them, and then it asks about fewer.
    fn rescue(&mut self) -> Option<Grid> {
        self.last_progress = self.stats.guesses;
        let mut from = 0;
        while !self.is_done() {
            let Some(solution) =
                self.ask(self.open[from..].iter().fold(self.open[from], Node::union))
            else {
                self.open.truncate(from);
                from = 0;
                continue;
            };
            if let Some(index) = self.open.iter().position(|node| node.allows(&solution)) {
                let node = self.open.remove(index);
                self.follow(node, &solution);
                return Some(solution);
            }
            self.clauses().forbid(&solution);
            from = from.midpoint(self.open.len());
        }
        None
    }

    fn clauses(&mut self) -> &mut Clauses {
        self.clauses.get_or_insert_with(|| {
            // Deduction first leaves fewer variables.
            settle(self.level, &mut self.root);
            Box::new(Clauses::new(&self.root.candidates()))
        })
    }

    fn ask(&mut self, within: Node) -> Option<Grid> {
        let solution = self.clauses().solve_within(&within.candidates());
        self.stats.fallbacks += 1;
        self.stats.conflicts = self.clauses().conflicts();
        solution
    }

    /// Takes a known solution out of its node: guesses its digits, and leaves the other branches open.
    fn follow(&mut self, mut node: Node, solution: &Grid) {
        while let Settled::Open(cell) = settle(self.level, &mut node) {
            let digit = candidates_of(solution.0[cell.index()]);
            let mut rest = node;
            rest.set(cell, node.get(cell) & !digit);
            self.open.push(rest);
            node.set(cell, digit);
        }
    }
}

pub fn settle(level: Level, node: &mut Node) -> Settled {
    dispatch!(level, simd => node.settle(simd))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::textbook::{Backtracker, Method};

    /// Real boards seldom stall between solutions, so these are made to, by a tiny patience.
    #[test]
    fn counts_stay_exact_however_often_the_workers_change() {
        let board: Grid =
            "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4...."
                .parse()
                .unwrap();
        let expected = Backtracker::new(Method::Tables).count(&board, u64::MAX).unwrap();
        assert!(expected > 100);
        for patience in [1, 3, 20, 70] {
            let impatient =
                || Search { patience, ..Search::new(Level::new(), Node::from_grid(&board)) };

            let (mut search, mut tally) = (impatient(), Tally::default());
            search.count(&mut tally, Goal::count(u64::MAX), u64::MAX);
            assert_eq!(tally.count, expected, "patience {patience}");
            assert!(patience > 3 || search.stats.fallbacks > 10);

            let mut search = impatient();
            let all: Vec<Grid> = std::iter::from_fn(|| search.next_solution()).collect();
            assert!(all.iter().all(|solution| solution.solves(&board)));
            assert_eq!(
                (all.len() as u64, BTreeSet::from_iter(&all).len() as u64),
                (expected, expected)
            );
        }
    }
}
