//! Keeps the output from destroying an input.

use std::io::Read;

use anyhow::{Result, bail, ensure};
use ninefold_formats::jobs::is_photo;

use super::{Input, Sink, input::cannot_read};

/// How a gzip file and a workbook start. We read both and write neither.
const PACKED: [&[u8]; 2] = [b"\x1f\x8b", b"PK\x03\x04"];

/// Refuses a run that would damage an input, and says whether the output is to replace one. Files
/// are compared by identity, so links, other spellings and redirections are all seen through.
pub fn check<'a>(sink: &Sink, inputs: impl Iterator<Item = &'a Input>) -> Result<bool> {
    let (target, mut replaces_input) = (sink.target().ok(), false);
    for input in inputs {
        let name = input.name();
        // A missing input would stop `-o` from being written, so it is better found before the work.
        if let Input::File(path) = input
            && sink.replaces()
            && let Err(error) = path.metadata()
        {
            bail!(cannot_read(&name, &error));
        }
        if target.is_none() || input.file() != target {
            continue;
        }
        ensure!(
            sink.replaces(),
            "{name} is both an input and the output; write to another file, or replace it with -o"
        );
        let mut start = Vec::new();
        sink.target()?.as_file().take(4).read_to_end(&mut start)?;
        ensure!(
            !PACKED.iter().any(|magic| start.starts_with(magic)),
            "{} is a workbook or a gzip file, and the results are neither; write to another file",
            sink.name
        );
        ensure!(
            !is_photo(&start),
            "{} is a picture, and the results are not; write to another file",
            sink.name
        );
        replaces_input = true;
    }
    Ok(replaces_input)
}
