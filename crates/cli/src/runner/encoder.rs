//! Turning answers into bytes, in the format that the user chose.

use std::{
    io::{self, Write},
    sync::OnceLock,
};

use anyhow::{Result, bail};
use ninefold_formats::{Batch, CsvTable, OutputFormat, Record, variant::VariantFormat};

use super::{Answer, CsvRow, Format, JsonObject, Layout};

pub struct Encoder {
    pub format: Format,
    pub layout: Layout,
    /// What goes between two records.
    pub separator: &'static str,
    table: OnceLock<CsvTable>,
}

impl Encoder {
    pub fn new(format: Format, layout: Layout) -> Result<Self> {
        let separator = match format {
            Format::Board(_) | Format::Variant(_) if !layout.boards => bail!(
                "that --format holds only puzzles, and these results are not puzzles; \
                 use text, line, json or csv"
            ),
            Format::Board(format) => format.separator(),
            Format::Line if layout.paragraphs => "\n",
            Format::Text => "\n",
            _ => "",
        };
        Ok(Self { format, layout, separator, table: OnceLock::new() })
    }

    /// Takes the CSV columns from the first input, and says whether a later one has the same.
    pub fn adopt_columns(&self, batch: &Batch) -> bool {
        let table = || CsvTable::new(batch, self.layout.columns);
        self.format != Format::Csv || *self.table.get_or_init(table) == table()
    }

    fn table(&self) -> &CsvTable {
        self.table.get().expect("the columns are adopted before any row is written")
    }

    pub fn header(&self, out: &mut Vec<u8>) -> io::Result<()> {
        match self.format {
            Format::Csv => self.table().write_header(out),
            Format::Board(format) => out.write_all(format.header().as_bytes()),
            _ => Ok(()),
        }
    }

    pub fn footer(&self) -> &'static str {
        if let Format::Board(format) = self.format { format.footer() } else { "" }
    }

    /// Whether answers about this record are for [`Self::in_form`], and not for [`Self::encode`].
    #[inline]
    pub fn needs_form(&self, record: Record) -> bool {
        match self.format {
            Format::Variant(_) => true,
            Format::Board(_) => record.variant().is_some(),
            _ => false,
        }
    }

    /// An answer as a puzzle of any size and rules, or why the format cannot hold it.
    pub fn in_form(&self, answer: &dyn Answer) -> Result<String, String> {
        let (format, form) = match self.format {
            Format::Variant(VariantFormat::Fpuzzles) => {
                (OutputFormat::Json, VariantFormat::Fpuzzles)
            }
            Format::Variant(form) => (OutputFormat::Line, form),
            Format::Board(format) => (format, VariantFormat::Grid),
            _ => unreachable!("only a puzzle format needs a form"),
        };
        let board = match answer.variant(form) {
            Ok(board) => board,
            Err(word) => return Ok(format.note(word).to_string()),
        };
        let text = match board.as_classic() {
            Some(classic) if form == VariantFormat::Grid => {
                return Ok(format.display(&classic).to_string());
            }
            _ if form == VariantFormat::Grid && format != OutputFormat::Grid => {
                Err(format!("--format {format} holds only classic 9×9 puzzles"))
            }
            _ => form.write(&board).map_err(|error| error.to_string()),
        };
        let advice =
            if form == VariantFormat::Grid { "; try line, fpuzzles or link" } else { "; try line" };
        text.map(|text| text + "\n").map_err(|cause| cause + advice)
    }

    /// Writes the answer about a record. It gives the number of the record's CSV fields that have
    /// no column.
    pub fn encode(
        &self,
        out: &mut Vec<u8>,
        record: Record,
        answer: &dyn Answer,
    ) -> io::Result<usize> {
        match self.format {
            Format::Line => answer.line(out).map(|()| out.push(b'\n')),
            Format::Text => answer.text(out),
            Format::Json => JsonObject::write(out, |object| {
                object.puzzle(record);
                answer.json(object);
                object.other(record);
            }),
            Format::Csv => {
                let (table, columns) = (self.table(), self.layout.columns);
                let mut row = CsvRow { out, table, record, columns, stray_fields: 0 };
                return answer.csv(&mut row).map(|()| row.stray_fields);
            }
            Format::Board(format) => match answer.board() {
                Ok(board) => write!(out, "{}", format.display(&board)),
                Err(word) => write!(out, "{}", format.note(word)),
            },
            Format::Variant(_) | Format::Raw => Ok(()),
        }?;
        Ok(0)
    }
}
