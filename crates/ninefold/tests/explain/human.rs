//! The human ladder: each step holds in the position that the player then has, and hints are short.

use ninefold::{
    Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Ladder, Marking, Position, Recipe,
    Solver, Step, Technique, TechniqueSet, Tutor,
};
use proptest::prelude::*;

use crate::soundness::{config, order, solution};
use crate::{ESCARGOT, grid, patterns, rated};

fn tutor(clues: &Candidates, position: &Position) -> Tutor {
    Solver::new().tutor_sukaku(clues, position).unwrap()
}

fn check(step: &Step, clues: &Candidates, solution: &Grid) {
    let is_true = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
    assert!(
        step.placement.iter().all(is_true) && !step.eliminations.iter().any(is_true),
        "{step:?}"
    );
    patterns::check(step, clues);
}

/// Plays a path with a pencil. Each step must be told in just the position that the others left.
/// Wherever singles run out, every open step is checked too, if `surveys` is set.
fn play(clues: &Candidates, start: &Position, surveys: bool) -> TechniqueSet {
    let solution = ninefold::solve(clues).unique().unwrap();
    let path = tutor(clues, start).path(Ladder::Human);
    let (mut grid, mut marks, mut used) = (path.grid(), path.marks(), TechniqueSet::EMPTY);
    for step in path {
        assert_eq!((step.grid, step.marks), (grid, marks));
        check(&step, clues, &solution);
        used.insert(step.technique);
        if surveys && step.placement.is_none() {
            let mut here = *start;
            (here.entries, here.marks) = (grid, Some(marks));
            for open in tutor(clues, &here).open_steps(TechniqueSet::ALL) {
                assert_eq!((open.grid, open.marks), (grid, marks));
                check(&open, clues, &solution);
                used.insert(open.technique);
            }
        }
        step.eliminations.iter().for_each(|it| marks[it.cell].remove(it.digit));
        if let Some(Candidate { cell, digit }) = step.placement {
            cell.peers().iter().for_each(|peer| marks[peer].remove(digit));
            marks[cell] = digit.into();
            grid.set(cell, digit);
        }
    }
    assert_eq!(grid, solution);
    used
}

const AVOIDABLE: &str =
    "63.1.......1....9.48.....7.....2......2..7.58.786...2.......5.......53.97.6.43...";
const JELLYFISH: &str =
    "27.8.6..9..43..6....65...28.61...........49.6..9..5..4...4..8.5.........5.82...1.";

#[test]
fn every_technique_is_found_and_holds() {
    let puzzles =
        rated().map(|it| it.0).chain([JELLYFISH, AVOIDABLE, ESCARGOT].map(grid)).enumerate();
    let play =
        |(index, puzzle): (usize, Grid)| play(&(&puzzle).into(), &puzzle.into(), index % 8 == 0);
    let mut used: TechniqueSet = puzzles.flat_map(|puzzle| play(puzzle).iter()).collect();
    // Something easier nearly always comes before the last rung.
    let (escargot, last) = (grid(ESCARGOT), [Technique::DynamicChainsPlus].into_iter().collect());
    for step in tutor(&Candidates::ALL, &escargot.into()).open_steps(last) {
        check(&step, &(&escargot).into(), &ninefold::solve(&escargot).unique().unwrap());
        used.insert(step.technique);
    }
    let missing: Vec<_> = Ladder::Human.techniques().filter(|&it| !used.contains(it)).collect();
    assert_eq!(missing, []);
}

#[test]
fn the_scale_keeps_its_list_of_techniques() {
    assert_eq!((Technique::all().len(), TechniqueSet::ALL.iter().count()), (36, 53));
    assert!(Technique::all().eq(TechniqueSet::ALL.iter().filter(|it| it.is_on_scale())));
    assert!(TechniqueSet::ALL.iter().all(|it| it.name().parse() == Ok(it)));
}

#[test]
fn a_hint_stops_at_the_first_digit_that_comes_free() {
    for (puzzle, _) in rated().step_by(5) {
        let mut position = Position::from(puzzle);
        while let steps @ [.., last] = &tutor(&Candidates::ALL, &position).hint(Ladder::Human)[..] {
            for step in steps.iter().filter(|step| step.placement.is_none()) {
                let mut here = position;
                here.marks = Some(step.marks);
                let singles =
                    [Technique::HiddenSingle, Technique::NakedSingle].into_iter().collect();
                assert_eq!(tutor(&Candidates::ALL, &here).open_steps(singles), []);
            }
            let placed = last.placement.unwrap();
            position.entries.set(placed.cell, placed.digit);
        }
        assert!(position.grid().solves(&puzzle));
    }
}

