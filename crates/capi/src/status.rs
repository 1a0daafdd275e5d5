//! Status codes. They are plain integers, as C may pass back any value and later versions may add
//! to them.

use std::ffi::{CStr, c_char, c_int};

/// What a call found (zero or more), or why it could not be carried out (negative).
pub type NinefoldStatus = c_int;

/// Success. From solving, it means that the puzzle has exactly one solution.
pub const NINEFOLD_OK: NinefoldStatus = 0;
/// The puzzle has several solutions. `ninefold_solve` wrote the least in reading order.
pub const NINEFOLD_MULTIPLE: NinefoldStatus = 1;
/// The puzzle has no solution.
pub const NINEFOLD_UNSOLVABLE: NinefoldStatus = 2;
/// A row, column or box holds a digit twice. Solving reports this as `NINEFOLD_UNSOLVABLE`.
pub const NINEFOLD_CONFLICT: NinefoldStatus = 3;
/// The time that the option `timeout` allows ran out.
pub const NINEFOLD_UNDECIDED: NinefoldStatus = 4;
/// Some of the player's entries or marks are wrong, or an answer to verify is not right.
pub const NINEFOLD_MISTAKES: NinefoldStatus = 5;
/// The input is not a puzzle: it has the wrong shape, or a character that does not belong.
pub const NINEFOLD_ERROR_INVALID: NinefoldStatus = -1;
/// A pointer is null.
pub const NINEFOLD_ERROR_NULL: NinefoldStatus = -2;
/// A buffer has the wrong length.
pub const NINEFOLD_ERROR_LENGTH: NinefoldStatus = -3;
/// The library failed, through a bug.
pub const NINEFOLD_ERROR_INTERNAL: NinefoldStatus = -4;
/// An option is unknown, or has a value that cannot be used.
pub const NINEFOLD_ERROR_OPTION: NinefoldStatus = -5;
/// Generating ran out of time or effort.
pub const NINEFOLD_ERROR_UNFINISHED: NinefoldStatus = -6;

/// A status in English. The string is static, and never null: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_status_message(status: NinefoldStatus) -> *const c_char {
    message(status).as_ptr()
}

pub(crate) fn message(status: NinefoldStatus) -> &'static CStr {
    match status {
        NINEFOLD_OK => c"success",
        NINEFOLD_MULTIPLE => c"the puzzle has more than one solution",
        NINEFOLD_UNSOLVABLE => c"the puzzle has no solution",
        NINEFOLD_CONFLICT => c"a row, column or box holds a digit twice",
        NINEFOLD_UNDECIDED => c"the time ran out",
        NINEFOLD_MISTAKES => c"the player's work or the answer is wrong",
        NINEFOLD_ERROR_INVALID => c"the input is not a puzzle",
        NINEFOLD_ERROR_NULL => c"a pointer is null",
        NINEFOLD_ERROR_LENGTH => c"a buffer has the wrong length",
        NINEFOLD_ERROR_INTERNAL => c"the library failed",
        NINEFOLD_ERROR_OPTION => c"an option cannot be used",
        NINEFOLD_ERROR_UNFINISHED => c"no puzzle was found in the time or effort allowed",
        _ => c"unknown status",
    }
}
