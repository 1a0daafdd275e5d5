//! Which puzzles go on which page.

use std::num::NonZero;

use super::{
    card::Card,
    error::PrintError,
    sheet::{Sheet, Tools},
};

/// No page is searched for room for more grids than this.
const MOST_PER_PAGE: usize = 100;

// The least sizes of a digit, and of the smallest writing in a grid, in points.
const LEGIBLE: [f32; 2] = [5.0, 3.5];
const EASY_TO_CHECK: [f32; 2] = [7.0, 0.0];
const EASY_TO_SOLVE: [f32; 2] = [12.5, 5.5];
const LARGE: [f32; 2] = [16.0, 9.0];

/// The pages in order. With no puzzles there is one.
pub(super) fn sheets<'a>(
    tools: &'a Tools<'a>,
    cards: &'a [Card<'a>],
) -> Result<Vec<Sheet<'a>>, PrintError> {
    let (settings, mut sheets) = (tools.settings, Vec::new());
    for section in cards.chunk_by(|a, b| a.section == b.section).filter(|_| settings.puzzles) {
        let counts: &[_] = if settings.large_print { &[1] } else { &[4, 2, 1] };
        fill(tools, section, settings.per_page, counts, false, &mut sheets)?;
    }
    if settings.answers {
        let is_sparse = settings.per_page.is_some_and(|count| count.get() <= 2);
        let counts = &[12, 6, 4, 2, 1][usize::from(is_sparse)..];
        fill(tools, cards, settings.answers_per_page, counts, true, &mut sheets)?;
    }
    if sheets.is_empty() {
        sheets.push(Sheet::new(tools, &[], 1, false));
    }
    Ok(sheets)
}

/// Adds pages with the chosen number of grids, or else the first of `counts` that is easy on the eye.
fn fill<'a>(
    tools: &'a Tools<'a>,
    mut cards: &'a [Card<'a>],
    chosen: Option<NonZero<usize>>,
    counts: &[usize],
    is_answer: bool,
    sheets: &mut Vec<Sheet<'a>>,
) -> Result<(), PrintError> {
    let (least, easy) = match (tools.settings.large_print, is_answer) {
        (true, _) => (LARGE, LARGE),
        (false, true) => (LEGIBLE, EASY_TO_CHECK),
        (false, false) => (LEGIBLE, EASY_TO_SOLVE),
    };
    while !cards.is_empty() {
        let sheet =
            |count: usize| Sheet::new(tools, &cards[..count.min(cards.len())], count, is_answer);
        let mut usual = counts.iter().filter(|_| chosen.is_none()).map(|&count| sheet(count));
        let per_page = chosen.map_or(1, NonZero::get);
        let next = usual.find(|it| it.too_small(easy).is_none());
        let next = next.unwrap_or_else(|| sheet(per_page.min(MOST_PER_PAGE)));
        let misfit = next.too_small(least).or(cards.first().filter(|_| per_page > MOST_PER_PAGE));
        if let Some(&Card { number, .. }) = misfit {
            let fits = |&count: &usize| sheet(count).too_small(least).is_none();
            let fitting = (1..per_page.min(MOST_PER_PAGE + 1)).take_while(fits).last().unwrap_or(0);
            return Err(PrintError::DoesNotFit { number, is_answer, per_page, fitting });
        }
        cards = &cards[next.cards.len()..];
        sheets.push(next);
    }
    Ok(())
}
