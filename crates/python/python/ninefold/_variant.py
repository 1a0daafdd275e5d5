"""Puzzles of other sizes and with more rules."""

import json
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _draw
from ._arguments import kind_of
from ._errors import InvalidPuzzleError
from ._native import Board, VariantBoard
from ._spelling import as_text, items, square_cells

if TYPE_CHECKING:
    from ._native import _Kind

# A flat list must be this long for its length to be taken as the size of a grid.
_FEWEST_CELLS = 144


class Variant:
    """A puzzle of any size from 4x4 to 25x25, with any rules, that a notebook draws.

    `solve`, `solutions`, `count`, `candidates`, `check`, `verify` and `minimize` take one, and so
    do their `_many` forms. They also take text or rows that state a size and rules by themselves.
    `str` gives it on one line, and `format(puzzle, name)` as a `line`, a `grid`, `fpuzzles` JSON or
    a `link`.

    Args:
        puzzle: Text in any notation, cells or rows in sequences or an array, or a classic puzzle.
        size: The side of a bare grid, if it should not be worked out from the number of cells.
        boxes: The rows and columns of its boxes, such as `(3, 2)` for upright ones.
        rules: Rules to add: `diagonal`, `windoku`, `anti-knight`, `anti-king`, `non-consecutive`
            or `disjoint`.

    >>> Variant("1...............", rules="diagonal").rules
    ('diagonal',)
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
        self._hold(_read(puzzle, kind_of(size, boxes, rules)))
        if isinstance(puzzle, Variant):
            self._title, self._author = puzzle.title, puzzle.author
        _warn(self._native)

    def _hold(self, board: VariantBoard) -> None:
        self._native = board
        self._title, self._author = board.credits()

    @property
    def size(self) -> int:
        """The number of rows, of columns and of digits."""
        return self._native.size()

    @property
    def rules(self) -> tuple[str, ...]:
        """The kinds of rule that it has beyond rows, columns and regions, such as `cage`."""
        return tuple(dict.fromkeys(self._native.rules()))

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
        rules = "".join(f", {kind}" for kind in self.rules)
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
    """The `Solution` for a grid that the engine filled."""
    made = Solution(filled[1])
    made._digits, made._puzzle = filled[0], puzzle
    return made


def find_variant(puzzle: object) -> Variant | None:
    """The puzzle, if it says by itself that it has another size or more rules."""
    if isinstance(puzzle, Variant):
        return puzzle
    if cells := square_cells(puzzle):
        is_flat = len(cells) == len(items(puzzle))
        if len(cells) == 81 or (is_flat and len(cells) < _FEWEST_CELLS):
            return None
        return Variant(puzzle)
    text = as_text(puzzle)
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


def _read(puzzle: object, kind: "_Kind") -> VariantBoard:
    text = str(puzzle) if isinstance(puzzle, Variant) else as_text(puzzle)
    if text is None:
        return VariantBoard(_classic_line(puzzle), kind)
    try:
        return VariantBoard(text, kind)
    except InvalidPuzzleError as error:
        # Text may be in one of the formats that hold only classic puzzles.
        try:
            line = _classic_line(puzzle)
        except InvalidPuzzleError:
            raise error from None
    return VariantBoard(line, kind)


def _classic_line(puzzle: object) -> str:
    board = Board(puzzle)
    return VariantBoard.classic(board).write("line") if board.is_sukaku() else board.givens()
