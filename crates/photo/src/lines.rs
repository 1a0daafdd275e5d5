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

/// The strength of the faintest edge that counts, in greys, in a picture without noise.
const FAINTEST: f32 = 0.7;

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
        let thirds: [[f32; STEPS + 3]; 3] = std::array::from_fn(|third| {
            let mut greys = [0.0; STEPS + 3];
            for sample in 3 * third..3 * third + 3 {
                let on_side = start.towards(end, 0.14 + 0.09 * sample as f32);
                for (step, grey) in greys.iter_mut().enumerate() {
                    *grey += level.at(on_side + across * offset(step as f32 - 1.0)) / 3.0;
                }
            }
            greys
        });
        let slopes = |step: usize| thirds.each_ref().map(|greys| greys[step + 2] - greys[step]);
        let edges = std::array::from_fn(|step| {
            let [a, b, c] = slopes(step);
            let spread = a.max(b).max(c) - a.min(b).min(c);
            (((a + b + c) / 3.0).abs() - spread / 2.0).max(0.0)
        });
        let clutter = (0..=STEPS).map(|step| slopes(step).map(f32::abs).iter().sum::<f32>() / 3.0);
        Self { edges, floor: FAINTEST + 2.0 * quantile(clutter, 0.25) }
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
        // The centre of the edges, which for a line's two edges is its middle. Near ones count more.
        let (mut moment, mut mass, mut peak) = (0.0, f32::MIN_POSITIVE, 0.0_f32);
        for step in MIDDLE - 7..=MIDDLE + 7 {
            let at = offset(step as f32);
            let weight = self.edges[step].powi(2) * (1.0 - (3.0 * at).powi(2)).powi(2);
            (moment, mass, peak) = (moment + weight * at, mass + weight, peak.max(weight));
        }
        (moment / mass, peak / (peak + self.floor.powi(2)))
    }
}

fn offset(step: f32) -> f32 {
    (step - MIDDLE as f32) / STEPS as f32
}

/// Moves each node of a line across it, onto the line in the picture. The step `across` each node
/// is one cell long. A side that is faint or hidden follows its neighbours.
pub fn snap(pyramid: &Pyramid, line: &mut [Point], across: &[Point]) {
    let side = |i: usize| Profile::new(pyramid, line[i], line[i + 1], across[i]).shift();
    let shifts: Vec<(f32, f32)> = (0..line.len() - 1).map(side).collect();
    for (index, node) in line.iter_mut().enumerate() {
        let (mut moment, mut mass) = (0.0, 0.15);
        for (side, (shift, sureness)) in shifts.iter().enumerate() {
            let distance = side as f32 + 0.5 - index as f32;
            let weight = sureness * sureness / (1.0 + distance.powi(4) / 2.0);
            (moment, mass) = (moment + weight * shift, mass + weight);
        }
        *node = *node + across[index] * (moment / mass);
    }
}
