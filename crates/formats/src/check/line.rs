//! The report as one line: the status, a space, and details with `; ` between them.

use std::fmt::{self, Display, Write};

use ninefold::{Diagnosis, Fix};

use super::CheckReport;

impl CheckReport {
    /// The line without its first word, such as `17 clues; minimal`.
    pub fn details(&self) -> String {
        let mut line = Details::default();
        match &self.diagnosis {
            Diagnosis::Unique { clues, redundant, .. } => {
                line.add(format_args!("{clues} clues"));
                line.add(if redundant.is_none() { "minimal" } else { "not minimal" });
            }
            Diagnosis::Multiple { solutions, limit_reached, undecided, .. } => {
                line.add(format_args!(
                    "{solutions}{} solutions",
                    if *limit_reached { "+" } else { "" }
                ));
                line.list("undecided", *undecided);
            }
            Diagnosis::Unsolvable { suspects, incompatible, .. } => {
                line.list("suspects", *suspects);
                line.list("incompatible", *incompatible);
            }
            Diagnosis::Conflict { clashes, suspects, .. } => {
                for clash in clashes {
                    line.list(format_args!("{} in {} at", clash.digit, clash.house), clash.cells);
                }
                line.list("suspects", *suspects);
            }
        }
        line.list("fixes", self.diagnosis.fixes().iter().map(assignment));
        if let Some(mistakes) = self.mistakes {
            if mistakes.is_empty() {
                line.add("no mistakes");
            }
            line.list("wrong entries", mistakes.entries);
            line.list("wrong marks", mistakes.marks);
            line.list("incompatible entries", mistakes.incompatible);
        }
        if let Some(claim) = self.claim {
            line.add(format_args!("solution {}", claim.name()));
            line.extend(claim.cells());
        }
        line.0
    }
}

impl Display for CheckReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.status(), self.details())
    }
}

/// `r1c2=3`, or `r1c2=.` to clear the cell.
fn assignment(fix: &Fix) -> impl Display {
    fmt::from_fn(|f| write!(f, "{}={}", fix.cell, fix.digit.map_or('.', char::from)))
}

#[derive(Default)]
struct Details(String);

impl Details {
    fn add(&mut self, detail: impl Display) {
        self.push(if self.0.is_empty() { "" } else { "; " }, detail);
    }

    /// Adds a label and its items, unless there are none.
    fn list(&mut self, label: impl Display, items: impl IntoIterator<Item: Display>) {
        let mut items = items.into_iter().peekable();
        if items.peek().is_some() {
            self.add(label);
            self.extend(items);
        }
    }

    fn extend(&mut self, items: impl IntoIterator<Item: Display>) {
        items.into_iter().for_each(|item| self.push(" ", item));
    }

    fn push(&mut self, separator: &str, text: impl Display) {
        write!(self.0, "{separator}{text}").expect("a string accepts any text");
    }
}
