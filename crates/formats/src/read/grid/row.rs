//! What one line of a grid is: a row, a rule or words.

use ninefold::sorting;

use super::marks;
use crate::read::cell::{self, is_empty};
use crate::read::{CELL_BREAK, Cause, RowKind, Shape, characters, is_digits, puzzle, tokens};

/// The text of each cell of each row.
pub type Cells<'a> = Vec<Vec<&'a str>>;

/// The values of a row that needs no judgement: nine digits and dots, with at most spaces, the bars
/// of boxes, or a comma between each two.
#[inline]
pub fn plain(text: &[u8]) -> Option<[u8; 9]> {
    let (mut values, mut cells, mut bars, mut commas) = ([0; 9], 0, 0, 0);
    for &byte in text {
        match byte {
            b'0'..=b'9' | b'.' if commas == 0 || commas == cells => {
                *values.get_mut(cells)? = byte.saturating_sub(b'0');
                cells += 1;
            }
            b',' if commas + 1 == cells => commas += 1,
            b'|' => bars += 1,
            b' ' => {}
            _ => return None,
        }
    }
    let counts = values.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    (cells == 9 && bars <= 4 && commas % 8 == 0 && !counts).then_some(values)
}

/// Whether a line is a rule that needs no judgement, such as `------+-------+------`.
pub fn is_plain_rule(text: &str) -> bool {
    text.bytes().all(|byte| b"-+=| ".contains(&byte)) && text.contains(['+', '='])
}

pub fn is_rule(text: &str) -> bool {
    is_plain_rule(text) || matches!(shape(text), Shape::Rule)
}

/// Whether a line is a row, a rule or words.
pub fn shape(text: &str) -> Shape {
    let text = content(text);
    let has_word = starts_with_word(text);
    if !text.contains(char::is_alphanumeric) {
        return drawn_shape(text);
    } else if has_word && text.contains(' ') && text.contains(char::is_lowercase) {
        return Shape::Words;
    }
    let cells = cells(text);
    let written: Vec<&str> = cells.iter().copied().filter(|text| !is_empty(text)).collect();
    let counts_from =
        |first| written.iter().zip(first..).all(|(it, at)| cell::field(it) == Some(at));
    // A block's number stands at its left edge or beyond, and pandas numbers columns from 0.
    let is_at_edge = cells.iter().take_while(|it| is_empty(it)).count() + 9 <= cells.len().max(9);
    let strays: Vec<&str> = written.iter().copied().filter(|text| !is_cell_like(text)).collect();
    let sound = written.len() - strays.len();
    let are_mostly_cells = match delimiter(text) {
        Some(_) => strays.len() * 3 <= cells.len(),
        None => strays.is_empty() || sound >= 5 && sound >= strays.len() * 2,
    };
    let has_unknown_blank =
        written.len() == 9 && written[0].len() == 1 && strays.iter().all(|it| *it == strays[0]);
    Shape::Row(match written[..] {
        [label] if cells.len() > 9 && label.len() == 1 && cell::count(label) == 0 => RowKind::Empty,
        [only] if is_digits(only) && !text.contains('|') && (is_at_edge || only.len() > 1) => {
            RowKind::Number
        }
        _ if cells.len() != 9 && is_number(text) => RowKind::Number,
        _ if cells.len() < 9 && text.contains(',') && counts_from(0) => RowKind::Number,
        _ if written.len() == 9 && (counts_from(0) || counts_from(1)) => RowKind::Labels,
        _ if sound > 0 && (are_mostly_cells && !has_word || has_unknown_blank) => RowKind::Cells,
        _ if is_other_alphabet(text, &cells) => RowKind::Cells,
        _ => return Shape::Words,
    })
}

/// How many cells a line has, judged by itself.
pub fn width(text: &str) -> usize {
    cells(content(text)).len()
}

/// Whether a line has more cells than a row of any size, or than blocks side by side.
pub fn is_too_long(text: &str) -> bool {
    let cells = cells(content(text));
    let written = cells.iter().filter(|text| !is_empty(text)).count();
    (cells.len() > 60 || written > 30) && cell::count(text) > 16
}

/// Whether a line has a row's nine cells, and neither a puzzle nor an open quote beside them.
pub fn is_whole(text: &str) -> bool {
    let has_row = || cells(text).len() >= 9 && !is_too_long(text);
    let has_puzzle = || cells(text).into_iter().chain([text]).any(puzzle::is_meant);
    let is_open = text.matches('"').count() % 2 == 1;
    plain(text.as_bytes()).is_some() || has_row() && !is_open && !has_puzzle()
}

