//! The calls whose results are JSON. Each is a job of `ninefold_formats`.

use std::{
    ffi::{CStr, c_char},
    hash::{BuildHasher, RandomState},
    sync::LazyLock,
    time::Instant,
};

use ninefold_formats::jobs::{self, Error, ErrorKind, Host, Job, Reply, Request};

use crate::{
    NINEFOLD_CONFLICT, NINEFOLD_ERROR_INVALID, NINEFOLD_ERROR_NULL, NINEFOLD_ERROR_OPTION,
    NINEFOLD_ERROR_UNFINISHED, NINEFOLD_MISTAKES, NINEFOLD_MULTIPLE, NINEFOLD_OK,
    NINEFOLD_UNDECIDED, NINEFOLD_UNSOLVABLE, NinefoldBuffer, NinefoldStatus,
    boundary::{Checked, caught, text},
    status::message,
};

/// Solves a puzzle of any size and with any rules, and writes what `ninefold solve --format json` does.
///
/// Every `_json` function works in this way. The puzzle is UTF-8 text in any form that ninefold reads.
/// It ends after `puzzle_len` bytes or at a NUL, whichever comes first. `options` is null, or a JSON
/// object that ends in a NUL, such as `{"timeout": 0.5}`. Its names are those of the command's flags.
///
/// The status follows the result's own: `NINEFOLD_MULTIPLE`, `NINEFOLD_UNSOLVABLE`, `NINEFOLD_CONFLICT`,
/// `NINEFOLD_MISTAKES`, `NINEFOLD_UNDECIDED`, or else `NINEFOLD_OK`. With a negative status the buffer
/// holds a message that names the cause.
///
/// Each one but `ninefold_picture_json` has the option `timeout`, in seconds. Each that takes a puzzle
/// has `size`, `boxes`, `rules`, `input_format` and `column`.
///
/// # Safety
///
/// `puzzle` is as long as stated. `json` is as `NinefoldBuffer` describes, and no other thread is
/// using it. The puzzle and the options may lie in its text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solve_json(
    puzzle: *const c_char,
    puzzle_len: usize,
    options: *const c_char,
    json: *mut NinefoldBuffer,
) -> NinefoldStatus {
    // SAFETY: the caller vouches for the arguments.
    unsafe { run(jobs::solve, puzzle, puzzle_len, options, json) }
}

/// Counts the solutions of a puzzle of any kind, up to the option `limit` or a million.
///
/// # Safety
///
/// As for `ninefold_solve_json`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_count_json(
    puzzle: *const c_char,
    puzzle_len: usize,
    options: *const c_char,
    json: *mut NinefoldBuffer,
) -> NinefoldStatus {
    // SAFETY: the caller vouches for the arguments.
    unsafe { run(jobs::count, puzzle, puzzle_len, options, json) }
}

/// Lists the digits that each cell holds in some solution, for a puzzle of any kind.
///
/// # Safety
///
/// As for `ninefold_solve_json`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_candidates_json(
    puzzle: *const c_char,
    puzzle_len: usize,
    options: *const c_char,
    json: *mut NinefoldBuffer,
) -> NinefoldStatus {
    // SAFETY: the caller vouches for the arguments.
    unsafe { run(jobs::candidates, puzzle, puzzle_len, options, json) }
}

/// Finds what is wrong with a puzzle of any kind, and with a player's work on a classic one.
///
/// Options: `entries`, `marks`, `marking`, `limit` and `view`.
///
/// # Safety
///
/// As for `ninefold_solve_json`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_check_json(
    puzzle: *const c_char,
    puzzle_len: usize,
    options: *const c_char,
    json: *mut NinefoldBuffer,
) -> NinefoldStatus {
    // SAFETY: the caller vouches for the arguments.
    unsafe { run(jobs::check, puzzle, puzzle_len, options, json) }
}

/// Judges the option `answer`, for a puzzle of any kind. That is text, or an array of cells or rows.
///
/// The status is `NINEFOLD_MISTAKES` if the answer is wrong, missing or unreadable.
///
/// # Safety
///
/// As for `ninefold_solve_json`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_verify_json(
    puzzle: *const c_char,
    puzzle_len: usize,
    options: *const c_char,
    json: *mut NinefoldBuffer,
) -> NinefoldStatus {
    // SAFETY: the caller vouches for the arguments.
    unsafe { run(jobs::verify, puzzle, puzzle_len, options, json) }
}

/// Gives the steps to the next digit of a classic puzzle, or the player's mistakes.
///
/// Options: `entries`, `marks`, `marking`, `techniques`, `show`, `all`, `only` and `view`.
///
/// # Safety
///
/// As for `ninefold_solve_json`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_hint_json(
    puzzle: *const c_char,
    puzzle_len: usize,
    options: *const c_char,
    json: *mut NinefoldBuffer,
) -> NinefoldStatus {
    // SAFETY: the caller vouches for the arguments.
    unsafe { run(jobs::hint, puzzle, puzzle_len, options, json) }
}

