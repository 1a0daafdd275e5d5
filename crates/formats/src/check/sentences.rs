//! The report in plain words, for someone who has copied a puzzle and may have slipped.

use std::fmt::Display;

use ninefold::{CellSet, Clash, Diagnosis, Digit, Fix, Grid, House, Mistakes};

use super::{CheckReport, Claim, slips};
use crate::{
    Board,
    prose::{all_of, any_of, by_count, grouped},
};

/// A list longer than this ends in "and 7 more". The line and the JSON are always complete.
const LONGEST_LIST: usize = 12;

impl CheckReport {
    /// The verdict on the puzzle and where to look first, in a few sentences: what to say when
    /// some other task needed exactly one solution.
    pub fn summary(&self) -> Vec<String> {
        let mut sentences = self.verdict();
        sentences.extend(self.slip_sentences(self.slips.iter().filter(|it| it.is_likely).count()));
        sentences
    }

    /// Where to look, and then at most so many slips.
    fn slip_sentences(&self, most: usize) -> Vec<String> {
        let named = &self.named_slips()[..most.min(self.named_slips().len())];
        if named.is_empty() {
            return Vec::new();
        }
        let cells = all_of(shortened(self.likely_cells()));
        let what = match self.has_many_likely_slips() {
            true => "Several slips in copying would each explain it, and none stands out",
            false => "One slip in copying would explain it",
        };
        let advice = format!("{what}: compare {cells} with the original.");
        [advice].into_iter().chain(slips::describe(&self.board.givens(), named)).collect()
    }

    fn verdict(&self) -> Vec<String> {
        match &self.diagnosis {
            Diagnosis::Unique { .. } => vec!["This puzzle has exactly one solution.".into()],
            Diagnosis::Multiple { solutions, limit_reached, undecided, .. } => vec![
                format!(
                    "This puzzle has {}{solutions} solutions, so a clue may be missing or mistyped.",
                    if *limit_reached { "at least " } else { "" },
                ),
                match undecided.len() {
                    81 => "They differ in every cell.".into(),
                    count if count > LONGEST_LIST => format!("They differ in {count} cells."),
                    _ => format!("They differ only in {}.", all_of(*undecided)),
                },
            ],
            Diagnosis::Unsolvable { suspects, incompatible, .. } => {
                let verdict = "This puzzle has no solution, although no two clues clash.".into();
                let blame = self.slips.is_empty().then(|| self.blame(*suspects, *incompatible));
                [verdict].into_iter().chain(blame).collect()
            }
            Diagnosis::Conflict { clashes, .. } => {
                let verdict = "This puzzle has no solution, because its clues clash.".into();
                [verdict].into_iter().chain(describe_clashes(clashes)).collect()
            }
        }
    }

    /// The whole report in sentences: the [`summary`](Self::summary), how to mend the puzzle, and
    /// the player's mistakes. If the puzzle has one solution, it never says which digit goes where.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = self.verdict();
        sentences.extend(self.slip_sentences(self.slips.len()));
        match &self.diagnosis {
            Diagnosis::Unique { clues, redundant, .. } => sentences.push(match redundant {
                None => {
                    format!("It has {clues} clues and is minimal: every one of them is needed.")
                }
                Some(cell) => {
                    format!("It has {clues} clues and is not minimal: it could do without {cell}.")
                }
            }),
            _ if !self.slips.is_empty() => sentences.extend(self.after_slips()),
            Diagnosis::Multiple { fixes, .. } => sentences.push(self.additions(fixes)),
            Diagnosis::Conflict { suspects, .. } if suspects.is_empty() => sentences.push(
                "No change to one cell gives it a solution, so more than one clue is wrong.".into(),
            ),
            Diagnosis::Conflict { suspects, fixes, .. }
            | Diagnosis::Unsolvable { suspects, fixes, .. } => {
                sentences.extend(self.corrections(*suspects, fixes));
            }
        }
        if matches!(self.board, Board::Sukaku(_)) {
            sentences.push(
                "In this pencil-mark puzzle, each cell that lacks a candidate is a clue.".into(),
            );
        }
        sentences.extend(self.mistake_sentences());
        sentences.extend(self.claim.map(describe_claim));
        sentences
    }

    /// Only the sentences about the player's [`mistakes`](Self::mistakes).
    pub fn mistake_sentences(&self) -> Vec<String> {
        self.mistakes.iter().flat_map(describe_mistakes).collect()
    }

    fn blame(&self, suspects: CellSet, incompatible: CellSet) -> String {
        if suspects.is_empty() {
            let advice = match (incompatible.len(), all_of(incompatible)) {
                (1, cell) => format!("To begin with, {cell} has no candidates."),
                (_, cells) => format!("Start with {cells}, which cannot all be right."),
            };
            return format!("More than one clue is wrong. {advice}");
        }
        // A published puzzle has one solution, so a clue that can restore that is the likelier typo.
        let fixable = self.fixable_cells();
        let likeliest = if fixable.is_empty() { suspects } else { fixable };
        format!("One wrong clue would explain it: compare {} with the original.", all_of(likeliest))
    }

    /// What the slips are worth, and the fixes that they have not covered.
    fn after_slips(&self) -> Vec<String> {
        let named = self.named_slips();
        let that = by_count(named.len(), "That correction", "Each of those corrections");
        let caveat = format!("{that} gives exactly one solution, but only the original can tell.");
        let is_named = |fix: &Fix| {
            let mut of_cell = named.iter().filter(|slip| slip.cells == fix.cell.into());
            of_cell.any(|slip| slip.originals.iter().any(|it| it.get(fix.cell) == fix.digit))
        };
        let others: Vec<_> =
            self.diagnosis.fixes().iter().copied().filter(|it| !is_named(it)).collect();
        let (verb, others) = match self.diagnosis {
            Diagnosis::Multiple { .. } => ("Adding any one of these clues", added(&others)),
            _ => ("Any one of these changes", self.changes(&others)),
        };
        let others = (!others.is_empty())
            .then(|| format!("{verb} also gives one solution: {}.", shortened(others).join("; ")));
        [caveat].into_iter().chain(others).collect()
    }

    fn changes(&self, fixes: &[Fix]) -> Vec<String> {
        let givens = self.board.givens();
        by_cell(fixes, |fix, digits| match (self.board, givens.get(fix.cell)) {
            (Board::Position(_), Some(old)) => format!("{} from {old} to {digits}", fix.cell),
            _ => format!("{} to {digits}", fix.cell),
        })
    }

    fn corrections(&self, suspects: CellSet, fixes: &[Fix]) -> Vec<String> {
        let (mut sentences, changes) = (Vec::new(), self.changes(fixes));
        match changes.as_slice() {
            [] => {}
            [change] => sentences.push(format!("Changing {change} gives exactly one solution.")),
            _ => sentences.push(format!(
                "Any one of these changes gives exactly one solution: {}.",
                shortened(changes).join("; "),
            )),
        }
        let others = suspects - self.fixable_cells();
        if !others.is_empty() {
            let also = if fixes.is_empty() { "" } else { " also" };
            let cells = any_of(shortened(others));
            sentences
                .push(format!("Removing {cells}{also} makes it solvable, but in several ways."));
        }
        sentences
    }

    fn additions(&self, fixes: &[Fix]) -> String {
        let clues = self.board.givens().filled().len();
        if !fixes.is_empty() {
            let additions = shortened(added(fixes)).join("; ");
            format!("Adding any one of these clues gives exactly one solution: {additions}.")
        } else if clues < Grid::FEWEST_CLUES && matches!(self.board, Board::Position(_)) {
            format!(
                "It takes at least {} clues to leave just one solution, and this board has {clues}.",
                Grid::FEWEST_CLUES
            )
        } else {
            "No single added clue would leave just one solution.".into()
        }
    }
}

