//! What is drawn on a page, in points from its top left corner.

use super::text::{Family, Typesetter, is_right_to_left};
use crate::picture::figure::{Paint, Path, Point};

/// Red, green and blue.
pub(super) type Colour = [u8; 3];
pub(super) const BLACK: Colour = [0, 0, 0];
/// From one baseline to the next, as a share of the type's size.
pub(super) const LEADING: f32 = 1.25;

/// Pages for a back end to write.
pub(super) struct Document<'a> {
    pub title: &'a str,
    pub size: [f32; 2],
    pub page_count: usize,
    pub page: &'a dyn Fn(usize) -> Vec<Shape>,
    pub typesetter: &'a Typesetter<'a>,
}

pub(super) enum Shape {
    /// Straight strokes with square ends, each from one point to another.
    Lines {
        strokes: Vec<[Point; 2]>,
        width: f32,
        colour: Colour,
    },
    Figure(Path, Paint),
    /// Pieces of text in one style, each with the point of its baseline that `align` names.
    Text {
        pieces: Vec<(Point, String)>,
        style: Style,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub size: f32,
    pub family: Family,
    pub colour: Colour,
    pub align: Align,
}

/// Which part of a text stands at its point: the name for that, and the share of the text before it.
pub(super) type Align = (&'static str, f32);
pub(super) const START: Align = ("start", 0.0);
pub(super) const MIDDLE: Align = ("middle", 0.5);
pub(super) const END: Align = ("end", 1.0);

impl Style {
    pub fn bold(size: f32) -> Self {
        let family = Family { is_bold: true, is_built_in: false };
        Self { size, family, colour: BLACK, align: START }
    }

    pub fn regular(self) -> Self {
        Self { family: Family { is_bold: false, ..self.family }, ..self }
    }

    pub fn write(self, at: Point, text: impl Into<String>) -> Shape {
        Shape::Text { pieces: vec![(at, text.into())], style: self }
    }

    /// Lines from this baseline down, which start at the left edge, or the right if their script does.
    pub fn paragraph(self, [left, right]: [f32; 2], baseline: f32, lines: &[&str]) -> Shape {
        let is_backward = lines.first().is_some_and(|line| is_right_to_left(line));
        let (x, align) = if is_backward { (right, END) } else { (left, START) };
        let piece = |(index, &line): (usize, &&str)| {
            // A line that starts in another script still reads in its paragraph's direction.
            let mark = if is_backward && !is_right_to_left(line) { "\u{200f}" } else { "" };
            ([x, baseline + index as f32 * LEADING * self.size], format!("{mark}{line}"))
        };
        let pieces = lines.iter().enumerate().map(piece).collect();
        Shape::Text { pieces, style: Self { align, ..self } }
    }

    /// Where a text of this width, as a share of the type's size, begins.
    pub fn origin(self, [x, y]: Point, width: f32) -> Point {
        [x - self.align.1 * width * self.size, y]
    }
}
