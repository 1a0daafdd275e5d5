//! `--split`: a cropped file for each puzzle and each answer.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Result, anyhow};
use ninefold_formats::Cropped;

use super::format::PrintFormat;
use crate::{
    runner::{Session, cannot_write, replace_file},
    terminal::message::Message,
};

/// Writes the grids of `count` puzzles. Nothing is written unless every one can be drawn.
pub fn write<'a>(
    grids: impl Iterator<Item = Cropped<'a>>,
    count: usize,
    format: PrintFormat,
    folder: &Path,
    session: &Session,
) -> Result<()> {
    if !session.has_all_input() {
        session.tell_not_written(&folder.to_string_lossy());
        return Ok(());
    }
    let (digits, extension) = (count.to_string().len().max(3), format.extension());
    let file = |grid: Cropped| {
        let kind = if grid.is_answer() { "answer" } else { "puzzle" };
        Ok((format!("{kind}-{:0digits$}{extension}", grid.number()), format.render_cropped(&grid)?))
    };
    let files = grids.map(file).collect::<Result<BTreeMap<_, _>>>()?;
    let failed = |path: &Path, error| anyhow!(cannot_write(&path.to_string_lossy(), &error));
    fs::create_dir_all(folder).map_err(|error| failed(folder, error))?;
    for (name, bytes) in &files {
        let path = folder.join(name);
        replace_file(&path, bytes).map_err(|error| failed(&path, error))?;
    }

    let is_left_over = |name: &String| {
        let parts = name.strip_suffix(extension).and_then(|it| it.split_once('-'));
        matches!(parts, Some(("puzzle" | "answer", number)) if number.parse::<u64>().is_ok())
            && !files.contains_key(name)
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    if let Some(name) = names.filter(is_left_over).min() {
        let folder = folder.display();
        session.tell(&Message::warning(format!(
            "{folder} still has files of an earlier run, such as {name}"
        )));
    }
    Ok(())
}
