//! lz-string's Base64 packing, which links use. Its crate cannot bound what a link unpacks to.
//!
//! It is LZW over UTF-16 units. Codes 0 and 1 bring a new unit of 8 or 16 bits, 2 is the end, and
//! the rest name entries. A code has as many bits as the next free entry's number needs, lowest
//! first, and a character holds six bits, highest first.

use std::collections::HashMap;
use std::ops::Range;

use super::error::{Cause, TEXT_LIMIT};

const SYMBOLS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const END: usize = 2;
const FIRST_ENTRY: usize = 3;

fn width(number: usize) -> u32 {
    usize::BITS - number.leading_zeros()
}

/// Unpacks the text at the start of `packed`. What follows its end is ignored.
pub fn unpack(packed: &str) -> Result<String, Cause> {
    // Many programs turn a link's `+` into a space.
    let bytes = packed.bytes().map(|byte| if byte == b' ' { b'+' } else { byte });
    let sextets = bytes.map_while(|byte| SYMBOLS.iter().position(|&symbol| symbol == byte));
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
    let mut read = |width: u32| {
        let number = (0..width).try_fold(0, |number, at| Some(number | bits.next()? << at));
        number.ok_or(Cause::DamagedLink)
    };

    // An entry is a stretch of the text so far.
    let (mut text, mut entries) = (Vec::<u16>::new(), Vec::<Range<usize>>::new());
    let mut previous: Option<usize> = None;
    loop {
        let (start, free) = (text.len(), FIRST_ENTRY + entries.len());
        match (read(width(free))?, previous) {
            (END, _) => return Ok(String::from_utf16_lossy(&text)),
            (code @ (0 | 1), _) => {
                text.push(read(8 << code)? as u16);
                entries.push(start..start + 1);
            }
            (code, _) if code < free => {
                text.extend_from_within(entries[code - FIRST_ENTRY].clone())
            }
            (code, Some(previous)) if code == free => {
                text.extend_from_within(previous..start);
                text.push(text[previous]);
            }
            _ => return Err(Cause::DamagedLink),
        }
        if text.len() > TEXT_LIMIT {
            return Err(Cause::LargeLink);
        }
        entries.extend(previous.replace(start).map(|previous| previous..start + 1));
    }
}

pub fn pack(text: &str) -> String {
    let mut bits = Vec::new();
    let mut write = |number: usize, width: u32| bits.extend((0..width).map(|at| number >> at & 1));
    // Each entry, by the entry that it extends and its last unit.
    let mut entries = HashMap::<(Option<usize>, u16), usize>::new();
    let mut units = text.encode_utf16().peekable();
    // The unpacker learns of an entry only with the code after the one that it extends.
    let mut previous = None;
    while let Some(unit) = units.next() {
        let free = FIRST_ENTRY + entries.len();
        let mut code = *entries.entry((None, unit)).or_insert(free);
        let is_new = code == free;
        if let Some(previous) = previous {
            entries.insert((Some(previous), unit), FIRST_ENTRY + entries.len());
        }
        while let Some(&longer) = units.peek().and_then(|&it| entries.get(&(Some(code), it))) {
            code = longer;
            units.next();
        }
        if is_new {
            let is_wide = unit > 0xff;
            write(is_wide.into(), width(free));
            write(unit.into(), if is_wide { 16 } else { 8 });
        } else {
            write(code, width(free));
        }
        previous = Some(code);
    }
    write(END, width(FIRST_ENTRY + entries.len()));

    let sextet = |bits: &[usize]| (0..6).fold(0, |it, at| it << 1 | bits.get(at).unwrap_or(&0));
    let packed: String = bits.chunks(6).map(|bits| char::from(SYMBOLS[sextet(bits)])).collect();
    let padding = "=".repeat(packed.len().next_multiple_of(4) - packed.len());
    packed + &padding
}
