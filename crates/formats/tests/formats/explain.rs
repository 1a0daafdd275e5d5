//! Steps, hints, paths and ratings in words.

mod human;
mod reader;
mod sentence;

use ninefold::{
    Candidates, Cell, Digit, Grid, Hint, Position, Rating, Reason, Solver, Step, Technique,
};
use ninefold_formats::{HintDegree, HintReport, PathReport, RatingReport, StepReport};
use serde_json::json;

use sentence::Sentence;

const RATED: &str = include_str!("../../../ninefold/tests/data/rated.txt");
const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Arto Inkala's "AI Escargot", which needs chains inside chains.
const ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

fn path(puzzle: &str) -> Vec<Step> {
    Solver::new().explain(&puzzle[..81].parse::<Grid>().unwrap()).unwrap().collect()
}

/// The steps of some puzzles, with only a sample of the easiest.
fn steps_of(puzzles: &str) -> impl Iterator<Item = Step> {
    let steps = puzzles.lines().filter(|line| !line.starts_with('#')).flat_map(path).enumerate();
    steps
        .filter(|(index, step)| step.technique > Technique::HiddenSingle || index % 20 == 0)
        .map(|it| it.1)
}

fn read(step: &Step) {
    reader::read(step, &StepReport::new(step).sentences());
}

#[test]
fn every_sentence_is_true_of_its_position() {
    steps_of(RATED).chain(path(ESCARGOT)).for_each(|step| read(&step));
}

/// A random puzzle with a hidden quad, which none of the rated ones has.
const HIDDEN_QUAD: &str =
    "6..4.....2....9......25....32.9..6....7....4..8.31......4..3.51.36...2.......1...";

#[test]
fn every_technique_has_an_idea_and_an_argument() {
    let mut steps: Vec<_> = RATED.lines().chain([HIDDEN_QUAD, ESCARGOT]).flat_map(path).collect();
    // No known puzzle needs brute force.
    let mut guess = steps[0].clone();
    (guess.technique, guess.reason) = (Technique::BruteForce, Reason::BruteForce);
    steps.push(guess);

    for technique in Technique::all() {
        assert!(steps.iter().any(|it| it.technique == technique), "no puzzle shows {technique}");
    }
    for step in &steps {
        let report = StepReport::new(step);
        assert!(!report.idea().is_empty(), "{} has no idea", step.technique);
        assert!(report.outline().len() > 1, "{} has only a conclusion", step.technique);
    }
}

#[test]
fn the_moves_of_a_chain_are_details() {
    let chain = steps_of(RATED).find(|step| step.technique == Technique::XChain).unwrap();
    let report = StepReport::new(&chain);
    let outline = report.outline();
    let [suppose, moves @ .., wrong, so] = &outline[..] else { panic!("{outline:?}") };
    assert_eq!([suppose.depth, wrong.depth, so.depth], [0; 3]);
    assert!(!moves.is_empty() && moves.iter().all(|it| it.depth == 1 && it.text.starts_with('r')));
    assert_eq!(report.sentences()[1], format!("  {}", moves[0].text));
    assert_eq!(report.to_string(), format!("X-Chain: {suppose} {wrong} {so}"));
}

#[test]
#[ignore = "reads the puzzles in the file that PUZZLES names"]
fn every_sentence_is_true_for_a_file_of_puzzles() {
    let puzzles = std::fs::read_to_string(std::env::var("PUZZLES").unwrap()).unwrap();
    println!("{} steps", steps_of(&puzzles).inspect(read).count());
}

#[test]
#[should_panic = "The 8 of box 2 can go only in r1c6"]
fn the_reader_catches_a_reason_that_falls_short() {
    let claim = "The 8 of box 2 can go only in r1c6: the 8 in r5c4 rules out r1c4 and r3c4.";
    reader::read(&path(EASY)[0], &[claim.into(), "So r1c6 is 8.".into()]);
}

#[test]
fn the_lesser_degrees_name_no_digit() {
    let sample: Vec<_> = RATED.lines().step_by(4).collect();
    for step in steps_of(&sample.join("\n")) {
        let report = StepReport::new(&step);
        let look = Sentence::new(&report.look());
        assert!(
            look.digits.is_empty()
                || ["rows", "columns", "boxes"]
                    .iter()
                    .any(|it| look.shape == format!("Look at {it} D"))
        );
        assert!(!report.technique().contains(|it: char| it.is_ascii_digit()));
        let members =
            |degree| Vec::from_iter(report.to_json(degree).as_object().unwrap().keys().cloned());
        assert_eq!(members(HintDegree::Where), ["sentences", "houses", "cells"]);
        assert_eq!(
            members(HintDegree::Technique),
            ["technique", "title", "rating", "sentences", "houses", "cells"]
        );
        // A filled cell would show its digit.
        assert!((report.focus(HintDegree::Technique).cells & step.grid.filled()).is_empty());
    }
}

