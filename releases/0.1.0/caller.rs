// Written by write_rust_caller.py. A line that does not compile is a broken promise.

// ninefold::BoardError
const _: () = { fn f(x: ninefold::BoardError) -> usize { match x { ninefold::BoardError::RowCount { found: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::BoardError { ninefold::BoardError::RowCount { found: a0 } } };
const _: () = { fn f(x: ninefold::BoardError) -> usize { match x { ninefold::BoardError::RowLength { row: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::BoardError) -> usize { match x { ninefold::BoardError::RowLength { found: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize, a1: usize) -> ninefold::BoardError { ninefold::BoardError::RowLength { row: a0, found: a1 } } };
const _: () = { fn f(x: ninefold::BoardError) -> ninefold::Cell { match x { ninefold::BoardError::Character { cell: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::BoardError) -> char { match x { ninefold::BoardError::Character { found: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Cell, a1: char) -> ninefold::BoardError { ninefold::BoardError::Character { cell: a0, found: a1 } } };
const _: () = { fn f(x: ninefold::BoardError) -> ninefold::Clash { match x { ninefold::BoardError::Conflict { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Clash) -> ninefold::BoardError { ninefold::BoardError::Conflict(a0) } };
const _: () = { fn f() -> ninefold::BoardError { ninefold::BoardError::Unsolvable } };
const _: () = { fn f(x: ninefold::BoardError) { match x { ninefold::BoardError::RowCount { .. } | ninefold::BoardError::RowLength { .. } | ninefold::BoardError::Character { .. } | ninefold::BoardError::Conflict { .. } | ninefold::BoardError::Unsolvable { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold::BoardError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::Cancelled
const _: () = { fn f() -> ninefold::Cancelled { ninefold::Cancelled } };
const _: () = { fn f(x: ninefold::Cancelled) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::Candidate
const _: () = { fn f(x: ninefold::Candidate) -> ninefold::Cell { match x { ninefold::Candidate { cell: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Candidate) -> ninefold::Digit { match x { ninefold::Candidate { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Cell, a1: ninefold::Digit) -> ninefold::Candidate { ninefold::Candidate { cell: a0, digit: a1 } } };
const _: () = { fn f(x: ninefold::Candidate) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display + std::fmt::Debug { x } };

// ninefold::Candidates
const _: () = { let _: ninefold::Candidates = <ninefold::Candidates>::ALL; };
const _: () = { let _: ninefold::Candidates = <ninefold::Candidates>::EMPTY; };
const _: () = { fn f(a0: &ninefold::Grid) -> ninefold::Candidates { <ninefold::Candidates>::allowed_by(a0) } };
const _: () = { fn f(a0: impl FnMut(ninefold::Cell) -> ninefold::DigitSet) -> ninefold::Candidates { <ninefold::Candidates>::from_fn(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Candidates) -> ninefold::Grid { <ninefold::Candidates>::singles(a0) } };
const _: () = { fn f(x: ninefold::Candidates) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + std::hash::Hash + std::ops::Index<ninefold::Cell, Output = ninefold::DigitSet> + std::ops::IndexMut<ninefold::Cell> + std::fmt::Debug + ninefold::Puzzle { x } };
const _: () = { fn f<'any>(x: ninefold::Candidates) -> impl From<&'any ninefold::Grid> { x } };

// ninefold::Cell
const _: () = { const fn f(a0: usize) -> Option<ninefold::Cell> { <ninefold::Cell>::new(a0) } };
const _: () = { const fn f(a0: usize, a1: usize) -> Option<ninefold::Cell> { <ninefold::Cell>::at(a0, a1) } };
const _: () = { fn f() -> impl Send + Sync + DoubleEndedIterator<Item = ninefold::Cell> + ExactSizeIterator + Clone { <ninefold::Cell>::all() } };
const _: () = { const fn f(a0: ninefold::Cell) -> usize { <ninefold::Cell>::index(a0) } };
const _: () = { const fn f(a0: ninefold::Cell) -> usize { <ninefold::Cell>::row(a0) } };
const _: () = { const fn f(a0: ninefold::Cell) -> usize { <ninefold::Cell>::column(a0) } };
const _: () = { const fn f(a0: ninefold::Cell) -> usize { <ninefold::Cell>::box_index(a0) } };
const _: () = { const fn f(a0: ninefold::Cell, a1: ninefold::HouseKind) -> ninefold::House { <ninefold::Cell>::house(a0, a1) } };
const _: () = { const fn f(a0: ninefold::Cell) -> [ninefold::House; 3] { <ninefold::Cell>::houses(a0) } };
const _: () = { const fn f(a0: ninefold::Cell) -> ninefold::CellSet { <ninefold::Cell>::peers(a0) } };
const _: () = { fn f(x: ninefold::Cell) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display + std::fmt::Debug { x } };
const _: () = { fn f(x: ninefold::Candidates) -> impl std::ops::Index<ninefold::Cell, Output = ninefold::DigitSet> + std::ops::IndexMut<ninefold::Cell> { x } };
const _: () = { fn f(x: ninefold::CellSet) -> impl From<ninefold::Cell> + FromIterator<ninefold::Cell> { x } };

// ninefold::CellSet
const _: () = { let _: ninefold::CellSet = <ninefold::CellSet>::EMPTY; };
const _: () = { let _: ninefold::CellSet = <ninefold::CellSet>::ALL; };
const _: () = { const fn f(a0: u128) -> ninefold::CellSet { <ninefold::CellSet>::from_bits(a0) } };
const _: () = { const fn f(a0: ninefold::CellSet) -> u128 { <ninefold::CellSet>::bits(a0) } };
const _: () = { const fn f(a0: ninefold::CellSet) -> usize { <ninefold::CellSet>::len(a0) } };
const _: () = { const fn f(a0: ninefold::CellSet) -> bool { <ninefold::CellSet>::is_empty(a0) } };
const _: () = { const fn f(a0: ninefold::CellSet, a1: ninefold::Cell) -> bool { <ninefold::CellSet>::contains(a0, a1) } };
const _: () = { const fn f(a0: ninefold::CellSet, a1: ninefold::CellSet) -> bool { <ninefold::CellSet>::is_subset(a0, a1) } };
const _: () = { const fn f<'this>(a0: &'this mut ninefold::CellSet, a1: ninefold::Cell) { <ninefold::CellSet>::insert(a0, a1) } };
const _: () = { const fn f<'this>(a0: &'this mut ninefold::CellSet, a1: ninefold::Cell) { <ninefold::CellSet>::remove(a0, a1) } };
const _: () = { fn f(a0: ninefold::CellSet) -> Option<ninefold::Cell> { <ninefold::CellSet>::first(a0) } };
const _: () = { fn f(a0: ninefold::CellSet) -> Option<ninefold::Cell> { <ninefold::CellSet>::single(a0) } };
const _: () = { const fn f(a0: ninefold::CellSet) -> ninefold::Cells { <ninefold::CellSet>::iter(a0) } };
const _: () = { fn f(x: ninefold::CellSet) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + Default + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::ops::BitOr<Output = ninefold::CellSet> + std::ops::BitOrAssign + std::ops::BitAnd<Output = ninefold::CellSet> + std::ops::BitAndAssign + std::ops::Sub<Output = ninefold::CellSet> + std::ops::SubAssign + std::ops::Not<Output = ninefold::CellSet> + From<ninefold::Cell> + FromIterator<ninefold::Cell> + IntoIterator<Item = ninefold::Cell, IntoIter = ninefold::Cells> + std::fmt::Debug { x } };

// ninefold::Cells
const _: () = { fn f(x: ninefold::Cells) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Iterator<Item = ninefold::Cell> + ExactSizeIterator + std::iter::FusedIterator { x } };

// ninefold::ChainForm
const _: () = { fn f() -> ninefold::ChainForm { ninefold::ChainForm::Cycle } };
const _: () = { fn f() -> ninefold::ChainForm { ninefold::ChainForm::Reversal } };
const _: () = { fn f() -> ninefold::ChainForm { ninefold::ChainForm::Contradiction } };
const _: () = { fn f() -> ninefold::ChainForm { ninefold::ChainForm::EitherWay } };
const _: () = { fn f(x: ninefold::ChainForm) -> ninefold::Cell { match x { ninefold::ChainForm::Cell { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Cell) -> ninefold::ChainForm { ninefold::ChainForm::Cell(a0) } };
const _: () = { fn f(x: ninefold::ChainForm) -> ninefold::House { match x { ninefold::ChainForm::House { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::ChainForm) -> ninefold::Digit { match x { ninefold::ChainForm::House { 1: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::House, a1: ninefold::Digit) -> ninefold::ChainForm { ninefold::ChainForm::House(a0, a1) } };
const _: () = { fn f(x: ninefold::ChainForm) { match x { ninefold::ChainForm::Cycle { .. } | ninefold::ChainForm::Reversal { .. } | ninefold::ChainForm::Contradiction { .. } | ninefold::ChainForm::EitherWay { .. } | ninefold::ChainForm::Cell { .. } | ninefold::ChainForm::House { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold::ChainForm) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::Clash
const _: () = { fn f(x: ninefold::Clash) -> ninefold::House { match x { ninefold::Clash { house: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Clash) -> ninefold::Digit { match x { ninefold::Clash { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Clash) -> ninefold::CellSet { match x { ninefold::Clash { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Clash) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::Diagnosis
const _: () = { fn f(x: ninefold::Diagnosis) -> usize { match x { ninefold::Diagnosis::Unique { clues: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Diagnosis) -> Option<ninefold::Cell> { match x { ninefold::Diagnosis::Unique { redundant: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Diagnosis) -> u64 { match x { ninefold::Diagnosis::Multiple { solutions: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Diagnosis) -> bool { match x { ninefold::Diagnosis::Multiple { limit_reached: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Diagnosis) -> ninefold::CellSet { match x { ninefold::Diagnosis::Multiple { undecided: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Diagnosis) -> Vec<ninefold::Fix> { match x { ninefold::Diagnosis::Multiple { fixes: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Diagnosis) -> ninefold::CellSet { match x { ninefold::Diagnosis::Unsolvable { suspects: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Diagnosis) -> Vec<ninefold::Fix> { match x { ninefold::Diagnosis::Unsolvable { fixes: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Diagnosis) -> ninefold::CellSet { match x { ninefold::Diagnosis::Unsolvable { incompatible: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Diagnosis) -> Vec<ninefold::Clash> { match x { ninefold::Diagnosis::Conflict { clashes: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Diagnosis) -> ninefold::CellSet { match x { ninefold::Diagnosis::Conflict { suspects: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Diagnosis) -> Vec<ninefold::Fix> { match x { ninefold::Diagnosis::Conflict { fixes: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Diagnosis) { match x { ninefold::Diagnosis::Unique { .. } | ninefold::Diagnosis::Multiple { .. } | ninefold::Diagnosis::Unsolvable { .. } | ninefold::Diagnosis::Conflict { .. } => {} } } };
const _: () = { fn f<'this>(a0: &'this ninefold::Diagnosis) -> &'this [ninefold::Fix] { <ninefold::Diagnosis>::fixes(a0) } };
const _: () = { fn f(x: ninefold::Diagnosis) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::Difficulty
const _: () = { fn f(x: ninefold::Difficulty) -> ninefold::Rating { match x { ninefold::Difficulty { rating: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Difficulty) -> ninefold::Rating { match x { ninefold::Difficulty { pearl: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Difficulty) -> ninefold::Rating { match x { ninefold::Difficulty { diamond: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Difficulty) -> Option<ninefold::Technique> { match x { ninefold::Difficulty { hardest: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Difficulty) -> ninefold::TechniqueSet { match x { ninefold::Difficulty { techniques: y, .. } => y, _ => panic!() } } };
const _: () = { fn f<'this>(a0: &'this ninefold::Difficulty) -> ninefold::Level { <ninefold::Difficulty>::level(a0) } };
const _: () = { fn f(x: ninefold::Difficulty) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + std::fmt::Display { x } };
const _: () = { fn f<'a>(x: ninefold::Difficulty) -> impl FromIterator<&'a ninefold::Step> { x } };

// ninefold::Digit
const _: () = { const fn f(a0: u8) -> Option<ninefold::Digit> { <ninefold::Digit>::new(a0) } };
const _: () = { fn f(a0: char) -> Option<ninefold::Digit> { <ninefold::Digit>::from_char(a0) } };
const _: () = { fn f() -> impl Send + Sync + DoubleEndedIterator<Item = ninefold::Digit> + ExactSizeIterator + Clone { <ninefold::Digit>::all() } };
const _: () = { const fn f(a0: ninefold::Digit) -> u8 { <ninefold::Digit>::get(a0) } };
const _: () = { const fn f(a0: ninefold::Digit) -> usize { <ninefold::Digit>::index(a0) } };
const _: () = { fn f(x: ninefold::Digit) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display + std::fmt::Debug { x } };
const _: () = { fn f(x: char) -> impl From<ninefold::Digit> { x } };
const _: () = { fn f(x: ninefold::DigitSet) -> impl From<ninefold::Digit> + FromIterator<ninefold::Digit> { x } };

// ninefold::DigitSet
const _: () = { let _: ninefold::DigitSet = <ninefold::DigitSet>::EMPTY; };
const _: () = { let _: ninefold::DigitSet = <ninefold::DigitSet>::ALL; };
const _: () = { const fn f(a0: u16) -> ninefold::DigitSet { <ninefold::DigitSet>::from_bits(a0) } };
const _: () = { const fn f(a0: ninefold::DigitSet) -> u16 { <ninefold::DigitSet>::bits(a0) } };
const _: () = { const fn f(a0: ninefold::DigitSet) -> usize { <ninefold::DigitSet>::len(a0) } };
const _: () = { const fn f(a0: ninefold::DigitSet) -> bool { <ninefold::DigitSet>::is_empty(a0) } };
const _: () = { const fn f(a0: ninefold::DigitSet, a1: ninefold::Digit) -> bool { <ninefold::DigitSet>::contains(a0, a1) } };
const _: () = { const fn f(a0: ninefold::DigitSet, a1: ninefold::DigitSet) -> bool { <ninefold::DigitSet>::is_subset(a0, a1) } };
const _: () = { const fn f<'this>(a0: &'this mut ninefold::DigitSet, a1: ninefold::Digit) { <ninefold::DigitSet>::insert(a0, a1) } };
const _: () = { const fn f<'this>(a0: &'this mut ninefold::DigitSet, a1: ninefold::Digit) { <ninefold::DigitSet>::remove(a0, a1) } };
const _: () = { fn f(a0: ninefold::DigitSet) -> Option<ninefold::Digit> { <ninefold::DigitSet>::first(a0) } };
const _: () = { fn f(a0: ninefold::DigitSet) -> Option<ninefold::Digit> { <ninefold::DigitSet>::single(a0) } };
const _: () = { const fn f(a0: ninefold::DigitSet) -> ninefold::Digits { <ninefold::DigitSet>::iter(a0) } };
const _: () = { fn f(x: ninefold::DigitSet) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + Default + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::ops::BitOr<Output = ninefold::DigitSet> + std::ops::BitOrAssign + std::ops::BitAnd<Output = ninefold::DigitSet> + std::ops::BitAndAssign + std::ops::Sub<Output = ninefold::DigitSet> + std::ops::SubAssign + std::ops::Not<Output = ninefold::DigitSet> + From<ninefold::Digit> + FromIterator<ninefold::Digit> + IntoIterator<Item = ninefold::Digit, IntoIter = ninefold::Digits> + std::fmt::Debug { x } };

// ninefold::Digits
const _: () = { fn f(x: ninefold::Digits) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Iterator<Item = ninefold::Digit> + ExactSizeIterator + std::iter::FusedIterator { x } };

// ninefold::Escape
const _: () = { fn f() -> ninefold::Escape { ninefold::Escape::OneCell } };
const _: () = { fn f() -> ninefold::Escape { ninefold::Escape::OneDigit } };
const _: () = { fn f(x: ninefold::Escape) -> ninefold::House { match x { ninefold::Escape::NakedSet { house: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Escape) -> ninefold::CellSet { match x { ninefold::Escape::NakedSet { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Escape) -> ninefold::DigitSet { match x { ninefold::Escape::NakedSet { digits: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Escape) -> ninefold::House { match x { ninefold::Escape::HiddenSet { house: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Escape) -> ninefold::CellSet { match x { ninefold::Escape::HiddenSet { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Escape) -> ninefold::DigitSet { match x { ninefold::Escape::HiddenSet { digits: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Escape) -> ninefold::House { match x { ninefold::Escape::LockedDigit { house: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Escape) -> ninefold::Digit { match x { ninefold::Escape::LockedDigit { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Escape) { match x { ninefold::Escape::OneCell { .. } | ninefold::Escape::OneDigit { .. } | ninefold::Escape::NakedSet { .. } | ninefold::Escape::HiddenSet { .. } | ninefold::Escape::LockedDigit { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold::Escape) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::Fix
const _: () = { fn f(x: ninefold::Fix) -> ninefold::Cell { match x { ninefold::Fix { cell: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Fix) -> Option<ninefold::Digit> { match x { ninefold::Fix { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Fix) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash { x } };

// ninefold::Generated
const _: () = { fn f(x: ninefold::Generated) -> ninefold::Grid { match x { ninefold::Generated { puzzle: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Generated) -> ninefold::Grid { match x { ninefold::Generated { solution: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Generated) -> Option<ninefold::Difficulty> { match x { ninefold::Generated { difficulty: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Generated) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::Grid
const _: () = { fn f<'this>(a0: &'this ninefold::Grid) -> Vec<ninefold::Clash> { <ninefold::Grid>::clashes(a0) } };
const _: () = { let _: ninefold::Grid = <ninefold::Grid>::EMPTY; };
const _: () = { fn f(a0: [u8; 81]) -> Result<ninefold::Grid, ninefold::ParseGridError> { <ninefold::Grid>::from_values(a0) } };
const _: () = { const fn f<'this>(a0: &'this ninefold::Grid) -> &'this [u8; 81] { <ninefold::Grid>::values(a0) } };
const _: () = { fn f(a0: &[u8]) -> Option<ninefold::Grid> { <ninefold::Grid>::from_ascii(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Grid) -> [u8; 81] { <ninefold::Grid>::to_ascii(a0) } };
const _: () = { const fn f<'this>(a0: &'this ninefold::Grid, a1: ninefold::Cell) -> Option<ninefold::Digit> { <ninefold::Grid>::get(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::Grid, a1: ninefold::Cell, a2: impl Into<Option<ninefold::Digit>>) { <ninefold::Grid>::set(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Grid) -> impl Send + Sync + Iterator<Item = (ninefold::Cell, ninefold::Digit)> + Clone + use<> { <ninefold::Grid>::digits(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Grid) -> ninefold::CellSet { <ninefold::Grid>::filled(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Grid) -> bool { <ninefold::Grid>::has_clash(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Grid, a1: &ninefold::Grid) -> bool { <ninefold::Grid>::solves(a0, a1) } };
const _: () = { fn f(x: ninefold::Grid) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + Default + std::str::FromStr<Err = ninefold::ParseGridError> + std::fmt::Display + std::fmt::Debug + ninefold::Puzzle { x } };
const _: () = { fn f<'any>(x: ninefold::Candidates) -> impl From<&'any ninefold::Grid> { x } };
const _: () = { fn f(x: ninefold::Position) -> impl From<ninefold::Grid> { x } };

// ninefold::Hint
const _: () = { fn f(x: ninefold::Hint) -> ninefold::Mistakes { match x { ninefold::Hint::Mistakes { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Mistakes) -> ninefold::Hint { ninefold::Hint::Mistakes(a0) } };
const _: () = { fn f(x: ninefold::Hint) -> Vec<ninefold::Step> { match x { ninefold::Hint::Steps { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: Vec<ninefold::Step>) -> ninefold::Hint { ninefold::Hint::Steps(a0) } };
const _: () = { fn f() -> ninefold::Hint { ninefold::Hint::Solved } };
const _: () = { fn f(x: ninefold::Hint) { match x { ninefold::Hint::Mistakes { .. } | ninefold::Hint::Steps { .. } | ninefold::Hint::Solved { .. } => {} } } };
const _: () = { fn f(x: ninefold::Hint) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold::House
const _: () = { const fn f(a0: ninefold::HouseKind, a1: usize) -> Option<ninefold::House> { <ninefold::House>::new(a0, a1) } };
const _: () = { fn f() -> impl Send + Sync + DoubleEndedIterator<Item = ninefold::House> + ExactSizeIterator + Clone { <ninefold::House>::all() } };
const _: () = { const fn f(a0: ninefold::House) -> ninefold::HouseKind { <ninefold::House>::kind(a0) } };
const _: () = { const fn f(a0: ninefold::House) -> usize { <ninefold::House>::index_in_kind(a0) } };
const _: () = { const fn f(a0: ninefold::House) -> usize { <ninefold::House>::index(a0) } };
const _: () = { const fn f(a0: ninefold::House) -> ninefold::CellSet { <ninefold::House>::cells(a0) } };
const _: () = { fn f(x: ninefold::House) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display + std::fmt::Debug { x } };

// ninefold::HouseKind
const _: () = { assert!(ninefold::HouseKind::Row as usize == 0); };
const _: () = { assert!(ninefold::HouseKind::Column as usize == 1); };
const _: () = { assert!(ninefold::HouseKind::Box as usize == 2); };
const _: () = { fn f(x: ninefold::HouseKind) { match x { ninefold::HouseKind::Row { .. } | ninefold::HouseKind::Column { .. } | ninefold::HouseKind::Box { .. } => {} } } };
const _: () = { fn f(x: ninefold::HouseKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display { x } };

// ninefold::Impossible
const _: () = { fn f() -> ninefold::Impossible { ninefold::Impossible::BackwardRange } };
const _: () = { fn f() -> ninefold::Impossible { ninefold::Impossible::TooFewClues } };
const _: () = { fn f() -> ninefold::Impossible { ninefold::Impossible::TooManyClues } };
const _: () = { fn f(x: ninefold::Impossible) -> ninefold::Symmetry { match x { ninefold::Impossible::CluesBreakSymmetry { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Symmetry) -> ninefold::Impossible { ninefold::Impossible::CluesBreakSymmetry(a0) } };
const _: () = { fn f() -> ninefold::Impossible { ninefold::Impossible::NoSuchRating } };
const _: () = { fn f() -> ninefold::Impossible { ninefold::Impossible::TooFewCluesForRating } };
const _: () = { fn f(x: ninefold::Impossible) -> ninefold::Technique { match x { ninefold::Impossible::TechniqueTooHard { technique: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Impossible) -> ninefold::Rating { match x { ninefold::Impossible::TechniqueTooHard { most: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Technique, a1: ninefold::Rating) -> ninefold::Impossible { ninefold::Impossible::TechniqueTooHard { technique: a0, most: a1 } } };
const _: () = { fn f(x: ninefold::Impossible) { match x { ninefold::Impossible::BackwardRange { .. } | ninefold::Impossible::TooFewClues { .. } | ninefold::Impossible::TooManyClues { .. } | ninefold::Impossible::CluesBreakSymmetry { .. } | ninefold::Impossible::NoSuchRating { .. } | ninefold::Impossible::TooFewCluesForRating { .. } | ninefold::Impossible::TechniqueTooHard { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold::Impossible) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::InstructionSet
const _: () = { assert!(ninefold::InstructionSet::Avx512 as usize == 0); };
const _: () = { assert!(ninefold::InstructionSet::Avx2 as usize == 1); };
const _: () = { assert!(ninefold::InstructionSet::Sse42 as usize == 2); };
const _: () = { assert!(ninefold::InstructionSet::Sse2 as usize == 3); };
const _: () = { assert!(ninefold::InstructionSet::Neon as usize == 4); };
const _: () = { assert!(ninefold::InstructionSet::Wasm as usize == 5); };
const _: () = { assert!(ninefold::InstructionSet::Scalar as usize == 6); };
const _: () = { fn f(x: ninefold::InstructionSet) { match x { ninefold::InstructionSet::Avx512 { .. } | ninefold::InstructionSet::Avx2 { .. } | ninefold::InstructionSet::Sse42 { .. } | ninefold::InstructionSet::Sse2 { .. } | ninefold::InstructionSet::Neon { .. } | ninefold::InstructionSet::Wasm { .. } | ninefold::InstructionSet::Scalar { .. } | _ => {} } } };
const _: () = { fn f() -> ninefold::InstructionSet { <ninefold::InstructionSet>::best() } };
const _: () = { fn f() -> impl Send + Sync + Iterator<Item = ninefold::InstructionSet> { <ninefold::InstructionSet>::available() } };
const _: () = { const fn f(a0: ninefold::InstructionSet) -> &'static str { <ninefold::InstructionSet>::name(a0) } };
const _: () = { fn f(x: ninefold::InstructionSet) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::str::FromStr<Err = ninefold::InstructionSetError> + std::fmt::Display { x } };

// ninefold::InstructionSetError
const _: () = { fn f(x: ninefold::InstructionSetError) -> String { match x { ninefold::InstructionSetError::Unknown { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: String) -> ninefold::InstructionSetError { ninefold::InstructionSetError::Unknown(a0) } };
const _: () = { fn f(x: ninefold::InstructionSetError) -> ninefold::InstructionSet { match x { ninefold::InstructionSetError::Unsupported { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::InstructionSet) -> ninefold::InstructionSetError { ninefold::InstructionSetError::Unsupported(a0) } };
const _: () = { fn f(x: ninefold::InstructionSetError) { match x { ninefold::InstructionSetError::Unknown { .. } | ninefold::InstructionSetError::Unsupported { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold::InstructionSetError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::Level
const _: () = { assert!(ninefold::Level::Easy as usize == 0); };
const _: () = { assert!(ninefold::Level::Medium as usize == 1); };
const _: () = { assert!(ninefold::Level::Hard as usize == 2); };
const _: () = { assert!(ninefold::Level::Expert as usize == 3); };
const _: () = { assert!(ninefold::Level::Extreme as usize == 4); };
const _: () = { fn f(x: ninefold::Level) { match x { ninefold::Level::Easy { .. } | ninefold::Level::Medium { .. } | ninefold::Level::Hard { .. } | ninefold::Level::Expert { .. } | ninefold::Level::Extreme { .. } => {} } } };
const _: () = { fn f() -> impl Send + Sync + DoubleEndedIterator<Item = ninefold::Level> + ExactSizeIterator + Clone { <ninefold::Level>::all() } };
const _: () = { const fn f(a0: ninefold::Level) -> &'static str { <ninefold::Level>::name(a0) } };
const _: () = { const fn f(a0: ninefold::Level) -> std::ops::RangeInclusive<ninefold::Rating> { <ninefold::Level>::ratings(a0) } };
const _: () = { fn f(x: ninefold::Level) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::str::FromStr<Err = ninefold::ParseLevelError> + std::fmt::Display { x } };

// ninefold::Link
const _: () = { fn f(x: ninefold::Link) -> ninefold::Candidate { match x { ninefold::Link { candidate: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Link) -> bool { match x { ninefold::Link { holds: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Link) -> ninefold::LinkCause { match x { ninefold::Link { cause: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Link) -> Vec<usize> { match x { ninefold::Link { from: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Link) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::LinkCause
const _: () = { fn f() -> ninefold::LinkCause { ninefold::LinkCause::Assumed } };
const _: () = { fn f() -> ninefold::LinkCause { ninefold::LinkCause::Cell } };
const _: () = { fn f(x: ninefold::LinkCause) -> ninefold::House { match x { ninefold::LinkCause::House { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::House) -> ninefold::LinkCause { ninefold::LinkCause::House(a0) } };
const _: () = { fn f(x: ninefold::LinkCause) -> std::boxed::Box<ninefold::Step> { match x { ninefold::LinkCause::Step { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: std::boxed::Box<ninefold::Step>) -> ninefold::LinkCause { ninefold::LinkCause::Step(a0) } };
const _: () = { fn f(x: ninefold::LinkCause) { match x { ninefold::LinkCause::Assumed { .. } | ninefold::LinkCause::Cell { .. } | ninefold::LinkCause::House { .. } | ninefold::LinkCause::Step { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold::LinkCause) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::Mistakes
const _: () = { fn f(x: ninefold::Mistakes) -> ninefold::CellSet { match x { ninefold::Mistakes { entries: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Mistakes) -> ninefold::CellSet { match x { ninefold::Mistakes { marks: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Mistakes) -> ninefold::CellSet { match x { ninefold::Mistakes { incompatible: y, .. } => y, _ => panic!() } } };
const _: () = { fn f<'this>(a0: &'this ninefold::Mistakes) -> bool { <ninefold::Mistakes>::is_empty(a0) } };
const _: () = { fn f(x: ninefold::Mistakes) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::NotUnique
const _: () = { assert!(ninefold::NotUnique::Unsolvable as usize == 0); };
const _: () = { assert!(ninefold::NotUnique::Multiple as usize == 1); };
const _: () = { fn f(x: ninefold::NotUnique) { match x { ninefold::NotUnique::Unsolvable { .. } | ninefold::NotUnique::Multiple { .. } => {} } } };
const _: () = { fn f(x: ninefold::NotUnique) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::error::Error + std::fmt::Display { x } };

// ninefold::OutOfEffort
const _: () = { fn f(x: ninefold::OutOfEffort) -> u64 { match x { ninefold::OutOfEffort { index: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::OutOfEffort) -> u64 { match x { ninefold::OutOfEffort { tries: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::OutOfEffort) -> u64 { match x { ninefold::OutOfEffort { effort: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::OutOfEffort) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::Outcome
const _: () = { fn f() -> ninefold::Outcome { ninefold::Outcome::Unsolvable } };
const _: () = { fn f(x: ninefold::Outcome) -> ninefold::Grid { match x { ninefold::Outcome::Unique { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Grid) -> ninefold::Outcome { ninefold::Outcome::Unique(a0) } };
const _: () = { fn f(x: ninefold::Outcome) -> ninefold::Grid { match x { ninefold::Outcome::Multiple { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Grid) -> ninefold::Outcome { ninefold::Outcome::Multiple(a0) } };
const _: () = { fn f(x: ninefold::Outcome) { match x { ninefold::Outcome::Unsolvable { .. } | ninefold::Outcome::Unique { .. } | ninefold::Outcome::Multiple { .. } => {} } } };
const _: () = { const fn f<'this>(a0: &'this ninefold::Outcome) -> Option<ninefold::Grid> { <ninefold::Outcome>::solution(a0) } };
const _: () = { const fn f<'this>(a0: &'this ninefold::Outcome) -> Option<ninefold::Grid> { <ninefold::Outcome>::unique(a0) } };
const _: () = { fn f(x: ninefold::Outcome) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::ParseGridError
const _: () = { fn f(x: ninefold::ParseGridError) -> usize { match x { ninefold::ParseGridError::Length { found: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold::ParseGridError { ninefold::ParseGridError::Length { found: a0 } } };
const _: () = { fn f(x: ninefold::ParseGridError) -> ninefold::Cell { match x { ninefold::ParseGridError::Character { cell: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::ParseGridError) -> char { match x { ninefold::ParseGridError::Character { found: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Cell, a1: char) -> ninefold::ParseGridError { ninefold::ParseGridError::Character { cell: a0, found: a1 } } };
const _: () = { fn f(x: ninefold::ParseGridError) -> ninefold::Cell { match x { ninefold::ParseGridError::Value { cell: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::ParseGridError) -> u8 { match x { ninefold::ParseGridError::Value { found: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Cell, a1: u8) -> ninefold::ParseGridError { ninefold::ParseGridError::Value { cell: a0, found: a1 } } };
const _: () = { fn f(x: ninefold::ParseGridError) { match x { ninefold::ParseGridError::Length { .. } | ninefold::ParseGridError::Character { .. } | ninefold::ParseGridError::Value { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold::ParseGridError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::ParseLevelError
const _: () = { fn f(x: ninefold::ParseLevelError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::ParseRatingError
const _: () = { fn f(x: ninefold::ParseRatingError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::ParseSymmetryError
const _: () = { fn f(x: ninefold::ParseSymmetryError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::ParseTechniqueError
const _: () = { fn f(x: ninefold::ParseTechniqueError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::PathProgress
const _: () = { fn f(x: ninefold::PathProgress) -> usize { match x { ninefold::PathProgress { open_cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::PathProgress) -> usize { match x { ninefold::PathProgress { candidates: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::PathProgress) -> ninefold::Rating { match x { ninefold::PathProgress { rating: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::PathProgress) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold::Position
const _: () = { fn f(x: ninefold::Position) -> ninefold::Grid { match x { ninefold::Position { givens: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Position) -> ninefold::Grid { match x { ninefold::Position { entries: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Position) -> Option<ninefold::Candidates> { match x { ninefold::Position { marks: y, .. } => y, _ => panic!() } } };
const _: () = { fn f<'this>(a0: &'this ninefold::Position) -> ninefold::Grid { <ninefold::Position>::grid(a0) } };
const _: () = { fn f(x: ninefold::Position) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + From<ninefold::Grid> { x } };

// ninefold::Puzzle
const _: () = { fn f(x: impl ninefold::Puzzle) -> impl Copy + Send + Sync { x } };
const _: () = { fn f<'this, P>(a0: &'this P) -> ninefold::Candidates where P: ninefold::Puzzle { ninefold::Puzzle::to_candidates(a0) } };

// ninefold::Puzzles
const _: () = { fn f<'this>(a0: &'this mut ninefold::Puzzles, a1: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<Option<Result<ninefold::Generated, ninefold::OutOfEffort>>, ninefold::Cancelled> { <ninefold::Puzzles>::next_with(a0, a1) } };
const _: () = { fn f(x: ninefold::Puzzles) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Iterator<Item = Result<ninefold::Generated, ninefold::OutOfEffort>> + std::iter::FusedIterator + std::fmt::Debug { x } };

// ninefold::Rating
const _: () = { let _: ninefold::Rating = <ninefold::Rating>::MIN; };
const _: () = { let _: ninefold::Rating = <ninefold::Rating>::MAX; };
const _: () = { const fn f(a0: u8) -> ninefold::Rating { <ninefold::Rating>::from_tenths(a0) } };
const _: () = { const fn f(a0: ninefold::Rating) -> u8 { <ninefold::Rating>::tenths(a0) } };
const _: () = { fn f(a0: ninefold::Rating) -> ninefold::Level { <ninefold::Rating>::level(a0) } };
const _: () = { fn f(x: ninefold::Rating) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + Default + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::str::FromStr<Err = ninefold::ParseRatingError> + std::fmt::Display + std::fmt::Debug { x } };
const _: () = { fn f(x: f64) -> impl From<ninefold::Rating> { x } };

// ninefold::Reason
const _: () = { fn f(x: ninefold::Reason) -> ninefold::House { match x { ninefold::Reason::FullHouse { house: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::House { match x { ninefold::Reason::HiddenSingle { house: y, .. } => y, _ => panic!() } } };
const _: () = { fn f() -> ninefold::Reason { ninefold::Reason::NakedSingle } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::Digit { match x { ninefold::Reason::Locked { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::House { match x { ninefold::Reason::Locked { base: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::House { match x { ninefold::Reason::Locked { cover: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::CellSet { match x { ninefold::Reason::Locked { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> Option<ninefold::House> { match x { ninefold::Reason::Locked { single_in: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::House { match x { ninefold::Reason::NakedSet { house: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::CellSet { match x { ninefold::Reason::NakedSet { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::DigitSet { match x { ninefold::Reason::NakedSet { digits: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::House { match x { ninefold::Reason::HiddenSet { house: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::CellSet { match x { ninefold::Reason::HiddenSet { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::DigitSet { match x { ninefold::Reason::HiddenSet { digits: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::Digit { match x { ninefold::Reason::Fish { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> Vec<ninefold::House> { match x { ninefold::Reason::Fish { bases: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> Vec<ninefold::House> { match x { ninefold::Reason::Fish { covers: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::CellSet { match x { ninefold::Reason::Fish { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::Cell { match x { ninefold::Reason::Wing { pivot: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> [ninefold::Cell; 2] { match x { ninefold::Reason::Wing { pincers: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::Digit { match x { ninefold::Reason::Wing { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> Vec<ninefold::Cell> { match x { ninefold::Reason::UniqueLoop { ring: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::DigitSet { match x { ninefold::Reason::UniqueLoop { digits: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> Vec<ninefold::Candidate> { match x { ninefold::Reason::UniqueLoop { extras: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::Escape { match x { ninefold::Reason::UniqueLoop { escape: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> Vec<ninefold::Candidate> { match x { ninefold::Reason::Bug { extras: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::Escape { match x { ninefold::Reason::Bug { escape: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::CellSet { match x { ninefold::Reason::AlignedExclusion { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::CellSet { match x { ninefold::Reason::AlignedExclusion { excluders: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> ninefold::ChainForm { match x { ninefold::Reason::Chain { form: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Reason) -> Vec<Vec<ninefold::Link>> { match x { ninefold::Reason::Chain { branches: y, .. } => y, _ => panic!() } } };
const _: () = { fn f() -> ninefold::Reason { ninefold::Reason::BruteForce } };
const _: () = { fn f(x: ninefold::Reason) { match x { ninefold::Reason::FullHouse { .. } | ninefold::Reason::HiddenSingle { .. } | ninefold::Reason::NakedSingle { .. } | ninefold::Reason::Locked { .. } | ninefold::Reason::NakedSet { .. } | ninefold::Reason::HiddenSet { .. } | ninefold::Reason::Fish { .. } | ninefold::Reason::Wing { .. } | ninefold::Reason::UniqueLoop { .. } | ninefold::Reason::Bug { .. } | ninefold::Reason::AlignedExclusion { .. } | ninefold::Reason::Chain { .. } | ninefold::Reason::BruteForce { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold::Reason) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::Recipe
const _: () = { let _: u64 = <ninefold::Recipe>::DEFAULT_EFFORT; };
const _: () = { assert!(<ninefold::Recipe>::DEFAULT_EFFORT == 1_000_000); };
const _: () = { fn f(a0: u64) -> ninefold::Recipe { <ninefold::Recipe>::new(a0) } };
const _: () = { fn f(a0: ninefold::Recipe, a1: ninefold::Symmetry) -> ninefold::Recipe { <ninefold::Recipe>::with_symmetry(a0, a1) } };
const _: () = { fn f(a0: ninefold::Recipe, a1: std::ops::RangeInclusive<usize>) -> ninefold::Recipe { <ninefold::Recipe>::with_clues(a0, a1) } };
const _: () = { fn f(a0: ninefold::Recipe, a1: std::ops::RangeInclusive<ninefold::Rating>) -> ninefold::Recipe { <ninefold::Recipe>::with_ratings(a0, a1) } };
const _: () = { fn f(a0: ninefold::Recipe, a1: ninefold::Level) -> ninefold::Recipe { <ninefold::Recipe>::with_level(a0, a1) } };
const _: () = { fn f(a0: ninefold::Recipe, a1: ninefold::Technique) -> ninefold::Recipe { <ninefold::Recipe>::requiring(a0, a1) } };
const _: () = { fn f(a0: ninefold::Recipe, a1: u64) -> ninefold::Recipe { <ninefold::Recipe>::with_effort(a0, a1) } };
const _: () = { fn f(a0: ninefold::Recipe, a1: bool) -> ninefold::Recipe { <ninefold::Recipe>::with_always_rate(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Recipe) -> Result<(), ninefold::Impossible> { <ninefold::Recipe>::check(a0) } };
const _: () = { fn f(x: ninefold::Recipe) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::Solutions
const _: () = { fn f(x: ninefold::Solutions) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Iterator<Item = ninefold::Grid> + std::iter::FusedIterator + std::fmt::Debug { x } };

// ninefold::Solver
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::Position) -> Option<ninefold::Mistakes> { <ninefold::Solver>::mistakes(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &impl ninefold::Puzzle, a2: u64) -> ninefold::Diagnosis { <ninefold::Solver>::diagnose(a0, a1, a2) } };
const _: () = { fn f<'this, P>(a0: &'this ninefold::Solver, a1: &[P], a2: u64) -> Vec<ninefold::Diagnosis> where P: ninefold::Puzzle { <ninefold::Solver>::diagnose_many::<P>(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::Position) -> Result<ninefold::Hint, ninefold::NotUnique> { <ninefold::Solver>::hint(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::Position, a2: impl FnMut(ninefold::PathProgress) -> std::ops::ControlFlow<()>) -> Result<Result<ninefold::Hint, ninefold::NotUnique>, ninefold::Cancelled> { <ninefold::Solver>::hint_with(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::Candidates, a2: &ninefold::Position) -> Result<ninefold::Hint, ninefold::NotUnique> { <ninefold::Solver>::hint_sukaku(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::Candidates, a2: &ninefold::Position, a3: impl FnMut(ninefold::PathProgress) -> std::ops::ControlFlow<()>) -> Result<Result<ninefold::Hint, ninefold::NotUnique>, ninefold::Cancelled> { <ninefold::Solver>::hint_sukaku_with(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &impl ninefold::Puzzle) -> Result<ninefold::Steps, ninefold::NotUnique> { <ninefold::Solver>::explain(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &impl ninefold::Puzzle) -> Result<ninefold::Difficulty, ninefold::NotUnique> { <ninefold::Solver>::rate(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &impl ninefold::Puzzle, a2: ninefold::Rating) -> Result<Option<ninefold::Difficulty>, ninefold::NotUnique> { <ninefold::Solver>::rate_up_to(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &impl ninefold::Puzzle, a2: ninefold::Rating, a3: impl FnMut(ninefold::PathProgress) -> std::ops::ControlFlow<()>) -> Result<Result<Option<ninefold::Difficulty>, ninefold::NotUnique>, ninefold::Cancelled> { <ninefold::Solver>::rate_with(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::Grid, a2: ninefold::Symmetry, a3: u64) -> Result<ninefold::Grid, ninefold::NotUnique> { <ninefold::Solver>::minimize(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &[ninefold::Grid], a2: ninefold::Symmetry, a3: u64) -> Vec<Result<ninefold::Grid, ninefold::NotUnique>> { <ninefold::Solver>::minimize_many(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &ninefold::Recipe, a2: std::ops::Range<u64>) -> Result<ninefold::Puzzles, ninefold::Impossible> { <ninefold::Solver>::generate(a0, a1, a2) } };
const _: () = { fn f() -> ninefold::Solver { <ninefold::Solver>::new() } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: ninefold::InstructionSet) -> Result<ninefold::Solver, ninefold::InstructionSetError> { <ninefold::Solver>::with_instruction_set(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: usize) -> ninefold::Solver { <ninefold::Solver>::with_threads(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver) -> ninefold::InstructionSet { <ninefold::Solver>::instruction_set(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver) -> usize { <ninefold::Solver>::threads(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &impl ninefold::Puzzle) -> ninefold::Outcome { <ninefold::Solver>::solve(a0, a1) } };
const _: () = { fn f<'this, P>(a0: &'this ninefold::Solver, a1: &[P]) -> Vec<ninefold::Outcome> where P: ninefold::Puzzle { <ninefold::Solver>::solve_many::<P>(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &impl ninefold::Puzzle) -> Option<ninefold::Grid> { <ninefold::Solver>::solve_any(a0, a1) } };
const _: () = { fn f<'this, P>(a0: &'this ninefold::Solver, a1: &[P]) -> Vec<Option<ninefold::Grid>> where P: ninefold::Puzzle { <ninefold::Solver>::solve_any_many::<P>(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &impl ninefold::Puzzle, a2: u64) -> u64 { <ninefold::Solver>::count(a0, a1, a2) } };
const _: () = { fn f<'this, P>(a0: &'this ninefold::Solver, a1: &[P], a2: u64) -> Vec<u64> where P: ninefold::Puzzle { <ninefold::Solver>::count_many::<P>(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &impl ninefold::Puzzle, a2: u64, a3: impl FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<u64, ninefold::Cancelled> { <ninefold::Solver>::count_with(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Solver, a1: &impl ninefold::Puzzle) -> ninefold::Solutions { <ninefold::Solver>::solutions(a0, a1) } };
const _: () = { fn f<'this, R>(a0: &'this ninefold::Solver, a1: impl std::ops::FnOnce(&ninefold::Solver) -> R) -> (R, ninefold::Stats) { <ninefold::Solver>::measure::<R>(a0, a1) } };
const _: () = { fn f(x: ninefold::Solver) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { x } };

// ninefold::Stats
const _: () = { fn f(x: ninefold::Stats) -> u64 { match x { ninefold::Stats { guesses: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Stats) -> u64 { match x { ninefold::Stats { fallbacks: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Stats) -> u64 { match x { ninefold::Stats { conflicts: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Stats) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::ops::AddAssign { x } };

// ninefold::Step
const _: () = { fn f(x: ninefold::Step) -> ninefold::Technique { match x { ninefold::Step { technique: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Step) -> ninefold::Rating { match x { ninefold::Step { rating: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Step) -> Option<ninefold::Candidate> { match x { ninefold::Step { placement: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Step) -> Vec<ninefold::Candidate> { match x { ninefold::Step { eliminations: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Step) -> ninefold::Reason { match x { ninefold::Step { reason: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Step) -> ninefold::Grid { match x { ninefold::Step { grid: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Step) -> ninefold::Candidates { match x { ninefold::Step { marks: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::Step) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };
const _: () = { fn f<'a>(x: ninefold::Difficulty) -> impl FromIterator<&'a ninefold::Step> { x } };

// ninefold::Steps
const _: () = { fn f<'this>(a0: &'this ninefold::Steps) -> ninefold::Grid { <ninefold::Steps>::grid(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Steps) -> ninefold::Candidates { <ninefold::Steps>::marks(a0) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::Steps, a1: impl FnMut(ninefold::PathProgress) -> std::ops::ControlFlow<()>) -> Result<Option<ninefold::Step>, ninefold::Cancelled> { <ninefold::Steps>::next_with(a0, a1) } };
const _: () = { fn f(x: ninefold::Steps) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Iterator<Item = ninefold::Step> + std::iter::FusedIterator + std::fmt::Debug { x } };

// ninefold::Symmetry
const _: () = { assert!(ninefold::Symmetry::None as usize == 0); };
const _: () = { assert!(ninefold::Symmetry::HalfTurn as usize == 1); };
const _: () = { assert!(ninefold::Symmetry::QuarterTurn as usize == 2); };
const _: () = { assert!(ninefold::Symmetry::LeftRight as usize == 3); };
const _: () = { assert!(ninefold::Symmetry::TopBottom as usize == 4); };
const _: () = { assert!(ninefold::Symmetry::Mirrors as usize == 5); };
const _: () = { assert!(ninefold::Symmetry::Diagonal as usize == 6); };
const _: () = { assert!(ninefold::Symmetry::AntiDiagonal as usize == 7); };
const _: () = { assert!(ninefold::Symmetry::Diagonals as usize == 8); };
const _: () = { assert!(ninefold::Symmetry::Full as usize == 9); };
const _: () = { fn f(x: ninefold::Symmetry) { match x { ninefold::Symmetry::None { .. } | ninefold::Symmetry::HalfTurn { .. } | ninefold::Symmetry::QuarterTurn { .. } | ninefold::Symmetry::LeftRight { .. } | ninefold::Symmetry::TopBottom { .. } | ninefold::Symmetry::Mirrors { .. } | ninefold::Symmetry::Diagonal { .. } | ninefold::Symmetry::AntiDiagonal { .. } | ninefold::Symmetry::Diagonals { .. } | ninefold::Symmetry::Full { .. } | _ => {} } } };
const _: () = { fn f() -> impl Send + Sync + DoubleEndedIterator<Item = ninefold::Symmetry> + ExactSizeIterator + Clone { <ninefold::Symmetry>::all() } };
const _: () = { const fn f(a0: ninefold::Symmetry) -> &'static str { <ninefold::Symmetry>::name(a0) } };
const _: () = { fn f(a0: ninefold::Symmetry, a1: ninefold::Cell) -> ninefold::CellSet { <ninefold::Symmetry>::orbit(a0, a1) } };
const _: () = { fn f(x: ninefold::Symmetry) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = ninefold::ParseSymmetryError> { x } };

// ninefold::Technique
const _: () = { assert!(ninefold::Technique::FullHouse as usize == 0); };
const _: () = { assert!(ninefold::Technique::HiddenSingle as usize == 1); };
const _: () = { assert!(ninefold::Technique::DirectPointing as usize == 2); };
const _: () = { assert!(ninefold::Technique::DirectHiddenPair as usize == 3); };
const _: () = { assert!(ninefold::Technique::NakedSingle as usize == 4); };
const _: () = { assert!(ninefold::Technique::DirectHiddenTriple as usize == 5); };
const _: () = { assert!(ninefold::Technique::Pointing as usize == 6); };
const _: () = { assert!(ninefold::Technique::Claiming as usize == 7); };
const _: () = { assert!(ninefold::Technique::NakedPair as usize == 8); };
const _: () = { assert!(ninefold::Technique::XWing as usize == 9); };
const _: () = { assert!(ninefold::Technique::HiddenPair as usize == 10); };
const _: () = { assert!(ninefold::Technique::NakedTriple as usize == 11); };
const _: () = { assert!(ninefold::Technique::Swordfish as usize == 12); };
const _: () = { assert!(ninefold::Technique::HiddenTriple as usize == 13); };
const _: () = { assert!(ninefold::Technique::XyWing as usize == 14); };
const _: () = { assert!(ninefold::Technique::XyzWing as usize == 15); };
const _: () = { assert!(ninefold::Technique::UniqueRectangle as usize == 16); };
const _: () = { assert!(ninefold::Technique::UniqueLoop as usize == 17); };
const _: () = { assert!(ninefold::Technique::NakedQuad as usize == 18); };
const _: () = { assert!(ninefold::Technique::Jellyfish as usize == 19); };
const _: () = { assert!(ninefold::Technique::HiddenQuad as usize == 20); };
const _: () = { assert!(ninefold::Technique::Bug as usize == 21); };
const _: () = { assert!(ninefold::Technique::AlignedPairExclusion as usize == 22); };
const _: () = { assert!(ninefold::Technique::XCycle as usize == 23); };
const _: () = { assert!(ninefold::Technique::YCycle as usize == 24); };
const _: () = { assert!(ninefold::Technique::XChain as usize == 25); };
const _: () = { assert!(ninefold::Technique::Cycle as usize == 26); };
const _: () = { assert!(ninefold::Technique::ForcingChain as usize == 27); };
const _: () = { assert!(ninefold::Technique::AlignedTripleExclusion as usize == 28); };
const _: () = { assert!(ninefold::Technique::Nishio as usize == 29); };
const _: () = { assert!(ninefold::Technique::CellForcingChains as usize == 30); };
const _: () = { assert!(ninefold::Technique::HouseForcingChains as usize == 31); };
const _: () = { assert!(ninefold::Technique::DynamicChains as usize == 32); };
const _: () = { assert!(ninefold::Technique::DynamicChainsPlus as usize == 33); };
const _: () = { assert!(ninefold::Technique::NestedChains as usize == 34); };
const _: () = { assert!(ninefold::Technique::BruteForce as usize == 35); };
const _: () = { fn f(x: ninefold::Technique) { match x { ninefold::Technique::FullHouse { .. } | ninefold::Technique::HiddenSingle { .. } | ninefold::Technique::DirectPointing { .. } | ninefold::Technique::DirectHiddenPair { .. } | ninefold::Technique::NakedSingle { .. } | ninefold::Technique::DirectHiddenTriple { .. } | ninefold::Technique::Pointing { .. } | ninefold::Technique::Claiming { .. } | ninefold::Technique::NakedPair { .. } | ninefold::Technique::XWing { .. } | ninefold::Technique::HiddenPair { .. } | ninefold::Technique::NakedTriple { .. } | ninefold::Technique::Swordfish { .. } | ninefold::Technique::HiddenTriple { .. } | ninefold::Technique::XyWing { .. } | ninefold::Technique::XyzWing { .. } | ninefold::Technique::UniqueRectangle { .. } | ninefold::Technique::UniqueLoop { .. } | ninefold::Technique::NakedQuad { .. } | ninefold::Technique::Jellyfish { .. } | ninefold::Technique::HiddenQuad { .. } | ninefold::Technique::Bug { .. } | ninefold::Technique::AlignedPairExclusion { .. } | ninefold::Technique::XCycle { .. } | ninefold::Technique::YCycle { .. } | ninefold::Technique::XChain { .. } | ninefold::Technique::Cycle { .. } | ninefold::Technique::ForcingChain { .. } | ninefold::Technique::AlignedTripleExclusion { .. } | ninefold::Technique::Nishio { .. } | ninefold::Technique::CellForcingChains { .. } | ninefold::Technique::HouseForcingChains { .. } | ninefold::Technique::DynamicChains { .. } | ninefold::Technique::DynamicChainsPlus { .. } | ninefold::Technique::NestedChains { .. } | ninefold::Technique::BruteForce { .. } | _ => {} } } };
const _: () = { fn f() -> impl Send + Sync + DoubleEndedIterator<Item = ninefold::Technique> + ExactSizeIterator + Clone { <ninefold::Technique>::all() } };
const _: () = { const fn f(a0: ninefold::Technique) -> &'static str { <ninefold::Technique>::name(a0) } };
const _: () = { const fn f(a0: ninefold::Technique) -> &'static str { <ninefold::Technique>::title(a0) } };
const _: () = { const fn f(a0: ninefold::Technique) -> std::ops::RangeInclusive<ninefold::Rating> { <ninefold::Technique>::ratings(a0) } };
const _: () = { fn f(x: ninefold::Technique) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::str::FromStr<Err = ninefold::ParseTechniqueError> + std::fmt::Display { x } };
const _: () = { fn f(x: ninefold::TechniqueSet) -> impl FromIterator<ninefold::Technique> { x } };

// ninefold::TechniqueSet
const _: () = { let _: ninefold::TechniqueSet = <ninefold::TechniqueSet>::EMPTY; };
const _: () = { const fn f(a0: ninefold::TechniqueSet) -> bool { <ninefold::TechniqueSet>::is_empty(a0) } };
const _: () = { const fn f(a0: ninefold::TechniqueSet, a1: ninefold::Technique) -> bool { <ninefold::TechniqueSet>::contains(a0, a1) } };
const _: () = { const fn f(a0: ninefold::TechniqueSet, a1: ninefold::TechniqueSet) -> bool { <ninefold::TechniqueSet>::is_subset(a0, a1) } };
const _: () = { const fn f<'this>(a0: &'this mut ninefold::TechniqueSet, a1: ninefold::Technique) { <ninefold::TechniqueSet>::insert(a0, a1) } };
const _: () = { fn f(a0: ninefold::TechniqueSet) -> impl Send + Sync + DoubleEndedIterator<Item = ninefold::Technique> + Clone { <ninefold::TechniqueSet>::iter(a0) } };
const _: () = { fn f(x: ninefold::TechniqueSet) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + Default + PartialEq + Eq + std::hash::Hash + FromIterator<ninefold::Technique> + std::fmt::Debug { x } };

// ninefold::Transformation
const _: () = { fn f(a0: u64) -> ninefold::Transformation { <ninefold::Transformation>::random(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::Transformation, a1: &ninefold::Grid) -> ninefold::Grid { <ninefold::Transformation>::apply(a0, a1) } };
const _: () = { fn f(x: ninefold::Transformation) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::canon
const _: () = { fn f(a0: &ninefold::Grid) -> ninefold::Grid { ninefold::canon(a0) } };

// ninefold::count
const _: () = { fn f(a0: &impl ninefold::Puzzle, a1: u64) -> u64 { ninefold::count(a0, a1) } };

// ninefold::is_valid_sudoku
const _: () = { fn f<Row>(a0: &[Row]) -> Result<bool, ninefold::BoardError> where Row: std::convert::AsRef<[char]> { ninefold::is_valid_sudoku::<Row>(a0) } };

// ninefold::shuffle
const _: () = { fn f(a0: &ninefold::Grid, a1: u64) -> ninefold::Grid { ninefold::shuffle(a0, a1) } };

// ninefold::solutions
const _: () = { fn f(a0: &impl ninefold::Puzzle) -> ninefold::Solutions { ninefold::solutions(a0) } };

// ninefold::solve
const _: () = { fn f(a0: &impl ninefold::Puzzle) -> ninefold::Outcome { ninefold::solve(a0) } };

// ninefold::solve_many
const _: () = { fn f<P>(a0: &[P]) -> Vec<ninefold::Outcome> where P: ninefold::Puzzle { ninefold::solve_many::<P>(a0) } };

// ninefold::solve_sudoku
const _: () = { fn f<Row>(a0: &mut [Row]) -> Result<(), ninefold::BoardError> where Row: std::convert::AsRef<[char]> + std::convert::AsMut<[char]> { ninefold::solve_sudoku::<Row>(a0) } };

// ninefold::textbook::Backtracker
const _: () = { fn f(a0: ninefold::textbook::Method) -> ninefold::textbook::Backtracker { <ninefold::textbook::Backtracker>::new(a0) } };
const _: () = { fn f(a0: ninefold::textbook::Backtracker, a1: u64) -> ninefold::textbook::Backtracker { <ninefold::textbook::Backtracker>::with_try_limit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::textbook::Backtracker, a1: &impl ninefold::Puzzle) -> Result<Option<ninefold::Grid>, ninefold::textbook::OutOfTries> { <ninefold::textbook::Backtracker>::solve_any(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::textbook::Backtracker, a1: &impl ninefold::Puzzle) -> Result<ninefold::Outcome, ninefold::textbook::OutOfTries> { <ninefold::textbook::Backtracker>::solve(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::textbook::Backtracker, a1: &impl ninefold::Puzzle, a2: u64) -> Result<u64, ninefold::textbook::OutOfTries> { <ninefold::textbook::Backtracker>::count(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold::textbook::Backtracker, a1: &impl ninefold::Puzzle, a2: impl FnMut(&ninefold::Grid) -> std::ops::ControlFlow<()>) -> Result<(), ninefold::textbook::OutOfTries> { <ninefold::textbook::Backtracker>::for_each_solution(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold::textbook::Backtracker) -> ninefold::textbook::Work { <ninefold::textbook::Backtracker>::work(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::textbook::Backtracker, a1: &impl ninefold::Puzzle) -> ninefold::textbook::Trace { <ninefold::textbook::Backtracker>::trace(a0, a1) } };
const _: () = { fn f(x: ninefold::textbook::Backtracker) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { x } };

// ninefold::textbook::Event
const _: () = { fn f(x: ninefold::textbook::Event) -> ninefold::Cell { match x { ninefold::textbook::Event::Try { cell: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::textbook::Event) -> ninefold::Digit { match x { ninefold::textbook::Event::Try { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::textbook::Event) -> Option<ninefold::Cell> { match x { ninefold::textbook::Event::Try { blocker: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Cell, a1: ninefold::Digit, a2: Option<ninefold::Cell>) -> ninefold::textbook::Event { ninefold::textbook::Event::Try { cell: a0, digit: a1, blocker: a2 } } };
const _: () = { fn f(x: ninefold::textbook::Event) -> ninefold::Cell { match x { ninefold::textbook::Event::Place { cell: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::textbook::Event) -> ninefold::Digit { match x { ninefold::textbook::Event::Place { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Cell, a1: ninefold::Digit) -> ninefold::textbook::Event { ninefold::textbook::Event::Place { cell: a0, digit: a1 } } };
const _: () = { fn f(x: ninefold::textbook::Event) -> ninefold::Cell { match x { ninefold::textbook::Event::Undo { cell: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::textbook::Event) -> ninefold::Digit { match x { ninefold::textbook::Event::Undo { digit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Cell, a1: ninefold::Digit) -> ninefold::textbook::Event { ninefold::textbook::Event::Undo { cell: a0, digit: a1 } } };
const _: () = { fn f() -> ninefold::textbook::Event { ninefold::textbook::Event::Solved } };
const _: () = { fn f() -> ninefold::textbook::Event { ninefold::textbook::Event::OutOfTries } };
const _: () = { fn f(x: ninefold::textbook::Event) { match x { ninefold::textbook::Event::Try { .. } | ninefold::textbook::Event::Place { .. } | ninefold::textbook::Event::Undo { .. } | ninefold::textbook::Event::Solved { .. } | ninefold::textbook::Event::OutOfTries { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold::textbook::Event) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::textbook::Method
const _: () = { assert!(ninefold::textbook::Method::Scan as usize == 0); };
const _: () = { assert!(ninefold::textbook::Method::Tables as usize == 1); };
const _: () = { fn f(x: ninefold::textbook::Method) { match x { ninefold::textbook::Method::Scan { .. } | ninefold::textbook::Method::Tables { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold::textbook::Method) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash { x } };

// ninefold::textbook::OutOfTries
const _: () = { fn f(x: ninefold::textbook::OutOfTries) -> u64 { match x { ninefold::textbook::OutOfTries { limit: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::textbook::OutOfTries) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold::textbook::Trace
const _: () = { fn f<'this>(a0: &'this ninefold::textbook::Trace) -> ninefold::Grid { <ninefold::textbook::Trace>::grid(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::textbook::Trace) -> usize { <ninefold::textbook::Trace>::depth(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold::textbook::Trace) -> ninefold::textbook::Work { <ninefold::textbook::Trace>::work(a0) } };
const _: () = { fn f(x: ninefold::textbook::Trace) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Iterator<Item = ninefold::textbook::Event> + std::iter::FusedIterator { x } };

// ninefold::textbook::Work
const _: () = { fn f(x: ninefold::textbook::Work) -> u64 { match x { ninefold::textbook::Work { tries: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::textbook::Work) -> u64 { match x { ninefold::textbook::Work { placements: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::textbook::Work) -> u64 { match x { ninefold::textbook::Work { undos: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold::textbook::Work) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash { x } };

// ninefold_formats::Batch
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Batch) -> usize { <ninefold_formats::Batch>::len(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Batch) -> bool { <ninefold_formats::Batch>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Batch) -> &'this [ninefold::Grid] { <ninefold_formats::Batch>::grids(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Batch) -> impl Send + Sync + ExactSizeIterator<Item = ninefold_formats::Record<'this>> + Clone { <ninefold_formats::Batch>::records(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Batch, a1: usize) -> ninefold_formats::Record<'this> { <ninefold_formats::Batch>::record(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Batch) -> Option<&'this [String]> { <ninefold_formats::Batch>::header(a0) } };
const _: () = { fn f(x: ninefold_formats::Batch) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { x } };

// ninefold_formats::Board
const _: () = { fn f(x: ninefold_formats::Board) -> ninefold::Position { match x { ninefold_formats::Board::Position { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Position) -> ninefold_formats::Board { ninefold_formats::Board::Position(a0) } };
const _: () = { fn f(x: ninefold_formats::Board) -> ninefold::Candidates { match x { ninefold_formats::Board::Sukaku { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Candidates) -> ninefold_formats::Board { ninefold_formats::Board::Sukaku(a0) } };
const _: () = { fn f(x: ninefold_formats::Board) { match x { ninefold_formats::Board::Position { .. } | ninefold_formats::Board::Sukaku { .. } | _ => {} } } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Board) -> ninefold::Grid { <ninefold_formats::Board>::givens(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Board) -> ninefold::Candidates { <ninefold_formats::Board>::clues(a0) } };
const _: () = { fn f(x: ninefold_formats::Board) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + From<ninefold::Grid> + From<ninefold::Position> { x } };

// ninefold_formats::Booklet
const _: () = { fn f() -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::new() } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: &str) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_title(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: ninefold_formats::Paper) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_paper(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: ninefold_formats::PerPage) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_per_page(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::Booklet, a1: bool) -> ninefold_formats::Booklet { <ninefold_formats::Booklet>::with_answers(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold_formats::Booklet, a1: ninefold::Grid, a2: ninefold::Grid, a3: ninefold::Level) { <ninefold_formats::Booklet>::push(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Booklet) -> usize { <ninefold_formats::Booklet>::page_count(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Booklet) -> Result<Vec<u8>, ninefold_formats::TitleError> { <ninefold_formats::Booklet>::to_pdf(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Booklet) -> Result<String, ninefold_formats::TitleError> { <ninefold_formats::Booklet>::to_svg(a0) } };
const _: () = { fn f(x: ninefold_formats::Booklet) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { x } };

// ninefold_formats::CheckReport
const _: () = { fn f(x: ninefold_formats::CheckReport) -> ninefold_formats::Board { match x { ninefold_formats::CheckReport { board: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::CheckReport) -> ninefold::Diagnosis { match x { ninefold_formats::CheckReport { diagnosis: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::CheckReport) -> Option<ninefold::Mistakes> { match x { ninefold_formats::CheckReport { mistakes: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::CheckReport) -> Option<ninefold_formats::Claim> { match x { ninefold_formats::CheckReport { claim: y, .. } => y, _ => panic!() } } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::CheckReport) -> serde_json::Value { <ninefold_formats::CheckReport>::to_json(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::CheckReport) -> String { <ninefold_formats::CheckReport>::details(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::CheckReport) -> Vec<String> { <ninefold_formats::CheckReport>::summary(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::CheckReport) -> Vec<String> { <ninefold_formats::CheckReport>::sentences(a0) } };
const _: () = { let _: u64 = <ninefold_formats::CheckReport>::DEFAULT_LIMIT; };
const _: () = { assert!(<ninefold_formats::CheckReport>::DEFAULT_LIMIT == 1000); };
const _: () = { fn f(a0: &ninefold::Solver, a1: ninefold_formats::Board, a2: u64) -> ninefold_formats::CheckReport { <ninefold_formats::CheckReport>::new(a0, a1, a2) } };
const _: () = { fn f(a0: &ninefold::Solver, a1: &[ninefold_formats::Board], a2: u64) -> Vec<ninefold_formats::CheckReport> { <ninefold_formats::CheckReport>::many(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut ninefold_formats::CheckReport, a1: &ninefold::Solver, a2: Result<ninefold::Grid, ninefold_formats::Invalid>) { <ninefold_formats::CheckReport>::verify(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::CheckReport) -> &'static str { <ninefold_formats::CheckReport>::status(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::CheckReport) -> ninefold::CellSet { <ninefold_formats::CheckReport>::faulty_cells(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::CheckReport) -> ninefold::CellSet { <ninefold_formats::CheckReport>::doubtful_cells(a0) } };
const _: () = { fn f(x: ninefold_formats::CheckReport) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Display + Clone + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold_formats::Claim
const _: () = { fn f() -> ninefold_formats::Claim { ninefold_formats::Claim::Right } };
const _: () = { fn f(x: ninefold_formats::Claim) -> ninefold::CellSet { match x { ninefold_formats::Claim::Wrong { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::CellSet) -> ninefold_formats::Claim { ninefold_formats::Claim::Wrong(a0) } };
const _: () = { fn f() -> ninefold_formats::Claim { ninefold_formats::Claim::Unreadable } };
const _: () = { fn f(x: ninefold_formats::Claim) { match x { ninefold_formats::Claim::Right { .. } | ninefold_formats::Claim::Wrong { .. } | ninefold_formats::Claim::Unreadable { .. } | _ => {} } } };
const _: () = { const fn f(a0: ninefold_formats::Claim) -> &'static str { <ninefold_formats::Claim>::name(a0) } };
const _: () = { fn f(x: ninefold_formats::Claim) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold_formats::CsvTable
const _: () = { fn f(a0: &ninefold_formats::Batch, a1: &[&str]) -> ninefold_formats::CsvTable { <ninefold_formats::CsvTable>::new(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::CsvTable, a1: &mut impl std::io::Write) -> std::io::Result<()> { <ninefold_formats::CsvTable>::write_header(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::CsvTable, a1: &mut impl std::io::Write, a2: ninefold_formats::Record<'_>, a3: &[&str]) -> std::io::Result<usize> { <ninefold_formats::CsvTable>::write_row(a0, a1, a2, a3) } };
const _: () = { fn f(x: ninefold_formats::CsvTable) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold_formats::Focus
const _: () = { fn f(x: ninefold_formats::Focus) -> Vec<ninefold::House> { match x { ninefold_formats::Focus { houses: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::Focus) -> ninefold::CellSet { match x { ninefold_formats::Focus { cells: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::Focus) -> Vec<ninefold::Candidate> { match x { ninefold_formats::Focus { candidates: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::Focus) -> bool { match x { ninefold_formats::Focus { needs_marks: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::Focus) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { x } };

// ninefold_formats::HintDegree
const _: () = { assert!(ninefold_formats::HintDegree::Where as usize == 0); };
const _: () = { assert!(ninefold_formats::HintDegree::Technique as usize == 1); };
const _: () = { assert!(ninefold_formats::HintDegree::Step as usize == 2); };
const _: () = { fn f(x: ninefold_formats::HintDegree) { match x { ninefold_formats::HintDegree::Where { .. } | ninefold_formats::HintDegree::Technique { .. } | ninefold_formats::HintDegree::Step { .. } | _ => {} } } };
const _: () = { fn f() -> impl Send + Sync + DoubleEndedIterator<Item = ninefold_formats::HintDegree> + ExactSizeIterator + Clone { <ninefold_formats::HintDegree>::all() } };
const _: () = { const fn f(a0: ninefold_formats::HintDegree) -> &'static str { <ninefold_formats::HintDegree>::name(a0) } };
const _: () = { fn f(x: ninefold_formats::HintDegree) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::str::FromStr<Err = ninefold_formats::ParseHintDegreeError> + std::fmt::Display { x } };

// ninefold_formats::HintReport
const _: () = { fn f<'a>(a0: &'a ninefold::Hint, a1: ninefold_formats::HintDegree) -> ninefold_formats::HintReport<'a> { <ninefold_formats::HintReport<'a>>::new(a0, a1) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::HintReport<'a>) -> &'static str { <ninefold_formats::HintReport<'a>>::status(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::HintReport<'a>) -> &'a [ninefold::Step] { <ninefold_formats::HintReport<'a>>::steps(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::HintReport<'a>) -> Vec<String> { <ninefold_formats::HintReport<'a>>::opening(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::HintReport<'a>) -> Vec<String> { <ninefold_formats::HintReport<'a>>::sentences(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::HintReport<'a>) -> serde_json::Value { <ninefold_formats::HintReport<'a>>::to_json(a0) } };
const _: () = { fn f<'a>(x: ninefold_formats::HintReport<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { x } };
const _: () = { fn f(x: ninefold_formats::HintReport<'_>) -> impl std::fmt::Display { x } };

// ninefold_formats::InputFormat
const _: () = { assert!(ninefold_formats::InputFormat::Line as usize == 0); };
const _: () = { assert!(ninefold_formats::InputFormat::Grid as usize == 1); };
const _: () = { assert!(ninefold_formats::InputFormat::Json as usize == 2); };
const _: () = { assert!(ninefold_formats::InputFormat::Leetcode as usize == 3); };
const _: () = { assert!(ninefold_formats::InputFormat::Csv as usize == 4); };
const _: () = { assert!(ninefold_formats::InputFormat::Sheet as usize == 5); };
const _: () = { assert!(ninefold_formats::InputFormat::Sdk as usize == 6); };
const _: () = { assert!(ninefold_formats::InputFormat::Sdm as usize == 7); };
const _: () = { assert!(ninefold_formats::InputFormat::Sdx as usize == 8); };
const _: () = { assert!(ninefold_formats::InputFormat::Ss as usize == 9); };
const _: () = { assert!(ninefold_formats::InputFormat::OpenSudoku as usize == 10); };
const _: () = { assert!(ninefold_formats::InputFormat::Hodoku as usize == 11); };
const _: () = { assert!(ninefold_formats::InputFormat::PencilMarks as usize == 12); };
const _: () = { assert!(ninefold_formats::InputFormat::Sukaku as usize == 13); };
const _: () = { fn f(x: ninefold_formats::InputFormat) { match x { ninefold_formats::InputFormat::Line { .. } | ninefold_formats::InputFormat::Grid { .. } | ninefold_formats::InputFormat::Json { .. } | ninefold_formats::InputFormat::Leetcode { .. } | ninefold_formats::InputFormat::Csv { .. } | ninefold_formats::InputFormat::Sheet { .. } | ninefold_formats::InputFormat::Sdk { .. } | ninefold_formats::InputFormat::Sdm { .. } | ninefold_formats::InputFormat::Sdx { .. } | ninefold_formats::InputFormat::Ss { .. } | ninefold_formats::InputFormat::OpenSudoku { .. } | ninefold_formats::InputFormat::Hodoku { .. } | ninefold_formats::InputFormat::PencilMarks { .. } | ninefold_formats::InputFormat::Sukaku { .. } | _ => {} } } };
const _: () = { fn f() -> impl Send + Sync + DoubleEndedIterator<Item = ninefold_formats::InputFormat> + ExactSizeIterator + Clone { <ninefold_formats::InputFormat>::all() } };
const _: () = { const fn f(a0: ninefold_formats::InputFormat) -> &'static str { <ninefold_formats::InputFormat>::name(a0) } };
const _: () = { const fn f(a0: ninefold_formats::InputFormat) -> &'static str { <ninefold_formats::InputFormat>::description(a0) } };
const _: () = { fn f(x: ninefold_formats::InputFormat) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = ninefold_formats::ParseFormatError> { x } };

// ninefold_formats::Invalid
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Invalid) -> u64 { <ninefold_formats::Invalid>::line(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Invalid) -> usize { <ninefold_formats::Invalid>::column(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Invalid) -> &'this str { <ninefold_formats::Invalid>::text(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::Invalid) -> std::ops::Range<usize> { <ninefold_formats::Invalid>::span(a0) } };
const _: () = { fn f(x: ninefold_formats::Invalid) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };
const _: () = { fn f(x: ninefold_formats::ReadError) -> impl From<ninefold_formats::Invalid> { x } };

// ninefold_formats::OutputFormat
const _: () = { assert!(ninefold_formats::OutputFormat::Line as usize == 0); };
const _: () = { assert!(ninefold_formats::OutputFormat::Grid as usize == 1); };
const _: () = { assert!(ninefold_formats::OutputFormat::Json as usize == 2); };
const _: () = { assert!(ninefold_formats::OutputFormat::Leetcode as usize == 3); };
const _: () = { assert!(ninefold_formats::OutputFormat::Csv as usize == 4); };
const _: () = { assert!(ninefold_formats::OutputFormat::Sdk as usize == 5); };
const _: () = { assert!(ninefold_formats::OutputFormat::Sdm as usize == 6); };
const _: () = { assert!(ninefold_formats::OutputFormat::Ss as usize == 7); };
const _: () = { assert!(ninefold_formats::OutputFormat::OpenSudoku as usize == 8); };
const _: () = { assert!(ninefold_formats::OutputFormat::PencilMarks as usize == 9); };
const _: () = { assert!(ninefold_formats::OutputFormat::Sukaku as usize == 10); };
const _: () = { fn f(x: ninefold_formats::OutputFormat) { match x { ninefold_formats::OutputFormat::Line { .. } | ninefold_formats::OutputFormat::Grid { .. } | ninefold_formats::OutputFormat::Json { .. } | ninefold_formats::OutputFormat::Leetcode { .. } | ninefold_formats::OutputFormat::Csv { .. } | ninefold_formats::OutputFormat::Sdk { .. } | ninefold_formats::OutputFormat::Sdm { .. } | ninefold_formats::OutputFormat::Ss { .. } | ninefold_formats::OutputFormat::OpenSudoku { .. } | ninefold_formats::OutputFormat::PencilMarks { .. } | ninefold_formats::OutputFormat::Sukaku { .. } | _ => {} } } };
const _: () = { fn f() -> impl Send + Sync + DoubleEndedIterator<Item = ninefold_formats::OutputFormat> + ExactSizeIterator + Clone { <ninefold_formats::OutputFormat>::all() } };
const _: () = { const fn f(a0: ninefold_formats::OutputFormat) -> &'static str { <ninefold_formats::OutputFormat>::name(a0) } };
const _: () = { const fn f(a0: ninefold_formats::OutputFormat) -> &'static str { <ninefold_formats::OutputFormat>::description(a0) } };
const _: () = { fn f(a0: ninefold_formats::OutputFormat) -> &'static str { <ninefold_formats::OutputFormat>::header(a0) } };
const _: () = { fn f(a0: ninefold_formats::OutputFormat) -> &'static str { <ninefold_formats::OutputFormat>::separator(a0) } };
const _: () = { fn f(a0: ninefold_formats::OutputFormat) -> &'static str { <ninefold_formats::OutputFormat>::footer(a0) } };
const _: () = { fn f(a0: ninefold_formats::OutputFormat, a1: &ninefold_formats::Board) -> bool { <ninefold_formats::OutputFormat>::holds(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::OutputFormat, a1: &ninefold_formats::Board) -> impl Send + Sync + std::fmt::Display { <ninefold_formats::OutputFormat>::display(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::OutputFormat, a1: &str) -> impl Send + Sync + std::fmt::Display { <ninefold_formats::OutputFormat>::note(a0, a1) } };
const _: () = { fn f(a0: ninefold_formats::OutputFormat, a1: impl IntoIterator<Item = ninefold_formats::Board>) -> String { <ninefold_formats::OutputFormat>::document(a0, a1) } };
const _: () = { fn f(x: ninefold_formats::OutputFormat) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = ninefold_formats::ParseFormatError> { x } };

// ninefold_formats::Paper
const _: () = { assert!(ninefold_formats::Paper::A4 as usize == 0); };
const _: () = { assert!(ninefold_formats::Paper::Letter as usize == 1); };
const _: () = { fn f(x: ninefold_formats::Paper) { match x { ninefold_formats::Paper::A4 { .. } | ninefold_formats::Paper::Letter { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold_formats::Paper) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash { x } };

// ninefold_formats::ParseFormatError
const _: () = { fn f(x: ninefold_formats::ParseFormatError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold_formats::ParseHintDegreeError
const _: () = { fn f(x: ninefold_formats::ParseHintDegreeError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold_formats::Passage
const _: () = { fn f(x: ninefold_formats::Passage) -> std::ops::Range<usize> { match x { ninefold_formats::Passage { steps: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::Passage) -> String { match x { ninefold_formats::Passage { title: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::Passage) -> Vec<String> { match x { ninefold_formats::Passage { sentences: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::Passage) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold_formats::PathReport
const _: () = { fn f<'a>(a0: &'a [ninefold::Step]) -> ninefold_formats::PathReport<'a> { <ninefold_formats::PathReport<'a>>::new(a0) } };
const _: () = { fn f<'a>(a0: ninefold_formats::PathReport<'a>, a1: bool) -> ninefold_formats::PathReport<'a> { <ninefold_formats::PathReport<'a>>::with_folding(a0, a1) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::PathReport<'a>) -> Vec<ninefold_formats::Passage> { <ninefold_formats::PathReport<'a>>::passages(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::PathReport<'a>) -> Vec<ninefold_formats::Tally> { <ninefold_formats::PathReport<'a>>::summary(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::PathReport<'a>) -> ninefold_formats::RatingReport { <ninefold_formats::PathReport<'a>>::rating(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::PathReport<'a>) -> serde_json::Value { <ninefold_formats::PathReport<'a>>::to_json(a0) } };
const _: () = { fn f<'a>(x: ninefold_formats::PathReport<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold_formats::PerPage
const _: () = { assert!(ninefold_formats::PerPage::One as usize == 0); };
const _: () = { assert!(ninefold_formats::PerPage::Two as usize == 1); };
const _: () = { assert!(ninefold_formats::PerPage::Four as usize == 2); };
const _: () = { assert!(ninefold_formats::PerPage::Six as usize == 3); };
const _: () = { fn f(x: ninefold_formats::PerPage) { match x { ninefold_formats::PerPage::One { .. } | ninefold_formats::PerPage::Two { .. } | ninefold_formats::PerPage::Four { .. } | ninefold_formats::PerPage::Six { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold_formats::PerPage) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash { x } };

// ninefold_formats::RatingReport
const _: () = { fn f(x: ninefold_formats::RatingReport) -> ninefold::Difficulty { match x { ninefold_formats::RatingReport::Rated { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Difficulty) -> ninefold_formats::RatingReport { ninefold_formats::RatingReport::Rated(a0) } };
const _: () = { fn f(x: ninefold_formats::RatingReport) -> ninefold::Rating { match x { ninefold_formats::RatingReport::Above { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold::Rating) -> ninefold_formats::RatingReport { ninefold_formats::RatingReport::Above(a0) } };
const _: () = { fn f(x: ninefold_formats::RatingReport) { match x { ninefold_formats::RatingReport::Rated { .. } | ninefold_formats::RatingReport::Above { .. } | _ => {} } } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::RatingReport) -> &'static str { <ninefold_formats::RatingReport>::status(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::RatingReport) -> Vec<String> { <ninefold_formats::RatingReport>::sentences(a0) } };
const _: () = { fn f<'this>(a0: &'this ninefold_formats::RatingReport) -> serde_json::Value { <ninefold_formats::RatingReport>::to_json(a0) } };
const _: () = { fn f(x: ninefold_formats::RatingReport) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::fmt::Display { x } };

// ninefold_formats::ReadError
const _: () = { fn f(x: ninefold_formats::ReadError) -> std::io::Error { match x { ninefold_formats::ReadError::Io { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: std::io::Error) -> ninefold_formats::ReadError { ninefold_formats::ReadError::Io(a0) } };
const _: () = { fn f(x: ninefold_formats::ReadError) -> ninefold_formats::Invalid { match x { ninefold_formats::ReadError::Invalid { 0: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: ninefold_formats::Invalid) -> ninefold_formats::ReadError { ninefold_formats::ReadError::Invalid(a0) } };
const _: () = { fn f(x: ninefold_formats::ReadError) -> usize { match x { ninefold_formats::ReadError::NotOne { found: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold_formats::ReadError { ninefold_formats::ReadError::NotOne { found: a0 } } };
const _: () = { fn f(x: ninefold_formats::ReadError) { match x { ninefold_formats::ReadError::Io { .. } | ninefold_formats::ReadError::Invalid { .. } | ninefold_formats::ReadError::NotOne { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold_formats::ReadError) -> impl Send + Sync + Unpin + std::fmt::Debug + std::error::Error + std::fmt::Display + From<std::io::Error> + From<ninefold_formats::Invalid> { x } };

// ninefold_formats::Reader
const _: () = { fn f<R>(a0: R) -> ninefold_formats::Reader<R> where R: std::io::Read { <ninefold_formats::Reader<R>>::new(a0) } };
const _: () = { fn f<R>(a0: ninefold_formats::Reader<R>, a1: ninefold_formats::InputFormat) -> ninefold_formats::Reader<R> where R: std::io::Read { <ninefold_formats::Reader<R>>::with_format(a0, a1) } };
const _: () = { fn f<R>(a0: ninefold_formats::Reader<R>, a1: &str) -> ninefold_formats::Reader<R> where R: std::io::Read { <ninefold_formats::Reader<R>>::with_column(a0, a1) } };
const _: () = { fn f<R>(x: ninefold_formats::Reader<R>) -> impl Send where R: Send { x } };
const _: () = { fn f<R>(x: ninefold_formats::Reader<R>) -> impl Sync where R: Sync { x } };
const _: () = { fn f<R>(x: ninefold_formats::Reader<R>) -> impl Unpin where R: Unpin { x } };
const _: () = { fn f<R>(x: ninefold_formats::Reader<R>) -> impl Iterator<Item = Result<ninefold_formats::Batch, ninefold_formats::ReadError>> where R: std::io::Read { x } };
const _: () = { fn f<R>(x: ninefold_formats::Reader<R>) -> impl std::fmt::Debug { x } };

// ninefold_formats::Record
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::Record<'a>) -> Result<ninefold_formats::Board, &'a ninefold_formats::Invalid> { <ninefold_formats::Record<'a>>::board(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::Record<'a>) -> Option<usize> { <ninefold_formats::Record<'a>>::grid_index(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::Record<'a>) -> u64 { <ninefold_formats::Record<'a>>::line(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::Record<'a>) -> Option<Vec<std::borrow::Cow<'a, str>>> { <ninefold_formats::Record<'a>>::fields(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::Record<'a>) -> Option<Result<ninefold::Grid, ninefold_formats::Invalid>> { <ninefold_formats::Record<'a>>::claimed_solution(a0) } };
const _: () = { fn f<'a>(x: ninefold_formats::Record<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy { x } };
const _: () = { fn f(x: ninefold_formats::Record<'_>) -> impl std::fmt::Debug { x } };

// ninefold_formats::StepReport
const _: () = { fn f<'this>(a0: &'this ninefold_formats::StepReport<'_>, a1: ninefold_formats::HintDegree) -> serde_json::Value { <ninefold_formats::StepReport<'_>>::to_json(a0, a1) } };
const _: () = { fn f<'a>(a0: &'a ninefold::Step) -> ninefold_formats::StepReport<'a> { <ninefold_formats::StepReport<'a>>::new(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::StepReport<'a>) -> String { <ninefold_formats::StepReport<'a>>::look(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::StepReport<'a>) -> String { <ninefold_formats::StepReport<'a>>::technique(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::StepReport<'a>) -> Vec<String> { <ninefold_formats::StepReport<'a>>::sentences(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this ninefold_formats::StepReport<'a>, a1: ninefold_formats::HintDegree) -> ninefold_formats::Focus { <ninefold_formats::StepReport<'a>>::focus(a0, a1) } };
const _: () = { fn f<'a>(x: ninefold_formats::StepReport<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { x } };
const _: () = { fn f(x: ninefold_formats::StepReport<'_>) -> impl std::fmt::Display { x } };

// ninefold_formats::Tally
const _: () = { fn f(x: ninefold_formats::Tally) -> ninefold::Technique { match x { ninefold_formats::Tally { technique: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::Tally) -> usize { match x { ninefold_formats::Tally { steps: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::Tally) -> ninefold::Rating { match x { ninefold_formats::Tally { rating: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(x: ninefold_formats::Tally) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { x } };

// ninefold_formats::TitleError
const _: () = { fn f(x: ninefold_formats::TitleError) -> char { match x { ninefold_formats::TitleError::Unprintable { found: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: char) -> ninefold_formats::TitleError { ninefold_formats::TitleError::Unprintable { found: a0 } } };
const _: () = { fn f(x: ninefold_formats::TitleError) -> char { match x { ninefold_formats::TitleError::NotInFont { found: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: char) -> ninefold_formats::TitleError { ninefold_formats::TitleError::NotInFont { found: a0 } } };
const _: () = { fn f(x: ninefold_formats::TitleError) -> usize { match x { ninefold_formats::TitleError::TooLong { fitting: y, .. } => y, _ => panic!() } } };
const _: () = { fn f(a0: usize) -> ninefold_formats::TitleError { ninefold_formats::TitleError::TooLong { fitting: a0 } } };
const _: () = { fn f(x: ninefold_formats::TitleError) { match x { ninefold_formats::TitleError::Unprintable { .. } | ninefold_formats::TitleError::NotInFont { .. } | ninefold_formats::TitleError::TooLong { .. } | _ => {} } } };
const _: () = { fn f(x: ninefold_formats::TitleError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { x } };

// ninefold_formats::read_one
const _: () = { fn f(a0: &str) -> Result<ninefold_formats::Board, ninefold_formats::ReadError> { ninefold_formats::read_one(a0) } };

// ninefold_formats::read_str
const _: () = { fn f(a0: &str) -> Result<ninefold_formats::Batch, ninefold_formats::ReadError> { ninefold_formats::read_str(a0) } };

// ninefold_formats::search_tree_svg
const _: () = { fn f(a0: impl IntoIterator<Item = ninefold::textbook::Event>, a1: usize, a2: usize) -> String { ninefold_formats::search_tree_svg(a0, a1, a2) } };
