//! The one way out: results to standard output or a file, and messages to standard error.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
    process,
    sync::Arc,
    time::Duration,
};

use anyhow::{Result, anyhow};
use same_file::Handle;

use super::{Status, replacement::Replacement, stream_kind::StreamKind};
use crate::terminal::{
    Progress,
    message::{self, Message},
    style,
};

/// The program that reads a pipe may print to the same screen, so the bar stays away for this long.
const PIPE_PAUSE: Duration = Duration::from_millis(300);

/// Where output goes. A failed write ends the process there and then, as other threads may be
/// waiting for input or minutes from an answer, and nothing is left to tidy.
pub struct Sink {
    pub name: String,
    pub progress: Arc<Progress>,
    /// Whether the output is our own text with styles in it, and not data.
    pub is_styled: bool,
    /// `None` is standard output.
    file: Option<File>,
    replacement: Option<Replacement>,
    kind: StreamKind,
}

impl Sink {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let path = path.filter(|&path| path != "-");
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let opened = path.map(Replacement::open).transpose();
        let (file, replacement) =
            opened.map_err(|error| anyhow!(cannot_write(&name, &error)))?.unzip();

        let kind = file.as_ref().map_or_else(|| StreamKind::of(io::stdout()), StreamKind::of);
        let kind = kind.unwrap_or(StreamKind::Device);
        let (progress, replacement) = (Progress::start(), replacement.flatten());
        Ok(Self { name, progress, is_styled: false, file, replacement, kind })
    }

    pub fn is_terminal(&self) -> bool {
        self.kind == StreamKind::Terminal
    }

    pub fn has_colour(&self) -> bool {
        style::wants_colour(self.is_terminal())
    }

    /// Whether the output is kept aside, to replace a file at the end.
    pub fn replaces(&self) -> bool {
        self.replacement.is_some()
    }

    /// The file that is being written, or that is to be replaced.
    pub fn target(&self) -> io::Result<Handle> {
        match (&self.replacement, &self.file) {
            (Some(replacement), _) => Handle::from_path(&replacement.target),
            (None, Some(file)) => Handle::from_file(file.try_clone()?),
            (None, None) => Handle::stdout(),
        }
    }

    /// Writes results. Styles are stripped where colour is not wanted. Data may hold a user's text,
    /// so on a terminal its control characters are escaped.
    pub fn write(&self, bytes: &[u8]) {
        if self.is_styled && !self.has_colour() {
            self.write_unfiltered(&anstream::adapter::strip_bytes(bytes).into_vec());
        } else if !self.is_styled && self.is_terminal() {
            let text = String::from_utf8_lossy(bytes);
            let lines: Vec<_> = text.split('\n').map(message::escape_controls).collect();
            self.write_unfiltered(lines.join("\n").as_bytes());
        } else {
            self.write_unfiltered(bytes);
        }
    }

    /// Writes bytes with all their escape codes, as an animation needs.
    pub fn write_unfiltered(&self, bytes: &[u8]) {
        let write = || match self.file.as_ref() {
            Some(mut file) => file.write_all(bytes),
            None => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        };
        let written = match self.kind {
            _ if bytes.is_empty() => return,
            StreamKind::Terminal => self.progress.hidden(Duration::ZERO, write),
            StreamKind::Pipe => self.progress.hidden(PIPE_PAUSE, write),
            StreamKind::File | StreamKind::Device => write(),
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

    /// Writes a message to standard error at once.
    pub fn tell(&self, message: &Message) {
        self.progress.hidden(Duration::ZERO, || message.print());
    }

    /// Puts the file that `-o` named in place.
    pub fn commit(self) -> Result<()> {
        let Some((replacement, mut file)) = self.replacement.zip(self.file) else { return Ok(()) };
        replacement.commit(&mut file).map_err(|error| anyhow!(cannot_write(&self.name, &error)))
    }
}

pub fn cannot_write(name: &str, error: &io::Error) -> String {
    format!("cannot write to {name}: {}", message::cause(error))
}
