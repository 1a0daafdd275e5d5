//! All that Python can ask about a puzzle of any size and rules.

use std::sync::Mutex;

use ninefold::{
    Cancelled,
    variant::{self, Outcome, Solution},
};
use ninefold_formats::{
    VariantReport,
    picture::Picture,
    read_str,
    variant::{Options, VariantFormat, parse_with},
};
use pyo3::prelude::*;
use serde_json::json;

use crate::{
    engine::{self, solver},
    errors::{Fault, parse, value_error},
    extract::{PyBoard, PyVariantBoard},
    interrupt::{Interrupt, interruptible},
};

/// A full grid's digits, and its line in the puzzle's alphabet.
pub type Filled = (Vec<u8>, String);

/// The arguments `size`, `boxes` and `rules`.
pub type KindArguments = (Option<usize>, Option<(usize, usize)>, Vec<String>);

#[pymethods]
impl PyVariantBoard {
    #[new]
    fn new(text: &str, kind: KindArguments) -> PyResult<Self> {
        let options = options(kind)?;
        parse_with(text, &options).map(Self).map_err(|error| {
            let before = &text[..text.floor_char_boundary(error.span().start)];
            let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
            Fault::new(error).at(before.matches('\n').count() as u64 + 1, column).into()
        })
    }

    /// The puzzle in some text, if there is just one, it is not classic, and it needs no option.
    #[staticmethod]
    fn find(text: &str) -> Option<Self> {
        let batch = read_str(text).ok().filter(|batch| batch.len() == 1)?;
        batch.record(0).variant().cloned().map(Self)
    }

    /// A classic puzzle, without a player's work.
    #[staticmethod]
    fn classic(board: &PyBoard) -> Self {
        Self(board.0.into())
    }

    fn size(&self) -> usize {
        self.0.variant.shape().side()
    }

    /// Each cell's given, or 0.
    fn givens(&self) -> Vec<u8> {
        self.0.variant.allowed().iter().map(|digits| digits.single().unwrap_or(0)).collect()
    }

    fn symbols(&self) -> Vec<String> {
        (1..=self.size() as u8).map(|digit| self.0.alphabet.symbol(digit)).collect()
    }

    fn rules(&self) -> Vec<&'static str> {
        self.0.variant.rules().iter().map(variant::Rule::name).collect()
    }

    /// The title and the author.
    fn credits(&self) -> (Option<&str>, Option<&str>) {
        (self.0.title.as_deref(), self.0.author.as_deref())
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings.iter().map(ToString::to_string).collect()
    }

    fn write(&self, format: &str) -> PyResult<String> {
        let form = match format {
            "line" => VariantFormat::Line,
            "grid" => VariantFormat::Grid,
            "fpuzzles" => VariantFormat::Fpuzzles,
            "link" => VariantFormat::Link,
            _ => {
                return Err(value_error(format!(
                    "unknown format {format:?}; expected one of line, grid, fpuzzles, link"
                )));
            }
        };
        form.write(&self.0).map_err(value_error)
    }

    /// The picture as JSON, with any solution filled in.
    fn picture(&self, solution: Vec<u8>) -> String {
        let picture =
            Solution::new(solution).iter().fold(Picture::from(&self.0), Picture::with_solution);
        picture.to_json().to_string()
    }

    fn solve(&self, py: Python<'_>) -> PyResult<(i8, Option<Filled>)> {
        interruptible(py, |stop| self.solve_with(stop))
    }

    fn count(&self, py: Python<'_>, limit: u64, threads: Option<usize>) -> PyResult<u64> {
        let solver = solver().with_threads(engine::threads(threads));
        interruptible(py, |stop| solver.count_variant_with(&self.0.variant, limit, stop.progress()))
    }

    fn solutions(&self) -> VariantSolutions {
        VariantSolutions(Self(self.0.clone()), solver().variant_solutions(&self.0.variant).into())
    }

    /// Each cell's digits, unless there is no solution.
    fn candidates(&self, py: Python<'_>) -> PyResult<Option<Vec<Vec<u8>>>> {
        let cells =
            interruptible(py, |stop| solver().candidates_with(&self.0.variant, stop.progress()))?;
        Ok(cells.map(|cells| cells.iter().map(|digits| digits.iter().collect()).collect()))
    }

    /// The report as JSON, with its wording and its picture.
    fn check(&self, py: Python<'_>, limit: u64) -> PyResult<String> {
        let solver = solver().with_threads(engine::threads(None));
        let report = interruptible(py, |stop| {
            let mut report = VariantReport::new(&solver, self.0.clone(), limit, stop.progress())?;
            report.find_unneeded(&solver, stop.progress()).map(|()| report)
        })?;
        let mut object = report.to_json();
        object["sentences"] = json!(report.sentences());
        object["summary"] = json!(report.summary());
        object["picture"] = report.picture().to_json();
        Ok(object.to_string())
    }

    fn minimize(&self, py: Python<'_>, symmetry: &str, seed: u64) -> PyResult<Self> {
        let (symmetry, mut board) = (parse("symmetry", symmetry)?, self.0.clone());
        let minimal = interruptible(py, |stop| {
            solver().minimize_variant_with(&self.0.variant, symmetry, seed, stop.progress())
        })?;
        board.variant = minimal.map_err(value_error)?;
        Ok(Self(board))
    }
}

impl PyVariantBoard {
    pub fn filled(&self, solution: &Solution) -> Filled {
        (solution.digits().to_vec(), self.0.alphabet.solution(solution))
    }

    /// The number of solutions, up to 2, and one of them.
    pub fn solve_with(&self, interrupt: &Interrupt) -> Result<(i8, Option<Filled>), Cancelled> {
        let outcome = solver().solve_variant_with(&self.0.variant, interrupt.progress())?;
        let count = i8::from(outcome.solution().is_some())
            + i8::from(matches!(outcome, Outcome::Multiple(_)));
        Ok((count, outcome.solution().map(|solution| self.filled(solution))))
    }
}

/// How to read bare grids. A size or boxes that no grid has are refused here, before any is read.
pub fn options((size, boxes, rules): KindArguments) -> PyResult<Options> {
    size.map(variant::Shape::new).transpose().map_err(value_error)?;
    boxes
        .map(|(rows, columns)| variant::Shape::with_boxes(rows, columns))
        .transpose()
        .map_err(value_error)?;
    let mut options = Options::default();
    (options.size, options.boxes) = (size, boxes);
    options.rules = rules.iter().map(|name| parse("rules", name)).collect::<PyResult<_>>()?;
    Ok(options)
}

#[pyclass(module = "ninefold._native", frozen)]
pub struct VariantSolutions(PyVariantBoard, Mutex<variant::Solutions>);

#[pymethods]
impl VariantSolutions {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Filled>> {
        let next = interruptible(py, |stop| {
            self.1.lock().map_or(Ok(None), |mut solutions| solutions.next_with(stop.progress()))
        })?;
        Ok(next.map(|solution| self.0.filled(&solution)))
    }
}
