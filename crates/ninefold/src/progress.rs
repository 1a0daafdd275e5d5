//! Watching long work, and cancelling it.

use std::ops::ControlFlow;

/// The caller's progress function stopped the work before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

/// Is given a count of what has been done so far, and stops the work if it breaks.
pub type Progress<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

/// Is asked now and then whether to go on.
pub type Poll<'a, 'b> = &'a mut (dyn FnMut() -> ControlFlow<()> + 'b);

/// Turns the answer of a progress function into something that `?` can pass on.
pub fn go_on(answer: ControlFlow<()>) -> Result<(), Cancelled> {
    answer.continue_value().ok_or(Cancelled)
}

/// The progress function of the calls that cannot be cancelled.
pub fn never_cancel<T>(_: T) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// The result of work that was given [`never_cancel`].
pub fn uncancelled<T>(result: Result<T, Cancelled>) -> T {
    result.expect("only the progress function cancels")
}
