//! The logical solver: ratings, the steps behind them, and hints.

mod ratings;

use ninefold::{Grid, Rating};

/// Random puzzles with the `ER/EP/ED` that Sudoku Explainer 1.2.1 gives them, easiest first.
fn rated() -> impl Iterator<Item = (Grid, &'static str)> {
    include_str!("../data/rated.txt").lines().map(|line| {
        let (puzzle, ratings) = line.split_once(' ').unwrap();
        (puzzle.parse().unwrap(), ratings)
    })
}

fn rating(text: &str) -> Rating {
    text.split('/').next().unwrap().parse().unwrap()
}
