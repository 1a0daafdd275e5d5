//! Chains, told as a person would try them in pencil.
//!
//! ```text
//! Suppose r1c2 is 5.
//!   r3c8 is 5, its last place in box 3: r1c7 sees the 5 in r1c2.
//!   r5c8 is 7, the cell's last candidate: it sees the 5 in r3c8.
//! ```
//!
//! Each digit pencilled in gets a line that opens with it, so the left edge alone tells the story.
//! The candidates that it strikes out are named only as reasons, where they are needed. A reason
//! repeats the fact that it rests on, which spares the reader from looking up numbered lines.

use std::collections::HashSet;

use ninefold::{Candidate, ChainForm, Link, LinkCause, Reason, Step};

use super::{argument, grouped, indented, places};
use crate::prose::{all_of, any_of, by_count, clauses};

pub fn chain(step: &Step, form: ChainForm, branches: &[Vec<Link>]) -> Vec<String> {
    let (start, end) = (&branches[0][0], &branches[0][branches[0].len() - 1]);
    let (opening, closing) = match form {
        ChainForm::Cycle => return cycle(step, &branches[0]),
        ChainForm::Reversal | ChainForm::Contradiction => {
            let Candidate { cell, digit } = end.candidate;
            let mut sentences = vec![format!("Suppose {}.", fact(start))];
            sentences.extend(indented(moves(step, branches.iter().map(Vec::as_slice))));
            sentences
                .push(format!("Then {cell} is both {digit} and not {digit}, which cannot be."));
            return sentences;
        }
        ChainForm::Cell(cell) => {
            (Some(format!("Cell {cell} is {}.", any_of(step.candidates[cell]))), "In every case")
        }
        ChainForm::House(house, digit) => {
            let cells = any_of(places(step, house, digit));
            (Some(format!("In {house}, {digit} can go only in {cells}.")), "In every case")
        }
        _ => (None, "Either way"),
    };
    let mut sentences = Vec::from_iter(opening);
    for branch in branches {
        sentences.push(match branch.len() {
            1 => format!("It may be that {}.", fact(end)),
            _ => format!("If {}, then {}.", fact(&branch[0]), fact(end)),
        });
        sentences.extend(indented(moves(step, [branch.as_slice()])));
    }
    sentences.push(format!("{closing}, {}.", fact(end)));
    sentences
}

/// A loop is told once in each direction, which gives the two ways to fill it.
fn cycle(step: &Step, links: &[Link]) -> Vec<String> {
    let mut backwards: Vec<Link> = links.iter().rev().cloned().collect();
    for (index, link) in backwards.iter_mut().enumerate() {
        link.holds = !link.holds;
        link.from = Vec::from_iter(index.checked_sub(1));
        link.cause =
            links.get(links.len() - index).map_or(LinkCause::Assumed, |it| it.cause.clone());
    }

    let mut sentences = Vec::new();
    for branch in [&links[..links.len() - 2], &backwards[..links.len() - 1]] {
        let placed = branch[1..].iter().filter(|link| link.holds).map(fact);
        sentences.push(format!("If {}, then {}.", fact(&branch[0]), all_of(placed)));
        sentences.extend(indented(moves(step, [branch])));
    }

    let witnesses = |victim: &Candidate| {
        let seen = |holds| {
            let is_seen = |link: &&Link| {
                let Candidate { cell, digit } = link.candidate;
                link.holds == holds && digit == victim.digit && cell.peers().contains(victim.cell)
            };
            links.iter().find(is_seen).map(|link| link.candidate.cell)
        };
        ((any_of(seen(true).into_iter().chain(seen(false))), victim.digit), victim.cell)
    };
    for ((holders, digit), victims) in grouped(step.eliminations.iter().map(witnesses)) {
        let see = by_count(victims.len(), "sees", "see");
        sentences
            .push(format!("Either way {holders} is {digit}, and {} {see} both.", all_of(victims)));
    }
    sentences
}

