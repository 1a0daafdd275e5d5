//! Random jigsaw regions: boxes, or something like them, that have traded cells many times.

use super::layout::House;
use crate::{generate::Random, variant::mask::bits};

/// The region of each cell. A border of cells in no region spares the tests for an edge.
pub struct Jigsaw {
    side: usize,
    regions: [u8; WIDTH * WIDTH],
}

const WIDTH: usize = 18;
const BORDER: u8 = u8::MAX;

/// The steps to the eight cells around one, clockwise from above. Every other one is to a neighbour.
const AROUND: [isize; 8] = {
    let down = WIDTH as isize;
    [-down, 1 - down, 1, 1 + down, down, down - 1, -1, -1 - down]
};

impl Jigsaw {
    pub fn new(side: usize, random: &mut Random) -> Self {
        let mut jigsaw = Self { side, regions: [BORDER; WIDTH * WIDTH] };
        let mut members = vec![Vec::with_capacity(side + 1); side];
        let is_upright = random.below(2) == 1;
        for (count, (row, column)) in snake(side).enumerate() {
            let at = if is_upright { place(column, row) } else { place(row, column) };
            jigsaw.regions[at] = (count / side) as u8;
            members[count / side].push(at);
        }
        // The smallest grids have few layouts without a rectangle.
        let most_rectangles = usize::from(side < 6);
        let mut trades = side.pow(3) / 2;
        while trades > 0 {
            (0..trades).for_each(|_| jigsaw.trade(&mut members, random));
            let rectangles = members.iter().filter(|cells| is_rectangle(cells)).count();
            trades = 2 * side * rectangles.saturating_sub(most_rectangles);
        }
        jigsaw
    }

    /// Tries to give a cell to the region beside it, and to take another from there in return.
    fn trade(&mut self, members: &mut [Vec<usize>], random: &mut Random) {
        let (ours, which) = (random.below(self.side), random.below(4 * self.side));
        let given = members[ours][which / 4];
        let theirs = self.regions[given.wrapping_add_signed(AROUND[which % 4 * 2])];
        if theirs == BORDER || theirs == ours as u8 || !self.can_leave(given) {
            return;
        }
        let gain = self.move_cell(given, theirs);
        let (others, first) = (&members[usize::from(theirs)], random.below(self.side));
        let touches = |&at: &usize| u32::from(self.touching(at, ours as u8) > 0);
        let beside = others.iter().rfold(0, |beside, at| beside << 1 | touches(at));
        let mut turns = bits(beside.rotate_right(first as u32)).map(|it| (it + first) % 32);
        let Some(at) = turns.find(|&at| self.can_leave(others[at])) else {
            self.regions[given] = ours as u8;
            return;
        };
        let taken = others[at];
        // A trade that lengthens the borders is seldom kept, or regions would end up as threads.
        let loss = -(gain + self.move_cell(taken, ours as u8));
        if loss > 0 && random.below(1 << loss) > 0 {
            (self.regions[given], self.regions[taken]) = (ours as u8, theirs);
        } else {
            (members[ours][which / 4], members[usize::from(theirs)][at]) = (taken, given);
        }
    }

    /// Gives how many more of its neighbours are now in its own region.
    fn move_cell(&mut self, at: usize, region: u8) -> i32 {
        let old = std::mem::replace(&mut self.regions[at], region);
        self.touching(at, region) - self.touching(at, old)
    }

    /// A bit for each of the cells around one that is in this region.
    #[inline]
    fn ring(&self, at: usize, region: u8) -> u8 {
        let is_in = |step| u8::from(self.regions[at.wrapping_add_signed(step)] == region);
        AROUND.into_iter().rfold(0, |ring, step| ring << 1 | is_in(step))
    }

    #[inline]
    fn touching(&self, at: usize, region: u8) -> i32 {
        let is_in = |step| i32::from(self.regions[at.wrapping_add_signed(step)] == region);
        is_in(AROUND[0]) + is_in(AROUND[2]) + is_in(AROUND[4]) + is_in(AROUND[6])
    }

    /// Whether a cell's neighbours in its region stay joined without it, by the cells around it.
    fn can_leave(&self, at: usize) -> bool {
        let ring = self.ring(at, self.regions[at]);
        let joined_to_last = ring.rotate_left(1) & ring.rotate_left(2);
        (ring & !joined_to_last & 0b0101_0101).count_ones() == 1
    }

    /// The region of each cell, in reading order.
    pub fn labels(&self) -> impl Iterator<Item = u8> {
        (0..self.side).flat_map(|row| &self.regions[place(row, 0)..][..self.side]).copied()
    }

    pub fn houses(&self) -> Vec<House> {
        let mut houses = vec![House::default(); self.side];
        self.labels().enumerate().for_each(|(cell, it)| houses[usize::from(it)].push(cell as u8));
        houses
    }
}

fn is_rectangle(places: &[usize]) -> bool {
    let lines = |line: fn(&usize) -> usize| {
        places.iter().fold(0u32, |lines, at| lines | 1 << line(at)).count_ones() as usize
    };
    lines(|at| at / WIDTH) * lines(|at| at % WIDTH) == places.len()
}

fn place(row: usize, column: usize) -> usize {
    (row + 1) * WIDTH + column + 1
}

/// Every cell, a column at a time within bands of rows, to and fro. Any `side` in a row are joined.
fn snake(side: usize) -> impl Iterator<Item = (usize, usize)> {
    let height = side.isqrt();
    (0..side).step_by(height).flat_map(move |top| {
        let column =
            move |step| if (top / height).is_multiple_of(2) { step } else { side - 1 - step };
        (0..side)
            .flat_map(move |step| (top..side.min(top + height)).map(move |row| (row, column(step))))
    })
}
