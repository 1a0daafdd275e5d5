use std::collections::BTreeSet;

use ninefold::variant::{Coord, DigitSet, Edge, Rule, Shape, Variant, rules::*};

use super::Art;
use crate::{
    picture::{
        Picture, Words,
        figure::{Figure, Segment},
    },
    variant::{VariantBoard, parse},
};

/// `12 34` is r1c2 and r3c4.
fn cells(names: &str) -> Vec<Coord> {
    let cell = |name: &[u8]| Coord::new(usize::from(name[0] - b'1'), usize::from(name[1] - b'1'));
    names.split(' ').map(str::as_bytes).map(cell).collect()
}

fn dot(names: &str, relation: Relation) -> Rule {
    Dot { cells: cells(names).try_into().unwrap(), relation }.into()
}

/// One of each kind, with whether it has a drawing.
pub fn every_rule() -> Vec<(Rule, bool)> {
    let (line, pair) = (|| cells("22 23 34 44"), cells("22 23").try_into().unwrap());
    let negative = |relation| Negative { relation, except: Vec::new() }.into();
    let (edge, cell) = (Edge::Top(2), line()[0]);
    let drawn: Vec<Rule> = vec![
        Arrow { bulb: cells("21"), shaft: line() }.into(),
        Between { line: line() }.into(),
        Cage { cells: cells("22 23"), sum: Some(9) }.into(),
        Cage { cells: cells("22 23"), sum: None }.into(),
        Clones { pairs: vec![pair] }.into(),
        Diagonal::Rising.into(),
        dot("22 23", Relation::Difference(1)),
        dot("22 23", Relation::Difference(3)),
        dot("22 23", Relation::Ratio(2)),
        dot("22 23", Relation::Ratio(3)),
        dot("22 23", Relation::Sum(5)),
        dot("22 23", Relation::Sum(10)),
        dot("22 23", Relation::Sum(7)),
        dot("22 23", Relation::Greater),
        DoubleArrow { line: line() }.into(),
        Entropic { line: line() }.into(),
        Fortress { cells: cells("22"), is_maximum: true }.into(),
        Fortress { cells: cells("22"), is_maximum: false }.into(),
        Group { cells: cells("22 25") }.into(),
        Indexer::Row(cell).into(),
        Indexer::Column(cell).into(),
        Indexer::Box(cell).into(),
        LittleKiller { first: cells("12")[0], goes_down: true, goes_right: true, sum: 30 }.into(),
        Lockout { line: line(), gap: 4 }.into(),
        Modular { line: line(), modulus: 3 }.into(),
        Nabner { line: line() }.into(),
        Palindrome { line: line() }.into(),
        Quadruple { cells: cells("22 23 32 33"), digits: vec![1, 2], is_exact: false }.into(),
        RegionSum { line: line() }.into(),
        Renban { line: line() }.into(),
        SameDigits { areas: vec![cells("22 23"), cells("55 65")] }.into(),
        Sandwich { edge, sum: 11 }.into(),
        Skyscraper { edge, seen: 3 }.into(),
        Thermo { line: line(), is_slow: false }.into(),
        Thermo { line: line(), is_slow: true }.into(),
        Whisper { line: line(), gap: 5 }.into(),
        Windoku.into(),
        XSum { edge, sum: 20 }.into(),
        Zipper { line: line() }.into(),
    ];
    let worded: Vec<Rule> = vec![
        AntiKing.into(),
        AntiKnight.into(),
        Disjoint.into(),
        negative(Relation::Difference(1)),
        negative(Relation::Difference(2)),
        negative(Relation::Ratio(2)),
        negative(Relation::Ratio(3)),
        negative(Relation::Sum(5)),
        Quadruple { cells: cells("22 23 32 33"), digits: vec![1], is_exact: true }.into(),
        Sum { terms: vec![(cell, 2), (cells("55")[0], -1)], total: 3 }.into(),
        Table { pairs: vec![pair], allowed: vec![DigitSet::up_to(3); 9] }.into(),
    ];
    drawn.into_iter().map(|it| (it, true)).chain(worded.into_iter().map(|it| (it, false))).collect()
}

pub fn puzzle(rules: impl IntoIterator<Item = Rule>) -> VariantBoard {
    let mut puzzle = Variant::new(Shape::new(9).unwrap());
    rules.into_iter().for_each(|rule| puzzle.add(rule).unwrap());
    puzzle.into()
}

fn art(board: &VariantBoard) -> Art {
    Art::new(&board.variant, board.alphabet, &Words::default())
}

