//! What the commands that serve every size and rule share: sorting the puzzles by kind, a clock for
//! each, and word of long work.

use std::{
    cell::Cell,
    ops::ControlFlow,
    time::{Duration, Instant},
};

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::{Cancelled, Solver};
use ninefold_formats::{Board, CheckReport, variant::VariantBoard};

use super::timeout::{Deadline, TimeoutArgs, Undecided};
use crate::runner::{Chunk, InputArgs, InputPuzzle, JobSize, Session, Writer};

/// The time between two changes of the words beside the progress bar.
const NOTE_EVERY: Duration = Duration::from_millis(100);

/// A run over puzzles of any kind.
pub struct AnyPuzzle<'a> {
    pub session: &'a Session,
    pub input: &'a InputArgs,
    pub timeout: &'a TimeoutArgs,
    pub size: JobSize,
    /// How many solutions of a classic puzzle are counted in a call that cannot be stopped.
    pub counts_to: u64,
}

impl<'a> AnyPuzzle<'a> {
    pub fn new(session: &'a Session, input: &'a InputArgs, timeout: &'a TimeoutArgs) -> Self {
        Self { session, input, timeout, size: JobSize::Adaptive, counts_to: 2 }
    }

    /// Gives classic puzzles to `classic` in chunks, and each other puzzle to `other`. If that is
    /// cancelled, the answer is `undecided`.
    pub fn each(
        &self,
        classic: impl Fn(&Chunk, &mut Writer) + Sync,
        other: impl Fn(InputPuzzle, &VariantBoard, &Watch, &mut Writer) -> Result<(), Cancelled> + Sync,
    ) -> Result<()> {
        let session = self.session;
        session.each_chunk(self.input, self.size, |chunk, writer| {
            if let Some((puzzle, board)) = chunk.variant() {
                let watch = Watch::start(session, self.timeout, chunk.is_alone());
                if other(puzzle, board, &watch, writer).is_err() {
                    writer.emit(puzzle.record, &Undecided::new(session));
                }
            } else if self.timeout.is_set() && chunk.boards().iter().any(|it| self.may_be_slow(it))
            {
                for single in chunk.singles() {
                    match single.boards().iter().all(|board| self.ends_in_time(board)) {
                        true => classic(&single, writer),
                        false => single.for_each(writer, |puzzle, writer| {
                            writer.emit(puzzle.record, &Undecided::new(session));
                        }),
                    }
                }
            } else {
                classic(chunk, writer);
            }
        })
    }

    /// A classic grid takes milliseconds at most, unless it is to be counted far.
    fn may_be_slow(&self, board: &Board) -> bool {
        matches!(board, Board::Sukaku(_)) || self.counts_to > CheckReport::DEFAULT_LIMIT
    }

    /// Batches cannot be stopped, so a count that can be is tried first.
    fn ends_in_time(&self, board: &Board) -> bool {
        let deadline = self.timeout.start();
        let count = |solver: &Solver| {
            solver.count_with(&board.clues(), self.counts_to, |_| deadline.check())
        };
        !self.may_be_slow(board) || count(&self.session.solver).is_ok()
    }
}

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
        move |count| {
            if self.noted.get().unwrap_or(self.started).elapsed() >= NOTE_EVERY {
                self.noted.set(Some(Instant::now()));
                self.session.progress().note(format!("{} {things} so far", HumanCount(count)));
            }
            self.deadline.check()
        }
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        if self.noted.get().is_some() {
            self.session.progress().note("");
        }
    }
}
