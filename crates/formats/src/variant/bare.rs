//! Reads bare grids: the cells alone, on one line or in rows, in any [`Alphabet`].
//!
//! `12 .. 34` may be three cells or six, and `1,,3,` two or four. So a line is cut in each way that
//! people write cells, and the way that gives the right number of them is taken.

use ninefold::variant::{DigitSet, Shape, Solution, Variant};

use super::alphabet::is_blank;
use super::error::{Cause, Fault};
use super::{Alphabet, Options, VariantBoard, drawn};
use crate::text::{CELL_BREAK, characters};

/// What parts the fields of a table.
pub const DELIMITERS: [char; 4] = [',', ';', '\t', CELL_BREAK];

/// Reads a line, or rows with any borders. Without a side, the number of cells gives it.
pub fn read<'a>(
    lines: &[&'a str],
    side: Option<usize>,
    options: &Options,
) -> Result<VariantBoard, Fault<'a>> {
    let first = lines.first().copied().unwrap_or_default();
    let lines = without_heading(lines);
    if let Some(line) = lines.iter().find(|line| drawn::is_outline(line)) {
        return Err(Fault(line.trim(), Cause::Outline));
    }
    if let Some(line) = drawn::row_with_marks(lines) {
        return Err(Fault(line.trim(), Cause::DrawnMarks));
    }
    let side = side.map_or_else(|| own_side(lines), Ok).map_err(|cause| Fault(first, cause))?;
    let rows = rows(lines, side);
    let options =
        Options { boxes: options.boxes.or(drawn_boxes(&rows, side)), ..Options::default() };
    let shape = options.shape(side).map_err(|cause| Fault(first, cause))?;
    let (cells, claimed) = match rows[..] {
        [line] if cut(line, side).is_none() => one_line(line, side).ok_or_else(|| {
            Fault(line.trim(), Cause::CellCount { found: width(line), expected: side * side })
        })?,
        ref rows => (in_rows(first, rows, side)?, None),
    };
    let mut board = filled(shape, &cells)?;
    board.claimed_solution = claimed.and_then(|cells| solution(&cells.concat(), &board));
    Ok(board)
}

/// The rows and columns of a box, if bars part every row into the same stacks.
fn drawn_boxes(rows: &[&str], side: usize) -> Option<(usize, usize)> {
    let stacks = |row: &str| {
        drawn::without_label(row).split(is_bar).filter(|it| words(it).next().is_some()).count()
    };
    let count = stacks(rows.first().filter(|_| rows.len() == side)?);
    let is_even = (2..side).contains(&count) && side.is_multiple_of(count);
    (is_even && rows.iter().all(|row| stacks(row) == count)).then(|| (count, side / count))
}

/// A full grid on one line, of the size and in the alphabet of a puzzle.
pub fn solution(line: &str, puzzle: &VariantBoard) -> Option<Solution> {
    let side = puzzle.variant.shape().side();
    let digits = cut(line, side * side)?.into_iter().map(|cell| puzzle.alphabet.digit(cell, side));
    Solution::new(digits.collect::<Option<_>>()?)
}

/// The puzzle with these cells, one for each of the shape's.
pub fn filled<'a>(shape: Shape, cells: &[&'a str]) -> Result<VariantBoard, Fault<'a>> {
    let (side, mut variant) = (shape.side(), Variant::new(shape.clone()));
    let alphabet = Alphabet::of(cells, side);
    // One slip must not turn every 0 of a hexadecimal grid into a blank.
    let find =
        |symbol: &str| shape.cells().zip(cells).find(|(_, text)| text.eq_ignore_ascii_case(symbol));
    let symbol = alphabet.symbol(side as u8);
    if side > 9
        && alphabet.symbol(1) == "1"
        && cells.iter().any(|cell| is_blank(cell))
        && let Some(((zero, _), (largest, &text))) = find("0").zip(find(&symbol))
    {
        return Err(Fault(text, Cause::BothEnds { zero, largest, symbol }));
    }
    for (cell, &text) in shape.cells().zip(cells) {
        let digit = alphabet.digit(text, side).ok_or_else(|| {
            let (first, last) = (alphabet.symbol(1), alphabet.symbol(side as u8));
            Fault(text, Cause::Symbol { cell, found: text.into(), first, last })
        })?;
        if digit != 0 {
            variant.restrict(cell, DigitSet::only(digit)).map_err(|it| Fault(text, it.into()))?;
        }
    }
    Ok(VariantBoard { alphabet, ..variant.into() })
}

/// Lloyd and Amos's files start with the side of a box and one more number, a line each.
fn without_heading<'a, 'b>(lines: &'b [&'a str]) -> &'b [&'a str] {
    &lines[lines.iter().take(2).take_while(|line| is_count(line)).count()..]
}

/// Whether a line is a small number and no more.
pub fn is_count(line: &str) -> bool {
    line.trim().len() <= 2 && line.trim().parse::<u8>().is_ok()
}

fn own_side(lines: &[&str]) -> Result<usize, Cause> {
    match rows(lines, 0)[..] {
        [] => Err(Cause::Expected("a puzzle")),
        [line] => line_side(line).ok_or_else(|| Cause::NoSize(width(line))),
        ref all => {
            // The side that most rows can have, so that the message is about the odd one.
            let fitting = |&side: &usize| {
                let rows = rows(lines, side);
                let fitting = rows.iter().filter(|row| cut(row, side).is_some()).count();
                (fitting, rows.len() == side)
            };
            let side = Shape::SIDES.max_by_key(fitting).filter(|side| fitting(side).0 > 0);
            side.ok_or_else(|| Cause::NoSize(all.iter().map(|row| width(row)).sum()))
        }
    }
}

