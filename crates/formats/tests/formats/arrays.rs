//! JSON, and the literals of programming languages.

use super::*;

/// The rows in `brackets`, with `between` between cells and `after` between rows.
fn nested(blank: &str, between: &str, [open, close]: [&str; 2], after: &str) -> String {
    let rows = rows(PUZZLE, blank, between);
    rows.iter().map(|row| format!("{open}{row}{close}")).collect::<Vec<_>>().join(after)
}

fn numbers() -> String {
    format!("[{}]", nested("0", ",", ["[", "]"], ","))
}

#[test]
fn arrays_are_read_as_programmers_paste_them() {
    let lists = nested("0", ", ", ["[", "]"], ",\n    ");
    let braces = nested("0", ", ", ["{", "}"], ", // a row\n    ");
    let strings = nested(".", "", ["\"", "\""], ",\n");
    let answer = format!("[{}]", rows(SOLUTION, "", ",").join(","));
    check(
        [
            numbers(),
            format!("[{}]", nested("null", ",", ["[", "]"], ",")),
            format!("[{}]", nested("", "\",\"", ["[\"", "\"]"], ",")),
            format!("[{}]", nested(" ", "', '", ["['", "']"], ",")),
            format!("[{}]", nested("0", ",\n  ", ["[\n  ", "\n]"], ",\n")),
            format!("[\n{}\n]", nested("0", ",", ["", ""], ",\n")),
            format!("[{}]", nested("0", " ", ["", ""], "; ")),
            format!("board = [  # today's\n    {},\n]", nested("None", ", ", ["[", ",]"], ",\n")),
            format!("grid = ({})", nested("0", ", ", ["(", ")"], ",\n")),
            format!("[{}]", nested("0", " ", ["[", "]"], "\n ")),
            format!("[{}]", nested("0", ". ", ["[", ".]"], "\n ")),
            format!("import numpy as np\nb = np.array([{lists}], dtype=np.int8).reshape(9, 9)"),
            format!("board: list[list[int]] = [{lists}]"),
            format!("int b[9][9] = {{\n    {braces}\n}};"),
            format!("int b[9][9] =\n{{ /* rows\n follow */\n{braces}\n}};"),
            format!(
                "#include <stdio.h>\nint main(void) {{\n  int b[9][9] = {{{braces}}};\n  return solve(b);\n}}"
            ),
            format!(
                "char[][] board = new char[][]{{{}}};",
                nested(".", "','", ["new char[]{'", "'}"], ",\n")
            ),
            format!("let board: [[u8; 9]; 9] = [\n    {lists},\n];"),
            format!("let mut board = vec![{}];", nested(".", "', '", ["vec!['", "']"], ",\n")),
            format!("let b = [{}];", nested("None", ",", ["[", "]"], ",").replace('5', "Some(5)")),
            format!("val b = arrayOf({})", nested("0", ", ", ["intArrayOf(", ")"], ",\n")),
            format!("String[] rows = {{{strings}}};"),
            format!("rows = [{}]", nested(".", "", ["list(\"", "\")"], ",\n")),
            format!("[{}]", nested(".", "”,“", ["[“", "”]"], ",")),
            format!("import solver\ngame = {{'id': 1, 'cells': {:?}}}", grid(PUZZLE).values()),
            format!("solve(\"{PUZZLE}\")"),
            format!("Input: board = {}\nOutput: {answer}", numbers()),
            format!("[\"{PUZZLE}\", \"{SOLUTION}\"]"),
        ],
        &[PUZZLE],
    );
}