#[test]
fn a_step_taken_on_partial_marks_is_kept_and_leaves_them_alone() {
    let mut position = Position::from(grid(AVOIDABLE));
    position.marking = Marking::Partial;
    let path = |position: &Position| tutor(&Candidates::ALL, position).path(Ladder::Human);
    for step in path(&position) {
        assert_eq!((path(&position).marks(), position.marks), (step.marks, None));
        position.apply(&step);
    }
}

#[test]
fn hints_are_short() {
    let puzzles: Vec<_> =
        rated().filter(|it| ("4.5".."8.6").contains(&it.1)).map(|it| it.0).collect();
    let lengths = crate::measures::hint_lengths(&puzzles[..60]);
    assert!(lengths[lengths.len() / 2] <= 3 && lengths[lengths.len() * 9 / 10] <= 8, "{lengths:?}");
}

#[test]
fn a_position_with_no_short_way_on_gives_a_digit() {
    let marks = include_bytes!("../data/slow-hint.txt");
    let clues = Candidates::from_fn(|cell| {
        marks[9 * cell.index()..][..9]
            .iter()
            .filter_map(|&it| Digit::from_char(it.into()))
            .collect()
    });
    let tutor = tutor(&clues, &Position::default());
    let [step] = &tutor.hint(Ladder::Human)[..] else { panic!("expected one step") };
    assert_eq!(step.technique, Technique::BruteForce);
    check(step, &clues, &ninefold::solve(&clues).unique().unwrap());
}

#[test]
fn a_puzzle_made_for_a_pattern_comes_with_a_position_that_has_it() {
    for technique in [Technique::Skyscraper, Technique::WWing, Technique::AlsXz, Technique::XWing] {
        let recipe = Recipe::new(3).requiring(technique);
        let made = Solver::new().generate(&recipe, 0..1).unwrap().next().unwrap().unwrap();
        let position = recipe.position(&made.puzzle).unwrap();
        let ladder = if technique.is_on_scale() { Ladder::Explainer } else { Ladder::Human };
        let hint = tutor(&Candidates::ALL, &position).hint(ladder);
        assert_eq!((position.givens, hint[0].technique), (made.puzzle, technique));
        if !technique.is_on_scale() {
            let used = play(&(&made.puzzle).into(), &made.puzzle.into(), false);
            assert_eq!(Ladder::Human.techniques().rfind(|&it| used.contains(it)), Some(technique));
        }
    }
}

proptest! {
    #![proptest_config(config(40))]

    /// Lucky entries and removals leave rectangles that no path leads to.
    #[test]
    fn steps_hold_after_any_right_entries_and_removals(
        index in 150..370usize, order in order(729), entered in 0..8usize, removed in 0..300usize,
    ) {
        let (puzzle, _) = rated().nth(index).unwrap();
        let truth = Candidates::from(&ninefold::solve(&puzzle).unique().unwrap());
        let (mut position, mut marks) = (Position::from(puzzle), Candidates::allowed_by(&puzzle));
        for at in &order[..removed] {
            let cell = Cell::new(at / 9).unwrap();
            marks[cell] = (marks[cell] - DigitSet::from_bits(1 << (at % 9))) | truth[cell];
        }
        position.marks = Some(marks);
        for cell in order.iter().rev().take(entered).filter_map(|at| Cell::new(at / 9)).collect::<CellSet>() {
            position.entries.set(cell, truth[cell].first());
        }
        let clues = Candidates::from(&puzzle);
        for step in tutor(&clues, &position).open_steps(TechniqueSet::ALL) {
            check(&step, &clues, &truth.singles());
        }
        play(&clues, &position, false);
    }

    /// Here a rectangle's missing candidate may be a clue, and then its digits cannot be swapped.
    #[test]
    fn steps_hold_in_sukakus(
        seed: u64, order in order(729), added in 150..300usize, entered in 1..25usize,
    ) {
        let solution = solution(seed);
        let mut clues = Candidates::from(&solution);
        for index in &order[..added] {
            let mut more = clues;
            more[Cell::new(index / 9).unwrap()].insert(Digit::new((index % 9) as u8 + 1).unwrap());
            if ninefold::solve(&more).unique().is_some() {
                clues = more;
            }
        }
        let mut lucky = Position::default();
        for cell in order.iter().rev().take(entered).filter_map(|at| Cell::new(at / 9)) {
            lucky.entries.set(cell, solution.get(cell));
        }
        for position in [Position::default(), lucky] {
            for step in tutor(&clues, &position).open_steps(TechniqueSet::ALL) {
                check(&step, &clues, &solution);
            }
            play(&clues, &position, false);
        }
    }
}
