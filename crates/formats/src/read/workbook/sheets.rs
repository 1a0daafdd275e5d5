//! The cells of a workbook, within the limit of size.

use std::io;

/// The most bytes that a workbook may unpack to, as XML or as cells.
pub const UNPACKED_LIMIT: usize = 256 << 20;
/// The most bytes in a row, which has room for a puzzle in each of a spreadsheet's 16,384 columns.
const ROW_LIMIT: usize = 2 << 20;

/// A cell's row and column, from 0, and its text.
pub type Filled = ((u32, u32), String);

/// The sheets by name, with only the cells that are filled: two cells far apart span billions.
#[derive(Default)]
pub struct Workbook {
    pub sheets: Vec<(String, Vec<Filled>)>,
    size: usize,
}

impl Workbook {
    pub fn add_sheet(&mut self, name: String) -> io::Result<()> {
        self.size += name.len() + size_of::<(String, Vec<Filled>)>();
        self.sheets.push((name, Vec::new()));
        check_size(self.size)
    }

    /// Fills a cell of the last sheet.
    pub fn fill(&mut self, place: (u32, u32), text: &str) -> io::Result<()> {
        if place.1 >= 1 << 16 && !text.is_empty() {
            return Err(io::Error::other("the workbook has more columns than any spreadsheet"));
        }
        check_row(text.len())?;
        if let Some((_, cells)) = self.sheets.last_mut().filter(|_| !text.is_empty()) {
            // A short string takes more room than its bytes.
            self.size += text.len().max(32) + size_of::<Filled>();
            cells.push((place, text.into()));
        }
        check_size(self.size)
    }
}

pub fn check_size(size: usize) -> io::Result<()> {
    let limit = UNPACKED_LIMIT >> 20;
    let excess =
        || format!("the workbook unpacks to more than the limit of {limit} MiB; save it as CSV");
    if size <= UNPACKED_LIMIT { Ok(()) } else { Err(io::Error::other(excess())) }
}

pub fn check_row(size: usize) -> io::Result<()> {
    let excess = || format!("a row is longer than the limit of {} MiB", ROW_LIMIT >> 20);
    if size <= ROW_LIMIT { Ok(()) } else { Err(io::Error::other(excess())) }
}

/// A number as a spreadsheet shows it, so that a rounded puzzle does not pass for 81 digits.
pub fn number(value: f64) -> String {
    if value.abs() < 1e30 { value.to_string() } else { format!("{value:E}").replace('E', "E+") }
}
