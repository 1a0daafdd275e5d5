//! Puzzles of other sizes and with more rules: each notation, and the reader's use of them.

#![cfg(feature = "variants")]

mod losses;
mod notations;
mod random;
mod real;
mod streams;

use ninefold::variant::{Solution, Variant};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// One small puzzle in three notations.
const JSON: &str = r#"{"size":4,"grid":[[{"value":1,"given":true},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"killercage":[{"cells":["R3C1","R4C1"],"value":"5"}],"thermometer":[{"lines":[["R1C2","R1C3","R1C4"]]},{"lines":[["R2C4","R3C4","R3C3"]]}],"difference":[{"cells":["R2C2","R2C3"]},{"cells":["R3C1","R3C2"]}]}"#;
const PACKED: &str = "N4IgzglgXgpiBcAWANCA5gJwgEwQbT1ADcBDAGwFc54BGVNCImAOwQBcMqBfZYHv3lwC6yQv3GCRYwTL5SBC8UJEgA1hDJkYGAMYk01QiB0xNYfCABKAZgDCNEKkuJ7IFaUrUQAVhDDUbAAW2gC2APYhMGza+KBkEMww5vAEVjS2AEyOabbW2ZbpiG5C/CDxicmplhm2RU52dVZ2ecr+INgQAGad2iwmscamZJVWNVlONS2lJmYWNq71mW7CXEA=";
const ISS: &str = ".Shape~4x4.~R1C1_1.Cage~5~R3C1~R4C1.Thermo~R1C2~R1C3~R1C4.Thermo~R2C4~R3C4~R3C3.WhiteDot~R2C2~R2C3.WhiteDot~R3C1~R3C2";

fn puzzle(text: &str) -> Variant {
    ninefold_formats::variant::parse(text).unwrap_or_else(|error| panic!("{error}: {text}")).variant
}

fn solution(text: &str) -> Option<Solution> {
    Solution::new(text.chars().map(|it| it.to_digit(36).unwrap_or(0) as u8).collect())
}

/// A puzzle's first three rows, of a grid of any size, with the rest blank.
fn large(side: usize) -> String {
    let symbol =
        |at: usize| char::from_digit(((at + at / side * 5) % side + 1) as u32, 36).unwrap();
    (0..side * side)
        .map(|at| if at < 3 * side { symbol(at).to_ascii_uppercase() } else { '.' })
        .collect()
}

fn in_rows(line: &str, side: usize) -> String {
    line.as_bytes().chunks(side).map(|row| format!("{}\n", str::from_utf8(row).unwrap())).collect()
}
