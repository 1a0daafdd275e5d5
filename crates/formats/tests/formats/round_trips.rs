//! Whatever is written reads back the same.

use ninefold::{Candidates, Digit, DigitSet};
use ninefold_formats::OutputFormat::{self, *};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{Board, Cell, SOLUTION, grid, read_str};

/// Grids of any fullness: parts of a solution, and digits at random, which clash.
fn grids() -> impl Strategy<Value = ninefold::Grid> {
    (vec((0..100, 1..=9_u8), 81), 0..=110, prop::bool::weighted(0.8)).prop_map(
        |(cells, share, is_sound)| {
            let mut puzzle = grid(SOLUTION);
            for (cell, (chance, digit)) in Cell::all().zip(cells) {
                if chance >= share {
                    puzzle.set(cell, None);
                } else if !is_sound {
                    puzzle.set(cell, Digit::new(digit));
                }
            }
            puzzle
        },
    )
}

fn candidates() -> impl Strategy<Value = Candidates> {
    vec(0..512_u16, 81)
        .prop_map(|bits| Candidates::from_fn(|cell| DigitSet::from_bits(bits[cell.index()])))
}

fn games() -> impl Strategy<Value = Board> {
    (grids(), grids(), prop::option::of(candidates())).prop_map(|(givens, entries, marks)| {
        let mut game = ninefold::Position::from(givens);
        let open = entries.digits().filter(|&(cell, _)| givens.get(cell).is_none());
        open.for_each(|(cell, digit)| game.entries.set(cell, digit));
        let blanks = !game.grid().filled();
        let in_blanks = |marks: Candidates| {
            Candidates::from_fn(
                |cell| if blanks.contains(cell) { marks[cell] } else { DigitSet::EMPTY },
            )
        };
        game.marks = marks.map(in_blanks).filter(|marks| *marks != Candidates::EMPTY);
        game.into()
    })
}

/// Games and Sukakus whose candidates are nearly all that their digits allow, as real ones are.
/// Such boards are the ones that a format may or may not keep.
fn nearly_full_marks() -> impl Strategy<Value = Board> {
    let changes = vec((0..81_usize, 0..512_u16, 0..4), 0..4);
    (grids(), vec(0..81_usize, 0..3), changes, any::<bool>()).prop_map(
        |(givens, entered, changes, is_sukaku)| {
            let cell = |index| Cell::all().nth(index).unwrap();
            let mut game = ninefold::Position::from(givens);
            for cell in entered.into_iter().map(cell) {
                game.entries.set(cell, grid(SOLUTION).get(cell));
            }
            let mut marks = Candidates::allowed_by(&game.grid());
            for (index, bits, kind) in changes {
                let (marks, digits) = (&mut marks[cell(index)], DigitSet::from_bits(bits));
                *marks = if kind == 0 { *marks | digits } else { *marks & digits };
            }
            game.marks = Some(marks);
            if is_sukaku { Board::Sukaku(marks) } else { game.into() }
        },
    )
}

/// Whether two boards say the same. To have no marks is to have all that the digits allow.
fn say_the_same(boards: [Board; 2]) -> bool {
    let [first, second] = boards.map(|board| {
        let Board::Position(game) = board else { return board };
        let mut game = game.tidied();
        game.marks.get_or_insert(Candidates::allowed_by(&game.grid()));
        game.tidied().into()
    });
    first == second
}

fn read_back(format: OutputFormat, boards: &[Board]) -> Vec<Board> {
    let text = format.document(boards.iter().copied());
    let batch = read_str(&text).unwrap();
    batch
        .records()
        .map(|record| record.board().unwrap_or_else(|it| panic!("{it} in\n{text}")))
        .collect()
}

fn givens(boards: &[Board]) -> Vec<ninefold::Grid> {
    boards.iter().map(Board::givens).collect()
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_format_keeps_the_givens(boards in vec(prop_oneof![grids().prop_map(Board::from), games()], 0..4)) {
        for format in OutputFormat::all() {
            prop_assert_eq!(givens(&read_back(format, &boards)), givens(&boards), "{}", format);
        }
    }

    #[test]
    fn some_formats_keep_a_game(games in vec(games(), 1..3)) {
        for format in [Json, Sdk, OpenSudoku] {
            prop_assert_eq!(&read_back(format, &games), &games, "{}", format);
            prop_assert!(format.holds(&games[0]));
        }
        let entries = |board: &Board| if let Board::Position(game) = board { Some(game.entries) } else { None };
        for format in [Ss, PencilMarks] {
            prop_assert!(read_back(format, &games).iter().map(entries).eq(games.iter().map(entries)), "{}", format);
        }
    }

    #[test]
    fn holds_agrees_with_a_round_trip(boards in vec(prop_oneof![1 => games(), 4 => nearly_full_marks()], 5)) {
        for board in boards {
            for format in OutputFormat::all() {
                let is_kept = say_the_same([read_back(format, &[board])[0], board]);
                prop_assert_eq!(format.holds(&board), is_kept, "{}", format.display(&board));
            }
        }
    }

    #[test]
    fn some_formats_keep_a_sukaku(boards in vec(candidates().prop_map(Board::Sukaku), 1..3)) {
        for format in OutputFormat::all() {
            let is_kept = [Json, Csv, PencilMarks, Sukaku].contains(&format);
            prop_assert_eq!(read_back(format, &boards) == boards, is_kept, "{}", format);
            prop_assert_eq!(format.holds(&boards[0]), is_kept, "{}", format);
        }
    }
}

#[test]
fn a_board_of_ones_is_not_taken_for_a_mask() {
    let ones = Board::from(grid(&format!("......{}", "1".repeat(75))));
    for format in OutputFormat::all() {
        assert_eq!(givens(&read_back(format, &[ones; 2])), givens(&[ones; 2]), "{format}");
    }
    let result = format!(r#"{{"puzzle":"{}","status":"unsolvable"}}"#, "1".repeat(81));
    assert!(read_str(&result).unwrap().record(0).board().is_ok());
}
