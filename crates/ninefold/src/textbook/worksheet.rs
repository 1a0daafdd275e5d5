//! The board that the search writes on: how it picks a cell, and how it tests a digit.

use crate::{Candidates, Cell, CellSet, Digit, DigitSet, Grid};

/// How to search. The first two make the same tries in the same order, at different costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Look along the cell's row, column and box: up to 27 cells a try.
    Scan,
    /// Keep three tables of the digits used in each row, column and box: three look-ups a try.
    #[default]
    Tables,
    /// Use those tables to find the blank with the fewest candidates, the first in reading order if
    /// there are several, and try only its candidates.
    Fewest,
}

#[derive(Clone, Debug)]
pub(super) struct Worksheet {
    /// The givens, and the digits placed so far.
    pub grid: Grid,
    method: Method,
    blanks: CellSet,
    /// The digits that the puzzle allows in each blank: all nine, unless it has pencil marks.
    clues: Candidates,
    /// [`Method::Scan`] leaves them empty.
    tables: Tables,
}

/// The digits that each row, column and box holds.
#[derive(Clone, Debug, Default)]
struct Tables {
    rows: [DigitSet; 9],
    columns: [DigitSet; 9],
    boxes: [DigitSet; 9],
}

impl Worksheet {
    pub fn new(clues: Candidates, method: Method) -> Self {
        let (grid, blanks, tables) = (Grid::EMPTY, CellSet::ALL, Tables::default());
        let mut sheet = Self { grid, method, blanks, clues, tables };
        clues.singles().digits().for_each(|(cell, digit)| sheet.place(cell, digit));
        sheet
    }

    /// Whether the puzzle is unsolvable at sight. The search tests only the digits that it
    /// places, so without this check it would "solve" a board whose givens clash.
    pub fn is_hopeless(&self) -> bool {
        self.grid.has_clash() || Cell::all().any(|cell| self.clues[cell] == DigitSet::EMPTY)
    }

    /// The blank to fill next, unless the board is full.
    pub fn next_cell(&self) -> Option<Cell> {
        match self.method {
            Method::Fewest => self.blanks.iter().min_by_key(|&cell| self.choices(cell).len()),
            _ => self.blanks.first(),
        }
    }

    /// The digits to try in a blank.
    pub fn choices(&self, cell: Cell) -> DigitSet {
        match self.method {
            Method::Fewest => self.clues[cell] - self.tables.used(cell),
            _ => self.clues[cell],
        }
    }

    /// Whether the search knows that a blank has only one candidate, so that filling it is no guess.
    pub fn is_forced(&self, cell: Cell) -> bool {
        self.choices(cell).len() == 1
    }

    /// Whether the cell's row, column and box all lack the digit.
    pub fn fits(&self, cell: Cell, digit: Digit) -> bool {
        match self.method {
            Method::Scan => self.scan(cell, digit).is_none(),
            _ => !self.tables.used(cell).contains(digit),
        }
    }

    /// Looks along the cell's row, column and box for a cell that holds the digit.
    pub fn scan(&self, cell: Cell, digit: Digit) -> Option<Cell> {
        let (row, column) = (cell.row(), cell.column());
        let (top, left) = (row / 3 * 3, column / 3 * 3);
        for i in 0..9 {
            for (r, c) in [(row, i), (i, column), (top + i / 3, left + i % 3)] {
                if self.grid.values()[r * 9 + c] == digit.get() {
                    return Cell::at(r, c);
                }
            }
        }
        None
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, digit);
        self.blanks.remove(cell);
        if self.method != Method::Scan {
            self.tables.of(cell).into_iter().for_each(|used| used.insert(digit));
        }
    }

    pub fn undo(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, None);
        self.blanks.insert(cell);
        if self.method != Method::Scan {
            self.tables.of(cell).into_iter().for_each(|used| used.remove(digit));
        }
    }
}

impl Tables {
    fn used(&self, cell: Cell) -> DigitSet {
        self.rows[cell.row()] | self.columns[cell.column()] | self.boxes[cell.box_index()]
    }

    fn of(&mut self, cell: Cell) -> [&mut DigitSet; 3] {
        let Self { rows, columns, boxes } = self;
        [&mut rows[cell.row()], &mut columns[cell.column()], &mut boxes[cell.box_index()]]
    }
}
