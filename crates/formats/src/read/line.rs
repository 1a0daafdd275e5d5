//! A puzzle on one line: by itself, among ids, ratings and comments, or in a link.

use ninefold::Grid;

use super::{
    Cause, Found, Invalid, Line, cell, sukaku,
    text::{is_digits, tokens},
};
use crate::Board;

/// The puzzles on a line, or the damage. There are none if it does not look like a one-line puzzle.
pub(super) fn read(line: &Line) -> Vec<Found> {
    if !is_possible(&line.text) {
        return Vec::new();
    }
    let found = |board| Found::new(line.number, board);
    let words = tokens(&line.text, ends_word);
    let boards: Vec<(&str, Board)> =
        words.clone().filter_map(|word| Some((word, exact(word)?))).collect();
    let (solutions, puzzles): (Vec<_>, Vec<_>) =
        boards.iter().partition(|(_, board)| is_solution(board));

    if puzzles.len() > 1 && puzzles.len() == line.text.split_whitespace().count() {
        return puzzles.iter().map(|&(_, board)| found(Ok(board))).collect();
    }
    let solution = solutions.last().map(|(_, board)| Ok(board.givens()));
    if let Some(&(_, puzzle)) = puzzles.first() {
        return vec![Found { solution, ..found(Ok(puzzle)) }];
    }
    // A full grid beside a damaged puzzle is its solution, and must not take its place.
    let damaged = tokens(&line.text, ends_field)
        .find(|field| is_damaged(field) && !solutions.iter().any(|(word, _)| field.contains(word)));
    let board = match (solutions.first(), damaged) {
        (Some(&(_, board)), None) => Ok(board),
        (Some(_), Some(field)) => Err(damage(line, field)),
        (None, _) => match (spread(uncommented(&line.text)), damaged) {
            (Some(grid), _) => Ok(grid.into()),
            (None, _) if line.text.contains("://") => match link_damage(line) {
                Some(invalid) => Err(invalid),
                None => return Vec::new(),
            },
            (None, Some(_)) => Err(line_damage(line)),
            (None, None) => return Vec::new(),
        },
    };
    vec![Found { solution: solution.filter(|_| solutions.len() > 1), ..found(board) }]
}

/// A quick test that rules out most rows of grids: too short for a puzzle, and with no exponent.
pub(super) fn is_possible(text: &str) -> bool {
    text.len() > 25 || text.contains(['e', 'E'])
}

/// Reads text that is meant as one puzzle and nothing else, such as a data set's field. Faults
/// point at `place`, unless `text` is a slice of the line too.
pub(super) fn read_field(line: &Line, place: &str, text: &str) -> Result<Board, Invalid> {
    let text = unwrap(text);
    field(text).ok_or_else(|| match line.span(text).len() == text.len() {
        true => damage(line, text),
        false => line.invalid_at(place, diagnose(text).1),
    })
}

/// The puzzle that this text is, in any one-line form.
pub(super) fn field(text: &str) -> Option<Board> {
    let text = unwrap(text);
    let linked = || tokens(text, ends_word).find_map(exact).filter(|_| text.contains("://"));
    exact(text).or_else(|| spread(text).map(Board::from)).or_else(linked)
}

/// Whether the text is surely meant as a one-line puzzle, sound or not.
pub(super) fn is_meant_as_puzzle(text: &str) -> bool {
    let text = unwrap(text);
    let is_bare = |character: char| !character.is_alphabetic() || cell::is_cell(character);
    let has_remark = || tokens(text, ends_word).any(|word| exact(word).is_some());
    field(text).is_some()
        || !text.contains(ends_field) && is_damaged(text)
        || cell::count(text) >= 60 && text.chars().all(is_bare) && has_digit(text) && !has_remark()
}

/// Whether the board is filled in, as a solution is.
pub(super) fn is_solution(board: &Board) -> bool {
    matches!(board, Board::Position(position) if cell::is_full(&position.givens))
}

