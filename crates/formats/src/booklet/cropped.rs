//! One grid on a page of its own size, to place in a document.

use super::{
    card::Card,
    error::PrintError,
    paper::Length,
    pdf,
    settings::Settings,
    shape::{Document, LEADING, Style},
    svg,
    text::Typesetter,
};

/// A centimetre.
const USUAL_CELL: f32 = 28.35;

/// One puzzle or one answer, with nothing around it. Below a puzzle are its rules, other than that of
/// rows and columns. [`Booklet::cropped`](super::Booklet::cropped) makes these.
#[derive(derive_more::Debug)]
pub struct Cropped<'a> {
    #[debug("{}", card.number)]
    pub(super) card: Card<'a>,
    #[debug(skip)]
    pub(super) settings: &'a Settings,
    pub(super) is_answer: bool,
    pub(super) width: Option<Length>,
}

impl Cropped<'_> {
    /// The puzzle's number, from 1.
    pub fn number(&self) -> usize {
        self.card.number
    }

    /// Whether it is the answer, rather than the puzzle.
    pub fn is_answer(&self) -> bool {
        self.is_answer
    }

    /// A PDF of one page.
    pub fn to_pdf(&self) -> Result<Vec<u8>, PrintError> {
        self.write(pdf::write)
    }

    /// An SVG image of paths alone, so that it needs no font.
    pub fn to_svg(&self) -> Result<String, PrintError> {
        self.write(svg::write_cropped)
    }

    fn write<T>(&self, write: fn(&Document) -> Result<T, PrintError>) -> Result<T, PrintError> {
        let Self { ref card, settings, is_answer, .. } = *self;
        let ([across, down], typesetter) = (card.span(), &Typesetter::new(&settings.fonts));
        let inner = self.width.map_or(across * USUAL_CELL, |width| width.0);
        let edge = card.frame_width(inner / across) / 2.0;
        let width = self.width.map_or(inner + 2.0 * edge, |width| width.0);
        let cell = (width - 2.0 * edge) / across;
        if cell < card.cell_for([3.0, 2.0], is_answer) {
            return Err(PrintError::TooNarrow { number: card.number });
        }

        let style = Style::bold(settings.type_size(9.0)).regular();
        let words =
            if is_answer { Vec::new() } else { [card.rules(1), card.art.notes.clone()].concat() };
        let words = words.join(" ");
        let lines = typesetter.wrap(&words, style.family, (width - 2.0 * edge) / style.size);
        let bottom = down * cell + 2.0 * edge;
        let below = if lines.is_empty() { 0.0 } else { lines.len() as f32 * LEADING + 0.6 };
        let page = |_| {
            let mut shapes = Vec::new();
            card.draw([edge; 2], cell, is_answer, &mut shapes);
            shapes.push(style.paragraph([edge, width - edge], bottom + 1.5 * style.size, &lines));
            shapes
        };
        let size = [width, bottom + below * style.size].map(|it| (it * 100.0).round() / 100.0);
        let title = format!("{} {}", card.name, card.level);
        let title = title.trim();
        write(&Document { title, size, page_count: 1, page: &page, typesetter })
    }
}
