//! Diagnosing and minimizing other sizes and rules, against brute force over every 4×4 grid.

use std::ops::ControlFlow::{Break, Continue};

use ninefold::variant::{
    Clue, Coord, Diagnosis, DigitSet, Edge, Outcome, Rule, Shape, Solution, Variant, Within,
    rules::{AntiKing, Cage, Diagonal, Dot, Negative, Relation, Sandwich, Sum, Thermo},
};
use ninefold::{Cancelled, Grid, NotUnique, Solver, Symmetry};

fn blank(side: usize) -> Variant {
    Variant::new(Shape::new(side).unwrap())
}

fn with_givens(mut puzzle: Variant, cells: &str) -> Variant {
    let shape = puzzle.shape().clone();
    for (cell, digit) in shape.cells().zip(cells.chars()) {
        if let Some(digit) = digit.to_digit(36) {
            puzzle.restrict(cell, DigitSet::only(digit as u8)).unwrap();
        }
    }
    puzzle
}

/// A few givens, cages and other rules that one grid keeps, but for the odd wrong number.
fn random_puzzle(grid: &Solution, state: &mut u64) -> Variant {
    let mut below = |bound: usize| {
        *state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (*state >> 33) as usize % bound
    };
    let mut puzzle = blank(4);
    for _ in 0..below(7) {
        let cell = Coord::new(below(4), below(4));
        let digit = if below(8) == 0 { 1 + below(4) as u8 } else { grid[cell] };
        puzzle.clear(cell);
        puzzle.restrict(cell, DigitSet::only(digit)).unwrap();
    }
    for _ in 0..below(5) {
        let (row, column) = (below(3), below(4));
        let mut cells = vec![Coord::new(row, column), Coord::new(row + 1, column)];
        cells.sort_by_key(|&cell| grid[cell]);
        let sum = u16::from(grid[cells[0]] + grid[cells[1]]) + u16::from(below(6) == 0);
        let rule: Rule = match below(12) {
            0 => Diagonal::Rising.into(),
            1 => Sandwich { edge: Edge::Left(row), sum: below(4) as u16 }.into(),
            2 | 3 => Thermo { line: cells, is_slow: false }.into(),
            _ => Cage { cells, sum: Some(sum) }.into(),
        };
        puzzle.add(rule).unwrap();
    }
    puzzle
}

/// The puzzle with a clue removed or given a new value, made without the code under test.
fn changed(puzzle: &Variant, clue: Clue, value: Option<i32>) -> Option<Variant> {
    let mut puzzle = puzzle.clone();
    match (clue, value) {
        (Clue::Cell(cell), _) => {
            puzzle.clear(cell);
            let digits = value.map_or(DigitSet::up_to(4), |digit| DigitSet::only(digit as u8));
            puzzle.restrict(cell, digits).ok()?;
        }
        (Clue::Rule(index), None) => drop(puzzle.remove(index)),
        (Clue::Rule(index), Some(sum)) => match puzzle.remove(index) {
            Rule::Cage(cage) => puzzle.add(Cage { sum: Some(sum as u16), ..cage }).unwrap(),
            Rule::Sandwich(it) => puzzle.add(Sandwich { sum: sum as u16, ..it }).unwrap(),
            _ => return None,
        },
    }
    Some(puzzle)
}

