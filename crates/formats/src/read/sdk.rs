//! The sections of a `.sdk` file: `[Puzzle]`, `[State]`, `[PencilMarks]` and `[Colours]`.
//!
//! A file without sections is a bare grid under comments, and needs nothing of its own.

use ninefold::{Candidates, Cell, Position};

use super::{Cause, Found, Invalid, Line, cell, grid, marks};

const NAMES: [&str; 5] = ["puzzle", "state", "pencilmarks", "colours", "colors"];
/// Far past nine rows, a section is damaged whatever follows.
const MOST_ROWS: usize = 30;

/// The index of the section that this line opens. `[Puzzle]` is 0.
pub(super) fn section(text: &str) -> Option<usize> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))
}

/// The rows of each section so far.
#[derive(Default)]
pub(super) struct Sections {
    rows: [Vec<Line>; NAMES.len()],
    current: usize,
}

impl Sections {
    pub fn open(&mut self, section: usize) {
        self.current = section;
    }

    /// Whether a row belongs here. After nine rows and a gap, it starts another grid.
    pub fn takes(&self, row: &Line) -> bool {
        let rows = &self.rows[self.current];
        let follows = rows.last().is_some_and(|last| last.number + 1 == row.number);
        rows.len() < 9 || follows && rows.len() < MOST_ROWS
    }

    pub fn push(&mut self, row: Line) {
        self.rows[self.current].push(row);
    }

    pub fn finish(self) -> Option<Found> {
        let first = self.rows[..3].iter().flatten().next()?;
        Some(Found::new(first.number, self.position(first).map(Into::into)))
    }

    fn position(&self, first: &Line) -> Result<Position, Invalid> {
        let [puzzle, state, notes, ..] = &self.rows;
        let read = |rows: &[Line]| match rows.len() {
            9 => grid::read(&rows.iter().collect::<Vec<_>>(), None).map(|board| board.givens()),
            found => Err(rows.last().unwrap_or(first).invalid(Cause::RowCount(found))),
        };
        let mut position = Position::from(read(puzzle)?);
        if !state.is_empty() {
            position.entries = read(state)?;
        }
        for (cell, given) in position.givens.digits() {
            if position.entries.get(cell).is_some_and(|entry| entry != given) {
                return Err(state[cell.row()].invalid(Cause::ChangedGiven(cell)));
            }
        }
        if !notes.is_empty() {
            position.marks = Some(pencil_marks(notes)?);
        }
        Ok(marks::tidy(position))
    }
}

fn pencil_marks(rows: &[Line]) -> Result<Candidates, Invalid> {
    if let Some(last) = rows.last().filter(|_| rows.len() != 9) {
        return Err(last.invalid(Cause::RowCount(rows.len())));
    }
    let cells: Vec<Vec<&str>> =
        rows.iter().map(|row| row.text.split(',').map(str::trim).collect()).collect();
    let rows: Vec<&Line> = rows.iter().collect();
    let mut marks = Candidates::EMPTY;
    for (cell, (line, text)) in Cell::all().zip(grid::nine_wide(&rows, &cells)?) {
        let stray = || line.invalid_at(text, Cause::Marks { cell, found: text.into() });
        marks[cell] = cell::marks(text).ok_or_else(stray)?;
    }
    Ok(marks)
}
