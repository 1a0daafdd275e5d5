//! Puts output back in order, whichever thread finishes first.
//!
//! Jobs are numbered. The thread that has the lowest unwritten job writes its own buffer,
//! then every later one that is ready. Other threads leave their buffers and go on working.
//!
//! ```text
//! job       0        1         2        3         4
//!        written  written   running   ready    running
//!                              ↑ turn
//! ```

use std::{collections::BTreeMap, mem};

use parking_lot::{Condvar, Mutex};

use super::document::{Buffer, Document};

/// The most bytes held back behind a slow job before the other threads wait for it.
const BACKLOG: usize = 8 << 20;

pub struct Order<'a> {
    document: &'a Document<'a>,
    queue: Mutex<Queue>,
    moved: Condvar,
}

#[derive(Default)]
struct Queue {
    turn: u64,
    ready: BTreeMap<u64, Buffer>,
    backlog: usize,
}

impl<'a> Order<'a> {
    pub fn new(document: &'a Document<'a>) -> Self {
        Self { document, queue: Mutex::default(), moved: Condvar::new() }
    }

    /// Waits until every earlier job is written, then writes the first part of a job's output.
    pub fn write_part(&self, job: u64, buffer: &mut Buffer) {
        self.moved.wait_while(&mut self.queue.lock(), |queue| queue.turn != job);
        self.document.write(buffer);
    }

    /// Takes the rest of a job's output, and leaves `buffer` empty.
    pub fn finish(&self, job: u64, buffer: &mut Buffer) {
        let mut queue = self.queue.lock();
        if queue.turn != job {
            queue.backlog += buffer.footprint();
            let fresh =
                Buffer { bytes: Vec::with_capacity(buffer.bytes.len()), ..Buffer::default() };
            queue.ready.insert(job, mem::replace(buffer, fresh));
            return self.moved.wait_while(&mut queue, |queue| queue.backlog > BACKLOG);
        }
        drop(queue);
        self.document.write(buffer);
        while let Some(mut next) = self.advance() {
            self.document.write(&mut next);
        }
    }

    /// Passes the turn on, and takes the buffer whose turn it now is if that is ready.
    fn advance(&self) -> Option<Buffer> {
        let queue = &mut *self.queue.lock();
        queue.turn += 1;
        let next = queue.ready.remove(&queue.turn);
        queue.backlog -= next.as_ref().map_or(0, Buffer::footprint);
        self.moved.notify_all();
        next
    }
}
