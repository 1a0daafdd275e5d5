use std::{io::Write, process::Stdio};

use crate::support::*;

const RED: &str = "\x1b[31m";

#[test]
fn filled_in_digits_are_red_and_givens_plain() {
    let (status, shown) = on_terminal(&["solve", PUZZLE], |_| {});
    assert_eq!(status, 0);
    assert!(shown.contains(&format!("│ 5  3  {RED}4\x1b[0m │")), "{shown}");
    assert_eq!(shown.matches(RED).count(), PUZZLE.matches('.').count());
}

#[test]
fn of_a_players_entries_only_wrong_ones_are_red() {
    for command in ["hint", "check", "convert"] {
        let (_, shown) = on_terminal(&[command, PUZZLE, "r1c3=4"], |_| {});
        assert!(shown.contains("\x1b[94m4") && !shown.contains(RED), "{shown}");
    }
    let (_, shown) = on_terminal(&["check", PUZZLE, "r1c3=1"], |_| {});
    assert!(shown.contains(&format!("{RED}1")), "{shown}");
}

#[test]
fn columns_keep_their_width_from_step_to_step() {
    let text = run(&["explain", crate::hint::X_WING], "").out;
    let tops: Vec<_> = text.lines().filter(|line| line.contains('┌')).collect();
    assert!(tops.len() > 3 && tops.iter().all(|top| *top == tops[0]), "{text}");
    let mut rows = text.lines().filter(|line| line.contains('│'));
    assert!(rows.clone().any(|row| row.contains('[')));
    assert!(rows.all(|row| !row.contains(['-', '+', '*'])), "{text}");
}

#[test]
fn no_color_leaves_the_same_text_as_a_pipe_gets() {
    let (_, shown) =
        on_terminal(&["solve", PUZZLE, PUZZLE], |command| _ = command.env("NO_COLOR", "1"));
    assert!(
        shown.starts_with("┌─────────┬─────────┬─────────┐\n│ 5  3  4 │ 6  7  8 │ 9  1  2 │\n")
    );
    assert_eq!(shown, run(&["solve", "--format", "text", PUZZLE, PUZZLE], "").out);

    for args in [&["solve", &PUZZLE[1..]][..], &["--help"], &["solve"], &["slove"]] {
        assert!(on_terminal(args, |_| {}).1.contains('\x1b'), "{args:?}");
        assert!(!on_terminal(args, |command| _ = command.env("NO_COLOR", "1")).1.contains('\x1b'));
    }
}

