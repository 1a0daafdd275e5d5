//! The text of one answer: a grid in any format, words that say there is none, or neither.

use ninefold::{Answer, Grid};

use super::prose_rows::{contradicts, is_other_house, rows_among_words};
use crate::read::{cell, choose, names, prose, read_every_grid};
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

/// The grid in some text, as it stands or with the words around its rows taken away.
fn grid(text: &str) -> Option<Grid> {
    if text.len() < 81 {
        return None;
    } else if let Some(grid) = tidy(text.strip_suffix(" multiple").unwrap_or(text)) {
        return Some(grid);
    }
    let has_words = text.contains(char::is_alphabetic);
    let lines = text.lines().filter(|line| !is_other_house(line));
    let written = lines.map(|line| without_markup(line, has_words)).collect::<Vec<_>>().join("\n");
    let bare = written.lines().map(|line| rows_among_words(line).unwrap_or_else(|| line.into()));
    let bare = bare.collect::<Vec<_>>().join("\n");
    // Nine digits in a sentence may be no row, so a grid that is plain without them stands. But two
    // full grids in either reading leave the answer in doubt.
    let plain = last_grid(&written, has_words).ok()?;
    let worded = if bare == written { None } else { last_grid(&bare, has_words).ok()? };
    let grid = match (plain, worded) {
        (Some(plain), Some(worded)) if plain != worded => {
            choose::extends(&worded, &plain).then_some(worded)
        }
        _ => plain.or(worded),
    };
    grid.filter(|grid| !(has_words && (contradicts(&written, grid) || ends_as_unsolvable(text))))
}

/// Whether the last words are such as `Final answer: unsolvable`. A last `false` may answer anything.
fn ends_as_unsolvable(text: &str) -> bool {
    let last = text.trim_end().rsplit(['\n', ':']).next().unwrap_or_default();
    says_unsolvable(last) && !last.to_ascii_lowercase().contains("false")
}

/// Some text has two different full grids.
struct TwoGrids;

/// The one grid in some text or, beside a copy of the puzzle and unfinished drafts, the one full grid.
fn last_grid(text: &str, has_words: bool) -> Result<Option<Grid>, TwoGrids> {
    let (batch, mut grids) = read_every_grid(text);
    grids.extend(batch.records().flat_map(grids_of));
    let has_full = grids.iter().any(cell::is_full);
    grids.retain(|grid| !has_full || cell::is_full(grid));
    grids.dedup();
    let [grid] = grids[..] else { return if has_full { Err(TwoGrids) } else { Ok(None) } };

    // If a damaged or different grid comes last, that is the answer, and this one a draft or the puzzle.
    let agrees = |other: Grid| other == grid || choose::extends(&grid, &other);
    let is_last = match batch.records().last() {
        // A record with only a solution, as in `{"solution": …}`, is damaged and leaves that over.
        Some(last) if is_damaged(last) => !batch.records().flat_map(grids_of).any(|it| it == grid),
        last => last.into_iter().flat_map(grids_of).last().is_none_or(agrees),
    };
    // Among words, a grid that is mostly blank is the puzzle again.
    let is_echo = grid.filled().len() <= 40 && has_words;
    Ok((is_last && !is_echo).then_some(grid))
}

/// A line without what would hide a grid from the reader of puzzles.
fn without_markup(line: &str, has_words: bool) -> String {
    let words = line.split(|mark: char| !mark.is_ascii_digit() && mark != '.');
    let (long, short): (Vec<_>, Vec<_>) = words.partition(|word| word.len() > 40);
    // Nothing else in it may be a grid, or a part of JSON.
    let is_sentence = long.iter().any(|word| word.contains(char::is_numeric))
        && short.concat().len() <= 40
        && !line.contains('"');
    match line.trim_start().split_once(". ") {
        // A row in a numbered list.
        Some((number, row)) if number.len() == 1 && cell::count(row) == 9 && !row.contains('.') => {
            row.into()
        }
        // A row of a LaTeX table.
        _ if line.contains(" & ") && !is_sentence || line == "\\hline" => {
            line.replace("\\hline", "").replace(['&', '\\'], "")
        }
        // Grids in a sentence, in bold type or after `####` each get a line, without any full stop.
        _ if is_sentence => {
            let grid = |word: &str| match word.strip_suffix('.') {
                Some(cells) if cells.len() == 81 => format!("{cells}\n"),
                // Dots that only end the digits end the sentence, and do not make up a short grid.
                Some(cells) if has_words && !cells.trim_end_matches('.').contains('.') => {
                    format!("{}\n", cells.trim_end_matches('.'))
                }
                _ => format!("{word}\n"),
            };
            long.into_iter().map(grid).collect()
        }
        _ => line.into(),
    }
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
    let (mut row_start, is_flat_array) = (0, text.rfind('[') == Some(0));
    for byte in text.bytes().chain([b'\n']) {
        match byte {
            b'0'..=b'9' | b'.' => {
                *cells.get_mut(count)? = byte;
                (count, in_group) = (count + 1, in_group + 1);
                continue;
            }
            b']' | b'\n' if matches!(count - row_start, 0 | 9 | 81) => row_start = count,
            // NumPy wraps a long array.
            b'\n' if is_flat_array => {}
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
