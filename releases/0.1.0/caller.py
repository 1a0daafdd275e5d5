"""Every public name of the released Python package, with its signature or its attributes.

mypy checks the types. `crates/python/tests/test_releases.py` checks the names and the defaults.
"""
# ruff: noqa: F841

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import IO, Any, Literal, Protocol, TypeAlias, TypeVar, overload

import ninefold as nf
import numpy as np
from numpy.typing import NDArray


class _Array(Protocol):
    def __array__(self) -> Any: ...


Puzzle: TypeAlias = str | bytes | Sequence[Any] | _Array | nf.Position | nf.Sukaku
Kind = TypeVar("Kind", bound=Puzzle)
Board: TypeAlias = nf.Grid | nf.Position | nf.Sukaku
Cells: TypeAlias = tuple[nf.Cell, ...]
Marks: TypeAlias = dict[nf.Cell, tuple[int, ...]]
Errors: TypeAlias = Literal["raise", "coerce"]
File: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]


class Package(Protocol):
    def instruction_set(self) -> str: ...
    @overload
    def solve(
        self, puzzle: nf.Position | nf.Sukaku, *, allow_multiple: bool = False
    ) -> nf.Grid: ...
    @overload
    def solve(self, puzzle: Kind, *, allow_multiple: bool = False) -> Kind: ...
    def count(
        self, puzzle: Puzzle, limit: int = 1_000_000, *, threads: int | None = None
    ) -> int: ...
    @overload
    def solutions(self, puzzle: nf.Position | nf.Sukaku) -> Iterator[nf.Grid]: ...
    @overload
    def solutions(self, puzzle: Kind) -> Iterator[Kind]: ...
    def solve_sudoku(self, board: Any) -> None: ...
    def is_valid_sudoku(self, board: Puzzle) -> bool: ...
    @overload
    def solve_many(
        self,
        puzzles: NDArray[np.integer[Any]],
        *,
        errors: Errors = "raise",
        threads: int | None = None,
    ) -> tuple[NDArray[np.uint8], NDArray[np.int8]]: ...
    @overload
    def solve_many(
        self, puzzles: list[str], *, errors: Errors = "raise", threads: int | None = None
    ) -> tuple[list[str | None], NDArray[np.int8]]: ...
    @overload
    def solve_many(
        self, puzzles: Iterable[Any], *, errors: Errors = "raise", threads: int | None = None
    ) -> tuple[Any, NDArray[np.int8]]: ...
    def count_many(
        self,
        puzzles: Iterable[Puzzle],
        limit: int = 1_000_000,
        *,
        errors: Errors = "raise",
        threads: int | None = None,
    ) -> NDArray[np.int64]: ...
    def rate_many(
        self,
        puzzles: Iterable[Puzzle],
        *,
        up_to: float | None = None,
        errors: Errors = "raise",
        threads: int | None = None,
    ) -> nf.Ratings: ...
    def check(self, puzzle: Puzzle, *, limit: int = 1000) -> nf.Diagnosis: ...
    @overload
    def rate(self, puzzle: Puzzle, *, up_to: None = None) -> nf.Difficulty: ...
    @overload
    def rate(self, puzzle: Puzzle, *, up_to: float) -> nf.Difficulty | None: ...
    def hint(
        self, puzzle: Puzzle, *, degree: Literal["where", "technique", "step"] = "step"
    ) -> nf.Hint: ...
    def explain(self, puzzle: Puzzle) -> nf.Explanation: ...
    def generate(
        self,
        n: int | range = 1,
        *,
        seed: int | None = None,
        level: str | None = None,
        rating: float | tuple[float | None, float | None] | None = None,
        clues: int | tuple[int | None, int | None] | None = None,
        requires: str | Iterable[str] = (),
        symmetry: str = "none",
        rate: bool = False,
        effort: int = 1_000_000,
        threads: int | None = None,
    ) -> list[nf.Generated]: ...
    @overload
    def minimize(
        self, puzzle: nf.Position, *, symmetry: str = "none", seed: int = 0
    ) -> nf.Grid: ...
    @overload
    def minimize(self, puzzle: Kind, *, symmetry: str = "none", seed: int = 0) -> Kind: ...
    @overload
    def shuffle(self, puzzle: nf.Position, *, seed: int | None = None) -> nf.Grid: ...
    @overload
    def shuffle(self, puzzle: Kind, *, seed: int | None = None) -> Kind: ...
    @overload
    def canon(self, puzzle: nf.Position) -> nf.Grid: ...
    @overload
    def canon(self, puzzle: Kind) -> Kind: ...
    @overload
    def read(
        self,
        file: File,
        *,
        format: str | None = None,
        column: str | None = None,
        errors: Literal["raise"] = "raise",
    ) -> list[Board]: ...
    @overload
    def read(
        self, file: File, *, format: str | None = None, column: str | None = None, errors: Errors
    ) -> list[Board | None]: ...

    # Constructors, but for those that take private arguments.
    def Cell(self, name: str) -> nf.Cell: ...
    def Grid(self, puzzle: Puzzle) -> nf.Grid: ...
    def Position(
        self,
        givens: Puzzle,
        entries: Puzzle | Mapping[Any, int] | None = None,
        marks: Mapping[Any, Iterable[int]] | None = None,
    ) -> nf.Position: ...
    def Sukaku(self, candidates: Mapping[Any, Iterable[int]]) -> nf.Sukaku: ...
    def Fix(self, cell: nf.Cell, digit: int | None) -> nf.Fix: ...
    def Clash(self, house: str, digit: int, cells: Cells) -> nf.Clash: ...
    def Mistakes(
        self, entries: Cells = (), marks: Cells = (), incompatible: Cells = ()
    ) -> nf.Mistakes: ...
    def Candidate(self, cell: nf.Cell, digit: int) -> nf.Candidate: ...
    def Difficulty(
        self,
        rating: float,
        pearl: float,
        diamond: float,
        level: str,
        hardest: str | None,
        techniques: tuple[str, ...],
    ) -> nf.Difficulty: ...
    def Step(
        self,
        *,
        technique: str,
        title: str,
        rating: float,
        placement: nf.Candidate | None,
        eliminations: tuple[nf.Candidate, ...],
        houses: tuple[str, ...],
        cells: Cells,
        chain: dict[str, Any] | None,
        grid: nf.Grid,
        marks: Marks,
        sentences: tuple[str, ...],
    ) -> nf.Step: ...
    def Generated(
        self,
        puzzle: nf.Grid,
        solution: nf.Grid,
        difficulty: nf.Difficulty | None,
        seed: int,
        index: int,
    ) -> nf.Generated: ...
    def InvalidPuzzleError(
        self, cause: str, row: int | None = None, line: int | None = None, column: int | None = None
    ) -> nf.SudokuError: ...
    def NotUniqueError(self, diagnosis: nf.Diagnosis) -> nf.SudokuError: ...
    def UnsolvableError(self, diagnosis: nf.Diagnosis) -> nf.NotUniqueError: ...
    def MultipleSolutionsError(self, diagnosis: nf.Diagnosis) -> nf.NotUniqueError: ...
    def OutOfEffortError(self, message: str, generated: list[nf.Generated]) -> nf.SudokuError: ...


