//! The reader finds the strict notations among classic puzzles, in order.

use std::io::Read;

use ninefold::variant::GlobalRule;
use ninefold_formats::variant::VariantFormat;
use ninefold_formats::{Reader, read_one, read_str};

use crate::{CLASSIC, ISS, JSON, PACKED, in_rows, large};

const SMALL: &str = ".1....2..3....3.";

/// Each record as its line form, or as its message.
pub fn records(reader: Reader<impl Read>) -> Vec<String> {
    let batches: Vec<_> = reader.map(Result::unwrap).collect();
    let records = batches.iter().flat_map(|batch| batch.records());
    let shown = records.map(|record| match (record.variant(), record.board()) {
        (Some(board), _) => VariantFormat::Line.write(board).unwrap(),
        (_, Ok(board)) => format!("classic {board}"),
        (_, Err(invalid)) => format!("{}: {invalid}", invalid.line()),
    });
    shown.collect()
}

pub fn read(text: &str) -> Vec<String> {
    records(Reader::new(text.as_bytes()))
}

#[test]
fn notations_mix_with_classic_puzzles() {
    let pretty = format!("{:#}", JSON.parse::<serde_json::Value>().unwrap());
    let (link, spread) =
        (format!("https://f-puzzles.com/?load={PACKED}."), ISS.replace('.', "\n."));
    let classics = [
        CLASSIC.into(),
        in_rows(CLASSIC, 9),
        format!("{{\"puzzle\":\"{CLASSIC}\"}}"),
        format!("{{\n\"puzzle\":\"{CLASSIC}\"\n}}"),
    ];
    for strict in [JSON, ISS, &pretty, &link, &spread, &format!("{{\"puzzle\":\"{ISS}\"}}")] {
        for classic in &classics {
            let text =
                [strict, classic, classic, strict, strict, classic, strict, "\n"].join("\r\n");
            let classic = &*format!("classic {CLASSIC}");
            let expected = [ISS, classic, classic, ISS, ISS, classic, ISS];
            assert_eq!(read(&text), expected, "{text}");
            let utf16 =
                Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
            assert_eq!(records(Reader::new(&utf16[..])), expected);
        }
    }
}

#[test]
fn a_variant_is_no_board_and_a_classic_puzzle_is_one() {
    let message = |text: &str| read_one(text).unwrap_err().to_string();
    assert!(message(ISS).ends_with("has another size, 4×4; this is for classic 9×9 puzzles"));
    assert!(message(".AntiKing").contains("has more rules (anti-king)"));
    let mut board = ninefold_formats::variant::parse(CLASSIC).unwrap();
    board.title = Some("Plain".into());
    let batch = read_str(&VariantFormat::Link.write(&board).unwrap()).unwrap();
    assert_eq!(batch.grids()[0].to_string(), CLASSIC);
    assert_eq!((batch.record(0).variant(), batch.record(0).to_variant()), (None, Ok(board)));
}

#[test]
fn bare_grids_need_a_size_unless_it_is_plain_to_see() {
    let (line, six) = (large(16), large(6));
    let drawn =
        VariantFormat::Grid.write(&ninefold_formats::variant::parse(&line).unwrap()).unwrap();
    assert_eq!(read(&format!("Monday\n{drawn}\n\n{drawn}\n{line} # again\n")), [&*line; 3]);
    assert_eq!(read(&in_rows(&six, 6).repeat(3)), [&*six; 3]);
    assert_eq!(
        read(&format!("{line}\n{}\n{line}", &line[1..]))[1..],
        ["2: the puzzle has 255 cells; expected 256", &line]
    );

    assert_eq!(read(SMALL), ["1: this looks like a 4×4 grid; to read it, give its size"]);
    let sixteen = format!("{SMALL}\n").repeat(16);
    assert!(read(&sixteen).iter().all(|record| record.contains("give its size")));
    assert_eq!(records(Reader::new(sixteen.as_bytes()).with_size(4)), [SMALL; 16]);
    let mixed = format!("Set 1\n{SMALL}\n{CLASSIC}\n{}\n{}", &SMALL[1..], in_rows(SMALL, 4));
    let expected =
        [SMALL, &format!("classic {CLASSIC}"), "4: the puzzle has 15 cells; expected 16", SMALL];
    assert_eq!(records(Reader::new(mixed.as_bytes()).with_size(4)), expected);
    assert!(
        records(Reader::new(six.as_bytes()).with_boxes(3, 2))[0].contains("Jigsaw~001122001122")
    );

    for classic in [format!("{CLASSIC}\n"), in_rows(CLASSIC, 9)] {
        for other in [line.clone(), in_rows(&six, 6)] {
            let records = read(&format!("{classic}\n{other}"));
            assert!(records.len() == 2 && records[1].contains("give its size"), "{records:?}");
        }
    }
}

