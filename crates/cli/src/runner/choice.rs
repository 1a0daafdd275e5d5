//! An option whose value is one of a list of names.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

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
