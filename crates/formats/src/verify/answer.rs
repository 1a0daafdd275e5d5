//! The text of one answer: a grid in any format, words that say there is none, or neither.

use ninefold::{Answer, Grid};

use crate::read::{cell, names, prose, read_every_grid};
use crate::{Board, Record};

/// The ways to say that a puzzle has no solution, as [`names::stem`] gives them.
#[rustfmt::skip]
const NO_SOLUTION: [&str; 9] = [
    "unsolvable", "unsolveable", "notsolvable", "nosolution", "impossible", "infeasible", "unsat",
    "unsatisfiable", "false",
];
/// The words that may stand around them.
#[rustfmt::skip]
const FILLERS: [&str; 16] = [
    "the", "this", "it", "there", "puzzle", "sudoku", "board", "grid", "case", "is", "are", "has",
    "valid", "exist", "exists", "found",
];

/// Reads the answer to a classic puzzle. Nothing is padded or cut to fit.
///
/// ```
/// use ninefold::Answer;
/// use ninefold_formats::read_answer;
///
/// let digits = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// assert_eq!(read_answer(format!("The solution is {digits}.")), Answer::Grid(digits.parse()?));
/// assert_eq!(read_answer(&digits[1..]), Answer::Unreadable);
/// assert_eq!(read_answer("No solution exists."), Answer::Unsolvable);
/// assert_eq!(read_answer("None"), Answer::Missing);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
#[inline]
pub fn read_answer(text: impl AsRef<[u8]>) -> Answer {
    let text = text.as_ref();
    cell::plain(text).map_or_else(|| read_with(text, grid), Answer::Grid)
}

/// Reads an answer whose grid, if it is one, this function finds.
pub fn read_with<G>(text: &[u8], grid: impl FnOnce(&str) -> Option<G>) -> Answer<G> {
    let text = String::from_utf8_lossy(text);
    match cell::unquote(&text) {
        text if is_nothing(text) => Answer::Missing,
        text if says_unsolvable(text) => Answer::Unsolvable,
        text => grid(text).map_or(Answer::Unreadable, Answer::Grid),
    }
}

/// Whether these are known words for having no grid to give: `None`, `unsolvable` or an error.
pub fn stands_for_grid(text: &str) -> bool {
    is_nothing(text) || says_unsolvable(text) || prose::is_failure(text)
}

pub fn is_nothing(text: &str) -> bool {
    cell::is_null(text) || ["", "[]", "n/a", "#n/a"].iter().any(|it| text.eq_ignore_ascii_case(it))
}

/// Whether words say just that. A longer sentence that has them may mean anything.
pub fn says_unsolvable(text: &str) -> bool {
    let is_filler = |word: &str| FILLERS.iter().any(|it| word.eq_ignore_ascii_case(it));
    let words = text.split(|mark: char| !mark.is_alphabetic()).filter(|&word| !is_filler(word));
    text.len() < 60 && NO_SOLUTION.contains(&&*names::stem(&words.collect::<String>()))
}

/// The one grid in some text or, beside a copy of the puzzle, the one full grid.
fn grid(text: &str) -> Option<Grid> {
    if text.len() < 81 {
        return None;
    } else if let Some(grid) = tidy(text.strip_suffix(" multiple").unwrap_or(text)) {
        return Some(grid);
    }
    let (batch, mut grids) = read_every_grid(text);
    grids.extend(batch.records().flat_map(grids_of));
    // The reader passes over a grid in bold type, or after a `#` as in `#### 5346…`.
    let words = text.split(|mark: char| !mark.is_ascii_digit() && mark != '.');
    let word = |word: &str| cell::plain(word.strip_suffix('.').unwrap_or(word).as_bytes());
    grids.extend(words.filter_map(word).filter(cell::is_full));
    if grids.iter().any(cell::is_full) {
        grids.retain(cell::is_full);
    } else if batch.records().any(is_damaged) {
        // The sound grid is a copy of the puzzle, and the damaged one the answer.
        return None;
    }
    grids.dedup();
    (grids.len() == 1).then(|| grids[0])
}

fn is_damaged(record: Record<'_>) -> bool {
    record.board().is_err() || matches!(record.claimed_solution(), Some(Err(_)))
}

/// A record's grid, with any entries written in, and the solution that came with it.
fn grids_of(record: Record<'_>) -> impl Iterator<Item = Grid> {
    let own = if let Ok(Board::Position(game)) = record.board() { Some(game.grid()) } else { None };
    own.into_iter().chain(record.claimed_solution().and_then(Result::ok))
}

/// The grid, if the text is just nine rows of nine cells or 81 in a row, in groups of one size. Most
/// answers are, and the reader takes many times as long over them.
fn tidy(text: &str) -> Option<Grid> {
    let (mut cells, mut count, mut in_group, mut group) = ([0; 81], 0, 0, 0);
    let mut row_start = 0;
    for byte in text.bytes().chain([b'\n']) {
        match byte {
            b'0'..=b'9' | b'.' => {
                *cells.get_mut(count)? = byte;
                (count, in_group) = (count + 1, in_group + 1);
                continue;
            }
            b']' | b'\n' if matches!(count - row_start, 0 | 9 | 81) => row_start = count,
            b' ' | b',' | b'"' | b'\'' | b'[' | b'|' | b'\t' | b'\r' => {}
            _ => return None,
        }
        if in_group > 0 && ![0, in_group].contains(&std::mem::replace(&mut group, in_group)) {
            return None;
        }
        in_group = 0;
    }
    cell::plain(&cells[..count])
}
