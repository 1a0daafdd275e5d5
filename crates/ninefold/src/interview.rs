//! The two interview problems, LeetCode 37 and 36, on their 9×9 board of characters.

use crate::{Cell, Clash, Digit, Grid, Solver};

/// Why [`solve_sudoku`] or [`is_valid_sudoku`] turned a board down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are not nine rows.
    #[error("expected 9 rows, found {found}")]
    RowCount {
        /// The number of rows there are.
        found: usize,
    },
    /// A row does not have nine cells.
    #[error("expected 9 cells in row {}, found {found}", row + 1)]
    RowLength {
        /// The row, counting from 0.
        row: usize,
        /// The number of cells that it has.
        found: usize,
    },
    /// A character is neither a digit nor a blank.
    #[error("{cell} is {found:?}; expected '1' to '9', or '.' for a blank")]
    Character {
        /// Where it is.
        cell: Cell,
        /// The character.
        found: char,
    },
    /// A row, column or box holds a digit twice. This is the first such clash.
    #[error("the board has no solution: {} has more than one {}", .0.house, .0.digit)]
    Conflict(Clash),
    /// No digits clash, and yet the board cannot be completed.
    #[error("the board has no solution")]
    Unsolvable,
}

/// Fills in a 9×9 board of `'1'` to `'9'`, with `'.'` (or `'0'`) for a blank.
///
/// The board may be a `Vec<Vec<char>>` or a `[[char; 9]; 9]`. Of several solutions it gets the
/// least in reading order, the one that backtracking finds. On an error it is left untouched.
///
/// ```
/// let rows = [
///     "53..7....", "6..195...", ".98....6.", "8...6...3", "4..8.3..1", "7...2...6", ".6....28.",
///     "...419..5", "....8..79",
/// ];
/// let mut board: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
/// ninefold::solve_sudoku(&mut board)?;
/// assert_eq!(board[0], ['5', '3', '4', '6', '7', '8', '9', '1', '2']);
/// # Ok::<(), ninefold::BoardError>(())
/// ```
pub fn solve_sudoku<Row>(board: &mut [Row]) -> Result<(), BoardError>
where
    Row: AsRef<[char]> + AsMut<[char]>,
{
    let puzzle = read(board)?;
    let Some(solution) = Solver::new().solve(&puzzle).solution() else {
        let clash = puzzle.clashes().first().copied();
        return Err(clash.map_or(BoardError::Unsolvable, BoardError::Conflict));
    };
    for (cell, digit) in solution.digits() {
        board[cell.row()].as_mut()[cell.column()] = digit.into();
    }
    Ok(())
}

/// Whether no row, column or box of a 9×9 board holds a digit twice.
///
/// As in the interview problem, a valid board need not have a solution. The only errors are a
/// wrong shape and a wrong character.
///
/// ```
/// let mut board = [['.'; 9]; 9];
/// board[0][0] = '8';
/// assert!(ninefold::is_valid_sudoku(&board)?);
/// board[2][2] = '8';
/// assert!(!ninefold::is_valid_sudoku(&board)?);
/// # Ok::<(), ninefold::BoardError>(())
/// ```
pub fn is_valid_sudoku<Row: AsRef<[char]>>(board: &[Row]) -> Result<bool, BoardError> {
    Ok(!read(board)?.has_clash())
}

fn read(board: &[impl AsRef<[char]>]) -> Result<Grid, BoardError> {
    if board.len() != 9 {
        return Err(BoardError::RowCount { found: board.len() });
    }
    if let Some(row) = board.iter().position(|row| row.as_ref().len() != 9) {
        return Err(BoardError::RowLength { row, found: board[row].as_ref().len() });
    }
    let mut grid = Grid::EMPTY;
    for (cell, &found) in Cell::all().zip(board.iter().flat_map(AsRef::as_ref)) {
        if !matches!(found, '.' | '0'..='9') {
            return Err(BoardError::Character { cell, found });
        }
        grid.set(cell, Digit::from_char(found));
    }
    Ok(grid)
}
