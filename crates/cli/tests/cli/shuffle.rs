//! `ninefold shuffle` on data sets.

use std::collections::HashSet;

use serde_json::json;

use crate::support::*;

#[test]
fn copies_differ_and_start_with_the_seed_s_own() {
    let copies = run(&["shuffle", PUZZLE, "--seed", "1", "--copies", "20"], "");
    assert_eq!(copies.lines()[..1], run(&["shuffle", PUZZLE, "--seed", "1"], "").lines());
    assert_eq!(copies.lines().iter().collect::<HashSet<_>>().len(), 20);
    assert_eq!(run(&["canon", "--dedup"], &copies.out).out, run(&["canon", PUZZLE], "").out);
}

#[test]
fn a_solution_moves_with_its_puzzle() {
    let table =
        format!("id,puzzle,solution\n1,{TWO_WAYS},{OTHER_SOLUTION}\n2,{PUZZLE},\n3,{PUZZLE},12\n");
    let shuffled = run(&["shuffle", "--seed", "1", "-n", "2", "-f", "csv"], table);
    assert_eq!(shuffled.lines()[0], "id,puzzle,solution,shuffled,status,shuffled_solution,copy");
    assert!(
        shuffled.lines()[2].starts_with(&format!("1,{TWO_WAYS},"))
            && shuffled.lines()[2].ends_with(",2")
    );
    assert!(shuffled.err.contains("the solution of puzzle 3 is left out"), "{}", shuffled.err);

    let verify = ["verify", "--column", "shuffled", "--answer-column", "shuffled_solution"];
    assert_eq!(
        run(&verify, &shuffled.out).lines(),
        ["right", "right", "missing", "missing", "missing", "missing"]
    );
    let object = json!({ "puzzle": PUZZLE, "solution": SOLUTION }).to_string();
    let shuffled = run(&["shuffle", "--seed", "1", "-f", "json"], object);
    assert_eq!(run(&verify, &shuffled.out).out, "right\n");
    let again = run(&["solve"], &shuffled.out);
    assert_eq!((again.out.trim(), &*again.err), (SOLUTION, ""));
}

#[test]
fn a_solution_that_has_not_moved_with_its_puzzle_is_told() {
    let table = format!("puzzle,solution\n{PUZZLE},{SOLUTION}\n");
    let shuffled = run(&["shuffle", "--seed", "1", "-f", "csv"], table).out;
    let again = run(&["shuffle", "--seed", "2", "--column", "shuffled", "-f", "csv"], &shuffled);
    assert!(again.err.contains("puzzle 1 changes most of its givens"), "{}", again.err);
    let check = run(&["check", "--column", "shuffled"], &shuffled);
    assert!(check.err.contains("\"shuffled_solution\" may hold answers too"), "{}", check.err);
    assert!(!run(&["check"], &shuffled).err.contains("warning"));
}
