//! What the name of a column, a key, a sheet or a heading says about the grid under it.

use std::collections::HashSet;

use super::CELL_BREAK;

/// The usual names of puzzles, the surest first.
const PUZZLE: [&str; 18] = [
    "puzzle", "quiz", "quizze", "question", "sudoku", "problem", "mission", "task", "unsolved",
    "initial", "given", "original", "start", "board", "grid", "input", "clue", "game",
];
const SOLUTION: [&str; 9] =
    ["solution", "answer", "solved", "output", "target", "expected", "lösung", "soluci", "soluz"];
/// What goes with a puzzle and is never one: a player's work, and our own commands' results.
const COMPANION: [&str; 8] =
    ["mark", "candidate", "step", "trace", "minimal", "shuffled", "shuffledsolution", "canon"];
pub const LEVELS: [&str; 8] =
    ["easy", "medium", "hard", "hardest", "expert", "evil", "extreme", "normal"];

/// The letters of a name in lower case, without a plural's `s`. `Puzzles 2` is `puzzle`.
pub fn stem(name: &str) -> String {
    let mut stem = name.to_lowercase();
    stem.retain(char::is_alphabetic);
    stem.truncate(stem.strip_suffix('s').map_or(stem.len(), str::len));
    stem
}

/// Whether two names are the same but for letter case, spaces and punctuation.
pub fn same(a: &str, b: &str) -> bool {
    let [x, y] = [a, b].map(|it| it.chars().filter(|mark| mark.is_alphanumeric()));
    let [mut x, y] = [x, y].map(|it| it.flat_map(char::to_lowercase).peekable());
    a.trim() == b.trim() || x.peek().is_some() && x.eq(y)
}

/// Where a name is among some. One that is spelled just so comes before one that is the [`same`].
#[inline]
pub fn position<'a>(
    mut names: impl Iterator<Item = &'a [u8]> + Clone,
    wanted: &str,
) -> Option<usize> {
    let exact = names.clone().position(|name| name == wanted.as_bytes());
    exact.or_else(|| names.position(|name| same(&String::from_utf8_lossy(name), wanted)))
}

/// What a name says that its grid is. The likeliest puzzle is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Companion,
    /// The digits that a player has added, as we write them.
    Entries,
    /// `solution` or `answers`, with nothing added.
    Solution,
    /// `solution_count` or `model output`.
    LikeSolution,
    Unknown,
    /// `puzzle_id` or `user grid`.
    LikePuzzle,
    /// With how sure the name is.
    Puzzle(usize),
}

impl Meaning {
    pub fn of(name: &str) -> Self {
        let stem = &*stem(name);
        let holds = |words: &[&str]| words.iter().any(|word| stem.contains(word));
        let is = |known| matches!(stem.strip_prefix(known), Some("" | "string" | "grid" | "board"));
        match PUZZLE.into_iter().position(is) {
            Some(index) => Self::Puzzle(PUZZLE.len() - index),
            None if stem.len() < 3 => Self::Unknown,
            None if SOLUTION[..2].contains(&stem) => Self::Solution,
            None if stem == "entrie" => Self::Entries,
            None if COMPANION.contains(&stem) => Self::Companion,
            None if holds(&["unsolved", "notsolved", "besolved"]) => Self::LikePuzzle,
            None if stem == "sol" || holds(&SOLUTION) => Self::LikeSolution,
            None if holds(&PUZZLE) => Self::LikePuzzle,
            None => Self::Unknown,
        }
    }

    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle(_))
    }

    pub fn is_solution(self) -> bool {
        matches!(self, Self::Solution | Self::LikeSolution)
    }
}

/// Whether a name is a puzzle's even with no grid under it. `start` may be a time, and `clues` a count.
pub fn promises_puzzle(name: &str) -> bool {
    Meaning::of(name).is_puzzle() && !["start", "input", "clue", "game"].contains(&&*stem(name))
}

/// Whether two names are those of members of one series, as `1` and `2` or `easy` and `hard` are.
pub fn are_siblings(a: &str, b: &str) -> bool {
    let (a, b) = (stem(a), stem(b));
    a == b || LEVELS.contains(&&*a) && LEVELS.contains(&&*b)
}

/// Where a header's runs of 81 numbered columns start: `0` to `80`, `cell_1` on, or `r1c1` on.
pub fn cell_columns(header: &[impl AsRef<str>]) -> Vec<usize> {
    let pattern = |name: &str| {
        let is_numbered = name.contains(|mark: char| mark.is_ascii_digit());
        is_numbered.then(|| name.trim().chars().filter(|mark| !mark.is_ascii_digit()).count())
    };
    let (mut starts, mut end) = (Vec::new(), 0);
    for run in header.chunk_by(|a, b| pattern(a.as_ref()) == pattern(b.as_ref())) {
        // Any odd column comes first, as pandas' `Unnamed: 0` does.
        let firsts = (end + run.len() % 81..end + run.len()).step_by(81);
        let distinct =
            |at: usize| HashSet::<&str>::from_iter(header[at..at + 81].iter().map(AsRef::as_ref));
        starts.extend(
            firsts.filter(|&at| pattern(run[0].as_ref()).is_some() && distinct(at).len() == 81),
        );
        end += run.len();
    }
    starts
}

/// Whether a line is the header of a table with a column for each cell.
pub fn is_cell_header(text: &str) -> bool {
    let names = || text.split([',', ';', '\t', CELL_BREAK]).collect::<Vec<_>>();
    text.len() > 200 && !cell_columns(&names()).is_empty()
}
