/*
 * ninefold: a very fast Sudoku engine.
 *
 * Every function may be called from any number of threads at once. There is nothing to set up,
 * nothing to free but your own buffers, and no pointer is kept after a call returns.
 *
 * This file is generated. After changing the crate, run:
 *   UPDATE_HEADER=1 cargo test -p ninefold-capi
 */

#ifndef NINEFOLD_H
#define NINEFOLD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/**
 * The number of cells in a grid, and so of characters in a solution.
 */
#define NINEFOLD_CELLS 81

/**
 * What a call found (zero or more), or why it could not be carried out (negative).
 */
typedef int NinefoldStatus;

/**
 * Room for the text that a `_json` function gives: its result or, with a negative status, a message.
 * The text is UTF-8 and ends in a NUL.
 *
 * Set `resize` to `realloc`, with the rest zero, and the buffer grows as it needs to:
 *
 * ```c
 * NinefoldBuffer json = {.resize = realloc};
 * ...any number of calls...
 * free(json.text);
 * ```
 *
 * Or leave `resize` null, and set `text` and `capacity` to your own array. A result that does not
 * fit then gives `NINEFOLD_ERROR_LENGTH` and empty text, with `len` set; it needs `len + 1` bytes. A
 * message that does not fit is cut short.
 */
typedef struct NinefoldBuffer {
  /**
   * It may be null if `capacity` is 0.
   */
  char *text;
  /**
   * The bytes that `text` has room for.
   */
  size_t capacity;
  /**
   * Each call sets this to the length of its whole text, without the NUL.
   */
  size_t len;
  /**
   * Null, or a function that works as `realloc` does.
   */
  void *(*resize)(void *text, size_t capacity);
} NinefoldBuffer;

/**
 * Success. From solving, it means that the puzzle has exactly one solution.
 */
#define NINEFOLD_OK 0

/**
 * The puzzle has several solutions. `ninefold_solve` wrote the least in reading order.
 */
#define NINEFOLD_MULTIPLE 1

/**
 * The puzzle has no solution.
 */
#define NINEFOLD_UNSOLVABLE 2

/**
 * A row, column or box holds a digit twice. Solving reports this as `NINEFOLD_UNSOLVABLE`.
 */
#define NINEFOLD_CONFLICT 3

/**
 * The time that the option `timeout` allows ran out.
 */
#define NINEFOLD_UNDECIDED 4

/**
 * Some of the player's entries or marks are wrong, or an answer to verify is not right.
 */
#define NINEFOLD_MISTAKES 5

/**
 * The input is not a puzzle: it has the wrong shape, or a character that does not belong.
 */
#define NINEFOLD_ERROR_INVALID -1

/**
 * A pointer is null.
 */
#define NINEFOLD_ERROR_NULL -2

/**
 * A buffer has the wrong length.
 */
#define NINEFOLD_ERROR_LENGTH -3

/**
 * The library failed, through a bug.
 */
#define NINEFOLD_ERROR_INTERNAL -4

/**
 * An option is unknown, or has a value that cannot be used.
 */
#define NINEFOLD_ERROR_OPTION -5

/**
 * Generating ran out of time or effort.
 */
#define NINEFOLD_ERROR_UNFINISHED -6

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The library's version, such as "0.1.0". The string is static: do not free it.
 */
const char *ninefold_version(void);

/**
 * Fills in a board of nine rows, each nine characters with '.' or '0' for a blank.
 *
 * It returns `NINEFOLD_OK` if there is any solution; of several, the board gets the least in
 * reading order. On `NINEFOLD_UNSOLVABLE` or an error the board is left untouched.
 *
 * # Safety
 *
 * `board` and `row_lengths` have `rows` elements each, and every row is as long as stated.
 */
NinefoldStatus ninefold_solve_sudoku(char *const *board, int rows, const int *row_lengths);

/**
 * Sets `*valid` to whether no row, column or box of the board holds a digit twice. The board is as
 * for `ninefold_solve_sudoku`, and is not changed.
 *
 * # Safety
 *
 * As for `ninefold_solve_sudoku`, and `valid` points to one `bool`.
 */
