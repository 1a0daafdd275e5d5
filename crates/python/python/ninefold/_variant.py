"""Puzzles of other sizes and with more rules."""

import json
import warnings
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import Any, TypeAlias

from . import _draw
from ._arguments import rule_names
from ._errors import InvalidPuzzleError
from ._native import Board, VariantBoard

_SIDES = range(4, 26)
# A flat list must be this long for its length to be taken as the size of a grid.
_FEWEST_CELLS = 144


class Variant:
    """A puzzle of any size from 4x4 to 25x25, with any rules, that a notebook draws.

    `solve`, `solutions`, `count`, `candidates`, `check` and `minimize` take one. They also take
    text or rows that state a size and rules by themselves. `str` gives it on one line, and
    `format(puzzle, name)` as a `line`, a `grid`, `fpuzzles` JSON or a `link`.

    Args:
        puzzle: Text in any notation, cells or rows in sequences or an array, or a classic puzzle.
        size: The side of a bare grid, if it should not be worked out from the number of cells.
        boxes: The rows and columns of its boxes, such as `(3, 2)` for upright ones.
        rules: Rules to add: `diagonal`, `windoku`, `anti-knight`, `anti-king`, `non-consecutive`
            or `disjoint`.

    >>> Variant("1...............", rules="diagonal").rules
    ('diagonal', 'diagonal')
    """

    __slots__ = ("_author", "_native", "_title")
    _native: VariantBoard
    _title: str | None
    _author: str | None

    def __init__(
        self,
        puzzle: object,
        *,
        size: int | None = None,
        boxes: tuple[int, int] | None = None,
        rules: str | Iterable[str] = (),
    ) -> None:
        options = (size, boxes, rule_names(rules))
        text = _text(puzzle)
        try:
            board = VariantBoard(_classic_line(puzzle) if text is None else text, *options)
        except InvalidPuzzleError as error:
            # Text may be in one of the formats that hold only classic puzzles.
            try:
                line = _classic_line(puzzle)
            except InvalidPuzzleError:
                raise error from None
            board = VariantBoard(line, *options)
        self._hold(board)
        if isinstance(puzzle, Variant):
            self._title, self._author = puzzle.title, puzzle.author
        _warn(board)

    def _hold(self, board: VariantBoard) -> None:
        self._native = board
        self._title, self._author = board.credits()

    @property
    def size(self) -> int:
        """The number of rows, of columns and of digits."""
        return self._native.size()

    @property
    def rules(self) -> tuple[str, ...]:
        """The kind of each rule beyond rows, columns and regions, such as `cage`."""
        return tuple(self._native.rules())

    @property
    def title(self) -> str | None:
        """Its name, if it came with one."""
        return self._title

    @property
    def author(self) -> str | None:
        """Its setter, if it came with one."""
        return self._author

    def to_list(self) -> list[list[int]]:
        """The givens, as rows of numbers, with 0 for a blank."""
        return rows_of(list(self._native.givens()), self.size)

    def __str__(self) -> str:
        return self._native.write("line")

    def __format__(self, spec: str) -> str:
        return self._native.write(spec or "line")

    def __repr__(self) -> str:
        rules = "".join(f", {kind}" for kind in dict.fromkeys(self.rules))
        givens = sum(map(bool, self._native.givens()))
        return f"<Variant: {self.size}x{self.size}, {givens} givens{rules}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variant) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Variant, (str(self),), (None, {"_title": self._title, "_author": self._author})

    def _repr_html_(self) -> str:
        return _draw.with_rules(json.loads(self._native.picture(b"")))


