//! The solvers that can be timed. Each gets its input in its own form before its clock starts.

use anyhow::{Context, Result};
use libloading::Library;
use ninefold::{Grid, InstructionSet, Outcome, Solver};
use ninefold_bench::{peer_sudoku, pipe_through, timed};

#[derive(Clone, Copy)]
pub enum Task {
    /// Find the solution and prove that there is no other.
    Solve,
    Count {
        limit: u32,
    },
}

#[derive(Clone, PartialEq)]
pub enum Answers {
    /// `None` where the solver found no solution, or several.
    Solutions(Vec<Option<Grid>>),
    Counts(Vec<u64>),
}

/// The answers and the seconds they took, or `None` if the solver cannot do the task.
type Run = Result<Option<(Answers, f64)>>;
type Runner = dyn Fn(&[Grid], Task) -> Run;

pub struct Rival {
    pub name: String,
    pub is_ours: bool,
    run: Box<Runner>,
}

impl Task {
    fn limit(self) -> u32 {
        match self {
            Self::Solve => 2,
            Self::Count { limit } => limit,
        }
    }

    /// The answers of a solver that gives a count and a solution for each puzzle.
    fn answers(self, found: impl Iterator<Item = (u64, Option<Grid>)>) -> Answers {
        match self {
            Self::Solve => {
                Answers::Solutions(found.map(|(n, grid)| grid.filter(|_| n == 1)).collect())
            }
            Self::Count { .. } => Answers::Counts(found.map(|(count, _)| count).collect()),
        }
    }
}

impl Rival {
    pub fn run(&self, puzzles: &[Grid], task: Task) -> Run {
        (self.run)(puzzles, task)
    }

    fn peer(name: &str, run: impl Fn(&[Grid], Task) -> Run + 'static) -> Self {
        Self { name: name.to_owned(), is_ours: false, run: Box::new(run) }
    }

    fn ours(
        name: String,
        solver: Solver,
        solve: fn(&Solver, &[Grid]) -> Vec<Outcome>,
        count: fn(&Solver, &[Grid], u64) -> Vec<u64>,
    ) -> Self {
        let run = move |puzzles: &[Grid], task| {
            Ok(Some(match task {
                Task::Solve => {
                    let (outcomes, seconds) = timed(|| solve(&solver, puzzles));
                    (Answers::Solutions(outcomes.iter().map(Outcome::unique).collect()), seconds)
                }
                Task::Count { limit } => {
                    timed(|| Answers::Counts(count(&solver, puzzles, limit.into())))
                }
            }))
        };
        Self { name, is_ours: true, run: Box::new(run) }
    }

    pub fn batch(set: InstructionSet) -> Result<Self> {
        let solver = Solver::new().with_instruction_set(set)?;
        Ok(Self::ours(format!("ninefold {set}"), solver, Solver::solve_many, Solver::count_many))
    }

    pub fn one_a_call(set: InstructionSet) -> Result<Self> {
        Ok(Self::ours(
            format!("ninefold {set}, one a call"),
            Solver::new().with_instruction_set(set)?,
            |solver, puzzles| puzzles.iter().map(|puzzle| solver.solve(puzzle)).collect(),
            |solver, puzzles, limit| {
                puzzles.iter().map(|puzzle| solver.count(puzzle, limit)).collect()
            },
        ))
    }

    pub fn sudoku_crate() -> Self {
        Self::peer("sudoku 0.8", |puzzles, task| {
            let puzzles: Vec<_> = puzzles.iter().map(peer_sudoku).collect();
            let puzzles = puzzles.into_iter();
            Ok(Some(match task {
                Task::Solve => {
                    let (found, seconds) =
                        timed(|| puzzles.map(|it| it.solution()).collect::<Vec<_>>());
                    let grid = |it: Option<sudoku::Sudoku>| Grid::from_values(it?.to_bytes()).ok();
                    (Answers::Solutions(found.into_iter().map(grid).collect()), seconds)
                }
                Task::Count { limit } => {
                    let count =
                        |it: sudoku::Sudoku| it.solutions_count_up_to(limit as usize) as u64;
                    timed(|| Answers::Counts(puzzles.map(count).collect()))
                }
            }))
        })
    }

