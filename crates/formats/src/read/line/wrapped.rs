//! A Sukaku written over several lines. Nine lines of 81 characters could as well be nine puzzles,
//! so this form is read only on request.

use super::sukaku;
use crate::read::{Form, Found, Ledger, Line, Shape, shape};

#[derive(Default)]
pub struct WrappedSukaku {
    first: Option<Line>,
    cells: String,
}

impl Form for WrappedSukaku {
    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> bool {
        match shape::of(line, &ledger.options) {
            Shape::PartOfSukaku => _ = self.first.get_or_insert_with(|| line.clone()),
            shape => return matches!(shape, Shape::Rule | Shape::Comment),
        }
        self.cells.extend(line.text.chars().filter(|&mark| !mark.is_whitespace() && mark != '|'));
        if self.cells.len() >= 729 {
            self.finish(ledger);
        }
        true
    }

    fn finish(&mut self, ledger: &mut Ledger) {
        if let Self { first: Some(first), cells } = std::mem::take(self) {
            let damage = || first.invalid(sukaku::diagnose(&cells).1);
            ledger.put(Found::new(first.number, sukaku::parse(&cells).ok_or_else(damage)));
        }
    }
}
