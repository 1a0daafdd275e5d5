"""Many puzzles at once. A batch is handed to the engine where it lies in memory, if it can be."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar, overload

from . import _native
from ._arguments import Errors, coerces, most_threads, whole
from ._errors import InvalidPuzzleError
from ._grid import Puzzle
from ._kinds import is_a, like, like_variant
from ._solve import COUNT_LIMIT
from ._variant import Variant, any_board

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    _Numbers = NDArray[np.integer[Any] | np.floating[Any]]

_Answer = TypeVar("_Answer", bound=tuple[Any, ...])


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
    if _is_other_size(puzzles):
        return _solve_other_size(puzzles, errors, threads)
    with _rows(puzzles) as rows:
        is_text = isinstance(rows, list | tuple)
        (lines, counts), others = _classic_first(
            rows, coerce, lambda it: _native.solve_many(rows, is_text, it, threads)
        )

    solutions: Any
    if not isinstance(rows, list | tuple):
        return lines.reshape(rows.shape), counts
    if isinstance(rows, tuple) and not others:
        return _like_batch(puzzles, _arrow_strings(lines, counts)), counts
    solutions = _native.to_strings(lines, counts)
    if isinstance(rows, list) and set(map(type, rows)) != {str}:
        solutions = [new and like(old, new) for old, new in zip(rows, solutions, strict=True)]
    if others:
        answers = _native.VariantBoard.solve_many([it._native for it in others.values()], threads)
        for (row, read), (count, filled) in zip(others.items(), answers, strict=True):
            counts[row] = count
            solutions[row] = filled and like_variant(_row(rows, row), read, filled)
    return _like_batch(puzzles, solutions), counts


def _is_other_size(puzzles: Any) -> bool:
    """Whether it is an array of numbers that holds square grids, and they are not 9x9."""
    if (
        not is_a(puzzles, "numpy", "ndarray")
        or puzzles.ndim != 3
        or puzzles.dtype.kind not in "iuf"
    ):
        return False
    _, rows, columns = puzzles.shape
    return bool(rows == columns != 9 and 4 <= rows <= 25)


def _solve_other_size(
    puzzles: Any, errors: Errors, threads: int | None
) -> tuple[NDArray[np.uint8], NDArray[np.int8]]:
    import numpy as np

    solved, counts = solve_many(list(puzzles), errors=errors, threads=threads)
    solutions = np.zeros(puzzles.shape, np.uint8)
    for row in np.flatnonzero(counts > 0):
        solutions[row] = solved[row]
    return solutions, counts


def _classic_first(
    rows: _native._Source, coerce: bool, ask: Callable[[bool], _Answer]
) -> tuple[_Answer, dict[int, Variant]]:
    """What `ask` says of the classic rows, and the rows that are puzzles of another kind.

    `ask` is told whether to coerce, and its answer ends with the counts. Only a row that it finds
    invalid is looked at again, so a batch of classic puzzles costs nothing extra.
    """
    import numpy as np

    if not isinstance(rows, list | tuple):
        return ask(coerce), {}
    try:
        answer = ask(coerce)
    except InvalidPuzzleError as error:
        if coerce or error.row is None or _other(rows, error.row, quietly=True) is None:
            raise
        answer = ask(True)
    found = {row: _other(rows, row, coerce) for row in np.flatnonzero(answer[-1] < 0).tolist()}
    return answer, {row: read for row, read in found.items() if read is not None}


def _other(rows: Any, row: int, quietly: bool) -> Variant | None:
    try:
        board = any_board(_row(rows, row))
    except (InvalidPuzzleError, TypeError) as error:
        if quietly:
            return None
        if isinstance(error, TypeError):
            raise InvalidPuzzleError(str(error), row) from None
        raise InvalidPuzzleError(error.cause, row, error.line, error.column) from None
    return board if isinstance(board, Variant) else None


def _row(rows: Any, row: int) -> Any:
    if isinstance(rows, list):
        return rows[row]
    offsets, text, missing = rows
    return None if missing[row] else text[offsets[row] : offsets[row + 1]].tobytes().decode()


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
    with _rows(list(puzzles) if _is_other_size(puzzles) else puzzles) as rows:
        (counts,), others = _classic_first(
            rows, coerces(errors), lambda it: (_native.count_many(rows, limit, it, threads),)
        )
    for row, read in others.items():
        counts[row] = read._native.count(limit, threads)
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

    A puzzle that is not unique raises nothing. The other arguments are those of `solve_many`.
    """
    import numpy as np

    with _rows(puzzles) as rows:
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