    pub fn library(spec: &str) -> Result<Self> {
        type Solve = unsafe extern "C" fn(*const u8, usize, u32, *mut u8, *mut usize) -> usize;
        let (name, solve) = load::<Solve>(spec)?;
        let call = move |puzzle: &[u8; 82], limit: u32| {
            let (mut solution, mut guesses) = ([b'.'; 82], 0);
            // SAFETY: both buffers hold 81 characters and an end, as the documented signature needs.
            let count = unsafe {
                solve(puzzle.as_ptr(), limit as usize, 0, solution.as_mut_ptr(), &mut guesses)
            };
            (count as u64, solution)
        };
        Ok(Self::peer(name, move |puzzles, task| {
            let terminated = |puzzle: &Grid| {
                let mut text = [0; 82];
                text[..81].copy_from_slice(&puzzle.to_ascii());
                text
            };
            let puzzles: Vec<_> = puzzles.iter().map(terminated).collect();
            let (counts, seconds) =
                timed(|| puzzles.iter().map(|it| call(it, task.limit()).0).collect::<Vec<_>>());
            // tdoku writes a solution only at limit 1, so that is asked for off the clock.
            let solution = |puzzle| str::from_utf8(&call(puzzle, 1).1[..81]).ok()?.parse().ok();
            Ok(Some((task.answers(counts.into_iter().zip(puzzles.iter().map(solution))), seconds)))
        }))
    }

    pub fn batch_library(spec: &str) -> Result<Self> {
        type Solve = unsafe extern "C" fn(*const [u8; 81], usize, u32, *mut [u8; 81], *mut u32);
        let (name, solve) = load::<Solve>(spec)?;
        Ok(Self::peer(name, move |puzzles, task| {
            let puzzles: Vec<[u8; 81]> = puzzles.iter().map(|puzzle| *puzzle.values()).collect();
            let n = puzzles.len();
            let ((solutions, counts), seconds) = timed(|| {
                let (mut solutions, mut counts) = (vec![[0; 81]; n], vec![0; n]);
                // SAFETY: the three buffers hold `n` items each, as the documented signature needs.
                unsafe {
                    solve(
                        puzzles.as_ptr(),
                        n,
                        task.limit(),
                        solutions.as_mut_ptr(),
                        counts.as_mut_ptr(),
                    )
                };
                (solutions, counts)
            });
            let solutions = solutions.into_iter().map(|values| Grid::from_values(values).ok());
            Ok(Some((task.answers(counts.into_iter().map(u64::from).zip(solutions)), seconds)))
        }))
    }

    pub fn command(spec: &str) -> Result<Self> {
        let (name, command) = spec.split_once('=').context("expected NAME=COMMAND")?;
        let command = command.to_owned();
        Ok(Self::peer(name, move |puzzles, task| {
            let Task::Solve = task else { return Ok(None) };
            let input: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
            let (output, seconds) = timed(|| pipe_through(&command, &input));
            let solutions =
                output?.lines().filter_map(|line| Some(line.get(..81)?.parse().ok())).collect();
            Ok(Some((Answers::Solutions(solutions), seconds)))
        }))
    }
}

/// The name and the function of `NAME=PATH:SYMBOL`. The library stays loaded for good.
fn load<F: Copy>(spec: &str) -> Result<(&str, F)> {
    let parts = spec.split_once('=').and_then(|(name, rest)| Some((name, rest.rsplit_once(':')?)));
    let (name, (path, symbol)) = parts.context("expected NAME=PATH:SYMBOL")?;
    // SAFETY: whoever names a library vouches for it, and for the symbol's signature.
    let function =
        unsafe { *Box::leak(Box::new(Library::new(path)?)).get::<F>(symbol.as_bytes())? };
    Ok((name, function))
}