#[test]
fn diagnoses_agree_with_brute_force() {
    let solver = Solver::new().with_threads(2);
    let grids: Vec<_> = solver.variant_solutions(&blank(4)).collect();
    assert_eq!(grids.len(), 288);
    let count = |puzzle: &Variant| grids.iter().filter(|it| puzzle.is_solved_by(it)).count();
    let (mut state, mut kinds) = (1, [0; 4]);
    for grid in grids.iter().step_by(2) {
        let puzzle = random_puzzle(grid, &mut state);
        let without = |clue| count(&changed(&puzzle, clue, None).unwrap());
        let select = |is_wanted: &dyn Fn(usize) -> bool| -> Vec<_> {
            puzzle.clues().into_iter().filter(|&clue| is_wanted(without(clue))).collect()
        };
        let diagnosis = solver.diagnose_variant(&puzzle, 1000);
        let mut changeable = Vec::new();
        match &diagnosis {
            Diagnosis::Unique { redundant, .. } => {
                kinds[0] += 1;
                let unneeded = select(&|count| count == 1);
                assert_eq!(count(&puzzle), 1);
                assert_eq!(solver.unneeded_clues(&puzzle), unneeded);
                let first = unneeded.first().filter(|it| matches!(it, Clue::Cell(_)));
                assert_eq!(redundant.map(Clue::Cell).as_ref(), first);
            }
            Diagnosis::Multiple { solutions, undecided, .. } => {
                kinds[1] += 1;
                let all: Vec<_> = grids.iter().filter(|it| puzzle.is_solved_by(it)).collect();
                let differs = |&cell: &Coord| all.iter().any(|it| it[cell] != all[0][cell]);
                assert_eq!(*solutions, all.len() as u64);
                assert_eq!(*undecided, puzzle.shape().cells().filter(differs).collect::<Vec<_>>());
                changeable.extend(undecided.iter().copied().map(Clue::Cell));
            }
            Diagnosis::Unsolvable { suspects, .. } | Diagnosis::Conflict { suspects, .. } => {
                kinds[2 + usize::from(puzzle.clashes().is_empty())] += 1;
                assert_eq!((count(&puzzle), suspects), (0, &select(&|count| count > 0)));
                changeable.clone_from(suspects);
            }
        }
        let values = |clue| {
            let range = if matches!(clue, Clue::Cell(_)) { 1..5 } else { 0..9 };
            [None].into_iter().chain(range.map(Some)).map(move |value| (clue, value))
        };
        let is_fix =
            |&(clue, value): &_| changed(&puzzle, clue, value).is_some_and(|it| count(&it) == 1);
        let expected: Vec<_> = changeable.into_iter().flat_map(values).filter(is_fix).collect();
        let found: Vec<_> = diagnosis.fixes().iter().map(|fix| (fix.clue, fix.value)).collect();
        assert_eq!(found, expected, "{puzzle:?}");
    }
    assert!(kinds.iter().all(|&count| count >= 3), "{kinds:?}");
}

#[test]
fn past_the_listed_solutions_it_agrees_with_the_classic_diagnosis() {
    let line = "000000010400000000020000000000050407008000300001090000300400200050100000000806000";
    let mut grid: Grid = line.parse().unwrap();
    grid.set(ninefold::Cell::at(0, 7).unwrap(), None);
    let solver = Solver::new();
    let ninefold::Diagnosis::Multiple { solutions: classic, undecided: cells, fixes, .. } =
        solver.diagnose(&grid, 5000)
    else {
        panic!()
    };
    let diagnosis = solver.diagnose_variant(&(&grid).into(), 5000);
    let Diagnosis::Multiple { solutions, undecided, .. } = &diagnosis else { panic!() };
    assert!(classic > 1000 && !fixes.is_empty());
    assert_eq!((*solutions, undecided), (classic, &cells.iter().map(Coord::from).collect()));
    let found = diagnosis.fixes().iter().map(|fix| (fix.clue, fix.value));
    let digit = |fix: &ninefold::Fix| fix.digit.map(|it| it.get().into());
    assert!(found.eq(fixes.iter().map(|fix| (Clue::Cell(fix.cell.into()), digit(fix)))));
}

#[test]
fn a_rule_can_make_a_clash() {
    let mut puzzle = with_givens(blank(6), "..3......3");
    assert_eq!(puzzle.clashes(), []);
    puzzle.add(AntiKing).unwrap();
    let [clash] = &puzzle.clashes()[..] else { panic!() };
    assert_eq!((clash.within, clash.digit), (Within::Rule(0), 3));
    assert_eq!(clash.cells, [Coord::new(0, 2), Coord::new(1, 3)]);
}

#[test]
fn two_wrong_cages_leave_one_incompatible() {
    let mut puzzle = with_givens(blank(4), "1");
    for row in [1, 3] {
        let cells = vec![Coord::new(row, 0), Coord::new(row, 1)];
        puzzle.add(Cage { cells, sum: Some(9) }).unwrap();
    }
    let Diagnosis::Unsolvable { suspects, incompatible, .. } =
        Solver::new().diagnose_variant(&puzzle, 2)
    else {
        panic!()
    };
    assert_eq!((suspects, incompatible), (vec![], vec![Clue::Rule(0)]));
}

