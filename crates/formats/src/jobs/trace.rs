//! The textbook search, as far as its first solution.

use ninefold::{
    Solver,
    textbook::{Backtracker, Event, Method},
};
use serde_json::{Value, json};

use super::{
    error::Result,
    request::{Request, Series},
};

/// Each call goes forward by at most so many events, and says where the search then stands.
pub fn trace(mut request: Request) -> Result<Series> {
    let method = request.options.take("method", |value| match value.as_str() {
        Some("scan") => Ok(Method::Scan),
        Some("tables") => Ok(Method::Tables),
        Some("fewest") => Ok(Method::Fewest),
        _ => Err("expected scan, tables or fewest".into()),
    })?;
    let clues = request.read()?.only_record()?.board()?.clues();
    let (_, stats) = Solver::new().measure(|solver| solver.solve_any(&clues));
    let mut trace = Backtracker::new(method.unwrap_or(Method::Scan)).trace(&clues);
    let (mut last, mut is_exhausted) = (None, false);
    Ok(Box::new(move |events| {
        for _ in 0..events {
            if is_exhausted || last == Some(Event::Solved) {
                break;
            }
            last = trace.next();
            is_exhausted = last.is_none();
        }
        let mut frame = event(last, is_exhausted);
        frame["grid"] = trace.grid().to_string().into();
        frame["tries"] = trace.work().tries.into();
        frame["undos"] = trace.work().undos.into();
        frame["engine_guesses"] = stats.guesses.into();
        frame.to_string()
    }))
}

fn event(last: Option<Event>, is_exhausted: bool) -> Value {
    let (event, cell, digit, blocker) = match last {
        Some(Event::Try { cell, digit, blocker }) => ("try", cell, digit, blocker),
        Some(Event::Place { cell, digit }) => ("place", cell, digit, None),
        Some(Event::Undo { cell, digit }) => ("undo", cell, digit, None),
        Some(Event::Solved) => return json!({ "event": "solved" }),
        _ => return json!({ "event": if is_exhausted { "unsolvable" } else { "start" } }),
    };
    let (cell, blocker) = (cell.to_string(), blocker.map(|cell| cell.to_string()));
    json!({ "event": event, "cell": cell, "digit": digit.get(), "blocker": blocker })
}
