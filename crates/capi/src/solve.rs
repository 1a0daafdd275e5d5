//! The calls on puzzles written as text.

use std::{ffi::c_char, mem::MaybeUninit, num::NonZero, thread};

use ninefold::{Grid, Outcome, Solver};
use ninefold_formats::{Board, read_one};

use crate::{
    NINEFOLD_CELLS, NINEFOLD_CONFLICT, NINEFOLD_ERROR_INVALID, NINEFOLD_ERROR_LENGTH,
    NINEFOLD_MULTIPLE, NINEFOLD_OK, NINEFOLD_UNSOLVABLE, NinefoldStatus,
    boundary::{Checked, check, guarded, output, text},
};

/// Puzzles that a thread is given at a time. This bounds the memory that a batch needs.
const BLOCK: usize = 1 << 15;

/// Solves a classic puzzle, and finds out whether the solution is the only one.
///
/// The puzzle is UTF-8 text in any form that ninefold reads, such as 81 characters with '.' or '0'
/// for a blank, or nine rows. It ends after `puzzle_len` bytes or at a NUL, whichever comes first.
///
/// On `NINEFOLD_OK` and `NINEFOLD_MULTIPLE` it writes 81 digits to `solution`, and then a NUL if
/// `solution_len` is more than 81. On `NINEFOLD_UNSOLVABLE` or an error it writes nothing.
///
/// # Safety
///
/// Each buffer is as long as stated. They may be the same buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solve(
    puzzle: *const c_char,
    puzzle_len: usize,
    solution: *mut c_char,
    solution_len: usize,
) -> NinefoldStatus {
    guarded(|| {
        check(solution, solution_len)?;
        if solution_len < NINEFOLD_CELLS {
            return Err(NINEFOLD_ERROR_LENGTH);
        }
        // SAFETY: the caller vouches for the buffer.
        let outcome = ninefold::solve(&unsafe { read(puzzle, puzzle_len) }?.clues());
        if let Some(grid) = outcome.solution() {
            // SAFETY: the caller vouches for the buffer, and the puzzle is no longer borrowed.
            let solution = unsafe { output(solution.cast::<u8>(), solution_len) }?;
            for (slot, byte) in solution.iter_mut().zip(grid.to_ascii().into_iter().chain([0])) {
                slot.write(byte);
            }
        }
        Ok(status_of(&outcome))
    })
}

/// Solves `count` puzzles, several times as fast as one by one.
///
/// `puzzles` holds them end to end, 81 characters each, with '.' or '0' for a blank and nothing
/// between them. `solutions` is filled in the same way, with no NUL. So `puzzles_len` must be
/// 81 times `count`, and `solutions_len` at least that.
///
/// Each of the `count` elements of `statuses` becomes `NINEFOLD_OK`, `NINEFOLD_MULTIPLE`,
/// `NINEFOLD_UNSOLVABLE` or `NINEFOLD_ERROR_INVALID`. For the last two, the puzzle itself takes the
/// place of its solution. The call returns `NINEFOLD_OK` whatever the puzzles turn out to be.
///
/// `threads` is the most threads to use, or 0 for one on each core.
///
/// # Safety
///
/// Each buffer is as long as stated, and may be null if `count` is 0. `solutions` may be the same
/// buffer as `puzzles`; otherwise none overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solve_many(
    puzzles: *const c_char,
    puzzles_len: usize,
    solutions: *mut c_char,
    solutions_len: usize,
    statuses: *mut NinefoldStatus,
    count: usize,
    threads: usize,
) -> NinefoldStatus {
    guarded(|| {
        if count.checked_mul(NINEFOLD_CELLS) != Some(puzzles_len) || solutions_len < puzzles_len {
            return Err(NINEFOLD_ERROR_LENGTH);
        }
        if count == 0 {
            return Ok(NINEFOLD_OK);
        }
        check(puzzles, puzzles_len)?;
        check(solutions, solutions_len)?;
        // SAFETY: the caller vouches for the buffers. `copy_from` lets them be the same, and
        // initialises all that the slice covers.
        let (lines, statuses) = unsafe {
            let statuses = output(statuses, count)?;
            solutions.copy_from(puzzles, puzzles_len);
            (output(solutions.cast::<Line>(), count)?.assume_init_mut(), statuses)
        };
        let solver = solver(threads);
        let block = BLOCK * solver.threads();
        for (lines, statuses) in lines.chunks_mut(block).zip(statuses.chunks_mut(block)) {
            solve_in_place(&solver, lines, statuses);
        }
        Ok(NINEFOLD_OK)
    })
}

