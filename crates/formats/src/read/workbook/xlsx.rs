//! Excel workbooks.

use std::borrow::Cow;
use std::io::{self, Cursor};

use calamine::{Data, DataRef, ExcelDateTime, Reader, Xlsx, XlsxError};

use super::sheets::{Workbook, number};

pub(super) fn read(bytes: &[u8]) -> io::Result<Workbook> {
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(|_| {
        io::Error::other("this is no xlsx or ods workbook; unpack other archives first")
    })?;
    let mut workbook = Workbook::default();
    for name in file.sheet_names() {
        let mut cells = match file.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(io::Error::other)?,
        };
        workbook.add_sheet(name)?;
        while let Some(cell) = cells.next_cell().map_err(io::Error::other)? {
            let text: Cow<'_, str> = match cell.get_value() {
                DataRef::String(text) => text.into(),
                DataRef::SharedString(text) => (*text).into(),
                DataRef::Float(value) => number(*value).into(),
                DataRef::DateTime(value) => date(*value).into(),
                data => Data::from(data.clone()).to_string().into(),
            };
            workbook.fill(cell.get_position(), &text)?;
        }
    }
    Ok(workbook)
}

/// A date, a time of day or a length of time, as ISO 8601 and spreadsheets' own CSV write them.
fn date(value: ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, milli) = value.to_ymd_hms_milli();
    let fraction = if milli == 0 { String::new() } else { format!(".{milli:03}") };
    let (days, sign) = (value.as_f64().abs(), if value.as_f64() < 0.0 { "-" } else { "" });
    if value.is_duration() || value.as_f64() < 1.0 {
        let seconds = (days * 86_400.0 + 0.0005) as u64;
        format!(
            "{sign}{:02}:{:02}:{:02}{fraction}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        )
    } else if days.fract() == 0.0 {
        format!("{year:04}-{month:02}-{day:02}")
    } else {
        format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}{fraction}")
    }
}
