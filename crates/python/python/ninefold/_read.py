"""Reading files."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import IO, Any, Literal, TypeAlias, overload

from . import _native
from ._arguments import Errors, coerces, kind_of
from ._errors import InvalidPuzzleError
from ._grid import CELLS, Cell, Grid, Held, Position, Sukaku, cells, from_board, grid, picture
from ._variant import Variant, variant

_File: TypeAlias = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]


@overload
def read(
    file: _File,
    *,
    format: str | None = None,
    column: str | None = None,
    errors: Literal["raise"] = "raise",
    size: int | None = None,
    boxes: tuple[int, int] | None = None,
    rules: str | Iterable[str] = (),
) -> list[Held]: ...
@overload
def read(
    file: _File,
    *,
    format: str | None = None,
    column: str | None = None,
    errors: Errors,
    size: int | None = None,
    boxes: tuple[int, int] | None = None,
    rules: str | Iterable[str] = (),
) -> list[Held | None]: ...
def read(
    file: _File,
    *,
    format: str | None = None,
    column: str | None = None,
    errors: Errors = "raise",
    size: int | None = None,
    boxes: tuple[int, int] | None = None,
    rules: str | Iterable[str] = (),
) -> list[Any]:
    """Every puzzle in a file, in any format that ninefold reads, compressed with gzip or not.

    Each is a `Grid`, or a `Position` if the file holds a player's work, or a `Sukaku`, or a
    `Variant` if it has another size or more rules. A grid that is part of no record, such as a
    second column of puzzles, gives a `UserWarning`, and so does a rule that is only in prose.

    A JPEG, PNG or WebP picture gives one puzzle, with a `UserWarning` that names any doubtful
    cells. `read_photo` has them as data.

    Args:
        file: A path, an open file or a file's bytes. For text in memory, use `io.StringIO`.
        format: The format's name, if it should not be worked out from the content.
        column: The name of a data set's puzzle column, if it should not be worked out.
        errors: With `"coerce"`, a damaged record gives `None` instead of raising.
        size: The side of bare grids. Lines of under 144 cells need it, unless they are 9x9.
        boxes: As for `Variant`.
        rules: As for `Variant`. They are added to every puzzle.

    Raises:
        InvalidPuzzleError: A record is damaged, or the file holds no puzzle.
    """
    coerce, kind = coerces(errors), kind_of(size, boxes, rules)
    with _contents(file) as contents:
        records = _native.read(contents, format, column, coerce, kind)
        if not records:
            raise InvalidPuzzleError("found no puzzle")
    return [grid(item) if isinstance(item, str) else item and _puzzle(item) for item in records]


@dataclass(frozen=True)
class Photo:
    """What a photo or a screenshot shows. A notebook draws it with the doubtful cells shaded.

    Attributes:
        position: The printed digits as givens, and the written ones as entries.
        doubtful: The cells that were corrected or are unsure. A person should check them.
        corrected: Those of them that were changed so that the givens have exactly one solution.
        confidence: How much each cell looks like what was read there, from 0 to 1.
        corners: The grid's corners as x and y in pixels, clockwise from that of r1c1. They are in
            the picture as a viewer shows it, after any turn that the file asks for.
        grids: How many grids of about this size the picture has. Only one is read.
    """

    position: Position
    doubtful: tuple[Cell, ...]
    corrected: tuple[Cell, ...]
    confidence: dict[Cell, float] = field(hash=False, repr=False)
    corners: tuple[tuple[float, float], ...] = field(repr=False)
    grids: int = field(repr=False)

    def _repr_html_(self) -> str:
        return picture(self.position, noticed=self.doubtful)


def read_photo(file: str | os.PathLike[str] | bytes | IO[bytes]) -> Photo:
    """The 9x9 puzzle in a JPEG, PNG or WebP picture, and how sure the reading is.

    Unlike `read`, it gives no warning: look at `doubtful`.

    Its network was trained in part on Baptiste Wicht's Sudoku Dataset (CC BY 4.0,
    github.com/wichtounet/sudoku_dataset) and Alex Kubiesa's sudoku-scanner (MIT).

    Args:
        file: A path, an open file or a file's bytes.

    Raises:
        InvalidPuzzleError: The picture is damaged, is past the limits or shows no 9x9 grid.
    """
    with _contents(file) as contents:
        board, doubtful, corrected, confidence, corners, grids = _native.read_photo(contents)
    return Photo(
        Position(board.givens(), board.entries()),
        cells(doubtful),
        cells(corrected),
        dict(zip(CELLS, confidence, strict=True)),
        tuple(corners),
        grids,
    )


@contextmanager
def _contents(file: _File) -> Iterator[bytes]:
    """The bytes of a file. A fault that is found in them is given its name."""
    with ExitStack() as stack:
        if isinstance(file, str | os.PathLike):
            file = stack.enter_context(open(file, "rb"))
        if isinstance(file, bytes | bytearray | memoryview):
            contents: bytes | str = bytes(file)
        elif hasattr(file, "read"):
            contents = file.read()
        else:
            raise TypeError(f"expected a path, an open file or bytes, not {type(file).__name__}")
    try:
        yield contents.encode() if isinstance(contents, str) else contents
    except InvalidPuzzleError as error:
        error._where = str(getattr(file, "name", ""))
        raise


def _puzzle(board: _native.Board | _native.VariantBoard) -> Grid | Position | Sukaku | Variant:
    return from_board(board) if isinstance(board, _native.Board) else variant(board)
