//! `ninefold verify`

mod files;
mod replies;

use serde_json::json;

use crate::support::*;

/// A second puzzle, so that an answer in the wrong place is never right.
const SECOND: &str =
    "4.8.5........6.9.7.26.......5.....9.8..3.4...........43....5...29..1..4.......781";

fn second_solution() -> String {
    run(&["solve", SECOND], "").out.trim().into()
}

/// `SOLUTION` with this character in one cell.
fn changed(index: usize, cell: &str) -> String {
    format!("{}{cell}{}", &SOLUTION[..index], &SOLUTION[index + 1..])
}

fn rows(grid: &str) -> Vec<&str> {
    (0..grid.len() / 9).map(|row| &grid[9 * row..][..9]).collect()
}

fn numbers(grid: &str) -> Vec<Vec<u8>> {
    rows(grid).iter().map(|row| row.bytes().map(|it| it.saturating_sub(b'0')).collect()).collect()
}

fn verify(puzzles: &[&str], answers: impl AsRef<[u8]>, more: &[&str]) -> Run {
    let folder = Folder::new();
    let puzzles = folder.file("puzzles.txt", lines(puzzles));
    run(&[&["verify", &puzzles, "--answers", "-"], more].concat(), answers)
}

fn warnings(run: &Run) -> Vec<&str> {
    run.err.lines().filter(|line| !line.starts_with("note: ")).collect()
}

/// Texts that may stand for an answer to `PUZZLE`, and their verdicts.
fn odd_answers() -> Vec<(String, &'static str)> {
    let leetcode = run(&["convert", SOLUTION, "-f", "leetcode"], "").out;
    let words = [
        ("", "missing"),
        ("None", "missing"),
        ("NaN", "missing"),
        ("I cannot solve this", "unreadable"),
        ("Sorry, no answer", "unreadable"),
        ("The puzzle is too hard", "unreadable"),
        ("Solution:", "unreadable"),
        ("no_answer", "unreadable"),
        ("Empty response", "unreadable"),
        ("error: timeout", "unreadable"),
        (".AntiKnight", "unreadable"),
        ("534678912", "unreadable"),
        ("[[5,3,4,6,7,8,9,1,2],[6,7,", "unreadable"),
        ("{\"answer\": \"5346", "unreadable"),
        ("5.3467891267e+80", "unreadable"),
        ("unsolvable", "wrong"),
        ("It is not unsolvable", "unreadable"),
    ];
    let grids = [
        (SOLUTION[..80].into(), "unreadable"),
        (format!("{SOLUTION}1"), "unreadable"),
        (changed(2, "0"), "wrong r1c3"),
        (changed(0, "1"), "wrong r1c1"),
        (changed(80, "."), "wrong r9c9"),
        (format!("The answer is {SOLUTION}."), "right"),
        (format!("The answer is {}.", &SOLUTION[..80]), "unreadable"),
        (format!("Answer: {}...", &SOLUTION[..78]), "unreadable"),
        (format!("The rows are: {}. Done", rows(SOLUTION).join(" ")), "right"),
        (
            format!("The rows are: {}, so 9 rows", rows(SOLUTION).join(" ").trim_end_matches('9')),
            "unreadable",
        ),
        (format!("{PUZZLE} {SOLUTION}"), "right"),
        (format!("{SOLUTION} or {OTHER_SOLUTION}"), "unreadable"),
        (format!("{PUZZLE} {SOLUTION} {OTHER_SOLUTION}"), "unreadable"),
        (format!("{PUZZLE} {}", &SOLUTION[1..]), "unreadable"),
        (format!("{SOLUTION} no, wait: {}", &OTHER_SOLUTION[1..]), "unreadable"),
        (format!("{SOLUTION} solves {PUZZLE}."), "right"),
        (format!("Given {PUZZLE}, I give up"), "unreadable"),
        (format!("**{SOLUTION}**"), "right"),
        (format!("#### {SOLUTION}"), "right"),
        (rows(SOLUTION).join(" "), "right"),
        (leetcode.trim().into(), "right"),
        (format!("{:?}", numbers(SOLUTION)), "right"),
        (format!("{:?}", numbers(SOLUTION)).replacen("2], [6, ", "2, 6], [", 1), "unreadable"),
    ];
    words.into_iter().map(|(text, verdict)| (text.into(), verdict)).chain(grids).collect()
}

