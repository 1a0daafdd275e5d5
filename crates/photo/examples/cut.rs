//! Cuts the cells of a folder of upright pictures, for `train/train.py`.
//!
//! `cut FOLDER > cells.bin` reads `FOLDER/truth.tsv`, as `score` does. For each picture it writes
//! the 81 characters of its grid and then the 81 patches of 32×32 greys.

use std::io::Write;
use std::path::PathBuf;

use ninefold_photo::{Picture, training_cells};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: cut FOLDER > cells.bin")?);
    let mut output = std::io::stdout().lock();
    for line in std::fs::read_to_string(folder.join("truth.tsv"))?.lines() {
        let (name, grid) = line.split_once('\t').ok_or("a line needs a name, a tab and a grid")?;
        let image = image::open(folder.join(name))?.into_rgb8();
        let picture = Picture::new(image.width() as usize, image.height() as usize, &image)?;
        match training_cells(&picture) {
            Ok(cells) => output.write_all(&[&grid.as_bytes()[..81], &cells].concat())?,
            Err(error) => eprintln!("{name}: {error}"),
        }
    }
    Ok(())
}
