//! The checkers are the oracle for everything else, so each is held to examples made by hand.

use ninefold::variant::{Coord, DigitSet, Edge, Rule, Shape, Solution, Variant, rules::*};

use crate::cells;

const GRID: &str = "
    534 678 912
    672 195 348
    198 342 567

    859 761 423
    426 853 791
    713 924 856

    961 537 284
    287 419 635
    345 286 179";

fn holds(grid: &str, rule: impl Into<Rule>) -> bool {
    let digits = grid.chars().filter_map(|it| Some(it.to_digit(10)? as u8)).collect();
    let solution = Solution::new(digits).unwrap();
    let mut puzzle = Variant::new(Shape::new(solution.side()).unwrap());
    assert!(puzzle.is_solved_by(&solution));
    puzzle.add(rule).unwrap();
    puzzle.is_solved_by(&solution)
}

#[track_caller]
fn tells<T, R: Into<Rule>>(rule: impl Fn(T) -> R, kept: T, broken: T) {
    assert!(holds(GRID, rule(kept)));
    assert!(!holds(GRID, rule(broken)));
}

fn pair(text: &str) -> [Coord; 2] {
    cells(text).try_into().unwrap()
}

#[test]
fn lines() {
    tells(|it| Between { line: cells(it) }, "11 13 12", "11 12 13");
    tells(|it| DoubleArrow { line: cells(it) }, "11 17 13", "11 16 13");
    tells(|it| Entropic { line: cells(it) }, "11 12 15 14", "11 12 15 18");
    tells(|it| Lockout { line: cells(it), gap: 4 }, "11 12 17", "11 14 17");
    tells(|gap| Lockout { line: cells("11 12 17"), gap }, 4, 5);
    tells(|it| Modular { line: cells(it), modulus: 3 }, "11 12 13 16", "11 12 13 14");
    tells(|it| Nabner { line: cells(it) }, "11 12 15", "11 15 13");
    tells(|it| Palindrome { line: cells(it) }, "11 12 26", "11 12 13");
    tells(|it| RegionSum { line: cells(it) }, "12 13 15", "12 13 14");
    tells(|it| Renban { line: cells(it) }, "11 12 13", "11 12 14");
    tells(|is_slow| Thermo { line: cells("12 11 26 14"), is_slow }, true, false);
    tells(|it| Thermo { line: cells(it), is_slow: false }, "12 13 14", "11 12 13");
    tells(|gap| Whisper { line: cells("17 18 16"), gap }, 7, 8);
    tells(|it| Zipper { line: cells(it) }, "11 17 13", "11 16 13");
    tells(|it| Zipper { line: cells(it) }, "11 12 14 13", "11 12 13 14");
}

#[test]
fn sums() {
    tells(|it| Arrow { bulb: cells(it), shaft: cells("12 13") }, "15", "16");
    tells(|it| Arrow { bulb: cells(it), shaft: cells("11 15") }, "18 19", "19 18");
    tells(|sum| Cage { cells: cells("11 12"), sum: Some(sum) }, 8, 9);
    tells(|it| Cage { cells: cells(it), sum: Some(10) }, "13 14", "11 26");
    let first = Coord::new(0, 2);
    tells(|sum| LittleKiller { first, goes_down: true, goes_right: false, sum }, 12, 13);
    tells(|sum| Sandwich { edge: Edge::Top(0), sum }, 19, 20);
    tells(|sum| Sandwich { edge: Edge::Left(0), sum }, 0, 10);
    tells(|total| Sum { terms: cells("11 12").into_iter().zip([2, -1]).collect(), total }, 7, 13);
    tells(|edge| XSum { edge, sum: 3 }, Edge::Right(0), Edge::Left(0));
}

#[test]
fn other_clues() {
    let dot = |relation| Dot { cells: pair("14 12"), relation };
    tells(dot, Relation::Difference(3), Relation::Difference(1));
    tells(dot, Relation::Ratio(2), Relation::Ratio(3));
    tells(dot, Relation::Sum(9), Relation::Sum(10));
    tells(|it| Dot { cells: pair(it), relation: Relation::Greater }, "11 12", "12 11");
    tells(|it| Clones { pairs: vec![pair(it)] }, "11 26", "11 25");
    tells(|is_maximum| Fortress { cells: cells("18 19"), is_maximum }, false, true);
    tells(|it| Group { cells: cells(it) }, "11 25", "11 26");
    tells(|it| Indexer::Column(cells(it)[0]), "31", "11");
    tells(|it| Indexer::Row(cells(it)[0]), "76", "11");
    tells(|it| Indexer::Box(cells(it)[0]), "55", "11");
    tells(
        |digits| Quadruple { cells: cells("11 12 26"), digits, is_exact: false },
        vec![5, 5],
        vec![3, 3],
    );
    tells(|is_exact| Quadruple { cells: cells("11 26"), digits: vec![5], is_exact }, false, true);
    tells(|it| SameDigits { areas: vec![cells("11 12 26"), cells(it)] }, "27 37 42", "27 37 34");
    tells(|seen| Skyscraper { edge: Edge::Left(0), seen }, 5, 4);
    tells(
        |it| Table { pairs: vec![pair(it)], allowed: vec![DigitSet::only(3); 9] },
        "11 12",
        "12 11",
    );
}

#[test]
fn global_rules() {
    let (plain, crossed) = ("1234 3412 2143 4321", "1234 3412 4321 2143");
    for diagonal in [Diagonal::Falling, Diagonal::Rising] {
        assert!(holds(crossed, diagonal) && !holds(plain, diagonal));
    }
    assert!(holds(crossed, Windoku) && !holds(plain, Windoku));
    assert!(holds(plain, Disjoint) && !holds(GRID, Disjoint));
    assert!(holds("1234 4321 3412 2143", AntiKnight) && !holds(crossed, AntiKnight));
    let shifted =
        "123456789 456789123 789123456 234567891 567891234 891234567 345678912 678912345 912345678";
    assert!(holds(shifted, AntiKing) && !holds(GRID, AntiKing));
    let no_v = |except| Negative { relation: Relation::Sum(5), except };
    let vs = ["12 13", "22 23", "32 33", "42 43", "21 31", "22 32", "23 33", "24 34"].map(pair);
    assert!(holds(plain, no_v(vs.to_vec())) && !holds(plain, no_v(vs[1..].to_vec())));
}
