//! Lines of words: comments, headings, and words that stand where a puzzle should.

use super::{Line, cell, names, text::tokens};

/// The words that this crate's users write in the place of a puzzle.
const PLACEHOLDERS: [&str; 3] = ["invalid", "unsolvable", "multiple"];
const SHEET_ERRORS: [&str; 7] = ["N/A", "VALUE!", "REF!", "NUM!", "NAME?", "DIV/0!", "NULL!"];
const HEADINGS: [&str; 16] = [
    "grid", "puzzle", "puzzles", "sudoku", "board", "level", "set", "case", "the", "solution",
    "easy", "medium", "hard", "hardest", "expert", "evil",
];

/// A comment or a Markdown fence. `#12` is an id, and `#N/A` a spreadsheet's error.
pub(super) fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    match text.strip_prefix('#') {
        Some(rest) => {
            let after_id = rest.trim_start_matches(|mark: char| mark.is_ascii_digit());
            let is_id = (1..8).contains(&(rest.len() - after_id.len()))
                && after_id.starts_with([' ', '\t', ':', ',', ';'])
                && cell::count(after_id) > 60;
            !is_id && !SHEET_ERRORS.iter().any(|it| rest.starts_with(it))
        }
        None => ["//", "```", "~~~", "% ", "<!--"].iter().any(|mark| text.starts_with(mark)),
    }
}

/// Whether words in a list of puzzles are a heading or a remark, such as `Grid 02`, `== Hard ==`
/// or `Difficulty: Easy`, and not a record gone wrong.
pub(super) fn is_heading(text: &str) -> bool {
    let text = text.trim();
    let first = tokens(text, |mark| !mark.is_alphabetic()).next().unwrap_or_default();
    HEADINGS.iter().any(|known| first.eq_ignore_ascii_case(known))
        || text.starts_with(['=', '[', '-', '*'])
        || text.ends_with(':')
        || text.contains(": ")
}

/// Whether this is the header of a table with a column for each cell: 0 to 80, or 1 to 81.
pub(super) fn numbers_cells(text: &str) -> bool {
    let numbers = text.split([',', ';', '\t']).map(|name| cell::unquote(name).parse::<u8>().ok());
    (0..=1).any(|first| numbers.clone().eq((first..first + 81).map(Some)))
}

/// Whether a line is labelled as a solution, as in `Solution: 534678…`.
pub(super) fn is_answer(text: &str) -> bool {
    text.split_once([':', '=']).is_some_and(|(label, _)| names::is_just_solution(label))
}

/// Whether this is a result that took a puzzle's place in an earlier run's output.
pub(super) fn is_placeholder(text: &str) -> bool {
    PLACEHOLDERS.contains(&text.trim())
}

/// Whether this is what a program writes in a list for a record that it lacks.
pub(super) fn is_empty_value(text: &str) -> bool {
    ["\"\"", "{}", "[]"].contains(&text.trim())
}

/// Whether words in the middle of a grid have the outline of the row above, and so are a row.
pub(super) fn is_shaped_like(line: &Line, row: &Line) -> bool {
    let delimiters = |line: &Line| line.text.matches([',', ';', '\t', '|']).count();
    let outline = |line: &Line| line.text.split(' ').map(str::len).collect::<Vec<_>>();
    line.number <= row.number + 2
        && !is_heading(&line.text)
        && delimiters(line) == delimiters(row)
        && (delimiters(row) > 0 || outline(line) == outline(row))
}
