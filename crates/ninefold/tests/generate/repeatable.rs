//! A puzzle depends on its recipe and its index, and on nothing else.

use ninefold::{InstructionSet, Level, Rating, Recipe, Solver, Symmetry, Technique};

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
    let puzzle = |recipe| {
        Solver::new().generate(&recipe, index..index + 1).unwrap().next().unwrap().unwrap()
    };
    let puzzles = recipes().map(|recipe| puzzle(recipe).puzzle.to_string());
    assert_eq!(
        puzzles,
        [
            "4..8...95..7.....2...167...7.....5......319......94.....2...1..5.6..2.7...8....53",
            ".3.4.19.......96.44917..3..96....2.5.........8.3....61..9..34727.59.......41.2.9.",
            "....1..8.531.2.746...6.391.2.4.698.79.6...1327........3..1...28.9.....7...548..91",
            "6.3.8.1..1..5........2..5.8.....73.4.6.....9.4.19.....9.6..2........1..7..8.5.4.9",
            ".........93.....1..475....3..8....2.1....27...5....9.....8..5.42....9.3...3......",
            ".42.8.5.315.623847....4591.52...67.8...5.42.1.718.2..6..32.......5....29.6...138.",
            "1....9.3.2.............65.27..5.8..4..92..8....2....1..5.6.........7..4..4.1....7"
        ]
    );
    assert_eq!(
        Solver::new().minimize(&grid(SOLUTION), Symmetry::None, 0).unwrap().to_string(),
        ".3.6.8....72...34...8.......5..61.2..2.8....1...9.48.6......2.42...1...5.4.....7."
    );
}

/// These also rest on every choice that the human ladder makes.
#[test]
fn seeds_that_require_a_pattern_give_the_same_puzzles_for_ever() {
    use Technique::{Aic, AlsXz, HiddenRectangle, NakedPair, Skyscraper, WWing, XyChain};
    let requiring = |technique| Recipe::new(1).requiring(technique);
    let recipes = [
        requiring(Skyscraper),
        requiring(WWing).with_symmetry(Symmetry::HalfTurn),
        requiring(HiddenRectangle).with_ratings(Rating::from_tenths(65)..=Rating::from_tenths(75)),
        requiring(XyChain).requiring(NakedPair),
        requiring(AlsXz),
        requiring(Aic),
    ];
    assert_eq!(
        recipes.map(|recipe| made(&recipe, 1)[0].puzzle.to_string()),
        [
            "...3..16....9..3..48.7...9...1.......3..7....6....14.9..6............24.9...48.7.",
            ".1...2..6.5..7632.3.....5....1....5...8.4.7...6....1....3.....9.4293..7.6..7...4.",
            "..6..3.8...5.9...2.1...7.5..9....2....1...6......76.93..2..9....8....4..1...8.3.7",
            ".7..892.4.2..3.8.6.....59...5..2.379........26.........8..5.....9....5..4..9....3",
            "...18.2..9.17......4..65....5....3..7.9.4...26.2..7..5.8.....9....4..56.....1....",
            "2...8......4.3.69....6.....1.3...5...........95.1...6.3...4..8..8.5.19..4.....1.5",
        ]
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
    assert_eq!(Solver::new().generate(&recipe, 3..3).unwrap().count(), 0);
    assert_eq!(Solver::new().generate(&recipe, u64::MAX - 2..u64::MAX).unwrap().count(), 2);
    assert_eq!(
        Solver::new().generate(&recipe, 0..u64::MAX).unwrap().next(),
        Some(Ok(made(&recipe, 1)[0]))
    );
}
