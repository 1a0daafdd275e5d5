//! A very fast Sudoku engine: solve, count, diagnose, explain, rate and generate.
//!
//! It opens no files, prints nothing and keeps no global state. To read puzzles from files, or to put
//! its findings into words, add the `ninefold-formats` crate.
//!
//! # Solving and counting
//!
//! A [`Grid`] parses from and displays as 81 characters, with `.` or `0` for a blank. Solving one
//! gives an [`Outcome`]: no solution, exactly one, or several. None of them is an error.
//!
//! ```
//! use ninefold::{Grid, Outcome};
//!
//! let puzzle: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! match ninefold::solve(&puzzle) {
//!     Outcome::Unique(solution) => assert!(solution.to_string().starts_with("534678912")),
//!     Outcome::Multiple(_) | Outcome::Unsolvable => panic!("this is a proper puzzle"),
//! }
//!
//! // Counting stops at a limit, and solutions are found as they are asked for.
//! assert_eq!(ninefold::count(&Grid::EMPTY, 1000), 1000);
//! assert_eq!(ninefold::solutions(&Grid::EMPTY).take(3).count(), 3);
//! # Ok::<(), ninefold::ParseGridError>(())
//! ```
//!
//! [`solve`], [`solve_many`], [`count`] and [`solutions`] are shorthand for the methods of a default
//! [`Solver`], which works on one thread. All other work that searches is a method of `Solver`.
//!
//! For more than a few puzzles, use the `_many` calls. They are several times as fast, because they
//! give each puzzle a lane of the processor's vectors.
//!
//! ```
//! # use ninefold::{Grid, Solver};
//! # let puzzle: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let puzzles = vec![puzzle; 1000];
//! let outcomes = Solver::new().with_threads(4).solve_many(&puzzles);
//! assert!(outcomes.iter().all(|outcome| outcome.unique().is_some()));
//! # Ok::<(), ninefold::ParseGridError>(())
//! ```
//!
//! # Finding a mistyped clue
//!
//! ```
//! use ninefold::{Cell, Digit, Grid, Solver};
//!
//! // The 3 in row 1, column 2 was typed as a 1.
//! let typo: Grid =
//!     "51..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let diagnosis = Solver::new().diagnose(&typo, 1000);
//! let cell = Cell::at(0, 1).unwrap();
//! assert!(diagnosis.fixes().iter().any(|fix| (fix.cell, fix.digit) == (cell, Digit::new(3))));
//! # Ok::<(), ninefold::ParseGridError>(())
//! ```
//!
//! # Hints and ratings
//!
//! A [`Position`] keeps a player's entries and pencil marks apart from the givens. A hint checks them
//! first, and then gives the easiest [`Step`]s to the next digit.
//!
//! ```
//! use ninefold::{Grid, Hint, Level, Position, Solver, Technique};
//!
//! # let puzzle: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let solver = Solver::new();
//! let Hint::Steps(steps) = solver.hint(&Position::from(puzzle))? else { panic!("no mistake yet") };
//! assert_eq!(steps[0].technique, Technique::HiddenSingle);
//! assert_eq!(steps[0].placement.unwrap().to_string(), "r1c6=8");
//!
//! let difficulty = solver.rate(&puzzle)?;
//! assert_eq!(difficulty.rating.to_string(), "1.2");
//! assert_eq!(difficulty.level(), Level::Easy);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Generating
//!
//! A [`Recipe`] names an endless series of puzzles, the same on every machine and in every version.
//!
//! ```
//! use ninefold::{Level, Recipe, Solver, Symmetry};
//!
//! let recipe = Recipe::new(42).with_level(Level::Hard).with_symmetry(Symmetry::HalfTurn);
//! for made in Solver::new().generate(&recipe, 0..3)? {
//!     let made = made?;
//!     assert_eq!(ninefold::solve(&made.puzzle).unique(), Some(made.solution));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The interview problem
//!
//! [`solve_sudoku`] and [`is_valid_sudoku`] take LeetCode's board of characters. The [`textbook`]
//! module has the backtracking that the interview expects, with a trace to watch.
//!
//! ```
//! let mut board = [['.'; 9]; 9];
//! board[0][0] = '9';
//! ninefold::solve_sudoku(&mut board)?;
//! assert_eq!(board[0], ['9', '1', '2', '3', '4', '5', '6', '7', '8']);
//! assert!(ninefold::is_valid_sudoku(&board)?);
//! # Ok::<(), ninefold::BoardError>(())
//! ```
//!
//! # Other sizes and rules
//!
//! [`Grid`] is always 9×9. A [`variant::Variant`] has any size from 4×4 to 25×25, and any of the common
//! [rules](variant::rules), such as killer cages and thermometers. Hints and ratings are for classic
//! puzzles only.
//!
//! | To | Call |
//! |---|---|
//! | Solve or count | [`Solver::solve_variant`], [`Solver::solve_variants`], [`Solver::count_variant`], [`Solver::variant_solutions`] |
//! | Find each cell's digits in any solution | [`Solver::candidates`] |
//! | Say what is wrong, or spare | [`Solver::diagnose_variant`], [`Solver::unneeded_clues`] |
//! | Verify answers | [`Solver::verify_variant`] |
//! | Make puzzles of a [`variant::Kind`] | [`Solver::generate_variant`], [`Solver::minimize_variant`] |
//!
//! # A map of the classic calls
//!
//! | To | Call | Types |
//! |---|---|---|
//! | Name parts of a grid | | [`Digit`], [`Cell`], [`House`], [`DigitSet`], [`CellSet`] |
//! | Hold a [`Puzzle`] | | [`Grid`] of givens, or [`Candidates`] for one set in pencil marks |
//! | Keep a game in play | [`Position::write`], [`Position::apply`] | [`Position`], [`Marking`] |
//! | Solve or count | [`Solver::solve`], [`Solver::count`] | [`Outcome`], [`Solutions`] |
//! | Say what is wrong | [`Solver::diagnose`], [`Solver::slips`], [`Solver::mistakes`] | [`Diagnosis`], [`Fix`], [`Slip`], [`Clash`], [`Mistakes`] |
//! | Verify answers | [`Solver::verify`], [`Solver::verify_many`] | [`Answer`], [`Verdict`] |
//! | Reason as a person does | [`Solver::hint`], [`Solver::explain`] | [`Hint`], [`Step`], [`Technique`], [`Reason`] |
//! | Use the patterns that players learn | [`Solver::tutor`] | [`Tutor`], [`Ladder`], [`StrongLink`] |
//! | Rate | [`Solver::rate`], [`Solver::grade`] | [`Difficulty`], [`Rating`], [`Level`] |
//! | Measure the search that a puzzle takes | [`textbook::guesses`] | |
//! | Make puzzles | [`Solver::generate`], [`Solver::minimize`] | [`Recipe`], [`Symmetry`], [`Generated`] |
//! | Disguise or compare them | [`shuffle`], [`canon`] | [`Transformation`] |
//!
//! # Conventions
//!
//! - Answers do not depend on the threads, the instruction set or the batch, unless a call says so.
//! - Indexes count from 0. What is displayed counts from 1, so `Cell::at(3, 6)` is `r4c7`.
//! - Work that can take long is a lazy iterator, or has a `_with` form. That takes a progress
//!   function, which can break, and the call then gives [`Cancelled`].
//! - A choice such as [`Level`], [`Symmetry`] or [`Ladder`] lists its values with `all()`. Each value has
//!   a `name()`, which it displays as and parses from, and which the command line and JSON use too.
//!   [`Technique::all`] has only those of the rating scale, and [`TechniqueSet::ALL`] the rest too.

mod diagnose;
mod explain;
mod generate;
mod interview;
mod progress;
mod solve;
#[doc(hidden)]
pub mod sorting;
pub mod textbook;
mod threads;
mod types;
pub mod variant;
mod verify;

pub use diagnose::{Clash, Diagnosis, Fix, Mistakes, Slip, SlipKind};
pub use explain::*;
pub use generate::{
    Generated, Impossible, OutOfEffort, Puzzles, Recipe, Transformation, canon, shuffle,
};
pub use interview::{BoardError, is_valid_sudoku, solve_sudoku};
pub use progress::Cancelled;
pub use solve::{
    InstructionSet, InstructionSetError, Outcome, Puzzle, Solutions, Solver, Stats, count,
    solutions, solve, solve_many,
};
pub use threads::for_each_on_threads;
pub use types::*;
pub use verify::{Answer, Verdict};

/// Runs the README's example as a test. Cargo gives its path, which is another in the packaged crate.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
