//! Cutting a file into one answer for each puzzle.

use super::*;

#[test]
fn a_file_that_is_not_text_gets_no_score() {
    for (start, name) in [
        (&b"\x93NUMPY\x01\0"[..], "a NumPy file"),
        (b"PAR1\x15", "a Parquet file"),
        (b"PK\x03\x04", "a zip archive"),
        (b"\0\0\0\0", "not text"),
        (b"\x80\x02]q", "not text"),
        (&[5, 3, 4, 6, 7, 8, 9, 1, 2], "not text"),
    ] {
        let run = verify(&[PUZZLE], start, &[]);
        assert!(run.out.is_empty() && run.status == 2 && run.err.contains(name), "{run:?}");
    }
}

#[test]
fn grids_may_take_several_lines() {
    let puzzles = [PUZZLE, UNSOLVABLE, SECOND, PUZZLE];
    let solved = |format| run(&["solve", "-f", format], lines(&puzzles)).out;
    let mut files = ["grid", "sdk", "ss", "leetcode", "json", "csv", "line"].map(solved).to_vec();
    let grids = [SOLUTION, "", &second_solution(), SOLUTION].map(numbers);
    let print = |grid: &dyn Fn(usize, &Vec<Vec<u8>>) -> String| -> String {
        let answer = |(at, it): (_, &Vec<_>)| {
            if it.is_empty() { "No solution\n".into() } else { grid(at, it) }
        };
        grids.iter().enumerate().map(answer).collect()
    };
    let listed = |rows: &[Vec<u8>]| rows.iter().map(|row| format!("{row:?}\n")).collect::<String>();
    files.push(print(&|_, grid| listed(grid)));
    files.push(solved("line").replace('\n', "\r"));
    files.push(solved("csv").replacen("puzzle", "solution_id", 1).replace('\n', "\r\n"));
    files.push(print(&|at, grid| format!("Grid {at}\r\n{}Solved in 3 ms\r\n\r\n", listed(grid))));
    files.push(print(&|_, grid| grid.chunks(3).map(|band| listed(band) + "\n").collect()));
    files.push(print(&|_, grid| format!("{:#}\n", json!(grid))));
    files.push(print(&|_, grid| format!("Solution\n{}took 0.003125 s\n", listed(grid))));
    let array =
        |grid: &Vec<_>| if grid.is_empty() { "False".into() } else { format!("array({grid:?})") };
    files.push(format!("[{}]", grids.each_ref().map(array).join(", ")));
    let wrapped = |cells: &[u8]| format!("{cells:?}").replace([',', '[', ']'], "");
    files.push(print(&|_, grid| {
        format!("[{}]\n", grid.concat().chunks(37).map(wrapped).collect::<Vec<_>>().join("\n "))
    }));
    for file in files {
        let run = verify(&puzzles, &file, &[]);
        assert_eq!(
            (run.lines(), warnings(&run), run.status),
            (vec!["right"; 4], vec![], 0),
            "{file}"
        );
    }
}

#[test]
fn among_rows_each_line_that_gives_up_is_an_answer() {
    let [first, second] = [SOLUTION, &second_solution()].map(|grid| rows(grid).join("\n"));
    for words in
        ["Time limit exceeded", "Sudoku cannot be solved", "Not solved", "-1", "error: 10 s"]
    {
        let answers = format!("{words}\n{second}\n{words}\n{words}\n{first}\n");
        let run = verify(&[PUZZLE, SECOND, PUZZLE, SECOND, PUZZLE], answers, &[]);
        let expected = vec!["unreadable", "right", "unreadable", "unreadable", "right"];
        assert_eq!((run.lines(), &*run.err), (expected, ""), "{words}");
    }
}

#[test]
fn a_numbered_label_has_one_answer() {
    let second = second_solution();
    for name in ["Puzzle ", "# Case #"] {
        let answers =
            format!("{name}1:\n{SOLUTION}\n\n{name}2:\n\n{name}3:\n{second}\ntook 3 ms\n");
        let run = verify(&[PUZZLE, PUZZLE, SECOND], answers, &[]);
        assert_eq!((run.lines(), &*run.err), (vec!["right", "missing", "right"], ""));

        let answers = format!(
            "{name}1:\n{SOLUTION}\n{name}2:\n{SOLUTION}\n{name}3: {SOLUTION}\n{name}4:\n{second}\n"
        );
        assert_eq!(verify(&[PUZZLE, PUZZLE, PUZZLE, SECOND], answers, &[]).lines(), ["right"; 4]);
    }
}

