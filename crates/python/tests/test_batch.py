import math

import ninefold
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from boards import EMPTY, LEAST, MONSTER, PUZZLE, SOLUTION, SUKAKU, TYPO, numbers, rows

MIXED = [PUZZLE, TYPO, EMPTY]
ANSWERS = [SOLUTION, None, LEAST]
TEXT_TYPES = [
    object,
    "string[python]",
    "string[pyarrow]",
    "str",
    "category",
    pd.ArrowDtype(pa.string()),
]


@pytest.fixture(scope="module")
def arrays(generated):
    puzzles = np.array([numbers(made.puzzle) for made in generated])
    return puzzles, np.array([numbers(made.solution) for made in generated])


def unaligned(array):
    record = np.zeros(len(array), [("tag", "u1"), ("cells", "i8", 81)])
    record["cells"] = array
    return record["cells"]


LAYOUTS = {
    "Fortran": np.asfortranarray,
    "boards": lambda array: array.reshape(-1, 9, 9),
    "Fortran boards": lambda array: np.asfortranarray(array.reshape(-1, 9, 9)),
    "transposed boards": lambda array: array.reshape(-1, 9, 9).transpose(0, 2, 1),
    "backwards": lambda array: array[::-3, ::-1],
    "every other column": lambda array: np.repeat(array, 2, axis=1)[:, ::2],
    "broadcast": lambda array: np.broadcast_to(array[0], (10, 81)),
    "unaligned": unaligned,
    "masked": lambda array: np.ma.masked_array(array + 99 * (array == 0), array == 0),
    "data frame": pd.DataFrame,
    **{
        dtype: lambda array, dtype=dtype: array.astype(dtype)
        for dtype in ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "q", ">i2", ">u8"]
    },
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_any_integer_array_is_read_rightly(arrays, layout):
    solutions, counts = ninefold.solve_many(layout(arrays[0]))
    np.testing.assert_array_equal(solutions, np.asarray(layout(arrays[1])))
    assert solutions.dtype == np.uint8
    assert set(counts) == {1}


BLANKS = {
    "-1": lambda array: np.where(array == 0, -1, array),
    "floats": lambda array: array.astype(float),
    "-1.0": lambda array: np.where(array == 0, -1.0, array),
    **{
        f"NaN in {dtype}": lambda array, dtype=dtype: np.where(array, array, np.nan).astype(dtype)
        for dtype in ["f2", "f4", "f8", ">f4", ">f8", "longdouble", "object"]
    },
    "NaN in boards": lambda array: np.where(array, array, np.nan).reshape(-1, 9, 9).copy("F"),
    "NaN in lists": lambda array: np.where(array, array, np.nan).tolist(),
    "NaN in a data frame": lambda array: pd.DataFrame(array).mask(array == 0),
    "NA in a data frame": lambda array: pd.DataFrame(array, dtype="Int64").mask(array == 0),
    "masked floats": lambda array: np.ma.masked_array(array + 0.5 * (array == 0), array == 0),
}


@pytest.mark.parametrize("written", BLANKS.values(), ids=BLANKS)
def test_floats_and_other_blanks_are_read_as_integers_are(arrays, written):
    puzzles, expected = (array[:300] for array in arrays)
    solutions, counts = ninefold.solve_many(written(puzzles))
    np.testing.assert_array_equal(np.reshape(list(solutions), (-1, 81)), expected)
    assert set(counts) == set(ninefold.count_many(written(puzzles))) == {1}
    rated = [ninefold.rate_many(it, up_to=3)["rating"] for it in (written(puzzles), puzzles)]
    np.testing.assert_array_equal(*rated)


def test_a_fraction_can_be_coerced(arrays):
    puzzles = arrays[0][:3].astype(float)
    puzzles[1, 0] = 5.5
    assert ninefold.solve_many(puzzles, errors="coerce")[1].tolist() == [1, -1, 1]


