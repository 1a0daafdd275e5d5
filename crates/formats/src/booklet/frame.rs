//! What surrounds the grids on every page: its margins, its head and its foot.
//!
//! ```text
//!   Title                     Answers
//!   ─────────────────────────────────
//!               the grids
//!   The rules of the game.          3
//! ```

use super::{
    card::Card,
    error::PrintError,
    paper::{Margins, PageSize, Paper},
    settings::Settings,
    shape::{END, LEADING, START, Shape, Style},
    text::{Typesetter, check_printable},
};

/// The space between two things side by side.
pub(super) const GAP: f32 = 22.0;
/// Wide enough for any printer, and for punched holes.
const MARGIN: f32 = 48.0;
const HEAD: f32 = 46.0;
const FOOT: f32 = 16.0;
const TITLE_SIZE: f32 = 20.0;
const MOST_TITLE_LINES: usize = 3;

pub(super) struct Frame<'a> {
    settings: &'a Settings,
    typesetter: &'a Typesetter<'a>,
    /// How far the type's own lines are from the edges. Accents and tails reach beyond them.
    insets: Margins,
    title: Vec<&'a str>,
    title_style: Style,
    /// That of the word at the right of the head.
    heading_style: Style,
    title_room: f32,
    /// The room that the page's number needs in the foot.
    number_room: f32,
    /// Why the title cannot be printed, though the pages can still be counted.
    pub fault: Option<PrintError>,
}

