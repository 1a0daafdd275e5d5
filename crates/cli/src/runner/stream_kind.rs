//! What is behind an open file or a standard stream.

use std::{
    fs::File,
    io::{self, IsTerminal},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StreamKind {
    Terminal,
    Pipe,
    File,
    Device,
}

impl StreamKind {
    #[cfg(unix)]
    pub fn of(stream: impl std::os::fd::AsFd) -> io::Result<Self> {
        use std::os::unix::fs::FileTypeExt;

        let file = File::from(stream.as_fd().try_clone_to_owned()?);
        let kind = file.metadata()?.file_type();
        Ok(Self::new(&file, kind.is_fifo() || kind.is_socket(), kind.is_file()))
    }

    /// Here `Metadata::is_file` would count a pipe as a file.
    #[cfg(windows)]
    pub fn of(stream: impl std::os::windows::io::AsHandle) -> io::Result<Self> {
        let file = File::from(stream.as_handle().try_clone_to_owned()?);
        let kind = winapi_util::file::typ(&file)?;
        Ok(Self::new(&file, kind.is_pipe(), kind.is_disk()))
    }

    fn new(file: &File, is_pipe: bool, is_file: bool) -> Self {
        match (is_pipe, is_file) {
            _ if file.is_terminal() => Self::Terminal,
            (true, _) => Self::Pipe,
            (_, true) => Self::File,
            _ => Self::Device,
        }
    }
}
