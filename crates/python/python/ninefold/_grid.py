"""The package's own kinds of puzzle."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from . import _draw
from ._errors import InvalidPuzzleError
from ._native import Board
from ._variant import Variant

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# A row or a column, from 1 to 25.
_NUMBER = "(1?[1-9]|10|2[0-5])"


def is_cell(name: str) -> bool:
    return re.fullmatch(f"[rR]{_NUMBER}[cC]{_NUMBER}", name) is not None


class Cell(str):
    """A cell's name, such as `"r4c7"`, which counts from 1. Its `row` and `column` count from 0."""

    __slots__ = ()

    def __new__(cls, name: str) -> "Cell":
        if not (isinstance(name, str) and is_cell(name)):
            raise ValueError(f"expected a cell from 'r1c1' to 'r25c25', found {name!r}")
        return super().__new__(cls, name.lower())

    @property
    def row(self) -> int:
        """The row, from 0 at the top."""
        return int(self[1 : self.index("c")]) - 1

    @property
    def column(self) -> int:
        """The column, from 0 at the left."""
        return int(self[self.index("c") + 1 :]) - 1


_DIGITS = range(1, 10)
CELLS = [Cell(f"r{row}c{column}") for row in _DIGITS for column in _DIGITS]
Marks: TypeAlias = dict[Cell, tuple[int, ...]]


class Grid(str):
    """A 9x9 board: a string of 81 characters, with dots for blanks, that a notebook draws.

    It is made from a puzzle in any form, and keeps its givens. `format(grid, name)` writes it in
    any of ninefold's formats, such as `grid`, `leetcode` or `sdk`.

    >>> grid = Grid([[5, 3] + [0] * 7] + [[0] * 9] * 8)
    >>> grid[:9], grid.clues, grid.to_list()[0][1]
    ('53.......', 2, 3)
    """

    __slots__ = ("_givens",)
    # Those of the puzzle that this grid solves, which a drawing sets apart.
    _givens: str | None

    def __new__(cls, puzzle: "Puzzle") -> "Grid":
        board = Board(puzzle)
        if board.is_sukaku():
            raise InvalidPuzzleError("this is a Sukaku, whose clues a grid cannot hold")
        return grid(board.givens())

    @property
    def clues(self) -> int:
        """The number of filled cells."""
        return 81 - self.count(".")

    def to_list(self) -> list[list[int]]:
        """Nine rows of nine numbers, with 0 for a blank."""
        digits = self.replace(".", "0")
        return [list(map(int, digits[start : start + 9])) for start in range(0, 81, 9)]

    def to_numpy(self) -> "NDArray[np.uint8]":
        """An array of shape (9, 9), with 0 for a blank."""
        import numpy as np

        return np.array(self.to_list(), np.uint8)

    def __format__(self, spec: str) -> str:
        return _write(self, spec) if spec.isalpha() and spec != "s" else super().__format__(spec)

    def __reduce__(self) -> tuple[Any, ...]:
        return Grid, (str(self),), (None, {"_givens": self._givens})

    def __repr__(self) -> str:
        return f"Grid({super().__repr__()})"

    def _repr_html_(self) -> str:
        return picture(Position(self._givens or self, self))


def grid(line: str, givens: str | None = None) -> Grid:
    """The grid for a line that the engine wrote, and that needs no checking."""
    made = str.__new__(Grid, line)
    made._givens = givens
    return made


class _Shown:
    def __format__(self: Any, spec: str) -> str:
        return _write(self, spec) if spec else str(self)

    def _repr_html_(self: Any) -> str:
        return picture(self)


