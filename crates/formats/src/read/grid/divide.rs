//! Divides rows into grids, so that a grid with a row too few or too many spoils no neighbour.
//!
//! Nine rows become a grid only if something vouches for them. The layout comes first: an even
//! spacing of all the rows, or else their widest gaps. Where that fails, the content decides, for
//! nine rows taken from two grids all but never have exactly one solution. The rest is damage.

use super::gap::{self, Gap};
use super::row::{self, Kind, most};
use super::{block, period};
use crate::read::{Cause, Found, Invalid, Line, Named, cell, choose, line::find};
use crate::{Board, InputFormat};

/// A row and the gap above it.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: &'a Line,
    pub kind: Kind,
    pub gap: Gap,
}

impl Row<'_> {
    fn is_empty(&self) -> bool {
        matches!(self.kind, Kind::Empty | Kind::Filler(_))
    }

    fn is_caption(&self) -> bool {
        matches!(self.kind, Kind::Labels | Kind::Number)
    }
}

pub struct Divider {
    format: Option<InputFormat>,
    /// Whether the rows go on from some that have been handed over, with no gap between.
    is_stacked: bool,
    pub found: Vec<Found>,
    pub warnings: Vec<Invalid>,
}

impl Divider {
    pub fn new(rows: &[Row<'_>], format: Option<InputFormat>, is_stacked: bool) -> Self {
        let mut divider = Self { format, is_stacked, found: Vec::new(), warnings: Vec::new() };
        // Nine rows that write out their blanks leave nothing to decide.
        let block = <&[Row<'_>; 9]>::try_from(rows).ok().filter(|block| is_regular(block));
        if let Some(grid) = block.and_then(|block| block::plain(block.map(|row| row.line))) {
            divider.found.push(Found::new(rows[0].line.number, Ok(grid.into())));
        } else if rows.iter().all(|row| row.kind == Kind::Cells) {
            divider.by_layout(rows);
        } else {
            divider.by_layout(&settled(rows));
        }
        divider
    }

    fn by_layout(&mut self, rows: &[Row<'_>]) {
        if self.by_period(rows, false) {
            return;
        }
        if widest(rows) == Gap::NONE || pieces(rows).all(|piece| piece.len() < 9) {
            return self.by_content(rows);
        }
        // Short pieces may be bands, so those in a row stay together.
        let (mut start, mut end) = (0, 0);
        for piece in pieces(rows) {
            if piece.len() >= 9 {
                self.by_layout(&rows[start..end]);
                self.by_layout(piece);
                start = end + piece.len();
            }
            end += piece.len();
        }
        self.by_layout(&rows[start..]);
    }

    /// Reads the rows if they are evenly spaced grids. If they are what is left between proper
    /// puzzles, a row may have been lost among them, and an empty edge needs more than the spacing.
    fn by_period(&mut self, rows: &[Row<'_>], is_near_damage: bool) -> bool {
        let Some(layout) = even_layout(rows) else { return false };
        let blocks: Vec<[Row<'_>; 9]> = layout.iter().map(|it| it.map(|at| rows[at])).collect();
        let boards: Vec<_> = blocks.iter().map(|block| read(block, self.format)).collect();
        let do_touch = layout.windows(2).any(|pair| pair[0][8] + 1 == pair[1][0]);
        let is_vouched_for = |at: usize| {
            let (block, own) = (&blocks[at], &boards[at]);
            let is_exact = !is_near_damage && !self.is_stacked && rows.len() == 9 * blocks.len();
            let is_inner = !do_touch && at > 0 && at + 1 < blocks.len();
            // An empty row at an edge may be padding, and stand in for a lost row.
            let has_sure_edges = !(block[0].is_empty()
                || block[8].is_empty()
                || block[0].kind == Kind::Number && is_near_damage)
                || is_inner && !is_near_damage
                || is_exact && blocks.len() == 1
                || are_proper(own)
                || is_exact
                    && blocks.len() > 1
                    && have_no_clash(own)
                    && !boards.iter().any(|it| are_proper(it));
            // A clash may mean that a short grid and a long one make up for each other, and a row
            // that is written twice may have pushed an empty one out.
            has_sure_edges
                && (!do_touch || is_near_damage || have_no_clash(own))
                && (rows.len() == 9 * blocks.len() && !is_near_damage || !has_repeat(block))
        };
        let is_sound = (0..blocks.len()).all(is_vouched_for);
        if is_sound
            && !matches!((&blocks[..], &boards[..]), ([block], [own]) if may_be_astray(block, own))
        {
            blocks.iter().zip(boards).for_each(|(block, boards)| self.push(block, boards));
            return true;
        }
        false
    }

    fn by_content(&mut self, rows: &[Row<'_>]) {
        // One grid with a stray empty line or row in it.
        let written = without(rows, Row::is_empty);
        if let Ok(block) = <[Row<'_>; 9]>::try_from(if rows.len() == 9 { rows } else { &written }) {
            let boards = read(&block, self.format);
            let is_damaged = rows.len() == 9 && boards.iter().all(Result::is_err);
            let has_edges = !block[0].is_empty() && !block[8].is_empty();
            let is_whole = rows.len() == 9 && !widest(&block).has_blank();
            if has_edges
                && !may_be_astray(&block, &boards)
                && (is_whole || have_no_clash(&boards) || is_damaged)
            {
                return self.push(&block, boards);
            }
        }
        let widest = widest(rows);
        let is_start = |at: usize| is_proper_at(rows, at, widest);
        let mut at = 0;
        while at < rows.len() {
            // A grid with one row to spare has ten, and there is no telling which is wrong.
            // A row that the next grid repeats is that grid's.
            let has_spare_row = || {
                rows.get(at + 9).is_some_and(|next| next.kind == Kind::Cells)
                    && (rows[at + 10..].iter().all(Row::is_empty)
                        || !is_start(at + 9)
                            && is_start(at + 10)
                            && rows[at + 9].line.text != rows[at + 10].line.text)
            };
            if let Some(block) =
                rows[at..].first_chunk().filter(|_| is_start(at) && !has_spare_row())
            {
                self.push(block, read(block, self.format));
                at += 9;
                continue;
            }
            // Find where the next proper puzzle starts. Try the lengths nearest to whole grids first,
            // since the bands of two grids with one solution can make a proper puzzle too.
            let near = |whole: usize| {
                [0, -1, 1, -2, 2, -3, 3, -4, 4].map(|off| whole.saturating_add_signed(off))
            };
            let spacers = (1..9).take_while(|length| {
                rows.get(at + length - 1).is_some_and(|row| row.kind != Kind::Cells)
            });
            let far = (18..rows.len() - at + 5).step_by(9).flat_map(near);
            let mut ends = spacers.chain(near(9)).chain(2..5).chain(far).map(|length| at + length);
            let end = ends.find(|&end| is_start(end)).unwrap_or(rows.len());
            self.remainder(&rows[at..end]);
            at = end;
        }
    }

    /// Rows that content does not vouch for: as many records as they seem to have been meant as.
    fn remainder(&mut self, all: &[Row<'_>]) {
        let is_written = |row: &Row<'_>| !row.is_empty();
        let written = all.iter().position(is_written).zip(all.iter().rposition(is_written));
        let Some(rows) = written.map(|(first, last)| &all[first..=last]) else { return };
        if rows.iter().all(Row::is_caption) {
            return;
        }
        let width = |row: &Row<'_>| row::width(&row.line.text);
        let is_short_line = |row: &Row<'_>| {
            !(8..=11).contains(&width(row))
                && row::delimiter(&row.line.text).is_none()
                && !row.line.text.contains('|')
        };
        let side = most(rows.iter().map(|row| Some(width(row))))
            .filter(|&side| Cause::is_other_size(side) && rows.len().is_multiple_of(side));
        if let Some(side) = side {
            let grids = rows.chunks(side).map(|grid| grid[0].line.invalid(Cause::Size(side)));
            self.found.extend(grids.map(Found::from));
        } else if all.len() == 9 && self.by_period(all, true) || self.by_period(rows, true) {
        } else if pieces(rows).count() > 1 && pieces(rows).all(|piece| piece.len() >= 4) {
            pieces(rows).for_each(|piece| self.remainder(piece));
        } else if rows.iter().all(is_short_line) {
            self.found.extend(rows.iter().map(|row| find::damage(row.line)));
        } else {
            // A stack of blocks has an empty row after each.
            let height = if rows.iter().filter(|row| row.is_empty()).count() > rows.len() / 11 {
                10
            } else {
                9
            };
            let count = ((rows.len() + 5) / height).max(1);
            let cause = match rows.len() {
                9 if has_repeat(rows) => Cause::RowCount(all.len().min(10)),
                9 if widest(rows).has_blank() => {
                    Cause::Expected("nine rows without an empty line among them")
                }
                9 => Cause::UnclearEdges(8, "column"),
                found @ ..9 if all.len() >= 9 => Cause::UnclearEdges(found, "row"),
                found if count == 1 => Cause::RowCount(found),
                found => Cause::RunTogether(found),
            };
            let invalid = rows[rows.len() - 1].line.invalid(cause);
            let starts = rows.iter().step_by(height).take(count);
            self.found.extend(starts.map(|row| Found::new(row.line.number, Err(invalid.clone()))));
        }
    }

    fn push(&mut self, block: &[Row<'_>; 9], mut boards: Vec<Result<Board, Invalid>>) {
        let Row { line, kind, gap } = block[0];
        let is_header = kind == Kind::Labels || kind == Kind::Empty && block[1].gap.has_rule();
        let is_hopeless = |grid| !cell::is_full(&grid) && ninefold::count(&grid, 1) == 0;
        if is_header
            && self.format.is_none()
            && boards[0].as_ref().is_ok_and(|it| is_hopeless(it.givens()))
        {
            // Labels are spaced out and stand outside any border, unlike the rows that we write.
            match line.text.trim().len() > 16 && !gap.has_rule() {
                true => boards = vec![Err(line.invalid(Cause::Labels))],
                false => self.warnings.push(line.invalid(Cause::Labels)),
            }
        }
        let found = boards.into_iter().map(|board| Found::new(line.number, board));
        if found.len() == 1 {
            return self.found.extend(found);
        }
        let side_by_side: Vec<Named> = found.map(Named::from).collect();
        let roles = choose::in_sequence(&side_by_side);
        self.found.extend(choose::combine(side_by_side, &roles));
    }
}

/// A place near the end at which a grid starts, for cutting a stack that has grown too tall.
pub fn last_start(rows: &[Row<'_>]) -> usize {
    let near_end = (9..rows.len().saturating_sub(8)).rev().take(40);
    let by_period = near_end.clone().find_map(|end| Some(even_layout(&rows[..end])?.last()?[0]));
    let by_content = near_end.clone().find(|&at| is_proper_at(rows, at, Gap::NONE));
    let start = by_content.or(by_period).filter(|&start| start > 0);
    start.unwrap_or(if rows.len() < 9 { rows.len() } else { rows.len() / 9 * 9 })
}

/// Whether the rows end with a grid that no further row would change. If `is_stacked`, an empty row
/// at its edge may well be the one between two blocks.
pub fn ends_with_grid(rows: &[Row<'_>], is_stacked: bool) -> bool {
    let rows = settled(rows);
    let Some(block) = rows.last_chunk::<9>().filter(|block| is_regular(block)) else {
        return false;
    };
    let is_sure = match block.iter().all(|row| row.kind == Kind::Cells) {
        true => !Cause::is_other_size(row::width(&block[0].line.text)),
        false if is_stacked && (block[0].is_empty() || block[8].is_empty()) => false,
        false => are_proper(&read(block, None)),
    };
    let is_last = |found: &Found| {
        let is_whole =
            |it: &Invalid| !matches!(it.cause, Cause::RowCount(_) | Cause::RunTogether(_));
        found.line == block[0].line.number && found.board.as_ref().err().is_none_or(is_whole)
    };
    is_sure && Divider::new(&rows, None, is_stacked).found.last().is_some_and(is_last)
}

/// The rows, once their neighbours have told what they can about the doubtful ones.
fn settled<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let mut rows = rows.to_vec();
    // No grid has three captions running, or nine rules. They are its rows.
    for run in rows.chunk_by_mut(|row, next| row.kind == next.kind && next.gap == Gap::NONE) {
        if run[0].is_caption() && run.len() >= 3
            || matches!(run[0].kind, Kind::Filler(_)) && run.len() == 9
        {
            run.iter_mut().for_each(|row| row.kind = Kind::Cells);
        }
    }
    let solid = rows.iter().filter(|row| row.kind == Kind::Cells).take(9).map(|it| &it.line.text);
    let cells: Vec<&str> = solid.flat_map(|text| row::cells(row::content(text))).collect();
    let writes_blanks = cells.iter().all(|text| !row::is_empty(text))
        && cells.iter().any(|text| cell::field(text) == Some(0));
    // A row of blanks is written with the grid's own blank.
    without(&rows, |row| match row.kind {
        Kind::Filler(mark) => !cells.iter().any(|text| text.starts_with(mark)),
        Kind::Empty => writes_blanks && rows.len() != 9,
        _ => false,
    })
}

/// The other rows. Each that goes widens the gap that it stood in.
fn without<'a>(rows: &[Row<'a>], goes: impl Fn(&Row<'a>) -> bool) -> Vec<Row<'a>> {
    let (mut gap, mut kept) = (Gap::NONE, Vec::with_capacity(rows.len()));
    for row in rows {
        gap = gap.and(row.gap);
        match row.kind {
            _ if !goes(row) => kept.push(Row { gap: std::mem::take(&mut gap), ..*row }),
            Kind::Filler(_) => gap = gap.and(Gap::RULE),
            _ => gap = gap.and(Gap::BLANK),
        }
    }
    kept
}

/// The one even layout of the rows. Empty rows and captions may lie between its blocks or in them.
fn even_layout(rows: &[Row<'_>]) -> Option<period::Layout> {
    let block = |places: &[usize; 9]| places.map(|at| rows[at]);
    let is_cells: Vec<bool> = rows.iter().map(|row| row.kind == Kind::Cells).collect();
    let mut layouts = period::layouts(&is_cells);
    layouts.retain(|layout| layout.iter().all(|places| is_regular(&block(places))));
    if layouts.len() < 2 {
        return layouts.pop();
    }
    if let Some(layout) = period::most_proper(&layouts, |it| are_proper(&read(&block(it), None))) {
        return Some(layout.clone());
    }
    // Failing that, a grid has no more captions in it than it needs, and no empty edge.
    let has_edges =
        |places: &[usize; 9]| !rows[places[0]].is_empty() && !rows[places[8]].is_empty();
    layouts.retain(|layout| layout.iter().all(has_edges));
    if layouts.len() > 1 {
        layouts.retain(|layout| layout.iter().all(|places| !rows[places[0]].is_caption()));
    }
    layouts.pop().filter(|_| layouts.is_empty())
}

/// Whether the nine rows from this one are a proper puzzle. `widest` is a gap that parts grids.
fn is_proper_at(rows: &[Row<'_>], at: usize, widest: Gap) -> bool {
    let Some(block) = rows.get(at..).and_then(<[_]>::first_chunk::<9>) else { return false };
    let is_edge = |at: usize| at == 0 || rows.get(at).is_none_or(|row| row.gap == widest);
    // Where empty rows part the blocks, one that is taken as a row must leave another to do that.
    let (above, below) = (rows[..at].last(), rows.get(at + 9));
    let is_parted = |outer: Option<&Row<'_>>| outer.is_some_and(Row::is_empty);
    let is_touching = |outer: Option<&Row<'_>>| outer.is_some_and(|row| !row.is_empty());
    let takes_spacer = block[0].is_empty() && is_touching(above) && is_parted(below)
        || block[8].is_empty() && is_touching(below) && is_parted(above);
    (is_regular(block) || is_edge(at) && is_edge(at + 9))
        && !takes_spacer
        && are_proper(&read(block, None))
}

fn read(block: &[Row<'_>; 9], format: Option<InputFormat>) -> Vec<Result<Board, Invalid>> {
    block::read(block.map(|row| row.line), format)
}

fn are_proper(boards: &[Result<Board, Invalid>]) -> bool {
    boards.iter().all(|board| board.as_ref().is_ok_and(block::is_proper))
}

fn have_no_clash(boards: &[Result<Board, Invalid>]) -> bool {
    boards.iter().all(|board| board.as_ref().is_ok_and(|board| !board.givens().has_clash()))
}

/// Whether a block below other lines has an empty edge and no solution, as it would if the margin
/// were taken for part of it.
fn may_be_astray(block: &[Row<'_>; 9], boards: &[Result<Board, Invalid>]) -> bool {
    let [Ok(Board::Position(game))] = boards else { return false };
    let edges = [(0, 1), (72, 1), (0, 9), (8, 9)];
    let is_blank = |&(first, step): &(usize, usize)| {
        (0..9).all(|at| game.givens.values()[first + at * step] == 0)
    };
    let has_empty_cell = || row::cells(&block[4].line.text).iter().any(|text| row::is_empty(text));
    block[0].line.number > 1
        && edges.iter().any(is_blank)
        && has_empty_cell()
        && ninefold::count(&game.givens, 1) == 0
}

fn has_repeat(rows: &[Row<'_>]) -> bool {
    rows.windows(2).any(|pair| !pair[0].is_empty() && pair[0].line.text == pair[1].line.text)
}

fn is_regular(block: &[Row<'_>; 9]) -> bool {
    gap::are_regular(block.map(|row| row.gap))
}

/// The widest gap between these rows.
fn widest(rows: &[Row<'_>]) -> Gap {
    rows.iter().skip(1).map(|row| row.gap).max().unwrap_or_default()
}

fn pieces<'a, 'b>(rows: &'a [Row<'b>]) -> impl Iterator<Item = &'a [Row<'b>]> + Clone {
    let widest = widest(rows);
    rows.chunk_by(move |_, next| next.gap < widest || widest == Gap::NONE)
}
