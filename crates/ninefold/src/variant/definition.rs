//! What every rule must say about itself.

use super::{Coord, Shape, Solution, coord::has_repeat, model::Model};

/// The meaning of a rule. Only `name` and `cells` are asked of one that has not been checked.
pub trait Definition {
    /// What players call it, in lower case.
    fn name(&self) -> &'static str;

    /// Whether it holds all over the grid, rather than being a clue drawn in one place.
    fn is_global(&self) -> bool {
        false
    }

    /// The cells that it is drawn on or points at. A global rule has none.
    fn cells(&self, _shape: &Shape) -> Vec<Coord> {
        Vec::new()
    }

    /// Why it makes no sense on this grid, as the end of a sentence about it.
    fn fault(&self, _shape: &Shape) -> Option<&'static str> {
        None
    }

    /// Whether a full grid keeps it. This reads as the rule is stated, and the engine is tested by it.
    fn holds(&self, shape: &Shape, solution: &Solution) -> bool;

    /// Says the same in the primitives that the engine works with.
    fn lower(&self, shape: &Shape, model: &mut Model);
}

/// The fault of a rule whose cells must differ, if it names one twice.
pub fn repeated_cell(cells: &[Coord]) -> Option<&'static str> {
    has_repeat(cells).then_some("names a cell twice")
}

/// The fault of a line with no two ends.
pub fn too_short(line: &[Coord]) -> Option<&'static str> {
    (line.len() < 2).then_some("needs two cells or more")
}

/// Each item with each later one.
pub fn all_pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = (T, T)> {
    items.iter().enumerate().flat_map(|(at, &a)| items[at + 1..].iter().map(move |&b| (a, b)))
}
