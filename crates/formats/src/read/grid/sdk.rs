//! The sections of a `.sdk` file: `[Puzzle]`, `[State]`, `[PencilMarks]` and `[Colours]`.
//!
//! A file without sections is a bare grid under comments, and needs nothing of its own.

use ninefold::{Candidates, Cell, Grid, Position};

use super::{block, row::Cells};
use crate::read::{Cause, Form, Found, Invalid, Ledger, Line, Shape, Taken, cell, shape::SECTIONS};

/// Far past nine rows, a section is damaged whatever follows.
const MOST_ROWS: usize = 30;

/// The rows of each section so far.
#[derive(Default)]
pub struct Sections {
    rows: [Vec<Line>; SECTIONS.len()],
    current: usize,
}

impl Form for Sections {
    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> Taken {
        let has_rows = self.rows.iter().any(|rows| !rows.is_empty());
        let rows = &mut self.rows[self.current];
        // After nine rows and a gap, a row starts another grid.
        let follows = rows.last().is_some_and(|last| last.number + 1 == line.number);
        match Shape::of(line, &ledger.options) {
            Shape::Section(0) if has_rows => return Ok(false),
            Shape::Section(section) => self.current = section,
            Shape::Blank | Shape::Comment | Shape::Rule => {}
            Shape::Row(_) if rows.len() < 9 || follows && rows.len() < MOST_ROWS => {
                rows.push(line.clone());
            }
            // A row of many marks is as long as a puzzle.
            Shape::Puzzles(_)
                if (1..9).contains(&rows.len()) || self.current == 2 && rows.is_empty() =>
            {
                rows.push(line.clone());
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn finish(&mut self, ledger: &mut Ledger) -> Result<(), Invalid> {
        let sections = std::mem::take(self);
        if let Some(first) = sections.rows[..3].iter().flatten().next() {
            ledger.put(Found::new(first.number, sections.position(first).map(Into::into)));
        }
        Ok(())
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
    block::check_width(rows, &cells, 9)?;
    let mut marks = Candidates::EMPTY;
    for (cell, &text) in Cell::all().zip(cells.iter().flatten()) {
        let stray = || rows[cell.row()].invalid_at((text, Cause::marks(cell, text)));
        marks[cell] = cell::marks(text).ok_or_else(stray)?;
    }
    Ok(marks)
}
