//! The arguments of an item, taken from the left.

use std::str::FromStr;

use ninefold::variant::{Coord, Edge};

use crate::variant::error::Cause;

pub struct Arguments<'a>(pub &'a [&'a str]);

impl<'a> Arguments<'a> {
    pub fn text(&mut self, what: &'static str) -> Result<&'a str, Cause> {
        self.0.split_off_first().copied().ok_or(Cause::Expected(what))
    }

    pub fn number<N: FromStr>(&mut self) -> Result<N, Cause> {
        number(self.text("a number")?)
    }

    /// A number, unless the argument is empty or missing.
    pub fn optional<N: FromStr>(&mut self) -> Result<Option<N>, Cause> {
        self.0.split_off_first().filter(|it| !it.is_empty()).map(|it| number(it)).transpose()
    }

    pub fn cell(&mut self) -> Result<Coord, Cause> {
        cell(self.text("a cell")?)
    }

    /// All that are left.
    pub fn rest(&mut self) -> &'a [&'a str] {
        std::mem::take(&mut self.0)
    }

    /// All that are left, as cells.
    pub fn cells(&mut self) -> Result<Vec<Coord>, Cause> {
        cells(self.rest())
    }

    /// The two ends of the line that `R3` or `C7` names.
    pub fn edges(&mut self) -> Result<[Edge; 2], Cause> {
        let what = "a row or a column, such as R3";
        let text = self.text(what)?;
        let edges = text.split_at_checked(1).and_then(|(kind, place)| {
            // Lines past the ninth are met both as numbers and as letters.
            let at = place.parse::<usize>().ok().or_else(|| index(place.parse().ok()?))?;
            match (kind, at.checked_sub(1)?) {
                ("R" | "r", row) => Some([Edge::Left(row), Edge::Right(row)]),
                ("C" | "c", column) => Some([Edge::Top(column), Edge::Bottom(column)]),
                _ => None,
            }
        });
        edges.ok_or_else(|| Cause::found(what, text))
    }
}

pub fn number<N: FromStr>(text: &str) -> Result<N, Cause> {
    text.parse().map_err(|_| Cause::found("a number in range", text))
}

/// Numbers joined by `_`.
pub fn numbers<N: FromStr>(text: &str) -> Result<Vec<N>, Cause> {
    text.split('_').map(number).collect()
}

pub fn cells(texts: &[&str]) -> Result<Vec<Coord>, Cause> {
    texts.iter().map(|text| cell(text)).collect()
}

/// `R1C2`, with letters from `a` for the rows and columns from 10.
pub fn cell(text: &str) -> Result<Coord, Cause> {
    let place = |byte: u8| index(byte.into())?.checked_sub(1);
    let cell = match *text.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => place(row).zip(place(column)),
        _ => None,
    };
    let cell = cell.map(|(row, column)| Coord::new(row, column));
    cell.ok_or_else(|| Cause::found("a cell such as R1C2", text))
}

fn index(symbol: char) -> Option<usize> {
    symbol.to_digit(36).map(|index| index as usize)
}
