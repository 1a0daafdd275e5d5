//! One puzzle a line.

use super::*;

#[test]
fn a_line_may_have_any_blank_and_anything_around_it() {
    let blanks = ["0", "-", "_", "x", "X", "*", "·"].map(|blank| PUZZLE.replace('.', blank));
    let zeros = &blanks[0];
    let others = [
        format!("  {PUZZLE}  "),
        format!("12: {PUZZLE} 1.2/1.2/1.2"),
        format!("#12 {PUZZLE}"),
        format!("[3] {PUZZLE} (easy, by Ann"),
        format!("{PUZZLE}#easy"),
        format!("puzzle = \"{PUZZLE}\";"),
        format!("{SOLUTION} {PUZZLE}"),
        format!("| 1 | {PUZZLE} | {SOLUTION} |"),
        format!("https://example.org/play?level=2&p={zeros}#top"),
        format!("[play](https://example.org/{zeros})"),
        format!("\x1b[31m{PUZZLE}\x1b[0m"),
        PUZZLE.replace("...", "…"),
        rows(PUZZLE, ".", "").join(" "),
        rows(PUZZLE, "0", "").join("/"),
        rows(PUZZLE, "0", "").join(","),
        rows(PUZZLE, "0", " ").join(" "),
        rows(PUZZLE, "0", ",").join(","),
        rows(PUZZLE, "", ",").join(","),
    ];
    check(blanks.iter().chain(&others), &[PUZZLE]);
    let listed = blanks.iter().chain(&others).map(|line| format!("{EDGES}\n{line}\n{EDGES}\n"));
    check(listed, &[EDGES, PUZZLE, EDGES]);
}

#[test]
fn titles_counts_and_comments_are_not_records() {
    check(
        [
            format!("2\n{PUZZLE}\n{EDGES}"),
            format!("Top 2 (2024)\n2024-01-15\n=====\n{PUZZLE}\n# {SOLUTION}\n{EDGES}"),
            format!("Easy:\n{PUZZLE}\nHard:\n{EDGES}"),
            format!("Puzzle 1\n{PUZZLE}\nPuzzle 2\n{EDGES}"),
            format!("1\n{PUZZLE}\n2\n{EDGES}"),
            format!("From https://example.org/list.txt\n{PUZZLE}\n\nMonday's\n{EDGES}"),
            format!("{PUZZLE}\nNumber of Givens: 30\nThe solution is unique.\n{EDGES}"),
            format!("{PUZZLE} {EDGES}"),
            format!("Sudoku\n{PUZZLE} 1.2\n{EDGES} 3,4"),
            format!("Puzzles\n{PUZZLE}\n{EDGES} # hard"),
            format!("sha256 {}\n{PUZZLE}\n{EDGES}", "a1".repeat(32)),
            format!("puzzle: {PUZZLE}\nsolution: {SOLUTION}\npuzzle: {EDGES}"),
        ],
        &[PUZZLE, EDGES],
    );
    check(["", "\n\n", "hello", "# nothing", "50"], &[]);
}

