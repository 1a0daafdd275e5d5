import pickle

import ninefold
import numpy as np
import pandas as pd
import pytest
from boards import PUZZLE, SOLUTION, SUKAKU, numbers, rows


def test_a_transformation_changes_grids_alike_and_can_be_undone():
    change = ninefold.Transformation(2**64 - 1)
    puzzle = change.apply(PUZZLE)
    assert puzzle.startswith(".9..68...613.7....")
    assert ninefold.solve(puzzle) == change.apply(SOLUTION)
    assert change.inverse().apply(rows(numbers(puzzle))) == rows(numbers(PUZZLE))
    assert change.apply_many(np.array([numbers(PUZZLE)])).tolist() == [numbers(puzzle)]
    assert pickle.loads(pickle.dumps(change.inverse())).inverse() == change
    assert ninefold.Transformation() != ninefold.Transformation()


@pytest.mark.parametrize("copies", [1, 3])
def test_solutions_move_with_their_puzzles(generated, copies):
    puzzles = np.array([it.puzzle.to_list() for it in generated])
    solutions = [str(it.solution) for it in generated]
    shuffled, moved = ninefold.shuffle_many(puzzles, solutions, seed=7, copies=copies)
    assert shuffled.shape == (copies * len(generated), 9, 9)
    assert set(ninefold.verify_many(shuffled, moved).status) == {"right"}
    assert len(set(moved)) == len(moved)
    assert shuffled[-copies].tolist() == ninefold.shuffle(puzzles[-1], seed=7).tolist()
    forms = ninefold.canon_many(shuffled[: 10 * copies])
    assert np.array_equal(forms, ninefold.canon_many(puzzles[:10]).repeat(copies, axis=0))


@pytest.mark.parametrize("dtype", [object, "string[pyarrow]"])
def test_columns_keep_their_index(dtype):
    data = {"p": [PUZZLE, PUZZLE, SUKAKU], "s": [SOLUTION, None, SOLUTION]}
    frame = pd.DataFrame(data, index=list("abc"), dtype=dtype)
    shuffled, moved = ninefold.shuffle_many(frame.p, frame.s, seed=1, copies=2, errors="coerce")
    assert list(shuffled.index) == list(moved.index) == list("aabbcc")
    assert (shuffled.notna().sum(), moved.notna().sum()) == (4, 2)
    assert ninefold.canon_many(frame.p[:1]).to_dict() == {"a": ninefold.canon(PUZZLE)}
    with pytest.raises(ninefold.InvalidPuzzleError, match=r"index 'c'.*Sukaku"):
        ninefold.canon_many(frame.p)


def test_what_cannot_be_paired_is_refused():
    with pytest.raises(ValueError, match="1 puzzles and 0 solutions"):
        ninefold.shuffle_many([PUZZLE], [])
    with pytest.raises(ninefold.InvalidPuzzleError, match="row 0: the solution is not"):
        ninefold.shuffle_many([PUZZLE], ["12"])
    with pytest.raises(ValueError, match="copies"):
        ninefold.shuffle_many([PUZZLE], copies=0)
    assert ninefold.shuffle_many([], copies=5) == []
