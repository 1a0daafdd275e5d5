//! Nine rows of digits: boxed, `.sdk` and `.ss`.

use std::fmt::{self, Write};

use ninefold::{Candidates, Cell, DigitSet, Grid, Position};

use crate::format::SS_BORDER;

pub(super) fn digits(marks: DigitSet) -> String {
    marks.iter().map(char::from).collect()
}

pub(super) fn with_zeros(grid: &Grid) -> String {
    grid.values().iter().map(|value| char::from(b'0' + value)).collect()
}

/// Writes nine rows with a rule between the bands. `row` is given the row's three boxes.
pub(super) fn bands(
    out: &mut impl Write,
    cells: &[String],
    rule: Option<&str>,
    row: impl Fn([&[String]; 3]) -> String,
) -> fmt::Result {
    for (index, cells) in cells.chunks(9).enumerate() {
        if let Some(rule) = rule.filter(|_| index == 3 || index == 6) {
            writeln!(out, "{rule}")?;
        }
        writeln!(out, "{}", row([&cells[..3], &cells[3..6], &cells[6..]]))?;
    }
    Ok(())
}

fn cells(grid: &Grid) -> Vec<String> {
    grid.to_ascii().iter().map(|&byte| char::from(byte).into()).collect()
}

pub(super) fn boxed(out: &mut impl Write, grid: &Grid) -> fmt::Result {
    const RULE: &str = "+-------+-------+-------+";
    writeln!(out, "{RULE}")?;
    bands(out, &cells(grid), Some(RULE), boxed_row)?;
    writeln!(out, "{RULE}")
}

pub(super) fn boxed_row(boxes: [&[String]; 3]) -> String {
    format!("| {} |", boxes.map(|cells| cells.join(" ")).join(" | "))
}

/// Nine bare rows, in sections if there is more than the givens to keep.
pub(super) fn sdk(out: &mut impl Write, position: &Position) -> fmt::Result {
    let bare = |boxes: [&[String]; 3]| boxes.concat().concat();
    if *position == position.givens.into() {
        return bands(out, &cells(&position.givens), None, bare);
    }
    for (name, grid) in [("Puzzle", position.givens), ("State", position.grid())] {
        writeln!(out, "[{name}]")?;
        bands(out, &cells(&grid), None, bare)?;
    }
    let Some(marks) = position.marks else { return Ok(()) };
    writeln!(out, "[PencilMarks]")?;
    let marks: Vec<String> = Cell::all().map(|cell| digits(marks[cell])).collect();
    bands(out, &marks, None, |boxes| boxes.concat().join(","))
}

/// Simple Sudoku's grid, with a border and the moves under it if there are any.
pub(super) fn ss(out: &mut impl Write, position: &Position) -> fmt::Result {
    let row = |boxes: [&[String]; 3]| boxes.map(<[String]>::concat).join("|");
    let givens = cells(&position.givens);
    if *position == position.givens.into() {
        return bands(out, &givens, Some("-----------"), row);
    }
    writeln!(out, " {SS_BORDER}")?;
    bands(out, &givens, Some(" |---+---+---|"), |boxes| format!(" |{}|", row(boxes)))?;
    writeln!(out, " {SS_BORDER}\n")?;
    for (cell, digit) in position.entries.digits() {
        writeln!(out, "I{:02}{digit}", cell.index())?;
    }
    let Some(marks) = position.marks else { return Ok(()) };
    let allowed = Candidates::allowed_by(&position.grid());
    for cell in Cell::all().filter(|&cell| !marks[cell].is_empty()) {
        for digit in allowed[cell] - marks[cell] {
            writeln!(out, "E{:02}00{digit}", cell.index())?;
        }
    }
    Ok(())
}

/// Whether [`ss`] keeps a position's marks. It can only remove some from those that the digits
/// allow, and it leaves a cell with no marks alone.
pub(super) fn ss_holds(position: &Position) -> bool {
    let Some(marks) = position.marks else { return true };
    let allowed = Candidates::allowed_by(&position.grid());
    (!position.grid().filled()).iter().all(|cell| {
        marks[cell].is_subset(allowed[cell]) && marks[cell].is_empty() == allowed[cell].is_empty()
    })
}