@contextmanager
def _rows(puzzles: Any) -> Iterator[_native._Source]:
    """The batch in a form that the engine reads. A fault in a pandas row is given its label."""
    try:
        yield _source(puzzles)
    except InvalidPuzzleError as error:
        if error.row is not None and is_a(puzzles, "pandas", "Series", "DataFrame"):
            (label,) = puzzles.index[error.row : error.row + 1].tolist()
            if repr(label) != repr(error.row):
                error._where += f" (index {label!r})"
        raise


def _source(puzzles: Any) -> _native._Source:
    if isinstance(puzzles, list):
        return puzzles
    if isinstance(puzzles, str | bytes):
        raise TypeError(
            f"expected a sequence of puzzles, not a {type(puzzles).__name__}; "
            "solve() takes one puzzle, and read() a file of them"
        )
    if is_a(puzzles, "pandas", "Series"):
        in_arrow = is_a(puzzles.array, "pandas.arrays", "ArrowExtensionArray")
        return _from_arrow(puzzles.array.__arrow_array__()) if in_arrow else list(puzzles.tolist())
    if is_a(puzzles, "pyarrow", "Array", "ChunkedArray"):
        return _from_arrow(puzzles)
    return _from_array(puzzles) if hasattr(puzzles, "__array__") else list(puzzles)


def _from_array(puzzles: Any) -> _native._Source:
    import numpy as np

    array = np.asarray(puzzles.filled(0) if is_a(puzzles, "numpy.ma", "MaskedArray") else puzzles)
    is_boards = array.shape[1:] in [(81,), (9, 9)]
    if array.shape == (0,) or (array.dtype.kind in "OSTU" and (is_boards or array.ndim == 1)):
        return list(array.tolist())
    if not is_boards:
        row = 0 if array.size and array.ndim > 1 else None
        cause = f"expected a batch of shape (n, 81) or (n, 9, 9), found {array.shape}"
        raise InvalidPuzzleError(cause, row)
    if array.dtype.kind not in "iuf":
        raise TypeError(f"expected an array of numbers, found {array.dtype}")
    if array.dtype.kind == "f" and array.itemsize != 4:
        return np.require(array, np.float64, "A")
    return np.require(array, array.dtype.newbyteorder("="), "A")


def _from_arrow(column: Any) -> _native._Source:
    import numpy as np
    import pyarrow as pa

    if str(column.type) not in ("string", "large_string", "string_view"):
        return list(column.to_pylist())
    column = column.cast(pa.large_string())
    if isinstance(column, pa.ChunkedArray):
        column = column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()
    _, offsets, text = column.buffers()
    return (
        np.frombuffer(offsets or bytes(8), np.int64)[column.offset :],
        np.frombuffer(text or b"", np.uint8),
        column.is_null().to_numpy(zero_copy_only=False),
    )


def _arrow_strings(lines: NDArray[np.uint8], counts: NDArray[np.int8]) -> Any:
    import numpy as np
    import pyarrow as pa

    present = np.packbits(counts > 0, bitorder="little")
    offsets = np.arange(0, lines.size + 1, 81, dtype=np.int64)
    buffers = [pa.py_buffer(array) for array in (present, offsets, lines.reshape(-1))]
    return pa.Array.from_buffers(pa.large_string(), len(counts), buffers)


def _like_batch(puzzles: Any, solutions: Any) -> Any:
    """A list or an Arrow array of solutions, in the same kind of container as the puzzles."""
    import numpy as np

    in_arrow = not isinstance(solutions, list)
    if is_a(puzzles, "pandas", "Series"):
        is_text = in_arrow or is_a(puzzles.dtype, "pandas", "StringDtype")
        dtype = puzzles.dtype if is_text else object
        return type(puzzles)(solutions, puzzles.index, dtype, name="solution")
    if is_a(puzzles, "pyarrow", "Array", "ChunkedArray"):
        import pyarrow as pa

        column = solutions.cast(puzzles.type) if in_arrow else pa.array(solutions, puzzles.type)
        return pa.chunked_array([column]) if isinstance(puzzles, pa.ChunkedArray) else column
    if isinstance(puzzles, np.ndarray):
        return np.fromiter(solutions, object, len(solutions))
    return solutions
