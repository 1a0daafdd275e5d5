"""A very fast Sudoku engine: solve, count, diagnose, explain, rate and generate.

A puzzle may be text in any form that ninefold reads, nested lists, or an array.

>>> solve("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
'534678912672195348198342567859761423426853791713924856961537284287419635345286179'

For more than a few puzzles use the `_many` calls, such as `solve_many`, which use every core.
"""

from ._batch import Ratings, count_many, guesses, guesses_many, rate_many, solve_many
from ._check import (
    Clash,
    Diagnosis,
    Fix,
    Mistakes,
    MultipleSolutionsError,
    NotUniqueError,
    RuleFix,
    Slip,
    UnsolvableError,
    check,
)
from ._errors import InvalidPuzzleError, SudokuError
from ._explain import (
    Candidate,
    Difficulty,
    Explanation,
    Hint,
    Step,
    explain,
    hint,
    open_steps,
    rate,
)
from ._generate import Generated, GeneratedVariant, OutOfEffortError, generate, minimize
from ._grid import Cell, Grid, Position, Puzzle, Sukaku
from ._native import VERSION as _VERSION
from ._native import instruction_set
from ._read import Photo, read, read_photo
from ._solve import candidates, count, is_valid_sudoku, solutions, solve, solve_sudoku
from ._timeout import timeout
from ._transform import Transformation, canon, canon_many, shuffle, shuffle_many
from ._variant import Solution, Variant
from ._verify import Verdict, Verdicts, verify, verify_many

__version__: str = _VERSION

__all__ = [
    "Candidate",
    "Cell",
    "Clash",
    "Diagnosis",
    "Difficulty",
    "Explanation",
    "Fix",
    "Generated",
    "GeneratedVariant",
    "Grid",
    "Hint",
    "InvalidPuzzleError",
    "Mistakes",
    "MultipleSolutionsError",
    "NotUniqueError",
    "OutOfEffortError",
    "Photo",
    "Position",
    "Puzzle",
    "Ratings",
    "RuleFix",
    "Slip",
    "Solution",
    "Step",
    "SudokuError",
    "Sukaku",
    "Transformation",
    "UnsolvableError",
    "Variant",
    "Verdict",
    "Verdicts",
    "candidates",
    "canon",
    "canon_many",
    "check",
    "count",
    "count_many",
    "explain",
    "generate",
    "guesses",
    "guesses_many",
    "hint",
    "instruction_set",
    "is_valid_sudoku",
    "minimize",
    "open_steps",
    "rate",
    "rate_many",
    "read",
    "read_photo",
    "shuffle",
    "shuffle_many",
    "solutions",
    "solve",
    "solve_many",
    "solve_sudoku",
    "timeout",
    "verify",
    "verify_many",
]

# Pickles and tracebacks then name the package, and leave its private modules free to move.
for _name in __all__:
    if _name != "Puzzle" and isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
