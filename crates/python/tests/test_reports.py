import dataclasses
import json
import pickle
from xml.etree import ElementTree

import ninefold
import pytest
from boards import CLASH, EMPTY, PUZZLE, SOLUTION, SUKAKU, TYPO
from ninefold import Clash, Fix, Grid, Mistakes, Position, _draw


@pytest.fixture(scope="module")
def rated(repository):
    """Puzzles with the ratings that Sudoku Explainer gives them."""
    lines = (repository / "crates/ninefold/tests/data/rated.txt").read_text().splitlines()
    return dict(line.split() for line in lines[::10])


def test_check_finds_each_kind_of_fault():
    assert ninefold.check(PUZZLE)
    assert (ninefold.check(PUZZLE).clues, ninefold.check(PUZZLE).minimal) == (30, False)
    assert not ninefold.check(TYPO)
    assert Fix("r1c2", 3) in ninefold.check(TYPO).fixes
    assert ninefold.check(CLASH).clashes[0] == Clash("row 1", 5, ("r1c1", "r1c2"))


@pytest.mark.parametrize("limit", [2, 1000, 5000])
def test_check_counts_to_the_limit(limit):
    diagnosis = ninefold.check(EMPTY, limit=limit)
    assert (diagnosis.solutions, diagnosis.limit_reached) == (limit, True)
    assert f"at least {limit} " in str(diagnosis).replace(",", "")


def test_check_counts_past_its_default_exactly():
    loose = "." * 18 + PUZZLE[18:]
    diagnosis = ninefold.check(loose, limit=10**9)
    assert diagnosis.solutions == ninefold.count(loose, 10**9) > 1000
    assert not diagnosis.limit_reached


def test_a_players_mistakes_are_found():
    position = Position(PUZZLE, {"r1c3": 1, "r1c4": 6}, {"r2c2": [2, 4], "r2c3": [2, 4]})
    mistakes = Mistakes(entries=("r1c3",), marks=("r2c2",))
    assert not ninefold.check(position)
    assert ninefold.check(position).mistakes == ninefold.hint(position).mistakes == mistakes
    assert ninefold.solve(position) == SOLUTION


def test_partial_marks_are_told_or_named():
    position = Position(PUZZLE, marks={"r1c3": [1], "r3c1": [1]})
    assert ninefold.check(position)
    assert ninefold.hint(position, marking="partial").steps == ninefold.hint(PUZZLE).steps
    wrong = Mistakes(marks=("r1c3",))
    assert ninefold.check(position, marking="full").mistakes == wrong
    assert ninefold.hint(position, marking="full").mistakes == wrong
    with pytest.raises(ValueError, match="marking"):
        ninefold.check(position, marking="some")


def test_a_moved_clue_is_traced():
    diagnosis = ninefold.check("5.3" + PUZZLE[3:])
    slip = diagnosis.slips[0]
    assert (slip.kind, slip.cells, slip.originals) == ("moved", ("r1c2", "r1c3"), (PUZZLE,))
    assert "the 3 in r1c3 belongs in r1c2" in diagnosis.summary


def test_hints_lead_to_the_solution():
    entries = {}
    while placed := ninefold.hint(Position(PUZZLE, entries)).placement:
        assert SOLUTION[placed.cell.row * 9 + placed.cell.column] == str(placed.digit)
        entries[placed.cell] = placed.digit
    assert len(entries) == 51
    assert ninefold.hint(Position(PUZZLE, SOLUTION)).status == "solved"
    assert ninefold.hint(SUKAKU).placement


def test_the_human_ladder_has_the_patterns_that_players_learn():
    (made,) = ninefold.generate(seed=1, requires="skyscraper", position=True)
    first, _ = ninefold.hint(made.position, techniques="human").steps
    assert first.technique == "skyscraper"
    assert first.notation.startswith(f"({first.eliminations[0].digit})")
    assert ninefold.hint(made.position).steps[0].technique != "skyscraper"
    assert first in ninefold.open_steps(made.position, only="skyscraper")
    assert len({step.technique for step in ninefold.open_steps(made.position)}) > 1

    rest = ninefold.explain(made.position, techniques="human", resume=True)
    assert (rest.steps[0], rest.difficulty) == (first, made.difficulty)
    assert ninefold.explain(made.position, techniques="human").steps[0].grid == made.puzzle
    with pytest.raises(ValueError, match="wrong"):
        ninefold.explain(Position(PUZZLE, {"r1c3": 1}), resume=True)
    with pytest.raises(ValueError, match="techniques"):
        ninefold.hint(PUZZLE, techniques="mine")


