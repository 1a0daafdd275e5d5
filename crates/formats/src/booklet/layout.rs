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

use ninefold::Cell;

use super::{Booklet, Entry, Paper, PerPage, TitleError};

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
pub(super) enum Mark<'a> {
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

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

impl Style {
    fn bold(size: f32) -> Self {
        Self { size, bold: true, colour: BLACK, align: Align::Left }
    }

    /// For remarks at the right-hand edge.
    fn aside(size: f32) -> Self {
        Self { colour: GREY, align: Align::Right, ..Self::bold(size) }
    }

    fn write<'a>(self, at: [f32; 2], text: impl Into<Cow<'a, str>>) -> Mark<'a> {
        Mark::Text { pieces: vec![(at, text.into())], style: self }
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

/// What goes on one page.
pub(super) struct Sheet<'a> {
    entries: &'a [Entry],
    first_number: usize,
    columns: usize,
    rows: usize,
    answers: bool,
}

/// The pages' contents, in order.
pub(super) fn sheets(booklet: &Booklet) -> impl Iterator<Item = Sheet<'_>> {
    let (puzzles, answers) = match booklet.per_page {
        PerPage::One => ((1, 1), (2, 3)),
        PerPage::Two => ((1, 2), (2, 3)),
        PerPage::Four => ((2, 2), (3, 4)),
        PerPage::Six => ((2, 3), (3, 4)),
    };
    let part = |(columns, rows): (usize, usize), answers: bool| {
        booklet.entries.chunks(columns * rows).enumerate().map(move |(page, entries)| Sheet {
            entries,
            first_number: page * columns * rows + 1,
            columns,
            rows,
            answers,
        })
    };
    let blank = Sheet { entries: &[], first_number: 1, columns: 1, rows: 1, answers: false };
    part(puzzles, false)
        .chain(part(answers, true).filter(|_| booklet.answers))
        .chain(booklet.entries.is_empty().then_some(blank))
}

/// The marks of each page.
pub(super) fn pages(booklet: &Booklet) -> Result<impl Iterator<Item = Vec<Mark<'_>>>, TitleError> {
    let title = Style::bold(title_size(booklet)?);
    let [width, height] = booklet.paper.size();
    let (left, right) = (MARGIN, width - MARGIN);
    let (head, foot) = (MARGIN + 14.0, height - MARGIN + 10.0);
    Ok(sheets(booklet).enumerate().map(move |(page, sheet)| {
        let underline = vec![[[left, head + 9.0], [right, head + 9.0]]];
        let mut marks = vec![
            title.write([left, head], &booklet.title),
            Mark::Lines { strokes: underline, width: 0.5, colour: GREY },
        ];
        if sheet.answers {
            marks.push(Style::aside(ANSWERS_SIZE).write([right, head], ANSWERS));
        }
        let room = [right - left, height - 2.0 * MARGIN - HEAD - FOOT];
        sheet.draw([left, MARGIN + HEAD], room, &mut marks);
        if !sheet.answers {
            let small = Style { bold: false, colour: GREY, ..Style::bold(9.0) };
            marks.push(small.write([left, foot], RULE));
        }
        marks.push(Style::aside(9.0).write([right, foot], (page + 1).to_string()));
        marks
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
    fn draw(&self, [left, top]: [f32; 2], [width, height]: [f32; 2], marks: &mut Vec<Mark<'_>>) {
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
            marks.push(Style::bold(label_size).write([x, baseline], name));
            marks.push(Style::aside(label_size).write([x + side, baseline], level));
            draw_grid(entry, self.answers, [x, y], side / 9.0, marks);
        }
    }
}

fn draw_grid(entry: &Entry, solved: bool, [x, y]: [f32; 2], cell: f32, marks: &mut Vec<Mark<'_>>) {
    let lines = |steps: &[u8]| {
        let (right, bottom) = (x + 9.0 * cell, y + 9.0 * cell);
        let pair = |at: f32| [[[x + at, y], [x + at, bottom]], [[x, y + at], [right, y + at]]];
        steps.iter().flat_map(|&step| pair(f32::from(step) * cell)).collect()
    };
    let (thin, thick) = (0.25 + cell / 100.0, 0.9 + cell / 22.0);
    marks.push(Mark::Lines {
        strokes: lines(&[1, 2, 4, 5, 7, 8]),
        width: thin,
        colour: LIGHT_GREY,
    });
    marks.push(Mark::Lines { strokes: lines(&[0, 3, 6, 9]), width: thick, colour: BLACK });

    let given = Style { align: Align::Centre, ..Style::bold(0.62 * cell) };
    // A digit stands about 0.7 of the font's size above its baseline.
    let at = |place: Cell| {
        let (across, down) = (place.column() as f32 + 0.5, place.row() as f32 + 0.5);
        [x + across * cell, y + down * cell + 0.35 * given.size]
    };
    let piece = |(place, digit): (Cell, ninefold::Digit)| (at(place), digit.to_string().into());
    marks.push(Mark::Text { pieces: entry.puzzle.digits().map(piece).collect(), style: given });
    if solved {
        // Lighter as well as red, so that a black-and-white copy still tells them apart.
        let style = Style { bold: false, colour: RED, ..given };
        let filled =
            entry.solution.digits().filter(|&(place, _)| entry.puzzle.get(place).is_none());
        marks.push(Mark::Text { pieces: filled.map(piece).collect(), style });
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
