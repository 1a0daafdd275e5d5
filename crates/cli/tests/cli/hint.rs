//! `ninefold hint`

use serde_json::json;

use crate::support::*;

/// Singles take this only so far: then it needs pointing, claiming and an X-Wing in a row.
pub const X_WING: &str =
    "......46....67.8.9.26.8...3.85.97.......3.......86.21.9...4.38.8.3.19....47......";
const STUCK: &str =
    "798..346.3.467.8.9.26984.73.85.9763467.43...84398652179..74638.863.1974..473.8..6";

fn hint(args: &[&str]) -> Run {
    run(&[&["hint"], args].concat(), "")
}

#[test]
fn the_line_starts_with_the_digit_to_place() {
    let run = hint(&[PUZZLE]);
    let line = "r1c6=8 Hidden single: The 8 of box 2 can go only in r1c6: the 8s in r3c3 and r5c4 \
                rule out the other empty cells. So r1c6 is 8.";
    assert_eq!((run.lines(), run.status), (vec![line], 0));
}

#[test]
fn the_lesser_degrees_keep_the_digit_back() {
    assert_eq!(hint(&[PUZZLE, "--show", "where"]).out, "where Look at box 2.\n");
    assert!(hint(&[PUZZLE, "-s", "technique"]).out.starts_with("technique Look at box 2. Hidden"));
    for format in ["line", "json", "csv"] {
        let out = hint(&[PUZZLE, "-s", "technique", "-f", format]).out.replace(PUZZLE, "");
        assert!(!out.contains('8') && !out.contains("r1c6"), "{out}");
    }
    assert!(hint(&[PUZZLE, "-s", "where", "-f", "text"]).out.contains("1 │ 5  3  · │(·)(7)(·)│"));
}

#[test]
fn a_hint_runs_on_to_a_placement_and_asking_again_makes_progress() {
    let steps = &hint(&[X_WING, "--entries", STUCK, "-f", "json"]).json()[0]["steps"];
    let techniques: Vec<_> = steps.as_array().unwrap().iter().map(|it| &it["technique"]).collect();
    assert_eq!(techniques, ["pointing", "claiming", "x-wing", "hidden-single"]);

    let mut args = vec![X_WING.to_owned(), "-e".into(), STUCK.into()];
    for _ in STUCK.matches('.') {
        let out = hint(&args.iter().map(String::as_str).collect::<Vec<_>>()).out;
        args.push(out.split(' ').next().unwrap().into());
    }
    let last = hint(&args.iter().map(String::as_str).collect::<Vec<_>>());
    assert!(last.out.starts_with("solved ") && last.status == 0, "{last:?}");
}

#[test]
fn mistakes_come_first_however_the_entries_are_given() {
    let folder = Folder::new();
    let file = folder.file("mine.txt", UNSOLVABLE);
    for entries in [
        &["r1c3=1"][..],
        &["R1C3:1, r1c4=6"],
        &["-e", "r1c3=1"],
        &["-e", UNSOLVABLE],
        &["-e", &file],
    ] {
        let run = hint(&[&[PUZZLE], entries].concat());
        assert!(run.out.starts_with("mistakes Your entry in r1c3 is wrong."), "{run:?}");
        assert_eq!(run.status, 0);
    }
    let marks = hint(&[PUZZLE, "r1c3=12", "r1c4=26", "-f", "json"]).json();
    assert_eq!(
        marks[0]["mistakes"],
        json!({ "entries": [], "marks": ["r1c3"], "incompatible": [] })
    );
    assert_eq!(hint(&[PUZZLE, "-e", UNSOLVABLE, "r1c3=."]).out, hint(&[PUZZLE]).out);
    assert!(run(&["hint", "r1c3=1"], PUZZLE).out.starts_with("mistakes "));
}

#[test]
fn entries_that_make_no_sense_are_refused() {
    for (entries, message) in [
        (&["r1c1=4"][..], "r1c1 is given as 5"),
        (&["r1c10=4"], "cannot read \"r1c10=4\""),
        (&["r1c3=44"], "cannot read \"r1c3=44\""),
        (&["r1c3"], "write r4c7=5"),
        (&["-e", &PUZZLE[1..]], "--entries: <argument>:1:"),
        (&["-e", "missing.txt"], "cannot read missing.txt"),
    ] {
        let run = hint(&[&[PUZZLE], entries].concat());
        assert!(run.err.contains(message) && run.out.is_empty() && run.status == 2, "{run:?}");
    }
}

#[test]
fn a_puzzle_without_one_solution_gets_the_diagnosis() {
    for command in ["hint", "explain"] {
        let run = run(&[command], lines(&[TWO_WAYS, CLASHING]));
        assert!(run.out.starts_with("multiple This puzzle has 2 solutions"), "{run:?}");
        assert!(
            run.out.contains("\nunsolvable This puzzle has no solution, because its clues clash.")
        );
        assert_eq!(run.status, 1);
    }
    assert_eq!(hint(&[CLASHING, "-f", "json"]).json()[0]["diagnosis"]["status"], "conflict");
}
