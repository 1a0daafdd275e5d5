use std::collections::BTreeSet;

use ninefold::{Grid, Solver};
use serde_json::{Value, json};

use super::*;

/// A picture from a letter for each cell's region. Its first cells hold a given, an entry that is
/// wrong, and every pencil mark.
fn picture(rows: &str) -> Picture {
    let regions: Vec<_> = rows.bytes().filter(u8::is_ascii_alphabetic).map(usize::from).collect();
    let mut picture = Picture::new(&regions);
    let marks = (1..=picture.side as u8).map(|digit| (digit, None)).collect();
    picture.squares[0].content = Content::Given(4);
    picture.squares[1].content = Content::Entry(2);
    picture.squares[1].highlights.push(Highlight::Wrong);
    picture.squares[picture.side].content = Content::Marks(marks);
    picture
}

pub fn six() -> Picture {
    picture("aaabbb aaabbb cccddd cccddd eeefff eeefff")
}

pub fn jigsaw() -> Picture {
    picture("aaab cabb ccdb cddd")
}

/// The ends of the lines between the regions of [`six`] and of [`jigsaw`].
pub const SIX_BORDERS: [[usize; 4]; 3] = [[0, 2, 6, 2], [3, 0, 3, 6], [0, 4, 6, 4]];
pub const JIGSAW_BORDERS: [[usize; 4]; 10] = [
    [1, 1, 1, 2],
    [1, 3, 1, 4],
    [0, 1, 1, 1],
    [2, 1, 3, 1],
    [2, 1, 2, 3],
    [1, 2, 3, 2],
    [3, 0, 3, 1],
    [3, 2, 3, 3],
    [1, 3, 2, 3],
    [3, 3, 4, 3],
];

#[test]
fn borders_come_from_the_regions() {
    for (picture, expected) in [(six(), &SIX_BORDERS[..]), (jigsaw(), &JIGSAW_BORDERS)] {
        let lines = picture.lines();
        let borders = lines.iter().filter(|line| line.kind == LineKind::Region);
        let ends: Vec<_> = borders.map(|line| [line.from, line.to].concat()).collect();
        assert_eq!(ends, expected);
        let length = |Line { from, to, .. }: &Line| to[0] - from[0] + to[1] - from[1];
        assert_eq!(lines.iter().map(length).sum::<usize>(), 2 * picture.side * (picture.side + 1));
    }
}

/// The notebook's tests and the page's draw that file.
#[test]
fn the_shared_pictures_are_those_that_are_written_today() {
    let written = json!({ "six": six().to_json(), "jigsaw": jigsaw().to_json() }).to_string();
    let stored = include_str!("../../tests/pictures.json");
    assert_eq!(stored.trim_end(), written);
}

#[test]
fn marks_are_centred_in_their_cell() {
    let json = six().to_json();
    let percent = |at: &Value| [0, 1].map(|axis| (at[axis].as_f64().unwrap() * 100.0).round());
    let marks = json["squares"][6]["marks"].as_array().unwrap();
    assert_eq!(
        marks.iter().map(|mark| percent(&mark["at"])).collect::<Vec<_>>(),
        [[20., 35.], [50., 35.], [80., 35.], [20., 65.], [50., 65.], [80., 65.]]
    );
}

#[test]
fn every_step_shows_what_it_does_and_its_arrows_end_at_marks() {
    let givens: Grid =
        "...8.4...82.....534.......9.9..7..1.7...1...2..1...5...6.5.1.4...96.21...4.....2."
            .parse()
            .unwrap();
    let mut arrows = 0;
    for step in Solver::new().explain(&givens).unwrap() {
        let picture = Picture::from(&givens).with_step(&step);
        let with = |how| -> BTreeSet<_> {
            let digits = |square: &Square| match &square.content {
                Content::Entry(digit) if square.highlights.contains(&how) => vec![*digit],
                Content::Marks(marks) => {
                    marks.keys().copied().filter(|digit| marks[digit] == Some(how)).collect()
                }
                _ => vec![],
            };
            let squares = picture.squares.iter().map(digits).enumerate();
            squares.flat_map(|(cell, all)| all.into_iter().map(move |it| (cell, it))).collect()
        };
        let pair = |it: &ninefold::Candidate| (it.cell.index(), it.digit.get());
        assert_eq!(with(Highlight::Placed), step.placement.iter().map(pair).collect());
        assert_eq!(with(Highlight::Removed), step.eliminations.iter().map(pair).collect());

        let ends = [Highlight::True, Highlight::False, Highlight::Placed, Highlight::Removed];
        let ends: BTreeSet<_> = ends.into_iter().flat_map(with).collect();
        for decoration in &picture.decorations {
            let Decoration::Link { from, to, .. } = decoration else { panic!("{decoration:?}") };
            assert!(ends.contains(from) && ends.contains(to));
            arrows += 1;
        }
    }
    assert!(arrows > 0);
}
