"""Equivalent puzzles: disguises, and the one form that they all share."""

from typing import Any, overload

from . import _native
from ._arguments import seed_or_random
from ._grid import Grid, Position, Puzzle
from ._kinds import like
from ._solve import Kind


@overload
def shuffle(puzzle: Position, *, seed: int | None = None) -> Grid: ...
@overload
def shuffle(puzzle: Kind, *, seed: int | None = None) -> Kind: ...
def shuffle(puzzle: Puzzle, *, seed: int | None = None) -> Any:
    """The same puzzle in disguise: digits renamed, lines reordered, and perhaps transposed."""
    return like(puzzle, _native.Board(Grid(puzzle)).shuffle(seed_or_random(seed)), solves=False)


@overload
def canon(puzzle: Position) -> Grid: ...
@overload
def canon(puzzle: Kind) -> Kind: ...
def canon(puzzle: Puzzle) -> Any:
    """The canonical form, which two puzzles share if and only if one is a shuffle of the other."""
    return like(puzzle, _native.Board(Grid(puzzle)).canon(), solves=False)
