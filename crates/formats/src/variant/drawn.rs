//! Knows the parts of our own drawings. Only their digits and boxes are read back.

use ninefold::variant::GlobalRule;

use super::{error::UNREAD_OUTLINE, names};

const UNREAD_RULE: &str =
    "a rule that is listed beside a grid is not read from there; keep such a puzzle as a line";

/// The warning for a line of a drawing that shows more than a bare grid has.
pub fn unread_rule(line: &str) -> Option<&'static str> {
    match line.strip_prefix("  ").filter(|rest| rest.starts_with(char::is_alphabetic)) {
        Some(listed) => is_rule(listed.trim_end()).then_some(UNREAD_RULE),
        None => is_outline(line).then_some(UNREAD_OUTLINE),
    }
}

/// Whether a line is as [`describe_rule`](super::describe_rule) writes one: a name and a place, or the
/// name of a global rule.
fn is_rule(line: &str) -> bool {
    let Some((_, place)) = line.split_once(": ") else {
        let name = line.split(" (").next().unwrap_or(line);
        let mut global = GlobalRule::all().flat_map(GlobalRule::rules);
        return name.starts_with("negative ") || global.any(|rule| names::kind(&rule) == name);
    };
    let is_number = |text: &str| text.parse::<u8>().is_ok();
    let is_cell = |word: &str| {
        let cell = word.rsplit('×').next().and_then(|it| it.strip_prefix('r')?.split_once('c'));
        cell.is_some_and(|(row, column)| is_number(row) && is_number(column))
    };
    let is_cells = |word: &str| word.split(['=', '-', '>']).all(|it| it.is_empty() || is_cell(it));
    let edges = ["left of row ", "right of row ", "above column ", "below column "];
    place.split(' ').all(is_cells)
        || edges.iter().any(|it| place.strip_prefix(it).is_some_and(is_number))
}

/// Whether a line is a border that turns or stops inside the grid, or has a cage's sum in it.
pub fn is_outline(line: &str) -> bool {
    let line = line.trim();
    let inner = line.trim_start_matches('├').trim_end_matches('┤');
    let has_corner =
        || inner.contains(['┌', '┐', '└', '┘', '┏', '┓', '┗', '┛', '├', '┤', '┬', '┴']);
    let has_sum = || line.contains(|mark: char| mark.is_ascii_digit());
    line.starts_with(['│', '├', '┃', '┠', '┣']) && has_corner()
        || line.starts_with(['┏', '┠', '┣', '┃']) && line.contains(['─', '━', '╍']) && has_sum()
}

/// Whether a line numbers the columns of a drawing, whose top border is the next.
pub fn is_column_labels(line: &str, next: &str) -> bool {
    next.trim_start().starts_with(['┌', '┏'])
        && line.split_whitespace().zip(1..).all(|(label, column)| label.parse() == Ok(column))
}

/// A row without the number that stands to the left of the drawing.
pub fn without_label(row: &str) -> &str {
    let rest = row.trim_start().trim_start_matches(|mark: char| mark.is_ascii_digit()).trim();
    let walls = ['│', '┃'];
    if rest.starts_with(walls) && rest.ends_with(walls) { rest } else { row }
}

/// A row of a drawing in which pencil marks such as `12` could pass for a number. Numbers line up on
/// the right, so their first figure never stands above or below a cell of one character.
pub fn row_with_marks<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let labels = lines.windows(2).position(|pair| is_column_labels(pair[0], pair[1]))?;
    let rows = || lines[labels..].iter().copied().filter(|line| line.contains('│'));
    let places = |row: &str, is_wanted: fn(char, char) -> bool| -> Vec<usize> {
        let marks: Vec<char> = row.chars().collect();
        let starts = (1..marks.len() - 1).filter(|&at| marks[at - 1] == ' ');
        starts.filter(|&at| is_wanted(marks[at], marks[at + 1])).collect()
    };
    let is_lone = |mark: char, next| (mark == '·' || mark.is_alphanumeric()) && next == ' ';
    let is_number = |mark: char, next: char| mark.is_ascii_digit() && next.is_ascii_digit();
    let lone: Vec<usize> = rows().take(25).flat_map(|row| places(row, is_lone)).collect();
    rows().find(|row| places(row, is_number).iter().take(25).any(|at| lone.contains(at)))
}
