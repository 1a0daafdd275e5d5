//! One row of a table, and the grids in its fields.

use std::ops::Range;

use crate::read::{CELL_BREAK, Fields, Found, Line, cell, puzzle, span};

pub struct Row {
    pub line: Line,
    pub fields: Fields,
    /// The folded text of each field.
    pub texts: Vec<String>,
}

impl Row {
    pub fn new(line: &Line, delimiter: u8) -> Self {
        let fields = Fields::new(line.bytes(), delimiter);
        let texts = fields.iter().map(|field| Line::new(0, field).text).collect();
        Self { line: line.clone(), fields, texts }
    }

    pub fn width(&self) -> usize {
        self.texts.len()
    }

    pub fn text(&self, column: usize) -> &str {
        self.texts.get(column).map_or("", |text| text.trim())
    }

    pub fn has_puzzle(&self) -> bool {
        self.texts.iter().any(|text| puzzle::is_meant(text))
    }

    /// Whether these columns are meant as a grid: one that holds it, or one for each cell.
    pub fn has_grid_in(&self, columns: &Range<usize>) -> bool {
        match columns.len() {
            1 => puzzle::is_meant(self.text(columns.start)),
            _ => columns.clone().filter(|&at| cell::field(self.text(at)) > Some(0)).count() > 8,
        }
    }

    /// The grid in these columns, or why they hold none.
    pub fn read(&self, columns: &Range<usize>) -> Found {
        let board = if columns.len() == 1 {
            let text = self.text(columns.start);
            puzzle::read(text).map_err(|(part, cause)| {
                let place = self.place(columns.start);
                let part = span(text, part).and_then(|part| place.get(part));
                (part.unwrap_or(place), cause)
            })
        } else {
            let grid = cell::grid(columns.clone().map(|column| self.text(column)));
            let fault = |stray: (ninefold::Cell, _)| {
                (self.place(columns.start + stray.0.index()), cell::stray(stray).1)
            };
            grid.map(Into::into).map_err(fault)
        };
        Found::new(self.line.number, board.map_err(|fault| self.line.invalid_at(fault)))
    }

    /// Where a field is in the line. Quotes may have moved it on from where its length puts it.
    pub fn place(&self, column: usize) -> &str {
        let (line, text) = (&self.line.text, self.text(column));
        let before: usize = self.texts.iter().take(column).map(|text| text.len() + 1).sum();
        let rest = line.get(before..).unwrap_or(line);
        rest.find(text).map_or(rest.trim_matches(CELL_BREAK), |at| &rest[at..at + text.len()])
    }
}
