//! CSV that keeps the user's columns.

use std::{
    collections::HashMap,
    io::{self, Write},
    sync::Arc,
};

use csv::QuoteStyle;

#[cfg(feature = "variants")]
use crate::variant::VariantFormat;
use crate::{Batch, Invalid, Record, columns::Columns};

/// CSV that keeps the columns of the input and appends columns of results.
///
/// Input that is not a data set has the one column `puzzle`. A result whose name is taken gets a
/// number, as in `solution_2`. Text that a spreadsheet would run as a formula gets a `'` in front.
///
/// ```
/// use ninefold_formats::{CsvTable, read_str};
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let batch = read_str(&format!("name;puzzle\n=1+1;{puzzle}"))?;
/// let table = CsvTable::new(&batch, &["count"]);
/// let mut out = Vec::new();
/// table.write_header(&mut out)?;
/// table.write_row(&mut out, batch.record(0), &["1"])?;
/// assert_eq!(out, format!("name,puzzle,count\n'=1+1,{puzzle},1\n").as_bytes());
/// # Ok::<(), ninefold_formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct CsvTable {
    columns: Option<Arc<Columns>>,
    /// The names of the input's columns, and then of the results.
    names: Vec<Vec<u8>>,
    /// The first column with each name, by its [`key`].
    places: HashMap<Vec<u8>, usize>,
    width: usize,
    has_bom: bool,
}

impl CsvTable {
    /// The table for input like this batch, with these names for the results.
    pub fn new(batch: &Batch, results: &[&str]) -> Self {
        let columns = batch.columns().cloned();
        let mut names =
            columns.as_ref().map_or_else(|| vec!["puzzle".into()], |it| it.names.clone());
        let width = names.len();
        let mut places: HashMap<_, _> = (0..width).rev().map(|at| (key(&names[at]), at)).collect();
        for result in results {
            let numbered = (2..).map(|number| format!("{result}_{number}"));
            let mut choices =
                [result.to_string()].into_iter().chain(numbered).map(String::into_bytes);
            let free =
                choices.find(|choice| !places.contains_key(&key(choice))).unwrap_or_default();
            places.insert(key(&free), names.len());
            names.push(free);
        }
        Self { has_bom: batch.has_bom && columns.is_some(), columns, names, places, width }
    }

    /// Writes the column names, after a byte-order mark if the data set had one. Excel needs that
    /// to read any letter beyond ASCII.
    pub fn write_header(&self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(if self.has_bom { "\u{feff}".as_bytes() } else { b"" })?;
        write_fields(out, self.names.iter().map(Vec::as_slice))
    }

    /// Writes a record's own fields and then its results.
    ///
    /// The fields of another data set go under the columns of the same name. Those that have no
    /// column come last, so that nothing is lost and the results stay under their names.
    ///
    /// It gives the number of fields that came last although the row is of this table's own data
    /// set. Any such field is a sign of a stray comma, and worth a warning.
    pub fn write_row(
        &self,
        out: &mut impl Write,
        record: Record<'_>,
        results: &[&str],
    ) -> io::Result<usize> {
        let results = results.iter().map(|result| result.as_bytes());
        let puzzle = self.columns.as_ref().map_or(0..1, |columns| columns.puzzle.clone());
        let is_like = |columns: &Columns| columns.puzzle.len() == puzzle.len();
        let Some((fields, columns)) = record.row().filter(|(_, columns)| is_like(columns)) else {
            let text = match spelled(record) {
                Ok(text) => text,
                // With no result to say that it is damaged, it might pass for a puzzle.
                Err(_) if results.len() == 0 => "invalid".into(),
                Err(invalid) => invalid.text().into(),
            };
            let mut own = vec![&b""[..]; self.width];
            let parts =
                text.as_bytes().chunks(if text.len() == puzzle.len() { 1 } else { usize::MAX });
            own[puzzle].iter_mut().zip(parts).for_each(|(field, part)| *field = part);
            let spare = record.row().into_iter().flat_map(|(fields, columns)| {
                (0..).zip(fields).filter(|(at, _)| !columns.puzzle.contains(at)).map(|it| it.1)
            });
            return write_fields(out, own.into_iter().chain(results).chain(spare)).map(|()| 0);
        };
        let is_same = self.columns.as_ref() == Some(columns);
        if is_same && fields.len() == self.width {
            return write_fields(out, fields.chain(results)).map(|()| 0);
        }
        let (mut own, mut spare) = (vec![&b""[..]; self.width], Vec::new());
        for (index, field) in fields.enumerate().filter(|(_, field)| !field.is_empty()) {
            let place = match columns.names.get(index) {
                _ if is_same => Some(index),
                _ if columns.puzzle.contains(&index) => {
                    Some(puzzle.start + index - columns.puzzle.start)
                }
                name => name.and_then(|name| {
                    self.places.get(&key(name)).copied().filter(|it| !puzzle.contains(it))
                }),
            };
            match place.and_then(|place| own.get_mut(place)).filter(|slot| slot.is_empty()) {
                Some(slot) => *slot = field,
                None => spare.push(field),
            }
        }
        let stray = if is_same { spare.len() } else { 0 };
        write_fields(out, own.into_iter().chain(results).chain(spare)).map(|()| stray)
    }
}