/// The shape of a line that has no letter or digit.
fn drawn_shape(text: &str) -> Shape {
    let drawn: Vec<char> = text.chars().filter(|&mark| !is_frame(mark)).collect();
    let has_joints = text.contains(['+', ':']);
    let has_cells = delimiter(text).is_some() || text.matches('|').count() >= 2;
    Shape::Row(match drawn[..] {
        [] if !has_joints && has_cells => RowKind::Empty,
        [first, ..] if drawn.iter().any(|&mark| mark != first) => return Shape::Rule,
        ['.', _, _, _, ..] => RowKind::Cells,
        [mark, ..] if drawn.len() == 9 && cell::is_cell(mark) && !has_joints => {
            RowKind::Filler(mark)
        }
        _ => return Shape::Rule,
    })
}

/// The row without its comment, its label, or the markup and source code around it.
pub fn content(text: &str) -> &str {
    if text.contains(CELL_BREAK) {
        return text;
    }
    let text = untagged(puzzle::uncommented(text));
    let text = match text.split_once('=') {
        Some((_, string)) if string.trim().starts_with(['"', '\'', '`']) => string,
        _ => text,
    };
    let text = text.split_once("\\n").map_or(text, |(row, _)| row);
    after_label(text).or_else(|| in_brackets(text)).unwrap_or(text)
}

/// The text without the tags that a forum or a web page puts around a grid, such as `[code]`.
fn untagged(text: &str) -> &str {
    let is_tag = |tag: &str| {
        let name = tag.trim_start_matches('/').split('=').next().unwrap_or(tag);
        name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    let first = text.trim_start().strip_prefix(['[', '<']).and_then(|it| it.split_once([']', '>']));
    let last = text.trim_end().strip_suffix([']', '>']).and_then(|it| it.rsplit_once(['[', '<']));
    let mut inner = first.into_iter().chain(last.map(|(rest, tag)| (tag, rest)));
    match inner.find(|(tag, rest)| text.len() < 1000 && is_tag(tag) && cell::count(rest) > 0) {
        Some((_, rest)) => untagged(rest),
        None => text.strip_prefix("> ").unwrap_or(text),
    }
}

/// What follows a label such as `r4`, `Row 4:` or `4)`. A tenth row must not pass for a heading.
fn after_label(text: &str) -> Option<&str> {
    let (name, numbered) = text.split_at(text.find(|mark: char| mark.is_ascii_digit())?);
    let (name, rest) = (name.trim(), numbered.strip_prefix("10").unwrap_or(&numbered[1..]));
    let is_label = match &*name.to_lowercase() {
        "" => rest.starts_with(") ") || rest.starts_with(": ") && !rest[1..].contains(':'),
        "r" | "row" => rest.starts_with([':', ' ', '|']) && delimiter(rest) != Some('|'),
        _ => false,
    };
    is_label.then(|| &rest[1..])
}

/// The inside of a row that was printed as a list, or is an item in YAML.
fn in_brackets(text: &str) -> Option<&str> {
    let list = text.trim().trim_start_matches("- ").trim_end_matches([',', ';']);
    let inner = list.strip_prefix(['[', '(', '{'])?;
    inner.strip_suffix([']', ')', '}']).filter(|inner| !inner.contains(['[', '(', '{']))
}

/// The character that stands between every two cells, so that a cell may be empty.
pub fn delimiter(text: &str) -> Option<char> {
    let count = |mark| text.bytes().filter(|&byte| char::from(byte) == mark).count();
    let [breaks, bars, commas, semicolons, tabs] = [CELL_BREAK, '|', ',', ';', '\t'].map(count);
    // Three boxes take up to eight bars, if their edges are doubled.
    let draws_boxes = bars == 8 && text.matches("||").count() == 4 && text.trim().len() > 16;
    if breaks >= 3 || bars >= 7 && !draws_boxes {
        return Some(if breaks >= 3 { CELL_BREAK } else { '|' });
    }
    // Tabs may only indent or align, and commas may be decimal ones.
    let is_indent = text.trim().len() >= 9 && !text.trim().contains('\t');
    let aligns_boxes = bars >= 2 && !text.contains("\t\t");
    let tabs = if is_indent || aligns_boxes { 0 } else { tabs };
    let commas = if semicolons >= 8 || tabs >= 8 { 0 } else { commas };
    let (found, mark) = [(commas, ','), (semicolons, ';'), (tabs, '\t')].into_iter().max()?;
    (found >= 3).then_some(mark)
}

/// The cells of a row, judged by itself.
pub fn cells(text: &str) -> Vec<&str> {
    let are_cells =
        |it: &Vec<&str>| it.len() >= 8 && it.iter().filter(|it| is_cell_like(it)).count() >= 7;
    match delimiter(text) {
        Some(delimiter) => fields(&[text], delimiter).concat(),
        None => Some(words(text)).filter(are_cells).unwrap_or_else(|| loose_cells(text)),
    }
}

/// The fields of each row, without the table's own borders.
pub fn fields<'a>(rows: &[&'a str], delimiter: char) -> Cells<'a> {
    let has = |bar: fn(&str) -> bool| delimiter == '|' && rows.iter().all(|row| bar(row.trim()));
    let (left, right) = (has(|row| row.starts_with('|')), has(|row| row.ends_with('|')));
    let split = |&row: &&'a str| {
        let mut fields: Vec<&str> = row.split(delimiter).collect();
        fields.truncate(fields.len() - usize::from(right));
        fields.drain(..usize::from(left).min(fields.len()));
        // `||` is a box's edge if the cells are padded, and an empty cell if not.
        if delimiter == '|' && fields.iter().filter(|text| !text.is_empty()).count() >= 9 {
            fields.retain(|text| !text.is_empty());
        }
        fields.into_iter().map(str::trim).filter(|&text| text != "|").collect()
    };
    rows.iter().map(split).collect()
}

