//! Random puzzles in every form, with titles, ids, solutions and damage, cut into reads anywhere.
//! Each must come back in order or be reported, and none may be invented.

use std::{io, sync::LazyLock};

use ninefold::{Recipe, Solver};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::*;

/// Puzzles with their solutions. They are minimal, so many have an empty row or column.
static POOL: LazyLock<Vec<[String; 2]>> = LazyLock::new(|| {
    let made = Solver::new().generate(&Recipe::new(14), 0..300).unwrap().flatten();
    made.map(|it| [it.puzzle, it.solution].map(|grid| grid.to_string())).collect()
});

#[derive(Clone, Debug)]
struct Item {
    id: usize,
    puzzle: String,
    solution: String,
    /// The row that has lost a cell, or is lost altogether.
    damage: Option<(usize, bool)>,
}

impl Item {
    /// The rows, each with `blank` for its blanks and `between` between its cells.
    fn rows(&self, blank: &str, between: &str) -> Vec<String> {
        let cells: Vec<_> =
            self.puzzle.chars().map(|it| it.to_string().replace('.', blank)).collect();
        let mut rows: Vec<&[String]> = cells.chunks(9).collect();
        match self.damage {
            Some((row, true)) => _ = rows.remove(row),
            Some((row, false)) => rows[row] = &rows[row][1..],
            None => {}
        }
        rows.iter().map(|row| row.join(between)).collect()
    }

    fn line(&self) -> String {
        self.rows(".", "").concat()
    }

    fn block(&self, blank: &str, between: &str) -> String {
        self.rows(blank, between).join("\n")
    }

    fn array(&self, blank: &str, between_rows: &str) -> String {
        format!("[[{}]]", self.rows(blank, ", ").join(&format!("],{between_rows}[")))
    }

    fn object(&self) -> String {
        format!(r#"{{"id": {}, "grid": "{}", "task": "{}"}}"#, self.id, self.solution, self.line())
    }
}

/// What comes before the records, a record, what may come between two, and what comes after them.
type Form = (&'static str, fn(&Item) -> String, &'static [&'static str], &'static str);

const LINES: &[&str] = &["\n", "\r\n", "\n\n", "\n# next\n", "\nPuzzle 2:\n"];
const GRIDS: &[&str] = &["\n\n", "\n\n\n", "\nGrid 02\n", "\n\n# next\n", "\n=========\n"];
const FORMS: [Form; 24] = [
    ("", Item::line, LINES, ""),
    ("", Item::line, &[",", ", ", ";", "\t", " "], ""),
    ("", |it| format!("{} {} {}", it.id, it.line(), it.solution), LINES, ""),
    ("", |it| format!("Puzzle: {}\nSolution: {}", it.line(), it.solution), &["\n", "\n\n"], ""),
    ("", |it| format!("https://example.org/?p={}", it.rows("0", "").concat()), LINES, ""),
    ("", |it| it.rows("0", ",").join(","), &["\n"], ""),
    ("", |it| it.block(".", ""), GRIDS, ""),
    ("", |it| it.block(".", ""), &["\n"], ""),
    ("", |it| it.block("0", " "), GRIDS, ""),
    (
        "",
        |it| {
            format!("Problem:\n{}\nSolution:\n{}", it.block("0", " "), block(&it.solution, "", " "))
        },
        &["", "\n"],
        "",
    ),
    (
        "",
        |it| it.block("", ","),
        &["\n,,,,,,,,\n", "\n,,,,,,,,\n,,,,,,,,\n", "\n\n", "\nNext,,,,,,,,\n"],
        "",
    ),
    ("", |it| it.block("0", ";"), &["\n;;;;;;;;\n", "\n\n"], ""),
    ("", |it| format!("| {} |", it.rows(" ", " | ").join(" |\n| ")), &["\n\n", "\nGrid 02\n"], ""),
    ("", |it| it.array("0", " "), &["\n", "\n\n"], ""),
    ("", |it| format!("board{} = {}", it.id, it.array("-1", "\n  ")), &["\n", "\n\n"], ""),
    ("[\n", |it| it.array("null", "\n"), &[",", ",\n"], "\n]"),
    ("", Item::object, &["\n", "\r\n"], ""),
    ("{\"count\": 1, \"games\": [", Item::object, &[",", ",\n  "], "]}"),
    ("{", |it| format!("\"{}\": \"{}\"", it.id, it.line()), &[",", ",\n  "], "}"),
    (
        "id,puzzle,solution\n",
        |it| format!("{},{},{}", it.id, it.line(), it.solution),
        &["\n", "\r\n"],
        "",
    ),
    ("a;b;c\n", |it| format!("{};\"x;\ny\";{}", it.solution, it.line()), &["\n"], ""),
    ("", |it| format!("{}\t{}\t{}", it.id, it.line(), it.solution), &["\n"], ""),
    (
        "<opensudoku>\n",
        |it| format!("<game data=\"{}\"/>", it.line()),
        &["\n", ""],
        "\n</opensudoku>",
    ),
    (
        "<?xml version=\"1.0\"?><set>",
        |it| format!("<p n=\"{}\"><a>{}</a><b>{}</b></p>", it.id, it.line(), it.solution),
        &["\n"],
        "</set>",
    ),
];

/// A pipe that gives this many bytes at a time, and then starts on the sizes again.
struct Pipe<'a>(&'a [u8], std::iter::Cycle<std::slice::Iter<'a, usize>>);

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(*self.1.next().unwrap());
        self.0.read(&mut buffer[..most])
    }
}

