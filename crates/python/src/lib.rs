//! The compiled part of the Python package, imported as `ninefold._native`.
//!
//! It reads Python's values, runs the engine with the GIL released, and hands back plain data. The
//! public functions and types are built on it in `python/ninefold`.

mod batch;
mod board;
mod engine;
mod errors;
mod extract;
mod generate;
mod interrupt;
mod memory;
mod read;
mod variant;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        batch::transform::{canon_many, shuffle_many, transform_many},
        batch::variants::{count_variants, solve_variants, verify_variants},
        batch::verify::verify_many,
        batch::{count_many, guesses_many, rate_many, solve_many, to_strings},
        board::Solutions,
        engine::instruction_set,
        extract::{PyBoard, PyVariantBoard},
        generate::{generate, generate_variants},
        read::{read, read_photo},
        variant::VariantSolutions,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const DEFAULT_EFFORT: u64 = ninefold::Recipe::DEFAULT_EFFORT;
    #[pymodule_export]
    const CHECK_LIMIT: u64 = ninefold_formats::CheckReport::DEFAULT_LIMIT;

    #[pymodule_init]
    fn init(_module: &Bound<'_, PyModule>) -> PyResult<()> {
        crate::engine::init()
    }
}
