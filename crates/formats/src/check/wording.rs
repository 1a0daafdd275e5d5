//! The sentences that a report on any kind of puzzle is made of.

use std::fmt::Display;

use super::findings::{Change, Findings, Name, Outcome, Repeat};
use crate::prose::{all_of, any_of, by_count, grouped};

/// A list longer than this ends in "and 7 more". The line and the JSON are always complete.
pub const LONGEST_LIST: usize = 12;

impl Findings {
    /// How many solutions there are, and where they differ or what clashes.
    pub fn verdict_sentences(&self) -> Vec<String> {
        match &self.outcome {
            Outcome::Unique { .. } => vec!["This puzzle has exactly one solution.".into()],
            Outcome::Multiple { solutions, limit_reached, undecided } => vec![
                format!(
                    "This puzzle has {}{solutions} solutions, so a clue may be missing or mistyped.",
                    if *limit_reached { "at least " } else { "" },
                ),
                match undecided.len() {
                    count if count == self.cells => "They differ in every cell.".into(),
                    count if count > LONGEST_LIST => format!("They differ in {count} cells."),
                    _ => format!("They differ only in {}.", all_of(undecided)),
                },
            ],
            Outcome::Unsolvable { .. } => {
                vec!["This puzzle has no solution, although no two clues clash.".into()]
            }
            Outcome::Conflict { clashes } => {
                let verdict = "This puzzle has no solution, because its clues clash.".into();
                [verdict].into_iter().chain(describe_clashes(clashes)).collect()
            }
        }
    }

    /// Where to look, if there is no solution and no clash to show why.
    pub fn blame(&self) -> Option<String> {
        let Outcome::Unsolvable { incompatible } = &self.outcome else { return None };
        if self.suspects.is_empty() {
            let advice = match (&incompatible[..], all_of(phrases(incompatible))) {
                ([], _) => return Some("Its regions cannot be filled, whatever the clues.".into()),
                ([Name { rule: None, .. }], cell) => {
                    format!("To begin with, {cell} has no candidates.")
                }
                ([_], rule) => format!("To begin with, {rule} cannot be met."),
                (_, clues) => format!("Start with {clues}, which cannot all be right."),
            };
            return Some(format!("More than one clue is wrong. {advice}"));
        }
        // A published puzzle has one solution, so a clue that can restore that is the likelier typo.
        let likeliest =
            self.suspects.iter().filter(|it| self.fixes.is_empty() || self.is_fixable(it));
        let likeliest = all_of(shortened(phrases(likeliest)));
        Some(format!("One wrong clue would explain it: compare {likeliest} with the original."))
    }

    /// How to mend the puzzle or, if it is sound, whether it is minimal.
    pub fn remedies(&self) -> Vec<String> {
        vec![match self.outcome {
            Outcome::Unique { clues, redundant: None } => {
                format!("It has {clues} clues and is minimal: every one of them is needed.")
            }
            Outcome::Unique { clues, redundant: Some(cell) } => {
                format!("It has {clues} clues and is not minimal: it could do without {cell}.")
            }
            Outcome::Multiple { .. } if self.fixes.is_empty() => {
                "No single added clue would leave just one solution.".into()
            }
            Outcome::Multiple { .. } => {
                let additions = shortened(added(&self.fixes)).join("; ");
                format!("Adding any one of these clues gives exactly one solution: {additions}.")
            }
            Outcome::Conflict { .. } if self.suspects.is_empty() => {
                "No change to one cell gives it a solution, so more than one clue is wrong.".into()
            }
            Outcome::Conflict { .. } | Outcome::Unsolvable { .. } => return self.corrections(),
        }]
    }

