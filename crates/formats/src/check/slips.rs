//! A slip in copying, in words. Each is a guess, and is worded as one.

use ninefold::{Cell, Grid, Slip, SlipKind};

use crate::prose::{any_of, spelled};

/// A sentence for each slip, which says how it ranks.
pub(super) fn describe(copy: &Grid, slips: &[Slip]) -> Vec<String> {
    let sentence = |(rank, slip): (usize, &Slip)| {
        let opening = match (rank, slip.is_likely) {
            (0, _) => "Perhaps",
            (_, true) => "Or perhaps",
            (_, false) => "Less likely,",
        };
        let evidence = match slip.restores {
            Some(_) => ", which would make the pattern of clues symmetric",
            None => "",
        };
        format!("{opening} {}{evidence}.", what_happened(copy, slip))
    };
    slips.iter().enumerate().map(sentence).collect()
}

fn what_happened(copy: &Grid, slip: &Slip) -> String {
    let (clues, blanks) = (slip.cells & copy.filled(), slip.cells - copy.filled());
    let cells: Vec<Cell> = clues.iter().chain(blanks).collect();
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    let clue = |cell| format!("the {} in {cell}", copy.get(cell).map_or('.', char::from));
    let digits = any_of(slip.originals.iter().filter_map(|original| original.get(first)));
    match slip.kind {
        SlipKind::Changed => format!("{} should be {digits}", clue(first)),
        SlipKind::Dropped => format!("{first} should have a clue ({digits})"),
        SlipKind::Added => format!("{} is no clue", clue(first)),
        SlipKind::Moved => format!("{} belongs in {last}", clue(first)),
        SlipKind::Swapped => format!("{} and {} have changed places", clue(first), clue(last)),
        _ => {
            let (count, end) = (spelled(clues.len()), cells[clues.len() - 1]);
            let is_one_row = slip.cells.iter().all(|cell| cell.row() == first.row());
            let way = match (slip.cells.first() == Some(first), is_one_row) {
                (true, true) => "to the right",
                (false, true) => "to the left",
                (true, false) => "later in reading order",
                (false, false) => "earlier in reading order",
            };
            format!("the {count} clues from {first} to {end} each belong one cell {way}")
        }
    }
}
