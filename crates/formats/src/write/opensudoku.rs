//! OpenSudoku XML.

use std::fmt::{self, Write};

use ninefold::{Cell, Position};

pub(super) const HEADER: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>ninefold</name>\n";
pub(super) const FOOTER: &str = "</opensudoku>\n";

/// 81 digits, or a saved game of version 3 if there is more than the givens to keep.
pub(super) fn game(out: &mut impl Write, position: &Position) -> fmt::Result {
    write!(out, "  <game data=\"")?;
    if *position == position.givens.into() {
        write!(out, "{}", super::grid::with_zeros(&position.givens))?;
    } else {
        write!(out, "version: 3&#10;")?;
        let board = position.grid();
        for cell in Cell::all() {
            let marks = position.marks.map_or(0, |marks| marks[cell].bits());
            let is_editable = u8::from(position.givens.get(cell).is_none());
            write!(out, "{}|{marks}|{is_editable}|", board.values()[cell.index()])?;
        }
    }
    writeln!(out, "\"/>")
}

/// A comment, which may hold neither `--` nor controls.
pub(super) fn note(out: &mut impl Write, text: &str) -> fmt::Result {
    let text = text.replace(char::is_control, " ").replace("--", "- - ");
    writeln!(out, "  <!-- {} -->", quick_xml::escape::escape(text))
}