    fn corrections(&self) -> Vec<String> {
        let (removals, others): (Vec<_>, Vec<_>) =
            self.fixes.iter().cloned().partition(|it| it.clue.rule.is_some() && it.new.is_none());
        let (mut sentences, changes) = (Vec::new(), changed(&others));
        match changes.as_slice() {
            [] => {}
            [change] => sentences.push(format!("Changing {change} gives exactly one solution.")),
            _ => sentences.push(format!(
                "Any one of these changes gives exactly one solution: {}.",
                shortened(changes).join("; "),
            )),
        }
        let removals: Vec<_> = removals.iter().map(|it| &it.clue).collect();
        let unfixable = self.suspects.iter().filter(|it| !self.is_fixable(it)).collect();
        for (clues, effect) in [
            (removals, "gives exactly one solution"),
            (unfixable, "makes it solvable, but in several ways"),
        ] {
            if !clues.is_empty() {
                let also = if sentences.is_empty() { "" } else { " also" };
                let clues = any_of(shortened(phrases(clues)));
                sentences.push(format!("Removing {clues}{also} {effect}."));
            }
        }
        sentences
    }
}

/// One sentence for each set of clashing cells, which may share a line and a box.
fn describe_clashes(clashes: &[Repeat]) -> Vec<String> {
    let alike = grouped(clashes.iter().map(|it| ((&it.digit, &it.cells), &it.house.phrase)));
    let mut sentences = Vec::new();
    for ((digit, cells), houses) in alike {
        let have = by_count(houses.len(), "has", "have");
        let mut houses = all_of(houses);
        houses[..1].make_ascii_uppercase();
        sentences.push(match cells.len() {
            2 => format!("{houses} {have} {digit} twice, in {}.", all_of(cells)),
            count => format!("{houses} {have} {digit} in {count} cells: {}.", all_of(cells)),
        });
    }
    if sentences.len() > LONGEST_LIST {
        let more = sentences.drain(LONGEST_LIST - 1..).count();
        sentences.push(format!("There are {more} more clashes."));
    }
    sentences
}

/// The verdict on a solution that came with the puzzle, and the cells in which it is wrong.
pub fn describe_claim(verdict: &str, cells: impl IntoIterator<Item: Display>) -> String {
    match all_of(shortened(cells)) {
        cells if cells.is_empty() => format!("The solution given with it is {verdict}."),
        cells => format!("The solution given with it is {verdict} in {cells}."),
    }
}

/// Such as "3 or 7 in r1c2", for each cell.
pub fn added(fixes: &[Change]) -> Vec<String> {
    by_clue(fixes, |fix, values| format!("{values} in {}", fix.clue.phrase))
}

/// Such as "r1c2 from 5 to 3", for each clue.
pub fn changed(fixes: &[Change]) -> Vec<String> {
    by_clue(fixes, |fix, values| match &fix.old {
        Some(old) => format!("{} from {old} to {values}", fix.clue.phrase),
        None => format!("{} to {values}", fix.clue.phrase),
    })
}

/// A phrase for each clue that has fixes, made from its first fix and words such as "3, 7 or blank".
fn by_clue(fixes: &[Change], phrase: impl Fn(&Change, String) -> String) -> Vec<String> {
    let of_clue = |fixes: &[Change]| {
        let values = fixes.iter().filter_map(|fix| Some(fix.new.as_ref()?.to_string()));
        let blank = fixes.iter().any(|fix| fix.new.is_none()).then(|| "blank".into());
        phrase(&fixes[0], any_of(values.chain(blank)))
    };
    fixes.chunk_by(|a, b| a.clue == b.clue).map(of_clue).collect()
}

pub fn phrases<'a>(names: impl IntoIterator<Item = &'a Name>) -> impl Iterator<Item = &'a str> {
    names.into_iter().map(|name| name.phrase.as_str())
}

pub fn shortened(items: impl IntoIterator<Item: Display>) -> Vec<String> {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if items.len() > LONGEST_LIST {
        let more = items.drain(LONGEST_LIST - 1..).count();
        items.push(format!("{more} more"));
    }
    items
}
