//! Long work with the GIL released, which Ctrl-C or Python's `timeout` can stop.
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
use pyo3::{exceptions::PyTimeoutError, prelude::*, sync::PyOnceLock};

/// Asking means waiting for the GIL, which a busy Python thread can keep for some milliseconds.
const INTERVAL: Duration = Duration::from_millis(100);

/// Says when to stop.
pub struct Interrupt {
    caller: ThreadId,
    last_asked: Mutex<Instant>,
    deadline: Option<Instant>,
    /// What a signal handler raised, or the error for a deadline that has passed.
    raised: OnceLock<PyErr>,
}

/// Runs `work` without the GIL. If it is told to stop, the reason is the result.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Interrupt) -> Result<T, Cancelled> + Send,
) -> PyResult<T> {
    let interrupt = Interrupt {
        caller: thread::current().id(),
        last_asked: Mutex::new(Instant::now()),
        deadline: deadline(py)?,
        raised: OnceLock::new(),
    };
    let result = py.detach(|| work(&interrupt));
    match interrupt.raised.into_inner() {
        Some(error) => Err(error),
        None => Ok(result.expect("only an interrupt cancels the work")),
    }
}

/// When the caller's `timeout` ends, if there is one. It is an error if that has passed.
fn deadline(py: Python<'_>) -> PyResult<Option<Instant>> {
    static SECONDS_LEFT: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let seconds = SECONDS_LEFT.import(py, "ninefold._timeout", "seconds_left")?.call0()?;
    match seconds.extract::<f64>()? {
        ..=0.0 => Err(time_is_up()),
        seconds => {
            let left = Duration::try_from_secs_f64(seconds).ok();
            Ok(left.and_then(|left| Instant::now().checked_add(left)))
        }
    }
}

fn time_is_up() -> PyErr {
    PyTimeoutError::new_err("the time that the timeout allows ran out")
}

impl Interrupt {
    /// Looks at the clock, and now and then lets signal handlers run if this is the caller's thread.
    /// It is cheap.
    pub fn listen(&self) {
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.raised.get_or_init(time_is_up);
        }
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

    /// Listens, and says whether the work should stop.
    pub fn should_stop(&self) -> bool {
        self.listen();
        self.is_raised()
    }

    /// The same answer without listening.
    pub fn is_raised(&self) -> bool {
        self.raised.get().is_some()
    }

    /// A progress function for the library's `_with` calls.
    pub fn progress<P>(&self) -> impl Fn(P) -> ControlFlow<()> {
        |_| if self.should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Runs `work` on another thread, while the caller's only listens for signals. If it took part,
    /// it could finish first and then wait for the other threads without listening.
    pub fn listen_during(&self, work: impl FnOnce() + Send) {
        let (mut work, (done, receiver)) = (Some(work), mpsc::channel());
        let mut run_once = || work.take().map_or((), |work| work());
        thread::scope(|scope| {
            let run_once = &mut run_once;
            _ = thread::Builder::new().spawn_scoped(scope, move || {
                run_once();
                done.send(())
            });
            while receiver.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                self.listen();
            }
        });
        // This does the work only if the system refused the thread.
        run_once();
    }
}
