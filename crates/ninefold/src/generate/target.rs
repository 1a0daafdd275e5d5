//! A recipe checked and made ready for use: how to start a try at it, and how to judge the result.

use std::{array, ops::RangeInclusive};

use super::{
    Impossible, Recipe, Symmetry,
    dig::{Dig, Draft},
    effort::{HUMAN_PATH_EFFORT, default_effort, rating_effort},
    fill::full_grid,
    random::Random,
    symmetry::Orbit,
};
use crate::explain::{human_techniques, position_for, rate_unique};
use crate::{Difficulty, Grid, Ladder, Level, Position, Rating, Technique, TechniqueSet};

/// An easy puzzle keeps this many givens, so that a beginner has plenty of steps to choose from.
const EASY_CLUES: usize = 36;
/// Each step rated 1.0 completes a house, and only 21 of the 27 houses are independent.
const FEWEST_FULL_HOUSE_CLUES: usize = 60;
/// With this many givens, such steps often do suffice.
const FULL_HOUSE_CLUES: usize = 66;
const FULL_HOUSE: Rating = Rating::from_tenths(10);
/// The first tier of the human ladder solves any puzzle that rates less.
const LEAST_FOR_PATTERNS: Rating = Rating::from_tenths(32);
const HIGHEST_KNOWN: Rating = Rating::from_tenths(119);

/// A puzzle made to order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Generated {
    /// The givens.
    pub puzzle: Grid,
    /// Their one solution.
    pub solution: Grid,
    /// Present if the recipe has ratings, a level or a technique, or
    /// [always rates](Recipe::with_always_rate).
    pub difficulty: Option<Difficulty>,
}

pub(super) struct Target {
    seed: u64,
    /// What one puzzle may take.
    pub effort: u64,
    orbits: Vec<Orbit>,
    clues: RangeInclusive<usize>,
    /// The givens to leave in, or 0 for minimal puzzles.
    floor: usize,
    /// `None` if any puzzle will do, unrated.
    ratings: Option<RangeInclusive<Rating>>,
    /// What the scale's own path must use.
    required: TechniqueSet,
    /// Or else what the human path must use, and the hardest technique that it may.
    patterns: Option<(TechniqueSet, Technique)>,
    always_rate: bool,
}

/// How a draft falls short of the target. Less is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Miss {
    /// It uses every required technique, and goes on to something too hard.
    TooHard,
    /// By this many tenths, where the hardest step is too easy or is not the technique required.
    TooEasy(u8),
    /// It is too hard, and lacks a required technique.
    TooHardAndLacking,
    /// By this many clues too many or too few.
    Clues(usize),
}

/// What came of a try, and the effort that it took.
pub(super) struct Judgement {
    pub result: Result<Generated, Miss>,
    pub effort: u64,
}

impl Recipe {
    /// Says whether the options rule out every puzzle, as [`generate`](crate::Solver::generate) would.
    pub fn check(&self) -> Result<(), Impossible> {
        self.each_level().try_for_each(|recipe| Target::new(&recipe).map(drop))
    }

    /// The position in which a hint on one of this recipe's puzzles first begins with the hardest
    /// technique required, with the entries and full pencil marks of that moment. It suits a
    /// tutorial. A puzzle that never takes that technique has none.
    pub fn position(&self, puzzle: &Grid) -> Option<Position> {
        position_for(puzzle, self.ladder(), self.hardest()?)
    }
}

impl Target {
    pub fn new(recipe: &Recipe) -> Result<Self, Impossible> {
        let orbits = recipe.symmetry.orbits();
        let counts = clue_counts(recipe, &orbits)?;
        let (ratings, patterns) = (ratings(recipe)?, patterns(recipe)?);
        let (least, most) = (counts[0], counts[counts.len() - 1]);
        let wanted = match ratings.as_ref().map(|ratings| *ratings.end()) {
            Some(FULL_HOUSE) if most < FEWEST_FULL_HOUSE_CLUES => {
                return Err(Impossible::TooFewCluesForRating);
            }
            Some(FULL_HOUSE) => FULL_HOUSE_CLUES,
            Some(hardest) if hardest.level() == Level::Easy => EASY_CLUES,
            _ => 0,
        };
        let floor = counts.iter().copied().find(|&count| count >= wanted).unwrap_or(most);
        Ok(Self {
            seed: recipe.seed(),
            effort: recipe.effort.unwrap_or(default_effort(
                recipe.symmetry,
                most,
                ratings.as_ref(),
            )),
            orbits,
            clues: least..=most,
            floor: if wanted > 0 || floor > most_clues_when_minimal(recipe.symmetry) {
                floor
            } else {
                0
            },
            ratings,
            required: on_scale_path(recipe),
            patterns,
            always_rate: recipe.always_rate || patterns.is_some(),
        })
    }

