import ninefold
import pytest
from boards import PUZZLE, SOLUTION, SUKAKU, numbers


def test_a_puzzle_depends_on_its_index_alone(generated):
    assert ninefold.generate(range(2990, 3000), seed=1, threads=1) == generated[2990:]
    assert len({made.puzzle for made in generated}) == len(generated)
    assert ninefold.generate(0) == []


def test_a_chosen_seed_makes_the_same_puzzles_again():
    made = ninefold.generate(2)
    assert ninefold.generate(2, seed=made[0].seed) == made != ninefold.generate(2)


def test_the_options_are_obeyed():
    for made in ninefold.generate(5, seed=2, level="hard", symmetry="half-turn", clues=(None, 28)):
        blanks = [cell == "." for cell in made.puzzle]
        assert blanks == blanks[::-1]
        assert made.puzzle.clues <= 28
        assert made.difficulty == ninefold.rate(made.puzzle)
        assert made.difficulty.level == "hard"
    assert ninefold.generate(seed=2, rating=2.6)[0].difficulty.rating == 2.6
    assert ninefold.generate(seed=2, rating=(7, None))[0].difficulty.rating >= 7
    assert "xy-wing" in ninefold.generate(seed=2, requires="xy-wing")[0].difficulty.techniques
    assert ninefold.generate(seed=2, clues=30)[0].puzzle.clues == 30


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n": -1}, "n must"),
        ({"n": range(0, 10, 2)}, "step"),
        ({"seed": -1}, "seed"),
        ({"level": "cruel"}, "level=cruel"),
        ({"level": "easy", "rating": 1.2}, "not both"),
        ({"rating": 4.25}, "one decimal"),
        ({"clues": 16}, "17"),
        ({"clues": -1}, "clues"),
        ({"clues": range(24, 28)}, "pair"),
        ({"symmetry": "spiral"}, "half-turn"),
        ({"requires": ["luck"]}, "requires=luck"),
    ],
)
def test_bad_options_are_explained(options, message):
    with pytest.raises(ValueError, match=message):
        ninefold.generate(**options)


def test_giving_up_keeps_what_was_made():
    with pytest.raises(ninefold.OutOfEffortError) as raised:
        ninefold.generate(1000, seed=3, level="medium", effort=12)
    kept = raised.value.generated
    assert kept
    assert kept == ninefold.generate(len(kept), seed=3, level="medium")


def test_variations_keep_the_puzzle_and_its_kind():
    minimal = ninefold.minimize(numbers(PUZZLE))
    assert ninefold.check(minimal).minimal
    assert ninefold.solve(minimal) == numbers(SOLUTION)
    shuffled = ninefold.shuffle(PUZZLE, seed=1)
    assert PUZZLE != shuffled == ninefold.shuffle(PUZZLE, seed=1)
    assert ninefold.canon(shuffled) == ninefold.canon(PUZZLE)
    with pytest.raises(ninefold.InvalidPuzzleError, match="Sukaku"):
        ninefold.canon(SUKAKU)


def test_a_list_of_levels_and_a_text_seed():
    book = ninefold.generate(range(2, 4), seed="2026-12-25", level=["easy", "hard"])
    assert [(it.difficulty.level, it.index) for it in book] == [
        ("easy", 2),
        ("easy", 3),
        ("hard", 2),
        ("hard", 3),
    ]
    assert ninefold.generate(range(2, 4), seed=book[0].seed, level="easy,hard") == book
    assert ninefold.generate(seed="7")[0].puzzle == ninefold.generate(seed=7)[0].puzzle


@pytest.mark.parametrize(
    "kind",
    [{"size": 4}, {"size": 9}, {"size": 16}, {"boxes": (3, 2)}, {"rules": ["killer", "jigsaw"]}],
)
def test_other_sizes_and_rules(kind):
    week = ninefold.generate(2, seed=1, level="easy,medium", **kind)
    assert [it.level for it in week] == ["easy", "easy", "medium", "medium"]
    for made in week:
        assert made.puzzle.size == kind.get("size", 6 if "boxes" in kind else 9)
        assert ("cage" in made.puzzle.rules) == ("rules" in kind)
        assert ninefold.solve(made.puzzle) == made.solution


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": 7}, "jigsaw"),
        ({"rules": "thermo"}, "killer, jigsaw"),
        ({"size": 6, "rating": 3}, "ask for a level"),
        ({"level": []}, "expected easy"),
        ({"seed": ""}, "empty"),
    ],
)
def test_sizes_rules_levels_and_seeds_are_checked(options, cause):
    with pytest.raises(ValueError, match=cause):
        ninefold.generate(**options)
