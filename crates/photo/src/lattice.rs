//! A lattice of cells, grown from a seed for as far as the picture's lines go.
//!
//! ```text
//!   ┌───┬───┐      A row is added where the surface predicts it, and moved onto the lines there.
//!   ├───┼───┤      It is kept if its *rungs*, the sides that lead into it, are drawn.
//!   └───┴───┘      So a grid needs no frame, and a frame, a window or a caption adds no row.
//!   ¦   ¦   ¦ ◀─ rungs
//! ```
//!
//! Everything is written for the bottom side. The lattice is turned to reach the others.

use crate::geometry::{Point, Quad, Surface, mean, quantile};
use crate::lines::{Profile, smoothed, snap};
use crate::pyramid::Pyramid;

/// The most rows or columns that are grown.
const MOST: usize = 26;

/// The least presence of a row's rungs.
pub const LEAST_PRESENCE: f32 = 0.35;

/// The corners of cells, in rows from the top.
#[derive(Clone, Debug)]
pub struct Lattice(Vec<Vec<Point>>);

impl From<&Quad> for Lattice {
    fn from(&Quad([a, b, c, d]): &Quad) -> Self {
        Self(vec![vec![a, b], vec![d, c]])
    }
}

impl Lattice {
    pub fn rows(&self) -> usize {
        self.0.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.0[0].len() - 1
    }

    pub fn cell(&self, row: usize, column: usize) -> Quad {
        let (upper, lower) = (&self.0[row], &self.0[row + 1]);
        Quad([upper[column], upper[column + 1], lower[column + 1], lower[column]])
    }

    pub fn corners(&self) -> [Point; 4] {
        let (top, bottom, last) = (&self.0[0], &self.0[self.rows()], self.columns());
        [top[0], top[last], bottom[last], bottom[0]]
    }

    /// The same cells, with what was the right side as the bottom.
    pub fn turned(&self) -> Self {
        let line = |column: usize| self.0.iter().rev().map(|line| line[column]).collect();
        Self((0..=self.columns()).map(line).collect())
    }

    /// The 9×9 cells from a row and a column on.
    pub fn window(&self, row: usize, column: usize) -> Self {
        Self(self.0[row..=row + 9].iter().map(|line| line[column..=column + 9].to_vec()).collect())
    }

    /// Each cell cut into three by three.
    pub fn in_thirds(&self) -> Self {
        let node = |row: usize, column: usize| {
            let (top, left) =
                ((row / 3).min(self.rows() - 1), (column / 3).min(self.columns() - 1));
            self.cell(top, left).at((column - 3 * left) as f32 / 3.0, (row - 3 * top) as f32 / 3.0)
        };
        let line = |row| (0..=3 * self.columns()).map(|column| node(row, column)).collect();
        Self((0..=3 * self.rows()).map(line).collect())
    }

    /// The upright sides of each row's cells.
    pub fn rungs(&self, pyramid: &Pyramid) -> Vec<Vec<Profile>> {
        self.0.windows(2).map(|lines| rungs(pyramid, &lines[0], &lines[1])).collect()
    }

    /// How much of the lattice is drawn in the picture, from 0 to 1, in its worse direction.
    pub fn presence(&self, pyramid: &Pyramid) -> f32 {
        let of = |lattice: &Self| mean(lattice.rungs(pyramid).iter().map(|row| presence(row)));
        of(self).min(of(&self.turned()))
    }

    /// Smooths the lattice, and moves each line onto the picture's.
    pub fn fit(&mut self, pyramid: &Pyramid) {
        let surface = Surface::through(&self.0);
        for (row, line) in self.0.iter_mut().enumerate() {
            line.iter_mut().enumerate().for_each(|(column, node)| *node = surface.at(row, column));
        }
        for _ in 0..4 {
            for row in 0..=self.rows() {
                let above = row.saturating_sub(1);
                let across = steps(&self.0[above], &self.0[above + 1]);
                snap(pyramid, &mut self.0[row], &across);
            }
            *self = self.turned();
        }
    }

