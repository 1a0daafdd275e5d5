//! What a record of another size, or with more rules, holds once it is read.

use derive_more::Display;
use ninefold::{
    Candidates, Cell,
    variant::{Coord, DigitSet, Solution, Variant},
};
use serde_json::{Map, Value};

use super::Alphabet;
use crate::Board;

/// A puzzle of any size and with any rules, as a file holds it. To make one, use `From` on a
/// [`Variant`] or a [`Board`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantBoard {
    /// The puzzle itself.
    pub variant: Variant,
    /// The symbols in which to write it and its answers.
    pub alphabet: Alphabet,
    /// Its name.
    pub title: Option<String>,
    /// Its setter.
    pub author: Option<String>,
    /// Its rules in the setter's words. Solving takes no account of them.
    pub prose: Option<String>,
    /// The solution that stood beside it in a line or a row, unchecked.
    pub claimed_solution: Option<Solution>,
    /// Reasons to doubt that the puzzle which was read is the one that was meant.
    pub warnings: Vec<Warning>,
    /// The f-puzzles drawings that belong to no rule, by key, to be written back.
    pub(super) drawings: Map<String, Value>,
    pub(super) unread: Unread,
}

/// What else a puzzle came with, such as its colours, for a warning when it is rewritten. That is no
/// part of the puzzle, so any two are equal.
#[derive(Clone, Debug, Default, Eq)]
pub(super) struct Unread(pub Vec<&'static str>);

impl PartialEq for Unread {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A reason to doubt that a puzzle was read as it was meant. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[non_exhaustive]
pub enum Warning {
    /// The puzzle has a drawing of this kind, such as `line`, which belongs to no rule.
    #[display("a drawn {_0} belongs to no rule; a rule that is only in the prose is not applied")]
    Drawing(&'static str),
    /// The prose has this word, and the puzzle has no such rule.
    #[display("the prose mentions {_0:?}, but the puzzle has no such rule, so it is not applied")]
    Prose(&'static str),
    /// The cages do not say what they mean, and the prose suggests killer cages.
    #[display("the cages state no rule, and are taken for killer cages because of the prose")]
    AssumedCages,
    /// Several lines of ISS text were read as one puzzle, and each might have been its own.
    #[display(
        "this line and the next are read as one puzzle; if they are two, start each with .Shape~9x9"
    )]
    JoinedLines,
    /// The puzzle states another size or other boxes than the [`Options`](super::Options) do.
    #[display(
        "the puzzle states its own size and boxes, so those that were asked for are not used"
    )]
    OwnShape,
    /// A puzzle's row has more ISS text, which may be the same puzzle again, or another.
    #[display(
        "another column has ISS text that may be a puzzle by itself, so its rules are not added"
    )]
    UnreadItems,
}

impl VariantBoard {
    /// How it is not classic, as the end of a sentence about it.
    pub(crate) fn difference(&self) -> String {
        match (self.variant.shape().side(), self.variant.rules().first()) {
            (9, Some(rule)) => format!("has more rules ({})", rule.name()),
            (9, None) if self.has_marked_cells() => "has odd, even or other marked cells".into(),
            (9, None) => "has other regions than the usual boxes".into(),
            (side, _) => format!("has another size, {side}×{side}"),
        }
    }

    /// Whether the limits of its cells are a rule that is drawn on them, and not a Sukaku's pencil marks.
    fn has_marked_cells(&self) -> bool {
        let (puzzle, shape) = (&self.variant, self.variant.shape());
        let is_limit = |digits: &DigitSet| digits.len() < shape.side();
        let is_parity = |digits: &DigitSet| parities(shape.side()).iter().any(|it| it.1 == *digits);
        let mut limits = puzzle.limits().iter().copied().filter(is_limit).peekable();
        limits.peek().is_some() && limits.all(|it| is_parity(&it))
            || puzzle
                .givens()
                .iter()
                .any(|&(cell, _)| is_limit(&puzzle.limits()[shape.index(cell)]))
    }

    /// The same puzzle with every cell given.
    ///
    /// # Panics
    ///
    /// If the solution is of another size.
    #[must_use]
    pub fn with_solution(&self, solution: &Solution) -> Self {
        let mut solved = self.clone();
        for (cell, &limit) in self.variant.shape().cells().zip(self.variant.limits()) {
            solved.variant.clear(cell);
            for digits in [DigitSet::only(solution[cell]), limit] {
                solved
                    .variant
                    .restrict(cell, digits)
                    .expect("the solution is of the puzzle's size");
            }
        }
        solved
    }

    /// The same puzzle as an ordinary board, if it is 9×9 with the usual boxes and no further rule.
    /// Odd and even cells are a rule, and other sets of digits make a Sukaku.
    pub fn as_classic(&self) -> Option<Board> {
        let clues = self.variant.as_classic().filter(|_| !self.has_marked_cells())?;
        let givens = clues.singles();
        let plain = Candidates::from(&givens);
        let is_plain = Cell::all().all(|cell| plain[cell] == clues[cell]);
        Some(if is_plain { givens.into() } else { Board::Sukaku(clues) })
    }
}

/// A puzzle's givens and the limits on its cells, in reading order. A cell may have both.
pub(super) fn clues(puzzle: &Variant) -> Vec<(Coord, DigitSet)> {
    let (shape, mut givens) = (puzzle.shape(), puzzle.givens().into_iter().peekable());
    let mut clues = Vec::new();
    for (cell, &limit) in shape.cells().zip(puzzle.limits()) {
        clues.extend(
            givens.next_if(|it| it.0 == cell).map(|(_, digit)| (cell, DigitSet::only(digit))),
        );
        clues.extend((limit.len() < shape.side()).then_some((cell, limit)));
    }
    clues
}

/// The digits that an odd cell is limited to, and an even one.
pub(super) fn parities(side: usize) -> [(&'static str, DigitSet); 2] {
    let odd: DigitSet = (1..=side as u8).step_by(2).collect();
    [("odd", odd), ("even", DigitSet::up_to(side) - odd)]
}

impl From<Variant> for VariantBoard {
    fn from(variant: Variant) -> Self {
        Self {
            variant,
            alphabet: Alphabet::default(),
            title: None,
            author: None,
            prose: None,
            claimed_solution: None,
            warnings: Vec::new(),
            drawings: Map::new(),
            unread: Unread::default(),
        }
    }
}

/// A player's entries and marks are left behind.
impl From<Board> for VariantBoard {
    fn from(board: Board) -> Self {
        Variant::from(&board.clues()).into()
    }
}
