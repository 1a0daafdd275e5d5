//! Where everything goes on a page, in points from its top left corner.
//!
//! ```text
//!   Title                     Answers
//!   ─────────────────────────────────
//!   Puzzle 1  Easy    Puzzle 2   Hard
//!   ┌────────────┐    ┌────────────┐
//!   └────────────┘    └────────────┘
//!   The rule of the game.           3
//! ```

use std::borrow::Cow;

use super::{Booklet, Entry, Paper, PerPage, TitleError};
use crate::picture::{Content, Line, LineKind, Picture};

/// Wide enough for any printer, and for punched holes.
const MARGIN: f32 = 48.0;
const HEAD: f32 = 46.0;
const FOOT: f32 = 16.0;
const GAP: f32 = 22.0;
const TITLE_SIZE: f32 = 20.0;
const LEAST_TITLE_SIZE: f32 = 9.0;
const ANSWERS: &str = "Answers";
const ANSWERS_SIZE: f32 = 14.0;
const RULE: &str = "Fill every row, column and 3 × 3 box with the digits 1 to 9.";

/// Red, green and blue.
pub(super) type Colour = [u8; 3];
const BLACK: Colour = [0, 0, 0];
const GREY: Colour = [102, 102, 102];
const LIGHT_GREY: Colour = [128, 128, 128];
const RED: Colour = [204, 0, 0];

/// Something drawn on a page.
pub(super) enum Shape<'a> {
    /// Straight strokes with square ends, each from one point to another.
    Lines { strokes: Vec<[[f32; 2]; 2]>, width: f32, colour: Colour },
    /// Pieces of text in one style, each with the point of its baseline that `align` names.
    Text { pieces: Vec<([f32; 2], Cow<'a, str>)>, style: Style },
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
    pub align: Align,
}

/// Which part of a text stands at its point: the name for that, and the share of the text before it.
type Align = (&'static str, f32);
const START: Align = ("start", 0.0);
const MIDDLE: Align = ("middle", 0.5);
const END: Align = ("end", 1.0);

impl Style {
    fn bold(size: f32) -> Self {
        Self { size, bold: true, colour: BLACK, align: START }
    }

    /// For remarks at the right-hand edge.
    fn aside(size: f32) -> Self {
        Self { colour: GREY, align: END, ..Self::bold(size) }
    }

    fn write<'a>(self, at: [f32; 2], text: impl Into<Cow<'a, str>>) -> Shape<'a> {
        Shape::Text { pieces: vec![(at, text.into())], style: self }
    }
}

impl Paper {
    /// Width and height.
    pub(super) fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

impl Booklet {
    /// The number of pages, answers included. A booklet with no puzzles has one.
    pub fn page_count(&self) -> usize {
        sheets(self).count()
    }
}

/// What goes on one page.
struct Sheet<'a> {
    entries: &'a [Entry],
    first_number: usize,
    columns: usize,
    rows: usize,
    answers: bool,
}

/// The pages' contents, in order.
fn sheets(booklet: &Booklet) -> impl Iterator<Item = Sheet<'_>> {
    let (puzzles, answers) = match booklet.per_page {
        PerPage::One => ((1, 1), (2, 3)),
        PerPage::Two => ((1, 2), (2, 3)),
        PerPage::Four => ((2, 2), (3, 4)),
        PerPage::Six => ((2, 3), (3, 4)),
    };
    let part = |(columns, rows): (usize, usize), answers: bool| {
        let sheet =
            move |(entries, first_number)| Sheet { entries, first_number, columns, rows, answers };
        booklet.entries.chunks(columns * rows).zip((1..).step_by(columns * rows)).map(sheet)
    };
    let blank = Sheet { entries: &[], first_number: 1, columns: 1, rows: 1, answers: false };
    part(puzzles, false)
        .chain(part(answers, true).filter(|_| booklet.answers))
        .chain(booklet.entries.is_empty().then_some(blank))
}

/// What to draw on each page.
pub(super) fn pages(booklet: &Booklet) -> Result<impl Iterator<Item = Vec<Shape<'_>>>, TitleError> {
    let title = Style::bold(title_size(booklet)?);
    let [width, height] = booklet.paper.size();
    let (left, right) = (MARGIN, width - MARGIN);
    let (head, foot) = (MARGIN + 14.0, height - MARGIN + 10.0);
    Ok(sheets(booklet).enumerate().map(move |(page, sheet)| {
        let underline = vec![[[left, head + 9.0], [right, head + 9.0]]];
        let mut shapes = vec![
            title.write([left, head], &booklet.title),
            Shape::Lines { strokes: underline, width: 0.5, colour: GREY },
        ];
        if sheet.answers {
            shapes.push(Style::aside(ANSWERS_SIZE).write([right, head], ANSWERS));
        }
        let room = [right - left, height - 2.0 * MARGIN - HEAD - FOOT];
        sheet.draw([left, MARGIN + HEAD], room, &mut shapes);
        if !sheet.answers {
            let small = Style { bold: false, colour: GREY, ..Style::bold(9.0) };
            shapes.push(small.write([left, foot], RULE));
        }
        shapes.push(Style::aside(9.0).write([right, foot], (page + 1).to_string()));
        shapes
    }))
}

