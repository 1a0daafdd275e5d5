//! The ways in: from text, or from a stream that is unpacked, decoded and buffered.

use std::{
    io::{self, Chain, Cursor, ErrorKind, Read},
    mem, vec,
};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{Batch, Invalid, ReadError, Router, foreign, split::Splitter};
use crate::{Board, InputFormat};

/// The bytes asked for at a time, which sets the size of a batch.
const CHUNK: usize = 256 << 10;

/// Reads every puzzle in some text. For options, warnings, or bytes that may be packed or in UTF-16,
/// use a [`Reader`].
pub fn read_str(text: &str) -> Result<Batch, ReadError> {
    let (mut splitter, mut router) = (Splitter::new(), Router::default());
    refuse_foreign(&text.as_bytes()[..text.len().min(4)])?;
    let used = splitter.push(text.as_bytes(), &mut router)?;
    splitter.finish(&text.as_bytes()[used..], &mut router)?;
    Ok(router.ledger.finish().pop().unwrap_or_default())
}

/// Reads text that should hold exactly one puzzle, in any format.
///
/// ```
/// let error = ninefold_formats::read_one("[[1, 0, 0, 4], [0, 0, 1, 0], [0, 1, 0, 0], [4, 0, 0, 1]]");
/// assert_eq!(
///     error.unwrap_err().to_string(),
///     "line 1, column 1: this looks like a 4×4 grid; only 9×9 is supported",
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
pub struct Reader<R> {
    router: Box<Router>,
    state: State<R>,
}

enum State<R> {
    Unopened(R),
    Text(Box<Text<R>>),
    /// What is left to hand over.
    Ended(vec::IntoIter<Batch>, Option<ReadError>),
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

    /// The warnings since the last call: grids and remarks that are part of no record. Each cause
    /// is given once. Call it also after the last batch.
    pub fn take_warnings(&mut self) -> Vec<Invalid> {
        mem::take(&mut self.router.ledger.warnings)
    }

    /// The text of the input, or `None` if it is a workbook, which has then been read.
    fn open(&mut self, input: R) -> Result<Option<Text<R>>, ReadError> {
        let (start, input) = peek(input)?;
        let (start, bytes) = match start[..] {
            #[cfg(feature = "gzip")]
            [0x1f, 0x8b, ..] => {
                let (start, unpacked) = peek(flate2::read::MultiGzDecoder::new(input))?;
                (start, Bytes::Gzip(Box::new(unpacked)))
            }
            _ => (start, Bytes::Plain(input)),
        };
        #[cfg(feature = "spreadsheets")]
        if start == b"PK\x03\x04" {
            return super::workbook::read(bytes, &mut self.router).map(|()| None);
        }
        refuse_foreign(&start)?;
        self.router.ledger.batch.has_bom = encoding_rs::Encoding::for_bom(&start).is_some();
        let input =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Ok(Some(Text { input, buffer: Vec::new(), filled: 0, splitter: Splitter::new() }))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Batch, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let text = match mem::replace(&mut self.state, State::Ended(Default::default(), None)) {
                State::Unopened(input) => self.open(input).map(|text| text.map(Box::new)),
                State::Text(mut text) => {
                    text.read(&mut self.router).map(|more| more.then_some(text))
                }
                State::Ended(mut batches, mut error) => {
                    let next = batches.next().map(Ok).or_else(|| error.take().map(Err));
                    self.state = State::Ended(batches, error);
                    return next;
                }
            };
            let ledger = &mut self.router.ledger;
            match text {
                Ok(Some(text)) => self.state = State::Text(text),
                ended => self.state = State::Ended(ledger.finish().into_iter(), ended.err()),
            }
            if let Some(batch) = ledger.take_batch() {
                return Some(Ok(batch));
            }
        }
    }
}

impl<R> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader")
            .field("options", &self.router.ledger.options)
            .finish_non_exhaustive()
    }
}

/// An input with its first bytes put back.
type Peeked<R> = Chain<Cursor<Vec<u8>>, R>;

/// The first four bytes. No record is shorter, so none has to wait for them.
fn peek<R: Read>(mut input: R) -> io::Result<(Vec<u8>, Peeked<R>)> {
    let mut start = Vec::new();
    input.by_ref().take(4).read_to_end(&mut start)?;
    Ok((start.clone(), Cursor::new(start).chain(input)))
}

fn refuse_foreign(start: &[u8]) -> Result<(), Invalid> {
    foreign::refusal(start).map_or(Ok(()), |cause| Err(Invalid::on_line(1, cause)))
}

struct Text<R> {
    input: DecodeReaderBytes<Bytes<R>, Vec<u8>>,
    /// Its first `filled` bytes are the start of a line.
    buffer: Vec<u8>,
    filled: usize,
    splitter: Splitter,
}

impl<R: Read> Text<R> {
    /// Reads once, and says whether there may be more.
    fn read(&mut self, router: &mut Router) -> Result<bool, ReadError> {
        self.buffer.resize(self.buffer.len().max(self.filled + CHUNK), 0);
        let count = match self.input.read(&mut self.buffer[self.filled..][..CHUNK]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            count => count?,
        };
        self.filled += count;
        if count == 0 {
            self.splitter.finish(&self.buffer[..self.filled], router)?;
            return Ok(false);
        }
        let used = self.splitter.push(&self.buffer[..self.filled], router)?;
        self.buffer.copy_within(used..self.filled, 0);
        self.filled -= used;
        // After a full read, more is surely waiting.
        if self.filled == 0 && count < CHUNK {
            router.pause()?;
        }
        Ok(true)
    }
}

/// The input, unpacked if need be.
enum Bytes<R> {
    Plain(Peeked<R>),
    #[cfg(feature = "gzip")]
    Gzip(Box<Peeked<flate2::read::MultiGzDecoder<Peeked<R>>>>),
}

impl<R: Read> Read for Bytes<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(input) => input.read(buffer),
            #[cfg(feature = "gzip")]
            Self::Gzip(input) => input.read(buffer),
        }
    }
}
