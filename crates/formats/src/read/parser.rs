//! Decides what each line is, and hands it to its format.
//!
//! There is no guess at the format of a whole file. Each line is judged as it arrives, so nothing
//! waits for a buffer to fill, and one file may hold several forms.

use super::{
    Batch, Cause, DOCUMENT_LIMIT, Found, Invalid, Line, Options,
    data_set::{Columns, DataSet, names_puzzles},
    grid::{
        Stack,
        row::{self, Kind, Shape},
    },
    hodoku, line,
    literal::{self, Literal},
    opensudoku::{self, Document},
    prose, sdk, ss, sukaku,
};
use crate::InputFormat;

/// How many lines of words above a data set are kept as its possible header.
const MOST_TITLES: usize = 3;

/// The families of format that a line can belong to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Lines,
    Rows,
    Literal,
    Xml,
}

impl From<InputFormat> for Family {
    fn from(format: InputFormat) -> Self {
        use InputFormat::*;
        match format {
            Line | Sdm | Hodoku | Sukaku | Csv => Self::Lines,
            Grid | Sheet | Sdk | Sdx | Ss | PencilMarks => Self::Rows,
            Json | Leetcode => Self::Literal,
            OpenSudoku => Self::Xml,
        }
    }
}

#[derive(Default)]
pub(super) struct Parser {
    options: Options,
    // At most one of these is in the middle of something.
    data_set: Option<DataSet>,
    document: Option<Document>,
    literal: Literal,
    sections: Option<sdk::Sections>,
    stack: Stack,
    sukaku: sukaku::Wrapped,
    /// The last lines of words, with their numbers.
    titles: Vec<(u64, Vec<u8>)>,
    /// Whether the last line but for comments was a one-line puzzle, sound or not.
    follows_line: bool,
    /// Whether anything but words has been read.
    has_data: bool,
    /// The bytes skipped of a line that is past the limit.
    skipped: Option<usize>,
}

impl Parser {
    pub fn new(options: Options) -> Self {
        let (literal, stack) = (Literal::new(options.column.clone()), Stack::new(options.format));
        Self { options, literal, stack, ..Self::default() }
    }

    /// Whether a line of 81 cells would be a record and change nothing.
    #[inline]
    pub fn is_in_list(&self) -> bool {
        self.follows_line && self.data_set.is_none() && self.stack.is_empty()
    }

    pub fn is_in_data_set(&self) -> bool {
        self.data_set.is_some()
    }

