//! What `solve` and `count` share: `--method` and `--stats`.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ninefold::{
    Solver,
    textbook::{self, Backtracker},
};

use crate::{
    runner::{JobSize, Session},
    terminal::message::Message,
};

#[derive(clap::Args)]
pub struct MethodArgs {
    /// How to search; all give the same answers
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    method: Method,

    /// Afterwards, report the puzzles, the guesses and the rate on standard error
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
}

/// The engine or a textbook solver, with a count of its guesses.
pub struct ChosenSolver<'a> {
    pub session: &'a Session,
    textbook: Option<textbook::Method>,
    wants_stats: bool,
    guesses: AtomicU64,
}

impl<'a> ChosenSolver<'a> {
    pub fn new(args: &MethodArgs, session: &'a Session) -> Self {
        let textbook = match args.method {
            Method::Engine => None,
            Method::Scan => Some(textbook::Method::Scan),
            Method::Tables => Some(textbook::Method::Tables),
        };
        Self { session, textbook, wants_stats: args.stats, guesses: 0.into() }
    }

    pub fn is_textbook(&self) -> bool {
        self.textbook.is_some()
    }

    pub fn job_size(&self) -> JobSize {
        if self.is_textbook() { JobSize::One } else { JobSize::Adaptive }
    }

    /// Gives `input` to the engine or to the textbook, whichever was chosen, and adds up the guesses.
    pub fn ask<I, R>(
        &self,
        input: I,
        engine: impl FnOnce(&Solver, I) -> R,
        textbook: impl FnOnce(&mut Backtracker, I) -> Result<R, textbook::OutOfTries>,
    ) -> R {
        let Some(method) = self.textbook else {
            return self.ask_engine(&self.session.solver, |solver| engine(solver, input));
        };
        let mut backtracker = Backtracker::new(method);
        let result = textbook(&mut backtracker, input).expect("no limit on tries was set");
        // Each digit that the textbook writes in is a guess.
        self.guesses.fetch_add(backtracker.work().placements, Relaxed);
        result
    }

    pub fn ask_engine<R>(&self, solver: &Solver, engine: impl FnOnce(&Solver) -> R) -> R {
        if !self.wants_stats {
            return engine(solver);
        }
        let (result, stats) = solver.measure(engine);
        self.guesses.fetch_add(stats.guesses, Relaxed);
        result
    }

    /// Writes the `--stats` line, if it was asked for.
    pub fn report_stats(&self) {
        if !self.wants_stats {
            return;
        }
        let session = self.session;
        let (puzzles, guesses) =
            (session.progress().counter.position(), self.guesses.load(Relaxed));
        let seconds = session.progress().counter.elapsed().as_secs_f64();
        let method = match self.textbook {
            None => format!("engine on {}", session.solver.instruction_set()),
            Some(textbook::Method::Scan) => "scan".into(),
            Some(_) => "tables".into(),
        };
        session.tell(&Message::plain(format!(
            "puzzles: {puzzles}, guesses: {guesses} ({:.2} a puzzle), time: {seconds:.3} s, \
             rate: {:.0} puzzles/s, method: {method}, threads: {}",
            guesses as f64 / puzzles.max(1) as f64,
            puzzles as f64 / seconds,
            session.threads,
        )));
    }
}
