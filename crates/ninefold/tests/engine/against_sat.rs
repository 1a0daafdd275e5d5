//! The engine against a plain SAT encoding, on boards too hard for backtracking.
//!
//! The encoding is not the fallback's: it has all 729 variables and states the rules pair by pair.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use ninefold::{Candidates, Cell, Digit, Grid, House, Outcome, Solver};

use crate::hunter::{FAMILIES, hunt};

struct Sat {
    solver: BasicSolver,
    holds: Vec<Lit>,
}

impl Sat {
    fn new(board: &Candidates) -> Self {
        let mut solver = BasicSolver::default();
        let holds = (0..729).map(|_| Lit::new(solver.new_var_default(), true)).collect();
        let mut sat = Self { solver, holds };
        for cell in Cell::all() {
            sat.add(board[cell].iter().map(|digit| sat.holds(cell, digit)).collect());
            for digit in Digit::all() {
                for peer in cell.peers().iter().filter(|&peer| peer > cell) {
                    sat.add(vec![!sat.holds(cell, digit), !sat.holds(peer, digit)]);
                }
                for other in Digit::all().filter(|&other| other > digit) {
                    sat.add(vec![!sat.holds(cell, digit), !sat.holds(cell, other)]);
                }
            }
        }
        for house in House::all() {
            for digit in Digit::all() {
                sat.add(house.cells().iter().map(|cell| sat.holds(cell, digit)).collect());
            }
        }
        sat
    }

    fn holds(&self, cell: Cell, digit: Digit) -> Lit {
        self.holds[9 * cell.index() + digit.index()]
    }

    fn add(&mut self, mut clause: Vec<Lit>) {
        self.solver.add_clause_reuse(&mut clause);
    }

    fn allows(&mut self, digits: &Grid) -> bool {
        let assumed: Vec<Lit> =
            digits.digits().map(|(cell, digit)| self.holds(cell, digit)).collect();
        self.solver.solve_limited(&assumed) == lbool::TRUE
    }

    /// Whether some solution agrees with this one up to a cell, and has a lower digit there.
    fn has_less_than(&mut self, solution: &Grid) -> bool {
        let mut prefix = Grid::EMPTY;
        solution.digits().any(|(cell, digit)| {
            let lower = Digit::all().take(digit.index()).any(|lower| {
                prefix.set(cell, lower);
                self.allows(&prefix)
            });
            prefix.set(cell, digit);
            lower
        })
    }

    fn count(&mut self, limit: u64) -> u64 {
        let mut found = 0;
        while found < limit && self.allows(&Grid::EMPTY) {
            let model =
                self.holds.iter().filter(|&&holds| self.solver.value_lit(holds) == lbool::TRUE);
            self.add(model.map(|&holds| !holds).collect());
            found += 1;
        }
        found
    }
}

#[test]
fn hunted_boards_have_the_same_verdict_least_solution_and_count() {
    let mut boards = Vec::new();
    for family in FAMILIES {
        let mut hunted = Vec::new();
        hunt(family, 7, 100, |board, work| hunted.push((work, *board)));
        hunted.sort_by_key(|&(work, _)| work);
        // The hardest, and a spread of the rest.
        boards.extend(hunted.iter().rev().step_by(11).map(|&(_, board)| board));
    }
    let solver = Solver::new();
    let (outcomes, counts) = (solver.solve_many(&boards), solver.count_many(&boards, 8));
    assert!(counts.contains(&0) && counts.contains(&8));
    for ((board, outcome), count) in boards.iter().zip(outcomes).zip(counts) {
        let mut sat = Sat::new(board);
        if let Some(solution) = outcome.solution() {
            assert!(sat.allows(&solution) && !sat.has_less_than(&solution), "{board:?}");
        }
        assert_eq!(sat.count(8), count, "{board:?}");
        let claimed = match outcome {
            Outcome::Unsolvable => 0,
            Outcome::Unique(_) => 1,
            Outcome::Multiple(_) => 2,
        };
        assert_eq!(claimed, count.min(2), "{board:?}");
    }
}