#[test]
fn a_step_in_json_has_what_a_drawing_needs() {
    let step = StepReport::new(&path(EASY)[0]).to_json(HintDegree::Step);
    assert_eq!(step["placements"], json!([{ "cell": "r1c6", "digit": 8 }]));
    assert_eq!((&step["houses"], &step["cells"]), (&json!(["box 2"]), &json!(["r3c3", "r5c4"])));
    assert_eq!(
        (&step["grid"], &step["marks"][0], &step["marks"][2]),
        (&json!(EASY), &json!(""), &json!("124"))
    );

    let chain = steps_of(RATED).find(|step| step.technique == Technique::XChain).unwrap();
    let chain = &StepReport::new(&chain).to_json(HintDegree::Step)["chain"];
    let links = chain["branches"][0].as_array().unwrap();
    assert_eq!((&chain["form"], &links[0]["cause"]), (&json!("reversal"), &json!("assumed")));
    assert!(
        (1..links.len()).all(|at| links[at]["from"] == json!([at - 1])
            && links[at]["holds"] != links[at - 1]["holds"])
    );
}

#[test]
fn passages_cover_the_path_and_fold_only_singles() {
    let steps = path(ESCARGOT);
    let report = PathReport::new(&steps);
    let passages = report.passages();
    assert!(passages.iter().flat_map(|it| it.steps.clone()).eq(0..steps.len()));
    assert!(passages.len() < steps.len());
    for run in passages.iter().filter(|it| it.steps.len() > 1) {
        let listed =
            run.sentences.iter().flat_map(|it| it.split(' ')).filter(|it| it.contains('='));
        assert!(
            listed.eq(steps[run.steps.clone()].iter().map(|it| it.placement.unwrap().to_string()))
        );
    }
    assert_eq!(report.with_folding(false).passages().len(), steps.len());
    assert_eq!(report.summary().last().unwrap().technique, Technique::NestedChains);
}

#[test]
fn mistakes_are_named_without_digits() {
    let mut position = Position::from(EASY.parse::<Grid>().unwrap());
    position.entries.set(Cell::at(0, 2).unwrap(), Digit::new(1));
    let hint = Solver::new().hint(&position).unwrap();
    let report = HintReport::new(&hint, HintDegree::Step);
    assert_eq!(
        report.to_string(),
        "mistakes Your entry in r1c3 is wrong. Rub out that cell, then ask again."
    );
    assert_eq!(
        report.to_json()["mistakes"],
        json!({ "entries": ["r1c3"], "marks": [], "incompatible": [] })
    );
    assert_eq!(report.to_json()["steps"], json!([]));
}

#[test]
fn a_sukaku_is_played_to_its_end_by_hints() {
    let solver = Solver::new();
    let solution = solver.solve(&EASY.parse::<Grid>().unwrap()).unique().unwrap();
    // Every cell has its digit and a decoy, so none is given.
    let clues = Candidates::from_fn(|cell| {
        let digit = solution.get(cell).unwrap();
        [digit, Digit::new(if digit.get() == 1 { 2 + cell.row() as u8 % 8 } else { 1 }).unwrap()]
            .into_iter()
            .collect()
    });
    let ask = |play: &Position| solver.hint_sukaku(&clues, play).unwrap();
    let mut play = Position::default();
    while let Hint::Steps(steps) = ask(&play) {
        steps.iter().for_each(read);
        let placed = steps.last().unwrap().placement.unwrap();
        play.entries.set(placed.cell, placed.digit);
    }
    assert_eq!(play.entries, solution);
    play.entries.set(Cell::at(0, 0).unwrap(), Digit::new(1));
    assert!(matches!(ask(&play), Hint::Mistakes(it) if it.entries.len() == 1));
}

#[test]
fn a_bound_stands_for_a_rating() {
    let report = RatingReport::Above(Rating::from_tenths(60));
    assert_eq!(report.to_string(), ">6.0");
    assert_eq!(
        report.to_json(),
        json!({ "status": "above", "above": 6.0, "sentences": ["Rated above 6.0."] })
    );
}
