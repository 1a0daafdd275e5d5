import gzip
import io

import ninefold
import pytest
from boards import PUZZLE, SOLUTION, SUKAKU, TYPO


@pytest.mark.parametrize(
    "encode",
    [str.encode, lambda text: text.encode("utf-16"), lambda it: gzip.compress(it.encode())],
)
def test_a_file_is_read_as_it_was_saved(tmp_path, encode):
    path = tmp_path / "puzzles"
    path.write_bytes(encode(f"id,quiz\r\n1,{PUZZLE}\r\n2,{TYPO}\r\n"))
    with path.open("rb") as file:
        assert ninefold.read(path) == ninefold.read(str(path)) == ninefold.read(file)
    assert ninefold.read(path) == [PUZZLE, TYPO]


def test_the_column_and_the_format_can_be_chosen():
    text = f"a,b\n{PUZZLE},{TYPO}\n"
    assert ninefold.read(io.StringIO(text), format="csv", column="b") == [TYPO]
    with pytest.raises(ValueError, match="unknown format"):
        ninefold.read(io.StringIO(text), format="papyrus")


def test_nothing_in_a_file_is_lost():
    position = ninefold.Position(PUZZLE, {"r1c3": 4}, {"r1c4": [2, 6]})
    assert ninefold.read(io.StringIO(f"{position:json}")) == [position]
    assert ninefold.Position(f"{position:json}") == position
    (sukaku,) = ninefold.read(io.StringIO(SUKAKU))
    assert (sukaku.candidates["r1c1"], f"{sukaku:sukaku}") == ((5, 9), SUKAKU)
    assert ninefold.solve_many([position, sukaku])[0] == [SOLUTION, SOLUTION]


def test_damage_is_located_or_coerced(tmp_path):
    path = tmp_path / "torn.txt"
    path.write_text(f"{PUZZLE}\n\n{PUZZLE[:80]}\n{TYPO}\n")
    with pytest.raises(ninefold.InvalidPuzzleError, match=r"torn\.txt: line 3, column") as raised:
        ninefold.read(path)
    assert (raised.value.row, raised.value.line) == (1, 3)
    assert ninefold.read(path, errors="coerce") == [PUZZLE, None, TYPO]


def test_no_file_and_no_puzzle_are_errors(tmp_path):
    with pytest.raises(FileNotFoundError):
        ninefold.read(tmp_path / "absent")
    with pytest.raises(ninefold.InvalidPuzzleError, match="no puzzle"):
        ninefold.read(io.BytesIO())


def test_a_grid_that_is_not_read_gives_a_warning():
    table = io.StringIO(f"puzzle,next\n{PUZZLE},{PUZZLE[::-1]}\n")
    with pytest.warns(UserWarning, match='line 2: "next" also holds a grid'):
        assert ninefold.read(table) == [PUZZLE]
