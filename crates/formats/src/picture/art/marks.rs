//! Marks in a cell, between two cells, and at a corner.

use std::collections::{BTreeMap, BTreeSet};

use ninefold::variant::{
    Coord, DigitSet, Rule, Variant,
    rules::{Dot, Fortress, Indexer, Quadruple, Relation},
};

use super::{
    areas::SHADE,
    canvas::{Canvas, Layer, middle},
};
use crate::{
    picture::figure::{BLACK, Paint, Path, Point, WHITE, go, heading, right_of},
    variant::{are_neighbours, square, unordered},
};

const HOLLOW: Paint = Paint::line(0.025, BLACK).filled(WHITE);
const SIGN: Paint = Paint::line(0.04, BLACK);

pub fn draw(canvas: &mut Canvas, puzzle: &Variant, rules: &[Rule]) {
    draw_candidates(canvas, puzzle);
    let (mut sides, mut corners) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
    let has_shading = rules.iter().any(|it| matches!(it, Rule::Group(_) | Rule::Windoku(_)));
    for rule in rules {
        match rule {
            Rule::Dot(dot) => {
                let [a, b] = dot.cells;
                sides.entry([a.min(b), a.max(b)]).or_default().push(dot);
            }
            Rule::Quadruple(quadruple) => draw_quadruple(canvas, quadruple, &mut corners),
            Rule::Fortress(fortress) => draw_fortress(canvas, fortress, !has_shading),
            Rule::Indexer(indexer) => {
                // Each kind has its own place, as a cell may be several.
                let (word, sign, place) = match indexer {
                    Indexer::Column(_) => ("column-indexer", "↔", [0.0, -0.35]),
                    Indexer::Row(_) => ("row-indexer", "↕", [0.34, -0.03]),
                    Indexer::Box(_) => ("box-indexer", "□", [0.3, -0.32]),
                };
                canvas.explain(word, &[]);
                canvas.label(sign, go(middle(indexer.cell()), place, 1.0), 0.42, BLACK);
                canvas.art.is_crowded = true;
            }
            _ => {}
        }
    }
    for (pair, dots) in sides {
        // Two marks fit side by side.
        let places: &[f32] = if dots.len() == 1 { &[0.0] } else { &[-0.2, 0.2] };
        for (index, dot) in dots.into_iter().enumerate() {
            let (word, number) = mark(dot.relation);
            canvas.explain(word, &[]);
            match places.get(index).filter(|_| are_neighbours(pair)) {
                Some(&aside) => {
                    let [a, b] = pair.map(middle);
                    let at = go(go(a, heading(a, b), 0.5), right_of(heading(a, b)), aside);
                    draw_dot(canvas, dot, at);
                }
                None => {
                    let between = if dot.relation == Relation::Greater { " > " } else { " " };
                    let number = number.map(|it| it.to_string());
                    canvas.list(word, number, &canvas.names(&dot.cells, between));
                }
            }
        }
    }
}

/// The pairs of cells that have each kind of mark.
pub fn dots_by_mark(rules: &[Rule]) -> BTreeMap<&'static str, BTreeSet<[Coord; 2]>> {
    let mut marks = BTreeMap::<_, BTreeSet<_>>::new();
    for rule in rules {
        if let Rule::Dot(dot) = rule {
            marks.entry(mark(dot.relation).0).or_default().extend(unordered([dot.cells]));
        }
    }
    marks
}

/// The word for a relation's mark, and the number that the mark bears.
fn mark(relation: Relation) -> (&'static str, Option<u8>) {
    match relation {
        Relation::Difference(1) => ("white-dot", None),
        Relation::Difference(gap) => ("difference-dot", Some(gap)),
        Relation::Ratio(2) => ("black-dot", None),
        Relation::Ratio(times) => ("ratio-dot", Some(times)),
        Relation::Sum(5) => ("v", None),
        Relation::Sum(10) => ("x", None),
        Relation::Sum(sum) => ("pair-sum", Some(sum)),
        _ => ("greater", None),
    }
}

