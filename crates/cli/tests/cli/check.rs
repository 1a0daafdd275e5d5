use crate::support::*;

#[test]
fn each_kind_of_puzzle_has_its_line() {
    let run = run(&["check"], lines(&[PUZZLE, TWO_WAYS, UNSOLVABLE, &PUZZLE[1..], CLASHING]));
    let expected = [
        "unique 30 clues; not minimal",
        "multiple 2 solutions; undecided r4c6 r4c9 r5c6 r5c9; \
         fixes r4c6=1 r4c6=3 r4c9=1 r4c9=3 r5c6=1 r5c6=3 r5c9=1 r5c9=3",
        "unsolvable suspects r1c3",
        "invalid",
        "conflict 5 in row 1 at r1c1 r1c3; 5 in box 1 at r1c1 r1c3",
    ];
    assert_eq!((run.lines().len(), run.status), (5, 2));
    for (line, start) in run.lines().into_iter().zip(expected) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn only_a_unique_puzzle_passes() {
    let statuses = [PUZZLE, SOLUTION, TWO_WAYS, UNSOLVABLE, CLASHING, EMPTY]
        .map(|puzzle| run(&["check", puzzle], "").status);
    assert_eq!(statuses, [0, 0, 1, 1, 1, 1]);
}

#[test]
fn a_changed_clue_is_named_whether_or_not_it_clashes() {
    let clues = PUZZLE.char_indices().filter(|&(_, given)| given != '.');
    let typos: Vec<_> = clues
        .flat_map(|(index, given)| ('1'..='9').map(move |digit| (index, given, digit)))
        .collect();
    let input: String = typos
        .iter()
        .map(|&(at, _, digit)| format!("{}{digit}{}\n", &PUZZLE[..at], &PUZZLE[at + 1..]))
        .collect();
    let checked = run(&["check", "--threads", "3"], &input);
    assert_eq!(checked.out, run(&["check", "--threads", "1"], &input).out);

    let lines = checked.lines().into_iter().zip(typos);
    let broken: Vec<_> = lines
        .filter(|(line, _)| line.starts_with("unsolvable") || line.starts_with("conflict"))
        .collect();
    assert!(broken.len() > 200);
    for (line, (at, given, _)) in broken {
        assert!(line.contains(&format!("r{}c{}={given}", at / 9 + 1, at % 9 + 1)), "{line}");
    }
}

#[test]
fn json_and_csv_hold_the_same_findings() {
    let objects = run(&["check", "--format", "json", "--limit", "7", PUZZLE, EMPTY], "").json();
    assert_eq!((&objects[0]["puzzle"], &objects[0]["clues"]), (&PUZZLE.into(), &30.into()));
    assert_eq!((&objects[1]["solutions"], &objects[1]["limit_reached"]), (&7.into(), &true.into()));
    assert_eq!(
        run(&["check", "--format", "csv", PUZZLE], "").lines(),
        [
            "puzzle,status,details,claimed_solution",
            &format!("{PUZZLE},unique,30 clues; not minimal,")
        ]
    );
}

#[test]
fn people_see_the_cells_marked_by_check_and_by_solve() {
    for command in ["check", "solve"] {
        let text = |puzzle| run(&[command, "--format", "text", puzzle], "").out;
        let clash = text(CLASHING);
        assert!(
            clash.contains("1 │[5] 3 [5]│") && clash.contains("Row 1 and box 1 have 5 twice"),
            "{clash}"
        );
        assert!(text(UNSOLVABLE).contains("[1]") && text(UNSOLVABLE).contains("compare r1c3"));
        assert!(text(TWO_WAYS).contains("They differ only in r4c6, r4c9, r5c6 and r5c9."));
    }
}

#[test]
fn a_slip_shows_wherever_a_diagnosis_is_worded() {
    let moved = PUZZLE.replacen("53.", "5.3", 1);
    for command in ["check", "solve", "hint", "explain"] {
        let text = run(&[command, "--format", "text", &moved], "").out;
        assert!(text.contains("Perhaps the 3 in r1c3 belongs in r1c2"), "{text}");
    }
    let json = run(&["check", "--format", "json", &moved], "");
    assert_eq!(json.json()[0]["slips"][0]["kind"], "moved");
    let again = run(&["convert"], &json.out);
    assert_eq!((again.lines(), &*again.err), (vec![&*moved], ""));
}

#[test]
fn a_solution_column_is_verified() {
    let rows = [
        (PUZZLE, SOLUTION),
        (TWO_WAYS, OTHER_SOLUTION),
        (PUZZLE, OTHER_SOLUTION),
        (PUZZLE, &SOLUTION[1..]),
    ];
    let rows = rows.map(|(puzzle, solution)| format!("{puzzle},{solution}\n"));
    let check = |rows: &[String]| run(&["check"], format!("quizzes,solutions\n{}", rows.concat()));

    let checked = check(&rows);
    let verdicts: Vec<_> =
        checked.out.lines().filter_map(|line| line.rsplit("; ").next()).collect();
    assert_eq!(
        verdicts,
        [
            "solution right",
            "solution right",
            "solution wrong r4c6 r4c9 r5c6 r5c9",
            "solution unreadable"
        ]
    );
    assert_eq!([0, 2, 3].map(|row| check(&rows[row..=row]).status), [0, 1, 1]);

    let table = run(&["check", "-f", "csv"], format!("quizzes,solutions\n{}", rows.concat())).out;
    let claims: Vec<_> = table.lines().filter_map(|line| line.rsplit(',').next()).collect();
    assert_eq!(claims, ["claimed_solution", "right", "right", "wrong", "unreadable"]);
    assert_eq!(run(&["check"], &table).out, checked.out);
}

#[test]
fn its_own_table_has_no_solution_to_verify() {
    let table = run(&["check", "-f", "csv", PUZZLE], "").out;
    assert_eq!(run(&["check"], &table).out, "unique 30 clues; not minimal\n");
}

#[test]
fn entries_are_typed_as_for_a_hint() {
    let check = |play: &[&str]| run(&[&["check", PUZZLE], play].concat(), "");
    let verdict = |play| check(play).out.replace("unique 30 clues; not minimal; ", "");
    assert_eq!(verdict(&["r1c3=4"]), "no mistakes\n");
    assert_eq!(verdict(&["r1c3=1", "r1c4=27"]), "wrong entries r1c3; wrong marks r1c4\n");
    assert_eq!(verdict(&["--entries", UNSOLVABLE]), "wrong entries r1c3\n");
    let changed = check(&["r1c1=4"]);
    assert!(changed.status == 2 && changed.err.contains("r1c1 is given as 5"), "{changed:?}");
}

#[test]
fn wrong_entries_are_named_and_the_solution_is_kept_back() {
    let rows =
        |grid: &str| (0..9).map(|row| format!("{}\n", &grid[row * 9..][..9])).collect::<String>();
    let game =
        format!("[Puzzle]\n{}[State]\n{}", rows(PUZZLE), rows(&UNSOLVABLE.replacen('.', "6", 1)));
    let checked = run(&["check"], &game);
    assert_eq!(
        (checked.out.as_str(), checked.status),
        ("unique 30 clues; not minimal; wrong entries r1c3\n", 0)
    );

    let text = run(&["check", "--format", "text"], &game).out;
    assert!(text.contains("1 │ 5  3 [1]│ 6  7  · │ ·  ·  · │"), "{text}");
    assert!(text.ends_with("Your entry in r1c3 is wrong.\n"), "{text}");
}
