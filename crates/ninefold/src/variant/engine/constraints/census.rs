//! Two rows hold each digit twice, and a cage holds it at most once.
//!
//! So if two cages must have a 5 within those rows, no other cell there has one; and if only two cages
//! can, both do. This sees much of a killer from its cages' sets alone, before any cell is solved.

use super::{Cage, Constraint};
use crate::variant::{
    engine::board::{Board, Contradiction, Deduction},
    mask::{Mask, all_if, is_single, up_to},
};

pub struct Census {
    variables: Vec<usize>,
    digits: Mask,
    pieces: Vec<Piece>,
}

/// The part of a cage that is in the houses, or a cell that is in no cage.
#[derive(Default)]
struct Piece {
    cage: Option<Cage>,
    inside: Vec<usize>,
    outside: Vec<usize>,
    /// The cage's sets when last looked at, and the digits that are in all of them.
    sets: Mask,
    required: Mask,
    /// The digits that the inside may hold and must hold, when last looked at.
    may: Mask,
    must: Mask,
}

impl Census {
    /// For two houses that do not overlap, if cages cover most of them.
    pub fn new(houses: &[Vec<usize>], cages: &[Cage]) -> Option<Self> {
        let mut variables = houses.concat();
        let (mut left, mut pieces) = (variables.clone(), Vec::new());
        for cage in cages {
            let is_inside = |cell: &usize| houses.iter().any(|house| house.contains(cell));
            let (inside, outside): (Vec<_>, Vec<_>) =
                cage.cells().iter().copied().partition(is_inside);
            if !inside.is_empty() && inside.iter().all(|cell| left.contains(cell)) {
                left.retain(|cell| !inside.contains(cell));
                variables.push(cage.choice());
                let cage = (inside.len() > 1).then(|| cage.clone());
                let outside = if cage.is_some() { outside } else { Vec::new() };
                pieces.push(Piece { cage, inside, outside, ..Piece::default() });
            }
        }
        pieces.extend(left.iter().map(|&cell| Piece { inside: vec![cell], ..Piece::default() }));
        let digits = up_to(houses[0].len() as i64);
        (4 * left.len() < variables.len()).then_some(Self { variables, digits, pieces })
    }
}

impl Constraint for Census {
    fn variables(&self) -> &[usize] {
        &self.variables
    }

    fn prune(&mut self, board: &mut Board) -> Deduction {
        // The digits that more than 0, 1 and 2 pieces may hold, and must hold.
        let (mut may, mut must) = ([0; 3], [0; 3]);
        for piece in &mut self.pieces {
            if let Some(cage) = &piece.cage
                && board.get(cage.choice()) != piece.sets
            {
                (piece.sets, piece.required) = (board.get(cage.choice()), cage.required(board));
            }
            piece.must = piece
                .outside
                .iter()
                .fold(piece.required, |digits, &cell| digits & !board.get(cell));
            piece.may = 0;
            for mask in piece.inside.iter().map(|&cell| board.get(cell)) {
                piece.may |= mask;
                piece.must |= mask & all_if(is_single(mask));
            }
            for (counts, digits) in [(&mut may, piece.may), (&mut must, piece.must)] {
                (1..3).rev().for_each(|count| counts[count] |= counts[count - 1] & digits);
                counts[0] |= digits;
            }
        }
        board.work += self.pieces.len() as u64;
        if may[1] != self.digits || must[2] != 0 {
            return Err(Contradiction);
        }
        let (spoken_for, scarce) = (must[1], !may[2]);
        // A digit that two pieces must hold, and no other may, has nothing more to tell.
        if spoken_for == scarce & self.digits {
            return Ok(());
        }
        for Piece { cage, inside, outside, may, must, .. } in &self.pieces {
            let (barred, needed) = (may & !must & spoken_for, may & !must & scarce);
            if barred != 0 {
                inside.iter().try_for_each(|&cell| board.narrow(cell, !barred))?;
            }
            if needed != 0 {
                outside.iter().try_for_each(|&cell| board.narrow(cell, !needed))?;
                match cage {
                    Some(cage) => board.narrow(cage.choice(), cage.sets_with(needed))?,
                    None => board.narrow(inside[0], needed)?,
                }
            }
        }
        Ok(())
    }
}
