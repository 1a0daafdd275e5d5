//! Generating puzzles.

use ninefold::{Rating, Recipe};
use pyo3::prelude::*;

use crate::{
    board::{DifficultyFields, difficulty_fields},
    engine::{self, solver},
    errors::{parse, value_error},
    interrupt::interruptible,
};

/// The arguments of Python's `generate` that decide which puzzles come.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options {
    seed: u64,
    level: Option<String>,
    rating: Option<(Option<f64>, Option<f64>)>,
    clues: Option<(Option<usize>, Option<usize>)>,
    requires: Vec<String>,
    symmetry: String,
    effort: u64,
    rate: bool,
}

impl Options {
    fn recipe(&self) -> PyResult<Recipe> {
        let mut recipe = Recipe::new(self.seed)
            .with_symmetry(parse("symmetry", &self.symmetry)?)
            .with_effort(self.effort)
            .with_always_rate(self.rate);
        if let Some(level) = &self.level {
            recipe = recipe.with_level(parse("level", level)?);
        }
        if let Some((least, most)) = self.rating {
            let end = |end: Option<f64>, open| end.map_or(Ok(open), |end| parse("rating", end));
            recipe = recipe.with_ratings(end(least, Rating::MIN)?..=end(most, Rating::MAX)?);
        }
        if let Some((least, most)) = self.clues {
            recipe = recipe.with_clues(least.unwrap_or(0)..=most.unwrap_or(81));
        }
        for technique in &self.requires {
            recipe = recipe.requiring(parse("requires", technique)?);
        }
        Ok(recipe)
    }
}

/// A puzzle, its solution and its difficulty.
type Made = (String, String, Option<DifficultyFields>);

/// The puzzles with these indexes and, if the effort ran out before the last, the message for that.
#[pyfunction]
pub fn generate(
    py: Python<'_>,
    start: u64,
    stop: u64,
    options: Options,
    threads: Option<usize>,
) -> PyResult<(Vec<Made>, Option<String>)> {
    let solver = solver().with_threads(engine::threads(threads));
    let mut puzzles = solver.generate(&options.recipe()?, start..stop).map_err(value_error)?;
    interruptible(py, |interrupt| {
        let mut made = Vec::new();
        loop {
            match puzzles.next_with(interrupt.progress())? {
                Some(Ok(next)) => made.push((
                    next.puzzle.to_string(),
                    next.solution.to_string(),
                    next.difficulty.map(difficulty_fields),
                )),
                end => return Ok((made, end.and_then(Result::err).map(|why| why.to_string()))),
            }
        }
    })
}
