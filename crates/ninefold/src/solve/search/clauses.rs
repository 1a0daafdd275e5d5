//! The puzzle as a satisfiability problem, for a solver that learns from its dead ends.
//!
//! Guessing thrashes when a contradiction hides in one corner of the board: it fills the rest in
//! every possible way, and fails in that corner each time. A learned clause records that
//! contradiction once and for all.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, lbool};

use crate::{Candidates, Cell, Digit, Grid, House, sorting};

/// A variable for each candidate of a puzzle, and the rules of Sudoku over them.
pub struct Clauses {
    solver: Solver<Budget>,
    variables: [[Option<Lit>; 9]; 81],
}

/// Where the solver starts guessing. A board may hide an easy contradiction and a hard one, and it
/// stays with the one that it meets first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// With the digits that have the fewest places in their houses. This is nearly always right.
    TightestFirst,
    LoosestFirst,
}

impl Order {
    pub fn other(self) -> Self {
        if self == Self::TightestFirst { Self::LoosestFirst } else { Self::TightestFirst }
    }
}

pub enum Answer {
    Solution(Grid),
    Unsolvable,
    OutOfBudget,
}

/// How much the solver may still learn, as a sum of squared clause lengths. Long clauses are costly
/// and prune little, so this makes it give up early on boards where learning does not help.
#[derive(Default)]
struct Budget(u64);

impl Callbacks for Budget {
    fn on_new_clause(&mut self, clause: &[Lit], kind: ClauseKind) {
        if kind == ClauseKind::Learnt {
            self.0 = self.0.saturating_sub((clause.len() as u64).pow(2));
        }
    }

    fn stop(&self) -> bool {
        self.0 == 0
    }
}

impl Clauses {
    pub fn new(puzzle: &Candidates, order: Order) -> Self {
        let mut solver = Solver::default();
        let mut variables = [[None; 9]; 81];
        for (cell, digit) in ordered(puzzle, order) {
            // Make it guess true, as placing a digit implies far more than striking one out.
            let variable = solver.new_var(lbool::TRUE, true);
            variables[cell.index()][digit.index()] = Some(Lit::new(variable, true));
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

/// The puzzle's candidates. The solver guesses the last ones first, until conflicts reorder them.
fn ordered(puzzle: &Candidates, order: Order) -> Vec<(Cell, Digit)> {
    let of_cell = |cell: Cell| puzzle[cell].iter().map(move |digit| (cell, digit));
    let mut candidates: Vec<_> = Cell::all().flat_map(of_cell).collect();
    let mut places = [[0; 9]; 27];
    for &(cell, digit) in &candidates {
        cell.houses().iter().for_each(|house| places[house.index()][digit.index()] += 1);
    }
    sorting::sort_by_cached_key(&mut candidates, |&(cell, digit)| {
        let room: i32 =
            cell.houses().iter().map(|house| places[house.index()][digit.index()]).sum();
        if order == Order::TightestFirst { -room } else { room }
    });
    candidates
}
