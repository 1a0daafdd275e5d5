//! Finds a link to a puzzle in a line, and unpacks it.

use percent_encoding::percent_decode_str;

use super::{error::Cause, lz};

/// What a link holds, still packed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link<'a> {
    Fpuzzles(&'a str),
    SudokuPad(&'a str),
    /// SudokuPad's packing of classic puzzles.
    Scf,
    Iss(&'a str),
    /// A key to a puzzle that a server keeps.
    Short,
}

const SUDOKUPAD: [&str; 3] =
    ["sudokupad.app/", "app.crackingthecryptic.com/", "cracking-the-cryptic.web.app/"];
const SHORTENERS: [&str; 3] = ["tinyurl.com/", "bit.ly/", "f-puzzles.com/?id="];

/// The first link in some text. Its data runs on to the end of the text, as it may have spaces.
pub fn find(text: &str) -> Option<Link<'_>> {
    let after = |mark: &str| text.split_once(mark).map(|(_, rest)| rest);
    if let Some(data) = after("f-puzzles.com/").and_then(|rest| parameter(rest, "load=")) {
        Some(Link::Fpuzzles(data))
    } else if let Some(query) =
        after("Interactive-Sudoku-Solver").and_then(|it| parameter(it, "q="))
    {
        let end = query.find(|mark: char| mark.is_whitespace() || "&#\"'<>)]".contains(mark));
        Some(Link::Iss(&query[..end.unwrap_or(query.len())]))
    } else if let Some(path) = SUDOKUPAD.into_iter().find_map(after) {
        let id = parameter(path, "puzzleid=").or(path.strip_prefix("sudoku/")).unwrap_or(path);
        packed(id).or(id.starts_with(char::is_alphanumeric).then_some(Link::Short))
    } else if SHORTENERS.into_iter().any(|host| text.contains(host)) {
        Some(Link::Short)
    } else {
        // What follows the host is also passed around alone.
        let data = text.strip_prefix("fpuzzles").or(text.strip_prefix("fpuz")).unwrap_or(text);
        data.starts_with("N4Ig").then_some(Link::Fpuzzles(data))
    }
}

/// A SudokuPad id that holds its puzzle. A key may start alike, but is short.
fn packed(id: &str) -> Option<Link<'_>> {
    let after = |prefixes: &[&str]| prefixes.iter().find_map(|prefix| id.strip_prefix(prefix));
    let is_long = id.split(['?', '#']).next().is_some_and(|id| id.len() > 40);
    let other = after(&["scl", "ctc"]).map(Link::SudokuPad).or(after(&["scf"]).map(|_| Link::Scf));
    after(&["fpuzzles", "fpuz"]).map(Link::Fpuzzles).or(other.filter(|_| is_long))
}

/// What follows a parameter's name in a query.
pub fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let starts = [0].into_iter().chain(link.match_indices(['?', '&']).map(|(at, _)| at + 1));
    starts.into_iter().find_map(|start| link[start..].strip_prefix(name))
}

pub fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

/// The JSON in a link's data, which a mail program may have wrapped.
pub fn unpack(data: &str) -> Result<String, Cause> {
    lz::unpack(&unescape(data).replace(['\r', '\n'], ""))
}
