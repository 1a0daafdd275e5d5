//! Finds the puzzles on a line, among ids, ratings, comments and links.

use memchr::memchr;
use ninefold::{Grid, sorting};

use super::puzzle::{ends_field, ends_word};
use super::{hodoku, packed};
use crate::Board;
use crate::read::{Cause, Fault, Found, Invalid, Line, Named, cell, prose, puzzle, span, tokens};

/// Every grid on a line, sound or damaged, if it has any.
pub fn puzzles(line: &Line) -> Option<Vec<Named>> {
    let (text, body) = (&line.text[..], puzzle::uncommented(&line.text));
    let found = |board: Result<_, Fault<'_>>| {
        Found::new(line.number, board.map_err(|it| line.invalid_at(it)))
    };
    if let Some(board) = hodoku::read(text) {
        return Some(vec![found(board).into()]);
    }
    if !puzzle::is_possible(text) && !text.contains(':') {
        return None;
    }
    let mut grids = words(text, body);
    let has_sound = !grids.is_empty();
    // Beside a puzzle, a long word may be anything. Beside a full grid it is the damaged puzzle.
    let is_beside_full = has_sound && grids.iter().all(|(word, _)| !cell::has_blank(word));
    let is_damaged = |field: &&str| {
        (is_beside_full || cell::count(field) >= 60 || field.matches("..").count() > 4)
            && puzzle::is_damaged(field)
            && !tokens(field, ends_word).any(|word| puzzle::exact(word).is_some())
    };
    let damaged = tokens(body, ends_field).filter(is_damaged);
    grids.extend(damaged.map(|field| (field, Err(puzzle::diagnose(field)))));
    if !has_sound && (grids.len() < 2 || text.len() < 120) {
        let packed = packed::read(text).map(|board| found(board).into());
        return packed.or_else(|| other(line, body)).map(|grid| vec![grid]);
    }
    sorting::sort_by_key(&mut grids, |(word, _)| word.as_ptr());
    // What is left may still be a puzzle, in a form that has no place here.
    let blanks = |text: &str| text.matches(['0', '.']).count();
    let taken: usize = grids.iter().map(|(word, _)| blanks(word)).sum();
    if blanks(body) >= taken + 40 && !text.contains("://") {
        let cause = Cause::Expected("no other puzzle on this line, or each as 81 cells");
        grids.push((&text[text.len()..], Err((text, cause))));
    }
    let (mut end, is_long_line) = (0, grids.len() > 100);
    let named = |(word, board): (_, Result<_, Fault<'_>>)| {
        let place = span(text, word).unwrap_or_default();
        let before = text.get(std::mem::replace(&mut end, place.end)..place.start);
        // Showing each fault of a very long line in its place would take quadratic time.
        let found = match board {
            Err((_, cause)) if is_long_line => Invalid::on_line(line.number, cause).into(),
            board => found(board),
        };
        Named::new(label(before.unwrap_or_default()), vec![found])
    };
    Some(grids.into_iter().map(named).collect())
}

/// The words that are grids. A link or a comment may repeat a puzzle, or cite another.
fn words<'a>(text: &'a str, body: &str) -> Vec<(&'a str, Result<Board, Fault<'a>>)> {
    let all = tokens(text, ends_word).filter_map(|word| Some((word, Ok(puzzle::exact(word)?))));
    let is_cited = |word: &str| span(body, word).is_none() && cell::has_blank(word);
    let own = all.enumerate().filter(|(at, (word, _))| *at == 0 || !is_cited(word));
    let (mut words, is_link): (Vec<_>, _) =
        (own.map(|(_, word)| word).collect(), text.contains("://"));
    words.dedup_by(|a, b| is_link && a.1 == b.1);
    words
}

/// The name in the text before a grid, as in `solution: ` or `&start=`.
fn label(before: &str) -> &str {
    let before = before.trim_end_matches([' ', '\t', '"', '\'']);
    match before.strip_suffix([':', '=', '>']) {
        Some(name) if name.contains(char::is_alphabetic) => {
            name.rsplit(['?', '&', ',', ';', '<']).next().unwrap_or(name)
        }
        None if prose::announces_solutions(before) || before.chars().all(char::is_alphabetic) => {
            before
        }
        _ => "",
    }
}

