//! The interface that every form of input has.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::{Invalid, Ledger, Line};

/// Whether a form has taken a line. An error stops reading.
pub type Taken = Result<bool, Invalid>;

/// A form that is being read. The router opens it at its first line, and gives it every line until
/// it declines one. The bounds are those that a [`Reader`](super::Reader) promises.
pub trait Form: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Reads a line, or returns `false` if the form has ended before it.
    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> Taken;

    /// Reads a line that needs no decoding and no judgement, or leaves it to [`take`](Self::take).
    /// Large files are nearly all such lines.
    fn take_plain(&mut self, _number: u64, _bytes: &[u8], _ledger: &mut Ledger) -> bool {
        false
    }

    /// Reads part of a line that is past the limit, if the form allows such lines.
    fn take_part(&mut self, _: &Line, _: &mut Ledger) -> Taken {
        Ok(false)
    }

    /// Nothing more has arrived: hands over whatever no later line is likely to change.
    fn pause(&mut self, _ledger: &mut Ledger) -> Result<(), Invalid> {
        Ok(())
    }

    /// Hands over everything.
    fn finish(&mut self, _ledger: &mut Ledger) -> Result<(), Invalid> {
        Ok(())
    }
}
