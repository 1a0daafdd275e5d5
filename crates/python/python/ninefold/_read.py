"""Reading files."""

import os
from collections.abc import Iterable
from typing import IO, Any, Literal, TypeAlias, overload

from . import _native
from ._arguments import Errors, coerces, rule_names
from ._errors import InvalidPuzzleError
from ._grid import Grid, Held, Position, Sukaku, from_board, grid
from ._variant import Variant, variant

_File: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]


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

    Args:
        file: A path or an open file. For text in memory, use `io.StringIO`.
        format: The format's name, if it should not be worked out from the content.
        column: The name of a data set's puzzle column, if it should not be worked out.
        errors: With `"coerce"`, a damaged record gives `None` instead of raising.
        size: The side of bare grids. Lines of under 144 cells need it, unless they are 9x9.
        boxes: As for `Variant`.
        rules: As for `Variant`. They are added to every puzzle.

    Raises:
        InvalidPuzzleError: A record is damaged, or the file holds no puzzle.
    """
    coerce = coerces(errors)
    if isinstance(file, str | os.PathLike):
        with open(file, "rb") as opened:
            return read(
                opened,
                format=format,
                column=column,
                errors=errors,
                size=size,
                boxes=boxes,
                rules=rules,
            )
    contents = file.read()
    try:
        records = _native.read_with(
            contents.encode() if isinstance(contents, str) else contents,
            format,
            column,
            coerce,
            (size, boxes, rule_names(rules)),
        )
        if not records:
            raise InvalidPuzzleError("found no puzzle")
    except InvalidPuzzleError as error:
        error._where = str(getattr(file, "name", ""))
        raise
    return [grid(item) if isinstance(item, str) else item and _puzzle(item) for item in records]


def _puzzle(board: _native.Board | _native.VariantBoard) -> Grid | Position | Sukaku | Variant:
    return from_board(board) if isinstance(board, _native.Board) else variant(board)
