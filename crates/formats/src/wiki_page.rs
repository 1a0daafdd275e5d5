//! SudokuWiki has a page for each kind of puzzle, and some links say their rules in no other way.

/// The kind that a link's page is named for, unless that is classic. `link` may have words before it.
pub fn variant_kind(link: &str) -> Option<&'static str> {
    let page = link.split_once("sudokuwiki.org/")?.1.split('?').next()?.to_ascii_lowercase();
    ["killer", "jigsaw", "sudokux", "windoku"].into_iter().find(|kind| page.contains(kind))
}
