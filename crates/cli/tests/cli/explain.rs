//! `ninefold explain`

use crate::{hint::X_WING, support::*};

#[test]
fn steps_are_drawn_and_told_and_summed_up() {
    let run = run(&["explain", X_WING], "");
    for part in [
        "Steps 1 to 9: Singles (1.5)\n",
        "<9>",
        "\nStep 32: X-Wing (3.2)\n",
        "\n4 │[1]2 ",
        "\nThe 1s of rows 3 and 9 can go only in columns 1 and 7.\n",
        "\nSolved in 55 steps\n",
        "\n  X-Wing                  1     3.2\n",
    ] {
        assert!(run.out.contains(part), "{part}");
    }
    assert!(!run.out.contains('\x1b') && run.lines().iter().all(|line| line.chars().count() < 80));
    assert_eq!(run.status, 0);
}

#[test]
fn brief_and_unfolded() {
    let run = run(&["explain", X_WING, "--brief", "--unfold"], "");
    assert_eq!(run.lines().iter().filter(|line| line.starts_with("Step ")).count(), 55);
    assert!(!run.out.contains('│'));
}

#[test]
fn the_placements_in_json_solve_the_puzzle() {
    let path = &run(&["explain", PUZZLE, "-f", "json"], "").json()[0];
    let mut grid = PUZZLE.as_bytes().to_vec();
    for step in path["steps"].as_array().unwrap() {
        assert_eq!(step["grid"].as_str().unwrap().as_bytes(), grid);
        let placed = &step["placements"][0];
        let cell = placed["cell"].as_str().unwrap().as_bytes();
        grid[usize::from((cell[1] - b'1') * 9 + (cell[3] - b'1'))] =
            placed["digit"].to_string().as_bytes()[0];
    }
    assert_eq!((grid.as_slice(), &path["level"]), (SOLUTION.as_bytes(), &"easy".into()));
}

#[test]
fn a_full_grid_needs_no_explaining() {
    assert_eq!(
        run(&["explain", SOLUTION], "").out,
        "The grid is already full. There is nothing to explain.\n"
    );
}

#[test]
fn a_compact_trace_replays_to_the_solution() {
    let puzzles = lines(&[PUZZLE, X_WING]);
    let solutions = run(&["solve"], &puzzles).out;
    for ladder in ["explainer", "human"] {
        let compact =
            |format| run(&["explain", "--compact", "--techniques", ladder, "-f", format], &puzzles);
        let (traces, objects, table) = (compact("line"), compact("json").json(), compact("csv"));
        assert_eq!(traces.lines().len(), 2);
        for (at, (puzzle, solution)) in puzzles.lines().zip(solutions.lines()).enumerate() {
            let (mut grid, trace) = (puzzle.as_bytes().to_vec(), traces.lines()[at]);
            for step in trace.split("; ") {
                let (technique, moves) = step.split_once(' ').unwrap();
                technique.parse::<ninefold::Technique>().unwrap();
                for [_, row, _, column, sign, digits @ ..] in
                    moves.split(' ').map(|it| <[u8; 6]>::try_from(&it.as_bytes()[..6]).unwrap())
                {
                    let cell = usize::from((row - b'1') * 9 + column - b'1');
                    assert_eq!(grid[cell], b'.', "{step}");
                    match sign {
                        b'=' => grid[cell] = digits[0],
                        _ => assert_ne!(digits[0], solution.as_bytes()[cell], "{step}"),
                    }
                }
            }
            assert_eq!(grid, solution.as_bytes());
            assert_eq!(
                objects[at]["trace"],
                serde_json::json!(trace.split("; ").collect::<Vec<_>>())
            );
            assert!(table.lines()[at + 1].ends_with(&format!(",rated,{trace}")));
            // The moves are those that a player types.
            let moves = trace.split([';', ' ']).filter(|word| word.contains(char::is_numeric));
            let hint = run(&["hint", puzzle].into_iter().chain(moves).collect::<Vec<_>>(), "");
            assert!(hint.out.starts_with("solved"), "{hint:?}");
        }
        assert!(traces.lines()[1].contains("; x-wing r"));
        let again = run(&["solve"], compact("json").out);
        assert_eq!((&again.out, &*again.err), (&solutions, ""));
    }
}
