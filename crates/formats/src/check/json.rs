//! The report as a JSON object.

use std::fmt::Display;

use ninefold::{Diagnosis, Digit, Grid, Slip};
use serde_json::{Value, json};

use super::{
    CheckReport,
    findings::{Change, Findings, Name, Outcome, Repeat},
};
use crate::json::strings;

impl CheckReport {
    /// The report as a JSON object: `status`, then the fields of that kind of
    /// [`Diagnosis`], then `slips`, `mistakes` and `claimed_solution` where they apply.
    pub fn to_json(&self) -> Value {
        let mut object = self.findings().to_json();
        if !matches!(self.diagnosis, Diagnosis::Unique { .. }) {
            object["slips"] = self.slips.iter().map(slip).collect();
        }
        if let Some(mistakes) = self.mistakes {
            object["mistakes"] = crate::json::mistakes(mistakes);
            object["partial_marks"] = mistakes.partial_marks.into();
        }
        if let Some(claim) = self.claim {
            object["claimed_solution"] = self::claim(claim.name(), claim.cells());
        }
        object
    }
}

impl Findings {
    pub fn to_json(&self) -> Value {
        let status = self.status();
        let names = |names: &[Name]| strings(names.iter().map(|name| &name.id));
        let fixes: Value = self.fixes.iter().map(fix).collect();
        match &self.outcome {
            Outcome::Unique { clues, redundant } => json!({
                "status": status,
                "clues": clues,
                "minimal": redundant.is_none(),
                "redundant": redundant.map(|cell| cell.to_string()),
            }),
            Outcome::Multiple { solutions, limit_reached, undecided } => json!({
                "status": status,
                "solutions": solutions,
                "limit_reached": limit_reached,
                "undecided": strings(undecided),
                "fixes": fixes,
            }),
            Outcome::Unsolvable { incompatible } => json!({
                "status": status,
                "suspects": names(&self.suspects),
                "fixes": fixes,
                "incompatible": names(incompatible),
            }),
            Outcome::Conflict { clashes } => json!({
                "status": status,
                "clashes": clashes.iter().map(clash).collect::<Value>(),
                "suspects": names(&self.suspects),
                "fixes": fixes,
            }),
        }
    }
}

pub(super) fn claim(verdict: &str, cells: impl IntoIterator<Item: Display>) -> Value {
    json!({ "status": verdict, "cells": strings(cells) })
}

fn fix(Change { clue, new, .. }: &Change) -> Value {
    let new = new.as_ref().map(|number| number.value);
    match &clue.rule {
        None => json!({ "cell": clue.id, "digit": new }),
        Some(cells) => json!({ "rule": clue.id, "cells": strings(cells), "number": new }),
    }
}

/// An original is given as changes, since a second grid in the object would be read as a puzzle.
fn slip(slip: &Slip) -> Value {
    let changes = |original: &Grid| -> Value {
        let change = |cell| json!({ "cell": format!("{cell}"), "digit": original.get(cell).map(Digit::get) });
        slip.cells.iter().map(change).collect()
    };
    json!({
        "kind": slip.kind.name(),
        "cells": strings(slip.cells),
        "likely": slip.is_likely,
        "restores": slip.restores.map(|symmetry| symmetry.name()),
        "corrections": slip.originals.iter().map(changes).collect::<Value>(),
    })
}

fn clash(clash: &Repeat) -> Value {
    json!({ "house": clash.house.id, "digit": clash.digit.value, "cells": strings(&clash.cells) })
}
