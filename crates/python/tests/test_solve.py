import copy
import math
import os
import subprocess
import sys
from itertools import islice

import ninefold
import numpy as np
import pandas as pd
import pytest
from boards import CLASH, EMPTY, LEAST, PUZZLE, SOLUTION, SUKAKU, TYPO, numbers, rows

KINDS = {
    "str": str,
    "bytes": str.encode,
    "Grid": ninefold.Grid,
    "numbers": numbers,
    "characters": list,
    "rows of numbers": lambda line: rows(numbers(line)),
    "LeetCode": lambda line: rows(list(line)),
    "rows of text": rows,
    "tuples": lambda line: tuple(rows(tuple(numbers(line)))),
    "None for a blank": lambda line: rows([digit or None for digit in numbers(line)]),
    "dots among numbers": lambda line: rows([digit or "." for digit in numbers(line)]),
    "-1 for a blank": lambda line: rows([digit or -1 for digit in numbers(line)]),
    "NA for a blank": lambda line: rows([digit or pd.NA for digit in numbers(line)]),
    "floats and NaN": lambda line: rows([float(digit) or math.nan for digit in numbers(line)]),
    "NumPy floats": lambda line: list(np.array(numbers(line), np.float32)),
    "NaN among characters": lambda line: [math.nan if it == "." else it for it in line],
    "NA among characters": lambda line: [pd.NA if it == "." else it for it in line],
    "-1 as text": lambda line: rows([it.replace(".", "-1") for it in line]),
}


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_the_solution_is_of_the_puzzles_kind(kind):
    puzzle = kind(PUZZLE)
    solution = ninefold.solve(puzzle)
    assert solution == kind(SOLUTION)
    assert type(solution) is type(puzzle)
    assert puzzle == kind(PUZZLE)


@pytest.mark.parametrize("dtype", ["u1", "i1", ">i4", "i8", "f4", "f8", "U1", object])
@pytest.mark.parametrize("shape", [(81,), (9, 9)])
def test_an_array_keeps_its_shape_and_type(dtype, shape):
    puzzle = np.array(numbers(PUZZLE)).astype(dtype).reshape(shape).copy("F")
    solution = ninefold.solve(puzzle)
    assert (solution.shape, solution.dtype) == (shape, puzzle.dtype)
    assert solution.astype(int).ravel().tolist() == numbers(SOLUTION)


def test_a_data_frame_keeps_its_labels():
    labels = {"index": list("ABCDEFGHI"), "columns": range(1, 10)}
    solution = ninefold.solve(pd.DataFrame(rows(numbers(PUZZLE)), **labels))
    pd.testing.assert_frame_equal(solution, pd.DataFrame(rows(numbers(SOLUTION)), **labels))


@pytest.mark.parametrize("dtype", [float, "Int64", "Float64", object])
def test_a_data_frame_may_have_missing_values(dtype):
    frame = pd.DataFrame(rows(numbers(PUZZLE)), dtype=dtype)
    solution = ninefold.solve(frame.mask(frame == 0))
    assert solution.to_numpy().tolist() == rows(numbers(SOLUTION))


@pytest.mark.parametrize("name", ["grid", "leetcode", "sdk", "sdm", "ss", "opensudoku", "csv"])
def test_text_may_be_in_any_format(name):
    text = format(ninefold.Grid(PUZZLE), name)
    assert text != PUZZLE
    assert ninefold.solve(text) == SOLUTION


def test_a_sukaku_is_solved_from_its_candidates():
    assert ninefold.solve(SUKAKU) == SOLUTION


@pytest.mark.parametrize(
    ("puzzle", "error", "status"),
    [
        (TYPO, ninefold.UnsolvableError, "unsolvable"),
        (CLASH, ninefold.UnsolvableError, "conflict"),
        (EMPTY, ninefold.MultipleSolutionsError, "multiple"),
    ],
)
@pytest.mark.parametrize("name", ["solve", "rate", "hint", "explain", "minimize"])
def test_an_improper_puzzle_raises_with_its_diagnosis(name, puzzle, error, status):
    with pytest.raises(error, match="solution") as raised:
        getattr(ninefold, name)(puzzle)
    assert raised.value.diagnosis.status == status
    assert raised.value.diagnosis == ninefold.check(puzzle)


