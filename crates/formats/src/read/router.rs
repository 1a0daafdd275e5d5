//! Opens the form that a line starts, and feeds it until it declines a line.
//!
//! There is no guess at the format of a whole file. Each line is judged as it arrives, so nothing
//! waits for a buffer to fill, and one file may hold several forms.

use super::grid::row::{self, Kind};
use super::{
    Cause, DOCUMENT_LIMIT, Family, Form, Invalid, Ledger, Line, Shape, Taken, foreign,
    grid::rows::Rows, grid::sdk::Sections, line::find, line::list::List,
    line::wrapped::WrappedSukaku, table::rows::Table, tree::brackets::Brackets, tree::opening,
    tree::xml::Xml,
};

#[derive(Default)]
pub struct Router {
    form: Option<Box<dyn Form>>,
    /// The line that is past the limit and that no form wanted, and how much of it has gone by.
    skipped: Option<(u64, usize)>,
    pub ledger: Ledger,
}

impl Router {
    #[inline]
    pub fn bytes(&mut self, number: u64, bytes: &[u8]) -> Result<(), Invalid> {
        let ledger = &mut self.ledger;
        if self.skipped.is_some_and(|(line, _)| line == number)
            || self.form.as_mut().is_some_and(|form| form.take_plain(number, bytes, ledger))
        {
            return Ok(());
        }
        self.line(&Line::new(number, bytes))
    }

    pub fn line(&mut self, line: &Line) -> Result<(), Invalid> {
        if self.offer(line)? {
            return Ok(());
        }
        self.close()?;
        self.form = self.open(line)?;
        if self.form.is_some() && !self.offer(line)? {
            // The form that the line seemed to start would not have it, and it must not be lost.
            self.close()?;
            self.ledger.put(line.invalid(Cause::NotAPuzzle));
        }
        Ok(())
    }

    /// Reads a part of a line that is past the limit. Only JSON and XML may have such lines.
    pub fn part(&mut self, number: u64, bytes: &[u8]) -> Result<(), Invalid> {
        let line = Line::new(number, bytes);
        if let Some((_, skipped)) = self.skipped.as_mut().filter(|(line, _)| *line == number) {
            *skipped += bytes.len();
            let is_endless = *skipped > DOCUMENT_LIMIT;
            return if is_endless { Err(line.invalid(Cause::LongLine)) } else { Ok(()) };
        }
        if let Some(form) = &mut self.form
            && form.take_part(&line, &mut self.ledger)?
        {
            return Ok(());
        }
        let start = &line.text[..line.text.floor_char_boundary(1000)];
        let mut form: Box<dyn Form> = if opening::is_xml(start) {
            Box::<Xml>::default()
        } else if opening::is_brackets(start) {
            Box::<Brackets>::default()
        } else {
            // The open form goes on after the line, so that a table keeps its header.
            self.flush()?;
            self.skipped = Some((number, 0));
            self.ledger.put(line.invalid(Cause::LongLine));
            return Ok(());
        };
        self.close()?;
        form.take_part(&line, &mut self.ledger)?;
        self.form = Some(form);
        Ok(())
    }

    pub fn pause(&mut self) -> Result<(), Invalid> {
        self.form.as_mut().map_or(Ok(()), |form| form.pause(&mut self.ledger))
    }

    /// Ends the open form.
    pub fn close(&mut self) -> Result<(), Invalid> {
        let flushed = self.flush();
        self.form = None;
        flushed
    }

    fn flush(&mut self) -> Result<(), Invalid> {
        self.form.as_mut().map_or(Ok(()), |form| form.finish(&mut self.ledger))
    }

    fn offer(&mut self, line: &Line) -> Taken {
        self.form.as_mut().map_or(Ok(false), |form| form.take(line, &mut self.ledger))
    }

    /// The form that a line starts. If there is none, the line has been accounted for.
    fn open(&mut self, line: &Line) -> Result<Option<Box<dyn Form>>, Invalid> {
        let ledger = &mut self.ledger;
        if let Some(cause) = foreign::refusal_of_line(&line.text) {
            return Err(line.invalid(cause));
        }
        let shape = Shape::of(line, &ledger.options);
        if let Some(table) = Table::open(line, &shape, ledger) {
            return Ok(Some(Box::new(table)));
        }
        let options = &ledger.options;
        let other_format = options.format.filter(|_| !options.allows(Family::Lines));
        let other_format = other_format.map(|format| line.invalid(Cause::OtherFormat(format)));
        match shape {
            Shape::Blank | Shape::Comment => {}
            Shape::Xml => return Ok(Some(Box::<Xml>::default())),
            Shape::Brackets => return Ok(Some(Box::<Brackets>::default())),
            Shape::Section(_) => return Ok(Some(Box::<Sections>::default())),
            _ if WrappedSukaku::starts(line, &ledger.options) => {
                return Ok(Some(Box::<WrappedSukaku>::default()));
            }
            // Under anything else, 81 dashes are a rule and not the empty puzzle.
            Shape::Puzzles(_)
                if (ledger.has_records() || !ledger.headings.is_empty())
                    && row::is_rule(&line.text) => {}
            Shape::Puzzles(_) => match (other_format, &options.column) {
                (_, Some(column)) if column != "1" && !ledger.has_records() => {
                    return Err(line.invalid(Cause::NoSuchColumn(column.clone())));
                }
                (Some(invalid), _) => ledger.put(invalid),
                (None, _) => return Ok(Some(Box::<List>::default())),
            },
            Shape::Rule | Shape::Row(_) if options.allows(Family::Rows) => {
                return Ok(Some(Box::<Rows>::default()));
            }
            Shape::Row(Kind::Cells) => {
                ledger.put(other_format.map_or_else(|| find::damage(line), Into::into));
            }
            Shape::Rule | Shape::Row(Kind::Empty | Kind::Filler(_)) => {}
            Shape::Row(_) | Shape::Move | Shape::Words => ledger.pass_over(line),
        }
        Ok(None)
    }
}
