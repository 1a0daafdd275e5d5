//! The events of a textbook search, as far as the user asked to see them, and how it ended.

use ninefold::{
    Grid,
    textbook::{Event, Trace, Work},
};
use ninefold_formats::Board;

use crate::{runner::Status, terminal::prose::counted};

/// Iterates over the events up to the first solution, or over all of them.
pub struct Events {
    pub board: Board,
    trace: Trace,
    goes_on: bool,
    pub first_solution: Option<Grid>,
    pub solutions: u64,
    gave_up: bool,
}

impl Events {
    pub fn new(board: Board, trace: Trace, goes_on: bool) -> Self {
        Self { board, trace, goes_on, first_solution: None, solutions: 0, gave_up: false }
    }

    pub fn grid(&self) -> Grid {
        self.trace.grid()
    }

    pub fn work(&self) -> Work {
        self.trace.work()
    }

    /// Whether the search has shown that there is no solution.
    pub fn is_unsolvable(&self) -> bool {
        !self.gave_up && self.solutions == 0
    }

    /// The ending in a word.
    pub fn verdict(&self) -> &'static str {
        match (self.gave_up, self.solutions) {
            (true, _) => "stopped",
            (false, 0) => "unsolvable",
            (false, _) => "solved",
        }
    }

    /// The ending in a sentence.
    pub fn conclusion(&self) -> String {
        let Work { tries, undos, placements, guesses, .. } = self.work();
        let (tries, undos) = (counted(tries, "try", "tries"), counted(undos, "undo", "undos"));
        let effort = match guesses == placements {
            true => format!("{tries} and {undos}"),
            false => format!("{tries}, {undos} and {}", counted(guesses, "guess", "guesses")),
        };
        let found = counted(self.solutions, "solution", "solutions");
        match (self.gave_up, self.solutions) {
            (true, 0) => format!("Stopped at the --limit, after {effort}."),
            (true, _) => format!("Stopped at the --limit with {found}, after {effort}."),
            (false, 0) => format!("Found no solution, after {effort}."),
            _ if self.goes_on => format!("Found {found} in all, after {effort}."),
            _ => format!("Solved after {effort}."),
        }
    }

    pub fn status(&self) -> Status {
        if self.solutions > 0 { Status::Done } else { Status::Unsolved }
    }
}

impl Iterator for Events {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.solutions > 0 && !self.goes_on {
            return None;
        }
        let event = self.trace.next()?;
        if event == Event::Solved {
            self.solutions += 1;
            self.first_solution.get_or_insert(self.trace.grid());
        }
        self.gave_up = event == Event::OutOfTries;
        Some(event)
    }
}
