import math
import pickle

import ninefold
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from boards import EMPTY, LEAST, PUZZLE, SOLUTION, SUKAKU, TYPO, numbers, rows

SLIP = SOLUTION[:2] + "1" + SOLUTION[3:]
SMALL = [[0, 1, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 3, 0]]
ANSWERS = [
    (SOLUTION, "right"),
    (SOLUTION.encode(), "right"),
    (int(SOLUTION), "right"),
    ("\n".join(rows(SOLUTION)), "right"),
    (f"It is {SOLUTION}.", "right"),
    (rows(list(SOLUTION)), "right"),
    (np.array(numbers(SOLUTION), float), "right"),
    (ninefold.Position(PUZZLE, SOLUTION), "right"),
    (SLIP, "wrong"),
    (PUZZLE, "wrong"),
    ("unsolvable", "wrong"),
    (False, "wrong"),
    *[(nothing, "missing") for nothing in (None, math.nan, pd.NA, "", "None", [])],
    *[(odd, "unreadable") for odd in (SOLUTION[1:], "I give up", 5.3e80, [10] * 81, {}, "\ud800")],
]


def test_every_answer_keeps_its_row():
    answers, expected = zip(*ANSWERS, strict=True)
    status, cells = ninefold.verify_many([PUZZLE] * len(answers), answers)
    assert tuple(status) == expected
    assert np.argwhere(cells[8]).tolist() == [[0, 2]]
    assert cells[9].sum() == PUZZLE.count(".")


def test_one_answer():
    verdict = ninefold.verify(PUZZLE, SLIP)
    assert verdict == ("wrong", ("r1c3",)) == pickle.loads(pickle.dumps(verdict))
    assert not verdict
    assert ninefold.verify(EMPTY, SOLUTION)
    assert ninefold.verify(EMPTY, LEAST)
    assert ninefold.verify(TYPO, "No solution")
    assert ninefold.verify(TYPO, SOLUTION).cells == ("r1c2",)


@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
@pytest.mark.parametrize("dtype", [np.int8, np.int64, np.float32])
def test_arrays_give_a_mask_of_their_shape(generated, shape, dtype):
    puzzles = np.array([numbers(it.puzzle) for it in generated]).reshape(shape)
    solutions = np.array([numbers(it.solution) for it in generated]).reshape(shape)
    slips = np.random.default_rng(1).random(solutions.shape) < 0.01
    answers = np.where(slips, (solutions + 1) % 10, solutions).astype(dtype)
    status, cells = ninefold.verify_many(puzzles, answers, threads=2)
    assert np.array_equal(cells, slips)
    assert np.array_equal(status == "wrong", slips.reshape(-1, 81).any(axis=1))


def test_odd_rows_of_an_array():
    answers = np.array([numbers(SOLUTION)] * 3, float)
    answers[0], answers[1, 5], answers[2, 5] = math.nan, math.nan, 10
    status, _ = ninefold.verify_many([PUZZLE] * 3, answers)
    assert list(status) == ["missing", "wrong", "unreadable"]
    assert set(ninefold.verify_many([PUZZLE] * 3, answers[:, 1:]).status) == {"unreadable"}


@pytest.mark.parametrize(
    "column", [pa.array, pd.Series, lambda it: pd.Series(it, dtype="string[pyarrow]"), iter]
)
def test_columns_with_damaged_puzzles_and_other_kinds(column):
    puzzles = ["12", SUKAKU, None, ".Shape~4x4.~R1C1_1", PUZZLE, PUZZLE]
    answers = [SOLUTION, SLIP, SOLUTION, "2134341212434321", None, SOLUTION]
    status, cells = ninefold.verify_many(column(puzzles), column(answers), errors="coerce")
    assert list(status) == ["invalid", "wrong", "invalid", "wrong", "missing", "right"]
    assert np.argwhere(cells).tolist() == [[1, 0, 2], [3, 0, 0]]
    with pytest.raises(ninefold.InvalidPuzzleError, match="row 0"):
        ninefold.verify_many(column(puzzles), column(answers))


def test_other_sizes_in_arrays():
    puzzles = np.array([SMALL] * 2)
    answers = ninefold.solve_many(puzzles)[0].astype(float)
    answers[1, 3, 0] = 0
    for form in (answers, answers.reshape(2, 16), answers.astype(int).tolist()):
        status, cells = ninefold.verify_many(puzzles, form)
        assert (list(status), cells.shape) == (["right", "wrong"], (2, 4, 4))
        assert np.argwhere(cells).tolist() == [[1, 3, 0]]
    answers[1] = math.nan
    assert list(ninefold.verify_many(puzzles, answers).status) == ["right", "missing"]
    diagonal = ninefold.Variant(EMPTY, rules="diagonal")
    assert ninefold.verify(diagonal, ninefold.solve(diagonal, allow_multiple=True).to_list())
    large = ninefold.Variant("." * 256)
    assert ninefold.verify(large, ninefold.solve(large, allow_multiple=True).to_list())


def test_answers_out_of_step_are_never_silent(generated):
    frame = pd.DataFrame([(it.puzzle, it.solution) for it in generated[:3]], columns=["p", "s"])
    with pytest.raises(ValueError, match="3 puzzles and 2 answers"):
        ninefold.verify_many(frame.p, frame.s[:2])
    with pytest.raises(ValueError, match="different indexes"):
        ninefold.verify_many(frame.p, frame.s[::-1])
    with pytest.raises(TypeError, match="answers in order"):
        ninefold.verify_many(frame.p, set(frame.s))
    with pytest.raises(TypeError, match="puzzles in order"):
        ninefold.verify_many(set(frame.p), frame.s)
    with pytest.warns(UserWarning, match="row 1 is a full grid"):
        ninefold.verify_many(frame.p, list(frame.s[[0, 2, 1]]))
    assert ninefold.verify_many([], []).cells.shape == (0, 9, 9)


def test_guesses():
    loose = SOLUTION[:32] + ".42.42685.79." + SOLUTION[45:]
    assert [ninefold.guesses(it) for it in (PUZZLE, loose)] == [0, 1]
    assert ninefold.guesses_many([EMPTY, None, loose], 5, errors="coerce").tolist() == [5, -1, 1]
    with pytest.raises(ninefold.InvalidPuzzleError, match="row 1"):
        ninefold.guesses_many([EMPTY, None])
