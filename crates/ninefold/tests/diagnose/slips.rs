use ninefold::{Recipe, Slip, SlipKind, Solver, Symmetry};

use super::*;

/// `PUZZLE` with some of its text miscopied.
fn slips_of(right: &str, wrong: &str) -> Vec<Slip> {
    assert_eq!(PUZZLE.matches(right).count(), 1, "{right}");
    Solver::new().slips(&grid(&PUZZLE.replace(right, wrong)))
}

#[test]
fn each_kind_is_found_first() {
    for (right, wrong, kind) in [
        ("53..7", "51..7", SlipKind::Changed),
        ("53..7", "531.7", SlipKind::Added),
        ("53..7", "5.3.7", SlipKind::Moved),
        ("....6..195", "...6...195", SlipKind::Moved),
        ("419", "491", SlipKind::Swapped),
        (".419.", "419..", SlipKind::Shifted),
        ("8..79", "8.79.", SlipKind::Shifted),
        (".98.", ".9..", SlipKind::Dropped),
    ] {
        let slips = slips_of(right, wrong);
        assert!(slips.first().is_some_and(|it| it.originals.contains(&grid(PUZZLE))), "{wrong}");
        assert_eq!(slips[0].kind, kind, "{wrong}");
        let keeps_pattern = matches!(kind, SlipKind::Changed | SlipKind::Swapped);
        assert_eq!(slips[0].restores, (!keeps_pattern).then_some(Symmetry::HalfTurn), "{wrong}");
    }
}

#[test]
fn sound_and_hopeless_boards_have_none() {
    for board in [grid(PUZZLE), grid(SOLUTION), Grid::EMPTY, grid(&"1".repeat(81))] {
        assert_eq!(Solver::new().slips(&board), []);
    }
}

#[test]
fn in_a_symmetric_puzzle_a_moved_or_dropped_clue_is_among_the_first_three() {
    let (solver, mut copies, mut found) = (Solver::new(), 0, 0);
    for symmetry in Symmetry::all().filter(|&it| it != Symmetry::None) {
        let recipe = Recipe::new(16).with_symmetry(symmetry);
        for made in solver.generate(&recipe, 0..3).unwrap() {
            let original = made.unwrap().puzzle;
            for (cell, digit) in original.digits().step_by(3) {
                let dropped = with(original, cell, None);
                let blanks = [1, 9].into_iter().filter_map(|step| Cell::new(cell.index() + step));
                let blanks = blanks.filter(|&it| original.get(it).is_none());
                for copy in blanks.map(|it| with(dropped, it, digit)).chain([dropped]) {
                    let slips = solver.slips(&copy);
                    copies += usize::from(solver.count(&copy, 2) != 1);
                    found +=
                        slips.iter().take(3).filter(|it| it.originals.contains(&original)).count();
                }
            }
        }
    }
    assert!(copies > 300 && found * 100 >= copies * 95, "{found} of {copies}");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_slip_leads_to_one_solution(board in any_board()) {
        let slips = Solver::new().slips(&board);
        prop_assert!(slips.is_sorted_by_key(|slip| !slip.is_likely));
        for (slip, original) in slips.iter().flat_map(|it| it.originals.iter().map(move |original| (it, original))) {
            prop_assert_eq!(ninefold::count(original, 2), 1);
            let changed: CellSet = Cell::all().filter(|&it| board.get(it) != original.get(it)).collect();
            prop_assert_eq!(slip.cells, changed);
        }
        // Each fix undoes a changed, dropped or added clue.
        prop_assert!(!slips.is_empty() || Solver::new().diagnose(&board, 2).fixes().is_empty());
    }
}
