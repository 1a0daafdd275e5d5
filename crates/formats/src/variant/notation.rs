//! Tells the notations apart, and reads one puzzle in whichever it is in.

use super::error::{Cause, Fault, TEXT_LIMIT};
use super::{Options, ParseError, VariantBoard, bare, iss};

/// Reads one puzzle, of any size and in any of the notations. The number of cells gives the size of
/// a bare grid.
pub fn parse(text: &str) -> Result<VariantBoard, ParseError> {
    parse_with(text, &Options::default())
}

/// Reads one puzzle as [`parse`] does, with a size, boxes or rules that the text does not state.
pub fn parse_with(text: &str, options: &Options) -> Result<VariantBoard, ParseError> {
    let read = || {
        if text.len() > TEXT_LIMIT {
            return Err(Fault(text, Cause::LargeText));
        }
        let lines: Vec<_> =
            text.trim_start_matches('\u{feff}').lines().filter(|it| !it.starts_with('#')).collect();
        let mut board = match text.contains('~') || text.trim() == "." || text.starts_with(".Anti")
        {
            true => iss::read(&lines, None)?.into(),
            false => bare::read(&lines, options.side(), options)?,
        };
        let mut rules = options.rules.iter();
        rules
            .try_for_each(|it| it.add_to(&mut board.variant))
            .map_err(|it| Fault(text, it.into()))?;
        Ok(board)
    };
    read().map_err(|fault| fault.within(text))
}
