//! Tells the notations apart, and reads one puzzle in whichever it is in.

use ninefold::variant::Variant;

use super::error::{Cause, Fault, TEXT_LIMIT};
use super::link::{self, Link};
use super::{Options, ParseError, VariantBoard, Warning};
use super::{bare, fpuzzles, iss, jigsaw, killer, sudokupad, sudokuwiki, tatham};
use crate::text::span;

/// Reads one puzzle, of any size and in any of the notations. The number of cells gives the size of
/// a bare grid.
pub fn parse(text: &str) -> Result<VariantBoard, ParseError> {
    parse_with(text, &Options::default())
}

/// Reads one puzzle as [`parse`] does, with a size, boxes or rules that the text does not state.
pub fn parse_with(text: &str, options: &Options) -> Result<VariantBoard, ParseError> {
    let mut board = read(text, options).map_err(|fault| fault.within(text))?;
    let shape = board.variant.shape();
    let has_other_boxes =
        options.boxes.is_some() && options.shape(shape.side()).as_ref() != Ok(shape);
    if has_other_boxes || options.side().is_some_and(|side| side != shape.side()) {
        board.warnings.push(Warning::OwnShape);
    }
    let added = options.rules.iter().try_for_each(|rule| rule.add_to(&mut board.variant));
    added.map_err(|malformed| Fault(text.trim(), malformed.into()).within(text))?;
    Ok(board)
}

/// A notation that a line shows by itself, as a bare grid does not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation<'a> {
    Iss,
    /// A puzzle in another notation, and then items of ISS text.
    WithItems(&'a str, &'a str),
    Link(Link<'a>),
    SudokuWiki,
    Tatham,
    JSudoku,
    Tarek,
    SumoCue,
    /// 81 givens and then 81 regions.
    Jigsaw(&'a str, &'a str),
}

impl<'a> Notation<'a> {
    /// The notation of a line that [`unwrapped`] has tidied.
    pub fn of(text: &'a str) -> Option<Self> {
        if let Some((puzzle, items)) = with_items(text) {
            return Some(Self::WithItems(puzzle, items));
        }
        Some(match text {
            _ if iss::is_start(text) => Self::Iss,
            _ if killer::is_jsudoku(text) => Self::JSudoku,
            _ if killer::is_tarek(text) => Self::Tarek,
            _ if text.starts_with(jigsaw::SUMOCUE) => Self::SumoCue,
            _ if tatham::is_id(text) => Self::Tatham,
            _ if text.contains("bd=") && sudokuwiki::is_link(text) => Self::SudokuWiki,
            _ if text.contains('/') || text.contains("N4Ig") => Self::Link(link::find(text)?),
            _ => jigsaw::halves(text).map(|(givens, regions)| Self::Jigsaw(givens, regions))?,
        })
    }
}

/// Whether some text shows its notation by itself, as a bare grid does not.
pub fn is_strict(text: &str) -> bool {
    is_object(text) || Notation::of(unwrapped(text)).is_some()
}

/// Whether some text starts as a JSON object does.
pub fn is_object(text: &str) -> bool {
    let rest = text.trim_start().strip_prefix('{').map(str::trim);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('"'))
}

/// Parts a line into a puzzle and the items of ISS text that follow it.
fn with_items(text: &str) -> Option<(&str, &str)> {
    let is_gap = |mark: char| mark.is_whitespace() || bare::DELIMITERS.contains(&mark);
    let cells = text.bytes().take_while(|byte| matches!(byte, b'.' | b'0'..=b'9')).count();
    // A link's packed data has no dots, so an item needs no gap after it.
    let packed = text.find("N4Ig").unwrap_or(text.len());
    let starts_items = |&at: &usize| match text.as_bytes()[at..] {
        [b'.', b'A'..=b'Z' | b'a'..=b'z' | b'~', ..] => {
            let (is_apart, rest) = (text[..at].ends_with(is_gap), &text[at..]);
            // After a link, a word with a dot before it cannot be the cells of a grid.
            let is_word = || rest.bytes().skip(1).take_while(u8::is_ascii_alphabetic).count() > 3;
            (at < cells || at > packed || is_apart) && iss::is_start(rest)
                || at > packed && is_apart && is_word()
        }
        [b'A'..=b'Z' | b'a'..=b'z' | b'~', ..] => {
            text[..at].ends_with(is_gap) && iss::is_like_item(&text[at..])
        }
        _ => false,
    };
    let (puzzle, items) = text.split_at((1..text.len()).find(starts_items)?);
    let puzzle = puzzle.trim_end_matches(is_gap);
    let is_puzzle = Notation::of(puzzle).is_some()
        || bare::line_side(puzzle).is_some()
        || bare::words(puzzle).any(|word| word.len() > 60);
    (is_puzzle && !iss::is_start(text)).then_some((puzzle, items))
}

/// A line without a comment after it, quotes around it, or a mail program's `>` before it.
pub fn unwrapped(line: &str) -> &str {
    let line = line.trim_start_matches(['\u{feff}', '>', ' ']);
    let line = line.split_once(" #").or(line.split_once("\t#")).map_or(line, |it| it.0).trim();
    let quotes = [('"', '"'), ('\'', '\''), ('`', '`'), ('<', '>'), ('“', '”'), ('‘', '’')];
    let inner = |(open, close): (char, char)| {
        line.trim_end_matches(['.', ',', ';']).strip_prefix(open)?.strip_suffix(close)
    };
    quotes.into_iter().find_map(inner).filter(|it| !it.contains('"')).unwrap_or(line).trim()
}

pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches('\u{feff}').trim_start();
    ["#", "//", "```"].iter().any(|mark| line.starts_with(mark))
}

fn read<'a>(text: &'a str, options: &Options) -> Result<VariantBoard, Fault<'a>> {
    if text.len() > TEXT_LIMIT {
        return Err(Fault(text, Cause::LargeText));
    }
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let lines: Vec<_> = lines.filter(|line| !is_comment(line)).collect();
    let mut written = lines.iter().copied().filter(|line| !line.trim().is_empty());
    let (first, last) = (written.next(), written.next_back());
    let first = first.ok_or(Fault(text, Cause::Expected("a puzzle")))?;
    // From the first line that is written to the last, with whatever lies between.
    let [start, end] =
        [first, last.unwrap_or(first)].map(|line| span(text, line).unwrap_or_default());
    let body = text[start.start..end.end].trim();
    if is_object(body) {
        return fpuzzles::read(body);
    }

    // ISS text may follow a puzzle in another notation, and add to it.
    let parts = |line| match with_items(unwrapped(line)) {
        Some((puzzle, items)) => vec![puzzle, items],
        None => vec![line],
    };
    let first_parted = lines.iter().position(|line| with_items(unwrapped(line)).is_some());
    let lines: Vec<_> = lines.into_iter().flat_map(parts).collect();
    let is_iss = |&at: &usize| {
        first_parted.is_some_and(|it| at > it) || iss::is_start(unwrapped(lines[at])) || body == "."
    };
    let (before, items) = lines.split_at((0..lines.len()).find(is_iss).unwrap_or(lines.len()));
    let items: Vec<_> = items.iter().map(|line| unwrapped(line)).collect();
    let has_base = before.iter().any(|line| !line.trim().is_empty());
    let base = has_base.then(|| section(before, options)).transpose()?;
    match base {
        Some(base) if items.is_empty() => Ok(base),
        Some(base) => Ok(VariantBoard { variant: iss::read(&items, Some(&base.variant))?, ..base }),
        None => {
            // The options give the shape of a text that does not state another size.
            let stated = iss::stated_side(&items);
            let side = options.side().filter(|&side| stated.is_none_or(|it| it == side));
            let shape = side.map(|side| options.shape(side)).transpose();
            let empty = shape.map_err(|cause| Fault(body, cause))?.map(Variant::new);
            Ok(iss::read(&items, empty.as_ref())?.into())
        }
    }
}

/// Reads lines that are neither JSON nor ISS text.
fn section<'a>(lines: &[&'a str], options: &Options) -> Result<VariantBoard, Fault<'a>> {
    let written: Vec<_> =
        lines.iter().map(|it| unwrapped(it)).filter(|it| !it.is_empty()).collect();
    let Some((&first, rest)) = written.split_first() else {
        return Err(Fault(lines[0], Cause::Expected("a puzzle")));
    };
    let Some(notation) = Notation::of(first) else {
        return match written[..] {
            [regions] if jigsaw::is_layout(regions) => jigsaw::read(&".".repeat(81), regions),
            [givens, regions] if jigsaw::is_layout(regions) => jigsaw::read(givens, regions),
            _ => return bare::read(lines, options.side(), options),
        }
        .map(Into::into)
        .map_err(|cause| Fault(first, cause));
    };
    // A long link may have been wrapped, but a second puzzle must not be lost in it.
    let joined = written.concat();
    let is_link = matches!(notation, Notation::Link(_) | Notation::SudokuWiki);
    let other = rest.iter().find(|line| Notation::of(line).is_some());
    if other.is_some() || is_link && joined.matches("://").count() > 1 {
        return Err(Fault(other.unwrap_or(&first), Cause::Expected("one puzzle, and not several")));
    }
    let notation = Notation::of(&joined).ok_or(Cause::Expected("the puzzle on one line"));
    notation.and_then(|it| one_line(it, &joined, options)).map_err(|cause| Fault(first, cause))
}

fn one_line(notation: Notation, text: &str, options: &Options) -> Result<VariantBoard, Cause> {
    let variant: Variant = match notation {
        Notation::Link(Link::Fpuzzles(data)) => {
            return fpuzzles::read(&link::unpack(data)?).map_err(|fault| fault.1);
        }
        Notation::Link(Link::SudokuPad(data)) => return sudokupad::read(&link::unpack(data)?),
        Notation::Link(Link::Iss(query)) => {
            let query = link::unescape(&query.replace('+', " "));
            if link::find(&query).is_some() {
                return Err(Cause::Expected("a puzzle in the link, and not another link"));
            }
            return read(&query, options).map_err(|fault| fault.1);
        }
        Notation::Link(Link::Scf) => return Err(Cause::Unsupported("SudokuPad's scf link")),
        Notation::Link(Link::Short) => return Err(Cause::ShortLink),
        Notation::WithItems(..) => return Err(Cause::Expected("the rules on one line")),
        Notation::Iss => iss::read(&[text], None).map_err(|fault| fault.1)?,
        Notation::SudokuWiki => sudokuwiki::read(text)?,
        Notation::Tatham => tatham::read(text)?,
        Notation::JSudoku => killer::jsudoku(text)?,
        Notation::Tarek => killer::tarek(text)?,
        Notation::SumoCue => jigsaw::sumocue(text)?,
        Notation::Jigsaw(givens, regions) => jigsaw::read(givens, regions)?,
    };
    Ok(variant.into())
}
