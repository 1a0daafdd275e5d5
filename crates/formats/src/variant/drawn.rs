//! Spots the rules in our own drawings. Only the digits of a drawing are read back.

/// How the line of a global rule starts.
#[rustfmt::skip]
const GLOBAL: [&str; 12] = [
    "anti-knight", "anti-king", "falling diagonal", "rising diagonal", "windoku", "disjoint groups",
    "non-consecutive", "negative white dots", "negative black dots", "negative V", "negative X",
    "negative marks",
];
/// The first words of the other rules' names.
#[rustfmt::skip]
const PLACED: [&str; 35] = [
    "arrow", "between", "black", "box", "cage", "clone", "column", "double", "entropic", "extra",
    "greater-than", "little", "lockout", "maximum", "minimum", "modular", "nabner", "palindrome",
    "quadruple", "region-sum", "renban", "row", "same-digits", "sandwich", "skyscraper", "slow",
    "sum", "thermometer", "two-cell", "V", "whisper", "white", "X", "X-sum", "zipper",
];

/// The warning for a line of a drawing that shows more than a classic puzzle has.
pub fn unread_rule(line: &str) -> Option<&'static str> {
    let line = line.trim();
    if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
        is_listed(line).then_some(
            "a rule that is listed beside a grid is not read from there; keep such a puzzle as a line",
        )
    } else {
        is_outline(line).then_some(
            "the cages and regions of a drawing are not read from it; keep such a puzzle as a line",
        )
    }
}

/// Whether a line is as [`describe_rule`](super::describe_rule) writes one.
fn is_listed(line: &str) -> bool {
    let Some((name, place)) = line.split_once(": ") else {
        return GLOBAL.contains(&line.split(" (").next().unwrap_or(line));
    };
    let is_cell = |it: &[u8]| matches!(it, [b'0'..=b'9', b'c', b'1'..=b'9']);
    let edges = ["left of row", "right of row", "above column", "below column"];
    PLACED.contains(&name.split(' ').next().unwrap_or(name))
        && (place.as_bytes().windows(3).any(is_cell)
            || edges.iter().any(|it| place.starts_with(it)))
}

/// Whether a border turns a corner inside the grid, or has a cage's sum in it.
fn is_outline(line: &str) -> bool {
    let has_corner = || line.contains(['┌', '┐', '└', '┘', '┏', '┓', '┗', '┛']);
    let has_sum = || line.contains(|mark: char| mark.is_ascii_digit());
    line.starts_with(['│', '├', '┃', '┠', '┣']) && has_corner()
        || line.starts_with(['┏', '┠', '┣']) && has_sum()
}