    /// Adds rows and columns while there are any.
    pub fn grow(&mut self, pyramid: &Pyramid) {
        // A seed's corners are rough, and errors add up, so the whole is fitted again on the way.
        let mut fitted = 0;
        loop {
            let has_grown = self.add_line(pyramid);
            let cells = self.rows() * self.columns();
            if cells >= 3 * fitted || !has_grown && cells > fitted {
                self.fit(pyramid);
                fitted = cells;
            } else if !has_grown {
                return;
            }
        }
    }

    /// Adds the best drawn row or column, and says whether there was one.
    fn add_line(&mut self, pyramid: &Pyramid) -> bool {
        let mut best: Option<(f32, usize, Vec<Point>)> = None;
        for turns in 0..4 {
            if let Some((line, presence)) = self.next_line(pyramid) {
                // A long row is better evidence, so the lattice is kept about square.
                let merit = presence - 0.1 * self.rows() as f32;
                if best.as_ref().is_none_or(|best| merit > best.0) {
                    best = Some((merit, turns, line));
                }
            }
            *self = self.turned();
        }
        let Some((_, turns, line)) = best else { return false };
        (0..turns).for_each(|_| *self = self.turned());
        self.0.push(line);
        (turns..4).for_each(|_| *self = self.turned());
        true
    }

    /// The line below the last, and the presence of the rungs that lead to it, if they are drawn.
    fn next_line(&self, pyramid: &Pyramid) -> Option<(Vec<Point>, f32)> {
        let (rows, last) = (self.rows(), &self.0[self.rows()]);
        if rows >= MOST.min(2 * self.columns() + 2) {
            return None;
        }
        let surface = Surface::through(&self.0);
        let down = |column| surface.at(rows + 1, column) - surface.at(rows, column);
        let down: Vec<Point> = (0..last.len()).map(down).collect();
        let mut line: Vec<Point> = last.iter().zip(&down).map(|(&at, &step)| at + step).collect();
        let seen = |i: usize| pyramid.contains(last[i - 1].towards(line[i], 0.5));
        let is_square = |i: usize| {
            let (width, height) = (along(&line, i), down[i]);
            width.cross(height) > 0.45 * width.length().max(height.length()).powi(2)
        };
        if !(1..line.len()).all(|i| seen(i) && is_square(i)) {
            return None;
        }
        let rungs = rungs(pyramid, last, &line);
        let presence = presence(&rungs);
        if presence < LEAST_PRESENCE {
            return None;
        }
        let shifts: Vec<(f32, f32)> = rungs.iter().map(Profile::shift).collect();
        for (column, node) in line.iter_mut().enumerate() {
            *node = *node + along(last, column) * smoothed(&shifts, column as f32);
        }
        snap(pyramid, &mut line, &down);
        Some((line, presence))
    }

    /// Drops outer rows and columns that are drawn much less than the rest: they are clutter.
    pub fn trim(&mut self, pyramid: &Pyramid) {
        for _ in 0..4 {
            let mut rows: Vec<f32> = self.rungs(pyramid).iter().map(|row| presence(row)).collect();
            let least = 0.7 * quantile(rows.iter().copied(), 0.6);
            while rows.len() != 9 && rows.pop_if(|row| *row < least).is_some() {
                self.0.pop();
            }
            *self = self.turned();
        }
    }
}

fn rungs(pyramid: &Pyramid, upper: &[Point], lower: &[Point]) -> Vec<Profile> {
    (0..upper.len()).map(|i| Profile::new(pyramid, upper[i], lower[i], along(upper, i))).collect()
}

fn presence(sides: &[Profile]) -> f32 {
    mean(sides.iter().map(Profile::presence))
}

/// A step of one cell along a line, at one of its nodes.
fn along(line: &[Point], index: usize) -> Point {
    let index = index.max(1);
    line[index] - line[index - 1]
}

fn steps(from: &[Point], to: &[Point]) -> Vec<Point> {
    from.iter().zip(to).map(|(&from, &to)| to - from).collect()
}
