//! How much search a puzzle takes, as a number that any program can reproduce.

use std::ops::ControlFlow;

use super::{Event, Method, Trace, worksheet::Worksheet};
use crate::{
    Cancelled, Puzzle,
    progress::{never_cancel, uncancelled},
};

/// How many events go by between two reports of progress: a few milliseconds' worth.
const REPORT_EVERY: u64 = 1 << 16;

/// The guesses that [`Method::Fewest`] makes up to its first solution, or in finding that there is
/// none; or `limit` if it makes that many or more.
///
/// A guess is a digit placed in a cell that has two or more candidates. The number is the same on
/// every machine and in every version. It does depend on how the puzzle is turned and its digits named.
///
/// ```
/// use ninefold::{Grid, textbook::guesses};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// assert_eq!(guesses(&puzzle, 1000), 0);
/// assert_eq!(guesses(&Grid::EMPTY, 10), 10);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn guesses(puzzle: &impl Puzzle, limit: u64) -> u64 {
    uncancelled(guesses_with(puzzle, limit, never_cancel))
}

/// [`guesses`] that can be watched and cancelled. Many times a second it gives `progress` the
/// guesses so far, and stops if that breaks.
pub fn guesses_with(
    puzzle: &impl Puzzle,
    limit: u64,
    mut progress: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<u64, Cancelled> {
    let mut trace = Trace::new(Worksheet::new(puzzle.to_candidates(), Method::Fewest), u64::MAX);
    let mut events = 0;
    while trace.work().guesses < limit && trace.next().is_some_and(|event| event != Event::Solved) {
        events += 1;
        if events % REPORT_EVERY == 0 && progress(trace.work().guesses).is_break() {
            return Err(Cancelled);
        }
    }
    Ok(trace.work().guesses)
}
