//! Solving and counting.

use ninefold::{Outcome, Solver};

use super::{
    JsonObject,
    error::Result,
    request::{Reply, Request, Timeout},
};
use crate::Record;

/// Where a count stops, unless the user says otherwise.
pub const COUNT_LIMIT: u64 = 1_000_000;

pub fn solve(mut request: Request) -> Result<Reply> {
    let timeout = request.timeout()?;
    request.answer(&mut |record, object| solve_one(record, timeout, object))
}

/// [`solve`] for each puzzle of the text, as an array.
pub fn solve_many(mut request: Request) -> Result<Reply> {
    let timeout = request.timeout()?;
    let input = request.read_all()?;
    let outcomes = ninefold::solve_many(input.batch.grids());
    Ok(input.answer_each(&mut |record, object| match record.grid_index() {
        Some(index) => Ok(write_outcome(outcomes[index], object)),
        None => solve_one(record, timeout, object),
    }))
}

fn solve_one(record: Record, timeout: Timeout, object: &mut JsonObject) -> Result<&'static str> {
    #[cfg(feature = "variants")]
    if let Some(board) = record.variant() {
        let outcome = Solver::new().solve_variant_with(&board.variant, timeout.start())?;
        let Some(solution) = outcome.solution() else {
            return Ok(write_outcome(Outcome::Unsolvable, object));
        };
        object.variant_solution(board, solution);
        return Ok(object.status(if outcome.unique().is_some() { "unique" } else { "multiple" }));
    }
    let board = record.board()?;
    timeout.fail_if_too_slow(&board, 2)?;
    Ok(write_outcome(ninefold::solve(&board.clues()), object))
}

fn write_outcome(outcome: Outcome, object: &mut JsonObject) -> &'static str {
    object.solution(outcome.solution());
    object.status(match outcome {
        Outcome::Unique(_) => "unique",
        Outcome::Multiple(_) => "multiple",
        Outcome::Unsolvable => "unsolvable",
    })
}

pub fn count(mut request: Request) -> Result<Reply> {
    let limit = request.options.whole("limit", 1)?.unwrap_or(COUNT_LIMIT);
    let (solver, timeout) = (Solver::new(), request.timeout()?);
    let count = |record: Record| -> Result<u64> {
        #[cfg(feature = "variants")]
        if let Some(board) = record.variant() {
            return Ok(solver.count_variant_with(&board.variant, limit, timeout.start())?);
        }
        Ok(solver.count_with(&record.board()?.clues(), limit, timeout.start())?)
    };
    request.answer(&mut |record, object| {
        object.count(count(record)?, limit);
        Ok("")
    })
}

/// It needs the general engine, even for a classic puzzle.
#[cfg(feature = "variants")]
pub fn candidates(mut request: Request) -> Result<Reply> {
    let timeout = request.timeout()?;
    request.answer(&mut |record, object| {
        let cells =
            Solver::new().candidates_with(&record.to_variant()?.variant, timeout.start())?;
        Ok(object.candidates(cells.as_deref()))
    })
}
