//! Divides rows into grids, so that a grid with a row too few or too many spoils no neighbour.
//!
//! Nine rows become a grid only if something vouches for them. The layout comes first: an even
//! spacing of all the rows, or else their widest gaps. Where that fails, the content decides, for
//! nine rows taken from two grids all but never have exactly one solution. The rest is damage.

use super::gap::{Gap, Row, has_repeat, is_regular, pieces, regular_at, settled, widest};
use super::{block, period, row};
use crate::read::{Cause, Found, Invalid, RowKind, cell, choose, line::find};
use crate::{Board, InputFormat};

/// Nine rows, and the puzzles that they would be.
struct Block<'a> {
    rows: [&'a Row; 9],
    boards: block::Boards,
}

impl Block<'_> {
    fn is_proper(&self) -> bool {
        self.boards.iter().all(|board| board.as_ref().is_ok_and(block::is_proper))
    }

    fn has_no_clash(&self) -> bool {
        self.boards.iter().all(|board| board.as_ref().is_ok_and(|it| !it.givens().has_clash()))
    }

    /// An empty row at an edge may be padding, and stand in for a lost row.
    fn has_edges(&self) -> bool {
        !self.rows[0].is_empty() && !self.rows[8].is_empty()
    }

    /// Whether a sheet's margin may have been taken for a row or a column of it: it lies below other
    /// rows, has an empty edge, and has no solution.
    fn may_be_shifted(&self) -> bool {
        let [Ok(Board::Position(game))] = &self.boards[..] else { return false };
        let (middle, values) = (&self.rows[4].line.text, game.givens.values());
        let is_blank =
            |(first, step): (usize, usize)| (0..9).all(|at| values[first + at * step] == 0);
        let is_sheet =
            || !middle.contains('|') && row::cells(middle).into_iter().take(9).any(cell::is_empty);
        self.rows[0].line.number > 1
            && self.rows[0].gap == Gap::NONE
            && [(0, 1), (72, 1), (0, 9), (8, 9)].into_iter().any(is_blank)
            && is_sheet()
            && ninefold::count(&game.givens, 1) == 0
    }
}

#[derive(Default)]
pub struct Divider {
    pub format: Option<InputFormat>,
    /// Whether the rows go on from some that have been handed over, with no gap between.
    pub is_stacked: bool,
    pub found: Vec<Found>,
    pub warnings: Vec<Invalid>,
}

impl Divider {
    pub fn divide(&mut self, rows: &[Row]) {
        let nine = regular_at(rows, 0).filter(|_| rows.len() == 9);
        // Nine rows that write out their blanks leave nothing to decide.
        match nine.and_then(|rows| block::plain(rows.map(|row| &row.line))) {
            Some(grid) => self.found.push(Found::new(rows[0].line.number, Ok(grid.into()))),
            None if rows.iter().all(|row| row.kind == RowKind::Cells) => self.by_layout(rows),
            None => self.by_layout(&settled(rows)),
        }
    }

    /// Whether the rows end with a grid that no further row would change.
    pub fn ends_with_grid(mut self, rows: &[Row]) -> bool {
        let rows = settled(rows);
        let Some(last) = regular_at(&rows, rows.len().saturating_sub(9)) else { return false };
        let last = self.read(last);
        let is_sure = match last.rows.iter().all(|row| row.kind == RowKind::Cells) {
            true => !Cause::is_other_size(row::width(&last.rows[0].line.text)),
            false => (last.has_edges() || !self.is_stacked) && last.is_proper(),
        };
        self.divide(&rows);
        let is_last =
            |it: &Found| it.line == last.rows[0].line.number && last.boards.contains(&it.board);
        is_sure && self.found.last().is_some_and(is_last)
    }

    /// A place near the end at which a grid starts, for cutting a stack that has grown too tall.
    pub fn last_start(&self, rows: &[Row]) -> usize {
        let mut near_end = (9..rows.len().saturating_sub(8)).rev().take(40);
        let by_content = near_end.clone().find(|&at| self.proper_at(rows, at, Gap::NONE).is_some());
        let by_period = || near_end.find_map(|end| Some(self.layout(&rows[..end])?.last()?[0]));
        let whole = if rows.len() < 9 { rows.len() } else { rows.len() / 9 * 9 };
        by_content.or_else(by_period).filter(|&start| start > 0).unwrap_or(whole)
    }

    fn by_layout(&mut self, rows: &[Row]) {
        if let Some(blocks) = self.evenly_spaced(rows) {
            return blocks.into_iter().for_each(|block| self.push(block));
        } else if widest(rows) == Gap::NONE || pieces(rows).all(|piece| piece.len() < 9) {
            return self.by_content(rows);
        }
        // Short pieces may be bands, so those in a row stay together.
        let (pieces, mut rest): (Vec<usize>, _) = (pieces(rows).map(<[_]>::len).collect(), rows);
        for run in pieces.chunk_by(|&a, &b| a < 9 && b < 9) {
            self.by_layout(rest.split_off(..run.iter().sum()).unwrap_or_default());
        }
    }

