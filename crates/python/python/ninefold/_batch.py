"""Solving, counting and measuring many puzzles at once."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypedDict, overload

from . import _native
from ._arguments import Errors, coerces, most_threads, whole
from ._grid import Puzzle
from ._kinds import like_variant
from ._rows import (
    as_rows,
    classic_first,
    is_other_size,
    like_batch,
    like_rows,
    row_at,
    unpack_other_size,
)
from ._solve import COUNT_LIMIT

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    _Numbers = NDArray[np.integer[Any] | np.floating[Any]]

GUESS_LIMIT = 1_000_000


@overload
def solve_many(
    puzzles: _Numbers, *, errors: Errors = ..., threads: int | None = ...
) -> tuple[NDArray[np.uint8], NDArray[np.int8]]: ...
@overload
def solve_many(
    puzzles: list[str], *, errors: Errors = ..., threads: int | None = ...
) -> tuple[list[str | None], NDArray[np.int8]]: ...
@overload
def solve_many(
    puzzles: Iterable[Any], *, errors: Errors = ..., threads: int | None = ...
) -> tuple[Any, NDArray[np.int8]]: ...
def solve_many(
    puzzles: Iterable[Any], *, errors: Errors = "raise", threads: int | None = None
) -> tuple[Any, NDArray[np.int8]]:
    """Solves a batch on every core, and returns `(solutions, counts)`.

    Each count is 0, 1, or 2 for two or more. Of several solutions, the least in reading order is
    given, or for a puzzle that is not classic, one that is the same on every run.

    An array of numbers, of shape (n, 81) or (n, N, N), gives a `uint8` array of that shape, with
    zeros where there is no solution. A pandas or Arrow column gives another, and any other iterable
    of puzzles a list, with missing values where there is no solution.

    Args:
        puzzles: The batch.
        errors: With `"coerce"`, a row that is not a puzzle gets the count -1 instead of raising.
        threads: The most threads to use.

    Raises:
        InvalidPuzzleError: A row is not a puzzle. It names the first such row.
    """
    coerce, threads = coerces(errors), most_threads(threads)
    if is_other_size(puzzles):
        return _solve_other_size(puzzles, errors, threads)
    with as_rows(puzzles) as rows:
        is_text = isinstance(rows, list | tuple)
        (lines, counts), others = classic_first(
            rows, coerce, lambda it: _native.solve_many(rows, is_text, it, threads)
        )
    solutions = like_rows(rows, lines, counts)
    if others:
        solutions = solutions if isinstance(solutions, list) else solutions.to_pylist()
        answers = _native.solve_variants([it._native for it in others.values()], threads)
        for (row, read), (count, filled) in zip(others.items(), answers, strict=True):
            counts[row] = count
            solutions[row] = filled and like_variant(row_at(rows, row), read, filled)
    return like_batch(puzzles, solutions), counts


def _solve_other_size(
    puzzles: Any, errors: Errors, threads: int | None
) -> tuple[NDArray[np.uint8], NDArray[np.int8]]:
    import numpy as np

    solved, counts = solve_many(list(puzzles), errors=errors, threads=threads)
    solutions = np.zeros(puzzles.shape, np.uint8)
    for row in np.flatnonzero(counts > 0):
        solutions[row] = solved[row]
    return solutions, counts


def count_many(
    puzzles: Iterable[Puzzle],
    limit: int = COUNT_LIMIT,
    *,
    errors: Errors = "raise",
    threads: int | None = None,
) -> NDArray[np.int64]:
    """`count` for each puzzle. The other arguments are those of `solve_many`."""
    limit = whole("limit", limit, bits=63)
    threads = most_threads(threads)
    with as_rows(unpack_other_size(puzzles)) as rows:
        (counts,), others = classic_first(
            rows, coerces(errors), lambda it: (_native.count_many(rows, limit, it, threads),)
        )
    if others:
        boards = [it._native for it in others.values()]
        counts[list(others)] = _native.count_variants(boards, limit, threads)
    return counts


class Ratings(TypedDict):
    """The columns from `rate_many`, ready for a data frame.

    Attributes:
        status: `unique`, `multiple`, `unsolvable` or `invalid`.
        rating: ER. It is NaN unless the puzzle is unique, and infinity if it is above `up_to`.
        pearl: EP, or NaN.
        diamond: ED, or NaN.
        level: The level's name, or `None`.
        hardest: The hardest technique, or `None`.
    """

    status: NDArray[np.object_]
    rating: NDArray[np.float64]
    pearl: NDArray[np.float64]
    diamond: NDArray[np.float64]
    level: NDArray[np.object_]
    hardest: NDArray[np.object_]


def rate_many(
    puzzles: Iterable[Puzzle],
    *,
    up_to: float | None = None,
    errors: Errors = "raise",
    threads: int | None = None,
) -> Ratings:
    """`rate` for each puzzle, as a dict of columns: `frame.assign(**rate_many(frame.puzzle))`.

    A puzzle that is not unique raises nothing. `up_to` is as for `rate`, and the other arguments
    are those of `solve_many`.
    """
    import numpy as np

    with as_rows(puzzles) as rows:
        results = _native.rate_many(rows, up_to, coerces(errors), most_threads(threads))
    unrated = (math.nan, math.nan, math.nan, None, None)
    above = (math.inf, *unrated[1:])
    table = [fields or (above if status == "unique" else unrated) for status, fields in results]

    def column(index: int, dtype: type) -> NDArray[Any]:
        return np.array([fields[index] for fields in table], dtype)

    return Ratings(
        status=np.array([status for status, _ in results], object),
        rating=column(0, float),
        pearl=column(1, float),
        diamond=column(2, float),
        level=column(3, object),
        hardest=column(4, object),
    )


def guesses(puzzle: Puzzle, limit: int = GUESS_LIMIT) -> int:
    """How much search a puzzle takes, or `limit` if it takes that much or more.

    The search fills the blank with the fewest candidates, the first in reading order if there are
    several, and tries its candidates from the lowest. A guess is a digit placed in a cell that has
    two or more. They are counted up to the first solution, or until there is found to be none.
    """
    _native.Board(puzzle)  # Read alone, a bad puzzle raises an error that names no row.
    return int(guesses_many([puzzle], limit, threads=1)[0])


def guesses_many(
    puzzles: Iterable[Puzzle],
    limit: int = GUESS_LIMIT,
    *,
    errors: Errors = "raise",
    threads: int | None = None,
) -> NDArray[np.int64]:
    """`guesses` for each puzzle. The other arguments are those of `solve_many`."""
    limit = whole("limit", limit, bits=63)
    with as_rows(puzzles) as rows:
        return _native.guesses_many(rows, limit, coerces(errors), most_threads(threads))
