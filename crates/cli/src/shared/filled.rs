//! A solution of either kind of puzzle, in each form that `solve` and `count --list` write.

use ninefold::{
    Grid,
    variant::{Shape, Solution, Variant},
};
use ninefold_formats::{
    Board,
    picture::Picture,
    variant::{VariantBoard, VariantFormat},
};

use crate::runner::{JsonObject, ascii};

#[derive(Clone, Copy)]
pub enum Filled<'a> {
    Classic(&'a Grid),
    Variant(&'a VariantBoard, &'a Solution),
}

impl Filled<'_> {
    /// Adds it to a line, in the alphabet that its puzzle was read in.
    #[inline]
    pub fn write(self, out: &mut Vec<u8>) {
        match self {
            Self::Classic(grid) => out.extend_from_slice(&grid.to_ascii()),
            Self::Variant(board, solution) => out.extend(board.alphabet.solution(solution).bytes()),
        }
    }

    /// Passes on the same as a field, which is empty if there is no solution.
    #[inline]
    pub fn field<T>(solution: Option<Self>, write: impl FnOnce(&str) -> T) -> T {
        match solution {
            None => write(""),
            Some(Self::Classic(grid)) => write(ascii(&grid.to_ascii())),
            Some(Self::Variant(board, solution)) => write(&board.alphabet.solution(solution)),
        }
    }

    /// Adds the member `solution`.
    #[inline]
    pub fn json(solution: Option<Self>, object: &mut JsonObject) {
        match solution {
            None => object.solution(None),
            Some(Self::Classic(&grid)) => object.solution(Some(grid)),
            Some(Self::Variant(board, it)) => object.variant_solution(board, it),
        }
    }

    pub fn drawn_on(self, puzzle: Picture) -> Picture {
        match self {
            Self::Classic(grid) => puzzle.with_entries(grid),
            Self::Variant(_, solution) => puzzle.with_solution(solution),
        }
    }

    pub fn board(solution: Option<Self>) -> Result<Board, &'static str> {
        match solution.ok_or("unsolvable")? {
            Self::Classic(&grid) => Ok(grid.into()),
            Self::Variant(..) => Err("invalid"),
        }
    }

    /// The puzzle with every cell given. A bare grid has room for the digits alone.
    pub fn variant(
        solution: Option<Self>,
        form: VariantFormat,
    ) -> Result<VariantBoard, &'static str> {
        Ok(match solution.ok_or("unsolvable")? {
            Self::Classic(&grid) => Board::from(grid).into(),
            Self::Variant(board, solution) => {
                let mut board = board.clone();
                if form == VariantFormat::Grid {
                    board.variant =
                        Variant::new(Shape::new(solution.side()).expect("it is a side"));
                }
                board.with_solution(solution)
            }
        })
    }
}
