//! Grids with spaces for blanks, where only a digit's place on the line says which cell it is in.
//!
//! ```text
//! | 5 3   |   7   |       |
//! | 6     | 1 9 5 |       |
//! ```

use super::row::{Cells, majority};
use crate::read::{Cause, Invalid, Line, cell, characters};

/// Whether no blank is written out, and too many rows are short for that to be damage.
pub fn has_spaces_for_blanks(cells: &Cells<'_>) -> bool {
    let widths = cells.iter().map(Vec::len);
    cells.iter().flatten().all(|text| cell::field(text) != Some(0))
        && widths.filter(|&width| width < 9).count() >= 2
}

pub fn cells<'a>(rows: &[&'a Line]) -> Result<Cells<'a>, Invalid> {
    let marks: Vec<Vec<&str>> = rows.iter().map(|row| characters(&row.text).collect()).collect();
    let places = |row: &[&str], wanted: fn(&str) -> bool| -> Vec<usize> {
        (0..row.len()).filter(|&at| wanted(row[at])).collect()
    };
    let bars: Vec<Vec<usize>> = marks.iter().map(|row| places(row, |mark| mark == "|")).collect();
    let written: Vec<Vec<usize>> =
        marks.iter().map(|row| places(row, |mark| !["|", " "].contains(&mark))).collect();
    let misaligned = |row: usize| rows[row].invalid(Cause::Misaligned(row));

    let usual = majority(bars.iter()).ok_or_else(|| misaligned(0))?;
    if let Some(row) = bars.iter().position(|bars| bars != usual) {
        return Err(misaligned(row));
    }
    let columns = columns(usual, &written.concat()).ok_or_else(|| {
        let row = written.iter().position(|row| row.len() != 9).unwrap_or_default();
        rows[row].invalid(Cause::RowLength { row, found: written[row].len() })
    })?;
    // Outside a full border there may be labels.
    let inside = if let [left, _, _, right] = usual[..] { left..right } else { 0..usize::MAX };
    let is_stray = |at: &usize| inside.contains(at) && !columns.contains(at);
    if let Some(row) = written.iter().position(|row| row.iter().any(is_stray)) {
        return Err(misaligned(row));
    }
    let cell_at = |row: &[&'a str], at: usize| row.get(at).copied().unwrap_or_default();
    Ok(marks.iter().map(|row| columns.iter().map(|&at| cell_at(row, at)).collect()).collect())
}

/// The places of the nine columns, from those of the bars and of everything else that is written.
fn columns(bars: &[usize], written: &[usize]) -> Option<Vec<usize>> {
    let layout = |first: usize, step: usize, box_step: usize| -> Vec<usize> {
        (0..9).map(|column| first + column / 3 * box_step + column % 3 * step).collect()
    };
    let covered = |columns: &Vec<usize>| written.iter().filter(|at| columns.contains(at)).count();
    if let [left, right] | [_, left, right, _] = *bars {
        let width = right - left - 1;
        let step = (width + 1) / 3;
        let margin = width.checked_sub(2 * step + 1).filter(|_| step > 0)?;
        // Of layouts that fit equally well, the centred one is last and wins.
        let layouts = (0..=margin).chain([margin / 2]).filter_map(|margin| {
            Some(layout((left + margin).checked_sub(width)?, step, width + 1))
        });
        return layouts.max_by_key(covered);
    }
    // With no bars to measure from, the first and last columns must be in use.
    let (first, last) = (*written.iter().min()?, *written.iter().max()?);
    let spacings = (1..=4).flat_map(|step| (0..=2).map(move |gap| (step, 3 * step + gap)));
    let layouts = spacings.map(|(step, box_step)| layout(first, step, box_step));
    layouts.filter(|columns| columns[8] == last && written.len() < 64).max_by_key(covered)
}