fn notes(rules: impl IntoIterator<Item = Rule>) -> Vec<String> {
    let mut notes = art(&puzzle(rules)).notes;
    assert!(notes.pop().is_none_or(|key| key == "Cell r2c3 is in row 2, column 3."));
    notes
}

#[test]
fn every_rule_has_its_own_drawing_and_its_own_words() {
    let (mut drawings, mut sentences) = (BTreeSet::new(), BTreeSet::new());
    for (rule, is_drawn) in every_rule() {
        let Art { under, over, rules, notes, .. } = art(&puzzle([rule.clone()]));
        let figures = [under, over].concat();
        assert_eq!(!figures.is_empty(), is_drawn, "{rule:?}");
        assert!(
            !is_drawn || notes.is_empty() && drawings.insert(format!("{figures:?}")),
            "{rule:?}"
        );
        let words = [&rules[1..], &notes].concat().join(" ");
        assert!(words.ends_with('.') && sentences.insert(words), "{rule:?}");
    }
}

/// `Rule` may grow, so the compiler cannot say that one has been forgotten.
#[test]
fn those_are_all_the_rules() {
    let table = include_str!("../../../../ninefold/src/variant/rules/mod.rs");
    let table = table.split_once("\nrules! {").unwrap().1.split_once('}').unwrap().0;
    let names = table.split_whitespace().map(|it| it.split([':', ',']).nth(2).unwrap().to_owned());
    let name = |(rule, _)| format!("{rule:?}").split('(').next().unwrap().to_owned();
    assert_eq!(names.collect::<BTreeSet<_>>(), every_rule().into_iter().map(name).collect());
}

#[test]
fn a_clue_that_a_drawing_would_leave_in_doubt_is_listed() {
    let cage = |names, sum| Cage { cells: cells(names), sum: Some(sum) }.into();
    let renban = |names| Renban { line: cells(names) }.into();
    let whisper = |names| Whisper { line: cells(names), gap: 5 }.into();
    let arrow = |bulb, shaft| Arrow { bulb: cells(bulb), shaft: cells(shaft) }.into();
    let sum = |names, total| {
        Sum { terms: cells(names).into_iter().map(|it| (it, 1)).collect(), total }.into()
    };
    let inner = LittleKiller { first: cells("88")[0], goes_down: true, goes_right: true, sum: 9 };
    let cases: Vec<(Vec<Rule>, &[&str])> = vec![
        (vec![cage("11 22", 5)], &["Dashed cage (5) at r1c1 r2c2."]),
        (vec![cage("11 12", 5), cage("12 13", 7)], &["Dashed cage (7) at r1c2 r1c3."]),
        (vec![renban("11 13")], &["Double line at r1c1 r1c3."]),
        (vec![renban("11 12"), renban("12 13")], &["Double line at r1c2 r1c3."]),
        (vec![renban("21 22 23"), renban("12 22 32")], &[]),
        (vec![whisper("11 12"), whisper("12 13")], &[]),
        (vec![arrow("11", "12 13"), arrow("11", "12 22")], &[]),
        (vec![arrow("11", "12 13"), arrow("22", "12 23")], &["Arrow at r2c2 → r1c2 r2c3."]),
        (vec![arrow("12 11", "13")], &["Arrow at r1c2 r1c1 → r1c3."]),
        (vec![dot("11 55", Relation::Greater)], &["Sign between two cells at r1c1 > r5c5."]),
        (vec![inner.into()], &["Number with a slanting arrow (9) at r8c8 r9c9."]),
        (
            vec![
                Sum { terms: cells("11 55").into_iter().zip([2, -1]).collect(), total: -3 }.into(),
            ],
            &["2 × r1c1 − r5c5 = −3."],
        ),
        (vec![sum("11 12", 8)], &[]),
        (vec![sum("11 13", 8), sum("21 23", 4)], &["r1c1 + r1c3 = 8; r2c1 + r2c3 = 4."]),
    ];
    for (rules, expected) in cases {
        assert_eq!(notes(rules).join("|").replace('\u{a0}', " "), expected.join("|"));
    }
}

#[test]
fn a_negative_rule_names_its_exceptions() {
    let (white, five) = (dot("11 12", Relation::Difference(1)), dot("21 22", Relation::Sum(5)));
    let negative = |except: &[&str]| {
        let except = except.iter().map(|it| cells(it).try_into().unwrap()).collect();
        Rule::from(Negative { relation: Relation::Difference(1), except })
    };
    let never = "Digits that share a side are never consecutive, except at: white dot";
    let marked = art(&puzzle([white.clone(), five, negative(&["12 11"])]));
    assert_eq!(marked.rules.last().unwrap(), &format!("{never}."));
    assert_eq!(
        notes([white, negative(&["11 12", "55 56"])]),
        [format!("{never}, (r5c5\u{a0}r5c6).")]
    );
}

