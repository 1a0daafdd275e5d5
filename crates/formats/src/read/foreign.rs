//! Formats that people have and we do not read, each with what to do instead.

use super::Cause;

const AS_CSV: &str = "save it as CSV first, as pandas' to_csv does";
const UNPACK: &str = "unpack it first, or pack it with gzip";
const TYPE_IN: &str = "type the puzzle in, as nine rows with a dot for each blank";
const AS_PHOTO: &str = if cfg!(feature = "photos") { "save it as JPEG or PNG" } else { TYPE_IN };
const SCREENSHOT: &str =
    if cfg!(feature = "photos") { "take a screenshot of the puzzle" } else { TYPE_IN };

/// The first bytes of each format.
const FORMATS: &[(&[u8], &str, &str)] = &[
    (b"PAR1", "a Parquet file", AS_CSV),
    (b"ARROW1\0", "an Arrow or Feather file", AS_CSV),
    (b"SQLite format 3\0", "an SQLite database", "export the table as CSV"),
    (b"\x89HDF", "an HDF5 file", AS_CSV),
    (b"\x80\x04\x95", "a Python pickle", AS_CSV),
    (b"\x80\x05\x95", "a Python pickle", AS_CSV),
    (b"\x93NUM", "a NumPy file", "load it in Python and pass the array to ninefold"),
    (b"\xd0\xcf\x11\xe0", "an old Office file, such as xls", "save it as xlsx or CSV"),
    (b"{\\rt", "rich text", "save it as plain text"),
    (b"BZh9", "a bzip2 file", UNPACK),
    (b"\xfd7zX", "an xz file", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard file", UNPACK),
    (b"7z\xbc\xaf", "a 7-Zip archive", UNPACK),
    (b"%PDF", "a PDF", SCREENSHOT),
    (b"GIF8", "a GIF picture", AS_PHOTO),
    (b"II*\0", "a TIFF or raw picture", AS_PHOTO),
    (b"MM\0*", "a TIFF or raw picture", AS_PHOTO),
    (b"\0\0\0\x0cJXL ", "a JPEG XL picture", AS_PHOTO),
    (b"<!DOCTYPE ksudoku", "a KSudoku game", TYPE_IN),
    (b"<ksudoku", "a KSudoku game", TYPE_IN),
    // These come here only as text, or in a build without their feature.
    (b"\x1f\x8b", "a gzip file", "unpack it first"),
    (b"PK\x03\x04", "a workbook or a zip archive", "save it as CSV"),
    (b"\x89PNG", "a PNG picture", TYPE_IN),
    (b"\xff\xd8\xff", "a JPEG picture", TYPE_IN),
    (b"RIFF", "a WebP picture or other media", TYPE_IN),
];

/// Why an input with this first line cannot be read, if it cannot.
pub fn refusal(line: &[u8]) -> Option<Cause> {
    match FORMATS.iter().find(|(magic, ..)| line.starts_with(magic)) {
        Some((_, name, advice)) => Some(Cause::Foreign(name, advice)),
        None if line.get(257..262) == Some(b"ustar") => {
            Some(Cause::Foreign("a tar archive", "unpack it first"))
        }
        None => match picture(line) {
            Some(name) => Some(Cause::Foreign(name, AS_PHOTO)),
            None => line.iter().take(4).any(|&byte| byte == 0).then_some(Cause::NotText),
        },
    }
}

/// The pictures that have a length among their first bytes.
fn picture(line: &[u8]) -> Option<&'static str> {
    match line.get(4..12)? {
        b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1" => {
            Some("a HEIC picture")
        }
        b"ftypavif" | b"ftypavis" => Some("an AVIF picture"),
        [_, _, 0, 0, 0, 0, ..] if line.starts_with(b"BM") => Some("a BMP picture"),
        _ => None,
    }
}
