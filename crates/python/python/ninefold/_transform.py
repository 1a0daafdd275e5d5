"""Equivalent puzzles: disguises, and the one form that they all share."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, overload

from . import _native
from ._arguments import Errors, coerces, most_threads, seed_or_random, whole
from ._grid import Grid, Position, Puzzle
from ._kinds import like
from ._rows import as_rows, like_batch, like_rows, paired_rows
from ._solve import Kind


@dataclass(frozen=True, init=False)
class Transformation:
    """One way to rename the digits, reorder the lines and perhaps transpose, for any grid.

    Use it to change several grids alike, such as a puzzle and its solution, and `inverse` to bring
    a model's answer back.

    Attributes:
        seed: It names the same transformation on every machine. By default it is a new one.
        inverted: Whether this undoes the seed's transformation.
    """

    seed: int
    inverted: bool

    def __init__(self, seed: int | None = None, inverted: bool = False) -> None:
        vars(self).update(seed=seed_or_random(seed), inverted=bool(inverted))

    def inverse(self) -> Transformation:
        """The transformation that undoes this one."""
        return Transformation(self.seed, not self.inverted)

    @overload
    def apply(self, grid: Position) -> Grid: ...
    @overload
    def apply(self, grid: Kind) -> Kind: ...
    def apply(self, grid: Puzzle) -> Any:
        """The equivalent of a grid, in the same kind of value."""
        line = _native.Board(Grid(grid)).transform(self.seed, self.inverted)
        return like(grid, line, solves=False)

    def apply_many(
        self, grids: Iterable[Any], *, errors: Errors = "raise", threads: int | None = None
    ) -> Any:
        """`apply` for each grid. The containers and the arguments are those of `solve_many`."""
        coerce, threads = coerces(errors), most_threads(threads)
        with as_rows(grids) as rows:
            made = _native.transform_many(rows, self.seed, self.inverted, coerce, threads)
        return like_batch(grids, like_rows(rows, *made, solves=False), "transformed")


@overload
def shuffle(puzzle: Position, *, seed: int | None = None) -> Grid: ...
@overload
def shuffle(puzzle: Kind, *, seed: int | None = None) -> Kind: ...
def shuffle(puzzle: Puzzle, *, seed: int | None = None) -> Any:
    """The same puzzle in disguise: digits renamed, lines reordered, and perhaps transposed.

    A seed gives the same disguise on every machine. By default it is a new one.
    """
    return like(puzzle, _native.Board(Grid(puzzle)).shuffle(seed_or_random(seed)), solves=False)


@overload
def canon(puzzle: Position) -> Grid: ...
@overload
def canon(puzzle: Kind) -> Kind: ...
def canon(puzzle: Puzzle) -> Any:
    """The canonical form, which two puzzles share if and only if one is a shuffle of the other."""
    return like(puzzle, _native.Board(Grid(puzzle)).canon(), solves=False)


@overload
def shuffle_many(
    puzzles: Iterable[Any],
    solutions: None = None,
    *,
    seed: int | None = ...,
    copies: int = ...,
    errors: Errors = ...,
    threads: int | None = ...,
) -> Any: ...
@overload
def shuffle_many(
    puzzles: Iterable[Any],
    solutions: Iterable[Any],
    *,
    seed: int | None = ...,
    copies: int = ...,
    errors: Errors = ...,
    threads: int | None = ...,
) -> tuple[Any, Any]: ...
def shuffle_many(
    puzzles: Iterable[Any],
    solutions: Iterable[Any] | None = None,
    *,
    seed: int | None = None,
    copies: int = 1,
    errors: Errors = "raise",
    threads: int | None = None,
) -> Any:
    """`shuffle` for each puzzle, on every core, as `ninefold shuffle` gives it for the same seed.

    The result is in the same kind of container as `solve_many` gives. With `solutions` it is a
    pair: the puzzles, and each solution changed as its puzzle was.

    Args:
        puzzles: The batch.
        solutions: One for each puzzle. Any may be missing.
        seed: By default, a new one.
        copies: How many disguises to make of each puzzle. They follow each other in the result.
        errors: With `"coerce"`, a row that is not a grid gives missing values instead of raising.
        threads: The most threads to use.

    Raises:
        ValueError: There are not as many solutions as puzzles, or their pandas indexes differ.
        InvalidPuzzleError: A row is not a classic puzzle, or its solution is not a grid.
    """
    seed, copies = seed_or_random(seed), whole("copies", copies, least=1)
    coerce, threads = coerces(errors), most_threads(threads)
    with as_rows(puzzles) as rows:
        paired = None if solutions is None else paired_rows(puzzles, rows, solutions, "solutions")
        made = _native.shuffle_many(rows, None, seed, copies, coerce, threads)
        grids = like_rows(rows, *made, copies, solves=False)
        shuffled = like_batch(puzzles, grids, "shuffled", copies)
        if paired is None:
            return shuffled
        made = _native.shuffle_many(rows, paired, seed, copies, coerce, threads)
    grids = like_rows(paired, *made, copies, solves=False)
    return shuffled, like_batch(solutions, grids, "shuffled_solution", copies)


def canon_many(
    puzzles: Iterable[Any], *, errors: Errors = "raise", threads: int | None = None
) -> Any:
    """`canon` for each puzzle. The containers and the arguments are those of `solve_many`."""
    with as_rows(puzzles) as rows:
        made = _native.canon_many(rows, coerces(errors), most_threads(threads))
    return like_batch(puzzles, like_rows(rows, *made, solves=False), "canon")
