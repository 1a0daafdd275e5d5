//! The human ladder in `hint`, `explain` and `generate`.

use serde_json::{Value, json};

use crate::{rate::SLOW, support::*};

/// It is stuck until a locked pair removes some candidates.
const STUCK: &str =
    "62..83.7.587.24.63.4..678.......26.8.7..91.......45.9...2...38....25..4.7....82.6";
/// Rated 7.1.
const CHAINS: &str =
    ".......3..8.7......7..46.29........2.493.7....6.1..5........6.15..4.2.8.89.......";

fn json(args: &[&str]) -> Value {
    run(&[args, &["-f", "json"]].concat(), "").json().remove(0)
}

fn techniques(report: &Value) -> Vec<&str> {
    report["steps"].as_array().unwrap().iter().map(|it| it["technique"].as_str().unwrap()).collect()
}

#[test]
fn text_is_on_the_human_ladder_and_other_formats_only_if_asked() {
    let text = run(&["hint", STUCK, "-f", "text", "--brief"], "").out;
    assert!(text.starts_with("Key step: Locked pair (step 1 of 2)"), "{text}");
    assert!(text.ends_with("add r4c1-3 r4c2-3 r4c3-3 r6c4-37 r5c8=3 to the command.\n"), "{text}");
    assert_eq!(json(&["hint", STUCK]), json(&["hint", STUCK, "--techniques", "explainer"]));
    assert!(techniques(&json(&["hint", STUCK])).len() > 5);
    assert_eq!(
        techniques(&json(&["hint", STUCK, "--techniques", "human"])),
        ["naked-pair", "hidden-single"]
    );
}

#[test]
fn passing_on_what_each_hint_says_retraces_the_explanation() {
    let path = json(&["explain", CHAINS, "--techniques", "human"]);
    assert_eq!(path["rating"], 7.1);
    let (mut entries, mut steps) = (Vec::<String>::new(), Vec::new());
    loop {
        let mut args = vec!["hint", CHAINS, "--techniques", "human"];
        args.extend(entries.iter().map(String::as_str));
        let hint = json(&args);
        if hint["status"] == "solved" {
            break;
        }
        assert_eq!(hint["status"], "steps");
        steps.extend(hint["steps"].as_array().unwrap().iter().map(|it| it["marks"].clone()));
        entries.extend(
            hint["next"].as_array().unwrap().iter().map(|it| it.as_str().unwrap().to_owned()),
        );
    }
    assert!(path["steps"].as_array().unwrap().iter().map(|it| &it["marks"]).eq(&steps));
}

#[test]
fn open_steps_are_listed_easiest_first_and_can_be_narrowed() {
    let all = json(&["hint", STUCK, "--all"]);
    assert_eq!((techniques(&all)[0], &all["next"]), ("pointing", &json!([])));
    let some = json(&["hint", STUCK, "--all", "--only", "aic", "--only", "naked-pair"]);
    let kept = techniques(&all).into_iter().filter(|it| ["aic", "naked-pair"].contains(it));
    assert!(techniques(&some).contains(&"aic") && kept.eq(techniques(&some)));
    assert_eq!(
        run(&["hint", STUCK, "--only", "bug"], "").out,
        "steps No such step is open here.\n"
    );
    assert!(run(&["hint", STUCK, "--only", "bug", "-f", "text"], "").out.contains("No such step"));
    assert!(run(&["hint", SOLUTION, "--all"], "").out.starts_with("solved "));
    assert!(run(&["hint", PUZZLE, "r1c3=1", "--all"], "").out.starts_with("mistakes "));
    for refused in [&["--only", "y-cycle"][..], &["--all", "--techniques", "explainer"]] {
        let run = run(&[&["hint", STUCK], refused].concat(), "");
        assert!(run.status == 2 && run.err.contains("human ladder"), "{run:?}");
    }
}

#[test]
fn an_explanation_starts_from_entries_and_keeps_the_puzzle_s_rating() {
    let first = &json(&["explain", CHAINS])["steps"][0]["placements"][0];
    let entry = format!("{}={}", first["cell"].as_str().unwrap(), first["digit"]);
    let (whole, rest) = (json(&["explain", CHAINS]), json(&["explain", CHAINS, &entry]));
    assert_eq!((&rest["steps"][0], &rest["diamond"]), (&whole["steps"][1], &whole["diamond"]));
    let wrong = run(&["explain", PUZZLE, "r1c3=1"], "");
    assert!(wrong.out.starts_with("mistakes Your entry in r1c3") && wrong.status == 1, "{wrong:?}");
}

#[test]
fn a_puzzle_that_defeats_the_scale_gets_a_digit_and_a_whole_path() {
    assert_eq!(techniques(&json(&["hint", SLOW, "--techniques", "human"])), ["brute-force"]);
    let path = json(&["explain", SLOW, "--techniques", "human"]);
    assert!(path["status"] == "above" && path["above"].as_f64() > Some(9.0));
}

#[test]
fn a_generated_position_opens_at_its_pattern() {
    let request = ["generate", "--seed", "1", "--requires", "empty-rectangle", "--position"];
    let position = run(&request, "").out;
    assert_eq!(json(&request)["position"], position.trim_end());
    let hint = run(&["hint", "--techniques", "human", "-f", "json"], &position).json().remove(0);
    assert_eq!(techniques(&hint)[0], "empty-rectangle");
    let resumed = json(&["explain", position.trim_end(), "--resume", "--techniques", "human"]);
    assert_eq!(resumed["steps"][0], hint["steps"][0]);
    assert_eq!(hint["puzzle"], run(&request[..5], "").out.trim_end());
    for impossible in [["--requires", "y-cycle"], ["--difficulty", "easy"]] {
        assert_eq!(run(&[&request[..], &impossible].concat(), "").status, 2);
    }
}

#[test]
fn a_format_that_loses_the_position_says_so_once() {
    let request = ["generate", "--seed", "5", "--requires", "skyscraper", "--position", "-n", "2"];
    let made = |format| run(&[&request[..], &["-f", format]].concat(), "");
    for format in ["sukaku", "grid", "sdm", "leetcode", "link"] {
        assert_eq!(made(format).err.matches("cannot hold").count(), 1, "{format}");
    }
    for format in ["line", "json", "csv", "sdk", "text"] {
        assert_eq!(made(format).err, "", "{format}");
    }
    let hint = run(&["hint", made("line").lines()[0], "-f", "text"], "").out;
    assert!(hint.contains("{8}") && hint.matches("{ } a lone").count() == 1, "{hint}");
}

#[test]
fn only_offers_just_the_names_that_it_takes() {
    let error = run(&["hint", STUCK, "--only", "skyscaper"], "").err;
    assert!(error.contains("skyscraper") && !error.contains("brute-force"), "{error}");
}
