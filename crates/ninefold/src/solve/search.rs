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
    lanes::{self, Job, Stack, Stop, Tally},
    node::{Node, Settled},
    puzzle::Puzzles,
    rules,
};
use crate::{Candidates, Cell, DigitSet, Grid};

/// Guesses without a solution before clause learning is asked: about what asking it costs.
pub const PATIENCE: u64 = 4096;
/// The same once the clauses have been built, which is most of that cost.
const PATIENCE_WITH_CLAUSES: u64 = 256;
/// Guesses made one node at a time before the lanes take over.
const DIVE_GUESSES: u64 = 12;
/// The open nodes that the lanes are handed at once.
const SPREAD_NODES: usize = 64;

pub struct Search {
    level: Level,
    root: Node,
    open: Vec<Node>,
    lanes: Stack,
    clauses: Option<Box<Clauses>>,
    stats: Stats,
}

/// How a dive ended.
enum Dive {
    Solved(Grid),
    Exhausted,
    OutOfGuesses,
}

impl Search {
    pub fn new(level: Level, root: Node) -> Self {
        let mut open = Vec::with_capacity(DIVE_GUESSES as usize + 1);
        open.push(root);
        Self { level, root, open, lanes: Stack::default(), clauses: None, stats: Stats::default() }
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
        self.next_solution()
    }

    pub fn next_solution(&mut self) -> Option<Grid> {
        match self.dive(self.patience()) {
            Dive::Solved(solution) => Some(solution),
            Dive::Exhausted => None,
            Dive::OutOfGuesses => self.rescue(),
        }
    }

    /// Counts further solutions until there are `limit` in all, or none is left, or about
    /// `max_guesses` more guesses are spent.
    pub fn count(&mut self, tally: &mut Tally, limit: u64, max_guesses: u64) {
        let max_guesses = self.stats.guesses.saturating_add(max_guesses);
        while tally.count < limit && !self.is_done() && self.stats.guesses <= max_guesses {
            let solution = if self.stats.guesses < DIVE_GUESSES {
                match self.dive(DIVE_GUESSES - self.stats.guesses) {
                    Dive::Solved(solution) => Some(solution),
                    Dive::Exhausted | Dive::OutOfGuesses => None,
                }
            } else {
                match self.spread(tally, limit, max_guesses) {
                    Stop::OutOfPatience => self.rescue(),
                    Stop::Done | Stop::OutOfGuesses => None,
                }
            };
            if let Some(solution) = solution {
                if tally.count == 0 {
                    tally.first = solution;
                }
                tally.count += 1;
            }
        }
    }

    fn patience(&self) -> u64 {
        if self.clauses.is_some() { PATIENCE_WITH_CLAUSES } else { PATIENCE }
    }

    fn dive(&mut self, guesses: u64) -> Dive {
        dispatch!(self.level, simd => self.dive_on(simd, self.stats.guesses + guesses))
    }

    #[inline(always)]
    fn dive_on<S: Simd>(&mut self, simd: S, max_guesses: u64) -> Dive {
        while let Some(node) = self.open.last_mut() {
            match node.settle(simd) {
                Settled::Dead => drop(self.open.pop()),
                Settled::Solved => {
                    let solution = node.solution();
                    self.open.pop();
                    return Dive::Solved(solution);
                }
                Settled::Open(cell) => {
                    let (digit, rest) = rules::split(node.get(cell));
                    let mut guess = *node;
                    node.set(cell, rest);
                    guess.set(cell, digit);
                    self.open.push(guess);
                    self.stats.guesses += 1;
                    if self.stats.guesses >= max_guesses {
                        return Dive::OutOfGuesses;
                    }
                }
            }
        }
        Dive::Exhausted
    }

    fn spread(&mut self, tally: &mut Tally, limit: u64, max_guesses: u64) -> Stop {
        for node in self.open.drain(self.open.len().saturating_sub(SPREAD_NODES)..) {
            self.lanes.push(0, |cell| node.get(cell));
        }
        let mut job = Job {
            puzzles: Puzzles::Grids(&[]),
            next: 0,
            tallies: std::slice::from_mut(tally),
            limit,
            patience: self.patience(),
            max_guesses,
            guesses: self.stats.guesses,
        };
        let stop = lanes::run(self.level, &mut job, &mut self.lanes);
        self.stats.guesses = job.guesses;
        self.open.extend(self.lanes.drain().map(|(_, node)| node));
        stop
    }

    /// Finds the next solution by clause learning, and drops the nodes that prove to have none.
    ///
    /// Nodes that fail usually fail for one reason, so it asks about many at once: about their
    /// union, cell by cell. A solution there may lie in none of them, and then it asks about fewer.
    fn rescue(&mut self) -> Option<Grid> {
        let mut from = 0;
        while !self.is_done() {
            let Some(solution) = self.ask(&union(&self.open[from..])) else {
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

    fn ask(&mut self, allowed: &Candidates) -> Option<Grid> {
        let solution = self.clauses().solve_within(allowed);
        self.stats.fallbacks += 1;
        self.stats.conflicts = self.clauses().conflicts();
        solution
    }

    /// Takes a known solution out of its node: guesses its digits, and leaves the other branches open.
    fn follow(&mut self, mut node: Node, solution: &Grid) {
        while let Settled::Open(cell) = settle(self.level, &mut node) {
            let digit = 1 << (solution.0[cell.index()] - 1);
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

fn union(nodes: &[Node]) -> Candidates {
    let in_any = |cell: Cell| nodes.iter().fold(0, |digits, node| digits | node.get(cell));
    Candidates::from_fn(|cell| DigitSet::from_bits(in_any(cell)))
}
