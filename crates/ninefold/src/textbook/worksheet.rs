//! The board that the search writes on, and the two ways to test a digit.

use crate::{Candidates, Cell, Digit, DigitSet, Grid};

/// How to test whether a digit fits a cell. Both ways make the same tries in the same order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Look along the cell's row, column and box: up to 27 cells a try.
    Scan,
    /// Keep three tables of the digits used in each row, column and box: three look-ups a try.
    #[default]
    Tables,
}

#[derive(Clone, Debug)]
pub(super) struct Worksheet {
    /// The givens, and the digits placed so far.
    pub grid: Grid,
    /// The cells to fill, in reading order. The search at depth `n` works on the `n`th.
    pub blanks: Vec<Cell>,
    /// The digits to try in each blank: all nine, unless the puzzle has pencil marks.
    pub choices: Candidates,
    /// Kept only by [`Method::Tables`].
    tables: Option<Tables>,
}

/// `rows[r][d]` says whether row `r` holds the digit of index `d`; likewise the other two.
#[derive(Clone, Debug, Default)]
struct Tables {
    rows: [[bool; 9]; 9],
    columns: [[bool; 9]; 9],
    boxes: [[bool; 9]; 9],
}

impl Worksheet {
    pub fn new(choices: Candidates, method: Method) -> Self {
        let givens = choices.singles();
        let tables = (method == Method::Tables).then(Tables::default);
        let blanks = (!givens.filled()).iter().collect();
        let mut sheet = Self { grid: Grid::EMPTY, blanks, choices, tables };
        givens.digits().for_each(|(cell, digit)| sheet.place(cell, digit));
        sheet
    }

    /// Whether the puzzle is unsolvable at sight. The search tests only the digits that it
    /// places, so without this check it would "solve" a board whose givens clash.
    pub fn is_hopeless(&self) -> bool {
        self.grid.has_clash() || Cell::all().any(|cell| self.choices[cell] == DigitSet::EMPTY)
    }

    /// Whether the cell's row, column and box all lack the digit.
    pub fn fits(&self, cell: Cell, digit: Digit) -> bool {
        match &self.tables {
            Some(tables) => !tables.used(cell, digit),
            None => self.scan(cell, digit).is_none(),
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
        if let Some(tables) = &mut self.tables {
            tables.set(cell, digit, true);
        }
    }

    pub fn undo(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, None);
        if let Some(tables) = &mut self.tables {
            tables.set(cell, digit, false);
        }
    }
}

impl Tables {
    fn used(&self, cell: Cell, digit: Digit) -> bool {
        self.rows[cell.row()][digit.index()]
            || self.columns[cell.column()][digit.index()]
            || self.boxes[cell.box_index()][digit.index()]
    }

    fn set(&mut self, cell: Cell, digit: Digit, used: bool) {
        self.rows[cell.row()][digit.index()] = used;
        self.columns[cell.column()][digit.index()] = used;
        self.boxes[cell.box_index()][digit.index()] = used;
    }
}
