//! The sentences that need no drawing, and the order in which the rest is drawn.

use ninefold::variant::{
    Coord, DigitSet, Rule, Variant,
    rules::{Dot, Negative, Relation, Sum, Table},
};

use super::{
    areas,
    canvas::{Art, Canvas},
    lines, marks, outside,
};
use crate::{
    picture::Words,
    variant::{Alphabet, are_neighbours, unordered},
};

impl Art {
    pub fn new(puzzle: &Variant, alphabet: Alphabet, words: &Words) -> Self {
        let mut canvas = Canvas::new(puzzle.shape(), alphabet, words);
        let rules: &[_] = &Vec::from_iter(puzzle.rules().iter().map(as_drawn));
        state_houses(&mut canvas);
        areas::draw_regions(&mut canvas);
        for rule in rules {
            match rule {
                Rule::AntiKing(_) => canvas.state("anti-king", &[]),
                Rule::AntiKnight(_) => canvas.state("anti-knight", &[]),
                Rule::Disjoint(_) => canvas.state("disjoint", &[]),
                _ => {}
            }
        }
        areas::draw(&mut canvas, rules);
        lines::draw(&mut canvas, rules);
        marks::draw(&mut canvas, puzzle, rules);
        outside::draw(&mut canvas, rules);
        for rule in rules {
            if let Rule::Negative(negative) = rule {
                state_negative(&mut canvas, negative, rules);
            }
        }
        note_sums(&mut canvas, rules);
        note_tables(&mut canvas, rules);
        state_values(&mut canvas, rules);
        canvas.finish()
    }
}

/// The sum of two neighbours has a mark of its own.
fn as_drawn(rule: &Rule) -> Rule {
    if let Rule::Sum(sum) = rule
        && let [(a, 1), (b, 1)] = sum.terms[..]
        && let Ok(total @ 1..100) = u8::try_from(sum.total)
        && are_neighbours([a, b])
    {
        return Dot { cells: [a, b], relation: Relation::Sum(total) }.into();
    }
    rule.clone()
}

fn state_houses(canvas: &mut Canvas) {
    let [first, last] = canvas.ends();
    let is_letter = |symbol: &str| symbol.starts_with(char::is_alphabetic);
    let all = canvas.symbols(1..=canvas.shape.side() as u8);
    let letter = all.iter().find(|it| is_letter(it));
    let word = match letter {
        None => "digits",
        Some(letter) if *letter == first => "letters",
        Some(letter) if *letter == last => "digits-and-letter",
        Some(_) => "digits-and-letters",
    };
    let ends = [("first", &*first), ("last", &last), ("letter", letter.unwrap_or(&last))];
    let symbols = ("symbols", &*canvas.words.fill(word, &ends));
    match canvas.shape.boxes() {
        Some((rows, columns)) => {
            let [rows, columns] = [rows, columns].map(|it| it.to_string());
            canvas.state("boxes", &[("rows", &rows), ("columns", &columns), symbols]);
        }
        None if canvas.shape.regions().is_empty() => canvas.state("no-regions", &[symbols]),
        None => canvas.state("regions", &[symbols]),
    }
}

/// Where a rule reckons with digits that are not written as their numbers.
fn state_values(canvas: &mut Canvas, rules: &[Rule]) {
    use Rule::*;
    let only_compares = |rule: &Rule| {
        matches!(rule, AntiKing(_) | AntiKnight(_) | Disjoint(_) | Diagonal(_) | Windoku(_))
            || matches!(rule, Group(_) | Clones(_) | SameDigits(_) | Palindrome(_) | Quadruple(_))
    };
    let ([first, last], number) = (canvas.ends(), canvas.shape.side().to_string());
    if last != number && !(rules.iter().all(only_compares) && canvas.art.shaped.is_empty()) {
        canvas.state("values", &[("first", &first), ("last", &last), ("number", &number)]);
    }
}

