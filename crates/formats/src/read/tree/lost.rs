//! Finds the members of an object that should hold a puzzle and do not, as in
//! `{"puzzle": null, "solution": "534…"}`. A grid beside one must not take its place.

use super::array;
use super::node::{Node, Value};
use crate::read::{Found, Meaning, cell, names, puzzle};

/// Keys that could be those of a puzzle, and never those of a player's progress.
const CONTENTS: [&str; 3] = ["data", "value", "content"];

/// The indices of those members, from each member and its grids. They are named or laid out like one
/// that has a grid, or are named as the puzzle. `usual` is the puzzle's key in the record before.
pub fn missing(held: &[(&Node<'_>, Vec<Found>)], usual: &str) -> Vec<usize> {
    let holders = || held.iter().filter(|(_, found)| !found.is_empty());
    let Some((first, _)) = holders().next() else { return Vec::new() };
    let series = |it: &Node<'_>| it.name.ends_with(char::is_numeric).then(|| names::stem(&it.name));
    let numbered = holders().find_map(|(member, _)| series(member));
    let keys = holders().find_map(|(member, _)| member.keys());
    let is_record = keys.is_none() && holders().all(|(_, found)| found.len() == 1);
    // The surest name of a grid with cells left to fill, and that of any grid.
    let open = holders().filter(|(_, found)| found[0].is_open()).map(|it| it.0.meaning()).max();
    let best = holders().map(|(member, _)| member.meaning()).max();
    let has_named_puzzle = open.is_some_and(Meaning::is_puzzle)
        || holders()
            .any(|(it, found)| found[0].is_open() && CONTENTS.contains(&&*names::stem(&it.name)));
    let is_peer = |name: &str| {
        let are_ids = name.len() == first.name.len()
            && [name, &first.name].map(puzzle::has_digit) == [true; 2];
        are_ids || !name.is_empty() && names::are_siblings(name, &first.name)
    };
    let has_lost = |it: &Node<'_>| match (it.is(cell::is_lost), it.scalar().is_none(), it.meaning())
    {
        (true, ..) if is_peer(&it.name) => true,
        (.., meaning) if open > Some(meaning) || open.is_some() && !is_record => false,
        _ if !usual.is_empty() && it.name == usual => true,
        _ if has_named_puzzle => false,
        // Beside a puzzle, a few digits may be its number.
        (is_lost, is_list, _) if open.is_some() => {
            (is_lost || is_list) && names::promises_puzzle(&it.name)
        }
        (.., meaning) if meaning.is_puzzle() => true,
        (is_lost, is_list, meaning) => {
            Some(meaning) >= best && (is_list || is_lost && held.len() <= 3)
        }
    };
    let is_missing = |it: &Node<'_>| {
        numbered.is_some() && series(it) == numbered
            || keys.is_some() && it.keys() == keys
            || may_be_lost(it) && has_lost(it)
    };
    let empty = (0..held.len()).filter(|&at| held[at].1.is_empty() && !held[at].0.is_partial);
    empty.filter(|&at| is_missing(held[at].0)).collect()
}

/// Whether a value is nothing, or a few cells with a blank among them.
pub fn may_be_lost(node: &Node<'_>) -> bool {
    let (items, is_blank) =
        (&node.children, |it: &Node<'_>| it.is(|it| cell::field(it) == Some(0)));
    let is_cells = node.value == Value::List && items.len() > 3 && array::are_cells(items);
    node.is(cell::is_lost) || node.is(cell::is_stub) || is_cells && items.iter().any(is_blank)
}
