//! `ninefold shuffle`

use std::io::{self, Write};

use anyhow::Result;
use ninefold::{Grid, Transformation};
use ninefold_formats::{Board, jobs::solves_another};

use crate::{
    runner::{
        Answer, CsvRow, Format, InputArgs, InputPuzzle, JobSize, JsonObject, Layout, OutputArgs,
        Session, Status, Writer, ascii, hide_variants, values,
    },
    shared::{options, rewrite},
    terminal::{Drawing, message::Message, style::BAD},
};

const EXAMPLES: &str = "\
Examples:
  ninefold shuffle puzzle.txt
  ninefold shuffle puzzles.txt --seed 7 -o disguised.txt
  ninefold shuffle data.csv --seed 7 --copies 100 --format csv -o augmented.csv";

/// Disguise puzzles as equivalent ones
///
/// Digits are renamed, rows and columns reordered, and the grid perhaps transposed. The logic stays
/// the same. The result depends only on the puzzle and the seed.
///
/// A solution that came with the puzzle moves with it, to `shuffled_solution` in CSV and JSON.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_args = hide_variants)]
pub struct Args {
    /// The number that decides the disguise [default: a new one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Make this many disguises of each puzzle
    #[arg(short = 'n', long, value_name = "N", default_value = "1", value_parser = values::limit)]
    copies: u64,

    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let columns = &["shuffled", "status", "shuffled_solution", "copy"];
    let session = Session::open(&args.output, Layout { columns, boards: true, paragraphs: false })?;
    let seed = options::seed_or_random(args.seed);
    let shows_solution = matches!(session.format(), Format::Csv | Format::Json);
    session.each_puzzle(&args.input, JobSize::Adaptive, |puzzle, writer| {
        let Board::Position(position) = puzzle.board() else {
            rewrite::refuse_sukaku(puzzle, writer);
            return writer.emit(puzzle.record, &Shuffled { puzzle: None, solution: None, copy: 1 });
        };
        let givens = position.givens;
        let solution = shows_solution.then(|| own_solution(puzzle, &givens, writer)).flatten();
        for (copy, change) in (1..=args.copies).zip(Transformation::series(&givens, seed)) {
            let solution = solution.map(|solution| change.apply(&solution));
            writer.emit(
                puzzle.record,
                &Shuffled { puzzle: Some(change.apply(&givens)), solution, copy },
            );
        }
    })?;
    if args.seed.is_none() {
        options::tell_seed(&session, seed);
    }
    session.finish()
}

/// The solution that came with a puzzle. It warns of one that is damaged or plainly another puzzle's.
fn own_solution(puzzle: InputPuzzle, givens: &Grid, writer: &mut Writer) -> Option<Grid> {
    let claimed = puzzle.record.claimed_solution()?;
    let doubt = match &claimed {
        Ok(grid) if !solves_another(grid, givens) => return Some(*grid),
        Ok(_) => "changes most of its givens, and may be another puzzle's".into(),
        Err(invalid) => format!("is left out: {invalid}"),
    };
    writer.tell(Message::warning(format!("the solution of puzzle {} {doubt}", puzzle.number)));
    claimed.ok()
}

struct Shuffled {
    /// `None` for a Sukaku.
    puzzle: Option<Grid>,
    solution: Option<Grid>,
    /// From 1.
    copy: u64,
}

impl Shuffled {
    fn word(&self) -> &'static str {
        if self.puzzle.is_some() { "ok" } else { "invalid" }
    }
}

impl Answer for Shuffled {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        match self.puzzle {
            Some(grid) => out.write_all(&grid.to_ascii()),
            None => out.write_all(self.word().as_bytes()),
        }
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        match self.puzzle {
            Some(grid) => write!(out, "{}", Drawing::new(&grid)),
            None => writeln!(out, "{BAD}{}{BAD:#}", self.word()),
        }
    }

    fn json(&self, object: &mut JsonObject) {
        object.grid("shuffled", self.puzzle).member("status", self.word());
        object.grid("shuffled_solution", self.solution).member("copy", self.copy);
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        let grids = [self.puzzle, self.solution].map(|grid| grid.map(|it| it.to_ascii()));
        let [puzzle, solution] = grids.each_ref().map(|it| it.as_ref().map_or("", |it| ascii(it)));
        row.write(&[puzzle, self.word(), solution, itoa::Buffer::new().format(self.copy)])
    }

    fn board(&self) -> Result<Board, &str> {
        self.puzzle.map(Board::from).ok_or(self.word())
    }
}
