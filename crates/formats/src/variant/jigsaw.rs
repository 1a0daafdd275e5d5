//! Reads the one-line forms of 9×9 jigsaws.

use ninefold::variant::{Shape, Variant};

use super::{bare, error::Cause};
use crate::text::characters;

const CELLS: usize = 81;
pub const SUMOCUE: &str = "SumoCueV1";

/// Whether 81 characters are a map of regions. Nine connected ones have 72 inner edges or more,
/// while a solution has no equal neighbours at all.
pub fn is_layout(text: &str) -> bool {
    let labels = text.as_bytes();
    let across = |&at: &usize| at % 9 < 8 && labels[at] == labels[at + 1];
    let down = |&at: &usize| labels.get(at + 9) == Some(&labels[at]);
    labels.len() == CELLS
        && labels.iter().all(u8::is_ascii_alphanumeric)
        && (0..CELLS).filter(across).count() + (0..CELLS).filter(down).count() >= 60
        && labels.iter().all(|label| labels.iter().filter(|&it| it == label).count() <= 11)
}

/// The two halves of ISS's line: the givens, then the regions.
pub fn halves(text: &str) -> Option<(&str, &str)> {
    text.split_at_checked(CELLS).filter(|(_, regions)| is_layout(regions))
}

/// A character for each cell's given, and one for its region.
pub fn read(givens: &str, regions: &str) -> Result<Variant, Cause> {
    let givens: Vec<_> = characters(givens).collect();
    let regions: Vec<_> = regions.chars().map(Some).collect();
    if let Some(found) = [givens.len(), regions.len()].into_iter().find(|&it| it != CELLS) {
        return Err(Cause::CellCount { found, expected: CELLS });
    }
    Ok(bare::filled(Shape::jigsaw(&regions)?, &givens).map_err(|fault| fault.1)?.variant)
}

/// `SumoCueV1`, then for each cell `=`, its digit, `J` and its region.
pub fn sumocue(text: &str) -> Result<Variant, Cause> {
    let cells = text.split('=').skip(1).map(|cell| {
        let parts = cell.trim().split_once('J').filter(|(a, b)| a.len() == 1 && b.len() == 1);
        parts.ok_or_else(|| Cause::found("a jigsaw's cell, such as 5J0", cell))
    });
    let (givens, regions): (String, String) = cells.collect::<Result<_, _>>()?;
    read(&givens, &regions)
}

/// SudokuWiki's `bd` has the givens, or two base-32 characters a cell: 2 × candidates + is-a-clue.
pub fn sudokuwiki(board: &str, regions: &str) -> Result<Variant, Cause> {
    if board.len() != 2 * CELLS {
        return read(board, regions);
    }
    let given = |pair: &[u8]| match u16::from_str_radix(str::from_utf8(pair).ok()?, 32).ok()? {
        bits if bits % 2 == 0 => Some('.'),
        bits => {
            char::from_digit((bits - 1).trailing_zeros(), 10).filter(|_| bits.count_ones() == 2)
        }
    };
    let givens: Option<String> = board.as_bytes().chunks(2).map(given).collect();
    read(&givens.ok_or(Cause::DamagedLink)?, regions)
}
