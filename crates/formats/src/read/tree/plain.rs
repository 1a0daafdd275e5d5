//! The lines that large files of JSON Lines are made of, read without building their trees.
//! Whatever the walk might read in another way is left to it.

use super::json;
use crate::read::{Found, Kept, Ledger, Meaning, cell, choose, names, rules};

/// Objects that have a puzzle, perhaps its solution, and short values.
#[derive(Default)]
pub struct Objects {
    /// The keys of the last line. They are judged only when they change.
    keys: Vec<(String, Option<Meaning>)>,
}

impl Objects {
    pub fn read(&mut self, number: u64, line: &[u8], ledger: &Ledger) -> Option<Found> {
        // With a puzzle under another key than the last record's, this one may have lost its own.
        let usual = &ledger.puzzle_key;
        let (mut puzzle, mut solution, mut others) = (None, None, String::new());
        let members = json::members(str::from_utf8(line).ok()?)?;
        for (at, (key, value)) in members.into_iter().enumerate() {
            let (key, value) = (key.get(), value.get());
            if self.keys.get(at).is_none_or(|(last, _)| last != key) {
                self.keys.truncate(at);
                let answer = ledger.is_answer(key).then_some(Meaning::Companion);
                self.keys.push((key.into(), answer.or_else(|| plain_meaning(key))));
            }
            let meaning = self.keys[at].1?;
            let string = value.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
            // A grid of ones and zeros may be a mask.
            let grid = string.and_then(|it| cell::plain(it.as_bytes()));
            match grid.filter(|grid| grid.values().iter().any(|&value| value > 1)) {
                _ if meaning == Meaning::Companion => {}
                Some(grid) if !cell::is_full(&grid) && meaning >= Meaning::Unknown => {
                    (puzzle.replace(grid).is_none() && key.trim_matches('"') == usual)
                        .then_some(())?;
                    continue;
                }
                Some(grid) if cell::is_full(&grid) && solution.is_none() => solution = Some(grid),
                None if meaning.is_puzzle() && cell::is_lost(string.unwrap_or(value)) => {
                    return None;
                }
                None if string.is_some_and(|it| rules::starts_item(it.as_bytes())) => return None,
                // A rounded puzzle is short too.
                None if value.len() < 25 && !value.contains(['[', '{', '\\', '+']) => {}
                _ => return None,
            }
            others.extend([if others.is_empty() { "{" } else { "," }, key, ":", value]);
        }
        let puzzle = puzzle.filter(|it| solution.is_none_or(|grid| choose::extends(&grid, it)))?;
        let kept = if others.is_empty() { None } else { Some(Kept::Members(others + "}")) };
        Some(Found { solution: solution.map(Ok), kept, ..Found::new(number, Ok(puzzle.into())) })
    }
}

/// The meaning of a key, unless its value may need a closer look.
fn plain_meaning(key: &str) -> Option<Meaning> {
    let stem = names::stem(key);
    let is_plain = !stem.is_empty() && !key.contains('\\') && !rules::can_set_rule(&stem);
    Some(Meaning::of(key)).filter(|&meaning| is_plain && meaning > Meaning::Entries)
}
