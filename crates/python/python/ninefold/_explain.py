"""Solving as a person would: hints, whole paths and ratings."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, overload

from . import _draw
from ._check import Marking, Mistakes, brief_repr, mistakes_in, unique_board
from ._grid import CELLS, Cell, Grid, Marks, Position, Puzzle, cells, from_board, grid, picture

if TYPE_CHECKING:
    from ._native import _Difficulty

_Ladder: TypeAlias = Literal["explainer", "human"]


@dataclass(frozen=True)
class Difficulty:
    """How hard a puzzle is, on the Sudoku Explainer 1.2.1 scale. It prints as `ER/EP/ED`.

    Attributes:
        rating: ER, the rating of the hardest step.
        pearl: EP, that of the hardest step up to the first placement.
        diamond: ED, that of the first step.
        level: `easy`, `medium`, `hard`, `expert` or `extreme`.
        hardest: The technique of the hardest step, unless the grid is already full.
        techniques: Every technique on the path.
    """

    rating: float
    pearl: float
    diamond: float
    level: str
    hardest: str | None
    techniques: tuple[str, ...] = field(repr=False)

    def __str__(self) -> str:
        return f"{self.rating}/{self.pearl}/{self.diamond}"


def difficulty(fields: "_Difficulty") -> Difficulty:
    return Difficulty(*fields[:5], tuple(fields[5]))


@dataclass(frozen=True)
class Candidate:
    """A digit in a cell. It prints as `r4c7=5`."""

    cell: Cell
    digit: int

    def __str__(self) -> str:
        return f"{self.cell}={self.digit}"


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction, which places a digit or removes candidates. It prints as sentences.

    Attributes:
        technique: Its name in programs, such as `x-wing`.
        title: What a sentence calls it, such as `X-Wing`.
        rating: How hard this step is.
        placement: The digit placed, if any.
        eliminations: The candidates removed.
        houses: The rows, columns and boxes to look at.
        cells: The cells to look at.
        chain: The links of a chain, as in the JSON of `ninefold explain`.
        notation: An alternating chain on one line, in Eureka notation.
        grid: The filled cells before the step.
        marks: The candidates of the other cells before the step.
        sentences: Why it is right. One that starts with spaces is a detail.
    """

    technique: str
    title: str = field(repr=False)
    rating: float
    placement: Candidate | None
    eliminations: tuple[Candidate, ...]
    houses: tuple[str, ...] = field(repr=False)
    cells: tuple[Cell, ...] = field(repr=False)
    chain: dict[str, Any] | None = field(repr=False, hash=False)
    grid: Grid = field(repr=False)
    marks: Marks = field(repr=False, hash=False)
    sentences: tuple[str, ...] = field(repr=False)
    notation: str | None = field(default=None, repr=False)

    __repr__ = brief_repr

    def __str__(self) -> str:
        return "\n".join([f"{self.title}.", *self.sentences])

    def _repr_html_(self) -> str:
        placed = {self.placement.cell: self.placement.digit} if self.placement else {}
        position = Position(self.grid, placed, self.marks if self.eliminations else None)
        losing = {candidate.cell for candidate in self.eliminations}
        return _draw.beside(picture(position, sorted(losing), self.cells), self)


@dataclass(frozen=True, kw_only=True)
class Hint:
    """What a player should know next. It prints as sentences.

    Attributes:
        status: `mistakes` if some must be put right first, `solved`, or else `steps`.
        steps: The easiest way on. The last places a digit, and any before it remove candidates.
            A hint of a lesser degree than `step` leaves them out.
        mistakes: The wrong entries and marks, if there are any.
        sentences: The hint in words.
    """

    status: Literal["steps", "mistakes", "solved"]
    steps: tuple[Step, ...]
    mistakes: Mistakes | None
    sentences: tuple[str, ...]
    _puzzle: Puzzle = field(repr=False)
    _noticed: tuple[Cell, ...] = field(repr=False)

    __repr__ = brief_repr

    @property
    def placement(self) -> Candidate | None:
        """The digit that the steps lead to."""
        return self.steps[-1].placement if self.steps else None

    def __str__(self) -> str:
        return "\n".join(self.sentences)

    def _repr_html_(self) -> str:
        wrong = self.mistakes or Mistakes()
        return _draw.beside(picture(self._puzzle, wrong.entries + wrong.marks, self._noticed), self)


@dataclass(frozen=True, kw_only=True, repr=False)
class Explanation:
    """The path from a puzzle to its solution. It prints as text, with runs of singles folded.

    Attributes:
        steps: Every step.
        difficulty: The puzzle's rating.
    """

    steps: tuple[Step, ...]
    difficulty: Difficulty
    _puzzle: Puzzle
    _text: str

    def __repr__(self) -> str:
        return f"<Explanation: {len(self.steps)} steps, rated {self.difficulty}>"

    def __str__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        return _draw.beside(picture(self._puzzle), self)


