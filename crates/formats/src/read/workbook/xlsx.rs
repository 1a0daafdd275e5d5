//! Excel workbooks.

use std::io::{self, Cursor};

use calamine::{Data, Reader, Xlsx, XlsxError};

use super::{Workbook, number};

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
            let text = match cell.get_value().clone().into() {
                Data::Float(value) => number(value),
                data => data.to_string(),
            };
            workbook.fill(cell.get_position(), &text)?;
        }
    }
    Ok(workbook)
}
