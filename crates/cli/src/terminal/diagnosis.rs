//! A diagnosis for people: the grid with the cells in question marked, then sentences.

use std::io::{self, Write};

use ninefold::{Diagnosis, Grid, Solver};
use ninefold_formats::{
    Board, CheckReport,
    picture::{Highlight, Picture},
};

use super::{Drawing, prose, style::FAINT};

/// The whole of a report, as `check` shows it.
pub fn write_report(out: &mut Vec<u8>, report: &CheckReport) -> io::Result<()> {
    write_marked(out, Picture::from(&report.board), report, &report.sentences())
}

/// Why a puzzle lacks the one solution that a command needed. The grid shows `least`, the least of
/// several solutions, if the command gives it as its answer.
pub fn write_summary(
    out: &mut Vec<u8>,
    solver: &Solver,
    board: Board,
    least: Option<Grid>,
) -> io::Result<()> {
    // The fault is in the puzzle, so the player's work is left out.
    let board = if let Board::Position(position) = board { position.givens.into() } else { board };
    let report = CheckReport::new(solver, board, CheckReport::DEFAULT_LIMIT);
    let mut sentences = report.summary();
    sentences.extend(least.map(|_| "The solution shown is the first in reading order.".into()));
    let picture = Picture::from(&board).with_entries(&least.unwrap_or_default());
    write_marked(out, picture, &report, &sentences)?;
    if !report.diagnosis.fixes().is_empty() {
        writeln!(out, "{FAINT}`ninefold check` lists the changes that would mend it.{FAINT:#}")?;
    }
    Ok(())
}

fn write_marked(
    out: &mut Vec<u8>,
    picture: Picture,
    report: &CheckReport,
    sentences: &[String],
) -> io::Result<()> {
    let (faulty, doubtful) = (report.faulty_cells(), report.doubtful_cells());
    let picture = picture.with_highlight(doubtful, Highlight::Notice);
    write!(out, "{}", Drawing::labelled(picture.with_highlight(faulty, Highlight::Wrong)))?;

    let doubt = match report.diagnosis {
        Diagnosis::Multiple { .. } => "( ) undecided",
        _ => "( ) less likely",
    };
    let key = [(faulty, "[ ] look here"), (doubtful, doubt)];
    let key = key.into_iter().filter(|(cells, _)| !cells.is_empty()).map(|(_, entry)| entry);
    if let Some(cell) = faulty.first().or(doubtful.first()) {
        let (key, row, column) =
            (key.collect::<Vec<_>>().join("   "), cell.row() + 1, cell.column() + 1);
        writeln!(out, "  {FAINT}{key}   {cell} is row {row}, column {column}{FAINT:#}")?;
    }

    prose::write_verdict(out, sentences)
}
