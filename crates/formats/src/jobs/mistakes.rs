//! Judging a player's entries on a puzzle of any size and rules.

use ninefold::variant::Outcome;

use super::{
    entries::saved_position,
    error::Result,
    game::Game,
    request::{Reply, Request},
    work::entries,
};
use crate::{
    json::strings,
    prose::{all_of, by_count},
};

/// The puzzle's `status`, the `cells` of the wrong entries, and `sentences`. Marks are not judged.
pub fn mistakes(mut request: Request) -> Result<Reply> {
    let timeout = request.timeout()?;
    let (input, mut work) = request.read_with_work()?;
    input.answer(&mut |record, object| {
        let board = record.to_variant()?;
        let game = match record.board() {
            Ok(classic) => {
                Game::classic(&board, entries(&mut work)?.onto(saved_position(classic))?)
            }
            Err(_) => Game::new(&board, &mut work)?,
        };
        let (outcome, cells) = game.mistakes(timeout.start())?;
        let (names, count) = (all_of(&cells), cells.len());
        let sentence = match outcome {
            Outcome::Unsolvable => "This puzzle has no solution.".into(),
            _ if count == 0 => "None of your entries is wrong.".into(),
            Outcome::Multiple(_) if count > 1 => {
                format!("Your entries in {names} cannot all be right.")
            }
            _ => {
                let [entries, are] =
                    [by_count(count, "entry", "entries"), by_count(count, "is", "are")];
                format!("Your {entries} in {names} {are} wrong.")
            }
        };
        object.member("cells", strings(cells)).member("sentences", [sentence]);
        Ok(object.status(match outcome {
            Outcome::Unique(_) => "unique",
            Outcome::Multiple(_) => "multiple",
            Outcome::Unsolvable => "unsolvable",
        }))
    })
}