fn items() -> impl Strategy<Value = Vec<Item>> {
    let damage = prop::option::weighted(0.12, (0..9_usize, any::<bool>()));
    (0..288_usize, vec(damage, 1..13)).prop_map(|(first, damages)| {
        let item = |(id, damage): (usize, _)| {
            let [puzzle, solution] = POOL[id].clone();
            Item { id, puzzle, solution, damage }
        };
        (first..).zip(damages).map(item).collect()
    })
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(14), failure_persistence: None, max_shrink_iters: 200, ..Config::default() })]

    #[test]
    fn every_puzzle_comes_back_or_is_reported(
        items in items(),
        (form, separator) in (0..FORMS.len(), 0..60_usize),
        title in prop::sample::select(&["", "My puzzles\n", "Top 10 (2024)\n\n"][..]),
        sizes in vec(prop_oneof![1..12_usize, 1..400_usize, Just(1 << 20)], 1..4),
    ) {
        let (before, record, separators, after) = FORMS[form];
        let separator = separators[separator % separators.len()];
        let records: Vec<String> = items.iter().map(record).collect();
        let text = format!("{title}{before}{}{after}\n", records.join(separator));
        // Rows with nothing between the grids cannot show a lost one until the rest have come.
        let has_lost_row = items.iter().any(|it| matches!(it.damage, Some((_, true))));
        let sizes = if form == 7 && has_lost_row { vec![1 << 20] } else { sizes };
        let found = read_stream(Reader::new(Pipe(text.as_bytes(), sizes.iter().cycle())));

        let (puzzles, messages): (Vec<_>, Vec<_>) = found.iter().partition(|it| it.parse::<Grid>().is_ok());
        let sound: Vec<_> = items.iter().filter(|it| it.damage.is_none()).map(|it| &it.puzzle).collect();
        if sound.len() == items.len() {
            prop_assert_eq!((&puzzles, messages.len()), (&sound, 0), "{:?} in\n{}", messages, text);
        }
        // A lost row of blanks may leave the puzzle as it was.
        let mut written = items.iter().map(|it| &it.puzzle);
        prop_assert!(puzzles.iter().all(|it| written.any(|puzzle| puzzle == *it)), "{found:#?} in\n{text}");
        prop_assert!(puzzles.len() == items.len() || !messages.is_empty(), "{found:#?} in\n{text}");
        // Only blocks that empty rows alone keep apart may go down with a damaged neighbour.
        if !separator.contains(",,,") && form != 7 {
            prop_assert!(found.len() == items.len() && sound.iter().all(|it| puzzles.contains(it)), "{found:#?} in\n{text}");
        }
    }
}
