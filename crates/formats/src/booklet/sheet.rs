//! The grids of one page, as large as they can be, each with its name above it.
//!
//! ```text
//!   Puzzle 1  Easy    Puzzle 2   Hard
//!   ┌────────────┐    ┌────────────┐
//!   └────────────┘    └────────────┘
//!   Its own rules.
//! ```

use super::{
    card::Card,
    frame::{Area, Frame, GAP},
    settings::Settings,
    shape::{LEADING, Shape, Style},
    text::Typesetter,
};

/// What every sheet is laid out with.
pub(super) struct Tools<'a> {
    pub settings: &'a Settings,
    pub typesetter: &'a Typesetter<'a>,
    pub frame: Frame<'a>,
}

pub(super) struct Sheet<'a> {
    tools: &'a Tools<'a>,
    pub cards: &'a [Card<'a>],
    is_answers: bool,
    /// The rules that all its puzzles share, for the foot of the page.
    shared: String,
    /// The other rules of each.
    captions: Vec<String>,
    area: Area,
    label_size: f32,
    slots: Slots,
}

/// How the area is divided.
#[derive(Clone, Copy, Default)]
struct Slots {
    columns: usize,
    rows: usize,
    /// The side of the square that holds a grid and its outside clues.
    side: f32,
    /// The room for a caption. One that is wider than its grid is centred below it.
    caption: [f32; 2],
}

