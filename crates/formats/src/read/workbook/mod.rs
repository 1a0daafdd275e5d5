//! xlsx and ods workbooks. Each sheet is written out as CSV and read as text, so blocks and data
//! sets follow the same rules in both.

mod ods;
mod xlsx;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{Batch, Cause, DOCUMENT_LIMIT, Invalid, Options, ReadError, names, read_all};

/// The most bytes that a workbook may unpack to, as XML, as cells or as CSV.
const UNPACKED_LIMIT: usize = 256 << 20;

/// A cell's row and column, from 0, and its text.
type Filled = ((u32, u32), String);

/// The sheets by name, with only the cells that are filled: two cells far apart span billions.
#[derive(Default)]
struct Workbook {
    sheets: Vec<(String, Vec<Filled>)>,
    size: usize,
}

impl Workbook {
    fn open(bytes: &[u8]) -> io::Result<Self> {
        if bytes.len() > DOCUMENT_LIMIT {
            return Err(io::Error::other(Cause::LargeDocument));
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes))?;
        check_size(archive.decompressed_size().unwrap_or_default().try_into().unwrap_or(!0))?;
        match archive.by_name("content.xml") {
            Ok(content) => ods::read(content.take(UNPACKED_LIMIT as u64)),
            Err(_) => xlsx::read(bytes),
        }
    }

    fn add_sheet(&mut self, name: String) -> io::Result<()> {
        self.size += name.len() + size_of::<(String, Vec<Filled>)>();
        self.sheets.push((name, Vec::new()));
        check_size(self.size)
    }

    /// Fills a cell of the last sheet.
    fn fill(&mut self, place: (u32, u32), text: &str) -> io::Result<()> {
        if let Some((_, cells)) = self.sheets.last_mut().filter(|_| !text.is_empty()) {
            // A short string takes more room than its bytes.
            self.size += text.len().max(32) + size_of::<Filled>();
            cells.push((place, text.into()));
        }
        check_size(self.size)
    }
}

/// The records of each sheet that holds puzzles.
pub(super) fn read(input: impl Read, options: &Options) -> Result<Vec<Batch>, ReadError> {
    let mut bytes = Vec::new();
    input.take(DOCUMENT_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    let (mut batches, mut failure) = (Vec::new(), None::<Invalid>);
    for (name, mut cells) in Workbook::open(&bytes)?.sheets {
        if names::is_solution(&name) && !batches.is_empty() {
            continue;
        }
        cells.sort_by_key(|&(place, _)| place);
        match read_all(csv(&cells)?.as_bytes(), options) {
            Ok(batch) if is_meant(&batch, &cells) => batches.push(batch),
            Ok(_) => {}
            // Another sheet may have the column.
            Err(invalid)
                if matches!(invalid.cause, Cause::NoSuchColumn(_) | Cause::NoPuzzleColumn) =>
            {
                failure.get_or_insert(invalid);
            }
            Err(invalid) => return Err(invalid.into()),
        }
    }
    failure.filter(|_| batches.is_empty()).map_or(Ok(batches), |invalid| Err(invalid.into()))
}

fn check_size(size: usize) -> io::Result<()> {
    if size <= UNPACKED_LIMIT {
        return Ok(());
    }
    let limit = UNPACKED_LIMIT >> 20;
    Err(io::Error::other(format!(
        "the workbook unpacks to more than the limit of {limit} MiB; save it as CSV"
    )))
}

/// A number as a spreadsheet shows it, so that a rounded puzzle does not pass for 81 digits.
fn number(value: f64) -> String {
    if value.abs() < 1e30 { value.to_string() } else { format!("{value:E}").replace('E', "E+") }
}

/// Whether a sheet was meant to hold puzzles, and is not one of notes with a few numbers in it.
fn is_meant(batch: &Batch, cells: &[Filled]) -> bool {
    let digits =
        cells.iter().map(|(_, text)| text.matches(|mark: char| mark.is_ascii_digit()).count());
    let has_digits =
        digits.clone().filter(|&count| count == 1).count() >= 12 || digits.max() >= Some(9);
    !batch.is_empty() && (has_digits || batch.columns().is_some() || !batch.grids().is_empty())
}

/// The sheet as CSV, a line for each row. A sheet does not say where a block with an empty edge
/// ends, so a small one gets a margin for the block to be found in.
fn csv(cells: &[Filled]) -> io::Result<String> {
    let extent = |side: fn(&Filled) -> u32| {
        cells.iter().map(|it| side(it) as usize + 1).max().unwrap_or_default()
    };
    let (mut height, mut width) =
        (extent(|((row, _), _)| *row), extent(|((_, column), _)| *column));
    if width > 6
        && cells.iter().filter(|(_, text)| text.len() == 1).count() * 2 > cells.len()
        && cells.iter().all(|(_, text)| text.len() < 81)
    {
        (height, width) = (height + 9, width + 2);
    }
    check_size(height)?;
    let (mut csv, mut last_filled) = (String::new(), 0);
    let mut cells = cells.iter().peekable();
    for row in 0..height as u32 {
        // Far from any cell a row is in no block, and an empty line will do.
        let is_near = |&&((next, _), _): &&Filled| next - row <= 9;
        let width =
            if row - last_filled <= 9 || cells.peek().is_some_and(is_near) { width } else { 0 };
        check_size(csv.len() + width)?;
        for column in 0..width as u32 {
            csv.extend((column > 0).then_some(','));
            while let Some((_, text)) = cells.next_if(|&&(place, _)| place == (row, column)) {
                last_filled = row;
                match text.contains([',', '"', '\n', '\r']) {
                    true => csv += &format!("\"{}\"", text.replace('"', "\"\"")),
                    false => csv += text,
                }
            }
        }
        csv.push('\n');
    }
    Ok(csv)
}
