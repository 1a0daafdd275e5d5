//! Why a picture gives no puzzle.

/// Why a picture gives no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The bytes are not the stated number of pixels.
    #[error("the bytes are not width × height pixels of 1 to 4 bytes each")]
    Pixels,
    /// Nothing in the picture is a grid.
    #[error("no Sudoku grid was found in the picture")]
    NoGrid,
    /// There is a 9×9 grid, but it is empty or nearly so.
    #[error(
        "the grid in the picture has too few legible digits to be a puzzle; a killer's cages cannot be read"
    )]
    FewDigits,
    /// There is a grid, but not of 9×9 cells.
    #[error(
        "the grid in the picture has {rows} rows and {columns} columns; only a whole 9×9 grid can be read"
    )]
    OtherSize {
        /// How many rows were seen.
        rows: usize,
        /// How many columns were seen.
        columns: usize,
    },
}
