use ninefold::{Grid, InstructionSet};
use serde_json::json;

use crate::support::*;

fn sukaku(puzzle: &str) -> String {
    let cell = |given| "123456789".replace(|digit| given != '.' && digit != given, ".");
    puzzle.chars().map(cell).collect()
}

#[test]
fn each_outcome_has_its_line_and_status() {
    let multiple = format!("{SOLUTION} multiple");
    for (puzzle, line, status) in [
        (PUZZLE, SOLUTION, 0),
        (SOLUTION, SOLUTION, 0),
        (TWO_WAYS, &multiple, 1),
        (UNSOLVABLE, "unsolvable", 1),
        (CLASHING, "unsolvable", 1),
        (&SOLUTION.replacen('5', "3", 1), "unsolvable", 1),
    ] {
        for method in ["engine", "scan", "tables"] {
            let run = run(&["solve", "--method", method, puzzle], "");
            assert_eq!(
                (run.out, run.status, run.err),
                (lines(&[line]), status, "".into()),
                "{method}"
            );
        }
    }
}

#[test]
fn any_accepts_several_solutions() {
    for method in ["engine", "scan", "tables"] {
        let found = run(&["solve", "--any", "--method", method, TWO_WAYS], "");
        assert!([SOLUTION, OTHER_SOLUTION].contains(&found.out.trim()));
        assert_eq!(found.status, 0);
        let none = run(&["solve", "--any", "--method", method, UNSOLVABLE], "");
        assert_eq!((&*none.out, none.status), ("unsolvable\n", 1));
    }
}

#[test]
fn known_answers_hold_on_every_instruction_set_and_thread_count() {
    let cases =
        std::fs::read_to_string(repository("crates/ninefold/tests/data/multiple.txt")).unwrap();
    let (puzzles, answers): (Vec<_>, Vec<_>) =
        cases.lines().map(|case| case.split_once(' ').unwrap()).unzip();
    for set in InstructionSet::available() {
        for threads in ["1", "3"] {
            let mut command = command(&["solve", "--threads", threads]);
            let run = feed(command.env("NINEFOLD_SIMD", set.to_string()), lines(&puzzles));
            assert_eq!(run.lines(), answers, "{set}, {threads} threads");
        }
    }
}

#[test]
fn json_has_an_object_for_every_record() {
    let run =
        run(&["solve", "--format", "json"], lines(&[PUZZLE, TWO_WAYS, &PUZZLE[1..], CLASHING]));
    let objects = run.json();
    assert_eq!(objects[0], json!({ "puzzle": PUZZLE, "solution": SOLUTION, "status": "unique" }));
    assert_eq!(
        objects[1],
        json!({ "puzzle": TWO_WAYS, "solution": SOLUTION, "status": "multiple" })
    );
    assert_eq!(
        (&objects[2]["status"], &objects[2]["error"]["line"]),
        (&json!("invalid"), &json!(3))
    );
    assert_eq!(objects[3], json!({ "puzzle": CLASHING, "solution": null, "status": "unsolvable" }));
    assert_eq!(run.status, 2);
}

#[test]
fn csv_starts_with_the_puzzle() {
    let run = run(&["solve", "--format", "csv"], lines(&[PUZZLE, UNSOLVABLE, &PUZZLE[1..]]));
    let rows = run.lines();
    assert_eq!(rows[0], "puzzle,solution,status");
    assert_eq!(rows[1], format!("{PUZZLE},{SOLUTION},unique"));
    assert_eq!(rows[2], format!("{UNSOLVABLE},,unsolvable"));
    assert!(rows[3].ends_with(",,invalid"));
}

#[test]
fn csv_keeps_the_users_columns() {
    let input = format!("id,quiz,note\n7,{PUZZLE},\"easy, really\"\n");
    let expected =
        format!("id,quiz,note,solution,status\n7,{PUZZLE},\"easy, really\",{SOLUTION},unique\n");
    assert_eq!(run(&["solve", "--format", "csv"], input).out, expected);
}

#[test]
fn csv_from_several_tables_is_matched_by_name() {
    let folder = Folder::new();
    let first = folder.file("a.csv", format!("id,puzzle\n1,{PUZZLE}\n"));
    let second = folder.file("b.csv", format!("puzzle,source,id\n{PUZZLE},paper,2\n"));
    let run = run(&["count", "--format", "csv", &first, &second], "");
    assert_eq!(run.out, format!("id,puzzle,count\n1,{PUZZLE},1\n2,{PUZZLE},1,paper\n"));
    assert!(run.err.starts_with("warning: ") && run.err.contains("b.csv"), "{}", run.err);
}

#[test]
fn a_puzzle_format_warns_of_what_it_cannot_say() {
    let run = run(&["solve", "--format", "sdm", PUZZLE, TWO_WAYS], "");
    assert_eq!((run.lines(), run.status), (vec![SOLUTION, SOLUTION], 1));
    assert_eq!(run.err, "warning: puzzle 2 has several solutions\n");
}

