//! Chains in Eureka notation, as the forums write them: `(3)r4c7=r4c1-r9c1=r9c8 => r5c8<>3`.
//!
//! `=` is a strong link and `-` a weak one. A digit is named only where it changes.

use ninefold::{Candidate, Cell, CellSet, Digit, Reason, Step, Within};

use super::evidence::cells_of;

pub fn eureka(step: &Step) -> Option<String> {
    let chain = match &step.reason {
        Reason::Alternating { links, is_ring, .. } => {
            let mut digit = None;
            let links = links.iter().map(|link| {
                let (from, to) = (link.from, link.to);
                match (link.within, digit.replace(to.digit)) {
                    (Within::Cells(cells), _) => {
                        format!("({}={}){}", from.digit, to.digit, name(cells))
                    }
                    (_, before) => {
                        let digit = if before == Some(from.digit) {
                            "".into()
                        } else {
                            format!("({})", from.digit)
                        };
                        format!("{digit}{}={}", name(from.cells), name(to.cells))
                    }
                }
            });
            links.collect::<Vec<_>>().join("-") + if *is_ring { "-loop" } else { "" }
        }
        Reason::RemotePair { cells, digits, .. } => {
            let turns = digits.iter().cycle().zip(digits.iter().cycle().skip(1));
            let link = |(cell, (from, to)): (&Cell, _)| format!("({from}={to}){cell}");
            cells.iter().zip(turns).map(link).collect::<Vec<_>>().join("-")
        }
        _ => return None,
    };
    let removal = |digit| {
        let cells = cells_of(step.eliminations.iter().filter(|it: &&Candidate| it.digit == digit));
        (!cells.is_empty()).then(|| format!("{}<>{digit}", name(cells)))
    };
    Some(format!("{chain} => {}", Digit::all().filter_map(removal).collect::<Vec<_>>().join(", ")))
}

/// `r1c23` for cells of one row, `r12c3` for one column, and otherwise a list of the rows.
fn name(cells: CellSet) -> String {
    let numbers = |cells: CellSet, number: fn(Cell) -> usize| -> String {
        cells.iter().map(|cell| (number(cell) + 1).to_string()).collect()
    };
    let column = cells.first().map_or(0, Cell::column);
    if cells.iter().all(|cell| cell.column() == column) {
        return format!("r{}c{}", numbers(cells, Cell::row), column + 1);
    }
    let in_row = |row: usize| {
        let cells: CellSet = cells.iter().filter(|cell| cell.row() == row).collect();
        (!cells.is_empty()).then(|| format!("r{}c{}", row + 1, numbers(cells, Cell::column)))
    };
    (0..9).filter_map(in_row).collect::<Vec<_>>().join(",")
}
