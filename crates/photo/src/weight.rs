//! Which digits are bold.
//!
//! A digit's shape sways the measure of its strokes nearly as much as boldness does, so a 7 is
//! compared only with other 7s. That is enough, as a puzzle's givens have at least eight of the nine
//! digits: of each digit the boldest is a given, or in a few apps the thinnest is.
//!
//! Weights here are logarithms, so a difference of 0.3 is a stroke about a third wider.

use ninefold::{Cell, CellSet, Grid};

use crate::geometry::{mean, quantile};
use crate::looks::Look;

/// The least difference that may be another weight of type. Bold is 0.25 to 0.45 from plain.
const LEAST_STEP: f32 = 0.14;

/// How many times the differences within one weight a step must be.
const OVER_NOISE: f32 = 4.0;

/// Fewer digits than [`FEW`] may differ by less than this by accident.
const SURE_STEP: f32 = 0.24;
const FEW: usize = 4;

/// About how far a digit's shape takes it from the others of its weight.
const SHAPE: f32 = 0.1;

/// The digits of a picture that has two weights of type.
#[derive(Clone, Copy)]
pub struct Weights {
    pub bold: CellSet,
    /// Those, bold or not, that are near the line between the two.
    pub unclear: CellSet,
}

/// Parts all the `digits` by weight, if the `typeset` ones have two.
pub fn part(digits: &Grid, typeset: CellSet, looks: &[Look; 81]) -> Option<Weights> {
    let weights = looks.each_ref().map(|look| look.weight.max(0.001).ln());
    let from_boldest = apart(digits, typeset, &weights)
        .map(|(thinner, unclear)| Weights { bold: digits.filled() - thinner, unclear });
    let from_thinnest = apart(digits, typeset, &weights.map(|weight| -weight))
        .map(|(bold, unclear)| Weights { bold, unclear });
    let usual = |cells: CellSet| mean(cells.iter().map(|cell| weights[cell.index()]));
    let gap = |it: &Weights| usual(typeset & it.bold) - usual(typeset - it.bold);
    [from_thinnest, from_boldest].into_iter().flatten().max_by(|a, b| gap(a).total_cmp(&gap(b)))
}

/// The digits whose value is a step below the highest of their own digit, and those that may be.
fn apart(digits: &Grid, typeset: CellSet, values: &[f32; 81]) -> Option<(CellSet, CellSet)> {
    let highest = |cell: Cell| {
        let twins = typeset.iter().filter(|&twin| digits.get(twin) == digits.get(cell));
        twins.map(|twin| values[twin.index()]).fold(f32::MIN, f32::max)
    };
    // One digit may have no given, or one that is measured badly, so the other digits set bounds.
    let usual = quantile(typeset.iter().map(highest), 0.5);
    let top = |cell: Cell| highest(cell).max(usual - SHAPE).min(usual + SHAPE);
    let fall = |cell: Cell| top(cell) - values[cell.index()];
    let beyond = |limit: f32| digits.filled().iter().filter(|&cell| fall(cell) > limit).collect();

    let far: CellSet = beyond(LEAST_STEP);
    let [step, noise] = [typeset & far, typeset - far]
        .map(|cells| mean(cells.iter().map(|cell| fall(cell).max(0.0))));
    if step <= OVER_NOISE * noise {
        return None;
    }
    // Some digits gain less from boldness than others, so a large step does not move the line.
    let line = f32::min(0.55 * step, 0.19);
    let lower: CellSet = beyond(line);
    let may_be_chance = lower.len() < FEW && step < SURE_STEP;
    let surely = if may_be_chance { CellSet::EMPTY } else { beyond(1.2 * line) };
    Some((lower, beyond(0.8 * line) - surely))
}
