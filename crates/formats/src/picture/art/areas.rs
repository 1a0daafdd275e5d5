//! Rules on areas: dashed cages, shaded groups, and areas that match each other.

use std::collections::BTreeSet;

use ninefold::variant::{
    Coord, Rule,
    rules::{Cage, Windoku},
};

use super::canvas::{Canvas, Layer, middle};
use crate::{
    picture::figure::{BLACK, Paint, Path, Point, go, heading, right_of},
    variant::{is_connected, successive},
};

/// How far a cage's outline lies inside its cells.
const CAGE_INSET: f32 = 0.11;
const CAGE: Paint = Paint::dashes(0.022, BLACK, [0.08, 0.055]);
pub const SHADE: Paint = Paint::fill(224);
/// The size of writing in the corner of a cell.
pub const CORNER: f32 = 0.27;

/// The cells that areas of one kind have taken.
#[derive(Default)]
struct Taken(BTreeSet<Coord>);

impl Taken {
    /// Takes the cells of these areas, if each is in one piece and none overlaps another.
    fn take(&mut self, areas: &[&[Coord]]) -> bool {
        let cells: BTreeSet<_> = areas.concat().into_iter().collect();
        let is_clear = areas.iter().all(|area| is_connected(area))
            && cells.len() == areas.iter().map(|area| area.len()).sum::<usize>()
            && cells.is_disjoint(&self.0);
        if is_clear {
            self.0.extend(cells);
        }
        is_clear
    }
}

/// Borders alone do not show a region in several pieces, or cells that are in none.
pub fn draw_regions(canvas: &mut Canvas) {
    let regions = canvas.shape.regions();
    for (region, letter) in regions.iter().filter(|it| !is_connected(it)).zip('A'..) {
        canvas.state("split-regions", &[]);
        canvas.art.is_crowded = true;
        for &cell in region {
            canvas.label(letter, go(middle(cell), [-0.31, 0.3], 1.0), CORNER, 64);
        }
    }
    let loose: Vec<_> =
        canvas.shape.cells().filter(|&cell| canvas.shape.region_of(cell).is_none()).collect();
    if !regions.is_empty() && !loose.is_empty() {
        canvas.note("outside-regions", &[("cells", &canvas.names(&loose, " "))]);
    }
}

pub fn draw(canvas: &mut Canvas, rules: &[Rule]) {
    let (mut caged, mut matched, mut groups) = (Taken::default(), Taken::default(), Vec::new());
    let mut letters = ('a'..='z').peekable();
    for rule in rules {
        match rule {
            Rule::Cage(cage) => draw_cage(canvas, cage, &mut caged),
            Rule::Group(group) => groups.push(group.cells.clone()),
            Rule::Windoku(_) => groups.extend(Windoku::windows(canvas.shape)),
            Rule::Clones(clones) => {
                let side = |side: usize| clones.pairs.iter().map(|it| it[side]).collect::<Vec<_>>();
                let shift = |[a, b]: [Coord; 2]| go(middle(b), middle(a), -1.0);
                let is_shifted = clones.pairs.iter().all(|&it| shift(it) == shift(clones.pairs[0]));
                let areas = [&side(0)[..], &side(1)];
                if let Some(letter) = letters.next_if(|_| is_shifted && matched.take(&areas)) {
                    canvas.explain("clone", &[]);
                    draw_matching(canvas, &areas, letter);
                    let hatching = areas.concat().into_iter().map(hatch).collect();
                    canvas.draw(Layer::Cell, hatching, Paint::line(0.015, 160));
                } else {
                    let equal = |pair: &[Coord; 2]| canvas.names(pair, "\u{a0}=\u{a0}");
                    let pairs: Vec<_> = clones.pairs.iter().map(equal).collect();
                    canvas.note("equation", &[("equation", &pairs.join(", "))]);
                }
            }
            Rule::SameDigits(same) => {
                let areas: Vec<_> = same.areas.iter().map(Vec::as_slice).collect();
                if let Some(letter) = letters.next_if(|_| matched.take(&areas)) {
                    canvas.explain("same-digits", &[]);
                    draw_matching(canvas, &areas, letter);
                } else {
                    let areas: Vec<_> = areas.iter().map(|it| canvas.names(it, " ")).collect();
                    canvas.note("same-digits-listed", &[("areas", &areas.join("; "))]);
                }
            }
            _ => {}
        }
    }
    draw_groups(canvas, &groups);
}

