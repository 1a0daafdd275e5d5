//! The report as one line: the status, a space, and details with `; ` between them.

use std::fmt::Display;

use super::{
    CheckReport,
    findings::{Change, Findings, Name, Outcome, Repeat},
};

impl CheckReport {
    /// The line without its first word, such as `17 clues; minimal`.
    pub fn details(&self) -> String {
        let mut more = Vec::new();
        if let Some(mistakes) = self.mistakes {
            more.extend(mistakes.is_empty().then(|| "no mistakes".into()));
            more.push(list("wrong entries", mistakes.entries));
            more.push(list("wrong marks", mistakes.marks));
            more.push(list("incompatible entries", mistakes.incompatible));
        }
        more.extend(self.claim.map(|it| claim(it.name(), it.cells())));
        self.findings().details(more)
    }
}

impl Findings {
    /// Its own details, and then some more.
    pub fn details(&self, more: Vec<String>) -> String {
        let names = |label, names: &[Name]| list(label, names.iter().map(|name| &name.id));
        let suspects = names("suspects", &self.suspects);
        let mut details = match &self.outcome {
            Outcome::Unique { clues, redundant } => {
                let not = if redundant.is_some() { "not " } else { "" };
                vec![format!("{clues} clues; {not}minimal")]
            }
            Outcome::Multiple { solutions, limit_reached, undecided } => {
                let or_more = if *limit_reached { "+" } else { "" };
                vec![format!("{solutions}{or_more} solutions"), list("undecided", undecided)]
            }
            Outcome::Unsolvable { incompatible } => {
                vec![suspects, names("incompatible", incompatible)]
            }
            Outcome::Conflict { clashes } => {
                let clash =
                    |it: &Repeat| list(&format!("{} in {} at", it.digit, it.house.id), &it.cells);
                clashes.iter().map(clash).chain([suspects]).collect()
            }
        };
        details.extend([list("fixes", self.fixes.iter().map(assignment))].into_iter().chain(more));
        details.retain(|detail| !detail.is_empty());
        details.join("; ")
    }
}

/// The verdict on a solution that came with the puzzle, and the cells in which it is wrong.
pub(super) fn claim(verdict: &str, cells: impl IntoIterator<Item: Display>) -> String {
    format!("solution {verdict}{}", list("", cells))
}

/// `r1c2=3`, or `r1c2=.` to remove the clue.
fn assignment(fix: &Change) -> String {
    format!("{}={}", fix.clue.id, fix.new.as_ref().map_or(".", |it| &it.text))
}

/// A label with a space before each item, or nothing if there are no items.
fn list(label: &str, items: impl IntoIterator<Item: Display>) -> String {
    let items: String = items.into_iter().map(|item| format!(" {item}")).collect();
    if items.is_empty() { items } else { format!("{label}{items}") }
}