    /// The grids, if the rows are nothing but evenly spaced ones.
    fn evenly_spaced<'a>(&self, rows: &'a [Row]) -> Option<Vec<Block<'a>>> {
        let layout = self.layout(rows)?;
        let blocks: Vec<Block<'_>> =
            layout.iter().map(|it| self.read(it.map(|at| &rows[at]))).collect();
        let (count, has_spare_rows) = (blocks.len(), rows.len() > 9 * blocks.len());
        let do_touch = layout.windows(2).any(|pair| pair[0][8] + 1 == pair[1][0]);
        let is_numbered =
            has_spare_rows && blocks.iter().all(|it| it.rows[0].kind == RowKind::Number);
        let is_vouched_for = |(at, block): (usize, &Block<'_>)| {
            let is_inner = !do_touch && at > 0 && at + 1 < count;
            let is_exact = || {
                !has_spare_rows
                    && !self.is_stacked
                    && (count == 1 || !blocks.iter().any(Block::is_proper))
            };
            // A grid's number may stand in for a row that it has lost. A clash may mean that a short
            // grid and a long one make up for each other.
            ((block.has_edges() || is_inner) && !is_numbered || block.is_proper() || is_exact())
                && (!do_touch || block.has_no_clash())
                && !(has_spare_rows && has_repeat(block.rows)
                    || count == 1 && block.may_be_shifted())
        };
        blocks.iter().enumerate().all(is_vouched_for).then_some(blocks)
    }

    /// The same where a row may have been lost. Even spacing is then not enough: a grid with an empty
    /// first or last row must also have exactly one solution.
    fn unbroken<'a>(&self, rows: &'a [Row]) -> Option<Vec<Block<'a>>> {
        let blocks = self.layout(rows)?.into_iter().map(|it| self.read(it.map(|at| &rows[at])));
        let is_whole = |it: &Block<'_>| {
            let has_edges = it.has_edges() && it.rows[0].kind != RowKind::Number;
            (has_edges || it.is_proper()) && !has_repeat(it.rows) && !it.may_be_shifted()
        };
        blocks.map(|block| Some(block).filter(is_whole)).collect()
    }

    /// The one even layout of the rows. Empty rows and captions may lie between its blocks or in them.
    fn layout(&self, rows: &[Row]) -> Option<period::Layout> {
        let is_cells: Vec<bool> = rows.iter().map(|row| row.kind == RowKind::Cells).collect();
        let nine = |places: &[usize; 9]| places.map(|at| &rows[at]);
        let mut layouts = period::layouts(&is_cells);
        layouts.retain(|layout| layout.iter().all(|places| is_regular(nine(places))));
        let is_proper = |places: &_| self.read(nine(places)).is_proper();
        if layouts.len() > 1
            && let Some(layout) = period::most_proper(&layouts, is_proper)
        {
            return Some(layout.clone());
        }
        // Failing that, a grid has no empty edge, and no more captions in it than it needs.
        if layouts.len() > 1 {
            layouts
                .retain(|it| it.iter().map(nine).all(|it| !it[0].is_empty() && !it[8].is_empty()));
        }
        if layouts.len() > 1 {
            layouts.retain(|layout| layout.iter().all(|places| !rows[places[0]].is_caption()));
        }
        layouts.pop().filter(|_| layouts.is_empty())
    }

    fn by_content(&mut self, rows: &[Row]) {
        // One grid with a stray empty line or row in it.
        let (is_nine, widest) = (rows.len() == 9, widest(rows));
        let written: Vec<&Row> = rows.iter().filter(|row| is_nine || !row.is_empty()).collect();
        if let Ok(block) = written.try_into().map(|rows| self.read(rows))
            && block.has_edges()
            && !block.may_be_shifted()
            && (block.has_no_clash() || is_nine && (widest.blanks == 0 || block.boards[0].is_err()))
        {
            return self.push(block);
        }
        let mut at = 0;
        while at < rows.len() {
            let is_start = |at: usize| self.proper_at(rows, at, widest).is_some();
            // A grid with one row to spare has ten, and there is no telling which is wrong. A row
            // that the next grid repeats is that grid's.
            let has_spare_row = || match &rows[at + 9..] {
                [spare, ..] if spare.kind != RowKind::Cells => false,
                [_, rest @ ..] if rest.iter().all(Row::is_empty) => true,
                [spare, next, ..] => {
                    !is_start(at + 9) && is_start(at + 10) && spare.line.text != next.line.text
                }
                _ => false,
            };
            if let Some(block) = self.proper_at(rows, at, widest).filter(|_| !has_spare_row()) {
                self.push(block);
                at += 9;
                continue;
            }
            // Find where the next proper puzzle starts. Try the lengths nearest to whole grids first,
            // since the bands of two grids with one solution can make a proper puzzle too.
            let near = |whole: usize| {
                [0, -1, 1, -2, 2, -3, 3, -4, 4].map(|it| whole.saturating_add_signed(it))
            };
            let spacers =
                rows[at..].iter().take(8).take_while(|row| row.kind != RowKind::Cells).count();
            let far = (18..rows.len() - at + 5).step_by(9).flat_map(near);
            let mut ends = (1..=spacers).chain(near(9)).chain(2..5).chain(far).map(|it| at + it);
            let end = ends.find(|&end| is_start(end)).unwrap_or(rows.len());
            self.remainder(&rows[at..end]);
            at = end;
        }
    }

    /// The nine rows from this one, if they are a proper puzzle. `widest` is a gap that parts grids.
    fn proper_at<'a>(&self, rows: &'a [Row], at: usize, widest: Gap) -> Option<Block<'a>> {
        let nine = rows.get(at..)?.first_chunk::<9>()?.each_ref();
        let is_edge = |at: usize| at == 0 || rows.get(at).is_none_or(|row| row.gap == widest);
        // Where empty rows part the blocks, one that is taken as a row must leave another to do that.
        let [above, below] = [rows[..at].last(), rows.get(at + 9)].map(|it| it.map(Row::is_empty));
        let takes_spacer = nine[0].is_empty() && (above, below) == (Some(false), Some(true))
            || nine[8].is_empty() && (above, below) == (Some(true), Some(false));
        let fits = !takes_spacer && (is_regular(nine) || is_edge(at) && is_edge(at + 9));
        fits.then(|| self.read(nine)).filter(Block::is_proper)
    }

    /// Takes rows that hold no proper puzzle. They become as many records, mostly damaged ones, as
    /// they seem to have been meant as.
    fn remainder(&mut self, all: &[Row]) {
        let Some(first) = all.iter().position(|row| !row.is_empty()) else { return };
        let rows = &all[first..=all.iter().rposition(|row| !row.is_empty()).unwrap_or(first)];
        let widths = rows.iter().map(|row| row::width(&row.line.text));
        let side = row::majority(widths.clone()).filter(|&side| Cause::is_other_size(side));
        let is_bare =
            |it: &Row| row::delimiter(&it.line.text).is_none() && !it.line.text.contains('|');
        let with_edges = || self.unbroken(all).filter(|_| all.len() == 9);
        if rows.iter().all(Row::is_caption) {
            // They are headings.
        } else if let Some(side) = side.filter(|&side| rows.len().is_multiple_of(side)) {
            let grids = rows.chunks(side).map(|grid| grid[0].line.invalid(Cause::Size(side)));
            self.found.extend(grids.map(Found::from));
        } else if let Some(blocks) = with_edges().or_else(|| self.unbroken(rows)) {
            blocks.into_iter().for_each(|block| self.push(block));
        } else if pieces(rows).count() > 1 && pieces(rows).all(|piece| piece.len() >= 4) {
            pieces(rows).for_each(|piece| self.remainder(piece));
        } else if rows.iter().all(is_bare) && !widths.clone().any(|it| (8..=11).contains(&it)) {
            self.found.extend(rows.iter().map(|row| find::damage(&row.line)));
        } else {
            // A stack of blocks has an empty row after each.
            let empty = rows.iter().filter(|row| row.is_empty()).count();
            let height = if empty > rows.len() / 11 { 10 } else { 9 };
            let count = ((rows.len() + 5) / height).max(1);
            let cause = match rows.len() {
                9 if has_repeat(rows) => Cause::RowCount(all.len().min(10)),
                9 if widest(rows).blanks > 0 => Cause::Expected("nine rows with no empty line"),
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

    fn read<'a>(&self, rows: [&'a Row; 9]) -> Block<'a> {
        Block { rows, boards: block::read(rows.map(|row| &row.line), self.format) }
    }

    fn push(&mut self, Block { rows, mut boards }: Block<'_>) {
        let Row { line, kind, gap } = rows[0];
        let is_header =
            *kind == RowKind::Labels || *kind == RowKind::Empty && rows[1].gap.has_rule();
        let doubtful = boards[0].as_ref().ok().filter(|_| is_header && self.format.is_none());
        let open = doubtful.map(Board::givens).filter(|grid| !cell::is_full(grid));
        match open.map(|grid| ninefold::count(&grid, 2)) {
            // Labels are spaced out and stand outside any border, unlike the rows that we write.
            Some(0) if line.text.trim().len() > 16 && !gap.has_rule() => {
                boards = vec![Err(line.invalid(Cause::Labels))];
            }
            Some(0) => self.warnings.push(line.invalid(Cause::Labels)),
            Some(2) if *kind == RowKind::Empty => self.warnings.push(line.invalid(Cause::Labels)),
            _ => {}
        }
        let side_by_side = boards.into_iter().map(|board| Found::new(line.number, board));
        self.found.extend(choose::in_sequence(side_by_side.collect()));
    }
}
