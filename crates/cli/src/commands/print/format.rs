//! The two formats that `print` writes.

use anyhow::{Result, anyhow};
use ninefold_formats::{Booklet, Cropped, PrintError};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum PrintFormat {
    /// A booklet to print
    Pdf,
    /// One image, with the pages one below another
    Svg,
}

impl PrintFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => ".pdf",
            Self::Svg => ".svg",
        }
    }

    pub fn render(self, booklet: &Booklet) -> Result<Vec<u8>> {
        match self {
            Self::Pdf => booklet.to_pdf(),
            Self::Svg => booklet.to_svg().map(String::into_bytes),
        }
        .map_err(with_advice)
    }

    pub fn render_cropped(self, grid: &Cropped) -> Result<Vec<u8>> {
        match self {
            Self::Pdf => grid.to_pdf(),
            Self::Svg => grid.to_svg().map(String::into_bytes),
        }
        .map_err(with_advice)
    }
}

/// Names the options that would help.
fn with_advice(error: PrintError) -> anyhow::Error {
    let advice = match error {
        PrintError::NotInFont { .. } => "add a font that has it with --font FILE",
        PrintError::NoRoom => "choose a larger --paper, or a smaller --margin or --gutter",
        PrintError::DoesNotFit { fitting: 0, .. } => {
            "choose a larger --paper or a smaller --margin"
        }
        PrintError::DoesNotFit { is_answer: true, .. } => "lower --answers-per-page",
        PrintError::DoesNotFit { .. } => "lower --per-page",
        PrintError::TooNarrow { .. } => "raise --width",
        _ => return error.into(),
    };
    anyhow!("{error}; {advice}")
}
