//! What one line of a grid is: a row, a rule or words.

use super::marks;
use crate::read::{CELL_BREAK, Cause, cell, characters, is_digits, puzzle, tokens};

/// The text of each cell of each row.
pub type Cells<'a> = Vec<Vec<&'a str>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    /// A border, or the line between two bands.
    Rule,
    Words,
    Row(Kind),
}

/// Some lines could be a row or not, and only their neighbours tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A row, sound or damaged.
    Cells,
    /// `,,,,,,,,` or `|   |   |   |`: an empty row, or padding.
    Empty,
    /// Nine of a character such as `-`: an empty row, or a rule.
    Filler(char),
    /// `1 2 3 4 5 6 7 8 9`: a row, or the columns' labels.
    Labels,
    /// `50` or `2024-01-15`: a damaged row, or a count, number or date.
    Number,
}

/// The values of a row that needs no judgement: nine digits and dots, with at most spaces, the bars
/// of boxes, or a comma between each two.
#[inline]
pub fn plain(text: &str) -> Option<[u8; 9]> {
    let (mut values, mut cells, mut bars, mut commas) = ([0; 9], 0, 0, 0);
    for &byte in text.as_bytes() {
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
    is_plain_rule(text) || outline(text) == Outline::Rule
}

pub fn outline(text: &str) -> Outline {
    let text = content(text);
    if !text.contains(char::is_alphanumeric) {
        return drawn_outline(text);
    }
    let has_word = starts_with_word(text);
    if has_word && text.contains(' ') && text.contains(char::is_lowercase) {
        return Outline::Words;
    }
    let cells = cells(text);
    let written: Vec<&str> = cells.iter().copied().filter(|text| !is_empty(text)).collect();
    if matches!(written[..], [label] if label.len() == 1 && !cell::is_cell(label.as_bytes()[0].into()))
        && cells.len() > 9
    {
        return Outline::Row(Kind::Empty);
    }
    // A block's number stands at its left edge or beyond, and pandas numbers columns from 0.
    let margin = cells.iter().take_while(|text| is_empty(text)).count();
    let is_lone_field = matches!(written[..], [field] if is_digits(field))
        && !text.contains('|')
        && (margin <= cells.len().saturating_sub(9) || written[0].len() > 1);
    let counts = written.iter().zip(0..).all(|(text, number)| text.parse() == Ok(number));
    if is_lone_field
        || cells.len() != 9 && is_number(text)
        || counts && cells.len() < 9 && text.contains(',')
    {
        return Outline::Row(Kind::Number);
    }

    let sound = written.iter().filter(|text| is_cell_like(text)).count();
    let are_mostly_cells = match delimiter(text) {
        Some(_) => (written.len() - sound) * 3 <= cells.len(),
        None => sound == written.len() || sound >= 5 && sound * 3 >= written.len() * 2,
    };
    let mut strays = written.iter().filter(|text| !is_cell_like(text));
    let has_unknown_blank =
        written.len() == 9 && strays.next().is_some_and(|first| strays.all(|it| it == first));
    let is_row =
        sound > 0 && (are_mostly_cells && !has_word || has_unknown_blank && written[0].len() == 1);
    let counts_from =
        |first| written.iter().map(|it| cell::field(it)).eq((first..first + 9).map(Some));
    if !is_row && !is_other_alphabet(text, &cells) {
        Outline::Words
    } else if counts_from(0) || counts_from(1) {
        Outline::Row(Kind::Labels)
    } else {
        Outline::Row(Kind::Cells)
    }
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
    let cells = cells(text);
    cells.len() >= 9
        && !is_too_long(text)
        && !cells.iter().any(|text| puzzle::is_meant(text))
        && !puzzle::is_meant(text)
        && text.matches('"').count().is_multiple_of(2)
}

/// The outline of a line that has no letter or digit.
fn drawn_outline(text: &str) -> Outline {
    let drawn: Vec<char> = text.chars().filter(|&mark| !is_frame(mark)).collect();
    let has_joints = text.contains(['+', ':']);
    match drawn.first() {
        None if !has_joints && (delimiter(text).is_some() || text.matches('|').count() >= 2) => {
            Outline::Row(Kind::Empty)
        }
        Some(first) if drawn.iter().any(|mark| mark != first) => Outline::Rule,
        Some('.') if drawn.len() >= 4 => Outline::Row(Kind::Cells),
        Some(&mark) if drawn.len() == 9 && cell::is_cell(mark) && !has_joints => {
            Outline::Row(Kind::Filler(mark))
        }
        _ => Outline::Rule,
    }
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
fn untagged(mut text: &str) -> &str {
    let is_tag = |name: &str| name.len() > 2 && name.bytes().all(|it| it.is_ascii_alphabetic());
    for (open, close) in [('[', ']'), ('<', '>'), ('[', ']'), ('<', '>')] {
        if let Some((_, rest)) = (text.trim_start().strip_prefix(open))
            .and_then(|rest| rest.split_once(close))
            .filter(|(name, rest)| {
                is_tag(name.split('=').next().unwrap_or(name)) && cell::count(rest) > 0
            })
        {
            text = rest;
        }
        if let Some((rest, _)) = (text.trim_end().strip_suffix(close))
            .and_then(|rest| rest.rsplit_once(open))
            .filter(|(rest, name)| is_tag(name.trim_start_matches('/')) && cell::count(rest) > 0)
        {
            text = rest;
        }
    }
    text.strip_prefix("> ").unwrap_or(text)
}

/// What follows a label such as `r4`, `Row 4:` or `4)`.
fn after_label(text: &str) -> Option<&str> {
    let (name, numbered) = text.split_at(text.find(|mark: char| mark.is_ascii_digit())?);
    let (name, rest) = (name.trim(), &numbered[1..]);
    let is_label = match name {
        "" => rest.starts_with(") ") || rest.starts_with(": ") && !rest[1..].contains(':'),
        _ => {
            (name.eq_ignore_ascii_case("r") || name.eq_ignore_ascii_case("row"))
                && rest.starts_with([':', ' ', '|'])
                && delimiter(rest) != Some('|')
        }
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
    let count = |mark: u8| text.bytes().filter(|&byte| byte == mark).count();
    let [breaks, bars, commas, semicolons, tabs] =
        [CELL_BREAK as u8, b'|', b',', b';', b'\t'].map(count);
    if breaks >= 3 {
        return Some(CELL_BREAK);
    }
    // Three boxes take up to eight bars, if their edges are doubled.
    let draws_boxes = bars == 8 && text.matches("||").count() == 4 && text.trim().len() > 16;
    if bars >= 7 && !draws_boxes {
        return Some('|');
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
    let words = words(text);
    match delimiter(text) {
        Some(delimiter) => fields(&[text], delimiter).concat(),
        None if words.len() >= 8 && words.iter().filter(|word| is_cell_like(word)).count() >= 7 => {
            words
        }
        None => loose_cells(text),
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
    let long = words.iter().filter(|word| word.len() > 1).count();
    let is_word_a_cell = |word: &&str| cell::field(word).is_some();
    if words.len() >= 8
        && words.iter().all(is_word_a_cell)
        && (long > 1 || text.contains(char::is_alphabetic))
    {
        return words;
    }
    characters(text).filter(|text| !text.starts_with(is_frame)).collect()
}

fn is_frame(mark: char) -> bool {
    mark.is_whitespace() || "|!:+,;\"'`[](){}\\".contains(mark) || mark == CELL_BREAK
}

pub fn is_empty(field: &str) -> bool {
    cell::unquote(field).is_empty()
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
    let has_word = text.trim().contains(' ')
        && text
            .split_whitespace()
            .any(|word| word.matches(char::is_lowercase).count() >= 3 && cell::count(word) == 0);
    let is_symbol = |text: &&str| {
        text.len() <= 2
            && text.chars().all(|mark| mark.is_ascii_alphanumeric() || cell::is_cell(mark))
    };
    let is_shouted = words(text).len() == 2 || text.len() == cells.len() && cell::count(text) < 5;
    cells.len() > 9
        && Cause::is_other_size(cells.len())
        && cells.iter().all(is_symbol)
        && cell::count(text) >= 4
        && !has_word
        && !is_shouted
}

/// A count, a grid's number or size, or a date.
fn is_number(text: &str) -> bool {
    let text = cell::unquote(text);
    let text = text.strip_suffix(['.', ':', ')']).unwrap_or(text);
    let parts: Vec<&str> = text.split(['-', '/', '.', 'x', ' ', ',']).collect();
    let lengths: Vec<usize> = parts.iter().map(|part| part.len()).collect();
    parts.iter().all(|part| is_digits(part))
        && matches!(
            lengths[..],
            [1..=8] | [1, 1] | [4, 2, 2] | [1..=2, 1..=2, 4] | [1..=3, 3] | [1..=3, 3, 3]
        )
}

/// The answer that more than half of the rows give.
pub fn most<T: PartialEq>(answers: impl Iterator<Item = Option<T>>) -> Option<T> {
    let mut answers: Vec<Option<T>> = answers.collect();
    // Boyer and Moore's vote finds the only possible winner in one pass.
    let (mut leader, mut lead) = (0, 0);
    for (index, answer) in answers.iter().enumerate() {
        if lead == 0 {
            leader = index;
        }
        lead += if *answer == answers[leader] { 1 } else { -1 };
    }
    let votes = answers.iter().filter(|&answer| *answer == answers[leader]).count();
    if votes * 2 > answers.len() { answers.swap_remove(leader) } else { None }
}