def test_several_solutions_can_be_allowed():
    assert ninefold.solve(EMPTY, allow_multiple=True) == LEAST
    with pytest.raises(ninefold.UnsolvableError):
        ninefold.solve(TYPO, allow_multiple=True)


@pytest.mark.parametrize(
    "value",
    [
        10,
        -2,
        266,
        2**70,
        10**400,
        5.5,
        -0.5,
        math.inf,
        np.float32(5.5),
        5j,
        True,
        np.True_,
        "a",
        "12",
        "\ud800",
        [1],
    ],
)
def test_a_bad_cell_is_named(value):
    board = rows(numbers(PUZZLE))
    board[3][6] = value
    with pytest.raises(ninefold.InvalidPuzzleError, match=r"^r4c7 is "):
        ninefold.solve(board)


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (PUZZLE[:80], "80"),
        ("", "found 0"),
        (f"{PUZZLE}\n{PUZZLE}", "found 2"),
        ([], "9 rows or 81 cells, found 0"),
        ([[0] * 9] * 8 + [[0] * 8], "row 9, found 8"),
        ([0] * 9, "row 1, found 0"),
        (np.zeros((2, 81), int), "found 2"),
    ],
)
def test_a_bad_shape_is_described(puzzle, message):
    with pytest.raises(ninefold.InvalidPuzzleError, match=message):
        ninefold.solve(puzzle)


@pytest.mark.parametrize("value", [None, int(SOLUTION), {1: 2}, np.int64(3)])
def test_other_types_are_refused(value):
    with pytest.raises(TypeError, match="expected a puzzle"):
        ninefold.solve(value)


def test_counting_and_listing_agree():
    loose = "...." + PUZZLE[4:20] + "." + PUZZLE[21:]
    found = list(ninefold.solutions(loose))
    assert len(found) == len(set(found)) == ninefold.count(loose) > 1
    assert ninefold.count(TYPO) == 0
    assert ninefold.count(EMPTY, 1e4, threads=2) == 10_000
    assert len(list(islice(ninefold.solutions(EMPTY), 3))) == 3
    with pytest.raises(ValueError, match="limit"):
        ninefold.count(EMPTY, -1)


@pytest.mark.parametrize("kind", [list, numbers])
def test_solve_sudoku_fills_the_same_rows(kind):
    board = rows(kind(PUZZLE))
    first = board[0]
    assert ninefold.solve_sudoku(board) is None
    assert board == rows(kind(SOLUTION))
    assert board[0] is first


@pytest.mark.parametrize("blank", [np.int16(0), -1, math.nan])
def test_solve_sudoku_fills_an_array(blank):
    board = np.full((9, 9), blank)
    ninefold.solve_sudoku(board)
    assert board.ravel().tolist() == numbers(LEAST)


@pytest.mark.parametrize(
    ("board", "error"),
    [
        (rows(list(TYPO)), ninefold.UnsolvableError),
        (rows(list("?" + PUZZLE[1:])), ninefold.InvalidPuzzleError),
        ([*rows(list(PUZZLE))[:8], tuple(PUZZLE[72:])], TypeError),
        (rows(PUZZLE), TypeError),
        ([["."] * 9] * 9, ValueError),
    ],
)
def test_solve_sudoku_leaves_the_board_on_an_error(board, error):
    before = copy.deepcopy(board)
    with pytest.raises(error):
        ninefold.solve_sudoku(board)
    assert board == before


def test_validity_is_about_clashes_alone():
    valid = [ninefold.is_valid_sudoku(rows(list(line))) for line in (PUZZLE, TYPO, CLASH)]
    assert valid == [True, True, False]


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def test_one_puzzle_needs_no_numpy():
    code = f"import sys, ninefold; ninefold.solve(list({PUZZLE!r})); print('numpy' in sys.modules)"
    assert python(code).stdout == "False\n"


def test_the_instruction_set_can_be_forced():
    code = "import ninefold; print(ninefold.instruction_set())"
    best = ninefold.instruction_set()
    assert python(code, NINEFOLD_SIMD=best).stdout == f"{best}\n"
    assert "ImportError: NINEFOLD_SIMD" in python(code, NINEFOLD_SIMD="abacus").stderr