def cell(it: nf.Cell) -> None:
    row: int = it.row
    column: int = it.column


def grid(it: nf.Grid) -> None:
    clues: int = it.clues
    to_list: list[list[int]] = it.to_list()
    to_numpy: NDArray[np.uint8] = it.to_numpy()
    repr_html: str = it._repr_html_()


def position(it: nf.Position) -> None:
    givens: nf.Grid = it.givens
    entries: nf.Grid = it.entries
    marks: Marks = it.marks
    repr_html: str = it._repr_html_()


def sukaku(it: nf.Sukaku) -> None:
    candidates: Marks = it.candidates
    repr_html: str = it._repr_html_()


def fix(it: nf.Fix) -> None:
    cell: nf.Cell = it.cell
    digit: int | None = it.digit


def clash(it: nf.Clash) -> None:
    house: str = it.house
    digit: int = it.digit
    cells: Cells = it.cells


def mistakes(it: nf.Mistakes) -> None:
    entries: Cells = it.entries
    marks: Cells = it.marks
    incompatible: Cells = it.incompatible
    truth: bool = it.__bool__()


def diagnosis(it: nf.Diagnosis) -> None:
    status: Literal["unique", "multiple", "unsolvable", "conflict"] = it.status
    solutions: int = it.solutions
    limit_reached: bool | None = it.limit_reached
    clues: int | None = it.clues
    minimal: bool | None = it.minimal
    redundant: nf.Cell | None = it.redundant
    clashes: tuple[nf.Clash, ...] = it.clashes
    suspects: Cells = it.suspects
    incompatible: Cells = it.incompatible
    undecided: Cells = it.undecided
    fixes: tuple[nf.Fix, ...] = it.fixes
    mistakes: nf.Mistakes | None = it.mistakes
    puzzle: Board = it.puzzle
    summary: str = it.summary
    sentences: tuple[str, ...] = it.sentences
    truth: bool = it.__bool__()
    repr_html: str = it._repr_html_()


