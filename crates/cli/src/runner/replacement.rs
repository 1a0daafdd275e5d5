//! Replacing a file in one step, at the end of a run.
//!
//! The new contents go to a file with no name, in the target's directory. However the process
//! ends early, even by `kill -9`, the system takes that file away and the old one is untouched.
//!
//! `tempfile` makes the files and does the rename. It cannot name a nameless file, and a copy adds
//! about 5% to `solve`. `atomic-write-file` can on Linux, but elsewhere Ctrl-C leaves its file behind.

use std::{
    fs::{self, File, Metadata},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
};

/// The most symbolic links followed in a row, as on Linux.
const MOST_LINKS: usize = 40;

/// Gives a file these contents, or else leaves it as it was.
pub fn replace_file(path: &Path, contents: &[u8]) -> io::Result<()> {
    let (mut file, replacement) = Replacement::open(path)?;
    file.write_all(contents)?;
    replacement.map_or(Ok(()), |it| it.commit(&mut file))
}

/// A file waiting to be replaced.
pub struct Replacement {
    pub target: PathBuf,
    old: Option<Metadata>,
}

impl Replacement {
    /// Opens somewhere to write what is meant for `path`. A device or a pipe cannot be replaced,
    /// so it is opened itself and comes with no `Replacement`.
    pub fn open(path: &Path) -> io::Result<(File, Option<Self>)> {
        // Opening the old file fails now, not after the work, if it is read-only or a directory.
        let old = match File::options().append(true).open(path) {
            Ok(file) => Some((file.metadata()?, file)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        match (old, follow_links(path)?) {
            (Some((metadata, file)), target) if target.is_none() || !metadata.is_file() => {
                Ok((file, None))
            }
            (old, Some(target)) => {
                let file = tempfile::tempfile_in(directory_of(&target))?;
                Ok((file, Some(Self { target, old: old.map(|(metadata, _)| metadata) })))
            }
            (_, None) => Err(io::Error::other("there is no such file")),
        }
    }

    /// Puts `file`, which came from [`Self::open`], in the target's place.
    pub fn commit(self, file: &mut File) -> io::Result<()> {
        self.sync(file)?;
        let mut builder = tempfile::Builder::new();
        let named = builder.prefix(".ninefold").make_in(directory_of(&self.target), |name| {
            self.inherit(file).and_then(|()| link(file, name)).or_else(|_| self.copy(file, name))
        })?;
        Ok(named.into_temp_path().persist(&self.target)?)
    }

    fn copy(&self, file: &mut File, name: &Path) -> io::Result<()> {
        let mut copy = File::create_new(name)?;
        let copied = self.inherit(&copy).and_then(|()| {
            file.rewind()?;
            io::copy(file, &mut copy)?;
            self.sync(&copy)
        });
        copied.inspect_err(|_| _ = fs::remove_file(name))
    }

    /// Waits for the disk if there is an old file to lose, as a power cut might keep the new name
    /// and not the new contents.
    fn sync(&self, file: &File) -> io::Result<()> {
        if self.old.is_some() { file.sync_data() } else { Ok(()) }
    }

    /// Gives `file` the old file's permissions and, as far as this user may, its owner and group.
    fn inherit(&self, file: &File) -> io::Result<()> {
        let Some(old) = &self.old else { return Ok(()) };
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            _ = fchown(file, None, Some(old.gid()));
            _ = fchown(file, Some(old.uid()), None);
        }
        file.set_permissions(old.permissions())
    }
}

/// The file that `path` leads to, which need not exist. There is none if it stands for an open
/// stream, as `/dev/stdout` does even when that stream goes to an ordinary file.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder = directory_of(&path);
        let directory = folder.canonicalize().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                io::Error::other(format!("the folder {} does not exist", folder.display()))
            }
            _ => error,
        })?;
        if directory.starts_with("/proc") || directory.starts_with("/dev/fd") {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(next) => path = directory.join(next),
            // `file_name` overlooks a final slash, but `results/` cannot name a file.
            Err(_) if path.to_string_lossy().ends_with(std::path::is_separator) => {
                return Err(io::Error::other("that names a folder; name a file"));
            }
            Err(_) => return Ok(path.file_name().map(|name| directory.join(name))),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn directory_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Names a nameless file without copying it, which only Linux can do.
#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, linkat};
    use std::os::fd::AsRawFd;

    let source = format!("/proc/self/fd/{}", file.as_raw_fd());
    Ok(linkat(CWD, source, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
