//! The report as a JSON object.

use ninefold::{Clash, Diagnosis, Digit, Fix, Grid, Slip};
use serde_json::{Value, json};

use super::CheckReport;
use crate::json::strings;

impl CheckReport {
    /// The report as a JSON object: `status`, then the fields of that kind of
    /// [`Diagnosis`], then `slips`, `mistakes` and `claimed_solution` where they apply.
    pub fn to_json(&self) -> Value {
        let status = self.status();
        let fixes: Value = self.diagnosis.fixes().iter().map(fix).collect();
        let mut object = match &self.diagnosis {
            Diagnosis::Unique { clues, redundant, .. } => json!({
                "status": status,
                "clues": clues,
                "minimal": redundant.is_none(),
                "redundant": redundant.map(|cell| cell.to_string()),
            }),
            Diagnosis::Multiple { solutions, limit_reached, undecided, .. } => json!({
                "status": status,
                "solutions": solutions,
                "limit_reached": limit_reached,
                "undecided": strings(*undecided),
                "fixes": fixes,
            }),
            Diagnosis::Unsolvable { suspects, incompatible, .. } => json!({
                "status": status,
                "suspects": strings(*suspects),
                "fixes": fixes,
                "incompatible": strings(*incompatible),
            }),
            Diagnosis::Conflict { clashes, suspects, .. } => json!({
                "status": status,
                "clashes": clashes.iter().map(clash).collect::<Value>(),
                "suspects": strings(*suspects),
                "fixes": fixes,
            }),
        };
        if !matches!(self.diagnosis, Diagnosis::Unique { .. }) {
            object["slips"] = self.slips.iter().map(slip).collect();
        }
        if let Some(mistakes) = self.mistakes {
            object["mistakes"] = crate::json::mistakes(mistakes);
            object["partial_marks"] = mistakes.partial_marks.into();
        }
        if let Some(claim) = self.claim {
            object["claimed_solution"] =
                json!({ "status": claim.name(), "cells": strings(claim.cells()) });
        }
        object
    }
}

fn fix(fix: &Fix) -> Value {
    json!({ "cell": fix.cell.to_string(), "digit": fix.digit.map(Digit::get) })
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

fn clash(clash: &Clash) -> Value {
    json!({ "house": clash.house.to_string(), "digit": clash.digit.get(), "cells": strings(clash.cells) })
}
