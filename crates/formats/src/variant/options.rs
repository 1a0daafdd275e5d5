//! What the user says about puzzles that do not say it themselves.

use std::str::FromStr;

use derive_more::Display;
use ninefold::variant::rules::{
    AntiKing, AntiKnight, Diagonal, Disjoint, Negative, Relation, Windoku,
};
use ninefold::variant::{Malformed, Rule, Shape, Variant};

use super::VariantBoard;
use super::error::{Cause, Fault, ParseError, clipped};
use crate::Board;

/// The size and boxes of bare grids, and rules to add to every puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The side of bare grids.
    pub size: Option<usize>,
    /// The rows and columns of their boxes, which also give the size.
    pub boxes: Option<(usize, usize)>,
    /// Rules that hold besides a puzzle's own.
    pub rules: Vec<GlobalRule>,
}

impl Options {
    /// Whether they make a classic puzzle into something else.
    #[inline]
    pub(crate) fn change_classic(&self) -> bool {
        !self.rules.is_empty() || matches!(self.boxes, Some((1, 9) | (9, 1)))
    }

    /// A classic puzzle with these boxes and rules.
    pub(crate) fn apply(&self, board: Board) -> Result<VariantBoard, ParseError> {
        let apply = || {
            let shape = if self.side() == Some(9) { self.shape(9)? } else { Shape::new(9)? };
            let (mut puzzle, clues) = (Variant::new(shape), board.clues());
            ninefold::Cell::all()
                .try_for_each(|cell| puzzle.restrict(cell.into(), clues[cell].into()))?;
            self.rules.iter().try_for_each(|rule| rule.add_to(&mut puzzle))?;
            Ok(puzzle.into())
        };
        apply().map_err(|cause| Fault("", cause).within(""))
    }

    pub(super) fn side(&self) -> Option<usize> {
        self.size.or(self.boxes.map(|(rows, columns)| rows.saturating_mul(columns)))
    }

    /// The shape of a bare grid of this side.
    pub(super) fn shape(&self, side: usize) -> Result<Shape, Cause> {
        match self.boxes {
            None => Ok(Shape::new(side)?),
            Some((rows, columns)) if rows.saturating_mul(columns) == side => {
                Ok(Shape::with_boxes(rows, columns)?)
            }
            Some((rows, columns)) => Err(Cause::Boxes(rows, columns, side)),
        }
    }
}

/// A rule that needs no cells, so that a name states it. It displays and parses as that name, such
/// as `anti-knight`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[display(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GlobalRule {
    /// No digit repeats on either diagonal.
    Diagonal,
    /// No digit repeats in a window.
    Windoku,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// Side neighbours do not differ by 1.
    NonConsecutive,
    /// Cells at the same place in their boxes differ.
    Disjoint,
}

impl GlobalRule {
    /// Every one.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        use GlobalRule::*;
        [Diagonal, Windoku, AntiKnight, AntiKing, NonConsecutive, Disjoint].into_iter()
    }

    /// Adds it to a puzzle, unless the puzzle has it.
    pub fn add_to(self, puzzle: &mut Variant) -> Result<(), Malformed> {
        for rule in self.rules() {
            if !puzzle.rules().contains(&rule) {
                puzzle.add(rule)?;
            }
        }
        Ok(())
    }

    pub(super) fn rules(self) -> Vec<Rule> {
        match self {
            Self::Diagonal => vec![Diagonal::Falling.into(), Diagonal::Rising.into()],
            Self::Windoku => vec![Windoku.into()],
            Self::AntiKnight => vec![AntiKnight.into()],
            Self::AntiKing => vec![AntiKing.into()],
            Self::NonConsecutive => {
                vec![Negative { relation: Relation::Difference(1), except: Vec::new() }.into()]
            }
            Self::Disjoint => vec![Disjoint.into()],
        }
    }
}

/// A name is not that of a [`GlobalRule`]. The message lists those that are.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{:?} is not a global rule; expected one of {}",
    .0,
    GlobalRule::all().map(|rule| rule.to_string()).collect::<Vec<_>>().join(", ")
)]
pub struct ParseRuleError(String);

/// Case, hyphens, underscores and spaces are free.
impl FromStr for GlobalRule {
    type Err = ParseRuleError;

    fn from_str(name: &str) -> Result<Self, ParseRuleError> {
        let letters = |name: &str| name.replace(['-', '_', ' '], "").to_lowercase();
        let rule = Self::all().find(|rule| letters(&rule.to_string()) == letters(name));
        rule.ok_or_else(|| ParseRuleError(clipped(name)))
    }
}
