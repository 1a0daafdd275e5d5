//! Where a record's solution came from, and where else one might have.

use std::borrow::Cow;

use ninefold::{Answer, Grid};

use crate::read::{cell, choose, names, names::Meaning};
use crate::verify::field::{members, names_answers};
use crate::{Record, read_answer};

/// The names of a record's columns or JSON members.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SolutionColumns {
    /// The one that [`Record::claimed_solution`] reads, even if it is empty here.
    pub used: Option<String>,
    /// The others that hold an answer to this puzzle, or are named like one.
    pub others: Vec<String>,
}

type Field<'a> = (Cow<'a, str>, Cow<'a, str>);

impl SolutionColumns {
    /// Those of this record. One that is no row and no object has none.
    pub fn of(record: Record<'_>) -> Self {
        let object = record.other_members();
        let mut fields = object.as_deref().and_then(members).unwrap_or_default();
        let used = match record.row() {
            Some((_, columns)) => columns
                .solution
                .map(|at| String::from_utf8_lossy(columns.names[at].trim_ascii()).into_owned()),
            None => used_member(record, &fields),
        };
        if let Some(at) = fields.iter().position(|(name, _)| Some(&**name) == used.as_deref()) {
            fields.remove(at);
        }
        let givens = record.board().map_or(Grid::EMPTY, |board| board.givens());
        let others = fields.into_iter().filter(|field| may_be_answer(field, &givens));
        Self { used, others: others.map(|(name, _)| name.into()).collect() }
    }
}

/// The member with the text that the reader took. Of several, it takes the one with the surest name.
fn used_member(record: Record<'_>, members: &[Field<'_>]) -> Option<String> {
    let claimed = record.claimed_solution();
    let is_used = |(name, text): &Field<'_>| match (&claimed, read_answer(&**text)) {
        (Some(Ok(claimed)), Answer::Grid(grid)) => *claimed == grid,
        (Some(Err(_)), Answer::Unreadable) => Meaning::of(name).is_solution(),
        (None, Answer::Missing) => Meaning::of(name) == Meaning::Solution,
        _ => false,
    };
    let used = members.iter().filter(|member| is_used(member));
    used.min_by_key(|(name, _)| Meaning::of(name)).map(|(name, _)| name.to_string())
}

fn may_be_answer((name, text): &Field<'_>, givens: &Grid) -> bool {
    match read_answer(&**text) {
        // With blanks, it may be a player's entries or what `minimize` made.
        Answer::Grid(grid) => {
            let may_answer = cell::is_full(&grid) || Meaning::of(name) > Meaning::Entries;
            names_answers(name) || may_answer && grid != *givens && choose::resembles(&grid, givens)
        }
        // This is the column that `check` itself adds.
        _ if names::stem(name) == "claimedsolution" => false,
        // A short value under such a name is a count or a flag.
        answer => names_answers(name) && (answer == Answer::Missing || text.len() >= 16),
    }
}
