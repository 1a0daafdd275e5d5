import io
import json
import pickle
from pathlib import Path
from xml.etree import ElementTree

import ninefold
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from ninefold import InvalidPuzzleError, RuleFix, Variant

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
KILLER = (Path(__file__).parents[3] / "examples/killer.txt").read_text()
KILLER_SOLUTION = "432156615342526413143625261534354261"
ROWS = [[0, 1, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 3, 0]]
SOLVED = [[2, 1, 4, 3], [3, 4, 2, 1], [4, 3, 1, 2], [1, 2, 3, 4]]


def test_the_solution_comes_in_the_kind_and_alphabet_of_the_puzzle():
    assert ninefold.solve(KILLER) == KILLER_SOLUTION
    assert ninefold.solve(KILLER.encode()) == KILLER_SOLUTION.encode()
    assert ninefold.solve(ROWS) == SOLVED
    assert ninefold.solve(np.array(ROWS, float)).tolist() == SOLVED
    assert ninefold.solve([".1..", "..2.", ".3..", "..3."]) == ["2143", "3421", "4312", "1234"]
    solution = ninefold.solve(Variant(".A....B..C....C."))
    assert (solution, solution.to_list()) == ("BADCCDBADCABABCD", SOLVED)


def test_numbers_above_nine():
    full = ninefold.solve(np.zeros((16, 16), np.uint8), allow_multiple=True)
    assert all(sorted(row) == list(range(1, 17)) for row in full.tolist())
    puzzle = full.copy()
    puzzle[11] = 0
    assert (ninefold.solve(puzzle) == full).all()
    cell, digits = list(ninefold.candidates(puzzle).items())[11 * 16 + 12]
    assert (cell, cell.row, cell.column, digits) == ("r12c13", 11, 12, (full[11, 12],))


def test_a_variant_takes_a_size_boxes_and_rules():
    assert ninefold.count(Variant("." * 16, rules="diagonal")) == 48
    assert ninefold.count(Variant(ninefold.Grid(CLASSIC), rules=["anti-king"])) == 0
    assert Variant(ninefold.Grid(CLASSIC).to_numpy(), rules="windoku, diagonal").size == 9
    upright = "1.......1" + "." * 27
    assert ninefold.count(Variant(upright), 1) == 0
    assert ninefold.count(Variant(upright, boxes=(3, 2)), 1) == 1
    assert len(set(ninefold.solutions(Variant("." * 16)))) == 288
    with pytest.raises(ValueError, match="knight"):
        Variant(CLASSIC, rules="knight")
    with pytest.raises(InvalidPuzzleError, match=r"line 2.*Nonsense"):
        Variant(".Shape~4x4\n.Nonsense~R1C1")


def test_candidates_are_those_of_some_solution():
    loose = "....." + CLASSIC[5:]
    columns = zip(*ninefold.solutions(loose), strict=True)
    expected = [tuple(sorted(set(map(int, digits)))) for digits in columns]
    assert list(ninefold.candidates(loose).values()) == expected
    with pytest.raises(ninefold.UnsolvableError):
        ninefold.candidates("55" + CLASSIC[2:])


def test_a_mistyped_cage_is_found():
    with pytest.raises(ninefold.UnsolvableError, match="no solution") as raised:
        ninefold.solve(KILLER.replace("Cage~6~R2C2", "Cage~9~R2C2"))
    diagnosis = pickle.loads(pickle.dumps(raised.value)).diagnosis
    assert (diagnosis.suspects, diagnosis.suspect_rules) == ((), ("cage@r2c2",))
    assert RuleFix("cage@r2c2", ("r2c2", "r2c3"), 6) in diagnosis.rule_fixes
    assert "the cage at r2c2 from 9 to 6" in str(diagnosis)
    assert "cage@r1c1" in ninefold.check(KILLER).unneeded_rules


