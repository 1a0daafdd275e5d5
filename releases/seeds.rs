//! Seeds give the puzzles that the released command gave. This also runs on Arm and WebAssembly.

use ninefold::{
    Grid, Level, Recipe, Solver, Symmetry, Technique, Transformation,
    variant::{GlobalRule, Kind, Rule, RuleName, Variant},
};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// As `--skip` gives it. It is past 32 bits, which is all that WebAssembly's `usize` has.
const INDEX: u64 = (1 << 33) + 1;

/// Between them the recipes take every path: new grids and climbs, minimal and not, rated and not.
#[test]
fn generate_gives_the_released_puzzles() {
    for (recipe, released) in [
        (
            Recipe::new(0),
            "5..2..6..6...1.5......8....3....8....2....7....635...1...7..2.......6.5.142.3..6.",
        ),
        (
            Recipe::new(u64::MAX).with_symmetry(Symmetry::QuarterTurn),
            "7..9.3..5..5.687...3.....6.31..7...9.2.8.9.5.8...4..72.7.....9...348.2..4..1.7..6",
        ),
        (
            Recipe::new(1).with_level(Level::Easy),
            ".........1.5382.9636..9.2.74..83.1.....45.8625....6.43.58..3..471.2....9....67.1.",
        ),
        (
            Recipe::new(2).with_level(Level::Hard).with_symmetry(Symmetry::HalfTurn),
            "71....8.44......5......5.37...728....87...29....193...13.4......7......99.2....78",
        ),
        (
            Recipe::new(3).with_clues(21..=21),
            "3..7...8..6.1..4...7...5.......6.5..2.8....3..4..1..........69...248......5......",
        ),
        (
            Recipe::new(4).with_clues(40..=45).with_level(Level::Expert),
            "...48316..81259374.....7..83...4.78....83.4..84...6......3.1.5.15..6.83.973.286.1",
        ),
        (
            Recipe::new(5).requiring(Technique::XyzWing),
            "....6.79.4.1...8..3.........8...5.4.2....9..5...2.....974.....3...1....9..58...2.",
        ),
        (
            Recipe::new(6).with_level(Level::Extreme),
            "...69..73..9.3.......5.1...4......36.....67.2...2..8.99........1549...2..628..9..",
        ),
        (
            Recipe::from_text("Volume 1"),
            "8.......7.....81...5.2...6....1...797.4....2..2...4....76..3....4.8.1..3.8..5.2..",
        ),
        (
            Recipe::new(7).requiring(Technique::Skyscraper),
            "..35......1.74.....98......5...2.91.....8..2...4........7.96..1.81.5..4.6......8.",
        ),
    ] {
        let made = Solver::new().generate(&recipe, INDEX..INDEX + 1).unwrap().next().unwrap();
        assert_eq!(made.unwrap().puzzle.to_string(), released, "{recipe:?}");
    }
}

/// The givens, and then the sum of each cage.
fn clues_of(puzzle: &Variant) -> String {
    let mut cells = vec!['.'; puzzle.shape().cells().len()];
    for (cell, digit) in puzzle.givens() {
        cells[puzzle.shape().index(cell)] = char::from_digit(digit.into(), 36).unwrap();
    }
    let sums = puzzle.rules().iter().filter_map(|rule| match rule {
        Rule::Cage(cage) => Some(format!(" {}", cage.sum?)),
        _ => None,
    });
    String::from_iter(cells) + &String::from_iter(sums)
}

#[test]
fn other_sizes_and_rules_give_the_released_puzzles() {
    let six = || Kind::default().with_size(6);
    for (recipe, kind, released, minimal) in [
        (
            Recipe::new(1).with_level(Level::Hard),
            six(),
            "...12......55.1..63.6.....2..1....5.",
            None,
        ),
        (
            Recipe::from_text("Łódź"),
            six().with_rule(RuleName::Jigsaw).with_rule(GlobalRule::Diagonal),
            ".61.............2.........3..5......",
            None,
        ),
        (
            Recipe::new(2).with_level(Level::Medium),
            six().with_rule(RuleName::Killer),
            ".................................... 4 9 6 10 8 15 15 8 6 5 8 10 11 11",
            None,
        ),
        (
            Recipe::new(3).with_level(Level::Easy),
            six(),
            "2..1..136....1.6536..2.456.3..3.4..1",
            Some("2......36....1.6.......456.3.......1"),
        ),
    ] {
        let solver = Solver::new();
        let made = solver.generate_variant(&recipe, &kind, INDEX..INDEX + 1).unwrap().next();
        let puzzle = made.unwrap().unwrap().puzzle;
        assert_eq!(clues_of(&puzzle), released, "{recipe:?}");
        if let Some(minimal) = minimal {
            let now = solver.minimize_variant(&puzzle, Symmetry::None, u64::MAX).unwrap();
            assert_eq!(clues_of(&now), minimal);
        }
    }
}

#[test]
fn transformations_give_the_released_puzzles() {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    assert_eq!(
        Transformation::random(u64::MAX).apply(&puzzle).to_string(),
        ".9..68...613.7.......2.1.7......742.135.....6.2.....91.4..9...7.7..2...88.2.5...3"
    );
    assert_eq!(
        Transformation::series(&puzzle, 9).nth(2).unwrap().apply(&puzzle).to_string(),
        ".....2.73821...4.9.......5......7......1.9.2.63742.....5239.8.77...8.6..1...4.9.."
    );
}

#[test]
fn shuffle_gives_the_released_puzzles() {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    for (seed, released) in [
        (0, "295.....8.1....7.2...3..14....21.3..829..3....7.6.8....4...7..36.1..5..9.3...1..6"),
        (1, "9....84...48..12..7....96.....74..9.4...65...125..3...6.....38.....9..54513...9.."),
        (
            u64::MAX,
            ".7..4...3.1..8...5.4951.26....47.6316..9.5........2....67...9585........4.3..6...",
        ),
    ] {
        assert_eq!(ninefold::shuffle(&puzzle, seed).to_string(), released, "seed {seed}");
    }
}

#[test]
fn minimize_gives_the_released_puzzles() {
    let solution: Grid = SOLUTION.parse().unwrap();
    for (symmetry, seed, released) in [
        (
            Symmetry::None,
            0,
            ".3.6.8....72...34...8.......5..61.2..2.8....1...9.48.6......2.42...1...5.4.....7.",
        ),
        (
            Symmetry::None,
            u64::MAX,
            "..46......7....34......25..85..6...342.8...9.7...2...6...537........9.....5.....9",
        ),
        (
            Symmetry::HalfTurn,
            1,
            "5..67..1.6.2...3..1.8..2....5.7..4..4...5...1..3..4.5....5..2.4..7...6.5.4..86..9",
        ),
        (
            Symmetry::Mirrors,
            2,
            ".3.....1...........983.256.8..7.1..342.....917..9.4..6.615.728...........4.....7.",
        ),
    ] {
        let minimal = Solver::new().minimize(&solution, symmetry, seed).unwrap();
        assert_eq!(minimal.to_string(), released, "{symmetry}, seed {seed}");
    }
}
