//! What a player has written, as `hint`, `check` and `convert` take it.

use serde_json::json;

use crate::support::*;

fn verdict(play: &[&str]) -> String {
    let out = run(&[&["check", PUZZLE], play].concat(), "").out;
    out.trim_end().replace("unique 30 clues; not minimal; ", "")
}

#[test]
fn only_removing_the_true_digit_is_a_mistake() {
    for sound in [&["r1c3-1"][..], &["r1c3-12"], &["R1C3<>1,r1c3-2"], &["r1c3-9", "r1c1-4"]] {
        assert_eq!(verdict(sound), "no mistakes");
    }
    for wrong in [&["r1c3-4"][..], &["r1c3-124"], &["r1c3=14", "r1c3-4"], &["r1c3=4", "r1c3-4"]] {
        assert_eq!(verdict(wrong), "wrong marks r1c3");
        assert!(run(&[&["hint", PUZZLE], wrong].concat(), "").out.starts_with("mistakes "));
    }
    assert_eq!(verdict(&["r1c3-4", "r1c3=."]), "no mistakes");
    // What is left of these looks like a pair of Snyder's marks.
    assert_eq!(verdict(&["r1c4-6", "r3c6-4"]), "wrong marks r1c4");
    // The wrong 4 does not take the true 4 from r1c3.
    assert_eq!(verdict(&["r2c2=4", "r1c3-1"]), "wrong entries r2c2");
}

#[test]
fn a_hint_builds_on_removals_and_a_last_candidate_stays_a_mark() {
    let hint = &run(&["hint", PUZZLE, "r1c3-12", "-f", "json"], "").json()[0];
    assert_eq!(hint["steps"][0]["marks"][2], "4");
    assert_eq!(hint["steps"][0]["grid"], PUZZLE);
}

#[test]
fn convert_saves_progress() {
    for format in ["json", "sdk", "opensudoku", "pencilmarks"] {
        let saved = run(&["convert", PUZZLE, "r1c6=8", "r1c3-12", "-f", format], "");
        assert_eq!((saved.status, &*saved.err), (0, ""), "{format}");
        let game = &run(&["convert", "-f", "json"], &saved.out).json()[0];
        assert_eq!((&game["puzzle"], &game["marks"][2]), (&json!(PUZZLE), &json!("4")), "{format}");
        assert_eq!(game["entries"].as_str().unwrap().trim_end_matches('.'), ".....8");
    }
    let emptied = run(&["convert", PUZZLE, "r1c3-124", "-f", "json"], "").out;
    assert!(run(&["check"], emptied).out.ends_with("wrong marks r1c3\n"));
    assert!(run(&["convert", PUZZLE, "r1c6=8"], "").err.contains("cannot hold"));
}

#[test]
fn nothing_is_printed_if_an_entry_would_be_ignored() {
    let folder = Folder::new();
    let (file, place) = (folder.file("p.txt", PUZZLE), folder.path(""));
    let refused = |args: &[&str], stray: &str| {
        let run = run(args, "");
        assert_eq!((&*run.out, run.status), ("", 2), "{args:?}");
        assert!(run.err.contains(stray) && run.err.contains("write r4c7=5"), "{}", run.err);
    };
    for stray in ["A2=1", "b3-4", "13=4", "c3r1=4", "r1c3-", "r1c3-0", "r1c3+4", "row1col3=4"] {
        for command in ["hint", "explain", "check", "convert"] {
            refused(&[command, &file, stray], stray);
        }
    }
    for stray in ["A2", "134", "1-3-4", "1,3,4", "mine.txt", &place] {
        for command in ["hint", "explain", "check"] {
            refused(&[command, &file, "r1c6=8", stray], stray);
        }
    }
}

#[test]
fn with_no_entries_a_run_goes_on_past_a_missing_file() {
    let folder = Folder::new();
    let file = folder.file("p.txt", PUZZLE);
    for command in ["hint", "explain", "check", "convert"] {
        let alone = run(&[command, &file], "").out;
        for inputs in [[&file, "missing.txt"], ["r1.csv", &file]] {
            let run = run(&[&[command][..], &inputs].concat(), "");
            assert_eq!((&run.out, run.status), (&alone, 2), "{command} {inputs:?}");
            assert!(run.err.contains("cannot read"), "{}", run.err);
        }
    }
}

