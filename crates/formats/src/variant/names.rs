//! What a puzzle's rules are called in reports, and how they are listed under a drawing.

use std::collections::HashMap;

use ninefold::variant::{
    Coord, Edge, Rule, Shape, Variant,
    rules::{Diagonal, Relation},
};

use super::Alphabet;

/// For each rule, a word for scripts and a phrase for people, such as `cage@r1c1` and
/// `the cage at r1c1`. A later rule that would share them gets a number, as in `arrow@r1c1#2`.
pub fn rule_names(puzzle: &Variant) -> Vec<(String, String)> {
    let mut uses = HashMap::new();
    let names = |rule: &Rule| {
        let (kind, cells) = (kind(rule), rule.cells(puzzle.shape()));
        let word = kind.replace(' ', "-");
        // A cage's sum stands in its first cell in reading order, however its cells were listed.
        let first = if let Rule::Cage(_) = rule { cells.iter().min() } else { cells.first() };
        let (id, phrase) = match (first, edge(rule), rule) {
            (None, ..) => (word, format!("the {kind} rule")),
            (Some(first), Some(edge), _) => {
                (format!("{word}@{first}-{}", cells[cells.len() - 1]), format!("the {kind} {edge}"))
            }
            (Some(first), _, Rule::Dot(_)) => {
                let second = cells[1];
                (
                    format!("{word}@{first}-{second}"),
                    format!("the {kind} between {first} and {second}"),
                )
            }
            (Some(first), ..) => (format!("{word}@{first}"), format!("the {kind} at {first}")),
        };
        match *uses.entry(id.clone()).and_modify(|count| *count += 1).or_insert(1) {
            1 => (id, phrase),
            count => (format!("{id}#{count}"), format!("{phrase} (number {count})")),
        }
    };
    puzzle.rules().iter().map(names).collect()
}

/// A rule in full, such as `thermometer: r1c1 r1c2 r2c3` or `sandwich 12: left of row 3`.
pub fn describe_rule(rule: &Rule, shape: &Shape, alphabet: Alphabet) -> String {
    let list = |cells: &[Coord]| cells.iter().map(Coord::to_string).collect::<Vec<_>>().join(" ");
    let pairs = |pairs: &[[Coord; 2]], sign: &str| {
        pairs.iter().map(|[a, b]| format!("{a}{sign}{b}")).collect::<Vec<_>>().join(" ")
    };
    let detail = match rule {
        Rule::Dot(dot) if matches!(dot.relation, Relation::Sum(5 | 10)) => None,
        Rule::Whisper(whisper) => Some(format!("(gap {})", whisper.gap)),
        Rule::Lockout(lockout) => Some(format!("(gap {})", lockout.gap)),
        Rule::Modular(line) => Some(format!("(modulo {})", line.modulus)),
        Rule::Negative(it) if !it.except.is_empty() => Some("(where there is no mark)".into()),
        Rule::Quadruple(quadruple) => {
            let digits: Vec<_> = quadruple.digits.iter().map(|&it| alphabet.symbol(it)).collect();
            Some(digits.join(","))
        }
        _ => rule.number().map(|number| number.to_string()),
    };
    let place = match rule {
        Rule::Arrow(arrow) => format!("{} = {}", list(&arrow.bulb), list(&arrow.shaft)),
        Rule::Dot(dot) if dot.relation == Relation::Greater => pairs(&[dot.cells], " > "),
        Rule::Clones(clones) => pairs(&clones.pairs, "="),
        Rule::Table(table) => pairs(&table.pairs, "-"),
        Rule::SameDigits(it) => it.areas.iter().map(|it| list(it)).collect::<Vec<_>>().join(" = "),
        Rule::Sum(sum) if sum.terms.iter().any(|&(_, factor)| factor != 1) => {
            let terms = sum.terms.iter().map(|(cell, factor)| format!("{factor:+}×{cell}"));
            terms.collect::<Vec<_>>().join(" ")
        }
        _ => edge(rule).unwrap_or_else(|| list(&rule.cells(shape))),
    };
    let detail = detail.map(|detail| format!(" {detail}")).unwrap_or_default();
    format!("{}{detail}{}{place}", kind(rule), if place.is_empty() { "" } else { ": " })
}

pub(super) fn kind(rule: &Rule) -> &'static str {
    match rule {
        Rule::Diagonal(Diagonal::Falling) => "falling diagonal",
        Rule::Diagonal(Diagonal::Rising) => "rising diagonal",
        _ => rule.name(),
    }
}

/// Where a clue outside the grid stands.
fn edge(rule: &Rule) -> Option<String> {
    let edge = match rule {
        Rule::Sandwich(clue) => clue.edge,
        Rule::Skyscraper(clue) => clue.edge,
        Rule::XSum(clue) => clue.edge,
        _ => return None,
    };
    Some(match edge {
        Edge::Left(row) => format!("left of row {}", row + 1),
        Edge::Right(row) => format!("right of row {}", row + 1),
        Edge::Top(column) => format!("above column {}", column + 1),
        Edge::Bottom(column) => format!("below column {}", column + 1),
    })
}
