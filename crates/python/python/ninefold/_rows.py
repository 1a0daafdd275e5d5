"""A batch's container: taking the rows out of it, and putting the results into another like it.

The engine is handed the rows where they lie in memory, if it can be: as an array of numbers, as a
tuple of an Arrow column's buffers, or else as a list.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Set
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from . import _native
from ._errors import InvalidPuzzleError
from ._kinds import is_a, like
from ._variant import Variant, any_board, find_variant

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_Answer = TypeVar("_Answer", bound=tuple[Any, ...])


def unpack_other_size(puzzles: Any) -> Any:
    """An array of grids that are not 9x9 as a list of them, and any other batch as it is."""
    return list(puzzles) if is_other_size(puzzles) else puzzles


def is_other_size(puzzles: Any) -> bool:
    """Whether it is an array of numbers that holds square grids, and they are not 9x9."""
    if (
        not is_a(puzzles, "numpy", "ndarray")
        or puzzles.ndim != 3
        or puzzles.dtype.kind not in "iuf"
    ):
        return False
    _, rows, columns = puzzles.shape
    return bool(rows == columns != 9 and 4 <= rows <= 25)


def classic_first(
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
        if coerce or error.row is None or _variant_at(rows, error.row, quietly=True) is None:
            raise
        answer = ask(True)
    found = {row: _variant_at(rows, row, coerce) for row in np.flatnonzero(answer[-1] < 0).tolist()}
    return answer, {row: read for row, read in found.items() if read is not None}


def _variant_at(rows: Any, row: int, quietly: bool) -> Variant | None:
    """A row that is not classic, read again. If it is damaged, that is `None` or an error."""
    puzzle = row_at(rows, row)
    try:
        # Only `any_board` says what is wrong, but it would read a sound row once more.
        board = find_variant(puzzle) or (None if quietly else any_board(puzzle))
    except (InvalidPuzzleError, TypeError) as error:
        if quietly:
            return None
        if isinstance(error, TypeError):
            raise InvalidPuzzleError(str(error), row) from None
        raise InvalidPuzzleError(error.cause, row, error.line, error.column) from None
    return board if isinstance(board, Variant) else None


def row_at(rows: Any, row: int) -> Any:
    """One row of what `as_rows` gave."""
    if not isinstance(rows, tuple):
        return rows[row]
    offsets, text, missing = rows
    return None if missing[row] else text[offsets[row] : offsets[row + 1]].tobytes().decode()


@contextmanager
def as_rows(puzzles: Any) -> Iterator[_native._Source]:
    """The batch in a form that the engine reads. A fault in a pandas row is given its label."""
    try:
        yield _source(puzzles)
    except InvalidPuzzleError as error:
        if error.row is not None and is_a(puzzles, "pandas", "Series", "DataFrame"):
            (label,) = puzzles.index[error.row : error.row + 1].tolist()
            if repr(label) != repr(error.row):
                error._where += f" (index {label!r})"
        raise


def _length(rows: _native._Source) -> int:
    return len(rows[2] if isinstance(rows, tuple) else rows)


def paired_rows(puzzles: Any, rows: _native._Source, others: Any, name: str) -> _native._Source:
    """A second batch in a form that the engine reads, if its rows pair with the puzzles'."""
    if isinstance(others, str | bytes):
        raise TypeError(f"expected a sequence of {name}, not a {type(others).__name__}")
    for batch, what in [(puzzles, "puzzles"), (others, name)]:
        if isinstance(batch, Mapping | Set):
            raise TypeError(f"expected the {what} in order, not in a {type(batch).__name__}")
    try:
        source = _source(others)
    except (InvalidPuzzleError, TypeError):
        # An array that is not of classic grids is judged row by row.
        source = list(others.to_numpy() if is_a(others, "pandas", "DataFrame") else others)
    if _length(source) != _length(rows):
        raise ValueError(f"there are {_length(rows)} puzzles and {_length(source)} {name}")
    are_labelled = all(is_a(it, "pandas", "Series", "DataFrame") for it in (puzzles, others))
    if are_labelled and not puzzles.index.equals(others.index):
        raise ValueError(
            f"the puzzles and the {name} have different indexes; "
            "align them with reindex(), or pair them by place with to_numpy()"
        )
    return source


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


def like_rows(
    rows: _native._Source,
    grids: NDArray[np.uint8],
    counts: NDArray[np.int8],
    copies: int = 1,
    solves: bool = True,
) -> Any:
    """The engine's grids in the form of its rows. A count under 1 stands for no grid."""
    if isinstance(rows, tuple):
        return _arrow_strings(grids, counts)
    if not isinstance(rows, list):
        return grids.reshape(len(grids), *rows.shape[1:])
    lines = _native.to_strings(grids, counts)
    if set(map(type, rows)) == {str}:
        return lines
    models = (row for row in rows for _ in range(copies))
    return [line and like(model, line, solves) for model, line in zip(models, lines, strict=True)]


def _arrow_strings(lines: NDArray[np.uint8], counts: NDArray[np.int8]) -> Any:
    import numpy as np
    import pyarrow as pa

    present = np.packbits(counts > 0, bitorder="little")
    offsets = np.arange(0, lines.size + 1, 81, dtype=np.int64)
    buffers = [pa.py_buffer(array) for array in (present, offsets, lines.reshape(-1))]
    return pa.Array.from_buffers(pa.large_string(), len(counts), buffers)


def like_batch(puzzles: Any, grids: Any, name: str = "solution", copies: int = 1) -> Any:
    """What `like_rows` gave, in the same kind of container as the puzzles."""
    import numpy as np

    if isinstance(grids, np.ndarray):
        return grids
    in_arrow = not isinstance(grids, list)
    if is_a(puzzles, "pandas", "Series"):
        is_text = in_arrow or is_a(puzzles.dtype, "pandas", "StringDtype")
        dtype = puzzles.dtype if is_text else object
        index = puzzles.index if copies == 1 else puzzles.index.repeat(copies)
        return type(puzzles)(grids, index, dtype, name=name)
    if is_a(puzzles, "pyarrow", "Array", "ChunkedArray"):
        import pyarrow as pa

        column = grids.cast(puzzles.type) if in_arrow else pa.array(grids, puzzles.type)
        return pa.chunked_array([column]) if isinstance(puzzles, pa.ChunkedArray) else column
    if isinstance(puzzles, np.ndarray):
        return np.fromiter(grids, object, len(grids))
    return grids
