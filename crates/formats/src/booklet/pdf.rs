//! The pages as PDF, set in Helvetica, which every reader supplies.

use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr, types::LineCapStyle};

use super::{
    Booklet, TitleError,
    layout::{self, Colour, Shape},
};

/// Regular, then bold.
const FONTS: [Name<'_>; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

impl Booklet {
    /// The booklet as a PDF file. The same booklet always gives the same bytes.
    pub fn to_pdf(&self) -> Result<Vec<u8>, TitleError> {
        let pages = layout::pages(self)?;
        let [width, height] = self.paper.size();
        let mut ids = Ref::new(1);
        let [catalog, tree, info, regular, bold] = [(); 5].map(|()| ids.bump());

        let mut pdf = Pdf::new();
        pdf.catalog(catalog).pages(tree);
        pdf.document_info(info).title(TextStr(&self.title)).creator(TextStr("ninefold"));
        for (id, font) in [regular, bold].into_iter().zip(FONTS) {
            pdf.type1_font(id).base_font(font).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        let mut kids = Vec::new();
        for shapes in pages {
            let (id, content) = (ids.bump(), ids.bump());
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(content);
            page.resources().fonts().pairs(FONTS.into_iter().zip([regular, bold]));
            page.finish();
            pdf.stream(content, &draw(&shapes, height)?.finish());
            kids.push(id);
        }
        pdf.pages(tree).count(kids.len() as i32).kids(kids);
        Ok(pdf.finish())
    }
}

pub(super) fn draw(shapes: &[Shape<'_>], height: f32) -> Result<Content, TitleError> {
    // PDF measures upwards from the foot of the page.
    let point = |[x, y]: [f32; 2]| [x, height - y].map(round);
    let shares = |colour: Colour| colour.map(|part| round(f32::from(part) / 255.0));
    let mut content = Content::new();
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for shape in shapes {
        match shape {
            Shape::Lines { strokes, width, colour } => {
                let [red, green, blue] = shares(*colour);
                content.set_stroke_rgb(red, green, blue).set_line_width(round(*width));
                for [[x1, y1], [x2, y2]] in strokes.iter().map(|stroke| stroke.map(point)) {
                    content.move_to(x1, y1).line_to(x2, y2);
                }
                content.stroke();
            }
            Shape::Text { pieces, style } => {
                let [red, green, blue] = shares(style.colour);
                content.set_fill_rgb(red, green, blue).begin_text();
                content.set_font(FONTS[usize::from(style.bold)], round(style.size));
                let (_, share_before) = style.align;
                for ([x, y], text) in pieces {
                    let before = share_before * layout::text_width(text) * style.size;
                    let [x, y] = point([x - before, *y]);
                    content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]).show(Str(&encode(text)?));
                }
                content.end_text();
            }
        }
    }
    Ok(content)
}

/// Text in the fonts' encoding, which is Windows-1252.
fn encode(text: &str) -> Result<Vec<u8>, TitleError> {
    let byte = |found: char| match encoding_rs::WINDOWS_1252.encode(found.encode_utf8(&mut [0; 4]))
    {
        (bytes, _, false) => Ok(bytes[0]),
        _ => Err(TitleError::NotInFont { found }),
    };
    text.chars().map(byte).collect()
}

/// To hundredths, which keeps the file small.
fn round(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
