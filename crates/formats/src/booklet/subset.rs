//! The part of a font that a PDF uses, and how that is embedded.

use std::{collections::BTreeMap, io::Write};

use flate2::{Compression, Crc, write::ZlibEncoder};
use pdf_writer::{
    Filter, Finish, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use rustybuzz::{
    Face,
    ttf_parser::{GlyphId, RawFace, Tag, name_id},
};
use subsetter::GlyphRemapper;

use super::{error::PrintError, font::Font, text::thousandths};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub(super) struct Subset {
    /// Each glyph's number in the subset, which is also its code in the PDF.
    codes: GlyphRemapper,
    /// The code and the advance of each glyph so far, which a book asks for at every digit.
    known: BTreeMap<u16, (u16, f32)>,
    /// The text that a code stands for, for copying and searching.
    pub texts: BTreeMap<u16, String>,
}

impl Subset {
    /// Adds a glyph, and gives its code and its [`advance`].
    pub fn add(&mut self, face: &Face, glyph: GlyphId) -> (u16, f32) {
        let new = || (self.codes.remap(glyph.0), advance(face, glyph));
        *self.known.entry(glyph.0).or_insert_with(new)
    }

    /// Writes the font as the object `id`.
    pub fn embed(
        &self,
        (font, face): &(&Font, Face),
        id: Ref,
        ids: &mut Ref,
        pdf: &mut Pdf,
    ) -> Result<(), PrintError> {
        let data = subsetter::subset(&font.data, font.index, &self.codes);
        let data = data.map_err(|_| PrintError::DamagedFont)?;
        let cff = RawFace::parse(&data, 0).ok().and_then(|it| it.table(Tag::from_bytes(b"CFF ")));
        let name = name(face, &data);
        let name = Name(name.as_bytes());
        let [glyphs, descriptor, file, texts] = [(); 4].map(|()| ids.bump());

        let mut outer = pdf.type0_font(id);
        outer.base_font(name).encoding_predefined(Name(b"Identity-H"));
        outer.descendant_font(glyphs).to_unicode(texts);
        outer.finish();

        let mut inner = pdf.cid_font(glyphs);
        inner.subtype(if cff.is_some() { CidFontType::Type0 } else { CidFontType::Type2 });
        inner.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if cff.is_none() {
            inner.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        inner
            .widths()
            .consecutive(0, self.codes.remapped_gids().map(|it| advance(face, GlyphId(it))));
        inner.finish();

        let (bounds, length) = (face.global_bounding_box(), |units: i16| thousandths(face, units));
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(length);
        let mut about = pdf.font_descriptor(descriptor);
        about.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        about.ascent(length(face.ascender())).descent(length(face.descender()));
        about.cap_height(length(face.capital_height().unwrap_or(face.ascender())));
        // No font states the width of its stems, which a PDF must.
        about.italic_angle(face.italic_angle()).stem_v(f32::from(face.weight().to_number()) / 5.0);
        if cff.is_some() {
            about.font_file3(file)
        } else {
            about.font_file2(file)
        };
        about.finish();

        let packed = deflate(cff.unwrap_or(&data));
        let mut stream = pdf.stream(file, &packed);
        stream.filter(Filter::FlateDecode);
        match cff {
            Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => stream.pair(Name(b"Length1"), data.len() as i32),
        };
        stream.finish();

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.texts.iter().for_each(|(&code, text)| map.pair_with_multiple(code, text.chars()));
        pdf.stream(texts, &deflate(&map.finish())).filter(Filter::FlateDecode);
        Ok(())
    }
}

/// How far a reader moves on after a glyph, in thousandths of the font's size.
fn advance(face: &Face, glyph: GlyphId) -> f32 {
    thousandths(face, face.glyph_hor_advance(glyph).unwrap_or(0))
}

/// Six capitals and a `+` mark a subset. They differ between subsets, so that PDFs can be merged.
fn name(face: &Face, subset: &[u8]) -> String {
    let mut sum = Crc::new();
    sum.update(subset);
    let tag = (0..6).map(|place| char::from(b'A' + (sum.sum() / 26u32.pow(place) % 26) as u8));
    let names = face.names().into_iter().filter(|it| it.name_id == name_id::POST_SCRIPT_NAME);
    let name = names.filter_map(|it| it.to_string()).next().unwrap_or_else(|| "Font".into());
    tag.chain(['+']).chain(name.chars().filter(char::is_ascii_graphic).take(63)).collect()
}

pub(super) fn deflate(data: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(data).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}