#[test]
fn colour_follows_the_conventions() {
    for (variables, on_a_terminal, in_a_pipe) in [
        (&[("CLICOLOR", "0")][..], false, false),
        (&[("CLICOLOR", "1")], true, false),
        (&[("CLICOLOR_FORCE", "0")], true, false),
        (&[("CLICOLOR_FORCE", "")], true, false),
        (&[("CLICOLOR_FORCE", "1"), ("CLICOLOR", "0")], true, true),
        (&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")], false, false),
        (&[("NO_COLOR", "")], true, false),
        (&[("TERM", "dumb")], false, false),
    ] {
        for args in [&["solve", "-f", "text", PUZZLE][..], &["solve", "absent.txt"], &["--help"]] {
            let shown = on_terminal(args, |command| _ = command.envs(variables.to_vec())).1;
            let piped = feed(command(args).envs(variables.to_vec()), "");
            let has_colour = [shown, piped.out + &piped.err].map(|text| text.contains('\x1b'));
            assert_eq!(has_colour, [on_a_terminal, in_a_pipe], "{variables:?} {args:?}");
        }
    }
}

/// An escape sequence of 7 bits and one of 8, a bell, a backspace and a delete.
const CONTROLS: &str = "\x1b[5m\u{9b}5m\x07\x08\x7f";

#[test]
fn a_users_control_characters_are_escaped_on_a_terminal_alone() {
    let folder = Folder::new();
    let table = folder.file("t.csv", format!("puzzle,a{CONTROLS}\n{PUZZLE},b{CONTROLS}\n"));
    let args = ["convert", &table, "--format", "csv"];
    let expected = |text| format!("puzzle,a{text}\n{PUZZLE},b{text}\n");
    assert_eq!(on_terminal(&args, |_| {}).1, expected(r"\u001b[5m\u009b5m\u0007\u0008\u007f"));
    assert_eq!(run(&args, "").out, expected(CONTROLS));

    let out = folder.path("out");
    on_terminal(&[&args[..], &["-o", &out]].concat(), |_| {});
    assert_eq!(std::fs::read_to_string(out).unwrap(), expected(CONTROLS));

    // A byte that is not UTF-8 is a control to some terminals. `on_terminal` would fail on it.
    let latin = folder.file("l.csv", [b"a,puzzle\n\x9b5m,", PUZZLE.as_bytes()].concat());
    assert!(on_terminal(&["convert", &latin, "-f", "csv"], |_| {}).1.contains("\u{fffd}5m,"));
}

#[test]
fn no_control_character_of_a_user_reaches_a_terminal() {
    let folder = Folder::new();
    let (word, damaged) = (format!("a{CONTROLS}"), PUZZLE.replacen('.', CONTROLS, 1));
    let named = folder.file(&word, lines(&[PUZZLE, &damaged]));
    let table = folder.file("t.csv", format!("{word},solution\n{PUZZLE},{damaged}\n{damaged},\n"));
    let tie = folder.file("tie.csv", format!("{word},b{word}\n{PUZZLE},{UNSOLVABLE}\n"));
    let object = serde_json::json!({ "puzzle": PUZZLE, "solution": damaged, &word: word });
    let object = folder.file("o.json", object.to_string());
    let (absent, option) = (format!("{named}.absent/{word}"), format!("--{word}"));

    let mut cases = vec![
        vec![&*word],
        vec!["solve", &option],
        vec!["solve", "--format", &word],
        vec!["solve", &absent],
        vec!["solve", &damaged],
        vec!["solve", PUZZLE, "-o", &absent],
        vec!["solve", &table, "--column", &absent],
        vec!["hint", PUZZLE, "--entries", &absent],
        vec!["generate", "--requires", &word],
        vec!["print", PUZZLE, "--format", "svg", "--title", &word],
    ];
    for file in [&named, &table, &tie, &object] {
        cases.extend(
            ["text", "line", "json", "csv"].map(|format| vec!["check", file, "-f", format]),
        );
    }
    for args in cases {
        let shown = on_terminal(&args, |_| {}).1;
        let is_raw =
            shown.contains("\x1b[5m") || shown.contains(['\u{9b}', '\x07', '\x08', '\x7f']);
        assert!(!shown.is_empty() && !is_raw, "{args:?}: {shown:?}");
    }
}

#[test]
fn a_terminal_can_have_lines_and_a_file_has_them_anyway() {
    assert_eq!(on_terminal(&["solve", "--format", "line", PUZZLE], |_| {}).1, lines(&[SOLUTION]));
    let folder = Folder::new();
    assert_eq!(on_terminal(&["solve", PUZZLE, "-o", &folder.path("out")], |_| {}).1, "");
    assert_eq!(std::fs::read_to_string(folder.path("out")).unwrap(), lines(&[SOLUTION]));
}

#[test]
fn an_extension_brings_advice_and_does_not_choose_the_format() {
    let folder = Folder::new();
    let (_, shown) = on_terminal(&["solve", PUZZLE, "-o", &folder.path("out.csv")], |_| {});
    assert!(shown.contains("add --format csv"), "{shown}");
    assert_eq!(std::fs::read_to_string(folder.path("out.csv")).unwrap(), lines(&[SOLUTION]));
}

#[test]
fn no_input_at_all_shows_the_help() {
    let (status, shown) = on_terminal(&["solve"], |_| {});
    assert_eq!(status, 2);
    assert!(shown.contains("ninefold solve puzzle.txt") && shown.contains("no puzzle given"));
}

#[test]
fn a_pasted_puzzle_is_answered_at_once() {
    let (mut screen, mut child) = start_on_terminal(&["solve", "-"], |_| {});
    watch_for(&mut screen, "paste a puzzle");
    screen.write_all(&std::fs::read(repository("examples/puzzle.txt")).unwrap()).unwrap();
    watch_for(&mut screen, "only solution");
    screen.write_all(b"\x04").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn long_work_shows_progress_on_standard_error_alone() {
    let args = ["count", "--threads", "1", "--limit", "1e18", PUZZLE, EMPTY];
    let (mut screen, mut child) =
        start_on_terminal(&args, |command| _ = command.stdout(Stdio::piped()));
    watch_for(&mut screen, "solutions so far");
    child.kill().unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"1\n");
}
