//! A puzzle as one piece of text, such as a word of a line, a table's field or a string in JSON.

use ninefold::{Cell, Grid};

use super::{packed, sukaku};
use crate::Board;
use crate::read::{CELL_BREAK, Cause, Fault, cell, characters, is_digits, tokens};

/// Reads text that is meant as one puzzle and nothing else.
pub fn read(text: &str) -> Result<Board, Fault<'_>> {
    let text = unwrap(text);
    parse(text).map_or_else(|| packed::read(text).unwrap_or_else(|| Err(diagnose(text))), Ok)
}

/// Whether the text is surely meant as a puzzle, sound or not.
pub fn is_meant(text: &str) -> bool {
    let text = unwrap(text);
    let is_bare = |character: char| !character.is_alphabetic() || cell::is_cell(character);
    let has_remark = || tokens(text, ends_word).any(|word| exact(word).is_some());
    let is_spread = || cell::count(text) >= 60 && text.chars().all(is_bare) && has_digit(text);
    let is_remains =
        || !text.contains(ends_field) && is_damaged(text) || is_spread() && !has_remark();
    is_possible(text) && (parse(text).is_some() || packed::read(text).is_some() || is_remains())
}

/// A quick test that rules out most rows of grids: too short for a puzzle, and with no exponent.
pub fn is_possible(text: &str) -> bool {
    text.len() > 25 || text.contains(['e', 'E'])
}

fn parse(text: &str) -> Option<Board> {
    let linked = || tokens(text, ends_word).find_map(exact).filter(|_| text.contains("://"));
    exact(text).or_else(|| spread(text).map(Board::from)).or_else(linked)
}

/// The text before a comment.
pub fn uncommented(text: &str) -> &str {
    let starts = [" #", "\t#", " //"].map(|mark| text.find(mark).unwrap_or(text.len()));
    &text[..starts.into_iter().min().unwrap_or_default()]
}

/// The text without quotes, the `="…"` that keeps a spreadsheet from rounding it, or the `.0` of a
/// whole number.
fn unwrap(text: &str) -> &str {
    let text = cell::unquote(text);
    let text = text.strip_prefix("=\"").map_or(text, cell::unquote);
    text.strip_suffix(".0").filter(|whole| whole.len() == 81 && is_digits(whole)).unwrap_or(text)
}

pub fn ends_word(character: char) -> bool {
    !character.is_alphanumeric() && !cell::is_cell(character)
}

