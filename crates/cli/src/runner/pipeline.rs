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

use super::{Status, Writer, document::Document, order::Order};

/// How long an adaptive job should take: long enough to keep the engine's lanes full, and short
/// enough that the threads finish together.
const JOB_TIME: Duration = Duration::from_millis(4);
/// The most records in all threads' jobs at once, which bounds memory.
const MOST_RECORDS: usize = 16_384;

/// How many records a thread takes at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobSize {
    /// As many as take a few milliseconds, for work that is usually quick.
    Adaptive,
    /// One, for work that may take a millisecond or a minute.
    One,
}

/// Does every job that `next` gives, and gives the worst status. The argument of `next` is the most
/// records that the job should have.
pub fn run<J>(
    document: &Document,
    threads: usize,
    size: JobSize,
    next: impl FnMut(usize) -> Option<J> + Send,
    work: impl Fn(J, &mut Writer) + Sync,
) -> Status {
    let largest = match size {
        JobSize::Adaptive => (MOST_RECORDS / threads).clamp(1, 4096),
        JobSize::One => 1,
    };
    let pipeline = Pipeline {
        document,
        order: Order::new(document),
        jobs: Mutex::new(Jobs { next, taken: 0, is_finished: false }),
        work,
        threads,
        largest,
        status: Mutex::default(),
    };
    thread::scope(|scope| pipeline.work_or_exit(scope, threads - 1));
    document.finish();
    pipeline.status.into_inner()
}

struct Pipeline<'a, N, W> {
    document: &'a Document<'a>,
    order: Order<'a>,
    jobs: Mutex<Jobs<N>>,
    work: W,
    threads: usize,
    largest: usize,
    status: Mutex<Status>,
}

struct Jobs<N> {
    next: N,
    taken: u64,
    is_finished: bool,
}

impl<J, N, W> Pipeline<'_, N, W>
where
    N: FnMut(usize) -> Option<J> + Send,
    W: Fn(J, &mut Writer) + Sync,
{
    /// A panic ends the process, as the other threads would wait for ever for the lost job.
    fn work_or_exit<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>, more_threads: usize) {
        panic::catch_unwind(AssertUnwindSafe(|| self.work(scope, more_threads)))
            .unwrap_or_else(|_| process::exit(101));
    }

    fn work<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>, mut more_threads: usize) {
        let mut writer = Writer::new(self.document.encoder, &self.order, self.threads);
        let mut size = 1;
        while let Some((number, job)) = self.take(size) {
            // Each thread that finds work starts one more, so a small input starts few.
            if let Some(rest) = std::mem::take(&mut more_threads).checked_sub(1) {
                let work = move || self.work_or_exit(scope, rest);
                _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            let start = Instant::now();
            writer.job = number;
            self.document.sink.progress.during(|| (self.work)(job, &mut writer));
            let growth = JOB_TIME.div_duration_f64(start.elapsed()).min(4.0);
            size = ((size as f64 * growth) as usize).clamp(1, self.largest);
            writer.finish_job();
        }
        let mut worst = self.status.lock();
        *worst = writer.status.max(*worst);
    }

    fn take(&self, size: usize) -> Option<(u64, J)> {
        let jobs = &mut *self.jobs.lock();
        let job = if jobs.is_finished { None } else { (jobs.next)(size) };
        jobs.is_finished = job.is_none();
        jobs.taken += 1;
        Some((jobs.taken - 1, job?))
    }
}
