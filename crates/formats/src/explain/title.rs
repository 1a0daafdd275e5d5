//! What a step is called. On the human ladder that is the name that players use for its very form.

use ninefold::{CellSet, Escape, Ladder, Reason, Step, Technique, Within};

use super::evidence::{cells_of, shared_houses};

pub fn title(step: &Step) -> String {
    let plain = step.technique.title();
    if step.ladder == Ladder::Explainer {
        return plain.into();
    }
    match &step.reason {
        Reason::NakedSet { cells, .. } if shared_houses(*cells).len() > 1 => {
            plain.replace("Naked", "Locked")
        }
        Reason::FinnedFish { bases, cells, fins, .. }
            if bases.iter().any(|base| (base.cells() & (*cells - *fins)).len() < 2) =>
        {
            plain.replace("Finned", "Sashimi")
        }
        Reason::UniqueLoop { extras, escape, .. }
            if step.technique != Technique::HiddenRectangle =>
        {
            let is_rectangle = step.technique == Technique::UniqueRectangle;
            format!("{plain}, type {}", type_number(*escape, cells_of(extras), is_rectangle))
        }
        Reason::Bug { extras, .. } => format!("BUG+{}", cells_of(extras).len()),
        Reason::Alternating { links, is_ring, .. } => match step.technique {
            Technique::XyChain if *is_ring => "XY-Chain ring".into(),
            Technique::AlsXz if *is_ring => "ALS-XZ, doubly linked".into(),
            Technique::Aic => {
                let is_set = |within| matches!(within, Within::Cells(cells) if cells.len() > 1);
                let is_grouped = links.iter().any(|it| it.from.cells.len() + it.to.cells.len() > 2);
                let shape = if *is_ring { "Alternating inference ring" } else { plain };
                match links.iter().any(|link| is_set(link.within)) {
                    true => format!("{shape}, with almost locked sets"),
                    false if is_grouped => format!("{shape}, with groups"),
                    false => shape.into(),
                }
            }
            _ => plain.into(),
        },
        Reason::BruteForce => "A digit from the solution".into(),
        _ => plain.into(),
    }
}

/// `roof` is the cells with extras.
fn type_number(escape: Escape, roof: CellSet, is_rectangle: bool) -> u8 {
    match escape {
        Escape::OneCell => 1,
        Escape::OneDigit if is_rectangle && shared_houses(roof).is_empty() => 5,
        Escape::OneDigit => 2,
        Escape::LockedDigit { .. } => 4,
        Escape::Diagonal { .. } => 6,
        _ => 3,
    }
}
