//! Puzzles of other sizes and rules are what was asked for. The general engine is the judge.

use std::{
    collections::{BTreeSet, HashSet},
    ops::ControlFlow::{Break, Continue},
};

use ninefold::{
    Cancelled, Impossible,
    Level::{self, Easy, Expert, Extreme, Hard, Medium},
    Rating, Recipe, Solver, Symmetry, Technique,
    variant::{
        Coord, DigitSet, Generated, GlobalRule, Kind, Outcome, Rule, RuleName, Shape, Variant,
        rules::{Cage, Renban},
    },
};

/// Reads `6 killer diagonal`.
pub fn kind(text: &str) -> Kind {
    let mut words = text.split(' ');
    let sized = Kind::default().with_size(words.next().unwrap().parse().unwrap());
    words.map(|name| name.parse::<RuleName>().unwrap()).fold(sized, Kind::with_rule)
}

pub fn made(recipe: &Recipe, kind: &Kind, count: u64) -> Vec<Generated> {
    let puzzles = Solver::new().generate_variant(recipe, kind, 0..count).unwrap();
    puzzles.map(|made| made.unwrap_or_else(|why| panic!("{kind:?} {recipe:?}: {why}"))).collect()
}

pub fn cages(made: &Generated) -> Vec<Vec<Coord>> {
    let cells = |rule: &Rule| if let Rule::Cage(it) = rule { Some(it.cells.clone()) } else { None };
    made.puzzle.rules().iter().filter_map(cells).collect()
}

#[track_caller]
fn assert_unique(made: &Generated) {
    assert!(made.puzzle.is_solved_by(&made.solution));
    assert_eq!(Solver::new().solve_variant(&made.puzzle), Outcome::Unique(made.solution.clone()));
    assert_eq!(made.puzzle.level(&made.solution), Some(made.level));
}

fn is_connected(cells: &[Coord]) -> bool {
    let touch = |a: &Coord, b: &Coord| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) <= 1;
    let grow = |part: Vec<Coord>, _| {
        cells.iter().copied().filter(|a| part.iter().any(|b| touch(a, b))).collect()
    };
    cells.iter().fold(vec![cells[0]], grow).len() == cells.len()
}

#[test]
fn every_size_and_rule_gives_unique_puzzles_of_the_level_asked_for() {
    let kinds = "6,8,10,12,14,15,16,5 jigsaw,7 jigsaw,9 jigsaw,11 jigsaw,6 killer,9 killer,12 killer,\
        9 diagonal,9 windoku,9 anti-knight,9 anti-king,9 non-consecutive,9 disjoint,12 diagonal,\
        8 anti-king,7 killer jigsaw,9 killer diagonal,8 jigsaw diagonal";
    for text in kinds.split(',') {
        let levels = [Easy, Medium, Hard, Expert];
        for (made, level) in
            made(&Recipe::new(1).with_levels(levels), &kind(text), 1).iter().zip(levels)
        {
            assert_unique(made);
            assert_eq!(made.level, level);
            let (side, names) = text.split_once(' ').unwrap_or((text, ""));
            assert_eq!(made.solution.side().to_string(), side);
            let has = |name: &str| made.puzzle.rules().iter().any(|it| it.name().starts_with(name));
            assert!(names.split(' ').all(|it| matches!(it, "" | "killer" | "jigsaw") || has(it)));
        }
    }
    let upright = &made(&Recipe::new(1), &Kind::default().with_boxes(3, 2), 1)[0];
    assert_eq!(upright.puzzle.shape().boxes(), Some((3, 2)));
    assert_unique(upright);
}

#[test]
fn givens_have_their_symmetry_and_number() {
    for (symmetry, text) in Symmetry::all().zip(["6", "8", "7 jigsaw", "9 diagonal"].iter().cycle())
    {
        let made = &made(&Recipe::new(2).with_symmetry(symmetry), &kind(text), 1)[0];
        let givens: BTreeSet<_> = made.puzzle.givens().into_iter().map(|it| it.0).collect();
        assert_has_symmetry(&[givens].into(), symmetry, made.solution.side());
        assert_unique(made);
    }
    for (side, clues) in [("4", 4..=4), ("6", 9..=9), ("6", 20..=24), ("16", 200..=usize::MAX)] {
        for made in made(&Recipe::new(2).with_clues(clues.clone()), &kind(side), 3) {
            assert!(clues.contains(&made.puzzle.givens().len()));
            assert_unique(&made);
        }
    }
}

