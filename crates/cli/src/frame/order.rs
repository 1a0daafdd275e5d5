//! Puts pieces of output back in order, whichever thread finishes first.
//!
//! Each job has a ticket. The thread that holds the lowest unwritten ticket writes its own piece,
//! then every later one that is ready. Other threads leave their pieces and go on working.
//!
//! ```text
//! ticket    0        1         2        3         4
//!        written  written   running   ready    running
//!                              ↑ turn
//! ```

use std::{collections::BTreeMap, mem};

use parking_lot::{Condvar, Mutex};

use super::sink::{Piece, Sink};

/// The most bytes held back behind a slow job before the other threads wait for it.
const BACKLOG: usize = 8 << 20;

pub struct Order<'a> {
    sink: &'a Sink,
    queue: Mutex<Queue>,
    moved: Condvar,
}

#[derive(Default)]
struct Queue {
    turn: u64,
    ready: BTreeMap<u64, Piece>,
    backlog: usize,
}

impl<'a> Order<'a> {
    pub fn new(sink: &'a Sink) -> Self {
        Self { sink, queue: Mutex::default(), moved: Condvar::new() }
    }

    /// Waits until every earlier job is written, then writes the first part of a job's output.
    pub fn write_part(&self, ticket: u64, piece: &mut Piece) {
        self.moved.wait_while(&mut self.queue.lock(), |queue| queue.turn != ticket);
        self.sink.write(piece);
    }

    /// Takes the rest of a job's output, and leaves `piece` empty.
    pub fn finish(&self, ticket: u64, piece: &mut Piece) {
        let mut queue = self.queue.lock();
        if queue.turn != ticket {
            queue.backlog += piece.footprint();
            let fresh = Piece::with_capacity(piece.bytes.len());
            queue.ready.insert(ticket, mem::replace(piece, fresh));
            return self.moved.wait_while(&mut queue, |queue| queue.backlog > BACKLOG);
        }
        drop(queue);
        self.sink.write(piece);
        while let Some(mut next) = self.advance() {
            self.sink.write(&mut next);
        }
    }

    /// Passes the turn on, and takes the piece whose turn it now is if that is ready.
    fn advance(&self) -> Option<Piece> {
        let queue = &mut *self.queue.lock();
        queue.turn += 1;
        let next = queue.ready.remove(&queue.turn);
        queue.backlog -= next.as_ref().map_or(0, Piece::footprint);
        self.moved.notify_all();
        next
    }
}
