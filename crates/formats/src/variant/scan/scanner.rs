//! Holds the lines that may be a puzzle in a strict notation, and hands on the rest in order.

use std::collections::VecDeque;

use super::object::Object;
use super::rows::{self, Fit, Rows};
use super::wrapped::Wrapped;
use crate::variant::bare::{self, DELIMITERS};
use crate::variant::error::TEXT_LIMIT;
use crate::variant::link::Link;
use crate::variant::notation::{Notation, is_comment, is_object, is_strict, unwrapped};
use crate::variant::{Options, ParseError, VariantBoard, Warning, iss, parse_with};

/// What the lenient reader knows of the place that a line comes in.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// The line is part of a document that the lenient reader has open.
    pub is_inside: bool,
    /// It may be a row of a data set.
    pub may_be_row: bool,
    /// The input has had no classic puzzle, and none has been begun.
    pub is_before_classic: bool,
}

/// What becomes of the next lines. `L` is the caller's own form of a line.
pub enum Step<L> {
    /// A line is for the lenient reader.
    Pass(L),
    /// A puzzle starts on this line.
    Puzzle(L, Box<VariantBoard>),
    /// A damaged puzzle starts on the first line, and the error's span is within the second.
    Damage(L, L, ParseError),
}

/// What the held lines may be.
enum Gathering {
    Object(Object),
    Iss(iss::Lines),
    Rows(Rows),
    Link(Wrapped),
}

pub struct Scanner<L> {
    pub options: Options,
    /// The lines that have come and not gone, of which the first `gathered` have been looked at.
    lines: VecDeque<(L, String)>,
    gathered: usize,
    /// The bytes in those, with their line ends.
    bytes: usize,
    gathering: Option<Gathering>,
    /// How many of the next lines are for the lenient reader.
    passing: usize,
    /// The side of the last bare grid, which the next may have without being told.
    side: Option<usize>,
    /// Whether the last record was in rows, so that a border is still its own.
    follows_rows: bool,
    /// Whether ISS text has been seen to have a puzzle on each line.
    is_list: bool,
}

impl<L> Default for Scanner<L> {
    fn default() -> Self {
        Self {
            options: Options::default(),
            lines: VecDeque::new(),
            gathered: 0,
            bytes: 0,
            gathering: None,
            passing: 0,
            side: None,
            follows_rows: false,
            is_list: false,
        }
    }
}

impl<L: Clone> Scanner<L> {
    /// Whether it holds no line, so that a plain classic one may go past it.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Whether it needs to be shown a line. Most lines of a classic file are ruled out at once.
    pub fn wants(&self, line: &str, context: Context) -> bool {
        let may_be_bare = context.is_before_classic || self.options.side().is_some();
        !self.is_empty() || !context.is_inside && (may_be_bare || is_strict(line))
    }

    pub fn push(&mut self, line: L, text: String) {
        self.lines.push_back((line, text));
    }

    /// The next line that has not been looked at.
    pub fn upcoming(&self) -> Option<&L> {
        self.lines.get(self.gathered).map(|(line, _)| line)
    }

    /// Whether the held lines are likely to be complete, so that a pause in the input may end them.
    pub fn is_ready(&self) -> bool {
        match &self.gathering {
            Some(Gathering::Iss(lines)) => lines.may_be_whole(),
            Some(Gathering::Rows(rows)) => rows.is_full(),
            Some(Gathering::Link(link)) => link.may_be_whole(),
            _ => false,
        }
    }

    /// The next step, if the lines so far settle one. `is_end` says not to wait for more.
    pub fn step(&mut self, context: Context, is_end: bool) -> Option<Step<L>> {
        loop {
            if self.passing > 0 {
                self.passing -= 1;
                return self.lines.pop_front().map(|(line, _)| Step::Pass(line));
            }
            let step = match self.gathering {
                None if self.lines.is_empty() => return None,
                None => self.start(context),
                Some(_) if self.gathered < self.lines.len() => self.gather(),
                Some(_) if is_end => self.finish(),
                Some(_) => return None,
            };
            if step.is_some() {
                return step;
            }
        }
    }

    /// The side of the bare grids that are expected, other than 9.
    fn known_side(&self, is_before_classic: bool) -> Option<usize> {
        self.options.side().or(self.side.filter(|_| is_before_classic)).filter(|&side| side != 9)
    }

    /// The side of the bare grid that a line holds whole.
    pub(super) fn line_side(&self, line: &str, is_before_classic: bool) -> Option<usize> {
        let may_guess = is_before_classic && self.options.side().is_none();
        let known =
            || self.known_side(is_before_classic).filter(|&side| rows::is_whole(line, side));
        may_guess.then(|| rows::evident_side(line)).flatten().or_else(known)
    }

    /// Judges a line that no earlier one lays claim to.
    fn start(&mut self, context: Context) -> Option<Step<L>> {
        let (line, Context { is_inside, may_be_row, is_before_classic }) =
            (&self.lines[0].1, context);
        let (text, known) = (unwrapped(line), self.known_side(is_before_classic));
        let is_skipped = is_inside || is_comment(line);
        let notation = (!is_skipped).then(|| notation(text, may_be_row)).flatten();
        let may_be_bare = known.is_some() || is_before_classic && self.options.side().is_none();
        let is_own_border =
            self.follows_rows && !text.is_empty() && bare::is_border(line, self.side.unwrap_or(0));
        self.gathering = match notation {
            _ if is_skipped => None,
            _ if is_object(line) => Some(Gathering::Object(Object::default())),
            Some(Notation::Iss) if !self.is_list => Some(Gathering::Iss(iss::Lines::default())),
            Some(Notation::Link(link)) => match Wrapped::start(link, text) {
                Some(link) => Some(Gathering::Link(link)),
                None => return Some(self.read(1, None)),
            },
            Some(_) => return Some(self.read(1, None)),
            None if is_own_border && text.len() != 81 => {
                self.lines.pop_front();
                return None;
            }
            None if may_be_row || !may_be_bare || line.trim_matches(' ').is_empty() => None,
            None => match self.line_side(line, is_before_classic) {
                Some(side) => return Some(self.read(1, Some(side))),
                None => Some(Gathering::Rows(Rows::new(known))),
            },
        };
        self.passing = usize::from(self.gathering.is_none());
        self.follows_rows &= text.is_empty();
        None
    }