def test_minimize_keeps_the_rules():
    full = Variant(ninefold.solve(Variant("." * 16, rules="diagonal"), allow_multiple=True))
    minimal = ninefold.minimize(Variant(full, rules="diagonal"), seed=1)
    assert minimal.rules == ("diagonal",)
    assert ninefold.solve(minimal) == str(full)
    assert ninefold.check(minimal).minimal
    assert ninefold.solve(ninefold.minimize(SOLVED)) == SOLVED
    with pytest.raises(ninefold.MultipleSolutionsError):
        ninefold.minimize(".Shape~4x4")


@pytest.mark.parametrize("container", [list, pd.Series, pa.array])
def test_a_batch_may_mix_kinds(container):
    puzzles = [CLASSIC, KILLER, ".Shape~4x4.Cage~8~R1C1~R1C2"]
    solutions, counts = ninefold.solve_many(container(puzzles))
    assert counts.tolist() == ninefold.count_many(container(puzzles)).tolist() == [1, 1, 0]
    assert [str(it) for it in list(solutions)[:2]] == [ninefold.solve(CLASSIC), KILLER_SOLUTION]
    damaged = container([*puzzles, "123456"])
    assert ninefold.solve_many(damaged, errors="coerce")[1].tolist() == [1, 1, 0, -1]
    with pytest.raises(InvalidPuzzleError, match="row 3"):
        ninefold.solve_many(damaged)


def test_an_array_of_small_grids():
    solutions, counts = ninefold.solve_many(np.array([ROWS, np.ones((4, 4))]))
    assert (solutions.tolist(), counts.tolist()) == ([SOLVED, [[0] * 4] * 4], [1, 0])


def test_read_gives_variants_that_can_be_stored():
    classic, killer = ninefold.read(io.StringIO(f"{CLASSIC}\n{Variant(KILLER):link}\n"))
    assert (type(classic), killer.size, killer) == (ninefold.Grid, 6, Variant(KILLER))
    assert pickle.loads(pickle.dumps(killer)) == killer
    assert pickle.loads(pickle.dumps(ninefold.solve(killer))).to_list()[0] == [4, 3, 2, 1, 5, 6]
    (small,) = ninefold.read(io.StringIO("." * 16), size=4, rules="diagonal")
    assert ninefold.count(small) == 48


def test_a_rule_that_is_only_in_prose_gives_a_warning():
    puzzle = json.loads(f"{Variant(ROWS):fpuzzles}") | {"ruleset": "Digits rise on a thermometer."}
    with pytest.warns(UserWarning, match="thermo"):
        assert ninefold.count(json.dumps(puzzle)) == 1


@pytest.mark.parametrize("name", ["hint", "explain", "rate", "canon", "shuffle"])
def test_the_classic_functions_say_so(name):
    for puzzle in (KILLER, Variant(KILLER), Variant(ROWS)):
        with pytest.raises(InvalidPuzzleError, match="classic"):
            getattr(ninefold, name)(puzzle)


def test_a_notebook_draws_the_rules_and_says_what_they_mean():
    puzzle = Variant(KILLER)
    for shown, digits in [(puzzle, 0), (ninefold.check(puzzle), 0), (ninefold.solve(puzzle), 36)]:
        page = ElementTree.fromstring(shown._repr_html_())
        assert sum("stroke-dasharray" in it.attrib for it in page.iter()) == 13
        assert len(page.findall(".//{*}text")) == 13 + digits
        assert page.find(".//{*}path[@d='M4.5 2.5L4.5 3.5L5.33 3.5']") is not None
        assert "Thermometer: the digits rise from the bulb." in "".join(page.itertext())


def test_a_message_names_the_argument_that_would_help():
    with pytest.raises(InvalidPuzzleError, match=r"give its size \(size=4 in Variant or read\)$"):
        ninefold.solve(".1....2..3....3.")
    with pytest.raises(InvalidPuzzleError, match=r"\(column=NAME in read\)$"):
        ninefold.read(io.StringIO(f"puzzle,puzzle\n{CLASSIC},{CLASSIC[::-1]}\n"))


def test_adding_a_rule_keeps_the_credits():
    titled = Variant(json.dumps(json.loads(f"{Variant(ROWS):fpuzzles}") | {"title": "Small"}))
    assert Variant(titled, rules="diagonal").title == "Small"
