//! Text as glyphs: shaping it, choosing a font for each letter, and breaking it into lines.

use std::{cell::RefCell, collections::HashMap, ops::Range, rc::Rc};

use rustybuzz::{Direction, Face, GlyphBuffer, ShapePlan, UnicodeBuffer, ttf_parser::GlyphId};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use super::{
    error::PrintError,
    font::{BUILT_IN, Font},
};

/// More characters than fit on a line of the widest page. Longer text is not shaped, as that is slow.
const LONGEST_LINE: usize = 8000;

/// Which fonts some text is set in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Family {
    pub is_bold: bool,
    /// Grids need two weights and digits of a known height, so they keep to the built-in fonts.
    pub is_built_in: bool,
}

/// A line of text, from left to right. Lengths are shares of the font's size.
#[derive(Default)]
pub(super) struct Shaped {
    pub clusters: Vec<Cluster>,
    pub width: f32,
    /// The first character that cannot be shown. It counts as wide as the font's size.
    pub missing: Option<char>,
}

/// Some characters, and the glyphs that show them together.
pub(super) struct Cluster {
    pub text: String,
    /// An index in [`Typesetter::fonts`].
    pub font: usize,
    /// Each glyph, with how far it is along the line and above it.
    pub glyphs: Vec<(GlyphId, [f32; 2])>,
}

pub(super) struct Typesetter<'a> {
    /// The built-in regular and bold, and then the booklet's own.
    pub fonts: Vec<(&'a Font, Face<'a>)>,
    /// A book repeats a few texts many thousands of times.
    shaped: RefCell<HashMap<Family, HashMap<String, Rc<Shaped>>>>,
    /// Each puzzle's name is a new text, but needs no new plan for its font and no new glyphs.
    plans: RefCell<HashMap<(usize, Direction, rustybuzz::Script), ShapePlan>>,
    has_outline: RefCell<HashMap<(usize, GlyphId), bool>>,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: &'a [Font]) -> Self {
        let fonts = BUILT_IN.iter().chain(fonts).map(|font| (font, font.face())).collect();
        Self {
            fonts,
            shaped: RefCell::default(),
            plans: RefCell::default(),
            has_outline: RefCell::default(),
        }
    }

    pub fn width(&self, text: &str, family: Family) -> f32 {
        if is_too_long(text) { text.len() as f32 } else { self.shape(text, family).width }
    }

    /// The glyphs of a text that is to be drawn.
    pub fn glyphs(&self, text: &str, family: Family) -> Result<Rc<Shaped>, PrintError> {
        check_printable(text)?;
        if is_too_long(text) {
            return Err(PrintError::LineTooLong);
        }
        let shaped = self.shape(text, family);
        shaped.missing.map_or(Ok(shaped), |found| Err(PrintError::NotInFont { found }))
    }

    /// Breaks text into lines no wider than this, inside a word only if that alone is too wide.
    pub fn wrap<'t>(&self, text: &'t str, family: Family, room: f32) -> Vec<&'t str> {
        let (mut lines, mut start, mut end, mut used) = (Vec::new(), 0, 0, 0.0);
        for (next, _) in unicode_linebreak::linebreaks(text) {
            let word = &text[end..next];
            let mut pieces = vec![word];
            if self.width(word.trim_end(), family) > room {
                pieces = word.split_inclusive(|_| true).collect();
            }
            for piece in pieces {
                let width = self.width(piece.trim_end(), family);
                if used + width > room && end > start && width > 0.0 {
                    lines.push(text[start..end].trim_end());
                    (start, used) = (end, 0.0);
                }
                used += self.width(piece, family);
                end += piece.len();
            }
        }
        lines.extend(Some(&text[start..]).filter(|rest| !rest.is_empty()));
        lines
    }

    fn shape(&self, text: &str, family: Family) -> Rc<Shaped> {
        let mut known = self.shaped.borrow_mut();
        let known = known.entry(family).or_default();
        if let Some(shaped) = known.get(text) {
            return shaped.clone();
        }
        let mut fonts = Vec::from_iter((2..self.fonts.len()).filter(|_| !family.is_built_in));
        fonts.sort_by_key(|&font| {
            (self.fonts[font].1.weight().to_number() >= 600) != family.is_bold
        });
        fonts.push(family.is_bold.into());
        let mut shaped = Shaped::default();
        for (run, direction) in runs(text) {
            // A font that has only some of a run, such as its commas, would make a patchwork of it.
            let (run, mut fonts) = (&text[run], fonts.clone());
            let lacks = |font: usize, letter| self.fonts[font].1.glyph_index(letter).is_none();
            fonts.sort_by_key(|&font| run.chars().any(|it| it.is_alphabetic() && lacks(font, it)));
            self.shape_run(run, direction, &fonts, &mut shaped);
        }
        known.entry(text.into()).or_insert(shaped.into()).clone()
    }

    /// Adds a run in the first of these fonts. What that lacks goes to the others.
    fn shape_run(&self, text: &str, direction: Direction, fonts: &[usize], line: &mut Shaped) {
        let Some((&font, others)) = fonts.split_first() else {
            line.missing = line.missing.or_else(|| self.first_missing(text));
            line.width += text.chars().count() as f32;
            return;
        };
        let (face, output) = (&self.fonts[font].1, self.shape_in(font, text, direction));
        let glyphs: Vec<_> = output.glyph_infos().iter().zip(output.glyph_positions()).collect();
        let mut starts: Vec<_> = glyphs.iter().map(|it| it.0.cluster as usize).collect();
        starts.push(text.len());
        starts.sort_unstable();

        let clusters = glyphs.chunk_by(|a, b| a.0.cluster == b.0.cluster).map(|glyphs| {
            let start = glyphs[0].0.cluster as usize;
            let range = start..starts[starts.partition_point(|&it| it <= start)];
            let ids = || glyphs.iter().map(|it| GlyphId(it.0.glyph_id as u16));
            // A colour font may have a letter, but no outline for it.
            let is_blank = glyphs.iter().any(|it| it.1.x_advance > 0)
                && !text[range.clone()].starts_with(char::is_whitespace)
                && !ids().any(|id| self.has_outline(font, id));
            (range, Some(glyphs).filter(|_| !is_blank && ids().all(|id| id.0 != 0)))
        });
        for group in clusters.collect::<Vec<_>>().chunk_by(|a, b| a.1.is_none() && b.1.is_none()) {
            let (first, last) = (&group[0].0, &group[group.len() - 1].0);
            let text = &text[first.start.min(last.start)..first.end.max(last.end)];
            let Some(glyphs) = group[0].1 else {
                self.shape_run(text, direction, others, line);
                continue;
            };
            let share = |units: i32| thousandths(face, units) / 1000.0;
            let mut cluster = Cluster { text: text.into(), font, glyphs: Vec::new() };
            for (info, place) in glyphs {
                let at = [line.width + share(place.x_offset), share(place.y_offset)];
                cluster.glyphs.push((GlyphId(info.glyph_id as u16), at));
                line.width += share(place.x_advance);
            }
            line.clusters.push(cluster);
        }
    }

    fn shape_in(&self, font: usize, text: &str, direction: Direction) -> GlyphBuffer {
        let (face, mut buffer) = (&self.fonts[font].1, UnicodeBuffer::new());
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let (script, mut plans) = (buffer.script(), self.plans.borrow_mut());
        let known = Some(script).filter(|&it| it != rustybuzz::script::UNKNOWN);
        let new = || ShapePlan::new(face, direction, known, None, &[]);
        let plan = plans.entry((font, direction, script)).or_insert_with(new);
        rustybuzz::shape_with_plan(face, plan, buffer)
    }

    fn has_outline(&self, font: usize, glyph: GlyphId) -> bool {
        let look = || self.fonts[font].1.glyph_bounding_box(glyph).is_some();
        *self.has_outline.borrow_mut().entry((font, glyph)).or_insert_with(look)
    }

    /// Of a letter and its accents, the one to blame.
    fn first_missing(&self, text: &str) -> Option<char> {
        let is_in_none =
            |&it: &char| self.fonts.iter().all(|font| font.1.glyph_index(it).is_none());
        text.chars().find(is_in_none).or(text.chars().next())
    }
}

