//! Lengths, and the size and margins of a page. All are held in points.

use std::{ops::RangeInclusive, str::FromStr};

const INCH: f32 = 72.0;
const MM: f32 = INCH / 25.4;
const UNITS: [(&str, f32); 5] =
    [("mm", MM), ("cm", 10.0 * MM), ("in", INCH), ("\"", INCH), ("pt", 1.0)];
/// A PDF's page is at most 200 inches.
const LENGTHS: RangeInclusive<f32> = 0.0..=200.0 * INCH;
const A4: [f32; 2] = [595.28, 841.89];
const LETTER: [f32; 2] = [612.0, 792.0];
const NAMED: [(&str, [f32; 2]); 7] = [
    ("a3", [841.89, 1190.55]),
    ("a4", A4),
    ("a5", [419.53, 595.28]),
    ("a6", [297.64, 419.53]),
    ("b5", [498.9, 708.66]),
    ("letter", LETTER),
    ("legal", [612.0, 1008.0]),
];

/// One of the two commonest sizes of paper, upright. A [`PageSize`] is any size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// A length on paper. It parses from a number and a unit: `12mm`, `1.2cm`, `0.5in` or `36pt`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Length(pub(super) f32);

/// The width and height of a page. It parses from `a3` to `a6`, `b5`, `letter` or `legal`, or from
/// lengths, as in `6x9in` or `170x240mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageSize(pub(super) [f32; 2]);

/// The space that stays blank at the edges of a page. It parses from one [`Length`] for all edges,
/// from two for the top and bottom and for the sides, or from three, as in `20mm,15mm,25mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margins {
    pub(super) top: f32,
    pub(super) sides: f32,
    pub(super) bottom: f32,
}

/// Some text is not a [`Length`], a [`PageSize`] or [`Margins`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct ParseLengthError(&'static str);

impl From<Paper> for PageSize {
    fn from(paper: Paper) -> Self {
        Self(match paper {
            Paper::A4 => A4,
            Paper::Letter => LETTER,
        })
    }
}

impl FromStr for Length {
    type Err = ParseLengthError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let expected = "a length up to 200in, in mm, cm, in or pt, such as 15mm or 0.5in";
        points(text, None).map(Self).ok_or(ParseLengthError(expected))
    }
}

impl FromStr for PageSize {
    type Err = ParseLengthError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = NAMED.iter().find(|it| it.0.eq_ignore_ascii_case(text.trim()));
        let measured = || {
            let (width, height) = text.split_once(['x', 'X', '×'])?;
            let size = [points(width, split_unit(height).1)?, points(height, None)?];
            size.iter().all(|&length| length >= INCH).then_some(size)
        };
        named.map(|it| it.1).or_else(measured).map(Self).ok_or(ParseLengthError(
            "a3, a4, a5, a6, b5, letter, legal, or a width and a height from 1in to 200in, \
             such as 6x9in or 170x240mm",
        ))
    }
}

impl FromStr for Margins {
    type Err = ParseLengthError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // Each has its own unit, so that a decimal comma cannot be taken for two lengths.
        let length = |text: &str| points(text, None).filter(|_| split_unit(text).1.is_some());
        let lengths: Option<Vec<_>> = match text.contains(',') {
            true => text.split(',').map(length).collect(),
            false => points(text, None).map(|all| vec![all]),
        };
        match *lengths.unwrap_or_default() {
            [all] => Ok(Self { top: all, sides: all, bottom: all }),
            [ends, sides] => Ok(Self { top: ends, sides, bottom: ends }),
            [top, sides, bottom] => Ok(Self { top, sides, bottom }),
            _ => Err(ParseLengthError(
                "a length such as 15mm or 0.5in, or the top, sides and bottom, as in 20mm,15mm,25mm",
            )),
        }
    }
}

fn split_unit(text: &str) -> (String, Option<f32>) {
    let text = text.trim().to_ascii_lowercase();
    let split = |&(name, unit)| Some((text.strip_suffix(name)?.trim().to_owned(), Some(unit)));
    UNITS.iter().find_map(split).unwrap_or((text, None))
}

/// Only 0 needs no unit.
fn points(text: &str, usual_unit: Option<f32>) -> Option<f32> {
    let (number, unit) = split_unit(text);
    let number: f32 = number.parse().ok()?;
    let points = number * unit.or(usual_unit).or((number == 0.0).then_some(1.0))?;
    Some((points * 100.0).round() / 100.0).filter(|it| LENGTHS.contains(it))
}
