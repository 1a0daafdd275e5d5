//! Chains, told as a person would try them in pencil.
//!
//! ```text
//! Suppose r1c2 is 5.
//!   r3c8 is 5, the last place for 5 in box 3: r1c7 sees the 5 in r1c2.
//!   r5c8 is 7, its last candidate: it sees the 5 in r3c8.
//! ```
//!
//! Each digit pencilled in gets a line that opens with it, so a reader can skim the left edge.
//! The candidates that it strikes out are named only as reasons, where they are needed. A reason
//! repeats the fact that it rests on, so that the reader need not look up numbered lines. On the
//! human ladder a line gives the cause first, and ends with the digit.

use std::collections::HashSet;

use ninefold::{Candidate, Cell, CellSet, ChainForm, Ladder, Link, LinkCause, Reason, Step};

use super::patterns;
use super::phrases::{by_digits, confined};
use crate::explain::{evidence::places, outline::Outline};
use crate::prose::{all_of, any_of, by_count, clauses, grouped};

/// The reasoning of any step, up to but without the conclusion.
pub fn argument(step: &Step) -> Outline {
    let Reason::Chain { form, ref branches, .. } = step.reason else {
        return patterns::argument(step);
    };
    let end = &branches[0][branches[0].len() - 1];
    let Candidate { cell, digit } = end.candidate;
    match form {
        ChainForm::Cycle => cycle(step, &branches[0]),
        ChainForm::Reversal => refutation(step, branches, fact(end)),
        ChainForm::Contradiction => {
            refutation(step, branches, format!("{cell} is both {digit} and not {digit}"))
        }
        ChainForm::Cell(cell) => {
            cases(step, branches, format!("Cell {cell} is {}.", any_of(step.marks[cell])))
        }
        ChainForm::House(house, digit) => {
            cases(step, branches, confined(digit, house, places(step, house, digit)) + ".")
        }
        _ => cases(step, branches, format!("Either {} or it is not.", fact(&branches[0][0]))),
    }
}

/// One supposition, which leads to an `absurdity`.
fn refutation(step: &Step, branches: &[Vec<Link>], absurdity: String) -> Outline {
    let mut sentences = Outline::new([format!("Suppose {}.", fact(&branches[0][0]))]);
    sentences.nest(moves(step, branches.iter().map(Vec::as_slice)));
    sentences.push(format!("It follows that {absurdity}, so the supposition is wrong."));
    sentences
}

/// Some suppositions, of which the `opening` says that one is right, and which all end alike.
fn cases(step: &Step, branches: &[Vec<Link>], opening: String) -> Outline {
    let mut sentences = Outline::new([opening]);
    for branch in branches {
        if let [start, .., end] = branch.as_slice() {
            sentences.push(format!("If {}, then {}.", fact(start), fact(end)));
            sentences.nest(moves(step, [branch.as_slice()]));
        }
    }
    sentences.push("The result is the same in every case.".into());
    sentences
}

/// A loop is told once in each direction, which gives the two ways to fill it.
fn cycle(step: &Step, links: &[Link]) -> Outline {
    let mut backwards: Vec<Link> = links.iter().rev().cloned().collect();
    for (index, link) in backwards.iter_mut().enumerate() {
        link.holds = !link.holds;
        link.from = Vec::from_iter(index.checked_sub(1));
        link.cause =
            links.get(links.len() - index).map_or(LinkCause::Assumed, |it| it.cause.clone());
    }

    let mut sentences = Outline::default();
    for branch in [&links[..links.len() - 2], &backwards[..links.len() - 1]] {
        let placed = branch[1..].iter().filter(|link| link.holds).map(fact);
        sentences.push(format!("If {}, then {}.", fact(&branch[0]), all_of(placed)));
        sentences.nest(moves(step, [branch]));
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
fn moves<'a>(step: &Step, branches: impl IntoIterator<Item = &'a [Link]>) -> Outline {
    let (mut lines, mut said) = (Outline::default(), HashSet::new());
    for links in branches {
        let is_inference = |link: &Link| matches!(link.cause, LinkCause::Step(_));
        let premises: HashSet<_> =
            links.iter().filter(|link| is_inference(link)).flat_map(|link| &link.from).collect();
        let is_spoken = |&(index, link): &(usize, &Link)| {
            link.holds
                || is_inference(link)
                || premises.contains(&index)
                || index == links.len() - 1
        };
        let spoken = links.iter().enumerate().skip(1).filter(is_spoken).map(|(_, link)| link);
        let new = spoken.filter(|link| said.insert((link.candidate, link.holds)));
        // Candidates that are false for one reason share a line.
        let reason = |link: &'a Link| {
            let rule = match &link.cause {
                LinkCause::Step(inner) => Some(&inner.reason),
                _ => None,
            };
            let own = link.holds.then_some(link.candidate);
            ((own, &link.from, rule, link.cause == LinkCause::Cell), link)
        };
        for (_, alike) in grouped(new.map(reason)) {
            lines.append(tell(step, links, &alike));
        }
    }
    lines
}

