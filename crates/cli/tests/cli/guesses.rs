//! `ninefold guesses`, and the search that it measures.

use crate::support::*;

/// The search as the manual defines it, sharing nothing with the library.
fn fill(board: &mut [u8], guesses: &mut u64) -> bool {
    let sees = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    let candidates = |cell: usize| {
        let seen: Vec<u8> = (0..81).filter(|&it| sees(cell, it)).map(|it| board[it]).collect();
        (cell, (b'1'..=b'9').filter(|digit| !seen.contains(digit)).collect::<Vec<_>>())
    };
    let blanks = (0..81).filter(|&cell| board[cell] == b'.').map(candidates);
    let Some((cell, digits)) = blanks.min_by_key(|it| it.1.len()) else { return true };
    for &digit in &digits {
        (board[cell], *guesses) = (digit, *guesses + u64::from(digits.len() > 1));
        if fill(board, guesses) {
            return true;
        }
    }
    board[cell] = b'.';
    false
}

#[test]
fn the_count_is_that_of_the_definition() {
    let examples = run(&["convert", &repository("examples/data.csv")], "").out;
    let puzzles =
        [&examples.lines().collect::<Vec<_>>()[..3], &[PUZZLE, TWO_WAYS, UNSOLVABLE, EMPTY]]
            .concat();
    let count = |puzzle: &&str| {
        let mut guesses = 0;
        fill(&mut puzzle.as_bytes().to_vec(), &mut guesses);
        guesses.to_string()
    };
    let expected: Vec<_> = puzzles.iter().map(count).collect();
    assert_eq!(expected[3..5], ["0", "1"]);
    for threads in ["1", "3"] {
        let run = run(&["guesses", "-j", threads], lines(&puzzles));
        assert_eq!((run.lines(), run.status), (expected.iter().map(|it| &**it).collect(), 0));
    }
    let stats = run(&["solve", puzzles[0], "--method", "fewest", "--stats"], "").err;
    assert!(stats.contains(&format!("guesses: {} (", expected[0])), "{stats}");
    let events = run(&["trace", puzzles[0], "--method", "fewest", "-f", "json"], "").json();
    assert_eq!(events.last().unwrap()["guesses"].to_string(), expected[0]);
}

#[test]
fn the_limit_is_marked() {
    let guesses = |format| run(&["guesses", "--limit", "5", "-f", format], lines(&[EMPTY, PUZZLE]));
    assert_eq!(guesses("line").lines(), ["5+", "0"]);
    assert_eq!(guesses("csv").lines()[..2], ["puzzle,guesses", &format!("{EMPTY},5+")]);
    let object = &guesses("json").json()[0];
    assert_eq!((&object["guesses"], &object["limit_reached"]), (&5.into(), &true.into()));
}

#[test]
fn the_method_gives_the_engine_s_lines() {
    let puzzles = lines(&[PUZZLE, TWO_WAYS, UNSOLVABLE, CLASHING, EMPTY]);
    for command in [&["solve"][..], &["count", "--limit", "50"]] {
        let fewest = run(&[command, &["--method", "fewest"]].concat(), &puzzles);
        assert_eq!(fewest.out, run(command, &puzzles).out);
    }
}