class Solution(str):
    """The solution of a `Variant`: a line in its alphabet, which a notebook draws on the puzzle."""

    __slots__ = ("_digits", "_puzzle")
    _digits: bytes
    _puzzle: Variant

    def to_list(self) -> list[list[int]]:
        """Rows of numbers from 1."""
        return rows_of(list(self._digits), self._puzzle.size)

    def __reduce__(self) -> tuple[Any, ...]:
        return Solution, (str(self),), (None, {"_digits": self._digits, "_puzzle": self._puzzle})

    def __repr__(self) -> str:
        return f"Solution({super().__repr__()})"

    def _repr_html_(self) -> str:
        return _draw.with_rules(json.loads(self._puzzle._native.picture(self._digits)))


Filled: TypeAlias = tuple[bytes, str]
"""A full grid's digits, and its line."""


def variant(board: VariantBoard) -> Variant:
    """The `Variant` for a board that has been read."""
    made = Variant.__new__(Variant)
    made._hold(board)
    return made


def solution(puzzle: Variant, filled: Filled) -> Solution:
    made = Solution(filled[1])
    made._digits, made._puzzle = filled[0], puzzle
    return made


def find_variant(puzzle: object) -> Variant | None:
    """The puzzle, if it says by itself that it has another size or more rules."""
    if isinstance(puzzle, Variant):
        return puzzle
    cells = _cells(puzzle)
    if cells is not None:
        is_flat = len(cells) == len(_items(puzzle) or ())
        if len(cells) == 81 or (is_flat and len(cells) < _FEWEST_CELLS):
            return None
        return Variant(puzzle)
    text = _text(puzzle)
    board = None if text is None else VariantBoard.find(text)
    if board is None:
        return None
    _warn(board)
    return variant(board)


def any_board(puzzle: object) -> Board | Variant:
    """Reads a puzzle of either kind. A classic one costs nothing extra."""
    if isinstance(puzzle, Variant):
        return puzzle
    try:
        return Board(puzzle)
    except InvalidPuzzleError as error:
        not_classic = error
    found = find_variant(puzzle)
    if found is None:
        raise not_classic
    return found


def rows_of(cells: list[Any], size: int) -> list[list[Any]]:
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def _warn(board: VariantBoard) -> None:
    for warning in board.warnings():
        warnings.warn(warning, stacklevel=3)


def _classic_line(puzzle: object) -> str:
    board = Board(puzzle)
    return str(variant(VariantBoard.classic(board))) if board.is_sukaku() else board.givens()


def _items(value: Any) -> list[Any] | None:
    if isinstance(value, str | bytes):
        return None
    if hasattr(value, "__array__") and not hasattr(value, "tolist"):
        value = value.__array__()
    value = value.tolist() if hasattr(value, "tolist") else value
    return list(value) if isinstance(value, Sequence) else None


def _cells(puzzle: object) -> list[Any] | None:
    """The cells of a square of rows, or of a flat sequence that would fill one."""
    items = _items(puzzle)
    if items is None or any(isinstance(item, str) and len(item) > 2 for item in items):
        return None
    rows = [_items(item) for item in items]
    if len(rows) in _SIDES and all(row is not None and len(row) == len(rows) for row in rows):
        return [cell for row in rows for cell in row or ()]
    is_square = any(len(items) == side * side for side in _SIDES)
    return items if is_square and all(row is None for row in rows) else None


def _text(puzzle: object) -> str | None:
    """Any puzzle that may not be classic, as text."""
    if isinstance(puzzle, bytes):
        return puzzle.decode(errors="replace")
    if isinstance(puzzle, str | Variant):
        return str(puzzle)
    cells = _cells(puzzle)
    if cells is not None:
        return None if len(cells) == 81 else " ".join(map(_symbol, cells))
    lines = _items(puzzle)
    is_text = lines and all(isinstance(line, str) for line in lines)
    return "\n".join(line.rstrip() for line in lines or ()) if is_text else None


def _symbol(cell: Any) -> str:
    if isinstance(cell, Real) and not isinstance(cell, bool):
        number = float(cell)
        return "." if number in (0, -1) or number != number else f"{number:g}"
    if cell is None or type(cell).__name__ == "NAType":
        return "."
    return "".join(str(cell).split()) or "."
