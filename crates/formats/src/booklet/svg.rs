//! Pages as an SVG image.

use std::fmt::Write;

use quick_xml::escape::escape;
use rustybuzz::ttf_parser::OutlineBuilder;

use super::{
    error::PrintError,
    shape::{Colour, Document, END, Shape, Style},
    text::{check_printable, is_right_to_left},
};
use crate::picture::figure::{Path, Point, Segment, go};

/// Writes a line to a `String`, which cannot fail.
macro_rules! put {
    ($($arguments:tt)*) => { _ = writeln!($($arguments)*) };
}

/// How words and digits are written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Letters {
    /// In the viewer's fonts.
    Text,
    Paths,
}

/// The pages one below another.
pub(super) fn write(document: &Document, letters: Letters) -> Result<String, PrintError> {
    let ([width, height], mut svg) = (document.size, String::new());
    let top_of = |page: usize| page as f64 * f64::from(height);
    let fonts = r#" font-family="Helvetica, Arial, 'Liberation Sans', sans-serif""#;
    open(&mut svg, document, top_of(document.page_count), fonts)?;
    for page in 0..document.page_count {
        let (number, top) = (page + 1, top_of(page));
        put!(svg, r#"<view id="page-{number}" viewBox="0 {top:.2} {width} {height}"/>"#);
        put!(svg, r#"<g transform="translate(0 {top:.2})">"#);
        put!(svg, r#"<rect width="{width}" height="{height}" fill="white"/>"#);
        write_page(&mut svg, document, page, letters)?;
        put!(svg, "</g>");
    }
    Ok(svg + "</svg>\n")
}

/// One page, with no background.
pub(super) fn write_cropped(document: &Document) -> Result<String, PrintError> {
    let mut svg = String::new();
    open(&mut svg, document, document.size[1].into(), "")?;
    write_page(&mut svg, document, 0, Letters::Paths)?;
    Ok(svg + "</svg>\n")
}

fn open(svg: &mut String, document: &Document, length: f64, fonts: &str) -> Result<(), PrintError> {
    let width = document.size[0];
    put!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{length:.2}pt" viewBox="0 0 {width} {length:.2}"{fonts} stroke-linecap="square">"#
    );
    put!(svg, "<title>{}</title>", escape(document.title));
    check_printable(document.title)
}

fn write_page(
    svg: &mut String,
    document: &Document,
    page: usize,
    letters: Letters,
) -> Result<(), PrintError> {
    for shape in (document.page)(page) {
        match shape {
            Shape::Lines { strokes, width, colour } => {
                let stroke =
                    |[[x1, y1], [x2, y2]]: [Point; 2]| format!("M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}");
                let path: String = strokes.into_iter().map(stroke).collect();
                put!(
                    svg,
                    r#"<path stroke="{}" stroke-width="{width:.2}" d="{path}"/>"#,
                    hex(colour)
                );
            }
            Shape::Figure(path, paint) => {
                let attribute = |(name, value)| format!(r#"{name}="{value}" "#);
                let paint: String = paint.attributes().into_iter().map(attribute).collect();
                put!(svg, r#"<path {paint}d="{path}"/>"#);
            }
            Shape::Text { pieces, style } if letters == Letters::Paths => {
                let path = outlines(document, &pieces, style)?;
                if !path.0.is_empty() {
                    put!(svg, r#"<path fill="{}" d="{path}"/>"#, hex(style.colour));
                }
            }
            Shape::Text { pieces, style } => write_text(svg, &pieces, style)?,
        }
    }
    Ok(())
}

fn write_text(
    svg: &mut String,
    pieces: &[(Point, String)],
    style: Style,
) -> Result<(), PrintError> {
    let (fill, size, (anchor, _)) = (hex(style.colour), style.size, style.align);
    let weight = if style.family.is_bold { "bold" } else { "normal" };
    let mut texts = String::new();
    for ([x, y], text) in pieces {
        check_printable(text)?;
        // A viewer takes a line to run from left to right, and would put a full stop at its start.
        let [open, close] = match style.align == END && is_right_to_left(text) {
            true => ["\u{202b}", "\u{202c}"],
            false => [""; 2],
        };
        texts += &format!(r#"<text x="{x:.2}" y="{y:.2}">{open}{}{close}</text>"#, escape(text));
    }
    put!(
        svg,
        r#"<g fill="{fill}" font-size="{size:.2}" font-weight="{weight}" text-anchor="{anchor}">{texts}</g>"#
    );
    Ok(())
}

fn outlines(
    document: &Document,
    pieces: &[(Point, String)],
    style: Style,
) -> Result<Path, PrintError> {
    let mut pen = Tracer::default();
    for (at, text) in pieces {
        let line = document.typesetter.glyphs(text, style.family)?;
        for cluster in &line.clusters {
            let face = &document.typesetter.fonts[cluster.font].1;
            pen.scale = style.size / face.units_per_em() as f32;
            for &(glyph, [along, up]) in &cluster.glyphs {
                pen.origin = go(style.origin(*at, line.width), [along, -up], style.size);
                face.outline_glyph(glyph, &mut pen);
            }
        }
    }
    Ok(pen.path)
}

/// Copies glyphs, which measure upwards in their font's units, onto a page.
#[derive(Default)]
struct Tracer {
    path: Path,
    origin: Point,
    scale: f32,
    /// The last point, in the font's units.
    last: Point,
}

impl Tracer {
    fn point(&mut self, x: f32, y: f32) -> Point {
        self.last = [x, y];
        go(self.origin, [x, -y], self.scale)
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.0.push(Segment::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.0.push(Segment::Line(to));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let [[x1, y1], [x2, y2]] =
            [self.last, [x, y]].map(|end| go(end, [x1, y1], 2.0).map(|it| it / 3.0));
        self.curve_to(x1, y1, x2, y2, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let points = [self.point(x1, y1), self.point(x2, y2), self.point(x, y)];
        self.path.0.push(Segment::Curve(points));
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
