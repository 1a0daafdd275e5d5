//! Finding what is wrong with a puzzle, or with a player's work on it.

use ninefold::Solver;

use super::{
    error::Result,
    request::{Reply, Request},
    view, work,
};
use crate::CheckReport;

pub fn check(mut request: Request) -> Result<Reply> {
    let limit = request.options.whole("limit", 1)?.unwrap_or(CheckReport::DEFAULT_LIMIT);
    let (has_view, entries) = (request.options.flag("view")?, work::entries(&mut request.work()));
    let (solver, timeout) = (Solver::new(), request.timeout()?);
    request.answer(&mut |record, object| {
        #[cfg(feature = "variants")]
        if let Some(board) = record.variant() {
            work::refuse_any(&entries)?;
            let progress = timeout.start();
            let mut report = crate::VariantReport::new(&solver, board.clone(), limit, progress)?;
            // If the time runs out here, the verdict stands and `unneeded` is left out.
            _ = report.find_unneeded(&solver, progress);
            object.report(report.to_json());
            if has_view {
                object.member("view", view::of_variant_check(&report));
            }
            return Ok(report.status());
        }
        let board = record.board()?;
        let board = entries.as_ref().map_err(Clone::clone)?.onto_board(board)?;
        timeout.fail_if_too_slow(&board, limit.max(2))?;
        let mut report = CheckReport::new(&solver, board, limit);
        if let Some(claimed) = record.claimed_solution() {
            report.verify(&solver, claimed);
        }
        object.report(report.to_json());
        if has_view {
            object.member("view", view::of_check(&report));
        }
        let has_mistakes = report.mistakes.is_some_and(|mistakes| !mistakes.is_empty());
        Ok(if has_mistakes && report.status() == "unique" { "mistakes" } else { report.status() })
    })
}
