//! xlsx and ods workbooks. Each sheet is written out as CSV and read as text, so blocks and data
//! sets follow the same rules in both.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, Sheets, open_workbook_auto_from_rs};

use super::{Batch, Cause, DOCUMENT_LIMIT, Invalid, Options, ReadError, names, read_all};

/// The most bytes that a workbook may unpack to.
const UNPACKED_LIMIT: usize = 256 << 20;

/// A cell's row and column, from 0, and its text.
type Filled = ((u32, u32), String);

/// The records of each sheet that holds puzzles.
pub(super) fn read(input: impl Read, options: &Options) -> Result<Vec<Batch>, ReadError> {
    let mut bytes = Vec::new();
    input.take(DOCUMENT_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    check_size(&bytes)?;
    let mut workbook = open_workbook_auto_from_rs(Cursor::new(&bytes[..])).map_err(|_| {
        io::Error::other("this is no xlsx or ods workbook; unpack other archives first")
    })?;
    let (mut batches, mut failure) = (Vec::new(), None::<Invalid>);
    for name in workbook.sheet_names() {
        if names::is_solution(&name) && !batches.is_empty() {
            continue;
        }
        let cells = cells(&mut workbook, &name).map_err(io::Error::other)?;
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

fn too_large() -> io::Error {
    let limit = UNPACKED_LIMIT >> 20;
    io::Error::other(format!(
        "the workbook unpacks to more than the limit of {limit} MiB; save it as CSV"
    ))
}

fn check_size(bytes: &[u8]) -> io::Result<()> {
    if bytes.len() > DOCUMENT_LIMIT {
        return Err(io::Error::other(Cause::LargeDocument));
    }
    let archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let is_small = archive.decompressed_size().is_none_or(|size| size <= UNPACKED_LIMIT as u128);
    if is_small { Ok(()) } else { Err(too_large()) }
}

/// Whether a sheet was meant to hold puzzles, and is not one of notes with a few numbers in it.
fn is_meant(batch: &Batch, cells: &[Filled]) -> bool {
    let digits =
        cells.iter().map(|(_, text)| text.matches(|mark: char| mark.is_ascii_digit()).count());
    let has_digits =
        digits.clone().filter(|&count| count == 1).count() >= 12 || digits.max() >= Some(9);
    !batch.is_empty() && (has_digits || batch.columns().is_some() || !batch.grids().is_empty())
}

/// The cells that are not empty, in reading order.
fn cells(workbook: &mut Sheets<Cursor<&[u8]>>, name: &str) -> Result<Vec<Filled>, calamine::Error> {
    let (mut cells, mut size) = (Vec::new(), 0);
    let mut keep = |place, data: &Data| {
        let text = match data {
            Data::Float(number) if number.abs() >= 1e30 => format!("{number:E}").replace('E', "E+"),
            _ => data.to_string(),
        };
        size += text.len() + size_of::<Filled>();
        cells.extend((!text.is_empty()).then_some((place, text)));
        if size > UNPACKED_LIMIT { Err(too_large()) } else { Ok(()) }
    };
    // Cell by cell where that is possible, since two cells far apart span billions.
    if let Sheets::Xlsx(workbook) = workbook {
        let mut reader = match workbook.worksheet_cells_reader(name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(Vec::new()),
            reader => reader?,
        };
        while let Some(cell) = reader.next_cell()? {
            keep(cell.get_position(), &cell.get_value().clone().into())?;
        }
    } else {
        let range = workbook.worksheet_range(name)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            keep((top + row as u32, left + column as u32), data)?;
        }
    }
    cells.sort_by_key(|&(place, _)| place);
    Ok(cells)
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
    if height.saturating_mul(width) > UNPACKED_LIMIT {
        return Err(too_large());
    }
    let mut csv = String::new();
    let mut cells = cells.iter().peekable();
    for row in 0..height as u32 {
        for column in 0..width as u32 {
            csv.extend((column > 0).then_some(','));
            while let Some((_, text)) = cells.next_if(|&&(place, _)| place == (row, column)) {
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