#[test]
fn a_damaged_line_keeps_its_place() {
    let with = |at: usize, text: &str| format!("{}{text}{}", &PUZZLE[..at], &PUZZLE[at + 1..]);
    for (line, cause) in [
        (PUZZLE[..80].into(), "the puzzle has 80 cells"),
        (format!("{} 7", &PUZZLE[..80]), "the puzzle has 80 cells"),
        (format!("{PUZZLE}1"), "the puzzle has 82 cells"),
        (PUZZLE.repeat(2), "the puzzle has 162 cells"),
        (PUZZLE[..40].into(), "the puzzle has 40 cells"),
        (PUZZLE[..20].into(), "the puzzle has 20 cells"),
        (PUZZLE[..5].into(), "the puzzle has 5 cells"),
        (with(30, "?"), "r4c4 is \"?\""),
        (with(0, "a"), "r1c1 is \"a\""),
        (with(40, "é"), "r5c5 is \"é\""),
        (with(40, " "), "r5c5 is \" \""),
        (format!("{} {SOLUTION}", with(30, "?")), "r4c4 is \"?\""),
        (format!("{}:1:{SOLUTION}", &PUZZLE[1..]), "the puzzle has 80 cells"),
        (format!("https://example.org/?p={}", &PUZZLE[1..]), "the puzzle has 80 cells"),
        ("https://example.org/?bd=S9B0e0c4k1m0g5e7u7v4i0f2k2k".into(), "the link does not hold"),
        ("5.3007E+80".into(), "a spreadsheet has rounded"),
        (EDGES.replace('.', "0").trim_start_matches('0').into(), "the puzzle has"),
        ("1..4..1..1..4..1".into(), "this looks like a 4×4 grid"),
        (rows(PUZZLE, "0", ",").join(",")[2..].into(), "the puzzle has 80 cells"),
        ("invalid".into(), "this is not a puzzle"),
    ] {
        check([&line], &[cause]);
        check([format!("{line}\n{line}\n{PUZZLE}")], &[cause, cause, PUZZLE]);
        check([format!("{PUZZLE}\n{line}\n{EDGES}")], &[PUZZLE, cause, EDGES]);
    }
    for line in ["not a puzzle", "garbage", "12345", "53..7....", "#N/A"] {
        check([format!("{PUZZLE}\n{line}\n{EDGES}")], &[PUZZLE, "", EDGES]);
    }
}

#[test]
fn a_fault_points_at_what_was_written() {
    let text = format!("{PUZZLE}\n\nné ５３\u{7}{}\n", &PUZZLE[3..]);
    let batch = read_str(&text).unwrap();
    let invalid = batch.record(1).board().unwrap_err();
    assert_eq!((invalid.line(), invalid.column()), (3, 6));
    assert_eq!(&invalid.text()[..invalid.span().end], "né ５３\u{fffd}");
    assert_eq!(&invalid.text()[invalid.span()], "\u{fffd}");
    assert_eq!(batch.records().map(|it| it.grid_index()).collect::<Vec<_>>(), [Some(0), None]);
}

#[test]
fn a_solution_beside_a_puzzle_is_its_claim() {
    let batch = read_str(&format!("{PUZZLE}:1:{SOLUTION}\n{SOLUTION}")).unwrap();
    assert_eq!(outline(&batch), [PUZZLE, SOLUTION]);
    assert_eq!(batch.record(0).claimed_solution(), Some(Ok(grid(SOLUTION))));
    assert_eq!(batch.record(1).claimed_solution(), None);
}

#[test]
fn a_line_reads_the_same_alone_and_in_a_list() {
    let records = |text: &str| -> Vec<_> {
        let batch = read_str(text).unwrap();
        let claims = batch.records().map(|it| it.claimed_solution().map(Result::ok));
        outline(&batch).into_iter().zip(claims).collect()
    };
    for before in
        ["", "17 ", "17.  ", "0000183b305c ", "# ", "#17 ", ":0:x: ", &format!("{EDGES} ")]
    {
        for cells in [PUZZLE, SOLUTION, &PUZZLE[1..]] {
            let (claim, other) = (format!(":1:{SOLUTION}"), format!(" {EDGES}"));
            for after in ["", "\r", "1", " 1.2\r", "#easy", " (a, b", &claim, &other, &claim[..80]]
            {
                let line = format!("{before}{cells}{after}\n");
                assert_eq!(records(&format!("{EDGES}\n{line}"))[1..], records(&line), "{line}");
            }
        }
    }
}

#[test]
fn numbered_columns_are_a_header() {
    let header = |first: u8| (first..first + 81).map(|it| it.to_string()).collect::<Vec<_>>();
    let row = rows(PUZZLE, "0", ",").join(",");
    check([0, 1].map(|first| format!("{}\n{row}\n{row}", header(first).join(","))), &[PUZZLE; 2]);
}

#[test]
fn the_empty_puzzle_is_a_puzzle() {
    let empty = ".".repeat(81);
    let forms = [".", "0", "-"].map(|blank| [blank.repeat(81), block(&empty, blank, "")]);
    check(forms.concat(), &[&empty]);
    check([block(&empty, "", ",")], &[&empty]);
}
