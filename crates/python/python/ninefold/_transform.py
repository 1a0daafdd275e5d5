"""Equivalent puzzles: disguises, and the one form that they all share."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, overload

from . import _native
from ._arguments import Errors, coerces, most_threads, seed_or_random, whole
from ._grid import Grid, Position, Puzzle
from ._kinds import like
from ._rows import arrow_strings, as_rows, beside, length, like_batch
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
        line = _native.transform(_native.Board(Grid(grid)), self.seed, self.inverted)
        return like(grid, line, solves=False)

    def apply_many(
        self, grids: Iterable[Any], *, errors: Errors = "raise", threads: int | None = None
    ) -> Any:
        """`apply` for each grid. The containers and the arguments are those of `solve_many`."""
        with as_rows(grids) as rows:
            return _Batch(1, errors, threads).fill(
                grids,
                rows,
                "transformed",
                lambda job: _native.transform_many(rows, self.seed, self.inverted, job),
            )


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
    chosen, batch = seed_or_random(seed), _Batch(whole("copies", copies, least=1), errors, threads)
    with as_rows(puzzles) as rows:
        moved = None if solutions is None else beside(puzzles, rows, solutions, "solutions")
        shuffled = batch.fill(
            puzzles, rows, "shuffled", lambda job: _native.shuffle_many(rows, None, chosen, job)
        )
        if moved is None:
            return shuffled
        return shuffled, batch.fill(
            solutions,
            moved,
            "shuffled_solution",
            lambda job: _native.shuffle_many(rows, moved, chosen, job),
        )


def canon_many(
    puzzles: Iterable[Any], *, errors: Errors = "raise", threads: int | None = None
) -> Any:
    """`canon` for each puzzle. The containers and the arguments are those of `solve_many`."""
    with as_rows(puzzles) as rows:
        return _Batch(1, errors, threads).fill(
            puzzles, rows, "canon", lambda job: _native.canon_many(rows, job)
        )


@dataclass
class _Batch:
    copies: int
    errors: Errors
    threads: int | None

    def fill(
        self, model: Any, rows: _native._Source, name: str, work: Callable[[object], None]
    ) -> Any:
        """The grids that `work` writes for these rows, in the same kind of container as `model`."""
        import numpy as np

        total = length(rows) * self.copies
        grids, present = np.zeros((total, 81), np.uint8), np.zeros(total, np.int8)
        options = {"coerce": coerces(self.errors), "threads": most_threads(self.threads)}
        is_text = isinstance(rows, list | tuple)
        work(SimpleNamespace(grids=grids, present=present, ascii=is_text, **options))

        if not isinstance(rows, list | tuple):
            return grids.reshape(total, *rows.shape[1:])
        if isinstance(rows, tuple):
            return like_batch(model, arrow_strings(grids, present), name, self.copies)
        made: list[Any] = _native.to_strings(grids, present)
        if set(map(type, rows)) != {str}:
            kinds = (row for row in rows for _ in range(self.copies))
            made = [new and like(old, new, False) for old, new in zip(kinds, made, strict=True)]
        return like_batch(model, made, name, self.copies)
