//! Pictures of puzzles of any size and rules.

use ninefold::variant::{DigitSet, Rule, Solution, rules::Cage};

use super::{Content, Decoration, Picture};
use crate::variant::{VariantBoard, describe_rule, is_connected};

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
        picture.puzzle = Some((puzzle.clone(), board.alphabet));
        let mut caged = Vec::new();
        for rule in puzzle.rules() {
            match *rule {
                Rule::Cage(Cage { ref cells, sum: Some(sum) })
                    if is_connected(cells) && !cells.iter().any(|it| caged.contains(it)) =>
                {
                    caged.extend_from_slice(cells);
                    let mut cells: Vec<_> = cells.iter().map(|&cell| shape.index(cell)).collect();
                    cells.sort_unstable();
                    picture.decorations.push(Decoration::Cage { cells, sum });
                }
                _ => picture.listed_rules.push(describe_rule(rule, shape, board.alphabet)),
            }
        }
        picture
    }
}

impl Picture {
    /// Fills in a solution wherever there is no given.
    #[must_use]
    pub fn with_solution(self, solution: &Solution) -> Self {
        self.with_candidates(solution.digits().iter().copied().map(DigitSet::only))
    }

    /// Writes in the digits that each cell can hold, wherever there is no given. One alone is an entry.
    #[must_use]
    pub fn with_candidates(mut self, candidates: impl IntoIterator<Item = DigitSet>) -> Self {
        for (square, digits) in self.squares.iter_mut().zip(candidates) {
            if !matches!(square.content, Content::Given(_)) {
                square.content = digits.single().map_or_else(|| marks(digits), Content::Entry);
            }
        }
        self
    }
}

fn marks(digits: DigitSet) -> Content {
    Content::Marks(digits.iter().map(|digit| (digit, None)).collect())
}