    /// Offers the next line to what is being gathered.
    fn gather(&mut self) -> Option<Step<L>> {
        let line = &self.lines[self.gathered].1;
        let text = unwrapped(line);
        let fit = match self.gathering.as_mut()? {
            Gathering::Object(object) => match object.push(line) {
                true if object.is_complete() => Fit::Last,
                true => Fit::Part,
                false => Fit::Other,
            },
            Gathering::Iss(_) if text.is_empty() || is_comment(line) => {
                self.lines.remove(self.gathered);
                return None;
            }
            Gathering::Iss(lines) if iss::is_start(text) || is_rest_of_item(text) => {
                let is_part = lines.push(text);
                self.is_list = !is_part && lines.may_be_whole() && !text.starts_with(".Shape");
                if is_part { Fit::Part } else { Fit::Other }
            }
            Gathering::Iss(_) => Fit::Other,
            Gathering::Rows(_) if is_object(line) => Fit::Other,
            Gathering::Rows(rows) => {
                rows.push(self.gathered.checked_sub(1).map(|at| &self.lines[at].1[..]), line)
            }
            Gathering::Link(link) => link.push(text),
        };
        match fit {
            Fit::Other => {}
            // The rest of a puzzle that is past the limit is not held, nor taken for another puzzle.
            _ if self.bytes > TEXT_LIMIT + 1 => _ = self.lines.remove(self.gathered),
            _ => (self.gathered, self.bytes) = (self.gathered + 1, self.bytes + line.len() + 1),
        }
        (fit != Fit::Part).then(|| self.finish()).flatten()
    }

    /// Makes a record of the gathered lines, or passes them on.
    fn finish(&mut self) -> Option<Step<L>> {
        let count = self.gathered;
        (self.gathered, self.bytes) = (0, 0);
        match self.gathering.take()? {
            Gathering::Object(object) if object.is_fpuzzles() => {
                return Some(self.read(count, None));
            }
            Gathering::Object(_) => {}
            Gathering::Link(_) => return Some(self.read(count, None)),
            Gathering::Iss(lines) => {
                let mut step = self.read(count, None);
                if let Step::Puzzle(_, board) = &mut step {
                    board.warnings.extend(lines.are_doubtful().then_some(Warning::JoinedLines));
                }
                return Some(step);
            }
            Gathering::Rows(rows) => {
                let lines: Vec<_> = self.lines.range(..count).map(|(_, text)| &text[..]).collect();
                if let Some((side, count)) = rows.grid(&lines) {
                    let step = self.read(count, Some(side));
                    self.follows_rows = true;
                    return Some(step);
                }
            }
        }
        self.passing = count.max(1);
        None
    }

    /// Reads the first lines as one puzzle, which has this side if it is a bare grid.
    fn read(&mut self, count: usize, side: Option<usize>) -> Step<L> {
        let (lines, texts): (Vec<L>, Vec<String>) = self.lines.drain(..count).unzip();
        (self.side, self.follows_rows) = (side.or(self.side), false);
        let options = Options { size: side.or(self.options.size), ..self.options.clone() };
        let mut error = match parse_with(&texts.join("\n"), &options) {
            Ok(board) => return Step::Puzzle(lines[0].clone(), board.into()),
            Err(error) => error,
        };
        let mut at = 0;
        while at + 1 < count && error.span.start > texts[at].len() {
            let length = texts[at].len() + 1;
            (error.span, at) = (error.span.start - length..error.span.end - length, at + 1);
        }
        error.span.end = error.span.end.min(texts[at].len());
        Step::Damage(lines[0].clone(), lines[at].clone(), error)
    }
}

/// The notation of a line, unless it only stands beside a classic puzzle or in a field of a row.
fn notation(text: &str, may_be_row: bool) -> Option<Notation<'_>> {
    let notation = Notation::of(text)?;
    let is_field = match notation {
        Notation::Tatham | Notation::Tarek | Notation::Jigsaw(..) => false,
        Notation::SudokuWiki => may_be_row && text.matches(DELIMITERS).count() > 1,
        // Among other words, a short link only says where a puzzle came from.
        Notation::Link(Link::Short) => text.contains([' ', ',', ';', '\t']) || has_classic(text),
        Notation::Link(Link::Iss(_)) => may_be_row,
        Notation::Link(_) => {
            may_be_row || has_classic(text) || text.starts_with(['[', '<']) && text.contains('"')
        }
        Notation::WithItems(..) => may_be_row || text.starts_with(['[', '<']) && text.contains('"'),
        _ => may_be_row,
    };
    (!is_field).then_some(notation)
}

/// Whether a line goes on with an item of ISS text that the line before began.
fn is_rest_of_item(text: &str) -> bool {
    text.contains('~') && !text.contains(['/', ' ']) || text.starts_with('~') && text.contains('C')
}

pub(super) fn has_classic(text: &str) -> bool {
    text.split(|mark: char| !mark.is_ascii_digit() && mark != '.').any(|word| word.len() == 81)
}
