//! What a line looks like, judged by itself.

use super::grid::row::{self, Kind, Outline};
use super::{Family, Line, Named, Options, is_digits, line::find, names, prose, tree::opening};

pub enum Shape {
    /// An empty line.
    Blank,
    Comment,
    /// A `.sdk` section such as `[State]`, by its place in [`SECTIONS`].
    Section(usize),
    /// A Simple Sudoku move such as `I405`.
    Move,
    /// The start of XML.
    Xml,
    /// The start of JSON, or of an array in code.
    Brackets,
    /// One-line puzzles, sound or damaged.
    Puzzles(Vec<Named>),
    /// A border, or the line between two bands.
    Rule,
    Row(Kind),
    Words,
}

pub const SECTIONS: [&str; 5] = ["puzzle", "state", "pencilmarks", "colours", "colors"];

impl Shape {
    pub fn of(line: &Line, options: &Options) -> Self {
        if row::plain(&line.text).is_some() {
            return Self::Row(Kind::Cells);
        } else if row::is_plain_rule(&line.text) {
            return Self::Rule;
        }
        let text = line.text.trim();
        // A row of tabs may be an empty row of a sheet.
        if text.is_empty() && !line.text.contains("\t\t\t") {
            return Self::Blank;
        }
        let section = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let is_it = |name: &&str| section.is_some_and(|it| it.eq_ignore_ascii_case(name));
        if let Some(section) = SECTIONS.iter().position(is_it) {
            Self::Section(section)
        } else if prose::is_comment(text) {
            Self::Comment
        } else if text.strip_prefix(['I', 'E']).is_some_and(|it| it.len() > 1 && is_digits(it)) {
            Self::Move
        } else if options.allows(Family::Xml) && opening::is_xml(text) {
            Self::Xml
        } else if options.allows(Family::Brackets) && !line.is_cells && opening::is_brackets(text) {
            Self::Brackets
        } else if names::is_cell_header(&line.text) {
            Self::Words
        } else if let Some(grids) = find::puzzles(line) {
            Self::Puzzles(grids)
        } else {
            match row::outline(&line.text) {
                Outline::Rule => Self::Rule,
                Outline::Words => Self::Words,
                Outline::Row(Kind::Cells) if row::is_too_long(&line.text) => {
                    Self::Puzzles(vec![find::damage(line).into()])
                }
                Outline::Row(kind) => Self::Row(kind),
            }
        }
    }
}
