//! What the user says about puzzles that do not say it themselves.

use ninefold::variant::{GlobalRule, Shape, Variant};

use super::VariantBoard;
use super::error::{Cause, Fault, ParseError};
use crate::Board;

/// The size and boxes of bare grids, and rules to add to every puzzle: the command's `--size`,
/// `--boxes` and `--rules`.
///
/// ```
/// use ninefold::variant::GlobalRule;
/// use ninefold_formats::variant::{Options, parse_with};
///
/// let mut options = Options::default();
/// options.rules.push(GlobalRule::AntiKing);
/// assert_eq!(parse_with(".1....2..3....3.", &options)?.variant.rules().len(), 1);
/// # Ok::<(), ninefold_formats::variant::ParseError>(())
/// ```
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

    pub(crate) fn side(&self) -> Option<usize> {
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
