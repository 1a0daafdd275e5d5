//! Makes the pictures that the tests read.

use ab_glyph::{Font, FontRef};
use ninefold::Grid;
use ninefold_photo::{Error, Picture, Reading, read};

pub const REGULAR: &[u8] = include_bytes!("../../../formats/fonts/Arimo-Regular.ttf");
pub const BOLD: &[u8] = include_bytes!("../../../formats/fonts/Arimo-Bold.ttf");

pub type Colour = [u8; 3];
pub const WHITE: Colour = [255; 3];
pub const BLACK: Colour = [0; 3];

#[derive(Clone)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
}

/// Where a grid is drawn: its top left corner, and the side of a cell.
#[derive(Clone, Copy)]
pub struct Place(pub usize, pub usize, pub usize);

impl Place {
    fn middle(self, index: usize) -> (f32, f32) {
        let middle = |start, cell| (start + cell * self.2 + self.2 / 2) as f32;
        (middle(self.0, index % 9), middle(self.1, index / 9))
    }
}

impl Canvas {
    pub fn new(width: usize, height: usize, colour: Colour) -> Self {
        Self { width, height, pixels: vec![colour; width * height] }
    }

    pub fn read(&self) -> Result<Reading, Error> {
        read(&Picture::new(self.width, self.height, self.pixels.as_flattened())?)
    }

    fn blend(&mut self, x: usize, y: usize, colour: Colour, cover: f32) {
        let pixel = &mut self.pixels[y * self.width + x];
        let mix = |a: u8, b: u8| f32::from(a) + (f32::from(b) - f32::from(a)) * cover.min(1.0);
        *pixel = [0, 1, 2].map(|channel| mix(pixel[channel], colour[channel]).round() as u8);
    }

    pub fn fill(&mut self, x: usize, y: usize, width: usize, height: usize, colour: Colour) {
        (y..y + height).for_each(|y| self.pixels[y * self.width + x..][..width].fill(colour));
    }

    /// The lines of a grid of `size` cells, with a bold one after each `band`.
    pub fn lines(&mut self, place: Place, size: usize, band: usize, colour: Colour) {
        let Place(x, y, cell) = place;
        for line in 0..=size {
            let half = usize::from(line % band == 0);
            self.fill(x + line * cell - half, y, 2 * half + 1, size * cell, colour);
            self.fill(x, y + line * cell - half, size * cell, 2 * half + 1, colour);
        }
    }

    /// Fills a cell, but for a gap on each side.
    pub fn tile(&mut self, Place(x, y, cell): Place, index: usize, gap: usize, colour: Colour) {
        let (x, y) = (x + index % 9 * cell + gap, y + index / 9 * cell + gap);
        self.fill(x, y, cell - 2 * gap, cell - 2 * gap, colour);
    }

    pub fn letter(
        &mut self,
        (x, y): (f32, f32),
        letter: char,
        size: f32,
        font: &[u8],
        ink: Colour,
    ) {
        let font = FontRef::try_from_slice(font).unwrap();
        let glyph = font.outline_glyph(font.glyph_id(letter).with_scale(size)).unwrap();
        let bounds = glyph.px_bounds();
        let (x, y) = ((x - bounds.width() / 2.0) as usize, (y - bounds.height() / 2.0) as usize);
        glyph.draw(|dx, dy, cover| self.blend(x + dx as usize, y + dy as usize, ink, cover));
    }

    pub fn print(&mut self, place: Place, digits: &Grid, font: &[u8], ink: Colour) {
        for (cell, digit) in digits.digits() {
            self.letter(place.middle(cell.index()), digit.into(), place.2 as f32 * 0.8, font, ink);
        }
    }

    /// Small digits, each in its own ninth of a cell.
    pub fn marks(&mut self, place: Place, index: usize, marks: &[u8], ink: Colour) {
        let ((x, y), step) = (place.middle(index), place.2 as f32 * 0.29);
        for mark in marks {
            let [across, down] = [(mark - 1) % 3, (mark - 1) / 3].map(|at| f32::from(at) - 1.0);
            let at = (x + across * step, y + down * step);
            self.letter(at, char::from(b'0' + mark), step, REGULAR, ink);
        }
    }

    /// Digits as a pen draws them, in one stroke through points on a square from 0 to 9.
    pub fn write(&mut self, place: Place, digits: &Grid, ink: Colour) {
        const STROKES: [&str; 9] = [
            "24 60 59",
            "22 31 50 71 73 55 19 48 89",
            "21 50 71 63 44 65 77 68 49 28",
            "40 23 16 56 86 66 63 59",
            "80 30 24 44 65 77 68 49 28",
            "70 41 24 17 39 69 77 65 45 26",
            "10 41 80 64 49",
            "71 50 31 33 66 78 49 28 36 63 71",
            "71 50 21 23 45 64 71 75 69",
        ];
        for (cell, digit) in digits.digits() {
            let ((x, y), size) = (place.middle(cell.index()), place.2 as f32);
            let point = |word: &str| {
                let [u, v] = [0, 1].map(|i| f32::from(word.as_bytes()[i] - b'0') / 9.0 - 0.5);
                (x + size * (0.5 * u - 0.1 * v), y + size * 0.68 * v)
            };
            let points: Vec<(f32, f32)> = STROKES[digit.index()].split(' ').map(point).collect();
            for (ends, step) in points.windows(2).flat_map(|ends| (0..40).map(move |i| (ends, i))) {
                let along = |a: f32, b: f32| (a + (b - a) * step as f32 / 40.0) as usize;
                self.fill(along(ends[0].0, ends[1].0), along(ends[0].1, ends[1].1), 2, 2, ink);
            }
        }
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        let (width, height) = (self.height, self.width);
        let pixel = |i: usize| self.pixels[(width - 1 - i % width) * height + i / width];
        Self { width, height, pixels: (0..width * height).map(pixel).collect() }
    }

    /// As a camera sees the page on a table: turned by `tilt` radians, in perspective, bent,
    /// blurred, speckled, and with a shadow over one corner.
    pub fn photographed(&self, tilt: f32) -> Self {
        let side = self.width.max(self.height) * 3 / 2;
        let (sin, cos) = tilt.sin_cos();
        let lightness = |x: f32, y: f32, channel: usize| {
            let (u, v) = (x / side as f32 - 0.5, y / side as f32 - 0.5);
            let depth = side as f32 / (1.0 + 0.35 * v);
            let (u, v) = (u * cos + v * sin, v * cos - u * sin);
            let x = self.width as f32 / 2.0 + u * depth;
            let y = self.height as f32 / 2.0 + (v + 0.2 * u * u) * depth;
            let is_on_page =
                (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y);
            let paper = || self.pixels[y as usize * self.width + x as usize][channel];
            f32::from(if is_on_page { paper() } else { 70 }) * if u + v > 0.1 { 0.5 } else { 0.85 }
        };
        let mut seed = 1_u32;
        let pixel = |index: usize| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let (x, y) = ((index % side) as f32, (index / side) as f32);
            [0, 1, 2].map(|channel| {
                let near = [(-0.7, -0.3), (0.3, -0.7), (0.7, 0.3), (-0.3, 0.7)];
                let sum: f32 = near.iter().map(|(dx, dy)| lightness(x + dx, y + dy, channel)).sum();
                (sum / 4.0 + (seed >> 29) as f32) as u8
            })
        };
        Self { width: side, height: side, pixels: (0..side * side).map(pixel).collect() }
    }
}