fn draw_cage(canvas: &mut Canvas, cage: &Cage, caged: &mut Taken) {
    let word = if cage.sum.is_some() { "cage" } else { "plain-cage" };
    canvas.explain(word, &[]);
    let sum = cage.sum.map(|sum| sum.to_string());
    if !caged.take(&[&cage.cells]) {
        return canvas.list(word, sum, &canvas.names(&cage.cells, " "));
    }
    let mut loops = outline(&cage.cells, CAGE_INSET).into_iter();
    if let Some(sum) = sum {
        // The outline stops short of its first corner, where the sum stands.
        let mut corners = loops.next().expect("a cage has cells");
        let (corner, width) = (corners[0], 0.56 * CORNER * sum.len() as f32);
        corners[0] = go(corner, [1.0, 0.0], width + 0.02);
        corners.push(go(corner, [0.0, 1.0], 0.22));
        canvas.draw(Layer::Over, Path::through(corners), CAGE);
        canvas.label(sum, go(corner, [width / 2.0 - 0.025, 0.08], 1.0), CORNER, BLACK);
        canvas.art.is_crowded = true;
    }
    loops.for_each(|corners| canvas.draw(Layer::Over, Path::around(corners), CAGE));
}

fn draw_groups(canvas: &mut Canvas, groups: &[Vec<Coord>]) {
    // With no other to be confused with, a group may be in pieces.
    if let [group] = groups
        && !is_connected(group)
    {
        canvas.explain("scattered-group", &[]);
        return canvas.draw(Layer::Shade, area(group, 0.0), SHADE);
    }
    let group_of = |cell| groups.iter().position(|group| group.contains(&cell));
    let touch = |pair: [Coord; 2]| matches!(pair.map(group_of), [Some(a), Some(b)] if a != b);
    let inset = if !groups.is_empty() && canvas.shape.neighbours().any(touch) { 0.1 } else { 0.0 };
    let mut shaded = Taken::default();
    for group in groups {
        canvas.explain("group", &[]);
        match shaded.take(&[group]) {
            true => canvas.draw(Layer::Shade, area(group, inset), SHADE),
            false => canvas.list("group", None, &canvas.names(group, " ")),
        }
    }
}

/// Outlines each area, with the letter in its last corner.
fn draw_matching(canvas: &mut Canvas, areas: &[&[Coord]], letter: char) {
    canvas.art.is_crowded = true;
    for cells in areas {
        canvas.draw(Layer::Thin, area(cells, 0.075), Paint::line(0.03, 80));
        if let Some(&last) = cells.iter().max() {
            canvas.label(letter, go(middle(last), [0.28, 0.23], 1.0), 0.3, BLACK);
        }
    }
}

/// Slanting lines across a cell, which join those of its neighbours.
fn hatch(cell: Coord) -> Path {
    let corner = go(middle(cell), [-0.5; 2], 1.0);
    let line = |step: u8| {
        let reach = f32::from(step) / 4.0;
        let (near, far) = ((reach - 1.0).max(0.0), reach.min(1.0));
        Path::through([[near, far], [far, near]].map(|it| go(corner, it, 1.0)))
    };
    (1..8).map(line).collect()
}

fn area(cells: &[Coord], inset: f32) -> Path {
    outline(cells, inset).into_iter().map(Path::around).collect()
}

/// The corners of each loop around some cells, moved inwards. A loop has the cells on its right, and
/// the first starts at the top left of the first cell.
fn outline(cells: &[Coord], inset: f32) -> Vec<Vec<Point>> {
    // A corner is named by the cell below it and to its right. Two cells' shared side cancels out.
    let mut sides = BTreeSet::new();
    for cell in cells {
        let corners = [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]
            .map(|(down, right)| Coord::new(cell.row + down, cell.column + right));
        for [from, to] in successive(&corners) {
            if !sides.remove(&[to, from]) {
                sides.insert([from, to]);
            }
        }
    }
    let point = |corner| go(middle(corner), [-0.5; 2], 1.0);
    let way = |[from, to]: [Coord; 2]| heading(point(from), point(to));
    let mut loops = Vec::new();
    while let Some(&first) = sides.first() {
        let (mut corners, mut side) = (Vec::new(), first);
        loop {
            // Where two cells touch only at a corner, turning right keeps them apart.
            let onward = sides.iter().filter(|next| next[0] == side[1]);
            let next = onward.max_by_key(|&&next| way(next) == right_of(way(side)));
            let next = *next.expect("as many sides leave a corner as reach it");
            if way(next) != way(side) {
                let inwards = go(right_of(way(side)), right_of(way(next)), 1.0);
                corners.push(go(point(side[1]), inwards, inset));
            }
            sides.remove(&next);
            side = next;
            if side == first {
                break;
            }
        }
        corners.rotate_right(1);
        loops.push(corners);
    }
    loops
}