/// One sentence for each set of clashing cells, which may share a line and a box.
fn describe_clashes(clashes: &[Clash]) -> Vec<String> {
    let sentence = |((digit, cells), houses): ((Digit, CellSet), Vec<House>)| {
        let have = by_count(houses.len(), "has", "have");
        let mut houses = all_of(houses);
        houses[..1].make_ascii_uppercase();
        match cells.len() {
            2 => format!("{houses} {have} {digit} twice, in {}.", all_of(cells)),
            count => format!("{houses} {have} {digit} in {count} cells: {}.", all_of(cells)),
        }
    };
    let alike = grouped(clashes.iter().map(|clash| ((clash.digit, clash.cells), clash.house)));
    let mut sentences: Vec<_> = alike.into_iter().map(sentence).collect();
    if sentences.len() > LONGEST_LIST {
        let more = sentences.drain(LONGEST_LIST - 1..).count();
        sentences.push(format!("There are {more} more clashes."));
    }
    sentences
}

pub fn describe_mistakes(mistakes: &Mistakes) -> Vec<String> {
    let Mistakes { entries, marks, incompatible, partial_marks, .. } = *mistakes;
    let mut sentences = Vec::new();
    if mistakes.is_empty() {
        sentences.push("You have made no mistakes.".into());
    }
    match entries.len() {
        0 => {}
        1 => sentences.push(format!("Your entry in {} is wrong.", all_of(entries))),
        _ => sentences.push(format!("Your entries in {} are wrong.", all_of(entries))),
    }
    if !marks.is_empty() {
        let cells = all_of(marks);
        let also = if partial_marks { ", and do not hold as partial marks either" } else { "" };
        sentences.push(format!("Your pencil marks in {cells} leave out the right digit{also}."));
    } else if partial_marks && mistakes.is_empty() {
        sentences.push(
            "Your pencil marks are taken as partial: they say where a digit can go, and not all \
             that a cell can hold."
                .into(),
        );
    }
    if !incompatible.is_empty() {
        sentences.push(format!(
            "What you wrote in {} cannot all be right, although each fits some solution.",
            all_of(incompatible),
        ));
    }
    sentences
}

fn describe_claim(claim: Claim) -> String {
    match claim {
        Claim::Wrong(cells) => {
            format!("The solution given with it is wrong in {}.", all_of(shortened(cells)))
        }
        _ => format!("The solution given with it is {}.", claim.name()),
    }
}

fn added(fixes: &[Fix]) -> Vec<String> {
    by_cell(fixes, |fix, digits| format!("{digits} in {}", fix.cell))
}

/// A phrase for each cell that has fixes, made from its first fix and words such as "3, 7 or blank".
fn by_cell(fixes: &[Fix], phrase: impl Fn(&Fix, String) -> String) -> Vec<String> {
    let of_cell = |fixes: &[Fix]| {
        let digits = fixes.iter().filter_map(|fix| Some(fix.digit?.to_string()));
        let blank = fixes.iter().any(|fix| fix.digit.is_none()).then(|| "blank".into());
        phrase(&fixes[0], any_of(digits.chain(blank)))
    };
    fixes.chunk_by(|a, b| a.cell == b.cell).map(of_cell).collect()
}

fn shortened(items: impl IntoIterator<Item: Display>) -> Vec<String> {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if items.len() > LONGEST_LIST {
        let more = items.drain(LONGEST_LIST - 1..).count();
        items.push(format!("{more} more"));
    }
    items
}
