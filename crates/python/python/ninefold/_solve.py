"""Solving and counting one puzzle."""

from collections.abc import Iterator, MutableSequence
from typing import Any, TypeVar, overload

from ._arguments import most_threads, whole
from ._check import not_unique
from ._grid import Grid, Position, Puzzle, Sukaku
from ._kinds import is_a, is_text, like, spell
from ._native import Board

Kind = TypeVar("Kind", bound=Puzzle)

COUNT_LIMIT = 1_000_000


@overload
def solve(puzzle: Position | Sukaku, *, allow_multiple: bool = False) -> Grid: ...
@overload
def solve(puzzle: Kind, *, allow_multiple: bool = False) -> Kind: ...
def solve(puzzle: Puzzle, *, allow_multiple: bool = False) -> Any:
    """The solution, in the same kind of value as the puzzle. Text gives 81 digits.

    Args:
        puzzle: Text in any format, nested lists or an array. It is not changed.
        allow_multiple: Of several solutions, return the least in reading order.

    Raises:
        UnsolvableError: There is no solution.
        MultipleSolutionsError: There are several, and that is not allowed.
        InvalidPuzzleError: It is not a puzzle.
    """
    board = Board(puzzle)
    found, solution = board.solve()
    if solution is None or (found > 1 and not allow_multiple):
        raise not_unique(board)
    return solution if type(puzzle) is str else like(puzzle, solution)


def count(puzzle: Puzzle, limit: int = COUNT_LIMIT, *, threads: int | None = None) -> int:
    """The number of solutions, or `limit` if there are that many or more.

    A large count uses every core, or at most `threads`.

    >>> count("." * 81, limit=1000)
    1000
    """
    return Board(puzzle).count(whole("limit", limit), most_threads(threads))


@overload
def solutions(puzzle: Position | Sukaku) -> Iterator[Grid]: ...
@overload
def solutions(puzzle: Kind) -> Iterator[Kind]: ...
def solutions(puzzle: Puzzle) -> Iterator[Any]:
    """Every solution once, lazily and in no fixed order, in the same kind as the puzzle."""
    return (like(puzzle, solution) for solution in Board(puzzle).solutions())


def solve_sudoku(board: Any) -> None:
    """Fills in a 9x9 board in place, as in LeetCode 37.

    The board is nine lists of characters or of numbers, or an array. Of several solutions it gets
    the least in reading order, the one that backtracking finds. On an error it is left untouched.

    Raises:
        UnsolvableError: There is no solution.
        InvalidPuzzleError: It is not a puzzle.
    """
    if is_a(board, "numpy", "ndarray"):
        board[...] = solve(board, allow_multiple=True)
        return
    if isinstance(board, str) or not all(isinstance(row, MutableSequence) for row in board):
        raise TypeError("only nine lists or an array can be filled in place; use solve() instead")
    read = Board(board)
    if len({id(row) for row in board}) < 9:
        raise ValueError("some rows are the same list, as in [[0] * 9] * 9; make each one anew")
    solution = read.solve()[1]
    if solution is None:
        raise not_unique(read)
    digits = iter(spell(solution, is_text([cell for row in board for cell in row])))
    for row in board:
        for column in range(9):
            row[column] = next(digits)


def is_valid_sudoku(board: Puzzle) -> bool:
    """Whether no row, column or box holds a digit twice, as in LeetCode 36.

    A valid board need not have a solution: for that, see `check`.
    """
    return not Board(board).has_clash()