#[test]
fn the_sentences_say_nothing_idle() {
    let rules = |text| art(&parse(text).unwrap()).rules[1..].join(" ");
    let strict = rules(".X~R1C1~R1C2.V~R2C1~R2C2.StrictXV");
    assert!(
        strict.contains("10, except at: X.") && strict.contains("5, except at: V."),
        "{strict}"
    );
    assert_eq!(rules(".~R1C1_1_2"), "A cell with small digits holds one of them.");

    let mut board = parse(".~R1C1_1_2~R1C2_1_3_5_7_9").unwrap();
    board.variant.restrict(cells("11")[0], DigitSet::only(1)).unwrap();
    assert_eq!(art(&board).rules[1..], ["Grey circle: an odd digit."]);
}

#[test]
fn the_first_sentence_names_the_regions_and_the_symbols() {
    for (text, expected) in [
        (".Shape~6x6", "Fill every row, column and 2 × 3 box with the digits 1 to 6."),
        (".Shape~5x5", "Fill every row and column with the digits 1 to 5."),
        (
            ".Shape~4x4.NoBoxes.Jigsaw~0001201122312333",
            "Fill every row, column and outlined region with the digits 1 to 4.",
        ),
        (
            ".Shape~16x16.Cage~20~R1C1~R1C2",
            "Fill every row, column and 4 × 4 box with the digits 1 to 9 and the letters A to G. \
             Dashed cage: different digits that add up to its number. 1 to G count as 1 to 16.",
        ),
    ] {
        assert_eq!(art(&parse(text).unwrap()).rules.join(" "), expected);
    }
}

#[test]
fn a_cage_is_outlined_inside_its_cells_and_around_its_hole() {
    let ring = Cage { cells: cells("11 12 13 21 23 31 32 33"), sum: None };
    let corners = |figure: &Figure| {
        let Figure::Shape(path, _) = figure else { panic!("{figure:?}") };
        assert_eq!(path.0.last(), Some(&Segment::Close));
        path.to_string()
    };
    assert_eq!(
        art(&puzzle([ring.into()])).over.iter().map(corners).collect::<Vec<_>>(),
        ["M0.11 0.11L2.89 0.11L2.89 2.89L0.11 2.89Z", "M0.89 0.89L0.89 2.11L2.11 2.11L2.11 0.89Z"]
    );
}

#[test]
fn the_json_has_the_figures_in_place_of_odd_cells_marks() {
    let board = parse(".Shape~4x4.~R1C1_1_3.Skyscraper~R2~2").unwrap();
    let json = Picture::from(&board).to_json();
    assert_eq!(json["squares"][0]["marks"], serde_json::json!([]));
    assert_eq!(json["under"][0]["fill"], "#e4e4e4");
    assert_eq!(json["over"][0]["at"], serde_json::json!([-0.5, 1.5]));
    assert_eq!(json["margins"], serde_json::json!([0.93, 0.0, 0.0, 0.0]));
    assert_eq!(json["rules"][1], "Grey circle: an odd digit.");
}

#[test]
fn a_word_is_replaced_or_the_fault_is_named() {
    let mut words = Words::default();
    words.replace(Words::ENGLISH).unwrap();
    assert_eq!(words, Words::default());
    words.replace("# Polish\r\n Puzzle=Zadanie \r\n").unwrap();
    assert_eq!(words.fill("puzzle", &[("number", "{title}")]), "Zadanie {title}");
    words.replace("puzzle={number}. {title}, by {author}!").unwrap();
    for (title, author, name) in
        [("T", "A", "3. T, by A!"), ("T", "", "3. T"), ("", "A", "3, by A!"), ("", "", "3")]
    {
        assert_eq!(
            words.fill("puzzle", &[("number", "3"), ("title", title), ("author", author)]),
            name
        );
    }
    for (lines, line, cause) in [
        ("\nanswers", 2, "expected NAME=TEXT"),
        ("answer = x", 1, "no word named \"answer\""),
        ("puzzle = {n}", 1, "cannot fill in \"{n}\"; it fills in {number} {title} {author}"),
        ("easy = {", 1, "it fills in nothing"),
    ] {
        let error = words.replace(lines).unwrap_err();
        assert!(error.line == line && error.to_string().contains(cause), "{error:?}");
    }
}
