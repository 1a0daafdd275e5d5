use std::{
    collections::BTreeSet,
    ops::ControlFlow::{Break, Continue},
};

use fearless_simd::Level;

use crate::variant::{DigitSet, Shape, Variant, engine::Engine};

fn empty_four() -> Variant {
    Variant::new(Shape::new(4).unwrap())
}

#[test]
fn clause_learning_can_be_cancelled_and_then_loses_no_solution() {
    let mut engine = Engine::with_turns(&empty_four(), 0, u64::MAX);
    // Once the first solution has had the clauses written, only `batsat` is at work.
    let mut found = Vec::from_iter(engine.next(&mut || Continue(())).unwrap());
    let mut cancellations = 0;
    loop {
        match engine.next(&mut || Break(())) {
            Ok(Some(solution)) => found.push(solution),
            Ok(None) => break,
            Err(_) => cancellations += 1,
        }
    }
    assert!(cancellations > 0 && engine.stats().guesses == 0);
    assert_eq!((found.len(), BTreeSet::from_iter(&found).len()), (288, 288));
}

/// Clause learning lists solutions slowly, and ever more so, as each leaves a clause behind.
#[test]
fn the_search_gets_its_turn_while_clause_learning_finds_solutions() {
    let mut engine = Engine::with_turns(&empty_four(), 1, 50);
    let solutions = std::iter::from_fn(|| engine.next(&mut || Continue(())).unwrap());
    assert_eq!(solutions.count(), 288);
    assert!(engine.stats().guesses > 100, "{:?}", engine.stats());
}

#[test]
fn a_long_count_that_never_fails_does_not_keep_its_solutions() {
    // Each 2×2 block has two digits of its own, which may stand either way round.
    let shape = Shape::with_boxes(1, 12).unwrap();
    let mut puzzle = Variant::new(shape.clone());
    for cell in shape.cells() {
        let low = ((cell.row / 2 + cell.column / 2) % 6 * 2 + 1) as u8;
        puzzle.restrict(cell, DigitSet::from_iter([low, low + 1])).unwrap();
    }
    let mut engine = Engine::new(&puzzle, Level::new());
    for _ in 0..5000 {
        assert!(engine.next(&mut || Continue(())).unwrap().is_some());
    }
    assert!(engine.remembered() < 1000, "{}", engine.remembered());
}
