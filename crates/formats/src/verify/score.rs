//! The score of many answers.

use std::fmt;

use ninefold::Verdict;

use super::report::VerifyReport;

/// How many answers had each verdict. It displays as a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, derive_more::AddAssign)]
pub struct Score {
    /// Right answers.
    pub right: u64,
    /// Wrong ones.
    pub wrong: u64,
    /// Missing ones.
    pub missing: u64,
    /// Unreadable ones.
    pub unreadable: u64,
    /// Those with no verdict, as the puzzle was damaged or the time ran out.
    pub unjudged: u64,
}

impl Score {
    /// Counts a verdict.
    #[inline]
    pub fn count(&mut self, report: &VerifyReport) {
        *match report.verdict {
            Verdict::Right => &mut self.right,
            Verdict::Wrong(_) => &mut self.wrong,
            Verdict::Missing => &mut self.missing,
            _ => &mut self.unreadable,
        } += 1;
    }

    /// The number of puzzles.
    pub fn total(&self) -> u64 {
        self.right + self.wrong + self.missing + self.unreadable + self.unjudged
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { right, wrong, missing, unreadable, unjudged }, total) = (*self, self.total());
        // Rounded down, so that only a perfect score shows as 100%.
        let tenths = right * 1000 / total.max(1);
        write!(f, "{right} of {total} right ({}.{}%)", tenths / 10, tenths % 10)?;
        let rest = [
            (wrong, "wrong"),
            (missing, "missing"),
            (unreadable, "unreadable"),
            (unjudged, "not judged"),
        ];
        let rest = rest.iter().filter(|(count, _)| *count > 0);
        let rest: Vec<_> = rest.map(|(count, word)| format!("{count} {word}")).collect();
        if rest.is_empty() { write!(f, ".") } else { write!(f, "; {}.", rest.join(", ")) }
    }
}
