//! The logical solver: ratings, the steps behind them, and hints.

mod hints;
mod human;
mod measures;
mod names;
mod patterns;
mod play;
mod ratings;
mod reasons;
mod soundness;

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

/// Arto Inkala's "AI Escargot", which needs chains inside chains.
const ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}