@dataclass(frozen=True, init=False)
class Position(_Shown):
    """A puzzle in play: its givens, the player's entries and their pencil marks, kept apart.

    `check` and `hint` look at all three. Every other function takes the givens alone.

    Args:
        givens: The puzzle. Text in a format that holds entries or marks brings them along.
        entries: A whole grid, or a mapping such as `{"r1c3": 4}`.
        marks: The candidates left in the cells that are marked, such as `{"r1c4": [2, 6]}`.
    """

    givens: Grid
    entries: Grid
    marks: Marks = field(hash=False)

    def __init__(
        self,
        givens: "Puzzle",
        entries: "Puzzle | Mapping[Any, int] | None" = None,
        marks: Mapping[Any, Iterable[int]] | None = None,
    ) -> None:
        board = Board(givens)
        if isinstance(entries, Mapping):
            digits = {_classic_cell(cell): digit for cell, digit in entries.items()}
            entries = [digits.get(cell) for cell in CELLS]
        vars(self).update(
            givens=Grid(givens),
            entries=Grid(board.entries() if entries is None else entries),
            marks=_marks(board.marks() if marks is None else _bits(marks)),
        )

    @property
    def _board(self) -> Board:
        marks = _bits(self.marks) if self.marks else None
        return Board.position(Board(self.givens), Board(self.entries), marks)


@dataclass(frozen=True, init=False)
class Sukaku(_Shown):
    """A puzzle whose candidates are the clues: each cell must take one of its own.

    Args:
        candidates: A mapping such as `{"r1c4": [2, 6]}`. A cell left out may hold any digit.
    """

    candidates: Marks = field(hash=False)

    def __init__(self, candidates: Mapping[Any, Iterable[int]]) -> None:
        marks = _marks(_bits(candidates, 0b111111111))
        vars(self).update(candidates={cell: marks.get(cell, ()) for cell in CELLS})

    @property
    def _board(self) -> Board:
        return Board.sukaku(_bits(self.candidates))


class _Array(Protocol):
    def __array__(self) -> Any: ...


Puzzle: TypeAlias = str | bytes | Sequence[Any] | _Array | Position | Sukaku | Variant
"""Text in any format; 81 cells or nine rows of nine, in sequences or an array; or one of the
package's own types. A cell is 1 to 9 as a number or a character, or a blank: 0, -1, `"."`,
`""`, `None`, NaN or pandas' `NA`. The functions that `Variant` lists take other sizes too."""

Held: TypeAlias = Grid | Position | Sukaku | Any
"""A puzzle that the package hands back. `Any` stands for `Variant`, so that a program that expects
only the other three still passes its type checks."""


def from_board(board: Board) -> Grid | Position | Sukaku:
    """The simplest type that holds all of a board."""
    marks = _marks(board.marks())
    if board.is_sukaku():
        return Sukaku({cell: marks.get(cell, ()) for cell in CELLS})
    if marks or board.entries().strip("."):
        return Position(board.givens(), board.entries(), marks)
    return grid(board.givens())


def picture(puzzle: Puzzle, wrong: Iterable[Cell] = (), noticed: Iterable[Cell] = ()) -> str:
    """A puzzle as SVG, with some cells shaded."""
    indexes = ([CELLS.index(cell) for cell in some] for some in (wrong, noticed))
    return _draw.svg(json.loads(Board(puzzle).picture(*indexes)))


def cells(names: Iterable[str]) -> tuple[Cell, ...]:
    return tuple(map(Cell, names))


def _classic_cell(name: str) -> Cell:
    if Cell(name) not in CELLS:
        raise ValueError(f"expected a cell from 'r1c1' to 'r9c9', found {name!r}")
    return Cell(name)


def _write(puzzle: Puzzle, format: str) -> str:
    return Board(puzzle).write(format).removesuffix("\n")


def _bits(marks: Mapping[Any, Iterable[int]], unmarked: int = 0) -> list[int]:
    """Each cell's digits as the engine takes them: as bits, the lowest for 1."""
    bits = dict.fromkeys(CELLS, unmarked)
    for cell, digits in marks.items():
        unique = set(digits)
        if not unique <= set(_DIGITS):
            raise InvalidPuzzleError(f"{cell} is marked {digits!r}; expected digits from 1 to 9")
        bits[_classic_cell(cell)] = sum(1 << int(digit) - 1 for digit in unique)
    return list(bits.values())


def _marks(bits: list[int] | None) -> Marks:
    marked = ((cell, held) for cell, held in zip(CELLS, bits or (), strict=False) if held)
    return {cell: tuple(it for it in _DIGITS if held >> it - 1 & 1) for cell, held in marked}
