//! The clock for one puzzle, and word of long work on it.

use std::{
    cell::Cell,
    ops::ControlFlow,
    time::{Duration, Instant},
};

use indicatif::HumanCount;
use ninefold::{PathProgress, Solver};

use super::timeout::{Deadline, TimeoutArgs};
use crate::runner::Session;

/// The time between two changes of the words beside the progress bar.
const NOTE_EVERY: Duration = Duration::from_millis(100);

/// Keeps the time for one puzzle, and shows how far the work on it has come.
pub struct Watch<'a> {
    /// It has all the threads if there is no other puzzle to keep them busy.
    pub solver: Solver,
    session: &'a Session,
    deadline: Deadline,
    started: Instant,
    noted: Cell<Option<Instant>>,
}

impl<'a> Watch<'a> {
    pub fn start(session: &'a Session, timeout: &TimeoutArgs, is_alone: bool) -> Self {
        let solver = session.solver.with_threads(if is_alone { session.threads } else { 1 });
        let (deadline, started) = (timeout.start(), Instant::now());
        Self { solver, session, deadline, started, noted: Cell::new(None) }
    }

    /// A progress function for the library, whose argument counts these things.
    pub fn counting(&self, things: &'static str) -> impl Fn(u64) -> ControlFlow<()> {
        move |count| self.report(|| format!("{} {things} so far", HumanCount(count)))
    }

    /// A progress function for the search for steps, in the puzzle with this number.
    pub fn reasoning(&self, number: u64) -> impl Fn(PathProgress) -> ControlFlow<()> {
        move |PathProgress { candidates, rating, .. }| {
            self.report(|| {
                format!("puzzle {number}: {candidates} candidates left, {rating} so far")
            })
        }
    }

    /// Only the timeout cancels: Ctrl-C ends the process, and each answer is written as soon as it can be.
    fn report(&self, note: impl FnOnce() -> String) -> ControlFlow<()> {
        if self.noted.get().unwrap_or(self.started).elapsed() >= NOTE_EVERY {
            self.noted.set(Some(Instant::now()));
            self.session.progress().note(note());
        }
        self.deadline.check()
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        if self.noted.get().is_some() {
            self.session.progress().note("");
        }
    }
}
