//! Steps of reasoning: those of a hint, and the whole path.

use ninefold::{Difficulty, Hint, Solver, Step, Steps};
use ninefold_formats::{HintDegree, StepReport};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{
    Reply,
    game::{Game, write_marks},
    indexes,
    picture::{self, area, candidate},
    play::apply,
    puzzle::check_play,
    reply,
};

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
        apply(&mut game, step);
        json!({ "step": describe(step), "after": game })
    };
    reply(json!({ "steps": steps.iter().map(taken).collect::<Value>() }))
}

/// The path from a puzzle's givens to its solution, found a step at a time.
#[wasm_bindgen]
pub struct Path {
    steps: Steps,
    taken: Vec<Step>,
}

#[wasm_bindgen]
impl Path {
    /// The path of a game's puzzle, which must have exactly one solution.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str) -> Result<Self, JsError> {
        let (solver, game) = (Solver::new(), Game::parse(game)?);
        Ok(Self { steps: solver.explain(&game.clues())?, taken: Vec::new() })
    }

    /// The next step or, after the last, the solution and the puzzle's rating.
    pub fn advance(&mut self) -> Reply {
        if let Some(step) = self.steps.next() {
            let described = describe(&step);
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

fn describe(step: &Step) -> Value {
    let report = StepReport::new(step);
    let (region, focus) = (report.focus(HintDegree::Where), report.focus(HintDegree::Step));
    let (title, technique) = (step.technique.title(), report.technique());
    json!({
        "technique": title,
        "rating": step.rating.to_string(),
        "where": report.look(),
        "area": indexes(area(&region) | region.cells),
        "idea": technique.trim_start_matches(title).trim_start_matches(": "),
        "sentences": report.sentences(),
        "grid": step.grid.to_string(),
        "marks": focus.needs_marks.then(|| write_marks(&step.marks)),
        "placement": step.placement.map(candidate),
        "picture": picture::of(step, &focus),
    })
}
