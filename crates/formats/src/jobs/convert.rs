//! Writing every puzzle of a text in another format.

use std::fmt::Write;

use super::{
    Entries, JsonObject,
    error::{ErrorKind, Result},
    options::text,
    read::add_members,
    request::{Reply, Request},
    work,
};
use crate::{Batch, CsvTable, OutputFormat, Record, variant::VariantFormat};

/// The text of a file in the option `format`. A record that is damaged, or has a rule which the
/// format cannot state, is an error.
pub fn convert(mut request: Request) -> Result<Reply> {
    let format = request.options.take("format", |value| Format::parse(&text(value)))?;
    let (entries, input) = (work::entries(&mut request.work()), request.read_all()?);
    for record in input.batch.records() {
        if record.variant().is_some() {
            work::refuse_any(&entries)?;
        } else {
            // Work that contradicts the puzzle is an error, even in a format that leaves it out.
            let board = record.board()?;
            entries.as_ref().map_err(Clone::clone)?.onto_board(board)?;
        }
    }
    let entries = entries?;
    let text = match format.unwrap_or(Format::Classic(OutputFormat::Line)) {
        Format::Classic(OutputFormat::Json) => json_lines(&input.batch, &entries)?,
        Format::Classic(OutputFormat::Csv) => csv(&input.batch),
        Format::Classic(format) => document(format, &input.batch, &entries)?,
        Format::Variant(form) => {
            input.batch.records().map(|it| in_form(form, it)).collect::<Result<_>>()?
        }
    };
    Ok(Reply { text, status: "" })
}

enum Format {
    Classic(OutputFormat),
    Variant(VariantFormat),
}

impl Format {
    fn parse(name: &str) -> Result<Self, String> {
        match &*name.to_ascii_lowercase() {
            "fpuzzles" => return Ok(Self::Variant(VariantFormat::Fpuzzles)),
            "link" => return Ok(Self::Variant(VariantFormat::Link)),
            _ => {}
        }
        name.parse().map(Self::Classic).map_err(|_| {
            let names: Vec<_> = OutputFormat::all().map(OutputFormat::name).collect();
            format!("expected one of {}, fpuzzles, link", names.join(", "))
        })
    }
}

fn json_lines(batch: &Batch, entries: &Entries) -> Result<String> {
    let mut out = Vec::new();
    for record in batch.records() {
        let mut added = Ok("");
        JsonObject::append(&mut out, |object| {
            object.puzzle(record);
            added = add_members(record, entries, object);
            object.other(record);
        });
        added?;
        out.push(b'\n');
    }
    Ok(Reply::from_bytes(out).text)
}

/// It keeps a data set's own columns.
fn csv(batch: &Batch) -> String {
    let (table, mut out) = (CsvTable::new(batch, &[]), Vec::new());
    let written = table.write_header(&mut out).and_then(|()| {
        batch.records().try_for_each(|record| table.write_row(&mut out, record, &[]).map(drop))
    });
    written.expect("writing to memory cannot fail");
    String::from_utf8_lossy(&out).into_owned()
}

fn document(format: OutputFormat, batch: &Batch, entries: &Entries) -> Result<String> {
    let mut text = String::from(format.header());
    for (index, record) in batch.records().enumerate() {
        text += if index == 0 { "" } else { format.separator() };
        if record.variant().is_some() {
            let only_classic = format!("{format} holds only classic 9×9 puzzles; try line or link");
            text += &match format {
                OutputFormat::Line => in_form(VariantFormat::Line, record)?,
                OutputFormat::Grid => in_form(VariantFormat::Grid, record)?,
                _ => return Err(ErrorKind::Invalid.because(only_classic)),
            };
            continue;
        }
        let board = entries.onto_saved_board(record.board()?)?;
        write!(text, "{}", format.display(&board)).expect("a String takes any text");
    }
    Ok(text + format.footer())
}

fn in_form(form: VariantFormat, record: Record) -> Result<String> {
    let text = form.write(&record.to_variant()?);
    Ok(text.map_err(|error| ErrorKind::Invalid.because(error))? + "\n")
}