@pytest.mark.parametrize("threads", [1, 2, 1000])
def test_threads_do_not_change_the_answers(generated, threads):
    puzzles = [str(made.puzzle) for made in generated]
    solutions, counts = ninefold.solve_many(puzzles + MIXED, threads=threads)
    assert solutions == [made.solution for made in generated] + ANSWERS
    assert counts.tolist() == [1] * len(puzzles) + [1, 0, 2]


def test_an_unsolvable_row_of_an_array_is_zero():
    solutions, counts = ninefold.solve_many(np.array([numbers(line) for line in MIXED]))
    assert solutions.tolist() == [numbers(SOLUTION), [0] * 81, numbers(LEAST)]
    assert counts.tolist() == [1, 0, 2]


@pytest.mark.parametrize(
    ("dtype", "value"),
    [
        ("u1", 10),
        ("u1", 255),
        ("i1", -2),
        ("i2", 266),
        ("i2", 256),
        ("i4", -251),
        ("u8", 2**63 + 5),
        ("f8", 5.5),
        ("f8", math.inf),
        ("f4", -math.inf),
        ("f4", -0.5),
        ("f2", 10.0),
        ("f8", 261.0),
    ],
)
@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("call", [ninefold.solve_many, ninefold.count_many, ninefold.rate_many])
def test_the_first_bad_value_is_named_and_never_wrapped(arrays, dtype, value, order, call):
    puzzles = arrays[0].astype(dtype, order)
    puzzles[1234:, 33] = value
    with pytest.raises(ninefold.InvalidPuzzleError, match=f"^row 1234: r4c7 is {value};") as raised:
        call(puzzles)
    assert raised.value.row == 1234


@pytest.mark.parametrize("shape", [(81,), (9, 9), (3, 80), (3, 9, 8), (3, 3, 27), (1, 1, 9, 9), ()])
def test_a_bad_shape_is_named(shape):
    with pytest.raises(ninefold.InvalidPuzzleError, match=r"\(n, 81\)"):
        ninefold.solve_many(np.zeros(shape, int))


@pytest.mark.parametrize(
    "batch",
    [PUZZLE, None, np.zeros((2, 81), complex), np.zeros((2, 81), bool), pa.table({"a": MIXED})],
)
def test_what_is_no_batch_is_refused(batch):
    with pytest.raises((TypeError, ninefold.InvalidPuzzleError)):
        ninefold.solve_many(batch)


@pytest.mark.parametrize("container", [tuple, iter, np.array, lambda it: np.array(it, object)])
def test_any_iterable_of_strings_will_do(container):
    solutions, counts = ninefold.solve_many(container(MIXED))
    assert (list(solutions), counts.tolist()) == (ANSWERS, [1, 0, 2])


def test_each_solution_in_a_list_is_of_its_puzzles_kind():
    boxed = format(ninefold.Grid(PUZZLE), "grid")
    puzzles = [SUKAKU, rows(list(PUZZLE)), boxed, numbers(TYPO), ninefold.Grid(EMPTY)]
    solutions, counts = ninefold.solve_many(puzzles)
    assert solutions == [SOLUTION, rows(list(SOLUTION)), SOLUTION, None, LEAST]
    assert isinstance(solutions[-1], ninefold.Grid)
    assert counts.tolist() == [1, 1, 1, 0, 2]


@pytest.mark.parametrize("dtype", TEXT_TYPES, ids=str)
def test_a_pandas_column_keeps_its_index(dtype):
    column = pd.Series(["cut off", *MIXED], [0, 7, 7, 3], dtype)[1:]
    solutions, counts = ninefold.solve_many(column)
    assert solutions.index.tolist() == [7, 7, 3]
    assert solutions.dtype == (object if dtype == "category" else column.dtype)
    assert solutions.dropna().tolist() == [SOLUTION, LEAST]
    assert counts.tolist() == [1, 0, 2]


