//! What a game needs between one frame and the next. None of it searches.

use ninefold::{Cell, CellSet, Digit, DigitSet, Position, variant::Coord};
use serde_json::Value;

#[cfg(feature = "variants")]
use super::game::Game;
use super::{
    error::{ErrorKind, Result},
    options::{Options, text, whole},
    request::{Input, Reply, Request},
    view,
    work::entries,
};
use crate::{Board, json::strings, picture::Picture};

/// The cells whose digit, given or entered, is repeated where it may not be.
pub fn clashes(request: Request) -> Result<Reply> {
    let (input, mut work) = request.read_with_work()?;
    #[cfg(feature = "variants")]
    if let Some(game) = game(&input, &mut work)? {
        return Ok(strings(game.clashes()).into());
    }
    let clashes = position(&input, &mut work)?.grid().clashes();
    Ok(strings(clashes.iter().flat_map(|clash| clash.cells).collect::<CellSet>()).into())
}

/// Whether the givens and the entries fill the grid, and keep every rule.
pub fn is_solved(request: Request) -> Result<Reply> {
    let (input, mut work) = request.read_with_work()?;
    #[cfg(feature = "variants")]
    if let Some(game) = game(&input, &mut work)? {
        return Ok(Value::from(game.is_solved()).into());
    }
    let grid = position(&input, &mut work)?.grid();
    Ok(Value::from(grid.filled().len() == 81 && grid.clashes().is_empty()).into())
}

/// The cells that cannot hold the same digit as the option `cell`. With no text, the puzzle is classic.
pub fn peers(mut request: Request) -> Result<Reply> {
    let mut place = request.options.split(&["cell"]);
    if request.text.is_empty() {
        request.options.finish()?;
    } else {
        let (input, mut work) = request.read_with_work()?;
        #[cfg(feature = "variants")]
        if let Some(game) = game(&input, &mut work)? {
            return Ok(strings(game.peers(cell(&mut place, game.shape().side())?)).into());
        }
        board(&input, &mut work)?;
    }
    Ok(strings(classic_cell(&mut place)?.peers()).into())
}

/// The position with a digit entered, and rubbed out of the pencil marks that it rules out. The digit
/// 0 rubs out the cell's entry, and leaves its marks.
pub fn enter(mut request: Request) -> Result<Reply> {
    let mut entry = request.options.split(&["cell", "digit"]);
    let (input, mut work) = request.read_with_work()?;
    #[cfg(feature = "variants")]
    if let Some(mut game) = game(&input, &mut work)? {
        let side = game.shape().side();
        game.enter(cell(&mut entry, side)?, digit(&mut entry, side)?)?;
        return Ok(game.to_json().into());
    }
    let (cell, digit) = (classic_cell(&mut entry)?, Digit::new(digit(&mut entry, 9)?));
    let mut position = position(&input, &mut work)?;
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
    let (input, mut work) = request.read_with_work()?;
    #[cfg(feature = "variants")]
    if let Some(mut game) = game(&input, &mut work)? {
        game.pencil_in();
        return Ok(game.to_json().into());
    }
    let mut position = position(&input, &mut work)?;
    position.pencil_in();
    Ok(view::of_position(&position).into())
}

/// What a drawing of the puzzle shows, with the player's work.
pub fn picture(request: Request) -> Result<Reply> {
    let (input, mut work) = request.read_with_work()?;
    #[cfg(feature = "variants")]
    if let Some(game) = game(&input, &mut work)? {
        return Ok(game.picture().into());
    }
    Ok(Picture::from(&board(&input, &mut work)?).to_json().into())
}

/// There is none if the puzzle is classic.
#[cfg(feature = "variants")]
fn game<'a>(input: &'a Input, work: &mut Options) -> Result<Option<Game<'a>>> {
    input.only_record()?.variant().map(|board| Game::new(board, work)).transpose()
}

/// A fault in the puzzle comes first, as the work may be sound for what the puzzle was meant to be.
fn board(input: &Input, work: &mut Options) -> Result<Board> {
    let board = input.only_record()?.board()?;
    entries(work)?.onto_board(board)
}

fn position(input: &Input, work: &mut Options) -> Result<Position> {
    match input.only_record()?.board()? {
        Board::Position(position) => entries(work)?.onto(position),
        Board::Sukaku(_) => {
            Err(ErrorKind::Invalid.because("a pencil-mark puzzle cannot be played"))
        }
    }
}

fn cell(options: &mut Options, side: usize) -> Result<Coord> {
    let cell = options.take("cell", |name| {
        let (name, at) = (text(name), |index| Coord::new(index / side, index % side));
        let cell = (0..side * side).map(at).find(|it| it.to_string().eq_ignore_ascii_case(&name));
        cell.ok_or_else(|| format!("expected a cell from r1c1 to r{side}c{side}"))
    })?;
    cell.ok_or_else(|| ErrorKind::Option.because("this takes a cell"))
}

fn classic_cell(options: &mut Options) -> Result<Cell> {
    let Coord { row, column } = cell(options, 9)?;
    Ok(Cell::at(row, column).expect("it is on a 9×9 grid"))
}

fn digit(options: &mut Options, side: usize) -> Result<u8> {
    let digit = options.take("digit", |value| {
        let digit = whole(value, 0).ok().filter(|&it| it <= side as u64).map(|it| it as u8);
        digit.ok_or_else(|| format!("expected a digit from 1 to {side}, or 0 to rub out"))
    })?;
    digit.ok_or_else(|| ErrorKind::Option.because("entering takes a cell and a digit"))
}
