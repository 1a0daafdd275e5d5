//! A record's row of CSV, to which an answer adds its fields.

use std::io;

use ninefold_formats::{CsvTable, Record};

/// The place for one row. An answer writes to it once.
pub struct CsvRow<'a> {
    pub(super) out: &'a mut Vec<u8>,
    pub(super) table: &'a CsvTable,
    pub(super) record: Record<'a>,
    /// The names of the answer's columns.
    pub(super) columns: &'a [&'a str],
    /// Once it is written, how many of the record's own fields had no column.
    pub(super) stray_fields: usize,
}

impl CsvRow<'_> {
    /// Writes the record's own fields, and then these.
    pub fn write(&mut self, fields: &[&str]) -> io::Result<()> {
        self.stray_fields = self.table.write_row(self.out, self.record, fields)?;
        Ok(())
    }

    /// Writes a word in the place of a result. It goes under `status` if there is such a column, and
    /// otherwise under the first.
    pub fn write_word(&mut self, word: &str) -> io::Result<()> {
        let place = self.columns.iter().position(|&name| name == "status").unwrap_or(0);
        let field = |index| if index == place { word } else { "" };
        self.write(&Vec::from_iter((0..self.columns.len()).map(field)))
    }
}