#[test]
fn objects_give_their_puzzle_and_never_their_solution() {
    let objects = [
        format!(r#"{{"puzzle": "{PUZZLE}", "solution": "{SOLUTION}"}}"#),
        format!(
            r#"{{"Solution": "{SOLUTION}", "id": 7, "tags": ["a", "b"], "Board": {}}}"#,
            numbers()
        ),
        format!("{{\n \"puzzle\": 12,\n \"data\": \"{PUZZLE}\",\n \"answer\": \"{SOLUTION}\"\n}}"),
        format!(
            r#"{{"new": {{"grids": [{{"value": {}, "solution": "{SOLUTION}"}}], "n": 1}}}}"#,
            numbers()
        ),
        format!("{{'quiz': '{PUZZLE}', 'solution': '{SOLUTION}'}}"),
        format!("const game = {{ grid: '{PUZZLE}', solution: '{SOLUTION}' }};"),
        format!(r#"{{"puzzle": {:?}, "solution": "{SOLUTION}"}}"#, block(PUZZLE, "0", " ")),
        format!(
            r#"{{"puzzle": "{PUZZLE}", "steps": [{{"grid": "{EDGES}"}}], "solution": "{SOLUTION}"}}"#
        ),
    ];
    check(&objects, &[PUZZLE]);
    for object in objects {
        let claim = read_str(&object).unwrap().record(0).claimed_solution();
        assert_eq!(claim, Some(Ok(grid(SOLUTION))), "{object}");
    }
    let both = format!(r#"{{"puzzle": "{PUZZLE}", "next": "{EDGES}"}}"#);
    assert_eq!(read_stream(Reader::new(both.as_bytes()).with_column("next")), [EDGES]);
}

#[test]
fn a_damaged_member_keeps_its_place() {
    let object = |puzzle: &str| format!(r#"{{"id": 1, "puzzle": {puzzle}}}"#);
    let good = numbers();
    for (bad, cause) in [
        (good.replacen("[8,0,", "[8,", 1), "row 4 has 8 cells"),
        (good.replacen("[8,0,", "[8,", 1).replacen("[4,", "[4,0,", 1), "row 4 has 8 cells"),
        (good.replacen("[8,0,0,0,6,0,0,0,3],", "", 1), "the grid has 8 rows"),
        (good.replacen("[8,", "[10,", 1), "r4c1 is \"10\""),
        (good.replacen("[8,", "[-1,", 1), "r4c1 is \"-1\""),
        (good.replacen("[8,", "[1.5,", 1), "r4c1 is \"1.5\""),
        (format!("{:?}", [[1; 6]; 6]), "this looks like a 6×6 grid"),
        (format!("{:?}", [0; 80]), "the puzzle has 80 cells"),
        (format!("{:?}", &PUZZLE[1..]), "the puzzle has 80 cells"),
        (object("null"), "the puzzle is missing"),
        (object("\"53..7\""), "the puzzle has 5 cells"),
        (r#"{"id": 2}"#.into(), "the puzzle is missing"),
    ] {
        check([&bad], &[cause]);
        check(
            [
                format!("{good}\n{bad}\n{good}"),
                format!("[{good}, {bad}, {good}]"),
                format!("{{\"count\": 3, \"puzzles\": [\n{good},\n{bad},\n{good}\n]}}"),
            ],
            &[PUZZLE, cause, PUZZLE],
        );
    }
    let unclosed = "this bracket is never closed";
    let string = format!("{PUZZLE:?}");
    let solved = format!("{{\"puzzle\": {string}, \"solution\": \"{SOLUTION}\", \"tags\": [1]}}");
    for line in [good.clone(), object(&good), object(&string), solved] {
        // Wherever a record is cut, it is one damaged record.
        for end in [40, 90, line.len() - 2, line.len() - 1] {
            let cut = &line[..end];
            check([format!("{line}\n{cut}\n{line}")], &[PUZZLE, unclosed, PUZZLE]);
            check([format!("{line}\n{cut}"), format!("[{line},\n{cut}")], &[PUZZLE, unclosed]);
        }
    }
    check([format!("{{\"puzzles\": [{string}, {}", &string[..40])], &[PUZZLE, unclosed]);
    check([format!("[{good}, {good},")], &[PUZZLE, PUZZLE, "this bracket is never closed"]);
}

#[test]
fn anything_in_the_place_of_a_json_line_is_a_damaged_record() {
    let [first, last] = [PUZZLE, EDGES].map(|puzzle| format!("{{\"puzzle\": \"{puzzle}\"}}"));
    let texts = ["not json", "null", "{}", "[]"].map(|line| format!("{first}\n{line}\n{last}"));
    check(texts, &[PUZZLE, "th", EDGES]);
}
