//! The symbols that stand for the digits of a grid.

use ninefold::variant::{DigitSet, Solution};

/// How a puzzle's digits were written, so that its answers can be written alike.
///
/// It is `1-9A-P`, which is the default, or `0-9A-O`, or `A-Y`, each in either case; or else decimal
/// numbers, from 1 or from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Alphabet {
    symbols: Symbols,
    starts_at_zero: bool,
    is_lower_case: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Symbols {
    #[default]
    DigitsThenLetters,
    Letters,
    Numbers,
}

impl Alphabet {
    /// The symbol for a digit from 1 to 25.
    pub fn symbol(self, digit: u8) -> String {
        let value = u32::from(digit).saturating_sub(self.starts_at_zero.into());
        let symbol = match self.symbols {
            Symbols::Numbers => return value.to_string(),
            Symbols::Letters => char::from_digit(value + 9, 36),
            Symbols::DigitsThenLetters => char::from_digit(value, 36),
        };
        let symbol = symbol.unwrap_or('?');
        if self.is_lower_case { symbol } else { symbol.to_ascii_uppercase() }.into()
    }

    /// A full grid on one line. Numbers have spaces between them.
    pub fn solution(self, solution: &Solution) -> String {
        self.line(solution.digits().iter().copied().map(Some))
    }

    /// A cell's candidates, run together. Numbers have commas between them.
    pub fn candidates(self, digits: DigitSet) -> String {
        let symbols: Vec<_> = digits.iter().map(|digit| self.symbol(digit)).collect();
        symbols.join(if self.symbols == Symbols::Numbers { "," } else { "" })
    }

    /// Some cells on one line, with `.` for a blank.
    pub(super) fn line(self, cells: impl Iterator<Item = Option<u8>>) -> String {
        let symbols: Vec<_> = cells.map(|cell| self.cell(cell)).collect();
        symbols.join(if self.symbols == Symbols::Numbers { " " } else { "" })
    }

    pub(super) fn cell(self, digit: Option<u8>) -> String {
        digit.map_or(".".into(), |digit| self.symbol(digit))
    }

    /// The alphabet that these cells of a grid are in.
    pub(super) fn of(cells: &[&str], side: usize) -> Self {
        let written = || cells.iter().copied().filter(|cell| !is_blank(cell));
        let is_letter = |cell: &str| cell.starts_with(|it: char| it.is_ascii_alphabetic());
        let letters = || written().filter(|&cell| is_letter(cell) && !is_x(cell));
        let symbols = match side {
            10.. if written().any(|cell| cell.len() > 1 && cell.is_ascii()) => Symbols::Numbers,
            _ if letters().next().is_some() && written().all(|it| is_letter(it) || is_zero(it)) => {
                Symbols::Letters
            }
            _ => Symbols::DigitsThenLetters,
        };
        let is_lower = |cell: &str| cell.starts_with(|it: char| it.is_ascii_lowercase());
        let is_lower_case = letters().next().is_some() && letters().all(is_lower);
        let from_one = Self { symbols, starts_at_zero: false, is_lower_case };

        // A 0 is a digit if the largest digit is missing, and something else marks the blanks or
        // there are too few zeros to be blanks.
        let zeros = written().filter(|cell| is_zero(cell)).count();
        let has_other_blank = cells.iter().any(|cell| is_blank(cell) || is_x(cell));
        let starts_at_zero = side > 9
            && symbols != Symbols::Letters
            && zeros > 0
            && (has_other_blank || zeros <= side)
            && !written().any(|cell| from_one.value(cell) == Some(side));
        Self { starts_at_zero, ..from_one }
    }

    /// The digit in a cell, or 0 for a blank, if it is either on a grid of this side.
    pub(super) fn digit(self, cell: &str, side: usize) -> Option<u8> {
        match self.value(cell).filter(|&value| value <= side) {
            Some(digit) => Some(digit as u8),
            None => (is_blank(cell) || is_x(cell) || is_zero(cell)).then_some(0),
        }
    }

    fn value(self, cell: &str) -> Option<usize> {
        let single = || cell.parse::<char>().ok()?.to_digit(36);
        let value = match self.symbols {
            Symbols::Numbers => cell.parse::<u8>().ok()?.into(),
            Symbols::Letters => single().filter(|&value| value > 9)? - 9,
            Symbols::DigitsThenLetters => single()?,
        };
        Some(value as usize + usize::from(self.starts_at_zero))
    }
}

/// Whether a cell is a blank in every alphabet.
pub(super) fn is_blank(cell: &str) -> bool {
    cell.chars().all(|mark| ".-_*·•".contains(mark)) && cell.chars().count() <= 2
        || ["-1", "None", "null"].contains(&cell)
}

fn is_x(cell: &str) -> bool {
    cell.eq_ignore_ascii_case("x")
}

fn is_zero(cell: &str) -> bool {
    matches!(cell, "0" | "00")
}
