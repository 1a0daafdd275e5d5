//! A diagnosis for people: the grid with the cells in question marked, then sentences.

use std::{
    io::{self, Write},
    ops::ControlFlow::{Break, Continue},
    time::{Duration, Instant},
};

use ninefold::{
    Diagnosis, Grid, Solver,
    variant::{self, Coord, Solution},
};
use ninefold_formats::{
    Board, CheckReport, VariantReport,
    picture::{Highlight, Picture},
    variant::VariantBoard,
};

use super::{prose, steps::write_with_marks, style::FAINT};

/// How long another command waits for the diagnosis of a puzzle that is not classic.
const PATIENCE: Duration = Duration::from_millis(500);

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
    point_to_fixes(out, report.diagnosis.fixes().len())
}

/// [`write_report`] for a puzzle of another size or with more rules.
pub fn write_variant_report(out: &mut Vec<u8>, report: &VariantReport) -> io::Result<()> {
    let is_multiple = matches!(report.diagnosis, variant::Diagnosis::Multiple { .. });
    write_keyed(out, report.picture(), is_multiple, &report.sentences())?;
    if report.unneeded.as_ref().is_some_and(|it| it.len() > VariantReport::LONGEST_LIST) {
        writeln!(out, "{FAINT}--format json lists them all, under \"unneeded\".{FAINT:#}")?;
    }
    Ok(())
}

/// [`write_summary`] for such a puzzle. A diagnosis can take far longer than solving did, so a slow one
/// is left to `check`.
pub fn write_variant_summary(
    out: &mut Vec<u8>,
    solver: &Solver,
    board: &VariantBoard,
    is_multiple: bool,
    shown: Option<&Solution>,
) -> io::Result<()> {
    let start = Instant::now();
    let progress = |_| if start.elapsed() < PATIENCE { Continue(()) } else { Break(()) };
    let report =
        VariantReport::new(solver, board.clone(), CheckReport::DEFAULT_LIMIT, progress).ok();
    let (picture, mut sentences) = match &report {
        Some(report) => (report.picture(), report.summary()),
        None => {
            let count = if is_multiple { "several solutions" } else { "no solution" };
            let advice = "`ninefold check` looks for the cause.".into();
            (board.into(), vec![format!("This puzzle has {count}."), advice])
        }
    };
    sentences.extend(shown.map(|_| "One of the solutions is shown.".into()));
    let picture = shown.into_iter().fold(picture, Picture::with_solution);
    write_keyed(out, picture, is_multiple, &sentences)?;
    point_to_fixes(out, report.map_or(0, |report| report.diagnosis.fixes().len()))
}

fn point_to_fixes(out: &mut Vec<u8>, fixes: usize) -> io::Result<()> {
    if fixes > 0 {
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
    let is_multiple = matches!(report.diagnosis, Diagnosis::Multiple { .. });
    write_keyed(out, picture.with_highlight(faulty, Highlight::Wrong), is_multiple, sentences)
}

/// A picture, the key to its highlights, and sentences.
fn write_keyed(
    out: &mut Vec<u8>,
    picture: Picture,
    is_multiple: bool,
    sentences: &[String],
) -> io::Result<()> {
    let first = |how| picture.squares.iter().position(|it| it.highlights.contains(&how));
    let (faulty, doubtful, side) =
        (first(Highlight::Wrong), first(Highlight::Notice), picture.side);
    write_with_marks(out, picture)?;

    let doubt = if is_multiple { "( ) undecided" } else { "( ) less likely" };
    let key = [faulty.and(Some("[ ] look here")), doubtful.and(Some(doubt))];
    if let Some(cell) = faulty.or(doubtful).map(|index| Coord::new(index / side, index % side)) {
        let key = key.into_iter().flatten().collect::<Vec<_>>().join("   ");
        let (row, column) = (cell.row + 1, cell.column + 1);
        writeln!(out, "  {FAINT}{key}   {cell} is row {row}, column {column}{FAINT:#}")?;
    }

    prose::write_verdict(out, sentences)
}
