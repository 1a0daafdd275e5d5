"""Reading files."""

import os
from typing import IO, Any, Literal, TypeAlias, overload

from . import _native
from ._arguments import Errors, coerces
from ._errors import InvalidPuzzleError
from ._grid import Grid, Position, Sukaku, from_board, grid

_File: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]


@overload
def read(
    file: _File,
    *,
    format: str | None = None,
    column: str | None = None,
    errors: Literal["raise"] = "raise",
) -> list[Grid | Position | Sukaku]: ...
@overload
def read(
    file: _File, *, format: str | None = None, column: str | None = None, errors: Errors
) -> list[Grid | Position | Sukaku | None]: ...
def read(
    file: _File, *, format: str | None = None, column: str | None = None, errors: Errors = "raise"
) -> list[Any]:
    """Every puzzle in a file, in any format that ninefold reads, compressed with gzip or not.

    Each is a `Grid`, or a `Position` if the file holds a player's work, or a `Sukaku`. A grid
    that is part of no record, such as a second column of puzzles, gives a `UserWarning`.

    Args:
        file: A path or an open file. For text in memory, use `io.StringIO`.
        format: The format's name, if it should not be worked out from the content.
        column: The name of a data set's puzzle column, if it should not be worked out.
        errors: With `"coerce"`, a damaged record gives `None` instead of raising.

    Raises:
        InvalidPuzzleError: A record is damaged, or the file holds no puzzle.
    """
    coerce = coerces(errors)
    if isinstance(file, str | os.PathLike):
        with open(file, "rb") as opened:
            return read(opened, format=format, column=column, errors=errors)
    contents = file.read()
    try:
        records = _native.read(
            contents.encode() if isinstance(contents, str) else contents, format, column, coerce
        )
        if not records:
            raise InvalidPuzzleError("found no puzzle")
    except InvalidPuzzleError as error:
        error._where = str(getattr(file, "name", ""))
        raise
    return [grid(item) if isinstance(item, str) else item and from_board(item) for item in records]
