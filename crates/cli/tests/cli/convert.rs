use ninefold_formats::OutputFormat;

use crate::support::*;

#[test]
fn the_line_is_the_givens_whatever_they_are_worth() {
    let run = run(&["convert"], lines(&[&PUZZLE.replace('.', "0"), CLASHING]));
    assert_eq!((run.lines(), run.status), (vec![PUZZLE, CLASHING], 0));
}

#[test]
fn every_format_reads_back() {
    let puzzles = lines(&[PUZZLE, UNSOLVABLE, TWO_WAYS]);
    for format in OutputFormat::all().map(|format| format.name()).chain(["text"]) {
        let written = run(&["convert", "--format", format, "--threads", "3"], &puzzles);
        assert_eq!((written.status, &*written.err), (0, ""), "{format}");
        let solved = run(&["solve"], &written.out);
        assert_eq!(solved.out, run(&["solve"], &puzzles).out, "{format}: {}", solved.err);
    }
}

#[test]
fn a_damaged_record_keeps_its_place_in_every_format() {
    for format in OutputFormat::all() {
        let run =
            run(&["convert", "--format", format.name()], lines(&[PUZZLE, &PUZZLE[1..], PUZZLE]));
        assert_eq!((run.out.matches("invalid").count(), run.status), (1, 2), "{format}");
    }
}

#[test]
fn dropping_a_players_entry_is_not_silent() {
    let game = format!(":0000:x:{}:::\n", PUZZLE.replacen('.', "+4", 1));
    let line = run(&["convert"], &game);
    assert_eq!((line.lines(), line.status), (vec![PUZZLE], 0));
    assert!(line.err.starts_with("warning: the line format cannot hold"), "{}", line.err);

    let json = run(&["convert", "--format", "json"], &game);
    assert_eq!(json.err, "");
    assert!(run(&["convert", "--format", "text"], json.out).out.contains("│ 5  3  4 │"));
}
