//! The exact text that is written.

use ninefold_formats::{CsvTable, OutputFormat};

use super::*;

/// The records of several inputs as one table, with one result each.
fn table(inputs: &[&[u8]], result: &str) -> Vec<u8> {
    let batches: Vec<Batch> =
        inputs.iter().flat_map(|&it| Reader::new(it)).map(Result::unwrap).collect();
    let (table, mut out) = (CsvTable::new(&batches[0], &["solution"]), Vec::new());
    table.write_header(&mut out).unwrap();
    for record in batches.iter().flat_map(Batch::records) {
        table.write_row(&mut out, record, &[result]).unwrap();
    }
    out
}

fn check_table(inputs: &[&str], expected: &str) {
    let inputs: Vec<String> = inputs.iter().map(|text| text.replace("{P}", PUZZLE)).collect();
    let out = table(&inputs.iter().map(String::as_bytes).collect::<Vec<_>>(), "R");
    assert_eq!(String::from_utf8(out).unwrap().replace(PUZZLE, "{P}"), expected);
}

#[test]
fn formats_match_the_files_of_other_programs() {
    for (format, sample) in [
        (OutputFormat::Line, include_str!("../samples/line.txt")),
        (OutputFormat::Sdm, include_str!("../samples/collection.sdm")),
        (OutputFormat::Sdk, include_str!("../samples/qqwing-compact.txt")),
        (OutputFormat::Ss, include_str!("../samples/simple.ss")),
        (OutputFormat::Ss, include_str!("../samples/simple-boxed.ss")),
        (OutputFormat::Leetcode, include_str!("../samples/leetcode.json")),
    ] {
        let written = format.document([read_one(sample).unwrap()]);
        assert_eq!(written, sample.replace('\r', "").trim_end().to_owned() + "\n");
    }
}

#[test]
fn a_note_keeps_the_file_readable_and_its_neighbours_in_place() {
    for word in ["invalid", "unsolvable", "multiple", "undecided", "stopped", "none"] {
        for format in OutputFormat::all() {
            let puzzle = format.display(&grid(PUZZLE).into()).to_string();
            let note = format.note(word).to_string();
            let records = [&*note, &puzzle, &note, &note, &puzzle, &note].join(format.separator());
            let text = [format.header(), &records, format.footer()].concat();
            check([text], &["", PUZZLE, "", "", PUZZLE, ""]);
        }
    }
    let note = OutputFormat::OpenSudoku.note("---><game/>").to_string();
    assert_eq!(note, "  <!-- - - -&gt;&lt;game/&gt; -->\n");
}

#[test]
fn tables_keep_the_users_columns() {
    check_table(&["{P}\n{P} 1.2"], "puzzle,solution\n{P},R\n{P},R\n");
    check_table(&["7,{P}"], "column_1,puzzle,solution\n7,{P},R\n");
    check_table(
        &["Solution;quiz\n\"a\"\"\nb\";{P}\n1,5;bad"],
        "Solution,quiz,solution_2\n\"a\"\"\nb\",{P},R\n\"1,5\",bad,R\n",
    );
    check_table(
        &["puzzle,a\n{P},1,\n{P}\n{P},1,more"],
        "puzzle,a,solution\n{P},1,R\n{P},,R\n{P},1,R,more\n",
    );
    check_table(
        &["id,puzzle\n1,{P}", "quiz,x,ID\n{P},y,2", "{P}"],
        "id,puzzle,solution\n1,{P},R\n2,{P},R,y\n,{P},R\n",
    );
    let latin = [b"name,puzzle\nJos\xe9,", PUZZLE.as_bytes()].concat();
    assert!(table(&[&latin], "").starts_with(b"name,puzzle,solution\nJos\xe9,"));
}

#[test]
fn formulas_become_text_and_nothing_else_changes() {
    for formula in ["=1+1", "@SUM(A1)", "+A1", "-2+3", " =A1", "-1-1"] {
        check_table(
            &[&format!("puzzle,a\n{{P}},{formula}")],
            &format!("puzzle,a,solution\n{{P}},'{formula},R\n"),
        );
    }
    for text in ["-5", "+1.5e3", "-", "a=b", &EDGES.replace('.', "-")] {
        check_table(
            &[&format!("puzzle,a\n{{P}},{text}")],
            &format!("puzzle,a,solution\n{{P}},{text},R\n"),
        );
    }
    check_table(&["a,b,puzzle\nx;=A1,x;y,{P}"], "a,b,puzzle,solution\n\"x;=A1\",x;y,{P},R\n");
    check_table(&["puzzle,=A1\n{P},1"], "puzzle,'=A1,solution\n{P},1,R\n");
}
