//! Reads any bytes, and checks what must hold for all input. `docs/formats.md` has the command.

#![no_main]

use std::io::{self, Read};

use libfuzzer_sys::fuzz_target;
use ninefold::variant::GlobalRule;
use ninefold_formats::variant::{self, VariantBoard, VariantFormat};
use ninefold_formats::{
    Batch, Board, CsvTable, InputFormat, Invalid, OutputFormat, Reader, jobs::AnswerReader,
    read_answer, read_one,
};

use serde_json::value::RawValue;

/// A pipe that gives at most this many bytes at a time.
struct Pipe<'a>(&'a [u8], usize);

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.1.min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

fuzz_target!(|bytes: &[u8]| {
    // The length picks the options, so that real files are good seeds.
    let choice = bytes.len();
    let mut reader = Reader::new(Pipe(bytes, [usize::MAX, usize::MAX, 61][choice % 3]));
    if let Some(format) = InputFormat::all().nth(choice % 61) {
        reader = reader.with_format(format);
    }
    if let Some(column) = ["puzzle", "2"].get(choice % 23) {
        reader = reader.with_column(column);
    }
    if let Some(&size) = [4, 6, 16].get(choice % 13) {
        reader = reader.with_size(size);
    }
    if let Some(column) = ["answer", "1"].get(choice % 17) {
        reader = reader.with_answer_column(column);
    }
    reader = reader.with_rules(GlobalRule::all().nth(choice % 59));
    let text = String::from_utf8_lossy(bytes);
    match variant::parse(&text) {
        Ok(board) => check_variant(&board),
        Err(error) => assert!(text.get(error.span()).is_some()),
    }
    let format = OutputFormat::all().nth(choice % OutputFormat::all().len()).unwrap();
    reader.by_ref().flatten().for_each(|batch| check_batch(&batch, format));
    reader.take_warnings().iter().for_each(check_fault);
    if let Ok(mut answers) = AnswerReader::new(bytes, ["answer", "2"].get(choice % 7).copied()) {
        let mut count = 0;
        while let Ok(Some(text)) = answers.next_text([9, 9, 4, 16][choice % 4]) {
            read_answer(text);
            count += 1;
            assert!(count <= bytes.len() || bytes.starts_with(&[0x1f, 0x8b]));
        }
    }
});

fn check_batch(batch: &Batch, format: OutputFormat) {
    assert!(!batch.is_empty());
    let table = CsvTable::new(batch, &["result"]);
    for record in batch.records() {
        match record.board() {
            Ok(board) => {
                let grid = record.grid_index().map(|index| batch.grids()[index]);
                assert_eq!(grid, matches!(board, Board::Position(_)).then(|| board.givens()));
                check_round_trip(board, format);
            }
            Err(invalid) => check_fault(invalid),
        }
        record.variant().into_iter().for_each(check_variant);
        if let Some(Err(invalid)) = record.claimed_solution() {
            check_fault(&invalid);
        }
        assert!(record.fields().is_none_or(|fields| !fields.is_empty()));
        if let Some(members) = record.other_members() {
            serde_json::from_str::<&RawValue>(&members)
                .unwrap_or_else(|it| panic!("{it} in {members}"));
        }
        table.write_row(&mut io::sink(), record, &["-"]).unwrap();
    }
}

fn check_round_trip(board: Board, format: OutputFormat) {
    let text = format.document([board]);
    let read = read_one(&text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    assert_eq!(read.givens(), board.givens(), "{text}");
}

/// Whatever form can state a puzzle reads back to the same clues.
fn check_variant(board: &VariantBoard) {
    for text in [VariantFormat::Iss, VariantFormat::Link].iter().flat_map(|form| form.write(board))
    {
        // A rule that is spelt out pair by pair may take a large puzzle past a limit.
        if text.len() < 10_000 {
            let read = variant::parse(&text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
            assert_eq!(read.variant.allowed(), board.variant.allowed(), "{text}");
        }
    }
}

/// A fault can be shown on a terminal as it is.
fn check_fault(invalid: &Invalid) {
    assert!(invalid.line() > 0 && invalid.column() > 0);
    assert!(invalid.text().get(invalid.span()).is_some());
    let shown = format!("{invalid}{}", invalid.text());
    assert!(!shown.contains(|character: char| character.is_control() && character != '\t'));
}
