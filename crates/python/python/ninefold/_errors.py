"""The exceptions. Each keeps its constructor's arguments in `args`, and so can be pickled."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._check import Diagnosis
    from ._generate import Generated


class SudokuError(ValueError):
    """The base of ninefold's exceptions."""


class InvalidPuzzleError(SudokuError):
    """A value is not a puzzle: it has the wrong shape, or a cell that is no digit or blank.

    Attributes:
        cause: What is wrong.
        row: The puzzle's place in a batch or a file, from 0.
        line: The line of the fault, from 1, if the puzzle is text.
        column: The column in that line, from 1.
    """

    def __init__(
        self, cause: str, row: int | None = None, line: int | None = None, column: int | None = None
    ) -> None:
        super().__init__(cause, row, line, column)
        self.cause, self.row, self.line, self.column = cause, row, line, column
        self._where = "" if row is None else f"row {row}"

    def __str__(self) -> str:
        in_text = f"line {self.line}, column {self.column}" if self.line else ""
        return ": ".join(filter(None, [self._where, in_text, self.cause]))


class NotUniqueError(SudokuError):
    """A puzzle does not have exactly one solution.

    Attributes:
        diagnosis: Why not, and how to mend it.
    """

    def __init__(self, diagnosis: Diagnosis) -> None:
        super().__init__(diagnosis)
        self.diagnosis = diagnosis

    def __str__(self) -> str:
        return self.diagnosis.summary


class UnsolvableError(NotUniqueError):
    """A puzzle has no solution, whether or not its clues clash."""


class MultipleSolutionsError(NotUniqueError):
    """A puzzle has more than one solution."""


class OutOfEffortError(SudokuError):
    """`generate` gave up on a puzzle.

    Attributes:
        generated: The puzzles made before that one.
    """

    def __init__(self, message: str, generated: list[Generated]) -> None:
        super().__init__(message, generated)
        self.generated = generated

    def __str__(self) -> str:
        return str(self.args[0])
