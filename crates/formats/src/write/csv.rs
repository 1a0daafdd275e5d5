//! CSV that keeps the user's columns.

use std::{
    io::{self, Write},
    sync::Arc,
};

use crate::{
    Batch, Record,
    read::{Columns, fields},
};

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CsvTable {
    columns: Option<Arc<Columns>>,
    /// The names of the input's columns, and then of the results.
    names: Vec<Vec<u8>>,
    width: usize,
}

impl CsvTable {
    /// The table for input like this batch, with these names for the results.
    pub fn new(batch: &Batch, results: &[&str]) -> Self {
        let columns = batch.columns().cloned();
        let mut names = columns.as_deref().map_or_else(|| vec!["puzzle".into()], names);
        let width = names.len();
        for result in results {
            let numbered = (2..).map(|number| format!("{result}_{number}"));
            let mut choices = [result.to_string()].into_iter().chain(numbered);
            let free = choices.find(|choice| position(&names, choice.as_bytes()).is_none());
            names.extend(free.map(String::into_bytes));
        }
        Self { columns, names, width }
    }

    /// Writes the column names.
    pub fn write_header(&self, out: &mut impl Write) -> io::Result<()> {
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
        let puzzle = self.columns.as_ref().map_or(0, |columns| columns.puzzle);
        let Some((row, columns)) = record.row() else {
            let text = match record.board() {
                Ok(board) => board.to_string(),
                // With no result to say that it is damaged, it might pass for a puzzle.
                Err(_) if results.len() == 0 => "invalid".into(),
                Err(invalid) => invalid.text().into(),
            };
            let own = (0..self.width).map(|at| if at == puzzle { text.as_bytes() } else { b"" });
            return write_fields(out, own.chain(results)).map(|()| 0);
        };
        let is_same = self.columns.as_ref() == Some(columns);
        if is_same && let Some(own) = fields::bare(row, columns.delimiter, self.width) {
            return write_fields(out, own.chain(results)).map(|()| 0);
        }
        let names = if is_same { Vec::new() } else { names(columns) };
        let fields = fields::split(row, columns.delimiter);
        let (mut own, mut spare) = (vec![&b""[..]; self.width], Vec::new());
        for (index, field) in fields.iter().enumerate().filter(|(_, it)| !it.bytes.is_empty()) {
            let place = match names.get(index) {
                _ if index == columns.puzzle => Some(puzzle),
                Some(name) => position(&self.names, name).filter(|&place| place != puzzle),
                None => is_same.then_some(index),
            };
            match place.and_then(|place| own.get_mut(place)).filter(|slot| slot.is_empty()) {
                Some(slot) => *slot = &field.bytes,
                None => spare.push(&*field.bytes),
            }
        }
        let stray = if is_same { spare.len() } else { 0 };
        write_fields(out, own.into_iter().chain(results).chain(spare)).map(|()| stray)
    }
}

/// A data set's own names for its columns, or made-up ones.
fn names(columns: &Columns) -> Vec<Vec<u8>> {
    let made_up =
        |at| if at == columns.puzzle { "puzzle".into() } else { format!("column_{}", at + 1) };
    match &columns.header {
        Some(row) => {
            fields::split(row, columns.delimiter).iter().map(|it| it.bytes.to_vec()).collect()
        }
        None => (0..columns.width).map(made_up).map(String::into_bytes).collect(),
    }
}

fn position(names: &[Vec<u8>], name: &[u8]) -> Option<usize> {
    names.iter().position(|known| known.trim_ascii().eq_ignore_ascii_case(name.trim_ascii()))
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
    let holds = |marks: &[u8]| marks.iter().any(|mark| field.contains(mark));
    // Some spreadsheets split at semicolons and tabs too, and would find a formula behind one.
    let needs_quotes =
        || holds(b",\"\n\r") || field.split(|byte| b";\t".contains(byte)).any(is_formula);
    let is_special = |byte| matches!(byte, b',' | b';' | b'"' | b'\t' | b'\n' | b'\r');
    if !(field.iter().fold(false, |found, &byte| found | is_special(byte)) && needs_quotes()) {
        out.write_all(guard)?;
        return out.write_all(field);
    }
    let doubled = field.split(|&byte| byte == b'"').collect::<Vec<_>>().join(&b"\"\""[..]);
    out.write_all(&[b"\"", guard, &doubled, b"\""].concat())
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
