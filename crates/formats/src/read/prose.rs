//! Lines of words: comments, headings, and words that stand where a puzzle should.

use super::names::{self, LEVELS};
use super::{CELL_BREAK, Meaning, cell, is_digits, tokens};

/// What programs, ours included, print in the place of a result.
#[rustfmt::skip]
const FAILURES: [&str; 15] = [
    "invalid", "unsolvable", "multiple", "failed", "failure", "fatal", "timeout", "timedout",
    "nosolution", "killed", "aborted", "skipped", "undecided", "stopped", "traceback",
];
/// The first words of the headings and remarks that lists of puzzles commonly have.
#[rustfmt::skip]
const HEADINGS: [&str; 17] = [
    "grid", "puzzle", "sudoku", "board", "level", "set", "case", "the", "solution", "difficulty",
    "rating", "number", "source", "author", "date", "clue", "given",
];
const SHEET_ERRORS: [&str; 7] = ["N/A", "VALUE!", "REF!", "NUM!", "NAME?", "DIV/0!", "NULL!"];

/// A comment or a Markdown fence. `#12` is an id, `#,` a column's name, `#N/A` a spreadsheet's
/// error, and `#3#5…` a puzzle with the wrong blank.
pub fn is_comment(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('#') else {
        return ["//", "```", "~~~", "% ", "<!--"].iter().any(|mark| text.starts_with(mark));
    };
    let (id, after) = rest.split_once([' ', '\t', ':', ',', ';', CELL_BREAK]).unwrap_or_default();
    let (hashes, digits) = (text.matches('#').count(), text.matches(char::is_numeric).count());
    let is_cells = hashes > 2 && digits > 0 && [9, 81].contains(&(hashes + digits));
    !(is_digits(id) && id.len() < 8 && cell::count(after) > 60
        || rest.starts_with([',', ';', '\t', CELL_BREAK])
        || SHEET_ERRORS.iter().any(|error| rest.starts_with(error))
        || is_cells && !text.contains(char::is_alphabetic))
}

/// Whether words are what a program prints for a record that it could not give: `invalid`, `null`,
/// `error: timeout` or `Puzzle 2: failed`. `Invalid puzzles` and `Errors:` are headings.
pub fn is_failure(text: &str) -> bool {
    let fails = |words: &str| {
        let stem = names::stem(words);
        let is_error = stem.ends_with("error") || stem.ends_with("exception");
        is_error && stem.len() < 30 || FAILURES.contains(&&*stem) || cell::is_null(words.trim())
    };
    match text.split_once([':', '(', ']']) {
        Some((head, rest)) if rest.trim().is_empty() => head.starts_with('[') && fails(head),
        Some((head, rest)) => fails(head) || Meaning::of(head).is_puzzle() && fails(rest),
        None => fails(text),
    }
}

/// Whether words are surely a heading or a remark, such as `Grid 02`, `== Hard ==` or `Monday:`.
pub fn is_heading(text: &str) -> bool {
    let text = text.trim();
    let first = names::stem(tokens(text, |mark| !mark.is_alphabetic()).next().unwrap_or_default());
    let (word, number) = text.split_once(' ').unwrap_or_default();
    HEADINGS.iter().chain(&LEVELS).any(|&known| known == first)
        || text.starts_with(['=', '[', '-', '*', '<'])
        || text.ends_with(':')
        || is_digits(number) && !word.ends_with(':')
}

/// Whether words name the grids after them as solutions, and are not a sentence about one.
pub fn announces_solutions(text: &str) -> bool {
    let words = tokens(text, |mark| !mark.is_alphabetic());
    words.count() <= 5 && !text.trim_end().ends_with('.') && Meaning::of(text).is_solution()
}

/// Whether words have as many cells among them as a puzzle has, and are no header of 81 columns.
pub fn hides_puzzle(text: &str) -> bool {
    let is_puzzle =
        |run: &str| cell::count(run) >= 60 && run.contains(|it: char| it > '0' && it <= '9');
    let has_cells = || runs(text).any(is_puzzle) || text.matches("<td").count() >= 81;
    text.len() >= 60 && has_cells() && !names::is_cell_header(text)
}

/// Whether words have a row's nine cells among them, perhaps after its number, or are cells of HTML.
pub fn hides_row(text: &str) -> bool {
    let is_html = text.matches("<td").count() >= 9
        || text.trim().starts_with("<td") && text.trim().len() < 14;
    is_html
        || runs(text).any(|run| (9..=10).contains(&cell::count(run)) && !run.contains(['/', '-']))
}

/// The stretches without letters.
fn runs(text: &str) -> impl Iterator<Item = &str> {
    tokens(text, |mark| mark.is_alphabetic() && !cell::is_cell(mark))
}
