//! The colours and the weight of what is in a cell, measured on the picture's own pixels.

use crate::geometry::{Quad, mean, quantile};
use crate::picture::{Picture, lightness};

pub type Colour = [f32; 3];

/// How a cell is painted.
pub struct Look {
    pub ground: Colour,
    /// The colour at the core of the strokes.
    pub ink: Colour,
    /// The strokes' width, in cells.
    pub weight: f32,
    /// How much the ground varies, in greys: about zero on a screen.
    pub grain: f32,
}

impl Look {
    /// Measures the middle of a cell, which is given in the picture's pixels.
    pub fn new(picture: &Picture, cell: &Quad) -> Self {
        const SPAN: f32 = 0.7;
        let side = ((cell.area().abs().sqrt() * SPAN) as usize).clamp(8, 64);
        let part = |step: usize| 0.5 + SPAN * ((step as f32 + 0.5) / side as f32 - 0.5);
        let points = (0..side * side).map(|i| cell.at(part(i % side), part(i / side)));
        let pixels: Vec<Colour> =
            points.map(|at| picture.colour(at.x as usize, at.y as usize).map(f32::from)).collect();

        let ground = [0, 1, 2].map(|channel| quantile(pixels.iter().map(|p| p[channel]), 0.5));
        // By lightness, which JPEG keeps sharper than colour.
        let inked: Vec<f32> =
            pixels.iter().map(|&pixel| (lightness(pixel) - lightness(ground)).abs()).collect();
        let full = quantile(inked.iter().copied(), 0.98);
        let core = || pixels.iter().zip(&inked).filter(|&(_, &ink)| ink >= 0.95 * full);
        let ink = [0, 1, 2].map(|channel| mean(core().map(|(pixel, _)| pixel[channel])));

        // A stroke's width is its area over half its outline.
        let (mut area, mut outline) = (0.0, f32::MIN_POSITIVE);
        for i in (0..side * (side - 1)).filter(|i| i % side + 1 < side) {
            let [a, b, c, d] = [i, i + 1, i + side, i + side + 1].map(|i| inked[i]);
            area += a;
            outline += ((a - d).powi(2) / 2.0 + (b - c).powi(2) / 2.0).sqrt();
        }
        let weight = 2.0 * area / outline * SPAN / side as f32;
        Self { ground, ink, weight, grain: quantile(inked, 0.5) }
    }

    pub fn is_dark(&self) -> bool {
        lightness(self.ink) < lightness(self.ground)
    }

    /// How much the ink stands out, from 0 to 1. A shadow does not change it.
    pub fn contrast(&self) -> f32 {
        let (ink, ground) = (lightness(self.ink), lightness(self.ground));
        (ink - ground).abs() / ink.max(ground).max(1.0)
    }
}

pub fn distance(a: Colour, b: Colour) -> f32 {
    (0..3).map(|channel| (a[channel] - b[channel]).powi(2)).sum::<f32>().sqrt()
}

/// A colour without its lightness.
pub fn tint(colour: Colour) -> Colour {
    colour.map(|channel| channel - lightness(colour))
}
