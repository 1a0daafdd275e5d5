//! Clause learning's turn at a search that has stalled.
//!
//! Some boards are traps, which guessing would take minutes over and learning refutes at once.
//! Others are just hard, and there guessing is by far the faster. So the two take turns of about
//! equal cost, each twice as long as the last, and the time is a small multiple of the better one's.
//! Learning starts each turn afresh, from the other end of the board's candidates.

use super::{
    Search,
    clauses::{Answer, Clauses},
    settle,
};
use crate::{
    Grid,
    solve::{
        node::{Node, Settled},
        vector::candidates_of,
    },
};

/// This much of clause learning's budget takes about as long as a guess.
const BUDGET_PER_GUESS: u64 = 4;

impl Search {
    /// Finds the next solution by clause learning, and drops the nodes that prove to have none.
    ///
    /// Nodes that fail usually fail for one reason, so it asks about many at once: about their
    /// union, cell by cell. A solution there may lie in none of them, and then it asks about fewer.
    pub(super) fn rescue(&mut self) -> Option<Grid> {
        self.last_progress = self.stats.guesses;
        let mut from = 0;
        while !self.is_done() {
            let solution =
                match self.ask(self.open[from..].iter().fold(self.open[from], Node::union)) {
                    Answer::Solution(solution) => solution,
                    Answer::Unsolvable => {
                        self.open.truncate(from);
                        from = 0;
                        continue;
                    }
                    Answer::OutOfBudget => {
                        self.patience = self.patience.saturating_mul(2);
                        (self.clauses, self.order) = (None, self.order.other());
                        return None;
                    }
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
            Box::new(Clauses::new(&self.root.candidates(), self.order))
        })
    }

    fn ask(&mut self, within: Node) -> Answer {
        let (budget, before) =
            (self.patience.saturating_mul(BUDGET_PER_GUESS), self.clauses().conflicts());
        let answer = self.clauses().solve_within(&within.candidates(), budget);
        self.stats.fallbacks += 1;
        self.stats.conflicts += self.clauses().conflicts() - before;
        answer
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use fearless_simd::Level;

    use super::*;
    use crate::solve::tally::{Goal, Tally};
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
        for patience in [4, 8, 20, 70] {
            let impatient =
                || Search { patience, ..Search::new(Level::new(), Node::from_grid(&board)) };

            let (mut search, mut tally) = (impatient(), Tally::default());
            search.count(&mut tally, Goal::count(u64::MAX), u64::MAX);
            assert_eq!(tally.count, expected, "patience {patience}");
            assert!(patience > 4 || search.stats.fallbacks > 0);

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