#[test]
fn each_kind_of_puzzle_gets_its_verdict() {
    let cases = [
        (PUZZLE, SOLUTION, "right"),
        (PUZZLE, OTHER_SOLUTION, "wrong r4c6 r4c9 r5c6 r5c9"),
        (TWO_WAYS, SOLUTION, "right"),
        (TWO_WAYS, OTHER_SOLUTION, "right"),
        (TWO_WAYS, "unsolvable", "wrong"),
        (UNSOLVABLE, "No solution exists.", "right"),
        (CLASHING, "False", "right"),
        (UNSOLVABLE, SOLUTION, "wrong r1c3"),
        (UNSOLVABLE, "None", "missing"),
    ];
    let run = verify(&cases.map(|it| it.0), lines(&cases.map(|it| it.1)), &[]);
    assert_eq!((run.lines(), &*run.err, run.status), (cases.map(|it| it.2).into(), "", 1));
    assert_eq!(verify(&[PUZZLE], SOLUTION, &[]).status, 0);
}

#[test]
fn no_odd_line_moves_the_answers_after_it() {
    let second = second_solution();
    for (odd, verdict) in odd_answers() {
        let run =
            verify(&[PUZZLE, SECOND, PUZZLE, SECOND], lines(&[&odd, &second, &odd, &second]), &[]);
        assert_eq!(
            (run.lines(), &*run.err),
            (vec![verdict, "right", verdict, "right"], ""),
            "{odd}"
        );
    }
}

#[test]
fn nor_does_it_in_a_column_a_member_or_an_array() {
    let (second, mut odd) = (second_solution(), odd_answers());
    odd.push((rows(SOLUTION).join("\n"), "right"));
    odd.push((format!("Here it is:\n\n```\n{}\n```\nDone.", rows(SOLUTION).join("\n")), "right"));
    odd.push((SECOND.into(), "wrong"));
    let thoughts = "Let me think, \"step\" by step.\n\n".repeat(300);
    odd.push((format!("{thoughts}So, {SOLUTION}\nis the answer."), "right"));
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
    for start in [0, odd.len() - 4, odd.len() - 2, odd.len() - 1] {
        let cases = odd
            .iter()
            .skip(start)
            .flat_map(|(it, verdict)| [(PUZZLE, &**it, *verdict), (SECOND, &*second, "right")]);
        let cases: Vec<_> = cases.collect();
        let table = cases.iter().map(|it| format!("{},{}\n", it.0, quoted(it.1)));
        let table = format!("puzzle,prediction\n{}", table.collect::<String>());
        let objects = cases.iter().map(|it| json!({ "puzzle": it.0, "prediction": it.1 }));
        let json_lines: String = objects.clone().map(|it| format!("{it}\n")).collect();
        let array = format!("{:#}", json!(objects.collect::<Vec<_>>()));
        let strings = json!(cases.iter().map(|it| it.1).collect::<Vec<_>>()).to_string();
        let puzzles: Vec<_> = cases.iter().map(|it| it.0).collect();

        let beside = [&table, &json_lines, &array]
            .map(|data| run(&["verify", "--answer-column", "prediction"], data));
        let apart = [&table, &json_lines, &array, &strings].map(|it| verify(&puzzles, it, &[]));
        for (form, run) in beside.iter().chain(&apart).enumerate() {
            // All but a few cells of another puzzle are wrong.
            let cut = |line: &str| if line.len() > 99 { "wrong".into() } else { line.to_owned() };
            let expected: Vec<_> = cases.iter().map(|it| it.2.to_owned()).collect();
            let found: Vec<_> = run.out.lines().map(cut).collect();
            assert_eq!((found, warnings(run)), (expected, vec![]), "form {form} from {start}");
        }
    }
}

