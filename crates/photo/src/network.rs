//! The small convolutional network that says what a cell looks like. `train/` makes its weights.
//!
//! They were trained on open fonts, on photos from Baptiste Wicht's Sudoku Dataset (CC BY 4.0), and
//! on photos from sudoku-scanner (copyright 2024 Alex Kubiesa, MIT). `train/README.md` has the links.
//!
//! The file of weights is a series of layers, each of them:
//!
//! | Bytes | Meaning |
//! |---|---|
//! | 6 | inputs, outputs, the kernel's side, stride, padding, and the side of the pooling after it |
//! | 4 × outputs | the scale of each output's weights, as little-endian floats |
//! | 4 × outputs | the biases, likewise |
//! | side² × inputs × outputs | the weights as signed bytes, by row, column, input and output |

use crate::chances::Chances;
use crate::geometry::mean;

/// The side of the patch that the network takes, in pixels.
pub const SIDE: usize = 32;

/// The outputs that are summed together, in vector registers. Each layer has a multiple of it.
const LANES: usize = 16;

static WEIGHTS: &[u8] = include_bytes!("weights.bin");

pub struct Network(Vec<Layer>);

impl Network {
    pub fn new() -> Self {
        let mut bytes = WEIGHTS;
        Self(std::iter::from_fn(|| Layer::take(&mut bytes)).collect())
    }

    fn scores(&self, patch: &[f32; SIDE * SIDE]) -> Vec<f32> {
        let (mut values, mut side) = (patch.to_vec(), SIDE);
        for (index, layer) in self.0.iter().enumerate() {
            // Starting the pooling from zero rectifies each layer but the last.
            let least = if index + 1 < self.0.len() { 0.0 } else { f32::MIN };
            (values, side) = layer.apply(&values, side, least);
        }
        values
    }

    /// What a cell looks like, on the mean of some views of it.
    pub fn look(&self, views: &[[f32; SIDE * SIDE]]) -> Chances {
        let views: Vec<Vec<f32>> = views.iter().map(|view| self.scores(view)).collect();
        let scores: [f32; 20] = std::array::from_fn(|class| mean(views.iter().map(|v| v[class])));
        let top = scores.iter().copied().fold(f32::MIN, f32::max);
        let total: f32 = scores.iter().map(|score| (score - top).exp()).sum();
        let chance = |class: usize| (scores[class] - top).exp() / total;
        Chances {
            blank: chance(0),
            printed: std::array::from_fn(|digit| chance(1 + digit)),
            written: std::array::from_fn(|digit| chance(10 + digit)),
            stray: chance(19),
        }
    }
}

/// A convolution and the pooling after it. A dense layer is one whose kernel covers its input.
struct Layer {
    inputs: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    pooling: usize,
    biases: Vec<f32>,
    /// For each group of outputs, by row, column and input.
    weights: Vec<Vec<[f32; LANES]>>,
}

impl Layer {
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let header: [u8; 6] = bytes.split_off(..6)?.try_into().ok()?;
        let [inputs, outputs, kernel, stride, padding, pooling] = header.map(usize::from);
        let mut floats = || -> Option<Vec<f32>> {
            let floats = bytes.split_off(..4 * outputs)?.as_chunks().0;
            Some(floats.iter().copied().map(f32::from_le_bytes).collect())
        };
        let (scales, biases) = (floats()?, floats()?);
        let taps = bytes.split_off(..kernel * kernel * inputs * outputs)?.chunks(outputs);
        let weight = |tap: &[u8], output: usize| f32::from(tap[output] as i8) * scales[output];
        let group = |first: usize| {
            taps.clone().map(|tap| std::array::from_fn(|lane| weight(tap, first + lane))).collect()
        };
        let weights = (0..outputs).step_by(LANES).map(group).collect();
        Some(Self { inputs, kernel, stride, padding, pooling, biases, weights })
    }

    /// Takes and gives a square of values, by row, column and channel, with its side.
    fn apply(&self, values: &[f32], side: usize, least: f32) -> (Vec<f32>, usize) {
        let places = (side + 2 * self.padding - self.kernel) / self.stride + 1;
        let (pooled, outputs) = (places / self.pooling, self.biases.len());
        let mut result = vec![least; pooled * pooled * outputs];
        let mut taps = vec![(0, 0.0); self.kernel * self.kernel * self.inputs];
        for (y, x) in (0..places).flat_map(|y| (0..places).map(move |x| (y, x))) {
            let count = self.gather(values, side, (y, x), &mut taps);
            let place = y / self.pooling * pooled + x / self.pooling;
            let results = result[place * outputs..][..outputs].as_chunks_mut::<LANES>().0;
            let groups = self.weights.iter().zip(self.biases.as_chunks::<LANES>().0);
            for (results, (weights, &(mut sums))) in results.iter_mut().zip(groups) {
                for &(tap, value) in &taps[..count] {
                    let weights = &weights[tap as usize];
                    sums = std::array::from_fn(|lane| sums[lane] + value * weights[lane]);
                }
                *results = std::array::from_fn(|lane| results[lane].max(sums[lane]));
            }
        }
        (result, pooled)
    }

    /// Lists the inputs under the kernel at a place, but for the zeros, which are about half.
    fn gather(
        &self,
        values: &[f32],
        side: usize,
        (y, x): (usize, usize),
        taps: &mut [(u32, f32)],
    ) -> usize {
        let within = |place: usize, step: usize| {
            (place * self.stride + step).checked_sub(self.padding).filter(|&at| at < side)
        };
        let mut count = 0;
        for down in 0..self.kernel {
            for across in 0..self.kernel {
                let (Some(y), Some(x)) = (within(y, down), within(x, across)) else { continue };
                let first = ((down * self.kernel + across) * self.inputs) as u32;
                let inputs = &values[(y * side + x) * self.inputs..][..self.inputs];
                for (tap, &value) in (first..).zip(inputs) {
                    taps[count] = (tap, value);
                    count += usize::from(value != 0.0);
                }
            }
        }
        count
    }
}
