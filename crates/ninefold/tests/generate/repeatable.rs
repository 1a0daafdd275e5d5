//! A puzzle depends on its recipe and its index, and on nothing else.

use ninefold::{InstructionSet, Level, Recipe, Solver, Symmetry, Technique, generate, minimize};

use crate::{SOLUTION, grid, made};

/// Between them these take every path: new grids and climbs, minimal and not, rated and not.
fn recipes() -> [Recipe; 7] {
    [
        Recipe::new(0),
        Recipe::new(u64::MAX).with_symmetry(Symmetry::QuarterTurn),
        Recipe::new(1).with_level(Level::Easy),
        Recipe::new(2).with_level(Level::Hard).with_symmetry(Symmetry::HalfTurn),
        Recipe::new(3).with_clues(21..=21),
        Recipe::new(4).with_clues(40..=45).with_level(Level::Expert),
        Recipe::new(5).requiring(Technique::XyzWing),
    ]
}

/// Users keep seeds in place of puzzles, so these lines must never change.
#[test]
fn seeds_give_the_same_puzzles_for_ever() {
    let index = (1 << 40) + 7;
    let puzzle = |recipe| generate(&recipe, index..index + 1).unwrap().next().unwrap().unwrap();
    let puzzles = recipes().map(|recipe| puzzle(recipe).puzzle.to_string());
    assert_eq!(
        puzzles,
        [
            "2..8....3..1....27..61.4........18...6....7......59.3...3......7..4.6.....5....89",
            "4.15.39.6.....6...3...4...559.3.8..1..4...8..6..4.9.371...9...4...8.....8.72.41.9",
            "....3..9.457.6.8.26..8.217.5.8.2741.2.3.....87........1..3...47.7..4..8...567.921",
            ".45.37..19......5....4.98..5.....9.3....1....2.3.....6..82.1....9......87..96.51.",
            "....63..9..8....4....9.1....14...6..3..8.4..........72.6..27...4........1.9......",
            ".3.4...97..78..4.64...7....78.1..569.412..78....7.821487...1..5..9.27..82645.3.7.",
            ".6.42.3..8...9...1..93....4......6.7...87.5....6..1.....3.....5..2...9...5...3..."
        ]
    );
    assert_eq!(
        minimize(&grid(SOLUTION)).unwrap().to_string(),
        ".3.6.8....72...34...8.......5..61.2..2.8....1...9.48.6......2.42...1...5.4.....7."
    );
}

#[test]
fn threads_instruction_sets_and_ranges_change_nothing() {
    for (recipe, count) in recipes().into_iter().zip([700, 300, 300, 40, 4, 4, 4]) {
        let all = made(&recipe, count);
        let sets = InstructionSet::available().map(|set| Solver::new().with_instruction_set(set));
        for (solver, threads) in sets.zip(2..) {
            let solver = solver.unwrap().with_threads(threads);
            let first = count / threads as u64;
            let part = solver.generate(&recipe, first..count).unwrap().map(Result::unwrap);
            assert_eq!(part.collect::<Vec<_>>(), all[first as usize..]);
        }
    }
}

#[test]
fn a_range_may_be_empty_or_endless() {
    let recipe = Recipe::new(0);
    assert_eq!(generate(&recipe, 3..3).unwrap().count(), 0);
    assert_eq!(generate(&recipe, u64::MAX - 2..u64::MAX).unwrap().count(), 2);
    assert_eq!(generate(&recipe, 0..u64::MAX).unwrap().next(), Some(Ok(made(&recipe, 1)[0])));
}