#[test]
fn minimizing_keeps_the_rules_the_solution_and_the_symmetry() {
    let (solver, mut rules) = (Solver::new(), blank(6));
    rules.add(Diagonal::Falling).unwrap();
    let solution = solver.solve_any_variant(&rules).unwrap();
    let full = with_givens(rules.clone(), &solution.to_string());
    for (symmetry, seed) in Symmetry::all().zip(0..) {
        let minimal = solver.minimize_variant(&full, symmetry, seed).unwrap();
        assert_eq!(minimal.rules(), rules.rules());
        assert_eq!(solver.solve_variant(&minimal), Outcome::Unique(solution.clone()));
        let cells: Vec<_> = minimal.givens().into_iter().map(|(cell, _)| cell).collect();
        for &cell in cells.iter().filter(|_| seed < 2) {
            let (mut fewer, opposite) =
                (minimal.clone(), Coord::new(5 - cell.row, 5 - cell.column));
            fewer.clear(cell);
            if symmetry == Symmetry::HalfTurn {
                assert!(cells.contains(&opposite));
                fewer.clear(opposite);
            }
            assert_eq!(solver.count_variant(&fewer, 2), 2);
        }
    }
    let seeded = |seed| solver.minimize_variant(&full, Symmetry::None, seed);
    assert!(seeded(1) == seeded(1) && seeded(1) != seeded(2));
    assert_eq!(solver.minimize_variant(&rules, Symmetry::None, 0), Err(NotUnique::Multiple));
}

#[test]
fn each_job_can_be_cancelled() {
    let (solver, puzzle) = (Solver::new(), with_givens(blank(4), "1234341221434321"));
    assert_eq!(solver.diagnose_variant_with(&puzzle, 2, |_| Break(())), Err(Cancelled));
    assert_eq!(solver.unneeded_clues_with(&puzzle, |_| Break(())), Err(Cancelled));
    let minimal = solver.minimize_variant_with(&puzzle, Symmetry::None, 0, |_| Break(()));
    assert_eq!(minimal, Err(Cancelled));
}

/// A diagnosis, if it takes no more than this many searches.
fn diagnosed_within(puzzle: &Variant, searches: u64) -> Diagnosis {
    let progress = |done| if done > searches { Break(()) } else { Continue(()) };
    Solver::new().diagnose_variant_with(puzzle, 1000, progress).expect("it took too many searches")
}

#[test]
fn a_nearly_empty_grid_takes_few_searches() {
    for (side, givens) in [(25, ""), (25, "123456789ABCDEFGHIJKLMNOP"), (16, "1.2.3.4.5")] {
        let puzzle = with_givens(blank(side), givens);
        let Diagnosis::Multiple { undecided, fixes, .. } = diagnosed_within(&puzzle, 10) else {
            panic!()
        };
        assert_eq!((undecided.len(), fixes), (side * side - puzzle.givens().len(), vec![]));
    }
}

#[test]
fn past_the_listed_solutions_the_rules_still_hold() {
    let mut puzzle = with_givens(blank(6), "1");
    let line = vec![Coord::new(3, 0), Coord::new(4, 1), Coord::new(4, 2)];
    puzzle.add(Thermo { line, is_slow: false }).unwrap();
    puzzle.add(Cage { cells: vec![Coord::new(5, 5)], sum: Some(2) }).unwrap();
    let all: Vec<_> = Solver::new().variant_solutions(&puzzle).collect();
    let differs = |&cell: &Coord| all.iter().any(|it| it[cell] != all[0][cell]);
    let Diagnosis::Multiple { undecided, .. } = diagnosed_within(&puzzle, 1000) else { panic!() };
    assert!(all.len() > 1000 && !undecided.contains(&Coord::new(5, 5)), "{}", all.len());
    assert_eq!(undecided, puzzle.shape().cells().filter(differs).collect::<Vec<_>>());
}

