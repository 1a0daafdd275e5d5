//! Generating puzzles.

use std::ops::ControlFlow;

use ninefold::{
    Cancelled, Level, OutOfEffort, Rating, Recipe,
    variant::{Kind, RuleName},
};
use pyo3::prelude::*;

use crate::{
    board::{DifficultyFields, difficulty_fields},
    engine::{self, solver},
    errors::{parse, value_error},
    extract::PyVariantBoard,
    interrupt::interruptible,
    variant::{Filled, KindArguments},
};

/// The arguments of Python's `generate` that decide which puzzles come.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options {
    seed: u64,
    /// A seed to use in place of that number.
    #[pyo3(default)]
    text_seed: Option<String>,
    /// One, or several with commas between.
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
        let levels = self.level.iter().flat_map(|it| it.split(',')).map(|it| parse("level", it));
        let seeded = self.text_seed.as_deref().map_or(Recipe::new(self.seed), Recipe::from_text);
        let mut recipe = seeded
            .with_symmetry(parse("symmetry", &self.symmetry)?)
            .with_levels(levels.collect::<PyResult<Vec<Level>>>()?)
            .with_always_rate(self.rate);
        // A recipe that is given no effort chooses less for what is out of reach.
        if self.effort != Recipe::DEFAULT_EFFORT {
            recipe = recipe.with_effort(self.effort);
        }
        if let Some((least, most)) = self.rating {
            let end = |end: Option<f64>, open| end.map_or(Ok(open), |end| parse("rating", end));
            recipe = recipe.with_ratings(end(least, Rating::MIN)?..=end(most, Rating::MAX)?);
        }
        if let Some((least, most)) = self.clues {
            recipe = recipe.with_clues(least.unwrap_or(0)..=most.unwrap_or(usize::MAX));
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
    let (made, failure) = collect(py, |progress| puzzles.next_with(progress))?;
    let spell = |it: ninefold::Generated| {
        (it.puzzle.to_string(), it.solution.to_string(), it.difficulty.map(difficulty_fields))
    };
    Ok((py.detach(|| made.into_iter().map(spell).collect()), failure))
}

/// A puzzle, its solution and its level.
type MadeVariant = (PyVariantBoard, Filled, &'static str);

/// The same for a size, boxes and rules.
#[pyfunction]
pub fn generate_variants(
    py: Python<'_>,
    start: u64,
    stop: u64,
    options: Options,
    kind: KindArguments,
    threads: Option<usize>,
) -> PyResult<(Vec<MadeVariant>, Option<String>)> {
    let (size, boxes, rules) = kind;
    let mut kind = size.into_iter().fold(Kind::default(), Kind::with_size);
    kind = boxes.into_iter().fold(kind, |it, (rows, columns)| it.with_boxes(rows, columns));
    for rule in rules {
        kind = kind.with_rule(parse::<RuleName>("rules", rule)?);
    }
    let solver = solver().with_threads(engine::threads(threads));
    let puzzles = solver.generate_variant(&options.recipe()?, &kind, start..stop);
    let mut puzzles = puzzles.map_err(value_error)?;
    let (made, failure) = collect(py, |progress| puzzles.next_with(progress))?;
    let spell = |it: ninefold::variant::Generated| {
        let board = PyVariantBoard(it.puzzle.into());
        let solution = board.filled(&it.solution);
        (board, solution, it.level.name())
    };
    Ok((made.into_iter().map(spell).collect(), failure))
}

type Progress<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

fn collect<T: Send>(
    py: Python<'_>,
    mut next: impl FnMut(Progress) -> Result<Option<Result<T, OutOfEffort>>, Cancelled> + Send,
) -> PyResult<(Vec<T>, Option<String>)> {
    interruptible(py, |interrupt| {
        let mut made = Vec::new();
        loop {
            match next(&mut interrupt.progress())? {
                Some(Ok(puzzle)) => made.push(puzzle),
                end => return Ok((made, end.and_then(Result::err).map(|why| why.to_string()))),
            }
        }
    })
}
