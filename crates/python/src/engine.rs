//! The solver that every call uses.

use std::{
    env,
    num::NonZero,
    sync::{LazyLock, OnceLock},
    thread,
};

use ninefold::Solver;
use pyo3::{exceptions::PyImportError, prelude::*};

static SOLVER: OnceLock<Solver> = OnceLock::new();
static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));

/// Obeys `NINEFOLD_SIMD`, as the command does.
pub fn init() -> PyResult<()> {
    if let Some(name) = env::var("NINEFOLD_SIMD").ok().filter(|name| !name.is_empty()) {
        let forced = name.parse().and_then(|set| Solver::new().with_instruction_set(set));
        let forced =
            forced.map_err(|error| PyImportError::new_err(format!("NINEFOLD_SIMD: {error}")))?;
        SOLVER.get_or_init(|| forced);
    }
    Ok(())
}

/// The solver, on the calling thread alone.
pub fn solver() -> &'static Solver {
    SOLVER.get_or_init(Solver::new)
}

/// How many threads to use, given the most that the caller allows.
pub fn threads(most: Option<usize>) -> usize {
    most.map_or(*CORES, |most| most.clamp(1, *CORES))
}

/// The vector instructions in use, such as `avx2`. `NINEFOLD_SIMD` can force others.
#[pyfunction]
pub fn instruction_set() -> String {
    solver().instruction_set().to_string()
}