#[test]
fn a_sukaku_is_solved_by_its_candidates() {
    // Ruling out a 1 in the rectangle's first cell leaves one solution, and no more givens.
    let mut marks = sukaku(TWO_WAYS);
    let place = 9 * TWO_WAYS.find('.').unwrap();
    marks.replace_range(place..=place, ".");
    let input = lines(&[PUZZLE, &marks, UNSOLVABLE, &sukaku(PUZZLE)]);
    for method in ["engine", "tables"] {
        let run = run(&["solve", "--method", method], &input);
        assert_eq!(run.lines(), [SOLUTION, OTHER_SOLUTION, "unsolvable", SOLUTION]);
    }
    assert_eq!(run(&["count"], &input).lines(), ["1", "1", "0", "1"]);
    assert_eq!(run(&["count", "--list", &marks], "").lines(), [OTHER_SOLUTION]);
    assert_eq!(run(&["solve", "--format", "json", &marks], "").json()[0]["puzzle"], marks);
}

#[test]
fn stats_go_to_standard_error() {
    for method in ["engine", "scan"] {
        let run = run(&["solve", "--stats", "--method", method, PUZZLE, EMPTY], "");
        assert_eq!(run.lines().len(), 2);
        let guesses = run.err.strip_prefix("puzzles: 2, guesses: ").unwrap();
        assert!(guesses.split(' ').next().unwrap().parse::<u64>().unwrap() > 0);
        assert!(run.err.contains("puzzles/s") && run.err.contains(method));
        let names: Vec<_> = run.err.split(", ").flat_map(|part| part.split(':').next()).collect();
        assert_eq!(names[..6], ["puzzles", "guesses", "time", "rate", "method", "threads"]);
    }
}

#[test]
fn textbook_guesses_are_the_placements_of_trace() {
    let placements = |args: &[&str]| {
        let events = run(&[&["trace", "--format", "json", PUZZLE], args].concat(), "").json();
        events.last().unwrap()["placements"].as_u64().unwrap()
    };
    let (to_first, in_all) = (placements(&[]), placements(&["--all"]));
    for method in ["scan", "tables"] {
        let stats =
            |args: &[&str]| run(&[args, &["--stats", "--method", method, PUZZLE]].concat(), "").err;
        let (proved, any, count) =
            (stats(&["solve"]), stats(&["solve", "--any"]), stats(&["count"]));
        assert!(proved.contains(&format!("guesses: {to_first} (")), "{proved}");
        assert!(
            proved.contains(&format!("guesses in proofs: {}\n", in_all - to_first)),
            "{proved}"
        );
        assert!(
            any.contains(&format!("guesses: {to_first} (")) && !any.contains("proofs"),
            "{any}"
        );
        assert!(count.contains(&format!("guesses: {in_all} (")), "{count}");
        let (_, time) = proved.split_once("processor time: ").unwrap();
        assert!(time.split_once(" s,").unwrap().0.parse::<f64>().is_ok(), "{proved}");
    }
}

#[test]
fn a_limit_on_tries_stops_one_puzzle_and_not_the_run() {
    // `trace` makes 37,652 tries to the solution, and 41,679 with `--all`.
    for (args, first, second, status) in [
        (&["solve", "--any", "--limit", "37652"][..], SOLUTION, SOLUTION, 0),
        (&["solve", "--any", "--limit", "37651"], "stopped", SOLUTION, 1),
        (&["solve", "--try-limit", "41679"], SOLUTION, SOLUTION, 0),
        (&["solve", "--try-limit", "41678"], "stopped", SOLUTION, 1),
        (&["solve", "--limit", "9", "--format", "sdm"], "stopped", SOLUTION, 1),
        (&["count", "--try-limit", "41679"], "1", "1", 0),
        (&["count", "--try-limit", "41678"], "stopped", "1", 1),
    ] {
        let run = run(&[args, &["--method", "tables", PUZZLE, SOLUTION]].concat(), "");
        assert_eq!((run.lines(), run.status), (vec![first, second], status), "{args:?}");
    }
    let stopped =
        |args: &[&str]| run(&[args, &["--method=scan", "--try-limit=4e4", PUZZLE]].concat(), "");
    assert_eq!(
        stopped(&["solve", "-f", "json"]).json(),
        [json!({ "puzzle": PUZZLE, "status": "stopped" })]
    );
    assert_eq!(stopped(&["solve", "-f", "csv"]).lines()[1], format!("{PUZZLE},,stopped"));
    let listed = stopped(&["count", "--list"]);
    assert_eq!((listed.lines(), listed.status), (vec![SOLUTION, "stopped"], 1));

    let engine = run(&["solve", "--limit", "9", PUZZLE], "");
    assert!(engine.status == 2 && engine.err.contains("--method scan"), "{engine:?}");
}

#[test]
fn the_textbook_has_no_limit_unless_it_is_given_one() {
    let slow = "7...4....6.....9.2............5.......8.134...7....621.....93....4.....6..32.6..9";
    assert_eq!(
        run(&["solve", "--any", "--method=tables", "--limit=1e7", slow], "").out,
        "stopped\n"
    );
    assert_eq!(
        run(&["solve", "--any", "--method=tables", slow], "").out,
        run(&["solve", slow], "").out
    );
}

#[test]
fn the_bundled_examples_solve() {
    assert_eq!(run(&["solve", &repository("examples/puzzle.txt")], "").lines(), [SOLUTION]);
    for name in ["leetcode.json", "collection.txt", "data.csv"] {
        let run = run(&["solve", &repository(&format!("examples/{name}"))], "");
        assert_eq!(run.status, 0, "{name}: {}", run.err);
        assert!(run.lines().iter().all(|line| line.parse::<Grid>().unwrap().solves(&Grid::EMPTY)));
    }
    assert_eq!(run(&["solve", &repository("examples/mistyped.txt")], "").lines(), ["unsolvable"]);
}