@pytest.mark.parametrize("dtype", TEXT_TYPES, ids=str)
@pytest.mark.parametrize("bad", [None, "", PUZZLE[:80]])
def test_a_bad_row_of_a_column_is_named_or_coerced(dtype, bad):
    column = pd.Series([PUZZLE, bad, EMPTY], list("abc"), dtype)
    with pytest.raises(ninefold.InvalidPuzzleError, match=r"^row 1 \(index 'b'\): "):
        ninefold.solve_many(column)
    solutions, counts = ninefold.solve_many(column, errors="coerce")
    assert solutions.isna().tolist() == [False, True, False]
    assert counts.tolist() == [1, -1, 2]


@pytest.mark.parametrize("dtype", [object, float])
def test_a_column_read_as_numbers_says_so(dtype):
    with pytest.raises(ninefold.InvalidPuzzleError, match=r"row 0: .*as text"):
        ninefold.solve_many(pd.Series([int(SOLUTION)], dtype=dtype))


@pytest.mark.parametrize("kind", [pa.string(), pa.large_string(), pa.string_view()], ids=str)
def test_arrow_gives_arrow(kind):
    column = pa.array([None, *MIXED], kind)
    assert ninefold.solve_many(column[1:])[0].equals(pa.array(ANSWERS, kind))
    solutions, counts = ninefold.solve_many(pa.chunked_array([column, column[2:]]), errors="coerce")
    assert solutions.equals(pa.chunked_array([[None, *ANSWERS, *ANSWERS[1:]]], kind))
    assert counts.tolist() == [-1, 1, 0, 2, 0, 2]


def test_arrow_lists_and_dictionaries_are_read():
    assert ninefold.solve_many(pa.array([numbers(PUZZLE)]))[0].to_pylist() == [numbers(SOLUTION)]
    assert ninefold.solve_many(pa.array(MIXED).dictionary_encode())[0].to_pylist() == ANSWERS


@pytest.mark.parametrize(
    "batch",
    [
        [],
        np.array([]),
        np.zeros((0, 81), int),
        np.zeros((0, 9, 9), "u1"),
        pd.Series([], dtype="string[pyarrow]"),
        pd.Series([]),
        pa.array([], pa.string()),
        pa.chunked_array([], pa.string()),
    ],
)
def test_a_batch_may_be_empty(batch):
    solutions, counts = ninefold.solve_many(batch)
    assert (np.shape(solutions), counts.shape) == (np.shape(batch), (0,))
    assert len(ninefold.count_many(batch)) == len(ninefold.rate_many(batch)["rating"]) == 0


@pytest.mark.parametrize("limit", [0, 1, 100, 101, 5000])
def test_count_many_is_count_for_each(limit):
    puzzles = [SUKAKU, *MIXED, "." * 18 + PUZZLE[18:], "123456789" * 81]
    expected = [ninefold.count(puzzle, limit) for puzzle in puzzles]
    assert ninefold.count_many([*puzzles, "?"], limit, errors="coerce").tolist() == [*expected, -1]


def test_rate_many_makes_columns():
    frame = pd.DataFrame({"puzzle": [*MIXED, None, MONSTER]}, index=[5, 4, 3, 2, 1])
    frame = frame.assign(**ninefold.rate_many(frame.puzzle, up_to=3, errors="coerce"))
    assert frame.status.tolist() == ["unique", "unsolvable", "multiple", "invalid", "unique"]
    np.testing.assert_array_equal(frame.rating, [1.2, math.nan, math.nan, math.nan, math.inf])
    assert frame.level.dropna().to_dict() == {5: "easy"}


@pytest.mark.parametrize("option", [{"threads": 0}, {"errors": "ignore"}])
def test_a_bad_option_is_named(option):
    with pytest.raises(ValueError, match=next(iter(option))):
        ninefold.solve_many(MIXED, **option)