/// The lines for some branches from one supposition. What they share is said once.
fn moves<'a>(step: &Step, branches: impl IntoIterator<Item = &'a [Link]>) -> Vec<String> {
    let (mut lines, mut said) = (Vec::new(), HashSet::new());
    for links in branches {
        for (index, link) in links.iter().enumerate().skip(1) {
            let feeds_pattern = |later: &Link| {
                matches!(later.cause, LinkCause::Step(_)) && later.from.contains(&index)
            };
            let has_own_line = link.holds
                || index == links.len() - 1
                || matches!(link.cause, LinkCause::Step(_))
                || links.iter().any(feeds_pattern);
            if has_own_line && said.insert((link.candidate, link.holds)) {
                lines.extend(tell(step, links, link));
            }
        }
    }
    lines
}

fn tell(step: &Step, links: &[Link], link: &Link) -> Vec<String> {
    let premises = || link.from.iter().map(|&index| &links[index]);
    let (fact, cell) = (fact(link), link.candidate.cell);
    let because = |premises: Vec<&Link>| match premises.as_slice() {
        [] => String::new(),
        _ => format!(": {}", reasons(links, &premises, cell)),
    };
    vec![match &link.cause {
        LinkCause::Step(inner) => return inference(step, link, inner, premises()),
        _ if !link.holds => format!("{fact}{}.", because(vec![link])),
        LinkCause::House(house) => {
            format!("{fact}, its last place in {house}{}.", because(premises().collect()))
        }
        _ => format!("{fact}, the cell's last candidate{}.", because(premises().collect())),
    }]
}

/// A link that takes a whole step, worded for a reader who has struck out only its premises.
fn inference<'a>(
    outer: &Step,
    link: &Link,
    inner: &Step,
    premises: impl Iterator<Item = &'a Link>,
) -> Vec<String> {
    let mut inner = inner.clone();
    (inner.grid, inner.candidates) = (outer.grid, outer.candidates);
    premises.for_each(|it| inner.candidates[it.candidate.cell].remove(it.candidate.digit));
    if let Reason::Chain { form: ChainForm::Cycle, .. } = inner.reason {
        inner.eliminations = vec![link.candidate];
    }
    let mut lines = vec![format!("{} ({}):", fact(link), inner.technique.name())];
    lines.extend(indented(argument(&inner)));
    lines
}

/// Why some candidates are false, in a line that is about the cell `subject`.
fn reasons(links: &[Link], falsehoods: &[&Link], subject: ninefold::Cell) -> String {
    /// What is said of a cell.
    #[derive(PartialEq)]
    enum Predicate {
        Sees(Candidate),
        Is(ninefold::Digit),
        IsNot(ninefold::Digit),
    }
    let predicate = |link: &&Link| {
        let Candidate { cell, digit } = link.candidate;
        let rival = link.from.first().map(|&index| links[index].candidate);
        match (&link.cause, rival) {
            (LinkCause::Cell, Some(rival)) => (Predicate::Is(rival.digit), cell),
            (LinkCause::House(_), Some(rival)) => (Predicate::Sees(rival), cell),
            _ => (Predicate::IsNot(digit), cell),
        }
    };

    // Cells of which the same is said share a clause, and so do the digits that one cell sees.
    let phrase = |(predicate, cells): (Predicate, Vec<_>)| {
        let (sees, is) = if cells.len() == 1 { ("sees", "is") } else { ("see", "are") };
        let who = if cells == [subject] { "it".into() } else { all_of(cells) };
        match predicate {
            Predicate::Sees(it) => {
                (format!("{who} {sees}"), format!("the {} in {}", it.digit, it.cell))
            }
            Predicate::Is(digit) => (format!("{who} {is}"), digit.to_string()),
            Predicate::IsNot(digit) => (format!("{who} {is}"), format!("not {digit}")),
        }
    };
    let phrases = grouped(grouped(falsehoods.iter().map(predicate)).into_iter().map(phrase));
    clauses(phrases.into_iter().map(|(start, ends)| format!("{start} {}", all_of(ends))).collect())
}

/// "r4c7 is 5" or "r4c7 is not 5".
fn fact(link: &Link) -> String {
    let Candidate { cell, digit } = link.candidate;
    format!("{cell} is {}{digit}", if link.holds { "" } else { "not " })
}