#[track_caller]
fn assert_has_symmetry(parts: &BTreeSet<BTreeSet<Coord>>, symmetry: Symmetry, side: usize) {
    for step in crate::moves(symmetry) {
        let image = |cell: &Coord| {
            let (row, column) = step(cell.row, cell.column, side - 1);
            Coord::new(row, column)
        };
        let moved = parts.iter().map(|part| part.iter().map(image).collect()).collect();
        assert_eq!(*parts, moved, "{symmetry}");
    }
}

#[test]
fn a_killer_is_covered_by_connected_cages_of_which_few_are_single() {
    for (symmetry, side) in Symmetry::all().zip([9, 6, 8].into_iter().cycle()) {
        for made in
            made(&Recipe::new(3).with_symmetry(symmetry), &kind(&format!("{side} killer")), 5)
        {
            let cages = cages(&made);
            assert_unique(&made);
            assert!(made.puzzle.givens().is_empty());
            assert!(
                BTreeSet::from_iter(cages.concat()).into_iter().eq(made.puzzle.shape().cells())
            );
            assert_eq!(cages.concat().len(), side * side);
            assert!(cages.iter().all(|cage| cage.len() <= 5 && is_connected(cage)));
            let lone = cages.iter().filter(|cage| cage.len() == 1).count();
            assert!(lone <= if symmetry == Symmetry::None { 3 } else { 10 });
            assert_has_symmetry(
                &cages.into_iter().map(BTreeSet::from_iter).collect(),
                symmetry,
                side,
            );
        }
    }
}

#[test]
fn jigsaw_regions_are_connected_and_not_rectangles() {
    for side in 6..=11 {
        let puzzles = made(&Recipe::new(4).with_level(Easy), &kind(&format!("{side} jigsaw")), 10);
        let shapes: HashSet<&Shape> = puzzles.iter().map(|made| made.puzzle.shape()).collect();
        assert_eq!(shapes.len(), 10);
        for region in shapes.iter().flat_map(|shape| shape.regions()) {
            let rows: HashSet<_> = region.iter().map(|cell| cell.row).collect();
            let columns: HashSet<_> = region.iter().map(|cell| cell.column).collect();
            assert!(is_connected(&region) && rows.len() * columns.len() > side, "{region:?}");
        }
    }
}

#[test]
fn a_list_of_levels_can_use_every_4x4_solution_and_no_more() {
    let (recipe, kind) = (Recipe::new(5).with_levels([Easy, Medium]), kind("4"));
    let solutions: HashSet<_> =
        made(&recipe, &kind, 144).into_iter().map(|it| it.solution).collect();
    assert_eq!(solutions.len(), 288);
    for count in [145, u64::MAX] {
        let refusal = Solver::new().generate_variant(&recipe, &kind, 0..count).unwrap_err();
        assert_eq!(refusal, Impossible::TooFewSolutions(288));
    }
}

#[test]
fn a_list_of_levels_repeats_no_solution_with_its_digits_renamed() {
    let renamed = |made: &Generated| -> Vec<_> {
        let digits = made.solution.digits();
        digits.iter().map(|digit| digits.iter().position(|it| it == digit)).collect()
    };
    let book = made(&Recipe::new(5).with_levels([Easy, Medium]), &kind("6"), 500);
    assert_eq!(book.iter().map(renamed).collect::<HashSet<_>>().len(), 1000);
}

#[test]
fn a_puzzle_depends_on_its_recipe_kind_and_index_alone() {
    let recipe = Recipe::from_text("Class 5B");
    for (text, count) in [("4", 3000), ("9 killer", 40), ("8 jigsaw anti-king", 10)] {
        let all = made(&recipe, &kind(text), count);
        let part = Solver::new().with_threads(3).generate_variant(&recipe, &kind(text), 7..count);
        assert!(part.unwrap().map(Result::unwrap).eq(all.into_iter().skip(7)));
    }
    assert_eq!(kind("9 killer diagonal"), kind("9 diagonal killer diagonal"));
    let solution =
        |level| made(&Recipe::new(1).with_level(level), &kind("8"), 1).remove(0).solution;
    assert_ne!(solution(Easy), solution(Medium));
}

/// The givens, or a killer's sums.
fn spelled(made: &Generated) -> String {
    let sum = |cage: &Vec<Coord>| cage.iter().map(|&it| made.solution[it]).sum::<u8>().to_string();
    let givens = made.puzzle.allowed().iter().zip(made.solution.to_string().into_bytes());
    match &cages(made)[..] {
        [] => givens.map(|(it, digit)| if it.len() == 1 { digit.into() } else { '.' }).collect(),
        cages => Vec::from_iter(cages.iter().map(sum)).join(" "),
    }
}

