//! How often `check` names the true slip: sound puzzles are each miscopied once, at random.

use anyhow::Result;
use clap::Parser;
use ninefold::{Cell, Digit, Grid, Level, Recipe, SlipKind, Solver, Symmetry};
use rand_pcg::{Pcg64, rand_core::Rng};

const KINDS: [SlipKind; 6] = [
    SlipKind::Moved,
    SlipKind::Dropped,
    SlipKind::Changed,
    SlipKind::Swapped,
    SlipKind::Shifted,
    SlipKind::Added,
];

/// Prints a Markdown table: for each kind of slip, the percentage in which it is among the first
/// three named and, in brackets, the first.
#[derive(Parser)]
struct Args {
    /// The puzzles for each row of the table
    #[arg(long, default_value_t = 500)]
    puzzles: u64,

    /// The seed of the puzzles and of the slips
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let with = |symmetry| Recipe::new(args.seed).with_symmetry(symmetry);
    let half_turn = || with(Symmetry::HalfTurn);
    let sets = [
        ("Half turn, easy, 36 clues", half_turn().with_level(Level::Easy)),
        ("Half turn, 32 clues or more", half_turn().with_clues(32..=40)),
        ("Half turn, medium", half_turn().with_level(Level::Medium)),
        ("Half turn, hard", half_turn().with_level(Level::Hard)),
        ("Half turn, expert", half_turn().with_level(Level::Expert)),
        ("Half turn, 24 clues or fewer", half_turn().with_clues(17..=24)),
        ("Quarter turn", with(Symmetry::QuarterTurn)),
        ("Left-right mirror", with(Symmetry::LeftRight)),
        ("Diagonal mirror", with(Symmetry::Diagonal)),
        ("Every turn and mirror", with(Symmetry::Full)),
        ("No symmetry, easy, 36 clues", with(Symmetry::None).with_level(Level::Easy)),
        ("No symmetry", with(Symmetry::None)),
    ];
    let (solver, mut random) = (Solver::new(), Pcg64::new(args.seed.into(), 0));
    println!("| Puzzles | {} | dropped, one digit |", KINDS.map(SlipKind::name).join(" | "));
    println!("|---|{}", "--:|".repeat(KINDS.len() + 1));
    for (name, recipe) in sets {
        let mut scores = KINDS.map(|_| Score::default());
        for made in solver.generate(&recipe, 0..args.puzzles)? {
            let original = made?.puzzle;
            for (kind, score) in KINDS.into_iter().zip(&mut scores) {
                // A slip that leaves one solution cannot be noticed, so another is drawn.
                let copies = (0..200).filter_map(|_| miscopy(&original, kind, &mut random));
                let mut faulty = copies.filter(|copy| solver.count(copy, 2) != 1);
                if let Some(copy) = faulty.next() {
                    score.add(&solver, &copy, &original);
                }
            }
        }
        let both = |it: &Score| format!("{:.1} ({:.0})", it.share(it.in_three), it.share(it.first));
        let dropped = &scores[1];
        let cells = scores.each_ref().map(both).join(" | ");
        println!("| {name} | {cells} | {:.0} |", dropped.share(dropped.one_digit));
    }
    Ok(())
}

#[derive(Default)]
struct Score {
    copies: u32,
    first: u32,
    in_three: u32,
    /// Among the first three, and with no other digit offered for its cell.
    one_digit: u32,
}

impl Score {
    fn add(&mut self, solver: &Solver, copy: &Grid, original: &Grid) {
        self.copies += 1;
        for (rank, slip) in solver.slips(copy).iter().take(3).enumerate() {
            if slip.originals.contains(original) {
                self.in_three += 1;
                self.first += u32::from(rank == 0);
                self.one_digit += u32::from(slip.originals.len() == 1);
            }
        }
    }

    fn share(&self, count: u32) -> f64 {
        100.0 * f64::from(count) / f64::from(self.copies)
    }
}

/// One slip in a random place, if that place allows it. It knows nothing of the library's estimates:
/// all places, directions and digits are equally likely.
fn miscopy(original: &Grid, kind: SlipKind, random: &mut Pcg64) -> Option<Grid> {
    let mut below = |bound: usize| random.next_u64() as usize % bound;
    let cell = Cell::new(below(81))?;
    let digit = Digit::new(1 + below(9) as u8)?;
    // Left and right go on past the end of a row.
    let step = [-1, 1, -9, 9][below(4)];
    let near = cell.index().checked_add_signed(step).and_then(Cell::new);
    let (mut values, is_clue) = (*original.values(), original.get(cell).is_some());
    match kind {
        SlipKind::Dropped if is_clue => values[cell.index()] = 0,
        SlipKind::Changed if is_clue => values[cell.index()] = digit.get(),
        SlipKind::Added if !is_clue => values[cell.index()] = digit.get(),
        SlipKind::Moved | SlipKind::Swapped if is_clue => {
            let near =
                near.filter(|&it| original.get(it).is_some() == (kind == SlipKind::Swapped))?;
            values.swap(cell.index(), near.index());
        }
        // A blank of a row is typed in another place in that row, past two clues or more.
        SlipKind::Shifted if !is_clue => {
            let (from, to) = (cell.index(), cell.row() * 9 + below(9));
            let run = &mut values[from.min(to)..=from.max(to)];
            if run.iter().filter(|&&value| value != 0).count() < 2 {
                return None;
            }
            if from < to { run.rotate_left(1) } else { run.rotate_right(1) }
        }
        _ => return None,
    }
    Grid::from_values(values).ok()
}
