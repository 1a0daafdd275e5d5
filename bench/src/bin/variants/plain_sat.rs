//! A classic grid of any size as plain clauses, for `batsat` with its own settings.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use ninefold::variant::{Digits, Variant};

/// A variable stands for each digit that no given rules out of a cell.
pub fn count_to_two(puzzle: &Variant) -> usize {
    let shape = puzzle.shape();
    let indexes = |house: Vec<_>| house.into_iter().map(|cell| shape.index(cell)).collect();
    let houses: Vec<Vec<usize>> = shape.houses().into_iter().map(indexes).collect();
    let mut allowed = puzzle.allowed().to_vec();
    for house in &houses {
        let given = |&cell: &usize| puzzle.allowed()[cell].single();
        let givens: Digits = house.iter().filter_map(given).collect();
        for &blank in house.iter().filter(|cell| given(cell).is_none()) {
            allowed[blank] = allowed[blank] - givens;
        }
    }
    let mut solver = BasicSolver::default();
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
    let mut count = 0;
    while count < 2 && solver.solve_limited(&[]) == lbool::TRUE {
        let holding =
            variables.iter().flatten().flatten().filter(|&&it| solver.value_lit(it) == lbool::TRUE);
        let mut some_differs = holding.map(|&it| !it).collect();
        solver.add_clause_reuse(&mut some_differs);
        count += 1;
    }
    count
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
