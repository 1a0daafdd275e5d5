//! From the bytes of a JPEG, PNG or WebP file to pixels.

use std::io::Cursor;

use image::{ImageDecoder, ImageError, ImageFormat, ImageReader, metadata::Orientation};

use crate::read::{Cause, DOCUMENT_LIMIT, options::PIXEL_LIMIT};

/// The most pixels along a side, which is as many as a JPEG can have. A PNG's decoder keeps several
/// whole rows, so without this a picture of one row would take several times its own size.
const SIDE_LIMIT: u32 = 65_535;

/// A byte for each channel of each pixel. They are never a mirror image, but may be turned: the grid
/// is found in any turn, and turning a large photo would take as long as reading it.
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub bytes: Vec<u8>,
    /// The quarter turns clockwise with which a viewer shows them.
    turns: usize,
}

pub fn decode(file: &[u8]) -> Result<Pixels, Cause> {
    let format = match file {
        [0xff, ..] => ImageFormat::Jpeg,
        [0x89, ..] => ImageFormat::Png,
        _ if file.get(8..12).is_none_or(|kind| kind == b"WEBP") => ImageFormat::WebP,
        _ => return Err(Cause::Foreign("a sound or a video", "take a screenshot of the puzzle")),
    };
    if file.len() > DOCUMENT_LIMIT {
        return Err(Cause::LargePhoto);
    }
    let reader = ImageReader::with_format(Cursor::new(file), format);
    let mut decoder = reader.into_decoder().map_err(cause)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > PIXEL_LIMIT {
        return Err(Cause::ManyPixels(width, height));
    }
    if width.max(height) > SIDE_LIMIT {
        return Err(Cause::Photo(format!(
            "the picture has {width}×{height} pixels, more than the limit of {SIDE_LIMIT} along a side; crop it"
        )));
    }
    if width == 0 || height == 0 || format == ImageFormat::Jpeg && !has_end(file) {
        return Err(Cause::DamagedPhoto);
    }
    let (is_mirrored, turns) = match decoder.orientation().unwrap_or(Orientation::NoTransforms) {
        Orientation::NoTransforms => (false, 0),
        Orientation::Rotate90 => (false, 1),
        Orientation::Rotate180 => (false, 2),
        Orientation::Rotate270 => (false, 3),
        Orientation::FlipVertical => (true, 0),
        Orientation::Rotate90FlipH => (true, 1),
        Orientation::FlipHorizontal => (true, 2),
        Orientation::Rotate270FlipH => (true, 3),
    };
    let (colour, mut bytes) = (decoder.color_type(), vec![0; decoder.total_bytes() as usize]);
    decoder.read_image(&mut bytes).map_err(cause)?;
    if colour.bytes_per_pixel() > colour.channel_count() {
        // Each channel has two bytes, of which the high one is enough.
        let mut is_high =
            [cfg!(target_endian = "big"), cfg!(target_endian = "little")].into_iter().cycle();
        bytes.retain(|_| is_high.next() == Some(true));
        bytes.shrink_to_fit();
    }
    let (width, height) = (width as usize, height as usize);
    if is_mirrored {
        let mut rows = bytes.chunks_exact_mut(width * usize::from(colour.channel_count()));
        while let (Some(top), Some(bottom)) = (rows.next(), rows.next_back()) {
            top.swap_with_slice(bottom);
        }
    }
    Ok(Pixels { width, height, bytes, turns })
}

impl Pixels {
    /// Where a viewer shows this point.
    pub fn as_shown(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let (to_right, to_bottom) = (self.width as f32 - x, self.height as f32 - y);
        [[x, y], [to_bottom, x], [to_right, to_bottom], [y, to_right]][self.turns]
    }
}

fn cause(error: ImageError) -> Cause {
    match error {
        ImageError::Limits(_) => Cause::LargePhoto,
        ImageError::Unsupported(_) => Cause::Foreign("a rare kind of picture", "save it as PNG"),
        _ => Cause::DamagedPhoto,
    }
}

/// Whether a JPEG's pixels are followed by its end marker. The decoder would make up the rest of one
/// that is cut short. The headers are stepped over, as a thumbnail in them has an end of its own.
fn has_end(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = &jpeg[2..];
    loop {
        rest = match *rest {
            [0xff, START_OF_SCAN, ..] => return memchr::memmem::find(rest, b"\xff\xd9").is_some(),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ..] => &rest[1..],
            [] => return false,
        }
    }
}
