//! Photos and screenshots. Each is one record, and its doubtful cells are a warning.

mod decode;

use std::io::{self, Read};

use ninefold_photo::Picture;

use super::{Cause, DOCUMENT_LIMIT, Found, Invalid, Ledger};
use crate::PhotoReport;

/// Whether an input with these first four bytes is a JPEG or a PNG, or may be a WebP.
pub fn is_photo(start: &[u8]) -> bool {
    [&b"\xff\xd8\xff"[..], b"\x89PNG", b"RIFF"].iter().any(|magic| start.starts_with(magic))
}

pub fn read(input: impl Read, ledger: &mut Ledger) -> io::Result<()> {
    let options = &ledger.options;
    let column = options.column.clone().or(options.answer_column.clone());
    let report = match (column, options.format) {
        (Some(column), _) => Err(Cause::NoSuchColumn(column)),
        (_, Some(format)) => Err(Cause::OtherFormat(format)),
        _ => report(input)?,
    };
    match report {
        Ok(report) => {
            if let Some(warning) = report.warning() {
                ledger.warn(Invalid::on_line(1, Cause::Photo(warning)));
            }
            let found = Found::new(1, Ok(report.reading.position().into()));
            ledger.put(Found { photo: Some(report.into()), ..found });
        }
        Err(cause) => ledger.stop(Invalid::on_line(1, cause)),
    }
    Ok(())
}

/// What a file shows, or why it shows no puzzle.
pub fn report(input: impl Read) -> io::Result<Result<PhotoReport, Cause>> {
    let mut file = Vec::new();
    input.take(DOCUMENT_LIMIT as u64 + 1).read_to_end(&mut file)?;
    Ok(decode::decode(&file).and_then(|pixels| {
        let mut reading = Picture::new(pixels.width, pixels.height, &pixels.bytes)
            .and_then(|picture| ninefold_photo::read(&picture))
            .map_err(|error| Cause::Photo(error.to_string()))?;
        reading.corners = reading.corners.map(|corner| pixels.as_shown(corner));
        Ok(PhotoReport { reading })
    }))
}