    #[inline]
    pub fn line(&mut self, number: u64, bytes: &[u8], out: &mut Batch) -> Result<(), Invalid> {
        if self.data_set.as_mut().is_some_and(|data_set| data_set.take(number, bytes, out)) {
            return Ok(());
        }
        if let Some(ended) = self.data_set.take() {
            self.follows_line &= !ended.follows_gap(number);
        }
        self.other_line(number, bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes), out)
    }

    /// Reads a part of a line that is past the limit. Only JSON and XML may have such lines.
    pub fn piece(
        &mut self,
        number: u64,
        bytes: &[u8],
        is_first: bool,
        ends: bool,
        out: &mut Batch,
    ) -> Result<(), Invalid> {
        let line = Line::new(number, bytes);
        if is_first
            && self.document.is_none()
            && (!self.literal.is_open() || self.literal.is_cut_by(&line))
        {
            self.check_text(&line)?;
            if let Some(data_set) = &mut self.data_set {
                data_set.finish(out);
            }
            self.end_record(out);
            let start = &line.text[..line.text.floor_char_boundary(1000)];
            if opensudoku::opens(start) {
                self.document = Some(Document::new(number));
            } else if self.data_set.is_some() || !literal::opens(start) {
                out.push(line.invalid(Cause::LongLine));
                self.skipped = Some(0);
            }
        }
        if let Some(skipped) = self.skipped {
            self.skipped = (!ends).then_some(skipped + bytes.len());
            return if skipped > DOCUMENT_LIMIT {
                Err(line.invalid(Cause::LongLine))
            } else {
                Ok(())
            };
        }
        match self.document {
            Some(_) => self.xml(number, bytes, ends, out),
            None => self.literal.push(&line, ends, out),
        }
    }

    pub fn pause(&mut self, out: &mut Batch) {
        self.stack.pause(self.follows_line, out);
    }

    pub fn finish(&mut self, out: &mut Batch) -> Result<(), Invalid> {
        if let Some(data_set) = &mut self.data_set {
            data_set.finish(out);
        }
        self.end_record(out);
        self.document.take().map_or(Ok(()), |document| document.finish(out))
    }

    fn other_line(&mut self, number: u64, bytes: &[u8], out: &mut Batch) -> Result<(), Invalid> {
        if self.document.is_some() {
            return self.xml(number, bytes, true, out);
        }
        let line = Line::new(number, bytes);
        if self.literal.is_open() {
            if !self.literal.is_cut_by(&line) {
                return self.literal.push(&line, true, out);
            }
            self.literal.finish(out);
        }
        self.check_text(&line)?;

        // A row of tabs may be an empty row of a sheet.
        if line.text.trim().is_empty() && !line.text.contains("\t\t\t") {
            self.stack.blank();
            self.sukaku.finish(out);
            self.follows_line = false;
        } else if prose::is_comment(&line.text) && !names_puzzles_in_comment(bytes)
            || prose::numbers_cells(&line.text)
        {
            self.stack.blank();
        } else if let Some(section) = sdk::section(&line.text) {
            if section == 0 {
                self.end_record(out);
            }
            self.sections.get_or_insert_default().open(section);
        } else if ss::is_move(&line.text) && !self.stack.is_empty() && !self.follows_line {
            self.stack.play(&line, out);
        } else if opensudoku::opens(&line.text) && self.allows(Family::Xml) {
            self.end_record(out);
            self.document = Some(Document::new(number));
            return self.xml(number, bytes, true, out);
        } else {
            return self.content(line, bytes, out);
        }
        Ok(())
    }

    /// A line that is data, or words.
    fn content(&mut self, line: Line, bytes: &[u8], out: &mut Batch) -> Result<(), Invalid> {
        let is_literal = literal::opens(&line.text) && self.allows(Family::Literal);
        // Under a header, an array that does not start the line is a field.
        let may_be_field = !self.titles.is_empty() && !line.text.trim().starts_with(['[', '{']);
        if (!is_literal || may_be_field) && self.starts_data_set(&line, bytes, out)? {
            return Ok(());
        }
        if is_literal {
            self.end_record(out);
            self.has_data = true;
            self.literal.push(&line, true, out)?;
            // JSON Lines is a list, where other literals may have code after them.
            self.follows_line = line.text.starts_with("{\"") && !self.literal.is_open();
            return Ok(());
        }
        if self.options.format == Some(InputFormat::Sukaku) && sukaku::is_part(&line.text) {
            self.sukaku.push(line, out);
            return Ok(());
        }
        let found = self.puzzles_on(&line);
        if let [Found { board: Ok(board), .. }] = &found[..]
            && self.follows_line
            && line::is_solution(board)
            && prose::is_answer(&line.text)
        {
            return Ok(());
        }
        if !found.is_empty() {
            return self.one_line(&line, found, out);
        }
        match row::shape(&line.text) {
            Shape::Rule if self.follows_line && prose::is_empty_value(&line.text) => {
                out.push(line.invalid(Cause::Missing));
            }
            Shape::Rule => self.stack.rule(&line.text),
            Shape::Row(Kind::Cells) if row::is_too_long(&line.text) => {
                return self.one_line(&line, vec![line::line_damage(&line).into()], out);
            }
            Shape::Row(kind) => self.row(line, kind, out),
            Shape::Title => match self.stack.open_row() {
                Some(last) if prose::is_shaped_like(&line, last) => {
                    self.row(line, Kind::Cells, out)
                }
                _ => self.words(&line, bytes, out),
            },
        }
        Ok(())
    }

    /// The one-line puzzles on a line, sound or damaged.
    fn puzzles_on(&self, line: &Line) -> Vec<Found> {
        if let Some(board) = hodoku::read(line) {
            return vec![Found::new(line.number, board)];
        }
        // Under a title or a row, 81 dashes are a rule and not the empty puzzle.
        let follows_text = !self.stack.is_empty() || !self.titles.is_empty();
        if follows_text && row::shape(&line.text) == Shape::Rule {
            return Vec::new();
        }
        let found = line::read(line);
        // In the middle of a grid, rows that have run together are still the grid's damage.
        let is_row = || {
            found.iter().all(|found| found.board.is_err())
                && self.stack.open_row().is_some()
                && !row::is_too_long(&line.text)
        };
        if !found.is_empty() && is_row() { Vec::new() } else { found }
    }

    /// Starts a data set, if this line is its first row.
    fn starts_data_set(
        &mut self,
        line: &Line,
        bytes: &[u8],
        out: &mut Batch,
    ) -> Result<bool, Invalid> {
        if !matches!(self.options.format, None | Some(InputFormat::Csv))
            || self.titles.is_empty()
                && !(line.text.contains([',', ';', '\t']) && line::is_possible(&line.text))
        {
            return Ok(false);
        }
        let wanted = self.options.column.as_deref();
        let is_something_else = match row::shape(&line.text) {
            Shape::Rule | Shape::Row(Kind::Empty) => true,
            Shape::Row(_) => row::is_whole(&line.text),
            Shape::Title => names_puzzles(bytes, wanted),
        };
        if is_something_else {
            return Ok(false);
        }
        let Some(columns) = Columns::find(&self.titles, bytes, wanted)? else { return Ok(false) };
        self.end_record(out);
        self.has_data = true;
        self.follows_line = columns.header.is_none() || columns.width == 1;
        let mut data_set = DataSet::new(columns);
        self.data_set = data_set.take(line.number, bytes, out).then_some(data_set);
        Ok(self.data_set.is_some())
    }

    fn one_line(&mut self, line: &Line, found: Vec<Found>, out: &mut Batch) -> Result<(), Invalid> {
        if let Some(column) =
            self.options.column.as_ref().filter(|&column| column != "1" && !self.has_data)
        {
            return Err(line.invalid(Cause::NoSuchColumn(column.clone())));
        }
        self.end_record(out);
        self.has_data = true;
        match self.options.format.filter(|_| !self.allows(Family::Lines)) {
            Some(format) => out.push(line.invalid(Cause::OtherFormat(format))),
            None => {
                found.into_iter().for_each(|found| out.push(found));
                self.follows_line = true;
            }
        }
        Ok(())
    }

    fn row(&mut self, line: Line, kind: Kind, out: &mut Batch) {
        let is_short_line = kind == Kind::Number && self.follows_line && line.text.trim().len() > 2;
        if let Some(sections) = self.sections.as_mut().filter(|sections| sections.takes(&line)) {
            sections.push(line);
        } else if is_short_line || kind == Kind::Cells && !self.allows(Family::Rows) {
            self.stack.finish(out);
            out.push(match self.options.format.filter(|_| !self.allows(Family::Lines)) {
                Some(format) => line.invalid(Cause::OtherFormat(format)),
                None => line::line_damage(&line),
            });
        } else if self.allows(Family::Rows) {
            self.sections
                .take()
                .and_then(sdk::Sections::finish)
                .into_iter()
                .for_each(|it| out.push(it));
            self.follows_line &= self.stack.is_empty();
            self.has_data |= kind == Kind::Cells;
            self.stack.push(line, kind, out);
        }
    }

    /// A line of words is a title, except where it stands in for a puzzle.
    fn words(&mut self, line: &Line, bytes: &[u8], out: &mut Batch) {
        let is_in_list =
            self.follows_line && !prose::is_heading(&line.text) && !names_puzzles(bytes, None);
        let mut titles = std::mem::take(&mut self.titles);
        let follows_line = self.follows_line;
        self.end_record(out);
        if is_in_list || prose::is_placeholder(&line.text) {
            out.push(line.invalid(Cause::NotAPuzzle));
            self.follows_line = follows_line;
            return;
        }
        titles.drain(..titles.len().saturating_sub(MOST_TITLES - 1));
        titles.push((line.number, bytes.to_vec()));
        self.titles = titles;
    }

    fn xml(
        &mut self,
        number: u64,
        bytes: &[u8],
        ends: bool,
        out: &mut Batch,
    ) -> Result<(), Invalid> {
        let Some(mut document) = self.document.take() else { return Ok(()) };
        if document.push(number, bytes, ends)? {
            return document.finish(out);
        }
        self.document = Some(document);
        Ok(())
    }

    /// Hands over whatever the lines before have begun.
    fn end_record(&mut self, out: &mut Batch) {
        self.literal.finish(out);
        self.sections
            .take()
            .and_then(sdk::Sections::finish)
            .into_iter()
            .for_each(|it| out.push(it));
        self.stack.finish(out);
        self.sukaku.finish(out);
        self.titles.clear();
        self.follows_line = false;
    }

    fn allows(&self, family: Family) -> bool {
        self.options.format.is_none_or(|format| family == format.into())
    }

    fn check_text(&self, line: &Line) -> Result<(), Invalid> {
        let is_binary = line.text.matches('\0').nth(3).is_some() || line.text.starts_with("%PDF-");
        if is_binary && !self.has_data { Err(line.invalid(Cause::NotText)) } else { Ok(()) }
    }
}

/// A header whose first column is named `#`.
fn names_puzzles_in_comment(bytes: &[u8]) -> bool {
    matches!(bytes, [b'#', b',' | b';' | b'\t', ..]) && names_puzzles(bytes, None)
}
