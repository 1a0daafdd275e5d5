//! The results as a whole: a header, the records, and a footer. A run with no records writes nothing.

use std::{
    collections::HashSet,
    mem,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use parking_lot::Mutex;

use super::{Sink, encoder::Encoder};
use crate::terminal::message::Message;

/// Some output, and the messages that belong at places in it.
#[derive(Default)]
pub struct Buffer {
    pub bytes: Vec<u8>,
    pub messages: Vec<(usize, Message)>,
    /// The length of the messages' text.
    pub message_bytes: usize,
}

impl Buffer {
    /// Roughly the memory that it takes.
    pub fn footprint(&self) -> usize {
        2 * size_of::<Self>() + self.bytes.capacity() + self.message_bytes
    }
}

pub struct Document<'a> {
    pub encoder: &'a Encoder,
    pub sink: &'a Sink,
    has_started: AtomicBool,
    /// The inputs that have been said to need a size.
    missing_sizes: Mutex<HashSet<(String, usize)>>,
}

impl<'a> Document<'a> {
    pub fn new(encoder: &'a Encoder, sink: &'a Sink) -> Self {
        Self { encoder, sink, has_started: false.into(), missing_sizes: Mutex::default() }
    }

    /// Writes a buffer and empties it.
    pub fn write(&self, buffer: &mut Buffer) {
        let mut written = 0;
        for (place, mut message) in buffer.messages.drain(..) {
            self.write_bytes(&buffer.bytes[mem::replace(&mut written, place)..place]);
            if message.missing_size.take().is_none_or(|it| self.missing_sizes.lock().insert(it)) {
                self.sink.tell(&message);
            }
        }
        self.write_bytes(&buffer.bytes[written..]);
        buffer.bytes.clear();
        buffer.message_bytes = 0;
    }

    fn write_bytes(&self, mut bytes: &[u8]) {
        if !bytes.is_empty() && !self.has_started.swap(true, Relaxed) {
            let mut header = Vec::new();
            self.encoder.header(&mut header).expect("writing to memory cannot fail");
            self.sink.write(&header);
            // Every record starts with the separator, which the first does not need.
            bytes = bytes.strip_prefix(self.encoder.separator.as_bytes()).unwrap_or(bytes);
        }
        self.sink.write(bytes);
    }

    pub fn finish(&self) {
        if self.has_started.load(Relaxed) {
            self.sink.write(self.encoder.footer().as_bytes());
        }
    }
}
