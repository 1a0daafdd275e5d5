use ninefold::{Candidates, Cell, Digit, DigitSet, Position};
use serde_json::json;

use super::*;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// The grid with its first cells replaced.
fn starting(start: &str, grid: &str) -> Grid {
    format!("{start}{}", &grid[start.len()..]).parse().unwrap()
}

fn check(board: impl Into<Board>) -> CheckReport {
    CheckReport::new(&Solver::new(), board.into(), CheckReport::DEFAULT_LIMIT)
}

#[test]
fn a_sound_puzzle() {
    let report = check(starting("", PUZZLE));
    assert_eq!(report.to_string(), "unique 30 clues; not minimal");
    assert_eq!(
        report.to_json(),
        json!({ "status": "unique", "clues": 30, "minimal": false, "redundant": "r1c1" })
    );
    let fewest =
        ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";
    assert_eq!(check(starting("", fewest)).to_string(), "unique 17 clues; minimal");
}

#[test]
fn a_hidden_typo() {
    let report = check(starting("51", PUZZLE));
    assert_eq!(report.to_string(), "unsolvable suspects r1c2; fixes r1c2=. r1c2=3");
    let mut object = report.to_json();
    let slips = object.as_object_mut().unwrap().remove("slips").unwrap();
    assert_eq!(slips[0]["corrections"], json!([[{ "cell": "r1c2", "digit": 3 }]]));
    assert_eq!(
        object,
        json!({
            "status": "unsolvable",
            "suspects": ["r1c2"],
            "fixes": [{ "cell": "r1c2", "digit": null }, { "cell": "r1c2", "digit": 3 }],
            "incompatible": [],
        })
    );
    assert_eq!(
        report.summary(),
        [
            "This puzzle has no solution, although no two clues clash.",
            "One slip in copying would explain it: compare r1c2 with the original.",
            "Perhaps the 1 in r1c2 should be 3.",
        ]
    );
    assert_eq!(format!("{:?}", report.faulty_cells()), "{r1c2}");
}

#[test]
fn a_moved_clue_is_named_before_the_correct_clue_that_could_be_changed() {
    let copy = "37.6..519..4....232..5..7467..32.......1.5.......87..1683..9..792....1..14.7.6.98";
    let report = check(starting("", copy));
    assert_eq!(
        report.summary()[1..],
        [
            "One slip in copying would explain it: compare r9c3 and r9c4 with the original.",
            "Perhaps the 7 in r9c4 belongs in r9c3, which would make the pattern of clues symmetric.",
        ]
    );
    assert_eq!(
        report.to_json()["slips"][0],
        json!({
            "kind": "moved",
            "cells": ["r9c3", "r9c4"],
            "likely": true,
            "restores": "half-turn",
            "corrections": [[{ "cell": "r9c3", "digit": 7 }, { "cell": "r9c4", "digit": null }]],
        })
    );
    assert_eq!(format!("{:?}", report.faulty_cells()), "{r9c3, r9c4}");
}

#[test]
fn each_kind_of_slip_has_its_words() {
    for (right, wrong, words) in [
        ("53..7", "531.7", "the 1 in r1c3 is no clue"),
        (".98.", ".9..", "r3c3 should have a clue (8)"),
        ("419", "491", "the 9 in r8c5 and the 1 in r8c6 have changed places"),
        (".419.", "419..", "the three clues from r8c3 to r8c5 each belong one cell to the right"),
        (".419.", "..419", "the three clues from r8c5 to r8c7 each belong one cell to the left"),
        (".6.8.", "6.8..", "the two clues from r3c7 to r3c9 each belong one cell later"),
    ] {
        let summary = check(starting("", &PUZZLE.replace(right, wrong))).summary().join(" ");
        assert!(summary.contains(&format!("Perhaps {words}")), "{summary}");
    }
}

#[test]
fn no_slip_is_marked_where_many_are_as_likely() {
    let two_ways = SOLUTION.replace("761423426853791", "76.42.42685.79.");
    let report = check(starting("", &two_ways));
    assert!(report.summary()[2].contains("none stands out"));
    assert_eq!((report.faulty_cells().len(), report.doubtful_cells().len()), (0, 4));
}

