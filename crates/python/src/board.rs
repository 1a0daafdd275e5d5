//! All that Python can ask about one puzzle.

use std::{iter, sync::Mutex};

use ninefold::{
    Candidates, Cell, CellSet, Diagnosis, Difficulty, DigitSet, Ladder, Outcome, Position, Rating,
    Recipe, TechniqueSet, Transformation, Tutor,
};
use ninefold_formats::{
    Board, CheckReport, HintDegree, HintReport, OutputFormat, PathReport, StepReport,
    jobs::{find_hint, listable_technique},
    picture::{Highlight, Picture},
};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::{
    engine::{self, solver},
    errors::{parse, value_error},
    extract::{self, PyBoard},
    interrupt::interruptible,
};

/// Each cell's candidates as bits, the lowest for the digit 1.
type Marks = [u16; 81];

/// The fields of Python's `Difficulty`, in order.
pub type DifficultyFields = (f64, f64, f64, &'static str, Option<&'static str>, Vec<&'static str>);

#[pymethods]
impl PyBoard {
    #[new]
    fn new(puzzle: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(extract::board(puzzle)??))
    }

    #[staticmethod]
    fn position(givens: &Self, entries: &Self, marks: Option<Marks>) -> Self {
        let mut position = Position::from(givens.0.givens());
        position.entries = entries.0.givens();
        position.marks = marks.map(candidates);
        Self(position.into())
    }

    #[staticmethod]
    fn sukaku(marks: Marks) -> Self {
        Self(Board::Sukaku(candidates(marks)))
    }

    /// The same board, with what its player means by their pencil marks.
    fn with_marking(&self, marking: &str) -> PyResult<Self> {
        let (mut board, marking) = (self.0, parse("marking", marking)?);
        if let Board::Position(position @ Position { marks: Some(_), .. }) = &mut board {
            position.marking = marking;
        }
        Ok(Self(board))
    }

    fn is_sukaku(&self) -> bool {
        matches!(self.0, Board::Sukaku(_))
    }

    fn givens(&self) -> String {
        self.0.givens().to_string()
    }

    fn entries(&self) -> String {
        self.played().entries.to_string()
    }

    fn marks(&self) -> Option<Vec<u16>> {
        let marks = if let Board::Sukaku(marks) = self.0 { marks } else { self.played().marks? };
        Some(Cell::all().map(|cell| marks[cell].bits()).collect())
    }

    fn write(&self, format: &str) -> PyResult<String> {
        Ok(format.parse::<OutputFormat>().map_err(value_error)?.document([self.0]))
    }

    /// The picture as JSON. The cells to highlight are given by index.
    fn picture(&self, wrong: Vec<usize>, noticed: Vec<usize>) -> String {
        let cells = |indexes: Vec<usize>| indexes.into_iter().filter_map(Cell::new);
        let picture = Picture::from(&self.0).with_highlight(cells(noticed), Highlight::Notice);
        picture.with_highlight(cells(wrong), Highlight::Wrong).to_json().to_string()
    }

    fn has_clash(&self) -> bool {
        self.played().grid().has_clash()
    }

    fn solve(&self, py: Python<'_>) -> (i8, Option<String>) {
        let outcome = py.detach(|| solver().solve(&self.0.clues()));
        (count_of(&outcome), outcome.solution().map(|grid| grid.to_string()))
    }

    fn count(&self, py: Python<'_>, limit: u64, threads: Option<usize>) -> PyResult<u64> {
        let solver = solver().with_threads(engine::threads(threads));
        interruptible(py, |stop| solver.count_with(&self.0.clues(), limit, stop.progress()))
    }

    fn solutions(&self) -> Solutions {
        Solutions(Mutex::new(solver().solutions(&self.0.clues())))
    }

    /// The report as JSON, with its wording and the cells to mark on a drawing.
    fn check(&self, py: Python<'_>, limit: u64) -> PyResult<String> {
        // A report cannot be interrupted, so any long count is made apart from it.
        let quick = limit.min(CheckReport::DEFAULT_LIMIT);
        let mut report = py.detach(|| CheckReport::new(solver(), self.0, quick));
        if let Diagnosis::Multiple { solutions, limit_reached, .. } = &mut report.diagnosis
            && *limit_reached
            && limit > *solutions
        {
            *solutions = self.count(py, limit, None)?;
            *limit_reached = *solutions == limit;
        }
        let mut object = report.to_json();
        object["sentences"] = json!(report.sentences());
        object["summary"] = json!(report.summary());
        object["faulty"] = names(report.faulty_cells());
        object["doubtful"] = names(report.doubtful_cells());
        Ok(object.to_string())
    }

    fn rate(&self, py: Python<'_>, up_to: Option<f64>) -> PyResult<Option<DifficultyFields>> {
        let (puzzle, up_to) = (self.0.clues(), bound(up_to)?);
        let rated = interruptible(py, |stop| solver().rate_with(&puzzle, up_to, stop.progress()))?;
        Ok(rated.map_err(value_error)?.map(difficulty_fields))
    }

    /// The hint as JSON.
    #[pyo3(signature = (degree, techniques = "explainer"))]
    fn hint(&self, py: Python<'_>, degree: &str, techniques: &str) -> PyResult<String> {
        let (degree, ladder) = (parse("degree", degree)?, parse("techniques", techniques)?);
        let hint = interruptible(py, |stop| {
            let tutor = solver().tutor_sukaku(&self.0.clues(), &self.played());
            find_hint(tutor, None, ladder, &mut stop.progress())
        })?;
        let hint = hint.map_err(value_error)?;
        Ok(HintReport::new(&hint, degree).to_json().to_string())
    }

    /// The open steps of some techniques, or of all, as JSON.
    fn open_steps(&self, py: Python<'_>, only: Vec<String>) -> PyResult<String> {
        let named = only.iter().map(|name| {
            listable_technique(name).map_err(|cause| value_error(format!("only={name}: {cause}")))
        });
        let only =
            if only.is_empty() { TechniqueSet::ALL } else { named.collect::<PyResult<_>>()? };
        let tutor = self.tutor(py, &self.played())?;
        let steps = interruptible(py, |stop| tutor.open_steps_with(only, stop.progress()))?;
        let step = |step| StepReport::new(step).to_json(HintDegree::Step);
        Ok(steps.iter().map(step).collect::<Value>().to_string())
    }

    /// The path as JSON. Sudoku Explainer's path from the givens also comes to the difficulty.
    #[pyo3(signature = (techniques = "explainer", resume = false))]
    fn explain(
        &self,
        py: Python<'_>,
        techniques: &str,
        resume: bool,
    ) -> PyResult<(String, Option<DifficultyFields>)> {
        let ladder = parse("techniques", techniques)?;
        let start = if resume { self.played() } else { Position::default() };
        let mut path = self.tutor(py, &start)?.path(ladder);
        let steps: Vec<_> = interruptible(py, |stop| {
            iter::from_fn(|| path.next_with(stop.progress()).transpose()).collect()
        })?;
        let is_rated = ladder == Ladder::Explainer && !resume;
        let difficulty = is_rated.then(|| difficulty_fields(steps.iter().collect()));
        Ok((PathReport::new(&steps).to_json().to_string(), difficulty))
    }

    /// The position in which the hardest of some techniques first applies.
    fn position_for(&self, py: Python<'_>, requires: Vec<String>) -> PyResult<Option<Self>> {
        let mut techniques = requires.iter().map(|name| parse("requires", name));
        let recipe =
            techniques.try_fold(Recipe::new(0), |recipe, it| it.map(|it| recipe.requiring(it)))?;
        Ok(py.detach(|| recipe.position(&self.0.givens())).map(|position| Self(position.into())))
    }

    fn minimize(&self, py: Python<'_>, symmetry: &str, seed: u64) -> PyResult<String> {
        let symmetry = parse("symmetry", symmetry)?;
        let minimal = py.detach(|| solver().minimize(&self.0.givens(), symmetry, seed));
        Ok(minimal.map_err(value_error)?.to_string())
    }

    fn shuffle(&self, seed: u64) -> String {
        ninefold::shuffle(&self.0.givens(), seed).to_string()
    }

    fn transform(&self, seed: u64, inverted: bool) -> String {
        transformation(seed, inverted).apply(&self.0.givens()).to_string()
    }

    fn canon(&self, py: Python<'_>) -> String {
        py.detach(|| ninefold::canon(&self.0.givens()).to_string())
    }
}

