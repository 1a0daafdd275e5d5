//! Opens the form that a line starts, and feeds it until it declines a line.
//!
//! There is no guess at the format of a whole file. Each line is judged as it arrives, so nothing
//! waits for a buffer to fill, and one file may hold several forms.

use super::grid::{row, rows::Rows, sdk::Sections};
use super::line::{find, list::List, wrapped::WrappedSukaku};
use super::{Cause, DOCUMENT_LIMIT, Family, Form, Invalid, Ledger, Line, RowKind, Shape};
use super::{foreign, shape, table::rows::Table, tree::brackets::Brackets, tree::xml::Xml};
#[cfg(feature = "variants")]
use {
    super::variants,
    crate::variant::{Context, Step},
};

#[derive(Default)]
pub struct Router {
    form: Option<Box<dyn Form>>,
    pub ledger: Ledger,
}

impl Router {
    #[inline]
    pub fn bytes(&mut self, number: u64, bytes: &[u8]) {
        #[cfg(feature = "variants")]
        if !self.ledger.scanner.is_empty() {
            return self.line(&Line::new(number, bytes));
        }
        if !self.form.as_mut().is_some_and(|it| it.take_plain(number, bytes, &mut self.ledger)) {
            self.line(&Line::new(number, bytes));
        }
    }

    pub fn line(&mut self, line: &Line) {
        #[cfg(feature = "variants")]
        if self.ledger.scanner.wants(&line.text, self.context(line)) {
            self.ledger.scanner.push(line.clone(), line.written().into());
            return self.scan(false);
        }
        #[cfg(not(feature = "variants"))]
        if let Some(word) = super::rules::unread_notation(super::puzzle::uncommented(&line.text)) {
            return self.ledger.stop(line.invalid_at((word, Cause::NoVariants)));
        }
        self.lenient(line);
    }

    /// Takes what the strict notations have made of the lines that they were shown.
    #[cfg(feature = "variants")]
    fn scan(&mut self, is_end: bool) {
        while self.ledger.error.is_none() {
            let context = self.ledger.scanner.upcoming().map(|line| self.context(line));
            let found = match self.ledger.scanner.step(context.unwrap_or_default(), is_end) {
                None => return,
                Some(Step::Pass(line)) => {
                    self.lenient(&line);
                    continue;
                }
                Some(Step::Puzzle(line, board)) => {
                    variants::found(line.invalid(Cause::NotAPuzzle), Ok(*board))
                }
                Some(Step::Damage(first, line, error)) => variants::damage(&first, &line, &error),
            };
            self.close_form();
            self.ledger.put(found);
        }
    }

    #[cfg(feature = "variants")]
    fn context(&self, line: &Line) -> Context {
        let (form, ledger) = (self.form.as_ref(), &self.ledger);
        let has_columns = || {
            form.is_some_and(|it| it.has_columns()) || ledger.headings.iter().any(Line::has_fields)
        };
        Context {
            is_inside: line.goes_on
                || form.is_some_and(|it| it.encloses(line))
                || ledger.options.is_classic_only(),
            may_be_row: has_columns() && line.has_fields(),
            is_before_classic: !ledger.has_classic && form.is_none(),
        }
    }

    fn lenient(&mut self, line: &Line) {
        #[cfg(feature = "variants")]
        if let Some(warning) = crate::variant::unread_rule(&line.written()) {
            self.ledger.warn(line.invalid(Cause::Notation(warning.into())));
        }
        if self.form.as_mut().is_some_and(|form| form.take(line, &mut self.ledger)) {
            return;
        }
        self.close_form();
        self.form = open(line, &mut self.ledger);
        if self.form.as_mut().is_some_and(|form| !form.take(line, &mut self.ledger)) {
            // The form that the line seemed to start would not have it, and it must not be lost.
            self.close_form();
            self.ledger.put(line.invalid(Cause::NotAPuzzle));
        }
    }

    pub fn pause(&mut self) {
        #[cfg(feature = "variants")]
        self.scan(self.ledger.scanner.is_ready());
        self.form.iter_mut().for_each(|form| form.pause(&mut self.ledger));
    }

    /// Ends the input, or a sheet of it.
    pub fn close(&mut self) {
        #[cfg(feature = "variants")]
        self.scan(true);
        self.close_form();
    }

    fn close_form(&mut self) {
        if let Some(mut form) = self.form.take().filter(|_| self.ledger.error.is_none()) {
            form.finish(&mut self.ledger);
        }
    }
}

/// The form that a line starts. If there is none, the line has been accounted for.
fn open(line: &Line, ledger: &mut Ledger) -> Option<Box<dyn Form>> {
    if let Some(cause) = (line.number == 1).then(|| foreign::refusal(line.bytes())).flatten() {
        ledger.stop(Invalid::on_line(1, cause));
        return None;
    }
    let shape = shape::of(line, &ledger.options);
    if let Some(table) = Table::open(line, &shape, ledger) {
        return Some(Box::new(table));
    }
    let options = &ledger.options;
    let other_format = options.format.filter(|_| !options.allows(Family::Lines));
    let column = options.column.as_ref().filter(|&column| column != "1" && !ledger.has_records);
    let follows_text = ledger.has_records || !ledger.headings.is_empty();
    match shape {
        Shape::Xml => return Some(Box::<Xml>::default()),
        Shape::Brackets => return Some(Box::<Brackets>::default()),
        Shape::Section(_) => return Some(Box::<Sections>::default()),
        Shape::PartOfSukaku => return Some(Box::<WrappedSukaku>::default()),
        Shape::TooLong => return Some(Box::new(LongLine { number: line.number, bytes: 0 })),
        Shape::Rule | Shape::Row(_) if options.allows(Family::Rows) => {
            return Some(Box::<Rows>::default());
        }
        // Under anything else, 81 dashes are a rule and not the empty puzzle.
        Shape::Puzzles(_) if follows_text && row::is_rule(&line.text) => {}
        Shape::Puzzles(_) | Shape::Row(RowKind::Cells) => match (column, other_format, shape) {
            (Some(column), ..) => ledger.stop(line.invalid(Cause::NoSuchColumn(column.clone()))),
            (_, Some(format), _) => ledger.put(line.invalid(Cause::OtherFormat(format))),
            (.., Shape::Puzzles(_)) => return Some(Box::<List>::default()),
            _ => ledger.put(find::damage(line)),
        },
        Shape::Blank
        | Shape::Comment
        | Shape::Rule
        | Shape::Row(RowKind::Empty | RowKind::Filler(_)) => {}
        Shape::Row(_) | Shape::Move | Shape::Words => ledger.pass_over(line),
    }
    None
}

/// A line that is too long to read, and how many of its bytes have gone by.
struct LongLine {
    number: u64,
    bytes: usize,
}

impl Form for LongLine {
    #[cfg(feature = "variants")]
    fn encloses(&self, line: &Line) -> bool {
        line.number == self.number
    }

    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> bool {
        match self.bytes {
            _ if line.number != self.number => return false,
            0 => ledger.put(line.invalid(Cause::LongLine)),
            DOCUMENT_LIMIT.. => ledger.stop(line.invalid(Cause::LongLine)),
            _ => {}
        }
        self.bytes += line.bytes().len();
        true
    }
}
