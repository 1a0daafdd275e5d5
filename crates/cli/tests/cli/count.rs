use std::collections::HashSet;

use ninefold::Grid;
use serde_json::json;

use crate::support::*;

#[test]
fn counts_never_fail_the_run() {
    for method in ["engine", "scan", "tables"] {
        let input = lines(&[PUZZLE, TWO_WAYS, UNSOLVABLE, CLASHING, EMPTY]);
        let run = run(&["count", "--limit", "50", "--method", method], input);
        assert_eq!((run.lines(), run.status), (vec!["1", "2", "0", "0", "50+"], 0));
    }
}

#[test]
fn reaching_the_limit_adds_a_plus() {
    for (limit, line) in
        [("1", "1+"), ("2", "2+"), ("3", "2"), ("1,000", "2"), ("18446744073709551615", "2")]
    {
        assert_eq!(run(&["count", "--limit", limit, TWO_WAYS], "").lines(), [line]);
    }
    assert_eq!(run(&["count", EMPTY], "").lines(), ["1000000+"]);
    for limit in ["1023", "1024", "1025"] {
        assert_eq!(run(&["count", "--limit", limit, EMPTY], "").out, format!("{limit}+\n"));
    }
    assert_eq!(run(&["count", "--limit", "2e3", EMPTY], "").lines(), ["2000+"]);
}

#[test]
fn a_senseless_limit_is_refused() {
    for limit in ["0", "many", "1e30", "1.5", ""] {
        let run = run(&["count", "--limit", limit, PUZZLE], "");
        assert_eq!((&*run.out, run.status), ("", 2), "{limit}");
    }
}

#[test]
fn a_large_count_is_exact_on_any_number_of_threads() {
    let sparse = format!("{}{}", &SOLUTION[..33], &EMPTY[33..]);
    let expected = ninefold::count(&sparse.parse::<Grid>().unwrap(), u64::MAX);
    assert!(expected > 1 << 20, "{expected} is not large");
    for threads in ["1", "3"] {
        let args = ["count", "--limit", "1e9", "--threads", threads, "-", &sparse];
        assert_eq!(
            run(&args, lines(&[&sparse, PUZZLE])).out,
            format!("{expected}\n1\n{expected}\n")
        );
    }
}

#[test]
fn json_and_csv_say_when_the_limit_was_reached() {
    let count = |format| run(&["count", "--limit", "2", "--format", format, PUZZLE, TWO_WAYS], "");
    let expected = [
        json!({ "puzzle": PUZZLE, "count": 1, "limit_reached": false }),
        json!({ "puzzle": TWO_WAYS, "count": 2, "limit_reached": true }),
    ];
    assert_eq!(count("json").json(), expected);
    assert_eq!(count("csv").out, format!("puzzle,count\n{PUZZLE},1\n{TWO_WAYS},2+\n"));
    assert_eq!(count("sdk").status, 2);
}

#[test]
fn a_list_has_one_empty_line_between_puzzles() {
    for method in ["engine", "scan"] {
        let input = lines(&[UNSOLVABLE, PUZZLE, UNSOLVABLE, &PUZZLE[1..], TWO_WAYS]);
        let run = run(&["count", "--list", "--method", method], input);
        let mut listed = run.lines();
        listed[6..].sort();
        assert_eq!(listed, ["", SOLUTION, "", "", "invalid", "", SOLUTION, OTHER_SOLUTION]);
    }
}

#[test]
fn long_lists_keep_their_order_and_their_limit() {
    let run =
        run(&["count", "--list", "--limit", "20000", "--threads", "3", EMPTY, PUZZLE, EMPTY], "");
    let groups: Vec<HashSet<_>> =
        run.out.split("\n\n").map(|group| group.lines().collect()).collect();
    assert_eq!(groups.iter().map(HashSet::len).collect::<Vec<_>>(), [20000, 1, 20000]);
    assert_eq!(run.lines().len(), 40003);
}

#[test]
fn a_list_in_json_has_an_object_for_each_solution() {
    let objects = run(&["count", "--list", "--format", "json", TWO_WAYS, UNSOLVABLE], "").json();
    assert_eq!(objects.len(), 3);
    assert_ne!(objects[0]["solution"], objects[1]["solution"]);
    assert_eq!(objects[2], json!({ "puzzle": UNSOLVABLE, "solution": null }));
}

#[test]
fn grids_sukakus_and_damaged_records_keep_their_places() {
    // `TWO_WAYS` with r4c6 held to 3 or 4, which settles it, or to 4 or 5, which cannot be.
    let sukaku = |marks| {
        let mut text = run(&["convert", "-f", "sukaku", TWO_WAYS], "").out.trim().to_owned();
        text.replace_range(32 * 9..33 * 9, marks);
        text
    };
    let (one, none) = (sukaku("..34....."), sukaku("...45...."));
    let records = [&one, TWO_WAYS, &PUZZLE[1..], &none, &one, PUZZLE, TWO_WAYS, &none];
    let expected = ["1", "2", "invalid", "0", "1", "1", "2", "0"];
    // Jobs start with one record and grow, so it takes some repeats to have them all in one.
    let run = run(&["count", "--threads", "1"], lines(&records).repeat(20));
    assert_eq!(run.lines(), expected.repeat(20));
}
