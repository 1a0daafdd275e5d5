//! The commands on other sizes and rules.

use std::fs;

use serde_json::json;

use crate::support::*;

const SMALL: &str = ".1....2..3....3.";
const SMALL_SOLUTION: &str = "2143342143121234";
const KILLER_SOLUTION: &str = "432156615342526413143625261534354261";

fn killer() -> String {
    fs::read_to_string(repository("examples/killer.txt")).unwrap()
}

fn answer(args: &[&str], input: &str) -> (String, i32) {
    let run = run(args, input);
    (run.out.trim_end().into(), run.status)
}

#[test]
fn kinds_mix_in_one_input_and_keep_their_order() {
    let input =
        lines(&[PUZZLE, "2x2:a1d2b3d3a", ".Shape~4x4.Cage~8~R1C1~R1C2", "2x2:hdbaa", TWO_WAYS])
            .repeat(40);
    let alone = run(&["solve", "-j", "1"], &input);
    assert_eq!(alone.lines()[..3], [SOLUTION, SMALL_SOLUTION, "unsolvable"]);
    assert!(alone.lines()[3].ends_with(" multiple") && alone.lines()[3].len() == 25);
    assert_eq!((alone.lines().len(), alone.status, &*alone.err), (200, 1, ""));
    assert_eq!(run(&["solve", "-j", "3"], &input).out, alone.out);
    assert_eq!(run(&["count"], &input).lines()[..5], ["1", "1", "0", "288", "2"]);
}

#[test]
fn flags_give_a_bare_grid_its_size_boxes_and_rules() {
    let no_size = run(&["solve"], SMALL);
    assert!(no_size.status == 2 && no_size.err.contains("--size 4"), "{no_size:?}");
    assert_eq!(answer(&["solve", "--size", "4", SMALL], ""), (SMALL_SOLUTION.into(), 0));
    assert_eq!(answer(&["count", "--size=4", "--rules", "diagonal"], &".".repeat(16)).0, "48");
    let upright = format!("1.......1{}", ".".repeat(27));
    assert_eq!(answer(&["count", "--size=6", "--limit=1"], &upright).0, "0");
    assert_eq!(answer(&["count", "--boxes=3x2", "--limit=1"], &upright).0, "1+");
    assert_eq!(
        answer(&["solve", "--rules=anti-king,disjoint", PUZZLE], ""),
        ("unsolvable".into(), 1)
    );
    for wrong in
        [&["--size=3"][..], &["--rules=knight"], &["--size=4", "--boxes=2x3"], &["--boxes=9x9"]]
    {
        assert_eq!(answer(&[&["solve", SMALL], wrong].concat(), ""), (String::new(), 2));
    }
}

#[test]
fn answers_are_in_the_alphabet_that_was_read() {
    let letters = ".A....B..C....C.";
    assert_eq!(answer(&["solve", "--size=4"], letters).0, "BADCCDBADCABABCD");
    assert!(
        answer(&["candidates", "--size=4"], "AB..............").0.starts_with("A B CD CD CD CD AB")
    );
    assert!(
        answer(&["check", "--size=4"], "AA....B..C....C.").0.contains("A in row 1 at r1c1 r1c2")
    );
}

#[test]
fn solutions_are_listed() {
    let run = run(&["count", "--list", "--limit=300", ".Shape~4x4", "2x2:a1d2b3d3a"], "");
    let distinct: std::collections::HashSet<_> = run.lines()[..288].iter().copied().collect();
    assert_eq!((distinct.len(), &run.lines()[288..]), (288, &["", SMALL_SOLUTION][..]));
}

#[test]
fn candidates_are_those_of_some_solution() {
    let cells = SOLUTION.chars().zip(OTHER_SOLUTION.chars());
    let spell =
        |(a, b): (char, char)| if a == b { a.into() } else { format!("{}{}", a.min(b), a.max(b)) };
    let expected = cells.map(spell).collect::<Vec<_>>().join(" ");
    assert_eq!(answer(&["candidates", TWO_WAYS], ""), (expected, 0));
    assert_eq!(answer(&["candidates", UNSOLVABLE], ""), ("unsolvable".into(), 1));
    let report = &run(&["candidates", "-f", "json", ".Shape~4x4.Cage~4~R1C1~R1C2"], "").json()[0];
    assert_eq!(
        (&report["candidates"][0], &report["candidates"][2]),
        (&json!([1, 3]), &json!([2, 4]))
    );
    assert_eq!(report["status"], "multiple");
}