impl PyBoard {
    fn tutor(&self, py: Python<'_>, position: &Position) -> PyResult<Tutor> {
        py.detach(|| solver().tutor_sukaku(&self.0.clues(), position)).map_err(value_error)
    }

    fn played(&self) -> Position {
        if let Board::Position(position) = self.0 { position } else { self.0.givens().into() }
    }
}

#[pyclass(module = "ninefold._native", frozen)]
pub struct Solutions(Mutex<ninefold::Solutions>);

#[pymethods]
impl Solutions {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> Option<String> {
        py.detach(|| self.0.lock().ok()?.next()).map(|grid| grid.to_string())
    }
}

/// The number of solutions, up to 2.
pub fn count_of(outcome: &Outcome) -> i8 {
    match outcome {
        Outcome::Unsolvable => 0,
        Outcome::Unique(_) => 1,
        Outcome::Multiple(_) => 2,
    }
}

/// What Python's `Transformation` stands for.
pub fn transformation(seed: u64, inverted: bool) -> Transformation {
    let change = Transformation::random(seed);
    if inverted { change.inverse() } else { change }
}

/// The argument `up_to` as a rating.
pub fn bound(up_to: Option<f64>) -> PyResult<Rating> {
    up_to.map_or(Ok(Rating::MAX), |rating| parse("up_to", rating))
}

pub fn difficulty_fields(difficulty: Difficulty) -> DifficultyFields {
    (
        difficulty.rating.into(),
        difficulty.pearl.into(),
        difficulty.diamond.into(),
        difficulty.level().name(),
        difficulty.hardest.map(|technique| technique.name()),
        difficulty.techniques.iter().map(|technique| technique.name()).collect(),
    )
}

fn candidates(marks: Marks) -> Candidates {
    Candidates::from_fn(|cell| DigitSet::from_bits(marks[cell.index()]))
}

fn names(cells: CellSet) -> Value {
    cells.iter().map(|cell| cell.to_string()).collect()
}
