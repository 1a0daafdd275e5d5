//! `--answers`: one file, handed out to the threads' chunks in the order of their puzzles.

use std::io::{self, Read};

use anyhow::{Result, anyhow};
use ninefold_formats::jobs::AnswerReader;
use parking_lot::{Condvar, Mutex};

use crate::{
    runner::{Chunk, Input, Session, Status, cannot_read},
    terminal::{message::Message, photo, prose::counted},
};

pub struct AnswerFile {
    name: String,
    state: Mutex<State>,
    turn: Condvar,
}

struct State {
    reader: AnswerReader<Box<dyn Read + Send>>,
    /// How many records have had their turn, and how many of them got an answer.
    puzzles: u64,
    answers: u64,
    /// That of the last sound puzzle, which a damaged one is taken to share.
    side: usize,
    /// The number and the start of the first answer that is too short to be a grid.
    first_short: Option<(u64, String)>,
    error: Option<io::Error>,
}

impl AnswerFile {
    pub fn open(input: &Input, column: Option<&str>, size: Option<usize>) -> Result<Self> {
        let name = input.name();
        let reader = input.open().and_then(|stream| AnswerReader::new(stream, column));
        let reader = reader.map_err(|error| anyhow!(cannot_read(&name, &error)))?;
        if let Some(report) = reader.photo() {
            photo::messages(&name, report).iter().for_each(Message::print);
        }
        let state = State {
            reader,
            puzzles: 0,
            answers: 0,
            side: size.unwrap_or(9),
            first_short: None,
            error: None,
        };
        Ok(Self { name, state: state.into(), turn: Condvar::new() })
    }

    /// Waits until all earlier chunks have their answers, and reads one for each record of this.
    /// Chunks are started in order, so the wait is short. It gives `None` once reading has failed.
    pub fn take<T>(&self, chunk: &Chunk, read: impl Fn(&[u8]) -> T) -> Option<Vec<T>> {
        let mut guard = self.state.lock();
        self.turn.wait_while(&mut guard, |state| state.puzzles + 1 < chunk.first_number());
        let (state, mut answers) = (&mut *guard, Vec::with_capacity(chunk.records().len()));
        for record in chunk.records() {
            let classic = record.grid_index().map(|_| 9);
            let side = classic.or_else(|| record.variant().map(|it| it.variant.shape().side()));
            (state.side, state.puzzles) = (side.unwrap_or(state.side), state.puzzles + 1);
            if state.error.is_none() {
                match state.reader.next_text(state.side) {
                    Ok(text) => {
                        state.answers += u64::from(text.is_some());
                        if let Some(text) = text.filter(|it| it.len() < state.side * state.side) {
                            let start = || String::from_utf8_lossy(text).chars().take(30).collect();
                            state.first_short.get_or_insert_with(|| (state.answers, start()));
                        }
                        answers.push(read(text.unwrap_or_default()));
                    }
                    Err(error) => state.error = Some(error),
                }
            }
        }
        self.turn.notify_all();
        state.error.is_none().then_some(answers)
    }

    /// Says which column was read, unless the user named it, and whether there were too few answers
    /// or too many. Empty lines at the end do not count.
    pub fn finish(self, session: &Session, is_named: bool) -> Result<()> {
        let (name, mut state) = (self.name, self.state.into_inner());
        let failed = |error| anyhow!(cannot_read(&name, &error));
        state.error.take().map_or(Ok(()), |error| Err(failed(error)))?;
        if let Some(column) = state.reader.column().filter(|_| !is_named) {
            session.tell(&Message::note(format!("verified the answers under {column:?}")));
        }
        let (puzzles, mut read) = (state.puzzles, state.answers);
        while puzzles > 0
            && let Some(text) = state.reader.next_text(state.side).map_err(failed)?
        {
            read += 1;
            state.answers = if text.is_empty() { state.answers } else { read };
        }
        let (answers, puzzles_in_words) =
            (counted(state.answers, "answer", "answers"), counted(puzzles, "puzzle", "puzzles"));
        let unit = state.reader.unit();
        let text = |slip| {
            format!(
                "{name} has {answers} for {puzzles_in_words}, counting {unit}; \
                 if one was {slip}, those after it were verified against the wrong puzzles"
            )
        };
        if state.answers < puzzles {
            session.tell(&Message::warning(text("left out")));
        } else if state.answers > puzzles {
            session.tell(&Message::error(text("added")));
            if let Some((number, start)) = state.first_short {
                let note = format!("the first that is no grid is answer {number}: {start:?}");
                session.tell(&Message::note(note));
            }
            session.raise(Status::Failed);
        }
        Ok(())
    }
}
