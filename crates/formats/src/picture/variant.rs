//! Pictures of puzzles of any size and rules.

use ninefold::variant::{Coord, Digits, Rule, Shape, Solution, rules::Cage};
use serde_json::{Value, json};

use super::{Content, Decoration, Picture};
use crate::variant::{VariantBoard, describe_rule};

/// How far a cage's outline lies inside its cells.
const CAGE_INSET: f64 = 0.09;

/// The regions, the clues and the cages. Every other rule is listed, and so is a cage that an outline
/// would not make clear: one with no sum, in several pieces, or overlapping another.
impl From<&VariantBoard> for Picture {
    fn from(board: &VariantBoard) -> Self {
        let (puzzle, shape) = (&board.variant, board.variant.shape());
        let region = |cell| shape.region_of(cell).unwrap_or(shape.side());
        let mut picture = Self::new(&shape.cells().map(region).collect::<Vec<_>>());
        picture.symbols = (1..=shape.side() as u8).map(|it| board.alphabet.symbol(it)).collect();
        for (square, &digits) in picture.squares.iter_mut().zip(puzzle.allowed()) {
            if digits.len() < shape.side() {
                square.content = digits.single().map_or_else(|| marks(digits), Content::Given);
            }
        }
        let mut caged = Vec::new();
        for rule in puzzle.rules() {
            match *rule {
                Rule::Cage(Cage { ref cells, sum: Some(sum) })
                    if is_connected(shape, cells) && !cells.iter().any(|it| caged.contains(it)) =>
                {
                    caged.extend_from_slice(cells);
                    let mut cells: Vec<_> = cells.iter().map(|&cell| shape.index(cell)).collect();
                    cells.sort_unstable();
                    picture.decorations.push(Decoration::Cage { cells, sum });
                }
                _ => picture.rules.push(describe_rule(rule, shape, board.alphabet)),
            }
        }
        picture
    }
}

impl Picture {
    /// Fills in a solution wherever there is no given.
    #[must_use]
    pub fn with_solution(self, solution: &Solution) -> Self {
        self.with_candidates(solution.digits().iter().copied().map(Digits::only))
    }

    /// Writes in the digits that each cell can hold, wherever there is no given. One alone is an entry.
    #[must_use]
    pub fn with_candidates(mut self, candidates: impl IntoIterator<Item = Digits>) -> Self {
        for (square, digits) in self.squares.iter_mut().zip(candidates) {
            if !matches!(square.content, Content::Given(_)) {
                square.content = digits.single().map_or_else(|| marks(digits), Content::Entry);
            }
        }
        self
    }

    pub(super) fn cage_to_json(&self, cells: &[usize], sum: u16) -> Value {
        let sides = |&cell: &usize| {
            self.outline(cells, cell).into_iter().map(move |it| it.map(|it| self.point(cell, it)))
        };
        let outline: Vec<_> = cells.iter().flat_map(sides).collect();
        let at = self.point(cells[0], [CAGE_INSET; 2]);
        json!({ "kind": "cage", "sum": sum, "at": at, "outline": outline })
    }

    /// The part of a cage's outline that runs through one of its cells, measured from that cell's corner.
    fn outline(&self, cage: &[usize], cell: usize) -> Vec<[[f64; 2]; 2]> {
        let has = |[right, down]: [i8; 2]| {
            let step =
                |at: usize, by: i8| at.checked_add_signed(by.into()).filter(|&it| it < self.side);
            let to = step(cell % self.side, right).zip(step(cell / self.side, down));
            to.is_some_and(|(x, y)| cage.contains(&(y * self.side + x)))
        };
        let end = |out: [i8; 2], along: [i8; 2]| {
            // The outline turns inwards before the cell's edge, goes straight on, or turns outwards past it.
            let reach = match (has(along), has([out[0] + along[0], out[1] + along[1]])) {
                (false, _) => 0.5 - CAGE_INSET,
                (true, false) => 0.5,
                (true, true) => 0.5 + CAGE_INSET,
            };
            [0, 1].map(|it| {
                0.5 + f64::from(out[it]) * (0.5 - CAGE_INSET) + f64::from(along[it]) * reach
            })
        };
        let open = [[0, -1], [1, 0], [0, 1], [-1, 0]].into_iter().filter(|&out| !has(out));
        open.map(|[x, y]| [end([x, y], [y, -x]), end([x, y], [-y, x])]).collect()
    }
}

fn marks(digits: Digits) -> Content {
    Content::Marks(digits.iter().map(|digit| (digit, None)).collect())
}

fn is_connected(shape: &Shape, cells: &[Coord]) -> bool {
    let (mut reached, mut next) = (vec![cells[0]], 0);
    while let Some(&from) = reached.get(next) {
        for cell in [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|it| shape.step(from, it)) {
            reached.extend(cell.filter(|it| cells.contains(it) && !reached.contains(it)));
        }
        next += 1;
    }
    reached.len() == cells.len()
}
