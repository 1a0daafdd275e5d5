//! Spots rules that a setter's prose names and the puzzle's data lacks.

use ninefold::variant::Variant;

use super::Warning;

/// Words for a rule, and parts of the names of the rules that could be it. Some have none.
const WORDS: &[(&str, &[&str])] = &[
    ("knight", &["anti-knight"]),
    ("king", &["anti-king"]),
    ("antiknight", &["anti-knight"]),
    ("antiking", &["anti-king"]),
    ("killer", &["cage", "little killer"]),
    ("thermo", &["thermometer"]),
    ("thermometer", &["thermometer"]),
    ("arrow", &["arrow", "little killer", "maximum", "minimum"]),
    ("renban", &["renban"]),
    ("whisper", &["whisper"]),
    ("palindrome", &["palindrome"]),
    ("sandwich", &["sandwich"]),
    ("skyscraper", &["skyscraper"]),
    ("kropki", &["dot", "non-consecutive"]),
    ("nonconsecutive", &["non-consecutive", "nabner"]),
    ("disjoint", &["disjoint"]),
    ("windoku", &["windoku", "extra group", "cage"]),
    ("clone", &["clone"]),
    ("entropic", &["entropic"]),
    ("entropy", &["entropic"]),
    ("modular", &["modular"]),
    ("zipper", &["zipper"]),
    ("lockout", &["lockout"]),
    ("nabner", &["nabner"]),
    ("quadruple", &["quadruple"]),
    ("diagonal", &["diagonal", "little killer", "anti-king"]),
    ("product", &[]),
    ("magic", &[]),
    ("taxicab", &[]),
    ("queen", &[]),
    ("doubler", &[]),
];

/// A warning for the first word whose rule the puzzle lacks.
pub fn missing_rule(prose: &str, puzzle: &Variant) -> Option<Warning> {
    let prose = prose.to_lowercase().replace("non-", "non");
    let words: Vec<_> = prose.split(|mark: char| !mark.is_alphabetic()).collect();
    let is_used = |word| words.iter().any(|it| it.strip_suffix('s').unwrap_or(it) == word);
    let has = |name: &&str| puzzle.rules().iter().any(|rule| rule.name().contains(name));
    let missing = WORDS.iter().find(|&&(word, names)| is_used(word) && !names.iter().any(has));
    missing.map(|&(word, _)| Warning::Prose(word))
}
