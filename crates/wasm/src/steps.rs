//! Steps of reasoning: those of a hint, and the whole path.

use ninefold::{Candidate, Difficulty, Grid, Hint, Solver, Step, Steps};
use ninefold_formats::{Board, HintDegree, Sentence, StepReport, picture::Picture};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{Reply, game::Game, indexes, puzzle::check_play, reply};

/// The steps from a player's position to the next digit, or the mistakes that stand in the way.
#[wasm_bindgen]
pub fn hint(game: &str) -> Reply {
    let mut game = Game::parse(game)?;
    let steps = match Solver::new().hint(&game.position)? {
        Hint::Mistakes(_) => return reply(json!({ "mistakes": check_play(&game) })),
        Hint::Steps(steps) => steps,
        Hint::Solved => Vec::new(),
    };
    let taken = |step: &Step| {
        let described = describe(step, game.position.into());
        game.position.apply(step);
        json!({ "step": described, "after": game })
    };
    reply(json!({ "steps": steps.iter().map(taken).collect::<Value>() }))
}

/// The path from a puzzle's givens to its solution, found a step at a time.
#[wasm_bindgen]
pub struct Path {
    givens: Grid,
    steps: Steps,
    taken: Vec<Step>,
}

#[wasm_bindgen]
impl Path {
    /// The path of a game's puzzle, which must have exactly one solution.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str) -> Result<Self, JsError> {
        let game = Game::parse(game)?;
        let steps = Solver::new().explain(&game.clues())?;
        Ok(Self { givens: game.position.givens, steps, taken: Vec::new() })
    }

    /// The next step or, after the last, the solution and the puzzle's rating.
    pub fn advance(&mut self) -> Reply {
        if let Some(step) = self.steps.next() {
            let described = describe(&step, self.givens.into());
            self.taken.push(step);
            return reply(described);
        }
        let difficulty: Difficulty = self.taken.iter().collect();
        reply(json!({
            "grid": self.steps.grid().to_string(),
            "level": difficulty.level().name(),
            "rating": difficulty.rating.to_string(),
            "hardest": self.taken.iter().position(|step| step.rating == difficulty.rating),
        }))
    }
}

/// A step in words, and drawn on this board.
fn describe(step: &Step, board: Board) -> Value {
    let report = StepReport::new(step);
    let region = report.focus(HintDegree::Where);
    let houses = region.houses.iter().flat_map(|house| house.cells());
    let sentence = |Sentence { depth, text, .. }| json!({ "depth": depth, "text": text });
    let placement = |it: Candidate| json!({ "cell": it.cell.index(), "digit": it.digit.get() });
    json!({
        "technique": step.technique.title(),
        "rating": step.rating.to_string(),
        "where": report.look(),
        "area": indexes(houses.chain(region.cells)),
        "idea": report.idea(),
        "sentences": report.outline().into_iter().map(sentence).collect::<Value>(),
        "placement": step.placement.map(placement),
        "picture": Picture::from(&board).with_step(step).to_json(),
    })
}
