use std::ops::ControlFlow::Continue;

use fearless_simd::Level;

use super::random::{KINDS, Random};
use crate::{
    Solver,
    variant::{Coord, DigitSet, Solution, Variant, engine::Engine, rules::Cage},
};

/// Every way to fill the houses within the clues, by plain backtracking.
fn fillings(puzzle: &Variant) -> Vec<Solution> {
    fn fill(puzzle: &Variant, digits: &mut Vec<u8>, found: &mut Vec<Solution>) {
        let shape = puzzle.shape();
        let Some(allowed) = puzzle.allowed().get(digits.len()) else {
            return found.extend(Solution::new(digits.clone()));
        };
        let (cell, region) = (shape.cell(digits.len()), |cell| shape.region_of(cell));
        let sees = |other: Coord| {
            other.row == cell.row
                || other.column == cell.column
                || region(cell).is_some() && region(other) == region(cell)
        };
        let later = puzzle.allowed()[digits.len() + 1..].iter().map(|clue| clue.single());
        let known = digits.iter().copied().map(Some).chain([None]).chain(later);
        let taken =
            shape.cells().zip(known).filter_map(|(other, it)| it.filter(|_| sees(other))).collect();
        for digit in (*allowed - taken).iter() {
            digits.push(digit);
            fill(puzzle, digits, found);
            digits.pop();
        }
    }
    let mut found = Vec::new();
    fill(puzzle, &mut Vec::new(), &mut found);
    found
}

/// A grid with no rules, and all its solutions: few enough to check each, but some.
fn board(random: &mut Random) -> (Variant, Vec<Solution>) {
    loop {
        let mut puzzle = Variant::new(random.shape());
        let Some(solution) = Solver::new().solve_any_variant(&puzzle) else { continue };
        let side = random.side;
        let give = |puzzle: &mut Variant, cell| {
            puzzle.restrict(cell, DigitSet::only(solution[cell])).unwrap()
        };
        // Backtracking can list a large grid's solutions only if few digits are left to place.
        let shift = random.below(side);
        for cell in puzzle.shape().clone().cells() {
            if (usize::from(solution[cell]) + shift) % side >= 6 || cell.row >= 6 {
                give(&mut puzzle, cell);
            }
        }
        while Solver::new().count_variant(&puzzle, 100) == 100 {
            give(&mut puzzle, random.cell());
        }
        let solutions = fillings(&puzzle);
        return (puzzle, solutions);
    }
}

fn all_solutions(mut engine: Engine) -> Vec<Solution> {
    let mut found = Vec::new();
    while let Some(masks) = engine.next(&mut || Continue(())).unwrap() {
        found.extend(Solution::new(masks.iter().map(|mask| mask.ilog2() as u8 + 1).collect()));
    }
    found.sort();
    found
}

/// Checks every way of solving, and gives the number of solutions.
fn check(puzzle: &Variant, fillings: &[Solution]) -> usize {
    let expected: Vec<_> = fillings.iter().filter(|it| puzzle.is_solved_by(it)).cloned().collect();
    let mut seen = vec![0; puzzle.allowed().len()];
    for solution in &expected {
        seen.iter_mut()
            .zip(solution.digits())
            .for_each(|(seen, &it)| *seen |= DigitSet::only(it).0);
    }
    assert_eq!(all_solutions(Engine::new(puzzle, Level::new())), expected, "{puzzle:?}");
    if expected.len() > 30 {
        // With this many, the solutions are not just listed.
        let candidates = Solver::new().candidates(puzzle).unwrap();
        assert!(candidates.iter().map(|it| it.0).eq(seen.iter().copied()), "{puzzle:?}");
    }
    let ways = [("search", u64::MAX, 0), ("clauses", 0, u64::MAX), ("turns", 30, 3)];
    for (way, steps, decisions) in ways {
        let engine = || Engine::with_turns(puzzle, steps, decisions);
        assert_eq!(all_solutions(engine()), expected, "{way}: {puzzle:?}");
        if expected.len() < 20 && puzzle.shape().side() < 6 {
            let candidates = engine().candidates(vec![0; seen.len()], &mut || Continue(()));
            assert_eq!(candidates.unwrap(), seen, "candidates by {way}: {puzzle:?}");
        }
    }
    expected.len()
}

#[test]
fn each_rule_alone() {
    let mut has_pruned = [false; KINDS];
    for (seed, side) in (0..).zip([4, 4, 4, 4, 4, 5, 5, 6, 6, 6, 9, 9]) {
        let mut random = Random::new(seed, side);
        let (board, fillings) = board(&mut random);
        for kind in (0..KINDS).cycle().take(3 * KINDS) {
            let mut puzzle = board.clone();
            if puzzle.add(random.rule(kind)).is_ok() {
                has_pruned[kind] |= check(&puzzle, &fillings) < fillings.len();
            }
        }
    }
    assert_eq!(has_pruned, [true; KINDS]);
}

/// The rules are all kept by one solution, so that they meet rather than end the search at once. The
/// large grids have too many sets of digits to list, and use other primitives.
#[test]
fn rules_together() {
    for (seed, side) in (100..).zip([4, 4, 5, 6, 6, 6, 8, 9, 9, 12, 16]) {
        let mut random = Random::new(seed, side);
        let (board, fillings) = board(&mut random);
        for round in 0..KINDS {
            let (mut puzzle, kept) = (board.clone(), &fillings[random.below(fillings.len())]);
            for kind in [round, round, random.below(KINDS), random.below(KINDS)] {
                let mut tries = (0..50)
                    .map(|_| random.rule(kind))
                    .filter(|it| board.clone().add(it.clone()).is_ok());
                if let Some(rule) = tries.find(|it| it.definition().holds(board.shape(), kept)) {
                    puzzle.add(rule).unwrap();
                }
            }
            assert!(check(&puzzle, &fillings) > 0);
        }
    }
}

/// Cages cover the grid, which brings in the innies and outies and the census. Some have a wrong sum.
#[test]
fn killers() {
    for (seed, side) in (200..).zip([4, 4, 5, 6, 6, 6, 9]) {
        let mut random = Random::new(seed, side);
        let (board, fillings) = board(&mut random);
        for round in 0..20 {
            let (mut puzzle, kept) = (board.clone(), &fillings[random.below(fillings.len())]);
            let mut cells = Vec::new();
            // Two rows at a time, column by column.
            let mut order: Vec<_> = board.shape().cells().collect();
            order.sort_by_key(|cell| ((cell.row + round % 2) / 2, cell.column));
            for cell in order {
                if cells.len() > 2 + random.below(3) || kept.along(&cells).contains(&kept[cell]) {
                    let sum = kept.sum(&cells) as u16 + u16::from(random.below(60) == 0);
                    let cage = Cage { cells: std::mem::take(&mut cells), sum: Some(sum) };
                    puzzle.add(cage).unwrap();
                }
                cells.push(cell);
            }
            check(&puzzle, &fillings);
        }
    }
}
