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
    /// Lets signal handlers run, if it is time to and this is the caller's thread. It is cheap.
    pub fn listen(&self) {
        if thread::current().id() == self.caller {
            let mut last_asked = self.last_asked.lock().expect("only the caller locks it");
            if last_asked.elapsed() >= INTERVAL {
                if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                    self.raised.get_or_init(|| error);
                }
                *last_asked = Instant::now();
            }
        }
    }

    /// Whether a signal handler has raised, so that the work should stop.
    pub fn is_raised(&self) -> bool {
        self.raised.get().is_some()
    }

    /// A progress function for the library's `_with` calls.
    pub fn progress<P>(&self) -> impl Fn(P) -> ControlFlow<()> {
        |_| {
            self.listen();
            if self.is_raised() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }
    }

    /// Runs `work` on another thread, while the caller's only listens for signals. If it took part,
    /// it could finish first and then wait for the other threads without listening.
    pub fn listen_during(&self, work: impl FnOnce() + Send) {
        let (done, receiver) = mpsc::channel();
        thread::scope(|scope| {
            scope.spawn(move || {
                work();
                done.send(())
            });
            while receiver.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                self.listen();
            }
        });
    }
}
