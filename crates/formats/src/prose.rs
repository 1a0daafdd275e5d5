//! Lists as a sentence gives them.

use std::fmt::Display;

/// "a", "a and b", "a, b and c".
pub fn all_of(items: impl IntoIterator<Item: Display>) -> String {
    join(items, "and")
}

/// "a", "a or b", "a, b or c".
pub fn any_of(items: impl IntoIterator<Item: Display>) -> String {
    join(items, "or")
}

fn join(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

/// Clauses that may hold lists of their own: "a", "a, and b", "a; b; and c".
pub fn clauses(clauses: Vec<String>) -> String {
    match clauses.as_slice() {
        [most @ .., last] if most.len() > 1 => format!("{}; and {last}", most.join("; ")),
        _ => clauses.join(", and "),
    }
}

/// The word for one thing, or the word for several.
pub fn by_count<'a>(count: usize, one: &'a str, several: &'a str) -> &'a str {
    if count == 1 { one } else { several }
}

/// A small count in letters, so that it is not taken for a digit of the puzzle.
pub fn spelled(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

/// The values of each key, for one phrase to say. Keys keep the order in which they first come.
pub fn grouped<K: PartialEq, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|group| group.0 == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}
