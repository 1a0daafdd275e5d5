//! Getting a puzzle, and finding out what kind it is.

use ninefold::{Level, Recipe, Solver, Symmetry};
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
    let made = ninefold::Solver::new()
        .generate(&recipe, 0..1)?
        .next()
        .expect("the range holds one index")?;
    reply(Game::from(Board::from(made.puzzle)))
}

/// The diagnosis of a game's puzzle, with a solution and its level where it has them.
#[wasm_bindgen]
pub fn verdict(game: &str) -> Reply {
    let (solver, game) = (Solver::new(), Game::parse(game)?);
    let report = CheckReport::new(&solver, game.board(), CheckReport::DEFAULT_LIMIT);
    // A board that is still being typed is undecided nearly everywhere, which points to nothing.
    let is_unfinished = report.status() == "multiple"
        && matches!(report.board, Board::Position(position) if position.givens.filled().len() < 17);
    reply(json!({
        "status": if is_unfinished { "unfinished" } else { report.status() },
        "sentences": report.sentences(),
        "faulty": indexes(report.faulty_cells()),
        "doubtful": if is_unfinished { Vec::new() } else { indexes(report.doubtful_cells()) },
        "solution": solver.solve(&game.clues()).solution().map(|grid| grid.to_string()),
        "difficulty": difficulty(&solver, &game),
    }))
}

/// An extreme puzzle gets no rating, which can take many seconds that nobody has asked to spend.
fn difficulty(solver: &Solver, game: &Game) -> Option<Value> {
    let rated = solver.rate_up_to(&game.clues(), *Level::Expert.ratings().end()).ok()?;
    Some(json!({
        "level": rated.map_or(Level::Extreme, |rated| rated.level()).name(),
        "rating": rated.map(|rated| rated.rating.to_string()),
    }))
}

/// The player's wrong entries and pencil marks.
#[wasm_bindgen]
pub fn mistakes(game: &str) -> Reply {
    reply(check_play(&Game::parse(game)?))
}

pub fn check_play(game: &Game) -> Value {
    let mut report =
        CheckReport::new(&Solver::new(), game.position.into(), CheckReport::DEFAULT_LIMIT);
    let (cells, mut sentences) = (report.faulty_cells(), report.sentences());
    // The sentences about the player follow those about the puzzle.
    report.mistakes = None;
    sentences.drain(..report.sentences().len());
    json!({ "cells": indexes(cells), "sentences": sentences })
}
