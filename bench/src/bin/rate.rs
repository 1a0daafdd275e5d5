//! Rates a file of rated puzzles. For each band of the scale it prints how often the ratings agree
//! with the file's, whether every step is sound, and the time beside that of another rater.

use std::{fs, ops::RangeInclusive, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ninefold::{Candidate, Difficulty, Grid, Rating, Solver, Step};
use ninefold_bench::{best_of_interleaved, pipe_through, timed};

/// The bands in tenths. All but the last are rated in full, and timed.
const BANDS: [RangeInclusive<u8>; 6] = [0..=44, 45..=61, 62..=75, 76..=90, 91..=93, 94..=200];

#[derive(Parser)]
struct Options {
    /// A puzzle on each line, then a space and ER or ER/EP/ED
    file: PathBuf,
    /// Another rater: a shell command that reads puzzles and prints a line with the ER of each
    #[arg(long)]
    peer: Option<String>,
    /// Take each rater's best time of this many turns
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// How many of the puzzles from 9.4 up to rate, spread evenly over them
    #[arg(long, default_value_t = 0)]
    hardest: usize,
    /// Leave out the puzzles rated below this
    #[arg(long, default_value = "0")]
    from: Rating,
    /// Leave out the puzzles rated above this
    #[arg(long, default_value = "20")]
    to: Rating,
    /// Do not check each step against the solution
    #[arg(long)]
    skip_soundness: bool,
    /// List the puzzles whose ratings differ from the file's
    #[arg(long)]
    differences: bool,
}

struct Rated {
    puzzle: Grid,
    /// ER, then EP and ED if the file has them.
    ratings: Vec<Rating>,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let text = fs::read_to_string(&options.file)
        .with_context(|| format!("reading {}", options.file.display()))?;
    let parse = |(line, number)| parse_line(line).with_context(|| format!("line {number}"));
    let mut all = text.lines().zip(1..).map(parse).collect::<Result<Vec<Rated>>>()?;
    all.retain(|rated| (options.from..=options.to).contains(&rated.ratings[0]));

    let [timed_bands @ .., hardest] = BANDS.map(|band| -> Vec<&Rated> {
        all.iter().filter(|rated| band.contains(&rated.ratings[0].tenths())).collect()
    });
    println!(
        "| ER | Puzzles | ER exact | EP and ED too | Sound steps | ms | Peer's ER exact | Peer's ms | Ratio |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for band in timed_bands.iter().filter(|band| !band.is_empty()) {
        report_band(band, &options)?;
    }
    let sample = options.hardest.min(hardest.len());
    for index in 0..sample {
        let rated = hardest[index * (hardest.len() - 1) / (sample - 1).max(1)];
        let (found, seconds) = timed(|| Solver::new().rate(&rated.puzzle));
        println!("{} is {}; found {} in {seconds:.1} s", rated.puzzle, rated.ratings[0], found?);
    }
    Ok(())
}

fn parse_line(line: &str) -> Result<Rated> {
    let (puzzle, ratings) = line.split_once(' ').context("expected a puzzle and its rating")?;
    let ratings = ratings.split('/').map(str::parse).collect::<Result<_, _>>()?;
    Ok(Rated { puzzle: puzzle.parse()?, ratings })
}

fn report_band(band: &[&Rated], options: &Options) -> Result<()> {
    let solver = Solver::new();
    let input: String = band.iter().map(|rated| format!("{}\n", rated.puzzle)).collect();
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    // The third rival is the peer with nothing to rate, as starting it should not count against it.
    let rivals = if options.peer.is_some() { 3 } else { 1 };
    let best = best_of_interleaved(options.rounds, rivals, |rival| match (&options.peer, rival) {
        (Some(peer), 1) => run_peer(peer, &input).map(|(ratings, seconds)| {
            theirs = ratings;
            seconds
        }),
        (Some(peer), 2) => Ok(run_peer(peer, "")?.1),
        _ => {
            let (found, seconds) =
                timed(|| band.iter().map(|it| solver.rate(&it.puzzle)).collect());
            ours = Result::<Vec<Difficulty>, _>::from(found)?;
            Ok(seconds)
        }
    })?;

    let (mut exact, mut triples) = (Vec::new(), Vec::new());
    let mut steps = 0;
    for (rated, found) in band.iter().zip(&ours) {
        let same = [found.rating, found.pearl, found.diamond].starts_with(&rated.ratings);
        exact.push(found.rating == rated.ratings[0]);
        triples.extend((rated.ratings.len() == 3).then_some(same));
        if options.differences && !same {
            eprintln!("{} is {:?}; found {found}", rated.puzzle, rated.ratings);
        }
        if !options.skip_soundness {
            steps += check_path(&rated.puzzle, found)?;
        }
    }

    let each = |seconds: f64| format!("{:.4}", seconds * 1e3 / band.len() as f64);
    let peer = if let [own, peer, start] = best[..] {
        ensure!(
            theirs.len() == band.len(),
            "the peer rated {} of {} puzzles",
            theirs.len(),
            band.len()
        );
        let exact: Vec<bool> =
            band.iter().zip(theirs).map(|(rated, found)| rated.ratings[0] == found).collect();
        format!("{} | {} | {:.1}", share(&exact), each(peer - start), (peer - start) / own)
    } else {
        "| |".to_owned()
    };
    let ratings = || band.iter().map(|rated| rated.ratings[0]);
    let (least, most) = (ratings().min().unwrap_or_default(), ratings().max().unwrap_or_default());
    let (exact, triples, time) = (share(&exact), share(&triples), each(best[0]));
    println!(
        "| {least} to {most} | {} | {exact} | {triples} | {steps} | {time} | {peer} |",
        band.len()
    );
    Ok(())
}

fn share(hits: &[bool]) -> String {
    format!("{} of {}", hits.iter().filter(|&&hit| hit).count(), hits.len())
}

/// Fails unless every step agrees with the solution and the path has this difficulty. Gives the
/// number of steps.
fn check_path(puzzle: &Grid, difficulty: &Difficulty) -> Result<usize> {
    let solution = ninefold::solve(puzzle).unique().context("a rated puzzle has one solution")?;
    let is_true = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
    let mut path = Solver::new().explain(puzzle)?;
    let steps: Vec<Step> = path.by_ref().collect();
    for step in &steps {
        let sound = step.placement.iter().all(is_true) && !step.eliminations.iter().any(is_true);
        ensure!(sound, "{puzzle} has an unsound step: {step:?}");
    }
    ensure!(path.grid() == solution, "{puzzle} is left unsolved");
    ensure!(*difficulty == steps.iter().collect(), "{puzzle} is rated and explained differently");
    Ok(steps.len())
}

/// The first rating on each line of the peer's output that has one, and the seconds that it took.
fn run_peer(command: &str, input: &str) -> Result<(Vec<Rating>, f64)> {
    let (output, seconds) = timed(|| pipe_through(command, input));
    let rating = |line: &str| {
        let mut words = line.split(|c: char| !c.is_ascii_digit() && c != '.');
        words.find_map(|word| word.parse().ok().filter(|_| matches!(word.len(), 3 | 4)))
    };
    Ok((output?.lines().filter_map(rating).collect(), seconds))
}
