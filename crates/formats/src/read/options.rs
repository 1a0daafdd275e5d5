//! What bounds the reading: the limits, which `docs/formats.md` lists, and the user's options.

use crate::InputFormat;

/// The most bytes in a line, but for JSON and XML, and in a string.
pub const LINE_LIMIT: usize = 1 << 20;
/// The most bytes in an XML document, a workbook or a picture, or in JSON that is not a collection.
pub const DOCUMENT_LIMIT: usize = 64 << 20;
/// The deepest nesting of brackets or tags.
pub const DEPTH_LIMIT: usize = 64;
/// The most values in JSON that is not a collection, and the most elements in XML.
pub const VALUE_LIMIT: usize = 1_000_000;
/// The most pixels in a picture.
#[cfg(feature = "photos")]
pub const PIXEL_LIMIT: u64 = 80_000_000;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub format: Option<InputFormat>,
    pub column: Option<String>,
    /// The column or key that is kept with each record and never read as a grid.
    pub answer_column: Option<String>,
}

/// The families of format that naming one format keeps to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Lines,
    Rows,
    Brackets,
    Xml,
}

impl Options {
    /// Whether the format that was asked for has no other size, and no place for a rule.
    #[cfg(feature = "variants")]
    pub fn is_classic_only(&self) -> bool {
        use InputFormat::*;
        matches!(self.format, Some(Hodoku | Sukaku | Sdk | Sdx | Ss | PencilMarks | OpenSudoku))
    }

    pub fn allows(&self, family: Family) -> bool {
        use InputFormat::*;
        self.format.is_none_or(|format| match format {
            Line | Sdm | Hodoku | Sukaku | Csv => family == Family::Lines,
            Grid | Sheet | Sdk | Sdx | Ss | PencilMarks => family == Family::Rows,
            Json | Leetcode => family == Family::Brackets,
            OpenSudoku => family == Family::Xml,
        })
    }
}
