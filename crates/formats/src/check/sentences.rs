//! The report in plain words, for someone who has copied a puzzle and may have slipped.

use ninefold::{Diagnosis, Fix, Grid, Mistakes};

use super::{
    CheckReport,
    findings::Change,
    slips,
    wording::{added, changed, describe_claim, shortened},
};
use crate::{
    Board,
    prose::{all_of, by_count},
};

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
        let findings = self.findings();
        let blame = findings.blame().filter(|_| self.slips.is_empty());
        findings.verdict_sentences().into_iter().chain(blame).collect()
    }

    /// The whole report in sentences: the [`summary`](Self::summary), how to mend the puzzle, and
    /// the player's mistakes. If the puzzle has one solution, it never says which digit goes where.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = self.verdict();
        sentences.extend(self.slip_sentences(self.slips.len()));
        let clues = self.board.givens().filled().len();
        match (&self.diagnosis, self.board) {
            _ if !self.slips.is_empty() => sentences.extend(self.after_slips()),
            (Diagnosis::Multiple { fixes, .. }, Board::Position(_))
                if fixes.is_empty() && clues < Grid::FEWEST_CLUES =>
            {
                sentences.push(format!(
                    "It takes at least {} clues to leave just one solution, and this board has {clues}.",
                    Grid::FEWEST_CLUES
                ));
            }
            _ => sentences.extend(self.findings().remedies()),
        }
        if matches!(self.board, Board::Sukaku(_)) {
            sentences.push(
                "In this pencil-mark puzzle, each cell that lacks a candidate is a clue.".into(),
            );
        }
        sentences.extend(self.mistake_sentences());
        sentences.extend(self.claim.map(|it| describe_claim(it.name(), it.cells())));
        sentences
    }

    /// Only the sentences about the player's [`mistakes`](Self::mistakes).
    pub(crate) fn mistake_sentences(&self) -> Vec<String> {
        self.mistakes.iter().flat_map(describe_mistakes).collect()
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
        let others = self.diagnosis.fixes().iter().filter(|it| !is_named(it));
        let others: Vec<_> = others.map(|fix| Change::classic(&self.board, fix)).collect();
        let (verb, others) = match self.diagnosis {
            Diagnosis::Multiple { .. } => ("Adding any one of these clues", added(&others)),
            _ => ("Any one of these changes", changed(&others)),
        };
        let others = (!others.is_empty())
            .then(|| format!("{verb} also gives one solution: {}.", shortened(others).join("; ")));
        [caveat].into_iter().chain(others).collect()
    }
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
        let also = if partial_marks { ", even if your marks are partial" } else { "" };
        sentences.push(format!("Your candidates in {cells} leave out the right digit{also}."));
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
