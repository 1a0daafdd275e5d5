//! f-puzzles' negative rules, whose meaning depends on the marks that the puzzle has.

use ninefold::variant::rules::{Dot, Negative, Relation};

/// The rules that `nonconsecutive`, or a name in `negative`, stands for among these marks.
pub fn meaning(name: &str, marks: &[Dot]) -> Option<Vec<Negative>> {
    let is_sum = |dot: &&Dot| matches!(dot.relation, Relation::Sum(_));
    let spared = marks.iter().filter(|dot| is_sum(dot) == (name == "xv"));
    let except: Vec<_> = spared.map(|dot| dot.cells).collect();
    // Each value that a dot of this colour has, or else the usual one.
    let used = |colour: fn(u8) -> Relation, usual: u8| {
        let is_used = |relation: &Relation| marks.iter().any(|dot| dot.relation == *relation);
        let used: Vec<_> = (0..=u8::MAX).map(colour).filter(is_used).collect();
        if used.is_empty() { vec![colour(usual)] } else { used }
    };
    let relations = match name {
        "nonconsecutive" => vec![Relation::Difference(1)],
        "difference" => used(Relation::Difference, 1),
        "ratio" => used(Relation::Ratio, 2),
        "xv" => vec![Relation::Sum(10), Relation::Sum(5)],
        _ => return None,
    };
    Some(
        relations.into_iter().map(|it| Negative { relation: it, except: except.clone() }).collect(),
    )
}
