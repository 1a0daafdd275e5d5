//! What the lowering of several kinds of line has in common.

use super::{Coord, DigitSet, Shape, model::Model};

/// Each cell with the one that is this much further along.
pub fn steps(line: &[Coord], distance: usize) -> impl Iterator<Item = [Coord; 2]> {
    line.iter().zip(line.iter().skip(distance)).map(|(&a, &b)| [a, b])
}

/// The digits fall into `period` classes, and no class repeats in a run of that many cells.
pub fn lower_cycle(model: &mut Model, line: &[Coord], period: usize, class: impl Fn(u8) -> u8) {
    let near = (1..period).flat_map(|distance| steps(line, distance));
    model.relate(near, |a, b| class(a) != class(b));
    // So the classes come round in a fixed order.
    model.relate(steps(line, period), |a, b| class(a) == class(b));
}

/// A pattern for each two digits, at least a gap apart, that the ends of a line may hold. `inner` gives
/// the digits of the other cells, from the lower end and the higher.
pub fn by_ends(
    shape: &Shape,
    line: &[Coord],
    gap: u8,
    inner: impl Fn(u8, u8) -> DigitSet,
) -> impl Iterator<Item = Vec<DigitSet>> {
    let side = shape.side() as u8;
    let ends = (1..=side).flat_map(move |first| (1..=side).map(move |last| (first, last)));
    ends.filter(move |&(first, last)| first.abs_diff(last) >= gap).map(move |(first, last)| {
        let mut pattern = vec![inner(first.min(last), first.max(last)); line.len()];
        (pattern[0], pattern[line.len() - 1]) = (DigitSet::only(first), DigitSet::only(last));
        pattern
    })
}
