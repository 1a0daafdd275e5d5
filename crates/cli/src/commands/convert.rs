//! `ninefold convert`

use anyhow::Result;

use crate::{
    runner::{InputArgs, InputPuzzle, JobSize, OutputArgs, Status, Writer},
    shared::{
        converter::{self, Converter},
        entries::{NOT_ON_VARIANTS, WrittenArgs},
    },
};

const EXAMPLES: &str = "\
Examples:
  ninefold convert puzzle.sdk                      # see it drawn
  ninefold convert photo.jpg --format sdk -o game.sdk   # save what a picture shows
  ninefold convert data.csv > puzzles.txt          # one puzzle a line
  ninefold convert puzzle.txt --format leetcode
  ninefold convert puzzle.txt r1c6=8 r3c6-4 --format sdk -o game.sdk   # save your progress
  ninefold convert killer.txt --format link        # to play in SudokuPad
  ninefold convert puzzles.txt --format opensudoku -o puzzles.opensudoku";

/// Rewrite puzzles in another format
///
/// After the puzzle, list what you have written, as for `ninefold hint`, to save it with the puzzle.
///
/// In a pipe or a file, each puzzle gives one line: its givens, with dots for blanks, or ISS text
/// if it has more rules. A rule that the format cannot state makes the puzzle `invalid`. A warning
/// says when the format has no room for a player's entries, pencil marks, a title or the like.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    entries: WrittenArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let (entries, input) = args.entries.split(&args.input)?;
    let session = converter::open(&args.output)?.showing_grids();
    let converter = Converter::new(&session);
    let classic =
        |puzzle: InputPuzzle, writer: &mut Writer| match entries.onto_saved_board(puzzle.board()) {
            Ok(board) => converter.write(puzzle, board, writer),
            Err(error) => session.fail(error),
        };
    session.each_chunk(&input, JobSize::Adaptive, |chunk, writer| match chunk.variant() {
        None => chunk.for_each(writer, classic),
        Some((puzzle, board)) if entries.is_empty() => {
            converter.write_variant(puzzle, board, writer)
        }
        Some((puzzle, _)) => writer.refuse(puzzle.record, &NOT_ON_VARIANTS),
    })?;
    converter.finish();
    session.finish()
}