/// What is wrong with a line that was meant as a puzzle.
pub(super) fn line_damage(line: &Line) -> Invalid {
    let text = uncommented(&line.text).trim();
    let longest = tokens(text, ends_field).max_by_key(|field| field.len()).unwrap_or(text);
    if longest.len() < 75 && !is_rounded(longest) && !text.contains(char::is_alphabetic) {
        return damage(line, text);
    }
    damage(line, tokens(text, ends_field).find(|field| is_damaged(field)).unwrap_or(text))
}

/// The text before a comment.
pub(super) fn uncommented(text: &str) -> &str {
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

fn ends_word(character: char) -> bool {
    !character.is_alphanumeric() && !cell::is_cell(character)
}

/// Fewer characters end a field than a word, so that a stray one stays inside the puzzle it spoils.
fn ends_field(character: char) -> bool {
    character.is_whitespace() || ",;:|\"'=".contains(character)
}

fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

fn exact(word: &str) -> Option<Board> {
    cell::plain(word.as_bytes()).map(Board::from).or_else(|| sukaku::parse(word))
}

/// Whether a field that is no puzzle looks like the remains of one. Shorter runs may be grid rows.
fn is_damaged(field: &str) -> bool {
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
fn is_rounded(field: &str) -> bool {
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
    for delimiter in [',', ';', '\t'] {
        let fields = text.split(delimiter);
        if fields.clone().count() > 60 && fields.clone().all(|text| cell::field(text).is_some()) {
            let mut cells: Vec<&str> = fields.collect();
            let has_empty = cells[..cells.len() - 1].iter().any(|text| text.trim().is_empty());
            cells.pop_if(|last| !has_empty && last.trim().is_empty());
            return (cells, true);
        }
    }
    let is_separator = |mark: char| mark.is_whitespace() || ",|\"'[({".contains(mark);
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
    (
        groups.into_iter().flat_map(super::text::characters).collect(),
        has_even_rows && has_even_groups,
    )
}

/// A puzzle with separators between its cells, rows or boxes.
fn spread(text: &str) -> Option<Grid> {
    // The second test rules out a row of pencil marks with every digit in every cell.
    if text.len() < 81 || text.matches("123456789").count() == 9 {
        return None;
    }
    let (cells, is_even) = spread_cells(text);
    let values: Vec<u8> = cells.into_iter().map(cell::field).collect::<Option<_>>()?;
    Grid::from_values(values.try_into().ok().filter(|_| is_even)?).ok()
}

fn link_damage(line: &Line) -> Option<Invalid> {
    let (_, address) = line.text.split_once("://")?;
    let (_, query) = address.split_once(['?', '#', '/'])?;
    let longest = tokens(query, ends_word).max_by_key(|word| word.len())?;
    if longest.len() > 25 && cell::count(longest) * 10 >= longest.len() * 9 {
        return Some(damage(line, longest));
    }
    let is_packed = longest.len() > 20 && address.contains('=') && has_digit(longest);
    is_packed.then(|| line.invalid_at(longest, Cause::Link))
}

fn damage(line: &Line, text: &str) -> Invalid {
    let (part, cause) = diagnose(text);
    line.invalid_at(part, cause)
}

/// The spot at which some text fails to be a puzzle, and the cause.
fn diagnose(text: &str) -> (&str, Cause) {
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
        count => match cell::first_stray(text) {
            Some(stray) => return stray,
            None if length > 81 => return (&text[81..], count),
            None => count,
        },
    };
    (text, count)
}

fn diagnose_spread(text: &str) -> (&str, Cause) {
    let (cells, _) = spread_cells(text);
    let stray = ninefold::Cell::all().zip(&cells).find(|(_, text)| cell::field(text).is_none());
    match (Cause::cell_count(cells.len()), stray) {
        (size @ Cause::Size(_), _) => (text, size),
        (_, Some((cell, stray))) => (stray, Cause::value(cell, stray)),
        (Cause::CellCount(81), None) => (text, Cause::Expected("81 cells in groups of one size")),
        (count, None) => (text, count),
    }
}

/// Whether zeros in front would make these digits a puzzle without a clash.
fn is_short_of_zeros(digits: &str) -> bool {
    let padded = cell::plain(format!("{digits:0>81}").as_bytes());
    !digits.starts_with('0') && padded.is_some_and(|grid| !grid.has_clash())
}
