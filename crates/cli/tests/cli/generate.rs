use std::fs;

use ninefold::{Grid, Level, Recipe, Solver, Symmetry, Technique};

use crate::support::{Folder, Run, run};

fn run_generate(args: &str) -> Run {
    run(&[vec!["generate"], args.split(' ').collect()].concat(), "")
}

fn from_library(recipe: &Recipe, indexes: std::ops::Range<u64>) -> Vec<String> {
    Solver::new()
        .generate(recipe, indexes)
        .unwrap()
        .map(|made| made.unwrap().puzzle.to_string())
        .collect()
}

#[test]
fn options_give_the_library_s_puzzles_on_any_threads() {
    let ratings = || "4.2".parse().unwrap()..="5.0".parse().unwrap();
    let any = || Recipe::new(7);
    for (args, recipe) in [
        ("--symmetry none", any()),
        ("--difficulty HARD", any().with_level(Level::Hard)),
        ("--rating 4.2..5.0", any().with_ratings(ratings())),
        ("--rating 4.2-5", any().with_ratings(ratings())),
        ("--clues ..23", any().with_clues(0..=23)),
        ("--clues 40..", any().with_clues(40..=81)),
        (
            "--clues 30 --symmetry rotate180",
            any().with_clues(30..=30).with_symmetry(Symmetry::HalfTurn),
        ),
        ("--requires XY-Wing", any().requiring(Technique::XyWing)),
    ] {
        for threads in [1, 3] {
            let run = run_generate(&format!("-n 4 --seed 7 --threads {threads} {args}"));
            assert_eq!(run.lines(), from_library(&recipe, 0..4), "{args}");
            assert_eq!((run.status, run.err.as_str()), (0, ""));
        }
    }
    assert_eq!(run_generate("-n 2 --seed 7 --skip 900").lines(), from_library(&any(), 900..902));
}

#[test]
fn a_seed_that_was_picked_is_shown() {
    let first = run_generate("-n 3");
    let seed = first.err.split(' ').find(|word| word.parse::<u64>().is_ok()).unwrap();
    assert_eq!(run_generate(&format!("-n 3 --seed {seed}")).out, first.out);
    assert_ne!(run_generate("-n 3").out, first.out);
}

#[test]
fn csv_and_json_carry_the_solution_clues_and_rating() {
    let [line, csv, json] =
        ["line", "csv", "json"].map(|it| run_generate(&format!("-n 5 --seed 1 -f {it}")));
    assert_eq!(csv.lines()[0], "puzzle,solution,clues,rating,level");
    for (index, puzzle) in line.lines().into_iter().enumerate() {
        let grid: Grid = puzzle.parse().unwrap();
        let (solution, clues) = (ninefold::solve(&grid).unique().unwrap(), grid.filled().len());
        let rating = ninefold::Solver::new().rate(&grid).unwrap().rating;
        let level = rating.level();
        assert_eq!(csv.lines()[index + 1], format!("{puzzle},{solution},{clues},{rating},{level}"));
        assert_eq!(
            json.lines()[index],
            format!(
                r#"{{"puzzle":"{puzzle}","solution":"{solution}","clues":{clues},"rating":{rating},"level":"{level}"}}"#
            )
        );
    }
}

#[test]
fn impossible_and_malformed_requests_are_refused() {
    for (args, cause) in [
        ("--clues 16", "fewer than 17"),
        ("--clues 28..24", "least value to its greatest"),
        ("--clues 26..27 --symmetry quarter-turn", "multiple of 4"),
        ("--clues many", "LEAST..MOST"),
        ("--clues 24-", "LEAST..MOST"),
        ("--rating 4.1", "no puzzle has such a rating"),
        ("--rating 4.25", "one decimal"),
        ("--rating 3 --difficulty hard", "cannot be used with"),
        ("--difficulty easy --requires x-wing", "x-wing rates at least 3.2"),
        ("--requires luck", "naked-pair"),
        ("--seed=", "a value is required"),
        ("--difficulty easy,,hard", "possible values"),
        ("--size 7", "jigsaw"),
        ("--size 25", "4×4 to 16×16"),
        ("--size 4 --rules anti-king", "no 4×4 grid"),
        ("--rules thermo", "killer, jigsaw"),
        ("--rules killer --format grid", "cannot hold"),
        ("--size 6 --format sdk", "cannot hold"),
        ("--seed 1 --skip 18446744073709551615", "too many"),
    ] {
        let run = run_generate(args);
        assert!(run.err.contains(cause), "{args}: {}", run.err);
        assert_eq!((run.status, run.out.as_str()), (2, ""));
    }
}

