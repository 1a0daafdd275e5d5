//! Reads a Sudoku from the pixels of a photo or a screenshot. Decoding a file is the caller's job.
//!
//! ```
//! use ninefold_photo::{Error, Picture, read};
//!
//! let white = vec![255; 640 * 480 * 3];
//! assert_eq!(read(&Picture::new(640, 480, &white)?), Err(Error::NoGrid));
//! # Ok::<(), Error>(())
//! ```
//!
//! The stages, a file for each:
//!
//! | File | Job |
//! |---|---|
//! | `pyramid` | Makes greys of the `picture`, at several sizes |
//! | `seeds` | Proposes every square one of the `regions` as a cell |
//! | `lattice` | Grows a seed for as far as `lines` finds the sides of cells |
//! | `find` | Chooses among the lattices |
//! | `cells` | Cuts out the cells and turns them upright, for the `network` to give the `chances` of each digit |
//! | `hidden` | Finds the cells that are covered or cut off |
//! | `ink` | Compares the cells' `looks`, to tell digits from faint ink and pencil marks |
//! | `kinds` | Tells givens from entries by colour, ground or `weight` |
//! | `settle` | Asks the solver for the likeliest reading that is a puzzle |

mod cells;
mod chances;
mod error;
mod find;
mod geometry;
mod hidden;
mod ink;
mod kinds;
mod lattice;
mod lines;
mod looks;
mod network;
mod picture;
mod pyramid;
mod ranking;
mod regions;
mod seeds;
mod settle;
mod weight;

use ninefold::{Cell, CellSet, Grid, Position};

pub use error::Error;
use geometry::Quad;
use looks::Look;
pub use picture::Picture;
use pyramid::Pyramid;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The printed digits.
    pub givens: Grid,
    /// The player's digits, written by hand or entered in an app. They are never corrected.
    pub entries: Grid,
    /// The cells that were corrected or are unsure. A person should check them.
    pub doubtful: CellSet,
    /// The doubtful cells that were changed so that the givens have exactly one solution.
    pub corrected: CellSet,
    /// How much each cell looks like what was read there, from 0 to 1, in reading order.
    pub confidence: [f32; 81],
    /// The grid's corners as x and y in the picture's pixels, clockwise from that of `r1c1`.
    pub corners: [[f32; 2]; 4],
    /// How many grids of about this size the picture has. If several, this may not be the one meant.
    pub grids: usize,
}

impl Reading {
    /// The givens and the entries, as a game in progress.
    pub fn position(&self) -> Position {
        let mut position = Position::from(self.givens);
        position.entries = self.entries;
        position
    }
}

/// Reads the largest 9×9 Sudoku in a picture, whichever way up it is. Of equals, it reads the first.
///
/// # Errors
///
/// If the picture has no grid with digits in it, or only one that is cut off or of another size.
pub fn read(picture: &Picture) -> Result<Reading, Error> {
    let pyramid = Pyramid::new(picture)?;
    let find::Sudoku { lattice, mut chances, grids } = find::sudoku(&pyramid)?;
    let looks = std::array::from_fn(|cell| {
        let corners = lattice.cell(cell / 9, cell % 9).0;
        Look::new(picture, &Quad(corners.map(|corner| pyramid.in_picture(corner))))
    });
    ink::match_height(&looks, &mut chances);
    let faint = ink::discount_ghosts(&looks, &mut chances);
    let hidden = hidden::cells(&pyramid, &lattice, &looks, &chances::likeliest_digits(&chances));
    ink::match_print(&looks, &mut chances);
    let by_hand = Cell::all().filter(|cell| !chances[cell.index()].is_print()).collect();
    let unclear = kinds::sort(&looks, &mut chances);
    let settled = settle::settle(&chances, by_hand);
    Ok(Reading {
        givens: settled.givens,
        entries: settled.entries,
        doubtful: settled.doubtful | unclear | faint | hidden,
        grids,
        corrected: settled.corrected,
        confidence: settled.confidence,
        corners: lattice.corners().map(|corner| pyramid.in_picture(corner)).map(|at| [at.x, at.y]),
    })
}

/// The greys of the 81 cells as the network is given them, for training it. Not a stable interface.
#[doc(hidden)]
pub fn training_cells(picture: &Picture) -> Result<Vec<u8>, Error> {
    let pyramid = Pyramid::new(picture)?;
    let lattice = find::nine_by_nine(&pyramid)?;
    let patches = (0..81).flat_map(|cell| cells::cut(&pyramid, &lattice, cell));
    Ok(patches.map(|grey| grey.round() as u8).collect())
}
