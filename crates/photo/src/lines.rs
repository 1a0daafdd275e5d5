//! Whether a cell's side is drawn, and exactly where.
//!
//! A line of either shade, the gap between two tiles and the border of a highlight are all edges
//! that keep their sign along the whole side. Digits, text and noise are not.

use crate::geometry::{Point, quantile};
use crate::pyramid::Pyramid;

/// Samples across a side, for each cell's width.
const STEPS: usize = 24;

/// The index of the offset 0 in a profile.
const MIDDLE: usize = STEPS / 2;

/// The parts of a side's length, each of which must show the edge.
const PARTS: usize = 5;

/// The strength of the faintest edge that counts, in greys, in a picture without noise.
const FAINTEST: f32 = 0.6;

/// The edges that run beside a supposed side of a cell, from half a cell before it to half after.
pub struct Profile {
    edges: [f32; STEPS + 1],
    /// The strength that noise and clutter reach there.
    floor: f32,
}

impl Profile {
    /// Looks along the side from `start` to `end`. The step `across` is one cell long.
    pub fn new(pyramid: &Pyramid, start: Point, end: Point, across: Point) -> Self {
        let level = pyramid.level(across.length(), 16.0);
        // The side's ends are left out, as other lines cross there.
        let slopes: [[f32; STEPS + 1]; PARTS] = std::array::from_fn(|part| {
            let [a, b] = [0.14, 0.22].map(|at| start.towards(end, at + 0.16 * part as f32));
            let greys: [f32; STEPS + 3] = std::array::from_fn(|step| {
                let step = across * offset(step as f32 - 1.0);
                (level.at(a + step) + level.at(b + step)) / 2.0
            });
            std::array::from_fn(|step| greys[step + 2] - greys[step])
        });
        // An edge is as strong as its weakest part.
        let edges = std::array::from_fn(|step| {
            let least =
                |sign: f32| slopes.iter().fold(f32::MAX, |a, part| a.min(sign * part[step]));
            least(1.0).max(least(-1.0)).max(0.0)
        });
        let noise = quantile(slopes.as_flattened().iter().map(|slope| slope.abs()), 0.3);
        Self { edges, floor: FAINTEST + 1.5 * noise }
    }

    /// The strongest edge at the side itself, in greys.
    pub fn strength(&self) -> f32 {
        self.edges[MIDDLE - 3..=MIDDLE + 3].iter().fold(0.0, |most, &edge| edge.max(most))
    }

    /// How sure it is that the side is drawn, from 0 to 1.
    pub fn presence(&self) -> f32 {
        self.strength().powi(2) / (self.strength().powi(2) + self.floor.powi(2))
    }

    /// How far the line is from where it was supposed, in cells, and how sure that is.
    pub fn shift(&self) -> (f32, f32) {
        // The centre of the edges, which for a line's two edges is its middle. Near ones count
        // more, and strong ones little more, or a black digit would outweigh a pale line.
        let (mut moment, mut mass, mut peak) = (0.0, f32::MIN_POSITIVE, 0.0_f32);
        for step in MIDDLE - 7..=MIDDLE + 7 {
            let (at, edge) = (offset(step as f32), self.edges[step] / self.floor);
            let weight = (edge * edge).ln_1p() * (1.0 - (3.0 * at).powi(2)).powi(2);
            (moment, mass, peak) = (moment + weight * at, mass + weight, peak.max(weight));
        }
        (moment / mass, 1.0 - (-peak).exp())
    }
}

fn offset(step: f32) -> f32 {
    (step - MIDDLE as f32) / STEPS as f32
}

/// Moves each node of a line across it, onto the line in the picture. The step `across` each node
/// is one cell long.
pub fn snap(pyramid: &Pyramid, line: &mut [Point], across: &[Point]) {
    let side = |i: usize| Profile::new(pyramid, line[i], line[i + 1], across[i]).shift();
    let shifts: Vec<(f32, f32)> = (0..line.len() - 1).map(side).collect();
    for (index, node) in line.iter_mut().enumerate() {
        *node = *node + across[index] * smoothed(&shifts, index as f32 - 0.5);
    }
}

/// The shift at a place in a series of them, from a straight line through the near and sure ones.
/// So a side that is faint or hidden follows its neighbours, and a line's ends follow its slope.
pub fn smoothed(shifts: &[(f32, f32)], place: f32) -> f32 {
    // Least squares. The starting values hold the shift and its slope to zero without evidence.
    let (mut mass, mut first, mut second) = (0.1, 0.0, 0.4);
    let (mut sum, mut moment) = (0.0, 0.0);
    for (index, (shift, sureness)) in shifts.iter().enumerate() {
        let x = index as f32 - place;
        let weight = sureness * sureness / (1.0 + x.powi(4) / 6.0);
        (mass, first, second) = (mass + weight, first + weight * x, second + weight * x * x);
        (sum, moment) = (sum + weight * shift, moment + weight * shift * x);
    }
    (sum * second - moment * first) / (mass * second - first * first)
}