    /// Sets up a try at a puzzle. It starts from a new grid, or else from `parent` with 3 to 11 more
    /// orbits, which are the last that it tries to take out.
    pub fn start(&self, index: u64, number: u64, parent: Option<&Draft>) -> Dig {
        let random = &mut Random::new(self.seed).branch(index).branch(number);
        let order = &mut array::from_fn::<u8, 81, _>(|index| index as u8)[..self.orbits.len()];
        random.shuffle(order);
        let orbits = order.iter().map(|&index| &self.orbits[usize::from(index)]);
        let Some(&(mut draft)) = parent else {
            return Dig::new(&full_grid(random).into(), orbits, self.floor);
        };
        let (old, mut new): (Vec<&Orbit>, Vec<_>) =
            orbits.partition(|orbit| draft.puzzle.get(orbit.cells()[0]).is_some());
        new.truncate(3 + random.below(9));
        for &cell in new.iter().flat_map(|orbit| orbit.cells()) {
            draft.puzzle.set(cell, draft.solution.get(cell));
        }
        Dig::new(&draft, [old, new].concat(), self.floor)
    }

    pub fn judge(&self, draft: &Draft) -> Judgement {
        let clues = draft.clues();
        let off = clues.abs_diff(clues.clamp(*self.clues.start(), *self.clues.end()));
        if off > 0 {
            return Judgement { result: Err(Miss::Clues(off)), effort: 1 };
        }
        let Some((required, hardest)) = self.patterns else { return self.judge_rating(draft) };
        // Ratings are quicker to find than human paths, so any that are asked for go first.
        let rated = self.ratings.is_some().then(|| self.judge_rating(draft));
        if let Some(missed @ Judgement { result: Err(_), .. }) = rated {
            return missed;
        }
        let effort = rated.as_ref().map_or(0, |it| it.effort) + HUMAN_PATH_EFFORT;
        let miss = match human_techniques(&draft.puzzle, draft.solution, required, hardest) {
            Ok(used) if required.is_subset(used) => {
                return Judgement { effort, ..rated.unwrap_or_else(|| self.judge_rating(draft)) };
            }
            // A puzzle that needs patterns of some kind is nearer than one that needs none.
            Ok(used) => Miss::TooEasy(u8::from(used.iter().all(Technique::is_on_scale))),
            Err(used) if required.is_subset(used) => Miss::TooHard,
            Err(_) => Miss::TooHardAndLacking,
        };
        Judgement { result: Err(miss), effort }
    }

    fn judge_rating(&self, &Draft { puzzle, solution }: &Draft) -> Judgement {
        let found = |difficulty| Ok(Generated { puzzle, solution, difficulty });
        let Some(ratings) = &self.ratings else {
            let rated = self.always_rate.then(|| rate_unique(&puzzle, Rating::MAX).ok()).flatten();
            let effort = 1 + rated.map_or(0, |path| rating_effort(path.rating));
            return Judgement { result: found(rated), effort };
        };
        let has_required = |path: Difficulty| self.required.is_subset(path.techniques);
        let rated = rate_unique(&puzzle, *ratings.end());
        let result = match rated {
            Ok(path) if path.rating >= *ratings.start() && has_required(path) => found(Some(path)),
            Ok(path) => {
                Err(Miss::TooEasy(ratings.start().tenths().saturating_sub(path.rating.tenths())))
            }
            Err(path) if has_required(path) && !self.required.is_empty() => Err(Miss::TooHard),
            Err(_) => Err(Miss::TooHardAndLacking),
        };
        let searched_to = rated.map_or(*ratings.end(), |path| path.rating);
        Judgement { result, effort: 1 + rating_effort(searched_to) }
    }
}

