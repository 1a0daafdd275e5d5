//! Slow pipes, and input past the limits.

use std::io::{self, repeat};

use super::*;

/// A pipe that gives a few bytes at a time, and fails where a real one would wait.
struct Pipe<'a>(&'a [u8], usize);

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.1.min(buffer.len());
        match self.0.read(&mut buffer[..most])? {
            0 => Err(io::Error::other("waited")),
            count => Ok(count),
        }
    }
}

#[test]
fn a_record_is_handed_over_without_waiting_for_the_next_line() {
    let line = format!("{PUZZLE}\n");
    let grid = block(PUZZLE, ".", "");
    for (text, count) in [
        (line.clone(), 1),
        (format!("{PUZZLE}\r\n{PUZZLE}\r"), 2),
        (format!("{}\n", &PUZZLE[1..]), 1),
        (format!("{line}53..7\n"), 2),
        (format!("{line}nonsense\n"), 2),
        (format!("id,puzzle\n1,{line}"), 1),
        (format!("{{\"puzzle\": \"{PUZZLE}\"}}\n"), 1),
        (grid.clone(), 1),
        (format!("Grid 01\n{grid}{grid}"), 2),
        (format!("{}\n{grid}", &grid[10..]), 2),
        (format!("1 2 3 4 5 6 7 8 9\n{}", block(PUZZLE, "0", " ")), 1),
        (block(EDGES, "", "\t"), 1),
        (ninefold_formats::OutputFormat::Grid.document([super::grid(PUZZLE).into(); 2]), 2),
    ] {
        let mut expected = read(&text);
        assert_eq!(expected.len(), count, "{text}");
        expected.push("stopped: waited".into());
        for step in [1, 7, 1000] {
            assert_eq!(read_stream(Reader::new(Pipe(text.as_bytes(), step))), expected, "{text}");
        }
    }
}

#[test]
fn long_inputs_come_in_batches_with_their_line_numbers() {
    for (header, row) in [("", "{P}\r\n"), ("id,puzzle\n", "1,{P}\n")] {
        let text = header.to_owned() + &row.replace("{P}", PUZZLE).repeat(10_000);
        let batches: Vec<Batch> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
        assert!(
            batches.len() > 2
                && batches.iter().all(|it| it.grids() == vec![grid(PUZZLE); it.len()])
        );
        let first = 1 + header.lines().count() as u64;
        assert!(
            batches.iter().flat_map(Batch::records).map(|it| it.line()).eq(first..first + 10_000)
        );
    }
}

#[test]
fn json_and_xml_may_be_one_long_line() {
    let json = format!(
        "[{}\"53\"]",
        format!("{{\"é\": \"a, b\", \"puzzle\": \"{PUZZLE}\"}},").repeat(10_000)
    );
    let batches: Vec<Batch> = Reader::new(json.as_bytes()).map(Result::unwrap).collect();
    assert_eq!(
        batches.iter().flat_map(Batch::grids).filter(|&&it| it == grid(PUZZLE)).count(),
        10_000
    );
    let last = batches.last().unwrap().records().last().unwrap().board().unwrap_err();
    assert_eq!((last.column(), &last.text()[last.span()]), (json.chars().count() - 3, "53"));

    let xml =
        format!("<opensudoku>{}</opensudoku>", format!("<game data='{PUZZLE}'/>").repeat(12_000));
    assert_eq!(read_stream(Reader::new(xml.as_bytes())), [PUZZLE; 12_000]);
}

#[test]
fn input_past_a_limit_is_refused() {
    let long = format!("{PUZZLE}\n{}\n{EDGES}", "1".repeat(3 << 20));
    assert_eq!(read(&long), [PUZZLE, "the line is longer than the limit of 1 MiB", EDGES]);
    for (start, byte, cause) in [
        ("", b'1', "the line is longer"),
        ("", 0, "this is not text"),
        ("", b'[', "the nesting is deeper"),
        ("[\"", b'a', "the line is longer"),
        ("<opensudoku>", b'a', "the document is larger"),
    ] {
        let endless = Reader::new(start.as_bytes().chain(repeat(byte)));
        let error = endless.last().unwrap().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(read(&format!("[{}", "0,".repeat(1_100_000)))[0].contains("more than 1000000 values"));
    assert!(
        read(&format!("<opensudoku>{}", "<a>".repeat(100)))[0].contains("the nesting is deeper")
    );
}

#[test]
fn a_line_of_spaces_has_a_limit() {
    let found = read_stream(Reader::new(std::io::repeat(b' ').take(3 << 20)));
    assert_eq!(found, ["the line is longer than the limit of 1 MiB"]);
    let mut answers =
        ninefold_formats::jobs::AnswerReader::new(std::io::repeat(b' '), None).unwrap();
    assert_eq!(answers.next_text(9).unwrap_err().to_string(), "line 1 is longer than 64 MiB");
}

#[cfg(feature = "spreadsheets")]
#[test]
fn a_row_of_a_workbook_has_a_limit() {
    use std::io::{Cursor, Write};

    let mut file = zip::ZipWriter::new(Cursor::new(Vec::new()));
    file.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
    let cell = format!(
        "<table:table-cell table:number-columns-repeated='900'><text:p>{}</text:p></table:table-cell>",
        PUZZLE.repeat(30)
    );
    let sheet = format!("<table:table><table:table-row>{cell}</table:table-row></table:table>");
    write!(file, "<office:body>{sheet}</office:body>").unwrap();
    let found = read_stream(Reader::new(&file.finish().unwrap().into_inner()[..]));
    assert_eq!(found, ["stopped: a row is longer than the limit of 2 MiB"]);
}
