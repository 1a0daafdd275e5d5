//! No rule and no record is lost in silence.

use ninefold_formats::{Reader, variant::parse};

use crate::streams::{read, records};
use crate::{CLASSIC, ISS, JSON, in_rows, large};

const SMALL: &str = ".1....2..3....3.";

#[test]
fn rules_may_follow_a_puzzle_on_its_line() {
    for gap in [" ", "\t", ",", ""] {
        for rule in [".AntiKnight", ".Cage~3~R1C3~R1C4"] {
            let line = format!("{CLASSIC}{gap}{rule}\n");
            let records = read(&format!("{line}{CLASSIC}\n{CLASSIC}\n{line}"));
            assert_eq!(records.len(), 4, "{records:?}");
            assert!(records[0].ends_with(rule) && records[3] == records[0], "{records:?}");
        }
    }
    let table = format!("puzzle,more\n{CLASSIC},a\n{CLASSIC},b\n{CLASSIC},.AntiKing\n");
    assert!(read(&table)[2].ends_with("_9.AntiKing"));
    assert!(read("2x2:a1d2b3d3a .AntiKnight")[0].ends_with("_3.AntiKnight"));
    assert_eq!(read(&format!("{CLASSIC} from Daily.Mail")), [format!("classic {CLASSIC}")]);
}

#[test]
fn the_rules_of_a_drawing_get_a_warning() {
    let warnings = |line: &str| {
        let text = format!("{}  {line}\n", in_rows(CLASSIC, 9));
        let mut reader = Reader::new(text.as_bytes());
        reader.by_ref().for_each(drop);
        reader.take_warnings().iter().filter(|it| it.to_string().contains("as a line")).count()
    };
    for line in [
        "anti-knight",
        "rising diagonal",
        "non-consecutive (where there is no mark)",
        "whisper (gap 5): r1c1 r1c2",
        "sandwich 12: left of row 3",
        "│   ┌───┘   │",
        "┏7━━━━━━┯8━━┓",
    ] {
        assert_eq!(warnings(line), 1, "{line}");
    }
    for line in ["Monday", "naked single: r1c1", "└───┴───┘", "├───┼───┤"]
    {
        assert_eq!(warnings(line), 0, "{line}");
    }
}

#[test]
fn nested_objects_and_short_ids_are_records() {
    let pretty = format!("{:#}", format!("[{JSON}]").parse::<serde_json::Value>().unwrap());
    let classic = &*format!("classic {CLASSIC}");
    for text in [format!("[{JSON}]"), format!("{{\"puzzle\":{JSON}}}"), pretty] {
        assert_eq!(read(&format!("{CLASSIC}\n{text}\n{CLASSIC}\n")), [classic, ISS, classic]);
    }
    assert_eq!(read(&format!("[{JSON},{JSON}]")), [ISS; 2]);
    assert_eq!(read("2x2:p"), [".".repeat(16)]);
    assert!(read("2x2#1234")[0].contains("random seed"));
}

#[test]
fn json_that_would_lose_a_clue_is_refused() {
    for (from, to, message) in [
        (r#""value":"5""#, r#""sum":5"#, "\"sum\" is not a member"),
        ("killercage", "quadruple", "\"value\" is not a member"),
        (r#""difference""#, r#""killercage""#, "\"killercage\" is written twice"),
        (r#""value":"5""#, r#""value":"5","value":"6""#, "\"value\" is written twice"),
    ] {
        let error = parse(&JSON.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    assert!(parse(&JSON.replace(r#""value":"5""#, r#""value":"5","fontC":"\":{\\""#)).is_ok());
}

#[test]
fn a_size_reaches_data_sets_and_iss_text() {
    let sized = |text: &str| records(Reader::new(text.as_bytes()).with_size(4));
    assert_eq!(sized(&format!("id,puzzle\n1,{SMALL}\n2,{SMALL}\n")), [SMALL; 2]);
    assert_eq!(sized(&format!("puzzle;id\n{SMALL};1\n")), [SMALL]);
    assert_eq!(sized(".AntiKing"), [".Shape~4x4.AntiKing"]);
    assert_eq!(sized(".Shape~6x6.AntiKing"), [".Shape~6x6.AntiKing"]);
    assert!(records(Reader::new(&b".AntiKing"[..]).with_boxes(3, 2))[0].contains("~001122001122"));
}

#[test]
fn a_slip_in_a_large_grid_names_its_cell() {
    let hex = large(16).replace('G', "0");
    assert!(read(&hex.replacen('1', "G", 1))[0].contains("is 0 and r1c1 is G"));
    assert!(read(&large(16).replacen('1', "H", 1))[0].contains("r1c1 is \"H\""));
}
