//! The ways in: from text, or from a stream.

use std::io::{self, BufRead, ErrorKind, Read};
use std::mem::{replace, take};

use super::input::{CHUNK, Text, decode, unpack};
use super::{Batch, Invalid, ReadError, router::Router, split::Splitter, whole::TextReader};
use crate::{Board, InputFormat};

/// Reads every puzzle in some text. For options, warnings, or bytes that may be packed or in UTF-16,
/// use a [`Reader`].
pub fn read_str(text: &str) -> Result<Batch, ReadError> {
    Ok(TextReader::default().read(text, usize::MAX)?.0)
}

/// Reads text that should hold exactly one puzzle, in any format.
///
/// ```
/// let error = ninefold_formats::read_one("[[1, 0, 0, 4], [0, 0, 1, 0], [0, 1, 0, 0], [4, 0, 0, 1]]");
/// assert_eq!(
///     error.unwrap_err().to_string(),
///     "line 1, column 1: this looks like a 4×4 grid; to read it, give its size",
/// );
/// ```
pub fn read_one(text: &str) -> Result<Board, ReadError> {
    let batch = read_str(text)?;
    if let Some(invalid) = batch.records().find_map(|record| record.board().err()) {
        return Err(invalid.clone().into());
    }
    match batch.len() {
        1 => Ok(batch.record(0).board().map_err(Invalid::clone)?),
        found => Err(ReadError::NotOne { found }),
    }
}

/// Reads puzzles from a stream, as an iterator of batches, in bounded memory.
///
/// A batch is never empty. It holds the records that have arrived, so a puzzle typed into a pipe
/// is handed over at once. An error is the last item.
///
/// ```
/// use ninefold_formats::Reader;
///
/// let file = "id,puzzle\n\
///             7,53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n";
/// for batch in Reader::new(file.as_bytes()) {
///     let batch = batch?;
///     assert_eq!(batch.header().unwrap(), ["id", "puzzle"]);
///     assert_eq!(ninefold::solve_many(batch.grids()).len(), 1);
/// }
/// # Ok::<(), ninefold_formats::ReadError>(())
/// ```
#[derive(derive_more::Debug)]
#[debug("Reader {{ options: {:?}, .. }}", router.ledger.options)]
pub struct Reader<R> {
    router: Box<Router>,
    state: State<R>,
}

enum State<R> {
    Unopened(R),
    Text(Box<Text<R>>, Splitter),
    Ended(Option<ReadError>),
}

impl<R: Read> Reader<R> {
    /// A reader that works out the format. It buffers for itself.
    pub fn new(input: R) -> Self {
        Self { router: Box::default(), state: State::Unopened(input) }
    }

    /// Reads this format alone. Call it before reading.
    pub fn with_format(mut self, format: InputFormat) -> Self {
        self.router.ledger.options.format = Some(format);
        self
    }

    /// Takes a data set's puzzles from the column or JSON key with this name, or from the column
    /// with this number, counting from 1. Call it before reading.
    pub fn with_column(mut self, column: &str) -> Self {
        self.router.ledger.options.column = Some(column.into());
        self
    }

    /// Leaves the column or JSON key with this name, or the column with this number, for
    /// [`Record::field`](super::Record::field). Whatever it holds is then never taken for a puzzle, a
    /// solution or a player's entries. Call it before reading.
    pub fn with_answer_column(mut self, column: &str) -> Self {
        self.router.ledger.options.answer_column = Some(column.into());
        self
    }

    /// Reads bare grids with this many cells a side. Call it before reading.
    #[cfg(feature = "variants")]
    pub fn with_size(mut self, size: usize) -> Self {
        self.router.ledger.scanner.options.size = Some(size);
        self
    }

    /// Reads bare grids whose boxes have this many rows and columns. Call it before reading.
    #[cfg(feature = "variants")]
    pub fn with_boxes(mut self, rows: usize, columns: usize) -> Self {
        self.router.ledger.scanner.options.boxes = Some((rows, columns));
        self
    }

    /// Adds these rules to every puzzle, which is then a [`Record::variant`](super::Record::variant).
    /// Call it before reading.
    #[cfg(feature = "variants")]
    pub fn with_rules(
        mut self,
        rules: impl IntoIterator<Item = ninefold::variant::GlobalRule>,
    ) -> Self {
        self.router.ledger.scanner.options.rules = rules.into_iter().collect();
        self
    }

    /// The warnings since the last call: grids and remarks that are part of no record, and a
    /// photo's doubtful cells. Each cause is given once. Call it also after the last batch.
    pub fn take_warnings(&mut self) -> Vec<Invalid> {
        take(&mut self.router.ledger.warnings)
    }

    /// Unpacks and decodes the input. A workbook or a photo is read whole.
    fn open(&mut self, input: R) -> io::Result<State<R>> {
        let (start, bytes) = unpack(input)?;
        #[cfg(feature = "spreadsheets")]
        if start == b"PK\x03\x04" {
            return super::workbook::read(&mut { bytes }, &mut self.router)
                .map(|()| State::Ended(None));
        }
        #[cfg(feature = "photos")]
        if super::photo::is_photo(&start) {
            return super::photo::read(bytes, &mut self.router.ledger).map(|()| State::Ended(None));
        }
        self.router.ledger.batch.has_bom = encoding_rs::Encoding::for_bom(&start).is_some();
        Ok(State::Text(decode(bytes).into(), Splitter::default()))
    }

    /// Reads once, and gives the state after that.
    fn advance(&mut self, state: State<R>) -> io::Result<State<R>> {
        let (mut text, mut splitter) = match state {
            State::Unopened(input) => return self.open(input),
            State::Text(text, splitter) => (text, splitter),
            ended => return Ok(ended),
        };
        match text.fill_buf() {
            Ok([]) => {
                splitter.finish(&mut self.router);
                return Ok(State::Ended(None));
            }
            Ok(bytes) => splitter.push(bytes, &mut self.router),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        // After a full read, or half a line, more is surely on its way.
        if text.buffer().len() < CHUNK && matches!(text.buffer(), [.., b'\n' | b'\r']) {
            self.router.pause();
        }
        text.consume(text.buffer().len());
        Ok(State::Text(text, splitter))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Batch, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let state = replace(&mut self.state, State::Ended(None));
            let state = self.advance(state).unwrap_or_else(|it| State::Ended(Some(it.into())));
            let ledger = &mut self.router.ledger;
            self.state = ledger.error.take().map_or(state, |it| State::Ended(Some(it.into())));
            if let State::Ended(error) = &mut self.state {
                ledger.stop_waiting();
                let batch = ledger.earlier.pop_front().unwrap_or_else(|| take(&mut ledger.batch));
                let batch = Some(batch).filter(|batch| !batch.is_empty());
                return batch.map(Ok).or_else(|| error.take().map(Err));
            } else if let Some(batch) = ledger.take_batch() {
                return Some(Ok(batch));
            }
        }
    }
}
