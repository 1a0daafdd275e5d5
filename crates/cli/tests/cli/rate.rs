//! `ninefold rate`

use crate::{hint::X_WING, support::*};

#[test]
fn lines_and_statuses() {
    let run = run(&["rate"], lines(&[X_WING, &PUZZLE.replace('.', "0"), TWO_WAYS, CLASHING]));
    let expected = [
        format!("{X_WING} 3.2/1.2/1.2"),
        format!("{PUZZLE} 1.2/1.2/1.2"),
        format!("{TWO_WAYS} multiple"),
        format!("{CLASHING} unsolvable"),
    ];
    assert_eq!(run.lines(), expected);
    assert_eq!(run.status, 1);
}

#[test]
fn rated_puzzles_come_back_as_they_are_on_any_number_of_threads() {
    let rated =
        std::fs::read_to_string(repository("crates/ninefold/tests/data/rated.txt")).unwrap();
    let sample = lines(&rated.lines().step_by(5).collect::<Vec<_>>());
    for threads in ["1", "3"] {
        assert_eq!(run(&["rate", "--threads", threads], &sample).out, sample);
    }
}

#[test]
fn up_to_stops_above_the_bound_and_not_at_it() {
    let rate = |bound| run(&["rate", X_WING, "--up-to", bound], "");
    assert_eq!((rate("3.1").out, rate("3.1").status), (format!("{X_WING} >3.1\n"), 0));
    assert_eq!(rate("3.2").out, format!("{X_WING} 3.2/1.2/1.2\n"));
    assert_eq!(rate("hard").status, 2);
}

#[test]
fn other_forms() {
    let text = run(&["rate", X_WING, "-f", "text"], "").out;
    assert!(text.contains("Rated 3.2: hard.\nHardest technique: X-Wing.\n"), "{text}");
    let list = run(&["rate", "-f", "text"], lines(&[X_WING, X_WING])).out;
    assert!(list.contains("3.2/1.2/1.2  hard  X-Wing\n"), "{list}");
    let csv = run(&["rate", "-f", "csv"], lines(&[X_WING, TWO_WAYS]));
    assert_eq!(csv.lines()[0], "puzzle,rating,pearl,diamond,level,hardest,status");
    assert!(csv.lines()[1].ends_with(",3.2,1.2,1.2,hard,x-wing,rated"), "{csv:?}");
    assert!(csv.lines()[2].ends_with(",,,,,,multiple"), "{csv:?}");
    let json = &run(&["rate", X_WING, "-f", "json"], "").json()[0];
    assert_eq!((json["rating"].as_f64(), json["hardest"].as_str()), (Some(3.2), Some("x-wing")));
}

/// So ending the process, as Ctrl-C does, loses no line that was answered.
#[cfg(unix)]
#[test]
fn a_slow_puzzle_shows_its_progress_after_the_earlier_lines() {
    // "Golden Nugget", one of the hardest known.
    let slow = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
    let args = ["rate", X_WING, slow, "--format", "line", "--threads", "1"];
    let (mut screen, mut child) = start_on_terminal(&args, |_| ());
    let shown = watch_for(&mut screen, " candidates left");
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(shown.contains("3.2/1.2/1.2\r\n") && shown.contains("puzzle 2: "), "{shown}");
}

/// A Sukaku whose first step on the scale takes minutes to find.
pub const SLOW: &str = include_str!("../../../ninefold/tests/data/slow-hint.txt").trim_ascii();

#[test]
fn a_puzzle_that_runs_out_of_time_is_undecided_and_the_next_is_answered() {
    let input = lines(&[SLOW, PUZZLE]);
    let rated = run(&["rate", "--timeout", "0.01"], &input);
    assert_eq!(rated.lines(), [format!("{SLOW} undecided"), format!("{PUZZLE} 1.2/1.2/1.2")]);
    for (command, status) in [("rate", "rated"), ("hint", "steps"), ("explain", "rated")] {
        let run = run(&[command, "--timeout", "0.01", "-f", "json"], &input);
        let statuses: Vec<_> = run.json().iter().map(|it| it["status"].clone()).collect();
        assert_eq!((statuses, run.status), (vec!["undecided".into(), status.into()], 1));
    }
    for seconds in ["0", "soon", "NaN"] {
        assert!(run(&["rate", PUZZLE, "--timeout", seconds], "").err.contains("seconds above 0"));
    }
}