fn draw_dot(canvas: &mut Canvas, dot: &Dot, at: Point) {
    let (word, number) = mark(dot.relation);
    let disc = Path::circle(at, if number.is_some() { 0.18 } else { 0.12 });
    match dot.relation {
        Relation::Difference(_) => canvas.draw(Layer::Over, disc, HOLLOW),
        Relation::Ratio(_) => canvas.draw(Layer::Over, disc, HOLLOW.filled(BLACK)),
        Relation::Sum(5 | 10) => {
            canvas.draw(Layer::Over, Path::square(at, 0.17), Paint::fill(WHITE));
            canvas.label(word.to_uppercase(), at, 0.38, BLACK);
        }
        Relation::Sum(_) => canvas.draw(Layer::Over, Path::square(at, 0.18), HOLLOW),
        _ => {
            let ahead = heading(middle(dot.cells[0]), middle(dot.cells[1]));
            canvas.draw(Layer::Over, Path::circle(at, 0.18), Paint::fill(WHITE));
            canvas.draw(Layer::Over, Path::chevron(go(at, ahead, 0.09), ahead, 0.18, 0.12), SIGN);
        }
    }
    if let Some(number) = number {
        let grey = if matches!(dot.relation, Relation::Ratio(_)) { WHITE } else { BLACK };
        canvas.label(number, at, 0.27, grey);
    }
}

/// Odd and even cells have shapes. Any other set of digits is left to the picture's pencil marks.
fn draw_candidates(canvas: &mut Canvas, puzzle: &Variant) {
    let (shape, limits) = (canvas.shape, puzzle.limits());
    let all = DigitSet::up_to(shape.side());
    let odd: DigitSet = all.iter().step_by(2).collect();
    let has_shape = |digits: &DigitSet| [odd, all - odd].contains(digits);
    // Among other sets, the odd digits are just one more. A given hides its cell's set.
    let mut marked = puzzle.allowed().iter().filter(|it| (2..all.len()).contains(&it.len()));
    if !marked.all(has_shape) {
        return canvas.state("candidates", &[]);
    }
    for (cell, &digits) in shape.cells().zip(limits).filter(|it| has_shape(it.1)) {
        let (word, path) = match digits == odd {
            true => ("odd", Path::circle(middle(cell), 0.42)),
            false => ("even", Path::square(middle(cell), 0.38)),
        };
        canvas.explain(word, &[]);
        canvas.draw(Layer::Cell, path, Paint::line(0.015, 150).filled(228));
        canvas.art.shaped.push(shape.index(cell));
    }
}

fn draw_quadruple(canvas: &mut Canvas, quadruple: &Quadruple, corners: &mut BTreeSet<Coord>) {
    let (symbols, mut cells) = (canvas.symbols(quadruple.digits.clone()), quadruple.cells.clone());
    cells.sort_unstable();
    let names = canvas.names(&cells, " ");
    if quadruple.is_exact {
        return canvas
            .note("exact-quadruple", &[("digits", &symbols.join(" ")), ("cells", &names)]);
    }
    canvas.explain("quadruple", &[]);
    if cells != square(cells[0]) || symbols.len() > 4 || !corners.insert(cells[0]) {
        return canvas.list("quadruple", Some(symbols.join(" ")), &names);
    }
    let at = go(middle(cells[0]), [0.5; 2], 1.0);
    let is_wide = symbols.iter().any(|it| it.len() > 1);
    canvas.draw(Layer::Over, Path::circle(at, if is_wide { 0.43 } else { 0.34 }), HOLLOW);
    let rows = symbols.chunks(2);
    let top = -0.125 * (rows.len() as f32 - 1.0);
    for (index, row) in rows.enumerate() {
        canvas.label(row.join(" "), go(at, [0.0, 1.0], top + 0.25 * index as f32), 0.27, BLACK);
    }
}

/// An arrowhead at each wall points to the smaller digit.
fn draw_fortress(canvas: &mut Canvas, fortress: &Fortress, is_shaded: bool) {
    canvas.explain(if fortress.is_maximum { "maximum" } else { "minimum" }, &[]);
    canvas.art.is_crowded = true;
    if is_shaded {
        let cells = fortress.cells.iter().map(|&cell| Path::square(middle(cell), 0.5));
        canvas.draw(Layer::Shade, cells.collect(), SHADE);
    }
    let arrowhead = |wall: [Coord; 2]| {
        let [high, low] = wall.map(middle);
        let (ahead, reach) = (heading(high, low), if fortress.is_maximum { 0.42 } else { 0.69 });
        Path::chevron(go(high, ahead, reach), ahead, 0.1, 0.12)
    };
    let arrowheads = fortress.walls(canvas.shape).into_iter().map(arrowhead).collect();
    canvas.draw(Layer::Over, arrowheads, Paint::line(0.035, 64));
}
