//! One puzzle as it is printed: its words, and its grid at any size.

use std::collections::HashMap;

use ninefold::Level;

use super::{
    kind,
    settings::{Entry, Settings},
    shape::{BLACK, MIDDLE, Shape, Style},
    text::Family,
};
use crate::picture::{
    Content, Line, LineKind, Picture,
    art::{Art, capitalised},
    figure::{Figure, Paint, Path, Pen, Point, Segment, go},
    pencil::Pencil,
};

/// The size of a digit, as a share of its cell.
const DIGIT: f32 = 0.62;

pub(super) struct Card<'a> {
    entry: &'a Entry,
    settings: &'a Settings,
    /// The places of its kind and its level among the sections, if the booklet has them.
    pub section: Option<(usize, Result<Level, usize>)>,
    /// The name of its section, which is empty if there are none.
    pub heading: String,
    pub number: usize,
    pub name: String,
    /// It is empty if the puzzle has none.
    pub level: String,
    pub art: Art,
}

/// The puzzles in the order that they are printed.
pub(super) fn cards<'a>(entries: &'a [Entry], settings: &'a Settings) -> Vec<Card<'a>> {
    let known = |entry: &Entry| entry.level.as_ref()?.to_lowercase().parse::<Level>().ok();
    // Kinds in the order that they first come. In each, our own levels from the easiest, then others
    // in the order that they first come, then none.
    let (mut kinds, mut others) = (HashMap::new(), HashMap::new());
    let section = |entry: &'a Entry| {
        let count = others.len();
        let place = |level: &String| *others.entry(level.to_lowercase()).or_insert(count);
        let other = || entry.level.as_ref().map_or(usize::MAX, place);
        let section = || {
            let count = kinds.len();
            let kind = *kinds.entry(kind::name(&entry.board.variant)).or_insert(count);
            (kind, known(entry).ok_or_else(other))
        };
        (settings.sections.then(section), entry)
    };
    let mut entries: Vec<_> = entries.iter().map(section).collect();
    entries.sort_by_key(|it| it.0);
    let words = &settings.words;
    let card = |(number, (section, entry)): (usize, (_, &'a Entry))| {
        let board = &entry.board;
        let [title, author] =
            [&board.title, &board.author].map(|it| on_one_line(it.as_deref().unwrap_or_default()));
        let values = [("number", &*number.to_string()), ("title", &title), ("author", &author)];
        let level = match known(entry) {
            Some(level) => words.fill(level.name(), &[]),
            None => capitalised(entry.level.as_deref().unwrap_or_default()),
        };
        let art = Art::new(&board.variant, board.alphabet, words);
        let heading = match kinds.len() {
            0 => String::new(),
            1 => level.clone(),
            _ if level.is_empty() => kind::name(&board.variant),
            _ => format!("{}: {level}", kind::name(&board.variant)),
        };
        let name = words.fill("puzzle", &values);
        Card { entry, settings, section, heading, number, name, level, art }
    };
    (1..).zip(entries).map(card).collect()
}

