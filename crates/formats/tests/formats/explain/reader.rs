//! A reader with a pencil, who has only the grid and the sentences, and checks what each one claims.
//! A sentence of an unknown shape fails, so new wording must be taught here.

use ninefold::{
    Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, Step,
};

use super::sentence::{Sentence, clauses};

#[derive(Clone)]
struct Reader<'a> {
    step: &'a Step,
    /// The candidates of the empty cells that are not yet struck out.
    marks: Candidates,
    /// What has been pencilled in under the present suppositions.
    pencilled: Vec<Candidate>,
    /// The last pattern: its cells, its digits and the house that it lies in.
    pattern: (CellSet, DigitSet, Option<House>),
}

pub fn read(step: &Step, sentences: &[String]) {
    let is_empty = |cell| step.grid.get(cell).is_none();
    let marks =
        Candidates::from_fn(|cell| if is_empty(cell) { step.marks[cell] } else { DigitSet::EMPTY });
    let (last, argument) = sentences.split_last().unwrap();
    Reader { step, marks, pencilled: vec![], pattern: Default::default() }.read(argument);

    let last = Sentence::new(last);
    assert_eq!(last.shape.starts_with("So remove D from C"), step.placement.is_none());
    assert_eq!(last.candidates(), [step.placement.as_slice(), &step.eliminations].concat());
}

