//! Telling what each `INPUT` argument is: a file, a puzzle or standard input.

use std::{
    ffi::{OsStr, OsString},
    fs::{self, File},
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
};

use same_file::Handle;

use super::stream_kind::StreamKind;
use crate::terminal::message;

/// One place to read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Stdin,
    File(PathBuf),
    Typed(String),
}

impl Input {
    /// A file that exists wins over a puzzle of the same spelling.
    pub fn from_argument(argument: &OsStr) -> Self {
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if looks_like_puzzle(text) && fs::symlink_metadata(text).is_err() => {
                let unshielded = text.strip_prefix(' ').filter(|rest| rest.starts_with('-'));
                Self::Typed(unshielded.unwrap_or(text).into())
            }
            _ => Self::File(argument.into()),
        }
    }

    /// Every argument's input. A grid typed without quotes arrives as nine rows or as groups of
    /// three, and is one input.
    pub fn from_arguments(arguments: &[OsString]) -> Vec<Self> {
        let groups: Option<Vec<_>> = arguments.iter().map(|argument| as_group(argument)).collect();
        if let Some(groups) = groups.filter(|groups| groups.len() > 9) {
            return vec![Self::Typed(groups.concat())];
        }
        let inputs: Vec<_> =
            arguments.iter().map(|argument| Self::from_argument(argument)).collect();
        let rows = inputs.iter().map(|input| match input {
            Self::Typed(row) if row.len() < 18 => Some(row.as_str()),
            _ => None,
        });
        match rows.collect::<Option<Vec<_>>>() {
            Some(rows) if rows.is_empty() => vec![Self::Stdin],
            Some(rows) => vec![Self::Typed(rows.join("\n"))],
            None => inputs,
        }
    }

    /// Its name in messages.
    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".into(),
            Self::File(path) => path.to_string_lossy().replace(char::is_control, "\u{fffd}"),
            Self::Typed(_) => "<argument>".into(),
        }
    }

    /// The ordinary file behind it. Nothing else is opened, as that could disturb a named pipe.
    pub fn file(&self) -> Option<Handle> {
        match self {
            Self::Stdin if StreamKind::of(io::stdin()).ok()? == StreamKind::File => {
                Handle::stdin().ok()
            }
            Self::File(path) if path.is_file() => Handle::from_path(path).ok(),
            _ => None,
        }
    }

    /// Its length in bytes, if that can be known before reading it.
    pub fn size(&self) -> Option<u64> {
        match self {
            Self::Typed(text) => Some(text.len() as u64),
            _ => Some(self.file()?.as_file().metadata().ok()?.len()),
        }
    }

    pub fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(path)?),
            Self::Typed(text) => Box::new(Cursor::new(text.clone())),
        })
    }
}

pub fn cannot_read(name: &str, error: &io::Error) -> String {
    format!("cannot read {name}: {}", message::cause(error))
}

/// A few cells of a puzzle, unless they name a file.
fn as_group(argument: &OsStr) -> Option<&str> {
    let is_cells = |text: &&str| text.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9'));
    argument.to_str().filter(|text| text.len() < 5 && !Path::new(text).is_file()).filter(is_cells)
}

/// Whether an argument was meant as a puzzle, even a mistyped one, and not as a file's name.
pub fn looks_like_puzzle(text: &str) -> bool {
    let is_cell = |character: char| character.is_numeric() || ".-_*xX".contains(character);
    let cells = text.chars().filter(|&character| is_cell(character)).count();
    let letters =
        text.chars().filter(|&character| character.is_alphabetic() && !is_cell(character));
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| {
        (2..=10).contains(&end.len())
            && end.bytes().all(|byte| byte.is_ascii_alphabetic())
            && !end.chars().all(is_cell)
            // The last item of ISS text is no extension.
            && !matches!(end.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..])
    });
    let is_pasted = text.contains('\n') || text.contains("://") || text.contains("[[");
    let least = if text.contains(std::path::is_separator) { 60 } else { 5 };
    let is_mostly_cells = cells >= least && cells >= 4 * letters.count() && !has_extension;
    is_pasted
        || is_mostly_cells
        || is_in_a_notation(text) && !has_extension
        || ninefold_formats::read_one(text).is_ok()
        || ninefold_formats::variant::parse(text).is_ok() && !has_extension
}

/// Whether text starts as ISS text, JSON, a packed link, a killer line or one of Solo's ids does.
fn is_in_a_notation(text: &str) -> bool {
    let is_iss = matches!(text.as_bytes(), [b'.', b'A'..=b'Z' | b'~', ..]) && text.contains('~');
    let is_id = text.starts_with(|first: char| first.is_ascii_digit()) && text.contains(':');
    is_iss
        || is_id
        || ["{\"", "N4Ig", "fpuzzles", "SumoCue"].iter().any(|it| text.starts_with(it))
            && text.len() > 20
}

/// Puts a space before a puzzle that starts with dashes, so that it is not taken for an option.
/// [`Input::from_argument`] takes the space off again.
pub fn shield_from_options(argument: OsString) -> OsString {
    let is_dashed = |text: &&str| text.starts_with('-') && text.len() >= 9;
    let is_option = |text: &str| {
        let after_dashes = text.strip_prefix("--").unwrap_or(&text[1..]);
        after_dashes.starts_with(|first: char| first.is_ascii_alphabetic())
    };
    match argument.to_str().filter(is_dashed) {
        Some(text) if !is_option(text) && looks_like_puzzle(text) => format!(" {text}").into(),
        _ => argument,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_puzzles_from_file_names() {
        for text in ["53..7....6..195..", "53..7..o.6..195..", "53xx7xxxx6xx195.xx", "[[5,3],[6]]"]
        {
            assert!(looks_like_puzzle(text), "{text}");
        }
        for text in ["puzzle.txt", "20240115_093000_123456.txt", "../../../17", "17", "p096_sudoku"]
        {
            assert!(!looks_like_puzzle(text), "{text}");
        }
    }

    #[test]
    fn a_last_rule_is_no_extension() {
        for text in [".Shape~4x4.~R1C1_1.AntiKnight", ".Windoku", ".Shape~4x4.Unknown"] {
            assert!(looks_like_puzzle(text), "{text}");
        }
        assert!(!looks_like_puzzle(".Backup~1.txt") && !looks_like_puzzle("Puzzles.Txt"));
    }

    #[test]
    fn options_are_not_shielded() {
        for option in ["--limit=100000000000000000000000000", "-o2024-01-15_09-30", "--", "-"] {
            assert_eq!(shield_from_options(option.into()), option);
        }
    }
}
