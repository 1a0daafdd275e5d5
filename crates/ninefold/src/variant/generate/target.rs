//! A recipe and a kind, checked and made ready for use: how to make one try at a puzzle.

use std::{borrow::Cow, ops::RangeInclusive};

use super::{
    Kind, RuleName,
    cages::{Cages, Combinations},
    cells::List,
    dig::Givens,
    fill::{Unfilled, fill},
    jigsaw::Jigsaw,
    killer::Killer,
    layout::Layout,
    level::{self, easy_clues},
    logic::Filled,
};
use crate::{
    Impossible, Level, Recipe,
    generate::Random,
    variant::{DigitSet, Shape, Solution, Variant, mask::smallest, rules::Cage},
};

/// The wrong guesses allowed in finding out whether any grid keeps the rules.
const PATIENCE_FOR_PROOF: u64 = 100_000;

/// A puzzle of any size and rules, made to order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Generated {
    /// Its shape, givens and rules.
    pub puzzle: Variant,
    /// Its one solution.
    pub solution: Solution,
    /// How hard it is. [`generate_variant`](crate::Solver::generate_variant) defines the levels.
    pub level: Level,
}

/// What the tries at one puzzle have taken and reached.
#[derive(Default)]
pub(super) struct Record {
    pub work: u64,
    /// Whether any of them got as far as a full grid.
    pub found_grid: bool,
    fewest_clues: Option<usize>,
}

pub(super) struct Target {
    seed: u64,
    kind: Kind,
    /// The shape and the global rules. For a jigsaw, this and the layout lack the regions.
    pub blank: Variant,
    layout: Layout,
    images: Vec<List<8>>,
    orbits: Vec<List<8>>,
    /// Only a killer has them.
    combinations: Option<Combinations>,
    level: Option<Level>,
    clues: RangeInclusive<usize>,
}

impl Target {
    pub fn new(recipe: &Recipe, kind: &Kind) -> Result<Self, Impossible> {
        let shape = kind.shape()?;
        let (blank, level) = (kind.blank(shape.clone())?, level_asked(recipe, kind, &shape)?);
        let layout = Layout::new(&shape, kind.global_rules());
        let images = layout.images(recipe.symmetry);
        let firsts = layout.cells().zip(&images).filter(|(cell, it)| it.iter().min() == Some(cell));
        let orbits: Vec<List<8>> = firsts.map(|(_, images)| each_once(images)).collect();
        let is_killer = kind.has(RuleName::Killer);
        let clues = match is_killer {
            true if *recipe.clues.start() > 0 => {
                return Err(Impossible::Unsupported("a killer has cages and no givens"));
            }
            true => 0..=0,
            false => clues(recipe, level, &layout, &orbits)?,
        };
        let (rows, columns) = shape.boxes().unwrap_or((1, shape.side()));
        let random = recipe.key().branch(rows as u64).branch(columns as u64);
        let mut random =
            kind.rules().iter().fold(random, |it, rule| it.branch_on_text(rule.name()));
        let combinations = is_killer.then(|| Combinations::new(shape.side()));
        let (seed, kind) = (random.bits(), kind.clone());
        Ok(Self { seed, kind, blank, layout, images, orbits, combinations, level, clues })
    }

    /// Whether a short search shows that no grid keeps the rules.
    pub fn has_no_grid(&self) -> bool {
        let patience = PATIENCE_FOR_PROOF / self.layout.side as u64;
        !self.blank.rules().is_empty()
            && fill(&self.layout, patience, &mut Random::new(0), &mut 0).err()
                == Some(Unfilled::Impossible)
    }

    /// Whether every try so far has had so many clues too many that more tries will not close the gap.
    pub fn is_out_of_reach(&self, record: &Record) -> bool {
        let gap = 2 + self.layout.side / 4;
        record.fewest_clues.is_some_and(|fewest| fewest > self.clues.end() + gap)
    }

    /// Makes the try of this number at a puzzle.
    pub fn attempt(&self, index: u64, number: u64, record: &mut Record) -> Option<Generated> {
        let work = &mut record.work;
        let random = &mut Random::new(self.seed).branch(index).branch(number);
        let (side, mut layout) = (self.layout.side, Cow::Borrowed(&self.layout));
        let jigsaw = self.kind.has(RuleName::Jigsaw).then(|| Jigsaw::new(side, random));
        if let Some(jigsaw) = &jigsaw {
            *work += side.pow(3) as u64;
            jigsaw.houses().into_iter().for_each(|house| layout.to_mut().add_house(house));
        }
        // Most searches end soon or run long. Now and then one may run long, as some rules need that.
        let patience = (side as u64 * 4) << (number + 1).trailing_zeros().min(10);
        let solution = fill(&layout, patience, random, work).ok()?;
        record.found_grid = true;
        let blank = || match &jigsaw {
            Some(jigsaw) => {
                let shape = Shape::jigsaw(&Vec::from_iter(jigsaw.labels().map(Some)));
                self.kind.blank(shape.expect("trades keep the sizes")).expect("the rules fitted")
            }
            None => self.blank.clone(),
        };
        let (puzzle, level) = match &self.combinations {
            Some(combinations) => {
                let (layout, images, solution) = (&*layout, &self.images[..], &solution);
                let level = self.level;
                let mut killer =
                    Killer { layout, combinations, images, solution, level, random, work };
                let (cages, level) = killer.draw().filter(|it| self.allows(it.1))?;
                (self.with_cages(blank(), &cages), level)
            }
            None => {
                let (givens, level) = self.dig(&layout, &solution, random, record)?;
                (self.with_givens(blank(), &givens, &solution), level)
            }
        };
        let digits = layout.cells().map(|cell| smallest(solution[cell]) as u8).collect();
        Some(Generated { puzzle, solution: Solution::new(digits)?, level })
    }

