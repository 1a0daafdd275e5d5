//! The figures that `docs/patterns.md` gives for the human ladder. They are run by hand.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use ninefold::{
    Candidate, Candidates, Cell, Digit, Grid, Ladder, Position, Rating, Recipe, Solver, Technique,
    Technique::*, TechniqueSet,
};

/// The number of steps in each hint that removes candidates, ascending. The player writes in only
/// the digit, so each hint starts from bare candidates.
pub fn hint_lengths(puzzles: &[Grid]) -> Vec<usize> {
    let mut lengths = Vec::new();
    for &puzzle in puzzles {
        let mut position = Position::from(puzzle);
        while let steps @ [.., last] =
            &Solver::new().tutor(&position).unwrap().hint(Ladder::Human)[..]
        {
            lengths.extend((steps.len() > 1).then_some(steps.len()));
            let placed = last.placement.unwrap();
            position.entries.set(placed.cell, placed.digit);
        }
    }
    lengths.sort_unstable();
    lengths
}

#[test]
#[ignore = "prints figures"]
fn hints_and_paths() {
    let recipe = Recipe::new(1).with_ratings(Rating::from_tenths(45)..=Rating::from_tenths(85));
    let made = Solver::new().generate(&recipe, 0..300).unwrap();
    let puzzles: Vec<_> = made.map(|it| it.unwrap().puzzle).collect();
    let lengths = hint_lengths(&puzzles);
    let [median, ninth, most] = [5, 9, 10].map(|tenths| lengths[(lengths.len() - 1) * tenths / 10]);
    println!("{} hints: median {median} steps, nine in ten {ninth}, most {most}", lengths.len());

    let (start, mut uses) = (Instant::now(), BTreeMap::<Technique, usize>::new());
    for &puzzle in &puzzles {
        for step in Solver::new().tutor(&puzzle.into()).unwrap().path(Ladder::Human) {
            *uses.entry(step.technique).or_default() += 1;
        }
    }
    let time = start.elapsed() / 300;
    uses.retain(|technique, _| !matches!(technique, FullHouse | HiddenSingle | NakedSingle));
    let beyond = uses.values().sum::<usize>() as f64 / 300.0;
    println!("paths: {beyond:.1} steps beyond singles, {time:.2?} a puzzle\n{uses:?}");
}

#[test]
#[ignore = "reads the puzzles in the file that PUZZLES names"]
fn slowest_hint() {
    let (mut slowest, mut longest, mut given_away) = (Duration::ZERO, 0, 0);
    let puzzles = std::fs::read_to_string(std::env::var("PUZZLES").unwrap()).unwrap();
    for line in puzzles.lines() {
        let mut position = Position::from(line[..81].parse::<Grid>().unwrap());
        while !position.grid().solves(&position.givens) {
            let start = Instant::now();
            let steps = Solver::new().tutor(&position).unwrap().hint(Ladder::Human);
            (slowest, longest) = (slowest.max(start.elapsed()), longest.max(steps.len()));
            given_away += usize::from(steps[0].technique == BruteForce);
            steps.iter().for_each(|step| position.apply(step));
        }
    }
    println!("slowest hint {slowest:.2?}, longest {longest} steps, {given_away} digits given away");
}

/// The technique that stands for a code of HoDoKu's, among those that the scale lacks.
fn technique(code: &str) -> Option<Technique> {
    Some(match code.split('-').next()? {
        "0400" => Skyscraper,
        "0401" | "0404" => TwoStringKite,
        "0403" => TurbotFish,
        "0402" | "0405" => EmptyRectangle,
        "0310" | "0320" => FinnedXWing,
        "0311" | "0321" | "03111" | "03211" => FinnedSwordfish,
        "0312" | "0322" | "03121" | "03221" => FinnedJellyfish,
        "0500" | "0501" => SimpleColouring,
        "0703" => RemotePair,
        "0803" => WWing,
        "0702" => XyChain,
        "0606" => HiddenRectangle,
        "0607" | "0608" => AvoidableRectangle,
        "1101" => SueDeCoq,
        "0901" => AlsXz,
        "0902" => AlsXyWing,
        "0706" | "0707" | "0708" | "0709" | "0710" | "0711" => Aic,
        "0600" | "0601" | "0602" | "0603" | "0604" | "0605" => UniqueRectangle,
        _ => return None,
    })
}

/// Candidates written as digit, row and column.
fn candidates(text: &str) -> impl Iterator<Item = Candidate> {
    text.split_whitespace().map(|it| {
        let [digit, row, column] =
            [0, 1, 2].map(|at| Digit::from_char(it.as_bytes()[at].into()).unwrap());
        Candidate { cell: Cell::at(row.index(), column.index()).unwrap(), digit }
    })
}

fn position(cells: &str, removed: &str) -> Position {
    let mut position = Position::from(cells.replace('+', "").parse::<Grid>().unwrap());
    for (earlier, (at, _)) in cells.match_indices('+').enumerate() {
        let cell = Cell::new(at - earlier).unwrap();
        position.entries.set(cell, position.givens.get(cell));
        position.givens.set(cell, None);
    }
    candidates(removed).for_each(|it| position.strike(it.cell, it.digit));
    position
}

#[test]
#[ignore = "reads HoDoKu's regression library from the file that REGLIB names"]
fn hodoku_library() {
    let library = std::fs::read_to_string(std::env::var("REGLIB").unwrap()).unwrap();
    let (mut scores, mut checked) = (BTreeMap::<Technique, [usize; 2]>::new(), 0);
    for (number, line) in (1..).zip(library.lines()).filter(|(_, line)| line.starts_with(':')) {
        let [_, code, _, cells, removed, wanted, ..] = line.split(':').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let position = position(cells, removed);
        let solution = ninefold::solve(&position.givens).unique().unwrap();
        let steps = Solver::new().tutor(&position).unwrap().open_steps(TechniqueSet::ALL);
        for step in &steps {
            assert!(step.placement.iter().all(|it| solution.get(it.cell) == Some(it.digit)));
            assert!(step.eliminations.iter().all(|it| solution.get(it.cell) != Some(it.digit)));
            crate::patterns::check(step, &Candidates::from(&position.givens));
        }
        checked += steps.len();
        let Some(technique) = technique(code) else { continue };
        let named = steps.iter().filter(|step| step.technique == technique);
        let made: Vec<_> = named.flat_map(|step| &step.eliminations).collect();
        let is_right = match code.ends_with("-x") {
            true => made.is_empty(),
            false => candidates(wanted).all(|it| made.contains(&&it)),
        };
        if !is_right {
            println!("missed line {number}, {code}");
        }
        let [right, all] = scores.entry(technique).or_default();
        (*right, *all) = (*right + usize::from(is_right), *all + 1);
    }
    let [right, all] = [0, 1].map(|at| scores.values().map(|score| score[at]).sum::<usize>());
    println!("{right} of {all}; {checked} steps agree with the solutions\n{scores:?}");
    assert!(100 * right >= 98 * all);
}