/// Sets `*count` to the number of solutions, or to `limit` if there are that many or more. The time
/// that it takes grows with the result. The puzzle is read as by `ninefold_solve`.
///
/// # Safety
///
/// `puzzle` is as long as stated, and `count` points to one integer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_count(
    puzzle: *const c_char,
    puzzle_len: usize,
    limit: u64,
    count: *mut u64,
) -> NinefoldStatus {
    guarded(|| {
        // SAFETY: the caller vouches for both.
        let (board, count) = unsafe { (read(puzzle, puzzle_len)?, output(count, 1)?) };
        count[0].write(ninefold::count(&board.clues(), limit));
        Ok(NINEFOLD_OK)
    })
}

/// Returns `NINEFOLD_CONFLICT` if a row, column or box holds a digit twice, and `NINEFOLD_OK` if
/// none does. A valid puzzle need not have a solution. It is read as by `ninefold_solve`.
///
/// # Safety
///
/// `puzzle` is as long as stated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_validate(
    puzzle: *const c_char,
    puzzle_len: usize,
) -> NinefoldStatus {
    guarded(|| {
        // SAFETY: the caller vouches for the buffer.
        let givens = unsafe { read(puzzle, puzzle_len) }?.givens();
        Ok(if givens.has_clash() { NINEFOLD_CONFLICT } else { NINEFOLD_OK })
    })
}

type Line = [u8; NINEFOLD_CELLS];

/// # Safety
///
/// `puzzle` is null, or can be read up to its NUL or for `len` bytes.
unsafe fn read(puzzle: *const c_char, len: usize) -> Checked<Board> {
    // SAFETY: the caller vouches for the text.
    let bytes = unsafe { text(puzzle, len) }?;
    if let Some(grid) = Grid::from_ascii(bytes) {
        return Ok(grid.into());
    }
    read_one(&String::from_utf8_lossy(bytes)).map_err(|_| NINEFOLD_ERROR_INVALID)
}

fn solver(threads: usize) -> Solver {
    if threads == 1 {
        return Solver::new();
    }
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    Solver::new().with_threads(if threads == 0 { cores } else { threads.min(cores) })
}

fn solve_in_place(
    solver: &Solver,
    lines: &mut [Line],
    statuses: &mut [MaybeUninit<NinefoldStatus>],
) {
    statuses.fill(MaybeUninit::new(NINEFOLD_ERROR_INVALID));
    let readable = |(index, line): (usize, &Line)| Some((index, Grid::from_ascii(line)?));
    let (indexes, grids): (Vec<_>, Vec<_>) = lines.iter().enumerate().filter_map(readable).unzip();
    for (index, outcome) in indexes.into_iter().zip(solver.solve_many(&grids)) {
        statuses[index].write(status_of(&outcome));
        if let Some(solution) = outcome.solution() {
            lines[index] = solution.to_ascii();
        }
    }
}

fn status_of(outcome: &Outcome) -> NinefoldStatus {
    match outcome {
        Outcome::Unique(_) => NINEFOLD_OK,
        Outcome::Multiple(_) => NINEFOLD_MULTIPLE,
        Outcome::Unsolvable => NINEFOLD_UNSOLVABLE,
    }
}
