//! ISS's packing of a table of two digits: a bit for each pair, six to a character, lowest first.

use ninefold::variant::DigitSet;

use crate::variant::error::Cause;

const SYMBOLS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// For each digit of a first cell, the digits that a second may hold.
pub fn unpack(key: &str, side: usize) -> Result<Vec<DigitSet>, Cause> {
    let sextets = key.bytes().map(|byte| SYMBOLS.iter().position(|&symbol| symbol == byte));
    let sextets: Option<Vec<usize>> = sextets.collect();
    let sextets = sextets.filter(|it| it.len() <= (side * side).div_ceil(6));
    let sextets = sextets.ok_or_else(|| Cause::found("a table for this size of grid", key))?;
    let is_set = |bit: usize| sextets.get(bit / 6).is_some_and(|it| it >> (bit % 6) & 1 == 1);
    let row = |a: usize| (0..side).filter(|b| is_set(a * side + b)).map(|b| b as u8 + 1).collect();
    Ok((0..side).map(row).collect())
}

/// The table of the pairs of digits that `allows` is true of.
pub fn pack(side: usize, allows: impl Fn(u8, u8) -> bool) -> String {
    let is_set =
        |&bit: &usize| bit < side * side && allows((bit / side + 1) as u8, (bit % side + 1) as u8);
    let sextet =
        |first: usize| (first..first + 6).filter(is_set).map(|bit| 1 << (bit - first)).sum();
    let symbols = (0..side * side).step_by(6).map(sextet).map(|it: usize| char::from(SYMBOLS[it]));
    let key: String = symbols.collect();
    // Zeros at the end are cut, but the table must not be left empty.
    key[..key.trim_end_matches('A').len().max(1)].into()
}