/// The row split at spaces and bars.
pub fn words(text: &str) -> Vec<&str> {
    let words = tokens(text, |mark| mark.is_whitespace() || "|!:".contains(mark));
    words.filter(|&word| word != "+").collect()
}

/// The cells of a row without a delimiter: its words if they are like `5.0` and `NaN`, and its
/// characters otherwise.
pub fn loose_cells(text: &str) -> Vec<&str> {
    let words = words(text);
    let has_long =
        words.iter().filter(|it| it.len() > 1).count() > 1 || text.contains(char::is_alphabetic);
    match words.len() >= 8 && has_long && words.iter().all(|word| cell::field(word).is_some()) {
        true => words,
        false => characters(text).filter(|text| !text.starts_with(is_frame)).collect(),
    }
}

fn is_frame(mark: char) -> bool {
    mark.is_whitespace() || "|!:+,;\"'`[](){}\\".contains(mark) || mark == CELL_BREAK
}

/// A cell, a list of candidates, or a number too large for a cell.
fn is_cell_like(text: &str) -> bool {
    let inner = marks::unflagged(cell::unquote(text).trim_matches(|it| "+uU{}()[]".contains(it)));
    cell::field(text).is_some() || text == "{}" || is_digits(inner) && inner.len() <= 9
}

fn starts_with_word(text: &str) -> bool {
    let first =
        tokens(text, |mark| !mark.is_alphanumeric() && mark != '&').next().unwrap_or_default();
    let letters = first.chars().take_while(|&mark| mark.is_alphabetic());
    letters.filter(|&mark| !cell::is_cell(mark)).count() >= 3 && !cell::is_null(first)
        || ["No", "Nr"].contains(&first)
}

/// Whether this is a row of a larger grid, which has letters for digits.
fn is_other_alphabet(text: &str, cells: &[&str]) -> bool {
    let is_word =
        |word: &str| word.matches(char::is_lowercase).count() >= 3 && cell::count(word) == 0;
    let has_word = text.trim().contains(' ') && text.split_whitespace().any(is_word);
    let is_symbol = |mark: char| mark.is_ascii_alphanumeric() || cell::is_cell(mark);
    let is_shouted = words(text).len() == 2 || text.len() == cells.len() && cell::count(text) < 5;
    cells.len() > 9
        && Cause::is_other_size(cells.len())
        && cell::count(text) >= 4
        && cells.iter().all(|text| text.len() <= 2 && text.chars().all(is_symbol))
        && !(has_word || is_shouted)
}

/// A count, a grid's number or size, or a date.
fn is_number(text: &str) -> bool {
    let text = cell::unquote(text);
    let text = text.strip_suffix(['.', ':', ')']).unwrap_or(text);
    let length = |part: &str| if is_digits(part) { part.len() } else { 0 };
    let lengths: Vec<usize> = text.split(['-', '/', '.', 'x', ' ', ',']).map(length).collect();
    let is_date = matches!(lengths[..], [4, 2, 2] | [1..=2, 1..=2, 4]);
    is_date || matches!(lengths[..], [1..=8] | [1, 1] | [1..=3, 3] | [1..=3, 3, 3])
}

/// The answer that more than half of the rows give. Sorted, they have it in the middle.
pub fn majority<T: Ord + Copy>(answers: impl Iterator<Item = T>) -> Option<T> {
    let mut answers: Vec<T> = answers.collect();
    sorting::sort(&mut answers);
    let middle = *answers.get(answers.len() / 2)?;
    (answers.iter().filter(|&&it| it == middle).count() * 2 > answers.len()).then_some(middle)
}
