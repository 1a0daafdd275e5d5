//! Spreading jobs over threads.
//!
//! Every thread does the same thing: take the next job, do it, and hand its output to the
//! [`Order`]. None is set aside to read or to write, so `--threads 1` is one thread, and a thread
//! that waits for slow input never holds back a finished answer.

use std::{
    panic::{self, AssertUnwindSafe},
    process,
    thread::{self, Scope},
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use super::{Page, Session, order::Order};

/// How long an adaptive job should take: long enough to keep the engine's lanes full, and short
/// enough that the threads finish together.
const SLICE: Duration = Duration::from_millis(4);
/// The most records in all threads' hands at once, which bounds memory.
const IN_HAND: usize = 16_384;

/// How many records a thread takes at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// As many as take a few milliseconds, for work that is usually quick.
    Adaptive,
    /// One, for work that may take a millisecond or a minute.
    OneByOne,
}

/// Does every job that `next` gives. Its argument is the most records that the job should have.
pub fn run<J>(
    session: &Session,
    pace: Pace,
    next: impl FnMut(usize) -> Option<J> + Send,
    work: impl Fn(J, &mut Page) + Sync,
) {
    let largest = match pace {
        Pace::Adaptive => (IN_HAND / session.threads()).clamp(1, 4096),
        Pace::OneByOne => 1,
    };
    let pipeline = Pipeline {
        session,
        order: Order::new(session.sink()),
        dispenser: Mutex::new(Dispenser { next, ticket: 0, is_finished: false }),
        work,
        largest,
    };
    thread::scope(|scope| pipeline.join_in(scope, session.threads() - 1));
}

struct Pipeline<'a, N, W> {
    session: &'a Session,
    order: Order<'a>,
    dispenser: Mutex<Dispenser<N>>,
    work: W,
    largest: usize,
}

struct Dispenser<N> {
    next: N,
    ticket: u64,
    is_finished: bool,
}

impl<J, N, W> Pipeline<'_, N, W>
where
    N: FnMut(usize) -> Option<J> + Send,
    W: Fn(J, &mut Page) + Sync,
{
    fn join_in<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>, recruits: usize) {
        // The others would wait for ever for the ticket of a thread that had panicked.
        panic::catch_unwind(AssertUnwindSafe(|| self.work(scope, recruits)))
            .unwrap_or_else(|_| process::exit(101));
    }

    fn work<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>, mut recruits: usize) {
        let mut page = Page::new(self.session, &self.order);
        let mut size = 1;
        while let Some((ticket, job)) = self.take(size) {
            // Each thread that finds work starts one more, so a small input starts few.
            if let Some(rest) = std::mem::take(&mut recruits).checked_sub(1) {
                _ = thread::Builder::new().spawn_scoped(scope, move || self.join_in(scope, rest));
            }
            let start = Instant::now();
            page.start(ticket);
            self.session.progress().during(|| (self.work)(job, &mut page));
            let growth = SLICE.div_duration_f64(start.elapsed()).min(4.0);
            size = ((size as f64 * growth) as usize).clamp(1, self.largest);
            page.finish();
        }
    }

    fn take(&self, size: usize) -> Option<(u64, J)> {
        let dispenser = &mut *self.dispenser.lock();
        let job = if dispenser.is_finished { None } else { (dispenser.next)(size) };
        dispenser.is_finished = job.is_none();
        dispenser.ticket += 1;
        Some((dispenser.ticket - 1, job?))
    }
}
