//! No rule and no record is lost in silence.

use ninefold_formats::variant::{VariantFormat, parse};
use ninefold_formats::{Reader, read_one};

use crate::streams::{read, records};
use crate::{CLASSIC, ISS, JSON, PACKED, in_rows, large};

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
        "negative black dots",
        "greater-than sign: r1c1 > r1c2",
        "sum 3: +1×r1c1 -2×r1c2",
        "sandwich 12: left of row 3",
        "│   ┌───┘   │",
        "┏7━━━━━━┯8━━┓",
    ] {
        assert_eq!(warnings(line), 1, "{line}");
    }
    for line in ["Monday", "naked single: r1c1=5", "└───┴───┘", "├───┼───┤"]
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
        (
            r#""given":true"#,
            r#""given":true,"odd":true"#,
            "r1c1: \"odd\" is not a member of a cell",
        ),
        (r#""given":true"#, r#""given":"yes""#, "r1c1: expected true or false"),
        (
            r#""thermometer":[{"#,
            r#""arrow":[{"cells":["R1C1","R1C1","R1C1","R1C1","R1C1"],"#,
            "a bulb of fewer cells",
        ),
        ("killercage", "quadruple", "\"value\" is not a member"),
        (r#""difference""#, r#""killercage""#, "\"killercage\" is written twice"),
        (r#""value":"5""#, r#""value":"5","value":"6""#, "\"value\" is written twice"),
    ] {
        let error = parse(&JSON.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    assert!(parse(&JSON.replace("{}", r#"{"c":"red","centerPencilMarks":[1]}"#)) == parse(JSON));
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

fn warnings(mut reader: Reader<&[u8]>) -> String {
    reader.by_ref().for_each(drop);
    reader.take_warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn a_given_keeps_the_mark_of_its_cell() {
    for cells in ["~R1C1_3~R1C1_1_3", "~R1C1_2~R1C1_1_3", "~R1C1_2~R1C1_1_2_3"] {
        let text = format!(".Shape~4x4.{cells}");
        let board = parse(&text).unwrap();
        assert_eq!(VariantFormat::Line.write(&board).unwrap(), text);
        assert_eq!(parse(&VariantFormat::Fpuzzles.write(&board).unwrap()).unwrap(), board);
        assert_eq!(
            read(&format!("{} .AntiKing", VariantFormat::Link.write(&board).unwrap())),
            [text + ".AntiKing"]
        );
    }
    let older = JSON.replace(r#""given":true"#, r#""given":true,"parity":"Odd""#);
    assert_eq!(read(&older), [ISS.replace("~R1C1_1", "~R1C1_1~R1C1_1_3")]);
    for (text, is_sukaku) in
        [(".~R1C1_2_4_6_8", false), (".~R1C1_2~R1C1_1_2", false), (".~R1C1_1_2", true)]
    {
        assert_eq!(read_one(text).is_ok(), is_sukaku, "{text}");
    }
}

#[test]
fn rules_in_another_column_reach_any_puzzle() {
    for puzzle in [SMALL, ".Shape~4x4", "2x2:a1d2b3d3a"] {
        let table = format!("puzzle,more\n{puzzle},.AntiKing\n");
        let records = records(Reader::new(table.as_bytes()).with_size(4));
        assert!(records.len() == 1 && records[0].ends_with(".AntiKing"), "{records:?}");
    }
    assert!(read(&format!("puzzle,more\n{},.AntiKing\n", large(16)))[0].ends_with(".AntiKing"));
    let beside = |field: &str| read(&format!("puzzle,more\n{CLASSIC},{field}\n"));
    assert_eq!([beside(".Net"), beside(".Json")], [read(CLASSIC), read(CLASSIC)]);
    for rule in [".Cage", ".Taxicab"] {
        assert_ne!(beside(rule), read(CLASSIC), "{rule}");
    }
    let translated = format!("puzzle,iss\nhttps://f-puzzles.com/?load={PACKED},{ISS}\n");
    assert_eq!(read(&translated), [ISS]);
    assert!(warnings(Reader::new(translated.as_bytes())).contains("rules are not added"));
}

#[test]
fn a_size_that_is_not_used_gets_a_warning() {
    for text in [ISS, JSON] {
        let reader = || Reader::new(text.as_bytes());
        assert!(warnings(reader().with_size(6)).contains("its own size"));
        assert_eq!(warnings(reader().with_size(4)), "");
    }
    assert!(warnings(Reader::new(JSON.as_bytes()).with_boxes(1, 4)).contains("its own size"));
    let upright = Reader::new(&b".Shape~6x6.AntiKing"[..]).with_boxes(3, 2);
    assert!(records(upright)[0].contains("~001122001122"));
}

#[test]
fn a_wrapped_link_is_one_puzzle() {
    let classic = &*format!("classic {CLASSIC}");
    let iss = format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q={ISS}");
    for link in [format!("https://sudokupad.app/fpuzzles{PACKED}"), iss] {
        for (width, quote) in (64..=80).zip(["", "> "].into_iter().cycle()) {
            let lines = in_rows(&link, width);
            let lines: String = lines.lines().map(|line| format!("{quote}{line}\r\n")).collect();
            let text = format!("{lines}{lines}{CLASSIC}\n{lines}Thanks\n");
            assert_eq!(read(&text), [ISS, ISS, classic, ISS], "{text}");
        }
    }
    let records = read(&format!("https://f-puzzles.com/?load={}\n{CLASSIC}\n", &PACKED[..60]));
    assert!(records[0].contains("cut short") && records[1] == classic, "{records:?}");
}

#[test]
fn a_puzzle_past_the_limit_is_one_record() {
    let padding = " ".repeat(100_000);
    let items = format!(".AntiKing{padding}\n").repeat(12);
    let cages = format!("{{\"cells\":[]}},{padding}\n").repeat(12);
    let object = format!("{},\"cage\":[\n{cages}{{}}]}}\n", &JSON[..JSON.len() - 1]);
    for text in [items, object] {
        let records = read(&format!("{text}{CLASSIC}\n"));
        assert!(records[0].contains("longer than the limit"), "{records:?}");
        assert_eq!(records[1..], [format!("classic {CLASSIC}")]);
    }
    assert_eq!(read(&format!("{ISS}\n{}", format!("#{padding}\n").repeat(12))), [ISS]);
}

#[test]
fn an_object_that_is_cut_short_swallows_no_record() {
    for next in [format!("{{\"puzzle\":\"{CLASSIC}\"}}"), in_rows(CLASSIC, 9), ".AntiKing".into()] {
        let records = read(&format!("{}\n{next}\n", &JSON[..150]));
        assert_eq!(records[1..], read(&next), "{records:?}");
    }
}

#[test]
fn iss_text_under_another_key_is_read_or_gets_a_warning() {
    let first = format!("{{\"puzzle\":\"{CLASSIC}\"}}\n");
    let text = format!("{first}{first}{{\"puzzle\":\"{CLASSIC}\",\"rulez\":\".AntiKing\"}}\n");
    assert!(warnings(Reader::new(text.as_bytes())).contains("\"rulez\" looks like rules"));
    let text = format!("{{\"x\":\"{ISS}\"}}");
    assert_eq!(records(Reader::new(text.as_bytes()).with_column("x")), [ISS]);
}

#[test]
fn drawn_pencil_marks_do_not_pass_for_a_number() {
    let drawing = |blank: &str| {
        let row = |first: &str| format!("│ {first}{} │\n", " ·".repeat(11));
        format!("1 2 3 4 5 6 7 8 9 10 11 12\n┌──┐\n{}{}", row("12"), row(blank).repeat(11))
    };
    assert!(parse(&drawing("· ")).unwrap_err().to_string().contains("pencil marks"));
    assert_eq!(parse(&drawing(" ·")).unwrap().variant.givens()[0].1, 12);
}

#[test]
fn a_misspelt_rule_after_a_puzzle_is_no_remark() {
    let link = format!("https://sudokupad.app/fpuzzles{PACKED}");
    for puzzle in [&link, "2x2:a1d2b3d3a", CLASSIC] {
        for (items, outcome) in [
            (".R1C1_3", "did you mean .~R1C1_3?"),
            ("R1C1_3", "did you mean .~R1C1_3?"),
            (".cage~3~r1c1~r1c2", "did you mean .Cage?"),
            (".anti-knight", "did you mean .AntiKnight?"),
            ("killer~3~R1C1~R1C2", "\"killer\" is not a rule"),
            ("Cage~3~R1C1~R1C2", ".Cage~3~R1C1~R1C2"),
        ] {
            // The last line of a classic file takes the quick way.
            let records = read(&format!("{CLASSIC}\n{CLASSIC}\n{puzzle} {items}\n"));
            assert!(records.len() == 3 && records[2].contains(outcome), "{items}: {records:?}");
        }
    }
    for puzzle in [&link, CLASSIC] {
        for remark in [
            "by Anna",
            "notes~1.txt",
            "~20 minutes",
            "see r1c1",
            ".com",
            "r1c3_4 naked single",
            "x~y",
        ] {
            assert_eq!(read(&format!("{puzzle} {remark}")), read(puzzle), "{remark}");
        }
    }
    assert!(read(&format!("{link} .killer"))[0].contains("is not a rule"));
    assert!(read(&format!("{link}.AntiKing"))[0].ends_with(".AntiKing"));
}