#[test]
fn a_limit_outlives_the_given_on_it() {
    let (solver, mut puzzle) = (Solver::new(), with_givens(blank(4), "1234341221434321"));
    for (cell, digit) in puzzle.givens() {
        puzzle.restrict(cell, DigitSet::from_iter([digit, (digit + 1) % 4 + 1])).unwrap();
    }
    let minimal = solver.minimize_variant(&puzzle, Symmetry::None, 0).unwrap();
    assert_eq!((minimal.limits(), minimal.givens().len()), (puzzle.limits(), 4));
    let diagnosis = solver.diagnose_variant(&minimal, 2);
    assert!(matches!(diagnosis, Diagnosis::Unique { redundant: None, .. }));

    // Three odd cells in a row cannot be, whatever is given in them.
    let mut puzzle = with_givens(blank(4), "1");
    let odd = [0, 3].map(|row| [0, 1, 2].map(|column| Coord::new(row, column)));
    for &cell in odd.as_flattened() {
        puzzle.restrict(cell, DigitSet::from_iter([1, 3])).unwrap();
    }
    let Diagnosis::Unsolvable { incompatible, .. } = solver.diagnose_variant(&puzzle, 2) else {
        panic!()
    };
    assert_eq!(incompatible, odd[0].map(Clue::Cell));
}

#[test]
fn removing_a_dot_lets_the_negative_rule_bind_its_cells() {
    let full = with_givens(blank(4), "1234341221434321");
    let grid = Solver::new().solve_any_variant(&full).unwrap();
    let relation = Relation::Difference(1);
    let with_dots = |more: &[[Coord; 2]]| {
        let pairs = full.shape().neighbours().filter(|&[a, b]| relation.holds(grid[a], grid[b]));
        let (mut puzzle, except) =
            (full.clone(), Vec::from_iter(more.iter().copied().chain(pairs)));
        except.iter().for_each(|&cells| puzzle.add(Dot { cells, relation }).unwrap());
        puzzle.add(Negative { relation, except }).unwrap();
        puzzle
    };
    let sound = with_dots(&[]);
    let mut unneeded = Solver::new().unneeded_clues(&sound);
    unneeded.retain(|clue| matches!(clue, Clue::Rule(_)));
    assert_eq!(unneeded, [Clue::Rule(sound.rules().len() - 1)]);

    let stray = with_dots(&[[Coord::new(0, 0), Coord::new(1, 0)]]);
    let diagnosis = Solver::new().diagnose_variant(&stray, 2);
    assert_eq!(stray.fixed(diagnosis.fixes()[0]), Some(sound));
}

#[test]
fn a_fix_that_does_not_fit_the_puzzle_is_refused() {
    let mut puzzle = with_givens(blank(4), "1234341221434321");
    puzzle.add(Cage { cells: vec![Coord::new(0, 0)], sum: Some(2) }).unwrap();
    let mut fix = Solver::new().diagnose_variant(&puzzle, 2).fixes()[0];
    let (cell, off_grid) = (Clue::Cell(Coord::new(0, 0)), Clue::Cell(Coord::new(4, 0)));
    for (clue, value, fits) in [
        (cell, Some(4), true),
        (cell, Some(0), false),
        (cell, Some(5), false),
        (cell, Some(257), false),
        (off_grid, None, false),
        (Clue::Rule(0), Some(1), true),
        (Clue::Rule(0), Some(-1), false),
        (Clue::Rule(1), None, false),
    ] {
        (fix.clue, fix.value) = (clue, value);
        assert_eq!(puzzle.fixed(fix).is_some(), fits, "{fix:?}");
    }
}

#[test]
fn a_sum_with_large_factors_takes_few_searches() {
    let mut puzzle = with_givens(blank(4), "1234341221434321");
    let terms = vec![(Coord::new(0, 1), 30_000), (Coord::new(0, 2), 20_000)];
    puzzle.add(Sum { terms, total: 7 }).unwrap();
    let mut calls = 0;
    let progress = |_| {
        calls += 1;
        if calls > 1000 { Break(()) } else { Continue(()) }
    };
    let diagnosis = Solver::new().diagnose_variant_with(&puzzle, 2, progress).unwrap();
    let values: Vec<_> = diagnosis.fixes().iter().map(|fix| fix.value).collect();
    assert_eq!(values, [None, Some(120_000)]);
}
