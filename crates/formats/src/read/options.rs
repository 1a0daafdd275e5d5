//! What the user has said about the input.

use crate::InputFormat;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub format: Option<InputFormat>,
    pub column: Option<String>,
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
