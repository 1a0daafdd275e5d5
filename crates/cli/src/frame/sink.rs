//! The one way out: results to standard output or a file, and messages to standard error.

use std::{
    fs::{self, File},
    io::{self, IsTerminal, Write},
    mem,
    path::Path,
    process,
    sync::Arc,
    time::Duration,
};

use anyhow::{Result, anyhow};
use parking_lot::Mutex;

use super::{Status, replacement::Replacement};
use crate::terminal::{
    Progress,
    message::{self, Message},
};

/// How long a program at the far end of a pipe is given to print before the bar comes back.
const ECHO: Duration = Duration::from_millis(300);

/// Some output, and the messages that belong at places in it.
#[derive(Default)]
pub struct Piece {
    pub bytes: Vec<u8>,
    pub messages: Vec<(usize, Message)>,
    /// The length of the messages' text.
    pub message_bytes: usize,
}

impl Piece {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { bytes: Vec::with_capacity(capacity), ..Self::default() }
    }

    /// Roughly the memory that it takes.
    pub fn footprint(&self) -> usize {
        2 * size_of::<Self>() + self.bytes.capacity() + self.message_bytes
    }
}

/// Where output goes. A failed write ends the process there and then, as other threads may be
/// waiting for input or minutes from an answer, and nothing is left to tidy.
pub struct Sink {
    name: String,
    stream: Mutex<Stream>,
    replacement: Option<Replacement>,
    progress: Arc<Progress>,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Terminal,
    /// Whatever reads it may be writing to the same screen as the progress bar.
    Pipe,
    File,
}

#[derive(Default)]
struct Stream {
    /// `None` is standard output.
    file: Option<File>,
    /// What to write before the first output.
    header: Vec<u8>,
    /// Every record starts with the separator, so this much is dropped from the first.
    separator: usize,
    strips_styles: bool,
    has_started: bool,
}

impl Sink {
    pub fn open(path: Option<&Path>, progress: Arc<Progress>) -> Result<Self> {
        let path = path.filter(|&path| path != "-");
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let opened = path.map(Replacement::open).transpose();
        let (file, replacement) =
            opened.map_err(|error| anyhow!(cannot_write(&name, &error)))?.unzip();

        let (is_terminal, metadata) = match &file {
            Some(file) => (file.is_terminal(), file.metadata()),
            None => (io::stdout().is_terminal(), fs::metadata("/dev/stdout")),
        };
        let kind = match metadata {
            _ if is_terminal => Kind::Terminal,
            Ok(metadata) if !is_pipe(&metadata) => Kind::File,
            _ => Kind::Pipe,
        };
        let stream = Mutex::new(Stream { file, ..Stream::default() });
        Ok(Self { name, stream, replacement: replacement.flatten(), progress, kind })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_terminal(&self) -> bool {
        self.kind == Kind::Terminal
    }

    pub fn has_started(&self) -> bool {
        self.stream.lock().has_started
    }

    pub fn replacement(&self) -> Option<&Replacement> {
        self.replacement.as_ref()
    }

    pub fn set_header(&self, header: impl Into<Vec<u8>>) {
        self.stream.lock().header = header.into();
    }

    pub fn set_separator(&self, separator: &str) {
        self.stream.lock().separator = separator.len();
    }

    pub fn strip_styles(&self) {
        self.stream.lock().strips_styles = true;
    }

    /// Writes a piece and empties it.
    pub fn write(&self, piece: &mut Piece) {
        let mut written = 0;
        for (place, message) in piece.messages.drain(..) {
            self.write_bytes(&piece.bytes[mem::replace(&mut written, place)..place]);
            self.tell(&message);
        }
        self.write_bytes(&piece.bytes[written..]);
        piece.bytes.clear();
        piece.message_bytes = 0;
    }

    pub fn write_bytes(&self, bytes: &[u8]) {
        if !bytes.is_empty() {
            self.send(|stream| stream.write(bytes));
        }
    }

    /// Writes something that is no part of the results, so its escape codes are kept.
    pub fn write_unfiltered(&self, bytes: &[u8]) {
        self.send(|stream| stream.put(bytes));
    }

    fn send(&self, write: impl FnOnce(&mut Stream) -> io::Result<()>) {
        let write = || write(&mut self.stream.lock());
        let written = match self.kind {
            Kind::Terminal => self.progress.hidden(Duration::ZERO, write),
            Kind::Pipe => self.progress.hidden(ECHO, write),
            Kind::File => write(),
        };
        if let Err(error) = written {
            self.progress.hidden(Duration::ZERO, || match error.kind() {
                io::ErrorKind::BrokenPipe => process::exit(Status::Done as i32),
                _ => {
                    Message::error(cannot_write(&self.name, &error)).print();
                    process::exit(Status::Failed as i32)
                }
            })
        }
    }

    pub fn tell(&self, message: &Message) {
        self.progress.hidden(Duration::ZERO, || message.print());
    }

    /// Puts the file that `-o` named in place.
    pub fn commit(self) -> Result<()> {
        let Some((replacement, mut file)) = self.replacement.zip(self.stream.into_inner().file)
        else {
            return Ok(());
        };
        replacement.commit(&mut file).map_err(|error| anyhow!(cannot_write(&self.name, &error)))
    }
}

impl Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.has_started = true;
        let header = mem::take(&mut self.header);
        self.put(&header)?;
        let bytes = bytes.get(mem::take(&mut self.separator)..).unwrap_or_default();
        if self.strips_styles {
            self.put(&anstream::adapter::strip_bytes(bytes).into_vec())
        } else {
            self.put(bytes)
        }
    }

    fn put(&mut self, bytes: &[u8]) -> io::Result<()> {
        let out: &mut dyn Write = match &mut self.file {
            Some(file) => file,
            None => &mut io::stdout().lock(),
        };
        out.write_all(bytes)?;
        out.flush()
    }
}

fn cannot_write(name: &str, error: &io::Error) -> String {
    format!("cannot write to {name}: {}", message::cause(error))
}

#[cfg(unix)]
fn is_pipe(metadata: &fs::Metadata) -> bool {
    use std::os::unix::fs::FileTypeExt;
    metadata.file_type().is_fifo() || metadata.file_type().is_socket()
}

#[cfg(not(unix))]
fn is_pipe(metadata: &fs::Metadata) -> bool {
    !metadata.is_file()
}
