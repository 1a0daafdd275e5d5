//! One run of a command, from opening its output to its exit status.

use std::{
    io::{self, IsTerminal},
    num::NonZero,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use anyhow::{Error, Result, ensure};
use ninefold::Solver;
use ninefold_formats::Batch;
use parking_lot::Mutex;

use super::{
    DestinationArgs, Format, Input, InputArgs, InputPuzzle, JobSize, Layout, NoInput, OutputArgs,
    Sink, Status, Writer, chunk::Chunk, document::Document, encoder::Encoder, guard, order::Order,
    pipeline, solver_from_environment, source::Source,
};
use crate::terminal::{Progress, message::Message, photo};

/// More threads than this would cost memory and gain nothing.
const MOST_THREADS: usize = 256;

/// Joins the parts of a run. It is shared by all threads.
pub struct Session {
    /// It uses one thread, as the pipeline spreads the work.
    pub solver: Solver,
    pub threads: usize,
    pub encoder: Encoder,
    /// It writes at once. Inside a job, use the job's [`Writer`].
    pub sink: Sink,
    /// Whether the results show each grid as it was read.
    shows_grids: bool,
    status: Mutex<Status>,
    /// The first error that a job met.
    error: OnceLock<Error>,
    /// Whether the output lacks some input, so that it must not replace a file.
    is_incomplete: AtomicBool,
}

impl Session {
    /// A session that writes [`Answer`](super::Answer)s in the format that the user chose.
    pub fn open(args: &OutputArgs, layout: Layout) -> Result<Self> {
        let mut session = Self::open_raw(&args.destination)?;
        let default = if session.sink.is_terminal() { Format::Text } else { Format::Line };
        session.encoder = Encoder::new(args.format.unwrap_or(default), layout)?;
        session.sink.is_styled = session.format() == Format::Text;
        if let Some(warning) = args.picture_warning() {
            session.tell(&Message::warning(warning));
        }
        let advice = args.advice(&session.encoder.layout);
        if let Some(advice) = advice.filter(|_| io::stderr().is_terminal()) {
            session.tell(&Message::note(advice));
        }
        Ok(session)
    }

    /// A session for a command that writes bytes of its own. A record that cannot be read gives
    /// only its message.
    pub fn open_raw(args: &DestinationArgs) -> Result<Self> {
        let threads = args.threads.or_else(|| thread::available_parallelism().ok());
        Ok(Self {
            solver: solver_from_environment()?,
            threads: threads.map_or(1, NonZero::get).min(MOST_THREADS),
            encoder: Encoder::new(Format::Raw, Layout::default())?,
            sink: Sink::open(args.output.as_deref())?,
            shows_grids: false,
            status: Mutex::default(),
            error: OnceLock::new(),
            is_incomplete: false.into(),
        })
    }

    /// For a command whose text draws the givens and the entries, so that a photo's are not drawn twice.
    pub fn showing_grids(self) -> Self {
        Self { shows_grids: self.format() == Format::Text && self.sink.is_terminal(), ..self }
    }

    /// Calls `work` for each puzzle of the input that is classic, on all threads.
    pub fn each_puzzle(
        &self,
        input: &InputArgs,
        size: JobSize,
        work: impl Fn(InputPuzzle, &mut Writer) + Sync,
    ) -> Result<()> {
        self.each_chunk(input, size, |chunk, writer| chunk.for_each(writer, &work))
    }

    /// Calls `work` for each chunk of the input, on all threads, for questions put in batches.
    pub fn each_chunk(
        &self,
        input: &InputArgs,
        size: JobSize,
        work: impl Fn(&Chunk, &mut Writer) + Sync,
    ) -> Result<()> {
        self.run(input, size, &work)
    }

    /// It is not generic, so that the pipeline and its threads are compiled once for all commands.
    fn run(
        &self,
        input: &InputArgs,
        size: JobSize,
        work: &(dyn Fn(&Chunk, &mut Writer) + Sync),
    ) -> Result<()> {
        ensure!(!input.inputs.is_empty() || !io::stdin().is_terminal(), NoInput);
        if let (Some(size), Some((rows, columns))) = (input.size, input.boxes) {
            ensure!(rows * columns == size, "--boxes {rows}x{columns} do not fit --size {size}");
        }
        let inputs = Input::from_arguments(&input.inputs);
        let replaces_input = guard::check(&self.sink, inputs.iter().chain(&input.also_read))?;
        let document = Document::new(&self.encoder, &self.sink);
        let mut source = Source::new(&document, input, &inputs);
        let job = |chunk: Result<Chunk, Message>, writer: &mut Writer| match chunk {
            Ok(chunk) => {
                writer.input = chunk.name.clone();
                if let Some(report) = chunk.records().next().and_then(|record| record.photo())
                    && !(self.shows_grids && report.reading.doubtful.is_empty())
                {
                    photo::messages(&chunk.name, report).into_iter().for_each(|it| writer.tell(it));
                }
                work(&chunk, writer);
                self.progress().counter.inc(chunk.len() as u64);
            }
            Err(message) => {
                self.is_incomplete.store(true, Relaxed);
                writer.raise(Status::Failed);
                writer.tell(message);
            }
        };
        self.raise(pipeline::run(&document, self.threads, size, |most| source.take(most), job));
        // The word `invalid` must not take the place of the only copy of a damaged puzzle.
        self.is_incomplete.fetch_or(replaces_input && self.status() == Status::Failed, Relaxed);
        Ok(())
    }

    /// Calls `work` on this thread, for a command that has no input and reports its own progress.
    pub fn without_input<T>(&self, work: impl FnOnce(&mut Writer) -> T) -> T {
        self.encoder.adopt_columns(&Batch::default());
        let document = Document::new(&self.encoder, &self.sink);
        let order = Order::new(&document);
        let mut writer = Writer::new(&self.encoder, &order, 1);
        let result = self.progress().during(|| work(&mut writer));
        writer.finish_job();
        document.finish();
        self.raise(writer.status);
        result
    }

    /// Gives the exit status and, if the output is complete, puts the file that `-o` named in place.
    pub fn finish(mut self) -> Result<Status> {
        self.progress().hidden(Duration::ZERO, || ());
        if let Some(error) = self.error.take() {
            return Err(error);
        }
        let status = self.status();
        if self.has_all_input() {
            self.sink.commit()?;
        } else if self.sink.replaces() {
            self.tell_not_written(&self.sink.name);
        }
        Ok(status)
    }

    /// Makes [`Self::finish`] give this error, unless there is an earlier one.
    pub fn fail(&self, error: impl Into<Error>) {
        _ = self.error.set(error.into());
    }

    /// Whether the output lacks no input, and so may replace a file.
    pub fn has_all_input(&self) -> bool {
        !self.is_incomplete.load(Relaxed)
    }

    /// Says what is left as it was for lack of some input.
    pub fn tell_not_written(&self, name: &str) {
        self.tell(&Message::note(format!("{name} was not written, as some input was not read")));
    }

    /// Whether the output goes to this input's file, by whatever name.
    pub fn writes_to(&self, input: &Input) -> bool {
        self.sink.target().is_ok_and(|target| input.file() == Some(target))
    }

    pub fn format(&self) -> Format {
        self.encoder.format
    }

    pub fn progress(&self) -> &Progress {
        &self.sink.progress
    }

    /// Writes a message to standard error at once.
    pub fn tell(&self, message: &Message) {
        self.sink.tell(message);
    }

    /// The exit status so far.
    pub fn status(&self) -> Status {
        *self.status.lock()
    }

    /// Makes the exit status at least this.
    pub fn raise(&self, status: Status) {
        let mut worst = self.status.lock();
        *worst = status.max(*worst);
    }
}
