//! The textbook search, as far as its first solution.

use ninefold::{
    Solver,
    textbook::{Backtracker, Event, Method, Trace},
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{Reply, game::Game, reply};

/// A search that goes forward when it is told to.
#[wasm_bindgen]
pub struct Backtracking {
    trace: Trace,
    last: Option<Event>,
    is_exhausted: bool,
    engine_guesses: u64,
}

#[wasm_bindgen]
impl Backtracking {
    /// The search of a game's puzzle, before its first event.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str) -> Result<Self, JsError> {
        let clues = Game::parse(game)?.clues();
        let (_, stats) = Solver::new().measure(|solver| solver.solve_any(&clues));
        let trace = Backtracker::new(Method::Scan).trace(&clues);
        Ok(Self { trace, last: None, is_exhausted: false, engine_guesses: stats.guesses })
    }

    /// Goes forward by at most this many events, and says where the search then stands.
    pub fn advance(&mut self, events: u32) -> Reply {
        for _ in 0..events {
            if self.is_exhausted || self.last == Some(Event::Solved) {
                break;
            }
            self.last = self.trace.next();
            self.is_exhausted = self.last.is_none();
        }
        let work = self.trace.work();
        reply(json!({
            "grid": self.trace.grid().to_string(),
            "event": self.event(),
            "tries": work.tries,
            "undos": work.undos,
            "guesses": self.engine_guesses,
        }))
    }

    fn event(&self) -> Value {
        let (kind, cell, digit, blocker) = match self.last {
            Some(Event::Try { cell, digit, blocker }) => ("try", cell, digit, blocker),
            Some(Event::Place { cell, digit }) => ("place", cell, digit, None),
            Some(Event::Undo { cell, digit }) => ("undo", cell, digit, None),
            Some(Event::Solved) => return json!({ "kind": "solved" }),
            _ => return json!({ "kind": if self.is_exhausted { "unsolvable" } else { "start" } }),
        };
        let blocker = blocker.map(|cell| cell.index());
        json!({ "kind": kind, "cell": cell.index(), "digit": digit.get(), "blocker": blocker })
    }
}