def difficulty(it: nf.Difficulty) -> None:
    rating: float = it.rating
    pearl: float = it.pearl
    diamond: float = it.diamond
    level: str = it.level
    hardest: str | None = it.hardest
    techniques: tuple[str, ...] = it.techniques


def candidate(it: nf.Candidate) -> None:
    cell: nf.Cell = it.cell
    digit: int = it.digit


def step(it: nf.Step) -> None:
    technique: str = it.technique
    title: str = it.title
    rating: float = it.rating
    placement: nf.Candidate | None = it.placement
    eliminations: tuple[nf.Candidate, ...] = it.eliminations
    houses: tuple[str, ...] = it.houses
    cells: Cells = it.cells
    chain: dict[str, Any] | None = it.chain
    grid: nf.Grid = it.grid
    marks: Marks = it.marks
    sentences: tuple[str, ...] = it.sentences
    repr_html: str = it._repr_html_()


def hint(it: nf.Hint) -> None:
    status: Literal["steps", "mistakes", "solved"] = it.status
    steps: tuple[nf.Step, ...] = it.steps
    mistakes: nf.Mistakes | None = it.mistakes
    sentences: tuple[str, ...] = it.sentences
    placement: nf.Candidate | None = it.placement
    repr_html: str = it._repr_html_()


def explanation(it: nf.Explanation) -> None:
    steps: tuple[nf.Step, ...] = it.steps
    difficulty: nf.Difficulty = it.difficulty
    repr_html: str = it._repr_html_()


def generated(it: nf.Generated) -> None:
    puzzle: nf.Grid = it.puzzle
    solution: nf.Grid = it.solution
    difficulty: nf.Difficulty | None = it.difficulty
    seed: int = it.seed
    index: int = it.index
    repr_html: str = it._repr_html_()


def invalid_puzzle_error(it: nf.InvalidPuzzleError) -> None:
    cause: str = it.cause
    row: int | None = it.row
    line: int | None = it.line
    column: int | None = it.column


def not_unique_error(it: nf.NotUniqueError) -> None:
    diagnosis: nf.Diagnosis = it.diagnosis


def out_of_effort_error(it: nf.OutOfEffortError) -> None:
    generated: list[nf.Generated] = it.generated


def package() -> Package:
    return nf


def version() -> str:
    return nf.__version__


def puzzle(value: Puzzle) -> nf.Puzzle:
    return value


def bases(cell: nf.Cell, grid: nf.Grid, error: nf.SudokuError) -> tuple[str, str, ValueError]:
    return cell, grid, error


def ratings(table: nf.Ratings) -> tuple[list[NDArray[np.object_]], list[NDArray[np.float64]]]:
    words = [table["status"], table["level"], table["hardest"]]
    return words, [table["rating"], table["pearl"], table["diamond"]]
