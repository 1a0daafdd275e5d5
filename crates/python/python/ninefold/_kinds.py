"""Giving an answer in the kind of value that the question came in."""

import sys
from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any

from ._grid import Grid, Position, Sukaku, grid
from ._native import Board
from ._variant import Filled, Variant, rows_of, solution


def is_a(value: object, module: str, *classes: str) -> bool:
    """`isinstance` that imports nothing: until a module is imported, it has no instances."""
    found = sys.modules.get(module)
    return found is not None and isinstance(value, tuple(getattr(found, name) for name in classes))


def like(puzzle: Any, line: str, solves: bool = True) -> Any:
    """The grid that `line` spells, in the same kind of value as `puzzle`."""
    if isinstance(puzzle, Grid):
        return grid(line, puzzle if solves else None)
    if isinstance(puzzle, Position | Sukaku | Variant):
        return grid(line, Board(puzzle).givens() if solves else None)
    if isinstance(puzzle, str):
        return line
    if isinstance(puzzle, bytes):
        return line.encode()
    if isinstance(puzzle, Sequence):
        return _like_sequence(puzzle, line)
    return _like_array(puzzle, lambda cells: like(cells, line))


def like_variant(puzzle: Any, read: Variant, filled: Filled) -> Any:
    """The same for a grid of any size. `read` is what `puzzle` was read as."""
    digits, line = filled
    if isinstance(puzzle, Variant):
        return solution(puzzle, filled)
    if isinstance(puzzle, str | bytes):
        return line if isinstance(puzzle, str) else line.encode()
    if not isinstance(puzzle, Sequence):
        return _like_array(puzzle, lambda cells: like_variant(cells, read, filled))
    symbols = [".", *read._native.symbols()]
    spelled: list[Any] = [symbols[digit] for digit in digits]
    if len(puzzle) == len(digits):
        return _contain(puzzle, spelled if is_text(puzzle) else list(digits))
    if isinstance(puzzle[0], str):
        gap = " " if len(symbols[-1]) > 1 else ""
        return _contain(puzzle, [gap.join(row) for row in rows_of(spelled, read.size)])
    text = is_text([cell for row in puzzle for cell in row])
    rows = rows_of(spelled if text else list(digits), read.size)
    return _contain(puzzle, [_contain(old, new) for old, new in zip(puzzle, rows, strict=True)])


def _like_array(puzzle: Any, like_list: Callable[[list[Any]], Any]) -> Any:
    import numpy as np

    array = np.asarray(puzzle)
    answer = np.array(like_list(array.tolist()), array.dtype)
    if is_a(puzzle, "pandas", "DataFrame"):
        return type(puzzle)(answer, puzzle.index, puzzle.columns)
    if is_a(puzzle, "pandas", "Series"):
        return type(puzzle)(answer, puzzle.index if len(answer) == len(puzzle) else None)
    return answer


def _like_sequence(puzzle: Sequence[Any], line: str) -> Sequence[Any]:
    answer: list[Any] = [line[start : start + 9] for start in range(0, 81, 9)]
    if len(puzzle) == 81:
        answer = spell(line, is_text(puzzle))
    elif not all(isinstance(row, str) for row in puzzle):
        text = is_text([cell for row in puzzle for cell in row])
        answer = [_contain(old, spell(new, text)) for old, new in zip(puzzle, answer, strict=True)]
    return _contain(puzzle, answer)


def _contain(model: object, items: list[Any]) -> Sequence[Any]:
    return tuple(items) if isinstance(model, tuple) else items


def is_text(cells: Sequence[Any]) -> bool:
    """Whether a board's digits are characters. Its blanks decide only if it has no digits."""
    return any(isinstance(cell, str) for cell in cells) and not any(
        isinstance(cell, Real) and float(cell) > 0 for cell in cells
    )


def spell(line: str, text: bool) -> list[Any]:
    return list(line) if text else list(map(int, line.replace(".", "0")))
