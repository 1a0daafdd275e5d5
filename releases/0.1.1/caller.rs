// Written by write_rust_caller.py. A line that does not compile is a broken promise.

// ninefold::Answer
const _: () = { fn f<G>(x: ninefold::Answer<G>) -> G { match x { ninefold::Answer::Grid { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f<G>(a0: G) -> ninefold::Answer<G> { ninefold::Answer::Grid(a0) } };
const _: () = { fn f<G>() -> ninefold::Answer<G> { ninefold::Answer::Unsolvable } };
const _: () = { fn f<G>() -> ninefold::Answer<G> { ninefold::Answer::Missing } };
const _: () = { fn f<G>() -> ninefold::Answer<G> { ninefold::Answer::Unreadable } };
const _: () = { fn f<G>(x: ninefold::Answer<G>) { match x { ninefold::Answer::Grid { .. } | ninefold::Answer::Unsolvable { .. } | ninefold::Answer::Missing { .. } | ninefold::Answer::Unreadable { .. } | _ => {} } } };
const _: () = { fn f<G>(x: ninefold::Answer<G>) -> impl Send where G: Send { x } };
const _: () = { fn f<G>(x: ninefold::Answer<G>) -> impl Sync where G: Sync { x } };
const _: () = { fn f<G>(x: ninefold::Answer<G>) -> impl Unpin where G: Unpin { x } };
const _: () = { fn f<G>(x: ninefold::Answer<G>) -> impl std::panic::UnwindSafe where G: std::panic::UnwindSafe { x } };
const _: () = { fn f<G>(x: ninefold::Answer<G>) -> impl std::panic::RefUnwindSafe where G: std::panic::RefUnwindSafe { x } };
const _: () = { fn f<G>(x: ninefold::Answer<G>) -> impl Clone where G: Clone { x } };
const _: () = { fn f<G>(x: ninefold::Answer<G>) -> impl Copy where G: Copy { x } };
const _: () = { fn f<G>(x: ninefold::Answer<G>) -> impl std::fmt::Debug where G: std::fmt::Debug { x } };
const _: () = { fn f<G>(x: ninefold::Answer<G>) -> impl PartialEq where G: PartialEq { x } };
const _: () = { fn f<G>(x: ninefold::Answer<G>) -> impl Eq where G: Eq { x } };
const _: () = { fn f<G>(x: ninefold::Answer<G>) -> impl std::hash::Hash where G: std::hash::Hash { x } };
const _: () = { fn f<G>(x: ninefold::Answer<G>) -> impl From<G> { x } };

// ninefold::Candidate
const _: () = { fn f(x: ninefold::Candidate) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Debug + std::fmt::Display { x } };

// ninefold::Candidates
const _: () = { fn f(x: ninefold::Candidates) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + ninefold::Puzzle + Clone + Copy + PartialEq + Eq + std::hash::Hash + std::ops::Index<ninefold::Cell, Output = ninefold::DigitSet> + std::ops::IndexMut<ninefold::Cell> + std::fmt::Debug { x } };
const _: () = { fn f<'any>(x: ninefold::variant::Variant) -> impl From<&'any ninefold::Candidates> { x } };

// ninefold::Cell
const _: () = { fn f(x: ninefold::Cell) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Debug + std::fmt::Display { x } };
const _: () = { fn f(x: ninefold::variant::Coord) -> impl From<ninefold::Cell> { x } };

// ninefold::CellSet
const _: () = { fn f(x: ninefold::CellSet) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::ops::BitAnd<Output = ninefold::CellSet> + std::ops::BitAndAssign + std::ops::BitOr<Output = ninefold::CellSet> + std::ops::BitOrAssign + Clone + Copy + Default + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::ops::Sub<Output = ninefold::CellSet> + std::ops::SubAssign + std::ops::Not<Output = ninefold::CellSet> + From<ninefold::Cell> + FromIterator<ninefold::Cell> + IntoIterator<Item = ninefold::Cell, IntoIter = ninefold::Cells> + std::fmt::Debug { x } };

// ninefold::ChainNode
const _: () = { fn f(x: ninefold::ChainNode) -> ninefold::Digit { match x { ninefold::ChainNode { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::ChainNode) -> ninefold::CellSet { match x { ninefold::ChainNode { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::ChainNode) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash { x } };

// ninefold::Digit
const _: () = { fn f(x: ninefold::Digit) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Debug + std::fmt::Display { x } };

// ninefold::DigitSet
const _: () = { fn f(x: ninefold::DigitSet) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::ops::BitAnd<Output = ninefold::DigitSet> + std::ops::BitAndAssign + std::ops::BitOr<Output = ninefold::DigitSet> + std::ops::BitOrAssign + Clone + Copy + Default + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::ops::Sub<Output = ninefold::DigitSet> + std::ops::SubAssign + std::ops::Not<Output = ninefold::DigitSet> + From<ninefold::Digit> + FromIterator<ninefold::Digit> + IntoIterator<Item = ninefold::Digit, IntoIter = ninefold::Digits> + std::fmt::Debug { x } };
const _: () = { fn f(x: ninefold::variant::DigitSet) -> impl From<ninefold::DigitSet> { x } };

// ninefold::Escape
const _: () = { fn f(x: ninefold::Escape) -> [ninefold::House; 2] { match x { ninefold::Escape::Diagonal { lines: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Escape) -> ninefold::Digit { match x { ninefold::Escape::Diagonal { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Escape) -> ninefold::Cell { match x { ninefold::Escape::Hidden { corner: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Escape) -> ninefold::Digit { match x { ninefold::Escape::Hidden { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Escape) { match x { ninefold::Escape::OneCell { .. } | ninefold::Escape::OneDigit { .. } | ninefold::Escape::NakedSet { .. } | ninefold::Escape::HiddenSet { .. } | ninefold::Escape::LockedDigit { .. } | ninefold::Escape::Diagonal { .. } | ninefold::Escape::Hidden { .. } | _ => {} } } };

// ninefold::GivenError
const _: () = { fn f(x: ninefold::GivenError) -> ninefold::Cell { match x { ninefold::GivenError { cell: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::GivenError) -> ninefold::Digit { match x { ninefold::GivenError { given: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::GivenError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::Grid
const _: () = { let _: usize = <ninefold::Grid>::FEWEST_CLUES; };
const _: () = { assert!(<ninefold::Grid>::FEWEST_CLUES == 17); };
const _: () = { fn f(x: ninefold::Grid) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + ninefold::Puzzle + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Debug + std::fmt::Display + Default + std::str::FromStr<Err = ninefold::ParseGridError> { x } };
const _: () = { fn f<'any>(x: ninefold::variant::Variant) -> impl From<&'any ninefold::Grid> { x } };

// ninefold::Hint
const _: () = { fn f(x: ninefold::Hint) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + From<Vec<ninefold::Step>> { x } };

// ninefold::House
const _: () = { fn f(x: ninefold::House) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Debug + std::fmt::Display { x } };

// ninefold::Impossible
const _: () = { fn f(x: ninefold::Impossible) -> ninefold::Technique { match x { ninefold::Impossible::NotOnHumanLadder { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Technique) -> ninefold::Impossible { ninefold::Impossible::NotOnHumanLadder(a0) } };
const _: () = { fn f(x: ninefold::Impossible) -> usize { match x { ninefold::Impossible::NoBoxes { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::Impossible { ninefold::Impossible::NoBoxes(a0) } };
const _: () = { fn f(x: ninefold::Impossible) -> usize { match x { ninefold::Impossible::NoGrid { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::Impossible { ninefold::Impossible::NoGrid(a0) } };
const _: () = { fn f(x: ninefold::Impossible) -> u64 { match x { ninefold::Impossible::TooFewSolutions { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: u64) -> ninefold::Impossible { ninefold::Impossible::TooFewSolutions(a0) } };
const _: () = { fn f(x: ninefold::Impossible) -> usize { match x { ninefold::Impossible::CluesOutside { least: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Impossible) -> usize { match x { ninefold::Impossible::CluesOutside { most: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Impossible) -> &'static str { match x { ninefold::Impossible::Unsupported { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: &'static str) -> ninefold::Impossible { ninefold::Impossible::Unsupported(a0) } };
const _: () = { fn f(x: ninefold::Impossible) { match x { ninefold::Impossible::BackwardRange { .. } | ninefold::Impossible::TooFewClues { .. } | ninefold::Impossible::TooManyClues { .. } | ninefold::Impossible::CluesBreakSymmetry { .. } | ninefold::Impossible::NoSuchRating { .. } | ninefold::Impossible::TooFewCluesForRating { .. } | ninefold::Impossible::TechniqueTooHard { .. } | ninefold::Impossible::NotOnHumanLadder { .. } | ninefold::Impossible::NoBoxes { .. } | ninefold::Impossible::NoGrid { .. } | ninefold::Impossible::TooFewSolutions { .. } | ninefold::Impossible::CluesOutside { .. } | ninefold::Impossible::Unsupported { .. } | _ => {} } } };

// ninefold::Ladder
const _: () = { assert!(ninefold::Ladder::Explainer as usize == 0); };
const _: () = { assert!(ninefold::Ladder::Human as usize == 1); };
const _: () = { fn f(x: ninefold::Ladder) { match x { ninefold::Ladder::Explainer { .. } | ninefold::Ladder::Human { .. } | _ => {} } } };
const _: () = { fn f(a0: ninefold::Ladder) -> impl Send + Sync + DoubleEndedIterator<Item = ninefold::Technique> + Clone { <ninefold::Ladder>::techniques(a0) } };
const _: () = { fn f() -> impl Send + Sync + DoubleEndedIterator<Item = ninefold::Ladder> + ExactSizeIterator + Clone { <ninefold::Ladder>::all() } };
const _: () = { const fn f(a0: ninefold::Ladder) -> &'static str { <ninefold::Ladder>::name(a0) } };
const _: () = { fn f(x: ninefold::Ladder) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = ninefold::ParseLadderError> { x } };

// ninefold::Level
const _: () = { fn f(x: ninefold::Level) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = ninefold::ParseLevelError> { x } };

// ninefold::Marking
const _: () = { assert!(ninefold::Marking::Auto as usize == 0); };
const _: () = { assert!(ninefold::Marking::Full as usize == 1); };
const _: () = { assert!(ninefold::Marking::Partial as usize == 2); };
const _: () = { fn f(x: ninefold::Marking) { match x { ninefold::Marking::Auto { .. } | ninefold::Marking::Full { .. } | ninefold::Marking::Partial { .. } | _ => {} } } };
const _: () = { fn f() -> impl Send + Sync + DoubleEndedIterator<Item = ninefold::Marking> + ExactSizeIterator + Clone { <ninefold::Marking>::all() } };
const _: () = { const fn f(a0: ninefold::Marking) -> &'static str { <ninefold::Marking>::name(a0) } };
const _: () = { fn f(x: ninefold::Marking) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = ninefold::ParseMarkingError> { x } };

// ninefold::Mistakes
const _: () = { fn f(x: ninefold::Mistakes) -> bool { match x { ninefold::Mistakes { partial_marks: y, .. } => y, _ => panic!() } } };

// ninefold::NotUnique
const _: () = { fn f(x: ninefold::Obstacle) -> impl From<ninefold::NotUnique> { x } };

// ninefold::Obstacle
const _: () = { fn f(x: ninefold::Obstacle) -> ninefold::NotUnique { match x { ninefold::Obstacle::NotUnique { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::NotUnique) -> ninefold::Obstacle { ninefold::Obstacle::NotUnique(a0) } };
const _: () = { fn f(x: ninefold::Obstacle) -> ninefold::Mistakes { match x { ninefold::Obstacle::Mistakes { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Mistakes) -> ninefold::Obstacle { ninefold::Obstacle::Mistakes(a0) } };
const _: () = { fn f(x: ninefold::Obstacle) { match x { ninefold::Obstacle::NotUnique { .. } | ninefold::Obstacle::Mistakes { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold::Obstacle) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + From<ninefold::NotUnique> { x } };

// ninefold::OutOfEffort
const _: () = { fn f(x: ninefold::OutOfEffort) -> bool { match x { ninefold::OutOfEffort { found_grid: y, .. } => y, _ => panic!() } } };

// ninefold::ParseLadderError
const _: () = { fn f(x: ninefold::ParseLadderError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::ParseMarkingError
const _: () = { fn f(x: ninefold::ParseMarkingError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::Position
const _: () = { fn f(x: ninefold::Position) -> ninefold::Marking { match x { ninefold::Position { marking: y, .. } => y, _ => panic!() } } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::Position, a1: &ninefold::Step) { <ninefold::Position>::apply(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::Position, a1: ninefold::Cell, a2: ninefold::DigitSet) -> Result<(), ninefold::GivenError> { <ninefold::Position>::write(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::Position, a1: ninefold::Cell, a2: ninefold::DigitSet) -> Result<(), ninefold::GivenError> { <ninefold::Position>::rule_out(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::Position, a1: ninefold::Cell, a2: ninefold::Digit) { <ninefold::Position>::place(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::Position, a1: ninefold::Cell, a2: ninefold::Digit) { <ninefold::Position>::enter(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::Position) { <ninefold::Position>::pencil_in(a0) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::Position, a1: ninefold::Cell, a2: ninefold::Digit) { <ninefold::Position>::strike(a0, a1, a2) } };
const _: () = { fn f(a0: ninefold::Position) -> ninefold::Position { <ninefold::Position>::tidied(a0) } };

// ninefold::Puzzles
const _: () = { fn f<'this>(a0: &'this ninefold::Puzzles) -> u64 { <ninefold::Puzzles>::effort(a0) } };

// ninefold::Rating
const _: () = { fn f(x: ninefold::Rating) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + Default + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Debug + std::str::FromStr<Err = ninefold::ParseRatingError> + std::fmt::Display { x } };

// ninefold::Reason
const _: () = { fn f(x: ninefold::Reason) -> ninefold::Digit { match x { ninefold::Reason::FinnedFish { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> Vec<ninefold::House> { match x { ninefold::Reason::FinnedFish { bases: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> Vec<ninefold::House> { match x { ninefold::Reason::FinnedFish { covers: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::CellSet { match x { ninefold::Reason::FinnedFish { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::CellSet { match x { ninefold::Reason::FinnedFish { fins: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::Digit { match x { ninefold::Reason::Colouring { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> [ninefold::CellSet; 2] { match x { ninefold::Reason::Colouring { colours: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> Vec<ninefold::House> { match x { ninefold::Reason::Colouring { houses: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> Vec<ninefold::Cell> { match x { ninefold::Reason::RemotePair { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::DigitSet { match x { ninefold::Reason::RemotePair { digits: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::CellSet { match x { ninefold::Reason::SueDeCoq { crossing: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> [ninefold::House; 2] { match x { ninefold::Reason::SueDeCoq { houses: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> [ninefold::CellSet; 2] { match x { ninefold::Reason::SueDeCoq { wings: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> [ninefold::DigitSet; 2] { match x { ninefold::Reason::SueDeCoq { digits: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> Vec<ninefold::StrongLink> { match x { ninefold::Reason::Alternating { links: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> bool { match x { ninefold::Reason::Alternating { is_ring: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) { match x { ninefold::Reason::FullHouse { .. } | ninefold::Reason::HiddenSingle { .. } | ninefold::Reason::NakedSingle { .. } | ninefold::Reason::Locked { .. } | ninefold::Reason::NakedSet { .. } | ninefold::Reason::HiddenSet { .. } | ninefold::Reason::Fish { .. } | ninefold::Reason::Wing { .. } | ninefold::Reason::UniqueLoop { .. } | ninefold::Reason::Bug { .. } | ninefold::Reason::AlignedExclusion { .. } | ninefold::Reason::Chain { .. } | ninefold::Reason::BruteForce { .. } | ninefold::Reason::FinnedFish { .. } | ninefold::Reason::Colouring { .. } | ninefold::Reason::RemotePair { .. } | ninefold::Reason::SueDeCoq { .. } | ninefold::Reason::Alternating { .. } | _ => {} } } };

// ninefold::Recipe
const _: () = { fn f(a0: &str) -> ninefold::Recipe { <ninefold::Recipe>::from_text(a0) } };
const _: () = { fn f(a0: ninefold::Recipe, a1: impl IntoIterator<Item = ninefold::Level>) -> ninefold::Recipe { <ninefold::Recipe>::with_levels(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Recipe, a1: &ninefold::Grid) -> Option<ninefold::Position> { <ninefold::Recipe>::position(a0, a1) } };

// ninefold::Slip
const _: () = { fn f(x: ninefold::Slip) -> ninefold::SlipKind { match x { ninefold::Slip { kind: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Slip) -> ninefold::CellSet { match x { ninefold::Slip { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Slip) -> Vec<ninefold::Grid> { match x { ninefold::Slip { originals: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Slip) -> Option<ninefold::Symmetry> { match x { ninefold::Slip { restores: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Slip) -> bool { match x { ninefold::Slip { is_likely: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Slip) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::SlipKind
const _: () = { assert!(ninefold::SlipKind::Changed as usize == 0); };
const _: () = { assert!(ninefold::SlipKind::Dropped as usize == 1); };
const _: () = { assert!(ninefold::SlipKind::Added as usize == 2); };
const _: () = { assert!(ninefold::SlipKind::Moved as usize == 3); };
const _: () = { assert!(ninefold::SlipKind::Swapped as usize == 4); };
const _: () = { assert!(ninefold::SlipKind::Shifted as usize == 5); };
const _: () = { fn f(x: ninefold::SlipKind) { match x { ninefold::SlipKind::Changed { .. } | ninefold::SlipKind::Dropped { .. } | ninefold::SlipKind::Added { .. } | ninefold::SlipKind::Moved { .. } | ninefold::SlipKind::Swapped { .. } | ninefold::SlipKind::Shifted { .. } | _ => {} } } };
const _: () = { const fn f(a0: ninefold::SlipKind) -> &'static str { <ninefold::SlipKind>::name(a0) } };
const _: () = { fn f(x: ninefold::SlipKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display { x } };

// ninefold::Solver
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::Grid) -> Vec<ninefold::Slip> { <ninefold::Solver>::slips(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &impl ninefold::Puzzle) -> Result<(ninefold::Level, Option<ninefold::Difficulty>), ninefold::NotUnique> { <ninefold::Solver>::grade(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::Position) -> Result<ninefold::Tutor, ninefold::Obstacle> { <ninefold::Solver>::tutor(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::Candidates, a2: &ninefold::Position) -> Result<ninefold::Tutor, ninefold::Obstacle> { <ninefold::Solver>::tutor_sukaku(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant) -> Option<Vec<ninefold::variant::DigitSet>> { <ninefold::Solver>::candidates(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant, a2: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<Option<Vec<ninefold::variant::DigitSet>>, ninefold::Cancelled> { <ninefold::Solver>::candidates_with(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant, a2: u64) -> ninefold::variant::Diagnosis { <ninefold::Solver>::diagnose_variant(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant, a2: u64, a3: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<ninefold::variant::Diagnosis, ninefold::Cancelled> { <ninefold::Solver>::diagnose_variant_with(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant) -> Vec<ninefold::variant::Clue> { <ninefold::Solver>::unneeded_clues(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant, a2: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<Vec<ninefold::variant::Clue>, ninefold::Cancelled> { <ninefold::Solver>::unneeded_clues_with(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::Recipe, a2: &ninefold::variant::Kind, a3: std::ops::Range<u64>) -> Result<ninefold::variant::Puzzles, ninefold::Impossible> { <ninefold::Solver>::generate_variant(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant, a2: ninefold::Symmetry, a3: u64) -> Result<ninefold::variant::Variant, ninefold::NotUnique> { <ninefold::Solver>::minimize_variant(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant, a2: ninefold::Symmetry, a3: u64, a4: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<Result<ninefold::variant::Variant, ninefold::NotUnique>, ninefold::Cancelled> { <ninefold::Solver>::minimize_variant_with(a0, a1, a2, a3, a4) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant) -> ninefold::variant::Outcome { <ninefold::Solver>::solve_variant(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant, a2: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<ninefold::variant::Outcome, ninefold::Cancelled> { <ninefold::Solver>::solve_variant_with(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &[ninefold::variant::Variant]) -> Vec<ninefold::variant::Outcome> { <ninefold::Solver>::solve_variants(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &[ninefold::variant::Variant], a2: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<Vec<ninefold::variant::Outcome>, ninefold::Cancelled> { <ninefold::Solver>::solve_variants_with(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant) -> Option<ninefold::variant::Solution> { <ninefold::Solver>::solve_any_variant(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant, a2: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<Option<ninefold::variant::Solution>, ninefold::Cancelled> { <ninefold::Solver>::solve_any_variant_with(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant, a2: u64) -> u64 { <ninefold::Solver>::count_variant(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant, a2: u64, a3: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<u64, ninefold::Cancelled> { <ninefold::Solver>::count_variant_with(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant) -> ninefold::variant::Solutions { <ninefold::Solver>::variant_solutions(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant, a2: &ninefold::Answer<Vec<u8>>) -> ninefold::Verdict<Vec<ninefold::variant::Coord>> { <ninefold::Solver>::verify_variant(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::variant::Variant, a2: &ninefold::Answer<Vec<u8>>, a3: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<ninefold::Verdict<Vec<ninefold::variant::Coord>>, ninefold::Cancelled> { <ninefold::Solver>::verify_variant_with(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &impl ninefold::Puzzle, a2: impl Into<ninefold::Answer>) -> ninefold::Verdict { <ninefold::Solver>::verify(a0, a1, a2) } };
const _: () = { fn f<'this, P, A>(a0: &'this ninefold::Solver, a1: &[P], a2: &[A]) -> Vec<ninefold::Verdict> where P: ninefold::Puzzle, A: Into<ninefold::Answer> + Copy { <ninefold::Solver>::verify_many::<P, A>(a0, a1, a2) } };

// ninefold::Step
const _: () = { fn f(x: ninefold::Step) -> ninefold::Ladder { match x { ninefold::Step { ladder: y, .. } => y, _ => panic!() } } };

// ninefold::Steps
const _: () = { fn f(x: ninefold::Steps) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Iterator<Item = ninefold::Step> + std::iter::FusedIterator { x } };

// ninefold::StrongLink
const _: () = { fn f(x: ninefold::StrongLink) -> ninefold::ChainNode { match x { ninefold::StrongLink { from: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::StrongLink) -> ninefold::ChainNode { match x { ninefold::StrongLink { to: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::StrongLink) -> ninefold::Within { match x { ninefold::StrongLink { within: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::StrongLink) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::Technique
const _: () = { assert!(ninefold::Technique::Skyscraper as usize == 36); };
const _: () = { assert!(ninefold::Technique::TwoStringKite as usize == 37); };
const _: () = { assert!(ninefold::Technique::TurbotFish as usize == 38); };
const _: () = { assert!(ninefold::Technique::EmptyRectangle as usize == 39); };
const _: () = { assert!(ninefold::Technique::FinnedXWing as usize == 40); };
const _: () = { assert!(ninefold::Technique::FinnedSwordfish as usize == 41); };
const _: () = { assert!(ninefold::Technique::FinnedJellyfish as usize == 42); };
const _: () = { assert!(ninefold::Technique::SimpleColouring as usize == 43); };
const _: () = { assert!(ninefold::Technique::RemotePair as usize == 44); };
const _: () = { assert!(ninefold::Technique::WWing as usize == 45); };
const _: () = { assert!(ninefold::Technique::XyChain as usize == 46); };
const _: () = { assert!(ninefold::Technique::HiddenRectangle as usize == 47); };
const _: () = { assert!(ninefold::Technique::AvoidableRectangle as usize == 48); };
const _: () = { assert!(ninefold::Technique::SueDeCoq as usize == 49); };
const _: () = { assert!(ninefold::Technique::AlsXz as usize == 50); };
const _: () = { assert!(ninefold::Technique::AlsXyWing as usize == 51); };
const _: () = { assert!(ninefold::Technique::Aic as usize == 52); };
const _: () = { fn f(x: ninefold::Technique) { match x { ninefold::Technique::FullHouse { .. } | ninefold::Technique::HiddenSingle { .. } | ninefold::Technique::DirectPointing { .. } | ninefold::Technique::DirectHiddenPair { .. } | ninefold::Technique::NakedSingle { .. } | ninefold::Technique::DirectHiddenTriple { .. } | ninefold::Technique::Pointing { .. } | ninefold::Technique::Claiming { .. } | ninefold::Technique::NakedPair { .. } | ninefold::Technique::XWing { .. } | ninefold::Technique::HiddenPair { .. } | ninefold::Technique::NakedTriple { .. } | ninefold::Technique::Swordfish { .. } | ninefold::Technique::HiddenTriple { .. } | ninefold::Technique::XyWing { .. } | ninefold::Technique::XyzWing { .. } | ninefold::Technique::UniqueRectangle { .. } | ninefold::Technique::UniqueLoop { .. } | ninefold::Technique::NakedQuad { .. } | ninefold::Technique::Jellyfish { .. } | ninefold::Technique::HiddenQuad { .. } | ninefold::Technique::Bug { .. } | ninefold::Technique::AlignedPairExclusion { .. } | ninefold::Technique::XCycle { .. } | ninefold::Technique::YCycle { .. } | ninefold::Technique::XChain { .. } | ninefold::Technique::Cycle { .. } | ninefold::Technique::ForcingChain { .. } | ninefold::Technique::AlignedTripleExclusion { .. } | ninefold::Technique::Nishio { .. } | ninefold::Technique::CellForcingChains { .. } | ninefold::Technique::HouseForcingChains { .. } | ninefold::Technique::DynamicChains { .. } | ninefold::Technique::DynamicChainsPlus { .. } | ninefold::Technique::NestedChains { .. } | ninefold::Technique::BruteForce { .. } | ninefold::Technique::Skyscraper { .. } | ninefold::Technique::TwoStringKite { .. } | ninefold::Technique::TurbotFish { .. } | ninefold::Technique::EmptyRectangle { .. } | ninefold::Technique::FinnedXWing { .. } | ninefold::Technique::FinnedSwordfish { .. } | ninefold::Technique::FinnedJellyfish { .. } | ninefold::Technique::SimpleColouring { .. } | ninefold::Technique::RemotePair { .. } | ninefold::Technique::WWing { .. } | ninefold::Technique::XyChain { .. } | ninefold::Technique::HiddenRectangle { .. } | ninefold::Technique::AvoidableRectangle { .. } | ninefold::Technique::SueDeCoq { .. } | ninefold::Technique::AlsXz { .. } | ninefold::Technique::AlsXyWing { .. } | ninefold::Technique::Aic { .. } | _ => {} } } };
const _: () = { fn f(a0: ninefold::Technique) -> bool { <ninefold::Technique>::is_on_scale(a0) } };
const _: () = { fn f(x: ninefold::Technique) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = ninefold::ParseTechniqueError> { x } };

// ninefold::TechniqueSet
const _: () = { let _: ninefold::TechniqueSet = <ninefold::TechniqueSet>::ALL; };

// ninefold::Transformation
const _: () = { fn f(a0: &ninefold::Grid, a1: u64) -> impl Send + Sync + Iterator<Item = ninefold::Transformation> + use<> { <ninefold::Transformation>::series(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Transformation) -> ninefold::Transformation { <ninefold::Transformation>::inverse(a0) } };

// ninefold::Tutor
const _: () = { fn f<'this>(a0: &'this ninefold::Tutor) -> bool { <ninefold::Tutor>::is_solved(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Tutor, a1: ninefold::Ladder) -> ninefold::Steps { <ninefold::Tutor>::path(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Tutor, a1: ninefold::Ladder) -> Vec<ninefold::Step> { <ninefold::Tutor>::hint(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Tutor, a1: ninefold::Ladder, a2: impl FnMut(ninefold::PathProgress) -> std::ops::ControlFlow<()>) -> Result<Vec<ninefold::Step>, ninefold::Cancelled> { <ninefold::Tutor>::hint_with(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Tutor, a1: ninefold::TechniqueSet) -> Vec<ninefold::Step> { <ninefold::Tutor>::open_steps(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Tutor, a1: ninefold::TechniqueSet, a2: impl FnMut(ninefold::PathProgress) -> std::ops::ControlFlow<()>) -> Result<Vec<ninefold::Step>, ninefold::Cancelled> { <ninefold::Tutor>::open_steps_with(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Tutor) -> Result<ninefold::Difficulty, ninefold::Rating> { <ninefold::Tutor>::rate(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Tutor, a1: impl FnMut(ninefold::PathProgress) -> std::ops::ControlFlow<()>) -> Result<Result<ninefold::Difficulty, ninefold::Rating>, ninefold::Cancelled> { <ninefold::Tutor>::rate_with(a0, a1) } };
const _: () = { fn f(x: ninefold::Tutor) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { x } };

// ninefold::Verdict
const _: () = { fn f<Cells>() -> ninefold::Verdict<Cells> { ninefold::Verdict::Right } };
const _: () = { fn f<Cells>(x: ninefold::Verdict<Cells>) -> Cells { match x { ninefold::Verdict::Wrong { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f<Cells>(a0: Cells) -> ninefold::Verdict<Cells> { ninefold::Verdict::Wrong(a0) } };
const _: () = { fn f<Cells>() -> ninefold::Verdict<Cells> { ninefold::Verdict::Missing } };
const _: () = { fn f<Cells>() -> ninefold::Verdict<Cells> { ninefold::Verdict::Unreadable } };
const _: () = { fn f<Cells>(x: ninefold::Verdict<Cells>) { match x { ninefold::Verdict::Right { .. } | ninefold::Verdict::Wrong { .. } | ninefold::Verdict::Missing { .. } | ninefold::Verdict::Unreadable { .. } | _ => {} } } };
const _: () = { const fn f<'this, Cells>(a0: &'this ninefold::Verdict<Cells>) -> &'static str { <ninefold::Verdict<Cells>>::name(a0) } };
const _: () = { fn f<Cells>(x: ninefold::Verdict<Cells>) -> impl Send where Cells: Send { x } };
const _: () = { fn f<Cells>(x: ninefold::Verdict<Cells>) -> impl Sync where Cells: Sync { x } };
const _: () = { fn f<Cells>(x: ninefold::Verdict<Cells>) -> impl Unpin where Cells: Unpin { x } };
const _: () = { fn f<Cells>(x: ninefold::Verdict<Cells>) -> impl std::panic::UnwindSafe where Cells: std::panic::UnwindSafe { x } };
const _: () = { fn f<Cells>(x: ninefold::Verdict<Cells>) -> impl std::panic::RefUnwindSafe where Cells: std::panic::RefUnwindSafe { x } };
const _: () = { fn f<Cells>(x: ninefold::Verdict<Cells>) -> impl Clone where Cells: Clone { x } };
const _: () = { fn f<Cells>(x: ninefold::Verdict<Cells>) -> impl Copy where Cells: Copy { x } };
const _: () = { fn f<Cells>(x: ninefold::Verdict<Cells>) -> impl std::fmt::Debug where Cells: std::fmt::Debug { x } };
const _: () = { fn f<Cells>(x: ninefold::Verdict<Cells>) -> impl PartialEq where Cells: PartialEq { x } };
const _: () = { fn f<Cells>(x: ninefold::Verdict<Cells>) -> impl Eq where Cells: Eq { x } };
const _: () = { fn f<Cells>(x: ninefold::Verdict<Cells>) -> impl std::hash::Hash where Cells: std::hash::Hash { x } };

// ninefold::Within
const _: () = { fn f(x: ninefold::Within) -> ninefold::House { match x { ninefold::Within::House { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::House) -> ninefold::Within { ninefold::Within::House(a0) } };
const _: () = { fn f(x: ninefold::Within) -> ninefold::CellSet { match x { ninefold::Within::Cells { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::CellSet) -> ninefold::Within { ninefold::Within::Cells(a0) } };
const _: () = { fn f(x: ninefold::Within) { match x { ninefold::Within::House { .. } | ninefold::Within::Cells { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold::Within) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::textbook::Backtracker
const _: () = { fn f<'this>(a0: &'this ninefold::textbook::Backtracker) -> u64 { <ninefold::textbook::Backtracker>::later_guesses(a0) } };

// ninefold::textbook::Method
const _: () = { assert!(ninefold::textbook::Method::Fewest as usize == 2); };
const _: () = { fn f(x: ninefold::textbook::Method) { match x { ninefold::textbook::Method::Scan { .. } | ninefold::textbook::Method::Tables { .. } | ninefold::textbook::Method::Fewest { .. } | _ => {} } } };

// ninefold::textbook::Work
const _: () = { fn f(x: ninefold::textbook::Work) -> u64 { match x { ninefold::textbook::Work { guesses: y, .. } => y, _ => panic!() } } };

// ninefold::textbook::guesses
const _: () = { fn f(a0: &impl ninefold::Puzzle, a1: u64) -> u64 { ninefold::textbook::guesses(a0, a1) } };

// ninefold::textbook::guesses_with
const _: () = { fn f(a0: &impl ninefold::Puzzle, a1: u64, a2: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<u64, ninefold::Cancelled> { ninefold::textbook::guesses_with(a0, a1, a2) } };

// ninefold::variant::Clash
const _: () = { fn f(x: ninefold::variant::Clash) -> ninefold::variant::Within { match x { ninefold::variant::Clash { within: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Clash) -> u8 { match x { ninefold::variant::Clash { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Clash) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::Clash { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Clash) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::variant::Clue
const _: () = { fn f(x: ninefold::variant::Clue) -> ninefold::variant::Coord { match x { ninefold::variant::Clue::Cell { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::Coord) -> ninefold::variant::Clue { ninefold::variant::Clue::Cell(a0) } };
const _: () = { fn f(x: ninefold::variant::Clue) -> usize { match x { ninefold::variant::Clue::Rule { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::variant::Clue { ninefold::variant::Clue::Rule(a0) } };
const _: () = { fn f(x: ninefold::variant::Clue) { match x { ninefold::variant::Clue::Cell { .. } | ninefold::variant::Clue::Rule { .. } => {} } } };
const _: () = { fn f(x: ninefold::variant::Clue) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash { x } };

// ninefold::variant::Coord
const _: () = { fn f(x: ninefold::variant::Coord) -> usize { match x { ninefold::variant::Coord { row: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Coord) -> usize { match x { ninefold::variant::Coord { column: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize, a1: usize) -> ninefold::variant::Coord { ninefold::variant::Coord { row: a0, column: a1 } } };
const _: () = { const fn f(a0: usize, a1: usize) -> ninefold::variant::Coord { <ninefold::variant::Coord>::new(a0, a1) } };
const _: () = { fn f(x: ninefold::variant::Coord) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Debug + std::fmt::Display + From<ninefold::Cell> { x } };
const _: () = { fn f(x: ninefold::variant::Solution) -> impl std::ops::Index<ninefold::variant::Coord, Output = u8> { x } };

// ninefold::variant::Diagnosis
const _: () = { fn f(x: ninefold::variant::Diagnosis) -> usize { match x { ninefold::variant::Diagnosis::Unique { givens: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Diagnosis) -> Option<ninefold::variant::Coord> { match x { ninefold::variant::Diagnosis::Unique { redundant: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Diagnosis) -> u64 { match x { ninefold::variant::Diagnosis::Multiple { solutions: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Diagnosis) -> bool { match x { ninefold::variant::Diagnosis::Multiple { limit_reached: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Diagnosis) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::Diagnosis::Multiple { undecided: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Diagnosis) -> Vec<ninefold::variant::Fix> { match x { ninefold::variant::Diagnosis::Multiple { fixes: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Diagnosis) -> Vec<ninefold::variant::Clue> { match x { ninefold::variant::Diagnosis::Unsolvable { suspects: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Diagnosis) -> Vec<ninefold::variant::Fix> { match x { ninefold::variant::Diagnosis::Unsolvable { fixes: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Diagnosis) -> Vec<ninefold::variant::Clue> { match x { ninefold::variant::Diagnosis::Unsolvable { incompatible: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Diagnosis) -> Vec<ninefold::variant::Clash> { match x { ninefold::variant::Diagnosis::Conflict { clashes: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Diagnosis) -> Vec<ninefold::variant::Clue> { match x { ninefold::variant::Diagnosis::Conflict { suspects: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Diagnosis) -> Vec<ninefold::variant::Fix> { match x { ninefold::variant::Diagnosis::Conflict { fixes: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Diagnosis) { match x { ninefold::variant::Diagnosis::Unique { .. } | ninefold::variant::Diagnosis::Multiple { .. } | ninefold::variant::Diagnosis::Unsolvable { .. } | ninefold::variant::Diagnosis::Conflict { .. } => {} } } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Diagnosis) -> &'this [ninefold::variant::Fix] { <ninefold::variant::Diagnosis>::fixes(a0) } };
const _: () = { fn f(x: ninefold::variant::Diagnosis) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::variant::DigitSet
const _: () = { let _: ninefold::variant::DigitSet = <ninefold::variant::DigitSet>::EMPTY; };
const _: () = { const fn f(a0: usize) -> ninefold::variant::DigitSet { <ninefold::variant::DigitSet>::up_to(a0) } };
const _: () = { const fn f(a0: u8) -> ninefold::variant::DigitSet { <ninefold::variant::DigitSet>::only(a0) } };
const _: () = { const fn f(a0: ninefold::variant::DigitSet, a1: u8) -> bool { <ninefold::variant::DigitSet>::contains(a0, a1) } };
const _: () = { const fn f(a0: ninefold::variant::DigitSet) -> usize { <ninefold::variant::DigitSet>::len(a0) } };
const _: () = { const fn f(a0: ninefold::variant::DigitSet) -> bool { <ninefold::variant::DigitSet>::is_empty(a0) } };
const _: () = { fn f(a0: ninefold::variant::DigitSet) -> Option<u8> { <ninefold::variant::DigitSet>::single(a0) } };
const _: () = { fn f(a0: ninefold::variant::DigitSet) -> impl Send + Sync + Iterator<Item = u8> + Clone { <ninefold::variant::DigitSet>::iter(a0) } };
const _: () = { fn f(x: ninefold::variant::DigitSet) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + Default + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::ops::BitAnd<Output = ninefold::variant::DigitSet> + std::ops::BitAndAssign + std::ops::BitOr<Output = ninefold::variant::DigitSet> + std::ops::BitOrAssign + FromIterator<u8> + From<ninefold::DigitSet> + std::ops::Sub<Output = ninefold::variant::DigitSet> + std::fmt::Debug { x } };

// ninefold::variant::Edge
const _: () = { fn f(x: ninefold::variant::Edge) -> usize { match x { ninefold::variant::Edge::Left { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::variant::Edge { ninefold::variant::Edge::Left(a0) } };
const _: () = { fn f(x: ninefold::variant::Edge) -> usize { match x { ninefold::variant::Edge::Right { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::variant::Edge { ninefold::variant::Edge::Right(a0) } };
const _: () = { fn f(x: ninefold::variant::Edge) -> usize { match x { ninefold::variant::Edge::Top { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::variant::Edge { ninefold::variant::Edge::Top(a0) } };
const _: () = { fn f(x: ninefold::variant::Edge) -> usize { match x { ninefold::variant::Edge::Bottom { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::variant::Edge { ninefold::variant::Edge::Bottom(a0) } };
const _: () = { fn f(x: ninefold::variant::Edge) { match x { ninefold::variant::Edge::Left { .. } | ninefold::variant::Edge::Right { .. } | ninefold::variant::Edge::Top { .. } | ninefold::variant::Edge::Bottom { .. } => {} } } };
const _: () = { fn f(a0: ninefold::variant::Edge, a1: usize) -> Vec<ninefold::variant::Coord> { <ninefold::variant::Edge>::line(a0, a1) } };
const _: () = { fn f(x: ninefold::variant::Edge) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::variant::Fix
const _: () = { fn f(x: ninefold::variant::Fix) -> ninefold::variant::Clue { match x { ninefold::variant::Fix { clue: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Fix) -> Option<i32> { match x { ninefold::variant::Fix { value: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Fix) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash { x } };

// ninefold::variant::Generated
const _: () = { fn f(x: ninefold::variant::Generated) -> ninefold::variant::Variant { match x { ninefold::variant::Generated { puzzle: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Generated) -> ninefold::variant::Solution { match x { ninefold::variant::Generated { solution: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Generated) -> ninefold::Level { match x { ninefold::variant::Generated { level: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Generated) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::variant::GlobalRule
const _: () = { assert!(ninefold::variant::GlobalRule::Diagonal as usize == 0); };
const _: () = { assert!(ninefold::variant::GlobalRule::Windoku as usize == 1); };
const _: () = { assert!(ninefold::variant::GlobalRule::AntiKnight as usize == 2); };
const _: () = { assert!(ninefold::variant::GlobalRule::AntiKing as usize == 3); };
const _: () = { assert!(ninefold::variant::GlobalRule::NonConsecutive as usize == 4); };
const _: () = { assert!(ninefold::variant::GlobalRule::Disjoint as usize == 5); };
const _: () = { fn f(x: ninefold::variant::GlobalRule) { match x { ninefold::variant::GlobalRule::Diagonal { .. } | ninefold::variant::GlobalRule::Windoku { .. } | ninefold::variant::GlobalRule::AntiKnight { .. } | ninefold::variant::GlobalRule::AntiKing { .. } | ninefold::variant::GlobalRule::NonConsecutive { .. } | ninefold::variant::GlobalRule::Disjoint { .. } | _ => {} } } };
const _: () = { fn f() -> impl Send + Sync + DoubleEndedIterator<Item = ninefold::variant::GlobalRule> + ExactSizeIterator + Clone { <ninefold::variant::GlobalRule>::all() } };
const _: () = { const fn f(a0: ninefold::variant::GlobalRule) -> &'static str { <ninefold::variant::GlobalRule>::name(a0) } };
const _: () = { fn f(a0: ninefold::variant::GlobalRule, a1: &mut ninefold::variant::Variant) -> Result<(), ninefold::variant::Malformed> { <ninefold::variant::GlobalRule>::add_to(a0, a1) } };
const _: () = { fn f(a0: ninefold::variant::GlobalRule) -> Vec<ninefold::variant::rules::Rule> { <ninefold::variant::GlobalRule>::rules(a0) } };
const _: () = { fn f(x: ninefold::variant::GlobalRule) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = ninefold::variant::ParseGlobalRuleError> { x } };
const _: () = { fn f(x: ninefold::variant::RuleName) -> impl From<ninefold::variant::GlobalRule> { x } };

// ninefold::variant::Kind
const _: () = { fn f(a0: ninefold::variant::Kind, a1: usize) -> ninefold::variant::Kind { <ninefold::variant::Kind>::with_size(a0, a1) } };
const _: () = { fn f(a0: ninefold::variant::Kind, a1: usize, a2: usize) -> ninefold::variant::Kind { <ninefold::variant::Kind>::with_boxes(a0, a1, a2) } };
const _: () = { fn f(a0: ninefold::variant::Kind, a1: impl Into<ninefold::variant::RuleName>) -> ninefold::variant::Kind { <ninefold::variant::Kind>::with_rule(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Kind) -> bool { <ninefold::variant::Kind>::is_classic(a0) } };
const _: () = { fn f(x: ninefold::variant::Kind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::variant::Malformed
const _: () = { fn f(x: ninefold::variant::Malformed) -> usize { match x { ninefold::variant::Malformed::Side { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::variant::Malformed { ninefold::variant::Malformed::Side(a0) } };
const _: () = { fn f(x: ninefold::variant::Malformed) -> usize { match x { ninefold::variant::Malformed::NotSquare { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::variant::Malformed { ninefold::variant::Malformed::NotSquare(a0) } };
const _: () = { fn f(x: ninefold::variant::Malformed) -> ninefold::variant::Coord { match x { ninefold::variant::Malformed::Region { first: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Malformed) -> usize { match x { ninefold::variant::Malformed::Region { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Malformed) -> usize { match x { ninefold::variant::Malformed::Region { side: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Malformed) -> &'static str { match x { ninefold::variant::Malformed::OffGrid { what: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Malformed) -> ninefold::variant::Coord { match x { ninefold::variant::Malformed::OffGrid { cell: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Malformed) -> usize { match x { ninefold::variant::Malformed::OffGrid { side: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Malformed) -> &'static str { match x { ninefold::variant::Malformed::Rule { what: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Malformed) -> Option<ninefold::variant::Coord> { match x { ninefold::variant::Malformed::Rule { at: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Malformed) -> &'static str { match x { ninefold::variant::Malformed::Rule { fault: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::Malformed) -> usize { match x { ninefold::variant::Malformed::TooManyRules { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::variant::Malformed { ninefold::variant::Malformed::TooManyRules(a0) } };
const _: () = { fn f(x: ninefold::variant::Malformed) { match x { ninefold::variant::Malformed::Side { .. } | ninefold::variant::Malformed::NotSquare { .. } | ninefold::variant::Malformed::Region { .. } | ninefold::variant::Malformed::OffGrid { .. } | ninefold::variant::Malformed::Rule { .. } | ninefold::variant::Malformed::TooManyRules { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold::variant::Malformed) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::variant::Outcome
const _: () = { fn f() -> ninefold::variant::Outcome { ninefold::variant::Outcome::Unsolvable } };
const _: () = { fn f(x: ninefold::variant::Outcome) -> ninefold::variant::Solution { match x { ninefold::variant::Outcome::Unique { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::Solution) -> ninefold::variant::Outcome { ninefold::variant::Outcome::Unique(a0) } };
const _: () = { fn f(x: ninefold::variant::Outcome) -> ninefold::variant::Solution { match x { ninefold::variant::Outcome::Multiple { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::Solution) -> ninefold::variant::Outcome { ninefold::variant::Outcome::Multiple(a0) } };
const _: () = { fn f(x: ninefold::variant::Outcome) { match x { ninefold::variant::Outcome::Unsolvable { .. } | ninefold::variant::Outcome::Unique { .. } | ninefold::variant::Outcome::Multiple { .. } => {} } } };
const _: () = { const fn f<'this>(a0: &'this ninefold::variant::Outcome) -> Option<&'this ninefold::variant::Solution> { <ninefold::variant::Outcome>::solution(a0) } };
const _: () = { const fn f<'this>(a0: &'this ninefold::variant::Outcome) -> Option<&'this ninefold::variant::Solution> { <ninefold::variant::Outcome>::unique(a0) } };
const _: () = { fn f(x: ninefold::variant::Outcome) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::variant::ParseGlobalRuleError
const _: () = { fn f(x: ninefold::variant::ParseGlobalRuleError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::variant::ParseRuleNameError
const _: () = { fn f(x: ninefold::variant::ParseRuleNameError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::variant::Puzzles
const _: () = { fn f<'this>(a0: &'this mut ninefold::variant::Puzzles, a1: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<Option<Result<ninefold::variant::Generated, ninefold::OutOfEffort>>, ninefold::Cancelled> { <ninefold::variant::Puzzles>::next_with(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Puzzles) -> u64 { <ninefold::variant::Puzzles>::effort(a0) } };
const _: () = { fn f(x: ninefold::variant::Puzzles) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Iterator<Item = Result<ninefold::variant::Generated, ninefold::OutOfEffort>> + std::iter::FusedIterator + std::fmt::Debug { x } };

// ninefold::variant::Rule
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::AntiKing { match x { ninefold::variant::Rule::AntiKing { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::AntiKing) -> ninefold::variant::Rule { ninefold::variant::Rule::AntiKing(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::AntiKnight { match x { ninefold::variant::Rule::AntiKnight { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::AntiKnight) -> ninefold::variant::Rule { ninefold::variant::Rule::AntiKnight(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Arrow { match x { ninefold::variant::Rule::Arrow { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Arrow) -> ninefold::variant::Rule { ninefold::variant::Rule::Arrow(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Between { match x { ninefold::variant::Rule::Between { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Between) -> ninefold::variant::Rule { ninefold::variant::Rule::Between(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Cage { match x { ninefold::variant::Rule::Cage { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Cage) -> ninefold::variant::Rule { ninefold::variant::Rule::Cage(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Clones { match x { ninefold::variant::Rule::Clones { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Clones) -> ninefold::variant::Rule { ninefold::variant::Rule::Clones(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Diagonal { match x { ninefold::variant::Rule::Diagonal { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Diagonal) -> ninefold::variant::Rule { ninefold::variant::Rule::Diagonal(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Disjoint { match x { ninefold::variant::Rule::Disjoint { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Disjoint) -> ninefold::variant::Rule { ninefold::variant::Rule::Disjoint(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Dot { match x { ninefold::variant::Rule::Dot { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Dot) -> ninefold::variant::Rule { ninefold::variant::Rule::Dot(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::DoubleArrow { match x { ninefold::variant::Rule::DoubleArrow { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::DoubleArrow) -> ninefold::variant::Rule { ninefold::variant::Rule::DoubleArrow(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Entropic { match x { ninefold::variant::Rule::Entropic { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Entropic) -> ninefold::variant::Rule { ninefold::variant::Rule::Entropic(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Fortress { match x { ninefold::variant::Rule::Fortress { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Fortress) -> ninefold::variant::Rule { ninefold::variant::Rule::Fortress(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Group { match x { ninefold::variant::Rule::Group { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Group) -> ninefold::variant::Rule { ninefold::variant::Rule::Group(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Indexer { match x { ninefold::variant::Rule::Indexer { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Indexer) -> ninefold::variant::Rule { ninefold::variant::Rule::Indexer(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::LittleKiller { match x { ninefold::variant::Rule::LittleKiller { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::LittleKiller) -> ninefold::variant::Rule { ninefold::variant::Rule::LittleKiller(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Lockout { match x { ninefold::variant::Rule::Lockout { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Lockout) -> ninefold::variant::Rule { ninefold::variant::Rule::Lockout(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Modular { match x { ninefold::variant::Rule::Modular { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Modular) -> ninefold::variant::Rule { ninefold::variant::Rule::Modular(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Nabner { match x { ninefold::variant::Rule::Nabner { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Nabner) -> ninefold::variant::Rule { ninefold::variant::Rule::Nabner(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Negative { match x { ninefold::variant::Rule::Negative { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Negative) -> ninefold::variant::Rule { ninefold::variant::Rule::Negative(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Palindrome { match x { ninefold::variant::Rule::Palindrome { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Palindrome) -> ninefold::variant::Rule { ninefold::variant::Rule::Palindrome(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Quadruple { match x { ninefold::variant::Rule::Quadruple { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Quadruple) -> ninefold::variant::Rule { ninefold::variant::Rule::Quadruple(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::RegionSum { match x { ninefold::variant::Rule::RegionSum { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::RegionSum) -> ninefold::variant::Rule { ninefold::variant::Rule::RegionSum(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Renban { match x { ninefold::variant::Rule::Renban { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Renban) -> ninefold::variant::Rule { ninefold::variant::Rule::Renban(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::SameDigits { match x { ninefold::variant::Rule::SameDigits { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::SameDigits) -> ninefold::variant::Rule { ninefold::variant::Rule::SameDigits(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Sandwich { match x { ninefold::variant::Rule::Sandwich { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Sandwich) -> ninefold::variant::Rule { ninefold::variant::Rule::Sandwich(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Skyscraper { match x { ninefold::variant::Rule::Skyscraper { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Skyscraper) -> ninefold::variant::Rule { ninefold::variant::Rule::Skyscraper(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Sum { match x { ninefold::variant::Rule::Sum { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Sum) -> ninefold::variant::Rule { ninefold::variant::Rule::Sum(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Table { match x { ninefold::variant::Rule::Table { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Table) -> ninefold::variant::Rule { ninefold::variant::Rule::Table(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Thermo { match x { ninefold::variant::Rule::Thermo { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Thermo) -> ninefold::variant::Rule { ninefold::variant::Rule::Thermo(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Whisper { match x { ninefold::variant::Rule::Whisper { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Whisper) -> ninefold::variant::Rule { ninefold::variant::Rule::Whisper(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Windoku { match x { ninefold::variant::Rule::Windoku { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Windoku) -> ninefold::variant::Rule { ninefold::variant::Rule::Windoku(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::XSum { match x { ninefold::variant::Rule::XSum { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::XSum) -> ninefold::variant::Rule { ninefold::variant::Rule::XSum(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) -> ninefold::variant::rules::Zipper { match x { ninefold::variant::Rule::Zipper { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Zipper) -> ninefold::variant::Rule { ninefold::variant::Rule::Zipper(a0) } };
const _: () = { fn f(x: ninefold::variant::Rule) { match x { ninefold::variant::Rule::AntiKing { .. } | ninefold::variant::Rule::AntiKnight { .. } | ninefold::variant::Rule::Arrow { .. } | ninefold::variant::Rule::Between { .. } | ninefold::variant::Rule::Cage { .. } | ninefold::variant::Rule::Clones { .. } | ninefold::variant::Rule::Diagonal { .. } | ninefold::variant::Rule::Disjoint { .. } | ninefold::variant::Rule::Dot { .. } | ninefold::variant::Rule::DoubleArrow { .. } | ninefold::variant::Rule::Entropic { .. } | ninefold::variant::Rule::Fortress { .. } | ninefold::variant::Rule::Group { .. } | ninefold::variant::Rule::Indexer { .. } | ninefold::variant::Rule::LittleKiller { .. } | ninefold::variant::Rule::Lockout { .. } | ninefold::variant::Rule::Modular { .. } | ninefold::variant::Rule::Nabner { .. } | ninefold::variant::Rule::Negative { .. } | ninefold::variant::Rule::Palindrome { .. } | ninefold::variant::Rule::Quadruple { .. } | ninefold::variant::Rule::RegionSum { .. } | ninefold::variant::Rule::Renban { .. } | ninefold::variant::Rule::SameDigits { .. } | ninefold::variant::Rule::Sandwich { .. } | ninefold::variant::Rule::Skyscraper { .. } | ninefold::variant::Rule::Sum { .. } | ninefold::variant::Rule::Table { .. } | ninefold::variant::Rule::Thermo { .. } | ninefold::variant::Rule::Whisper { .. } | ninefold::variant::Rule::Windoku { .. } | ninefold::variant::Rule::XSum { .. } | ninefold::variant::Rule::Zipper { .. } | _ => {} } } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::rules::Rule) -> Option<i32> { <ninefold::variant::rules::Rule>::number(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::rules::Rule) -> &'static str { <ninefold::variant::rules::Rule>::name(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::rules::Rule) -> bool { <ninefold::variant::rules::Rule>::is_global(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::rules::Rule, a1: &ninefold::variant::Shape) -> Vec<ninefold::variant::Coord> { <ninefold::variant::rules::Rule>::cells(a0, a1) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + From<ninefold::variant::rules::AntiKing> + From<ninefold::variant::rules::AntiKnight> + From<ninefold::variant::rules::Arrow> + From<ninefold::variant::rules::Between> + From<ninefold::variant::rules::Cage> + From<ninefold::variant::rules::Clones> + From<ninefold::variant::rules::Diagonal> + From<ninefold::variant::rules::Disjoint> + From<ninefold::variant::rules::Dot> + From<ninefold::variant::rules::DoubleArrow> + From<ninefold::variant::rules::Entropic> + From<ninefold::variant::rules::Fortress> + From<ninefold::variant::rules::Group> + From<ninefold::variant::rules::Indexer> + From<ninefold::variant::rules::LittleKiller> + From<ninefold::variant::rules::Lockout> + From<ninefold::variant::rules::Modular> + From<ninefold::variant::rules::Nabner> + From<ninefold::variant::rules::Negative> + From<ninefold::variant::rules::Palindrome> + From<ninefold::variant::rules::Quadruple> + From<ninefold::variant::rules::RegionSum> + From<ninefold::variant::rules::Renban> + From<ninefold::variant::rules::SameDigits> + From<ninefold::variant::rules::Sandwich> + From<ninefold::variant::rules::Skyscraper> + From<ninefold::variant::rules::Sum> + From<ninefold::variant::rules::Table> + From<ninefold::variant::rules::Thermo> + From<ninefold::variant::rules::Whisper> + From<ninefold::variant::rules::Windoku> + From<ninefold::variant::rules::XSum> + From<ninefold::variant::rules::Zipper> { x } };

// ninefold::variant::RuleName
const _: () = { fn f() -> ninefold::variant::RuleName { ninefold::variant::RuleName::Killer } };
const _: () = { fn f() -> ninefold::variant::RuleName { ninefold::variant::RuleName::Jigsaw } };
const _: () = { fn f(x: ninefold::variant::RuleName) -> ninefold::variant::GlobalRule { match x { ninefold::variant::RuleName::Global { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::GlobalRule) -> ninefold::variant::RuleName { ninefold::variant::RuleName::Global(a0) } };
const _: () = { fn f(x: ninefold::variant::RuleName) { match x { ninefold::variant::RuleName::Killer { .. } | ninefold::variant::RuleName::Jigsaw { .. } | ninefold::variant::RuleName::Global { .. } | _ => {} } } };
const _: () = { fn f() -> impl Send + Sync + Iterator<Item = ninefold::variant::RuleName> + Clone { <ninefold::variant::RuleName>::all() } };
const _: () = { const fn f(a0: ninefold::variant::RuleName) -> &'static str { <ninefold::variant::RuleName>::name(a0) } };
const _: () = { fn f(x: ninefold::variant::RuleName) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display + From<ninefold::variant::GlobalRule> + std::str::FromStr<Err = ninefold::variant::ParseRuleNameError> { x } };

// ninefold::variant::Shape
const _: () = { let _: std::ops::RangeInclusive<usize> = <ninefold::variant::Shape>::SIDES; };
const _: () = { fn f(a0: usize) -> Result<ninefold::variant::Shape, ninefold::variant::Malformed> { <ninefold::variant::Shape>::new(a0) } };
const _: () = { fn f(a0: usize, a1: usize) -> Result<ninefold::variant::Shape, ninefold::variant::Malformed> { <ninefold::variant::Shape>::with_boxes(a0, a1) } };
const _: () = { fn f<L>(a0: &[Option<L>]) -> Result<ninefold::variant::Shape, ninefold::variant::Malformed> where L: PartialEq { <ninefold::variant::Shape>::jigsaw::<L>(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Shape) -> usize { <ninefold::variant::Shape>::side(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Shape) -> Option<(usize, usize)> { <ninefold::variant::Shape>::boxes(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Shape, a1: ninefold::variant::Coord) -> bool { <ninefold::variant::Shape>::contains(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Shape) -> impl Send + Sync + ExactSizeIterator<Item = ninefold::variant::Coord> + Clone { <ninefold::variant::Shape>::cells(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Shape, a1: ninefold::variant::Coord) -> usize { <ninefold::variant::Shape>::index(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Shape, a1: ninefold::variant::Coord, a2: (isize, isize)) -> Option<ninefold::variant::Coord> { <ninefold::variant::Shape>::step(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Shape) -> impl Send + Sync + Iterator<Item = [ninefold::variant::Coord; 2]> { <ninefold::variant::Shape>::neighbours(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Shape, a1: ninefold::variant::Coord) -> Option<usize> { <ninefold::variant::Shape>::region_of(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Shape) -> Vec<Vec<ninefold::variant::Coord>> { <ninefold::variant::Shape>::regions(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Shape) -> Vec<Vec<ninefold::variant::Coord>> { <ninefold::variant::Shape>::houses(a0) } };
const _: () = { fn f(x: ninefold::variant::Shape) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::variant::Solution
const _: () = { fn f(a0: Vec<u8>) -> Option<ninefold::variant::Solution> { <ninefold::variant::Solution>::new(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Solution) -> usize { <ninefold::variant::Solution>::side(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Solution) -> &'this [u8] { <ninefold::variant::Solution>::digits(a0) } };
const _: () = { fn f(x: ninefold::variant::Solution) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Debug + std::ops::Index<ninefold::variant::Coord, Output = u8> + std::fmt::Display { x } };

// ninefold::variant::Solutions
const _: () = { fn f<'this>(a0: &'this mut ninefold::variant::Solutions, a1: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<Option<ninefold::variant::Solution>, ninefold::Cancelled> { <ninefold::variant::Solutions>::next_with(a0, a1) } };
const _: () = { fn f(x: ninefold::variant::Solutions) -> impl Send + Sync + Unpin + Iterator<Item = ninefold::variant::Solution> + std::iter::FusedIterator + std::fmt::Debug { x } };

// ninefold::variant::Variant
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Variant) -> Vec<ninefold::variant::Clash> { <ninefold::variant::Variant>::clashes(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Variant) -> Vec<ninefold::variant::Clue> { <ninefold::variant::Variant>::clues(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Variant, a1: ninefold::variant::Fix) -> Option<ninefold::variant::Variant> { <ninefold::variant::Variant>::fixed(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Variant, a1: &ninefold::variant::Solution) -> Option<ninefold::Level> { <ninefold::variant::Variant>::level(a0, a1) } };
const _: () = { fn f(a0: ninefold::variant::Shape) -> ninefold::variant::Variant { <ninefold::variant::Variant>::new(a0) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::variant::Variant, a1: ninefold::variant::Coord, a2: ninefold::variant::DigitSet) -> Result<(), ninefold::variant::Malformed> { <ninefold::variant::Variant>::restrict(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::variant::Variant, a1: ninefold::variant::Coord) { <ninefold::variant::Variant>::clear(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::variant::Variant, a1: impl Into<ninefold::variant::rules::Rule>) -> Result<(), ninefold::variant::Malformed> { <ninefold::variant::Variant>::add(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::variant::Variant, a1: usize) -> ninefold::variant::rules::Rule { <ninefold::variant::Variant>::remove(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Variant) -> &'this ninefold::variant::Shape { <ninefold::variant::Variant>::shape(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Variant) -> &'this [ninefold::variant::DigitSet] { <ninefold::variant::Variant>::allowed(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Variant) -> Vec<(ninefold::variant::Coord, u8)> { <ninefold::variant::Variant>::givens(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Variant) -> &'this [ninefold::variant::DigitSet] { <ninefold::variant::Variant>::limits(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Variant) -> &'this [ninefold::variant::rules::Rule] { <ninefold::variant::Variant>::rules(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Variant, a1: &ninefold::variant::Solution) -> bool { <ninefold::variant::Variant>::is_solved_by(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::Variant) -> Option<ninefold::Candidates> { <ninefold::variant::Variant>::as_classic(a0) } };
const _: () = { fn f(x: ninefold::variant::Variant) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f<'any>(x: ninefold::variant::Variant) -> impl From<&'any ninefold::Candidates> + From<&'any ninefold::Grid> { x } };

// ninefold::variant::Within
const _: () = { fn f(x: ninefold::variant::Within) -> usize { match x { ninefold::variant::Within::Row { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::variant::Within { ninefold::variant::Within::Row(a0) } };
const _: () = { fn f(x: ninefold::variant::Within) -> usize { match x { ninefold::variant::Within::Column { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::variant::Within { ninefold::variant::Within::Column(a0) } };
const _: () = { fn f(x: ninefold::variant::Within) -> usize { match x { ninefold::variant::Within::Region { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::variant::Within { ninefold::variant::Within::Region(a0) } };
const _: () = { fn f(x: ninefold::variant::Within) -> usize { match x { ninefold::variant::Within::Rule { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::variant::Within { ninefold::variant::Within::Rule(a0) } };
const _: () = { fn f(x: ninefold::variant::Within) { match x { ninefold::variant::Within::Row { .. } | ninefold::variant::Within::Column { .. } | ninefold::variant::Within::Region { .. } | ninefold::variant::Within::Rule { .. } => {} } } };
const _: () = { fn f(x: ninefold::variant::Within) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::variant::rules::AntiKing
const _: () = { fn f() -> ninefold::variant::rules::AntiKing { ninefold::variant::rules::AntiKing } };
const _: () = { fn f(x: ninefold::variant::rules::AntiKing) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::AntiKing> { x } };

// ninefold::variant::rules::AntiKnight
const _: () = { fn f() -> ninefold::variant::rules::AntiKnight { ninefold::variant::rules::AntiKnight } };
const _: () = { fn f(x: ninefold::variant::rules::AntiKnight) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::AntiKnight> { x } };

// ninefold::variant::rules::Arrow
const _: () = { fn f(x: ninefold::variant::rules::Arrow) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Arrow { bulb: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Arrow) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Arrow { shaft: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>, a1: Vec<ninefold::variant::Coord>) -> ninefold::variant::rules::Arrow { ninefold::variant::rules::Arrow { bulb: a0, shaft: a1 } } };
const _: () = { fn f(x: ninefold::variant::rules::Arrow) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Arrow> { x } };

// ninefold::variant::rules::Between
const _: () = { fn f(x: ninefold::variant::rules::Between) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Between { line: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>) -> ninefold::variant::rules::Between { ninefold::variant::rules::Between { line: a0 } } };
const _: () = { fn f(x: ninefold::variant::rules::Between) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Between> { x } };

// ninefold::variant::rules::Cage
const _: () = { fn f(x: ninefold::variant::rules::Cage) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Cage { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Cage) -> Option<u16> { match x { ninefold::variant::rules::Cage { sum: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>, a1: Option<u16>) -> ninefold::variant::rules::Cage { ninefold::variant::rules::Cage { cells: a0, sum: a1 } } };
const _: () = { fn f(x: ninefold::variant::rules::Cage) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Cage> { x } };

// ninefold::variant::rules::Clones
const _: () = { fn f(x: ninefold::variant::rules::Clones) -> Vec<[ninefold::variant::Coord; 2]> { match x { ninefold::variant::rules::Clones { pairs: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<[ninefold::variant::Coord; 2]>) -> ninefold::variant::rules::Clones { ninefold::variant::rules::Clones { pairs: a0 } } };
const _: () = { fn f(x: ninefold::variant::rules::Clones) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Clones> { x } };

// ninefold::variant::rules::Diagonal
const _: () = { assert!(ninefold::variant::rules::Diagonal::Falling as usize == 0); };
const _: () = { assert!(ninefold::variant::rules::Diagonal::Rising as usize == 1); };
const _: () = { fn f(x: ninefold::variant::rules::Diagonal) { match x { ninefold::variant::rules::Diagonal::Falling { .. } | ninefold::variant::rules::Diagonal::Rising { .. } => {} } } };
const _: () = { fn f(a0: ninefold::variant::rules::Diagonal, a1: &ninefold::variant::Shape) -> Vec<ninefold::variant::Coord> { <ninefold::variant::rules::Diagonal>::line(a0, a1) } };
const _: () = { fn f(x: ninefold::variant::rules::Diagonal) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Diagonal> { x } };

// ninefold::variant::rules::Disjoint
const _: () = { fn f() -> ninefold::variant::rules::Disjoint { ninefold::variant::rules::Disjoint } };
const _: () = { fn f(a0: &ninefold::variant::Shape) -> Vec<Vec<ninefold::variant::Coord>> { <ninefold::variant::rules::Disjoint>::groups(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Disjoint) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Disjoint> { x } };

// ninefold::variant::rules::Dot
const _: () = { fn f(x: ninefold::variant::rules::Dot) -> [ninefold::variant::Coord; 2] { match x { ninefold::variant::rules::Dot { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Dot) -> ninefold::variant::rules::Relation { match x { ninefold::variant::rules::Dot { relation: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: [ninefold::variant::Coord; 2], a1: ninefold::variant::rules::Relation) -> ninefold::variant::rules::Dot { ninefold::variant::rules::Dot { cells: a0, relation: a1 } } };
const _: () = { fn f(x: ninefold::variant::rules::Dot) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Dot> { x } };

// ninefold::variant::rules::DoubleArrow
const _: () = { fn f(x: ninefold::variant::rules::DoubleArrow) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::DoubleArrow { line: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>) -> ninefold::variant::rules::DoubleArrow { ninefold::variant::rules::DoubleArrow { line: a0 } } };
const _: () = { fn f(x: ninefold::variant::rules::DoubleArrow) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::DoubleArrow> { x } };

// ninefold::variant::rules::Entropic
const _: () = { fn f(x: ninefold::variant::rules::Entropic) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Entropic { line: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>) -> ninefold::variant::rules::Entropic { ninefold::variant::rules::Entropic { line: a0 } } };
const _: () = { fn f(x: ninefold::variant::rules::Entropic) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Entropic> { x } };

// ninefold::variant::rules::Fortress
const _: () = { fn f(x: ninefold::variant::rules::Fortress) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Fortress { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Fortress) -> bool { match x { ninefold::variant::rules::Fortress { is_maximum: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>, a1: bool) -> ninefold::variant::rules::Fortress { ninefold::variant::rules::Fortress { cells: a0, is_maximum: a1 } } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::rules::Fortress, a1: &ninefold::variant::Shape) -> Vec<[ninefold::variant::Coord; 2]> { <ninefold::variant::rules::Fortress>::walls(a0, a1) } };
const _: () = { fn f(x: ninefold::variant::rules::Fortress) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Fortress> { x } };

// ninefold::variant::rules::Group
const _: () = { fn f(x: ninefold::variant::rules::Group) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Group { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>) -> ninefold::variant::rules::Group { ninefold::variant::rules::Group { cells: a0 } } };
const _: () = { fn f(x: ninefold::variant::rules::Group) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Group> { x } };

// ninefold::variant::rules::Indexer
const _: () = { fn f(x: ninefold::variant::rules::Indexer) -> ninefold::variant::Coord { match x { ninefold::variant::rules::Indexer::Column { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::Coord) -> ninefold::variant::rules::Indexer { ninefold::variant::rules::Indexer::Column(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Indexer) -> ninefold::variant::Coord { match x { ninefold::variant::rules::Indexer::Row { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::Coord) -> ninefold::variant::rules::Indexer { ninefold::variant::rules::Indexer::Row(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Indexer) -> ninefold::variant::Coord { match x { ninefold::variant::rules::Indexer::Box { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::Coord) -> ninefold::variant::rules::Indexer { ninefold::variant::rules::Indexer::Box(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Indexer) { match x { ninefold::variant::rules::Indexer::Column { .. } | ninefold::variant::rules::Indexer::Row { .. } | ninefold::variant::rules::Indexer::Box { .. } => {} } } };
const _: () = { fn f(a0: ninefold::variant::rules::Indexer) -> ninefold::variant::Coord { <ninefold::variant::rules::Indexer>::cell(a0) } };
const _: () = { fn f(a0: ninefold::variant::rules::Indexer, a1: &ninefold::variant::Shape) -> Vec<ninefold::variant::Coord> { <ninefold::variant::rules::Indexer>::house(a0, a1) } };
const _: () = { fn f(x: ninefold::variant::rules::Indexer) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Indexer> { x } };

// ninefold::variant::rules::LittleKiller
const _: () = { fn f(x: ninefold::variant::rules::LittleKiller) -> ninefold::variant::Coord { match x { ninefold::variant::rules::LittleKiller { first: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::LittleKiller) -> bool { match x { ninefold::variant::rules::LittleKiller { goes_down: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::LittleKiller) -> bool { match x { ninefold::variant::rules::LittleKiller { goes_right: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::LittleKiller) -> u16 { match x { ninefold::variant::rules::LittleKiller { sum: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::Coord, a1: bool, a2: bool, a3: u16) -> ninefold::variant::rules::LittleKiller { ninefold::variant::rules::LittleKiller { first: a0, goes_down: a1, goes_right: a2, sum: a3 } } };
const _: () = { fn f(x: ninefold::variant::rules::LittleKiller) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::LittleKiller> { x } };

// ninefold::variant::rules::Lockout
const _: () = { fn f(x: ninefold::variant::rules::Lockout) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Lockout { line: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Lockout) -> u8 { match x { ninefold::variant::rules::Lockout { gap: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>, a1: u8) -> ninefold::variant::rules::Lockout { ninefold::variant::rules::Lockout { line: a0, gap: a1 } } };
const _: () = { fn f(x: ninefold::variant::rules::Lockout) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Lockout> { x } };

// ninefold::variant::rules::Modular
const _: () = { fn f(x: ninefold::variant::rules::Modular) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Modular { line: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Modular) -> u8 { match x { ninefold::variant::rules::Modular { modulus: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>, a1: u8) -> ninefold::variant::rules::Modular { ninefold::variant::rules::Modular { line: a0, modulus: a1 } } };
const _: () = { fn f(x: ninefold::variant::rules::Modular) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Modular> { x } };

// ninefold::variant::rules::Nabner
const _: () = { fn f(x: ninefold::variant::rules::Nabner) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Nabner { line: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>) -> ninefold::variant::rules::Nabner { ninefold::variant::rules::Nabner { line: a0 } } };
const _: () = { fn f(x: ninefold::variant::rules::Nabner) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Nabner> { x } };

// ninefold::variant::rules::Negative
const _: () = { fn f(x: ninefold::variant::rules::Negative) -> ninefold::variant::rules::Relation { match x { ninefold::variant::rules::Negative { relation: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Negative) -> Vec<[ninefold::variant::Coord; 2]> { match x { ninefold::variant::rules::Negative { except: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Relation, a1: Vec<[ninefold::variant::Coord; 2]>) -> ninefold::variant::rules::Negative { ninefold::variant::rules::Negative { relation: a0, except: a1 } } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::rules::Negative, a1: &ninefold::variant::Shape) -> Vec<[ninefold::variant::Coord; 2]> { <ninefold::variant::rules::Negative>::pairs(a0, a1) } };
const _: () = { fn f(x: ninefold::variant::rules::Negative) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Negative> { x } };

// ninefold::variant::rules::Palindrome
const _: () = { fn f(x: ninefold::variant::rules::Palindrome) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Palindrome { line: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>) -> ninefold::variant::rules::Palindrome { ninefold::variant::rules::Palindrome { line: a0 } } };
const _: () = { fn f(x: ninefold::variant::rules::Palindrome) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Palindrome> { x } };

// ninefold::variant::rules::Quadruple
const _: () = { fn f(x: ninefold::variant::rules::Quadruple) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Quadruple { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Quadruple) -> Vec<u8> { match x { ninefold::variant::rules::Quadruple { digits: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Quadruple) -> bool { match x { ninefold::variant::rules::Quadruple { is_exact: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>, a1: Vec<u8>, a2: bool) -> ninefold::variant::rules::Quadruple { ninefold::variant::rules::Quadruple { cells: a0, digits: a1, is_exact: a2 } } };
const _: () = { fn f(x: ninefold::variant::rules::Quadruple) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Quadruple> { x } };

// ninefold::variant::rules::RegionSum
const _: () = { fn f(x: ninefold::variant::rules::RegionSum) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::RegionSum { line: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>) -> ninefold::variant::rules::RegionSum { ninefold::variant::rules::RegionSum { line: a0 } } };
const _: () = { fn f(x: ninefold::variant::rules::RegionSum) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::RegionSum> { x } };

// ninefold::variant::rules::Relation
const _: () = { fn f(x: ninefold::variant::rules::Relation) -> u8 { match x { ninefold::variant::rules::Relation::Difference { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: u8) -> ninefold::variant::rules::Relation { ninefold::variant::rules::Relation::Difference(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Relation) -> u8 { match x { ninefold::variant::rules::Relation::Ratio { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: u8) -> ninefold::variant::rules::Relation { ninefold::variant::rules::Relation::Ratio(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Relation) -> u8 { match x { ninefold::variant::rules::Relation::Sum { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: u8) -> ninefold::variant::rules::Relation { ninefold::variant::rules::Relation::Sum(a0) } };
const _: () = { fn f() -> ninefold::variant::rules::Relation { ninefold::variant::rules::Relation::Greater } };
const _: () = { fn f(x: ninefold::variant::rules::Relation) { match x { ninefold::variant::rules::Relation::Difference { .. } | ninefold::variant::rules::Relation::Ratio { .. } | ninefold::variant::rules::Relation::Sum { .. } | ninefold::variant::rules::Relation::Greater { .. } | _ => {} } } };
const _: () = { fn f(a0: ninefold::variant::rules::Relation, a1: u8, a2: u8) -> bool { <ninefold::variant::rules::Relation>::holds(a0, a1, a2) } };
const _: () = { fn f(x: ninefold::variant::rules::Relation) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::variant::rules::Renban
const _: () = { fn f(x: ninefold::variant::rules::Renban) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Renban { line: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>) -> ninefold::variant::rules::Renban { ninefold::variant::rules::Renban { line: a0 } } };
const _: () = { fn f(x: ninefold::variant::rules::Renban) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Renban> { x } };

// ninefold::variant::rules::Rule
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::AntiKing { match x { ninefold::variant::rules::Rule::AntiKing { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::AntiKing) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::AntiKing(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::AntiKnight { match x { ninefold::variant::rules::Rule::AntiKnight { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::AntiKnight) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::AntiKnight(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Arrow { match x { ninefold::variant::rules::Rule::Arrow { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Arrow) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Arrow(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Between { match x { ninefold::variant::rules::Rule::Between { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Between) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Between(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Cage { match x { ninefold::variant::rules::Rule::Cage { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Cage) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Cage(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Clones { match x { ninefold::variant::rules::Rule::Clones { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Clones) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Clones(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Diagonal { match x { ninefold::variant::rules::Rule::Diagonal { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Diagonal) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Diagonal(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Disjoint { match x { ninefold::variant::rules::Rule::Disjoint { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Disjoint) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Disjoint(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Dot { match x { ninefold::variant::rules::Rule::Dot { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Dot) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Dot(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::DoubleArrow { match x { ninefold::variant::rules::Rule::DoubleArrow { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::DoubleArrow) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::DoubleArrow(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Entropic { match x { ninefold::variant::rules::Rule::Entropic { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Entropic) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Entropic(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Fortress { match x { ninefold::variant::rules::Rule::Fortress { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Fortress) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Fortress(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Group { match x { ninefold::variant::rules::Rule::Group { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Group) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Group(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Indexer { match x { ninefold::variant::rules::Rule::Indexer { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Indexer) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Indexer(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::LittleKiller { match x { ninefold::variant::rules::Rule::LittleKiller { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::LittleKiller) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::LittleKiller(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Lockout { match x { ninefold::variant::rules::Rule::Lockout { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Lockout) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Lockout(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Modular { match x { ninefold::variant::rules::Rule::Modular { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Modular) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Modular(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Nabner { match x { ninefold::variant::rules::Rule::Nabner { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Nabner) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Nabner(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Negative { match x { ninefold::variant::rules::Rule::Negative { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Negative) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Negative(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Palindrome { match x { ninefold::variant::rules::Rule::Palindrome { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Palindrome) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Palindrome(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Quadruple { match x { ninefold::variant::rules::Rule::Quadruple { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Quadruple) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Quadruple(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::RegionSum { match x { ninefold::variant::rules::Rule::RegionSum { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::RegionSum) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::RegionSum(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Renban { match x { ninefold::variant::rules::Rule::Renban { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Renban) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Renban(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::SameDigits { match x { ninefold::variant::rules::Rule::SameDigits { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::SameDigits) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::SameDigits(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Sandwich { match x { ninefold::variant::rules::Rule::Sandwich { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Sandwich) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Sandwich(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Skyscraper { match x { ninefold::variant::rules::Rule::Skyscraper { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Skyscraper) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Skyscraper(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Sum { match x { ninefold::variant::rules::Rule::Sum { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Sum) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Sum(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Table { match x { ninefold::variant::rules::Rule::Table { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Table) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Table(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Thermo { match x { ninefold::variant::rules::Rule::Thermo { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Thermo) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Thermo(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Whisper { match x { ninefold::variant::rules::Rule::Whisper { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Whisper) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Whisper(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Windoku { match x { ninefold::variant::rules::Rule::Windoku { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Windoku) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Windoku(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::XSum { match x { ninefold::variant::rules::Rule::XSum { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::XSum) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::XSum(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> ninefold::variant::rules::Zipper { match x { ninefold::variant::rules::Rule::Zipper { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::rules::Zipper) -> ninefold::variant::rules::Rule { ninefold::variant::rules::Rule::Zipper(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) { match x { ninefold::variant::rules::Rule::AntiKing { .. } | ninefold::variant::rules::Rule::AntiKnight { .. } | ninefold::variant::rules::Rule::Arrow { .. } | ninefold::variant::rules::Rule::Between { .. } | ninefold::variant::rules::Rule::Cage { .. } | ninefold::variant::rules::Rule::Clones { .. } | ninefold::variant::rules::Rule::Diagonal { .. } | ninefold::variant::rules::Rule::Disjoint { .. } | ninefold::variant::rules::Rule::Dot { .. } | ninefold::variant::rules::Rule::DoubleArrow { .. } | ninefold::variant::rules::Rule::Entropic { .. } | ninefold::variant::rules::Rule::Fortress { .. } | ninefold::variant::rules::Rule::Group { .. } | ninefold::variant::rules::Rule::Indexer { .. } | ninefold::variant::rules::Rule::LittleKiller { .. } | ninefold::variant::rules::Rule::Lockout { .. } | ninefold::variant::rules::Rule::Modular { .. } | ninefold::variant::rules::Rule::Nabner { .. } | ninefold::variant::rules::Rule::Negative { .. } | ninefold::variant::rules::Rule::Palindrome { .. } | ninefold::variant::rules::Rule::Quadruple { .. } | ninefold::variant::rules::Rule::RegionSum { .. } | ninefold::variant::rules::Rule::Renban { .. } | ninefold::variant::rules::Rule::SameDigits { .. } | ninefold::variant::rules::Rule::Sandwich { .. } | ninefold::variant::rules::Rule::Skyscraper { .. } | ninefold::variant::rules::Rule::Sum { .. } | ninefold::variant::rules::Rule::Table { .. } | ninefold::variant::rules::Rule::Thermo { .. } | ninefold::variant::rules::Rule::Whisper { .. } | ninefold::variant::rules::Rule::Windoku { .. } | ninefold::variant::rules::Rule::XSum { .. } | ninefold::variant::rules::Rule::Zipper { .. } | _ => {} } } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::rules::Rule) -> Option<i32> { <ninefold::variant::rules::Rule>::number(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::rules::Rule) -> &'static str { <ninefold::variant::rules::Rule>::name(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::rules::Rule) -> bool { <ninefold::variant::rules::Rule>::is_global(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::variant::rules::Rule, a1: &ninefold::variant::Shape) -> Vec<ninefold::variant::Coord> { <ninefold::variant::rules::Rule>::cells(a0, a1) } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + From<ninefold::variant::rules::AntiKing> + From<ninefold::variant::rules::AntiKnight> + From<ninefold::variant::rules::Arrow> + From<ninefold::variant::rules::Between> + From<ninefold::variant::rules::Cage> + From<ninefold::variant::rules::Clones> + From<ninefold::variant::rules::Diagonal> + From<ninefold::variant::rules::Disjoint> + From<ninefold::variant::rules::Dot> + From<ninefold::variant::rules::DoubleArrow> + From<ninefold::variant::rules::Entropic> + From<ninefold::variant::rules::Fortress> + From<ninefold::variant::rules::Group> + From<ninefold::variant::rules::Indexer> + From<ninefold::variant::rules::LittleKiller> + From<ninefold::variant::rules::Lockout> + From<ninefold::variant::rules::Modular> + From<ninefold::variant::rules::Nabner> + From<ninefold::variant::rules::Negative> + From<ninefold::variant::rules::Palindrome> + From<ninefold::variant::rules::Quadruple> + From<ninefold::variant::rules::RegionSum> + From<ninefold::variant::rules::Renban> + From<ninefold::variant::rules::SameDigits> + From<ninefold::variant::rules::Sandwich> + From<ninefold::variant::rules::Skyscraper> + From<ninefold::variant::rules::Sum> + From<ninefold::variant::rules::Table> + From<ninefold::variant::rules::Thermo> + From<ninefold::variant::rules::Whisper> + From<ninefold::variant::rules::Windoku> + From<ninefold::variant::rules::XSum> + From<ninefold::variant::rules::Zipper> { x } };

// ninefold::variant::rules::SameDigits
const _: () = { fn f(x: ninefold::variant::rules::SameDigits) -> Vec<Vec<ninefold::variant::Coord>> { match x { ninefold::variant::rules::SameDigits { areas: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<Vec<ninefold::variant::Coord>>) -> ninefold::variant::rules::SameDigits { ninefold::variant::rules::SameDigits { areas: a0 } } };
const _: () = { fn f(x: ninefold::variant::rules::SameDigits) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::SameDigits> { x } };

// ninefold::variant::rules::Sandwich
const _: () = { fn f(x: ninefold::variant::rules::Sandwich) -> ninefold::variant::Edge { match x { ninefold::variant::rules::Sandwich { edge: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Sandwich) -> u16 { match x { ninefold::variant::rules::Sandwich { sum: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::Edge, a1: u16) -> ninefold::variant::rules::Sandwich { ninefold::variant::rules::Sandwich { edge: a0, sum: a1 } } };
const _: () = { fn f(x: ninefold::variant::rules::Sandwich) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Sandwich> { x } };

// ninefold::variant::rules::Skyscraper
const _: () = { fn f(x: ninefold::variant::rules::Skyscraper) -> ninefold::variant::Edge { match x { ninefold::variant::rules::Skyscraper { edge: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Skyscraper) -> u8 { match x { ninefold::variant::rules::Skyscraper { seen: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::Edge, a1: u8) -> ninefold::variant::rules::Skyscraper { ninefold::variant::rules::Skyscraper { edge: a0, seen: a1 } } };
const _: () = { fn f(x: ninefold::variant::rules::Skyscraper) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Skyscraper> { x } };

// ninefold::variant::rules::Sum
const _: () = { fn f(x: ninefold::variant::rules::Sum) -> Vec<(ninefold::variant::Coord, i16)> { match x { ninefold::variant::rules::Sum { terms: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Sum) -> i32 { match x { ninefold::variant::rules::Sum { total: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<(ninefold::variant::Coord, i16)>, a1: i32) -> ninefold::variant::rules::Sum { ninefold::variant::rules::Sum { terms: a0, total: a1 } } };
const _: () = { fn f(x: ninefold::variant::rules::Sum) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Sum> { x } };

// ninefold::variant::rules::Table
const _: () = { fn f(x: ninefold::variant::rules::Table) -> Vec<[ninefold::variant::Coord; 2]> { match x { ninefold::variant::rules::Table { pairs: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Table) -> Vec<ninefold::variant::DigitSet> { match x { ninefold::variant::rules::Table { allowed: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<[ninefold::variant::Coord; 2]>, a1: Vec<ninefold::variant::DigitSet>) -> ninefold::variant::rules::Table { ninefold::variant::rules::Table { pairs: a0, allowed: a1 } } };
const _: () = { fn f(x: ninefold::variant::rules::Table) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Table> { x } };

// ninefold::variant::rules::Thermo
const _: () = { fn f(x: ninefold::variant::rules::Thermo) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Thermo { line: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Thermo) -> bool { match x { ninefold::variant::rules::Thermo { is_slow: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>, a1: bool) -> ninefold::variant::rules::Thermo { ninefold::variant::rules::Thermo { line: a0, is_slow: a1 } } };
const _: () = { fn f(x: ninefold::variant::rules::Thermo) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Thermo> { x } };

// ninefold::variant::rules::Whisper
const _: () = { fn f(x: ninefold::variant::rules::Whisper) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Whisper { line: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::Whisper) -> u8 { match x { ninefold::variant::rules::Whisper { gap: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>, a1: u8) -> ninefold::variant::rules::Whisper { ninefold::variant::rules::Whisper { line: a0, gap: a1 } } };
const _: () = { fn f(x: ninefold::variant::rules::Whisper) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Whisper> { x } };

// ninefold::variant::rules::Windoku
const _: () = { fn f() -> ninefold::variant::rules::Windoku { ninefold::variant::rules::Windoku } };
const _: () = { fn f(a0: &ninefold::variant::Shape) -> Vec<Vec<ninefold::variant::Coord>> { <ninefold::variant::rules::Windoku>::windows(a0) } };
const _: () = { fn f(x: ninefold::variant::rules::Windoku) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Windoku> { x } };

// ninefold::variant::rules::XSum
const _: () = { fn f(x: ninefold::variant::rules::XSum) -> ninefold::variant::Edge { match x { ninefold::variant::rules::XSum { edge: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::variant::rules::XSum) -> u16 { match x { ninefold::variant::rules::XSum { sum: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::variant::Edge, a1: u16) -> ninefold::variant::rules::XSum { ninefold::variant::rules::XSum { edge: a0, sum: a1 } } };
const _: () = { fn f(x: ninefold::variant::rules::XSum) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::XSum> { x } };

// ninefold::variant::rules::Zipper
const _: () = { fn f(x: ninefold::variant::rules::Zipper) -> Vec<ninefold::variant::Coord> { match x { ninefold::variant::rules::Zipper { line: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::variant::Coord>) -> ninefold::variant::rules::Zipper { ninefold::variant::rules::Zipper { line: a0 } } };
const _: () = { fn f(x: ninefold::variant::rules::Zipper) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f(x: ninefold::variant::rules::Rule) -> impl From<ninefold::variant::rules::Zipper> { x } };

// ninefold_photo::Error
const _: () = { fn f() -> ninefold_photo::Error { ninefold_photo::Error::Pixels } };
const _: () = { fn f() -> ninefold_photo::Error { ninefold_photo::Error::NoGrid } };
const _: () = { fn f() -> ninefold_photo::Error { ninefold_photo::Error::FewDigits } };
const _: () = { fn f(x: ninefold_photo::Error) -> usize { match x { ninefold_photo::Error::OtherSize { rows: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_photo::Error) -> usize { match x { ninefold_photo::Error::OtherSize { columns: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize, a1: usize) -> ninefold_photo::Error { ninefold_photo::Error::OtherSize { rows: a0, columns: a1 } } };
const _: () = { fn f(x: ninefold_photo::Error) { match x { ninefold_photo::Error::Pixels { .. } | ninefold_photo::Error::NoGrid { .. } | ninefold_photo::Error::FewDigits { .. } | ninefold_photo::Error::OtherSize { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold_photo::Error) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold_photo::Picture
const _: () = { fn f<'a>(a0: usize, a1: usize, a2: &'a [u8]) -> Result<ninefold_photo::Picture<'a>, ninefold_photo::Error> { <ninefold_photo::Picture<'a>>::new(a0, a1, a2) } };
const _: () = { fn f<'a>(x: ninefold_photo::Picture<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug { x } };

// ninefold_photo::Reading
const _: () = { fn f(x: ninefold_photo::Reading) -> ninefold::Grid { match x { ninefold_photo::Reading { givens: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_photo::Reading) -> ninefold::Grid { match x { ninefold_photo::Reading { entries: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_photo::Reading) -> ninefold::CellSet { match x { ninefold_photo::Reading { doubtful: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_photo::Reading) -> ninefold::CellSet { match x { ninefold_photo::Reading { corrected: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_photo::Reading) -> [f32; 81] { match x { ninefold_photo::Reading { confidence: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_photo::Reading) -> [[f32; 2]; 4] { match x { ninefold_photo::Reading { corners: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_photo::Reading) -> usize { match x { ninefold_photo::Reading { grids: y, .. } => y, _ => panic!() } } };
const _: () = { fn f<'this>(a0: &'this ninefold_photo::Reading) -> ninefold::Position { <ninefold_photo::Reading>::position(a0) } };
const _: () = { fn f(x: ninefold_photo::Reading) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq { x } };

// ninefold_photo::read
const _: () = { fn f(a0: &ninefold_photo::Picture<'_>) -> Result<ninefold_photo::Reading, ninefold_photo::Error> { ninefold_photo::read(a0) } };

// ninefold_formats::Advice
const _: () = { fn f(x: ninefold_formats::Advice) -> usize { match x { ninefold_formats::Advice::Size { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold_formats::Advice { ninefold_formats::Advice::Size(a0) } };
const _: () = { fn f(x: ninefold_formats::Advice) -> ninefold_formats::InputFormat { match x { ninefold_formats::Advice::Format { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold_formats::InputFormat) -> ninefold_formats::Advice { ninefold_formats::Advice::Format(a0) } };
const _: () = { fn f() -> ninefold_formats::Advice { ninefold_formats::Advice::Column } };
const _: () = { fn f(x: ninefold_formats::Advice) { match x { ninefold_formats::Advice::Size { .. } | ninefold_formats::Advice::Format { .. } | ninefold_formats::Advice::Column { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold_formats::Advice) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold_formats::Batch
const _: () = { fn f(x: ninefold_formats::Batch) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + FromIterator<ninefold_formats::Board> + From<ninefold_formats::variant::VariantBoard> { x } };

// ninefold_formats::Board
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Board) -> serde_json::Value { <ninefold_formats::Board>::to_json(a0) } };
const _: () = { fn f(x: ninefold_formats::Board) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display + From<ninefold::Grid> + From<ninefold::Position> { x } };
const _: () = { fn f<'any>(x: ninefold_formats::picture::Picture) -> impl From<&'any ninefold_formats::Board> { x } };
const _: () = { fn f(x: ninefold_formats::Batch) -> impl FromIterator<ninefold_formats::Board> { x } };
const _: () = { fn f(x: ninefold_formats::variant::VariantBoard) -> impl From<ninefold_formats::Board> { x } };

// ninefold_formats::Booklet
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: ninefold_formats::PageSize) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_page_size(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: ninefold_formats::Margins) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_margins(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: ninefold_formats::Length) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_gutter(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: std::num::NonZero<u32>) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_first_page(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: std::num::NonZero<usize>) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_puzzles_per_page(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: bool) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_puzzles(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: std::num::NonZero<usize>) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_answers_per_page(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: bool) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_black_answers(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: bool) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_sections(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: bool) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_large_print(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: ninefold_formats::picture::Words) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_words(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: ninefold_formats::Font) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_font(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold_formats::Booklet, a1: ninefold_formats::variant::VariantBoard, a2: &ninefold::variant::Solution, a3: Option<&str>) { <ninefold_formats::Booklet>::push_variant(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Booklet) -> Result<Vec<u8>, ninefold_formats::PrintError> { <ninefold_formats::Booklet>::to_pdf(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Booklet) -> Result<String, ninefold_formats::PrintError> { <ninefold_formats::Booklet>::to_svg(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Booklet, a1: Option<ninefold_formats::Length>) -> impl Send + Sync + Iterator<Item = ninefold_formats::Cropped<'this>> { <ninefold_formats::Booklet>::cropped(a0, a1) } };

// ninefold_formats::CheckReport
const _: () = { fn f(x: ninefold_formats::CheckReport) -> Vec<ninefold::Slip> { match x { ninefold_formats::CheckReport { slips: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: &ninefold::Solver, a1: &[ninefold_formats::Board], a2: u64) -> Vec<ninefold_formats::CheckReport> { <ninefold_formats::CheckReport>::many_without_slips(a0, a1, a2) } };
const _: () = { fn f(x: ninefold_formats::CheckReport) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display { x } };

// ninefold_formats::Cropped
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Cropped<'_>) -> usize { <ninefold_formats::Cropped<'_>>::number(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Cropped<'_>) -> bool { <ninefold_formats::Cropped<'_>>::is_answer(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Cropped<'_>) -> Result<Vec<u8>, ninefold_formats::PrintError> { <ninefold_formats::Cropped<'_>>::to_pdf(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Cropped<'_>) -> Result<String, ninefold_formats::PrintError> { <ninefold_formats::Cropped<'_>>::to_svg(a0) } };
const _: () = { fn f<'a>(x: ninefold_formats::Cropped<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { x } };

// ninefold_formats::CsvTable
const _: () = { fn f(x: ninefold_formats::CsvTable) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Eq + PartialEq { x } };

// ninefold_formats::Font
const _: () = { fn f(a0: &[u8], a1: u32) -> Result<ninefold_formats::Font, ninefold_formats::FontError> { <ninefold_formats::Font>::new(a0, a1) } };
const _: () = { fn f(x: ninefold_formats::Font) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { x } };

// ninefold_formats::FontError
const _: () = { fn f(x: ninefold_formats::FontError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold_formats::HintDegree
const _: () = { fn f(x: ninefold_formats::HintDegree) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = ninefold_formats::ParseHintDegreeError> { x } };

// ninefold_formats::HintReport
const _: () = { fn f<'a>(a0: ninefold_formats::HintReport<'a>, a1: bool) -> ninefold_formats::HintReport<'a> { <ninefold_formats::HintReport<'a>>::with_list(a0, a1) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::HintReport<'a>) -> impl Send + Sync + Iterator<Item = ninefold_formats::StepReport<'a>> + use<'a> { <ninefold_formats::HintReport<'a>>::step_reports(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::HintReport<'a>) -> usize { <ninefold_formats::HintReport<'a>>::key_step(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::HintReport<'a>) -> Vec<String> { <ninefold_formats::HintReport<'a>>::next_entries(a0) } };

// ninefold_formats::Invalid
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Invalid) -> Option<(u64, usize)> { <ninefold_formats::Invalid>::place(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Invalid) -> Option<ninefold_formats::Advice> { <ninefold_formats::Invalid>::advice(a0) } };

// ninefold_formats::Length
const _: () = { fn f(x: ninefold_formats::Length) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + std::str::FromStr<Err = ninefold_formats::ParseLengthError> { x } };

// ninefold_formats::Margins
const _: () = { fn f(x: ninefold_formats::Margins) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + std::str::FromStr<Err = ninefold_formats::ParseLengthError> { x } };

// ninefold_formats::PageSize
const _: () = { fn f(x: ninefold_formats::PageSize) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + From<ninefold_formats::Paper> + std::str::FromStr<Err = ninefold_formats::ParseLengthError> { x } };

// ninefold_formats::Paper
const _: () = { fn f(x: ninefold_formats::PageSize) -> impl From<ninefold_formats::Paper> { x } };

// ninefold_formats::ParseLengthError
const _: () = { fn f(x: ninefold_formats::ParseLengthError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold_formats::Passage
const _: () = { fn f(x: ninefold_formats::Passage) -> Vec<ninefold_formats::Sentence> { match x { ninefold_formats::Passage { outline: y, .. } => y, _ => panic!() } } };

// ninefold_formats::PathReport
const _: () = { fn f<'a>(a0: ninefold_formats::PathReport<'a>, a1: ninefold_formats::RatingReport) -> ninefold_formats::PathReport<'a> { <ninefold_formats::PathReport<'a>>::with_rating(a0, a1) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::PathReport<'a>) -> Vec<String> { <ninefold_formats::PathReport<'a>>::trace(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::PathReport<'a>) -> serde_json::Value { <ninefold_formats::PathReport<'a>>::to_compact_json(a0) } };

// ninefold_formats::PhotoReport
const _: () = { fn f(x: ninefold_formats::PhotoReport) -> ninefold_photo::Reading { match x { ninefold_formats::PhotoReport { reading: y, .. } => y, _ => panic!() } } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::PhotoReport) -> Option<String> { <ninefold_formats::PhotoReport>::warning(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::PhotoReport) -> ninefold_formats::picture::Picture { <ninefold_formats::PhotoReport>::picture(a0) } };
const _: () = { fn f(x: ninefold_formats::PhotoReport) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq { x } };

// ninefold_formats::PrintError
const _: () = { fn f(x: ninefold_formats::PrintError) -> char { match x { ninefold_formats::PrintError::Unprintable { found: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: char) -> ninefold_formats::PrintError { ninefold_formats::PrintError::Unprintable { found: a0 } } };
const _: () = { fn f(x: ninefold_formats::PrintError) -> char { match x { ninefold_formats::PrintError::NotInFont { found: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: char) -> ninefold_formats::PrintError { ninefold_formats::PrintError::NotInFont { found: a0 } } };
const _: () = { fn f(x: ninefold_formats::PrintError) -> usize { match x { ninefold_formats::PrintError::TooLong { fitting: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold_formats::PrintError { ninefold_formats::PrintError::TooLong { fitting: a0 } } };
const _: () = { fn f() -> ninefold_formats::PrintError { ninefold_formats::PrintError::LineTooLong } };
const _: () = { fn f() -> ninefold_formats::PrintError { ninefold_formats::PrintError::NoRoom } };
const _: () = { fn f(x: ninefold_formats::PrintError) -> usize { match x { ninefold_formats::PrintError::DoesNotFit { number: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::PrintError) -> bool { match x { ninefold_formats::PrintError::DoesNotFit { is_answer: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::PrintError) -> usize { match x { ninefold_formats::PrintError::DoesNotFit { per_page: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::PrintError) -> usize { match x { ninefold_formats::PrintError::DoesNotFit { fitting: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::PrintError) -> usize { match x { ninefold_formats::PrintError::TooNarrow { number: y, .. } => y, _ => panic!() } } };
const _: () = { fn f() -> ninefold_formats::PrintError { ninefold_formats::PrintError::DamagedFont } };
const _: () = { fn f(x: ninefold_formats::PrintError) { match x { ninefold_formats::PrintError::Unprintable { .. } | ninefold_formats::PrintError::NotInFont { .. } | ninefold_formats::PrintError::TooLong { .. } | ninefold_formats::PrintError::LineTooLong { .. } | ninefold_formats::PrintError::NoRoom { .. } | ninefold_formats::PrintError::DoesNotFit { .. } | ninefold_formats::PrintError::TooNarrow { .. } | ninefold_formats::PrintError::DamagedFont { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold_formats::PrintError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold_formats::RatingReport
const _: () = { fn f(x: ninefold_formats::RatingReport) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + From<Result<ninefold::Difficulty, ninefold::Rating>> + std::fmt::Display { x } };

// ninefold_formats::Reader
const _: () = { fn f<R>(a0: ninefold_formats::Reader<R>, a1: &str) -> ninefold_formats::Reader<R> where R: std::io::Read { <ninefold_formats::Reader<R>>::with_answer_column(a0, a1) } };
const _: () = { fn f<R>(a0: ninefold_formats::Reader<R>, a1: usize) -> ninefold_formats::Reader<R> where R: std::io::Read { <ninefold_formats::Reader<R>>::with_size(a0, a1) } };
const _: () = { fn f<R>(a0: ninefold_formats::Reader<R>, a1: usize, a2: usize) -> ninefold_formats::Reader<R> where R: std::io::Read { <ninefold_formats::Reader<R>>::with_boxes(a0, a1, a2) } };
const _: () = { fn f<R>(a0: ninefold_formats::Reader<R>, a1: impl IntoIterator<Item = ninefold::variant::GlobalRule>) -> ninefold_formats::Reader<R> where R: std::io::Read { <ninefold_formats::Reader<R>>::with_rules(a0, a1) } };
const _: () = { fn f<'this, R>(a0: &'this mut ninefold_formats::Reader<R>) -> Vec<ninefold_formats::Invalid> where R: std::io::Read { <ninefold_formats::Reader<R>>::take_warnings(a0) } };

// ninefold_formats::Reading
const _: () = { fn f(x: ninefold_formats::Reading) -> ninefold_photo::Reading { x } };

// ninefold_formats::Record
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::Record<'a>) -> Option<&'a ninefold_formats::variant::VariantBoard> { <ninefold_formats::Record<'a>>::variant(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::Record<'a>) -> Result<ninefold_formats::variant::VariantBoard, &'a ninefold_formats::Invalid> { <ninefold_formats::Record<'a>>::to_variant(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::Record<'a>) -> Option<&'a ninefold_formats::PhotoReport> { <ninefold_formats::Record<'a>>::photo(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::Record<'a>) -> Option<std::borrow::Cow<'a, str>> { <ninefold_formats::Record<'a>>::other_members(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::Record<'a>, a1: &str) -> Option<std::borrow::Cow<'a, [u8]>> { <ninefold_formats::Record<'a>>::field(a0, a1) } };

// ninefold_formats::Sentence
const _: () = { fn f(x: ninefold_formats::Sentence) -> usize { match x { ninefold_formats::Sentence { depth: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::Sentence) -> String { match x { ninefold_formats::Sentence { text: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::Sentence) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display { x } };

// ninefold_formats::StepReport
const _: () = { fn f<'a>(a0: &'a [ninefold::Step]) -> ninefold_formats::StepReport<'a> { <ninefold_formats::StepReport<'a>>::last_of(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::StepReport<'a>) -> String { <ninefold_formats::StepReport<'a>>::title(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::StepReport<'a>) -> String { <ninefold_formats::StepReport<'a>>::heading(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::StepReport<'a>) -> Option<String> { <ninefold_formats::StepReport<'a>>::notation(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::StepReport<'a>) -> &'static str { <ninefold_formats::StepReport<'a>>::idea(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::StepReport<'a>) -> Vec<ninefold_formats::Sentence> { <ninefold_formats::StepReport<'a>>::outline(a0) } };

// ninefold_formats::TitleError
const _: () = { fn f() -> ninefold_formats::TitleError { ninefold_formats::TitleError::LineTooLong } };
const _: () = { fn f() -> ninefold_formats::TitleError { ninefold_formats::TitleError::NoRoom } };
const _: () = { fn f(x: ninefold_formats::TitleError) -> usize { match x { ninefold_formats::TitleError::DoesNotFit { number: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::TitleError) -> bool { match x { ninefold_formats::TitleError::DoesNotFit { is_answer: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::TitleError) -> usize { match x { ninefold_formats::TitleError::DoesNotFit { per_page: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::TitleError) -> usize { match x { ninefold_formats::TitleError::DoesNotFit { fitting: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::TitleError) -> usize { match x { ninefold_formats::TitleError::TooNarrow { number: y, .. } => y, _ => panic!() } } };
const _: () = { fn f() -> ninefold_formats::TitleError { ninefold_formats::TitleError::DamagedFont } };
const _: () = { fn f(x: ninefold_formats::TitleError) { match x { ninefold_formats::TitleError::Unprintable { .. } | ninefold_formats::TitleError::NotInFont { .. } | ninefold_formats::TitleError::TooLong { .. } | ninefold_formats::TitleError::LineTooLong { .. } | ninefold_formats::TitleError::NoRoom { .. } | ninefold_formats::TitleError::DoesNotFit { .. } | ninefold_formats::TitleError::TooNarrow { .. } | ninefold_formats::TitleError::DamagedFont { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold_formats::PrintError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold_formats::VariantReport
const _: () = { fn f(x: ninefold_formats::VariantReport) -> ninefold_formats::variant::VariantBoard { match x { ninefold_formats::VariantReport { board: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::VariantReport) -> ninefold::variant::Diagnosis { match x { ninefold_formats::VariantReport { diagnosis: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::VariantReport) -> Option<Vec<ninefold::variant::Clue>> { match x { ninefold_formats::VariantReport { unneeded: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::VariantReport) -> Option<ninefold_formats::VerifyReport> { match x { ninefold_formats::VariantReport { claim: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: &ninefold::Solver, a1: ninefold_formats::variant::VariantBoard, a2: u64, a3: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<ninefold_formats::VariantReport, ninefold::Cancelled> { <ninefold_formats::VariantReport>::new(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold_formats::VariantReport, a1: &ninefold::Solver, a2: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<(), ninefold::Cancelled> { <ninefold_formats::VariantReport>::find_unneeded(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::VariantReport) -> &'static str { <ninefold_formats::VariantReport>::status(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::VariantReport) -> String { <ninefold_formats::VariantReport>::details(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::VariantReport) -> serde_json::Value { <ninefold_formats::VariantReport>::to_json(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::VariantReport) -> Vec<String> { <ninefold_formats::VariantReport>::summary(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::VariantReport) -> Vec<String> { <ninefold_formats::VariantReport>::sentences(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::VariantReport) -> ninefold_formats::picture::Picture { <ninefold_formats::VariantReport>::picture(a0) } };
const _: () = { fn f(x: ninefold_formats::VariantReport) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display { x } };

// ninefold_formats::VerifyReport
const _: () = { fn f<'this>(a0: &'this ninefold_formats::VerifyReport) -> &'static str { <ninefold_formats::VerifyReport>::status(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::VerifyReport) -> bool { <ninefold_formats::VerifyReport>::is_right(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::VerifyReport) -> impl Send + Sync + Iterator<Item = ninefold::variant::Coord> { <ninefold_formats::VerifyReport>::cells(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::VerifyReport) -> serde_json::Value { <ninefold_formats::VerifyReport>::to_json(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::VerifyReport) -> String { <ninefold_formats::VerifyReport>::sentence(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::VerifyReport, a1: ninefold_formats::picture::Picture) -> ninefold_formats::picture::Picture { <ninefold_formats::VerifyReport>::highlight(a0, a1) } };
const _: () = { fn f(x: ninefold_formats::VerifyReport) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + From<ninefold::Verdict> + From<ninefold::Verdict<Vec<ninefold::variant::Coord>>> + std::fmt::Display { x } };

// ninefold_formats::picture::Content
const _: () = { fn f(x: ninefold_formats::picture::Content) -> u8 { match x { ninefold_formats::picture::Content::Given { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: u8) -> ninefold_formats::picture::Content { ninefold_formats::picture::Content::Given(a0) } };
const _: () = { fn f(x: ninefold_formats::picture::Content) -> u8 { match x { ninefold_formats::picture::Content::Entry { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: u8) -> ninefold_formats::picture::Content { ninefold_formats::picture::Content::Entry(a0) } };
const _: () = { fn f(x: ninefold_formats::picture::Content) -> std::collections::BTreeMap<u8, Option<ninefold_formats::picture::Highlight>> { match x { ninefold_formats::picture::Content::Marks { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: std::collections::BTreeMap<u8, Option<ninefold_formats::picture::Highlight>>) -> ninefold_formats::picture::Content { ninefold_formats::picture::Content::Marks(a0) } };
const _: () = { fn f(x: ninefold_formats::picture::Content) { match x { ninefold_formats::picture::Content::Given { .. } | ninefold_formats::picture::Content::Entry { .. } | ninefold_formats::picture::Content::Marks { .. } => {} } } };
const _: () = { fn f(x: ninefold_formats::picture::Content) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold_formats::picture::Decoration
const _: () = { fn f(x: ninefold_formats::picture::Decoration) -> (usize, u8) { match x { ninefold_formats::picture::Decoration::Link { from: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::Decoration) -> (usize, u8) { match x { ninefold_formats::picture::Decoration::Link { to: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::Decoration) -> bool { match x { ninefold_formats::picture::Decoration::Link { strong: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::Decoration) -> Vec<usize> { match x { ninefold_formats::picture::Decoration::Cage { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::Decoration) -> u16 { match x { ninefold_formats::picture::Decoration::Cage { sum: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::Decoration) { match x { ninefold_formats::picture::Decoration::Link { .. } | ninefold_formats::picture::Decoration::Cage { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold_formats::picture::Decoration) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold_formats::picture::Highlight
const _: () = { assert!(ninefold_formats::picture::Highlight::Notice as usize == 0); };
const _: () = { assert!(ninefold_formats::picture::Highlight::Wrong as usize == 1); };
const _: () = { assert!(ninefold_formats::picture::Highlight::Area as usize == 2); };
const _: () = { assert!(ninefold_formats::picture::Highlight::Pattern as usize == 3); };
const _: () = { assert!(ninefold_formats::picture::Highlight::True as usize == 4); };
const _: () = { assert!(ninefold_formats::picture::Highlight::False as usize == 5); };
const _: () = { assert!(ninefold_formats::picture::Highlight::Removed as usize == 6); };
const _: () = { assert!(ninefold_formats::picture::Highlight::Placed as usize == 7); };
const _: () = { fn f(x: ninefold_formats::picture::Highlight) { match x { ninefold_formats::picture::Highlight::Notice { .. } | ninefold_formats::picture::Highlight::Wrong { .. } | ninefold_formats::picture::Highlight::Area { .. } | ninefold_formats::picture::Highlight::Pattern { .. } | ninefold_formats::picture::Highlight::True { .. } | ninefold_formats::picture::Highlight::False { .. } | ninefold_formats::picture::Highlight::Removed { .. } | ninefold_formats::picture::Highlight::Placed { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold_formats::picture::Highlight) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold_formats::picture::Line
const _: () = { fn f(x: ninefold_formats::picture::Line) -> [usize; 2] { match x { ninefold_formats::picture::Line { from: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::Line) -> [usize; 2] { match x { ninefold_formats::picture::Line { to: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::Line) -> ninefold_formats::picture::LineKind { match x { ninefold_formats::picture::Line { kind: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::Line) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold_formats::picture::LineKind
const _: () = { assert!(ninefold_formats::picture::LineKind::Cell as usize == 0); };
const _: () = { assert!(ninefold_formats::picture::LineKind::Region as usize == 1); };
const _: () = { assert!(ninefold_formats::picture::LineKind::Frame as usize == 2); };
const _: () = { fn f(x: ninefold_formats::picture::LineKind) { match x { ninefold_formats::picture::LineKind::Cell { .. } | ninefold_formats::picture::LineKind::Region { .. } | ninefold_formats::picture::LineKind::Frame { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold_formats::picture::LineKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold_formats::picture::Picture
const _: () = { fn f(x: ninefold_formats::picture::Picture) -> usize { match x { ninefold_formats::picture::Picture { side: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::Picture) -> Vec<ninefold_formats::picture::Square> { match x { ninefold_formats::picture::Picture { squares: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::Picture) -> Vec<ninefold_formats::picture::Decoration> { match x { ninefold_formats::picture::Picture { decorations: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::Picture) -> Vec<String> { match x { ninefold_formats::picture::Picture { listed_rules: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold_formats::picture::Picture, a1: &ninefold::Grid) -> ninefold_formats::picture::Picture { <ninefold_formats::picture::Picture>::with_entries(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::picture::Picture, a1: impl IntoIterator<Item = ninefold::Cell>, a2: ninefold_formats::picture::Highlight) -> ninefold_formats::picture::Picture { <ninefold_formats::picture::Picture>::with_highlight(a0, a1, a2) } };
const _: () = { fn f(a0: ninefold_formats::picture::Picture, a1: &ninefold::Step) -> ninefold_formats::picture::Picture { <ninefold_formats::picture::Picture>::with_step(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::picture::Picture) -> serde_json::Value { <ninefold_formats::picture::Picture>::to_json(a0) } };
const _: () = { fn f(a0: ninefold_formats::picture::Picture, a1: &ninefold::variant::Solution) -> ninefold_formats::picture::Picture { <ninefold_formats::picture::Picture>::with_solution(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::picture::Picture, a1: impl IntoIterator<Item = ninefold::variant::DigitSet>) -> ninefold_formats::picture::Picture { <ninefold_formats::picture::Picture>::with_candidates(a0, a1) } };
const _: () = { fn f(a0: &[usize]) -> ninefold_formats::picture::Picture { <ninefold_formats::picture::Picture>::new(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::picture::Picture, a1: u8) -> String { <ninefold_formats::picture::Picture>::symbol(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::picture::Picture) -> Vec<ninefold_formats::picture::Line> { <ninefold_formats::picture::Picture>::lines(a0) } };
const _: () = { fn f(x: ninefold_formats::picture::Picture) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { x } };
const _: () = { fn f<'any>(x: ninefold_formats::picture::Picture) -> impl From<&'any ninefold::Grid> + From<&'any ninefold_formats::Board> + From<&'any ninefold_formats::variant::VariantBoard> { x } };

// ninefold_formats::picture::Square
const _: () = { fn f(x: ninefold_formats::picture::Square) -> usize { match x { ninefold_formats::picture::Square { region: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::Square) -> ninefold_formats::picture::Content { match x { ninefold_formats::picture::Square { content: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::Square) -> Vec<ninefold_formats::picture::Highlight> { match x { ninefold_formats::picture::Square { highlights: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::Square) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold_formats::picture::WordError
const _: () = { fn f(x: ninefold_formats::picture::WordError) -> usize { match x { ninefold_formats::picture::WordError { line: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::picture::WordError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold_formats::picture::Words
const _: () = { let _: &str = <ninefold_formats::picture::Words>::ENGLISH; };
const _: () = { fn f<'this>(a0: &'this mut ninefold_formats::picture::Words, a1: &str) -> Result<(), ninefold_formats::picture::WordError> { <ninefold_formats::picture::Words>::replace(a0, a1) } };
const _: () = { fn f(x: ninefold_formats::picture::Words) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + Default { x } };

// ninefold_formats::position_line
const _: () = { fn f(a0: &ninefold::Position) -> String { ninefold_formats::position_line(a0) } };

// ninefold_formats::read_answer
const _: () = { fn f(a0: impl std::convert::AsRef<[u8]>) -> ninefold::Answer { ninefold_formats::read_answer(a0) } };

// ninefold_formats::variant::Alphabet
const _: () = { fn f(a0: ninefold_formats::variant::Alphabet, a1: u8) -> String { <ninefold_formats::variant::Alphabet>::symbol(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::variant::Alphabet, a1: &ninefold::variant::Solution) -> String { <ninefold_formats::variant::Alphabet>::solution(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::variant::Alphabet, a1: ninefold::variant::DigitSet) -> String { <ninefold_formats::variant::Alphabet>::candidates(a0, a1) } };
const _: () = { fn f(x: ninefold_formats::variant::Alphabet) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash { x } };

// ninefold_formats::variant::Options
const _: () = { fn f(x: ninefold_formats::variant::Options) -> Option<usize> { match x { ninefold_formats::variant::Options { size: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::variant::Options) -> Option<(usize, usize)> { match x { ninefold_formats::variant::Options { boxes: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::variant::Options) -> Vec<ninefold::variant::GlobalRule> { match x { ninefold_formats::variant::Options { rules: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::variant::Options) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { x } };

// ninefold_formats::variant::ParseError
const _: () = { fn f<'this>(a0: &'this ninefold_formats::variant::ParseError) -> std::ops::Range<usize> { <ninefold_formats::variant::ParseError>::span(a0) } };
const _: () = { fn f(x: ninefold_formats::variant::ParseError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold_formats::variant::VariantBoard
const _: () = { fn f(x: ninefold_formats::variant::VariantBoard) -> ninefold::variant::Variant { match x { ninefold_formats::variant::VariantBoard { variant: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::variant::VariantBoard) -> ninefold_formats::variant::Alphabet { match x { ninefold_formats::variant::VariantBoard { alphabet: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::variant::VariantBoard) -> Option<String> { match x { ninefold_formats::variant::VariantBoard { title: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::variant::VariantBoard) -> Option<String> { match x { ninefold_formats::variant::VariantBoard { author: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::variant::VariantBoard) -> Option<String> { match x { ninefold_formats::variant::VariantBoard { prose: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::variant::VariantBoard) -> Option<ninefold::variant::Solution> { match x { ninefold_formats::variant::VariantBoard { claimed_solution: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::variant::VariantBoard) -> Vec<ninefold_formats::variant::Warning> { match x { ninefold_formats::variant::VariantBoard { warnings: y, .. } => y, _ => panic!() } } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::variant::VariantBoard, a1: impl std::convert::AsRef<[u8]>) -> ninefold::Answer<Vec<u8>> { <ninefold_formats::variant::VariantBoard>::read_answer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::variant::VariantBoard, a1: &ninefold::variant::Solution) -> ninefold_formats::variant::VariantBoard { <ninefold_formats::variant::VariantBoard>::with_solution(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::variant::VariantBoard) -> Option<ninefold_formats::Board> { <ninefold_formats::variant::VariantBoard>::as_classic(a0) } };
const _: () = { fn f(x: ninefold_formats::variant::VariantBoard) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + From<ninefold::variant::Variant> + From<ninefold_formats::Board> { x } };
const _: () = { fn f<'any>(x: ninefold_formats::picture::Picture) -> impl From<&'any ninefold_formats::variant::VariantBoard> { x } };
const _: () = { fn f(x: ninefold_formats::Batch) -> impl From<ninefold_formats::variant::VariantBoard> { x } };

// ninefold_formats::variant::VariantFormat
const _: () = { assert!(ninefold_formats::variant::VariantFormat::Line as usize == 0); };
const _: () = { assert!(ninefold_formats::variant::VariantFormat::Grid as usize == 1); };
const _: () = { assert!(ninefold_formats::variant::VariantFormat::Iss as usize == 2); };
const _: () = { assert!(ninefold_formats::variant::VariantFormat::Fpuzzles as usize == 3); };
const _: () = { assert!(ninefold_formats::variant::VariantFormat::Link as usize == 4); };
const _: () = { fn f(x: ninefold_formats::variant::VariantFormat) { match x { ninefold_formats::variant::VariantFormat::Line { .. } | ninefold_formats::variant::VariantFormat::Grid { .. } | ninefold_formats::variant::VariantFormat::Iss { .. } | ninefold_formats::variant::VariantFormat::Fpuzzles { .. } | ninefold_formats::variant::VariantFormat::Link { .. } | _ => {} } } };
const _: () = { fn f(a0: ninefold_formats::variant::VariantFormat, a1: &ninefold_formats::variant::VariantBoard) -> Result<String, ninefold_formats::variant::WriteError> { <ninefold_formats::variant::VariantFormat>::write(a0, a1) } };
const _: () = { fn f(x: ninefold_formats::variant::VariantFormat) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold_formats::variant::Warning
const _: () = { fn f(x: ninefold_formats::variant::Warning) -> &'static str { match x { ninefold_formats::variant::Warning::Drawing { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: &'static str) -> ninefold_formats::variant::Warning { ninefold_formats::variant::Warning::Drawing(a0) } };
const _: () = { fn f(x: ninefold_formats::variant::Warning) -> &'static str { match x { ninefold_formats::variant::Warning::Prose { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: &'static str) -> ninefold_formats::variant::Warning { ninefold_formats::variant::Warning::Prose(a0) } };
const _: () = { fn f() -> ninefold_formats::variant::Warning { ninefold_formats::variant::Warning::AssumedCages } };
const _: () = { fn f() -> ninefold_formats::variant::Warning { ninefold_formats::variant::Warning::JoinedLines } };
const _: () = { fn f() -> ninefold_formats::variant::Warning { ninefold_formats::variant::Warning::OwnShape } };
const _: () = { fn f() -> ninefold_formats::variant::Warning { ninefold_formats::variant::Warning::UnreadItems } };
const _: () = { fn f(x: ninefold_formats::variant::Warning) { match x { ninefold_formats::variant::Warning::Drawing { .. } | ninefold_formats::variant::Warning::Prose { .. } | ninefold_formats::variant::Warning::AssumedCages { .. } | ninefold_formats::variant::Warning::JoinedLines { .. } | ninefold_formats::variant::Warning::OwnShape { .. } | ninefold_formats::variant::Warning::UnreadItems { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold_formats::variant::Warning) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display { x } };

// ninefold_formats::variant::WriteError
const _: () = { fn f(x: ninefold_formats::variant::WriteError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold_formats::variant::parse
const _: () = { fn f(a0: &str) -> Result<ninefold_formats::variant::VariantBoard, ninefold_formats::variant::ParseError> { ninefold_formats::variant::parse(a0) } };

// ninefold_formats::variant::parse_with
const _: () = { fn f(a0: &str, a1: &ninefold_formats::variant::Options) -> Result<ninefold_formats::variant::VariantBoard, ninefold_formats::variant::ParseError> { ninefold_formats::variant::parse_with(a0, a1) } };
