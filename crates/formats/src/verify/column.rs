//! Answers that stand beside their puzzles, in a column of a table or a member of a JSON object.

use std::borrow::Cow;

use ninefold::{Answer, Grid};

use super::answer::{read_answer, says_unsolvable};
use crate::Record;
use crate::read::names::{self, Meaning};
use crate::read::{choose, tree::json};

/// Words that make a name such as `solution_count` a fact about an answer.
#[rustfmt::skip]
const FACTS: [&str; 12] = [
    "id", "count", "number", "num", "time", "ms", "seconds", "length", "tokens", "score", "correct", "valid",
];

/// A column's or a member's name, and its text.
pub(super) type Field<'a> = (Cow<'a, str>, Cow<'a, [u8]>);

/// Where a record's solution came from, and where else one might have.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolutionColumns {
    /// The column or member that [`Record::claimed_solution`] reads, even if it is empty here.
    pub used: Option<String>,
    /// The others that hold an answer to this puzzle, or are named like one and are empty.
    pub others: Vec<String>,
}

impl<'a> Record<'a> {
    /// The text in its column or JSON member with this name, or its column with this number from 1.
    /// Tell [the reader](crate::Reader::with_answer_column) too, if that may be a grid.
    #[inline]
    pub fn field(&self, name: &str) -> Option<Cow<'a, [u8]>> {
        let Some((mut fields, columns)) = self.row() else {
            let object = self.other_members()?;
            let mut members = members(&object)?;
            let at = position(members.iter().map(|(key, _)| key.as_bytes()), name)?;
            return Some(members.swap_remove(at).1.into_owned().into());
        };
        let at = position(columns.names.iter().map(Vec::as_slice), name).or_else(|| index(name))?;
        fields.nth(at).map(Cow::from)
    }

    /// Which of its columns or members was taken for its solution, and which others could be meant.
    pub fn solution_columns(&self) -> SolutionColumns {
        let (object, claimed) = (self.other_members(), self.claimed_solution());
        let (fields, used) = match self.row() {
            Some((fields, columns)) => {
                let names = columns.names.iter().map(|it| String::from_utf8_lossy(it.trim_ascii()));
                let mut fields: Vec<Field<'_>> = names.zip(fields.map(Cow::from)).collect();
                fields
                    .get_mut(columns.puzzle.clone())
                    .into_iter()
                    .for_each(|it| it.fill(Field::default()));
                (fields, columns.solution)
            }
            None => {
                let members = object.as_deref().and_then(members).unwrap_or_default();
                let is_used = |(name, text): &Field<'_>| match &claimed {
                    Some(Ok(grid)) => read_answer(text) == Answer::Grid(*grid),
                    Some(Err(_)) => read_answer(text) == Answer::Unreadable && text.len() > 25,
                    None => read_answer(text) == Answer::Missing && names::same(name, "solution"),
                };
                let used = (0..members.len()).filter(|&at| is_used(&members[at]));
                let used = used.min_by_key(|&at| Meaning::of(&members[at].0));
                (members, used)
            }
        };
        let givens = self.board().map_or(Grid::EMPTY, |board| board.givens());
        let is_rival = |(name, text): &Field<'_>| match read_answer(text) {
            Answer::Grid(grid) => {
                Meaning::of(name) > Meaning::Entries
                    && grid != givens
                    && choose::resembles(&grid, &givens)
                    || names_answers(name)
            }
            // `check` adds the column `claimed_solution`.
            Answer::Missing => names_answers(name) && !name.starts_with("claimed_solution"),
            _ => names_answers(name) && text.len() >= 16,
        };
        let others = (0..fields.len()).filter(|&at| Some(at) != used && is_rival(&fields[at]));
        SolutionColumns {
            used: used.and_then(|at| Some(fields.get(at)?.0.to_string())),
            others: others.map(|at| fields[at].0.to_string()).collect(),
        }
    }
}

/// Where a name is among some. Only if none is spelled just so does case or punctuation not count.
#[inline]
pub(super) fn position<'a>(
    mut names: impl Iterator<Item = &'a [u8]> + Clone,
    wanted: &str,
) -> Option<usize> {
    let exact = names.clone().position(|name| name == wanted.as_bytes());
    exact.or_else(|| names.position(|name| names::same(&String::from_utf8_lossy(name), wanted)))
}

/// The index of a column that is named by its number.
pub(super) fn index(name: &str) -> Option<usize> {
    name.trim().parse::<usize>().ok()?.checked_sub(1)
}

/// Whether a name is one that answers go under, and not the words of an answer.
pub(super) fn names_answers(name: &str) -> bool {
    let (stem, meaning) = (names::stem(name), Meaning::of(name));
    let is_models = || ["predict", "response", "completion"].iter().any(|it| stem.contains(it));
    let is_name = name.len() < 40
        && name.split(' ').count() <= 2
        && !name.split(['_', '-', ' ']).any(|word| FACTS.contains(&&*word.to_lowercase()))
        && name.chars().all(|mark| mark.is_alphanumeric() || "_- ".contains(mark));
    is_name && (meaning.is_solution() || stem == "pred" || is_models()) && !says_unsolvable(name)
}

/// The members of a JSON object.
pub(super) fn members(object: &str) -> Option<Vec<Field<'_>>> {
    let field = |(key, value): (_, _)| (unquoted(key), bytes(unquoted(value)));
    Some(
        json::members(object)?
            .into_iter()
            .map(|(key, value)| (key.get(), value.get()))
            .map(field)
            .collect(),
    )
}

/// The text of a JSON string, or else the value as it stands.
pub(super) fn unquoted(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        Some(text) if !text.contains('\\') => text.into(),
        Some(_) => serde_json::from_str::<String>(value).map_or(value.into(), Cow::from),
        None => value.into(),
    }
}

fn bytes(text: Cow<'_, str>) -> Cow<'_, [u8]> {
    match text {
        Cow::Borrowed(text) => text.as_bytes().into(),
        Cow::Owned(text) => text.into_bytes().into(),
    }
}