#[test]
fn a_changed_given_is_a_disagreement() {
    let error = |play: &[&str]| run(&[&["check", PUZZLE], play].concat(), "").err;
    assert_eq!(
        error(&["-e", &PUZZLE.replacen("53", "41", 1)]),
        "error: the two grids disagree at r1c1: in the puzzle r1c1 is given as 5, but your grid has \
         4 there; they also disagree at r1c2\n"
    );
    assert!(error(&["r1c1-5"]).ends_with("r1c1 is given as 5, but you removed the 5\n"));
}

#[test]
fn partial_marks_are_told_or_named() {
    // In box 1, the 1 is in r1c3 or r3c1.
    let mut marks = vec![""; 81];
    (marks[2], marks[18]) = ("1", "1");
    let game = json!({ "puzzle": PUZZLE, "marks": marks }).to_string();
    let out = |args: &[&str]| run(args, &game).out;
    assert!(out(&["check"]).ends_with("; no mistakes\n"));
    assert!(out(&["check", "--marks", "partial"]).ends_with("; no mistakes\n"));
    assert!(out(&["check", "--marks", "full"]).ends_with("; wrong marks r1c3\n"));
    assert_eq!(out(&["hint"]), run(&["hint", PUZZLE], "").out);
    assert!(out(&["hint", "--marks", "full"]).starts_with("mistakes "));

    let hint = &run(&["hint", "r1c3-2", "-f", "json"], &game).json()[0];
    assert_eq!(hint["steps"][0]["marks"][2], "14");
    assert!(out(&["check", "r1c3-4"]).ends_with("; wrong marks r1c3\n"));
}

#[test]
fn a_lone_mark_is_no_entry() {
    for mark in ["r1c3/1", "r1c3=(1)", "r1c3={1}", "R1C3=[1]", "r1c3=4,r1c3/1"] {
        assert_eq!(verdict(&[mark, "--marks", "full"]), "wrong marks r1c3", "{mark}");
        assert_eq!(verdict(&[mark, "r3c1/1"]), "no mistakes", "{mark}");
    }
    assert_eq!(verdict(&["r1c3=(14)"]), "no mistakes");
    assert!(run(&["check", PUZZLE, "r1c1/5"], "").err.ends_with("you pencilled in 5\n"));
    for command in [&["check"][..], &["hint", "--all"], &["hint", "--show", "where"]] {
        let text = |mark| run(&[command, &[PUZZLE, mark, "-f", "text"]].concat(), "").out;
        assert!(text("r1c3/4").contains("{4}") && text("r1c3/4").contains("{ } a lone"));
    }
}

#[test]
fn partial_marks_may_be_unfinished_but_not_misplaced() {
    let puzzle =
        ".61....73....3.56.5..2.6...95.....24..6...3..84.....96...7.2..5.25.8....78....63.";
    let play = ["r3c3=38", "r5c1=12", "r6c3=23", "r8c4=36", "--marks", "partial"];
    assert_eq!(
        run(&[&["hint", puzzle][..], &play].concat(), "").out,
        run(&["hint", puzzle], "").out
    );
    // The 4 of box 1 is in r1c3, and its 5 is given.
    assert_eq!(verdict(&["r2c2/4", "--marks", "partial"]), "no mistakes");
    assert_eq!(verdict(&["r2c2/4", "r2c3/4", "--marks", "partial"]), "wrong marks r2c2 r2c3");
    assert_eq!(verdict(&["r2c2/5", "--marks", "partial"]), "wrong marks r2c2");
    assert_eq!(run(&["convert", PUZZLE, "--marks", "partial"], "").status, 2);
}

#[test]
fn a_removal_may_name_several_cells_as_a_chain_s_result_does() {
    let saved = |play: &str| run(&["convert", PUZZLE, play, "-f", "json"], "");
    let expected = saved("r1c3-2 r2c2-2 r2c3-2 r3c1-1").out;
    assert!(expected.contains("marks"));
    for play in ["r1c3,r2c23<>2, r3c1<>1", "r12c3,r2c2<>2,r3c1-1"] {
        assert_eq!(saved(play).out, expected, "{play}");
    }
    for play in ["r1c3,r2c2=2", "r2c23=2", "r1c3 r2c2<>2", "r1c3-2,r2c2", "r11c3-2", "r1c3=(1]"] {
        assert!(saved(play).err.contains("cannot read"), "{play}");
    }
}

#[test]
fn a_wrong_removal_is_not_called_a_pencil_mark() {
    assert_eq!(
        run(&["hint", PUZZLE, "r1c3-4"], "").out,
        "mistakes Your candidates in r1c3 leave out the right digit. \
         Undo what you did in that cell, then ask again.\n"
    );
}
