//! Reads SudokuWiki's links to killers and jigsaws. Those to classic puzzles are ordinary lines.

use ninefold::variant::Variant;

use super::error::Cause;
use super::link::{parameter, unescape};
use super::{jigsaw, killer};

pub fn is_link(text: &str) -> bool {
    let has_sums = |board: &str| {
        let sums = board.get(81..).and_then(|it| it.strip_prefix(',').or(it.strip_prefix("%2C")));
        sums.is_some_and(|sums| sums.bytes().take_while(u8::is_ascii_digit).count() > 100)
    };
    let names_kind = |page: &str| page.contains("killer") || page.contains("jigsaw");
    parameter(text, "bd=").is_some_and(|board| {
        let page = text.split_once("sudokuwiki.org/").and_then(|(_, it)| it.split('?').next());
        has_sums(board)
            || parameter(text, "jigmap=").is_some()
            || page.is_some_and(|page| names_kind(&page.to_lowercase()))
    })
}

pub fn read(link: &str) -> Result<Variant, Cause> {
    let link = unescape(link);
    let is_end = |mark: char| !mark.is_ascii_alphanumeric() && !".,".contains(mark);
    let value = |name| parameter(&link, name).and_then(|value| value.split(is_end).next());
    let board = value("bd=").unwrap_or_default();
    match (value("jigmap="), board.split_once(',')) {
        _ if board.get(1..3) == Some("9B") && board.starts_with(char::is_alphabetic) => {
            Err(Cause::Unsupported("SudokuWiki's newer, packed link"))
        }
        (Some(regions), _) => jigsaw::sudokuwiki(board, regions.trim_end_matches(['.', ','])),
        (None, Some((colours, sums))) => {
            killer::sudokuwiki(colours, sums.trim_end_matches(['.', ',']))
        }
        (None, None) if value("shape=").is_some() => {
            Err(Cause::Elsewhere("a link without jigmap=", "its regions are kept on the site"))
        }
        (None, None) => Err(Cause::DamagedLink),
    }
}
