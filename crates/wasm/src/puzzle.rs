//! Getting a puzzle, and finding out what kind it is.

use ninefold::{Diagnosis, Difficulty, Grid, Level, Recipe, Solver, Symmetry};
use ninefold_formats::{Board, CheckReport, ReadError, read_str};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{Reply, game::Game, indexes, reply};

/// The first puzzle of a text in any format and how many records the text has, or what is wrong.
#[wasm_bindgen]
pub fn read(text: &str) -> Reply {
    reply(match first_board(text) {
        Ok((board, count)) => json!({ "game": Game::from(board), "count": count }),
        Err(error) => json!({ "error": error.to_string() }),
    })
}

fn first_board(text: &str) -> Result<(Board, usize), ReadError> {
    let batch = read_str(text)?;
    let first = batch.records().next().ok_or(ReadError::NotOne { found: 0 })?;
    Ok((first.board().map_err(Clone::clone)?, batch.len()))
}

/// A game with a new puzzle of this level, symmetric as a newspaper's is.
#[wasm_bindgen]
pub fn generate(level: &str, seed: u32) -> Reply {
    let recipe =
        Recipe::new(seed.into()).with_level(level.parse()?).with_symmetry(Symmetry::HalfTurn);
    let made = Solver::new().generate(&recipe, 0..1)?.next().expect("the range holds one index")?;
    reply(Game::from(Board::from(made.puzzle)))
}

/// The diagnosis of a game's puzzle, with a solution and its level where it has them.
#[wasm_bindgen]
pub fn verdict(game: &str) -> Reply {
    let (solver, game) = (Solver::new(), Game::parse(game)?);
    let report = CheckReport::new(&solver, game.board(), CheckReport::DEFAULT_LIMIT);
    let grade = |(level, rated): (Level, Option<Difficulty>)| {
        let rating = rated.map(|rated| rated.rating.to_string());
        json!({ "level": level.name(), "rating": rating })
    };
    let mut verdict = json!({
        "status": report.status(),
        "sentences": report.sentences(),
        "faulty": indexes(report.faulty_cells()),
        "doubtful": indexes(report.doubtful_cells()),
        "solution": solver.solve(&game.clues()).solution().map(|grid| grid.to_string()),
        "difficulty": solver.grade(&game.clues()).ok().map(grade),
    });
    // A board that is still being typed is undecided nearly everywhere, which points to nothing.
    if let (Board::Position(position), Diagnosis::Multiple { .. }) =
        (report.board, report.diagnosis)
        && position.givens.filled().len() < Grid::FEWEST_CLUES
    {
        let advice = format!("Keep going: a puzzle has at least {} clues.", Grid::FEWEST_CLUES);
        verdict["status"] = json!("unfinished");
        verdict["sentences"] = json!([advice]);
        verdict["faulty"] = json!([]);
        verdict["doubtful"] = json!([]);
    }
    reply(verdict)
}

/// The player's wrong entries and pencil marks.
#[wasm_bindgen]
pub fn mistakes(game: &str) -> Reply {
    reply(check_play(&Game::parse(game)?))
}

pub fn check_play(game: &Game) -> Value {
    // A slip in the clues is not the player's mistake.
    let (boards, limit) = ([game.position.into()], CheckReport::DEFAULT_LIMIT);
    let report = CheckReport::many_without_slips(&Solver::new(), &boards, limit).remove(0);
    json!({ "cells": indexes(report.faulty_cells()), "sentences": report.mistake_sentences() })
}
