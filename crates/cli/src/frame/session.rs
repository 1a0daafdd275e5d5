//! One run of a command, from opening its output to its exit status.

use std::{
    io::{self, IsTerminal},
    num::NonZero,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use anyhow::{Result, bail};
use ninefold::Solver;
use ninefold_formats::{Batch, CsvTable};
use parking_lot::Mutex;

use super::{
    DestinationArgs, Format, InputArgs, Layout, NoInput, OutputArgs, Pace, Page, Puzzle, Share,
    Status, input::Input, pipeline, sink::Sink, solver_from_environment, source::Source,
};
use crate::terminal::{Progress, message::Message, style};

/// More threads than this would cost memory and gain nothing.
const MOST_THREADS: usize = 256;

/// A command's surroundings. It is shared by all threads.
pub struct Session {
    solver: Solver,
    threads: usize,
    format: Format,
    layout: Layout,
    separator: &'static str,
    table: OnceLock<CsvTable>,
    sink: Sink,
    progress: Arc<Progress>,
    status: Mutex<Status>,
    /// Whether some input failed as a whole, so that the output lacks its records.
    is_incomplete: AtomicBool,
    overwrites_input: AtomicBool,
}

impl Session {
    /// A session that writes [`Answer`](super::Answer)s in the format that the user chose.
    pub fn open(args: &OutputArgs, layout: Layout) -> Result<Self> {
        let session = Self::open_raw(&args.destination)?;
        let default = if session.is_terminal() { Format::Text } else { Format::Line };
        let format = args.format.unwrap_or(default);
        let separator = match format {
            Format::Board(format) if !layout.boards => bail!(
                "--format {format} holds only puzzles, and these results are not puzzles; \
                 use text, line, json or csv"
            ),
            Format::Board(format) => {
                session.sink.set_header(format.header());
                format.separator()
            }
            Format::Line if layout.paragraphs => "\n",
            Format::Text => "\n",
            _ => "",
        };
        session.sink.set_separator(separator);
        if let Some(advice) = args.advice().filter(|_| io::stderr().is_terminal()) {
            session.tell(&Message::note(advice));
        }
        if format == Format::Text && !session.has_colour() {
            session.sink.strip_styles();
        }
        Ok(Self { format, layout, separator, ..session })
    }

    /// A session for a command that writes bytes of its own, with [`Self::write`] or
    /// [`Page::write`]. A record that cannot be read gives only its message.
    pub fn open_raw(args: &DestinationArgs) -> Result<Self> {
        let threads = args.threads.or_else(|| thread::available_parallelism().ok());
        let progress = Progress::start();
        Ok(Self {
            solver: solver_from_environment()?,
            threads: threads.map_or(1, NonZero::get).min(MOST_THREADS),
            format: Format::Raw,
            layout: Layout::default(),
            separator: "",
            table: OnceLock::new(),
            sink: Sink::open(args.output.as_deref(), progress.clone())?,
            progress,
            status: Mutex::default(),
            is_incomplete: false.into(),
            overwrites_input: false.into(),
        })
    }

    /// Calls `work` for each puzzle of the input, on all threads.
    pub fn each_puzzle(
        &self,
        input: &InputArgs,
        pace: Pace,
        work: impl Fn(Puzzle, &mut Page) + Sync,
    ) -> Result<()> {
        self.each_share(input, pace, |share, page| share.for_each(page, &work))
    }

    /// Calls `work` for each share of the input, on all threads, for questions put in batches.
    pub fn each_share(
        &self,
        input: &InputArgs,
        pace: Pace,
        work: impl Fn(&Share, &mut Page) + Sync,
    ) -> Result<()> {
        if input.inputs.is_empty() && io::stdin().is_terminal() {
            bail!(NoInput);
        }
        let inputs = Input::from_arguments(&input.inputs);
        self.protect(&inputs)?;
        let mut source = Source::new(self, input, &inputs);
        let job = |share: Result<Share, Message>, page: &mut Page| match share {
            Ok(share) => {
                work(&share, page);
                self.progress.advance(share.len() as u64);
            }
            Err(message) => {
                self.is_incomplete.store(true, Relaxed);
                page.raise(Status::Failed);
                page.tell(message);
            }
        };
        pipeline::run(self, pace, |most| source.take(most), job);
        Ok(())
    }

    /// Calls `work` for each job that `next` gives, on all threads, for a command with no input.
    /// `next` is told how many puzzles the job should have at most. The command reports its own
    /// [`progress`](Self::progress).
    pub fn each_job<J>(
        &self,
        pace: Pace,
        next: impl FnMut(usize) -> Option<J> + Send,
        work: impl Fn(J, &mut Page) + Sync,
    ) {
        self.adopt_columns(&Batch::default());
        pipeline::run(self, pace, next, work);
    }

    /// Ends the output and, if it is complete, puts the file that `-o` named in place.
    pub fn finish(self) -> Result<Status> {
        if let (Format::Board(format), true) = (self.format, self.sink.has_started()) {
            self.write(format.footer().as_bytes());
        }
        self.progress.hidden(Duration::ZERO, || ());
        let status = self.status();
        let would_lose_puzzles = self.overwrites_input.load(Relaxed) && status == Status::Failed;
        if !self.is_incomplete.load(Relaxed) && !would_lose_puzzles {
            self.sink.commit()?;
        } else if self.sink.replacement().is_some() {
            let name = self.sink.name();
            self.tell(&Message::note(format!(
                "{name} was not written, as some input was not read"
            )));
        }
        Ok(status)
    }

    /// The solver, on one thread: the session spreads the work.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// How many threads the user allows.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// How results are being written.
    #[inline]
    pub fn format(&self) -> Format {
        self.format
    }

    /// Whether results go to a terminal.
    pub fn is_terminal(&self) -> bool {
        self.sink.is_terminal()
    }

    /// Whether results may be coloured.
    pub fn has_colour(&self) -> bool {
        style::wants_colour(self.is_terminal())
    }

    /// The progress bar.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Writes output at once. Inside a job, write to its [`Page`].
    pub fn write(&self, bytes: &[u8]) {
        self.sink.write_bytes(bytes);
    }

    /// Writes a frame of an animation at once, keeping its escape codes even without colour.
    pub fn write_unfiltered(&self, bytes: &[u8]) {
        self.sink.write_unfiltered(bytes);
    }

    /// Writes a message to standard error at once.
    pub fn tell(&self, message: &Message) {
        self.sink.tell(message);
    }

    /// Makes the exit status at least this.
    pub fn raise(&self, status: Status) {
        let mut worst = self.status.lock();
        *worst = status.max(*worst);
    }

    /// The exit status so far.
    pub fn status(&self) -> Status {
        *self.status.lock()
    }

    pub(super) fn sink(&self) -> &Sink {
        &self.sink
    }

    /// What the answers have in common.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    #[inline]
    pub(super) fn separator(&self) -> &'static str {
        self.separator
    }

    pub(super) fn table(&self) -> &CsvTable {
        self.table.get().expect("the columns are adopted before any row is written")
    }

    /// Takes the CSV columns from the first input, and says whether a later one has the same.
    pub(super) fn adopt_columns(&self, batch: &Batch) -> bool {
        let table = || CsvTable::new(batch, self.layout.columns);
        let first = || {
            let (table, mut header) = (table(), Vec::new());
            table.write_header(&mut header).expect("writing to memory cannot fail");
            self.sink.set_header(header);
            table
        };
        self.format != Format::Csv || *self.table.get_or_init(first) == table()
    }

    /// A missing input would stop `-o` from being written, so it is better found before the work.
    fn protect(&self, inputs: &[Input]) -> Result<()> {
        let Some(replacement) = self.sink.replacement() else { return Ok(()) };
        for input in inputs {
            let path = match input {
                Input::File(path) => path,
                Input::Stdin => std::path::Path::new("/dev/stdin"),
                Input::Typed(_) => continue,
            };
            if let (Input::File(_), Err(error)) = (input, path.metadata()) {
                bail!(super::source::cannot_read(&input.name(), &error));
            }
            self.overwrites_input.fetch_or(replacement.replaces(path), Relaxed);
        }
        Ok(())
    }
}