/// The numbers of clues that the recipe allows and its symmetry can have, ascending.
fn clue_counts(recipe: &Recipe, orbits: &[Orbit]) -> Result<Vec<usize>, Impossible> {
    // Bit n is set if some of the orbits have n cells together.
    let sums = orbits.iter().fold(1u128, |sums, orbit| sums | sums << orbit.cells().len());
    let possible = |count: &usize| recipe.clues.contains(count) && sums >> count & 1 == 1;
    match (Grid::FEWEST_CLUES..81).filter(possible).collect::<Vec<_>>() {
        counts if !counts.is_empty() => Ok(counts),
        _ if recipe.clues.is_empty() => Err(Impossible::BackwardRange),
        _ if *recipe.clues.end() < Grid::FEWEST_CLUES => Err(Impossible::TooFewClues),
        _ if *recipe.clues.start() > 80 => Err(Impossible::TooManyClues),
        _ => Err(Impossible::CluesBreakSymmetry(recipe.symmetry)),
    }
}

fn on_scale_path(recipe: &Recipe) -> TechniqueSet {
    if recipe.ladder() == Ladder::Explainer { recipe.required } else { TechniqueSet::EMPTY }
}

fn patterns(recipe: &Recipe) -> Result<Option<(TechniqueSet, Technique)>, Impossible> {
    let Some(hardest) = recipe.hardest().filter(|_| recipe.ladder() == Ladder::Human) else {
        return Ok(None);
    };
    let on_ladder: TechniqueSet = Ladder::Human.techniques().collect();
    if let Some(technique) = recipe.required.iter().find(|&it| !on_ladder.contains(it)) {
        return Err(Impossible::NotOnHumanLadder(technique));
    }
    match recipe.ratings.as_ref().map(|ratings| *ratings.end()) {
        Some(most) if most < LEAST_FOR_PATTERNS => {
            Err(Impossible::TechniqueTooHard { technique: hardest, most })
        }
        Some(_) => Ok(Some((recipe.required, Technique::BruteForce))),
        None => Ok(Some((recipe.required, hardest))),
    }
}

/// The ratings that the recipe allows, narrowed to those that a puzzle can have.
fn ratings(recipe: &Recipe) -> Result<Option<RangeInclusive<Rating>>, Impossible> {
    let required = || on_scale_path(recipe).iter();
    let asked = match (&recipe.ratings, required().map(|it| *it.ratings().end()).max()) {
        (Some(ratings), _) if ratings.is_empty() => return Err(Impossible::BackwardRange),
        (Some(ratings), _) => ratings.clone(),
        (None, Some(hardest)) => Rating::MIN..=hardest,
        (None, None) => return Ok(None),
    };
    let scale = (0..=HIGHEST_KNOWN.tenths()).map(Rating::from_tenths).filter(is_a_possible_rating);
    let mut possible = scale.filter(|rating| asked.contains(rating));
    let mut least = possible.next().ok_or(Impossible::NoSuchRating)?;
    let most = possible.next_back().unwrap_or(least);
    for technique in required() {
        least = least.max(*technique.ratings().start());
        if least > most {
            return Err(Impossible::TechniqueTooHard { technique, most });
        }
    }
    Ok(Some(least..=most))
}

fn is_a_possible_rating(rating: &Rating) -> bool {
    let scores = |it: Technique| it.is_on_scale() && it.ratings().contains(rating);
    // A hidden single is worth 1.2 or 1.5, and nothing between.
    !matches!(rating.tenths(), 13 | 14) && Technique::all().any(scores)
}

/// The most clues that at least one minimal puzzle in a thousand has.
fn most_clues_when_minimal(symmetry: Symmetry) -> usize {
    match symmetry {
        Symmetry::None => 28,
        Symmetry::HalfTurn => 32,
        Symmetry::LeftRight | Symmetry::TopBottom => 33,
        Symmetry::Diagonal | Symmetry::AntiDiagonal => 32,
        Symmetry::QuarterTurn | Symmetry::Mirrors => 40,
        Symmetry::Diagonals => 36,
        Symmetry::Full => 48,
    }
}
