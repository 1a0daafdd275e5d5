use crate::support::*;

#[test]
fn files_arguments_and_standard_input_mix_in_order() {
    let folder = Folder::new();
    let file = folder.file("puzzle.txt", lines(&[TWO_WAYS]));
    let run = run(&["convert", PUZZLE, "-", &file], UNSOLVABLE);
    assert_eq!(run.lines(), [PUZZLE, UNSOLVABLE, TWO_WAYS]);
}

#[test]
fn a_missing_file_does_not_stop_the_others() {
    let folder = Folder::new();
    for bad in [folder.path("absent.txt"), folder.path("")] {
        let run = run(&["solve", PUZZLE, &bad, PUZZLE], "");
        assert_eq!((run.lines(), run.status), (vec![SOLUTION, SOLUTION], 2));
        assert!(run.err.starts_with(&format!("error: cannot read {bad}: ")), "{}", run.err);
    }
}

#[test]
fn input_with_no_puzzle_is_an_error() {
    for input in ["", "\n\n", "# a comment\n"] {
        let run = run(&["count"], input);
        assert_eq!((&*run.out, run.status), ("", 2));
        assert_eq!(run.err, "error: no puzzle found in <stdin>\n");
    }
}

#[test]
fn a_damaged_record_is_shown_and_the_run_goes_on() {
    let damaged = PUZZLE.replacen('7', "q", 1);
    let folder = Folder::new();
    let file = folder.file("three.txt", lines(&[PUZZLE, &damaged, UNSOLVABLE]));
    let run = run(&["solve", &file], "");
    assert_eq!((run.lines(), run.status), (vec![SOLUTION, "invalid", "unsolvable"], 2));

    let message: Vec<_> = run.err.lines().collect();
    assert!(message[0].starts_with(&format!("error: {file}:2:5: ")), "{}", run.err);
    assert_eq!(message[1..], ["  |", &format!("2 | {damaged}"), "  |     ^"]);
}

#[test]
fn a_mistyped_argument_is_not_taken_for_a_file() {
    let (long, letter) = (format!("{PUZZLE}1"), PUZZLE.replace('1', "l"));
    for typed in [&PUZZLE[..80], &PUZZLE[..40], &PUZZLE[..12], &long, &letter] {
        let run = run(&["solve", typed], "");
        assert_eq!((&*run.out, run.status), ("invalid\n", 2), "{typed}: {}", run.err);
        assert!(run.err.starts_with("error: <argument>:1:"), "{}", run.err);
    }
}

#[test]
fn a_puzzle_may_start_with_dashes() {
    for blanks in 1..4 {
        let puzzle = format!("{}{}", &EMPTY[..blanks], &SOLUTION[blanks..]).replace('.', "-");
        assert_eq!(run(&["solve", &puzzle, "--threads", "1"], "").lines(), [SOLUTION]);
    }
    assert_eq!(run(&["count", "--limit", "5", &EMPTY.replace('.', "-")], "").lines(), ["5+"]);
}

#[test]
fn a_puzzle_may_have_stars_for_blanks() {
    assert_eq!(run(&["solve", &PUZZLE.replace('.', "*")], "").lines(), [SOLUTION]);
}

#[test]
#[cfg(windows)]
fn a_wildcard_is_expanded() {
    let folder = Folder::new();
    folder.file("a.txt", PUZZLE);
    folder.file("b.txt", TWO_WAYS);
    let run = feed(command(&["convert", "*.txt"]).current_dir(folder.path("")), "");
    assert_eq!(run.lines(), [PUZZLE, TWO_WAYS]);
}

#[test]
fn a_grid_may_be_typed_with_or_without_quotes() {
    let rows: Vec<_> = (0..9).map(|row| &PUZZLE[9 * row..][..9]).collect();
    assert_eq!(run(&["solve", &rows.join("\n")], "").lines(), [SOLUTION]);
    assert_eq!(run(&[&["solve"], &rows[..]].concat(), "").lines(), [SOLUTION]);
}

#[test]
fn a_file_named_like_a_puzzle_is_read() {
    let folder = Folder::new();
    folder.file("123456789", PUZZLE);
    let run = feed(command(&["solve", "123456789"]).current_dir(folder.path("")), "");
    assert_eq!(run.lines(), [SOLUTION]);
}

#[test]
fn a_column_can_be_named() {
    let table = format!("before,after\n{PUZZLE},{TWO_WAYS}\n");
    assert_eq!(run(&["convert", "--column", "after"], &table).lines(), [TWO_WAYS]);
    let absent = run(&["convert", "--column", "during"], &table);
    assert_eq!((&*absent.out, absent.status), ("", 2));
    assert!(absent.err.contains("during"), "{}", absent.err);
}

#[test]
fn a_named_format_is_held_to() {
    assert_eq!(run(&["solve", "--input-format", "LINE"], PUZZLE).status, 0);
    assert_eq!(run(&["solve", "--input-format", "opensudoku"], PUZZLE).status, 2);
}

#[test]
fn a_puzzle_typed_in_groups_of_three_is_one_puzzle() {
    let mut args = vec!["solve"];
    args.extend((0..27).map(|group| &PUZZLE[group * 3..][..3]));
    assert_eq!(run(&args, "").lines(), [SOLUTION]);
    let short = run(&args[..27], "");
    assert!(short.status == 2 && short.err.contains("78"), "{short:?}");
}
