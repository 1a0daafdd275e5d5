//! Gathers rows until it is clear where the grids among them start and end.

use super::{
    divide, doubts,
    row::{self, Kind},
};
use crate::{
    InputFormat,
    read::{Batch, Cause, Found, Line, ss},
};

/// The most rows, and bytes of rows, that wait for a clear end.
const MOST_ROWS: usize = 9 * 200;
const MOST_BYTES: usize = 8 << 20;

/// What lies between two rows. The wider it is, the more surely it parts two grids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    lines: u8,
    blank_lines: u8,
}

impl Gap {
    pub const NONE: Self = Self { lines: 0, blank_lines: 0 };
    pub const RULE: Self = Self { lines: 1, blank_lines: 0 };
    pub const BLANK: Self = Self { lines: 1, blank_lines: 1 };

    pub fn and(self, other: Self) -> Self {
        Self {
            lines: self.lines.saturating_add(other.lines),
            blank_lines: self.blank_lines.saturating_add(other.blank_lines),
        }
    }

    pub fn is_blank(self) -> bool {
        self.blank_lines > 0
    }
}

/// A row and the gap above it.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub line: &'a Line,
    pub kind: Kind,
    pub gap: Gap,
}

impl Row<'_> {
    pub fn width(&self) -> usize {
        row::width(&self.line.text)
    }

    /// Whether it is more like a one-line puzzle that was cut short than like a row.
    pub fn is_short_line(&self) -> bool {
        !(8..=11).contains(&self.width()) && !self.line.text.contains(['|', ',', ';', '\t'])
    }
}

#[derive(Default)]
pub(in crate::read) struct Stack {
    format: Option<InputFormat>,
    rows: Vec<(Line, Kind, Gap)>,
    bytes: usize,
    /// The gap since the last row, and the widest one before that.
    gap: Gap,
    widest: Gap,
    /// Whether Simple Sudoku's moves may follow.
    is_saved_game: bool,
    /// The last grid, while its moves are played.
    game: Option<Found>,
}

impl Stack {
    pub fn new(format: Option<InputFormat>) -> Self {
        Self { format, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.game.is_none()
    }

    /// The last row, if it leaves a grid unfinished.
    pub fn open_row(&self) -> Option<&Line> {
        let rows = self.rows.iter().filter(|(_, kind, _)| *kind == Kind::Cells).count();
        let is_open = rows % 9 != 0 && !self.rows.len().is_multiple_of(9);
        self.rows.last().filter(|_| is_open).map(|(line, ..)| line)
    }

    pub fn blank(&mut self) {
        self.gap = self.gap.and(Gap::BLANK);
    }

    pub fn rule(&mut self, text: &str) {
        self.gap = self.gap.and(Gap::RULE);
        self.is_saved_game |= text.trim() == ss::BORDER;
    }

    pub fn push(&mut self, line: Line, kind: Kind, out: &mut Batch) {
        let gap = std::mem::take(&mut self.gap);
        let has_grid = || {
            self.rows.iter().filter(|(_, kind, _)| *kind == Kind::Cells).count() >= 9
                || self.rows.len() == 9 && gap.is_blank()
        };
        if self.game.is_some() || gap > self.widest && has_grid() {
            let is_saved_game = self.is_saved_game;
            self.finish(out);
            self.is_saved_game = is_saved_game;
        }
        if self.rows.len() >= MOST_ROWS || self.bytes > MOST_BYTES {
            let count = divide::last_start(&self.view());
            self.take(count).into_iter().for_each(|found| out.push(found));
        }
        if !self.rows.is_empty() {
            self.widest = self.widest.max(gap);
        }
        self.bytes += line.text.len();
        self.rows.push((line, kind, gap));
    }

    /// Plays a Simple Sudoku move on the last grid.
    pub fn play(&mut self, line: &Line, out: &mut Batch) {
        if self.game.is_none() {
            let mut grids = self.take(self.rows.len());
            self.game = grids.pop();
            grids.into_iter().for_each(|found| out.push(found));
        }
        if let Some(game) = &mut self.game {
            ss::play(game, line);
        }
    }

    /// Nothing more has arrived: hands over the grids, unless they are plainly unfinished.
    pub fn pause(&mut self, follows_line: bool, out: &mut Batch) {
        if self.is_saved_game || self.format == Some(InputFormat::Ss) || self.rows.is_empty() {
            return;
        }
        let rows = self.view();
        let is_done = match rows[..] {
            [row] => follows_line && row.kind == Kind::Cells && row.is_short_line(),
            _ => {
                !(rows[0].width() > 9 && Cause::is_other_size(rows[0].width()))
                    && doubts::ends_with_grid(&rows)
            }
        };
        if is_done {
            self.finish(out);
        }
    }

    /// Hands over everything.
    pub fn finish(&mut self, out: &mut Batch) {
        let grids = self.take(self.rows.len());
        self.game.take().into_iter().chain(grids).for_each(|found| out.push(found));
        *self = Self::new(self.format);
    }

    fn view(&self) -> Vec<Row<'_>> {
        self.rows.iter().map(|&(ref line, kind, gap)| Row { line, kind, gap }).collect()
    }

    /// Reads and removes the first rows.
    fn take(&mut self, count: usize) -> Vec<Found> {
        let read = |part: &Vec<_>| divide::grids(&doubts::settle(part), self.format);
        let grids = doubts::parts(&self.view()[..count]).iter().flat_map(read).collect();
        self.rows.drain(..count);
        self.bytes = self.rows.iter().map(|(line, ..)| line.text.len()).sum();
        grids
    }
}
