//! CSV and TSV with a puzzle in each row.

use super::*;

#[test]
fn the_columns_are_found_by_name_or_by_content() {
    let array = format!("{:?}", grid(PUZZLE).values().chunks(9).collect::<Vec<_>>());
    let texts = [
        "solution,puzzle\n{S},{P}",
        "{S},{P}",
        "| id | puzzle | solution |\n|---|---|---|\n| 1 | {P} | {S} |",
        "puzzle,solution\n{P},{S}.0",
        "7\t{P}\t{S}",
        "a;b;c\n1,5;{S};{P}",
        " Puzzle ID , QUIZZES , Solutions \n 1 , {P} , {S} ",
        "\"\",\"puzzle\",\"solution\"\n\"1\",\"{P}\",\"{S}\"",
        "#,puzzle,solution\n#1,'{P},{S}",
        "sep=;\nSudokus of 2024;\n;\npuzzle;solution\n=\"{P}\";{S}\n;\nTotal;\n",
        "note,puzzle,solution\n\"one, \"\"two\"\"\nthree\",{P},{S}",
        "puzzle,solution,note\n{P},{S},\"one\n\ntwo\"",
        "before,puzzle,solution_count,solution\n{E},{P},1,{S}",
        &format!("id,board,answer\n1,\"{array}\",{{S}}"),
        &format!("puzzle,solution\n\"{}\",{{S}}", block(PUZZLE, "0", " ")),
    ]
    .map(fill);
    check(&texts, &[PUZZLE]);
    for text in texts {
        let claim = read_str(&text).unwrap().record(0).claimed_solution();
        assert_eq!(claim, Some(Ok(grid(SOLUTION))), "{text}");
    }
}

#[test]
fn a_damaged_row_keeps_its_place_and_its_solution_is_not_read_instead() {
    let zeros = EDGES.replace('.', "0");
    for (field, cause) in [
        ("", "the puzzle is missing"),
        ("NaN", "the puzzle is missing"),
        ("oops", "this is not a puzzle"),
        ("#DIV/0!", "this is not a puzzle"),
        ("5.3E+80", "a spreadsheet has rounded"),
        (&PUZZLE[1..], "the puzzle has 80 cells"),
        (zeros.trim_start_matches('0'), "the puzzle has"),
    ] {
        let rows =
            |row: &str| [field, "{P}", field, "{E}"].map(|it| row.replace('@', it)).join("\n");
        let files = [
            format!("puzzle,solution\n{}", rows("@,{S}")),
            format!("id,solution,puzzle\n{}", rows("1,{S},@")),
        ];
        check(files.map(|text| fill(&text)), &[cause, PUZZLE, cause, EDGES]);
        check([fill(&format!("{{P}},{{S}}\n{field},{{S}}\n{{E}},{{S}}"))], &[PUZZLE, cause, EDGES]);
    }
    check(
        [fill("id,puzzle,solution\n1,{P},{S}\n{P},{S}\n3,{E},{S}")],
        &[PUZZLE, "the row has 2 fields", EDGES],
    );
    check([fill("puzzle,note\n{P},\"open\n{E},b\n{P},\"c\"")], &[PUZZLE, EDGES, PUZZLE]);
    assert!(read(zeros.trim_start_matches('0'))[0].contains("leading zeros"));
}

#[test]
fn rows_and_headers_are_kept() {
    let batch = read_str(&fill("id;puzzle;solution\n\"a;b\";{P};12\n\nid;puzzle;solution\nc;{E};"))
        .unwrap();
    assert_eq!(batch.header().unwrap(), ["id", "puzzle", "solution"]);
    assert_eq!(batch.record(0).fields().unwrap(), ["a;b", PUZZLE, "12"]);
    assert_eq!(batch.record(0).claimed_solution().unwrap().unwrap_err().column(), 89);
    assert_eq!((batch.record(1).line(), batch.record(1).claimed_solution()), (5, None));
}

#[test]
fn the_user_settles_which_column_it_is() {
    let text = fill("morning,evening,solution\n{P},{E},{S}");
    let read = |column| read_stream(Reader::new(text.as_bytes()).with_column(column));
    assert_eq!([read("Evening"), read("1"), read("solution")], [[EDGES], [PUZZLE], [SOLUTION]]);
    assert_eq!(read("noon"), ["stopped: line 1, column 1: there is no column \"noon\""]);
    check([&text], &["stopped: line 1, column 1: columns \"morning\" and \"evening\" both hold"]);
    check([fill("id,solution\n1,{S}")], &["stopped: line 1, column 1: no column holds puzzles"]);
}

#[test]
fn a_first_row_with_no_puzzle_does_not_make_puzzles_of_the_later_solutions() {
    for header in ["", "a,b\n"] {
        let found = read(&format!("{header},{SOLUTION}\n{PUZZLE},{SOLUTION}\n{EDGES},\n"));
        assert_eq!(found[1..], [PUZZLE, EDGES]);
    }
}

#[test]
fn a_missing_value_in_a_lone_column_keeps_its_place() {
    let texts = ["", "puzzle\n"].map(|header| format!("{header}{PUZZLE}\n\"\"\n{EDGES}"));
    check(texts, &[PUZZLE, "the puzzle is missing", EDGES]);
}