#[test]
fn two_hidden_typos() {
    let report = check(starting("51", &PUZZLE.replace("79", "49")));
    assert_eq!(
        report.to_string(),
        "unsolvable incompatible r5c9 r7c2 r7c7 r7c8 r8c4 r8c5 r8c6 r9c8 r9c9"
    );
    assert!(report.summary()[1].starts_with("More than one clue is wrong. Start with r5c9, r7c2"));
}

#[test]
fn clashes() {
    let report = check(starting("55", PUZZLE));
    assert_eq!(
        report.to_string(),
        "conflict 5 in row 1 at r1c1 r1c2; 5 in box 1 at r1c1 r1c2; suspects r1c2; fixes r1c2=. r1c2=3"
    );
    assert_eq!(
        report.to_json()["clashes"][1],
        json!({ "house": "box 1", "digit": 5, "cells": ["r1c1", "r1c2"] })
    );
    let all_ones = check(starting("", &"1".repeat(81)));
    assert_eq!(all_ones.to_json()["clashes"].as_array().unwrap().len(), 27);
    assert_eq!(all_ones.summary().last().unwrap(), "There are 16 more clashes.");
}

#[test]
fn several_solutions() {
    let report = check(starting("", &PUZZLE.replace("8..79", ".....")));
    let start =
        "multiple 2 solutions; undecided r1c7 r1c8 r5c7 r5c8 r9c7 r9c8; fixes r1c7=1 r1c7=9 ";
    assert!(report.to_string().starts_with(start));
    assert!(report.sentences().last().unwrap().starts_with("Adding any one of these clues"));
    assert_eq!(format!("{:?}", report.faulty_cells()), "{r9c8}");
    assert_eq!(report.doubtful_cells().len(), 5);
    assert!(
        check(Grid::EMPTY).to_string().starts_with("multiple 1000+ solutions; undecided r1c1 ")
    );
}

#[test]
fn a_players_mistakes_are_named_without_the_right_digits() {
    let mut position = Position::from(starting("", PUZZLE));
    position.entries = starting("...6", &".".repeat(81));
    assert_eq!(check(position).to_string(), "unique 30 clues; not minimal; no mistakes");

    position.entries = starting("..16", &".".repeat(81));
    let mut marks = Candidates::EMPTY;
    marks[Cell::at(0, 5).unwrap()] = DigitSet::from(Digit::new(2).unwrap());
    position.marks = Some(marks);
    let report = check(position);
    assert_eq!(
        report.to_string(),
        "unique 30 clues; not minimal; wrong entries r1c3; wrong marks r1c6"
    );
    assert_eq!(
        report.to_json()["mistakes"],
        json!({ "entries": ["r1c3"], "marks": ["r1c6"], "incompatible": [] })
    );
    assert_eq!(
        report.sentences()[2..],
        ["Your entry in r1c3 is wrong.", "Your candidates in r1c6 leave out the right digit."]
    );
    assert_eq!(report.mistake_sentences(), report.sentences()[2..]);
}

#[test]
fn a_claimed_solution_is_verified() {
    let verdict = |puzzle: Grid, claimed: Grid| {
        let mut report = check(puzzle);
        report.verify(&Solver::new(), Ok(claimed));
        report.details().rsplit("; ").next().unwrap().to_owned()
    };
    let (puzzle, solution) = (starting("", PUZZLE), starting("", SOLUTION));
    assert_eq!(verdict(puzzle, solution), "solution right");
    assert_eq!(verdict(Grid::EMPTY, solution), "solution right");
    assert_eq!(verdict(puzzle, starting("536.", SOLUTION)), "solution wrong r1c3 r1c4");
    assert_eq!(verdict(starting("51", PUZZLE), solution), "solution wrong r1c2");
    assert_eq!(verdict(Grid::EMPTY, starting("3", SOLUTION)), "solution wrong r1c1 r1c2 r9c1");
}
