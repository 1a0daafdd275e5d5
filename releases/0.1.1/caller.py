"""The names, parameters and attributes that the Python package gained in this release.

mypy checks the types. `crates/python/tests/test_releases.py` checks the names and the defaults.
"""
# ruff: noqa: F841

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import IO, Any, Literal, Protocol, TypeAlias, TypeVar, overload

import ninefold as nf
import numpy as np
from numpy.typing import NDArray


class _Array(Protocol):
    def __array__(self) -> Any: ...


Puzzle: TypeAlias = str | bytes | Sequence[Any] | _Array | nf.Position | nf.Sukaku | nf.Variant
Kind = TypeVar("Kind", bound=Puzzle)
Cells: TypeAlias = tuple[nf.Cell, ...]
Names: TypeAlias = str | Iterable[str]
Errors: TypeAlias = Literal["raise", "coerce"]
Marking: TypeAlias = Literal["auto", "full", "partial"]
Ladder: TypeAlias = Literal["explainer", "human"]
Clues: TypeAlias = int | tuple[int | None, int | None] | None
Binary: TypeAlias = str | os.PathLike[str] | bytes | IO[bytes]


class Package(Protocol):
    def timeout(self, seconds: float) -> AbstractContextManager[None]: ...
    def candidates(self, puzzle: Puzzle) -> dict[nf.Cell, tuple[int, ...]]: ...
    def check(self, puzzle: Puzzle, *, marking: Marking = "auto") -> nf.Diagnosis: ...
    def verify(self, puzzle: Puzzle, answer: object) -> nf.Verdict: ...
    def verify_many(
        self,
        puzzles: Iterable[Any],
        answers: Iterable[Any],
        *,
        errors: Errors = "raise",
        threads: int | None = None,
    ) -> nf.Verdicts: ...
    def guesses(self, puzzle: Puzzle, limit: int = 1_000_000) -> int: ...
    def guesses_many(
        self,
        puzzles: Iterable[Puzzle],
        limit: int = 1_000_000,
        *,
        errors: Errors = "raise",
        threads: int | None = None,
    ) -> NDArray[np.int64]: ...
    def hint(
        self, puzzle: Puzzle, *, marking: Marking = "auto", techniques: Ladder = "explainer"
    ) -> nf.Hint: ...
    def open_steps(self, puzzle: Puzzle, *, only: Names = ()) -> tuple[nf.Step, ...]: ...
    def explain(
        self, puzzle: Puzzle, *, techniques: Ladder = "explainer", resume: bool = False
    ) -> nf.Explanation: ...
    @overload
    def generate(
        self,
        n: int | range = 1,
        *,
        seed: int | str | None = None,
        level: Names | None = None,
        position: bool = False,
    ) -> list[nf.Generated]: ...
    @overload
    def generate(
        self,
        n: int | range = 1,
        *,
        seed: int | str | None = None,
        level: Names | None = None,
        size: int | None = None,
        boxes: tuple[int, int] | None = None,
        rules: Names | None = None,
        clues: Clues = None,
        symmetry: str = "none",
        effort: int = 1_000_000,
        threads: int | None = None,
    ) -> list[nf.GeneratedVariant]: ...
    @overload
    def shuffle_many(
        self,
        puzzles: Iterable[Any],
        solutions: None = None,
        *,
        seed: int | None = None,
        copies: int = 1,
        errors: Errors = "raise",
        threads: int | None = None,
    ) -> Any: ...
    @overload
    def shuffle_many(
        self,
        puzzles: Iterable[Any],
        solutions: Iterable[Any],
        *,
        seed: int | None = None,
        copies: int = 1,
        errors: Errors = "raise",
        threads: int | None = None,
    ) -> tuple[Any, Any]: ...
    def canon_many(
        self, puzzles: Iterable[Any], *, errors: Errors = "raise", threads: int | None = None
    ) -> Any: ...
    def read(
        self,
        file: Binary | IO[str],
        *,
        size: int | None = None,
        boxes: tuple[int, int] | None = None,
        rules: Names = (),
    ) -> list[Any]: ...
    def read_photo(self, file: Binary) -> nf.Photo: ...

    # Constructors, but for those that take private arguments.
    def Variant(
        self,
        puzzle: object,
        *,
        size: int | None = None,
        boxes: tuple[int, int] | None = None,
        rules: Names = (),
    ) -> nf.Variant: ...
    def Transformation(
        self, seed: int | None = None, inverted: bool = False
    ) -> nf.Transformation: ...
    def RuleFix(self, rule: str, cells: Cells, number: int | None) -> nf.RuleFix: ...
    def Slip(
        self,
        *,
        kind: str,
        cells: Cells,
        likely: bool,
        restores: str | None,
        originals: tuple[nf.Grid, ...],
    ) -> nf.Slip: ...
    def Verdict(self, status: str, cells: Cells) -> nf.Verdict: ...
    def Verdicts(self, status: NDArray[np.object_], cells: NDArray[np.bool_]) -> nf.Verdicts: ...
    def Generated(
        self,
        puzzle: nf.Grid,
        solution: nf.Grid,
        difficulty: nf.Difficulty | None,
        seed: int | str,
        index: int,
        position: nf.Position | None = None,
    ) -> nf.Generated: ...
    def GeneratedVariant(
        self, puzzle: nf.Variant, solution: nf.Solution, level: str, seed: int | str, index: int
    ) -> nf.GeneratedVariant: ...
    def Photo(
        self,
        position: nf.Position,
        doubtful: Cells,
        corrected: Cells,
        confidence: dict[nf.Cell, float],
        corners: tuple[tuple[float, float], ...],
        grids: int,
    ) -> nf.Photo: ...


