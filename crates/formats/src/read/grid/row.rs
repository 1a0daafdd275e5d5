//! What one line of a grid is: a row, a rule or a title.

use crate::read::{
    Cause, cell, line,
    text::{characters, is_digits, tokens},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Shape {
    /// A border, or the line between two bands.
    Rule,
    /// Words.
    Title,
    Row(Kind),
}

/// Some lines could be a row or not, and only their neighbours tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Kind {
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

pub(in crate::read) fn shape(text: &str) -> Shape {
    let text = content(text);
    if !text.contains(char::is_alphanumeric) {
        return drawn_shape(text);
    }
    let cells = cells(text);
    let written: Vec<&str> = cells.iter().copied().filter(|text| !is_empty(text)).collect();
    let is_lone_field = matches!(written[..], [field] if is_digits(field)) && !text.contains('|');
    if is_lone_field || cells.len() != 9 && is_number(text) {
        return Shape::Row(Kind::Number);
    }

    let sound = written.iter().filter(|text| is_cell_like(text)).count();
    let are_mostly_cells = match delimiter(text) {
        Some(_) => (written.len() - sound) * 3 <= cells.len(),
        None => sound == written.len() || sound >= 5 && sound * 3 >= written.len() * 2,
    };
    let mut strays = written.iter().filter(|text| !is_cell_like(text));
    let has_unknown_blank =
        written.len() == 9 && strays.next().is_some_and(|first| strays.all(|it| it == first));
    let is_row = sound > 0
        && (are_mostly_cells && !starts_with_word(text)
            || has_unknown_blank && written[0].len() == 1);
    let counts_from =
        |first| written.iter().map(|it| cell::field(it)).eq((first..first + 9).map(Some));
    if !is_row && !is_other_alphabet(text, &cells) {
        Shape::Title
    } else if counts_from(0) || counts_from(1) {
        Shape::Row(Kind::Labels)
    } else {
        Shape::Row(Kind::Cells)
    }
}

/// How many cells a line has, judged by itself.
pub(in crate::read) fn width(text: &str) -> usize {
    cells(content(text)).len()
}

/// Whether a line has more cells than a row of any size.
pub(in crate::read) fn is_too_long(text: &str) -> bool {
    width(text) > 30 && cell::count(text) > 16
}

/// Whether a line has a row's nine cells, and neither a puzzle nor an open quote beside them.
pub(in crate::read) fn is_whole(text: &str) -> bool {
    let cells = cells(text);
    cells.len() >= 9
        && !is_too_long(text)
        && !cells.iter().any(|text| line::is_meant_as_puzzle(text))
        && !line::is_meant_as_puzzle(text)
        && text.matches('"').count().is_multiple_of(2)
}

/// The shape of a line that has no letter or digit.
fn drawn_shape(text: &str) -> Shape {
    let drawn: Vec<char> = text.chars().filter(|&mark| !is_frame(mark)).collect();
    let has_joints = text.contains(['+', ':']);
    match drawn.first() {
        None if !has_joints && (delimiter(text).is_some() || text.matches('|').count() >= 2) => {
            Shape::Row(Kind::Empty)
        }
        Some(first) if drawn.iter().any(|mark| mark != first) => Shape::Rule,
        Some('.') if drawn.len() >= 4 => Shape::Row(Kind::Cells),
        Some(&mark) if drawn.len() == 9 && cell::is_cell(mark) && !has_joints => {
            Shape::Row(Kind::Filler(mark))
        }
        _ => Shape::Rule,
    }
}

/// The row without its comment, its label, or the source code around it.
pub(in crate::read) fn content(text: &str) -> &str {
    let text = line::uncommented(text);
    let text = match text.split_once('=') {
        Some((_, string)) if string.trim().starts_with(['"', '\'', '`']) => string,
        _ => text,
    };
    let text = text.split_once("\\n").map_or(text, |(row, _)| row);
    after_label(text).or_else(|| in_brackets(text)).unwrap_or(text)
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
pub(super) fn delimiter(text: &str) -> Option<char> {
    let count = |mark: u8| text.bytes().filter(|&byte| byte == mark).count();
    let [bars, commas, semicolons, tabs] = b"|,;\t".map(count);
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
pub(in crate::read) fn cells(text: &str) -> Vec<&str> {
    let words = words(text);
    match delimiter(text) {
        Some(delimiter) => super::sheet::fields(&[text], delimiter).concat(),
        None if words.len() >= 8 && words.iter().filter(|word| is_cell_like(word)).count() >= 7 => {
            words
        }
        None => loose_cells(text),
    }
}

/// The row split at spaces and bars.
pub(super) fn words(text: &str) -> Vec<&str> {
    let words = tokens(text, |mark| mark.is_whitespace() || "|!:".contains(mark));
    words.filter(|&word| word != "+").collect()
}

/// The cells of a row without a delimiter: its words if they are like `5.0` and `NaN`, and its
/// characters otherwise.
pub(super) fn loose_cells(text: &str) -> Vec<&str> {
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
    mark.is_whitespace() || "|!:+,;\"'`[](){}\\".contains(mark)
}

pub(super) fn is_empty(field: &str) -> bool {
    cell::unquote(field).is_empty()
}

/// A cell, a list of candidates, or a number too large for a cell.
fn is_cell_like(text: &str) -> bool {
    let inner = cell::unquote(text).trim_matches(|mark| "+uU*#@^{}()[]".contains(mark));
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