def test_a_gentle_hint_gives_no_digit_away():
    hint = ninefold.hint(PUZZLE, degree="where")
    assert (hint.status, hint.placement) == ("steps", None)
    assert str(ninefold.hint(PUZZLE).placement.digit) not in repr(hint)
    with pytest.raises(ValueError, match="degree"):
        ninefold.hint(PUZZLE, degree="all")


def test_ratings_are_those_of_sudoku_explainer(rated):
    assert {puzzle: str(ninefold.rate(puzzle)) for puzzle in rated} == rated
    columns = ninefold.rate_many(list(rated))
    scores = zip(columns["rating"], columns["pearl"], columns["diamond"], strict=True)
    assert ["/".join(map(str, score)) for score in scores] == list(rated.values())
    assert ninefold.rate(PUZZLE, up_to=1) is None


def test_every_step_is_true(rated):
    for puzzle in rated:
        explanation, solution = ninefold.explain(puzzle), ninefold.solve(puzzle)
        right = {(f"r{i // 9 + 1}c{i % 9 + 1}", int(digit)) for i, digit in enumerate(solution)}
        assert explanation.difficulty == ninefold.rate(puzzle)
        assert dataclasses.replace(explanation, difficulty=explanation.difficulty) == explanation
        for step in explanation.steps:
            assert bool(step.placement) != bool(step.eliminations)
            assert not step.placement or (step.placement.cell, step.placement.digit) in right
            for gone in step.eliminations:
                assert gone.digit in step.marks[gone.cell]
                assert (gone.cell, gone.digit) not in right


@pytest.fixture(scope="module")
def results():
    return [
        ninefold.solve(Grid(PUZZLE)),
        Position(PUZZLE, {"r1c3": 4}, {"r1c4": [2, 6]}),
        ninefold.check(SUKAKU).puzzle,
        ninefold.check(CLASH),
        ninefold.hint(PUZZLE),
        ninefold.hint(PUZZLE).steps[0],
        ninefold.explain(PUZZLE),
        ninefold.generate(seed=1, rate=True)[0],
    ]


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_results_pickle_under_public_names(results, protocol):
    for result in results:
        stored = pickle.dumps(result, protocol)
        copy = pickle.loads(stored)
        assert (copy, hash(copy), copy._repr_html_()) == (
            result,
            hash(result),
            result._repr_html_(),
        )
        assert b"ninefold._" not in stored


@pytest.mark.parametrize(
    "call",
    [
        lambda: ninefold.solve(TYPO),
        lambda: ninefold.solve(EMPTY),
        lambda: ninefold.solve_many([PUZZLE, PUZZLE[:80]]),
        lambda: ninefold.generate(clues=17, effort=10),
    ],
)
def test_exceptions_pickle(call):
    with pytest.raises(ninefold.SudokuError) as raised:
        call()
    error, copy = raised.value, pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


def test_a_drawing_sets_the_filled_digits_apart(results):
    digits = ElementTree.fromstring(results[0]._repr_html_()).findall("{*}text")
    assert "".join(digit.text for digit in digits) == SOLUTION
    assert "".join("." if digit.get("fill") else digit.text for digit in digits) == PUZZLE
    for result in results:
        ElementTree.fromstring(result._repr_html_())


@pytest.mark.parametrize(
    ("name", "side", "borders"),
    [
        ("six", 6, "0262 3036 0464"),
        ("jigsaw", 4, "1112 1314 0111 2131 2123 1232 3031 3233 1323 3343"),
    ],
)
def test_a_drawing_has_any_size_and_regions(repository, name, side, borders):
    pictures = json.loads((repository / "crates/formats/tests/pictures.json").read_text())
    svg = ElementTree.fromstring(_draw.svg(pictures[name]))
    frame = "000n 00n0 n0nn 0nnn".replace("n", str(side))
    thick = [path.get("d")[1:].split() for path in svg.findall("{*}path[@stroke-width='2']")]
    ends = {"".join(str(int(at) // 36) for at in line) for line in thick}
    assert ends == {*borders.split(), *frame.split()}
    assert svg.get("width") == str(36 * side + 2)
    assert "".join(text.text for text in svg.findall("{*}text")) == "42" + "123456"[:side]
    assert [shade.get("x") for shade in svg.findall("{*}rect")] == ["36"]


@pytest.mark.parametrize(
    "play", [{"entries": {"r0c1": 1}}, {"entries": {"r1c3": 10}}, {"marks": {"r1c3": [0]}}]
)
def test_a_bad_position_names_the_cell(play):
    with pytest.raises(ValueError, match=r"r[01]c"):
        Position(PUZZLE, **play)