def variant(it: nf.Variant) -> None:
    size: int = it.size
    rules: tuple[str, ...] = it.rules
    title: str | None = it.title
    author: str | None = it.author
    to_list: list[list[int]] = it.to_list()
    repr_html: str = it._repr_html_()
    solve: nf.Solution = nf.solve(it, allow_multiple=True)
    solutions: Iterator[nf.Solution] = nf.solutions(it)
    count: int = nf.count(it)
    minimize: nf.Variant = nf.minimize(it)


def solution(it: nf.Solution) -> None:
    line: str = it
    to_list: list[list[int]] = it.to_list()
    repr_html: str = it._repr_html_()


def transformation(it: nf.Transformation, position: nf.Position, grid: Kind) -> None:
    seed: int = it.seed
    inverted: bool = it.inverted
    inverse: nf.Transformation = it.inverse()
    givens: nf.Grid = it.apply(position)
    alike: Kind = it.apply(grid=grid)
    it.apply_many(grids=[grid], errors="coerce", threads=None)


def diagnosis(it: nf.Diagnosis) -> None:
    slips: tuple[nf.Slip, ...] = it.slips
    unneeded: Cells = it.unneeded
    unneeded_rules: tuple[str, ...] = it.unneeded_rules
    suspect_rules: tuple[str, ...] = it.suspect_rules
    incompatible_rules: tuple[str, ...] = it.incompatible_rules
    rule_fixes: tuple[nf.RuleFix, ...] = it.rule_fixes


def rule_fix(it: nf.RuleFix) -> None:
    rule: str = it.rule
    cells: Cells = it.cells
    number: int | None = it.number


def slip(it: nf.Slip) -> None:
    kind: str = it.kind
    cells: Cells = it.cells
    likely: bool = it.likely
    restores: str | None = it.restores
    originals: tuple[nf.Grid, ...] = it.originals


def verdict(it: nf.Verdict) -> None:
    status: str = it.status
    cells: Cells = it.cells
    pair: tuple[str, Cells] = it
    truth: bool = it.__bool__()


def verdicts(it: nf.Verdicts) -> None:
    status: NDArray[np.object_] = it.status
    cells: NDArray[np.bool_] = it.cells
    pair: tuple[NDArray[np.object_], NDArray[np.bool_]] = it


def step(it: nf.Step) -> None:
    notation: str | None = it.notation


def generated(it: nf.Generated) -> None:
    position: nf.Position | None = it.position


def generated_variant(it: nf.GeneratedVariant) -> None:
    puzzle: nf.Variant = it.puzzle
    solution: nf.Solution = it.solution
    level: str = it.level
    seed: int | str = it.seed
    index: int = it.index
    repr_html: str = it._repr_html_()


def photo(it: nf.Photo) -> None:
    position: nf.Position = it.position
    doubtful: Cells = it.doubtful
    corrected: Cells = it.corrected
    confidence: dict[nf.Cell, float] = it.confidence
    corners: tuple[tuple[float, float], ...] = it.corners
    grids: int = it.grids
    repr_html: str = it._repr_html_()


def package() -> Package:
    return nf


def puzzle(value: Puzzle) -> nf.Puzzle:
    return value
