//! A step as a JSON object.

use ninefold::{Candidate, Cell, ChainForm, Link, LinkCause, Reason, Step};
use serde_json::{Value, json};

use super::{HintDegree, StepReport};
use crate::json::strings;

impl StepReport<'_> {
    /// The step as a JSON object with all that it takes to draw it, or as much as `reveal` allows.
    ///
    /// | From this [`HintDegree`] on | Members |
    /// |---|---|
    /// | where | `sentences`, `houses`, `cells` |
    /// | technique | `technique`, `title`, `rating` |
    /// | step | `placements`, `eliminations`, `candidates`, `chain`, `needs_marks`, `grid`, `marks` |
    pub fn to_json(&self, reveal: HintDegree) -> Value {
        let (step, focus) = (self.step, self.focus(reveal));
        let mut object = json!({});
        if reveal >= HintDegree::Technique {
            object["technique"] = step.technique.name().into();
            object["title"] = step.technique.title().into();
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

fn chain(step: &Step) -> Value {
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
