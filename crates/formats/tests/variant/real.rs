//! Real puzzles, in tables with a column for each notation and one for a solution.

use std::collections::HashSet;

use ninefold::Solver;
use ninefold::variant::{Rule, Variant};
use ninefold_formats::variant::{VariantFormat, parse};
use ninefold_formats::{Reader, read_str};

use crate::{puzzle, solution};

/// `line` has the givens alone, so it is not among these.
const NOTATIONS: [&str; 5] = ["puzzle", "link", "tatham_id", "text", "iss"];

/// Two puzzles have the same rules, or else the same verdict and the same unique solution.
fn assert_alike(a: &Variant, b: &Variant, name: &str) {
    let houses = |puzzle: &Variant| HashSet::<Vec<_>>::from_iter(puzzle.shape().houses());
    assert_eq!((houses(a), a.givens()), (houses(b), b.givens()), "{name}");
    let rules = |puzzle: &Variant| HashSet::<Rule>::from_iter(puzzle.rules().iter().cloned());
    if rules(a) != rules(b) || a.limits() != b.limits() {
        let [a, b] = [a, b].map(|puzzle| Solver::new().solve_variant(puzzle));
        assert_eq!(
            (a.solution().is_some(), a.unique()),
            (b.solution().is_some(), b.unique()),
            "{name}"
        );
    }
}

fn check_table(table: &str) -> usize {
    let mut lines = table.lines().filter(|line| !line.starts_with('#'));
    let header: Vec<_> = lines.next().unwrap().split('\t').collect();
    let mut firsts = Vec::new();
    for line in lines {
        let field =
            |name| header.iter().zip(line.split('\t')).find(|it| *it.0 == name).map(|it| it.1);
        let (name, solution) = (field("name").unwrap(), solution(field("solution").unwrap()));
        let texts: Vec<_> = NOTATIONS.into_iter().filter_map(field).collect();
        let board = parse(texts[0]).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(solution.iter().all(|it| board.variant.is_solved_by(it)), "{name}");
        let is_in_prose = field("note").is_some_and(|note| note.contains("prose"));
        assert!(!is_in_prose || !board.warnings.is_empty(), "{name}");
        if !is_in_prose && !board.warnings.is_empty() {
            println!("{name}: {}", board.warnings[0]);
        }
        for text in &texts[1..] {
            assert_alike(&board.variant, &puzzle(text), name);
        }
        for form in [VariantFormat::Line, VariantFormat::Link] {
            match form.write(&board) {
                Ok(text) => assert_alike(&board.variant, &puzzle(&text), name),
                Err(error) if form == VariantFormat::Link && field("link").is_none() => {
                    println!("{name}: {error}")
                }
                Err(error) => panic!("{name}: {error}"),
            }
        }
        firsts.push((texts[0], board.variant));
    }

    // The reader finds the same puzzles in a list of them, and in the table itself.
    let list: String = firsts.iter().map(|(text, _)| format!("{text}\n")).collect();
    let column = NOTATIONS.into_iter().find(|name| header.contains(name)).unwrap();
    let rows = Reader::new(table.as_bytes()).with_column(column).map(Result::unwrap).collect();
    for batches in [vec![read_str(&list).unwrap()], rows] {
        let records: Vec<_> = batches.iter().flat_map(|batch| batch.records()).collect();
        for (record, (text, variant)) in records.iter().zip(&firsts) {
            let read = record.to_variant().unwrap_or_else(|error| panic!("{error}: {text}"));
            assert!(read.variant == *variant, "{text}");
        }
        assert_eq!(records.len(), firsts.len());
    }
    firsts.len()
}

#[test]
fn solo_ids_mean_what_their_iss_text_does() {
    assert_eq!(check_table(include_str!("small-sizes.tsv")), 49);
}

#[test]
#[ignore = "needs a folder of tables in NINEFOLD_VARIANTS"]
fn every_table_in_a_folder() {
    let folder = std::fs::read_dir(std::env::var("NINEFOLD_VARIANTS").unwrap()).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    let tables = paths.filter(|path| path.extension().is_some_and(|it| it == "tsv" || it == "txt"));
    std::thread::scope(|scope| {
        for path in tables {
            let check = move || check_table(&std::fs::read_to_string(&path).unwrap());
            scope.spawn(move || println!("{} puzzles", check()));
        }
    });
}