/// Its exceptions are named by their mark if every such mark is one, and otherwise by their cells.
fn state_negative(canvas: &mut Canvas, negative: &Negative, rules: &[Rule]) {
    let (word, number) = match negative.relation {
        Relation::Difference(1) => ("non-consecutive", 1),
        Relation::Difference(gap) => ("no-difference", gap),
        Relation::Ratio(2) => ("no-double", 2),
        Relation::Ratio(times) => ("no-ratio", times),
        Relation::Sum(sum) => ("no-sum", sum),
        _ => unreachable!("a puzzle takes no other negative rule"),
    };
    let rule = canvas.words.fill(word, &[("number", &number.to_string())]);
    let except = unordered(negative.except.iter().copied());
    let (mut places, mut unmarked) = (Vec::new(), except.clone());
    for (mark, pairs) in marks::dots_by_mark(rules) {
        if pairs.is_subset(&except) {
            // A V cannot add up to 10, nor an X to 5, so that needs no saying.
            if !matches!(
                (mark, negative.relation),
                ("v", Relation::Sum(10)) | ("x", Relation::Sum(5))
            ) {
                places.push(canvas.words.fill(mark, &[]));
            }
            unmarked.retain(|pair| !pairs.contains(pair));
        }
    }
    places.extend(unmarked.iter().map(|&pair| canvas.pair(pair)));
    let everywhere = Negative { relation: negative.relation, except: Vec::new() };
    if places.is_empty() || rules.contains(&everywhere.into()) {
        return canvas.state("negative", &[("rule", &rule)]);
    }
    let values = [("rule", &*rule), ("places", &places.join(", "))];
    match unmarked.is_empty() {
        true => canvas.state("exceptions", &values),
        false => canvas.note("exceptions", &values),
    }
}

/// They share a sentence, as a full stop between two would look like a decimal point.
fn note_sums(canvas: &mut Canvas, rules: &[Rule]) {
    let sums =
        rules.iter().filter_map(|rule| if let Rule::Sum(it) = rule { Some(it) } else { None });
    let equations: Vec<_> = sums.map(|sum| equation(canvas, sum)).collect();
    if !equations.is_empty() {
        canvas.note("equation", &[("equation", &equations.join("; "))]);
    }
}

/// Only a long one breaks across lines, and then before a sign.
fn equation(canvas: &Canvas, sum: &Sum) -> String {
    let term = |&(cell, factor): &(Coord, i16)| {
        let (sign, cell) = (if factor < 0 { '−' } else { '+' }, canvas.names(&[cell], ""));
        match factor.unsigned_abs() {
            1 => format!("{sign}\u{a0}{cell}"),
            times => format!("{sign}\u{a0}{times}\u{a0}×\u{a0}{cell}"),
        }
    };
    let terms: Vec<_> = sum.terms.iter().map(term).collect();
    let terms = terms.join(if terms.len() > 3 { " " } else { "\u{a0}" });
    let total = sum.total.to_string().replace('-', "−");
    format!("{}\u{a0}=\u{a0}{total}", terms.trim_start_matches("+\u{a0}"))
}

/// Equal tables are written out once.
fn note_tables(canvas: &mut Canvas, rules: &[Rule]) {
    let mut tables: Vec<Table> = Vec::new();
    for rule in rules {
        let Rule::Table(table) = rule else { continue };
        match tables.iter_mut().find(|it| it.allowed == table.allowed) {
            Some(same) => same.pairs.extend(&table.pairs),
            None => tables.push(table.clone()),
        }
    }
    for table in tables {
        let pairs: Vec<_> = table.pairs.iter().map(|&pair| canvas.pair(pair)).collect();
        let row = |(first, seconds): (u8, &DigitSet)| {
            let seconds = canvas.symbols(seconds.iter()).join(",");
            let seconds = if seconds.is_empty() { "—" } else { &seconds };
            format!("{}\u{a0}→\u{a0}{seconds}", canvas.alphabet.symbol(first))
        };
        let rows: Vec<_> = (1..).zip(&table.allowed).map(row).collect();
        canvas.note("table", &[("pairs", &pairs.join(", ")), ("allowed", &rows.join("; "))]);
    }
}
