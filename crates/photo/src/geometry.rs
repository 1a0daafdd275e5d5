//! Points, and the smooth surface that a page's grid lies on.

use std::ops::{Add, Mul, Sub};

/// A place or a step in a picture. The first pixel spans 0 to 1 each way, and y runs down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area that two steps span: positive if `other` is clockwise from this one.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn towards(self, other: Self, part: f32) -> Self {
        self + (other - self) * part
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Four corners, clockwise from the top left.
#[derive(Clone, Copy, Debug)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    /// The point that is `across` and `down` the quadrilateral, each from 0 to 1.
    pub fn at(&self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        a.towards(b, across).towards(d.towards(c, across), down)
    }

    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).cross(d - b) / 2.0
    }

    pub fn contains(&self, point: Point) -> bool {
        (0..4).all(|i| (self.0[(i + 1) % 4] - self.0[i]).cross(point - self.0[i]) >= 0.0)
    }
}

const TERMS: usize = 10;

/// How hard each term is pulled to zero. A few nodes then give a flat grid, and many can bend it.
const STIFFNESS: [f32; TERMS] = [0.0, 0.0, 0.0, 6.0, 6.0, 6.0, 600.0, 600.0, 600.0, 600.0];

/// A cubic map from row and column to the picture. It follows perspective and a bent page alike.
pub struct Surface {
    middle: (f32, f32),
    coefficients: [Point; TERMS],
}

impl Surface {
    /// The least-squares fit to rows of nodes, of which there are at least two each way.
    pub fn through(nodes: &[Vec<Point>]) -> Self {
        let middle = ((nodes.len() - 1) as f32 / 2.0, (nodes[0].len() - 1) as f32 / 2.0);
        let mut matrix = [[0.0; TERMS]; TERMS];
        let mut sums = [Point::default(); TERMS];
        for (row, line) in nodes.iter().enumerate() {
            for (column, &node) in line.iter().enumerate() {
                let terms = terms(row as f32 - middle.0, column as f32 - middle.1);
                for i in 0..TERMS {
                    sums[i] = sums[i] + node * terms[i];
                    (0..TERMS).for_each(|j| matrix[i][j] += terms[i] * terms[j]);
                }
            }
        }
        (0..TERMS).for_each(|i| matrix[i][i] += STIFFNESS[i]);

        // Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
        for i in 0..TERMS {
            let pivot = matrix[i];
            for j in (0..TERMS).filter(|&j| j != i) {
                let factor = matrix[j][i] / pivot[i];
                (0..TERMS).for_each(|k| matrix[j][k] -= factor * pivot[k]);
                sums[j] = sums[j] - sums[i] * factor;
            }
        }
        Self { middle, coefficients: std::array::from_fn(|i| sums[i] * (1.0 / matrix[i][i])) }
    }

    pub fn at(&self, row: usize, column: usize) -> Point {
        let terms = terms(row as f32 - self.middle.0, column as f32 - self.middle.1);
        (0..TERMS).fold(Point::default(), |sum, i| sum + self.coefficients[i] * terms[i])
    }
}

fn terms(u: f32, v: f32) -> [f32; TERMS] {
    [1.0, u, v, u * u, u * v, v * v, u * u * u, u * u * v, u * v * v, v * v * v]
}

/// The value that `part` of the values lie below, or zero of none.
pub fn quantile(values: impl IntoIterator<Item = f32>, part: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    if values.is_empty() {
        return 0.0;
    }
    let rank = ((values.len() - 1) as f32 * part).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

/// The mean of some values, or zero of none.
pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, n), value| (sum + value, n + 1));
    sum / count.max(1) as f32
}
