//! Spots the rules of variants, so that such a puzzle is refused and not solved as a classic one.

use super::{names, tokens};

/// The names of rules, as [`names::stem`] gives them.
#[rustfmt::skip]
const RULES: [&str; 41] = [
    "cage", "killer", "killercage", "littlekiller", "littlekillersum", "thermo", "thermometer",
    "arrow", "diagonal", "sudokux", "xsudoku", "knight", "antiknight", "antiking", "jigsaw",
    "irregular", "extraregion", "windoku", "hyper", "disjoint", "disjointgroup", "kropki", "xv",
    "nonconsecutive", "consecutive", "sandwich", "sandwichsum", "renban", "whisper", "palindrome",
    "betweenline", "inequalitie", "greaterthan", "oddeven", "samurai",
    "knightsmove", "kingsmove", "even", "odd", "evencell", "oddcell",
];
const CLASSIC: [&str; 10] = [
    "classic", "standard", "normal", "regular", "plain", "default", "row", "column", "box", "fill",
];
/// The keys of objects that describe a puzzle, and so may have its rules among their own keys.
pub const DESCRIPTIONS: [&str; 6] = ["meta", "metadata", "info", "setting", "option", "config"];
const NOTHING: [&str; 8] = ["", "false", "no", "none", "null", "nan", "na", "n"];

/// Whether some bytes start as an item of ISS text does, such as `.AntiKnight`.
#[inline]
pub fn starts_item(bytes: &[u8]) -> bool {
    matches!(bytes, [b'.', b'A'..=b'Z' | b'a'..=b'z' | b'~', ..])
}

/// The word of a line that gives its puzzle more rules, in a notation that this build cannot read: a
/// link to one of SudokuWiki's variants, or an item of ISS text.
#[cfg(not(feature = "variants"))]
pub fn unread_notation(line: &str) -> Option<&str> {
    let is_rule = |name: &str| RULES.contains(&&*names::stem(name));
    let is_item = |word: &str| {
        starts_item(word.as_bytes()) && (word.contains('~') || word.split('.').any(is_rule))
    };
    let is_link = |word: &str| {
        word.contains("bd=")
            && (word.contains("jigmap=") || crate::wiki_page::variant_kind(word).is_some())
    };
    let mut words = tokens(line, |mark| mark.is_whitespace() || ",;|\"".contains(mark));
    words.find(|word| is_item(word) || is_link(word))
}

/// Whether a key or a column with this stem can set a rule at all.
pub fn can_set_rule(stem: &str) -> bool {
    let names =
        ["rule", "ruleset", "constraint", "variant", "type", "kind", "mode", "tag", "region"];
    names.contains(&stem)
        || RULES.contains(&stem.strip_prefix("is").unwrap_or(stem))
        || ["type", "variant", "rule"].iter().any(|end| stem.ends_with(end))
            && !stem.contains("symmetr")
}

/// Whether the reader looks for a rule under a JSON key.
pub fn may_hold_rule(key: &str) -> bool {
    let stem = names::stem(key);
    can_set_rule(&stem) || DESCRIPTIONS.contains(&&*stem)
}

/// Whether a key or a column sets one with this value, which may be a list or an object as it was written.
pub fn sets_rule(stem: &str, value: &str) -> bool {
    let value = value.to_lowercase();
    let bare = value.replace(|mark: char| !mark.is_alphanumeric() || mark == '0', "");
    let words: Vec<&str> = tokens(&value, |mark| !mark.is_alphabetic()).collect();
    let has = |known: &[&str]| {
        let mut phrases = words.windows(1).chain(words.windows(2)).map(<[&str]>::concat);
        phrases.any(|word| known.contains(&word.strip_suffix('s').unwrap_or(&word)))
    };
    let is_harmless = NOTHING.contains(&&*bare) || value.contains("://");
    match stem {
        _ if is_harmless || value.contains("symmetr") || !can_set_rule(stem) => false,
        // A region may also be where the puzzle was published.
        "region" => bare.len() >= 72 && !are_boxes(&value),
        "rule" | "ruleset" | "constraint" => has(&RULES) || !words.is_empty() && !has(&CLASSIC),
        _ => RULES.contains(&stem.strip_prefix("is").unwrap_or(stem)) || bare == "x" || has(&RULES),
    }
}

/// Whether a map of regions, a digit for each cell, shows the usual boxes.
fn are_boxes(map: &str) -> bool {
    let map: Vec<u8> = map.bytes().filter(u8::is_ascii_digit).collect();
    let corner = |cell: usize| cell / 27 * 27 + cell % 9 / 3 * 3;
    map.len() == 81 && (0..81).all(|cell| map[cell] == map[corner(cell)])
}
