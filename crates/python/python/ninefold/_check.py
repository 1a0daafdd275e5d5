"""What is right or wrong with a puzzle."""

import json
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Literal, TypeAlias

from . import _draw
from ._arguments import whole
from ._errors import SudokuError
from ._grid import CELLS, Cell, Grid, Held, Puzzle, cells, from_board, grid, is_cell, picture
from ._native import CHECK_LIMIT, Board
from ._variant import Filled, Variant, any_board

Marking: TypeAlias = Literal["auto", "full", "partial"]


def brief_repr(value: Any) -> str:
    """A dataclass's `repr`, without the fields that are empty."""
    shown = ((item.name, getattr(value, item.name)) for item in fields(value) if item.repr)
    inside = ", ".join(f"{name}={held!r}" for name, held in shown if held not in (None, ()))
    return f"{type(value).__name__}({inside})"


@dataclass(frozen=True)
class Fix:
    """A change that leaves exactly one solution: write `digit` in `cell`, or clear it."""

    cell: Cell
    digit: int | None


@dataclass(frozen=True)
class RuleFix:
    """A change that leaves exactly one solution: give a rule a new number, or remove it.

    Attributes:
        rule: Its kind and place, such as `"cage@r1c1"`.
        cells: Its cells.
        number: The new number, or `None` to remove it.
    """

    rule: str
    cells: tuple[Cell, ...]
    number: int | None


@dataclass(frozen=True, kw_only=True)
class Slip:
    """A guess at what went wrong when a puzzle was copied. Only the original can confirm it.

    Attributes:
        kind: `changed`, `dropped`, `added`, `moved`, `swapped` or `shifted`.
        cells: The cells that differ from the original.
        likely: Whether no other slip is much likelier.
        restores: A symmetry, such as `half-turn`, that the original has and the copy lacks.
        originals: What the original may have been: one for each digit that would do.
    """

    kind: str
    cells: tuple[Cell, ...]
    likely: bool
    restores: str | None
    originals: tuple[Grid, ...] = field(repr=False)


@dataclass(frozen=True)
class Clash:
    """A digit that a house, such as `"row 1"`, holds more than once."""

    house: str
    digit: int
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Mistakes:
    """A player's mistakes. It is false if there are none.

    Attributes:
        entries: The entries that no solution has.
        marks: The cells whose pencil marks leave out the right digit.
        incompatible: Of a puzzle with several solutions, cells that cannot all be right together.
    """

    entries: tuple[Cell, ...] = ()
    marks: tuple[Cell, ...] = ()
    incompatible: tuple[Cell, ...] = ()

    __repr__ = brief_repr

    def __bool__(self) -> bool:
        return bool(self.entries or self.marks or self.incompatible)


def mistakes_in(report: dict[str, Any]) -> Mistakes | None:
    found = report.get("mistakes", {})
    return Mistakes(*(cells(found.get(item.name, ())) for item in fields(Mistakes))) or None


@dataclass(frozen=True, kw_only=True)
class Diagnosis:
    """All that `check` finds. It prints as sentences, and is true if the puzzle has exactly one
    solution and the player has made no mistake. Fields that do not apply are empty or `None`.

    Attributes:
        status: `conflict` if clues clash, and `unsolvable` if there is no solution all the same.
        solutions: How many there are, up to the limit.
        limit_reached: Of several solutions, whether there may be more than were counted.
        clues: Of a unique puzzle, the number of clues.
        minimal: Of a unique puzzle, whether it needs every clue.
        redundant: The first clue that it does not need.
        clashes: Every digit that a house holds twice.
        suspects: Every clue whose removal makes the puzzle solvable.
        incompatible: If there is no suspect, a minimal set of clues that cannot hold together.
        undecided: The cells that differ between solutions.
        fixes: Every change to one cell that leaves exactly one solution.
        slips: The slips in copying that would explain the fault, the likeliest first.
        mistakes: The player's mistakes, if there are any.
        unneeded: Of a unique `Variant`, every cell whose clue it could do without, one at a time.
        unneeded_rules: The same for its rules, by names such as `"cage@r1c1"`.
        suspect_rules: Every rule whose removal makes the puzzle solvable.
        incompatible_rules: The rules that belong with `incompatible`.
        rule_fixes: Every change to one rule that leaves exactly one solution.
        puzzle: What was checked.
        summary: The verdict, and where to look first.
        sentences: The whole report.
    """

    status: Literal["unique", "multiple", "unsolvable", "conflict"]
    solutions: int
    limit_reached: bool | None
    clues: int | None
    minimal: bool | None
    redundant: Cell | None
    clashes: tuple[Clash, ...]
    suspects: tuple[Cell, ...]
    incompatible: tuple[Cell, ...]
    undecided: tuple[Cell, ...]
    fixes: tuple[Fix, ...]
    slips: tuple[Slip, ...] = ()
    mistakes: Mistakes | None
    unneeded: tuple[Cell, ...] = ()
    unneeded_rules: tuple[str, ...] = ()
    suspect_rules: tuple[str, ...] = ()
    incompatible_rules: tuple[str, ...] = ()
    rule_fixes: tuple[RuleFix, ...] = ()
    puzzle: Held = field(repr=False)
    summary: str = field(repr=False)
    sentences: tuple[str, ...] = field(repr=False)
    _faulty: tuple[Cell, ...] = field(repr=False)
    _doubtful: tuple[Cell, ...] = field(repr=False)
    _picture: dict[str, Any] | None = field(default=None, repr=False, compare=False)

    __repr__ = brief_repr

    def __bool__(self) -> bool:
        return self.status == "unique" and not self.mistakes

    def __str__(self) -> str:
        return "\n".join(self.sentences)

    def _repr_html_(self) -> str:
        if self._picture:
            return _draw.with_rules(self._picture, self)
        return _draw.beside(picture(self.puzzle, self._faulty, self._doubtful), self)


