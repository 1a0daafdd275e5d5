//! Steps of reasoning: those of a hint, and the whole path.

use std::ops::ControlFlow;

use ninefold::{Candidate, Grid, Ladder, Obstacle, Position, Solver, Step, Steps, Tutor};
use ninefold_formats::{Board, HintDegree, Sentence, StepReport, picture::Picture};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{Reply, game::Game, indexes, puzzle::check_play, reply};

/// The steps from a player's position to the next digit, or the mistakes that stand in the way.
#[wasm_bindgen]
pub fn hint(game: &str) -> Reply {
    let mut game = Game::parse(game)?;
    let steps = match Solver::new().tutor(&game.position) {
        Err(Obstacle::Mistakes(_)) => return reply(json!({ "mistakes": check_play(&game) })),
        tutor => tutor?.hint(Ladder::Human),
    };
    let taken = |step: &Step| {
        // The page shows one step at a time and keeps removals as marks, so none cites another.
        let described = describe(std::slice::from_ref(step), game.position.into());
        game.position.apply(step);
        json!({ "step": described, "after": game })
    };
    reply(json!({ "steps": steps.iter().map(taken).collect::<Value>() }))
}

/// The path from a puzzle's givens to its solution, found a step at a time.
#[wasm_bindgen]
pub struct Path {
    givens: Grid,
    tutor: Tutor,
    steps: Steps,
    taken: Vec<Step>,
}

#[wasm_bindgen]
impl Path {
    /// The path of a game's puzzle, which must have exactly one solution.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str) -> Result<Self, JsError> {
        let game = Game::parse(game)?;
        let tutor = Solver::new().tutor_sukaku(&game.clues(), &Position::default())?;
        let steps = tutor.path(Ladder::Human);
        Ok(Self { givens: game.position.givens, tutor, steps, taken: Vec::new() })
    }

    /// The next step or, after the last, the solution and the puzzle's rating.
    pub fn advance(&mut self) -> Reply {
        if let Some(step) = self.steps.next() {
            self.taken.push(step);
            return reply(describe(&self.taken, self.givens.into()));
        }
        let (level, rating) = match self.tutor.rating_with(|_| ControlFlow::Continue(()))? {
            Ok(difficulty) => (difficulty.level(), difficulty.rating.to_string()),
            Err(bound) => (bound.level(), format!("above {bound}")),
        };
        reply(json!({
            "grid": self.steps.grid().to_string(),
            "level": level.name(),
            "rating": rating,
            "hardest": (0..self.taken.len()).rev().max_by_key(|&at| rank(&self.taken[at])),
        }))
    }
}

/// A step's place on the ladder.
fn rank(step: &Step) -> usize {
    Ladder::Human.techniques().take_while(|&it| it != step.technique).count()
}

/// The last of some steps in words, and drawn on this board.
fn describe(steps: &[Step], board: Board) -> Value {
    let (step, report) = (&steps[steps.len() - 1], StepReport::last_of(steps));
    let region = report.focus(HintDegree::Where);
    let houses = region.houses.iter().flat_map(|house| house.cells());
    let sentence = |Sentence { depth, text, .. }| json!({ "depth": depth, "text": text });
    let placement = |it: Candidate| json!({ "cell": it.cell.index(), "digit": it.digit.get() });
    json!({
        "technique": report.title(),
        "hardness": rank(step) as f64 / Ladder::Human.techniques().count() as f64,
        "where": report.look(),
        "area": indexes(houses.chain(region.cells)),
        "idea": report.idea(),
        "sentences": report.outline().into_iter().map(sentence).collect::<Value>(),
        "notation": report.notation(),
        "placement": step.placement.map(placement),
        "picture": Picture::from(&board).with_step(step).to_json(),
    })
}