#[test]
fn check_finds_the_mistyped_cage() {
    let mistyped = killer().replace("Cage~6~R2C2", "Cage~9~R2C2");
    let (line, status) = answer(&["check"], &mistyped);
    assert!(line.starts_with("unsolvable suspects ") && line.contains(" cage@r2c2=6"), "{line}");
    assert_eq!(status, 1);
    let fix = json!({ "rule": "cage@r2c2", "cells": ["r2c2", "r2c3"], "number": 6 });
    assert!(
        run(&["check", "-f", "json"], &mistyped).json()[0]["fixes"]
            .as_array()
            .unwrap()
            .contains(&fix)
    );
    let text = run(&["check", "-f", "text"], &mistyped).out.replace('\n', " ");
    assert!(text.contains("the cage at r2c2 from 9 to 6"), "{text}");
}

#[test]
fn check_names_clashes_unneeded_clues_and_a_wrong_solution() {
    let clash = ".Shape~4x4.~R1C2_1~R2C3_1.Cage~6~R1C2~R2C2~R2C3";
    assert!(
        answer(&["check"], clash).0.starts_with("conflict 1 in cage@r1c2 at r1c2 r2c3; suspects")
    );
    let spare = ".Shape~4x4.~R1C2_1~R2C3_2~R3C2_3~R4C3_3.Thermo~R1C1~R2C1";
    assert_eq!(answer(&["check"], &killer()), ("unique 0 clues; minimal".into(), 0));
    let report = &run(&["check", "-f", "json"], spare).json()[0];
    assert!(report["unneeded"].as_array().unwrap().contains(&json!("thermometer@r1c1")));
    let data = format!("puzzle,solution\n{SMALL},{SMALL_SOLUTION}\n{SMALL},1243342143121234\n");
    let run = run(&["check", "--size=4"], data);
    assert!(run.lines()[0].ends_with("solution right"), "{run:?}");
    assert!(run.lines()[1].ends_with("solution wrong r1c1 r1c2") && run.status == 1);
}

#[test]
fn every_form_reads_back_or_is_refused() {
    for format in ["line", "json", "csv", "fpuzzles", "link"] {
        let converted = run(&["convert", "-f", format], killer());
        assert_eq!(answer(&["solve"], &converted.out), (KILLER_SOLUTION.into(), 0), "{format}");
        let converted = run(&["convert", "-f", format, PUZZLE], "");
        assert_eq!(answer(&["solve"], &converted.out).0, SOLUTION, "{format}");
    }
    for (format, cause) in [("grid", "the cage at r1c1"), ("sdk", "classic")] {
        let run = run(&["convert", "-f", format], killer());
        assert!(run.out == "invalid\n" && run.status == 2 && run.err.contains(cause), "{run:?}");
    }
    let grid = run(&["solve", "-f", "grid"], killer()).out;
    assert_eq!(answer(&["convert"], &grid).0, KILLER_SOLUTION);
}

#[test]
fn minimizing_keeps_the_rules() {
    let full = run(&["solve", "--size=4", "--rules=diagonal"], ".".repeat(16)).out;
    let minimal = run(&["minimize", "--size=4", "--rules=diagonal", &full[..16]], "").out;
    assert!(minimal.contains("Diagonal"), "{minimal}");
    assert_eq!(answer(&["solve"], &minimal).0, full[..16]);
    assert!(answer(&["check"], &minimal).0.ends_with("clues; minimal"));
    assert_eq!(answer(&["minimize", ".Shape~4x4"], ""), ("multiple".into(), 1));
}

#[test]
fn a_count_that_cannot_end_runs_out_of_time() {
    for command in [&["count"][..], &["check"], &["count", "--list"]] {
        let args =
            [command, &["--limit=1e18", "--timeout=0.02", EMPTY, ".Shape~16x16", "2x2:a1d2b3d3a"]];
        let run = run(&args.concat(), "");
        let late = run.lines().iter().filter(|&&line| line == "undecided").count();
        assert!(late >= 2 && run.status == 1, "{command:?}: {late}");
    }
}

#[test]
fn the_classic_commands_say_so() {
    let commands = ["hint", "explain", "rate", "trace", "canon", "shuffle"].map(|it| vec![it]);
    for args in
        commands.into_iter().chain([vec!["solve", "--method=scan"], vec!["check", "r1c1=4"]])
    {
        let run = run(&args, killer());
        assert!(run.out == "invalid\n" && run.status == 2, "{args:?}: {run:?}");
        assert!(run.err.contains("for classic 9×9 puzzles"), "{args:?}: {}", run.err);
    }
}

#[test]
fn a_rule_that_is_only_in_the_prose_gets_a_warning() {
    let mut puzzle = run(&["convert", "-f", "fpuzzles", "2x2:a1d2b3d3a"], "").json().remove(0);
    puzzle["ruleset"] = "Digits increase along each thermometer.".into();
    let run = run(&["solve"], puzzle.to_string());
    assert!(run.err.starts_with("warning") && run.err.contains("thermo"), "{run:?}");
    assert_eq!((run.out.trim_end(), run.status), (SMALL_SOLUTION, 0));
}

