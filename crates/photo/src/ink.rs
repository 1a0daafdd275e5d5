//! What a cell's ink says beside the rest of the page's. The network sees one cell at a time, and
//! cannot know that.

use ninefold::{Cell, CellSet};

use crate::chances::{Chances, likeliest_digits};
use crate::geometry::quantile;
use crate::looks::{Look, distance, is_flat, tint};

/// The part of the givens' contrast below which ink is suspect. Faint pencil has a third of it.
const FAINT: f32 = 0.23;

/// Ink that is so many times fainter than [`FAINT`] is as surely a ghost as any.
const FAINTEST: f32 = 2.5;

/// How steeply the odds of a blank rise as ink fades. They must outweigh a network that is sure.
const STEEPNESS: i32 = 24;

/// The tint of ink that is pale by its colour, as yellow is, and so is no ghost.
const VIVID: f32 = 80.0;

/// The chance of a digit that is too plain to drop without a word.
const PLAIN: f32 = 0.9;

/// The fewest digits that show what print, or a hand, looks like on this page.
const FEWEST: usize = 4;

/// The most that ink can change the odds of print against handwriting.
const MOST_ODDS: f32 = 100.0;

/// How much a stroke's height changes the odds of a blank.
const HEIGHT_ODDS: f32 = 20.0;

/// On a screen, favours a digit where a stroke is as tall as this grid's digits are, and a blank
/// where none is nearly so. Small digits and a column of pencil marks look alike to the network.
pub fn match_height(looks: &[Look; 81], chances: &mut [Chances; 81]) {
    if !is_flat(looks) {
        return;
    }
    let digits = likeliest_digits(chances).filled();
    let usual = |measure: fn(&Look) -> f32| {
        quantile(digits.iter().map(|cell| measure(&looks[cell.index()])), 0.5)
    };
    let (height, contrast) = (usual(|look| look.height), usual(Look::contrast));
    for (look, chances) in looks.iter().zip(chances) {
        let part = look.height / height;
        if part < 0.55 {
            chances.favour_blank(HEIGHT_ODDS);
        } else if (0.85..1.15).contains(&part) && look.contrast() > FAINT * contrast {
            chances.favour_blank(1.0 / HEIGHT_ODDS);
        }
    }
}

/// Favours a blank where the ink is far fainter than the puzzle's: it shows through from another
/// page, or was rubbed out. Gives the cells that lost a plain digit which would fit there.
pub fn discount_ghosts(looks: &[Look; 81], chances: &mut [Chances; 81]) -> CellSet {
    let least = FAINT * quantile(looks.iter().map(Look::contrast), 0.9);
    let plain = chances.map(|cell| cell.digit().filter(|_| cell.legible() > PLAIN));
    for (look, chances) in looks.iter().zip(chances.iter_mut()) {
        if distance(tint(look.ink), tint(look.ground)) < VIVID {
            let faintness = (least / look.contrast().max(0.01)).clamp(1.0, FAINTEST);
            chances.favour_blank(faintness.powi(STEEPNESS));
        }
    }
    let kept = likeliest_digits(chances);
    let fits = |&cell: &Cell| {
        let digit = plain[cell.index()];
        digit.is_some() && cell.peers().iter().all(|peer| kept.get(peer) != digit)
    };
    (CellSet::ALL - kept.filled()).iter().filter(fits).collect()
}

/// Favours print where the ink is like the page's print, and a hand where it is like the player's.
pub fn match_print(looks: &[Look; 81], chances: &mut [Chances; 81]) {
    let traits = looks.each_ref().map(traits);
    let pen = |is_print: bool| {
        let cells = traits.iter().zip(chances.iter());
        let cells = cells.filter(|(_, cell)| cell.digit().is_some() && cell.is_print() == is_print);
        Pen::of(&cells.map(|(traits, _)| *traits).collect::<Vec<_>>())
    };
    let (Some(print), hand) = (pen(true), pen(false)) else { return };
    // Without handwriting to compare with, odd ink may be a shadow or a stain, and proves nothing.
    let least = if hand.is_some() { 1.0 / MOST_ODDS } else { 1.0 };
    let mut hand = hand.unwrap_or(print);
    // A hand varies more than a press does.
    hand.spread = std::array::from_fn(|i| hand.spread[i].max(2.0 * print.spread[i]));
    for (traits, chances) in traits.iter().zip(chances) {
        chances
            .favour_print((print.density(traits) / hand.density(traits)).clamp(least, MOST_ODDS));
    }
}

/// Contrast, weight and the two sides of tint, each in steps of about the least that matters.
type Traits = [f32; 4];

fn traits(look: &Look) -> Traits {
    let (ink, ground) = (tint(look.ink), tint(look.ground));
    let (red, blue) = (ink[0] - ground[0], ink[2] - ground[2]);
    [look.contrast() / 0.03, look.weight.max(0.001).ln() / 0.07, red / 4.0, blue / 4.0]
}

/// The usual traits of some digits, and how much they vary.
#[derive(Clone, Copy)]
struct Pen {
    middle: Traits,
    spread: Traits,
}

impl Pen {
    fn of(digits: &[Traits]) -> Option<Self> {
        (digits.len() >= FEWEST).then(|| {
            let middle: Traits =
                std::array::from_fn(|i| quantile(digits.iter().map(|d| d[i]), 0.5));
            let spread = |i: usize| quantile(digits.iter().map(|d| (d[i] - middle[i]).abs()), 0.7);
            Self { middle, spread: std::array::from_fn(|i| spread(i).max(1.0)) }
        })
    }

    /// How likely these traits are from this pen, by a bell curve with long tails.
    fn density(&self, traits: &Traits) -> f32 {
        let along = |i: usize| {
            let steps = (traits[i] - self.middle[i]) / self.spread[i];
            (1.0 + steps * steps / 3.0).powi(-2) / self.spread[i]
        };
        (0..traits.len()).map(along).product::<f32>().max(f32::MIN_POSITIVE)
    }
}
