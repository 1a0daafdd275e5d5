//! A list with one puzzle a line. Its answers must line up with it, so a line in the middle that
//! is no puzzle keeps a place.

use super::find;
use crate::read::{Cause, Form, Found, Ledger, Line, Meaning, RowKind, Shape};
use crate::read::{choose, grid::row, names, prose, shape};

#[derive(Default)]
pub struct List {
    has_started: bool,
}

impl Form for List {
    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> bool {
        let grids = match shape::of(line, &ledger.options) {
            Shape::Puzzles(grids) => grids,
            shape => return take_other(line, &shape, ledger),
        };
        // A table may start here, which the router knows best.
        let has_started = std::mem::replace(&mut self.has_started, true);
        if has_started && (line.has_fields() || row::is_rule(&line.text)) {
            return false;
        }
        if let [only] = &grids[..] {
            ledger.name_next(&only.name);
        }
        let roles =
            choose::roles(&grids, choose::likeliest(&grids).or((grids.len() == 1).then_some(0)));
        ledger.combine(grids, &roles).into_iter().for_each(|found| ledger.put(found));
        true
    }

    #[inline]
    fn take_plain(&mut self, number: u64, bytes: &[u8], ledger: &mut Ledger) -> bool {
        match find::plain(bytes).filter(|_| ledger.is_plain()) {
            Some((grid, None)) => ledger.batch.push_givens(number, Some(grid)),
            Some((grid, solution)) => {
                let found = Found::new(number, Ok(grid.into()));
                ledger.batch.push(Found { solution: solution.map(Ok), ..found });
            }
            None => return false,
        }
        true
    }
}

/// Takes a line that comes straight after a one-line record and is none, unless it ends the list.
pub fn take_other(line: &Line, shape: &Shape, ledger: &mut Ledger) -> bool {
    let text = line.text.trim();
    let is_cut_short = !line.has_fields() && !text.contains([' ', '|']);
    let is_no_row = || !(8..=11).contains(&row::width(text));
    match shape {
        Shape::Comment => {}
        Shape::Rule if ["\"\"", "{}", "[]"].contains(&text) => {
            ledger.put(line.invalid(Cause::Missing))
        }
        // One or two digits may number the next puzzle.
        Shape::Row(RowKind::Number) if is_cut_short && text.len() > 2 => {
            ledger.put(find::damage(line))
        }
        Shape::Row(RowKind::Cells) if is_cut_short && is_no_row() => ledger.put(find::damage(line)),
        Shape::Words | Shape::Move if prose::is_heading(text) || is_header(text) => return false,
        Shape::Words if text.contains(": ") && !prose::is_failure(text) => {
            ledger.warn(line.invalid(Cause::Remark));
            return false;
        }
        Shape::Words | Shape::Move => ledger.put(line.invalid(Cause::NotAPuzzle)),
        _ => return false,
    }
    true
}

/// Whether words may be the header of a table that was joined on.
fn is_header(text: &str) -> bool {
    let mut names = text.split(|mark: char| ",;|".contains(mark) || mark.is_control());
    names.any(|name| Meaning::of(name).is_puzzle()) || names::is_cell_header(text)
}
