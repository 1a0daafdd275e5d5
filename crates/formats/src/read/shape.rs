//! What a line looks like, judged by itself.

use super::{Family, Line, Options, RowKind, Shape, cell, is_digits, names, prose};
use super::{grid::row, line::find, tree::opening};
use crate::InputFormat;

const SECTIONS: [&str; 5] = ["[puzzle]", "[state]", "[pencilmarks]", "[colours]", "[colors]"];

pub fn of(line: &Line, options: &Options) -> Shape {
    let (text, is_long) = (line.text.trim(), line.goes_on);
    let start = &text[..text.floor_char_boundary(10_000)];
    let is_cells = || !text.contains("--") && !text.contains(char::is_alphabetic);
    let is_sukaku = options.format == Some(InputFormat::Sukaku);
    match SECTIONS.iter().position(|name| text.eq_ignore_ascii_case(name)) {
        Some(section) => Shape::Section(section),
        _ if is_sukaku && (9..400).contains(&cell::count(text)) && is_cells() => {
            Shape::PartOfSukaku
        }
        _ if row::plain(line.text.as_bytes()).is_some() => Shape::Row(RowKind::Cells),
        _ if row::is_plain_rule(text) && !is_long => Shape::Rule,
        // A row of tabs may be an empty row of a sheet.
        _ if text.is_empty() && !is_long && !line.text.contains("\t\t\t") => Shape::Blank,
        _ if prose::is_comment(text) && !is_long => Shape::Comment,
        _ if options.allows(Family::Xml) && opening::is_xml(start) => Shape::Xml,
        _ if options.allows(Family::Brackets) && opening::is_brackets(start) => Shape::Brackets,
        _ if is_long => Shape::TooLong,
        _ if text.len() > 2 && text.strip_prefix(['I', 'E']).is_some_and(is_digits) => Shape::Move,
        _ if names::is_cell_header(&line.text) => Shape::Words,
        _ => match find::puzzles(line).map_or_else(|| row::shape(&line.text), Shape::Puzzles) {
            Shape::Row(RowKind::Cells) if row::is_too_long(&line.text) => {
                Shape::Puzzles(vec![find::damage(line).into()])
            }
            shape => shape,
        },
    }
}