pub(super) fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Card<'_> {
    /// The sentences of its rules from the one with this index on, or the user's own line of rules.
    pub fn rules(&self, from: usize) -> Vec<String> {
        let sentences = self.art.rules.iter().skip(from).filter(|it| !it.is_empty());
        let sentences: Vec<_> = sentences.cloned().collect();
        let usual = sentences.join(" ");
        let line = self.settings.words.fill("rules", &[("rules", &usual)]);
        if line == usual || from > 0 && usual.is_empty() {
            return sentences;
        }
        Vec::from_iter(Some(line).filter(|it| !it.is_empty()))
    }

    pub fn side(&self) -> usize {
        self.entry.board.variant.shape().side()
    }

    /// Its width and height in cells, with any clues outside the grid.
    pub fn span(&self) -> [f32; 2] {
        let [left, top, right, bottom] = self.art.margins;
        [left + right, top + bottom].map(|margins| self.side() as f32 + margins)
    }

    /// The least width of a cell at which its digits and its smallest writing reach these sizes, in
    /// points. An answer needs only its digits.
    pub fn cell_for(&self, [digits, smallest]: [f32; 2], is_answer: bool) -> f32 {
        let allowed = self.entry.board.variant.allowed();
        let has_marks = self.art.shaped.is_empty()
            && allowed.iter().any(|digits| (2..self.side()).contains(&digits.len()));
        let writing = self.label_sizes().chain(has_marks.then(|| self.mark_size()));
        let cells = writing.filter(|_| !is_answer).map(|size| smallest / size);
        cells.fold(digits / self.digit_size(), f32::max)
    }

    /// The size of each cage's sum and other such writing.
    fn label_sizes(&self) -> impl Iterator<Item = f32> {
        self.art.over.iter().filter_map(|figure| match figure {
            Figure::Label { size, .. } => Some(*size),
            Figure::Shape(..) => None,
        })
    }

    fn digit_size(&self) -> f32 {
        if self.art.is_crowded || self.has_wide_symbols() { 0.55 } else { DIGIT }
    }

    fn mark_size(&self) -> f32 {
        self.pencil().size() as f32 * if self.has_wide_symbols() { 0.7 } else { 0.95 }
    }

    fn has_wide_symbols(&self) -> bool {
        self.entry.board.alphabet.symbol(self.side() as u8).len() > 1
    }

    fn pencil(&self) -> Pencil {
        Pencil { side: self.side(), is_crowded: self.art.is_crowded }
    }

    /// The width of the heavy lines, half of which lies outside the grid.
    pub fn frame_width(&self, cell: f32) -> f32 {
        (if self.settings.large_print { 1.8 } else { 0.9 }) + cell.min(60.0) / 22.0
    }

    /// Adds the grid and its clues, from this top left corner.
    pub fn draw(&self, corner: Point, cell: f32, is_answer: bool, shapes: &mut Vec<Shape>) {
        let mut picture = Picture::from(&self.entry.board);
        for (square, &digit) in picture.squares.iter_mut().zip(&self.entry.solution) {
            if is_answer && digit > 0 && !matches!(square.content, Content::Given(_)) {
                square.content = Content::Entry(digit);
            }
        }
        let corner = go(corner, [self.art.margins[0], self.art.margins[1]], cell);
        let grid = Scale { corner, cell };
        // Clues that are too small to read would only hide an answer's digits.
        let legible = if self.settings.large_print { 9.0 } else { 5.0 };
        let has_clues = !is_answer || self.label_sizes().all(|size| size * cell >= legible);
        let [under, over] = [&self.art.under, &self.art.over]
            .map(|figures| figures.iter().filter(|_| has_clues).map(|it| grid.figure(it)));
        shapes.extend(under);

        let stroke =
            |line: Line| [line.from, line.to].map(|end| grid.point(end.map(|at| at as f32)));
        let (thin, thick) =
            picture.lines().into_iter().partition(|line| line.kind == LineKind::Cell);
        let (least, grey) =
            if self.settings.large_print { (0.35, BLACK) } else { (0.25, [128; 3]) };
        let weights: [(Vec<_>, _, _); 2] =
            [(thin, least + cell.min(60.0) / 100.0, grey), (thick, self.frame_width(cell), BLACK)];
        for (lines, width, colour) in weights {
            let strokes = lines.into_iter().map(stroke).collect();
            shapes.push(Shape::Lines { strokes, width, colour });
        }
        shapes.extend(over);
        self.write_digits(&picture, grid, shapes);
    }

    fn write_digits(&self, picture: &Picture, grid: Scale, shapes: &mut Vec<Shape>) {
        let (style, small) =
            (grid.style(self.digit_size()), grid.style(self.mark_size()).regular());
        let (mut givens, mut entries, mut marks) = (Vec::new(), Vec::new(), Vec::new());
        for (index, square) in picture.squares.iter().enumerate() {
            let corner = [index % picture.side, index / picture.side].map(|at| at as f32);
            let piece = |digit, at, style| {
                (grid.baseline(go(corner, at, 1.0), style), picture.symbol(digit))
            };
            match &square.content {
                Content::Given(digit) => givens.push(piece(*digit, [0.5; 2], style)),
                Content::Entry(digit) => entries.push(piece(*digit, [0.5; 2], style)),
                Content::Marks(_) if self.art.shaped.contains(&index) => {}
                Content::Marks(digits) => marks.extend(digits.keys().map(|&digit| {
                    piece(digit, self.pencil().at(digit).map(|it| it as f32), small)
                })),
            }
        }
        shapes.push(Shape::Text { pieces: givens, style });
        // Lighter as well as red, so that a black-and-white copy still tells them apart.
        let is_black = self.settings.black_answers || self.settings.large_print;
        let colour = if is_black { BLACK } else { [204, 0, 0] };
        for (pieces, style) in [(entries, Style { colour, ..style.regular() }), (marks, small)] {
            shapes.extend((!pieces.is_empty()).then_some(Shape::Text { pieces, style }));
        }
    }
}

/// Turns a picture's cells into a page's points.
#[derive(Clone, Copy)]
struct Scale {
    corner: Point,
    cell: f32,
}

impl Scale {
    fn point(self, point: Point) -> Point {
        go(self.corner, point, self.cell)
    }

    fn style(self, size: f32) -> Style {
        let family = Family { is_bold: true, is_built_in: true };
        Style { size: size * self.cell, family, colour: BLACK, align: MIDDLE }
    }

    /// A digit stands about 0.7 of the font's size above its baseline.
    fn baseline(self, middle: Point, style: Style) -> Point {
        let [x, y] = self.point(middle);
        [x, y + 0.35 * style.size]
    }

    fn figure(self, figure: &Figure) -> Shape {
        match figure {
            Figure::Label { text, at, size, grey } => {
                let style = Style { colour: [*grey; 3], ..self.style(*size) };
                style.write(self.baseline(*at, style), text)
            }
            Figure::Shape(path, paint) => {
                let segments = path.0.iter().map(|&segment| match segment {
                    Segment::Move(to) => Segment::Move(self.point(to)),
                    Segment::Line(to) => Segment::Line(self.point(to)),
                    Segment::Curve(points) => Segment::Curve(points.map(|it| self.point(it))),
                    Segment::Close => Segment::Close,
                });
                let pen = paint.pen.map(|pen| Pen {
                    // A press may lose a line that is thinner than this.
                    width: (pen.width * self.cell).max(0.3),
                    dash: pen.dash.map(|dash| dash.map(|it| it * self.cell)),
                    ..pen
                });
                Shape::Figure(Path(segments.collect()), Paint { pen, ..*paint })
            }
        }
    }
}
