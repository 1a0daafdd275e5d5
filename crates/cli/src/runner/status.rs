//! Exit statuses.

/// How a run went. The worst status that any record earns is the run's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// All done.
    #[default]
    Done = 0,
    /// All read, but some puzzle lacks the one solution needed or ran out of time, or an answer is not right.
    Unsolved = 1,
    /// Unreadable input, no puzzle found, a failed write, or wrong usage.
    Failed = 2,
}
