//! The engine against recorded answers and against solvers that share no code with it.

mod against_sat;
mod against_textbook;
mod boards;
mod cases;
mod counting;
mod grid;
mod hunter;
mod stalls;

use ninefold::{InstructionSet, Solver};

/// A solver for each instruction set that this CPU has.
fn solvers() -> impl Iterator<Item = Solver> {
    InstructionSet::available().map(|set| Solver::new().with_instruction_set(set).unwrap())
}