/// A puzzle with separators in it, or the remains of one.
fn other(line: &Line, text: &str) -> Option<Named> {
    let (name, rest) = text.split_once([':', '=']).unwrap_or(("", text));
    let found = match puzzle::spread(text).or_else(|| puzzle::spread(rest)) {
        Some(grid) => Found::new(line.number, Ok(grid.into())),
        None if text.contains("://") => line.invalid_at(link_damage(text)?).into(),
        None => tokens(text, ends_field).any(puzzle::is_damaged).then(|| damage(line))?,
    };
    Some(Named::new(if name.len() < 30 { name } else { "" }, vec![found]))
}

/// What is wrong with a line that was meant as a puzzle.
pub fn damage(line: &Line) -> Found {
    let text = puzzle::uncommented(&line.text).trim();
    let longest = tokens(text, ends_field).max_by_key(|field| field.len()).unwrap_or(text);
    let is_spread =
        longest.len() < 75 && !puzzle::is_rounded(longest) && !text.contains(char::is_alphabetic);
    let field = tokens(text, ends_field).find(|field| !is_spread && puzzle::is_damaged(field));
    line.invalid_at(puzzle::diagnose(field.unwrap_or(text))).into()
}

fn link_damage(text: &str) -> Option<Fault<'_>> {
    let (_, address) = text.split_once("://")?;
    let (_, query) = address.split_once(['?', '#', '/'])?;
    let longest = tokens(query, ends_word).max_by_key(|word| word.len())?;
    if longest.len() > 25 && cell::count(longest) * 10 >= longest.len() * 9 {
        return Some(puzzle::diagnose(longest));
    }
    let is_packed = longest.len() > 20 && address.contains('=') && puzzle::has_digit(longest);
    (is_packed || longest.len() > 60).then_some((longest, Cause::Link))
}

/// The puzzle and the solution on a line such as `17. 53..7… ED=1.2 534678…`, found without
/// decoding it. Whatever [`puzzles`] might read in another way is left to that.
#[inline]
pub fn plain(line: &[u8]) -> Option<(Grid, Option<Grid>)> {
    if line.len() == 81 {
        // 81 dashes may be a rule.
        return Some((cell::plain(line).filter(|&grid| grid != Grid::EMPTY)?, None));
    }
    let leading = |bytes: &[u8]| cell::plain(bytes.get(..81)?);
    let (puzzle, text) = match leading(line) {
        Some(puzzle) => (puzzle, line),
        None => after_id(line).and_then(|text| Some((leading(text)?, text)))?,
    };
    let (remark, solution) = match text[81..].split_last_chunk::<81>() {
        Some((remark @ [.., b' ' | b':'], cells)) => {
            (remark, Some(cell::plain(cells).filter(cell::is_full)?))
        }
        _ => (&text[81..], None),
    };
    // A longer remark might be another puzzle, and a delimiter would make this a table's row.
    let is_plain = matches!(remark, [] | [b' ' | b':' | b'#', ..])
        && remark.len() < 40
        && !remark.windows(2).any(may_be_item)
        && !matches!(remark.trim_ascii_start(), [b',' | b';' | b'|', ..]);
    // A full grid may be the solution of a damaged puzzle in the remark.
    (is_plain && puzzle != Grid::EMPTY && !cell::is_full(&puzzle)).then_some((puzzle, solution))
}

/// Whether two bytes may be part of an item of ISS text, even one that lacks its dot.
#[inline]
fn may_be_item(pair: &[u8]) -> bool {
    crate::read::rules::starts_item(pair) || matches!(pair, [b'~', _] | [b'0'..=b'9', b'_'])
}

/// What follows a first word such as `17`, `17.` or `0000183b305c`.
fn after_id(line: &[u8]) -> Option<&[u8]> {
    let (id, rest) = line.split_at(memchr(b' ', line.get(..60)?)?);
    let is_id = id.iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:)".contains(byte));
    (is_id && id.iter().any(u8::is_ascii_digit) && !id.starts_with(b":"))
        .then(|| rest.trim_ascii_start())
}
