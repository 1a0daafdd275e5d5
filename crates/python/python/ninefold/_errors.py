"""The exceptions that carry no result. The others are beside the results that they carry.

Each keeps its constructor's arguments in `args`, and so can be pickled.
"""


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
