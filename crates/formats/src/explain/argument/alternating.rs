//! Alternating chains, told as players learn them: one end or the other is true. The short ones that
//! have names are told by their shape, and the rest link by link, each cause before its result.

use ninefold::{Candidate, CellSet, ChainNode, House, Step, StrongLink, Technique, Within};

use super::phrases::{confined, each_of, one_of};
use crate::explain::evidence::{cells_of, digits_in, shared_houses};
use crate::explain::outline::Outline;
use crate::prose::{all_of, any_of, by_count, spelled};

pub fn argument(step: &Step, links: &[StrongLink], is_ring: bool) -> Outline {
    let mut sentences = match (step.technique, links) {
        (Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish, [a, b]) => {
            turbot(a, b)
        }
        (Technique::EmptyRectangle, [pair, cross]) => return empty_rectangle(step, pair, cross),
        (Technique::WWing, [first, pair, last]) => w_wing(step, first, pair, last),
        (Technique::AlsXz, [a, b]) => two_sets(step, a, b, is_ring),
        _ => link_by_link(step, links, is_ring),
    };
    if is_ring {
        sentences.append(ring_results(step, links));
    } else {
        sentences.append(either(links[0].from, links[links.len() - 1].to, &step.eliminations));
    }
    sentences
}

fn house(link: &StrongLink) -> House {
    match link.within {
        Within::House(house) => house,
        _ => shared_houses(link.from.cells | link.to.cells)[0],
    }
}

fn only_places(link: &StrongLink) -> String {
    confined(link.from.digit, house(link), link.from.cells | link.to.cells) + "."
}

fn turbot(a: &StrongLink, b: &StrongLink) -> Outline {
    let (near, digit) = (a.to.cells | b.from.cells, a.from.digit);
    let shared = shared_houses(near)[0];
    Outline::new([
        only_places(a),
        only_places(b),
        format!("Cells {} are both in {shared}, so they cannot both be {digit}.", all_of(near)),
    ])
}

fn empty_rectangle(step: &Step, pair: &StrongLink, cross: &StrongLink) -> Outline {
    let (digit, block, victims) = (pair.from.digit, house(cross), cells_of(&step.eliminations));
    let arm = shared_houses(pair.to.cells | cross.from.cells)[0];
    let lines = shared_houses(cross.to.cells).into_iter();
    let other_arm = all_of(lines.filter(|line| line.kind() == house(pair).kind()));
    let (near, far) = (all_of(pair.to.cells), all_of(pair.from.cells));
    Outline::new([
        format!("Every place for {digit} in {block} lies in {arm} or {other_arm}."),
        only_places(pair),
        format!(
            "If {near} is {digit}, that fills {arm}, so the {digit} of {block} is in {}.",
            any_of(cross.to.cells)
        ),
        format!("Otherwise {far} is {digit}."),
        format!(
            "Either way, {} {} that {digit}.",
            all_of(victims),
            by_count(victims.len(), "sees", "see")
        ),
    ])
}

fn w_wing(step: &Step, first: &StrongLink, pair: &StrongLink, last: &StrongLink) -> Outline {
    let (cells, digit) = (first.from.cells | last.to.cells, pair.from.digit);
    let [a, b, near_a, near_b] =
        [first.from, last.to, pair.from, pair.to].map(|it| all_of(it.cells));
    Outline::new([
        format!("Cells {} each hold only {}.", all_of(cells), all_of(digits_in(step, cells))),
        only_places(pair),
        format!(
            "As {near_a} sees {a} and {near_b} sees {b}, the two cells cannot both be {digit}."
        ),
    ])
}

fn describe_sets(step: &Step, links: &[StrongLink]) -> Outline {
    let mut sentences = Outline::default();
    for (name, link) in ('A'..).zip(links) {
        let Within::Cells(cells) = link.within else { continue };
        let digits = all_of(digits_in(step, cells));
        sentences
            .push(format!("Set {name} is {}, with only the candidates {digits}.", all_of(cells)));
    }
    sentences.push(
        "Each set has one digit more than it has cells, so it can do without only one.".into(),
    );
    sentences
}

fn two_sets(step: &Step, a: &StrongLink, b: &StrongLink, is_ring: bool) -> Outline {
    let mut sentences = describe_sets(step, &[*a, *b]);
    let (x, z) = (a.to.digit, a.from.digit);
    sentences.push(format!("Every {x} of A sees every {x} of B, so one of the sets has no {x}."));
    sentences.push(match is_ring {
        true => format!(
            "The same goes for {z}, so one set lacks just the {x}, and the other just the {z}."
        ),
        false => format!("That set holds all its other digits, and {z} is one of them."),
    });
    sentences
}

/// "r1c2 is 5", or "r1c2 or r1c3 is 5".
fn holds(node: ChainNode) -> String {
    format!("{} is {}", any_of(node.cells), node.digit)
}

fn fails(node: ChainNode) -> String {
    let are = by_count(node.cells.len(), "is", "are");
    format!("{} {are} not {}", all_of(node.cells), node.digit)
}

