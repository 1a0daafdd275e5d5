//! A classic grid of any size as plain clauses, for `batsat` with its own settings.

use std::cell::Cell;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use ninefold::variant::{DigitSet, Variant};

/// Reading the clock before every decision would slow the peer.
const DECISIONS_A_LOOK: u64 = 1024;

/// A variable stands for each digit that no given rules out of a cell. Gives nothing if it is stopped.
pub fn count_to_two(puzzle: &Variant, is_late: impl Fn() -> bool + 'static) -> Option<usize> {
    let shape = puzzle.shape();
    let indexes = |house: Vec<_>| house.into_iter().map(|cell| shape.index(cell)).collect();
    let houses: Vec<Vec<usize>> = shape.houses().into_iter().map(indexes).collect();
    let mut allowed = puzzle.allowed().to_vec();
    for house in &houses {
        let given = |&cell: &usize| puzzle.allowed()[cell].single();
        let givens: DigitSet = house.iter().filter_map(given).collect();
        for &blank in house.iter().filter(|cell| given(cell).is_none()) {
            allowed[blank] = allowed[blank] - givens;
        }
    }
    let mut solver = BasicSolver::default();
    let decisions = Cell::new(1_u64);
    solver.cb_mut().set_stop(move || {
        let is_stopped = decisions.get().is_multiple_of(DECISIONS_A_LOOK) && is_late();
        // It asks again as it stops, and must get the same answer.
        decisions.update(|count| count + u64::from(!is_stopped));
        is_stopped
    });
    let mut variables = vec![vec![None; shape.side()]; allowed.len()];
    for (options, digits) in variables.iter_mut().zip(&allowed) {
        for digit in digits.iter() {
            options[usize::from(digit) - 1] = Some(Lit::new(solver.new_var_default(), true));
        }
        exactly_one(&mut solver, options.iter().flatten().copied().collect());
    }
    for house in &houses {
        let places =
            |digit: usize| house.iter().filter_map(|&cell| variables[cell][digit]).collect();
        (0..shape.side()).for_each(|digit| exactly_one(&mut solver, places(digit)));
    }
    for count in 0..2 {
        let answer = solver.solve_limited(&[]);
        if answer != lbool::TRUE {
            return (answer == lbool::FALSE).then_some(count);
        }
        let holding =
            variables.iter().flatten().flatten().filter(|&&it| solver.value_lit(it) == lbool::TRUE);
        let mut some_differs = holding.map(|&it| !it).collect();
        solver.add_clause_reuse(&mut some_differs);
    }
    Some(2)
}

fn exactly_one(solver: &mut BasicSolver, mut options: Vec<Lit>) {
    let mut pair = Vec::new();
    for (at, &a) in options.iter().enumerate() {
        for &b in &options[..at] {
            pair.clear();
            pair.extend([!a, !b]);
            solver.add_clause_reuse(&mut pair);
        }
    }
    solver.add_clause_reuse(&mut options);
}
