//! A Sukaku written over several lines. Nine lines of 81 characters could as well be nine puzzles,
//! so this form is read only on request.

use super::sukaku;
use crate::InputFormat;
use crate::read::{Form, Found, Invalid, Ledger, Line, Options, Shape, Taken, cell};

#[derive(Default)]
pub struct WrappedSukaku {
    first: Option<Line>,
    cells: String,
}

impl WrappedSukaku {
    /// Whether a line could be some cells of a Sukaku, and not all.
    pub fn starts(line: &Line, options: &Options) -> bool {
        options.format == Some(InputFormat::Sukaku)
            && (9..400).contains(&cell::count(&line.text))
            && !line.text.contains("--")
            && !line.text.contains(char::is_alphabetic)
    }
}

impl Form for WrappedSukaku {
    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> Taken {
        if !Self::starts(line, &ledger.options) {
            return Ok(matches!(Shape::of(line, &ledger.options), Shape::Rule | Shape::Comment));
        }
        self.cells.extend(line.text.chars().filter(|&mark| !mark.is_whitespace() && mark != '|'));
        self.first.get_or_insert_with(|| line.clone());
        if self.cells.len() >= 729 {
            self.finish(ledger)?;
        }
        Ok(true)
    }

    fn finish(&mut self, ledger: &mut Ledger) -> Result<(), Invalid> {
        if let Self { first: Some(first), cells } = std::mem::take(self) {
            let damage = || first.invalid(sukaku::diagnose(&cells).1);
            ledger.put(Found::new(first.number, sukaku::parse(&cells).ok_or_else(damage)));
        }
        Ok(())
    }
}
