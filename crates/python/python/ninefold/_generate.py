"""Making puzzles: new ones, and others from a given one."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import cycle
from typing import Any, TypeVar, overload

from . import _native
from ._arguments import kind_of, most_threads, seed_or_random, whole
from ._check import solved_variant, unique_board
from ._errors import SudokuError
from ._explain import Difficulty, difficulty
from ._grid import Grid, Position, Puzzle, from_board, grid
from ._kinds import like, like_variant
from ._solve import Kind
from ._variant import Solution, Variant, any_board, solution, variant

_End = TypeVar("_End", int, float)


@dataclass(frozen=True)
class Generated:
    """A puzzle made to order.

    Attributes:
        puzzle: The givens.
        solution: Their one solution.
        difficulty: Present if `generate` was given a level, a rating, a technique or `rate=True`.
        seed: The number or text that, with the options and the index, makes the same puzzle again.
        index: Its place in the seed's series, from 0.
        position: With `position=True`, the game at the moment when the required technique applies.
    """

    puzzle: Grid
    solution: Grid = field(repr=False)
    difficulty: Difficulty | None
    seed: Any
    index: int
    position: Position | None = field(default=None, repr=False)

    def _repr_html_(self) -> str:
        return self.puzzle._repr_html_()


@dataclass(frozen=True)
class GeneratedVariant:
    """A puzzle made to order, of a given size or with given rules.

    Attributes:
        puzzle: Its givens and rules.
        solution: Its one solution.
        level: How hard it is. Only for classic 9x9 is that Sudoku Explainer's scale.
        seed: The number or text that, with the options and the index, makes the same puzzle again.
        index: Its place in the seed's series, from 0.
    """

    puzzle: Variant
    solution: Solution = field(repr=False)
    level: str
    seed: int | str
    index: int

    def _repr_html_(self) -> str:
        return self.puzzle._repr_html_()


class OutOfEffortError(SudokuError):
    """`generate` gave up on a puzzle.

    Attributes:
        generated: The puzzles made before that one.
    """

    def __init__(self, message: str, generated: list[Any]) -> None:
        super().__init__(message, generated)
        self.generated = generated

    def __str__(self) -> str:
        return str(self.args[0])


@overload
def generate(
    n: int | range = 1,
    *,
    seed: int | str | None = None,
    level: str | Iterable[str] | None = None,
    rating: float | tuple[float | None, float | None] | None = None,
    clues: int | tuple[int | None, int | None] | None = None,
    requires: str | Iterable[str] = (),
    symmetry: str = "none",
    rate: bool = False,
    position: bool = False,
    effort: int = _native.DEFAULT_EFFORT,
    threads: int | None = None,
) -> list[Generated]: ...
@overload
def generate(
    n: int | range = 1,
    *,
    seed: int | str | None = None,
    level: str | Iterable[str] | None = None,
    size: int | None = None,
    boxes: tuple[int, int] | None = None,
    rules: str | Iterable[str] | None = None,
    clues: int | tuple[int | None, int | None] | None = None,
    symmetry: str = "none",
    effort: int = _native.DEFAULT_EFFORT,
    threads: int | None = None,
) -> list[GeneratedVariant]: ...
def generate(
    n: int | range = 1,
    *,
    seed: int | str | None = None,
    level: str | Iterable[str] | None = None,
    size: int | None = None,
    boxes: tuple[int, int] | None = None,
    rules: str | Iterable[str] | None = None,
    rating: float | tuple[float | None, float | None] | None = None,
    clues: int | tuple[int | None, int | None] | None = None,
    requires: str | Iterable[str] = (),
    symmetry: str = "none",
    rate: bool = False,
    position: bool = False,
    effort: int = _native.DEFAULT_EFFORT,
    threads: int | None = None,
) -> list[Any]:
    """Makes puzzles that have exactly one solution, on every core.

    A seed and the options name an endless series, the same on every machine and the same as
    `ninefold generate` gives. A puzzle depends on its index, not on the range that it is asked for
    in, so a large job can be split in any way. With `size`, `boxes` or `rules`, each result is a
    `GeneratedVariant`.

    Args:
        n: How many to make of each level, or a range of indexes.
        seed: A number or any text. By default, a new one. With text, any change of options gives
            unrelated puzzles; with a number, classic puzzles share their solution grids.
        level: `easy`, `medium`, `hard`, `expert` or `extreme`. Several are made in turn, no two
            puzzles with the same solution.
        size: The cells a side, from 4 to 16.
        boxes: The rows and columns of a box, such as `(3, 2)` for upright ones.
        rules: Any of `killer`, `jigsaw`, `diagonal`, `windoku`, `anti-knight`, `anti-king`,
            `non-consecutive` and `disjoint`.
        rating: In place of a level: one rating, or the least and the greatest. `None` leaves an end
            open.
        clues: The number of givens, or the least and the greatest.
        requires: A technique that the path must use, such as `x-wing`, or several.
        symmetry: Of the pattern of givens or a killer's cages, such as `half-turn`.
        rate: Rate the puzzles even if no other option calls for it. That takes longer.
        position: Also play each puzzle up to where the hardest required technique applies.
        effort: Give up on a puzzle after the work of making this many unrated ones. The default
            stands for less with other sizes and rules, or for what is out of reach, as 17 clues is.
        threads: The most threads to use.

    Raises:
        ValueError: No puzzle can meet the options.
        OutOfEffortError: One was too hard to find.
    """
    indexes = n if isinstance(n, range) else range(whole("n", n))
    if indexes.step != 1:
        raise ValueError(f"n must be a range with a step of 1, not {indexes}")
    if level is not None and rating is not None:
        raise ValueError("give a level or a rating, not both")
    required = [requires] if isinstance(requires, str) else list(requires)
    if position and not required:
        raise ValueError("a position is for a technique, so give one with requires")
    is_variant = (size, boxes, rules) != (None, None, None)
    if is_variant and position:
        raise ValueError("a position is for classic puzzles, so leave out size, boxes and rules")
    if isinstance(seed, str) and not seed:
        raise ValueError("seed must not be empty")
    seed = seed if isinstance(seed, str) else seed_or_random(seed)
    options: _native._Options = {
        "seed": 0 if isinstance(seed, str) else seed,
        "text_seed": seed if isinstance(seed, str) else None,
        "level": level if level is None or isinstance(level, str) else ",".join(level),
        "rating": _ends("rating", rating),
        "clues": _ends("clues", clues),
        "requires": required,
        "symmetry": symmetry,
        "effort": whole("effort", effort, least=1),
        "rate": bool(rate),
    }
    start, stop = whole("n", indexes.start), whole("n", indexes.stop)
    threads = most_threads(threads)
    generated: list[Any] = []
    # With several levels, the indexes come round again for each.
    if is_variant:
        kind = kind_of(size, boxes, rules)
        boards, failure = _native.generate_variants(start, stop, options, kind, threads)
        for (board, filled, named), index in zip(boards, cycle(indexes)):
            made = variant(board)
            generated.append(GeneratedVariant(made, solution(made, filled), named, seed, index))
    else:
        lines, failure = _native.generate(start, stop, options, threads)
        for (puzzle, solved, rated), index in zip(lines, cycle(indexes)):
            givens, rated_as = grid(puzzle), rated and difficulty(rated)
            played = _position(givens, required) if position else None
            generated.append(Generated(givens, grid(solved, puzzle), rated_as, seed, index, played))
    if failure:
        raise OutOfEffortError(f"{failure}; widen the options or raise the effort", generated)
    return generated


@overload
def minimize(puzzle: Position, *, symmetry: str = "none", seed: int = 0) -> Grid: ...
@overload
def minimize(puzzle: Kind, *, symmetry: str = "none", seed: int = 0) -> Kind: ...
def minimize(puzzle: Puzzle, *, symmetry: str = "none", seed: int = 0) -> Any:
    """The puzzle with givens taken out until none can go without letting in a second solution.

    They go an orbit of the symmetry at a time. The seed picks among the minimal forms. Cages
    and other rules stay; `check` lists those that are not needed.

    Raises:
        NotUniqueError: The puzzle has no solution, or several.
    """
    board = any_board(puzzle)
    if isinstance(board, Variant):
        solved_variant(board)
        smaller = variant(board._native.minimize(symmetry, whole("seed", seed)))
        if isinstance(puzzle, Variant):
            return smaller
        return like_variant(puzzle, smaller, (smaller._native.givens(), str(smaller)))
    minimal = unique_board(Grid(puzzle)).minimize(symmetry, whole("seed", seed))
    return like(puzzle, minimal, solves=False)


def _position(puzzle: Grid, required: list[str]) -> Position | None:
    board = _native.Board(puzzle).position_for(required)
    found = board and from_board(board)
    return found if isinstance(found, Position) else None


def _ends(
    name: str, span: _End | tuple[_End | None, _End | None] | None
) -> tuple[_End | None, _End | None] | None:
    if span is None:
        return None
    ends = tuple(span) if isinstance(span, tuple | list) else (span, span)
    are_valid = (end is None or (hasattr(end, "real") and end >= 0) for end in ends)
    if len(ends) != 2 or not all(are_valid):
        raise ValueError(f"{name} must be a number from 0 or a pair of them, not {span!r}")
    return ends[0], ends[1]