#[test]
fn a_small_grid_may_be_an_array_in_an_object() {
    let out = json!([[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]);
    let in_rows =
        json!({ "puzzle": [[1, 2, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], "out": out });
    let flat = json!({ "puzzle": [2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "out": out });
    let data = format!("{in_rows}\n{flat}\n{in_rows:#}");
    let run = run(&["verify", "--size", "4", "--answer-column", "out"], data);
    assert_eq!((run.lines(), &*run.err), (vec!["right", "wrong r1c1", "right"], ""));
}

#[test]
fn a_damaged_puzzle_uses_up_its_answer() {
    let sukaku = run(&["convert", PUZZLE, "-f", "sukaku"], "").out.trim().to_owned();
    let run = verify(
        &[PUZZLE, &PUZZLE[1..], &sukaku, SECOND],
        lines(&[SOLUTION, SOLUTION, &changed(2, "1"), &second_solution()]),
        &[],
    );
    assert_eq!((run.lines(), run.status), (vec!["right", "invalid", "wrong r1c3", "right"], 2));
}

#[test]
fn threads_keep_the_answers_in_step() {
    let puzzles = run(&["shuffle", PUZZLE, "--seed", "1", "-n", "12000"], "").out;
    let (solved, wrong) = (run(&["solve"], &puzzles).out, [7, 4096, 11_999]);
    let answer = |(at, line)| if wrong.contains(&at) { "" } else { line };
    let answers: Vec<_> = solved.lines().enumerate().map(answer).collect();
    let run = verify(&puzzles.lines().collect::<Vec<_>>(), lines(&answers), &["-j", "8"]);
    let not_right: Vec<_> = (0..12_000).zip(run.lines()).filter(|it| it.1 != "right").collect();
    assert_eq!((not_right, run.lines().len()), (wrong.map(|at| (at, "missing")).into(), 12_000));
}

#[test]
fn csv_and_json_keep_the_other_columns() {
    let data =
        format!("id,puzzle,solution,Prediction\n7,{PUZZLE},{SOLUTION},{}\n", changed(2, "1"));
    let verify = |column, format| run(&["verify", "--answer-column", column, "-f", format], &data);
    let table = verify("prediction", "csv");
    let input: Vec<_> = data.lines().collect();
    assert_eq!(
        table.lines(),
        [input[0].to_owned() + ",status,cells", input[1].to_owned() + ",wrong,r1c3"]
    );
    let other = json!({ "id": "7", "solution": SOLUTION, "Prediction": changed(2, "1") });
    assert_eq!(
        verify("4", "json").json(),
        [json!({ "puzzle": PUZZLE, "status": "wrong", "cells": ["r1c3"], "other": other })]
    );
    assert_eq!(verify("solution", "line").out, "right\n");
}

#[test]
fn members_may_be_arrays_null_or_absent() {
    let data = [json!(numbers(SOLUTION)), json!(null), json!(numbers(&changed(2, "0")).concat())];
    let data = data.map(|it| format!("{}\n", json!({ "puzzle": PUZZLE, "out": it }))).concat();
    let run = run(
        &["verify", "--answer-column", "out"],
        format!("{data}{}", json!({ "puzzle": PUZZLE })),
    );
    assert_eq!((run.lines(), &*run.err), (vec!["right", "missing", "wrong r1c3", "missing"], ""));
}

#[test]
fn a_record_that_has_lost_its_puzzle_keeps_its_members() {
    let data = json!({ "id": 2, "puzzle": null, "out": SOLUTION }).to_string();
    let object = &run(&["verify", "--answer-column", "out", "-f", "json"], data).json()[0];
    assert_eq!(
        (&object["status"], &object["other"]),
        (&json!("invalid"), &json!({ "id": 2, "out": SOLUTION }))
    );
}

#[test]
fn a_workbook_has_columns_too() {
    let workbook = repository("crates/formats/tests/misread/dates.xlsx");
    let verify = |column| run(&["verify", &workbook, "--answer-column", column], "").out;
    assert!(verify("date").starts_with("unreadable\n"));
    assert!(verify("puzzle").starts_with("wrong r1c3 r1c4 r1c6 "));
}

#[test]
fn a_name_that_is_absent_or_in_doubt_is_told() {
    let table = format!("puzzle,solution,prediction\n{PUZZLE},{SOLUTION},\n");
    let object = json!({ "puzzle": PUZZLE, "prediction": SOLUTION }).to_string();
    for (run, status, message) in [
        (run(&["verify", "--answer-column", "guess"], &table), 2, "no column \"guess\""),
        (run(&["verify", "--answer-column", "guess"], &object), 2, "no puzzle has a column"),
        (run(&["verify", "--answer-column", "prediction"], &table), 1, "no record has an answer"),
        (
            verify(&[PUZZLE], format!("solution,gpt4\n{SOLUTION},{OTHER_SOLUTION}"), &[]),
            2,
            "\"gpt4\" could",
        ),
        (
            verify(
                &[PUZZLE],
                json!({ "gpt4": numbers(SOLUTION), "solution": SOLUTION }).to_string(),
                &[],
            ),
            2,
            "\"gpt4\" could",
        ),
        (verify(&[PUZZLE], &table, &["--answer-column", "guess"]), 2, "no column \"guess\""),
        (verify(&[PUZZLE], &table, &[]), 2, "\"solution\" and \"prediction\" could each"),
        (verify(&[PUZZLE], format!("id,guess\n7,{SOLUTION}\n"), &[]), 2, "no column has a name"),
        (verify(&[PUZZLE], object.replace("prediction", "guess"), &[]), 2, "no member has a name"),
        (verify(&[PUZZLE; 2], format!("{{\"answer\":1}}\n{object}"), &[]), 2, "could each hold"),
        (run(&["verify", "--answers", "-"], PUZZLE), 2, "cannot both come from standard input"),
        (run(&["verify", PUZZLE], ""), 2, "--answers"),
    ] {
        assert!(run.status == status && run.err.contains(message), "{run:?}");
    }
    assert_eq!(verify(&[PUZZLE], &table, &["--answer-column", "solution"]).out, "right\n");
}

#[test]
fn variants_are_verified_by_their_own_rules() {
    let killer = repository("examples/killer.txt");
    let solution = run(&["solve", &killer], "").out.trim().to_owned();
    let in_rows: Vec<_> = (0..6).map(|row| &solution[6 * row..][..6]).collect();
    for (answer, verdict) in [
        (solution.clone(), "right"),
        (in_rows.join("\n"), "right"),
        (
            format!(
                "{:?}",
                in_rows.iter().map(|row| row.chars().collect()).collect::<Vec<Vec<_>>>()
            ),
            "right",
        ),
        (format!("0{}", &solution[1..]), "wrong r1c1"),
        (SOLUTION.into(), "unreadable"),
    ] {
        assert_eq!(
            run(&["verify", &killer, "--answers", "-"], &answer).lines(),
            [verdict],
            "{answer}"
        );
    }
    let data =
        "puzzle,guess\n12..............,1234341243212143\n12..............,1234341221434321\n";
    let args = ["verify", "--size", "4", "--rules", "diagonal", "--answer-column", "guess"];
    let run = run(&args, data);
    assert!(run.lines()[0] == "right" && run.lines()[1].starts_with("wrong r1c1 "), "{run:?}");
}

#[test]
fn text_lists_what_is_not_right_and_gives_the_score() {
    let run = verify(&[PUZZLE; 3], lines(&[SOLUTION, &changed(2, "1"), "?"]), &["-f", "text"]);
    assert_eq!(
        run.lines(),
        [
            "Puzzle 2: The answer is wrong in r1c3.",
            "Puzzle 3: The answer is not a grid of the puzzle's size.",
            "1 of 3 right (33.3%); 1 wrong, 1 unreadable.",
        ]
    );
    assert!(verify(&[PUZZLE], changed(2, "1"), &["-f", "text"]).out.contains("1 │ 5  3 [1]│"));
}

#[test]
fn check_says_which_column_it_took() {
    let table =
        format!("puzzle,solution,prediction\n{PUZZLE},{SOLUTION},{OTHER_SOLUTION}\n{PUZZLE},,\n");
    let object = json!({ "puzzle": PUZZLE, "prediction": OTHER_SOLUTION, "solution": SOLUTION });
    let objects = format!("{object}\n{}\n", json!({ "puzzle": PUZZLE, "solution": null }));
    for data in [table, objects] {
        let run = run(&["check"], data);
        let unique = "unique 30 clues; not minimal";
        assert_eq!(run.lines(), [&format!("{unique}; solution right"), unique]);
        for part in
            ["solutions under \"solution\"", "--answer-column \"prediction\"", "is puzzle 2"]
        {
            assert_eq!(run.err.matches(part).count(), 1, "{part} in {}", run.err);
        }
    }
    assert_eq!(run(&["check"], format!("id,puzzle,note\n1,{PUZZLE},\n")).err, "");
}

#[test]
fn the_tricky_boards_are_as_their_comments_say() {
    let path = repository("examples/tricky.txt");
    let (text, solved) = (std::fs::read_to_string(&path).unwrap(), run(&["solve", &path], ""));
    assert_eq!(text.lines().count(), solved.lines().len());
    for (line, answer) in text.lines().zip(solved.lines()) {
        let kind = match answer {
            "unsolvable" => "No solution",
            _ if answer.ends_with("multiple") => "Several solutions",
            _ => "One solution",
        };
        assert!(line[81..].starts_with(&format!(" # {kind}.")), "{line}");
    }
    assert_eq!(run(&["verify", &path, "--answers", "-"], solved.out).status, 0);
}
