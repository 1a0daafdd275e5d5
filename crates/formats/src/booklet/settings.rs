//! A booklet's puzzles, and all that has been chosen for it.

use std::num::NonZero;

use super::{
    font::Font,
    paper::{Length, Margins, PageSize, Paper},
    shape::{BLACK, Colour},
};
use crate::{picture::Words, variant::VariantBoard};

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub board: VariantBoard,
    /// The digits in reading order, with 0 for one that is not known.
    pub solution: Vec<u8>,
    pub level: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub title: String,
    pub size: PageSize,
    pub per_page: Option<NonZero<usize>>,
    pub puzzles: bool,
    pub answers: bool,
    pub answers_per_page: Option<NonZero<usize>>,
    pub black_answers: bool,
    pub margins: Option<Margins>,
    /// Pages face each other if there is one, even of no width.
    pub gutter: Option<Length>,
    pub first_page: NonZero<u32>,
    pub sections: bool,
    pub large_print: bool,
    pub words: Words,
    pub fonts: Vec<Font>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: "Sudoku".to_owned(),
            size: Paper::default().into(),
            per_page: None,
            puzzles: true,
            answers: true,
            answers_per_page: None,
            black_answers: false,
            margins: None,
            gutter: None,
            first_page: NonZero::<u32>::MIN,
            sections: false,
            large_print: false,
            words: Words::default(),
            fonts: Vec::new(),
        }
    }
}

impl Settings {
    /// The size of type that is usually this size.
    pub fn type_size(&self, usual: f32) -> f32 {
        if self.large_print { usual.max(16.0) } else { usual }
    }

    /// The colour of the lesser words.
    pub fn quiet(&self) -> Colour {
        if self.large_print { BLACK } else { [102; 3] }
    }
}
