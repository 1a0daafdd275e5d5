//! Aligned exclusion: for each candidate removed, why every way to fill the other cells fails.

use ninefold::{Candidate, Cell, CellSet, Step};

use super::phrases::each_of;
use crate::explain::outline::Outline;
use crate::prose::{all_of, any_of, by_count};

pub fn exclusion(step: &Step, cells: CellSet, excluders: CellSet) -> Outline {
    let mut sentences = Outline::new([format!(
        "Try the ways to fill {}, bearing in mind that {} {} {}.",
        all_of(cells),
        all_of(excluders),
        by_count(excluders.len(), "sees", "each see"),
        each_of(cells.len()),
    )]);
    for &removed in &step.eliminations {
        let others = cells - removed.cell.into();
        let (cell, digit, rest) = (removed.cell, removed.digit, all_of(others));
        sentences.push(format!("If {cell} is {digit}, there is no way to fill {rest}."));
        sentences.nest(failures(step, &[removed], others, excluders));
    }
    sentences
}

/// A sentence for each way to go on from `chosen`, cut short as soon as it fails.
fn failures(step: &Step, chosen: &[Candidate], left: CellSet, excluders: CellSet) -> Outline {
    let Some(next) = left.first() else { return Outline::default() };
    let mut sentences = Outline::default();
    for digit in step.marks[next] {
        let way = [chosen, &[Candidate { cell: next, digit }]].concat();
        let digits = way.iter().map(|it| it.digit).collect();
        let clashes = |it: &&Candidate| it.digit == digit && it.cell.peers().contains(next);
        let is_emptied = |&cell: &Cell| step.marks[cell].is_subset(digits);
        let fault = if let Some(twin) = chosen.iter().find(clashes) {
            format!("it sees the {} in {}", twin.digit, twin.cell)
        } else if let Some(cell) = excluders.iter().find(is_emptied) {
            format!("that leaves nothing for {cell}, which is {}", any_of(step.marks[cell]))
        } else {
            let rest = left - next.into();
            let cells = all_of(rest);
            sentences
                .push(format!("{next} is not {digit}, as then there is no way to fill {cells}:"));
            sentences.nest(failures(step, &way, rest, excluders));
            continue;
        };
        sentences.push(format!("{next} is not {digit}: {fault}."));
    }
    sentences
}