#[test]
fn cages_are_drawn_and_other_rules_are_listed() {
    let puzzle = ".Shape~4x4.~R4C4_2.Cage~3~R1C1~R1C2.Cage~9~R2C2~R3C2~R3C3.Thermo~R4C1~R4C2";
    let expected = [
        "    1   2   3   4",
        "  ┏3━━━━━━┳━━━━━━━┓",
        "1 ┃ ·   · ┃ ·   · ┃",
        "  ┠───┬9──┨       ┃",
        "2 ┃ · │ · ┃ ·   · ┃",
        "  ┣━━━┿╍╍╍╋━━━┯━━━┫",
        "3 ┃ · │ · ╏ · │ · ┃",
        "  ┃   └───╂───┘   ┃",
        "4 ┃ ·   · ┃ ·   2 ┃",
        "  ┗━━━━━━━┻━━━━━━━┛",
        "  thermometer: r4c1 r4c2",
    ];
    assert_eq!(run(&["convert", "-f", "text", puzzle], "").lines(), expected);
}

#[test]
fn cells_are_evenly_spaced_around_a_few_cages() {
    let drawn = run(&["convert", "-f", "text", ".Shape~6x6.Cage~3~R1C1~R2C1"], "");
    assert_eq!((drawn.lines()[0], drawn.lines().len()), ("    1   2   3   4   5   6", 14));
}

#[test]
fn a_drawing_reads_back_or_is_refused() {
    let (six, sixteen) =
        (format!("{:.<36}", "1.......2"), format!("{:.<256}", format!("{:.<20}G", 1)));
    for (shape, puzzle) in [("--size=4", SMALL), ("--boxes=3x2", &six), ("--size=16", &sixteen)] {
        let line = run(&["convert", shape, puzzle], "").out;
        let drawn = run(&["convert", "-f", "text", shape, puzzle, puzzle], "").out;
        for args in [&["convert"][..], &["convert", shape]] {
            let read = run(args, &drawn);
            assert_eq!((read.out, &*read.err), (line.repeat(2), ""), "{drawn}");
        }
    }
    for puzzle in
        ["4j:2f4_3f2,dbda_a_a_a_", ".Shape~4x4.NoBoxes.Jigsaw~0001201122312333", &killer()]
    {
        for command in ["convert", "solve"] {
            let read = run(&["convert"], run(&[command, "-f", "text", puzzle], "").out);
            assert!(read.out == "invalid\n" && read.err.contains("cages and regions"), "{read:?}");
        }
    }
}

#[test]
fn odd_and_even_cells_outlast_solving_and_minimizing() {
    let marked = format!("{PUZZLE} .~R1C1_1_3_5_7_9~R1C3_2_4_6_8");
    let solved = run(&["solve", "-f", "link"], &marked).out;
    for puzzle in [marked, solved] {
        let minimal = run(&["minimize"], &puzzle).out;
        assert!(
            minimal.contains("R1C1_1_3_5_7_9") && minimal.contains("R1C3_2_4_6_8"),
            "{minimal}"
        );
        assert_eq!(answer(&["solve"], &minimal).0, SOLUTION);
    }
}

#[test]
fn what_a_conversion_leaves_out_is_named() {
    let mut puzzle = run(&["convert", "-f", "fpuzzles"], killer()).json().remove(0);
    (puzzle["title"], puzzle["ruleset"]) = ("Tea".into(), "Cages add up.".into());
    let told = |puzzle: &serde_json::Value, format| {
        let err = run(&["convert", "-f", format], format!("{puzzle}\n{puzzle}\n")).err;
        err.split(';').next().unwrap().replace("warning: left out: ", "")
    };
    let losses = ["line", "json", "link"].map(|format| told(&puzzle, format));
    assert_eq!(losses, ["rules in prose, title", "rules in prose", ""]);
    (puzzle["grid"][0][0]["c"], puzzle["solution"]) = ("#FFA0A0".into(), json!([4, 3]));
    assert_eq!(told(&puzzle, "fpuzzles"), "colours, embedded solution");
}

#[test]
fn a_try_at_changing_a_clue_is_told_the_way() {
    for change in ["r1c1=5", "cage@r1c1=9"] {
        let run = run(&["convert", change, "-f", "link"], killer());
        assert!(run.status == 2 && run.err.contains("--format fpuzzles"), "{run:?}");
    }
}

#[test]
fn a_list_of_unneeded_clues_that_is_cut_short_points_to_json() {
    let text = |puzzle: &str| run(&["check", "--size=4", "-f", "text", puzzle], "").out;
    assert!(text(SMALL_SOLUTION).contains("--format json") && !text(SMALL).contains("--format"));
}
