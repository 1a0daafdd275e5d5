//! Judging an answer that came from elsewhere.

use ninefold::Solver;

use super::{
    error::Result,
    options::text,
    request::{Reply, Request},
};
use crate::{VerifyReport, read_answer};

/// The verdict on the option `answer`, which is text or an array. Without one it is `missing`.
pub fn verify(mut request: Request) -> Result<Reply> {
    let answer = request.options.take("answer", |value| Ok(text(value)))?.unwrap_or_default();
    let (solver, timeout) = (Solver::new(), request.timeout()?);
    request.answer(&mut |record, object| {
        let report: VerifyReport = if let Some(board) = record.variant() {
            let answer = board.read_answer(&answer);
            solver.verify_variant_with(&board.variant, &answer, timeout.start())?.into()
        } else {
            let board = record.board()?;
            timeout.fail_if_too_slow(&board, 2)?;
            solver.verify(&board.clues(), read_answer(&answer)).into()
        };
        object.verdict(&report);
        Ok(if report.is_right() { report.status() } else { "mistakes" })
    })
}
