//! Keeping the solutions of a list of levels apart.

use std::collections::HashSet;

use crate::{Symmetry, variant::Solution};

/// The solutions so far, and their canonical forms.
#[derive(Default)]
pub struct Seen {
    solutions: HashSet<Solution>,
    forms: HashSet<Vec<u8>>,
}

impl Seen {
    /// Adds a solution if it is new, and says whether it is. If `by_form`, one that is an earlier one
    /// turned, mirrored or with its digits renamed is not.
    pub fn add(&mut self, solution: &Solution, by_form: bool) -> bool {
        (self.forms.insert(form(solution)) || !by_form) && self.solutions.insert(solution.clone())
    }
}

/// What a solution has in common with itself turned, mirrored or with its digits renamed.
fn form(solution: &Solution) -> Vec<u8> {
    let (side, mut views) = (solution.side(), vec![Vec::new(); 8]);
    for cell in 0..side * side {
        for (view, (row, column)) in
            views.iter_mut().zip(Symmetry::Full.images(cell / side, cell % side, side))
        {
            view.push(solution.digits()[row * side + column]);
        }
    }
    let renamed = |view: &Vec<u8>| {
        let mut names = vec![0; side + 1];
        (0..).zip(&view[..side]).for_each(|(name, &digit)| names[usize::from(digit)] = name);
        view.iter().map(|&digit| names[usize::from(digit)]).collect()
    };
    views.iter().map(renamed).min().unwrap_or_default()
}