NinefoldStatus ninefold_is_valid_sudoku(char *const *board,
                                        int rows,
                                        const int *row_lengths,
                                        bool *valid);

/**
 * Solves a puzzle of any size and with any rules, and writes what `ninefold solve --format json` does.
 *
 * Every `_json` function works in this way. The puzzle is UTF-8 text in any form that ninefold reads.
 * It ends after `puzzle_len` bytes or at a NUL, whichever comes first. `options` is null, or a JSON
 * object that ends in a NUL, such as `{"timeout": 0.5}`. Its names are those of the command's flags.
 *
 * The status follows the result's own: `NINEFOLD_MULTIPLE`, `NINEFOLD_UNSOLVABLE`, `NINEFOLD_CONFLICT`,
 * `NINEFOLD_MISTAKES`, `NINEFOLD_UNDECIDED`, or else `NINEFOLD_OK`. With a negative status the buffer
 * holds a message that names the cause.
 *
 * Each one but `ninefold_picture_json` has the option `timeout`, in seconds. Each that takes a puzzle
 * has `size`, `boxes`, `rules`, `input_format` and `column`.
 *
 * # Safety
 *
 * `puzzle` is as long as stated. `json` is as `NinefoldBuffer` describes, and no other thread is
 * using it. The puzzle and the options may lie in its text.
 */
NinefoldStatus ninefold_solve_json(const char *puzzle,
                                   size_t puzzle_len,
                                   const char *options,
                                   struct NinefoldBuffer *json);

/**
 * Counts the solutions of a puzzle of any kind, up to the option `limit` or a million.
 *
 * # Safety
 *
 * As for `ninefold_solve_json`.
 */
NinefoldStatus ninefold_count_json(const char *puzzle,
                                   size_t puzzle_len,
                                   const char *options,
                                   struct NinefoldBuffer *json);

/**
 * Lists the digits that each cell holds in some solution, for a puzzle of any kind.
 *
 * # Safety
 *
 * As for `ninefold_solve_json`.
 */
NinefoldStatus ninefold_candidates_json(const char *puzzle,
                                        size_t puzzle_len,
                                        const char *options,
                                        struct NinefoldBuffer *json);

/**
 * Finds what is wrong with a puzzle of any kind, and with a player's work on a classic one.
 *
 * Options: `entries`, `marks`, `marking`, `limit` and `view`.
 *
 * # Safety
 *
 * As for `ninefold_solve_json`.
 */
NinefoldStatus ninefold_check_json(const char *puzzle,
                                   size_t puzzle_len,
                                   const char *options,
                                   struct NinefoldBuffer *json);

/**
 * Judges the option `answer`, for a puzzle of any kind. That is text, or an array of cells or rows.
 *
 * The status is `NINEFOLD_MISTAKES` if the answer is wrong, missing or unreadable.
 *
 * # Safety
 *
 * As for `ninefold_solve_json`.
 */
NinefoldStatus ninefold_verify_json(const char *puzzle,
                                    size_t puzzle_len,
                                    const char *options,
                                    struct NinefoldBuffer *json);

/**
 * Gives the steps to the next digit of a classic puzzle, or the player's mistakes.
 *
 * Options: `entries`, `marks`, `marking`, `techniques`, `show`, `all`, `only` and `view`.
 *
 * # Safety
 *
 * As for `ninefold_solve_json`.
 */
NinefoldStatus ninefold_hint_json(const char *puzzle,
                                  size_t puzzle_len,
                                  const char *options,
                                  struct NinefoldBuffer *json);

/**
 * Gives every step to the solution of a classic puzzle.
 *
 * Options: `entries`, `marks`, `marking`, `techniques`, `resume`, `unfold`, `compact` and `view`.
 *
 * # Safety
 *
 * As for `ninefold_solve_json`.
 */
NinefoldStatus ninefold_explain_json(const char *puzzle,
                                     size_t puzzle_len,
                                     const char *options,
                                     struct NinefoldBuffer *json);

/**
 * Rates a classic puzzle on the Sudoku Explainer scale. The option `up_to` bounds the rating.
 *
 * # Safety
 *
 * As for `ninefold_solve_json`.
 */
