use serde_json::json;

use crate::support::*;

/// No number type would keep the id or the price as they are written.
const OTHER: &str = r#"{"id":123456789012345678901234567890,"price":1.50,"tags":["a\"b",null]}"#;

fn record(puzzle: &str) -> String {
    format!("{},\"puzzle\":\"{puzzle}\"}}\n", OTHER.strip_suffix('}').unwrap())
}

#[test]
fn every_command_ends_with_the_other_members_as_they_were_written() {
    let commands = "solve,solve --method=scan --limit=1,count,count --list,convert,check,hint,\
                    explain,rate,minimize,shuffle,canon,trace --limit=5";
    for command in commands.split(',') {
        let args: Vec<_> = command.split(' ').chain(["--format", "json"]).collect();
        for puzzle in [PUZZLE, TWO_WAYS, CLASHING, &PUZZLE[1..]] {
            let run = run(&args, record(puzzle));
            assert!(run.out.ends_with(&format!(",\"other\":{OTHER}}}\n")), "{command}: {run:?}");
            assert_eq!(run.json().last().unwrap()["status"] == "invalid", puzzle.len() < 81);
        }
    }
}

#[test]
fn a_record_with_nothing_else_has_no_other() {
    let expected = format!(r#"{{"puzzle":"{PUZZLE}","solution":"{SOLUTION}","status":"unique"}}"#);
    for input in [PUZZLE.into(), json!({ "puzzle": PUZZLE }).to_string()] {
        assert_eq!(run(&["solve", "--format", "json"], input).lines(), [&expected]);
    }
}

#[test]
fn an_indented_object_and_a_row_each_give_one_line() {
    let other = json!({ "id": "007", "note": "two\nlines" });
    let indented = format!("{:#}", json!({ "puzzle": PUZZLE, "source": other }));
    let row = format!("id,puzzle,note\n007,{PUZZLE},\"two\nlines\"\n");
    for (input, other) in [(indented, json!({ "source": other })), (row, other)] {
        let run = run(&["convert", "--format", "json"], input);
        assert_eq!(run.json(), [json!({ "puzzle": PUZZLE, "other": other })]);
    }
}

#[test]
fn a_chain_of_commands_does_not_nest_the_other_members() {
    let mut text = record(PUZZLE);
    for command in ["convert", "solve", "count", "solve", "convert"] {
        text = run(&[command, "--format", "json"], &text).out;
        assert_eq!(text.matches("\"other\"").count(), 1, "{text}");
        assert!(text.contains(OTHER.trim_matches(['{', '}'])), "{text}");
    }
    assert_eq!(text.matches("\"solution\"").count(), 1, "{text}");
}
