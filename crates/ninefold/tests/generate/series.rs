//! Text seeds and lists of levels, and the requests that get little effort.

use std::collections::HashSet;

use ninefold::{Generated, Level, Rating, Recipe, Solver, Symmetry, Technique, canon};

use crate::made;

const BOOK: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn distinct_solutions(puzzles: &[Generated]) -> usize {
    puzzles.iter().map(|made| canon(&made.solution)).collect::<HashSet<_>>().len()
}

#[test]
fn a_list_makes_each_level_in_turn_with_no_solution_twice() {
    for seeded in [Recipe::new(1), Recipe::from_text("2026-12-25")] {
        let recipe = seeded.with_levels(BOOK).with_symmetry(Symmetry::HalfTurn);
        let book = made(&recipe, 10);
        let levels = book.iter().map(|made| made.difficulty.unwrap().level());
        assert!(levels.eq(BOOK.into_iter().flat_map(|level| [level; 10])));
        assert_eq!(distinct_solutions(&book), 40);
        let later = Solver::new().with_threads(3).generate(&recipe, 9..10).unwrap();
        assert!(later.map(Result::unwrap).eq(book.into_iter().skip(9).step_by(10)));
    }
    assert_eq!(distinct_solutions(&made(&Recipe::new(1).with_levels([Level::Easy; 2]), 5)), 10);
}

#[test]
fn one_level_in_a_list_and_a_number_as_text_are_what_they_always_were() {
    let hard = Recipe::new(42).with_level(Level::Hard);
    assert_eq!(Recipe::from_text("42").with_levels([Level::Hard]), hard);
    assert_eq!(Recipe::new(42).with_levels([]), Recipe::new(42));
}

/// Users keep seeds in place of puzzles, so these lines must never change.
#[test]
fn text_seeds_and_lists_give_the_same_puzzles_for_ever() {
    let (index, book) = ((1 << 40) + 7, Recipe::from_text("Łamigłówki"));
    let recipes = [
        Recipe::from_text("2026-12-25"),
        book.with_levels([Level::Easy, Level::Hard]).with_symmetry(Symmetry::HalfTurn),
        Recipe::new(1).with_levels([Level::Easy, Level::Medium]),
    ];
    let puzzles =
        recipes.iter().flat_map(|it| Solver::new().generate(it, index..index + 1).unwrap());
    assert_eq!(
        Vec::from_iter(puzzles.map(|made| made.unwrap().puzzle.to_string())),
        [
            "6...5....3.41...9..1..8....95.......2.67.8.....3.2....4.7...52...5.39..1........6",
            "4..1.879.7.694..53....768..94..15...............42..85..429....83..516.9.918.4..7",
            ".8.4...3............2.974.5...23...884.719.522...58...3.854.6............7...2.9.",
            "362..8....5.47..6..4.3....1.1..2.43...8.3.9.....7916..1835.72.6.96.....4.7.9..58.",
            "87.1....9.61....83..3..9....96.....54..9...2....7.......78...6.3....7.51......3..",
        ]
    );
}

#[test]
fn a_list_is_checked_level_by_level() {
    let recipe = Recipe::new(1).requiring(Technique::XWing);
    assert!(recipe.clone().with_levels([Level::Hard, Level::Expert]).check().is_ok());
    assert!(recipe.with_levels([Level::Hard, Level::Easy]).check().is_err());
}

#[test]
fn a_text_seed_shares_no_grid_between_options() {
    let seeded = || Recipe::from_text("Łamigłówki");
    let recipes = [
        seeded(),
        Recipe::from_text("łamigłówki"),
        seeded().with_level(Level::Easy),
        seeded().with_level(Level::Medium),
        seeded().with_levels([Level::Easy, Level::Medium]),
        seeded().with_levels([Level::Medium, Level::Easy]),
        seeded().with_symmetry(Symmetry::HalfTurn),
        seeded().with_clues(0..=30),
        seeded().with_clues(20..=30),
        seeded().requiring(Technique::NakedSingle),
    ];
    let all: Vec<_> = recipes.iter().flat_map(|recipe| made(recipe, 10)).collect();
    assert_eq!(distinct_solutions(&all), 120);
    // These say nothing about the puzzles.
    assert_eq!(made(&seeded().with_effort(9).with_always_rate(true), 1)[0].puzzle, all[0].puzzle);
}

#[test]
fn only_a_request_far_out_of_reach_gets_less_than_the_default_effort() {
    let effort = |recipe: Recipe| Solver::new().generate(&recipe, 0..1).unwrap().effort();
    let clues = |most, symmetry| Recipe::new(1).with_clues(0..=most).with_symmetry(symmetry);
    let rated = |least| Recipe::new(1).with_ratings(Rating::from_tenths(least)..=Rating::MAX);
    for hopeless in [clues(17, Symmetry::None), clues(18, Symmetry::HalfTurn), rated(110)] {
        assert_eq!(effort(hopeless.clone()), 50_000);
        assert_eq!(effort(hopeless.with_effort(Recipe::DEFAULT_EFFORT)), Recipe::DEFAULT_EFFORT);
    }
    for rare in [clues(18, Symmetry::None), clues(19, Symmetry::HalfTurn), rated(95)] {
        assert_eq!(effort(rare), Recipe::DEFAULT_EFFORT);
    }
}
