//! The rows of a 9×9 grid that stand among words, as in `Row 1: 5 3 4 6 7 8 9 1 2`.

use ninefold::Grid;

/// The whole rows on a line, a line each, if words or punctuation stand around them. Its other numbers
/// must be few and short, as labels are, so that no part of a grid is dropped.
pub fn rows_among_words(line: &str) -> Option<String> {
    let bytes = line.as_bytes();
    let mark = |at: usize| match bytes[at..] {
        // A full stop is no blank.
        [b'.'] | [b'.', b' ', ..] if at > 0 && !b". ,|".contains(&bytes[at - 1]) => b'\n',
        [cell @ (b'0'..=b'9' | b'.'), ..] => cell,
        [b' ' | b',' | b'|' | b'"' | b'\'' | b'\t', ..] => b' ',
        _ => b'\n',
    };
    let marks: String = (0..bytes.len()).map(mark).map(char::from).collect();
    // A model may write -1 for a cell that it has not filled.
    let has_negative = bytes.windows(2).any(|pair| matches!(pair, [b'-', b'0'..=b'9']));
    if has_negative || !marks.contains('\n') {
        return None;
    }
    let (mut rows, mut labels) = (Vec::new(), 0);
    for run in marks.lines().filter(|run| run.contains(char::is_numeric)) {
        let groups: Vec<_> = run.split_whitespace().collect();
        let (cells, is_even) =
            (groups.concat(), groups.iter().all(|it| it.len() == groups[0].len()));
        match cells.len() {
            1 | 2 => labels += 1,
            count @ (9 | 81) if is_even => {
                rows.extend((0..count).step_by(9).map(|at| cells[at..at + 9].to_owned()));
            }
            _ => return None,
        }
    }
    (!rows.is_empty() && labels <= rows.len() + 2).then(|| rows.join("\n"))
}

/// Whether a line gives the digits of a column or a box, as a reply does when it checks its grid.
pub fn is_other_house(line: &str) -> bool {
    ["column", "col", "box", "block", "subgrid"]
        .iter()
        .any(|name| number_after(name, line).is_some())
        && rows_among_words(line).is_some_and(|rows| rows.len() == 9)
}

/// Whether the last nine rows that a text states are at odds with this grid, so that it is only a draft.
/// One odd row without a label may be any number of nine digits.
pub fn contradicts(text: &str, grid: &Grid) -> bool {
    let mut stated = Vec::new();
    for line in text.lines() {
        // The semicolon makes a bare row one among punctuation.
        let rows = rows_among_words(&format!("; {line}")).unwrap_or_default();
        let label = number_after("row", line).filter(|_| rows.len() == 9);
        stated.extend(rows.lines().map(|row| (label, row.to_owned())));
    }
    let last = &stated[stated.len().saturating_sub(9)..];
    let first_label = usize::from(stated.iter().all(|(label, _)| *label != Some(0)));
    let fits = |row: &str, index: usize| {
        let agree = |(cell, digit): (u8, &u8)| matches!(cell, b'.' | b'0') || cell == b'0' + digit;
        grid.values().chunks(9).nth(index).is_some_and(|own| row.bytes().zip(own).all(agree))
    };
    let mut unlabelled = 0;
    // A list of the nine digits is no row.
    for (label, row) in last.iter().filter(|(_, row)| row != "123456789") {
        match label {
            Some(label) if !fits(row, label - first_label) => return true,
            Some(_) => {}
            None => unlabelled += usize::from(!(0..9).any(|index| fits(row, index))),
        }
    }
    unlabelled > 1
}

/// The number in a label such as `Row 3:`, unless it is the first of the row's own digits.
fn number_after(name: &str, line: &str) -> Option<usize> {
    let line = line.to_ascii_lowercase();
    let mut after = line.split_once(name)?.1.trim_start().chars();
    let number = after.next()?.to_digit(10)?;
    let starts_row =
        after.as_str().trim_start().starts_with(|it: char| it.is_ascii_digit() || it == ',');
    (!starts_row).then_some(number as usize)
}
