//! The fonts that a booklet is set in.

use std::sync::{Arc, LazyLock};

use rustybuzz::ttf_parser::{Face, FaceParsingError, Permissions};

/// A TrueType or OpenType font, for letters that are not built in.
#[derive(Clone, derive_more::Debug)]
pub struct Font {
    #[debug(skip)]
    pub(super) data: Arc<[u8]>,
    pub(super) index: u32,
}

/// Why a file cannot serve as a [`Font`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FontError(&'static str);

/// Regular, then bold.
pub(super) static BUILT_IN: LazyLock<[Font; 2]> = LazyLock::new(|| {
    let regular: &[u8] = include_bytes!("../../fonts/Arimo-Regular.ttf");
    let bold: &[u8] = include_bytes!("../../fonts/Arimo-Bold.ttf");
    [regular, bold].map(|data| Font { data: data.into(), index: 0 })
});

impl Font {
    /// The font in a `.ttf` or `.otf` file, or the one with this index in a `.ttc`. The first is 0.
    pub fn new(file: &[u8], index: u32) -> Result<Self, FontError> {
        let face = Face::parse(file, index).map_err(|error| {
            FontError(match error {
                _ if file.starts_with(b"wOF") => "it is a web font; use its .ttf or .otf file",
                FaceParsingError::UnknownMagic => "it is not a TrueType or OpenType font",
                FaceParsingError::FaceIndexOutOfBounds => "it has no font with that number",
                _ => "it is damaged, or is not a TrueType or OpenType font",
            })
        })?;
        let tables = face.tables();
        let fault = if tables.cff2.is_some() {
            "its outlines are CFF2, which cannot be embedded; use a font of one weight"
        } else if tables.glyf.is_none() && tables.cff.is_none() {
            "it has no outlines: it is damaged, or holds only bitmaps"
        } else if tables.cmap.is_none() || tables.hmtx.is_none() {
            "it is damaged: it does not say which letters it has, or how wide they are"
        } else if face.permissions() == Some(Permissions::Restricted) {
            "its licence forbids embedding it"
        } else {
            return Ok(Self { data: file.into(), index });
        };
        Err(FontError(fault))
    }

    pub(super) fn face(&self) -> rustybuzz::Face<'_> {
        rustybuzz::Face::from_slice(&self.data, self.index).expect("it was parsed before")
    }
}
