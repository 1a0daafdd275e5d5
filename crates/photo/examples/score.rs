//! Scores the reader on a folder of pictures: `score FOLDER`.
//!
//! Each line of `FOLDER/truth.tsv` has a file's name, a tab and its 81 cells. If another tab and the
//! givens alone follow, those must be right too. Files are grouped by their names up to a hyphen.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use ninefold::{Cell, CellSet, Grid};
use ninefold_photo::{Picture, read};

#[derive(Default)]
struct Tally {
    right: usize,
    /// Wrong only in which digits are givens.
    misfiled: usize,
    right_but_warned: usize,
    wrong_and_warned: usize,
    wrong_in_silence: usize,
    refused: usize,
    /// For each picture, the time to decode and read it, and the time to read it.
    times: Vec<(Duration, Duration)>,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: score FOLDER")?);
    let truth = std::fs::read_to_string(folder.join("truth.tsv"))?;
    let mut tallies: BTreeMap<&str, Tally> = BTreeMap::new();
    for line in truth.lines() {
        let mut fields = line.split('\t');
        let name = fields.next().unwrap_or_default();
        let digits: Grid = fields.next().ok_or("a line needs a name, a tab and a grid")?.parse()?;
        let givens: Option<Grid> = fields.next().map(str::parse).transpose()?;
        let tally = tallies.entry(name.split('-').next().unwrap_or(name)).or_default();

        let start = Instant::now();
        let image = image::open(folder.join(name))?.into_rgb8();
        let decoded = Instant::now();
        let reading = read(&Picture::new(image.width() as usize, image.height() as usize, &image)?);
        tally.times.push((start.elapsed(), decoded.elapsed()));

        let reading = match reading {
            Ok(reading) => reading,
            Err(error) => {
                println!("{name}: {error}");
                tally.refused += 1;
                continue;
            }
        };
        let misread = differences(&reading.position().grid(), &digits);
        let misfiled =
            givens.map_or(CellSet::EMPTY, |givens| differences(&reading.givens, &givens));
        let (wrong, warned) = (!(misread | misfiled).is_empty(), !reading.doubtful.is_empty());
        if wrong || warned {
            let [misread, misfiled, doubtful] =
                [misread, misfiled - misread, reading.doubtful].map(names);
            println!("{name}: misread [{misread}], misfiled [{misfiled}], doubtful [{doubtful}]");
        }
        tally.right += usize::from(!wrong);
        tally.misfiled += usize::from(wrong && misread.is_empty());
        tally.right_but_warned += usize::from(!wrong && warned);
        tally.wrong_and_warned += usize::from(wrong && warned);
        tally.wrong_in_silence += usize::from(wrong && !warned);
    }

    for (group, mut tally) in tallies {
        tally.times.sort();
        let Tally { right, right_but_warned, misfiled, refused, times, .. } = &tally;
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!(
            "{group}: {right} of {} right ({right_but_warned} with a warning); \
             wrong: {} warned, {} silent ({misfiled} only misfiled); {refused} refused; \
             median {:.0?} ({:.0?} after decoding), slowest {:.0?}",
            times.len(),
            tally.wrong_and_warned,
            tally.wrong_in_silence,
            median.0,
            median.1,
            slowest.0,
        );
    }
    Ok(())
}

fn differences(a: &Grid, b: &Grid) -> CellSet {
    Cell::all().filter(|&cell| a.get(cell) != b.get(cell)).collect()
}

fn names(cells: CellSet) -> String {
    if cells.len() > 8 {
        return format!("{} cells", cells.len());
    }
    cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}
