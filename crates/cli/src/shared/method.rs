//! What `solve` and `count` share: `--method`, `--try-limit` and `--stats`.

use std::{
    io::{self, Write},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use anyhow::{Result, ensure};
use cpu_time::ProcessTime;
use ninefold::{
    Solver,
    textbook::{self, Backtracker, OutOfTries},
};
use ninefold_formats::Board;

use super::{any_puzzle::AnyPuzzle, timeout::TimeoutArgs};
use crate::{
    runner::{Answer, CsvRow, InputArgs, JobSize, JsonObject, Session, Status, values},
    terminal::{message::Message, prose::counted, style::BOLD},
};

#[derive(clap::Args)]
pub struct MethodArgs {
    /// How to search; all give the same answers
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    method: Method,

    /// With a textbook method, give up on a puzzle after this many tries [default: never]
    #[arg(long, value_name = "N", value_parser = values::limit)]
    try_limit: Option<u64>,

    /// Afterwards, report the puzzles, the guesses and the time on standard error
    #[arg(long)]
    stats: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Method {
    /// The vector engine
    #[default]
    Engine,
    /// Textbook backtracking that looks along the row, the column and the box
    Scan,
    /// Textbook backtracking with three tables of used digits
    Tables,
    /// Textbook backtracking that guesses in the cell with the fewest candidates
    Fewest,
}

/// The engine or a textbook solver, with a count of its guesses.
pub struct ChosenSolver<'a> {
    pub session: &'a Session,
    args: &'a MethodArgs,
    textbook: Option<textbook::Method>,
    started: ProcessTime,
    guesses: AtomicU64,
    /// Those of a textbook solver's guesses that came after a first solution.
    later_guesses: AtomicU64,
}

impl<'a> ChosenSolver<'a> {
    /// Why a textbook solver refuses a puzzle of another size or with more rules.
    pub const ONLY_CLASSIC: &'static str =
        "--method scan, tables and fewest are for classic 9×9 puzzles";

    pub fn new(args: &'a MethodArgs, session: &'a Session) -> Result<Self> {
        let textbook = match args.method {
            Method::Engine => None,
            Method::Scan => Some(textbook::Method::Scan),
            Method::Tables => Some(textbook::Method::Tables),
            Method::Fewest => Some(textbook::Method::Fewest),
        };
        ensure!(
            textbook.is_some() || args.try_limit.is_none(),
            "a limit on tries is for --method scan, tables or fewest; the engine needs none"
        );
        let (guesses, later_guesses) = Default::default();
        Ok(Self { session, args, textbook, started: ProcessTime::now(), guesses, later_guesses })
    }

    pub fn is_textbook(&self) -> bool {
        self.textbook.is_some()
    }

    /// The run over the input. A textbook solver cannot be timed.
    pub fn run(&self, input: &'a InputArgs, timeout: &'a TimeoutArgs) -> Result<AnyPuzzle<'a>> {
        ensure!(
            !(self.is_textbook() && timeout.is_set()),
            "--timeout is for the engine; to bound --method scan, tables or fewest, use --try-limit"
        );
        let size = if self.is_textbook() { JobSize::One } else { JobSize::Adaptive };
        Ok(AnyPuzzle { size, ..AnyPuzzle::new(self.session, input, timeout) })
    }

    /// Runs one search of the textbook solver.
    pub fn ask_textbook<R>(
        &self,
        search: impl FnOnce(&mut Backtracker) -> Result<R, OutOfTries>,
    ) -> Result<R, Stopped> {
        let mut backtracker = Backtracker::new(self.textbook.unwrap_or_default())
            .with_try_limit(self.args.try_limit.unwrap_or(u64::MAX));
        let result = search(&mut backtracker);
        self.guesses.fetch_add(backtracker.work().guesses, Relaxed);
        self.later_guesses.fetch_add(backtracker.later_guesses(), Relaxed);
        result.map_err(|error| Stopped { tries: error.limit })
    }

    pub fn ask_engine<R>(&self, solver: &Solver, engine: impl FnOnce(&Solver) -> R) -> R {
        if !self.args.stats {
            return engine(solver);
        }
        let (result, stats) = solver.measure(engine);
        self.guesses.fetch_add(stats.guesses, Relaxed);
        result
    }

    /// Writes the `--stats` line, if it was asked for. Scripts read it, so new figures go at its end.
    ///
    /// If the search went past a first solution only as a proof, the guesses of that part are given
    /// apart, since `trace` would not make them.
    pub fn report_stats(&self, is_proof: bool) {
        if !self.args.stats {
            return;
        }
        let session = self.session;
        let in_proofs = (is_proof && self.is_textbook()).then(|| self.later_guesses.load(Relaxed));
        let guesses = self.guesses.load(Relaxed) - in_proofs.unwrap_or(0);
        let proofs = in_proofs.map(|guesses| format!(", guesses in proofs: {guesses}"));
        let puzzles = session.progress().counter.position();
        let seconds = session.progress().counter.elapsed().as_secs_f64();
        let method = match self.textbook {
            None => format!("engine on {}", session.solver.instruction_set()),
            Some(textbook::Method::Scan) => "scan".into(),
            Some(textbook::Method::Fewest) => "fewest".into(),
            Some(_) => "tables".into(),
        };
        session.tell(&Message::plain(format!(
            "puzzles: {puzzles}, guesses: {guesses} ({:.2} a puzzle), time: {seconds:.3} s, \
             rate: {:.0} puzzles/s, method: {method}, threads: {}, processor time: {:.6} s{}",
            guesses as f64 / puzzles.max(1) as f64,
            puzzles as f64 / seconds,
            session.threads,
            self.started.elapsed().as_secs_f64(),
            proofs.unwrap_or_default(),
        )));
    }
}

/// What stands in the place of an answer that `--try-limit` cut short.
pub struct Stopped {
    tries: u64,
}

impl Answer for Stopped {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "stopped")
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(
            out,
            "{BOLD}Stopped{BOLD:#} at the limit of {}.",
            counted(self.tries, "try", "tries")
        )
    }

    fn json(&self, object: &mut JsonObject) {
        object.member("status", "stopped");
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        row.write_word("stopped")
    }

    fn board(&self) -> Result<Board, &str> {
        Err("stopped")
    }

    fn exit_status(&self) -> Status {
        Status::Unsolved
    }
}
