//! The picture in grey, at sizes that halve, so that a grid of any size is seen at a handy one.

use crate::error::Error;
use crate::geometry::Point;
use crate::picture::Picture;

/// The longest side of the largest level. A bigger picture is shrunk by a whole factor.
const LONGEST: usize = 2600;

/// The pixels along the shorter side of the smallest level that could show nine cells.
const LEAST_SIDE: usize = 48;

/// A level is halved until its shorter side is below this.
const SHORTEST: usize = 64;

/// The picture at one size.
pub struct Level {
    pub width: usize,
    pub height: usize,
    pub greys: Vec<f32>,
    /// This level's pixels for each of the largest level's, in which all points are given.
    pub scale: f32,
}

impl Level {
    /// The grey at a point, between pixels if need be. The edges go on for ever.
    #[inline(always)]
    pub fn at(&self, point: Point) -> f32 {
        let x = (point.x * self.scale - 0.5).clamp(0.0, (self.width as i32 - 1) as f32);
        let y = (point.y * self.scale - 0.5).clamp(0.0, (self.height as i32 - 1) as f32);
        let (left, top) = (x as i32, y as i32);
        let index = top as usize * self.width + left as usize;
        // Past the last row or column there is no neighbour, but its share is then zero.
        let grey = |index: usize| self.greys.get(index).copied().unwrap_or(0.0);
        let along = |index| grey(index) + (grey(index + 1) - grey(index)) * (x - left as f32);
        along(index) + (along(index + self.width) - along(index)) * (y - top as f32)
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut greys = Vec::with_capacity(width * height);
        for rows in self.greys.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let blocks = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            greys.extend(blocks.map(|([a, b], [c, d])| (a + b + c + d) / 4.0));
        }
        Self { width, height, greys, scale: self.scale / 2.0 }
    }
}

pub struct Pyramid {
    /// Largest first.
    pub levels: Vec<Level>,
    /// The picture's pixels for each of the largest level's, each way.
    shrink: usize,
}

impl Pyramid {
    pub fn new(picture: &Picture) -> Result<Self, Error> {
        // A long, thin picture, such as a scrolled screenshot, keeps more of its width. But no shape
        // gets more pixels than a square does, which bounds the memory.
        let (long, short) = (picture.width.max(picture.height), picture.width.min(picture.height));
        let shrink = long.min(3 * short).max((long * short).isqrt()).div_ceil(LONGEST);
        if short / shrink < LEAST_SIDE {
            return Err(Error::NoGrid);
        }
        let (width, height) = (picture.width / shrink, picture.height / shrink);
        let share = 1.0 / (shrink * shrink) as f32;
        let mut greys = Vec::with_capacity(width * height);
        let (mut row, mut sums) = (vec![0.0; picture.width], vec![0.0; picture.width]);
        for y in 0..height {
            sums.fill(0.0);
            for y in y * shrink..(y + 1) * shrink {
                picture.greys(y, &mut row);
                sums.iter_mut().zip(&row).for_each(|(sum, grey)| *sum += grey);
            }
            greys.extend(sums.chunks_exact(shrink).map(|block| block.iter().sum::<f32>() * share));
        }
        let largest = Level { width, height, greys, scale: 1.0 };
        let next = |last: &Level| (last.width.min(last.height) >= SHORTEST).then(|| last.halved());
        Ok(Self { levels: std::iter::successors(Some(largest), next).collect(), shrink })
    }

    /// The smallest level on which `length` still spans so many pixels, or else the largest.
    pub fn level(&self, length: f32, pixels: f32) -> &Level {
        self.levels.iter().rfind(|level| length * level.scale >= pixels).unwrap_or(&self.levels[0])
    }

    pub fn contains(&self, point: Point) -> bool {
        let Level { width, height, .. } = self.levels[0];
        (0.0..width as f32).contains(&point.x) && (0.0..height as f32).contains(&point.y)
    }

    /// A point in the pixels of the picture itself.
    pub fn in_picture(&self, point: Point) -> Point {
        point * self.shrink as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sliver_gets_no_more_pixels_than_a_square() {
        let bytes = vec![0; 8_000_000];
        let pyramid = |width| Pyramid::new(&Picture::new(width, bytes.len() / width, &bytes)?);
        assert!(pyramid(200).unwrap().levels[0].greys.len() <= LONGEST * LONGEST);
        assert_eq!(pyramid(50).err(), Some(Error::NoGrid));
    }
}
