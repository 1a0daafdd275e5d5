"""Values that are absurd, batches that are too large, and time that runs out."""

import subprocess
import sys
import threading
from functools import reduce

import ninefold
import numpy as np
import pytest
from boards import EMPTY, MONSTER, PUZZLE
from ninefold import InvalidPuzzleError, Variant

SMALL = ".Shape~4x4.~R1C1_1"
ABSURD = [
    10**5000,
    range(10**12),
    [range(10**12)] * 4,
    [range(10**12)] * 9,
    [[10**400] * 4] * 4,
    [[1.0000001] * 4] * 4,
    [["\ud800"] * 4] * 4,
    SMALL + "\ud800",
    reduce(lambda inner, _: [inner], range(5000), []),
]


def test_an_absurd_value_is_an_invalid_puzzle_and_an_unreadable_answer():
    counts = ninefold.count_many([*ABSURD, SMALL], errors="coerce")
    assert counts.tolist() == [-1] * len(ABSURD) + [72]
    for puzzle in (PUZZLE, SMALL):
        assert set(ninefold.verify_many([puzzle] * len(ABSURD), ABSURD).status) == {"unreadable"}
    with pytest.raises(InvalidPuzzleError, match=r"^r2c3 is not 1 to 4, or 0 for a blank$"):
        ninefold.solve([[0] * 4, [0, 0, 5, 0], [0] * 4, [0] * 4])


@pytest.mark.parametrize(
    "kind", [{"size": -1}, {"size": 2**70}, {"boxes": (2, -2)}, {"boxes": (2, 2, 2)}, {"boxes": 2}]
)
def test_a_bad_size_or_boxes_is_named(kind):
    for call, *arguments in [(Variant, EMPTY), (ninefold.read, b""), (ninefold.generate,)]:
        with pytest.raises((TypeError, ValueError), match=f"{next(iter(kind))} must be"):
            call(*arguments, **kind)


@pytest.mark.parametrize("name", ["solve_many", "count_many", "canon_many", "verify_many"])
def test_a_batch_that_no_memory_could_hold(name):
    batch = np.broadcast_to(ninefold.Grid(PUZZLE).to_numpy(), (10**16, 9, 9))
    with pytest.raises(MemoryError):
        getattr(ninefold, name)(*[batch] * (2 if name == "verify_many" else 1))


@pytest.mark.parametrize(
    "call",
    [
        lambda: ninefold.explain(MONSTER),
        lambda: ninefold.count(EMPTY, 10**18),
        lambda: ninefold.count_many([Variant(EMPTY, rules="diagonal")] * 3, 10**18),
        lambda: [ninefold.hint(PUZZLE, techniques="human") for _ in range(10**9)],
    ],
)
def test_a_timeout_stops_the_searches_of_its_block(call):
    with ninefold.timeout(0.02), ninefold.timeout(1000), pytest.raises(TimeoutError):
        call()
    assert ninefold.hint(PUZZLE).status == "steps"


def test_a_timeout_is_positive_and_keeps_to_its_thread():
    counts = []
    with ninefold.timeout(1e-9):
        other = threading.Thread(target=lambda: counts.append(ninefold.count(PUZZLE)))
        other.start()
        other.join()
    with ninefold.timeout(float("inf")):
        assert [ninefold.count(PUZZLE)] == counts
    with pytest.raises(ValueError, match="above 0"), ninefold.timeout(0):
        pass


def test_work_goes_on_where_no_thread_can_be_started():
    program = f"import ninefold; print(ninefold.guesses_many([{EMPTY!r}] * 2, 5))"
    huge_stacks = {"RUST_MIN_STACK": str(2**60)}
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, env=huge_stacks)
    assert (result.stdout.strip(), result.stderr) == (b"[5 5]", b"")