/// The size at which the title fits beside the word "Answers".
fn title_size(booklet: &Booklet) -> Result<f32, TitleError> {
    // The last two are not control characters, but XML forbids them.
    let unprintable =
        |&found: &char| found.is_control() || matches!(found, '\u{FFFE}' | '\u{FFFF}');
    if let Some(found) = booklet.title.chars().find(unprintable) {
        return Err(TitleError::Unprintable { found });
    }
    let room = booklet.paper.size()[0] - 2.0 * MARGIN - text_width(ANSWERS) * ANSWERS_SIZE - GAP;
    let mut width = 0.0;
    for (fitting, character) in booklet.title.chars().enumerate() {
        width += character_width(character);
        if width * LEAST_TITLE_SIZE > room {
            return Err(TitleError::TooLong { fitting });
        }
    }
    Ok(TITLE_SIZE.min(room / width))
}

impl Sheet<'_> {
    /// Spreads the grids over an area, as large as they can be.
    fn draw(&self, [left, top]: [f32; 2], [width, height]: [f32; 2], shapes: &mut Vec<Shape<'_>>) {
        let (columns, rows) = (self.columns as f32, self.rows as f32);
        let label_size = match self.columns * self.rows {
            1 => 16.0,
            2 => 13.0,
            3..=6 => 11.0,
            _ => 9.0,
        };
        let label = 1.4 * label_size;
        let side = f32::min((width + GAP) / columns - GAP, (height + GAP) / rows - GAP - label);
        // Spare room is shared out evenly around the grids.
        let spare_across = (width - columns * side - (columns - 1.0) * GAP) / (columns + 1.0);
        let spare_down = (height - rows * (side + label) - (rows - 1.0) * GAP) / (rows + 1.0);
        for (place, entry) in self.entries.iter().enumerate() {
            let (column, row) = ((place % self.columns) as f32, (place / self.columns) as f32);
            let x = left + spare_across + column * (side + GAP + spare_across);
            let y = top + spare_down + label + row * (side + label + GAP + spare_down);
            let baseline = y - 0.6 * label_size;
            let name = format!("Puzzle {}", self.first_number + place);
            let mut level = entry.level.to_string();
            level[..1].make_ascii_uppercase();
            shapes.push(Style::bold(label_size).write([x, baseline], name));
            shapes.push(Style::aside(label_size).write([x + side, baseline], level));
            let filled = if self.answers { &entry.solution } else { &entry.puzzle };
            draw(&Picture::from(&entry.puzzle).with_entries(filled), [x, y], side, shapes);
        }
    }
}

/// Adds a picture's lines and digits, in a square of this width.
pub(super) fn draw(picture: &Picture, [x, y]: [f32; 2], width: f32, shapes: &mut Vec<Shape<'_>>) {
    let cell = width / picture.side as f32;
    let point = |[across, down]: [f32; 2]| [x + across * cell, y + down * cell];
    let stroke = |line: Line| [line.from, line.to].map(|end| point(end.map(|at| at as f32)));
    let (thin, thick) = picture.lines().into_iter().partition(|line| line.kind == LineKind::Cell);
    let weights: [(Vec<_>, _, _); 2] =
        [(thin, 0.25 + cell / 100.0, LIGHT_GREY), (thick, 0.9 + cell / 22.0, BLACK)];
    for (lines, width, colour) in weights {
        let strokes = lines.into_iter().map(stroke).collect();
        shapes.push(Shape::Lines { strokes, width, colour });
    }

    let style = Style { align: MIDDLE, ..Style::bold(0.62 * cell) };
    let (mut givens, mut entries) = (Vec::new(), Vec::new());
    for (index, square) in picture.squares.iter().enumerate() {
        let [x, y] = point([index % picture.side, index / picture.side].map(|at| at as f32 + 0.5));
        // A digit stands about 0.7 of the font's size above its baseline.
        let piece = |digit: u8| ([x, y + 0.35 * style.size], digit.to_string().into());
        match square.content {
            Content::Given(digit) => givens.push(piece(digit)),
            Content::Entry(digit) => entries.push(piece(digit)),
            Content::Marks(_) => {}
        }
    }
    shapes.push(Shape::Text { pieces: givens, style });
    if !entries.is_empty() {
        // Lighter as well as red, so that a black-and-white copy still tells them apart.
        let style = Style { bold: false, colour: RED, ..style };
        shapes.push(Shape::Text { pieces: entries, style });
    }
}

/// The width of text in Helvetica Bold of size 1. Digits are as wide in the regular weight.
pub(super) fn text_width(text: &str) -> f32 {
    text.chars().map(character_width).sum()
}

/// Exact for ASCII. Any other character counts as wide as the widest.
fn character_width(character: char) -> f32 {
    /// Thousandths, from the space on, as in Adobe's font metrics.
    const WIDTHS: [u16; 95] = [
        278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556,
        556, 556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722,
        722, 667, 611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722,
        667, 944, 667, 667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611,
        611, 278, 278, 556, 278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556,
        500, 389, 280, 389, 584,
    ];
    let width = WIDTHS.get((character as usize).wrapping_sub(32));
    width.map_or(1.0, |&width| f32::from(width) / 1000.0)
}