fn depth(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn sees_all(cell: Cell, others: CellSet) -> bool {
    others.is_subset(cell.peers())
}

impl Reader<'_> {
    fn read(&mut self, mut lines: &[String]) {
        // The reader as each supposition so far left them.
        let mut cases: Vec<Self> = Vec::new();
        while let [line, rest @ ..] = lines {
            let details = rest.iter().take_while(|it| depth(it) > depth(line)).count();
            let (claim, reasons) = line.trim_start().split_once(": ").unwrap_or((line, ""));
            let it = Sentence::new(claim);
            let is_true =
                self.supposition(&it, &rest[..details], &mut cases).unwrap_or_else(|| {
                    let is_true = self.deduction(&it, reasons).or_else(|| self.observation(&it));
                    self.read(&rest[..details]);
                    is_true.unwrap_or_else(|| panic!("unknown shape {:?}", it.shape))
                });
            assert!(is_true, "{line}\nin {}", self.step.grid);
            lines = &rest[details..];
        }
    }

    fn grid(&self) -> &Grid {
        &self.step.grid
    }

    fn places(&self, cells: CellSet, digits: DigitSet) -> CellSet {
        cells.iter().filter(|&cell| !(self.marks[cell] & digits).is_empty()).collect()
    }

    fn strike(&mut self, candidates: impl IntoIterator<Item = Candidate>) -> bool {
        candidates.into_iter().for_each(|it| self.marks[it.cell].remove(it.digit));
        true
    }

    fn knows(&self, it: Candidate, holds: bool) -> bool {
        if holds { self.pencilled.contains(&it) } else { !self.marks[it.cell].contains(it.digit) }
    }

    fn supposing(&self, it: Candidate, holds: bool, details: &[String]) -> Self {
        let mut reader = self.clone();
        assert!(self.step.marks[it.cell].contains(it.digit));
        if holds {
            reader.pencilled.push(it)
        } else {
            reader.marks[it.cell].remove(it.digit)
        }
        reader.read(details);
        reader
    }

    /// Sentences that open or close a line of thought.
    fn supposition(
        &mut self,
        it: &Sentence,
        details: &[String],
        cases: &mut Vec<Self>,
    ) -> Option<bool> {
        let shape = it.shape.as_str();
        let holds = !shape.starts_with("If C is not") && shape != "Suppose C is not D";
        Some(match shape {
            "Suppose C is D" | "Suppose C is not D" => {
                cases.push(self.supposing(it.candidate(0), holds, details));
                true
            }
            "If C is D, there is no way to fill C"
            | "C is not D, as then there is no way to fill C" => {
                let case = self.supposing(it.candidate(0), true, details);
                self.strike([it.candidate(0)]);
                it.cells[1].iter().any(|cell| case.marks[cell].is_empty())
            }
            _ if shape.starts_with("If C is") => {
                let case = self.supposing(it.candidate(0), holds, details);
                let follows = |index| case.knows(it.candidate(index), !shape.ends_with("not D"));
                let is_true = (1..it.cells.len()).all(follows);
                cases.push(case);
                is_true
            }
            "It follows that C is D, so the supposition is wrong"
            | "It follows that C is not D, so the supposition is wrong"
            | "It follows that C is both D and not D, so the supposition is wrong" => {
                [true, false].into_iter().all(|holds| cases[0].knows(it.candidate(0), holds))
            }
            "Either way C is D, and C sees both" | "Either way C is D, and C see both" => {
                let has =
                    |case: &Self, cell| case.knows(Candidate { cell, digit: it.digit(0) }, true);
                cases.len() == 2
                    && cases.iter().all(|case| it.cells[0].iter().any(|cell| has(case, cell)))
                    && it.cells[1].iter().all(|cell| sees_all(cell, it.cells[0]))
            }
            // A whole step inside a chain, which is named in brackets.
            _ if shape.contains(" not D") && !details.is_empty() => {
                self.clone().read(details);
                self.strike(it.candidates())
            }
            _ => return None,
        })
    }

    /// Sentences that may give reasons after a colon.
    fn deduction(&mut self, it: &Sentence, reasons: &str) -> Option<bool> {
        Some(match it.shape.as_str() {
            "The D of H can go only in C" => {
                let (house, digits) = (it.houses[0], it.digits[0]);
                self.pattern = (it.cells[0], digits, Some(house));
                self.places(house.cells(), digits).is_subset(it.cells[0])
                    && it.cells[0].is_subset(house.cells() - self.grid().filled())
                    && (reasons.is_empty()
                        || self.is_kept_out(house.cells() - it.cells[0], it.digit(0), reasons))
            }
            "The D fits nowhere else" => {
                self.is_kept_out(self.pattern.2?.cells() - self.pattern.0, it.digit(0), reasons)
            }
            "Only D fits in C" => {
                let gone = clauses(reasons).flat_map(|why| {
                    let is_absent = |digit| match why.houses.first() {
                        Some(house) => {
                            house.cells().contains(it.cell(0)) && self.held(*house).contains(digit)
                        }
                        None => why.cells == it.cells && !self.marks[it.cell(0)].contains(digit),
                    };
                    why.digits[0].iter().filter(|&digit| is_absent(digit)).collect::<Vec<_>>()
                });
                gone.collect::<DigitSet>() == !it.digits[0]
            }
            "C is D, its last candidate" | "C is D, the last place for D in H" => {
                let (found, after) =
                    (it.candidate(0), self.striking(reasons, it.cells[0], it.digits[0]));
                self.pencilled.push(found);
                match it.houses.first() {
                    Some(house) => {
                        after.places(house.cells(), it.digits[1]).is_subset(it.cells[0])
                            && house.cells().contains(found.cell)
                    }
                    None => after.marks[found.cell].is_subset(it.digits[0]),
                }
            }
            "C is not D" | "C are not D" if reasons.starts_with("that leaves nothing") => {
                let why = Sentence::new(reasons);
                let written = self.pencilled.iter().copied().chain([it.candidate(0)]);
                let seen = written.filter(|it| it.cell.peers().contains(why.cell(0)));
                self.step.marks[why.cell(0)] == why.digits[0]
                    && why.digits[0].is_subset(seen.map(|it| it.digit).collect())
                    && self.strike(it.candidates())
            }
            "C is not D" | "C are not D" => {
                let after = self.striking(reasons, it.cells[0], it.digits[0]);
                after.places(it.cells[0], it.digits[0]).is_empty() && self.strike(it.candidates())
            }
            _ => return None,
        })
    }

    fn held(&self, house: House) -> DigitSet {
        house.cells().iter().filter_map(|cell| self.grid().get(cell)).collect()
    }

    /// Whether the reasons keep a digit out of all the empty ones among some cells.
    fn is_kept_out(&self, cells: CellSet, digit: Digit, reasons: &str) -> bool {
        let mut left = cells - self.grid().filled();
        for why in clauses(reasons) {
            assert_eq!(why.digit(0), digit);
            if why.shape.contains("already lost") {
                assert!(self.places(why.cells[0], digit.into()).is_empty());
                left -= why.cells[0];
            } else {
                assert!(why.cells[0].iter().all(|cell| self.grid().get(cell) == Some(digit)));
                let seen: CellSet = why.cells[0].iter().flat_map(Cell::peers).collect();
                let named = why.cells.get(1).copied().unwrap_or(left);
                assert!(named.is_subset(seen & left));
                left -= named;
            }
        }
        left.is_empty()
    }

    /// The reader after striking out what the reasons of a move rule out, which must be true.
    fn striking(&self, reasons: &str, subject: CellSet, digits: DigitSet) -> Self {
        let mut after = self.clone();
        for mut why in clauses(reasons) {
            let who = if why.shape.starts_with('C') { why.cells.remove(0) } else { subject };
            for cell in who {
                if why.shape.contains(" see") {
                    for rival in why.candidates() {
                        assert!(self.knows(rival, true) && cell.peers().contains(rival.cell));
                        after.marks[cell].remove(rival.digit);
                    }
                } else if why.shape.contains(" not ") {
                    assert!((self.marks[cell] & why.digits[0]).is_empty(), "{reasons}");
                } else {
                    assert!(self.knows(Candidate { cell, digit: why.digit(0) }, true), "{reasons}");
                    assert!(!digits.contains(why.digit(0)));
                    after.marks[cell] &= why.digits[0];
                }
            }
        }
        after
    }

    /// Sentences about the grid, or about the pattern just named.
    fn observation(&mut self, it: &Sentence) -> Option<bool> {
        let (cells, digits, house) = self.pattern;
        let victims = || self.step.eliminations.iter();
        let counts = ["two", "three", "four", "five", "six", "seven"];
        let says = |count: usize| it.shape.contains(&format!(" {} ", counts[count - 2]));
        Some(match it.shape.as_str() {
            "The only empty cell of H is C, and the only digit missing is D" => {
                it.houses[0].cells() - self.grid().filled() == it.cells[0]
                    && !self.held(it.houses[0]) == it.digits[0]
            }
            "Those cells are also in H, so no other cell of H can be D" => {
                cells.is_subset(it.houses[0].cells())
                    && it.houses[0] == it.houses[1]
                    && digits == it.digits[0]
            }
            "But C cannot be D, as just shown" => {
                cells - it.cells[0] == self.step.placement?.cell.into()
            }
            "In H, C can hold nothing but D" => {
                self.pattern = (it.cells[0], it.digits[0], Some(it.houses[0]));
                it.cells[0].is_subset(it.houses[0].cells())
                    && self.places(it.cells[0], !it.digits[0]).is_empty()
            }
            "The D of rows D can go only in columns D"
            | "The D of columns D can go only in rows D" => {
                let mut kinds = [HouseKind::Row, HouseKind::Column];
                kinds.rotate_left(it.shape.contains("of columns").into());
                let span = |kind, numbers: DigitSet| -> CellSet {
                    numbers
                        .iter()
                        .flat_map(|it| House::new(kind, it.index()).unwrap().cells())
                        .collect()
                };
                self.places(span(kinds[0], it.digits[1]), it.digits[0])
                    .is_subset(span(kinds[1], it.digits[2]))
                    && it.digits[1].len() == it.digits[2].len()
            }
            "Cell C is D" | "Cell C is D, and sees C" => {
                self.pattern.0 = it.cells[0];
                self.marks[it.cell(0)].is_subset(it.digits[0])
                    && it.cells[1..].iter().all(|&seen| sees_all(it.cell(0), seen))
            }
            "If it is D, then C D must be D" => {
                self.marks[it.cell(0)] == it.digits[1]
                    && it.digits[1] - it.digits[0] == it.digits[2]
            }
            "In every case C is D, so no cell that sees both can be"
            | "In every case C is D, so no cell that sees them all can be" => {
                victims()
                    .all(|victim| sees_all(victim.cell, it.cells[0]) && victim.digit == it.digit(0))
                    && self.places(cells, it.digits[0]).is_subset(it.cells[0])
            }
            "Cells C all have the candidates D" => {
                self.pattern = (it.cells[0], it.digits[0], None);
                it.cells[0].iter().all(|cell| it.digits[0].is_subset(self.marks[cell]))
            }
            "They lie in just two rows, two columns and two boxes"
            | "Every row, column and box has two of them or none" => {
                House::all().all(|house| matches!((house.cells() & cells).len(), 0 | 2))
                    && (cells.len() == 4) == it.shape.starts_with("They")
            }
            "No cell that sees both can be D"
            | "No cell that sees them all can be D"
            | "No cell that sees it can be D" => {
                digits == it.digits[0] && victims().all(|victim| sees_all(victim.cell, cells))
            }
            "One of the two is D and the other takes its extra digit, so C is D, and C is D" => {
                let keeps = |index: usize| {
                    let lost = victims().filter(|victim| victim.cell == it.cell(index));
                    self.marks[it.cell(index)] - lost.map(|victim| victim.digit).collect()
                        == it.digits[index + 1]
                };
                cells == it.cells[0] | it.cells[1] && digits == it.digits[0] && keeps(0) && keeps(1)
            }
            "Either C is D or it is not"
            | "The result is the same in every case"
            | "A grid like that has several solutions or none"
            | "If they held only those two digits, swapping the two would give a second solution" => {
                true
            }
            shape if shape.starts_with("Those") && shape.contains("the D of") => true,
            shape if shape.starts_with("Those") => says(cells.len()) && cells.len() == digits.len(),
            shape if shape.starts_with("Counting one of C") => {
                says(digits.len())
                    && cells.len() + 1 == digits.len()
                    && it.cells[0].is_subset(house?.cells())
            }
            shape if shape.starts_with("As C can take only one") => {
                cells == it.cells[0] | it.cells[1] && it.cells[1].len() + 1 == digits.len()
            }
            shape if shape.starts_with("Try the ways") => {
                it.cells[1].iter().all(|cell| sees_all(cell, it.cells[0]))
            }
            shape if shape.starts_with("But for D in C") => {
                let mut rest = self.clone();
                rest.strike(it.candidates());
                self.pattern = (CellSet::EMPTY, DigitSet::EMPTY, None);
                let is_even = |house: House, digit: Digit| {
                    matches!(rest.places(house.cells(), digit.into()).len(), 0 | 2)
                };
                (!self.grid().filled()).iter().all(|cell| rest.marks[cell].len() == 2)
                    && House::all().all(|house| Digit::all().all(|digit| is_even(house, digit)))
            }
            shape if shape.starts_with("The puzzle has just one solution, so C is D") => {
                let extras = it.candidates();
                let mut rest = self.clone();
                rest.strike(extras.iter().copied());
                let digit_set = extras.iter().map(|it| it.digit).collect();
                self.pattern = (extras.iter().map(|it| it.cell).collect(), digit_set, None);
                rest.places(cells, !digits).is_empty()
                    && extras.iter().all(|&it| !self.knows(it, false))
            }
            _ => return None,
        })
    }
}
