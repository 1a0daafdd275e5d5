use std::{array, collections::HashSet};

use ninefold::{Cell, Grid, Transformation, canon, shuffle};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{PUZZLE, SOLUTION, grid};

/// Every row is the first, shifted: a solution with very many automorphisms.
const CYCLIC: &str =
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645";

/// The least equivalent, by trying all 2 × 1,296 × 1,296 arrangements.
fn least_by_trying_all(grid: &Grid) -> Grid {
    let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let orders: Vec<[usize; 9]> = (0..1296)
        .map(|code: usize| {
            let three = |place: u32| threes[code / 6usize.pow(place) % 6];
            array::from_fn(|line| three(3)[line / 3] * 3 + three(line as u32 / 3)[line % 3])
        })
        .collect();
    let (values, mut least) = (grid.values(), [10; 81]);
    for (row_step, column_step) in [(9, 1), (1, 9)] {
        for rows in &orders {
            'arrangements: for columns in &orders {
                let (mut names, mut last_name) = ([0; 10], 0);
                for cell in 0..81 {
                    let source = rows[cell / 9] * row_step + columns[cell % 9] * column_step;
                    let value = usize::from(values[source]);
                    if value != 0 && names[value] == 0 {
                        last_name += 1;
                        names[value] = last_name;
                    }
                    if names[value] > least[cell] {
                        continue 'arrangements;
                    } else if names[value] < least[cell] {
                        least[cell..].fill(10);
                        least[cell] = names[value];
                    }
                }
            }
        }
    }
    Grid::from_values(least).unwrap()
}

/// Parts of solutions at every density, and boards with clashes.
fn boards() -> impl Strategy<Value = Grid> {
    let solution = prop_oneof![Just(grid(SOLUTION)), Just(grid(CYCLIC))];
    let noise = (1..=9u8)
        .prop_flat_map(|most| prop::array::uniform(1..=most))
        .prop_map(|values| Grid::from_values(values).unwrap());
    let cells = Just(Cell::all().collect::<Vec<_>>()).prop_shuffle();
    (prop_oneof![3 => solution, 1 => noise], cells, 0..=81usize).prop_map(
        |(mut board, cells, n)| {
            cells[..n].iter().for_each(|&cell| board.set(cell, None));
            board
        },
    )
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(9), ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(6))]
    #[test]
    fn the_canonical_form_is_the_least_equivalent(board in boards()) {
        prop_assert_eq!(canon(&board), least_by_trying_all(&board));
    }
}

proptest! {
    #![proptest_config(config(2000))]
    #[test]
    fn equivalents_share_a_canonical_form(board in boards(), seed: u64) {
        let (form, other) = (canon(&board), shuffle(&board, seed));
        prop_assert_eq!(canon(&other), form);
        prop_assert_eq!(canon(&form), form);
        prop_assert!(form <= other);
    }
}

#[test]
fn puzzles_and_solutions_get_their_least_equivalent() {
    for board in [PUZZLE, SOLUTION, CYCLIC].map(grid) {
        let least = least_by_trying_all(&board);
        (0..50).for_each(|seed| assert_eq!(canon(&shuffle(&board, seed)), least));
    }
}

#[test]
fn boards_where_every_arrangement_ties_are_their_own_form() {
    for board in [Grid::EMPTY, grid(&"1".repeat(81)), grid(&format!("{:.>81}", 1))] {
        assert_eq!(canon(&board), board);
    }
}

#[test]
fn a_transformation_keeps_a_solution_with_its_puzzle() {
    for change in (0..200).map(Transformation::random) {
        let puzzle = change.apply(&grid(PUZZLE));
        assert_eq!(puzzle.filled().len(), 30);
        assert!(change.apply(&grid(SOLUTION)).solves(&puzzle));
        assert_eq!(change.inverse().apply(&puzzle), grid(PUZZLE));
    }
}

#[test]
fn shuffles_reach_every_cell_digit_and_direction() {
    let pair = grid(&format!("{:.<81}", "1..1"));
    let (mut placed, mut same_row) = (HashSet::new(), 0);
    for seed in 0..10_000 {
        let digits: Vec<_> = shuffle(&pair, seed).digits().collect();
        same_row += usize::from(digits[0].0.row() == digits[1].0.row());
        placed.extend(digits);
    }
    assert_eq!(placed.len(), 729);
    assert!((4800..5200).contains(&same_row), "{same_row}");
}

#[test]
fn a_seed_gives_the_same_shuffle_for_ever() {
    assert_eq!(
        [shuffle(&grid(PUZZLE), 7), Transformation::random(u64::MAX).apply(&grid(PUZZLE))],
        [
            ".....925....513.8...7...9.4.7.835....86..2...9.5...7...2...4.7..1.69..3..9...7.6.",
            ".9..68...613.7.......2.1.7......742.135.....6.2.....91.4..9...7.7..2...88.2.5...3"
        ]
        .map(grid),
    );
}
