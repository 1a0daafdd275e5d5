//! The puzzles and their answers, by set.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};
use ninefold::variant::Variant;

/// The groups that are everyday puzzles rather than benchmarks.
const ORDINARY: [&str; 4] = ["showcase", "other_variants", "other_shapes", "fpuzzles"];

pub struct Case {
    pub name: String,
    pub kind: Kind,
    pub text: String,
    pub puzzle: Variant,
    /// 2 stands for two or more.
    pub count: usize,
    pub solution: String,
    /// What each peer is recorded to have taken, if it can read the text and finished.
    pub iss_time: Option<f64>,
    pub large_time: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// In the text of Interactive Sudoku Solver.
    Rules,
    /// A character for each cell.
    Grid,
}

/// Every row whose count is known, of every `.tsv` and `.txt` file in a folder.
pub fn read(folder: &Path) -> Result<BTreeMap<String, Vec<Case>>> {
    let mut paths = fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "tsv" || it == "txt"));
    paths.sort();
    let mut sets: BTreeMap<String, Vec<Case>> = BTreeMap::new();
    for path in paths {
        let (file, table) =
            (path.file_stem().unwrap_or_default().display(), fs::read_to_string(&path)?);
        let mut rows = table.lines().map(|line| line.split('\t'));
        let header: Vec<_> = rows.next().into_iter().flatten().collect();
        for row in rows {
            let row: BTreeMap<_, _> = header.iter().copied().zip(row).collect();
            let column =
                |name| row.get(name).copied().with_context(|| format!("{file} has no {name}"));
            let Ok(count) = column("count")?.trim_end_matches('+').parse() else { continue };
            let (name, text) = (column("name")?, column("iss").or(column("puzzle"))?);
            let kind = if text.contains(char::is_lowercase) || text.contains('~') {
                Kind::Rules
            } else {
                Kind::Grid
            };
            let set = match kind {
                Kind::Rules => column("group").map_or(file.to_string(), String::from),
                Kind::Grid => format!("{file}-{}", column("source")?),
            };
            let set = if ORDINARY.contains(&set.as_str()) { "ordinary".into() } else { set };
            let time = |name| column(name).ok()?.parse().ok();
            sets.entry(set).or_default().push(Case {
                name: name.into(),
                kind,
                text: text.into(),
                puzzle: ninefold_formats::variant::parse(text)
                    .with_context(|| name.to_owned())?
                    .variant,
                count,
                solution: column("solution")?.into(),
                iss_time: time("iss_ms").filter(|_| kind == Kind::Rules),
                large_time: time("lss_ms"),
            });
        }
    }
    Ok(sets)
}