class NotUniqueError(SudokuError):
    """A puzzle does not have exactly one solution.

    Attributes:
        diagnosis: Why not, and how to mend it. For a `Variant` that can take long, so it is
            worked out when it is first read.
    """

    _finding = "does not have exactly one solution"

    def __init__(self, diagnosis: Diagnosis | Variant) -> None:
        super().__init__(diagnosis)
        if isinstance(diagnosis, Diagnosis):
            self.diagnosis = diagnosis

    @cached_property
    def diagnosis(self) -> Diagnosis:
        return _diagnose(self.args[0], CHECK_LIMIT)

    def __str__(self) -> str:
        if "diagnosis" not in vars(self):
            return f"This puzzle {self._finding}. `check` looks for the cause."
        return self.diagnosis.summary


class UnsolvableError(NotUniqueError):
    """A puzzle has no solution, whether or not its clues clash."""

    _finding = "has no solution"


class MultipleSolutionsError(NotUniqueError):
    """A puzzle has more than one solution."""

    _finding = "has several solutions"


def check(puzzle: Puzzle, *, limit: int = CHECK_LIMIT, marking: Marking = "auto") -> Diagnosis:
    """Says whether a puzzle has exactly one solution and, if not, why and how to mend it.

    Of a `Position` it also finds the player's mistakes. Solutions are counted up to `limit`.
    `marking` says whether pencil marks are `full`, or `partial` as Snyder's are; `auto` tells by
    their look.
    """
    board = any_board(puzzle)
    marked = board.with_marking(marking) if isinstance(board, Board) else board
    return _diagnose(marked, whole("limit", limit, least=2))


def not_unique(board: Board) -> NotUniqueError:
    """The exception for a puzzle that has no solution, or several."""
    diagnosis = _diagnose(board, CHECK_LIMIT)
    return (MultipleSolutionsError if diagnosis.solutions else UnsolvableError)(diagnosis)


def solved_variant(puzzle: Variant, allow_multiple: bool = False) -> Filled:
    """A solution, which must be the only one unless several are allowed."""
    found, filled = puzzle._native.solve()
    if filled is None or (found > 1 and not allow_multiple):
        raise (MultipleSolutionsError if found else UnsolvableError)(puzzle)
    return filled


def unique_board(puzzle: Puzzle) -> Board:
    """Reads a puzzle that must have exactly one solution."""
    board = Board(puzzle)
    if board.solve()[0] != 1:
        raise not_unique(board)
    return board


def _diagnose(board: Board | Variant, limit: int) -> Diagnosis:
    report = json.loads((board if isinstance(board, Board) else board._native).check(limit))
    copy = board.givens() if isinstance(board, Board) else ""
    fixes = report.get("fixes", ())

    def cells_in(name: str) -> tuple[Cell, ...]:
        return cells(filter(is_cell, report.get(name, ())))

    def rules_in(name: str) -> tuple[str, ...]:
        return tuple(clue for clue in report.get(name, ()) if not is_cell(clue))

    return Diagnosis(
        status=report["status"],
        solutions=report.get("solutions", int(report["status"] == "unique")),
        limit_reached=report.get("limit_reached"),
        clues=report.get("clues"),
        minimal=report.get("minimal"),
        redundant=Cell(report["redundant"]) if report.get("redundant") else None,
        clashes=tuple(
            Clash(clash["house"], clash["digit"], cells(clash["cells"]))
            for clash in report.get("clashes", ())
        ),
        suspects=cells_in("suspects"),
        incompatible=cells_in("incompatible"),
        undecided=cells_in("undecided"),
        fixes=tuple(Fix(Cell(fix["cell"]), fix["digit"]) for fix in fixes if "cell" in fix),
        slips=tuple(_slip(slip, copy) for slip in report.get("slips", ())),
        mistakes=mistakes_in(report),
        unneeded=cells_in("unneeded"),
        unneeded_rules=rules_in("unneeded"),
        suspect_rules=rules_in("suspects"),
        incompatible_rules=rules_in("incompatible"),
        rule_fixes=tuple(
            RuleFix(fix["rule"], cells(fix["cells"]), fix["number"])
            for fix in fixes
            if "rule" in fix
        ),
        puzzle=from_board(board) if isinstance(board, Board) else board,
        summary=" ".join(report["summary"]),
        sentences=tuple(report["sentences"]),
        _faulty=cells_in("faulty"),
        _doubtful=cells_in("doubtful"),
        _picture=report.get("picture"),
    )


def _slip(slip: dict[str, Any], copy: str) -> Slip:
    def corrected(changes: list[dict[str, Any]]) -> Grid:
        digits = {change["cell"]: str(change["digit"] or ".") for change in changes}
        return grid("".join(digits.get(cell, old) for cell, old in zip(CELLS, copy, strict=True)))

    return Slip(
        kind=slip["kind"],
        cells=cells(slip["cells"]),
        likely=slip["likely"],
        restores=slip["restores"],
        originals=tuple(map(corrected, slip["corrections"])),
    )
