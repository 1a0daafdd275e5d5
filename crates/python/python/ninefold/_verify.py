"""Verifying answers that came from elsewhere, such as a model's predictions."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _native
from ._arguments import Errors, coerces, most_threads
from ._grid import Cell, Puzzle
from ._rows import as_rows, classic_first, paired_rows, row_at, unpack_other_size
from ._spelling import as_text
from ._variant import Variant, any_board

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# Indexed by the engine's code for a verdict, which is -1 for a row that is no puzzle.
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
    # Read alone, a bad puzzle raises an error that names no row.
    board = any_board(puzzle)
    read = board if isinstance(board, Variant) else puzzle
    (status, (cells,)), _ = _verdicts([read], [answer], "raise", 1)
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
    with as_rows(unpack_other_size(puzzles)) as rows:
        given = paired_rows(puzzles, rows, answers, "answers")
        (flat, stray, codes), others = classic_first(
            rows, coerces(errors), lambda it: _native.verify_many(rows, given, it, threads)
        )
    cells: NDArray[np.bool_] = flat.reshape(-1, 9, 9)
    if others:
        classic = 9 if (codes >= 0).any() else 0
        side = max(classic, *(read.size for read in others.values()))
        cells = np.zeros((len(codes), side, side), bool)
        cells[:, :classic, :classic] = flat.reshape(-1, 9, 9)[:, :classic, :classic]
        pairs = [(read._native, _answer_text(row_at(given, row))) for row, read in others.items()]
        for row, (code, wrong) in zip(others, _native.verify_variants(pairs, threads), strict=True):
            codes[row] = code
            for place in wrong:
                cells[row][place] = True
    if isinstance(given, np.ndarray) and cells.shape[1] == 9:
        cells = cells.reshape(given.shape)
    return Verdicts(np.array(_STATUSES, object)[codes], cells), stray


def _answer_text(answer: object) -> str:
    """An answer to a puzzle that is not classic. One that is no grid is as Python prints it."""
    import numpy as np

    if isinstance(answer, np.ndarray) and answer.dtype.kind == "f" and np.isnan(answer).all():
        return ""
    try:
        text = as_text(answer)
        return _answer_text(str(answer)) if text is None else text
    except (ValueError, RecursionError):
        # It has a cell out of range, or cannot even be printed.
        return "\N{REPLACEMENT CHARACTER}"
