//! Reads the answer to a puzzle of any size and rules.

use ninefold::Answer;

use super::{Alphabet, VariantBoard, bare};
use crate::{read_answer, verify::answer::read_with};

impl VariantBoard {
    /// [`read_answer`] for this puzzle. A grid is in the puzzle's alphabet, or else in one of its own.
    pub fn read_answer(&self, text: impl AsRef<[u8]>) -> Answer<Vec<u8>> {
        let side = self.variant.shape().side();
        if let (9, Answer::Grid(grid)) = (side, read_answer(&text)) {
            return Answer::Grid(grid.values().into());
        }
        read_with(text.as_ref(), |text| {
            let cells = cells(text.strip_suffix(" multiple").unwrap_or(text), side)?;
            let digits = |alphabet: Alphabet| -> Option<Vec<u8>> {
                cells.iter().map(|cell| alphabet.digit(cell, side)).collect()
            };
            digits(self.alphabet).or_else(|| digits(Alphabet::of(&cells, side)))
        })
    }
}

/// The cells of a line, or of rows that are lines or in brackets.
fn cells(text: &str, side: usize) -> Option<Vec<&str>> {
    let parts = text.split(['\n', ']']).filter(|part| bare::words(part).next().is_some());
    let parts: Vec<_> = parts.map(|part| part.trim_start_matches([',', '[']).trim()).collect();
    match &bare::rows(&parts, side)[..] {
        [line] => bare::one_line(line, side).map(|(first, second)| second.unwrap_or(first)),
        all if all.len() == side => {
            let cut = all.iter().map(|row| bare::cut(row, side)).collect::<Option<Vec<_>>>();
            cut.map(|rows| rows.concat())
        }
        // Indented JSON has a line for each cell.
        all => bare::cut(text, side * side).filter(|_| all.len() == side * side),
    }
}