/// Fewer characters end a field than a word, so that a stray one stays inside the puzzle it spoils.
pub fn ends_field(character: char) -> bool {
    character.is_whitespace() || ",;:|\"'=<>".contains(character) || character == CELL_BREAK
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// The puzzle that a word is: 81 cells, or the 729 of a Sukaku.
pub fn exact(word: &str) -> Option<Board> {
    cell::plain(word.as_bytes()).map(Board::from).or_else(|| sukaku::parse(word))
}

/// Whether a field that is no puzzle looks like the remains of one. Shorter runs may be grid rows.
pub fn is_damaged(field: &str) -> bool {
    let (length, cells) = (field.chars().count(), cell::count(field));
    let is_rule = !field.contains(char::is_alphanumeric) && field.contains(|mark| mark != '.');
    let is_hash = [32, 40, 64].contains(&length)
        && cells < length
        && field.bytes().all(|byte| byte.is_ascii_hexdigit());
    !is_rule
        && !is_hash
        && (length >= 64 || cells > 25 && cells * 4 >= length * 3 || is_rounded(field))
}

/// Whether this is what a spreadsheet leaves of 81 digits, such as `5.3007E+80`.
pub fn is_rounded(field: &str) -> bool {
    field.split_once(['e', 'E']).is_some_and(|(mantissa, exponent)| {
        tokens(mantissa, |mark| mark == '.' || mark == ',').all(is_digits)
            && has_digit(mantissa)
            && (exponent.starts_with('+') || mantissa.contains('.'))
            && exponent.parse().is_ok_and(|exponent: u8| (30..=80).contains(&exponent))
    })
}

/// The cells of a puzzle that has separators in it, and whether they come in even groups. Uneven
/// groups might be a short puzzle and a rating, or a short row and a long one.
fn spread_cells(text: &str) -> (Vec<&str>, bool) {
    for delimiter in [CELL_BREAK, ',', ';', '\t'] {
        let fields = text.split(delimiter);
        if fields.clone().count() > 60 && fields.clone().all(|text| cell::field(text).is_some()) {
            let mut cells: Vec<&str> = fields.collect();
            let has_empty = cells[..cells.len() - 1].iter().any(|text| text.trim().is_empty());
            cells.pop_if(|last| !has_empty && last.trim().is_empty());
            return (cells, true);
        }
    }
    let is_separator =
        |mark: char| mark.is_whitespace() || ",|\"'[({".contains(mark) || mark == CELL_BREAK;
    let is_rule = |row: &&str| row.contains("-+-") || row.contains("==");
    let rows: Vec<Vec<&str>> = (text.split([']', ')', '}', '\n', '/', ';']))
        .filter(|row| !is_rule(row))
        .map(|row| tokens(row, is_separator).collect())
        .filter(|row: &Vec<_>| !row.is_empty())
        .collect();
    let groups = rows.concat();
    let has_even_rows = rows.windows(2).all(|pair| pair[0].len() == pair[1].len());
    if groups.len() > 60 {
        return (groups, has_even_rows);
    }
    let has_even_groups = groups.windows(2).all(|pair| pair[0].len() == pair[1].len());
    (groups.into_iter().flat_map(characters).collect(), has_even_rows && has_even_groups)
}

/// A puzzle with separators between its cells, rows or boxes.
pub fn spread(text: &str) -> Option<Grid> {
    // The second test rules out a row of pencil marks with every digit in every cell.
    if text.len() < 81 || text.matches("123456789").count() == 9 {
        return None;
    }
    let (cells, is_even) = spread_cells(text);
    cell::grid(cells.iter().copied()).ok().filter(|_| is_even && cells.len() == 81)
}

/// The spot at which some text fails to be a puzzle, and the cause.
pub fn diagnose(text: &str) -> Fault<'_> {
    let (length, cells) = (text.chars().count(), cell::count(text));
    let count = match Cause::cell_count(length) {
        _ if text.is_empty() || cell::is_null(text) => Cause::Missing,
        _ if is_rounded(text) => Cause::Rounded,
        size @ Cause::Size(_) if cells * 4 > length && !text.contains(ends_field) => size,
        _ if cells * 2 < length && length != 81 && cells < 60 => Cause::NotAPuzzle,
        _ if length != 81 && text.contains(|mark| ends_field(mark) || mark == '/') => {
            return diagnose_spread(text);
        }
        _ if (700..760).contains(&length) => return sukaku::diagnose(text),
        _ if is_digits(text) && (60..81).contains(&length) && is_short_of_zeros(text) => {
            Cause::LostZeros(length)
        }
        count => match Cell::all().zip(characters(text)).find(|it| cell::count(it.1) == 0) {
            Some(stray) => return cell::stray(stray),
            None if length > 81 => return (&text[81..], count),
            None => count,
        },
    };
    (text, count)
}

fn diagnose_spread(text: &str) -> Fault<'_> {
    let (cells, _) = spread_cells(text);
    match (Cause::cell_count(cells.len()), cell::grid(cells.iter().copied()).err()) {
        (size @ Cause::Size(_), _) => (text, size),
        (_, Some(stray)) => cell::stray(stray),
        (Cause::CellCount(81), None) => (text, Cause::Expected("81 cells in groups of one size")),
        (count, None) => (text, count),
    }
}

/// Whether zeros in front would make these digits a puzzle without a clash.
fn is_short_of_zeros(digits: &str) -> bool {
    let padded = cell::plain(format!("{digits:0>81}").as_bytes());
    !digits.starts_with('0') && padded.is_some_and(|grid| !grid.has_clash())
}