/// The side of the grid that a line holds whole.
pub fn line_side(line: &str) -> Option<usize> {
    let counts = cuts(line).map(|cells| cells.len()).chain(words(line).map(str::len));
    let mut sides = counts.filter(|&count| count.isqrt().pow(2) == count).map(usize::isqrt);
    sides.find(|&side| Shape::SIDES.contains(&side) && one_line(line, side).is_some())
}

/// A line's cells, and those of a solution after them. An id or a remark may stand beside them.
pub fn one_line(line: &str, side: usize) -> Option<(Vec<&str>, Option<Vec<&str>>)> {
    let count = side * side;
    let is_grid = |word: &&str| word.chars().count() == count && !word.contains(':');
    let grids: Vec<_> = words(line).filter(is_grid).map(|it| characters(it).collect()).collect();
    let is_full = |cells: &Vec<&str>| !cells.iter().any(|&cell| is_blank(cell));
    match &grids[..] {
        [] => Some((cut(line, count)?, None)),
        [puzzle] => Some((Vec::clone(puzzle), None)),
        [puzzle, solution] if is_full(solution) => Some((puzzle.clone(), Some(solution.clone()))),
        _ => None,
    }
}

fn in_rows<'a>(first: &'a str, rows: &[&'a str], side: usize) -> Result<Vec<&'a str>, Fault<'a>> {
    let mut cells = Vec::new();
    for (row, line) in rows.iter().enumerate() {
        let fault = || Fault(line.trim(), Cause::RowLength { row, found: width(line), side });
        cells.extend(cut(line, side).ok_or_else(fault)?);
    }
    match rows.len() {
        found if found == side => Ok(cells),
        found => Err(Fault(first.trim(), Cause::RowCount { found, side })),
    }
}

/// The lines that are rows of a grid of this side, and not borders, gaps or labels.
pub fn rows<'a>(lines: &[&'a str], side: usize) -> Vec<&'a str> {
    (0..lines.len()).filter(|&at| is_row(lines, at, side)).map(|at| lines[at]).collect()
}

pub fn is_row(lines: &[&str], at: usize, side: usize) -> bool {
    let is_labels = lines.get(at + 1).is_some_and(|next| drawn::is_column_labels(lines[at], next));
    !is_labels && !is_border(lines[at], side)
}

/// Whether a line is a border or a gap. Dashes alone are a row of blanks if there is one a cell.
pub fn is_border(line: &str, side: usize) -> bool {
    let is_stroke = |mark: char| "=+".contains(mark) || is_box_drawing(mark) && !is_bar(mark);
    let is_row = || cut(line, side).is_some();
    drawn::is_outline(line)
        || !line.contains(char::is_alphanumeric)
            && (line.contains(is_stroke)
                || line.contains("--") && (line.contains(is_bar) || !is_row())
                || words(line).next().is_none() && !is_row())
}

/// The cells of a line, if it can be cut into this many.
pub fn cut(line: &str, count: usize) -> Option<Vec<&str>> {
    cuts(line).find(|cells| cells.len() == count && count > 0)
}

/// How many cells a line most likely has.
pub fn width(line: &str) -> usize {
    cuts(line).next().map_or_else(|| words(line).flat_map(characters).count(), |cells| cells.len())
}

/// Each way to cut a line into cells: fields, which may be empty; words; and characters.
pub fn cuts(line: &str) -> impl Iterator<Item = Vec<&str>> {
    let line = drawn::without_label(line);
    let fields = match line.chars().find(|mark| DELIMITERS.contains(mark)) {
        Some(delimiter) => line.split(delimiter).collect(),
        None => {
            let inner = line.trim().strip_prefix(is_bar).and_then(|it| it.strip_suffix(is_bar));
            inner.map_or(Vec::new(), |inner| inner.split(is_bar).collect())
        }
    };
    let fields = fields.into_iter().map(|field: &str| field.trim_matches([' ', '"'])).collect();
    let is_cell = |cell: &&str| {
        let is_number = cell.len() == 2 && cell.parse::<u8>().is_ok_and(|number| number <= 25);
        is_number || is_blank(cell) || cell.chars().count() == 1
    };
    let delimited = [fields, words(line).collect::<Vec<_>>()];
    let delimited = delimited.into_iter().filter(move |it| it.len() > 1 && it.iter().all(is_cell));
    // Characters run together, or stand in groups of one size.
    let mut lengths = words(line).map(|word| word.chars().count());
    let is_even = lengths.next().is_some_and(|first| lengths.all(|length| length == first));
    delimited.chain(is_even.then(|| words(line).flat_map(characters).collect()))
}

/// The stretches between spaces, bars and the punctuation of arrays.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |mark: char| {
        mark.is_whitespace()
            || is_bar(mark)
            || DELIMITERS.contains(&mark)
            || "[]{}()\"'\u{feff}".contains(mark)
    };
    line.split(is_gap).filter(|word| !word.is_empty())
}

fn is_bar(mark: char) -> bool {
    matches!(mark, '|' | '│' | '┃' | '║' | '┆' | '┊' | '╏' | '¦')
}

fn is_box_drawing(mark: char) -> bool {
    ('─'..='╿').contains(&mark)
}
