//! The human ladder in words and pictures.

use std::{collections::BTreeMap, sync::LazyLock};

use ninefold::{
    Candidate, Cell, CellSet, Digit, Grid, Hint, Ladder, Position, Reason, Solver, Step, Technique,
    TechniqueSet,
};
use ninefold_formats::picture::{Content, Highlight, Picture};
use ninefold_formats::{Board, HintDegree, HintReport, StepReport, position_line, read_one};

use super::{ESCARGOT, RATED, sentence::Sentence};

const AVOIDABLE: &str =
    "63.1.......1....9.48.....7.....2......2..7.58.786...2.......5.......53.97.6.43...";
const TYPE_5: &str = ":0000:x:2...8......4.3.69....6.....1.3...5...........95.1...6.3...4..8..8.5.19..4.....1.5:437 737 139 339 439 739 469 769 367 467 767::";

fn read_position(line: &str) -> Position {
    let Ok(Board::Position(position)) = read_one(line) else { panic!("{line}") };
    position
}

/// The steps of some paths, each with its position, and then all that are open in some of those.
static STEPS: LazyLock<Vec<(Position, Step)>> = LazyLock::new(|| {
    let mut steps = Vec::new();
    for line in RATED.lines().skip(150).step_by(2).chain([ESCARGOT, AVOIDABLE]) {
        let mut position = Position::from(line[..81].parse::<Grid>().unwrap());
        for step in Solver::new().tutor(&position).unwrap().path(Ladder::Human) {
            if step.placement.is_none() || step.technique > Technique::NakedSingle {
                steps.push((position, step.clone()));
            }
            position.apply(&step);
        }
    }
    let sample: Vec<_> = steps.iter().step_by(20).map(|it| it.0).collect();
    for position in sample.into_iter().chain([read_position(TYPE_5)]) {
        let open = Solver::new().tutor(&position).unwrap().open_steps(TechniqueSet::ALL);
        steps.extend(open.into_iter().map(|step| (position, step)));
    }
    steps
});

#[test]
fn every_form_has_its_name_an_idea_and_an_argument() {
    let mut titles = BTreeMap::new();
    for (_, step) in STEPS.iter() {
        let report = StepReport::new(step);
        assert!(!report.idea().is_empty() && report.outline().len() > 1, "{step:?}");
        assert!(!report.technique().contains(|it: char| it.is_ascii_digit()));
        assert_eq!(report.to_json(HintDegree::Technique)["title"], step.technique.title());
        let last = Sentence::new(&report.outline().pop().unwrap().text);
        assert_eq!(last.candidates(), [step.placement.as_slice(), &step.eliminations].concat());
        let branches = matches!(step.reason, Reason::Chain { .. });
        assert!(branches || !report.to_string().contains("Suppose"), "{report}");
        titles.insert(report.title(), step.technique);
    }
    for technique in TechniqueSet::ALL.iter().filter(|it| !it.is_on_scale()) {
        assert!(titles.values().any(|&it| it == technique), "no step shows {technique}");
    }
    let types = (1..=6).map(|number| format!("Unique rectangle, type {number}"));
    let forms = ["Locked pair", "BUG+1", "Sashimi X-Wing", "ALS-XZ, doubly linked"];
    for title in types.chain(forms.map(String::from)) {
        assert!(titles.contains_key(&title), "no step is called {title}");
    }
}

#[test]
fn what_the_sentences_say_of_the_grid_is_true() {
    let mut claims = 0;
    for (_, step) in STEPS.iter().filter(|it| !matches!(it.1.reason, Reason::Chain { .. })) {
        let places = |cells: CellSet, digit| -> CellSet {
            (cells - step.grid.filled())
                .iter()
                .filter(|&it| step.marks[it].contains(digit))
                .collect()
        };
        let held = |cells: CellSet| {
            cells.iter().flat_map(|it| step.marks[it]).collect::<ninefold::DigitSet>()
        };
        for sentence in StepReport::new(step).outline() {
            let it = Sentence::new(&sentence.text);
            let is_true = match it.shape.as_str() {
                "The D of H can go only in C" => {
                    it.digits[0]
                        .iter()
                        .flat_map(|digit| places(it.houses[0].cells(), digit))
                        .collect::<CellSet>()
                        == it.cells[0]
                }
                "Cells C are both in H, so they cannot both be D" => {
                    it.cells[0].is_subset(it.houses[0].cells())
                }
                "Cells C each hold only D"
                | "Cells C can hold nothing but D"
                | "In H, C can hold nothing but D"
                | "Set A is C, with only the candidates D"
                | "Set B is C, with only the candidates D" => held(it.cells[0]) == it.digits[0],
                "Every place for D in H lies in H or H" => {
                    places(it.houses[0].cells(), it.digit(0))
                        .is_subset(it.houses[1].cells() | it.houses[2].cells())
                }
                "Then C is not D, so it is D, its only other candidate" => {
                    held(it.cells[0]) == it.digits[0] | it.digits[1]
                }
                "Then C is not D, so the D of H is in C, its only other place" => {
                    places(it.houses[0].cells(), it.digit(1)) == it.cells[0] | it.cells[1]
                }
                "At least one of C is D, so no cell that sees both can be"
                | "At least one of C is D, so no cell that sees them all can be" => {
                    let solution = ninefold::solve(&step.marks).unique().unwrap();
                    it.cells[0].iter().any(|cell| solution.get(cell) == Some(it.digit(0)))
                }
                _ => continue,
            };
            assert!(is_true, "{sentence}\n{step:?}");
            claims += 1;
        }
    }
    assert!(claims > 5000, "{claims}");
}

