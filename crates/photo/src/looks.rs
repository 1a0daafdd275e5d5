//! The colours and the weight of what is in a cell, measured on the picture's own pixels.

use crate::geometry::{Point, Quad, mean, quantile};
use crate::picture::{Picture, lightness};
use crate::regions::{Regions, height};

/// The part of a cell's side that is measured. The lines lie outside it.
const SPAN: f32 = 0.7;

/// The most samples along that part. It is enough for every pixel of a phone's screen.
const MOST_SAMPLES: f32 = 104.0;

pub type Colour = [f32; 3];

/// How a cell is painted.
pub struct Look {
    pub ground: Colour,
    /// The colour at the core of the strokes.
    pub ink: Colour,
    /// The strokes' width, in cells.
    pub weight: f32,
    /// The height of the tallest connected stroke, in cells.
    pub height: f32,
    /// How much the ground varies, in greys: about zero on a screen.
    pub grain: f32,
}

impl Look {
    /// Measures the middle of a cell, which is given in the picture's pixels.
    pub fn new(picture: &Picture, cell: &Quad) -> Self {
        // The samples are whole pixels apart. Other steps would skip a column here and there, and
        // with it a third of a small digit's stem.
        let (across, down) =
            (cell.at(1.0, 0.5) - cell.at(0.0, 0.5), cell.at(0.5, 1.0) - cell.at(0.5, 0.0));
        let span = SPAN * across.length().min(down.length());
        let step = (span / MOST_SAMPLES).ceil().max(1.0);
        let side = ((span / step) as usize).max(2);
        let [across, down] = [across, down].map(|axis| axis * (step / axis.length()));
        let Point { x, y } = cell.at(0.5, 0.5);
        let middle = Point { x: x.floor() + 0.5, y: y.floor() + 0.5 };
        let steps = |index: usize| index as f32 - (side / 2) as f32;
        let points =
            (0..side * side).map(|i| middle + across * steps(i % side) + down * steps(i / side));
        let pixels: Vec<Colour> =
            points.map(|at| picture.colour(at.x as usize, at.y as usize).map(f32::from)).collect();

        let ground = [0, 1, 2].map(|channel| quantile(pixels.iter().map(|p| p[channel]), 0.5));
        // By lightness, which JPEG keeps sharper than colour.
        let inked: Vec<f32> =
            pixels.iter().map(|&pixel| (lightness(pixel) - lightness(ground)).abs()).collect();
        let full = quantile(inked.iter().copied(), 0.98);
        let core = || pixels.iter().zip(&inked).filter(|&(_, &ink)| ink >= 0.95 * full);
        let ink = [0, 1, 2].map(|channel| mean(core().map(|(pixel, _)| pixel[channel])));

        let tallest = Regions::above(0.3 * full, 1.0, &inked, side).iter().map(height).max();
        let in_cells = step / cell.area().abs().sqrt().max(1.0);
        Self {
            ground,
            ink,
            weight: stroke_width(&inked, side) * in_cells,
            height: tallest.unwrap_or(0) as f32 * in_cells,
            grain: quantile(inked, 0.5),
        }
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

/// The width of the strokes in a square of ink, in samples: their area over half their outline.
fn stroke_width(inked: &[f32], side: usize) -> f32 {
    // With a bare border, a stroke that the square cuts off still has an outline there.
    let mut framed = vec![0.0; (side + 2) * (side + 2)];
    for (row, framed) in inked.chunks(side).zip(framed.chunks_mut(side + 2).skip(1)) {
        framed[1..=side].copy_from_slice(row);
    }
    let blocks = framed.windows(2).zip(framed[side + 2..].windows(2));
    let slope = |(upper, lower): (&[f32], &[f32])| {
        (((upper[0] - lower[1]).powi(2) + (upper[1] - lower[0]).powi(2)) / 2.0).sqrt()
    };
    2.0 * inked.iter().sum::<f32>() / blocks.map(slope).sum::<f32>().max(f32::MIN_POSITIVE)
}

/// Whether this is a screenshot or a clean scan. No lamp lights a page so evenly.
pub fn is_flat(looks: &[Look; 81]) -> bool {
    let twins = |a: &Look| looks.iter().filter(|b| distance(a.ground, b.ground) < 1.8).count();
    let grain = quantile(looks.iter().map(|look| look.grain), 0.5);
    grain <= 0.6 || grain <= 2.0 && looks.iter().any(|look| twins(look) >= 33)
}

pub fn distance(a: Colour, b: Colour) -> f32 {
    (0..3).map(|channel| (a[channel] - b[channel]).powi(2)).sum::<f32>().sqrt()
}

/// A colour without its lightness.
pub fn tint(colour: Colour) -> Colour {
    colour.map(|channel| channel - lightness(colour))
}