#[test]
fn global_rules_reach_every_classic_form() {
    let cells = CLASSIC.replace('.', "0").chars().map(String::from).collect::<Vec<_>>().join(",");
    let table = format!("id,puzzle\n1,{CLASSIC}\n2,{CLASSIC}\n3,{CLASSIC}\n");
    let json = format!("{{\"puzzle\":\"{CLASSIC}\"}}\n");
    for text in [
        format!("{CLASSIC}\n").repeat(3),
        in_rows(CLASSIC, 9).repeat(3),
        json.repeat(3),
        format!("{cells}\n").repeat(3),
        table,
    ] {
        let records = records(Reader::new(text.as_bytes()).with_rules([GlobalRule::AntiKing]));
        assert_eq!(records.len(), 3);
        assert!(records.iter().all(|it| it.ends_with("~R9C9_9.AntiKing")), "{records:?}");
    }
}

#[test]
fn a_data_set_keeps_its_columns() {
    let table = format!("id,puzzle,solution\n7,{SMALL},2143342143121234\n");
    let batch = Reader::new(table.as_bytes()).with_size(4).next().unwrap().unwrap();
    let (record, board) = (batch.record(0), batch.record(0).variant().unwrap());
    assert_eq!(record.fields().unwrap()[0], "7");
    assert_eq!(board.claimed_solution, crate::solution("2143342143121234"));

    // The colours of this killer's link could pass for 81 givens.
    let link = format!(
        "https://sudokuwiki.org/?bd={},{}",
        &"111222".repeat(14)[..81],
        "150000".repeat(27)
    );
    assert!(read(&format!("id\tpuzzle\n7\t{link}\n"))[0].starts_with(".Shape~9x9.Cage~15"));
}

#[test]
fn damage_keeps_its_place_and_doubts_are_told() {
    let text = format!(
        "{CLASSIC}\n.AntiKing\n.Foo~1\nhttps://sudokupad.app/abc\n{}\n{JSON}\n",
        &JSON[..150]
    );
    let records = read(&text);
    assert!(records[1].starts_with("3: \"Foo\" is not a rule"), "{records:?}");
    assert!(records[2].starts_with("4: this is a short link"));
    assert!(records[3].starts_with("5: the JSON is damaged"));
    assert_eq!(records[4..], [ISS]);
    assert_eq!(read(&format!("Source: https://sudokupad.app/abc\n{CLASSIC}")).len(), 1);

    let lines = ".Cage~3~R1C1~R1C2.Cage~4~R2C1~R2C2\n.Thermo~R5C1~R5C2.Thermo~R6C1~R6C2\n";
    let mut reader = Reader::new(lines.as_bytes());
    assert_eq!(reader.next().unwrap().unwrap().len(), 1);
    assert!(reader.take_warnings()[0].to_string().contains("read as one puzzle"));
}

#[test]
fn a_puzzle_in_a_pipe_is_handed_over_at_once() {
    struct Stalled;
    impl Read for Stalled {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("the reader waited for more");
        }
    }
    for text in [format!("{ISS}\n"), format!("{JSON}\n"), large(16) + "\n", in_rows(SMALL, 4)] {
        let batch = Reader::new(text.as_bytes().chain(Stalled)).next().unwrap().unwrap();
        assert!(batch.record(0).variant().is_some());
    }
}
