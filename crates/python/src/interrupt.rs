//! Long work with the GIL released, which Ctrl-C can stop.
//!
//! Python's signal handlers run only when its main thread asks for them. So the thread that made
//! the call asks now and then, and tells any others by a flag.

use std::{
    ops::ControlFlow,
    sync::{
        Mutex, OnceLock,
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, ThreadId},
    time::{Duration, Instant},
};

use ninefold::Cancelled;
use pyo3::prelude::*;

/// Asking means waiting for the GIL, which a busy Python thread can keep for some milliseconds.
const INTERVAL: Duration = Duration::from_millis(100);

/// Says when to stop.
pub struct Interrupt {
    caller: ThreadId,
    last_asked: Mutex<Instant>,
    /// What a signal handler raised.
    raised: OnceLock<PyErr>,
}

/// Runs `work` without the GIL. If a signal handler raises meanwhile, that is the result.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Interrupt) -> Result<T, Cancelled> + Send,
) -> PyResult<T> {
    let interrupt = Interrupt {
        caller: thread::current().id(),
        last_asked: Mutex::new(Instant::now()),
        raised: OnceLock::new(),
    };
    let result = py.detach(|| work(&interrupt));
    match interrupt.raised.into_inner() {
        Some(error) => Err(error),
        None => Ok(result.expect("only a signal cancels the work")),
    }
}

impl Interrupt {
    /// Fails once the work should stop. Any thread may call it, and often.
    pub fn check(&self) -> Result<(), Cancelled> {
        if thread::current().id() == self.caller {
            let mut last_asked = self.last_asked.lock().expect("only the caller locks it");
            if last_asked.elapsed() >= INTERVAL {
                if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                    self.raised.get_or_init(|| error);
                }
                *last_asked = Instant::now();
            }
        }
        if self.raised.get().is_some() { Err(Cancelled) } else { Ok(()) }
    }

    /// A progress function for the library's `_with` calls.
    pub fn progress<P>(&self) -> impl Fn(P) -> ControlFlow<()> {
        |_| if self.check().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    /// Runs `work` on so many threads, the caller's among them, and returns what each gave.
    pub fn on_threads<T: Send>(&self, threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 1..threads {
                let (sender, work) = (sender.clone(), &work);
                scope.spawn(move || drop(sender.send(work())));
            }
            drop(sender);
            let mut results = vec![work()];
            loop {
                match receiver.recv_timeout(INTERVAL) {
                    Ok(result) => results.push(result),
                    // The others may have long to go, and only this thread can hear a signal.
                    Err(RecvTimeoutError::Timeout) => _ = self.check(),
                    Err(RecvTimeoutError::Disconnected) => return results,
                }
            }
        })
    }
}
