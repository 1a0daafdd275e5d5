//! The vocabulary types.

use ninefold::{
    Cell, CellSet, Digit, DigitSet, Grid, House, InstructionSet, ParseGridError, Solver,
};

use crate::boards::Boards;

#[test]
fn a_grid_reads_back_from_each_of_its_forms() {
    let mut random = Boards::new(1);
    for clues in [0, 1, 30, 81] {
        let grid = random.solvable(clues);
        assert_eq!(grid.filled().len(), clues);
        assert_eq!(format!(" {grid}\r\n").parse(), Ok(grid));
        assert_eq!(grid.to_string().replace('.', "0").parse(), Ok(grid));
        assert_eq!(Grid::from_ascii(&grid.to_ascii()), Some(grid));
        assert_eq!(Grid::from_values(*grid.values()), Ok(grid));
    }
}

#[test]
fn what_is_not_a_grid_is_refused_with_its_place() {
    let error = |text: String| text.parse::<Grid>().unwrap_err().to_string();
    assert_eq!(error(".".repeat(80)), "expected 81 cells, found 80");
    assert_eq!(error(".".repeat(82)), "expected 81 cells, found 82");
    assert!(error(".".repeat(10) + "é" + &".".repeat(70)).starts_with("r2c2 is 'é'"));
    for byte in (0..=255).filter(|byte: &u8| !byte.is_ascii_digit() && *byte != b'.') {
        assert_eq!(Grid::from_ascii(&[byte; 81]), None);
    }
    let mut values = [0; 81];
    values[80] = 10;
    let cell = Cell::at(8, 8).unwrap();
    assert_eq!(Grid::from_values(values), Err(ParseGridError::Value { cell, found: 10 }));
}

#[test]
fn houses_and_peers_agree() {
    for cell in Cell::all() {
        let houses: Vec<House> =
            House::all().filter(|house| house.cells().contains(cell)).collect();
        assert_eq!(houses, cell.houses());
        let together = houses.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells());
        assert_eq!((cell.peers(), cell.peers().len()), (together - cell.into(), 20));
    }
    let names = Cell::at(3, 6).unwrap().houses().map(|house| house.to_string());
    assert_eq!(names, ["row 4", "column 7", "box 6"]);
}

#[test]
fn sets_keep_to_their_members() {
    assert_eq!(!DigitSet::EMPTY, Digit::all().collect());
    assert_eq!(CellSet::from_bits(u128::MAX).iter().last(), Cell::new(80));
    assert_eq!(DigitSet::from_bits(0b100).single(), Digit::new(3));
    assert_eq!((DigitSet::from_bits(0b101).single(), DigitSet::EMPTY.single()), (None, None));
    assert_eq!([Digit::new(0), Digit::new(10), Digit::from_char('0')], [None; 3]);
}

#[test]
fn instruction_sets_are_named_and_checked() {
    assert_eq!(InstructionSet::available().next(), Some(Solver::new().instruction_set()));
    for set in InstructionSet::available() {
        assert_eq!(set.to_string().parse(), Ok(set));
        assert_eq!(Solver::new().with_instruction_set(set).unwrap().instruction_set(), set);
    }
    let refusal = Solver::new().with_instruction_set(InstructionSet::Wasm).unwrap_err();
    assert!(refusal.to_string().starts_with("this CPU lacks wasm"));
    assert!("avx3".parse::<InstructionSet>().is_err());
}
