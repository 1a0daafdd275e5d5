//! The two interview problems, with the arguments that LeetCode gives them in C.

use std::ffi::{c_char, c_int};

use ninefold::BoardError;

use crate::{
    NINEFOLD_ERROR_INVALID, NINEFOLD_OK, NINEFOLD_UNSOLVABLE, NinefoldStatus,
    boundary::{Checked, guarded, input, output},
};

/// Fills in a board of nine rows, each nine characters with '.' or '0' for a blank.
///
/// It returns `NINEFOLD_OK` if there is any solution; of several, the board gets the least in
/// reading order. On `NINEFOLD_UNSOLVABLE` or an error the board is left untouched.
///
/// # Safety
///
/// `board` and `row_lengths` have `rows` elements each, and every row is as long as stated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solve_sudoku(
    board: *const *mut c_char,
    rows: c_int,
    row_lengths: *const c_int,
) -> NinefoldStatus {
    guarded(|| {
        // SAFETY: the caller vouches for the board.
        let mut cells = unsafe { read(board, rows, row_lengths) }?;
        ninefold::solve_sudoku(&mut cells).map_err(status_of)?;
        for (index, cells) in cells.iter().enumerate() {
            // SAFETY: `read` found nine rows of nine, and each is borrowed alone.
            let row = unsafe { output(*board.add(index), 9) }?;
            row.write_copy_of_slice(&cells.map(|cell| cell as c_char));
        }
        Ok(NINEFOLD_OK)
    })
}

/// Sets `*valid` to whether no row, column or box of the board holds a digit twice. The board is as
/// for `ninefold_solve_sudoku`, and is not changed.
///
/// # Safety
///
/// As for `ninefold_solve_sudoku`, and `valid` points to one `bool`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_is_valid_sudoku(
    board: *const *mut c_char,
    rows: c_int,
    row_lengths: *const c_int,
    valid: *mut bool,
) -> NinefoldStatus {
    guarded(|| {
        // SAFETY: the caller vouches for the board and the result.
        let (cells, valid) = unsafe { (read(board, rows, row_lengths)?, output(valid, 1)?) };
        valid[0].write(ninefold::is_valid_sudoku(&cells).map_err(status_of)?);
        Ok(NINEFOLD_OK)
    })
}

/// # Safety
///
/// As for [`ninefold_solve_sudoku`], but any pointer may be null.
unsafe fn read(
    board: *const *mut c_char,
    rows: c_int,
    row_lengths: *const c_int,
) -> Checked<[[char; 9]; 9]> {
    // SAFETY: the lengths are read only if the caller says that there are nine.
    if rows != 9 || unsafe { input(row_lengths, 9) }? != [9; 9] {
        return Err(NINEFOLD_ERROR_INVALID);
    }
    let mut cells = [['.'; 9]; 9];
    // SAFETY: the caller says that there are nine rows.
    for (cells, &row) in cells.iter_mut().zip(unsafe { input(board, 9) }?) {
        // SAFETY: the caller says that the row has nine characters.
        let row = unsafe { input(row.cast::<u8>(), 9) }?;
        *cells = std::array::from_fn(|column| row[column].into());
    }
    Ok(cells)
}

fn status_of(error: BoardError) -> NinefoldStatus {
    match error {
        BoardError::Conflict(_) | BoardError::Unsolvable => NINEFOLD_UNSOLVABLE,
        _ => NINEFOLD_ERROR_INVALID,
    }
}