    fn allows(&self, level: Level) -> bool {
        self.level.is_none_or(|wanted| level == wanted)
    }

    fn dig<'a>(
        &self,
        layout: &'a Layout,
        solution: &'a Filled,
        random: &mut Random,
        record: &mut Record,
    ) -> Option<(Givens<'a>, Level)> {
        let (mut givens, mut orbits) = (Givens::all(layout, solution), self.orbits.clone());
        random.shuffle(&mut orbits);
        let most = self.level.unwrap_or(Level::Hard);
        record.work += givens.dig(&orbits, *self.clues.start(), most);
        record.fewest_clues = record.fewest_clues.into_iter().chain([givens.count]).min();
        let level = level::with_givens(givens.level(most), givens.count, layout);
        (self.clues.contains(&givens.count) && self.allows(level)).then_some((givens, level))
    }

    fn with_givens(&self, mut puzzle: Variant, givens: &Givens, solution: &Filled) -> Variant {
        for cell in self.layout.cells().filter(|&cell| givens.contains(cell)) {
            let given = puzzle.restrict(self.layout.coord(cell), DigitSet(solution[cell]));
            given.expect("the digit is of this grid");
        }
        puzzle
    }

    /// Adds the cages, and the cells of each, in reading order.
    fn with_cages(&self, mut puzzle: Variant, cages: &Cages) -> Variant {
        for first in self.layout.cells() {
            let (cells, sum) = (cages.cells(cages.label(first)), cages.sum(cages.label(first)));
            if cells.iter().min() == Some(&first) {
                let mut cells: Vec<_> = cells.iter().map(|&it| self.layout.coord(it)).collect();
                cells.sort_unstable();
                puzzle
                    .add(Cage { cells, sum: Some(sum as u16) })
                    .expect("the cage is of this grid");
            }
        }
        puzzle
    }
}

fn each_once(images: &[u8]) -> List<8> {
    (0..images.len())
        .filter(|&at| !images[..at].contains(&images[at]))
        .map(|at| images[at])
        .collect()
}

/// The level asked for, if there is one and it is one of this kind's.
fn level_asked(recipe: &Recipe, kind: &Kind, shape: &Shape) -> Result<Option<Level>, Impossible> {
    let level = Level::all().find(|level| recipe.ratings == Some(level.ratings()));
    let is_plain_4x4 = shape.boxes() == Some((2, 2)) && kind.rules().is_empty();
    Err(Impossible::Unsupported(match level {
        _ if !recipe.required.is_empty() => {
            "a technique can be required only of classic 9×9 puzzles"
        }
        None if recipe.ratings.is_some() => "ratings are for classic 9×9 puzzles; ask for a level",
        Some(Level::Hard | Level::Expert | Level::Extreme) if is_plain_4x4 => {
            "singles solve every 4×4 puzzle, so its levels are easy and medium"
        }
        Some(Level::Extreme) => {
            "only classic 9×9 puzzles can be extreme; the others go up to expert"
        }
        _ => return Ok(level),
    }))
}

/// The numbers of givens that the recipe allows, narrowed to those that a puzzle can have.
fn clues(
    recipe: &Recipe,
    level: Option<Level>,
    layout: &Layout,
    orbits: &[List<8>],
) -> Result<RangeInclusive<usize>, Impossible> {
    // Two digits that are not given could trade places, unless their values matter.
    let fewest = if layout.is_non_consecutive { 1 } else { layout.side - 1 };
    let (least, most) = match level {
        Some(Level::Easy) => (easy_clues(layout), layout.cells().len() - 1),
        Some(Level::Medium) => (fewest, easy_clues(layout) - 1),
        _ => (fewest, layout.cells().len() - 1),
    };
    let mut is_sum = vec![true];
    for orbit in orbits {
        is_sum.resize(is_sum.len() + orbit.len(), false);
        (orbit.len()..is_sum.len()).rev().for_each(|sum| is_sum[sum] |= is_sum[sum - orbit.len()]);
    }
    let allowed = || (least..=most).filter(|count| recipe.clues.contains(count));
    let possible = || allowed().filter(|&count| is_sum[count]);
    match possible().min().zip(possible().max()) {
        Some((least, most)) => Ok(least..=most),
        None if recipe.clues.is_empty() => Err(Impossible::BackwardRange),
        None if allowed().count() == 0 => Err(Impossible::CluesOutside { least, most }),
        None => Err(Impossible::Unsupported("no pattern with this symmetry has that many clues")),
    }
}