class _UnratedExplanation(Explanation):
    """A path that does not give the rating. That can take minutes, so it is found on first use."""

    def __init__(self, **fields: object) -> None:
        vars(self).update(fields)

    @cached_property
    def difficulty(self) -> Difficulty:
        return rate(self._puzzle)

    def __repr__(self) -> str:
        return f"<Explanation: {len(self.steps)} steps>"


@overload
def rate(puzzle: Puzzle, *, up_to: None = None) -> Difficulty: ...
@overload
def rate(puzzle: Puzzle, *, up_to: float) -> Difficulty | None: ...
def rate(puzzle: Puzzle, *, up_to: float | None = None) -> Difficulty | None:
    """How hard a puzzle is. The very hardest take seconds; with `up_to`, the work stops with `None`
    as soon as the rating is known to be above that.

    Raises:
        NotUniqueError: The puzzle has no solution, or several.
    """
    fields = unique_board(puzzle).rate(up_to)
    return None if fields is None else difficulty(fields)


def hint(
    puzzle: Puzzle,
    *,
    degree: Literal["where", "technique", "step"] = "step",
    marking: Marking = "auto",
    techniques: _Ladder = "explainer",
) -> Hint:
    """The way to the next digit. Of a `Position`, it first checks the entries and marks.

    Args:
        puzzle: The puzzle, or the position so far.
        degree: How much to tell: where to look, also the technique, or the whole step.
        marking: Whether pencil marks are `full`, or `partial` as Snyder's are. `auto` tells by
            their look.
        techniques: Sudoku Explainer's steps, or only those that the digit needs of the patterns
            that players learn.

    Raises:
        NotUniqueError: The givens have no solution, or several.
    """
    board = unique_board(puzzle).with_marking(marking)
    report = json.loads(board.hint(degree, techniques))
    return Hint(
        status=report["status"],
        steps=tuple(map(_step, report["steps"])) if report["degree"] == "step" else (),
        mistakes=mistakes_in(report),
        sentences=tuple(report["sentences"]),
        _puzzle=from_board(board),
        _noticed=cells(sorted({cell for step in report["steps"] for cell in step["cells"]})),
    )


def open_steps(puzzle: Puzzle, *, only: str | Iterable[str] = ()) -> tuple[Step, ...]:
    """Every step of the human ladder that is open in this very position, easiest first.

    Args:
        puzzle: The puzzle, or the position so far.
        only: A technique to keep, such as `skyscraper`, or several.

    Raises:
        NotUniqueError: The givens have no solution, or several.
        ValueError: Some entries or marks are wrong, which `hint` names, or a technique is not of
            that ladder.
    """
    names = [only] if isinstance(only, str) else list(only)
    return tuple(map(_step, json.loads(unique_board(puzzle).open_steps(names))))


def explain(
    puzzle: Puzzle, *, techniques: _Ladder = "explainer", resume: bool = False
) -> Explanation:
    """The steps by which a person would solve a puzzle.

    Args:
        puzzle: The puzzle, or the position so far.
        techniques: Sudoku Explainer's steps, or the patterns that players learn.
        resume: Start from the entries and marks of a `Position`, and not from its givens.

    Raises:
        NotUniqueError: The puzzle has no solution, or several.
        ValueError: Some entries or marks to resume from are wrong. `hint` names them.
    """
    board = unique_board(puzzle)
    text, rated = board.explain(techniques, bool(resume))
    report = json.loads(text)
    passages = ("\n".join([part["title"], *part["sentences"]]) for part in report["passages"])
    path: dict[str, Any] = {
        "steps": tuple(map(_step, report["steps"])),
        "_puzzle": from_board(board) if board.is_sukaku() else board.givens(),
        "_text": "\n\n".join(passages),
    }
    if rated is None:
        return _UnratedExplanation(**path)
    return Explanation(difficulty=difficulty(rated), **path)


def _step(step: dict[str, Any]) -> Step:
    def candidates(member: str) -> tuple[Candidate, ...]:
        return tuple(Candidate(Cell(item["cell"]), item["digit"]) for item in step[member])

    marks = zip(CELLS, step["marks"], strict=True)
    return Step(
        technique=step["technique"],
        title=step["title"],
        rating=step["rating"],
        placement=next(iter(candidates("placements")), None),
        eliminations=candidates("eliminations"),
        houses=tuple(step["houses"]),
        cells=cells(step["cells"]),
        chain=step["chain"],
        grid=grid(step["grid"]),
        marks={cell: tuple(map(int, digits)) for cell, digits in marks if digits},
        sentences=tuple(step["sentences"]),
        notation=step["notation"],
    )
