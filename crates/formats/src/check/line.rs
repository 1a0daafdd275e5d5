//! The report as one line: the status, a space, and details with `; ` between them.

use std::fmt::Display;

use ninefold::{Clash, Diagnosis, Fix};

use super::CheckReport;

impl CheckReport {
    /// The line without its first word, such as `17 clues; minimal`.
    pub fn details(&self) -> String {
        let mut details = match &self.diagnosis {
            Diagnosis::Unique { clues, redundant, .. } => {
                let not = if redundant.is_some() { "not " } else { "" };
                vec![format!("{clues} clues; {not}minimal")]
            }
            Diagnosis::Multiple { solutions, limit_reached, undecided, .. } => {
                let or_more = if *limit_reached { "+" } else { "" };
                vec![format!("{solutions}{or_more} solutions"), list("undecided", *undecided)]
            }
            Diagnosis::Unsolvable { suspects, incompatible, .. } => {
                vec![list("suspects", *suspects), list("incompatible", *incompatible)]
            }
            Diagnosis::Conflict { clashes, suspects, .. } => {
                let clash =
                    |it: &Clash| list(&format!("{} in {} at", it.digit, it.house), it.cells);
                clashes.iter().map(clash).chain([list("suspects", *suspects)]).collect()
            }
        };
        details.push(list("fixes", self.diagnosis.fixes().iter().map(assignment)));
        if let Some(mistakes) = self.mistakes {
            details.extend(mistakes.is_empty().then(|| "no mistakes".into()));
            details.push(list("wrong entries", mistakes.entries));
            details.push(list("wrong marks", mistakes.marks));
            details.push(list("incompatible entries", mistakes.incompatible));
        }
        if let Some(claim) = self.claim {
            details.push(format!("solution {}{}", claim.name(), list("", claim.cells())));
        }
        details.retain(|detail| !detail.is_empty());
        details.join("; ")
    }
}

/// `r1c2=3`, or `r1c2=.` to clear the cell.
fn assignment(fix: &Fix) -> String {
    format!("{}={}", fix.cell, fix.digit.map_or('.', char::from))
}

/// A label with a space before each item, or nothing if there are no items.
fn list(label: &str, items: impl IntoIterator<Item: Display>) -> String {
    let items: String = items.into_iter().map(|item| format!(" {item}")).collect();
    if items.is_empty() { items } else { format!("{label}{items}") }
}
