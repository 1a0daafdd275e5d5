//! Puzzles are what their recipe asks for.

use std::{
    collections::HashSet,
    ops::{ControlFlow, RangeInclusive},
};

use ninefold::{
    Cancelled, Difficulty, Generated, Impossible, Level, Rating, Recipe, Solver, Symmetry,
    Technique, canon,
};

use crate::{assert_symmetric, assert_unique_and_minimal, is_unique, made};

fn tenths(least: u8, most: u8) -> RangeInclusive<Rating> {
    Rating::from_tenths(least)..=Rating::from_tenths(most)
}

/// The difficulty by the explainer's steps, and not by the generator's shortcut.
fn explained(made: &Generated) -> Difficulty {
    let steps: Vec<_> = Solver::new().explain(&made.puzzle).unwrap().collect();
    let difficulty = steps.iter().collect();
    assert_eq!(made.difficulty, Some(difficulty));
    difficulty
}

#[test]
fn puzzles_are_unique_symmetric_and_minimal() {
    for symmetry in Symmetry::all() {
        for made in made(&Recipe::new(1).with_symmetry(symmetry), 2) {
            assert!(made.solution.solves(&made.puzzle));
            assert_symmetric(&made.puzzle, symmetry);
            assert_unique_and_minimal(&made.puzzle, symmetry);
            assert_eq!(made.difficulty, None);
        }
    }
}

#[test]
fn every_puzzle_has_a_grid_of_its_own() {
    let recipes = [Recipe::new(1), Recipe::new(2), Recipe::new(3).with_clues(22..=22)];
    let puzzles = recipes.iter().flat_map(|recipe| made(recipe, 100));
    assert_eq!(puzzles.map(|made| canon(&made.solution)).collect::<HashSet<_>>().len(), 300);
}

#[test]
fn no_cell_or_digit_is_favoured() {
    let (mut given, mut holds) = ([0; 81], [[0; 9]; 81]);
    for made in made(&Recipe::new(1), 9000) {
        made.puzzle.digits().for_each(|(cell, _)| given[cell.index()] += 1);
        made.solution.digits().for_each(|(cell, digit)| holds[cell.index()][digit.index()] += 1);
    }
    // Each range is about five standard deviations either way.
    assert!(given.iter().all(|times| (2490..2930).contains(times)), "{given:?}");
    assert!(holds.as_flattened().iter().all(|times| (850..1150).contains(times)), "{holds:?}");
}

#[test]
fn levels_and_ratings_are_met_by_minimal_puzzles() {
    let levels = Level::all().skip(1).map(Level::ratings);
    for ratings in levels.chain([tenths(42, 50), tenths(32, 32), tenths(84, 110)]) {
        for made in made(&Recipe::new(2).with_ratings(ratings.clone()), 2) {
            assert!(ratings.contains(&explained(&made).rating), "{made:?}");
            assert_unique_and_minimal(&made.puzzle, Symmetry::None);
        }
    }
}

#[test]
fn easy_puzzles_have_many_givens_and_need_only_scanning() {
    for symmetry in Symmetry::all() {
        for made in made(&Recipe::new(3).with_level(Level::Easy).with_symmetry(symmetry), 10) {
            assert!(made.puzzle.filled().len() >= 36 && is_unique(&made.puzzle));
            assert!(explained(&made).rating <= Rating::from_tenths(12));
            assert_symmetric(&made.puzzle, symmetry);
        }
    }
    let sparse = made(&Recipe::new(3).with_level(Level::Easy).with_clues(24..=28), 1)[0];
    assert_eq!((sparse.puzzle.filled().len(), explained(&sparse).level()), (28, Level::Easy));
    let trivial = made(&Recipe::new(3).with_ratings(tenths(10, 11)), 1)[0];
    assert_eq!(explained(&trivial).hardest, Some(Technique::FullHouse));
}

#[test]
fn clue_ranges_that_minimal_puzzles_reach_get_minimal_puzzles() {
    for clues in [24..=28, 0..=21, 28..=40] {
        for made in made(&Recipe::new(4).with_clues(clues.clone()), 2) {
            assert!(clues.contains(&made.puzzle.filled().len()));
            assert_unique_and_minimal(&made.puzzle, Symmetry::None);
        }
    }
}

#[test]
fn every_higher_count_of_clues_is_met_or_refused_by_its_symmetry() {
    for (symmetry, count) in Symmetry::all().flat_map(|it| (30..=80).map(move |n| (it, n))) {
        let recipe = Recipe::new(5).with_symmetry(symmetry).with_clues(count..=count);
        if matches!(symmetry, Symmetry::QuarterTurn | Symmetry::Full) && count % 4 > 1 {
            assert_eq!(recipe.check(), Err(Impossible::CluesBreakSymmetry(symmetry)));
            continue;
        }
        let puzzle = made(&recipe, 1)[0].puzzle;
        assert!(puzzle.filled().len() == count && is_unique(&puzzle), "{puzzle}");
        assert_symmetric(&puzzle, symmetry);
    }
}