/// Tables are equal if they have the same columns.
impl PartialEq for CsvTable {
    fn eq(&self, other: &Self) -> bool {
        self.columns == other.columns && self.names == other.names
    }
}

/// A record's puzzle on one line.
fn spelled<'a>(record: Record<'a>) -> Result<String, &'a Invalid> {
    #[cfg(feature = "variants")]
    if let Some(Ok(line)) = record.variant().map(|board| VariantFormat::Line.write(board)) {
        return Ok(line);
    }
    record.board().map(|board| board.to_string())
}

/// What two names of the same column have in common.
fn key(name: &[u8]) -> Vec<u8> {
    name.trim_ascii().to_ascii_lowercase()
}

fn write_fields<'a>(
    out: &mut impl Write,
    fields: impl Iterator<Item = &'a [u8]>,
) -> io::Result<()> {
    for (index, field) in fields.enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        write_field(out, field)?;
    }
    out.write_all(b"\n")
}

fn write_field(out: &mut impl Write, field: &[u8]) -> io::Result<()> {
    let guard: &[u8] = if is_formula(field) { b"'" } else { b"" };
    let is_special = |byte| matches!(byte, b',' | b';' | b'"' | b'\t' | b'\n' | b'\r');
    // Setting up a `csv::Writer` takes longer than solving a puzzle, and few fields need one.
    if !field.iter().fold(false, |found, &byte| found | is_special(byte)) {
        out.write_all(guard)?;
        return out.write_all(field);
    }
    // Some spreadsheets split at semicolons and tabs too, and would find a formula behind one.
    let hides_formula = field.split(|byte| b";\t".contains(byte)).any(is_formula);
    let mut csv = csv::WriterBuilder::new();
    csv.quote_style(if hides_formula { QuoteStyle::Always } else { QuoteStyle::Necessary });
    let mut csv = csv.buffer_capacity(field.len() + 16).from_writer(Vec::new());
    csv.write_record([[guard, field].concat()])?;
    let record = csv.into_inner().map_err(|error| error.into_error())?;
    out.write_all(record.strip_suffix(b"\n").unwrap_or(&record))
}

/// One field as CSV.
pub(super) fn escaped(text: &str) -> String {
    let mut field = Vec::new();
    write_field(&mut field, text.as_bytes()).expect("a Vec takes any bytes");
    String::from_utf8_lossy(&field).into_owned()
}

/// Whether a spreadsheet would run the field. Signed numbers, a lone dash and puzzles with dashes
/// for blanks start like formulas, and are left alone.
fn is_formula(field: &[u8]) -> bool {
    match field.trim_ascii() {
        [b'=' | b'@', ..] => true,
        text @ [b'+' | b'-', _, ..] => {
            let is_puzzle =
                text.len() >= 81 && text.iter().all(|byte| b"-0123456789".contains(byte));
            !is_puzzle && String::from_utf8_lossy(text).replace(',', ".").parse::<f64>().is_err()
        }
        _ => false,
    }
}
