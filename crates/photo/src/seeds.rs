//! Proposals for a grid: every region of the picture that is about square.
//!
//! Such a region may be a cell, a tile, or a box whose thin lines have faded. One is enough, as
//! the lattice is grown from it, so this need not find them all.

use crate::geometry::{Point, Quad};
use crate::pyramid::{Level, Pyramid};
use crate::ranking::best_first;
use crate::regions::{Regions, Run, height};

/// Levels of more pixels than this are not searched.
const MOST_PIXELS: usize = 1_300_000;

/// How many levels are searched. A small one closes the gaps in a faint or noisy line.
const LEVELS: usize = 3;

/// A pixel is compared with the mean of those up to this far away.
const RADIUS: usize = 6;

/// How much darker or lighter than that mean the pixels of a line are.
const CONTRAST: f32 = 2.5;

/// The least side of a region, in its level's pixels.
const LEAST_SIDE: usize = 8;

/// The square regions between dark lines, and those between light ones, largest first.
pub fn seeds(pyramid: &Pyramid) -> Vec<Quad> {
    let mut seeds = Vec::new();
    let levels = pyramid.levels.iter().filter(|level| level.greys.len() <= MOST_PIXELS);
    for level in levels.take(LEVELS) {
        let relief = relief(level);
        for sign in [1.0, -1.0] {
            let regions = Regions::above(-CONTRAST, sign, &relief, level.width);
            let squares = regions.iter().filter_map(square);
            seeds.extend(squares.map(|quad| Quad(quad.0.map(|at| at * (1.0 / level.scale)))));
        }
    }
    best_first(seeds, Quad::area)
}

/// How much lighter each pixel is than its surroundings, which takes out shadows.
fn relief(level: &Level) -> Vec<f32> {
    let Level { width, height, .. } = *level;
    let row = |y: usize| &level.greys[y.saturating_sub(RADIUS).min(height - 1) * width..][..width];
    let side = 2 * RADIUS + 1;
    let mut relief = Vec::with_capacity(width * height);
    let mut columns = vec![0.0; width + 2 * RADIUS];
    let mut sums = vec![0.0; width];
    for y in 0..height {
        columns.fill(0.0);
        (y..y + side).for_each(|y| add(&mut columns[RADIUS..], row(y)));
        let (first, last) = (columns[RADIUS], columns[RADIUS + width - 1]);
        columns[..RADIUS].fill(first);
        columns[RADIUS + width..].fill(last);
        sums.fill(0.0);
        (0..side).for_each(|x| add(&mut sums, &columns[x..]));
        let greys = row(y + RADIUS).iter().zip(&sums);
        relief.extend(greys.map(|(grey, sum)| grey - sum / (side * side) as f32));
    }
    relief
}

fn add(sums: &mut [f32], values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}

/// The corners of a region, if its outline is near enough to a square at any tilt.
fn square(region: &[Run]) -> Option<Quad> {
    if height(region) <= LEAST_SIDE {
        return None;
    }
    // The outline is taken a pixel out, towards the middle of the lines around it.
    let (mut outline, mut area) = (Vec::new(), 0.0);
    for row in region.chunk_by(|a, b| a.y == b.y) {
        let (left, right) = (row[0].start as f32 - 1.0, row[row.len() - 1].end as f32 + 1.0);
        for y in [row[0].y as f32 - 1.0, row[0].y as f32 + 2.0] {
            outline.extend([Point { x: left, y }, Point { x: right, y }]);
        }
        area += right - left;
    }
    let farthest = |distance: &dyn Fn(Point) -> f32| {
        outline.iter().copied().max_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    };
    let c = farthest(&|point| (point - outline[0]).length())?;
    let a = farthest(&|point| (point - c).length())?;
    let c = farthest(&|point| (point - a).length())?;
    let b = farthest(&|point| point.cross(c - a))?;
    let d = farthest(&|point| (c - a).cross(point))?;

    let mut quad = Quad([a, b, c, d]);
    let sides = [b - a, c - b, d - c, a - d].map(Point::length);
    let alike = |a: f32, b: f32, most: f32| a < most * b && b < most * a;
    let is_square = alike(sides[0], sides[2], 1.25)
        && alike(sides[1], sides[3], 1.25)
        && alike(sides[0], sides[1], 1.7)
        && alike((c - a).length(), (d - b).length(), 1.5)
        && (0.8..1.25).contains(&(area / quad.area()));
    let top_left = (0..4).min_by_key(|&i| (quad.0[i].x + quad.0[i].y) as i32)?;
    quad.0.rotate_left(top_left);
    is_square.then_some(quad)
}
