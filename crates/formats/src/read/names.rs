//! What the name of a column or a key says about its content.

/// The usual names of puzzles, the surest first.
const PUZZLE: [&str; 15] = [
    "puzzle", "quiz", "quizze", "question", "sudoku", "problem", "mission", "unsolved", "board",
    "grid", "input", "initial", "start", "given", "clue",
];
const SOLUTION: [&str; 9] =
    ["solution", "answer", "solved", "output", "target", "expected", "lösung", "soluci", "soluz"];

/// Whether two names are the same but for letter case, spaces and punctuation.
pub(super) fn same(a: &str, b: &str) -> bool {
    a.trim() == b.trim() || !plain(a).is_empty() && plain(a) == plain(b)
}

/// How surely this is the name of a puzzle: 0 for not at all, and 1 for names like `puzzle_id`.
pub(super) fn puzzle_rank(name: &str) -> usize {
    let plain = plain(name);
    let singular = plain.strip_suffix('s').unwrap_or(&plain);
    match PUZZLE.iter().position(|&known| known == singular) {
        Some(index) => PUZZLE.len() + 1 - index,
        None => usize::from(!is_solution(name) && PUZZLE.iter().any(|known| plain.contains(known))),
    }
}

pub(super) fn is_solution(name: &str) -> bool {
    let plain = plain(name).replace("unsolved", "");
    plain == "sol" || SOLUTION.iter().any(|known| plain.contains(known))
}

/// Whether the name is `solution` or the like, with nothing added, as `solution_count` has.
pub(super) fn is_just_solution(name: &str) -> bool {
    let plain = plain(name);
    SOLUTION[..2].contains(&plain.strip_suffix('s').unwrap_or(&plain))
}

fn plain(name: &str) -> String {
    name.chars().filter(|mark| mark.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
