"""Solving and counting one puzzle."""

from collections.abc import Iterator, MutableSequence
from typing import Any, TypeVar, overload

from ._arguments import most_threads, whole
from ._check import UnsolvableError, not_unique, solved_variant
from ._grid import Cell, Grid, Position, Puzzle, Sukaku
from ._kinds import is_a, is_text, like, like_variant, spell
from ._native import Board, VariantBoard
from ._variant import Solution, Variant, any_board, variant

Kind = TypeVar("Kind", bound=Puzzle)

COUNT_LIMIT = 1_000_000


@overload
def solve(puzzle: Position | Sukaku, *, allow_multiple: bool = False) -> Grid: ...
@overload
def solve(puzzle: Variant, *, allow_multiple: bool = False) -> Solution: ...
@overload
def solve(puzzle: Kind, *, allow_multiple: bool = False) -> Kind: ...
def solve(puzzle: Puzzle, *, allow_multiple: bool = False) -> Any:
    """The solution, in the same kind of value as the puzzle. Text gives a line of digits.

    Args:
        puzzle: Text in any format, nested lists or an array. It is not changed.
        allow_multiple: Of several solutions, return one: for a classic puzzle, the least in
            reading order.

    Raises:
        UnsolvableError: There is no solution.
        MultipleSolutionsError: There are several, and that is not allowed.
        InvalidPuzzleError: It is not a puzzle.
    """
    board = any_board(puzzle)
    if isinstance(board, Variant):
        return like_variant(puzzle, board, solved_variant(board, allow_multiple))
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
    board = any_board(puzzle)
    native = board._native if isinstance(board, Variant) else board
    return native.count(whole("limit", limit), most_threads(threads))


def candidates(puzzle: Puzzle) -> dict[Cell, tuple[int, ...]]:
    """For each cell, in reading order, the digits that it holds in one solution or more.

    >>> candidates([[1, 2, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]])["r1c3"]
    (3, 4)

    Raises:
        UnsolvableError: There is no solution.
    """
    board = any_board(puzzle)
    read = board if isinstance(board, Variant) else variant(VariantBoard.classic(board))
    found = read._native.candidates()
    if found is None:
        raise UnsolvableError(board) if isinstance(board, Variant) else not_unique(board)
    numbers = range(1, read.size + 1)
    names = (Cell(f"r{row}c{column}") for row in numbers for column in numbers)
    return dict(zip(names, map(tuple, found), strict=True))


@overload
def solutions(puzzle: Position | Sukaku) -> Iterator[Grid]: ...
@overload
def solutions(puzzle: Variant) -> Iterator[Solution]: ...
@overload
def solutions(puzzle: Kind) -> Iterator[Kind]: ...
def solutions(puzzle: Puzzle) -> Iterator[Any]:
    """Every solution once, lazily and in no fixed order, in the same kind as the puzzle."""
    board = any_board(puzzle)
    if isinstance(board, Variant):
        return (like_variant(puzzle, board, filled) for filled in board._native.solutions())
    return (like(puzzle, solution) for solution in board.solutions())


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
