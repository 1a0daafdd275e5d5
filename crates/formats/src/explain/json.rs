//! A step as a JSON object.

use ninefold::{
    Candidate, Cell, ChainForm, ChainNode, Link, LinkCause, Reason, Step, StrongLink, Within,
};
use serde_json::{Value, json};

use super::{HintDegree, StepReport, evidence::shared_houses};
use crate::json::strings;

impl StepReport<'_> {
    /// The step as a JSON object with all that it takes to draw it, or as much as `reveal` allows.
    ///
    /// | From this [`HintDegree`] on | Members |
    /// |---|---|
    /// | where | `sentences`, `houses`, `cells` |
    /// | technique | `technique`, `title`, `rating` |
    /// | step | `placements`, `eliminations`, `candidates`, `chain`, `notation`, `needs_marks`, `grid`, `marks` |
    pub fn to_json(&self, reveal: HintDegree) -> Value {
        let (step, focus) = (self.step, self.focus(reveal));
        let mut object = json!({});
        if reveal >= HintDegree::Technique {
            object["technique"] = step.technique.name().into();
            object["title"] = self.title_for(reveal).into();
            object["rating"] = f64::from(step.rating).into();
        }
        object["sentences"] = self.sentences_for(reveal).into();
        object["houses"] = strings(focus.houses);
        object["cells"] = strings(focus.cells);
        if reveal == HintDegree::Step {
            let marks = Cell::all().map(|cell| match step.grid.get(cell) {
                Some(_) => String::new(),
                None => step.marks[cell].iter().map(char::from).collect(),
            });
            object["placements"] = step.placement.iter().map(candidate).collect();
            object["eliminations"] = step.eliminations.iter().map(candidate).collect();
            object["candidates"] = focus.candidates.iter().map(candidate).collect();
            object["chain"] = chain(step);
            object["notation"] = self.notation().into();
            object["needs_marks"] = focus.needs_marks.into();
            object["grid"] = step.grid.to_string().into();
            object["marks"] = marks.collect();
        }
        object
    }
}

fn candidate(candidate: &Candidate) -> Value {
    json!({ "cell": candidate.cell.to_string(), "digit": candidate.digit.get() })
}

/// One branch, in which each strong link is a false statement and then a true one.
fn alternating(links: &[StrongLink], is_ring: bool) -> Value {
    let mut branch: Vec<Value> = Vec::new();
    let mut before: Option<ChainNode> = None;
    for link in links {
        let weak = before.replace(link.to).map(|before| before.cells | link.from.cells);
        let weak = weak.map(|cells| match cells.len() {
            1 => Within::Cells(cells),
            _ => Within::House(shared_houses(cells)[0]),
        });
        for (node, holds, within) in [(link.from, false, weak), (link.to, true, Some(link.within))]
        {
            let mut object = json!({
                "cell": node.cells.first().map(|cell| cell.to_string()),
                "digit": node.digit.get(),
                "cells": strings(node.cells),
                "holds": holds,
                "from": branch.len().checked_sub(1).as_slice(),
            });
            object["cause"] = match within {
                None => "assumed",
                Some(Within::House(house)) => {
                    object["house"] = house.to_string().into();
                    "house"
                }
                Some(Within::Cells(cells)) if cells.len() > 1 => {
                    object["set"] = strings(cells);
                    "set"
                }
                Some(_) => "cell",
            }
            .into();
            branch.push(object);
        }
    }
    json!({ "form": if is_ring { "ring" } else { "alternating" }, "branches": [branch] })
}

fn chain(step: &Step) -> Value {
    if let Reason::Alternating { links, is_ring, .. } = &step.reason {
        return alternating(links, *is_ring);
    }
    let Reason::Chain { form, branches, .. } = &step.reason else { return Value::Null };
    let form = match form {
        ChainForm::Cycle => "cycle",
        ChainForm::Reversal => "reversal",
        ChainForm::Contradiction => "contradiction",
        ChainForm::EitherWay => "either-way",
        ChainForm::Cell(_) => "cell",
        ChainForm::House(..) => "house",
        _ => "other",
    };
    let branch = |links: &Vec<Link>| links.iter().map(link).collect::<Value>();
    json!({ "form": form, "branches": branches.iter().map(branch).collect::<Value>() })
}

fn link(link: &Link) -> Value {
    let mut object = candidate(&link.candidate);
    object["holds"] = link.holds.into();
    object["from"] = link.from.clone().into();
    object["cause"] = match &link.cause {
        LinkCause::Assumed => "assumed",
        LinkCause::Cell => "cell",
        LinkCause::House(house) => {
            object["house"] = house.to_string().into();
            "house"
        }
        LinkCause::Step(inner) => {
            object["step"] = json!({ "technique": inner.technique.name(), "chain": chain(inner) });
            "step"
        }
        _ => "other",
    }
    .into();
    object
}