#[test]
fn giving_up_keeps_what_was_made_and_spares_an_old_file_if_nothing_was() {
    let folder = Folder::new();
    let file = folder.file("puzzles.txt", "old");
    let run_with = |options: &[&str]| {
        run(&[&["generate", "-n", "200", "--seed", "10", "-o", &file], options].concat(), "")
    };

    let hopeless = run_with(&["--clues", "17", "--effort", "300"]);
    assert!(hopeless.err.contains("still looking") && hopeless.err.contains("made 0 of 200"));
    assert_eq!((hopeless.status, fs::read_to_string(&file).unwrap().as_str()), (1, "old"));

    let stinted = run_with(&["--clues", "22", "--effort", "60"]);
    let kept = fs::read_to_string(&file).unwrap();
    let count = kept.lines().count() as u64;
    assert!(stinted.err.contains(&format!("made {count} of 200")), "{}", stinted.err);
    assert_eq!(
        kept.lines().collect::<Vec<_>>(),
        from_library(&Recipe::new(10).with_clues(22..=22), 0..count)
    );
    assert_eq!(stinted.status, 1);
}

#[test]
fn a_list_of_levels_and_a_text_seed_give_the_library_s_puzzles() {
    let recipe = Recipe::from_text("2026-12-25").with_levels([Level::Easy, Level::Hard]);
    let run = run_generate("-n 3 --skip 2 --seed 2026-12-25 --difficulty easy,hard");
    assert_eq!(run.lines(), from_library(&recipe, 2..5));
    assert_eq!((run.lines().len(), run.status, run.err.as_str()), (6, 0, ""));
}

#[test]
fn other_sizes_and_rules_are_read_back_in_every_form_that_holds_them() {
    for (size, more) in [
        ("4", ""),
        ("16", ""),
        ("6", " --boxes 3x2"),
        ("9", " --rules killer"),
        ("7", " --rules jigsaw"),
        ("6", " --boxes 3x2 --rules windoku,killer"),
        ("8", " --rules non-consecutive,diagonal"),
    ] {
        let make = |format| {
            run_generate(&format!("-n 2 --seed 1 -d easy,medium --size {size}{more} -f {format}"))
        };
        let (json, csv, line) = (make("json").json(), make("csv"), make("line"));
        assert_eq!(csv.lines()[0], "puzzle,solution,clues,rating,level");
        for (index, level) in ["easy", "easy", "medium", "medium"].into_iter().enumerate() {
            let (made, puzzle) = (&json[index], line.lines()[index]);
            let (solution, clues) = (made["solution"].as_str().unwrap(), &made["clues"]);
            assert!(made["puzzle"] == puzzle && made["level"] == level && made["rating"].is_null());
            assert_eq!(csv.lines()[index + 1], format!("{puzzle},{solution},{clues},,{level}"));
        }
        for format in ["line", "json", "csv", "fpuzzles", "link"] {
            let solved = run(&["solve", "--size", size], &make(format).out);
            let expected = json.iter().map(|it| it["solution"].as_str().unwrap());
            assert_eq!(solved.lines(), Vec::from_iter(expected), "{size}{more} as {format}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_a_drawing_and_the_level() {
    let (status, shown) = crate::support::on_terminal(&["generate", "-d", "easy"], |_| ());
    assert!(shown.contains('│') && shown.contains("easy, rated 1.2, 36 clues"), "{shown}");
    assert_eq!(status, 0);
}

#[test]
fn a_repeated_solution_is_told_with_its_cure() {
    let told =
        |n, levels| run(&["generate", "--size=4", "--seed=1", "-n", n, "-d", levels], "").err;
    assert_eq!(told("60", "easy").matches("--difficulty easy,easy").count(), 1);
    assert_eq!(told("30", "easy,easy"), "");
}
