//! The puzzle as a satisfiability problem, for a solver that learns from its dead ends.
//!
//! Guessing thrashes when a contradiction hides in one corner of the board: it fills the rest in
//! every possible way, and fails in that corner each time. A learned clause names the corner.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, lbool};

use crate::{Candidates, Cell, Digit, Grid, House};

/// A variable for each candidate of a puzzle, and the rules of Sudoku over them.
pub struct Clauses {
    solver: Solver<Budget>,
    variables: [[Option<Lit>; 9]; 81],
}

pub enum Answer {
    Solution(Grid),
    Unsolvable,
    OutOfBudget,
}

/// The total length of the clauses that the solver may still learn. Long ones cost the most and
/// teach the least, so it gives up soonest where it does worst.
#[derive(Default)]
struct Budget(u64);

impl Callbacks for Budget {
    fn on_new_clause(&mut self, clause: &[Lit], kind: ClauseKind) {
        if kind == ClauseKind::Learnt {
            self.0 = self.0.saturating_sub(clause.len() as u64);
        }
    }

    fn stop(&self) -> bool {
        self.0 == 0
    }
}

impl Clauses {
    pub fn new(puzzle: &Candidates) -> Self {
        let mut solver = Solver::default();
        let mut variables = [[None; 9]; 81];
        for cell in Cell::all() {
            for digit in puzzle[cell] {
                // Its guesses place a digit, which says far more than striking one out.
                variables[cell.index()][digit.index()] =
                    Some(Lit::new(solver.new_var(lbool::TRUE, true), true));
            }
        }
        let mut clauses = Self { solver, variables };
        for options in variables {
            clauses.exactly_one(options.into_iter().flatten().collect());
        }
        for house in House::all() {
            for digit in Digit::all() {
                let places = house.cells().iter().filter_map(|cell| clauses.variable(cell, digit));
                clauses.exactly_one(places.collect());
            }
        }
        clauses
    }

    fn variable(&self, cell: Cell, digit: Digit) -> Option<Lit> {
        self.variables[cell.index()][digit.index()]
    }

    fn exactly_one(&mut self, mut options: Vec<Lit>) {
        let mut pair = Vec::with_capacity(2);
        for (i, &a) in options.iter().enumerate() {
            for &b in &options[..i] {
                pair.clear();
                pair.extend([!a, !b]);
                self.solver.add_clause_reuse(&mut pair);
            }
        }
        self.solver.add_clause_reuse(&mut options);
    }

    /// A solution of the puzzle that uses only these candidates, if one is found within the [`Budget`].
    pub fn solve_within(&mut self, allowed: &Candidates, budget: u64) -> Answer {
        let mut assumptions = Vec::new();
        for cell in Cell::all() {
            let struck = (!allowed[cell]).iter().filter_map(|digit| self.variable(cell, digit));
            assumptions.extend(struck.map(|candidate| !candidate));
        }
        *self.solver.cb_mut() = Budget(budget);
        let solvable = self.solver.solve_limited(&assumptions);
        if solvable != lbool::TRUE {
            return if solvable == lbool::FALSE { Answer::Unsolvable } else { Answer::OutOfBudget };
        }
        let holds = |candidate| self.solver.value_lit(candidate) == lbool::TRUE;
        let mut solution = Grid::EMPTY;
        for cell in Cell::all() {
            let digit = Digit::all().find(|&digit| self.variable(cell, digit).is_some_and(holds));
            solution.set(cell, digit);
        }
        Answer::Solution(solution)
    }

    /// Rules out one solution for good.
    pub fn forbid(&mut self, solution: &Grid) {
        let digits = solution.digits().filter_map(|(cell, digit)| self.variable(cell, digit));
        let mut some_differs = digits.map(|candidate| !candidate).collect();
        self.solver.add_clause_reuse(&mut some_differs);
    }

    pub fn conflicts(&self) -> u64 {
        self.solver.num_conflicts()
    }
}
