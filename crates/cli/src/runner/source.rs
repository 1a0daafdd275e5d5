//! Reading the inputs one after another, and handing out their records in chunks.

use std::{
    io::{self, IsTerminal, Read},
    slice,
    sync::Arc,
};

use indicatif::{ProgressBar, ProgressBarIter};
use ninefold_formats::{Batch, InputFormat, ReadError, Reader, read_str};

use super::{Input, InputArgs, chunk::Chunk, document::Document, input::cannot_read};
use crate::terminal::message::Message;

/// The records of all the inputs. An input that fails gives a message, and the next is read.
pub struct Source<'a> {
    document: &'a Document<'a>,
    args: &'a InputArgs,
    inputs: slice::Iter<'a, Input>,
    open: Option<OpenInput>,
    /// The records that have been read and not yet handed out.
    rest: Option<Chunk>,
    records_read: u64,
    bytes_read: ProgressBar,
    bytes_in_all: Option<u64>,
}

struct OpenInput {
    name: Arc<str>,
    reader: Reader<ProgressBarIter<Box<dyn Read + Send>>>,
    is_at_start: bool,
}

impl<'a> Source<'a> {
    pub fn new(document: &'a Document<'a>, args: &'a InputArgs, inputs: &'a [Input]) -> Self {
        Self {
            document,
            args,
            inputs: inputs.iter(),
            open: None,
            rest: None,
            records_read: 0,
            bytes_read: ProgressBar::hidden(),
            bytes_in_all: inputs.iter().map(Input::size).sum(),
        }
    }

    /// At most `most` records. It waits for input only when it has none.
    pub fn take(&mut self, most: usize) -> Option<Result<Chunk, Message>> {
        loop {
            if let Some(chunk) = self.rest.as_mut().and_then(|rest| rest.split_off_front(most)) {
                return Some(Ok(chunk));
            }
            self.rest = None;
            let read = match self.open.take() {
                Some(open) => self.read(open),
                None => self.inputs.next().map(|input| self.start(input))?,
            };
            if let Err(message) = read {
                return Some(Err(message));
            }
        }
    }

    fn start(&mut self, input: &Input) -> Result<(), Message> {
        let name = input.name();
        let stream = input.open().map_err(|error| Message::error(cannot_read(&name, &error)))?;
        if *input == Input::Stdin && io::stdin().is_terminal() {
            self.document
                .sink
                .tell(&Message::note("type or paste a puzzle; Ctrl-D on a new line ends"));
        }
        let mut reader = Reader::new(self.bytes_read.wrap_read(stream));
        // The reader skips a very short line as a title, but a typed one is a damaged puzzle.
        let is_too_short = matches!(input, Input::Typed(text) if read_str(text).is_ok_and(|batch| batch.is_empty()));
        if let Some(format) = self.args.input_format.or(is_too_short.then_some(InputFormat::Line)) {
            reader = reader.with_format(format);
        }
        if let Some(column) =
            self.args.column.as_ref().filter(|_| !matches!(input, Input::Typed(_)))
        {
            reader = reader.with_column(column);
        }
        if let Some(column) = &self.args.answer_column {
            reader = reader.with_answer_column(column);
        }
        if let Some(size) = self.args.size {
            reader = reader.with_size(size);
        }
        if let Some((rows, columns)) = self.args.boxes {
            reader = reader.with_boxes(rows, columns);
        }
        reader = reader.with_rules(self.args.rules.iter().copied());
        self.open = Some(OpenInput { name: name.into(), reader, is_at_start: true });
        Ok(())
    }

    /// Reads a batch, and keeps the input open if it may have more.
    fn read(&mut self, mut open: OpenInput) -> Result<(), Message> {
        let name = &open.name;
        let next = open.reader.next();
        // A photo's doubts are told beside its grid and its result.
        let is_photo = matches!(&next, Some(Ok(batch)) if batch.record(0).photo().is_some());
        for warning in open.reader.take_warnings().into_iter().filter(|_| !is_photo) {
            self.document.sink.tell(&Message::doubtful(name, &warning));
        }
        let batch = match next {
            Some(Ok(batch)) => batch,
            Some(Err(ReadError::Invalid(invalid))) => return Err(Message::invalid(name, &invalid)),
            Some(Err(ReadError::Io(error))) => {
                return Err(Message::error(cannot_read(name, &error)));
            }
            Some(Err(error)) => return Err(Message::error(format!("{name}: {error}"))),
            None if open.is_at_start => {
                return Err(Message::error(format!("no puzzle found in {name}")));
            }
            None => return Ok(()),
        };
        if open.is_at_start && !self.document.encoder.adopt_columns(&batch) {
            self.document.sink.tell(&Message::warning(format!(
                "{name} is not laid out like the first input; \
                 any fields with no column of their name follow the results"
            )));
        }
        self.rest = Some(self.chunk(name.clone(), batch));
        self.open = Some(OpenInput { is_at_start: false, ..open });
        Ok(())
    }

    fn chunk(&mut self, name: Arc<str>, batch: Batch) -> Chunk {
        let first = self.records_read;
        self.records_read += batch.len() as u64;
        if let Some(bytes_in_all) = self.bytes_in_all {
            let part_read = self.bytes_read.position().max(1) as f64 / bytes_in_all as f64;
            let expected = self.records_read as f64 / part_read;
            self.document.sink.progress.counter.set_length(expected.round() as u64);
        }
        Chunk::new(name, batch, first)
    }
}
