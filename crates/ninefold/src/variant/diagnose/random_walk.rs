//! More solutions from one, without a search.
//!
//! Exchange two cells of one column and region. Each of their rows now has a digit twice, so exchange the
//! cells of the column that has the repeat, and so on until none is left. Every house is then whole
//! again. The same goes for two columns. On a sparse grid most such cycles miss the clues, and a few
//! thousand of them take each digit to every cell, where searches would take minutes.

use super::Inquiry;
use crate::{
    Cancelled,
    generate::Random,
    variant::{Coord, Solution, Variant},
};

/// The walk ends after this many tries for each cell have brought nothing new.
const PATIENCE: usize = 16;

/// Shows solutions to `is_new`, some of them more than once, for as long as it has a use for them.
pub fn random_walk(
    inquiry: &mut Inquiry<'_>,
    puzzle: &Variant,
    mut solution: Solution,
    mut is_new: impl FnMut(&Solution) -> bool,
) -> Result<(), Cancelled> {
    let (side, mut random, mut idle) = (puzzle.shape().side(), Random::new(0), 0);
    while idle < PATIENCE * side * side {
        inquiry.check_in()?;
        for _ in 0..side * side {
            let place = [Coord::new, |column, row| Coord::new(row, column)][random.below(2)];
            let [first, second, start] = [(); 3].map(|()| random.below(side));
            let pair = |along| [place(first, along), place(second, along)];
            idle += 1;
            if let Some(next) =
                exchanged(puzzle, &solution, pair, start).filter(|_| first != second)
            {
                idle = if is_new(&next) { 0 } else { idle };
                solution = next;
            }
        }
    }
    Ok(())
}

/// The grid after one cycle, if that is a solution too. `pair` gives the cells at a place along two lines.
fn exchanged(
    puzzle: &Variant,
    solution: &Solution,
    pair: impl Fn(usize) -> [Coord; 2],
    start: usize,
) -> Option<Solution> {
    let shape = puzzle.shape();
    let takes = |to: Coord, from: Coord| puzzle.allowed()[shape.index(to)].contains(solution[from]);
    let (mut cycle, mut along) = (Vec::new(), start);
    while cycle.is_empty() || along != start {
        let [a, b] = pair(along);
        if shape.region_of(a) != shape.region_of(b) || !takes(a, b) || !takes(b, a) {
            return None;
        }
        cycle.push([a, b]);
        along = (0..shape.side()).find(|&it| solution[pair(it)[0]] == solution[b])?;
    }
    let mut next = solution.clone();
    cycle.into_iter().for_each(|cells| next.exchange(cells));
    puzzle.rules().iter().all(|rule| rule.definition().holds(shape, &next)).then_some(next)
}
