//! Tells which column of a data set was taken for the solutions, since the choice was not the user's.

use std::collections::{BTreeMap, BTreeSet};

use ninefold_formats::jobs::SolutionColumns;
use parking_lot::Mutex;

use crate::{
    runner::{InputPuzzle, Session, Writer},
    terminal::{message::Message, prose::counted},
};

/// JSON may have new names in every record, so only this many are told.
const MOST_NAMES: usize = 10;

#[derive(Default)]
pub struct ColumnNotes(Mutex<Seen>);

#[derive(Default)]
struct Seen {
    used: BTreeSet<String>,
    others: BTreeSet<String>,
    /// For each column, how many of its cells are empty, and the first puzzle that has one.
    empty: BTreeMap<String, (u64, u64)>,
}

impl ColumnNotes {
    /// Looks at a record, and tells of each column the first time that it is seen.
    pub fn note(&self, puzzle: InputPuzzle, has_claim: bool, writer: &mut Writer) {
        let SolutionColumns { used, others } = SolutionColumns::of(puzzle.record);
        let mut seen = self.0.lock();
        let is_new = |set: &mut BTreeSet<_>, name: &String| {
            set.len() < MOST_NAMES && !set.contains(name) && set.insert(name.clone())
        };
        if let Some(name) = used.as_ref().filter(|name| is_new(&mut seen.used, name)) {
            writer.tell(Message::note(format!("checking the solutions under {name:?}")));
        }
        for name in others.iter().filter(|name| is_new(&mut seen.others, name)) {
            writer.tell(Message::warning(format!(
                "{name:?} may hold answers too, and is not checked; \
                 for those, use `ninefold verify --answer-column {name:?}`"
            )));
        }
        if let Some(name) = used.filter(|name| !has_claim && seen.used.contains(name)) {
            let (count, first) = seen.empty.entry(name).or_insert((0, u64::MAX));
            (*count, *first) = (*count + 1, puzzle.number.min(*first));
        }
    }

    /// Tells of the cells that gave nothing to check.
    pub fn finish(self, session: &Session) {
        for (name, (count, first)) in self.0.into_inner().empty {
            let puzzles = counted(count, "puzzle has", "puzzles have");
            session.tell(&Message::warning(format!(
                "{puzzles} an empty cell or no full grid under {name:?}, and so no solution to \
                 check; the first is puzzle {first}"
            )));
        }
    }
}