impl<'a> Sheet<'a> {
    /// Lays out these cards on a page that has room for `count`.
    pub fn new(
        tools: &'a Tools<'a>,
        cards: &'a [Card<'a>],
        count: usize,
        is_answers: bool,
    ) -> Self {
        let (shared, captions) = if is_answers { Default::default() } else { share_rules(cards) };
        let area = tools.frame.area(tools.frame.foot_lines(&shared).len());
        let label_size = tools.settings.type_size(match count {
            1 => 16.0,
            2 => 13.0,
            3..=6 => 11.0,
            _ => 9.0,
        });
        let slots = Slots::default();
        let sheet = Self { tools, cards, is_answers, shared, captions, area, label_size, slots };
        // An empty slot counts against an arrangement.
        let worth = |it: &Slots| it.side * count as f32 / (it.columns * it.rows) as f32;
        let arrangements =
            (1..=count).map(|columns| sheet.divide(columns, count.div_ceil(columns)));
        let slots = arrangements.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or_default();
        Self { slots, ..sheet }
    }

    fn divide(&self, columns: usize, rows: usize) -> Slots {
        let width = (self.area.width + GAP) / columns as f32 - GAP;
        let height = (self.area.height + GAP) / rows as f32 - GAP - self.label_height();
        let with_captions = |room: f32| {
            let lines = self.captions.iter().map(|it| self.wrap(it, room).len()).max().unwrap_or(0);
            let size = self.tools.frame.small().size;
            let below = if lines > 0 { (lines as f32 * LEADING + 0.5) * size } else { 0.0 };
            let caption = [if lines > 0 { room } else { 0.0 }, below];
            Slots { columns, rows, side: width.min(height - below), caption }
        };
        let wide = with_captions(width);
        if wide.side == width {
            return wide;
        }
        // Captions look better no wider than their grids, if that costs little.
        let narrow = with_captions(0.92 * wide.side);
        if narrow.side >= narrow.caption[0] { narrow } else { wide }
    }

    fn wrap<'t>(&self, caption: &'t str, room: f32) -> Vec<&'t str> {
        let style = self.tools.frame.small();
        self.tools.typesetter.wrap(caption, style.family, room / style.size)
    }

    fn label_height(&self) -> f32 {
        1.4 * self.label_size
    }

    fn cell(&self, card: &Card) -> f32 {
        let [across, down] = card.span();
        self.slots.side / across.max(down)
    }

    /// The size at which a card's name and level fit above its grid.
    fn label_size(&self, card: &Card) -> f32 {
        let width = |text| self.tools.typesetter.width(text, Style::bold(1.0).family);
        let room = self.cell(card) * card.side() as f32;
        self.label_size.min(room / (width(&card.name) + 0.5 + width(&card.level)))
    }

    /// The first card whose digits, or whose smallest writing, would be under these sizes.
    pub fn too_small(&self, sizes: [f32; 2]) -> Option<&'a Card<'a>> {
        self.cards.iter().find(|card| {
            self.cell(card) < card.cell_for(sizes, self.is_answers)
                || self.label_size(card) < self.tools.settings.type_size(6.0)
        })
    }

    pub fn draw(&self, page: usize) -> Vec<Shape> {
        let (Tools { settings, frame, .. }, mut shapes) = (self.tools, Vec::new());
        let heading = match self.cards.first() {
            _ if self.is_answers => settings.words.fill("answers", &[]),
            Some(card) => card.heading.clone(),
            None => String::new(),
        };
        frame.draw_head(page, &heading, &mut shapes);
        let (Area { top, width, height }, [left, _]) = (self.area, frame.edges(page));
        let Slots { side, caption: [caption_width, below], .. } = self.slots;
        let (columns, rows) = (self.slots.columns as f32, self.slots.rows as f32);
        let (label, across) = (self.label_height(), side.max(caption_width));
        // Spare room is shared out evenly around the grids.
        let spare_across = (width - columns * across - (columns - 1.0) * GAP) / (columns + 1.0);
        let spare_down =
            (height - rows * (side + label + below) - (rows - 1.0) * GAP) / (rows + 1.0);
        for (place, card) in self.cards.iter().enumerate() {
            let [column, row] = [place % self.slots.columns, place / self.slots.columns];
            let x = left + spare_across + column as f32 * (across + GAP + spare_across);
            let y =
                top + spare_down + label + row as f32 * (side + label + below + GAP + spare_down);
            self.draw_card(card, [x + (across - side) / 2.0, y], &mut shapes);
            if let Some(caption) = self.captions.get(place).filter(|it| !it.is_empty()) {
                let (style, lines) = (frame.small(), self.wrap(caption, caption_width));
                let baseline = y + card.span()[1] * self.cell(card) + 1.5 * style.size;
                // One that is no wider than its grid starts where that does.
                let width =
                    |line: &&str| self.tools.typesetter.width(line, style.family) * style.size;
                let indent = (across - lines.iter().map(width).fold(side, f32::max)) / 2.0;
                shapes.push(style.paragraph([x + indent, x + across - indent], baseline, &lines));
            }
        }
        frame.draw_foot(page, &self.shared, &mut shapes);
        shapes
    }

    fn draw_card(&self, card: &Card, [x, y]: [f32; 2], shapes: &mut Vec<Shape>) {
        let (cell, [across, down], size) = (self.cell(card), card.span(), self.label_size(card));
        let slack = (down - across).max(0.0) * cell / 2.0;
        let [before, _, after, _] = card.art.margins.map(|cells| slack + cells * cell);
        let baseline = y - 0.6 * self.label_size;
        shapes.push(Style::bold(size).write([x + before, baseline], &card.name));
        if !card.level.is_empty() {
            let style = Style { size, ..self.tools.frame.aside(size) };
            shapes.push(style.write([x + self.slots.side - after, baseline], &card.level));
        }
        card.draw([x + slack, y], cell, self.is_answers, shapes);
    }
}

/// The sentences that all these cards have, and what is left to say of each.
fn share_rules(cards: &[Card]) -> (String, Vec<String>) {
    let all: Vec<_> = cards.iter().map(|card| card.rules(0)).collect();
    let mut shared = all.first().cloned().unwrap_or_default();
    shared.retain(|sentence| all.iter().all(|rules| rules.contains(sentence)));
    let caption = |(mut rules, card): (Vec<String>, &Card)| {
        rules.retain(|sentence| !shared.contains(sentence));
        rules.extend_from_slice(&card.art.notes);
        rules.join(" ")
    };
    (shared.join(" "), all.into_iter().zip(cards).map(caption).collect())
}
