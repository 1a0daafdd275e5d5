//! `minimize`, `shuffle` and `canon`.

use ninefold::{Grid, Solver, Symmetry, canon, shuffle};

use crate::support::{PUZZLE, SOLUTION, TWO_WAYS, UNSOLVABLE, lines, run};

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

#[test]
fn minimize_needs_one_solution() {
    let minimal = Solver::new().minimize(&grid(PUZZLE), Symmetry::None, 0).unwrap().to_string();
    let all = run(&["minimize"], lines(&[PUZZLE, TWO_WAYS, UNSOLVABLE]));
    assert_eq!((all.lines(), all.status), (vec![&*minimal, "multiple", "unsolvable"], 1));

    let csv = run(&["minimize", "-f", "csv"], lines(&[PUZZLE, TWO_WAYS]));
    let rows = [format!("{PUZZLE},{minimal},ok"), format!("{TWO_WAYS},,multiple")];
    assert_eq!(csv.lines(), ["puzzle,minimal,status", &rows[0], &rows[1]]);
}

#[test]
fn minimize_takes_a_symmetry_and_a_seed() {
    let expected = Solver::new().minimize(&grid(SOLUTION), Symmetry::Diagonal, 3).unwrap();
    let run = run(&["minimize", SOLUTION, "--symmetry", "diagonal", "--seed", "3"], "");
    assert_eq!((run.out, run.status), (format!("{expected}\n"), 0));
}

#[test]
fn a_shuffle_depends_only_on_the_puzzle_and_the_seed() {
    let picked = run(&["shuffle"], lines(&[PUZZLE, UNSOLVABLE, PUZZLE]));
    let seed = picked.err.split(' ').find_map(|word| word.parse().ok()).unwrap();
    let expected = [PUZZLE, UNSOLVABLE, PUZZLE].map(|it| shuffle(&grid(it), seed).to_string());
    assert_eq!(picked.lines(), expected);
    let given = run(&["shuffle", UNSOLVABLE, "--seed", &seed.to_string(), "-f", "json"], "");
    assert_eq!(given.json()[0]["shuffled"], expected[1]);
    assert_eq!((picked.status, given.err.as_str()), (0, ""));
}

#[test]
fn canon_keeps_the_first_of_each_kind_on_any_threads() {
    let kinds = [PUZZLE, TWO_WAYS, UNSOLVABLE].map(grid);
    // Each kind first comes after many of the one before, and so in another thread's share.
    let input: Vec<_> = (0..900).map(|n| shuffle(&kinds[n / 300], n as u64).to_string()).collect();
    let (text, forms) = (input.join("\n"), kinds.map(|kind| canon(&kind).to_string()));

    let all = run(&["canon", "-j", "4"], &text);
    assert!(all.lines().into_iter().eq((0..900).map(|n| &forms[n / 300])));
    let distinct = run(&["canon", "--dedup", "-j", "4", "-f", "csv"], &text);
    let rows = [0, 1, 2].map(|kind| format!("{},{},ok", input[kind * 300], forms[kind]));
    assert_eq!(distinct.lines()[1..], rows);
    assert_eq!((distinct.status, distinct.err.as_str()), (0, "note: left out 897 duplicates\n"));
}

#[test]
fn dedup_can_keep_the_originals_with_their_columns() {
    let rows =
        [PUZZLE, &shuffle(&grid(PUZZLE), 1).to_string(), TWO_WAYS].map(|it| format!("a,{it}\n"));
    let (all, kept) = (rows.concat(), [&*rows[0], &rows[2]].concat());
    for format in ["line", "csv", "json", "sdk", "link"] {
        let deduped =
            run(&["canon", "--dedup", "--originals", "-f", format], format!("name,puzzle\n{all}"));
        assert_eq!(
            deduped.out,
            run(&["convert", "-f", format], format!("name,puzzle\n{kept}")).out
        );
        assert_eq!((deduped.status, deduped.err.as_str()), (0, "note: left out 1 duplicate\n"));
    }
}

#[test]
fn a_record_that_has_no_givens_to_work_on_is_invalid() {
    let input = lines(&[PUZZLE, &PUZZLE[1..], &"12345678.".repeat(81), PUZZLE]);
    for command in ["minimize", "shuffle", "canon"] {
        let run = run(&[command], &input);
        assert_eq!((&run.lines()[1..3], run.status), (&["invalid"; 2][..], 2));
        assert!(run.err.contains("puzzle 3 is set in pencil marks"), "{}", run.err);
    }
}
