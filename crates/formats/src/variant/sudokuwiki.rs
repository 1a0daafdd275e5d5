//! Reads SudokuWiki's links to variants. Those to classic puzzles are ordinary lines.

use ninefold::variant::{GlobalRule, Shape, Variant};

use super::error::Cause;
use super::link::{parameter, unescape};
use super::{bare, jigsaw, killer};
use crate::{text::characters, wiki_page::variant_kind};

pub fn is_link(text: &str) -> bool {
    let has_sums = |board: &str| {
        let sums = board.get(81..).and_then(|it| it.strip_prefix(',').or(it.strip_prefix("%2C")));
        sums.is_some_and(|sums| sums.bytes().take_while(u8::is_ascii_digit).count() > 100)
    };
    parameter(text, "bd=").is_some_and(|board| {
        has_sums(board) || parameter(text, "jigmap=").is_some() || variant_kind(text).is_some()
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
        (None, None) => match variant_kind(&link) {
            Some("sudokux") => with_rule(board, GlobalRule::Diagonal),
            Some("windoku") => with_rule(board, GlobalRule::Windoku),
            _ => Err(Cause::DamagedLink),
        },
    }
}

fn with_rule(board: &str, rule: GlobalRule) -> Result<Variant, Cause> {
    // Full stops after the last cell end a sentence.
    let is_whole = board.get(81..).is_some_and(|rest| rest.trim_start_matches('.').is_empty());
    if !is_whole {
        return Err(Cause::CellCount { found: board.len(), expected: 81 });
    }
    let givens: Vec<_> = characters(&board[..81]).collect();
    let mut puzzle = bare::filled(Shape::new(9)?, &givens).map_err(|fault| fault.1)?.variant;
    rule.add_to(&mut puzzle)?;
    Ok(puzzle)
}
