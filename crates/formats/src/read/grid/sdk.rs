//! The sections of a `.sdk` file: `[Puzzle]`, `[State]`, `[PencilMarks]` and `[Colours]`.
//!
//! A file without sections is a bare grid under comments, and needs nothing of its own.

use ninefold::{Candidates, Grid, Position};

use super::{block, row::Cells};
use crate::read::{Cause, Form, Found, Invalid, Ledger, Line, Shape, cell, shape};

/// Far past nine rows, a section is damaged whatever follows.
const MOST_ROWS: usize = 30;

/// The rows of each section so far.
#[derive(Default)]
pub struct Sections {
    rows: [Vec<Line>; 5],
    current: usize,
}

impl Form for Sections {
    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> bool {
        let has_rows = self.rows.iter().any(|rows| !rows.is_empty());
        let rows = &mut self.rows[self.current];
        // After nine rows and a gap, a row starts another grid.
        let follows =
            rows.len() < MOST_ROWS && rows.last().is_some_and(|it| it.number + 1 == line.number);
        // A row of many marks is as long as a puzzle.
        let may_be_long = rows.len() < 9 && (self.current == 2 || !rows.is_empty());
        match shape::of(line, &ledger.options) {
            Shape::Section(section) if section > 0 || !has_rows => self.current = section,
            Shape::Blank | Shape::Comment | Shape::Rule => {}
            Shape::Row(_) | Shape::PartOfSukaku if rows.len() < 9 || follows => {
                rows.push(line.clone())
            }
            Shape::Puzzles(_) if may_be_long => rows.push(line.clone()),
            _ => return false,
        }
        true
    }

    fn finish(&mut self, ledger: &mut Ledger) {
        if let Some(first) = self.rows[..3].iter().flatten().next() {
            ledger.put(Found::new(first.number, self.position(first).map(Into::into)));
        }
    }
}

impl Sections {
    fn position(&self, first: &Line) -> Result<Position, Invalid> {
        let [puzzle, state, notes, ..] = &self.rows;
        let mut position = Position::from(grid(nine(puzzle, first)?)?);
        if !state.is_empty() {
            position.entries = grid(nine(state, first)?)?;
        }
        for (cell, given) in position.givens.digits() {
            if position.entries.get(cell).is_some_and(|entry| entry != given) {
                return Err(state[cell.row()].invalid(Cause::ChangedGiven(cell)));
            }
        }
        if !notes.is_empty() {
            position.marks = Some(pencil_marks(nine(notes, first)?)?);
        }
        Ok(position.tidied())
    }
}

fn nine<'a>(rows: &'a [Line], first: &Line) -> Result<[&'a Line; 9], Invalid> {
    let miscounted = |_| rows.last().unwrap_or(first).invalid(Cause::RowCount(rows.len()));
    <&[Line; 9]>::try_from(rows).map(<[_; 9]>::each_ref).map_err(miscounted)
}

fn grid(rows: [&Line; 9]) -> Result<Grid, Invalid> {
    match &block::read(rows, None)[..] {
        [only] => only.clone().map(|board| board.givens()),
        _ => Err(rows[0].invalid(Cause::Expected("a row of nine cells"))),
    }
}

fn pencil_marks(rows: [&Line; 9]) -> Result<Candidates, Invalid> {
    let cells: Cells<'_> = rows.map(|row| row.text.split(',').map(str::trim).collect()).into();
    let marks = block::candidates(rows, &cells, cell::marks)?;
    Ok(Candidates::from_fn(|cell| marks[cell.index()]))
}
