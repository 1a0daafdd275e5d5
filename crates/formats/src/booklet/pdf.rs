//! Pages as a PDF.

use std::collections::BTreeMap;

use pdf_writer::{
    Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr,
    types::{LineCapStyle, LineJoinStyle},
};

use super::{
    error::PrintError,
    shape::{Colour, Document, Shape, Style},
    subset::{Subset, deflate},
    text::Shaped,
};
use crate::picture::figure::{Paint, Path, Point, Segment, go};

pub(super) fn write(document: &Document) -> Result<Vec<u8>, PrintError> {
    let ([width, height], mut pdf, mut ids) = (document.size, Pdf::new(), Ref::new(1));
    let [catalog, tree, info] = [(); 3].map(|()| ids.bump());
    let fonts: Vec<_> = document.typesetter.fonts.iter().map(|_| ids.bump()).collect();
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(document.title)).creator(TextStr("ninefold"));

    let (mut subsets, mut kids) = (BTreeMap::new(), Vec::new());
    for index in 0..document.page_count {
        let mut painter = Painter { document, content: Content::new(), subsets: &mut subsets };
        painter.content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        (document.page)(index).iter().try_for_each(|shape| painter.draw(shape))?;
        let content = painter.content.finish();

        let (id, stream, size) = (ids.bump(), ids.bump(), Rect::new(0.0, 0.0, width, height));
        let names: Vec<_> = subsets.keys().map(|&font| (font_name(font), fonts[font])).collect();
        let names = names.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
        let mut page = pdf.page(id);
        page.parent(tree).media_box(size).trim_box(size).contents(stream);
        page.resources().fonts().pairs(names);
        page.finish();
        pdf.stream(stream, &deflate(&content)).filter(Filter::FlateDecode);
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    for (font, subset) in subsets {
        subset.embed(&document.typesetter.fonts[font], fonts[font], &mut ids, &mut pdf)?;
    }
    Ok(pdf.finish())
}

fn font_name(font: usize) -> String {
    format!("F{font}")
}

/// Writes one page's content, and notes the glyphs that it uses.
struct Painter<'a> {
    document: &'a Document<'a>,
    content: Content,
    subsets: &'a mut BTreeMap<usize, Subset>,
}

impl Painter<'_> {
    fn draw(&mut self, shape: &Shape) -> Result<(), PrintError> {
        match shape {
            Shape::Lines { strokes, width, colour } => {
                self.choose(*colour, Content::set_stroke_gray, Content::set_stroke_rgb);
                self.content.set_line_width(round(*width));
                strokes.iter().for_each(|&ends| self.trace(&Path::through(ends)));
                self.content.stroke();
            }
            Shape::Figure(path, _) if path.0.is_empty() => {}
            Shape::Figure(path, paint) => self.paint(path, *paint),
            Shape::Text { pieces, style } => {
                self.choose(style.colour, Content::set_fill_gray, Content::set_fill_rgb);
                self.content.begin_text();
                self.write(pieces, *style)?;
                self.content.end_text();
            }
        }
        Ok(())
    }

    /// A press prints a grey with black ink alone, but may mix four inks for the same colour in RGB.
    fn choose(
        &mut self,
        colour: Colour,
        grey: fn(&mut Content, f32) -> &mut Content,
        rgb: fn(&mut Content, f32, f32, f32) -> &mut Content,
    ) {
        let [red, green, blue] = colour.map(share);
        match colour == [colour[0]; 3] {
            true => grey(&mut self.content, red),
            false => rgb(&mut self.content, red, green, blue),
        };
    }

    fn paint(&mut self, path: &Path, Paint { fill, pen }: Paint) {
        let content = self.content.save_state();
        if let Some(grey) = fill {
            content.set_fill_gray(share(grey));
        }
        if let Some(pen) = pen {
            content.set_stroke_gray(share(pen.grey)).set_line_width(round(pen.width));
            content.set_line_join(LineJoinStyle::RoundJoin);
            match pen.dash {
                Some(dash) => content
                    .set_line_cap(LineCapStyle::ButtCap)
                    .set_dash_pattern(dash.map(round), 0.0),
                None => content.set_line_cap(LineCapStyle::RoundCap),
            };
        }
        self.trace(path);
        match (fill, pen) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, _) => self.content.stroke(),
        };
        self.content.restore_state();
    }

    fn trace(&mut self, path: &Path) {
        for segment in &path.0 {
            match *segment {
                Segment::Move(to) => {
                    let [x, y] = self.point(to);
                    self.content.move_to(x, y)
                }
                Segment::Line(to) => {
                    let [x, y] = self.point(to);
                    self.content.line_to(x, y)
                }
                Segment::Curve(points) => {
                    let [[x1, y1], [x2, y2], [x, y]] = points.map(|it| self.point(it));
                    self.content.cubic_to(x1, y1, x2, y2, x, y)
                }
                Segment::Close => self.content.close_path(),
            };
        }
    }

    fn write(&mut self, pieces: &[(Point, String)], style: Style) -> Result<(), PrintError> {
        let (mut font, typesetter) = (None, self.document.typesetter);
        for (at, text) in pieces {
            let line = typesetter.glyphs(text, style.family)?;
            self.show(&line, style.origin(*at, line.width), style.size, &mut font);
        }
        Ok(())
    }

    /// Shows glyphs in one string for as long as each follows on from the last.
    fn show(&mut self, line: &Shaped, origin: Point, size: f32, font: &mut Option<usize>) {
        let (mut string, mut pen) = (Vec::new(), None);
        for cluster in &line.clusters {
            if font.replace(cluster.font) != Some(cluster.font) {
                self.flush(&mut string);
                self.content.set_font(Name(font_name(cluster.font).as_bytes()), round(size));
            }
            let subset = self.subsets.entry(cluster.font).or_default();
            let face = &self.document.typesetter.fonts[cluster.font].1;
            let codes: Vec<_> = cluster.glyphs.iter().map(|it| subset.add(face, it.0)).collect();
            // A glyph can stand for only one text. Any other cluster says for itself what it means.
            let is_mapped = codes.len() == 1
                && *subset.texts.entry(codes[0].0).or_insert_with(|| cluster.text.clone())
                    == cluster.text;
            if !is_mapped {
                self.flush(&mut string);
                let mut span = self.content.begin_marked_content_with_properties(Name(b"Span"));
                span.properties().actual_text(TextStr(&cluster.text));
            }
            for ((code, advance), &(_, [along, up])) in codes.into_iter().zip(&cluster.glyphs) {
                if pen.is_none_or(|[x, y]: Point| (x - along).abs() > 1e-4 || y != up) {
                    self.flush(&mut string);
                    self.move_text(go(origin, [along, -up], size));
                }
                string.extend(code.to_be_bytes());
                pen = Some([along + advance / 1000.0, up]);
            }
            if !is_mapped {
                self.flush(&mut string);
                self.content.end_marked_content();
            }
        }
        self.flush(&mut string);
    }

    fn flush(&mut self, string: &mut Vec<u8>) {
        if !string.is_empty() {
            self.content.show(Str(&std::mem::take(string)));
        }
    }

    fn move_text(&mut self, to: Point) {
        let [x, y] = self.point(to);
        self.content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]);
    }

    /// PDF measures upwards from the foot of the page.
    fn point(&self, [x, y]: Point) -> Point {
        [x, self.document.size[1] - y].map(round)
    }
}

fn share(part: u8) -> f32 {
    round(f32::from(part) / 255.0)
}

/// To hundredths, which keeps the file small.
fn round(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