NinefoldStatus ninefold_rate_json(const char *puzzle,
                                  size_t puzzle_len,
                                  const char *options,
                                  struct NinefoldBuffer *json);

/**
 * Says all that a drawing of a puzzle of any kind shows: lines, digits, marks, cages and other rules.
 *
 * Options: `entries`, `marks` and `marking`. It does not search, so it has no `timeout`.
 *
 * # Safety
 *
 * As for `ninefold_solve_json`.
 */
NinefoldStatus ninefold_picture_json(const char *puzzle,
                                     size_t puzzle_len,
                                     const char *options,
                                     struct NinefoldBuffer *json);

/**
 * Makes puzzles, and writes an array with an object for each.
 *
 * Options: `count`, `seed`, `skip`, `difficulty`, `rating`, `requires`, `position`, `clues`,
 * `symmetry`, `size`, `boxes`, `rules`, `effort` and `timeout`. Without a seed, each call gives other
 * puzzles.
 *
 * # Safety
 *
 * As for `ninefold_solve_json`.
 */
NinefoldStatus ninefold_generate_json(const char *options,
                                      struct NinefoldBuffer *json);

/**
 * Solves a classic puzzle, and finds out whether the solution is the only one.
 *
 * The puzzle is UTF-8 text in any form that ninefold reads, such as 81 characters with '.' or '0'
 * for a blank, or nine rows. It ends after `puzzle_len` bytes or at a NUL, whichever comes first.
 *
 * On `NINEFOLD_OK` and `NINEFOLD_MULTIPLE` it writes 81 digits to `solution`, and then a NUL if
 * `solution_len` is more than 81. On `NINEFOLD_UNSOLVABLE` or an error it writes nothing.
 *
 * # Safety
 *
 * Each buffer is as long as stated. They may be the same buffer.
 */
NinefoldStatus ninefold_solve(const char *puzzle,
                              size_t puzzle_len,
                              char *solution,
                              size_t solution_len);

/**
 * Solves `count` puzzles, several times as fast as one by one.
 *
 * `puzzles` holds them end to end, 81 characters each, with '.' or '0' for a blank and nothing
 * between them. `solutions` is filled in the same way, with no NUL. So `puzzles_len` must be
 * 81 times `count`, and `solutions_len` at least that.
 *
 * Each of the `count` elements of `statuses` becomes `NINEFOLD_OK`, `NINEFOLD_MULTIPLE`,
 * `NINEFOLD_UNSOLVABLE` or `NINEFOLD_ERROR_INVALID`. For the last two, the puzzle itself takes the
 * place of its solution. The call returns `NINEFOLD_OK` whatever the puzzles turn out to be.
 *
 * `threads` is the most threads to use, or 0 for one on each core.
 *
 * # Safety
 *
 * Each buffer is as long as stated, and may be null if `count` is 0. `solutions` may be the same
 * buffer as `puzzles`; otherwise none overlap.
 */
NinefoldStatus ninefold_solve_many(const char *puzzles,
                                   size_t puzzles_len,
                                   char *solutions,
                                   size_t solutions_len,
                                   NinefoldStatus *statuses,
                                   size_t count,
                                   size_t threads);

/**
 * Sets `*count` to the number of solutions, or to `limit` if there are that many or more. The time
 * that it takes grows with the result. The puzzle is read as by `ninefold_solve`.
 *
 * # Safety
 *
 * `puzzle` is as long as stated, and `count` points to one integer.
 */
NinefoldStatus ninefold_count(const char *puzzle,
                              size_t puzzle_len,
                              uint64_t limit,
                              uint64_t *count);

/**
 * Returns `NINEFOLD_CONFLICT` if a row, column or box holds a digit twice, and `NINEFOLD_OK` if
 * none does. A valid puzzle need not have a solution. It is read as by `ninefold_solve`.
 *
 * # Safety
 *
 * `puzzle` is as long as stated.
 */
NinefoldStatus ninefold_validate(const char *puzzle, size_t puzzle_len);

/**
 * A status in English. The string is static, and never null: do not free it.
 */
const char *ninefold_status_message(NinefoldStatus status);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* NINEFOLD_H */
