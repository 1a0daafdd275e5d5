//! Windoku, or hyper Sudoku.

use crate::variant::{Coord, Shape, Solution, definition::Definition, model::Model};

/// No digit repeats in a window. Windows are the size of the usual boxes, and lie one cell from the
/// grid's edge and from each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Windoku;

impl Windoku {
    /// The cells of each window.
    pub fn windows(shape: &Shape) -> Vec<Vec<Coord>> {
        let usual = || Shape::new(shape.side()).ok()?.boxes();
        let Some((rows, columns)) = shape.boxes().or_else(usual) else { return Vec::new() };
        let starts = |length: usize| (1..shape.side() - length).step_by(length + 1);
        let window = |top: usize, left: usize| {
            (0..shape.side())
                .map(|at| Coord::new(top + at / columns, left + at % columns))
                .collect()
        };
        starts(rows).flat_map(|top| starts(columns).map(move |left| window(top, left))).collect()
    }
}

impl Definition for Windoku {
    fn name(&self) -> &'static str {
        "windoku"
    }

    fn is_global(&self) -> bool {
        true
    }

    fn fault(&self, shape: &Shape) -> Option<&'static str> {
        Self::windows(shape).is_empty().then_some("rule has no room for a window on this grid")
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        Self::windows(shape).iter().all(|window| solution.all_differ(window))
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        let windows = Self::windows(shape);
        windows.iter().for_each(|window| model.distinct(window));
        // Where windows are square, the cells beside each band of them form a house too, as do those beside
        // each stack, and those beside neither.
        let width = windows[0].iter().filter(|cell| cell.row == 1).count();
        if width * width == shape.side() {
            let band = |line: usize| {
                if line.is_multiple_of(width + 1) { 0 } else { 1 + line / (width + 1) }
            };
            for bands in (0..width).map(|it| (0, it)).chain((1..width).map(|it| (it, 0))) {
                let is_member = |cell: &Coord| (band(cell.row), band(cell.column)) == bands;
                model.distinct(&shape.cells().filter(is_member).collect::<Vec<_>>());
            }
        }
    }
}
