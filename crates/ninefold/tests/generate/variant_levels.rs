//! The levels of other sizes and rules mean what they say, by a plain solver of the tests' own.

use ninefold::{
    Level::{self, Easy, Expert, Hard, Medium},
    Recipe,
    variant::{DigitSet, Generated},
};

use crate::variants::{cages, kind, made};

/// Cells are indexes in reading order.
#[derive(Clone)]
struct Marks<'a> {
    cells: Vec<DigitSet>,
    houses: &'a [Vec<usize>],
    cages: &'a [Vec<usize>],
    /// It gives the sums, and nothing else.
    solution: &'a [u8],
}

impl Marks<'_> {
    fn strike(&mut self, cells: impl IntoIterator<Item = usize>, digits: DigitSet) {
        cells.into_iter().for_each(|cell| self.cells[cell] = self.cells[cell] - digits);
    }

    fn places(&self, cells: &[usize], digits: DigitSet) -> Vec<usize> {
        cells.iter().copied().filter(|&it| !(self.cells[it] & digits).is_empty()).collect()
    }

    fn open(&self, cells: &[usize]) -> Vec<usize> {
        cells.iter().copied().filter(|&it| self.cells[it].len() > 1).collect()
    }

    fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.houses[0].len())
    }

    /// Strikes a digit from the cells that share a house or a cage with each of its places among these.
    fn lock(&mut self, cells: &[usize], digit: u8) {
        let places = self.places(cells, DigitSet::only(digit));
        let groups = || self.houses.iter().chain(self.cages);
        let sees = |a, b| a != b && groups().any(|it| it.contains(&a) && it.contains(&b));
        let seeing = (0..self.cells.len()).filter(|&cell| places.iter().all(|&it| sees(cell, it)));
        self.strike(Vec::from_iter(seeing), DigitSet::only(digit));
    }

    /// Keeps the digits of each way to fill some cells, and gives those that are in every way.
    fn fit(&mut self, cells: &[usize]) -> DigitSet {
        let mut ways = vec![Vec::new()];
        for &cell in cells {
            let longer = |way: &Vec<u8>| {
                let unused = self.cells[cell].iter().filter(|it| !way.contains(it));
                Vec::from_iter(unused.map(|digit| [&way[..], &[digit]].concat()))
            };
            ways = ways.iter().flat_map(longer).collect();
        }
        let sum = cells.iter().map(|&it| self.solution[it]).sum::<u8>();
        ways.retain(|way| way.iter().sum::<u8>() == sum);
        for (at, &cell) in cells.iter().enumerate() {
            self.cells[cell] = ways.iter().map(|way| way[at]).collect();
        }
        ways.into_iter().map(DigitSet::from_iter).fold(self.digits(), |every, way| every & way)
    }

    fn singles(&mut self) {
        for house in self.houses {
            for &cell in house {
                let others = house.iter().copied().filter(|&it| it != cell);
                let elsewhere =
                    others.clone().fold(DigitSet::EMPTY, |all, it| all | self.cells[it]);
                let only_here = self.digits() - elsewhere;
                match only_here.len() {
                    0 => {}
                    1 => self.cells[cell] &= only_here,
                    _ => self.cells[cell] = DigitSet::EMPTY,
                }
                if self.cells[cell].len() == 1 {
                    self.strike(others, self.cells[cell]);
                }
            }
        }
        self.cages.iter().for_each(|cage| _ = self.fit(cage));
    }

    fn house_sums(&mut self) {
        for house in self.houses.iter().filter(|_| !self.cages.is_empty()) {
            let parts = self
                .cages
                .iter()
                .map(|it| self.open(it).into_iter().partition(|it| house.contains(it)));
            let straddling =
                parts.filter(|(a, b): &(Vec<_>, Vec<_>)| !a.is_empty() && !b.is_empty());
            let (innies, outies): (Vec<_>, Vec<_>) = straddling.unzip();
            for (cells, most) in [(innies.concat(), 3), (outies.concat(), 1)] {
                if cells.len() <= most {
                    self.fit(&cells);
                }
            }
        }
    }

    fn locks_and_pairs(&mut self) {
        for cage in self.cages {
            self.fit(cage).iter().for_each(|digit| self.lock(cage, digit));
        }
        for house in self.houses {
            for a in self.digits().iter() {
                self.lock(house, a);
                for pair in (1..a).map(|b| DigitSet::from_iter([a, b])) {
                    let (naked, others) =
                        house.iter().partition::<Vec<usize>, _>(|&&it| self.cells[it] == pair);
                    if naked.len() == 2 {
                        self.strike(others, pair);
                    }
                    if let [x, y] = self.places(house, pair)[..] {
                        self.strike([x, y], self.digits() - pair);
                    }
                }
            }
        }
    }

    fn what_ifs(&mut self) {
        for cell in 0..self.cells.len() {
            for digit in self.cells[cell].iter().map(DigitSet::only) {
                if self.cells[cell].len() == 2 {
                    let mut trial = self.clone();
                    trial.cells[cell] = digit;
                    trial.solves(Easy);
                    if trial.cells.contains(&DigitSet::EMPTY) {
                        self.strike([cell], digit);
                    }
                }
            }
        }
    }

    fn solves(&mut self, level: Level) -> bool {
        let steps = [Self::singles, Self::house_sums, Self::locks_and_pairs, Self::what_ifs];
        while steps[..=level as usize].iter().any(|step| {
            let before = self.cells.clone();
            step(self);
            self.cells != before
        }) {}
        self.cells.iter().all(|digits| digits.len() == 1)
    }
}

/// The lowest level whose steps solve a puzzle.
fn steps_needed(made: &Generated) -> Option<Level> {
    let shape = made.puzzle.shape();
    let [houses, cages] = [shape.houses(), cages(made)].map(|groups| {
        Vec::from_iter(groups.iter().map(|it| it.iter().map(|&cell| shape.index(cell)).collect()))
    });
    let (cells, solution) = (made.puzzle.allowed().to_vec(), made.solution.digits());
    let mut marks = Marks { cells, houses: &houses, cages: &cages, solution };
    [Easy, Medium, Hard, Expert].into_iter().find(|&level| marks.solves(level))
}

#[test]
fn each_level_needs_its_own_steps_and_no_more() {
    let recipe = Recipe::new(1).with_levels([Easy, Medium, Hard, Expert]);
    for (text, count) in [("6", 2), ("8", 2), ("6 jigsaw", 3), ("6 killer", 10)] {
        for made in made(&recipe, &kind(text), count) {
            let (givens, half) = (made.puzzle.givens().len(), made.solution.digits().len() / 2);
            let level = match steps_needed(&made) {
                Some(Easy) if (1..half).contains(&givens) => Some(Medium),
                level => level,
            };
            assert_eq!(level, Some(made.level), "{made:?}");
        }
    }
}
