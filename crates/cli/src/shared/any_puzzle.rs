//! A run over puzzles of every size and rule: classic ones in batches, and others one by one.

use anyhow::Result;
use ninefold::Cancelled;
use ninefold_formats::{Board, CheckReport, variant::VariantBoard};

use super::{
    timeout::{TimeoutArgs, Undecided},
    watch::Watch,
};
use crate::runner::{Chunk, InputArgs, InputPuzzle, JobSize, Session, Writer};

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
                    writer.emit(puzzle.record, &Undecided);
                }
            } else if self.timeout.is_set() && chunk.boards().iter().any(|it| self.may_be_slow(it))
            {
                for single in chunk.singles() {
                    match single.boards().iter().all(|board| self.ends_in_time(board)) {
                        true => classic(&single, writer),
                        false => single.for_each(writer, |puzzle, writer| {
                            writer.emit(puzzle.record, &Undecided);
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
        let count =
            || self.session.solver.count_with(&board.clues(), self.counts_to, |_| deadline.check());
        !self.may_be_slow(board) || count().is_ok()
    }
}
