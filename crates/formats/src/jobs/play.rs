//! What a game needs between one frame and the next. None of it searches.

use ninefold::{Cell, CellSet, Digit, DigitSet, Position};
use serde_json::Value;

use super::{
    error::{ErrorKind, Result},
    options::{text, whole},
    request::{Reply, Request},
    view,
};
use crate::{Board, json::strings, picture::Picture};

/// The cells whose digit, given or entered, is repeated in a row, column or box.
pub fn clashes(request: Request) -> Result<Reply> {
    let clashes = position(request)?.grid().clashes();
    Ok(strings(clashes.iter().flat_map(|clash| clash.cells).collect::<CellSet>()).into())
}

/// The cells that share a row, column or box with the one that the text names.
pub fn peers(request: Request) -> Result<Reply> {
    request.options.finish()?;
    let cell = cell(&request.text.into()).map_err(|cause| ErrorKind::Option.because(cause))?;
    Ok(strings(cell.peers()).into())
}

/// The position with a digit entered, and rubbed out of the pencil marks that it rules out. The digit
/// 0 rubs out the cell's entry, and leaves its marks.
pub fn enter(mut request: Request) -> Result<Reply> {
    let cell = request.options.take("cell", cell)?;
    let digit = request.options.take("digit", |value| {
        let digit = whole(value, 0).ok().filter(|&it| it <= 9).map(|it| Digit::new(it as u8));
        digit.ok_or("expected a digit from 1 to 9, or 0 to rub out".into())
    })?;
    let missing = || ErrorKind::Option.because("entering takes a cell and a digit");
    let ((cell, digit), mut position) = (cell.zip(digit).ok_or_else(missing)?, position(request)?);
    let marks = position.marks;
    position.write(cell, DigitSet::from_iter(digit))?;
    match digit {
        Some(digit) => position.enter(cell, digit),
        None => position.marks = marks,
    }
    Ok(view::of_position(&position).into())
}

/// The position with every candidate pencilled into the blank cells that have no marks.
pub fn pencil_in(request: Request) -> Result<Reply> {
    let mut position = position(request)?;
    position.pencil_in();
    Ok(view::of_position(&position).into())
}

/// What a drawing of the puzzle shows, with the player's work.
pub fn picture(mut request: Request) -> Result<Reply> {
    let (entries, input) = (request.entries()?, request.read()?);
    let record = input.only_record()?;
    #[cfg(feature = "variants")]
    if let Some(board) = record.variant() {
        entries.refuse_on_variant()?;
        return Ok(Picture::from(board).to_json().into());
    }
    Ok(Picture::from(&entries.onto_board(record.board()?)?).to_json().into())
}

fn position(mut request: Request) -> Result<Position> {
    let (entries, input) = (request.entries()?, request.read()?);
    match input.only_record()?.board()? {
        Board::Position(position) => entries.onto(position),
        Board::Sukaku(_) => {
            Err(ErrorKind::Invalid.because("a pencil-mark puzzle cannot be played"))
        }
    }
}

fn cell(name: &Value) -> Result<Cell, String> {
    let name = text(name);
    let cell = Cell::all().find(|cell| cell.to_string().eq_ignore_ascii_case(&name));
    cell.ok_or("expected a cell from r1c1 to r9c9".into())
}
