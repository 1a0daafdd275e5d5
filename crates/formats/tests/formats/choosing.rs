//! Which of several grids is the puzzle, and what becomes of the others.

use super::*;

fn claims(text: &str) -> Vec<Option<String>> {
    let batch = read_str(text).unwrap();
    batch.records().map(|it| it.claimed_solution().map(|it| it.unwrap().to_string())).collect()
}

/// Two named grids, in every form that has names.
fn pairs([(a, first), (b, second)]: [(&str, &str); 2]) -> Vec<String> {
    let texts = [
        format!("{a},{b}\n{first},{second}"),
        format!(r#"{{"{a}": "{first}", "{b}": "{second}"}}"#),
        format!(r#"{{"{a}": ["{first}"], "{b}": ["{second}"]}}"#),
        format!(r#"{{"{a}": {{"cells": "{first}"}}, "{b}": {{"cells": "{second}"}}}}"#),
        format!("game = {{ {a}: '{first}', {b}: '{second}' }}"),
        format!("<?xml version='1.0'?><x><{a}>{first}</{a}><{b}>{second}</{b}></x>"),
        format!("{a}={first} {b}={second}"),
    ];
    texts.iter().map(|text| fill(text)).collect()
}

#[test]
fn content_outranks_names() {
    for (puzzle, other) in
        [("task", "grid"), ("cells", "puzzle"), ("left", "right"), ("board", "now")]
    {
        for extended in ["{S}", "{W}"] {
            let (a, b) = ((puzzle, "{P}"), (other, extended));
            for text in [pairs([a, b]), pairs([b, a])].concat() {
                check([&text], &[PUZZLE]);
                assert_eq!(warnings(&text), [""; 0], "{text}");
                match extended {
                    "{S}" => assert_eq!(claims(&text), [Some(SOLUTION.into())], "{text}"),
                    _ => assert_eq!(position(&text).grid(), grid(&fill("{W}")), "{text}"),
                }
            }
        }
    }
}

#[test]
fn a_grid_that_is_left_over_gets_a_warning() {
    for text in [
        "puzzle,next\n{P},{E}",
        "puzzle,solution,prediction\n{P},{S},{F}",
        r#"{"puzzle": "{P}", "solution": "{S}", "prediction": "{F}"}"#,
    ] {
        check([fill(text)], &[PUZZLE]);
        assert!(warnings(&fill(text))[0].contains("also holds a grid"), "{text}");
    }
    let late = fill("puzzle,extra\n{P},\n{P},\n{P},{E}");
    assert_eq!(
        warnings(&late),
        ["\"extra\" also holds a grid, which is not read; name it to read it"]
    );
}

#[test]
fn our_own_results_are_not_puzzles() {
    let fewer = PUZZLE.replacen('5', ".", 1);
    for (name, result) in [("minimal", &*fewer), ("shuffled", EDGES), ("canon", EDGES)] {
        for text in &pairs([("puzzle", "{P}"), (name, result)])[..2] {
            check([text], &[PUZZLE]);
            assert_eq!(warnings(text), [""; 0]);
        }
    }
}

#[test]
fn several_puzzles_in_one_place_are_all_read() {
    let texts = [
        "{P},{E}",
        "{P};{E}",
        "{P}\t{E}",
        "{P} | {E}",
        "7 {P} {E}",
        "7,{P},{S},{E},{F}",
        r#"{"puzzle": "{P}", "bonus": "{E}"}"#,
        r#"{"easy": ["{P}"], "hard": ["{E}"]}"#,
        r#"{"puzzles": ["{P}", "{E}"], "solutions": ["{S}", "{F}"]}"#,
        r#"{"{P}": "{S}", "{E}": "{F}"}"#,
    ];
    check(texts.map(fill), &[PUZZLE, EDGES]);
    check([fill(r#"{"easy": "{W}", "hard": "{P}"}"#)], &[&fill("{W}"), PUZZLE]);
    let columns = fill(r#"{"puzzle": {"0": "{P}", "1": null, "2": "{E}"}}"#);
    check([columns], &[PUZZLE, "the puzzle is missing", EDGES]);
}

#[test]
fn a_labelled_solution_joins_its_puzzle() {
    let other = fill("{F}");
    for style in [|it: &str| format!("{it}\n"), |it: &str| block(it, "0", " ")] {
        let [p, s, e, f] = [PUZZLE, SOLUTION, EDGES, &other].map(style);
        for text in [
            format!("Problem:\n{p}Solution:\n{s}\nProblem:\n{e}Solution:\n{f}"),
            format!("{p}\nAnswer\n{s}\n{e}\nAnswer\n{f}"),
            format!("Vorher:\n{p}Nachher:\n{s}Vorher:\n{e}Nachher:\n{f}"),
            format!("Solved:\n{s}Puzzle:\n{p}Solved:\n{f}Puzzle:\n{e}"),
            format!("No. 1\n{p}No. 2\n{e}\nSolutions\n\nNo. 1\n{s}No. 2\n{f}"),
        ] {
            check([&text], &[PUZZLE, EDGES]);
            assert_eq!(claims(&text), [Some(SOLUTION.into()), Some(other.clone())], "{text}");
        }
        check([format!("Solution:\n{s}")], &[SOLUTION]);
        let stranger = format!("{p}Solution:\n{f}");
        check([&stranger], &[PUZZLE]);
        assert!(warnings(&stranger)[0].contains("solution"));
    }
}

#[test]
fn a_variant_is_refused_and_a_classic_puzzle_is_not() {
    for (name, value, is_rule) in [
        ("cages", r#"[{"sum": 3}]"#, true),
        ("antiKnight", "true", true),
        ("variant", r#""Killer Sudoku""#, true),
        ("rules", r#""Digits on the grey line rise.""#, true),
        ("meta", r#"{"type": "diagonal"}"#, true),
        ("cages", "[]", false),
        ("diagonal", "false", false),
        ("variant", r#""classic""#, false),
        ("type", r#""daily""#, false),
        ("symmetry", r#""diagonal""#, false),
        ("region", r#""Europe""#, false),
        ("rules", r#""Fill each row, column and box with 1 to 9.""#, false),
    ] {
        let mut texts = vec![format!(r#"{{"puzzle": "{PUZZLE}", "{name}": {value}}}"#)];
        if !value.contains('{') {
            texts.push(format!("puzzle,{name}\n{PUZZLE},{value}"));
        }
        for text in texts {
            assert_eq!(read(&text)[0].contains("adds a rule"), is_rule, "{text}");
        }
    }
    check(
        [fill("puzzle,type\n{P},easy\n{P},easy\n{E},killer")],
        &[PUZZLE, PUZZLE, "\"type\" adds"],
    );
    check(
        ["3x3x:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9"],
        &["the puzzle has more rules (diagonal)"],
    );
}

#[test]
fn a_record_keeps_its_other_members() {
    let others =
        |text: &str| read_str(&fill(text)).unwrap().record(0).other_members().map(String::from);
    let kept = r#"{"id":12345678901234567890123,"by":"Zoë “Z”","tags":[1.10,null]}"#;
    let object = "{\n \"id\": 12345678901234567890123, \"puzzle\": \"{P}\",\n \"by\": \"Zoë “Z”\", \"tags\": [1.10, null]}";
    assert_eq!(others(object).unwrap(), kept);
    assert_eq!(others(&format!(r#"{{"puzzle":"{{P}}","other":{kept}}}"#)).unwrap(), kept);
    assert_eq!(others("id,puzzle\n007,{P}").unwrap(), r#"{"id":"007"}"#);
    assert_eq!(others("{'id': True, 'puzzle': '{P}'}").unwrap(), r#"{"id":true}"#);
    assert_eq!(others(r#"{"puzzle": "{P}"}"#), None);
}

#[test]
fn nothing_shaped_like_a_puzzle_goes_unmentioned() {
    let rows = rows(EDGES, ".", "");
    for text in [
        format!("<div>{}</div> {PUZZLE}", rows.join("<br>")),
        fill(r#"char *all = "{P}\n{E}";"#),
        format!("<p>{PUZZLE}</p><p>{}</p>", &EDGES[1..]),
        format!("{PUZZLE},{}", &EDGES[..40]),
        fill("Puzzle 1: {P}\nPuzzle 2: timeout"),
        fill("{P}\nTraceback (most recent call last):"),
        fill(r#"{"0": {"puzzle": "{P}"}, "1": {"puzzle": null}}"#),
        fill(r#"{"day1": {"puzzle": "{P}"}, "day2": {"puzzle": "53..7"}}"#),
        fill(r#"{"easy": [{"board": "{P}"}], "hard": [{"board": null}]}"#),
        fill(r#"[{"x": "{P}", "y": "{S}"}, {"x": null, "y": "{F}"}]"#),
    ] {
        let found = read(&text);
        assert!(
            found.len() == 2 && found[0] == PUZZLE && found[1].len() != 81,
            "{text}: {found:?}"
        );
    }
    let labelled: String = rows.iter().map(|row| format!("Zeile {row}\n")).collect();
    for text in [
        fill(r#"{"puzzle": "{P}", "comment": "see also {E}"}"#),
        fill("{P}\nstatus: 503"),
        fill("puzzle: {P}\ncages:"),
        format!("{PUZZLE}\n\n{labelled}"),
    ] {
        assert_eq!((read(&text), warnings(&text).len()), (vec![PUZZLE.into()], 1), "{text}");
    }
    check([fill(r#"{"mon": "{P}", "tue": "{P}", "wed": "{E}"}"#)], &[PUZZLE, PUZZLE, EDGES]);
}

#[test]
fn a_collection_of_any_size_is_read_whole() {
    let members: Vec<String> = (0..9000).map(|id| format!(r#""p{id}": "{PUZZLE}""#)).collect();
    let items = vec![format!("\"{EDGES}\""); 9000].join(",\n");
    let text = format!("{{{}, \"more\": [{items}, null], \"count\": 2}}", members.join(", "));
    let expected = [vec![PUZZLE; 9000], vec![EDGES; 9000], vec!["the puzzle is missing"]].concat();
    assert_eq!(read_stream(Reader::new(text.as_bytes())), expected);
    assert_eq!(read_str(&text).unwrap().record(18_000).line(), 9000);
}

#[test]
fn slabs_of_a_collection_read_as_the_whole_would() {
    let list = |items: &str, times| format!("[{}]", vec![fill(items); times].join(",\n"));
    let count = |text: String, expected: &str| {
        let found = read_stream(Reader::new(text.as_bytes()));
        (found.len(), found.iter().filter(|it| it.starts_with(expected)).count())
    };
    let (few, many) = (list(r#""{E}""#, 3), list(r#""{P}""#, 8000));
    assert_eq!(count(format!("{few}{many}"), PUZZLE), (8003, 8000));
    assert_eq!(count(list(r#""{P}", "{S}""#, 5000), PUZZLE), (5000, 5000));
    assert_eq!(
        count(format!(r#"{{"variant": "killer", "all": {many}}}"#), "\"variant"),
        (8000, 8000)
    );
    let solutions = list(r#""{S}""#, 8000);
    assert_eq!(count(format!(r#"{{"task": {many}, "grid": {solutions}}}"#), PUZZLE), (8000, 8000));
}

#[test]
fn a_heading_about_solutions_does_not_swallow_a_puzzle() {
    let texts =
        ["No solution:", "Puzzle 2 (3 solutions)"].map(|it| fill(&format!("{{P}}\n\n{it}\n{{W}}")));
    check(texts, &[PUZZLE, &fill("{W}")]);
    check([fill(r#"{"easy": ["{P}"], "minimal": ["{E}"]}"#)], &[PUZZLE, EDGES]);
}

#[test]
fn a_row_reads_the_same_first_and_later() {
    let outcome = |text: &str| {
        let batch = read_str(text).unwrap();
        let last = batch.record(batch.len() - 1);
        (
            last.board().ok(),
            last.claimed_solution().map(Result::ok),
            last.other_members().map(String::from),
            warnings(text),
        )
    };
    let mask = format!("\"{}\"", PUZZLE.replace(char::is_numeric, "1").replace('.', "0"));
    for value in [r#""{W}""#, r#""{S}""#, r#""{F}""#, "1{S}1", "null", &mask] {
        let (first, line) =
            (r#"{"puzzle":"{P}","b":1}"#, format!(r#"{{"puzzle":"{{P}}","b":{value}}}"#));
        assert_eq!(outcome(&fill(&format!("{first}\n{line}"))), outcome(&fill(&line)), "{line}");
    }
    for row in ["{P},{W}", "{P},{S}", "{P}, {E}", "{P},,{E}"] {
        let later = outcome(&fill(&format!("puzzle,b\n{{P}},{{P}}\n{row}")));
        let first = outcome(&fill(&format!("puzzle,b\n{row}")));
        assert_eq!((later.0, later.1, later.3.len()), (first.0, first.1, first.3.len()), "{row}");
    }
}

#[test]
fn a_lost_puzzle_is_not_replaced_by_what_stands_beside_it() {
    let alone = [
        r#"{"grid": "{S}", "task": null, "current": "{W}"}"#,
        r#"{"initial": ".....", "current": "{W}"}"#,
        r#"{"b": "{S}", "quizzes": [2, 0, 0, 0, 0]}"#,
        r#"data = {"Puzzle String": None, current: "{W}"}"#,
        "<sudoku><grid>{S}</grid><clues>00058</clues></sudoku>",
        "id,initial,current\n1,None,{W}",
    ];
    check(alone.map(fill), &["th"]);
    let second = [
        "{\"a\":\"{P}\",\"b\":\"{W}\"}\n{\"a\":null,\"b\":\"{W}\"}",
        r#"[{"a": "{P}"}, {"a": "53007", "b": "{S}", "c": 1, "d": 2}]"#,
        "<sudoku><p><a>{P}</a></p><p><a>None</a></p></sudoku>",
        "<sudoku><p>{P}</p><p>53..7</p></sudoku>",
        r#"data = {x: {initial: "{P}"}, y: {initial: null}}"#,
    ];
    check(second.map(fill), &[PUZZLE, "th"]);
    let first = ["n/a", "53007", &PUZZLE[1..]].map(|it| format!("x,{it},{{W}}\nx,{{P}},{{W}}"));
    check(first.map(|text| fill(&text)), &["th", PUZZLE]);
    let unharmed = [
        r#"{"puzzle": "0001", "grid": "{P}"}"#,
        r#"{"start": null, "puzzle_id": null, "data": "{P}"}"#,
        r#"{"puzzle": "{P}", "board": null}"#,
        r#"{"task": null, "grid": "{P}"}"#,
        r#"{"task": null, "data": "{P}"}"#,
        r#"{"question": "", "board": "{P}"}"#,
        r#"{"task": null, "results": [{"data": "{P}"}]}"#,
        "start,grid\n,{P}",
    ];
    check(unharmed.map(fill), &[PUZZLE]);
}

#[test]
fn nothing_in_the_place_of_a_puzzle_keeps_that_place() {
    let array = format!("[{}]", rows(PUZZLE, "0", ",").join(","));
    check([format!("null\n{array}\nnull\n{array}")], &["th", PUZZLE, "th", PUZZLE]);
    let texts = [
        r#"{"28ae9501": null, "ef73c6ce": "{P}"}"#,
        r#"{"easy": null, "hard": "{P}"}"#,
        "My puzzles\n3.3,easy,2024-05-01,\n4.0,hard,2024-05-01,{P}",
    ];
    check(texts.map(fill), &["the puzzle is missing", PUZZLE]);
}

#[test]
fn a_later_record_shows_that_the_first_had_lost_its_puzzle() {
    for other in ["{W}", "{S}"] {
        let object = |own: &str| format!("{{\"a\":{own},\"b\":\"{other}\",\"c\":1,\"d\":1}}\n");
        let sound = object("\"{P}\"");
        assert!(warnings(&fill(&(object("null") + &sound)))[0].contains("taken from \"b\""));
        assert_eq!(warnings(&fill(&sound.repeat(2))), [""; 0]);
    }
}
