"""Verifying answers that came from elsewhere, such as a model's predictions."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _native
from ._arguments import Errors, coerces, most_threads
from ._grid import Cell, Puzzle
from ._rows import as_rows, beside, classic_first, is_other_size, row_at
from ._variant import any_board

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# By the engine's codes, of which the last is -1.
_STATUSES = ("right", "wrong", "missing", "unreadable", "invalid")


class Verdict(NamedTuple):
    """What an answer comes to. It is true only if the answer is right.

    Attributes:
        status: `right`, `wrong`, `missing` or `unreadable`.
        cells: The wrong cells. If the puzzle has one solution, they differ from it. Otherwise they
            are blank, contradict a clue, clash or break a rule.
    """

    status: str
    cells: tuple[Cell, ...]

    def __bool__(self) -> bool:
        return self.status == "right"


class Verdicts(NamedTuple):
    """The verdicts on a batch.

    Attributes:
        status: For each row, `right`, `wrong`, `missing`, `unreadable` or `invalid`.
        cells: True in each wrong cell. Its shape is (n, N, N) for the largest puzzle's N, or
            (n, 81) if the answers are an array of that shape.
    """

    status: NDArray[np.object_]
    cells: NDArray[np.bool_]


def verify(puzzle: Puzzle, answer: object) -> Verdict:
    """The verdict on an answer. Any solution of an ambiguous puzzle is right.

    The answer may be a grid in any form that a puzzle may, or text with one in it. `None`, NaN and
    empty text are missing. `False` and words such as `unsolvable` say that there is no solution.
    """
    any_board(puzzle)
    (status, (cells,)), _ = _verdicts([puzzle], [answer], "raise", 1)
    wrong = zip(*cells.nonzero(), strict=True)
    return Verdict(status[0], tuple(Cell(f"r{row + 1}c{column + 1}") for row, column in wrong))


def verify_many(
    puzzles: Iterable[Any],
    answers: Iterable[Any],
    *,
    errors: Errors = "raise",
    threads: int | None = None,
) -> Verdicts:
    """`verify` for each puzzle and the answer in the same place, on every core.

    Both may be in any form that `solve_many` takes. No answer raises, however odd. It warns if the
    answers seem to be in another order than the puzzles.

    Args:
        puzzles: The batch.
        answers: One for each puzzle.
        errors: With `"coerce"`, a row that is not a puzzle is `invalid` instead of raising.
        threads: The most threads to use.

    Raises:
        ValueError: There are not as many answers as puzzles, or their pandas indexes differ.
        InvalidPuzzleError: A row is not a puzzle. It names the first such row.
    """
    verdicts, stray = _verdicts(puzzles, answers, errors, threads)
    if stray is not None:
        warnings.warn(
            f"the answer in row {stray} is a full grid that changes most of its givens; "
            "the answers may be out of step with the puzzles",
            stacklevel=2,
        )
    return verdicts


def _verdicts(
    puzzles: Any, answers: Any, errors: Errors, threads: int | None
) -> tuple[Verdicts, int | None]:
    """The verdicts, and the first row whose answer seems to be another puzzle's."""
    import numpy as np

    threads = most_threads(threads)
    with as_rows(list(puzzles) if is_other_size(puzzles) else puzzles) as rows:
        given = beside(puzzles, rows, answers, "answers")
        (flat, stray, codes), others = classic_first(
            rows, coerces(errors), lambda it: _native.verify_many(rows, given, it, threads)
        )
    cells: NDArray[np.bool_] = flat.reshape(-1, 9, 9)
    if others:
        classic = 9 if (codes >= 0).any() else 0
        side = max(classic, *(read.size for read in others.values()))
        cells = np.zeros((len(codes), side, side), bool)
        cells[:, :classic, :classic] = flat.reshape(-1, 9, 9)[:, :classic, :classic]
    for row, read in others.items():
        codes[row], wrong = _native.verify_variant(read._native, _spelled(row_at(given, row)))
        for place in wrong:
            cells[row][place] = True
    if isinstance(given, np.ndarray) and cells.shape[1] == 9:
        cells = cells.reshape(given.shape)
    return Verdicts(np.array(_STATUSES, object)[codes], cells), stray


def _spelled(value: Any) -> str:
    """An answer of any size as text, with a line for each row."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, str) or not isinstance(value, Sequence):
        return str(value).encode(errors="replace").decode()
    items = [_cell(item) if isinstance(item, Real) else _spelled(item) for item in value]
    return ("\n" if any(len(item) > 2 and item != "None" for item in items) else " ").join(items)


def _cell(number: Real) -> str:
    return "." if number != number else f"{float(number):g}"