#[test]
fn a_ring_names_its_sets_and_a_chain_says_what_it_counts() {
    let texts: Vec<_> = STEPS.iter().map(|it| StepReport::new(&it.1).to_string()).collect();
    let is_said = |words: &str| texts.iter().any(|text| text.contains(words));
    assert!(is_said("Set A keeps") && is_said("Set B keeps") && !is_said("A set keeps"));
    assert!(is_said("chain of three strong links") && !is_said("chain of three links"));
}

#[test]
fn no_chain_uses_a_candidate_twice_and_no_ring_removes_its_own() {
    let mut chains = 0;
    for (_, step) in STEPS.iter().filter(|it| it.1.technique == Technique::Aic) {
        let Reason::Alternating { links, is_ring, .. } = &step.reason else { panic!("{step:?}") };
        let mut nodes: Vec<_> = links.iter().flat_map(|link| [link.from, link.to]).collect();
        if nodes.first() == nodes.last() {
            nodes.pop();
        }
        let mut used = if *is_ring { step.eliminations.clone() } else { Vec::new() };
        for node in nodes {
            for candidate in node.cells.iter().map(|cell| Candidate { cell, digit: node.digit }) {
                assert!(!used.contains(&candidate), "{step:?}");
                used.push(candidate);
            }
        }
        chains += 1;
    }
    assert!(chains > 100, "{chains}");
}

#[test]
fn a_picture_marks_the_pattern_and_just_what_it_removes() {
    for (position, step) in STEPS.iter().filter(|it| it.1.placement.is_none()) {
        let picture = Picture::from(&position.givens).with_step(step);
        let (mut removed, mut reasons) = (Vec::new(), 0);
        for (cell, square) in Cell::all().zip(&picture.squares) {
            let Content::Marks(marks) = &square.content else { continue };
            for (&digit, highlight) in marks {
                match highlight {
                    Some(Highlight::Removed) => {
                        removed.push(Candidate { cell, digit: Digit::new(digit).unwrap() })
                    }
                    highlight => reasons += usize::from(highlight.is_some()),
                }
            }
            reasons += usize::from(square.highlights.contains(&Highlight::Pattern));
        }
        assert!(removed == step.eliminations && reasons > 0, "{step:?}");
        if let Reason::Alternating { links, is_ring, .. } = &step.reason {
            assert_eq!(picture.decorations.len(), 2 * links.len() - usize::from(!is_ring));
        }
    }
}

#[test]
fn a_position_on_one_line_reads_back() {
    for (position, step) in STEPS.iter().step_by(40) {
        let read = read_position(&position_line(position));
        let path = Solver::new().tutor(&read).unwrap().path(Ladder::Human);
        assert_eq!(
            (read.givens, path.grid(), path.marks()),
            (position.givens, step.grid, step.marks)
        );
    }
}

#[test]
fn a_skyscraper_is_told_as_players_learn_it() {
    let grid = "..938.16.16.9..38.48371659289146.7.5.34.798166..8.14.9.461..958..869.24191..48673";
    let tutor = Solver::new().tutor(&grid.parse::<Grid>().unwrap().into()).unwrap();
    let hint = Hint::from(tutor.hint(Ladder::Human));
    let report = HintReport::new(&hint, HintDegree::Step);
    let expected = [
        "Key step: Skyscraper (step 1 of 2), which leads to the 2 in r9c3.",
        "Step 1: Skyscraper.",
        "The 2 of row 5 can go only in r5c1 or r5c4.",
        "The 2 of row 9 can go only in r9c3 or r9c4.",
        "Cells r5c4 and r9c4 are both in column 4, so they cannot both be 2.",
        "At least one of r5c1 and r9c3 is 2, so no cell that sees both can be.",
        "So remove 2 from r6c3 and r7c1.",
        "  Eureka: (2)r5c1=r5c4-r9c4=r9c3 => r6c3,r7c1<>2",
        "Step 2: Hidden single.",
        "The 2 of box 7 can go only in r9c3: the 2 in r8c7 rules out r8c1 and r8c2, and step 1 removed 2 from r7c1.",
        "So r9c3 is 2.",
    ];
    assert_eq!(report.sentences(), expected);
    let chain = &report.to_json()["steps"][0]["chain"];
    let causes: Vec<_> =
        chain["branches"][0].as_array().unwrap().iter().map(|it| it["house"].as_str()).collect();
    assert_eq!(causes, [None, Some("row 5"), Some("column 4"), Some("row 9")]);
}