#[test]
fn a_header_is_never_an_answer() {
    let table = format!("id,guess\n7,{SOLUTION}\n");
    for column in ["guess", "2"] {
        let run = verify(&[PUZZLE], &table, &["--answer-column", column]);
        assert_eq!((&*run.out, &*run.err), ("right\n", ""));
    }
    let cells = format!("{:?}", numbers(SOLUTION).concat()).replace(['[', ']', ' '], "");
    let header = (0..81).map(|at| at.to_string()).collect::<Vec<_>>().join(",");
    for unnamed in [
        format!("0\n{SOLUTION}"),
        format!(",0\n0,{SOLUTION}"),
        format!("{header}\n{cells}"),
        format!(",{header}\n0,{cells}"),
    ] {
        let run = verify(&[PUZZLE], &unnamed, &[]);
        assert_eq!((&*run.out, &*run.err), ("right\n", ""), "{unnamed}");
    }
    let bare = verify(&[PUZZLE; 2], format!("a,None\nb,{SOLUTION}\n"), &["--answer-column", "2"]);
    assert_eq!(bare.lines(), ["missing", "right"]);
    let chosen = verify(&[PUZZLE], format!("solution,guess\n{SOLUTION},\n"), &[]);
    assert!(chosen.err.contains("the answers under \"solution\""), "{chosen:?}");
}

#[test]
fn the_column_is_the_one_that_is_spelled_just_so() {
    let data = format!("Puzzle,puzzle\n{PUZZLE},{SOLUTION}\n");
    assert_eq!(run(&["verify", "--answer-column", "puzzle"], data).out, "right\n");
}

#[test]
fn an_answer_may_have_a_column_for_each_cell() {
    let names = |letter| (0..81).map(|at| format!("{letter}{at}")).collect::<Vec<_>>().join(",");
    let cells = |grid: &str| grid.chars().map(String::from).collect::<Vec<_>>().join(",");
    let (puzzle, answer) = (cells(&PUZZLE.replace('.', "0")), cells(&changed(2, "1")));
    let data = format!("{},{}\n{puzzle},{answer}\n", names("p"), names("a"));
    assert_eq!(run(&["verify", "--answer-column", "a0"], data).out, "wrong r1c3\n");
}

#[test]
fn a_stray_quote_swallows_no_row() {
    let data = format!("puzzle,out\n{PUZZLE},\"I give up\n{PUZZLE},{SOLUTION}\n{PUZZLE},\"\"\n");
    let run = run(&["verify", "--answer-column", "out"], data);
    assert_eq!(run.lines(), ["unreadable", "right", "missing"]);
}

#[test]
fn an_answer_past_the_limit_is_unreadable_or_ends_the_run() {
    let long = "x".repeat(3 << 20);
    let run = verify(&[PUZZLE; 2], lines(&[&long, SOLUTION]), &[]);
    assert_eq!(run.lines(), ["unreadable", "right"]);
    for open in
        [format!("[\"{SOLUTION}\", \"{long}"), format!("id,answer\n1,\"{}", "x\n".repeat(1 << 20))]
    {
        let run = verify(&[PUZZLE; 2], open, &[]);
        assert!(run.status == 2 && run.err.contains("has been open for 1 MiB"), "{}", run.err);
    }
}

#[test]
fn a_grid_with_a_row_too_few_or_too_many_keeps_its_place() {
    let second = rows(&second_solution()).join("\n");
    for count in [1, 3, 8, 10] {
        let damaged = rows(&SOLUTION.repeat(2))[..count].join("\n");
        let run = verify(&[PUZZLE, SECOND], format!("{damaged}\n\n{second}\n"), &[]);
        assert_eq!(run.lines(), ["unreadable", "right"], "{count}");
    }
}

#[test]
fn answers_out_of_step_are_never_silent() {
    let second = second_solution();
    let short = verify(&[PUZZLE, SECOND], SOLUTION, &[]);
    assert_eq!((short.lines(), short.status), (vec!["right", "missing"], 1));
    assert!(short.err.contains("has 1 answer for 2 puzzles"), "{}", short.err);

    let long = verify(&[PUZZLE], lines(&[SOLUTION, "", &second, ""]), &[]);
    assert_eq!((long.lines(), long.status), (vec!["right"], 2));
    assert!(long.err.contains("has 3 answers for 1 puzzle"), "{}", long.err);
    assert_eq!(verify(&[PUZZLE], lines(&["# mine", SOLUTION, "", ""]), &[]).status, 0);

    let swapped = verify(&[PUZZLE, PUZZLE, SECOND], lines(&[SOLUTION, &second, SOLUTION]), &[]);
    assert!(swapped.err.contains("the answer to puzzle 2 is a full grid"), "{}", swapped.err);

    // The count is right, but from the second grid on each is made of the rows of two.
    let all = [SOLUTION, &SOLUTION[..9], &second, SOLUTION].concat();
    let shifted = verify(&[PUZZLE, SECOND, PUZZLE], lines(&rows(&all)), &[]);
    assert!(shifted.err.contains("the answer to puzzle 2 is a full grid"), "{}", shifted.err);

    let labelled = verify(&[PUZZLE], lines(&["Puzzle 1", SOLUTION]), &[]);
    assert!(labelled.err.contains("is answer 1: \"Puzzle 1\""), "{}", labelled.err);
}

#[test]
fn the_verdicts_never_replace_the_answers() {
    let folder = Folder::new();
    let answers = folder.file("answers.txt", SOLUTION);
    assert_eq!(run(&["verify", PUZZLE, "--answers", &answers, "-o", &answers], "").status, 2);
    assert_eq!(std::fs::read_to_string(answers).unwrap(), SOLUTION);
}
