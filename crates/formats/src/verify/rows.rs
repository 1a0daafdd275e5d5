//! Answers whose grids take several lines, as most solvers print them.

use std::io::{self, Read};

use super::lines::{Kind, Lines, MOST_AHEAD};
use super::list::List;
use crate::read::LINE_LIMIT;

/// Whether a grid in rows comes before any on one line.
pub fn has_rows(lines: &mut Lines<impl Read>, side: usize) -> io::Result<bool> {
    let mut rows = 0;
    for at in 0..MOST_AHEAD {
        match lines.kind(at, side)? {
            Some(Kind::Grid) => return Ok(false),
            Some(Kind::Opening) => return Ok(true),
            Some(Kind::Row(cells)) if cells >= side => rows += 1,
            Some(_) => {}
            None => break,
        }
        if rows == side {
            break;
        }
    }
    Ok(rows > side / 2)
}

/// Takes the next answer among grids in rows.
pub fn take_grid(
    lines: &mut Lines<impl Read>,
    side: usize,
    text: &mut Vec<u8>,
) -> io::Result<bool> {
    loop {
        match lines.kind(0, side)? {
            None => return Ok(false),
            Some(Kind::Blank | Kind::Border | Kind::Remark) => lines.skip()?,
            Some(Kind::Grid | Kind::Word) => return lines.take(text),
            Some(Kind::Opening) => {
                let (mut list, mut item) = (List::default(), Vec::new());
                list.push(b'[', &mut item);
                let mut closes = |line: &[u8]| line.iter().any(|&byte| list.push(byte, &mut item));
                let mut start = 0;
                while text.len() < LINE_LIMIT && lines.take(text)? && !closes(&text[start..]) {
                    start = text.len();
                }
                return Ok(true);
            }
            Some(Kind::Prose) => {
                while lines.kind(0, side)? == Some(Kind::Prose) && text.len() < LINE_LIMIT {
                    lines.take(text)?;
                }
                return Ok(true);
            }
            Some(Kind::Row(_)) => {
                for is_row in rows_of_grid(lines, side)? {
                    if is_row { lines.take(text).map(drop) } else { lines.skip() }?;
                }
                return Ok(true);
            }
        }
    }
}

/// For each of the next lines that make a grid, whether it is a row and not a border or a gap. A
/// grid with a row too few or too many is still one answer, if a gap follows it.
fn rows_of_grid(lines: &mut Lines<impl Read>, side: usize) -> io::Result<Vec<bool>> {
    // The rows of each run between gaps, by their places.
    let (mut runs, mut total) = (vec![Vec::new()], 0);
    for at in 0..MOST_AHEAD {
        let run = runs.last_mut().expect("there is a run");
        match lines.kind(at, side)? {
            Some(Kind::Row(_)) if total < 2 * side => {
                run.push(at);
                total += 1;
            }
            Some(Kind::Border) => {}
            Some(Kind::Blank) if total < side => runs.push(Vec::new()),
            _ => break,
        }
    }
    // Runs of one length may be the bands of a grid.
    let band = runs[0].len();
    let bands = runs.iter().filter(|run| !run.is_empty()).take_while(|run| run.len() == band);
    let mut rows: Vec<usize> = bands.flatten().copied().collect();
    if rows.len() > side && (band == 2 * side || band < side) {
        rows.truncate(band.min(side));
    }
    Ok((0..=rows[rows.len() - 1]).map(|at| rows.contains(&at)).collect())
}
