//! Answers that stand under a name: in a column of a table, or a member of a JSON object.

use std::borrow::Cow;

use crate::Record;
use crate::read::names::{self, Meaning};
use crate::read::tree::json;

/// Words that make a name such as `solution_count` or `no_answer` a fact about an answer.
#[rustfmt::skip]
const FACTS: [&str; 14] = [
    "id", "count", "number", "num", "time", "ms", "seconds", "length", "tokens", "score", "correct",
    "valid", "no", "not",
];

impl<'a> Record<'a> {
    /// The text in its column or JSON member with this name, or its column with this number from 1.
    /// Tell [the reader](crate::Reader::with_answer_column) too, if that may be a grid. The first of
    /// a grid's 81 columns then stands for them all.
    #[inline]
    pub fn field(&self, name: &str) -> Option<Cow<'a, [u8]>> {
        let Some((mut fields, columns)) = self.row() else {
            let object = self.other_members()?;
            let mut members = members(&object)?;
            let at = names::position(members.iter().map(|(key, _)| key.as_bytes()), name)?;
            return Some(members.swap_remove(at).1.into_owned().into_bytes().into());
        };
        let at = names::position(columns.names.iter().map(Vec::as_slice), name);
        let at = at.or_else(|| index(name))?;
        if columns.answer == (at..at + 81) {
            return Some(fields.skip(at).take(81).collect::<Vec<_>>().join(&b',').into());
        }
        fields.nth(at).map(Cow::from)
    }
}

/// The index of a column that is named by its number.
pub fn index(name: &str) -> Option<usize> {
    usize::from(name.trim().parse::<u16>().ok()?).checked_sub(1)
}

/// Whether a name is one that answers go under, and not the words of an answer.
pub fn names_answers(name: &str) -> bool {
    let (stem, meaning) = (names::stem(name), Meaning::of(name));
    let is_models = || ["predict", "response", "completion"].iter().any(|it| stem.contains(it));
    let is_name = name.len() < 40
        && name.split(' ').count() <= 2
        && !name.split(['_', '-', ' ']).any(|word| FACTS.contains(&&*word.to_lowercase()))
        && name.chars().all(|mark| mark.is_alphanumeric() || "_- ".contains(mark));
    is_name && stem != "nosolution" && (meaning.is_solution() || stem == "pred" || is_models())
}

/// The name and the text of each member of a JSON object.
pub fn members(object: &str) -> Option<Vec<(Cow<'_, str>, Cow<'_, str>)>> {
    let members = json::members(object)?.into_iter();
    Some(members.map(|(key, value)| (unquoted(key.get()), unquoted(value.get()))).collect())
}

/// The text of a JSON string, or else the value as it stands.
pub fn unquoted(value: &str) -> Cow<'_, str> {
    json::string(value).unwrap_or(value.into())
}