/// Gives every step to the solution of a classic puzzle.
///
/// Options: `entries`, `marks`, `marking`, `techniques`, `resume`, `unfold`, `compact` and `view`.
///
/// # Safety
///
/// As for `ninefold_solve_json`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_explain_json(
    puzzle: *const c_char,
    puzzle_len: usize,
    options: *const c_char,
    json: *mut NinefoldBuffer,
) -> NinefoldStatus {
    // SAFETY: the caller vouches for the arguments.
    unsafe { run(jobs::explain, puzzle, puzzle_len, options, json) }
}

/// Rates a classic puzzle on the Sudoku Explainer scale. The option `up_to` bounds the rating.
///
/// # Safety
///
/// As for `ninefold_solve_json`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_rate_json(
    puzzle: *const c_char,
    puzzle_len: usize,
    options: *const c_char,
    json: *mut NinefoldBuffer,
) -> NinefoldStatus {
    // SAFETY: the caller vouches for the arguments.
    unsafe { run(jobs::rate, puzzle, puzzle_len, options, json) }
}

/// Says all that a drawing of a puzzle of any kind shows: lines, digits, marks, cages and other rules.
///
/// Options: `entries`, `marks` and `marking`. It does not search, so it has no `timeout`.
///
/// # Safety
///
/// As for `ninefold_solve_json`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_picture_json(
    puzzle: *const c_char,
    puzzle_len: usize,
    options: *const c_char,
    json: *mut NinefoldBuffer,
) -> NinefoldStatus {
    // SAFETY: the caller vouches for the arguments.
    unsafe { run(jobs::picture, puzzle, puzzle_len, options, json) }
}

/// Makes puzzles, and writes an array with an object for each.
///
/// Options: `count`, `seed`, `skip`, `difficulty`, `rating`, `requires`, `position`, `clues`,
/// `symmetry`, `size`, `boxes`, `rules`, `effort` and `timeout`. Without a seed, each call gives other
/// puzzles.
///
/// # Safety
///
/// As for `ninefold_solve_json`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_generate_json(
    options: *const c_char,
    json: *mut NinefoldBuffer,
) -> NinefoldStatus {
    // SAFETY: the caller vouches for the arguments.
    unsafe { run(jobs::generate, c"".as_ptr(), 0, options, json) }
}

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

const HOST: Host =
    Host { now: || START.elapsed().as_secs_f64(), random: || RandomState::new().hash_one(()) };

/// # Safety
///
/// As for [`ninefold_solve_json`], but any pointer may be null.
unsafe fn run(
    job: Job,
    puzzle: *const c_char,
    puzzle_len: usize,
    options: *const c_char,
    json: *mut NinefoldBuffer,
) -> NinefoldStatus {
    // SAFETY: the caller vouches for the buffer.
    let Some(json) = (unsafe { json.as_mut() }) else { return NINEFOLD_ERROR_NULL };
    if let Err(status) = json.check() {
        return status;
    }
    // SAFETY: the caller vouches for the texts, which are no longer borrowed when the buffer changes.
    unsafe {
        let (status, text) = match caught(|| ask(job, puzzle, puzzle_len, options)) {
            Ok(Ok(Reply { text, status })) => {
                return json.put_result(&text).err().unwrap_or(status_of(status));
            }
            Ok(Err(error)) => (status_of_error(error.kind), error.to_string()),
            Err(status) => (status, message(status).to_string_lossy().into_owned()),
        };
        json.put_message(&text);
        status
    }
}

/// # Safety
///
/// As for [`run`].
unsafe fn ask(
    job: Job,
    puzzle: *const c_char,
    puzzle_len: usize,
    options: *const c_char,
) -> Checked<Result<Reply, Error>> {
    // SAFETY: the caller vouches for both.
    let (puzzle, options) = unsafe {
        (text(puzzle, puzzle_len)?, if options.is_null() { c"" } else { CStr::from_ptr(options) })
    };
    let utf8 = |bytes, kind, what| {
        let cause = |error| format!("{what} not UTF-8: {error}");
        str::from_utf8(bytes).map_err(|error| Error { kind, cause: cause(error), place: None })
    };
    Ok(utf8(puzzle, ErrorKind::Invalid, "the puzzle is").and_then(|puzzle| {
        let options = utf8(options.to_bytes(), ErrorKind::Option, "the options are")?;
        job(Request::new(puzzle, options, HOST)?)
    }))
}

fn status_of(word: &str) -> NinefoldStatus {
    match word {
        "multiple" => NINEFOLD_MULTIPLE,
        "unsolvable" => NINEFOLD_UNSOLVABLE,
        "conflict" => NINEFOLD_CONFLICT,
        "mistakes" => NINEFOLD_MISTAKES,
        jobs::UNDECIDED => NINEFOLD_UNDECIDED,
        _ => NINEFOLD_OK,
    }
}

fn status_of_error(kind: ErrorKind) -> NinefoldStatus {
    match kind {
        ErrorKind::Invalid => NINEFOLD_ERROR_INVALID,
        ErrorKind::Option => NINEFOLD_ERROR_OPTION,
        ErrorKind::Unfinished => NINEFOLD_ERROR_UNFINISHED,
    }
}
