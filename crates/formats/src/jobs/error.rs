//! Why a job gave no result.

use std::fmt::{self, Display};

use ninefold::{Cancelled, GivenError};

use crate::{Invalid, ReadError};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// It displays as a clause, with the place in the text first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    pub cause: String,
    /// The line and the column, from 1.
    pub place: Option<(u64, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub enum ErrorKind {
    /// The text is no puzzle, or none that the job serves.
    Invalid,
    /// An option is unknown, or has a value that cannot be used.
    Option,
    /// The time or the effort ran out.
    Unfinished,
}

impl ErrorKind {
    pub(super) fn because(self, cause: impl Display) -> Error {
        Error { kind: self, cause: cause.to_string(), place: None }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

impl From<&Invalid> for Error {
    fn from(invalid: &Invalid) -> Self {
        let place = Some((invalid.line(), invalid.column()));
        Self { place, ..ErrorKind::Invalid.because(invalid) }
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        match &error {
            ReadError::Invalid(invalid) => invalid.into(),
            _ => ErrorKind::Invalid.because(error),
        }
    }
}

impl From<GivenError> for Error {
    fn from(error: GivenError) -> Self {
        ErrorKind::Option.because(error)
    }
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Self {
        ErrorKind::Unfinished.because("the time that the timeout allows ran out")
    }
}
