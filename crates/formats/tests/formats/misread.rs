//! Files as real programs and people write them, which are easy to misread.
//!
//! A line of `EXPECTED.tsv` is a file, a rule and its puzzles. The rule is `read` for exactly those,
//! `say` for a message that names the cause, or `read-or-say` for either.

#![cfg(feature = "spreadsheets")]

use std::fs;

use ninefold::Solver;
use ninefold_formats::{CheckReport, CsvTable};

use super::*;

/// The files that get a message, and what it must say.
const MESSAGES: [(&str, &str); 9] = [
    ("full-board-and-mask.json", "\"frozen\" may say which digits are givens"),
    ("gnome.save", "each cell is an object"),
    ("ksudoku.xml", "a KSudoku game"),
    ("data-set.parquet", "a Parquet file, which cannot be read; save it as CSV"),
    ("hash-for-blank.txt", "r1c1 is \"#\""),
    ("error-between.txt", "this is not a puzzle"),
    ("labels-and-lost-row.txt", "the first row looks like the columns' labels"),
    ("broken.json", "the JSON is damaged"),
    ("unknown-rules.json", "adds a rule to the puzzle"),
];

fn file(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/misread/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn as_csv(name: &str) -> String {
    let batch = Reader::new(&file(name)[..]).next().unwrap().unwrap();
    let (table, mut out) = (CsvTable::new(&batch, &[]), Vec::new());
    table.write_header(&mut out).unwrap();
    batch.records().for_each(|record| _ = table.write_row(&mut out, record, &[]).unwrap());
    String::from_utf8(out).unwrap()
}

#[test]
fn each_file_gives_its_puzzles_or_a_message() {
    let expected = String::from_utf8(file("EXPECTED.tsv")).unwrap();
    assert_eq!(expected.lines().count(), 33);
    for line in expected.lines() {
        let [name, rule, puzzles] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let found = read_stream(Reader::new(&file(name)[..]));
        if let Some((_, message)) = MESSAGES.iter().find(|it| it.0 == name) {
            assert!(
                rule != "read" && found.iter().any(|it| it.contains(message)),
                "{name}: {found:?}"
            );
        } else {
            let words =
                found.iter().map(|it| if it.parse::<Grid>().is_ok() { it } else { "invalid" });
            assert_eq!(words.collect::<Vec<_>>().join(" "), puzzles, "{name}: {found:?}");
        }
    }
}

#[test]
fn csv_keeps_dates_and_a_byte_order_mark() {
    assert!(as_csv("dates.xlsx").contains(&format!("\n{PUZZLE},2024-05-01,true\n")));
    assert_eq!(as_csv("bom.csv"), format!("\u{feff}name,puzzle\nZoë,{PUZZLE}\n"));
}

#[test]
fn a_cell_that_has_lost_every_candidate_is_a_mistake() {
    let library = String::from_utf8(file("hodoku-empty-cell.txt")).unwrap();
    let moves = block(PUZZLE, ".", "") + "E02001\nE02002\nE02004\n";
    let marks = include_str!("../samples/progress.sdx").replacen("124", "-", 1);
    for text in [library, moves, marks] {
        let report = CheckReport::new(&Solver::new(), read_one(&text).unwrap(), 2);
        assert!(report.to_string().ends_with("; wrong marks r1c3"), "{report} for {text}");
    }
}
