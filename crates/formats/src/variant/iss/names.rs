//! The names of the items that are read, for knowing one that is misspelt.

use super::arguments::cell;

#[rustfmt::skip]
const NAMES: [&str; 48] = [
    "AllDifferent", "AntiConsecutive", "AntiKing", "AntiKnight", "Arrow", "Between", "Binary",
    "BinaryX", "BlackDot", "Cage", "ContainAtLeast", "ContainExact", "Diagonal", "DisjointSets",
    "DoubleArrow", "Entropic", "EqualSum", "Given", "GreaterThan", "Indexing", "Jigsaw",
    "LittleKiller", "Lockout", "Modular", "NoBoxes", "Pair", "PairX", "Palindrome", "PillArrow",
    "Quad", "RegionSumLine", "Renban", "SameValues", "Sandwich", "SearchPriority", "Shape",
    "Skyscraper", "StrictKropki", "StrictXV", "Sum", "Thermo", "V", "Whisper", "WhiteDot",
    "Windoku", "X", "XSum", "Zipper",
];

/// So much of a word shows whether it is an item.
const LONGEST_START: usize = 60;

/// What was probably meant by a name: the same in another case or without hyphens, or a given.
pub fn meant(name: &str) -> Option<String> {
    let letters = name.replace(['-', '_'], "");
    match NAMES.iter().find(|it| it.eq_ignore_ascii_case(&letters)) {
        Some(known) => Some(format!(".{known}")),
        None => is_given(name).then(|| format!(".~{name}")),
    }
}

fn is_given(text: &str) -> bool {
    text.split_once('_').is_some_and(|(at, digits)| {
        cell(at).is_ok() && digits.starts_with(|it: char| it.is_ascii_digit())
    })
}

/// Whether some text starts as an item does, even without its dot or in the wrong case. It is then
/// read or refused, and never taken for a remark.
pub fn is_like_item(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(LONGEST_START)];
    let (has_dot, start) = start.strip_prefix('.').map_or((false, start), |rest| (true, rest));
    let is_end = |mark: char| !mark.is_ascii_alphanumeric() && !"~_-".contains(mark);
    let item = start.split(is_end).next().unwrap_or_default();
    match item.split_once('~') {
        Some((name, arguments)) => {
            let has_cell = || arguments.split(['~', '_']).any(|it| cell(it).is_ok());
            !name.starts_with(|it: char| it.is_ascii_digit())
                && (has_dot || has_cell() || name.len() > 1 && meant(name).is_some())
        }
        // A remark may name a cell too, but hardly with ISS's capitals.
        None if is_given(item) => has_dot || item.starts_with('R'),
        // A short name, as in `.CAGE.`, may be the cells of a grid in letters.
        None => has_dot && item.len() > 6 && meant(item).is_some(),
    }
}

#[cfg(test)]
mod tests {
    use super::NAMES;
    use crate::variant::parse;

    #[test]
    fn each_name_is_read_and_is_in_the_manual() {
        let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/variants.md");
        let manual = std::fs::read_to_string(manual).unwrap();
        for name in NAMES {
            let error = parse(&format!(".Shape~9x9.{name}")).err().map(|it| it.to_string());
            assert!(!error.unwrap_or_default().contains("is not a rule"), "{name}");
            assert!(manual.contains(&format!("`{name}`")), "{name}");
        }
    }
}
