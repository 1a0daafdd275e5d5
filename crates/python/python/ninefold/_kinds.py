"""Giving an answer in the kind of value that the question came in."""

import sys
from collections.abc import Sequence
from numbers import Real
from typing import Any

from ._grid import Grid, Position, Sukaku, grid
from ._native import Board


def is_a(value: object, module: str, *classes: str) -> bool:
    """`isinstance` that imports nothing: until a module is imported, it has no instances."""
    found = sys.modules.get(module)
    return found is not None and isinstance(value, tuple(getattr(found, name) for name in classes))


def like(puzzle: Any, line: str, solves: bool = True) -> Any:
    """The grid that `line` spells, in the same kind of value as `puzzle`."""
    if isinstance(puzzle, Grid):
        return grid(line, puzzle if solves else None)
    if isinstance(puzzle, Position | Sukaku):
        return grid(line, Board(puzzle).givens() if solves else None)
    if isinstance(puzzle, str):
        return line
    if isinstance(puzzle, bytes):
        return line.encode()
    if isinstance(puzzle, Sequence):
        return _like_sequence(puzzle, line)

    import numpy as np

    array = np.asarray(puzzle)
    answer = np.array(like(array.tolist(), line), array.dtype)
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
