//! Cuts the cells out of a lattice, finds which way is up, and has the network look at them.

use crate::chances::Chances;
use crate::geometry::{mean, quantile};
use crate::lattice::Lattice;
use crate::network::{Network, SIDE};
use crate::pyramid::Pyramid;
use crate::ranking::{best_first, ranking};

/// The pixels of a patch that lie outside its cell, on each side. A digit may stray over a line.
const MARGIN: usize = 2;

/// The pixels on each side of a patch that the lines may reach.
const RIM: usize = 6;

/// The pixels on each side of a patch that are left out when its ground is measured.
const EDGE: usize = 4;

/// The most cells that are looked at each way up.
const MOST_WITNESSES: usize = 45;

/// The lead of one way up over the next that settles it, in log odds. A cell gives at most 4.
const DECISIVE: f32 = 18.0;

/// The chance at which one look at a cell is enough.
const SURE: f32 = 0.99;

/// A cell's greys, in rows.
pub type Patch = [f32; SIDE * SIDE];

/// The patch of a cell, counted in reading order.
pub fn cut(pyramid: &Pyramid, lattice: &Lattice, cell: usize) -> Patch {
    let quad = lattice.cell(cell / 9, cell % 9);
    let inner = (SIDE - 2 * MARGIN) as f32;
    let level = pyramid.level(quad.area().abs().sqrt(), 1.5 * inner);
    // Four samples for each pixel, so that a thin stroke cannot fall between them.
    std::array::from_fn(|index| {
        let (x, y) = ((index % SIDE) as f32 - MARGIN as f32, (index / SIDE) as f32 - MARGIN as f32);
        let samples = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
        mean(samples.map(|(dx, dy)| level.at(quad.at((x + dx) / inner, (y + dy) / inner))))
    })
}

fn middle(patch: &Patch) -> impl Iterator<Item = f32> {
    patch.chunks(SIDE).take(SIDE - RIM).skip(RIM).flat_map(|row| &row[RIM..SIDE - RIM]).copied()
}

/// A patch as ink on a ground of zero, whatever its theme and its light, and how much ink it had.
/// `normalise` in `train/train.py` must do the same.
fn normalise(patch: &Patch) -> (Patch, f32) {
    let inner =
        patch.chunks(SIDE).take(SIDE - EDGE).skip(EDGE).flat_map(|row| &row[EDGE..SIDE - EDGE]);
    let ground = quantile(inner.copied(), 0.5);
    let moment = |power| mean(middle(patch).map(|grey| (grey - ground).powi(power)));
    let (spread, skew) = (moment(2).sqrt(), moment(3));
    // The constant keeps noise, and print that shows through the page, from looking like ink.
    let gain = if skew > 0.0 { 1.0 } else { -1.0 } / (spread + 5.0);
    (patch.map(|grey| ((grey - ground) * gain).clamp(-4.0, 4.0)), spread)
}

/// Turns a lattice so that its digits stand upright, and says what each cell looks like.
pub fn read_upright(pyramid: &Pyramid, lattice: Lattice) -> (Lattice, [Chances; 81]) {
    let network = Network::new();
    let patch = |lattice: &Lattice, cell| normalise(&cut(pyramid, lattice, cell));
    let turns = turns_to_upright(&network, (0..81).map(|cell| patch(&lattice, cell)).collect());
    let upright = (0..turns).fold(lattice, |lattice, _| lattice.turned());
    let chances = std::array::from_fn(|cell| look(&network, patch(&upright, cell).0));
    (upright, chances)
}

/// What a patch looks like. The network's answer wavers as a stroke moves by a pixel, so where it
/// is not sure it is asked again from each side.
fn look(network: &Network, patch: Patch) -> Chances {
    let first = network.look(&[patch]);
    if first.blank.max(first.legible()) > SURE {
        return first;
    }
    let moved = |(right, down): (isize, isize)| {
        let from = |at: usize, by: isize| at.saturating_add_signed(by).min(SIDE - 1);
        std::array::from_fn(|i| patch[from(i / SIDE, down) * SIDE + from(i % SIDE, right)])
    };
    network.look(&[(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)].map(moved))
}

/// The quarter turns after which the fewest patches look like no digit. Those with most ink are
/// asked first, and others until it is plain, since an 8, a 6 or a 9 is a digit upside down too.
fn turns_to_upright(network: &Network, patches: Vec<(Patch, f32)>) -> usize {
    let mut fits = [0.0_f32; 4];
    for (mut patch, _) in best_first(patches, |&(_, ink)| ink).into_iter().take(MOST_WITNESSES) {
        for fit in &mut fits {
            *fit += (1.02 - network.look(&[patch]).stray).ln();
            patch = turned(&patch);
        }
        let turns = ranking(&fits);
        if fits[turns[0]] - fits[turns[1]] > DECISIVE {
            break;
        }
    }
    ranking(&fits)[0]
}

/// A patch with its right side as the bottom, as [`Lattice::turned`] has it.
fn turned(patch: &Patch) -> Patch {
    std::array::from_fn(|index| patch[(SIDE - 1 - index % SIDE) * SIDE + index / SIDE])
}
