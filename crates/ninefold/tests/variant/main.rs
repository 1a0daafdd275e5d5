//! Other sizes and rules, through the public calls. The engine's own property tests are beside it.

mod checkers;
mod solving;

use ninefold::variant::Coord;

/// `"11 12"` is r1c1 and r1c2.
fn cells(text: &str) -> Vec<Coord> {
    let cell = |it: &[u8]| Coord::new(usize::from(it[0] - b'1'), usize::from(it[1] - b'1'));
    text.split(' ').map(|name| cell(name.as_bytes())).collect()
}
