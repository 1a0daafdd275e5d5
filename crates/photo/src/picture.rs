//! The caller's pixels.

use crate::error::Error;

/// Borrowed pixels: rows from the top, with no padding between them.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    pub(crate) width: usize,
    pub(crate) height: usize,
    depth: usize,
    bytes: &'a [u8],
}

impl<'a> Picture<'a> {
    /// A picture in grey, grey with alpha, RGB or RGBA, as the number of bytes tells.
    /// What is transparent is laid over white.
    ///
    /// # Errors
    ///
    /// If there are no pixels, or the bytes are not 1, 2, 3 or 4 for each.
    pub fn new(width: usize, height: usize, bytes: &'a [u8]) -> Result<Self, Error> {
        let pixels = width.checked_mul(height).filter(|&pixels| pixels > 0).ok_or(Error::Pixels)?;
        let depth = bytes.len() / pixels;
        if !(1..=4).contains(&depth) || depth * pixels != bytes.len() {
            return Err(Error::Pixels);
        }
        Ok(Self { width, height, depth, bytes })
    }

    /// The red, green and blue of a pixel, or of the nearest one in the picture.
    pub(crate) fn colour(&self, x: usize, y: usize) -> [u8; 3] {
        let index = y.min(self.height - 1) * self.width + x.min(self.width - 1);
        colour(&self.bytes[index * self.depth..][..self.depth])
    }

    /// Fills `greys` with the lightness of a row's pixels, from 0 to 255.
    pub(crate) fn greys(&self, y: usize, greys: &mut [f32]) {
        // A loop for each depth, so that none of them branches.
        fn convert<const DEPTH: usize>(row: &[u8], greys: &mut [f32]) {
            for (grey, pixel) in greys.iter_mut().zip(row.as_chunks::<DEPTH>().0) {
                *grey = lightness(colour(pixel).map(f32::from));
            }
        }
        let row = &self.bytes[y * self.width * self.depth..][..self.width * self.depth];
        match self.depth {
            1 => convert::<1>(row, greys),
            2 => convert::<2>(row, greys),
            3 => convert::<3>(row, greys),
            _ => convert::<4>(row, greys),
        }
    }
}

#[inline]
fn colour(pixel: &[u8]) -> [u8; 3] {
    let over_white =
        |value: u8, alpha: u8| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8;
    match *pixel {
        [red, green, blue] => [red, green, blue],
        [red, green, blue, alpha] => [red, green, blue].map(|value| over_white(value, alpha)),
        [grey, alpha] => [over_white(grey, alpha); 3],
        _ => [pixel[0]; 3],
    }
}

#[inline]
pub fn lightness([red, green, blue]: [f32; 3]) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}
