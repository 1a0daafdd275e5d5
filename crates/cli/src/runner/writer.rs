//! Where one thread writes the output of its jobs.

use std::{
    fmt::Display,
    io::{self, Write},
    sync::Arc,
};

use ninefold_formats::{Invalid, Record};

use super::{
    Answer, Format, Status, answer::Unreadable, document::Buffer, encoder::Encoder, order::Order,
};
use crate::terminal::message::Message;

/// The bytes that all threads' writers may hold. One that outgrows its part is flushed.
const ALL_WRITERS: usize = 8 << 20;

/// Collects output, which appears in the order of the jobs.
pub struct Writer<'a> {
    encoder: &'a Encoder,
    order: &'a Order<'a>,
    buffer: Buffer,
    capacity: usize,
    /// The number of the job in hand.
    pub(super) job: u64,
    /// The name of the input that it comes from.
    pub(super) input: Arc<str>,
    pub(super) status: Status,
}

impl<'a> Writer<'a> {
    pub(super) fn new(encoder: &'a Encoder, order: &'a Order<'a>, threads: usize) -> Self {
        let capacity = (ALL_WRITERS / threads).min(1 << 20);
        let (buffer, input) = (Buffer::default(), "".into());
        Self { encoder, order, buffer, capacity, job: 0, input, status: Status::Done }
    }

    pub(super) fn finish_job(&mut self) {
        self.order.finish(self.job, &mut self.buffer);
    }

    /// Writes the answer about a record.
    #[inline]
    pub fn emit(&mut self, record: Record, answer: &impl Answer) {
        self.separate();
        self.encode(record, answer);
    }

    /// Starts a record that is to be written in parts, with [`Self::write`].
    #[inline]
    pub fn separate(&mut self) {
        if !self.encoder.separator.is_empty() {
            self.buffer.bytes.extend_from_slice(self.encoder.separator.as_bytes());
        }
    }

    /// Writes bytes as they stand. However many there are in all, memory stays bounded.
    #[inline]
    pub fn write<T>(&mut self, write: impl FnOnce(&mut Vec<u8>) -> io::Result<T>) -> T {
        let result = write(&mut self.buffer.bytes).expect("writing to memory cannot fail");
        if self.buffer.bytes.len() + self.buffer.message_bytes > self.capacity {
            self.flush();
        }
        result
    }

    /// Waits until all earlier jobs are written, then writes what this one has so far. The rest of
    /// this job then runs in input order, which suits work that depends on earlier records.
    pub fn flush(&mut self) {
        self.order.write_part(self.job, &mut self.buffer);
    }

    /// Writes a message to standard error when the output has reached this place.
    pub fn tell(&mut self, message: Message) {
        self.buffer.message_bytes += message.len();
        self.buffer.messages.push((self.buffer.bytes.len(), message));
    }

    /// Makes the exit status at least this.
    #[inline]
    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    #[cold]
    pub(super) fn invalid(&mut self, record: Record, invalid: &Invalid) {
        self.separate();
        self.tell(Message::invalid(&self.input, invalid));
        self.unreadable(record, (invalid.line(), invalid.column()), invalid);
    }

    /// Writes `invalid` for a sound puzzle that cannot be served, and says why.
    pub fn refuse(&mut self, record: Record, cause: &dyn Display) {
        self.separate();
        self.refuse_part(record, cause);
    }

    #[cold]
    fn refuse_part(&mut self, record: Record, cause: &dyn Display) {
        self.tell(Message::error(format!("{}:{}:1: {cause}", self.input, record.line())));
        self.unreadable(record, (record.line(), 1), cause);
    }

    fn unreadable(&mut self, record: Record, (line, column): (u64, usize), cause: &dyn Display) {
        let file = &*self.input.clone();
        self.encode(record, &Unreadable { file, line, column, cause });
    }

    /// Writes an answer as a part of a record, with no separator before it.
    #[inline]
    pub fn encode(&mut self, record: Record, answer: &impl Answer) {
        self.raise(answer.exit_status());
        // Only lines are quick enough to repay a copy of the code for each kind of answer.
        match self.encoder.format {
            Format::Line => self.write(|out| answer.line(out).map(|()| out.push(b'\n'))),
            _ => self.encode_any(record, answer),
        }
    }

    fn encode_any(&mut self, record: Record, answer: &dyn Answer) {
        if self.encoder.needs_form(record) {
            return match self.encoder.in_form(answer) {
                Ok(text) => self.write(|out| out.write_all(text.as_bytes())),
                Err(cause) => self.refuse_part(record, &cause),
            };
        }
        if self.write(|out| self.encoder.encode(out, record, answer)) > 0 {
            self.tell(Message::warning(format!(
                "line {} has more fields than there are columns; the extra ones follow the results",
                record.line()
            )));
        }
    }
}
