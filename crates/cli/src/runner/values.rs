//! Parsers for the values of options.

use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::variant::Shape;

/// Parses each name to its value. It serves where `ValueEnum` cannot be derived.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (impl Into<PossibleValue>, T)>,
) -> impl TypedValueParser<Value = T> {
    let (names, values): (Vec<PossibleValue>, Vec<T>) =
        choices.into_iter().map(|(name, value)| (name.into(), value)).unzip();
    PossibleValuesParser::new(names.clone()).map(move |text| {
        values[names.iter().position(|name| name.matches(&text, true)).expect("clap checked it")]
    })
}

/// Reads `1000000`, `1,000,000`, `1_000_000` or `1e6`.
pub fn limit(text: &str) -> Result<u64, String> {
    let text = text.replace([',', '_'], "");
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let value =
        || digits.parse::<u64>().ok()?.checked_mul(10u64.checked_pow(exponent.parse().ok()?)?);
    let expected = || format!("expected a whole number from 1 to {}", u64::MAX);
    value().filter(|&limit| limit > 0).ok_or_else(expected)
}

/// Reads a `NonZero` number.
pub fn count<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "expected a whole number, 1 or more")
}

/// Reads the cells a side: `6` or `6x6`.
pub fn side(text: &str) -> Result<usize, &'static str> {
    let square = || two_numbers(text).filter(|(rows, columns)| rows == columns).map(|it| it.0);
    text.trim().parse().ok().or_else(square).ok_or("expected a number of cells, such as 6")
}

/// Reads the rows and columns of a box: `3x2`.
pub fn boxes(text: &str) -> Result<(usize, usize), String> {
    let (rows, columns) = two_numbers(text).ok_or("expected rows and columns, such as 3x2")?;
    Shape::with_boxes(rows, columns).map(|_| (rows, columns)).map_err(|error| error.to_string())
}

fn two_numbers(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(['x', 'X', '×'])?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}
