//! The options that say how a booklet looks.

use std::{
    fs::File,
    io::Read,
    num::NonZero,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use ninefold_formats::{Booklet, Font, Length, Margins, PageSize, picture::Words};

use crate::runner::{Input, cannot_read, values};

/// Above the largest collections of Chinese, Japanese and Korean fonts.
const MOST_FONT_MIB: u64 = 256;
const MOST_WORDS_MIB: u64 = 1;

#[derive(clap::Args)]
#[command(next_help_heading = "Layout")]
pub struct Design {
    /// The line at the head of every page
    #[arg(long, value_name = "TEXT", default_value = "Sudoku", allow_hyphen_values = true)]
    title: String,

    /// a3, a4, a5, a6, b5, letter, legal, or a trim size such as 6x9in or 170x240mm
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: PageSize,

    /// The blank edge, such as 15mm or 0.5in; or the top, sides and bottom, as in 20mm,15mm,25mm
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Margins>,

    /// Put page numbers at the outer edge of facing pages
    #[arg(long)]
    mirror: bool,

    /// More margin at the spine; implies --mirror
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,

    /// The number of the first page; an odd one is on the right
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::count::<NonZero<u32>>)]
    first_page: NonZero<u32>,

    /// How many puzzles share a page [default: 4, or fewer if they would be small]
    #[arg(long, value_name = "N", value_parser = values::count::<NonZero<usize>>)]
    per_page: Option<NonZero<usize>>,

    /// Sort the puzzles by kind and then by level, and start a page for each section
    #[arg(long)]
    sections: bool,

    /// Set words and digits in black, at 16 points or more, and by default one puzzle to a page
    #[arg(long)]
    large_print: bool,

    /// Leave out the answers
    #[arg(long, conflicts_with_all = ["answers_per_page", "black_answers"])]
    no_answers: bool,

    /// Leave out the puzzles, to have the answers in a file of their own
    #[arg(long, conflicts_with = "no_answers")]
    answers_only: bool,

    /// How many answers share a page [default: 12, or fewer if they would be small]
    #[arg(long, value_name = "N", value_parser = values::count::<NonZero<usize>>)]
    answers_per_page: Option<NonZero<usize>>,

    /// Fill in the answers in black, not red
    #[arg(long)]
    black_answers: bool,

    /// Replace a fixed word, as in answers=Solutions; may be repeated
    #[arg(long, value_name = "NAME=TEXT", help_heading = "Words and fonts")]
    word: Vec<String>,

    /// Replace fixed words from a file like the one that --list-words writes
    #[arg(long, value_name = "FILE", help_heading = "Words and fonts")]
    words: Option<PathBuf>,

    /// A .ttf, .otf or .ttc font for the words, as for another script; may be repeated
    ///
    /// FILE#2 is the third font of a .ttc.
    #[arg(long, value_name = "FILE", help_heading = "Words and fonts")]
    font: Vec<PathBuf>,
}

impl Design {
    /// A booklet with no puzzles yet.
    pub fn booklet(&self) -> Result<Booklet> {
        let mut booklet = Booklet::new()
            .with_title(&self.title)
            .with_page_size(self.paper)
            .with_first_page(self.first_page)
            .with_sections(self.sections)
            .with_large_print(self.large_print)
            .with_puzzles(!self.answers_only)
            .with_answers(!self.no_answers)
            .with_black_answers(self.black_answers)
            .with_words(self.read_words()?);
        let gutter = self.gutter.or(self.mirror.then(Length::default));
        booklet = gutter.into_iter().fold(booklet, Booklet::with_gutter);
        booklet = self.margin.into_iter().fold(booklet, Booklet::with_margins);
        booklet = self.per_page.into_iter().fold(booklet, Booklet::with_puzzles_per_page);
        booklet = self.answers_per_page.into_iter().fold(booklet, Booklet::with_answers_per_page);
        self.font.iter().try_fold(booklet, |booklet, path| Ok(booklet.with_font(read_font(path)?)))
    }

    fn read_words(&self) -> Result<Words> {
        let mut words = Words::default();
        if let Some(path) = &self.words {
            let (name, bytes) = read(path, MOST_WORDS_MIB)?;
            // A byte-order mark overrules UTF-8.
            let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
            ensure!(!is_damaged, "{name} is not in UTF-8; save it so");
            words.replace(&text).map_err(|error| {
                anyhow!("{name}:{}: {error}; --list-words shows every word", error.line)
            })?;
        }
        for word in &self.word {
            let fault = |error| anyhow!("--word {word:?}: {error}; --list-words shows every word");
            words.replace(&word.replace(['\r', '\n'], " ")).map_err(fault)?;
        }
        Ok(words)
    }
}

fn read_font(path: &Path) -> Result<Font> {
    let numbered = || {
        let (file, index) = path.to_str()?.rsplit_once('#').filter(|_| !path.exists())?;
        Some((Path::new(file), index.parse().ok()?))
    };
    let (path, index) = numbered().unwrap_or((path, 0));
    let (name, bytes) = read(path, MOST_FONT_MIB)?;
    Font::new(&bytes, index).with_context(|| format!("cannot use the font {name}"))
}

/// A file's name for messages, and its contents.
fn read(path: &Path, most_mib: u64) -> Result<(String, Vec<u8>)> {
    let (name, most, mut bytes) = (Input::File(path.into()).name(), most_mib << 20, Vec::new());
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    let length = read.map_err(|error| anyhow!(cannot_read(&name, &error)))?;
    ensure!(length as u64 <= most, "{name} is larger than the limit of {most_mib} MiB");
    Ok((name, bytes))
}
