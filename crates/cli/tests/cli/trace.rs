use std::fs;

use crate::support::*;

/// r1c1 takes 3 or 5, and after a 3 nothing fits r1c2.
const SMALL: &str =
    "..4678912672195348198342567859761423426853791713924856961537284287419635.45286179";

#[test]
fn a_pipe_gets_every_event_and_then_the_totals() {
    let run = run(&["trace", PUZZLE], "");
    let lines = run.lines();
    assert_eq!(lines[..3], ["try r1c3 1", "place r1c3 1", "try r1c4 1 blocked by r2c4"]);
    assert_eq!(
        lines[lines.len() - 2..],
        [&format!("solved {SOLUTION}"), "37652 tries, 4157 undos"]
    );
    let count = |word| lines.iter().filter(|line| line.starts_with(word)).count();
    assert_eq!([count("try "), count("undo "), count("place ")], [37_652, 4_157, 4_157 + 51]);
    assert_eq!(run.status, 0);
}

#[test]
fn a_search_can_fail_stop_or_go_on() {
    let clash = run(&["trace", CLASHING, &PUZZLE[1..], SOLUTION], "");
    assert_eq!(
        clash.out,
        format!("unsolvable\n0 tries, 0 undos\n\ninvalid\n\nsolved {SOLUTION}\n0 tries, 0 undos\n")
    );
    assert_eq!(run(&["trace", UNSOLVABLE], "").status, 1);

    let stopped = run(&["trace", "--limit", "1", PUZZLE], "");
    assert_eq!(stopped.lines(), ["try r1c3 1", "place r1c3 1", "stopped", "1 tries, 0 undos"]);
    assert_eq!(stopped.status, 1);

    let all = run(&["trace", "--all", "--format", "json", TWO_WAYS], "").json();
    let solutions: Vec<_> = all.iter().filter_map(|event| event["solution"].as_str()).collect();
    assert_eq!(solutions, [SOLUTION, OTHER_SOLUTION]);
    assert_eq!(
        all.last().unwrap().to_string(),
        r#"{"event":"end","status":"solved","solutions":2,"tries":63,"placements":8,"undos":8,"guesses":8}"#
    );
}

#[test]
fn a_file_named_svg_gets_the_tree() {
    let folder = Folder::new();
    let tree = folder.path("tree.svg");
    let drawn = run(&["trace", SMALL, PUZZLE, "-o", &tree], "");
    assert!(drawn.err.starts_with("Solved after 20 tries and 1 undo.\nwarning: "), "{}", drawn.err);
    let svg = fs::read_to_string(&tree).unwrap();
    assert_eq!(svg, run(&["trace", SMALL, "--format", "svg"], "").out);
    // The root and four placements; one dead end, and its like in the key.
    assert_eq!((svg.matches("<circle").count(), svg.matches(r#""dead-end""#).count()), (5, 2));

    assert_eq!(run(&["trace", &PUZZLE[1..], "-o", &tree], "").status, 2);
    assert_eq!(fs::read_to_string(&tree).unwrap(), svg);
}

#[cfg(unix)]
#[test]
fn a_terminal_redraws_in_place_with_or_without_colour() {
    for no_color in ["", "1"] {
        let args = ["trace", "--speed", "1000", SMALL];
        let (status, shown) = on_terminal(&args, |command| _ = command.env("NO_COLOR", no_color));
        assert_eq!(status, 0);
        assert!(
            shown.contains("Try 1 in r1c1: ") && shown.contains(&"\x1b[A".repeat(17)),
            "{shown}"
        );
        assert!(shown.contains("Solved after 20 tries and 1 undo."));
        assert_eq!(shown.contains("\x1b[31m"), no_color.is_empty());
    }
}

#[cfg(unix)]
#[test]
fn keys_step_and_finish() {
    use std::io::Write;

    let (mut screen, mut child) = start_on_terminal(&["trace", "--speed", "1", PUZZLE], |_| {});
    watch_for(&mut screen, "q finish");
    screen.write_all(b"nn").unwrap();
    watch_for(&mut screen, "Try 1 in r1c4: r2c4 already has one.");
    screen.write_all(b"q").unwrap();
    watch_for(&mut screen, "Solved after 37,652 tries and 4,157 undos.");
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_picture_in_the_docs_is_current() {
    let drawn = run(&["trace", &repository("examples/puzzle.txt"), "--format", "svg"], "");
    assert_eq!(drawn.out, fs::read_to_string(repository("docs/search-tree.svg")).unwrap());
}
