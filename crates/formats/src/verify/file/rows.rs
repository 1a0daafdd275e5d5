//! Answers whose grids take several lines, as most solvers print them.

use std::io::{self, Read};

use super::lines::{Lines, MOST_AHEAD, cell_count};
use crate::read::prose;
use crate::verify::field::names_answers;
use crate::verify::{answer::stands_for_grid, prose_rows::rows_among_words};

/// A line with more bytes than this is no row of any grid.
const LONGEST_ROW: usize = 1000;

/// What a line is, among grids in rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Blank,
    /// The edge of a drawn grid, or a line between its bands.
    Border,
    /// A comment, a heading such as `Grid 02` or `Solution:`, or a timing.
    Remark,
    /// A row of a grid, with this many cells.
    Row(usize),
    /// Enough for a whole grid.
    Whole,
    /// Any other answer: `unsolvable`, `None`, an error, an apology or a grid cut short.
    Other,
}

impl LineKind {
    pub fn of(line: &[u8], side: usize) -> Self {
        let (line, cells) = (line.trim_ascii(), cell_count(line, side));
        let letters = line.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
        let is_row = match side {
            _ if letters == 0 => cells >= side / 2,
            // It may have a label, such as `Row 1`.
            ..=9 => cells >= side && letters <= 3,
            _ => cells == side || cells >= side / 2 && !line.iter().any(u8::is_ascii_lowercase),
        };
        let text = String::from_utf8_lossy(line);
        let is_remark = || {
            text.ends_with(':')
                || line.iter().any(u8::is_ascii_digit)
                || names_answers(text.trim_end_matches(['.', '!']))
        };
        match line {
            [] => Self::Blank,
            _ if cells >= side * side || line.len() > LONGEST_ROW => Self::Whole,
            _ if prose::is_comment(&text) => Self::Remark,
            b"[]" => Self::Other,
            _ if letters > 0 && stands_for_grid(&text) => Self::Other,
            _ if letters == 0 && cells == 0 => Self::Border,
            _ if cells > 3 * side && cells > letters => Self::Other,
            _ if is_row => Self::Row(cells),
            _ if letters > 0 && is_remark() => Self::Remark,
            _ => Self::Other,
        }
    }

    fn ahead(lines: &mut Lines<impl Read>, at: usize, side: usize) -> io::Result<Option<Self>> {
        Ok(lines.peek(at)?.map(|line| Self::of(line, side)))
    }
}

/// Takes the next answer.
pub fn take_answer(
    lines: &mut Lines<impl Read>,
    side: usize,
    text: &mut Vec<u8>,
) -> io::Result<bool> {
    let mut above = Vec::new();
    loop {
        match LineKind::ahead(lines, 0, side)? {
            None | Some(LineKind::Whole | LineKind::Other) => return lines.take(text),
            Some(LineKind::Blank | LineKind::Border | LineKind::Remark) => {
                above.clear();
                lines.take(&mut above)?;
            }
            Some(LineKind::Row(_)) => break,
        }
    }
    let (rows, mut taken) = (rows_of_grid(lines, side)?, 0);
    for &at in &rows {
        (taken..at).try_for_each(|_| lines.skip())?;
        lines.take(text)?;
        taken = at + 1;
    }
    // Words beside the first row or the last make it look like a remark. So does a timing of nine
    // digits, and only a grid that lacks the row may claim it.
    if side == 9 && matches!(rows.len(), 7 | 8) {
        let has_first = is_worded_row(&above);
        if has_first {
            text.splice(..0, above);
        }
        if rows.len() + usize::from(has_first) == 8 && lines.peek(0)?.is_some_and(is_worded_row) {
            lines.take(text)?;
        }
    }
    Ok(true)
}

fn is_worded_row(line: &[u8]) -> bool {
    rows_among_words(String::from_utf8_lossy(line).trim()).is_some_and(|cells| cells.len() == 9)
}

/// How far ahead each row of the next grid is. A grid with a row too few or too many is still one
/// answer, if a gap follows it.
fn rows_of_grid(lines: &mut Lines<impl Read>, side: usize) -> io::Result<Vec<usize>> {
    // The runs of rows between gaps, up to enough for two grids.
    let (mut runs, mut total) = (vec![Vec::new()], 0);
    for at in 0..MOST_AHEAD {
        match LineKind::ahead(lines, at, side)? {
            Some(LineKind::Row(_)) if total < 2 * side => {
                runs.last_mut().expect("there is a run").push(at);
                total += 1;
            }
            Some(LineKind::Border) => {}
            Some(LineKind::Blank) if total < side => runs.push(Vec::new()),
            _ => break,
        }
    }
    let first = runs[0].len();
    if first >= side {
        // With no gap in all that, the grids follow each other directly.
        runs[0].truncate(if first == 2 * side { side } else { first });
        return Ok(runs.swap_remove(0));
    }
    // Short runs of one length are the bands of a grid, if they make one.
    let bands = runs.iter().filter(|run| !run.is_empty()).take_while(|run| run.len() == first);
    let rows: Vec<usize> = bands.flatten().copied().collect();
    Ok(if rows.len() > side { runs.swap_remove(0) } else { rows })
}