#[test]
fn options_combine() {
    let recipe = Recipe::new(6).with_level(Level::Expert).with_symmetry(Symmetry::HalfTurn);
    for made in made(&recipe.with_clues(40..=44), 3) {
        assert!((40..=44).contains(&made.puzzle.filled().len()) && is_unique(&made.puzzle));
        assert_eq!(explained(&made).level(), Level::Expert);
        assert_symmetric(&made.puzzle, Symmetry::HalfTurn);
    }
}

#[test]
fn a_required_technique_is_the_hardest_needed_unless_a_level_is_set() {
    use Technique::{HiddenPair, NakedPair, NakedSingle, UniqueRectangle, XWing, XyWing};
    for technique in [NakedSingle, XWing, XyWing, UniqueRectangle] {
        let path = explained(&made(&Recipe::new(7).requiring(technique), 1)[0]);
        assert!(path.techniques.contains(technique) && technique.ratings().contains(&path.rating));
    }
    let recipe =
        Recipe::new(7).requiring(NakedPair).requiring(HiddenPair).with_level(Level::Expert);
    let path = explained(&made(&recipe, 1)[0]);
    assert!(path.techniques.contains(NakedPair) && path.techniques.contains(HiddenPair));
    assert_eq!(path.level(), Level::Expert);
}

#[test]
fn rating_always_does_not_change_the_puzzles() {
    let rated = made(&Recipe::new(8).with_always_rate(true), 10);
    for (rated, unrated) in rated.iter().zip(made(&Recipe::new(8), 10)) {
        assert_eq!(rated.puzzle, unrated.puzzle);
        explained(rated);
    }
}

#[test]
fn impossible_recipes_are_refused() {
    let any = || Recipe::new(0);
    let too_hard = |technique, most| Impossible::TechniqueTooHard {
        technique,
        most: Rating::from_tenths(most),
    };
    for (recipe, why) in [
        (any().with_clues(16..=16), Impossible::TooFewClues),
        (any().with_clues(81..=usize::MAX), Impossible::TooManyClues),
        (any().with_clues(RangeInclusive::new(28, 24)), Impossible::BackwardRange),
        (any().with_ratings(tenths(50, 42)), Impossible::BackwardRange),
        (any().with_ratings(tenths(0, 9)), Impossible::NoSuchRating),
        (any().with_ratings(tenths(13, 14)), Impossible::NoSuchRating),
        (any().with_ratings(tenths(41, 41)), Impossible::NoSuchRating),
        (any().with_ratings(tenths(63, 64)), Impossible::NoSuchRating),
        (any().with_ratings(tenths(120, 200)), Impossible::NoSuchRating),
        (any().with_ratings(tenths(10, 10)).with_clues(0..=59), Impossible::TooFewCluesForRating),
        (any().with_level(Level::Easy).requiring(Technique::XWing), too_hard(Technique::XWing, 12)),
        (any().requiring(Technique::BruteForce), too_hard(Technique::BruteForce, 119)),
    ] {
        assert_eq!(Solver::new().generate(&recipe, 0..1).unwrap_err(), why);
    }
}

#[test]
fn an_improbable_recipe_stops_at_its_effort() {
    let recipe = Recipe::new(9).with_clues(17..=17).with_effort(500);
    let mut puzzles = Solver::new().generate(&recipe, 5..1_000_000).unwrap();
    let error = puzzles.next().unwrap().unwrap_err();
    assert_eq!((error.index, error.tries, error.effort), (5, 500, 500));
    assert_eq!(puzzles.next(), None);
}

#[test]
fn effort_decides_how_many_puzzles_come_but_not_which() {
    let recipe = Recipe::new(10).with_clues(22..=22);
    let stinted: Vec<_> =
        Solver::new().generate(&recipe.clone().with_effort(60), 0..200).unwrap().collect();
    let (last, kept) = stinted.split_last().unwrap();
    assert!(!kept.is_empty());
    assert_eq!(last.unwrap_err().index, kept.len() as u64);
    assert!(
        kept.iter().copied().eq(Solver::new().generate(&recipe, 0..kept.len() as u64).unwrap())
    );
}

#[test]
fn a_cancelled_search_can_go_on() {
    let recipe = Recipe::new(11).with_clues(21..=21);
    let (mut puzzles, mut reports) = (Solver::new().generate(&recipe, 0..1).unwrap(), Vec::new());
    let found = loop {
        let result = puzzles.next_with(|spent| {
            reports.push(spent);
            if reports.len() % 3 == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        match result {
            Ok(found) => break found,
            Err(Cancelled) => assert_eq!(reports.len() % 3, 0),
        }
    };
    assert_eq!(found, Some(Ok(made(&recipe, 1)[0])));
    assert!(reports.len() > 3 && reports.is_sorted() && reports.last() > Some(&0));
}

#[test]
fn symmetries_parse_from_their_names() {
    for symmetry in Symmetry::all() {
        assert_eq!(symmetry.to_string().to_uppercase().replace('-', " ").parse(), Ok(symmetry));
    }
    assert!("spiral".parse::<Symmetry>().unwrap_err().to_string().contains("none, half-turn"));
}