/// A length in a font's own units, as the whole thousandths of its size that a PDF states.
pub(super) fn thousandths(face: &Face, units: impl Into<i32>) -> f32 {
    (units.into() as f32 * 1000.0 / face.units_per_em() as f32).round()
}

fn is_too_long(text: &str) -> bool {
    text.chars().nth(LONGEST_LINE).is_some()
}

pub(super) fn is_right_to_left(text: &str) -> bool {
    unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl
}

pub(super) fn check_printable(text: &str) -> Result<(), PrintError> {
    // The last two are not control characters, but XML forbids them.
    let unprintable =
        |&found: &char| found.is_control() || matches!(found, '\u{FFFE}' | '\u{FFFF}');
    text.chars().find(unprintable).map_or(Ok(()), |found| Err(PrintError::Unprintable { found }))
}

/// The parts of a line that each have one direction and one script, from left to right.
fn runs(text: &str) -> Vec<(Range<usize>, Direction)> {
    let mut all = Vec::new();
    if text.is_empty() {
        return all;
    }
    let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    for run in runs {
        let is_backward = levels[run.start].is_rtl();
        let (mut cuts, mut current) = (vec![run.start], None);
        for (at, character) in text[run.clone()].char_indices() {
            let script = character.script();
            if !matches!(script, Script::Common | Script::Inherited | Script::Unknown)
                && current.replace(script).is_some_and(|before| before != script)
            {
                cuts.push(run.start + at);
            }
        }
        cuts.push(run.end);
        let parts = cuts.windows(2).map(|ends| ends[0]..ends[1]);
        match is_backward {
            true => all.extend(parts.rev().map(|part| (part, Direction::RightToLeft))),
            false => all.extend(parts.map(|part| (part, Direction::LeftToRight))),
        }
    }
    all
}
