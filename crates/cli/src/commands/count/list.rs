//! `ninefold count --list`

use std::{
    io::{self, Write},
    ops::ControlFlow,
};

use anyhow::Result;
use ninefold::Grid;
use ninefold_formats::{Board, picture::Picture};
use serde_json::{Value, json};

use super::total::{show_running_total, write_total};
use crate::{
    runner::{
        Answer, Format, InputArgs, InputPuzzle, Layout, OutputArgs, Session, Status, Writer, ascii,
    },
    shared::method::{ChosenSolver, MethodArgs},
    terminal::Drawing,
};

/// How many solutions go by between updates of the progress bar.
const REPORT_EVERY: u64 = 1 << 14;

pub fn run(
    limit: u64,
    method: &MethodArgs,
    input: &InputArgs,
    output: &OutputArgs,
) -> Result<Status> {
    let layout = Layout { columns: &["solution"], boards: true, paragraphs: true };
    let session = Session::open(output, layout)?;
    let chosen = ChosenSolver::new(method, &session);
    session.each_puzzle(input, chosen.job_size(), |puzzle, writer| {
        list(&session, &chosen, limit, puzzle, writer);
    })?;
    chosen.report_stats();
    session.finish()
}

/// In lines and in text, a puzzle's solutions make one paragraph. Elsewhere each is a record.
fn list(
    session: &Session,
    chosen: &ChosenSolver,
    limit: u64,
    puzzle: InputPuzzle,
    writer: &mut Writer,
) {
    let format = session.format();
    if matches!(format, Format::Line | Format::Text) {
        writer.separate();
    }
    let mut found = 0;
    let visit = |&solution: &Grid| {
        let listed = Listed { puzzle, solution: Some(solution) };
        match format {
            Format::Line => writer.write(|out| listed.line(out).map(|()| out.push(b'\n'))),
            Format::Text => writer.write(|out| listed.text(out)),
            _ => writer.emit(puzzle.record, &listed),
        }
        found += 1;
        if found % REPORT_EVERY == 0 {
            show_running_total(session, found);
        }
        if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    chosen.for_each_solution(&puzzle.board().clues(), visit);

    if found >= REPORT_EVERY {
        session.progress().note("");
    }
    match format {
        Format::Line => {}
        Format::Text => writer.write(|out| write_total(out, found, found == limit)),
        _ if found == 0 => writer.emit(puzzle.record, &Listed { puzzle, solution: None }),
        _ => {}
    }
}

/// One solution, or the record that shows a puzzle to have none.
struct Listed<'a> {
    puzzle: InputPuzzle<'a>,
    solution: Option<Grid>,
}

impl Answer for Listed<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        self.solution.map_or(Ok(()), |solution| out.write_all(&solution.to_ascii()))
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let picture = Picture::from(&self.puzzle.board().givens());
        write!(out, "{}", Drawing::new(picture.with_entries(&self.solution.unwrap_or_default())))
    }

    fn json(&self) -> Value {
        json!({ "solution": self.solution.map(|solution| solution.to_string()) })
    }

    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        let solution = self.solution.map(|solution| solution.to_ascii());
        write(&[solution.as_ref().map_or("", |digits| ascii(digits))])
    }

    fn board(&self) -> Result<Board, &str> {
        self.solution.map(Board::from).ok_or("unsolvable")
    }
}
