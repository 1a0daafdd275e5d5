//! The pages as one SVG image, one below another.

use std::fmt::{self, Write};

use quick_xml::escape::escape;

use super::{
    Booklet, TitleError,
    layout::{self, Colour, Shape},
};

impl Booklet {
    /// The booklet as one SVG image at true size, with its pages one below another. A viewer shows
    /// the second page alone for the address `book.svg#page-2`.
    pub fn to_svg(&self) -> Result<String, TitleError> {
        let mut svg = String::new();
        write_pages(&mut svg, self, layout::pages(self)?).expect("a String takes any text");
        Ok(svg)
    }
}

fn write_pages<'a>(
    svg: &mut String,
    booklet: &Booklet,
    pages: impl Iterator<Item = Vec<Shape<'a>>>,
) -> fmt::Result {
    let [width, height] = booklet.paper.size();
    let top_of = |page: usize| page as f64 * f64::from(height);
    let length = top_of(booklet.page_count());
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{length:.2}pt" viewBox="0 0 {width} {length:.2}" font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" stroke-linecap="square">"#
    )?;
    writeln!(svg, "<title>{}</title>", escape(&booklet.title))?;
    for (page, shapes) in pages.enumerate() {
        let (number, top) = (page + 1, top_of(page));
        writeln!(svg, r#"<view id="page-{number}" viewBox="0 {top:.2} {width} {height}"/>"#)?;
        writeln!(svg, r#"<g transform="translate(0 {top:.2})">"#)?;
        writeln!(svg, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
        shapes.iter().try_for_each(|shape| write_shape(svg, shape))?;
        writeln!(svg, "</g>")?;
    }
    writeln!(svg, "</svg>")
}

pub(super) fn write_shape(svg: &mut String, shape: &Shape<'_>) -> fmt::Result {
    let hex = |[red, green, blue]: Colour| format!("#{red:02x}{green:02x}{blue:02x}");
    match shape {
        Shape::Lines { strokes, width, colour } => {
            write!(svg, r#"<path stroke="{}" stroke-width="{width:.2}" d=""#, hex(*colour))?;
            for [[x1, y1], [x2, y2]] in strokes {
                write!(svg, "M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}")?;
            }
            writeln!(svg, r#""/>"#)
        }
        Shape::Text { pieces, style } => {
            let (fill, size, (anchor, _)) = (hex(style.colour), style.size, style.align);
            let weight = if style.bold { "bold" } else { "normal" };
            write!(
                svg,
                r#"<g fill="{fill}" font-size="{size:.2}" font-weight="{weight}" text-anchor="{anchor}">"#
            )?;
            for ([x, y], text) in pieces {
                write!(svg, r#"<text x="{x:.2}" y="{y:.2}">{}</text>"#, escape(text.as_ref()))?;
            }
            writeln!(svg, "</g>")
        }
    }
}