/// A step that deduces a little more or less changes only a few puzzles, so this pins many.
#[test]
fn the_steps_of_the_levels_never_change() {
    let recipe = Recipe::from_text("steps").with_levels([Easy, Medium, Hard, Expert]);
    let checksum = |text| {
        let all: String = made(&recipe, &kind(text), 12).iter().map(spelled).collect();
        all.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let kinds = [
        "8",
        "7 jigsaw",
        "9 anti-king disjoint",
        "6 killer",
        "9 killer",
        "8 killer non-consecutive",
    ];
    assert_eq!(
        kinds.map(checksum),
        [4058506041, 3836584531, 1235914757, 574824849, 2598074870, 3336401192]
    );
}

/// Users keep seeds in place of puzzles, so these givens and sums must never change.
#[test]
fn seeds_give_the_same_puzzles_for_ever() {
    let index = (1 << 40) + 7;
    for (text, level, symmetry, pinned) in [
        ("4", Medium, "none", "..3.4..121......"),
        ("6", Hard, "half-turn", ".......31..2.6...11...2.2..54......."),
        (
            "8 diagonal",
            Expert,
            "none",
            ".73.......4.....2...........7.6.........34....1....7.....1..56.2",
        ),
        ("7 jigsaw", Medium, "mirrors", "5.726.1.......1.3.7.4.......6.2.5.3.......3.654.7"),
        (
            "9 anti-knight non-consecutive",
            Hard,
            "none",
            "........8...6..........................4................1..97.....7.6............",
        ),
        ("6 killer", Easy, "none", "9 12 11 6 14 9 3 6 6 6 11 18 7 8"),
        (
            "9 killer",
            Hard,
            "half-turn",
            "20 5 23 9 7 21 16 10 25 7 8 12 5 12 16 23 6 5 11 11 29 9 26 7 15 5 6 12 20 15 9",
        ),
        ("7 killer jigsaw", Expert, "none", "21 12 5 22 14 20 18 16 16 19 17 16"),
        (
            "12 windoku",
            Medium,
            "none",
            "3....6...9...........4..6.513B.....25...91...........C.58........2........C....B4.....13..A.7.....B8...2...3.A.2.....6C....9...C5..71.6C.......A",
        ),
    ] {
        let recipe = Recipe::new(1).with_level(level).with_symmetry(symmetry.parse().unwrap());
        let puzzles = Solver::new().generate_variant(&recipe, &kind(text), index..index + 1);
        let made = puzzles.unwrap().next().unwrap().unwrap();
        assert_eq!(spelled(&made), pinned, "{text}");
    }
}

#[test]
fn two_rules_on_6x6_are_refused_exactly_when_no_grid_keeps_both() {
    for (first, second) in GlobalRule::all().flat_map(|a| GlobalRule::all().map(move |b| (a, b))) {
        let mut blank = Variant::new(Shape::new(6).unwrap());
        [first, second].into_iter().for_each(|rule| rule.add_to(&mut blank).unwrap());
        let kind = kind("6").with_rule(first).with_rule(second);
        match Solver::new().count_variant(&blank, 1) {
            0 => assert_eq!(
                Solver::new().generate_variant(&Recipe::new(1), &kind, 0..1).unwrap_err(),
                Impossible::NoGrid(6)
            ),
            _ => assert_unique(&made(&Recipe::new(1), &kind, 1)[0]),
        }
    }
}

#[test]
fn a_puzzle_that_could_not_have_been_made_has_no_level() {
    let Generated { puzzle, solution, .. } = made(&Recipe::new(1), &kind("6 killer"), 1).remove(0);
    let other = made(&Recipe::new(2), &kind("6"), 1).remove(0).solution;
    assert_eq!(puzzle.level(&other), None);
    assert_eq!(Variant::new(puzzle.shape().clone()).level(&solution), None);

    let mut full = puzzle.clone();
    for cell in puzzle.shape().cells() {
        full.restrict(cell, DigitSet::only(solution[cell])).unwrap();
    }
    assert_eq!(full.level(&solution), Some(Easy));
    let row = Vec::from_iter(puzzle.shape().cells().take(6));
    let rules: [Rule; 3] = [
        Cage { cells: row[..1].into(), sum: Some(solution[row[0]].into()) }.into(),
        Cage { cells: row.clone(), sum: Some(21) }.into(),
        Renban { line: row }.into(),
    ];
    for rule in rules {
        let mut with_more = full.clone();
        with_more.add(rule).unwrap();
        assert_eq!(with_more.level(&solution), None);
    }
    full.remove(0);
    assert_eq!(full.level(&solution), None);
}

#[test]
fn the_classic_kind_gives_the_classic_puzzles() {
    let recipe = Recipe::new(6).with_level(Extreme);
    let (any, classic) = (&made(&recipe, &kind("9"), 1)[0], crate::made(&recipe, 1)[0]);
    assert_eq!((&any.puzzle, any.level), (&(&classic.puzzle).into(), Extreme));
    assert_eq!(any.solution.digits(), classic.solution.values());
}

#[test]
fn impossible_requests_are_refused() {
    let (any, level) = (|| Recipe::new(0), |level: Level| Recipe::new(0).with_level(level));
    for (recipe, kind, why) in [
        (any(), kind("3"), "4×4 to 16×16"),
        (any(), kind("25"), "4×4 to 16×16"),
        (any(), Kind::default().with_boxes(usize::MAX, 2), "4×4 to 16×16"),
        (any(), kind("7"), "add the rule jigsaw"),
        (any(), kind("13 killer"), "add the rule jigsaw"),
        (any(), kind("6").with_boxes(2, 4), "as many cells"),
        (any(), kind("6 jigsaw").with_boxes(2, 3), "no boxes"),
        (any(), kind("6 jigsaw disjoint"), "need boxes"),
        (any(), kind("7 jigsaw windoku"), "size of a box"),
        (any(), kind("4 anti-king"), "no 4×4 grid"),
        (any(), kind("4 jigsaw anti-king"), "no 4×4 grid"),
        (any(), kind("4 non-consecutive"), "no 4×4 grid"),
        (level(Hard), kind("4"), "easy and medium"),
        (any().with_levels([Easy, Extreme]), kind("6"), "up to expert"),
        (any().with_ratings(Rating::from_tenths(30)..=Rating::MAX), kind("6"), "ratings are for"),
        (any().requiring(Technique::XWing), kind("6"), "only of classic"),
        (any().with_clues(5..=5), kind("9 killer"), "no givens"),
        (level(Easy).with_clues(0..=17), kind("6"), "18 to 35 clues"),
        (any().with_clues(36..=36), kind("6"), "5 to 35 clues"),
        (any().with_clues(15..=15).with_symmetry(Symmetry::HalfTurn), kind("6"), "this symmetry"),
    ] {
        let refusal = Solver::new().generate_variant(&recipe, &kind, 0..1).unwrap_err().to_string();
        assert!(refusal.contains(why), "{kind:?}: {refusal}");
    }
}

#[test]
fn far_too_few_clues_get_an_eighth_of_the_default_effort() {
    let recipe = Recipe::new(7).with_clues(0..=9);
    let effort = |recipe: &Recipe| {
        let mut puzzles = Solver::new().generate_variant(recipe, &kind("8"), 0..1).unwrap();
        puzzles.next().unwrap().unwrap_err().effort
    };
    assert_eq!([effort(&recipe), effort(&recipe.with_effort(17_000))], [16_000, 17_000]);
}

#[test]
fn a_hopeless_search_can_be_cancelled_and_stops_at_its_effort() {
    // No 6×6 puzzle has fewer than 8 clues.
    let recipe = Recipe::new(7).with_clues(7..=7).with_effort(9_000);
    let mut puzzles = Solver::new().generate_variant(&recipe, &kind("6"), 3..99).unwrap();
    let enough = |spent| if spent > 0 { Break(()) } else { Continue(()) };
    assert_eq!(puzzles.next_with(enough), Err(Cancelled));
    let error = puzzles.next().unwrap().unwrap_err();
    assert_eq!((error.index, error.effort, puzzles.next()), (3, 9_000, None));
    assert!(error.found_grid);
}

#[test]
fn a_search_that_finds_no_full_grid_says_so() {
    let (recipe, kind) = (Recipe::new(1).with_effort(100), kind("12 jigsaw non-consecutive"));
    let mut puzzles = Solver::new().generate_variant(&recipe, &kind, 0..1).unwrap();
    let error = puzzles.next().unwrap().unwrap_err().to_string();
    assert!(error.starts_with("found no full grid that keeps those rules"), "{error}");
}
