//! Puzzles whose runs of blanks are packed into letters.

use std::iter::repeat_n;

use ninefold::Grid;

use crate::Board;
use crate::read::{Cause, Fault};

/// The puzzle, if the text is one of these notations.
pub fn read(text: &str) -> Option<Result<Board, Fault<'_>>> {
    let (packed, values) = sudoku_exchange(text).or_else(|| tatham(text))?;
    let grid = values.and_then(|values| {
        let found = values.len();
        let values = values.try_into().map_err(|_| Cause::cell_count(found))?;
        Grid::from_values(values).map_err(|_| Cause::NotAPuzzle)
    });
    Some(grid.map(Board::from).map_err(|cause| (packed, cause)))
}

type Unpacked<'a> = (&'a str, Result<Vec<u8>, Cause>);

/// Sudoku Exchange's link. Each character is a number in base 62, whose units are a cell and whose
/// tens are the blanks after it.
fn sudoku_exchange(text: &str) -> Option<Unpacked<'_>> {
    let (_, query) = text.split_once("sudokuexchange.com/")?;
    let packed = query.split(['?', '&']).find_map(|pair| pair.strip_prefix("s="))?;
    let packed = packed.split(|mark: char| !mark.is_ascii_alphanumeric()).next()?;
    let cells = packed.bytes().flat_map(|byte| {
        let number = match byte {
            b'a'.. => byte - b'a' + 36,
            b'A'.. => byte - b'A' + 10,
            _ => byte - b'0',
        };
        [number % 10].into_iter().chain(repeat_n(0, usize::from(number / 10)))
    });
    Some((packed, Ok(cells.collect())))
}

/// A game ID of Simon Tatham's Solo, alone or in a link: `3x3:5_3b7…`. A letter is 1 to 26 blanks.
fn tatham(text: &str) -> Option<Unpacked<'_>> {
    let id = text.trim().rsplit(['#', ' ']).next()?;
    let (kind, packed) = id.split_once(':').or_else(|| id.split_once("%3A"))?;
    let [height @ b'2'..=b'9', rest @ ..] = kind.as_bytes() else { return None };
    let (side, options) = match rest {
        [b'x', width @ b'2'..=b'9', options @ ..] => ((height - b'0') * (width - b'0'), options),
        [b'j', ..] => (height - b'0', rest),
        _ => return None,
    };
    let is_packed = |byte: u8| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b',');
    if packed.len() < 5 || !packed.bytes().all(is_packed) {
        return None;
    }
    let cells = packed.bytes().flat_map(|byte| match byte {
        b'a'..=b'z' => repeat_n(0, usize::from(byte - b'a') + 1),
        _ => repeat_n(byte.wrapping_sub(b'0'), usize::from(byte != b'_')),
    });
    // The difficulty, after a `d`, has letters of its own.
    let mut rules = options.iter().take_while(|&&option| option != b'd');
    Some(match rules.any(|option| b"jkx".contains(option)) {
        true => (kind, Err(Cause::Rule(kind.into()))),
        false if side != 9 => (kind, Err(Cause::Size(side.into()))),
        false => (packed, Ok(cells.collect())),
    })
}
