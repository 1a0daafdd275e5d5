//! Clues outside the grid.

use ninefold::variant::{Edge, Rule, rules::LittleKiller};

use super::canvas::{Canvas, Layer, middle};
use crate::picture::figure::{BLACK, Paint, Path, Point, go, heading};

const SIZE: f32 = 0.46;
const PEN: Paint = Paint::line(0.03, BLACK);
/// How many clues may stand one behind another.
const DEEPEST: u8 = 3;

pub fn draw(canvas: &mut Canvas, rules: &[Rule]) {
    let mut taken = Vec::new();
    // These go first, as an arrow is hard to follow from further out.
    for rule in rules {
        if let Rule::LittleKiller(clue) = rule {
            canvas.explain("little-killer", &[]);
            if draw_little_killer(canvas, clue, &mut taken).is_none() {
                let cells = canvas.names(&rule.cells(canvas.shape), " ");
                canvas.list("little-killer", Some(clue.sum.to_string()), &cells);
            }
        }
    }
    let clues: Vec<_> = rules.iter().filter_map(straight_clue).collect();
    let is_one_kind = clues.iter().all(|it| it.0 == clues[0].0);
    let [first, last] = canvas.ends();
    for (word, edge, number) in clues {
        let name = if is_one_kind { "outside" } else { word };
        canvas.explain_as(name, word, &[("first", &first), ("last", &last)]);
        let cells = edge.line(canvas.shape.side());
        let inwards = heading(middle(cells[0]), middle(cells[1]));
        let Some(at) = find_place(canvas, middle(cells[0]), inwards, &mut taken) else {
            let ends = canvas.names(&[cells[0], cells[cells.len() - 1]], " → ");
            canvas.list(name, Some(number.to_string()), &ends);
            continue;
        };
        match name {
            "x-sum" => canvas.draw(Layer::Over, Path::circle(at, 0.39), PEN),
            "skyscraper" => canvas.draw(Layer::Over, Path::square(at, 0.34), PEN),
            _ => {}
        }
        canvas.label(number, at, if number > 99 { 0.4 } else { SIZE }, BLACK);
    }
}

/// The word, the place and the number of a clue for a row or a column.
fn straight_clue(rule: &Rule) -> Option<(&'static str, Edge, u16)> {
    match rule {
        Rule::Sandwich(clue) => Some(("sandwich", clue.edge, clue.sum)),
        Rule::XSum(clue) => Some(("x-sum", clue.edge, clue.sum)),
        Rule::Skyscraper(clue) => Some(("skyscraper", clue.edge, clue.seen.into())),
        _ => None,
    }
}

fn draw_little_killer(
    canvas: &mut Canvas,
    clue: &LittleKiller,
    taken: &mut Vec<Point>,
) -> Option<()> {
    let [right, down] = [clue.goes_right, clue.goes_down].map(|it| if it { 1 } else { -1 });
    if canvas.shape.step(clue.first, (-down, -right)).is_some() {
        return None;
    }
    let (first, way) = (middle(clue.first), [right as f32, down as f32]);
    let at = find_place(canvas, first, way, taken)?;
    let (tail, tip) = (go(at, way, 0.2), go(at, way, 0.43));
    let arrow = [Path::through([tail, tip]), Path::chevron(tip, heading(tail, tip), 0.13, 0.08)];
    canvas.draw(Layer::Over, Path::from_iter(arrow), PEN);
    canvas.label(clue.sum, go(at, way, -0.06), 0.42, BLACK);
    Some(())
}

/// Takes the nearest free place from which a clue looks at a cell, and widens the margins to hold it.
fn find_place(
    canvas: &mut Canvas,
    cell: Point,
    way: Point,
    taken: &mut Vec<Point>,
) -> Option<Point> {
    let mut places = (1..=DEEPEST).map(|steps| go(cell, way, -f32::from(steps)));
    let [x, y] = places.find(|it| !taken.contains(it))?;
    taken.push([x, y]);
    let side = canvas.shape.side() as f32;
    for (margin, reach) in canvas.art.margins.iter_mut().zip([-x, -y, x - side, y - side]) {
        *margin = margin.max(reach + 0.43);
    }
    Some([x, y])
}
