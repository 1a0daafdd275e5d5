//! Reading from a stream: unpacking, decoding and buffering.

use std::io::{self, Chain, Cursor, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{Batch, Options, ReadError, split::Splitter};
use crate::InputFormat;

/// The bytes asked for at a time, which sets the size of a batch.
const CHUNK: usize = 256 << 10;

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
    options: Options,
    state: State<R>,
}

enum State<R> {
    Unopened(R),
    Text(Box<Text<R>>),
    /// What is left to hand over.
    Ending(std::vec::IntoIter<Result<Batch, ReadError>>),
}

impl<R: Read> Reader<R> {
    /// A reader that works out the format. It buffers for itself.
    pub fn new(input: R) -> Self {
        Self { options: Options::default(), state: State::Unopened(input) }
    }

    /// Reads this format alone. Call it before reading.
    pub fn with_format(mut self, format: InputFormat) -> Self {
        self.options.format = Some(format);
        self
    }

    /// Takes a data set's puzzles from the column or JSON key with this name, or from the column
    /// with this number, counting from 1. Call it before reading.
    pub fn with_column(mut self, column: &str) -> Self {
        self.options.column = Some(column.into());
        self
    }

    fn open(&self, mut input: R) -> Result<State<R>, ReadError> {
        // No record is shorter than this, so none has to wait for it.
        let mut magic = Vec::new();
        input.by_ref().take(4).read_to_end(&mut magic)?;
        let input = Cursor::new(magic.clone()).chain(input);
        let bytes = match magic[..] {
            #[cfg(feature = "gzip")]
            [0x1f, 0x8b, ..] => Bytes::Gzip(Box::new(flate2::read::MultiGzDecoder::new(input))),
            #[cfg(feature = "spreadsheets")]
            [b'P', b'K', 3, 4] => {
                let batches = super::workbook::read(input, &self.options)?;
                return Ok(State::Ending(
                    batches.into_iter().map(Ok).collect::<Vec<_>>().into_iter(),
                ));
            }
            _ => Bytes::Plain(input),
        };
        Ok(State::Text(Box::new(Text {
            input: DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes),
            buffer: Vec::new(),
            filled: 0,
            splitter: Splitter::new(self.options.clone()),
        })))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Batch, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let ending = |items: Vec<_>| State::Ending(items.into_iter());
        loop {
            match &mut self.state {
                State::Unopened(_) => {
                    if let State::Unopened(input) =
                        std::mem::replace(&mut self.state, ending(Vec::new()))
                    {
                        self.state =
                            self.open(input).unwrap_or_else(|error| ending(vec![Err(error)]));
                    }
                }
                State::Text(text) => {
                    let mut batch = Batch::default();
                    match text.read(&mut batch) {
                        Ok(true) => {}
                        ended => self.state = ending(ended.err().map(Err).into_iter().collect()),
                    }
                    if !batch.is_empty() {
                        return Some(Ok(batch));
                    }
                }
                State::Ending(items) => return items.next(),
            }
        }
    }
}

impl<R> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("options", &self.options).finish_non_exhaustive()
    }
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
    fn read(&mut self, out: &mut Batch) -> Result<bool, ReadError> {
        self.buffer.resize(self.buffer.len().max(self.filled + CHUNK), 0);
        let count = match self.input.read(&mut self.buffer[self.filled..][..CHUNK]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            count => count?,
        };
        self.filled += count;
        if count == 0 {
            self.splitter.finish(&self.buffer[..self.filled], out)?;
            return Ok(false);
        }
        let used = self.splitter.push(&self.buffer[..self.filled], out)?;
        self.buffer.copy_within(used..self.filled, 0);
        self.filled -= used;
        // After a full read, more is surely waiting.
        if self.filled == 0 && count < CHUNK {
            self.splitter.pause(out);
        }
        Ok(true)
    }
}

/// The input with its first bytes put back, unpacked if need be.
enum Bytes<R> {
    Plain(Chain<Cursor<Vec<u8>>, R>),
    #[cfg(feature = "gzip")]
    Gzip(Box<flate2::read::MultiGzDecoder<Chain<Cursor<Vec<u8>>, R>>>),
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
