//! Each notation by itself: what it reads, what it refuses, and what it writes.

use ninefold::variant::GlobalRule;
use ninefold::variant::{Coord, DigitSet, rules::*};
use ninefold_formats::variant::{Options, VariantFormat, Warning, parse, parse_with};

use crate::{CLASSIC, ISS, JSON, PACKED, in_rows, large, puzzle, solution};

#[track_caller]
fn refused(text: &str, message: &str) {
    let error = parse(text).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

/// The small puzzle with more members.
fn json_with(members: &str) -> String {
    format!("{},{members}}}", &JSON[..JSON.len() - 1])
}

/// A link that unpacks to some text, in which every character is brought as a new one.
fn link(prefix: &str, text: &str) -> String {
    let codes = text.bytes().map(usize::from).enumerate();
    let codes = codes.flat_map(|(at, byte)| [(0, (2 + 2 * at).max(3)), (byte, 255)]);
    packed(prefix, codes.chain([(2, 2 + 2 * text.len())]))
}

/// Each number is written in as many bits as its companion needs.
fn packed(prefix: &str, codes: impl Iterator<Item = (usize, usize)>) -> String {
    let bits = codes.flat_map(|(code, most)| (0..=most.ilog2()).map(move |at| code >> at & 1));
    let bits: Vec<_> = bits.chain([0; 6]).collect();
    let symbols = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let symbol = |bits: &[usize]| symbols[bits.iter().fold(0, |it, bit| it << 1 | bit)] as char;
    format!("https://sudokupad.app/{prefix}{}", String::from_iter(bits.chunks_exact(6).map(symbol)))
}

#[test]
fn one_puzzle_reads_alike_however_it_was_saved() {
    let expected = puzzle(ISS);
    assert!(expected.is_solved_by(&solution("1234432121433412").unwrap()));
    let pretty = format!("{:#}", JSON.parse::<serde_json::Value>().unwrap());
    let iss_link = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=";
    for text in [
        JSON.into(),
        format!("\u{feff}# mine\r\n{}\r\n\r\n", pretty.replace('\n', "\r\n")),
        format!("https://www.f-puzzles.com/?load={PACKED}"),
        format!("\"https://f-puzzles.com/?load={}\",", PACKED.replace('+', " ").replace('=', "")),
        format!("Try https://sudokupad.app/fpuzzles{}.", PACKED.replace('/', "%2F")),
        format!("<https://sudokupad.app/fpuz{PACKED}?setting-nogrid=1>"),
        format!("https://f-puzzles.com/?load={}\n{}", &PACKED[..70], &PACKED[70..]),
        format!("({iss_link}{}).", ISS.replace('~', "%7E")),
        format!("{iss_link}{ISS}."),
        ISS.replace('.', "\r\n# next\r\n\r\n  .").replace("~R3C4", "\n~r3c4"),
        format!("1...............\n\n{}", &ISS[18..]),
    ] {
        assert_eq!(puzzle(&text), expected, "{text}");
    }
}

#[test]
fn a_link_is_packed_as_lz_string_packs_it() {
    let written = VariantFormat::Link.write(&parse(JSON).unwrap()).unwrap();
    assert_eq!(written, format!("https://sudokupad.app/fpuzzles{PACKED}"));
}

#[test]
fn links_that_hold_no_puzzle_say_why() {
    for short in
        ["https://sudokupad.app/TtTmqGMBDR", "f-puzzles.com/?id=y6x", "https://tinyurl.com/a"]
    {
        refused(short, "its puzzle is on a server");
    }
    refused(&format!("https://f-puzzles.com/?load={}", &PACKED[..99]), "cut short or damaged");
    refused(&format!("https://f-puzzles.com/?load={PACKED} ").repeat(2), "not several");
    refused("2x3#123456789", "copy the game ID");
    // Each code repeats the last output and adds to it, so 2,000 of them make 2 million characters.
    let growing = [(0, 3), (97, 255)].into_iter().chain((4..2000).map(|code| (code, code)));
    refused(&packed("fpuzzles", growing), "more than the limit of 1 MiB");
}

#[test]
fn unknown_and_malformed_rules_are_named() {
    refused(".Thermo~R1C1~R1C2.Lunchbox~5~R1C1", "\"Lunchbox\" is not a rule that is supported");
    refused(".Shape~9x9~0-8", "other digits");
    refused(".Shape~4x4.Cage~5~R1C1~R5C1", "the cage has r5c1, which is off the 4×4 grid");
    refused(".Shape~4x4.NoBoxes.Jigsaw~0000011122223333", "the region at r1c1 has 5 cells");
    refused(".~R1C1_0", "digits that the grid has");
    refused(&json_with(r#""chaos":true"#), "\"chaos\" is not a rule");
    refused(&json_with(r#""negative":["queens"]"#), "\"negative queens\" is not a rule");
    refused(&JSON.replace("R4C1", "R9C1"), "in killercage 1: the cage has r9c1");
    refused(&JSON.replace("\"5\"", "\"5?\""), "expected a number in range, found \"5?\"");
    refused(&format!("<{}", "9<<".repeat(27))[..81], "the cage at r1c1 points off the grid");
    let text = ".AntiKing\n.Cage~x~R1C1\n";
    assert_eq!(&text[parse(text).unwrap_err().span()], "Cage~x~R1C1");
}

#[test]
fn prose_is_kept_and_warned_of() {
    let notes = r#""title":"“π” 🙂","author":"Ann","ruleset":"A knight's move apart differ.""#;
    let board = parse(&json_with(notes)).unwrap();
    assert_eq!(board.warnings, [Warning::Prose("knight")]);
    assert_eq!(board.title.as_deref(), Some("“π” 🙂"));
    assert_eq!(parse(&VariantFormat::Link.write(&board).unwrap()).unwrap(), board);
    assert_eq!(parse(&json_with(&format!("{notes},\"antiknight\":true"))).unwrap().warnings, []);

    let drawn = parse(&json_with(r#""line":[{"lines":[["R1C1","R2C2"]]}]"#)).unwrap();
    assert_eq!(drawn.warnings, [Warning::Drawing("line")]);
    assert_eq!(parse(&VariantFormat::Fpuzzles.write(&drawn).unwrap()).unwrap(), drawn);
    let mirror = json_with(r#""line":[{"isNewConstraint":true}],"cage":[{"value":"msg: hi"}]"#);
    assert_eq!(parse(&mirror).unwrap().warnings, []);
}

#[test]
fn dots_are_spared_by_f_puzzles_and_not_by_iss() {
    let spared = |text: &str| match puzzle(text).rules().last() {
        Some(Rule::Negative(rule)) => rule.except.len(),
        other => panic!("{other:?}"),
    };
    assert_eq!(spared(&json_with(r#""nonconsecutive":true"#)), 2);
    assert_eq!(spared(&format!("{ISS}.AntiConsecutive")), 0);
    assert_eq!(spared(&format!(".StrictKropki{ISS}")), 2);
}

#[test]
fn sudokupad_gives_givens_regions_and_cages() {
    let regions = "[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]";
    let scl = |rest: &str| {
        link("scl", &format!("{{ce:[[{{v:1}},,,],[,,,],[,,,],[,,,]],re:{regions},{rest}}}"))
    };
    let expected = puzzle(".Shape~4x4.~R1C1_1.Cage~5~R3C1~R4C1");
    assert_eq!(puzzle(&scl("ca:[{ce:[[2,0],[3,0]],sum:5,unique:t,c:#0}]")), expected);
    let board = parse(&scl("ca:[{ce:[[2,0],[3,0]],v:5},{v:'rules: Ann\\'s killer'}]")).unwrap();
    assert_eq!((board.variant, board.warnings), (expected, vec![Warning::AssumedCages]));
    refused(
        &scl("ca:[{ce:[[2,0],[3,0]],v:5}]"),
        "has \"cages\", which SudokuPad's own format only draws",
    );
    refused(&scl("l:[{wp:[[0.5,0.5],[1.5,1.5]]}]"), "has \"lines\"");
}

#[test]
fn killer_and_jigsaw_lines() {
    // Each row is three cages of three cells, which sum to 15.
    let cages =
        (0..27).map(|at| (0..3).map(move |it| format!("~R{}C{}", at / 3 + 1, at % 3 * 3 + it + 1)));
    let killer =
        puzzle(&String::from_iter(cages.map(|it| format!(".Cage~15{}", String::from_iter(it)))));
    let numbers: String = (0..81).map(|at| format!("{}:", 15 * 256 + at / 3)).collect();
    let colours = &"111222".repeat(14)[..81];
    let wiki = format!(
        "https://www.sudokuwiki.org/killersudoku.htm?bd={colours},{}.",
        "150000".repeat(27)
    );
    for text in ["F<<".repeat(27), format!("3x3::k:{numbers}"), wiki] {
        assert_eq!(puzzle(&text), killer, "{text}");
    }
    assert_eq!(puzzle(&format!("3x3:d:k:{numbers}")).rules().len(), 29);

    let regions =
        "000011222000111222001111222333444555333444555333444555666777888666777888666777888";
    let givens = format!("5{}", ".".repeat(80));
    let jigsaw = puzzle(&format!(".NoBoxes.Jigsaw~{regions}.~R1C1_5"));
    let sumocue = givens
        .replace('.', "0")
        .chars()
        .zip(regions.chars())
        .map(|(a, b)| format!("={a}J{b}"))
        .collect::<String>();
    let wiki = |board| format!("sudokuwiki.org/jigsaw.aspx?shape=33&bd={board}&jigmap={regions}");
    let marks = format!("11{}", "vu".repeat(80));
    for text in
        [format!("{givens}{regions}"), format!("SumoCueV1{sumocue}"), wiki(&givens), wiki(&marks)]
    {
        assert_eq!(puzzle(&text), jigsaw, "{text}");
    }
}

#[test]
fn a_sudokuwiki_page_gives_its_rule() {
    let givens = format!("5{}", "0".repeat(80));
    for (page, rules) in [("SudokuX", ".Diagonal~1.Diagonal~-1"), ("windoku", ".Windoku")] {
        let link = format!("https://www.sudokuwiki.org/{page}.aspx?bd={givens}");
        let expected = puzzle(&format!("{rules}.~R1C1_5"));
        for text in [link.clone(), format!("{link}.")] {
            let found = puzzle(&text);
            assert_eq!(found.allowed(), expected.allowed());
            assert!(expected.rules().iter().all(|rule| found.rules().contains(rule)), "{text}");
        }
        assert!(ninefold_formats::variant::parse(&link[..link.len() - 1]).is_err());
    }
}

#[test]
fn bare_grids_are_answered_in_their_alphabets() {
    let line = large(16);
    let spelt = |symbol: fn(u32) -> String, gap: &str| {
        let cells = line.chars().map(|it| it.to_digit(36).map_or(".".into(), symbol));
        cells.collect::<Vec<_>>().join(gap)
    };
    for (text, last) in [
        (line.clone(), "G"),
        (spelt(|it| format!("{:x}", it - 1), ""), "f"),
        (spelt(|it| char::from(b'@' + it as u8).into(), ""), "P"),
        (spelt(|it| it.to_string(), " "), "16"),
    ] {
        let board = parse(&text).unwrap();
        assert_eq!((&board.variant, &*board.alphabet.symbol(16)), (&puzzle(&line), last));
        assert_eq!(VariantFormat::Line.write(&board).unwrap(), text);
        assert_eq!(parse(&VariantFormat::Grid.write(&board).unwrap()).unwrap(), board);
    }
    assert_eq!(puzzle(&line.replace('.', "0")), puzzle(&line));
    assert_eq!(puzzle(&in_rows(&line, 16)), puzzle(&line));
    for text in [
        "4\n1\n1\t-1\t-1\t4\t\n-1\t-1\t-1\t-1\t\n-1\t2\t-1\t-1\t\n-1\t-1\t-1\t-1\t",
        "1,,,4\n,,,\n,2,,\n,,,",
        "[[1,0,0,4],[0,0,0,0],[0,2,0,0],[0,0,0,0]]",
        "1--4\n----\n-2--\n----",
    ] {
        assert_eq!(puzzle(text), puzzle("1..4.....2......"), "{text}");
    }
    assert_eq!(puzzle(&large(25).to_lowercase()).allowed()[24], DigitSet::only(25));
    refused("1..4\n....\n.2.\n....", "row 3 has 3 cells; expected 4");
    refused("1..5............", "r1c4 is \"5\"; expected 1 to 4");
    assert_eq!(parse(CLASSIC).unwrap().as_classic().unwrap().to_string(), CLASSIC);
}

#[test]
fn options_give_boxes_and_rules() {
    let mut options = Options::default();
    options.boxes = Some((3, 2));
    options.rules = vec!["Anti_Knight".parse().unwrap(), GlobalRule::Diagonal];
    let board = parse_with(&large(6), &options).unwrap();
    assert_eq!((board.variant.shape().boxes(), board.variant.rules().len()), (Some((3, 2)), 3));
    let error = "queens".parse::<GlobalRule>().unwrap_err().to_string();
    assert!(
        error.ends_with("diagonal, windoku, anti-knight, anti-king, non-consecutive, disjoint")
    );
}

#[test]
fn a_form_names_what_it_cannot_state() {
    let error = |form: VariantFormat, text: &str| {
        form.write(&parse(text).unwrap()).unwrap_err().to_string()
    };
    assert_eq!(
        error(VariantFormat::Link, ".Modular~4~R1C1~R1C2"),
        "f-puzzles cannot state the modular line at r1c1"
    );
    assert_eq!(
        error(VariantFormat::Grid, ".AntiKing"),
        "a bare grid cannot state this anti-king rule"
    );
    assert_eq!(
        error(VariantFormat::Iss, &large(25)),
        "ISS text cannot state a 25×25 grid; it stops at 16×16"
    );
    let mut board = parse(&large(25)).unwrap();
    board.variant.add(Cage { cells: vec![Coord::new(24, 24)], sum: Some(7) }).unwrap();
    assert_eq!(parse(&VariantFormat::Line.write(&board).unwrap()).unwrap(), board);
}