/// The room for grids.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl<'a> Frame<'a> {
    pub fn new(
        settings: &'a Settings,
        typesetter: &'a Typesetter<'a>,
        cards: &[Card],
    ) -> Result<Self, PrintError> {
        let usual = Margins { top: MARGIN, sides: MARGIN, bottom: MARGIN };
        let insets = settings.margins.map_or(usual, |Margins { top, sides, bottom }| Margins {
            top: top + 7.0,
            sides: sides + 2.5,
            bottom: bottom + 14.0,
        });
        let mut frame = Self {
            settings,
            typesetter,
            insets,
            title: vec![&settings.title],
            title_style: Style::bold(TITLE_SIZE),
            heading_style: Style::bold(0.0),
            title_room: 0.0,
            number_room: 0.0,
            fault: None,
        };
        let area = frame.area(0);
        if area.width < 72.0 || area.height < 36.0 {
            return Err(PrintError::NoRoom);
        }
        let (heading, number) = (frame.aside(14.0), frame.aside(9.0));
        let answers = settings.words.fill("answers", &[]);
        let sections = cards.iter().map(|card| &card.heading);
        let widths = sections.chain([&answers]).map(|it| typesetter.width(it, heading.family));
        let widest = widths.fold(0.0, f32::max);
        frame.heading_style =
            Style { size: heading.size.min(area.width / 2.0 / widest), ..heading };
        frame.title_room = area.width - widest * frame.heading_style.size - GAP;
        let last_page = (settings.first_page.get() as usize + 2 * cards.len()).max(100).to_string();
        frame.number_room = (typesetter.width(&last_page, number.family) + 1.0) * number.size;
        frame.fault = frame.fit_title().err();
        Ok(frame)
    }

    /// Sets the title as large as fits on one line, or else in small type on several.
    fn fit_title(&mut self) -> Result<(), PrintError> {
        let (title, family) = (&*self.settings.title, self.title_style.family);
        check_printable(title)?;
        let sizes = [12.0, 9.0].map(|size| self.settings.type_size(size));
        let width = |text: &str| self.typesetter.width(text, family);
        // The first release allowed a whole em for a letter outside ASCII, and its layouts are promised.
        let is_promised =
            [Paper::A4, Paper::Letter].map(PageSize::from).contains(&self.settings.size);
        let room_for = |letter: &str| if letter.is_ascii() { width(letter) } else { 1.0 };
        let promised = is_promised.then(|| title.split_inclusive(|_| true).map(room_for).sum());
        // The sum for an empty title is −0, which would give a negative size.
        let size_for = |width: f32| self.title_room / width.abs();
        let mut on_one_line = promised.into_iter().chain([width(title)]).map(size_for);
        if let Some(size) = on_one_line.find(|&size| size >= sizes[1]) {
            self.title_style.size = size.min(TITLE_SIZE);
            return Ok(());
        }
        let mut lines = Vec::new();
        for size in sizes {
            lines = self.typesetter.wrap(title, family, self.title_room / size);
            if lines.len() <= MOST_TITLE_LINES {
                (self.title, self.title_style.size) = (lines, size);
                return Ok(());
            }
        }
        let end = lines[MOST_TITLE_LINES].as_ptr().addr() - title.as_ptr().addr();
        Err(PrintError::TooLong { fitting: title[..end].trim_end().chars().count() })
    }

    /// The style of remarks at the right-hand edge, which are usually this size.
    pub fn aside(&self, size: f32) -> Style {
        let colour = self.settings.quiet();
        Style { colour, align: END, ..Style::bold(self.settings.type_size(size)) }
    }

    /// The style of the rules.
    pub fn small(&self) -> Style {
        Style { align: START, ..self.aside(9.0).regular() }
    }

    /// The rules, broken to fit beside the page's number.
    pub fn foot_lines<'t>(&self, rules: &'t str) -> Vec<&'t str> {
        let (style, room) = (self.small(), self.area(0).width - self.number_room);
        self.typesetter.wrap(rules, style.family, room / style.size)
    }

    pub fn area(&self, foot_lines: usize) -> Area {
        let ([width, height], Margins { top, sides, bottom }) = (self.settings.size.0, self.insets);
        let foot = FOOT + foot_lines.saturating_sub(1) as f32 * LEADING * self.small().size;
        let head = HEAD + self.further_title_lines();
        Area {
            top: top + head,
            width: width - 2.0 * sides - self.settings.gutter.unwrap_or_default().0,
            height: height - (top + bottom) - head - foot,
        }
    }

    fn further_title_lines(&self) -> f32 {
        self.title.len().saturating_sub(1) as f32 * LEADING * self.title_style.size
    }

    /// The number of the page with this index, and whether it is the left one of two that face.
    fn number(&self, page: usize) -> (usize, bool) {
        let number = self.settings.first_page.get() as usize + page;
        (number, self.settings.gutter.is_some() && number.is_multiple_of(2))
    }

    /// Where a page's contents start and end across it.
    pub fn edges(&self, page: usize) -> [f32; 2] {
        let (sides, gutter) = (self.insets.sides, self.settings.gutter.unwrap_or_default().0);
        let (before, after) = if self.number(page).1 { (0.0, gutter) } else { (gutter, 0.0) };
        [sides + before, self.settings.size.0[0] - sides - after]
    }

    pub fn draw_head(&self, page: usize, heading: &str, shapes: &mut Vec<Shape>) {
        let ([left, right], first) = (self.edges(page), self.insets.top + 14.0);
        let last = first + self.further_title_lines();
        let (strokes, colour) =
            (vec![[[left, last + 9.0], [right, last + 9.0]]], self.settings.quiet());
        let edges = [left, left + self.title_room];
        shapes.push(match self.title[..] {
            [line] => self.title_style.write([left, first], line),
            _ => self.title_style.paragraph(edges, first, &self.title),
        });
        shapes.push(Shape::Lines { strokes, width: 0.5, colour });
        if !heading.is_empty() {
            shapes.push(self.heading_style.write([right, last], heading));
        }
    }

    /// The number stands at the outer edge.
    pub fn draw_foot(&self, page: usize, rules: &str, shapes: &mut Vec<Shape>) {
        let ([left, right], (number, is_left)) = (self.edges(page), self.number(page));
        let (lines, style) = (self.foot_lines(rules), self.small());
        let last = self.settings.size.0[1] - self.insets.bottom + 10.0;
        let first = last - lines.len().saturating_sub(1) as f32 * LEADING * style.size;
        match (&lines[..], is_left) {
            ([], _) => {}
            ([line], true) => {
                shapes.push(Style { align: END, ..style }.write([right, last], *line))
            }
            (_, true) => {
                shapes.push(style.paragraph([left + self.number_room, right], first, &lines))
            }
            (_, false) => {
                shapes.push(style.paragraph([left, right - self.number_room], first, &lines))
            }
        }
        let (x, align) = if is_left { (left, START) } else { (right, END) };
        shapes.push(Style { align, ..self.aside(9.0) }.write([x, last], number.to_string()));
    }
}