fn link_by_link(step: &Step, links: &[StrongLink], is_ring: bool) -> Outline {
    let (first, last) = (links[0].from, links[links.len() - 1].to);
    let mut sentences = match step.technique {
        Technique::AlsXyWing => describe_sets(step, links),
        _ => Outline::default(),
    };
    let count = spelled(links.len());
    sentences.push(match is_ring {
        true => format!("A chain of {count} strong links closes into a ring."),
        false if first == last => format!(
            "A chain of {count} strong links starts and ends at the {} in {}.",
            first.digit,
            any_of(first.cells)
        ),
        false => {
            format!(
                "If {}, a chain of {count} strong links shows that {}.",
                fails(first),
                holds(last)
            )
        }
    });
    let line = |(index, link): (usize, &StrongLink)| match index {
        0 => format!("If {}, {}.", fails(link.from), follows(step, link)),
        _ => format!("Then {}, so {}.", fails(link.from), follows(step, link)),
    };
    let closing = is_ring.then(|| format!("Then {}, which is where the ring began.", fails(first)));
    sentences.nest(Outline::new(links.iter().enumerate().map(line).chain(closing)));
    if is_ring {
        sentences.push("Either all of that holds or all of it is reversed, so where two links meet, one side is true.".into());
    }
    sentences
}

/// What a link's first statement being false leads to, and by what rule.
fn follows(step: &Step, &StrongLink { to, within, from, .. }: &StrongLink) -> String {
    let (digit, places) = (to.digit, any_of(to.cells));
    match within {
        Within::House(house) => {
            let place = by_count(to.cells.len(), "place", "places");
            format!("the {digit} of {house} is in {places}, its only other {place}")
        }
        Within::Cells(cells) if cells.len() > 1 => {
            let rest = all_of(digits_in(step, cells) - from.digit.into());
            format!("{} are left with just {rest}, and {}", all_of(cells), holds(to))
        }
        _ => format!("it is {digit}, its only other candidate"),
    }
}

fn rules_out(node: ChainNode, victim: &Candidate) -> bool {
    match node.digit == victim.digit {
        true => node.cells.is_subset(victim.cell.peers()),
        false => node.cells == victim.cell.into(),
    }
}

/// Why some candidates go, given that one of two statements is true.
fn either(a: ChainNode, b: ChainNode, victims: &[Candidate]) -> Outline {
    if a == b {
        let (digit, cells) = (a.digit, any_of(a.cells));
        return Outline::new([format!(
            "Keeping the {digit} out of {cells} only forces it back, so it belongs there."
        )]);
    }
    if a.digit == b.digit {
        return Outline::new([one_of(a.cells | b.cells, a.digit)]);
    }
    if a.cells == b.cells && a.cells.len() == 1 {
        let digits = any_of([a.digit.min(b.digit), a.digit.max(b.digit)]);
        return Outline::new([format!(
            "Cell {} is {digits}, so it can be nothing else.",
            all_of(a.cells)
        )]);
    }
    let why = |victim: &Candidate| {
        let (own, seen) = if victim.digit == a.digit { (b, a) } else { (a, b) };
        let (cell, digit, seen) = (victim.cell, victim.digit, any_of(seen.cells));
        format!(
            "Either {cell} is {} or it sees the {digit} in {seen}, so it is not {digit}.",
            own.digit
        )
    };
    Outline::new(victims.iter().map(why))
}

/// In a ring each joint can remove candidates, and so can the digits that a set is sure to hold.
fn ring_results(step: &Step, links: &[StrongLink]) -> Outline {
    let (mut sentences, mut left) = (Outline::default(), step.eliminations.clone());
    for (link, next) in links.iter().zip(links.iter().cycle().skip(1)) {
        let is_victim = |it: &mut Candidate| rules_out(link.to, it) && rules_out(next.from, it);
        let victims: Vec<_> = left.extract_if(.., is_victim).collect();
        if !victims.is_empty() {
            sentences.append(either(link.to, next.from, &victims));
        }
    }
    for (name, link) in ('A'..).zip(links) {
        let Within::Cells(cells) = link.within else { continue };
        let set = match step.technique {
            Technique::AlsXz => format!("Set {name}"),
            _ => format!("The set of {}", all_of(cells)),
        };
        for digit in digits_in(step, cells) - link.from.digit.into() - link.to.digit.into() {
            let places: CellSet =
                cells.iter().filter(|&it| step.marks[it].contains(digit)).collect();
            let is_victim =
                |it: &mut Candidate| it.digit == digit && places.is_subset(it.cell.peers());
            if left.extract_if(.., is_victim).count() > 0 {
                let them = if places.len() == 1 { "it" } else { each_of(places.len()) };
                sentences.push(format!(
                    "{set} keeps its {digit} in {}, so no cell that sees {them} can be {digit}.",
                    any_of(places)
                ));
            }
        }
    }
    sentences
}
