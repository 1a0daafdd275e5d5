//! The engine as WebAssembly, for the package in `js/` and private to it.
//!
//! Options and results cross as JSON text, and so does an error, which is thrown. Both modules have
//! the same exports, so that one wrapper serves either.

use ninefold::{Grid, Outcome};
use ninefold_formats::jobs::{self, Error, Host, Job, Request};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[cfg(all(target_family = "wasm", not(target_feature = "simd128")))]
compile_error!("the engine needs SIMD for its speed; build it with js/build.sh");

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

const HOST: Host = Host { now: || now() / 1000.0, random: || (random() * 2f64.powi(53)) as u64 };

/// Does the job of this name.
#[wasm_bindgen]
pub fn run(name: &str, text: &str, options: &str) -> Result<String, String> {
    let job: Job = match name {
        "solve" => jobs::solve,
        "solve_many" => jobs::solve_many,
        "count" => jobs::count,
        #[cfg(feature = "variants")]
        "candidates" => jobs::candidates,
        "check" => jobs::check,
        #[cfg(feature = "variants")]
        "verify" => jobs::verify,
        "hint" => jobs::hint,
        "explain" => jobs::explain,
        "rate" => jobs::rate,
        "generate" => jobs::generate,
        "read" => jobs::read,
        #[cfg(feature = "variants")]
        "convert" => jobs::convert,
        "clashes" => jobs::clashes,
        "is_solved" => jobs::is_solved,
        #[cfg(feature = "variants")]
        "mistakes" => jobs::mistakes,
        "peers" => jobs::peers,
        "enter" => jobs::enter,
        "pencil_in" => jobs::pencil_in,
        "picture" => jobs::picture,
        _ => return Err(missing(name)),
    };
    Ok(Request::new(text, options, HOST).and_then(job).map_err(thrown)?.text)
}

/// A job that is done a part at a time.
#[wasm_bindgen]
pub struct Series(jobs::Series);

#[wasm_bindgen]
impl Series {
    /// The series of this name, before its first part.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, text: &str, options: &str) -> Result<Self, String> {
        let start = match name {
            "steps" => jobs::steps,
            "trace" => jobs::trace,
            _ => return Err(missing(name)),
        };
        Request::new(text, options, HOST).and_then(start).map(Self).map_err(thrown)
    }

    /// Goes on by up to this many parts.
    pub fn advance(&mut self, parts: u32) -> String {
        self.0(parts)
    }
}

/// Solves grids of 81 digits and dots that stand end to end. For each it gives the grid with dots for
/// blanks, a solution or else the grid again, and the number of solutions up to 2.
#[wasm_bindgen(js_name = solveLines)]
pub fn solve_lines(lines: &str) -> String {
    let grid = |line| Grid::from_ascii(line).expect("the caller has checked each line");
    let grids: Vec<_> = lines.as_bytes().chunks(81).map(grid).collect();
    let mut out = Vec::with_capacity(2 * lines.len() + grids.len());
    for (grid, outcome) in grids.iter().zip(ninefold::solve_many(&grids)) {
        out.extend_from_slice(&grid.to_ascii());
        out.extend_from_slice(&outcome.solution().unwrap_or(*grid).to_ascii());
        out.push(match outcome {
            Outcome::Unsolvable => b'0',
            Outcome::Unique(_) => b'1',
            Outcome::Multiple(_) => b'2',
        });
    }
    String::from_utf8(out).expect("grids are ASCII")
}

/// Whether a member of a puzzle's object has a name under which a rule could stand.
#[wasm_bindgen(js_name = mayHoldRule)]
pub fn may_hold_rule(name: &str) -> bool {
    jobs::may_hold_rule(name)
}

fn thrown(error: Error) -> String {
    let Error { kind, cause, place } = error;
    let (line, column) = place.unzip();
    json!({ "kind": kind.to_string(), "cause": cause, "line": line, "column": column }).to_string()
}

fn missing(name: &str) -> String {
    json!({ "kind": "module", "cause": format!("{name} needs full.wasm, not classic.wasm") })
        .to_string()
}