/// One link that is true, or some that are false for one reason.
fn tell(step: &Step, links: &[Link], alike: &[&Link]) -> Outline {
    let link = alike[0];
    let Candidate { cell, digit } = link.candidate;
    let premises: Vec<_> = link.from.iter().map(|&index| &links[index]).collect();
    let because = || reasons(links, &premises, Some(cell));
    let cause = || reasons(links, &premises, None);
    let is_human = step.ladder == Ladder::Human;
    Outline::new([match &link.cause {
        LinkCause::Step(inner) => return inference(step, alike, inner, &premises),
        LinkCause::Cell if is_human && link.holds => {
            format!("As {}, {cell} can only be {digit}.", cause())
        }
        LinkCause::House(house) if is_human && link.holds => {
            format!("As {}, the {digit} of {house} can go only in {cell}.", cause())
        }
        _ if is_human => format!("As {}, {}.", fact(premises[0]), denial(alike)),
        LinkCause::Cell if link.holds => {
            format!("{}, its last candidate: {}.", fact(link), because())
        }
        LinkCause::House(house) if link.holds => {
            format!("{}, the last place for {digit} in {house}: {}.", fact(link), because())
        }
        LinkCause::Cell => format!("{}: it is {}.", denial(alike), premises[0].candidate.digit),
        _ => {
            let sees = by_count(alike.len(), "it sees", "they see");
            format!("{}: {sees} the {digit} in {}.", denial(alike), premises[0].candidate.cell)
        }
    }])
}

/// Links that follow from an inner step. It is worded in the outer position less its premises, as the
/// reader has struck out nothing else.
fn inference(outer: &Step, victims: &[&Link], inner: &Step, premises: &[&Link]) -> Outline {
    let mut inner = inner.clone();
    (inner.grid, inner.marks, inner.ladder) = (outer.grid, outer.marks, outer.ladder);
    premises.iter().for_each(|it| inner.marks[it.candidate.cell].remove(it.candidate.digit));
    if let Reason::Chain { form: ChainForm::Cycle, .. } = inner.reason {
        inner.eliminations = victims.iter().map(|link| link.candidate).collect();
    }
    let (result, title) = (denial(victims), inner.technique.title());
    let mut lines = Outline::new([match outer.ladder {
        Ladder::Explainer => format!("{result} ({title}):"),
        _ => format!("{title} then shows that {result}:"),
    }]);
    lines.nest(argument(&inner));
    lines
}

/// "r1c3 and r7c3 are not 5, and r2c3 is not 1 or 4".
fn denial(links: &[&Link]) -> String {
    let candidates: Vec<_> = links.iter().map(|link| link.candidate).collect();
    let clause = |(digits, cells): (_, CellSet)| {
        format!("{} {} not {}", all_of(cells), by_count(cells.len(), "is", "are"), any_of(digits))
    };
    clauses(by_digits(&candidates).map(clause).collect())
}

/// Why some candidates are false, in a line that may already have named the cell `subject`.
fn reasons(links: &[Link], falsehoods: &[&Link], subject: Option<Cell>) -> String {
    // What is said of a cell, as a verb for one cell and for several, and its object.
    let predicate = |link: &&Link| {
        let Candidate { cell, digit } = link.candidate;
        let rival = link.from.first().map(|&index| links[index].candidate);
        let said = match (&link.cause, rival) {
            (LinkCause::Cell, Some(it)) => (["is", "are"], it.digit.to_string()),
            (LinkCause::House(_), Some(it)) => {
                (["sees", "see"], format!("the {} in {}", it.digit, it.cell))
            }
            _ => (["is not", "are not"], digit.to_string()),
        };
        (said, cell)
    };

    // Cells of which the same is said share a clause, and so do the digits that one cell sees.
    let phrase = |(([one, several], object), cells): (([&str; 2], String), Vec<_>)| {
        let verb = by_count(cells.len(), one, several);
        let who = if cells == subject.as_slice() { "it".into() } else { all_of(cells) };
        (format!("{who} {verb}"), object)
    };
    let phrases = grouped(grouped(falsehoods.iter().map(predicate)).into_iter().map(phrase));
    let clause = |(start, ends): (String, Vec<String>)| {
        format!("{start} {}", if start.ends_with("not") { any_of(ends) } else { all_of(ends) })
    };
    clauses(phrases.into_iter().map(clause).collect())
}

/// "r4c7 is 5" or "r4c7 is not 5".
fn fact(link: &Link) -> String {
    let Candidate { cell, digit } = link.candidate;
    format!("{cell} is {}{digit}", if link.holds { "" } else { "not " })
}
