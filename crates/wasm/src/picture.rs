//! What the page draws to show why a step is right.

use std::collections::{BTreeMap, BTreeSet};

use ninefold::{Candidate, CellSet, Link, Reason, Step};
use ninefold_formats::Focus;
use serde_json::{Value, json};

use crate::indexes;

pub fn of(step: &Step, focus: &Focus) -> Value {
    let branches = match &step.reason {
        Reason::Chain { branches, .. } => &branches[..],
        _ => &[],
    };
    // The arrows of a chain already lead the eye to its cells.
    let cells = if branches.is_empty() { focus.cells } else { CellSet::EMPTY };
    json!({
        "area": indexes(area(focus)),
        "cells": indexes(cells),
        "candidates": roles(step, focus, branches),
        "links": arrows(branches),
    })
}

/// The cells of the houses in focus.
pub fn area(focus: &Focus) -> CellSet {
    focus.houses.iter().flat_map(|house| house.cells()).collect()
}

pub fn candidate(Candidate { cell, digit }: Candidate) -> Value {
    json!({ "cell": cell.index(), "digit": digit.get() })
}

/// One role for each candidate. What the step does to it counts above the part that it plays.
fn roles(step: &Step, focus: &Focus, branches: &[Vec<Link>]) -> Value {
    let claim = |link: &Link| (link.candidate, if link.holds { "true" } else { "false" });
    let mut roles = BTreeMap::new();
    roles.extend(focus.candidates.iter().map(|&it| (it, "pattern")));
    roles.extend(branches.iter().flatten().rev().map(claim));
    roles.extend(step.eliminations.iter().map(|&it| (it, "removed")));
    roles.extend(step.placement.map(|it| (it, "placed")));
    let with_role = |(it, role): (Candidate, &str)| {
        let mut object = candidate(it);
        object["role"] = role.into();
        object
    };
    roles.into_iter().map(with_role).collect()
}

/// An arrow to each link from those that it follows from. Branches share some, which count once.
fn arrows(branches: &[Vec<Link>]) -> Value {
    let mut arrows = BTreeSet::new();
    for branch in branches {
        for link in branch {
            let sources = link.from.iter().map(|&index| branch[index].candidate);
            arrows.extend(sources.map(|from| (from, link.candidate, link.holds)));
        }
    }
    let arrow = |(from, to, strong)| json!({ "from": candidate(from), "to": candidate(to), "strong": strong });
    arrows.into_iter().filter(|(from, to, _)| from != to).map(arrow).collect()
}
