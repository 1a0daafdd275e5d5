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
