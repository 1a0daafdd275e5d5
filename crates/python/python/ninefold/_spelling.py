"""Cells and rows as text, which is how the engine takes a grid that is not classic."""

from collections.abc import Sequence
from math import isqrt
from numbers import Real
from typing import Any

from ._errors import InvalidPuzzleError

_SIDES = range(4, 26)


def as_text(value: object) -> str | None:
    """Text, bytes, a square of cells or a sequence of lines as one text. Anything else is `None`.

    Raises:
        InvalidPuzzleError: A cell is neither a symbol, a number in range nor a blank.
    """
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, str):
        # The engine takes UTF-8, which has no lone surrogates.
        return as_text(value.encode(errors="surrogatepass"))
    if cells := square_cells(value):
        side = isqrt(len(cells))
        return as_text(" ".join(_symbol(cell, index, side) for index, cell in enumerate(cells)))
    lines = items(value)
    if lines and all(isinstance(line, str) for line in lines):
        return as_text("\n".join(line.rstrip() for line in lines))
    return None


def square_cells(value: object) -> list[Any]:
    """The cells of a square of rows, or of a flat sequence that would fill one. Otherwise none."""
    outer = items(value)
    if len(outer) in _SIDES:
        rows = [items(row) for row in outer]
        if all(len(row) == len(outer) for row in rows):
            return [cell for row in rows for cell in row]
    is_square = any(len(outer) == side * side for side in _SIDES)
    return list(outer) if is_square and not any(map(_is_row, outer)) else []


def items(value: Any) -> Sequence[Any]:
    """The elements of a sequence or an array. Text and other values have none."""
    if hasattr(value, "__array__") and not hasattr(value, "tolist"):
        value = value.__array__()
    value = value.tolist() if hasattr(value, "tolist") else value
    return value if isinstance(value, Sequence) and not isinstance(value, str | bytes) else ()


def _is_row(item: object) -> bool:
    # No symbol has more than two characters.
    return len(item) > 2 if isinstance(item, str) else len(items(item)) > 0


def _symbol(cell: Any, index: int, side: int) -> str:
    if isinstance(cell, str):
        return "".join(cell.split()) or "."
    # The type of pandas' NA is told by name, as pandas need not be installed.
    if cell is None or type(cell).__name__ == "NAType":
        return "."
    if isinstance(cell, Real) and not isinstance(cell, bool):
        if cell in (0, -1) or cell != cell:
            return "."
        if cell in range(1, side + 1):
            return f"{float(cell):g}"
    row, column = divmod(index, side)
    raise InvalidPuzzleError(f"r{row + 1}c{column + 1} is not 1 to {side}, or 0 for a blank")
