//! Real puzzles, in tables with a column for each notation and one for a solution.

use ninefold::variant::Solution;
use ninefold_formats::variant::parse;

const NOTATIONS: [&str; 3] = ["puzzle", "iss", "line"];

fn check_table(table: &str) -> usize {
    let mut lines = table.lines().filter(|line| !line.starts_with('#'));
    let header: Vec<_> = lines.next().unwrap().split('\t').collect();
    let mut checked = 0;
    for line in lines {
        let field =
            |name| header.iter().zip(line.split('\t')).find(|it| *it.0 == name).map(|it| it.1);
        let digits =
            field("solution").unwrap().chars().map(|it| it.to_digit(36).unwrap_or(0) as u8);
        let solution = Solution::new(digits.collect());
        for text in NOTATIONS.into_iter().filter_map(field).filter(|text| !text.is_empty()) {
            let board = parse(text).unwrap_or_else(|error| panic!("{error}: {text}"));
            assert!(solution.iter().all(|it| board.variant.is_solved_by(it)), "{text}");
            checked += 1;
        }
    }
    checked
}

#[test]
#[ignore = "needs a folder of tables in NINEFOLD_VARIANTS"]
fn every_table_in_a_folder() {
    for entry in std::fs::read_dir(std::env::var("NINEFOLD_VARIANTS").unwrap()).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|it| it == "tsv" || it == "txt") {
            println!("{path:?}: {}", check_table(&std::fs::read_to_string(&path).unwrap()));
        }
    }
}
